-- The base game of Pyrrameds, as a script. In pyrrameds.yaml, `script: pyrrameds/game.lua` can stand for
-- `game: pyrrameds`. It records the same figures as the built-in game, and its random players play alike.
local ROW, FAIR_SHARE, MOST_TURNS = 6, 2, 100

-- A spot has a `layer`, which is 0 for the starting row, and a `column` in half cards. It knows the `steps` to its
-- neighbours and its `supports`, and may hold a `card`.
local function new_pyramid()
  local spots, layers = {}, {}
  for layer = 1 - ROW, ROW - 1 do
    layers[layer] = {}
    for column = math.abs(layer), 2 * (ROW - 1) - math.abs(layer), 2 do
      spots[#spots + 1] = {layer = layer, column = column, steps = {}, supports = {}}
      layers[layer][column] = spots[#spots]
    end
  end
  local ways = {{0, -2}, {0, 2}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
  for _, spot in ipairs(spots) do
    for _, way in ipairs(ways) do
      local other = layers[spot.layer + way[1]] and layers[spot.layer + way[1]][spot.column + way[2]]
      if other then
        -- A step to another layer is neither left nor right.
        spot.steps[#spot.steps + 1] = {to = other, down = way[1], right = way[1] == 0 and way[2] or 0}
        if math.abs(other.layer) < math.abs(spot.layer) then spot.supports[#spot.supports + 1] = other end
      end
    end
  end
  return spots
end

-- Whether a path goes on from `spot` over just the medicine that is still `needed`, and never turns back.
local function has_path(spot, needed, steps_left, down, right)
  if steps_left == 0 then return true end
  for _, step in ipairs(spot.steps) do
    local kind = step.to.card and step.to.card.kind
    if kind and (needed[kind] or 0) > 0 and step.down * down >= 0 and step.right * right >= 0 then
      needed[kind] = needed[kind] - 1
      local found = has_path(step.to, needed, steps_left - 1, down + step.down, right + step.right)
      needed[kind] = needed[kind] + 1
      if found then return true end
    end
  end
  return false
end

-- The empty spots that rest on a card, each with the numbers that it rests on.
local function open_spots(spots)
  local open = {}
  for _, spot in ipairs(spots) do
    local first, second = spot.supports[1], spot.supports[2]
    local a, b = first and first.card and first.card.num, second and second.card and second.card.num
    if not spot.card and (a or b) then
      spot.lowest, spot.highest, spot.is_lone = math.min(a or b, b or a), math.max(a or b, b or a), not (a and b)
      open[#open + 1] = spot
    end
  end
  return open
end

local function fits(card, spot, rules)
  local may_be_lower = rules.lone_support == "either" or not spot.is_lone
  local by_number = card.num > spot.highest or may_be_lower and card.num < spot.lowest
  if card.kind then return by_number end
  return (by_number or not rules.patient_numbers) and has_path(spot, card.needed, #card.needs, 0, 0)
end

local function moves_of(hand, spots, rules)
  local moves, open = {}, open_spots(spots)
  for place, card in ipairs(hand) do
    for _, spot in ipairs(open) do
      if fits(card, spot, rules) then moves[#moves + 1] = {place = place, spot = spot} end
    end
  end
  return moves
end

-- A revealed medicine swaps one of its kind with any card, and a patient two medicines that it needs.
local function allows_swap(hand, a, b)
  for _, card in ipairs(hand) do
    if card.kind and (card.kind == a.kind or card.kind == b.kind) then return true end
    if card.needed and a.kind and b.kind and card.needed[a.kind] and card.needed[b.kind] then return true end
  end
  return false
end

local function swaps_of(hand, spots, rules)
  local filled, swaps = {}, {}
  for _, spot in ipairs(spots) do
    if spot.card then
      for _, earlier in ipairs(filled) do
        if rules.swap == "free" or allows_swap(hand, earlier.card, spot.card) then
          swaps[#swaps + 1] = {earlier, spot}
        end
      end
      filled[#filled + 1] = spot
    end
  end
  return swaps
end

local function deal(game, spots)
  local medicine, patients, hands = {}, {}, {}
  for _, card in ipairs(game.shuffled(game.cards)) do
    assert(card.deckle.set == "base", "this script plays only the base set")
    table.insert(card.kind and medicine or patients, card)
    card.needed = card.needs and {}
    for _, need in ipairs(card.needs or {}) do card.needed[need] = (card.needed[need] or 0) + 1 end
  end
  for seat = 1, game.players do
    hands[seat] = {}
    for _ = 1, game.rules.fair_deal and FAIR_SHARE or 0 do
      table.insert(hands[seat], (table.remove(medicine)))
      table.insert(hands[seat], (table.remove(patients)))
    end
  end
  local pile = game.shuffled(table.move(patients, 1, #patients, #medicine + 1, medicine))
  for _, spot in ipairs(spots) do
    if spot.layer == 0 then spot.card = table.remove(pile) end
  end
  while #pile >= game.players do
    for _, hand in ipairs(hands) do table.insert(hand, (table.remove(pile))) end
  end
  return hands
end

local function take_turn(game, seat, hand, spots)
  local moves = moves_of(hand, spots, game.rules)
  game.record("moves_per_turn", #moves)
  game.record("no_move_rate", #moves == 0)
  if #moves > 0 then
    -- A greedy player keeps medicine back, and first places the patient who needs most.
    local move = game.choose(seat, moves, function(move) return #(hand[move.place].needs or {}) end)
    move.spot.card = table.remove(hand, move.place)
    game.played(seat, move.spot.card)
    game.log("Seat", seat, "places", move.spot.card.deckle.id, "in layer", move.spot.layer)
    return
  end
  local swaps = swaps_of(hand, spots, game.rules)
  game.log("Seat", seat, #swaps > 0 and "swaps" or "passes")
  if #swaps == 0 then return end
  local swap = game.choose(seat, swaps)
  swap[1].card, swap[2].card = swap[2].card, swap[1].card
end

function play(game)
  local spots = new_pyramid()
  local hands, winner = deal(game, spots), nil
  for turn = 1, MOST_TURNS do
    local seat = (turn - 1) % game.players + 1
    take_turn(game, seat, hands[seat], spots)
    if #hands[seat] == 0 then
      winner = seat
      game.record("turns", turn)
      break
    end
  end
  game.record("stuck_rate", not winner)
  for _, spot in ipairs(spots) do
    if spot.card then game.place(spot.card, 0.52 * spot.column, 1.03 * spot.layer) end
  end
  return {winner}
end
