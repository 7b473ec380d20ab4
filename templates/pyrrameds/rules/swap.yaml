layers:
  - use: section.yaml
    with:
      title: Or else, swap
      body: >
        If you cannot place, reveal a card in your hand and exchange two cards in the pyramid. Reveal a **patient**,
        and both must be kinds that it needs. Reveal a **medicine**, and one must be of its kind. If you cannot swap, pass.
      caption: Reveal the rabbit to exchange a tablet and a drop.
      size: 218x92mm
      examples:
        - {x: 0, y: 0, animal: rabbit, needs: [blue, orange], num: 5}
        - {x: 1.3, y: 0, kind: orange, num: 2}
        - {x: 2.3, y: 0, kind: blue, num: 10}
        - {x: 1.8, y: 0, sign: swap}
