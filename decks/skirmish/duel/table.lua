-- The duel's players and cards, and the small things that happen to them.
--
-- A side has a `deck`, a `hand`, `discards` and a `board`, and its `dice` are its reserve. A card on a board has
-- `dice`, and is `face_up` or not and `ready` or not. Units and sides both fight, so both have a `kind` and a `side`.

-- What `play` was given.
Game = nil

-- An empty list, which nothing adds to.
NONE = {}

function new_side(seat, name)
  local side = {kind = "player", name = name, seat = seat, deck = {}, hand = {}, discards = {}, board = {},
                rules = {}, dice = Game.rules.dice, hits = 0, extra_cards = 0, engagements = 0,
                attack_now = 0, defence_now = 0}
  side.side = side
  return side
end

function own(side, card)
  card.side, card.kind = side, card.type:lower()
  card.attack, card.defence = tonumber(card.attack_bonus) or 0, tonumber(card.defence_bonus) or 0
  if card.kind == "spell" then
    card.waits_for = Triggers[card.trigger] or error("cards.lua does not know '" .. card.trigger .. "'")
  end
  return card
end

-- Finds what plays each line of a card's text. So what is printed and what is played cannot drift apart.
local function read(card)
  card.has, card.on = {}, {}
  for name, points in card.keywords:gmatch("(%a+)%s*%+?(%d*)") do card.has[name] = tonumber(points) or 1 end
  for timing, words in card.rules_text:gmatch("%s*([^:]+): ([^\r\n]+)") do
    local ability = Abilities[timing] and Abilities[timing][words]
    if not ability then error("cards.lua does not know the line '" .. timing .. ": " .. words .. "'") end
    card.on[timing] = card.on[timing] or {}
    table.insert(card.on[timing], ability)
    for question, answer in pairs(timing == "Always" and ability or NONE) do
      card.side.rules[question] = card.side.rules[question] or {}
      table.insert(card.side.rules[question], {source = card, answer = answer})
    end
  end
end

local function place_in(list, card)
  for place = 1, #list do
    if list[place] == card then return place end
  end
end

function remove(list, card)
  local place = place_in(list, card)
  return place and table.remove(list, place)
end

-- The cards of one kind on a side's board; with a test, those that pass it.
function on_board(side, kind, test)
  local found, board = NONE, side.board
  for place = 1, #board do
    local card = board[place]
    if card.kind == kind and (not test or test(card)) then
      if found == NONE then found = {card} else found[#found + 1] = card end
    end
  end
  return found
end

-- The opponent's units as options. Of one that lies face down, a bot sees only what is on its back.
function from_across(units)
  for place, unit in ipairs(units) do
    if not unit.face_up then
      local back = Game.hidden(unit)
      back.in_play, back.face_up, back.dice, back.ready, back.unit = true, false, unit.dice, unit.ready, unit
      units[place] = back
    end
  end
  return units
end

function is_ready(card) return card.ready end

function enter(card)
  if not card.on then read(card) end
  card.in_play, card.face_up, card.ready, card.rested = true, card.kind == "equipment", true, false
  card.dice, card.attack_now, card.defence_now = 0, 0, 0
  table.insert(card.side.board, card)
end

-- Its dice go back to its owner.
function leave(card, to)
  local side = card.side
  remove(side.board, card)
  side.dice, card.dice, card.in_play = side.dice + card.dice, 0, false
  table.insert(to, card)
end

function discard(card)
  if not card.in_play then return end
  Game.log("   ", card.name, "is discarded")
  leave(card, card.side.discards)
end

function add_die(card) card.side.dice, card.dice = card.side.dice - 1, card.dice + 1 end

function lose_die(card)
  if not card.in_play then return end
  card.side.dice, card.dice = card.side.dice + 1, card.dice - 1
  if card.dice <= 0 then discard(card) end
end

function draw(side) side.hand[#side.hand + 1] = table.remove(side.deck) end

function discard_from_hand(side)
  table.insert(side.discards, remove(side.hand, (Game.choose(side.seat, side.hand, Greedy.discard))))
end

function has_lost(side) return Game.rules.dice + side.hits > Game.rules.most_dice end

function is_over(side) return has_lost(side) or has_lost(side.foe) end

function take_hit(side)
  side.hits, side.dice = side.hits + 1, side.dice + 1
  Game.log("   ", side.name, "takes hit number", side.hits)
end

-- Asks yes or no. A greedy player says yes if it is `worth` more than nothing.
local ANSWERS = {true, false}
function may(side, worth)
  return (Game.choose(side.seat, ANSWERS, function(yes) return yes and worth or 0 end))
end

-- Follows the card's lines that have this timing. A card that lies face down has no text.
function follow(card, timing, ...)
  local abilities = card.face_up and card.on[timing]
  for place = 1, abilities and #abilities or 0 do abilities[place](card, ...) end
end

-- The sum of what a side's "Always" lines answer to a question about `card`.
function always(side, question, card, other)
  local sum, rules = 0, side.rules[question] or NONE
  for place = 1, #rules do
    local source = rules[place].source
    if source.in_play and source.face_up then sum = sum + (rules[place].answer(source, card, other) or 0) end
  end
  return sum
end

function has_keyword(card, keyword)
  if card.kind == "unit" and card.side.is_blinded and (keyword == "Ranged" or keyword == "Protect") then
    return false
  end
  if card.kind == "player" then return false end
  if not card.face_up then return keyword == "Protect" end
  return card.has[keyword] ~= nil
end

function initiative_of(card)
  if always(card.side.foe, "stops_initiative", card) > 0 then return card.dice end
  return card.dice + (card.has.Initiative or 0) + always(card.side, "initiative", card)
end

-- Of a unit, or of the equipment that a player fights with.
function attack_of(weapon)
  local bonus = (weapon.face_up and weapon.attack or 0) + weapon.attack_now
  return bonus + (weapon.kind == "unit" and weapon.side.attack_now or 0) + always(weapon.side, "attack", weapon)
end

-- Of a unit or a player, against `weapon`.
function defence_of(fighter, weapon)
  if fighter.kind == "unit" then
    local bonus = (fighter.face_up and fighter.defence or 0) + fighter.defence_now + fighter.side.defence_now
    return bonus + always(fighter.side, "defence", fighter, weapon)
  end
  local bonus, board = 0, fighter.board
  for place = 1, #board do
    if board[place].kind == "equipment" then bonus = bonus + board[place].defence end
  end
  return bonus
end

-- A spell that comes from the hand has no die to give back, and none for its Surge.
local function use_spell(spell, deed)
  local side, use = spell.side, {card = spell}
  Game.log("   ", side.name, "uses", spell.name)
  Game.played(side.seat, spell)
  if spell.in_play then
    spell.dice, side.dice = spell.dice - 1, side.dice + 1
  else
    enter(remove(side.hand, spell))
  end
  spell.face_up, spell.is_in_use = true, true
  provoke(side, "spell", use)
  if not use.is_stopped then follow(spell, "Effect", deed) end
  if not use.is_stopped and spell.dice > 0 then follow(spell, "Surge", deed) end
  spell.is_in_use = false
  if spell.dice == 0 then discard(spell) end
end

-- Lets the opponent's spells answer what `side` has just done: those on the board, and then those in the hand.
function provoke(side, event, deed)
  local foe = side.foe
  local spells, hand = on_board(foe, "spell"), foe.hand
  for place = 1, #hand do
    if hand[place].kind == "spell" then
      if spells == NONE then spells = {} end
      spells[#spells + 1] = hand[place]
    end
  end
  for place = 1, #spells do
    local spell = spells[place]
    if not deed.is_stopped and not spell.is_in_use and spell.waits_for(event, deed) then
      local is_there = spell.in_play and spell.dice > 0 or place_in(hand, spell)
      if is_there and may(foe, 1) then use_spell(spell, deed) end
    end
  end
end

function turn_up(unit)
  unit.face_up = true
  Game.log("   ", unit.name, "turns face up")
  follow(unit, "On reveal")
  provoke(unit.side, "reveal", {card = unit})
end
