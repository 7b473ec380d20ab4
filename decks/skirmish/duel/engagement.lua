-- One engagement, from the spells that answer it to the strike back.

-- A face is worth its number, and 1 more for each further die that shows it.
function roll_of(dice)
  local worths, best = {0, 1, 2, 3, 4, 5}, 0
  for _ = 1, dice do
    local face = Game.roll(6)
    worths[face] = worths[face] + 1
    if worths[face] > best then best = worths[face] end
  end
  return best
end

-- Who rolls for a unit or a piece of equipment.
function wielder_of(weapon) return weapon.kind == "unit" and weapon or weapon.side end

local function hit(weapon, target)
  if target.kind == "player" then
    take_hit(target)
    if has_lost(target) then return end
  else
    discard(target)
    follow(target, "On defeat", weapon)
  end
  provoke(weapon.side, "hit", {card = weapon, target = target})
  if weapon.in_play then follow(weapon, "On hit", target) end
  if target.kind == "unit" and weapon.in_play and has_keyword(weapon, "Bloodlust") then
    lose_die(weapon)
    weapon.ready = true
  end
end

local function beats(weapon, dice, bonus, target, target_dice)
  local attack = roll_of(dice) + attack_of(weapon) + bonus
  local defence = roll_of(target_dice) + defence_of(target, weapon)
  Game.log("   ", weapon.name, "has", attack, "against", defence)
  return attack > defence
end

-- What a unit or a player could strike back with.
function weapons_of(fighter)
  if fighter.dice < 2 then return NONE end
  if fighter.kind == "unit" then return fighter.ready and {fighter} or NONE end
  return on_board(fighter, "equipment", is_ready)
end

local function offer_strike_back(fight)
  local defender, attacker = fight.defender, wielder_of(fight.card)
  local options = weapons_of(defender)
  if fight.is_safe or #options == 0 then return end
  options[#options + 1] = false
  local weapon = Game.choose(defender.side.seat, options, Greedy.strike_back(attacker))
  if not weapon then return end
  Game.log("   ", weapon.name, "strikes back")
  weapon.ready, fight.is_safe = false, true
  if beats(weapon, defender.dice - 1, 0, attacker, math.max(attacker.dice - 1, 1)) then hit(weapon, attacker) end
  if weapon.kind == "equipment" then lose_die(weapon) end
end

local function offer_protection(fight)
  local target, side = fight.defender, fight.defender.side
  if target.kind ~= "unit" or has_keyword(target, "Protect") or always(side.foe, "pierces", fight.card) > 0 then
    return
  end
  local options = on_board(side, "unit", function(unit) return unit.ready and has_keyword(unit, "Protect") end)
  if #options == 0 then return end
  options[#options + 1] = target
  fight.defender = Game.choose(side.seat, options, Greedy.defender(fight.card, target))
  if fight.defender == target then return end
  Game.log("   ", fight.defender.name, "takes its place")
  Game.played(side.seat, fight.defender)
  fight.defender.ready, fight.is_protected = false, true
end

local function resolve(fight)
  local weapon, attacker = fight.card, wielder_of(fight.card)
  offer_protection(fight)
  local defender = fight.defender
  follow(weapon, "On attack", fight)
  for _, card in ipairs(defender.kind == "unit" and {defender} or on_board(defender, "equipment")) do
    follow(card, "On defence", fight)
  end
  local function goes_on()
    return weapon.in_play and (defender.kind == "player" or defender.in_play) and not is_over(weapon.side)
  end

  if has_keyword(defender, "Ranged") and not has_keyword(weapon, "Ranged") then offer_strike_back(fight) end
  if goes_on() and beats(weapon, attacker.dice, fight.attack - fight.defence, defender, defender.dice) then
    if fight.shield and may(defender.side, Greedy.shield(fight.shield)) then
      discard(fight.shield)
    else
      hit(weapon, defender)
    end
  end
  -- A player can be struck even if the equipment that they engaged with is gone.
  local is_there = attacker.kind == "player" or attacker.in_play
  if is_there and (defender.kind == "player" or defender.in_play) and not is_over(weapon.side) then
    offer_strike_back(fight)
  end
end

-- `weapon` is a unit or a piece of equipment, and `target` an enemy unit or the opponent.
function engage(weapon, target)
  local side, fight = weapon.side, {card = weapon, defender = target, attack = 0, defence = 0}
  Game.log(" ", weapon.name, "engages", (target.face_up or target.kind == "player") and target.name or "a hidden unit")
  -- Nearly every card reaches the table in every duel, so a card counts as played only once it does something.
  Game.played(side.seat, weapon)
  weapon.ready, side.engagements = false, side.engagements + 1
  provoke(side, "engage", fight)
  if not fight.is_stopped then resolve(fight) end
  if weapon.kind == "equipment" then lose_die(weapon) end
end
