layers:
  - use: section.yaml
    with:
      title: Place a card
      body: >
        Put a card from your hand on a free spot that rests on one or two cards. Its number must be
        **higher than all** of those cards, or **lower than all** of them. An equal number is neither.
      caption: On a 4 and a 7, you may place 1 to 3, or 8 to 10.
      size: 278x184mm
      examples:
        - {x: 0, y: 1, kind: blue, num: 4}
        - {x: 1, y: 1, kind: green, num: 7}
        - {x: 0.5, y: 0, kind: red, num: 8}
        - {x: 1.05, y: -0.3, sign: allowed}
        - {x: 2.2, y: 1, kind: blue, num: 4}
        - {x: 3.2, y: 1, kind: green, num: 7}
        - {x: 2.7, y: 0, kind: red, num: 5}
        - {x: 3.25, y: -0.3, sign: forbidden}
