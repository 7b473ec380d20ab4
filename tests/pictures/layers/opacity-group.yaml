# Two discs fade as one picture on the left, and show through each other on the right.
layers:
  - opacity: 50%
    group:
      - {ellipse: [2, 6, 12, 12], fill: "#e70"}
      - {ellipse: [7, 6, 12, 12], fill: "#17d"}
  - {ellipse: [21, 6, 12, 12], fill: "#e70", opacity: 50%}
  - {ellipse: [26, 6, 12, 12], fill: "#17d", opacity: 50%}
