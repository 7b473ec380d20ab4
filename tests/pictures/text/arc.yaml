# Words over the top of a circle, with an icon, and others upright along its bottom.
deck: {size: 34x34mm, icons: {flag: art/flag.svg}}
layers:
  - {ellipse: [3, 3, 28, 28], fill: "#fd8"}
  - {text: "First {flag} player", box: [3, 3, 28, 28], arc: 50%, size: 12pt, bold: true}
  - {text: Pass it on, box: [3, 3, 28, 28], arc: -14, size: 12pt}
