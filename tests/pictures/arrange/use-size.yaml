# A whole card scaled to fit the blue box, centred, and with its orange bleed clipped off.
layers:
  - {rect: [3, 3, 34, 18], fill: "#17d"}
  - {use: art/front.yaml, size: 20x28mm, box: [3, 3, 34, 18], with: {n: 7}}
