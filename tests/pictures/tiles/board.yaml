# Three hexagons edge to edge: the first upright, the second lower and turned by an edge, and the back of the third.
size: 40x24mm
deck: {groups: {a: {count: 1}, tile: {each: {n: 1..3}, size: 27.7x24mm, shape: hex, front: art/front.yaml, back: art/back.yaml}}}
layers:
  - board: [{card: tile/1-1, at: [0, 0]}, {card: tile/2-1, at: [1, 0], turns: 1}, {card: "tile/3-1#back", at: [2, 0]}]
    box: [2, 2, 36, 20]
    stroke: "#17d"
