# A face-down tile counts as fenced on all four sides, so that is what the back shows.
layers:
  - {name: Ground, use: art.yaml, with: {art: back}, box: bleed}
  - {name: Fences, use: art.yaml, with: {art: fence-four}, box: bleed}
