# Five bars of one length: in millimetres, centimetres, inches, points and per cent.
layers:
  - {rect: [3, 2.5, 25.4mm, 3], fill: "#e70"}
  - {rect: [3, 6.5, 2.54cm, 3], fill: "#e70"}
  - {rect: [3, 10.5, 1in, 3], fill: "#e70"}
  - {rect: [3, 14.5, 72pt, 3], fill: "#e70"}
  - {rect: [3, 18.5, 63.5%, 3], fill: "#e70"}
