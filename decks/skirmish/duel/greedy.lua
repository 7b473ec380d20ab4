-- How the greedy player rates its options, by the hits that they are likely to bring. It looks no further than the
-- round, and knows of a hidden card only what its back and its dice tell.
Greedy = {}

local exp, log, max = math.exp, math.log, math.max

-- What a unit is still worth after this round, and how much the opponent's chances count against one's own.
local UNIT, CAUTION = 0.35, 0.6

-- Close to the mean of a roll, by the number of dice.
local mean = {[0] = 0}

function Greedy.prepare()
  for dice = 1, Game.rules.most_dice + 1 do mean[dice] = 3.5 + 1.7 * log(dice) end
end

-- Close to the chance of a hit, for a mean that is `lead` higher.
local function chance(lead) return 1 / (1 + exp((0.5 - lead) / 1.15)) end

local function hit_chance(weapon, dice, target, target_dice)
  return chance(mean[dice] + attack_of(weapon) - mean[target_dice] - defence_of(target, weapon))
end

local function can_act(unit) return unit.face_up and unit.ready and not unit.rested end

-- What a hit on it is worth. The last hits on a player count most.
local function worth(fighter)
  if fighter.kind == "player" then return 1.5 + 0.12 * fighter.hits end
  return UNIT + (can_act(fighter) and 0.1 * (2 + fighter.attack) or 0)
end

function Greedy.card(card)
  if card.in_play and not card.face_up then return 1 end
  return (card.kind == "unit" and 1 or card.kind == "equipment" and 0.5 or 0) + 0.3 * card.attack + 0.1 * card.defence
end

function Greedy.discard(card) return -Greedy.card(card) end

function Greedy.spare_die(side) return side.dice - 3.5 end

function Greedy.shield(card) return worth(card.side) - 0.5 * card.dice end

-- A hit buys new cards only once there are next to none left that can fight.
function Greedy.regroup(side)
  local fighters = #side.board
  for _, pile in ipairs {side.deck, side.hand} do
    for _, card in ipairs(pile) do fighters = fighters + (card.kind == "unit" and 1 or 0) end
  end
  return 2.5 - fighters
end

-- What the opponent may attack with in this round, as the mean of each total.
local function threats_of(foe, foe_reserve)
  local threats = {}
  for _, card in ipairs(foe.board) do
    if card.kind == "equipment" then
      threats[#threats + 1] = mean[foe_reserve] + card.attack
    elseif card.kind == "unit" and card.ready and (card.face_up or not foe.has_placed) then
      threats[#threats + 1] = mean[foe.has_placed and card.dice or 1] + (card.face_up and card.attack or 0)
    end
  end
  return threats
end

-- Gives the function that rates a die on a card against keeping it, for one turn of the Strategy phase.
function Greedy.deployment(side)
  local foe = side.foe
  local foe_reserve = foe.has_placed and foe.dice or max(1, foe.dice - #on_board(foe, "unit") - 1)
  local guard, threats = mean[foe_reserve] + defence_of(foe), threats_of(foe, foe_reserve)
  local prize, peril = worth(foe), CAUTION * worth(side)

  local function hits_taken(dice, defence)
    local hits, total = 0, mean[dice] + defence
    for place = 1, #threats do hits = hits + chance(threats[place] - total) end
    return hits * peril
  end

  local function hits_dealt(dice, card) return dice < 1 and 0 or chance(mean[dice] + card.attack - guard) * prize end

  -- What the next die is worth in the reserve. That changes with each die that leaves it.
  local reserve, own_defence, exposure, cost
  local function take_stock()
    reserve, own_defence = side.dice, defence_of(side)
    exposure = hits_taken(reserve - 1, own_defence)
    cost = exposure - hits_taken(reserve, own_defence)
    for place = 1, #side.board do
      local card = side.board[place]
      if card.kind == "equipment" then cost = cost + hits_dealt(reserve, card) - hits_dealt(reserve - 1, card) end
    end
  end

  return function(card)
    if not card then return 0 end
    if reserve ~= side.dice then take_stock() end
    local dice = card.in_play and card.dice or 0
    -- A spell works from the hand too, so laying it only makes room there.
    if card.kind == "spell" then return (dice == 0 and 0.1 or 0.05 / dice) - cost end
    if card.kind == "equipment" then
      if dice > 0 then return 0.5 * hits_dealt(reserve - 1, card) / dice - cost end
      local shelter = card.defence == 0 and 0 or exposure - hits_taken(reserve - 1, own_defence + card.defence)
      return hits_dealt(reserve - 1, card) + 2 * shelter - cost
    end
    local now = card.in_play and can_act(card) and hits_dealt(dice + 1, card) - hits_dealt(dice, card) or 0
    local later = dice == 0 and UNIT / 2 + CAUTION * hits_dealt(1, card) or 0.03 / dice
    return now + later - cost
  end
end

function Greedy.action(card)
  local own = wielder_of(card)
  -- Engaging wears equipment out, and keeps a unit from guarding others.
  local cost = card.kind == "equipment" and 0.1 + (card.dice == 1 and 0.15 * max(card.defence, 0) or 0)
    or has_keyword(card, "Protect") and 0.06 or 0
  return function(choice)
    if choice == "rest" then return card.on["On rest"] and 0.08 or 0.02 end
    if choice == "hide" then return (card.on["On reveal"] and 0.08 or 0) - 0.03 * card.defence end
    choice = choice.unit or choice
    local hits, risk = hit_chance(card, own.dice, choice, choice.dice), 0
    local weapons = weapons_of(choice)
    for place = 1, #weapons do
      risk = max(risk, hit_chance(weapons[place], choice.dice - 1, own, max(own.dice - 1, 1)) * worth(own))
    end
    local strikes_anyway = choice.kind == "player" or has_keyword(choice, "Ranged")
    return hits * worth(choice) - CAUTION * risk * (strikes_anyway and 1 or 1 - hits) - cost
  end
end

-- Striking back uses up a turn that is still to come.
function Greedy.strike_back(attacker)
  return function(weapon)
    if not weapon then return 0 end
    local dice, foe = wielder_of(weapon).dice, attacker.side
    local turn = can_act(weapon) and hit_chance(weapon, dice, foe, foe.dice) * worth(foe) or 0
    return hit_chance(weapon, dice - 1, attacker, max(attacker.dice - 1, 1)) * worth(attacker) - turn
  end
end

function Greedy.defender(weapon, target)
  return function(unit)
    local turn = unit ~= target and can_act(unit) and 0.1 or 0
    return -hit_chance(weapon, wielder_of(weapon).dice, unit, unit.dice) * worth(unit) - turn
  end
end
