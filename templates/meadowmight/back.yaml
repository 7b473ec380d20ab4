# A face-down tile counts as fenced on all four sides, so that is what the back shows.
layers:
  - {use: art.yaml, with: {art: back}, box: bleed}
  - {use: art.yaml, with: {art: fence-four}, box: bleed}
