seed: -9007199254740991
script: helpers.lua
front: front.yaml
params: {kinds: [moss, salt, ash, dew, fig, oak, elm]}
sets:
  base:
    groups:
      potion:
        each: {color: [red, teal]}
        copies: 3
        fields:
          g_value: {value: "${random(1000)}", when: "${deckle.copy > 1}"}
          g_pick: {pick: $kinds, take: 2, margin: 1, penalty: {dew: 1}, distinct: true, unique: true, when: "${deckle.copy > 1}"}
          g_deal: {deal: {1..3: 2, 4: 1}, vary_by: color, when: "${deckle.copy > 1}"}
          g_mark: {mark: 40%, when: "${deckle.copy > 1}"}
      tool:
        from: rows.csv
        columns: [name, stock]
        where: ${stock ~= 0}
        repeat: $stock
        front: front.yaml
        back: back.yaml
        size: [60, 90]
        shape: hex
    fields:
      s_value: {value: "${random(1000)}", when: "${deckle.copy < 3}"}
      s_pick: {pick: $kinds, take: 2, margin: 1, penalty: {dew: 1}, distinct: true, unique: true, when: "${deckle.copy < 3}"}
      s_deal: {deal: {1..3: 2, 4: 1}, vary_by: color, when: "${deckle.copy < 3}"}
      s_mark: {mark: 40%, when: "${deckle.copy < 3}"}
  Winter's End:
    optional: true
    front: front.yaml
    back: back.yaml
    size: square
    shape: round
    groups:
      snow: {count: 4, fields: {d_deal: 9}}
      ice: {cards: [{color: red}, {color: blue}]}
  unprinted:
    optional: true
    groups:
      spare: {count: 2}
fields:
  d_value: {value: "${random(1000)}", when: "${deckle.copy ~= 2}"}
  d_pick: {pick: $kinds, take: 2, margin: 1, penalty: {dew: 1}, distinct: true, unique: true, when: "${deckle.copy ~= 2}"}
  d_deal: {deal: {1..3: 2, 4: 1}, vary_by: color, when: "${deckle.copy ~= 2}"}
  d_mark: {mark: 40%, when: "${deckle.copy ~= 2}"}
