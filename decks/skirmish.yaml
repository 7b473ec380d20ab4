# Skirmish: two decks for a duel of cards and dice. The cards are the rows of skirmish/cards.csv.
format: 1
name: Skirmish
size: poker
front: ../templates/skirmish/front.yaml
back: ../templates/skirmish/back.yaml
script: skirmish/helpers.lua
rules: {from: skirmish/rules.md, size: a5, columns: 2}
box:
  front: ../templates/skirmish/box/front.yaml
  back: ../templates/skirmish/box/back.yaml
  side: ../templates/skirmish/box/side.yaml

params:
  budget: 3                    # what a unit may be worth
  ability_worth: 0.5           # what each line of its Rules Text adds to that

tables:
  # The rules have these colours. A card's template sets its own.
  ink: "#1c1620"
  side: {main: "#9c2220"}
  factions:
    Cinder Host: {icon: cinder, bright: "#e2672f", main: "#9c2220", dark: "#3d0f16"}
    Tidewatch:   {icon: tide,   bright: "#35a7b5", main: "#155a85", dark: "#0c2040"}
  glossary:
    Protect:
      icon: protect
      category: defensive
      reminder: When a unit of yours that lacks Protect is engaged, you may exhaust this one to take its place.
    Ranged:
      icon: ranged
      category: offensive
      reminder: It may strike back before the attacker rolls, unless that is Ranged too.
    Bloodlust:
      icon: bloodlust
      category: offensive
      reminder: After it hits a unit, it loses 1{die} and is ready again.
    Initiative:
      icon: initiative
      category: offensive
      reminder: Add this to its power for the order of acting.
  # Each line of a card's Rules Text starts with one of these.
  timings:
    Always:     {icon: always}    # while it is face up
    On play:    {icon: play}
    On reveal:  {icon: reveal}    # when it turns face up
    On rest:    {icon: rest}
    On attack:  {icon: attack}    # when it engages, and for that engagement
    On defence: {icon: defence}   # when it is engaged, likewise
    On hit:     {icon: hit}       # after it hits a unit or a player
    On defeat:  {icon: defeat}    # after a hit has discarded it
    Effect:     {icon: effect}    # these two are for spells
    Surge:      {icon: surge, reminder: Only if this spell has dice left.}

# A layer takes one with `style`, and text with {reminder:some words}. `match` finds its words in any text.
# `ink` and `side` are variables of the front's template.
styles:
  rules:    {size: 8.5pt, line_height: 1.15, color: $ink, tint: "${side.main}"}
  keyword:  {bold: true, color: "${side.main}", match: $glossary}
  timing:   {bold: true, match: $timings}
  reminder: {italic: true, size: 90%, color: "#4d3b27"}
  flavour:  {font: Averia Serif GWF Italic, size: 95%, color: "#4d3b27", align: center}
  # The rest are for the rules.
  body: {size: 8.5pt, color: $ink, tint: "${side.main}"}
  h1: &heading {font: Averia Serif GWF Bold, color: '${deckle.ink == "low" and "black" or side.main}'}
  h2: *heading

# In any text, a cell's too, {die} draws this picture.
icons:
  die: ../art/skirmish/icons/die.svg
  attack: ../art/skirmish/icons/attack.svg
  defence: ../art/skirmish/icons/defence.svg
  cinder: ../art/skirmish/icons/cinder.svg
  tide: ../art/skirmish/icons/tide.svg
  protect: ../art/skirmish/icons/protect.svg
  ranged: ../art/skirmish/icons/ranged.svg
  bloodlust: ../art/skirmish/icons/bloodlust.svg
  initiative: ../art/skirmish/icons/initiative.svg
  always: ../art/skirmish/icons/always.svg
  play: ../art/skirmish/icons/play.svg
  reveal: ../art/skirmish/icons/reveal.svg
  rest: ../art/skirmish/icons/rest.svg
  hit: ../art/skirmish/icons/hit.svg
  defeat: ../art/skirmish/icons/defeat.svg
  effect: ../art/skirmish/icons/effect.svg
  surge: ../art/skirmish/icons/surge.svg

# One sheet feeds three groups. Its column "Attack Bonus" is the field attack_bonus.
groups:
  unit:
    from: skirmish/cards.csv
    where: ${type_of(type) == "unit"}
    fields:
      value: ${unit_value(attack_bonus, defence_bonus, keywords, rules_text)}
  equipment:
    from: skirmish/cards.csv
    where: ${type_of(type) == "equipment"}
  spell:
    from: skirmish/cards.csv
    where: ${type_of(type) == "spell"}

# For `deckle simulate`. Seat 1 has the Cinder Host, and seat 2 the Tidewatch.
playtest:
  script:
    - skirmish/duel/table.lua
    - skirmish/duel/engagement.lua
    - skirmish/duel/round.lua
    - skirmish/duel/cards.lua
    - skirmish/duel/greedy.lua
  players: 2
  bot: greedy
  rules: {hand: 3, dice: 5, most_dice: 10, rounds: 30}

# What `deckle tune` may change. A unit must stay within the budget below.
tune:
  - {cards: base/unit/*, field: attack_bonus, values: -1..2}
  - {cards: base/unit/*, field: defence_bonus, values: -2..1}
  - {cards: base/equipment/*, field: attack_bonus, values: 0..2}
  - {cards: base/equipment/*, field: defence_bonus, values: 0..1}

checks:
  - name: units stay within budget
    cards: base/unit/*
    expect: ${value <= budget}
  - name: no unit is a waste of a card
    cards: base/unit/*
    expect: ${value >= budget - 0.5}
  - name: a spell waits for something that the opponent does
    cards: base/spell/*
    expect: ${trigger:find("^Your opponent ") ~= nil}
  - name: each faction has 12 cards
    expect: ${count(cards, "faction", "Cinder Host") == 12 and count(cards, "faction", "Tidewatch") == 12}
  - name: three cards mostly hold a unit
    expect: ${odds(cards, 3, function(card) return card.deckle.group == "unit" end) >= 0.85}

  # The rating that `deckle check` shows.
  - name: duels end, in an evening's time
    star: 1
    expect: ${sim.draw_rate < 0.02 and sim.rounds <= 15}
  - name: neither faction is favoured
    star: 2
    expect: ${math.abs(sim.wins_by_seat[1] - 0.5) <= 0.05}
  - name: thinking pays
    star: 3
    playtest: {bot: [greedy, random]}
    expect: ${sim.wins_by_bot.greedy >= 0.75}
  - name: every card gets played            # in a quarter of the duels
    star: 4
    expect: ${count(sim.cards, function(card) return card.played_rate < 0.25 end) == 0}
  - name: no card decides the duel          # by adding over 5 points to its player's chance
    star: 5
    expect: ${count(sim.standouts.strong, function(card) return card.worth > 0.05 end) == 0}
