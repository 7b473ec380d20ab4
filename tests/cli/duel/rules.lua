-- A position for each of Skirmish's rules. `cinder` and `tide` start with one die in reserve, and an empty board.

-- Makes a card plain, so that a rule is tested apart from any text and any later tuning.
local function plain(name, amount, keyword, attack, defence)
  local own = put(name, amount)
  own.on, own.has, own.attack, own.defence = {}, {[keyword or ""] = 1}, attack or 0, defence or 0
  return own
end

Cases["a roll is its best face, plus one for each further die that shows it"] = function()
  dice(4, 4, 4, 5) same(roll_of(4), 6)
  dice(2, 2, 5) same(roll_of(3), 5)
  dice(6, 6) same(roll_of(2), 7)
  same(roll_of(0), 0)
end

Cases["an attack must exceed the defence"] = function(_, tide)
  local knight, crab = plain("Ember Knight", 1, nil, 2), plain("Shellback", 1, nil, 0, 1)
  dice(3, 4) engage(knight, crab)
  assert(crab.in_play and not knight.ready)
  dice(4, 4) engage(knight, crab)
  assert(is_discarded(crab))
  same(tide.dice, 2)
end

Cases["a hit gives a player a die, and the sixth loses"] = function(cinder, tide, sides)
  local knight = plain("Ember Knight", 1)
  tide.hits = 4
  dice(2, 1) engage(knight, tide)
  assert(tide.dice == 2 and not is_over(cinder))
  dice(3, 1, 1) engage(knight, tide)
  assert(has_lost(tide) and not has_lost(cinder))
  knight.ready = true
  phase(sides, "unit")
  assert(knight.ready)
end

Cases["a defender may strike back, and both roll a die fewer"] = function()
  local knight, crab = plain("Ember Knight", 3), plain("Shellback", 2)
  dice(1, 1, 2, 5, 1, 6, 5, 4) choose(crab) engage(knight, crab)
  assert(is_discarded(knight) and not crab.ready)
end

Cases["against a strike back one die still rolls"] = function()
  local knight, crab = plain("Ember Knight", 1), plain("Shellback", 2)
  dice(1, 5, 1, 3, 3) choose(crab) engage(knight, crab)
  assert(knight.in_play)
end

Cases["an exhausted unit cannot strike back, and a ready one need not"] = function()
  local knight, crab = plain("Ember Knight", 1), plain("Shellback", 2)
  dice(1, 5, 1) choose(false) engage(knight, crab)
  assert(crab.ready)
  crab.ready = false
  dice(1, 5, 1) engage(knight, crab)
end

Cases["a player strikes back only with equipment, which wears"] = function(_, tide)
  local knight = plain("Ember Knight", 1)
  tide.dice = 2
  dice(1, 5, 1) engage(knight, tide)
  local anchor = plain("Drowned Anchor", 2, nil, 2)
  dice(1, 5, 1, 3, 4) choose(anchor) engage(knight, tide)
  assert(is_discarded(knight) and not anchor.ready)
  same(anchor.dice, 1) same(tide.dice, 3)
end

Cases["a player attacks with the reserve, and defends with all equipment"] = function(cinder, tide)
  local blade = plain("Sunforged Blade", 1, nil, 2)
  plain("Scallop Shield", 1, nil, 0, 2) plain("Drowned Anchor", 1, nil, 0, -1)
  cinder.dice = 2
  dice(3, 3, 5) engage(blade, tide)
  assert(tide.hits == 0 and is_discarded(blade))
  same(cinder.dice, 3)
  dice(5, 1, 2, 5) choose(false) engage(plain("Muster Horn", 1, nil, 2), tide)
  same(tide.hits, 1)
end

Cases["equipment can only rest while the reserve is empty"] = function(cinder)
  cinder.dice = 0
  act(plain("Sunforged Blade", 1))
  assert(card("Sunforged Blade").rested)
end

Cases["Protect takes the place of a unit without it"] = function()
  local knight, kraken, crab = plain("Ember Knight", 1), plain("Old Kraken", 1), plain("Shellback", 2, "Protect")
  dice(1, 5, 1) choose(crab) engage(knight, kraken)
  assert(not crab.ready)
  dice(6, 1) engage(knight, kraken)
  assert(is_discarded(kraken) and crab.in_play)
end

Cases["Protect guards neither a player nor a unit that has it"] = function(_, tide)
  local knight, tower = plain("Ember Knight", 1), plain("Harbour Bastion", 1, "Protect")
  plain("Shellback", 1, "Protect")
  dice(1, 5) engage(knight, tower)
  dice(1, 5) engage(knight, tide)
  assert(card("Shellback").ready)
end

Cases["a face-down unit has Protect and nothing else"] = function(_, _, sides)
  local phoenix, wolf = put("Dawn Phoenix", 1, true), put("Pyre Wolf", 1, true)
  assert(has_keyword(wolf, "Protect") and not has_keyword(wolf, "Bloodlust"))
  same(attack_of(wolf), 0) same(defence_of(phoenix), 0)
  phase(sides, "unit")
  dice(2, 1) engage(plain("Old Kraken", 1), phoenix)
  assert(is_discarded(phoenix))
end

Cases["Ranged strikes first, and only once"] = function()
  local knight, wolf, harpooner = plain("Ember Knight", 1), plain("Pyre Wolf", 1), plain("Reef Harpooner", 2, "Ranged")
  dice(4, 3) choose(harpooner) engage(knight, harpooner)
  assert(is_discarded(knight))
  harpooner.ready = true
  dice(3, 3, 1, 4, 2) choose(harpooner) engage(wolf, harpooner)
  assert(wolf.in_play and harpooner.in_play)
end

Cases["Ranged does not strike first at Ranged, or when exhausted"] = function()
  local harpooner = plain("Reef Harpooner", 2, "Ranged")
  dice(6, 1, 2) engage(plain("Ashwood Archer", 1, "Ranged"), harpooner)
  local kraken = plain("Old Kraken", 2, "Ranged")
  kraken.ready = false
  dice(6, 1, 2) engage(plain("Ember Knight", 1), kraken)
  assert(is_discarded(harpooner) and is_discarded(kraken))
end

Cases["Bloodlust trades a die for another turn, after a hit on a unit"] = function(cinder, tide, sides)
  local wolf, crab = plain("Pyre Wolf", 2, "Bloodlust"), plain("Shellback", 1)
  dice(6, 1, 1, 6, 1, 2) choose(crab, tide) phase(sides, "unit")
  assert(tide.hits == 1 and not wolf.ready)
  same(wolf.dice, 1) same(cinder.dice, 2)
end

Cases["higher power acts first, with Initiative, and ties are rolled off"] = function(cinder, _, sides)
  local knight, corsair = plain("Ember Knight", 2), plain("Grey Corsair", 1, "Initiative")
  corsair.has.Initiative = 2
  choose("hide", "rest") phase(sides, "unit")
  assert(not corsair.face_up and knight.face_up and knight.ready)
  corsair.face_up, corsair.rested, corsair.has.Initiative, knight.rested, cinder.dice = true, false, 1, false, 1
  dice(2) choose("hide", "rest") phase(sides, "unit")
  assert(corsair.face_up and not knight.face_up)
end

Cases["a new round clears spells, and takes back all dice but those on equipment"] = function(cinder)
  local knight, blade, hidden, used = put("Ember Knight", 2), put("Sunforged Blade", 2), put("Backdraft", 1),
    put("Falling Star", 1)
  used.face_up, knight.ready, knight.defence_now, cinder.attack_now = true, false, -2, 1
  clear_up(cinder)
  assert(cinder.deck[1] == hidden and is_discarded(used) and knight.ready)
  same(cinder.dice, 5) same(knight.dice, 0) same(blade.dice, 2)
  same(attack_of(knight), knight.attack) same(defence_of(knight), knight.defence)
end

Cases["a player draws up to three, as far as the deck goes"] = function(cinder, tide)
  hold("Ember Knight") refill(cinder)
  same(#cinder.hand, 3) same(#cinder.deck, 9)
  tide.deck = {card("Shellback")}
  refill(tide) same(#tide.hand, 1)
end

Cases["regrouping costs a hit, and brings back the discards"] = function(cinder)
  hold("Ember Knight", "Backdraft")
  discard(put("Pyre Wolf", 0)) discard(put("Red Reaver", 0))
  choose(true, card("Red Reaver")) refill(cinder)
  assert(cinder.hand[3] == card("Red Reaver") and contains(cinder.deck, card("Pyre Wolf")))
  same(cinder.hits, 1) same(cinder.dice, 2) same(#cinder.discards, 0) same(#cinder.deck, 9)
end

Cases["nobody regroups into defeat"] = function(cinder)
  discard(put("Pyre Wolf", 0))
  cinder.hits = 5
  refill(cinder) same(cinder.hits, 5)
end

Cases["units and spells are played face down, and a unit with no dice goes"] = function(cinder)
  local knight, wolf, spell = put("Ember Knight", 0, true), card("Pyre Wolf"), card("Backdraft")
  hold("Pyre Wolf", "Backdraft", "Red Reaver")
  cinder.dice = 4
  choose(true, wolf, spell, wolf, false) strategy(cinder)
  assert(knight.face_up and is_discarded(knight) and not wolf.face_up and not spell.face_up)
  same(wolf.dice, 2) same(spell.dice, 1) same(cinder.dice, 1)
end

Cases["each die on equipment costs a card"] = function(cinder)
  local blade = card("Sunforged Blade")
  hold("Sunforged Blade", "Backdraft", "Red Reaver")
  cinder.dice = 5
  choose(blade, card("Backdraft"), blade) strategy(cinder)
  assert(blade.face_up and #cinder.hand == 0 and #cinder.discards == 2)
  same(blade.dice, 2) same(cinder.dice, 3)
end

Cases["the larger reserve plans first, and units act before equipment"] = function(cinder, tide, sides)
  cinder.deck, tide.deck, tide.dice = {card("Backdraft")}, {card("Ebb Tide")}, 2
  local horn, knight = plain("Muster Horn", 1), plain("Ember Knight", 0)
  choose(card("Ebb Tide"), false, knight, "hide") round(sides)
  assert(card("Ebb Tide").in_play and not knight.face_up and horn.rested)
end

Cases["a spell need not be used, and is used again while it has dice"] = function(cinder)
  local noon, crab = put("Blinding Noon", 2), plain("Shellback", 1)
  dice(1, 5) choose(false) engage(crab, cinder)
  assert(not noon.face_up and noon.dice == 2)
  dice(1, 5, 1) choose(true) engage(crab, cinder)
  assert(noon.face_up and noon.dice == 1)
  dice(1, 5, 1, 2) choose(true) engage(crab, cinder)
  assert(is_discarded(noon) and cinder.dice == 3)
end

Cases["a spell may be used from the hand, for its Effect alone"] = function(cinder)
  local noon, crab = card("Blinding Noon"), plain("Shellback", 1, "Protect")
  hold("Blinding Noon")
  dice(1, 5) choose(false) engage(crab, cinder)
  same(cinder.hand[1], noon)
  dice(6, 5) choose(true) engage(crab, cinder)
  assert(cinder.hits == 0 and cinder.dice == 1 and #cinder.hand == 0 and is_discarded(noon))
  assert(has_keyword(crab, "Protect"))
end
