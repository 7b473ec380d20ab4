format: 1
name: Every draw
seed: $start
script: helpers.lua
front: front.yaml
back: back.yaml
size: poker
shape: rect
params: {start: 11, markup: 2, orders: 9, kinds: [moss, salt, ash, dew, fig], double: "${markup * 2}"}
tables:
  colors: {apple: red, pear: green, plum: purple}
  fruits: ${keys(colors)}
groups:
  pick:
    count: $orders
    fields:
      size: {deal: 0..3}
      one: {pick: $kinds}
      loose: {pick: 1..4, margin: 3}
      shy: {pick: [a, b, c], penalty: {a: 2, b: -1}}
      several: {pick: [a, b, c], take: $size}
      apart: {pick: [a, b, c, d], take: 3, distinct: true}
      alone: {pick: [a, b, c, d, e], take: 2, unique: true}
      tight: {pick: $kinds, take: 3, distinct: true, unique: true}
      some: {pick: [true, false], when: "${size > 1}"}
  deal:
    each: {color: [red, teal]}
    copies: 4
    fields:
      listed: {deal: [A, A, 2..4, "5..6"]}
      weighed: {deal: {common: 6, rare: 3, epic: 1, never: 0}}
      shares: {deal: {x: 62.5%, y: 25%, z: 12.5%}}
      varied: {deal: 1..5, vary_by: color}
      three: {mark: 3}
      fifth: {mark: 20%}
      g_value: {value: "${random(1000)}", when: "${deckle.copy > 1}"}
      g_pick: {pick: $kinds, take: 2, margin: 1, penalty: {dew: 1}, distinct: true, unique: true, when: "${deckle.copy > 1}"}
      g_deal: {deal: {1..3: 2, 4: 1}, vary_by: color, when: "${deckle.copy > 1}"}
      g_mark: {mark: 40%, when: "${deckle.copy > 1}"}
  domino:
    each: {low: -1..1, high: [0, 1.5]}
    where: ${low <= high and random() < 0.9}
    repeat: ${low == 0 and 2 or nil}
    front: front.yaml
    back: ${false}
    size: tarot
    shape: hex
  copied:
    count: 2
    copies: 2
    repeat: 2
    fields: {luck: "${random(100)}"}
  tool:
    from: rows.csv
    columns: [name, stock]
    copies: $stock
    where: ${name ~= "Rake"}
  lua:
    cards:
      - {id: first, name: Ace, level: 1}
      - {name: "King's  Man!", level: 010}
      - {name: kings man, level: +2}
      - {level: 2.50}
    fields:
      price: ${price_of(level)}
      chance: ${random()}
      die: ${random(5, 10) + math.random(6)}
      fruit: ${random(fruits)}
      title: $level × ${colors[fruit]} for $$${double}, $5 or $fruits
      facts: ${deckle.id} ${deckle.copy} ${deckle.set} ${deckle.group} ${typed.level} ${card.id or "none"}
      stats: {value: {attack: 1, tags: [yes, no, true]}}
      helped: '${{sum({1, 2, level}), count(kinds), count(kinds, "ash"), spread({1, 1, 2}), contains(kinds, "dew"), sorted(kinds)[1], 1 / 3}}'
      libraries: '${string.format("%03d %s", 4 / 2, utf8.char(233)) .. table.concat({7 // 2, math.floor(level)}, "-"):upper()}'
checks:
  - {name: varied, expect: '${spread(cards, "varied") <= 1}'}
  - {cards: "*/pick/?", expect: "${#apart == 3}"}
  - {name: rated, star: 1, expect: '${count(cards, "three") == 3}'}
