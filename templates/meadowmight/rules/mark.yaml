# A round badge on an example. Takes `mark`, one of these signs.
let:
  signs:
    allowed: {color: "#2f7a3a", path: M2.7 5.2L4.4 6.9L7.3 3.3}
    forbidden: {color: "#c23b22", path: M3.2 3.2L6.8 6.8M6.8 3.2L3.2 6.8}
    played: {color: "#3b2618", path: M5 2.4V7.4M2.9 5.4L5 7.5L7.1 5.4}
    turned: {color: "#3b2618", path: M6.6 6.9A2.5 2.5 0 1 1 7.2 4M7.6 2.4V4.4H5.6}
layers:
  - {ellipse: [0, 0, 100%, 100%], fill: '${low and "black" or signs[mark].color}', stroke: white, stroke_width: 0.3}
  - path: ${signs[mark].path}
    view_box: [0, 0, 10, 10]
    stroke: white
    stroke_width: 0.5
    stroke_linecap: round
    stroke_linejoin: round
