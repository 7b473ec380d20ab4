layers:
  - use: section.yaml
    with:
      title: Cure a patient
      body: |
        To place a patient you also need a **path** from its spot, from neighbour to neighbour, over **exactly the medicine it needs**, in any order.
        A path may not go both up and down, nor both left and right. Only a step within a layer counts as left or right.
        **Reward:** for each need, a player of your choice shows you a card.
      caption: The cat’s 8 is higher than the 6 and the 3, and its path runs over leaf, capsule and drop.
      size: 264x184mm
      examples:
        - {x: 0, y: 1, kind: orange, num: 6}
        - {x: 1, y: 1, kind: green, num: 3}
        - {x: 2, y: 1, kind: red, num: 5}
        - {x: 3, y: 1, kind: blue, num: 2}
        - {x: 0.5, y: 0, animal: cat, needs: [red, blue, green], num: 8}
        - {x: 0.9, y: 0.52, sign: step, turn: 60}
        - {x: 1.5, y: 1, sign: step}
        - {x: 2.5, y: 1, sign: step}
