# Left and top, centred, right and bottom, and stretched.
deck: {size: 56x24mm}
layers:
  - row:
      - stack: &pair [{text: a, background: [{rect: , fill: "#e70"}]}, {text: bcd, background: [{rect: , fill: "#6be"}]}]
        align: left
        background: [{rect: , fill: "#fd8"}]
      - {stack: *pair, align: center, valign: middle, background: [{rect: , fill: "#fd8"}]}
      - {stack: *pair, align: right, valign: bottom, background: [{rect: , fill: "#fd8"}]}
      - {stack: *pair, align: stretch, background: [{rect: , fill: "#fd8"}]}
    box: [3, 3, 50, 18]
    gap: 2
