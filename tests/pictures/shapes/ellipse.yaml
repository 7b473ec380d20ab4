# A filled circle, and a tall ellipse with an outline.
layers:
  - {ellipse: [3, 4, 16, 16], fill: "#e70"}
  - {ellipse: [25, 3, 10, 18], fill: "#fd8", stroke: "#17d", stroke_width: 1}
