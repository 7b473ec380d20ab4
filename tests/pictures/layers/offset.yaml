# The middle of three bars has moved right and up, and the others have stayed.
layers:
  - box: [3, 3, 20, 18]
    gap: 1
    stack:
      - {rect: , grow: 1, fill: "#e70"}
      - {name: Middle, rect: , grow: 1, fill: "#07c", offset: [14, -2]}
      - {rect: , grow: 1, fill: "#e70"}
