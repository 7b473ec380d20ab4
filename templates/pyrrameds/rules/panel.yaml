# The heading and paragraph of an expansion. Takes `set`, `title` and `body`.
layers:
  - gap: 0.8
    stack:
      - stack: [{use: ../art.yaml, with: {art: mark-$set}, width: 6, height: 6}, {text: $title, style: heading}]
        direction: right
        valign: middle
        gap: 2
      - {text: $body}
