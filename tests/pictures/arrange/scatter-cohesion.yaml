# Discs that gather, beside discs that stray.
layers:
  - {rect: [1, 1, 18, 22], fill: "#fd8"}
  - {rect: [21, 1, 18, 22], fill: "#fd8"}
  - scatter:
      - {ellipse: , fill: "#e70", for: {n: 1..10}}
    box: [1, 1, 18, 22]
    item: 2
    cohesion: 1
    wander: 0
  - scatter:
      - {ellipse: , fill: "#e70", for: {n: 1..10}}
    box: [21, 1, 18, 22]
    item: 2
    cohesion: 0
    wander: 100%
