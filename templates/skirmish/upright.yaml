# A unit or a piece of equipment.
let:
  rules: ${rules_of(keywords, rules_text)}
  rules_height: '${rules == "" and 0 or rules:find("\n") and 15 or 12.5}'
layers:
  - {use: crest.yaml, box: [3.5, 12.5, 56.5, 42.5]}
  - {use: title.yaml, box: [3.5, 3.5, 56.5, 9]}
  - {use: parchment.yaml, box: [3.5, 55, 56.5, 26.5]}
  - {use: ribbon.yaml, box: [18.5, 52.4, 26.5, 5.2], with: {label: $type, gilt: '${deckle.group == "equipment"}'}}
  - {use: bonus.yaml, box: [5, 44.5, 11.5, 14], with: {icon: attack, bonus: $attack_bonus, color: "#b3301f"}}
  - {use: bonus.yaml, box: [47, 44.5, 11.5, 14], with: {icon: defence, bonus: $defence_bonus, color: "#3f5670"}}
  - {use: paragraph.yaml, box: [6, 59.2, 51.5, $rules_height], with: {words: $rules}}
  - {use: flavour.yaml, box: [6, "${59.2 + rules_height}", 51.5, "${21.5 - rules_height}"]}
  - {use: footer.yaml, box: [4.5, 82.3, 54.5, 3.4]}
