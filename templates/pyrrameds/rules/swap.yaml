layers:
  - use: section.yaml
    with:
      title: Or else, swap
      top: 61
      body: >
        If you cannot place, reveal a card in your hand and exchange two cards in the pyramid. Reveal a **patient**,
        and both must be kinds that it needs. Reveal a **medicine**, and one must be of its kind. If you cannot swap, pass.
  - use: table.yaml
    box: [0, 10.5%, 100%, 39%]
    size: 218x92mm
    with:
      examples:
        - {x: 0, y: 0, animal: rabbit, needs: [blue, orange], num: 5}
        - {x: 1.3, y: 0, kind: orange, num: 2}
        - {x: 2.3, y: 0, kind: blue, num: 10}
        - {x: 1.8, y: 0, sign: swap}
  - {use: caption.yaml, box: [6, 50.5%, 39, 7], with: {words: Reveal the rabbit to exchange a tablet and a drop.}}
