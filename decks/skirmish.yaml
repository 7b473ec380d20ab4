# Skirmish: two decks for a duel of cards and dice. The cards are the rows of skirmish/cards.csv.
format: 1
name: Skirmish
size: poker
front: ../templates/skirmish/front.yaml
back: ../templates/skirmish/back.yaml
script: skirmish/helpers.lua

params:
  budget: 2                    # what a unit may be worth

tables:
  factions:
    Cinder Host: {icon: cinder, bright: "#e2672f", main: "#9c2220", dark: "#3d0f16"}
    Tidewatch:   {icon: tide,   bright: "#35a7b5", main: "#155a85", dark: "#0c2040"}
  glossary:
    Protect:    {icon: protect,    category: defensive, reminder: May take an attack meant for another of your units.}
    Ranged:     {icon: ranged,     category: offensive, reminder: Strikes first.}
    Bloodlust:  {icon: bloodlust,  category: offensive, reminder: "After a hit, loses 1{die} and acts again."}
    Initiative: {icon: initiative, category: offensive, reminder: Higher acts first.}

# In any text, a cell's too, {die} draws this picture.
icons:
  attack: ../art/skirmish/icons/attack.svg
  defence: ../art/skirmish/icons/defence.svg
  die: ../art/skirmish/icons/die.svg
  protect: ../art/skirmish/icons/protect.svg
  ranged: ../art/skirmish/icons/ranged.svg
  bloodlust: ../art/skirmish/icons/bloodlust.svg
  initiative: ../art/skirmish/icons/initiative.svg
  cinder: ../art/skirmish/icons/cinder.svg
  tide: ../art/skirmish/icons/tide.svg

# One sheet feeds three groups. Its column "Attack Bonus" is the field attack_bonus.
groups:
  unit:
    from: skirmish/cards.csv
    where: ${type_of(type) == "unit"}
    fields:
      value: ${unit_value(attack_bonus, defence_bonus, keywords)}
  equipment:
    from: skirmish/cards.csv
    where: ${type_of(type) == "equipment"}
  spell:
    from: skirmish/cards.csv
    where: ${type_of(type) == "spell"}

checks:
  - name: units stay within budget
    cards: base/unit/*
    expect: ${value <= budget}
  - name: no unit is a waste of a card
    cards: base/unit/*
    expect: ${value >= budget - 0.5}
  - name: each faction has 12 cards
    expect: ${count(cards, "faction", "Cinder Host") == 12 and count(cards, "faction", "Tidewatch") == 12}
