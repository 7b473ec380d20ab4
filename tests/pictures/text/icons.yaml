# A square SVG and a wide PNG stand on the baseline, at two sizes of text.
deck: {icons: {flag: art/flag.svg, scene: art/scene.png}}
layers:
  - {text: "Gain 2{flag} or {scene}.", box: [3, 3, 34, 6]}
  - {text: "2{flag} or {scene}", box: [3, 10, 34, 11], size: 18pt}
