# A unit or a piece of equipment.
layers:
  - box: [3.5, 3.5, 56.5, 82.2]
    stack:
      - {name: Heading, use: title.yaml, height: 8}
      - {name: Picture, use: crest.yaml, grow: 1}
      - {name: Text box, use: panel.yaml, height: 38, with: {inset: [3.6, 2.2, 1.6]}}
      - {name: Footer, use: footer.yaml, height: 5}
  # These lie across the foot of the picture.
  - {name: Type, use: ribbon.yaml, box: [0, 0, 100%, 44.9]}
  - {name: Attack, use: bonus.yaml, box: [4.8, 31.4, 10.8, 13], with: {icon: attack, bonus: "${typed.attack_bonus}", color: "#b3301f"}}
  - {name: Defence, use: bonus.yaml, box: [47.9, 31.4, 10.8, 13], with: {icon: defence, bonus: "${typed.defence_bonus}", color: "#3f5670"}}
