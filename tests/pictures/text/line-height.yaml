# Three tight lines, beside three loose ones.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - {text: "One\nTwo\nThree", box: [3, 3, 17, 18], line_height: 0.9}
  - {text: "One\nTwo\nThree", box: [20, 3, 17, 18], line_height: 180%}
