# Orange letters, and half-transparent blue ones over a yellow bar.
layers:
  - {text: Orange, box: [3, 3, 34, 9], font: Lato Bold, size: 18pt, color: "#e70"}
  - {rect: [1, 17, 38, 4], fill: "#fd8"}
  - {text: Faint blue, box: [3, 12, 34, 9], font: Lato Bold, size: 18pt, color: "#17da"}
