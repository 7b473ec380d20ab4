# A unit or a piece of equipment.
layers:
  - box: [3.5, 3.5, 56.5, 82.2]
    stack:
      - {use: title.yaml, height: 8}
      - {use: crest.yaml, grow: 1}
      - {use: panel.yaml, height: 38, with: {inset: [3.6, 2.2, 1.6]}}
      - {use: footer.yaml, height: 5}
  # These lie across the foot of the picture.
  - {use: ribbon.yaml, box: [0, 0, 100%, 44.9]}
  - {use: bonus.yaml, box: [4.8, 31.4, 10.8, 13], with: {icon: attack, bonus: "${typed.attack_bonus}", color: "#b3301f"}}
  - {use: bonus.yaml, box: [47.9, 31.4, 10.8, 13], with: {icon: defence, bonus: "${typed.defence_bonus}", color: "#3f5670"}}
