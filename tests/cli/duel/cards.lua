-- A position for each of Skirmish's cards. `cinder` and `tide` start with one die in reserve, and an empty board.

-- What the card's own lines add to an engagement with `defender`.
local function bonus(own, timing, defender, is_protected)
  local fight = {card = own, defender = defender, attack = 0, defence = 0, is_protected = is_protected}
  follow(own, timing, fight)
  return fight.attack + fight.defence
end

-- Engages with dice that surely hit, or surely miss.
local function attack(weapon, target, hits)
  local faces = {}
  for _ = 1, wielder_of(weapon).dice do faces[#faces + 1] = hits and 6 or 1 end
  for _ = 1, target.dice do faces[#faces + 1] = hits and 1 or 6 end
  weapon.attack_now = hits and 9 or -9
  dice(table.unpack(faces))
  engage(weapon, target)
  weapon.attack_now = 0
end

local function rest(own, ...)
  choose("rest", ...)
  act(own)
end

Cases["Ember Knight"] = function()
  local knight, crab = put("Ember Knight", 2), put("Shellback", 2)
  same(bonus(knight, "On attack", crab), 0) same(bonus(knight, "On attack", crab.side), 1)
  attack(crab, knight, true)
  same(crab.dice, 1)
end

Cases["Ashwood Archer"] = function(_, tide)
  local archer, hidden, crab = put("Ashwood Archer", 1), put("Old Kraken", 1, true), put("Shellback", 1)
  attack(archer, tide, true)
  assert(has_keyword(archer, "Ranged") and not hidden.ready and crab.ready)
end

Cases["Pyre Wolf"] = function(_, tide)
  local wolf, crab, knight = put("Pyre Wolf", 1), put("Shellback", 1), put("Ember Knight", 1)
  same(bonus(wolf, "On attack", crab), 0) same(bonus(wolf, "On attack", tide), 0)
  crab.ready, knight.ready = false, false
  same(bonus(wolf, "On attack", crab), 1)
  attack(crab, wolf, true)
  assert(has_keyword(wolf, "Bloodlust") and knight.ready)
end

Cases["Forge Warden"] = function(cinder)
  local warden, blade = put("Forge Warden", 1), put("Sunforged Blade", 1)
  rest(warden, true)
  assert(has_keyword(warden, "Protect") and blade.dice == 2 and cinder.dice == 0)
  rest(warden)
  same(blade.dice, 2)
end

Cases["Dawn Phoenix"] = function(cinder)
  local phoenix, knight, blade = put("Dawn Phoenix", 1, true), put("Ember Knight", 1), put("Sunforged Blade", 1)
  turn_up(phoenix)
  same(attack_of(knight), knight.attack + 1) same(attack_of(phoenix), phoenix.attack)
  same(attack_of(blade), blade.attack)
  assert(initiative_of(phoenix) > 1)
  attack(put("Shellback", 1), phoenix, true)
  assert(cinder.hand[1] == phoenix and not is_discarded(phoenix))
end

Cases["Red Reaver"] = function(cinder, tide)
  local reaver = put("Red Reaver", 1)
  same(bonus(reaver, "On attack", tide), 0)
  cinder.hits = 1
  same(bonus(reaver, "On attack", tide), 1)
  assert(has_keyword(reaver, "Bloodlust") and initiative_of(reaver) == 2)
end

Cases["Sunforged Blade"] = function(cinder, tide)
  local blade = put("Sunforged Blade", 3)
  attack(blade, tide, true)
  same(blade.dice, 1)
  hold("Backdraft")
  rest(blade, true)
  assert(blade.dice == 2 and #cinder.hand == 0 and is_discarded(card("Backdraft")))
end

Cases["Muster Horn"] = function(cinder)
  local horn, knight = card("Muster Horn"), put("Ember Knight", 1)
  hold("Muster Horn", "Backdraft")
  cinder.dice, knight.ready = 2, false
  deploy(horn)
  assert(#cinder.hand == 1 and cinder.hand[1] ~= card("Backdraft"))
  same(initiative_of(knight), 2) same(initiative_of(horn), 1)
  rest(horn)
  assert(knight.ready)
end

Cases["Crown of Coals"] = function(_, tide)
  local crown = put("Crown of Coals", 4)
  dice(1, 6) act(crown)
  assert(not crown.ready and not crown.rested)
  local crab = put("Shellback", 1)
  same(bonus(crown, "On attack", tide), 1) same(bonus(crown, "On attack", crab), 0)
  attack(crown, crab, true)
  assert(crown.ready and crown.dice == 1)
end

Cases["Backdraft"] = function(cinder)
  local spell, crab, warden = put("Backdraft", 3), put("Shellback", 4), put("Forge Warden", 1)
  choose(true) attack(crab, cinder, true)
  assert(crab.dice == 3 and #cinder.hand == 0)
  choose(true) attack(crab, warden, true)
  assert(crab.dice == 2 and cinder.hand[1] == warden)
  choose(true) attack(crab, put("Red Reaver", 1), true)
  assert(crab.dice == 1 and is_discarded(card("Red Reaver")) and is_discarded(spell))
end

Cases["Falling Star"] = function()
  local corsair, marlin = put("Grey Corsair", 1, true), put("Marlin Outrider", 1)
  put("Falling Star", 2)
  choose(true) turn_up(corsair)
  assert(defence_of(corsair) == corsair.defence - 2 and not corsair.ready)
  rest(marlin, true)
  assert(defence_of(marlin) == marlin.defence - 2 and marlin.ready)
end

Cases["Blinding Noon"] = function(cinder, tide)
  local harpooner, crab = put("Reef Harpooner", 2), put("Shellback", 1)
  put("Blinding Noon", 2)
  harpooner.attack = 0
  dice(5, 1, 3, 1) choose(true) engage(harpooner, cinder)
  same(cinder.hits, 0)
  assert(not has_keyword(harpooner, "Ranged") and not has_keyword(crab, "Protect"))
  attack(put("Drowned Anchor", 2), cinder, false)
  clear_up(tide)
  assert(has_keyword(crab, "Protect"))
end

Cases["Harbour Bastion"] = function()
  local tower, kraken = put("Harbour Bastion", 1), put("Old Kraken", 1)
  local archer, knight = put("Ashwood Archer", 1), put("Ember Knight", 1)
  same(defence_of(kraken, archer), kraken.defence + 1) same(defence_of(kraken, knight), kraken.defence)
  same(defence_of(tower, archer), tower.defence)
  assert(has_keyword(tower, "Protect"))
end

Cases["Reef Harpooner"] = function(cinder, tide)
  local harpooner = put("Reef Harpooner", 1)
  same(bonus(harpooner, "On attack", cinder), 0) same(bonus(harpooner, "On attack", put("Ember Knight", 2)), 1)
  attack(harpooner, cinder, true)
  refill(tide)
  assert(has_keyword(harpooner, "Ranged") and #tide.hand == 4 and tide.extra_cards == 0)
end

Cases["Old Kraken"] = function(_, tide)
  local kraken, knight, wolf = put("Old Kraken", 1, true), put("Ember Knight", 1), put("Pyre Wolf", 1)
  choose(wolf) turn_up(kraken)
  assert(knight.ready and not wolf.ready and has_keyword(kraken, "Bloodlust"))
  rest(kraken, true)
  assert(kraken.dice == 2 and tide.dice == 0)
end

Cases["Shellback"] = function()
  local crab, kraken = put("Shellback", 1, true), put("Old Kraken", 1)
  turn_up(crab)
  same(defence_of(kraken), kraken.defence + 1) same(defence_of(crab), crab.defence)
  same(bonus(crab, "On defence"), 1)
  crab.dice = 2
  assert(bonus(crab, "On defence") == 0 and has_keyword(crab, "Protect"))
end

Cases["Grey Corsair"] = function(cinder)
  local corsair = put("Grey Corsair", 1)
  attack(corsair, put("Ember Knight", 3), false)
  attack(corsair, cinder, true)
  refill(cinder)
  assert(#cinder.hand == 2 and initiative_of(corsair) > 1)
end

Cases["Marlin Outrider"] = function()
  local marlin, kraken, warden = put("Marlin Outrider", 1), put("Old Kraken", 1), put("Forge Warden", 1)
  warden.attack, marlin.defence = 0, 0
  dice(4, 3) choose(marlin) engage(warden, kraken)
  assert(marlin.in_play and initiative_of(marlin) == 2)
  dice(4, 3) engage(warden, marlin)
  assert(is_discarded(marlin))
end

Cases["Drowned Anchor"] = function()
  local anchor, phoenix, warden = put("Drowned Anchor", 2), put("Dawn Phoenix", 1), put("Forge Warden", 1)
  same(initiative_of(phoenix), 1)
  attack(anchor, phoenix, false)
  choose(warden) attack(put("Shellback", 1), phoenix, false)
  assert(not warden.ready)
end

Cases["Keeper’s Lantern"] = function(cinder, tide)
  local lantern, harpooner, crab = card("Keeper’s Lantern"), put("Reef Harpooner", 1), put("Shellback", 1)
  hold("Keeper’s Lantern", "Ebb Tide", "Backdraft")
  tide.dice = 2
  deploy(lantern)
  assert(#cinder.hand == 0 and is_discarded(card("Backdraft")))
  same(attack_of(harpooner), harpooner.attack + 1) same(attack_of(crab), crab.attack)
  rest(lantern)
  same(tide.extra_cards, 1)
end

Cases["Scallop Shield"] = function(_, tide)
  local shield, crab, knight = put("Scallop Shield", 1), put("Shellback", 1), put("Ember Knight", 1)
  same(defence_of(put("Old Kraken", 1, true)), 1) same(defence_of(crab), crab.defence)
  choose(true) attack(knight, tide, true)
  assert(tide.hits == 0 and is_discarded(shield))
end

Cases["Rogue Wave"] = function(_, tide)
  local wave, knight = put("Rogue Wave", 2), put("Ember Knight", 2)
  attack(knight, tide, false)
  choose(true) engage(knight, tide)
  assert(knight.dice == 1 and not knight.ready)
  attack(knight, tide, false)
  same(wave.dice, 1)
end

Cases["Sudden Squall"] = function(_, tide)
  local horn, blade = put("Muster Horn", 2), put("Sunforged Blade", 1)
  put("Sudden Squall", 2)
  attack(put("Ember Knight", 1), tide, false)
  horn.attack = 0
  dice(5, 3, 1) choose(true) engage(horn, tide)
  assert(tide.hits == 0 and not blade.ready)
end

Cases["Ebb Tide"] = function()
  local star, ebb, corsair = put("Falling Star", 3), put("Ebb Tide", 2), put("Grey Corsair", 1, true)
  choose(true, true) turn_up(corsair)
  assert(corsair.ready and defence_of(corsair) == corsair.defence and star.dice == 1 and ebb.dice == 1)
  local wolf = put("Pyre Wolf", 2, true)
  choose(true) turn_up(wolf)
  assert(attack_of(wolf) == wolf.attack - 1 and wolf.dice == 2 and is_discarded(ebb))
end
