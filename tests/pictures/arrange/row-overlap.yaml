# A negative gap lays each disc over the one before.
layers:
  - row:
      - {ellipse: , fill: "#e70", stroke: black, for: {n: 1..4}}
    item: 12
    gap: -4
