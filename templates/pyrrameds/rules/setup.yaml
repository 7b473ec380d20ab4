layers:
  - use: section.yaml
    with:
      title: Setting up, and winning
      body: >
        Deal each player **2 medicine** and **2 patients**. Shuffle the rest, and lay a face-up
        **row of ${care and 8 or 6}**. Deal the remainder out evenly, and discard any left over. Keep your hand hidden.
        Choose who begins, and go clockwise. On your turn, **place** a card or, if you cannot, **swap**.
        **The first player with an empty hand wins.**
      caption: A medicine shows its kind; a patient shows what it needs.
      size: 218x92mm
      examples:
        - {x: 0, y: 0, kind: green, num: 9}
        - {x: 1.3, y: 0, animal: dog, needs: [red, blue], num: 6}
        - {x: 2.3, y: 0, animal: bird, needs: [blue, green, green, orange], num: 1}
