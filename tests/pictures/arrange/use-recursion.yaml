# A template that uses itself draws four frames.
layers:
  - {use: art/nest.yaml, box: [3, 3, 34, 18], with: {depth: 4}}
