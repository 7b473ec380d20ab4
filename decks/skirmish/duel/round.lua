-- A round's three phases, and the whole duel.

-- The one with the highest `power`. Ties are rolled off, which gives each the same chance.
local function first_of(list, power)
  local first, highest, ties = list[1], #list > 1 and power(list[1]), 1
  for place = 2, #list do
    local one = list[place]
    local own = power(one)
    if own > highest then
      first, highest, ties = one, own, 1
    elseif own == highest then
      ties = ties + 1
      if Game.roll(ties) == 1 then first = one end
    end
  end
  return first
end

function clear_up(side)
  for _, spell in ipairs(on_board(side, "spell")) do
    leave(spell, side.discards)
    if not spell.face_up then table.insert(side.deck, 1, table.remove(side.discards)) end
  end
  for _, card in ipairs(side.board) do
    if card.kind == "unit" then side.dice, card.dice = side.dice + card.dice, 0 end
    card.ready, card.rested, card.attack_now, card.defence_now = true, false, 0, 0
  end
  side.engagements, side.attack_now, side.defence_now, side.is_blinded, side.has_placed = 0, 0, 0, false, false
end

function refill(side)
  local size = Game.rules.hand + side.extra_cards
  side.extra_cards = 0
  local can_regroup = #side.discards > 0 and #side.hand < size and Game.rules.dice + side.hits < Game.rules.most_dice
  if not (can_regroup and may(side, Greedy.regroup(side))) then
    while #side.hand < size and #side.deck > 0 do draw(side) end
    return
  end
  Game.log("   ", side.name, "regroups")
  take_hit(side)
  while #side.hand < size and #side.discards > 0 do
    table.insert(side.hand, remove(side.discards, (Game.choose(side.seat, side.discards, Greedy.card))))
  end
  side.deck, side.discards = Game.shuffled(table.move(side.discards, 1, #side.discards, #side.deck + 1, side.deck)), {}
end

-- Puts one die on a card, which may come from the hand.
function deploy(card)
  local side, is_new = card.side, not card.in_play
  if is_new then enter(remove(side.hand, card)) end
  add_die(card)
  if card.kind == "equipment" then discard_from_hand(side) end
  if is_new then follow(card, "On play") end
end

-- The cards that a die could go on. Equipment needs another card in the hand, to pay with.
local function deployments(side)
  local options, board, hand = {false}, side.board, side.hand
  for place = 1, #board do
    if board[place].kind ~= "equipment" or #hand > 0 then options[#options + 1] = board[place] end
  end
  for place = 1, #hand do
    if hand[place].kind ~= "equipment" or #hand > 1 then options[#options + 1] = hand[place] end
  end
  return options
end

function strategy(side)
  Game.log(" ", side.name, "plans")
  for _, unit in ipairs(on_board(side, "unit")) do
    if not unit.face_up and may(side, 1) then turn_up(unit) end
  end
  refill(side)
  local rate = Greedy.deployment(side)
  while side.dice > 0 do
    local card = Game.choose(side.seat, deployments(side), rate)
    if not card then break end
    deploy(card)
  end
  for _, unit in ipairs(on_board(side, "unit")) do
    if unit.dice == 0 then discard(unit) end
  end
  for _, card in ipairs(side.board) do Game.log("   ", card.name, "has dice:", card.dice) end
  side.has_placed = true
end

function act(card)
  local side, options = card.side, {}
  if wielder_of(card).dice > 0 then options = {side.foe, table.unpack(from_across(on_board(side.foe, "unit")))} end
  if #options == 0 or always(side, "must_engage", card) == 0 then options[#options + 1] = "rest" end
  if card.kind == "unit" then options[#options + 1] = "hide" end

  local choice = Game.choose(side.seat, options, Greedy.action(card))
  if choice == "rest" then
    Game.log(" ", card.name, "rests")
    card.rested = true
    follow(card, "On rest")
    if card.kind == "unit" then provoke(side, "rest", {card = card}) end
  elseif choice == "hide" then
    Game.log(" ", card.name, "turns face down")
    card.face_up, card.rested = false, true
  else
    engage(card, choice)
  end
end

-- The Army phase for units, and the Hero phase for equipment.
function phase(sides, kind)
  while not is_over(sides[1]) do
    local waiting = {}
    for seat = 1, 2 do
      local board = sides[seat].board
      for place = 1, #board do
        local card = board[place]
        if card.kind == kind and card.face_up and card.ready and not card.rested then waiting[#waiting + 1] = card end
      end
    end
    if #waiting == 0 then return end
    act(first_of(waiting, initiative_of))
  end
end

function round(sides)
  for _, side in ipairs(sides) do clear_up(side) end
  local first = first_of(sides, function(side) return side.dice end)
  strategy(first)
  strategy(first.foe)
  phase(sides, "unit")
  phase(sides, "equipment")
end

-- A side for each faction, in the order of their first cards.
function set_up(game)
  Game = game
  Greedy.prepare()
  local sides, by_faction = {}, {}
  for _, card in ipairs(game.cards) do
    if not by_faction[card.faction] then
      sides[#sides + 1] = new_side(#sides + 1, card.faction)
      by_faction[card.faction] = sides[#sides]
    end
    table.insert(by_faction[card.faction].deck, own(by_faction[card.faction], card))
  end
  assert(#sides == 2 and game.players == 2, "a duel takes two factions and two players")
  for seat, side in ipairs(sides) do side.foe, side.deck = sides[3 - seat], game.shuffled(side.deck) end
  return sides
end

function play(game)
  local sides, rounds = set_up(game), 0
  while rounds < game.rules.rounds and not is_over(sides[1]) do
    rounds = rounds + 1
    game.log("Round", rounds)
    round(sides)
  end

  game.record("rounds", rounds)
  for seat, side in ipairs(sides) do
    for place, card in ipairs(side.board) do
      game.place(card, 1.5 * place, 1.1 * seat, card.ready and 0 or 1, not card.face_up)
    end
  end
  if not is_over(sides[1]) then return {} end
  local winner = has_lost(sides[1]) and sides[2] or sides[1]
  game.log(winner.name, "wins")
  game.record("hits_on_winner", winner.hits)
  return {winner.seat}
end
