# Frames inside each other, `depth` of them.
layers:
  - {rect: , stroke: "#17d", stroke_width: 0.6}
  - {use: nest.yaml, box: [10%, 10%, 70%, 70%], when: "${depth > 1}", with: {depth: "${depth - 1}"}}
