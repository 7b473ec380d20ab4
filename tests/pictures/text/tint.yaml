# The icon is green all over, and the letters stay black.
deck: {icons: {flag: art/flag.svg, scene: art/scene.png}}
layers:
  - {text: "Gain {flag}", box: [3, 3, 34, 18], size: 22pt, tint: "#2a6"}
