-- A small game to start from: `deckle simulate` plays it thousands of times. Change it into yours, a rule at a time.
-- In each trick everyone plays a card and rolls a die. The highest total takes it, and the most tricks win.

-- A card has a field for each column of your data. An empty cell is "".
local function strength(card)
  return tonumber(card["@strength@"]) or 0
end

-- Plays one whole game, and returns the seats that won it.
function play(game)
  local pile, hands, tricks = {}, {}, {}

  local function draw()
    if #pile == 0 then pile = game.shuffled(game.cards) end
    return table.remove(pile)
  end

  -- The seats that have the highest of these numbers.
  local function leaders(numbers)
    local seats, highest = {}, math.max(table.unpack(numbers))
    for seat, number in ipairs(numbers) do
      if number == highest then table.insert(seats, seat) end
    end
    return seats
  end

  for seat = 1, game.players do
    hands[seat], tricks[seat] = {}, 0
    -- game.rules is the deck's `rules`. Try another for one run with --rule hand=5.
    for _ = 1, game.rules.hand do table.insert(hands[seat], draw()) end
  end

  for trick = 1, game.rules.tricks do
    local totals = {}
    for seat, hand in ipairs(hands) do
      -- A greedy player takes the option that the function rates highest; a random one takes any.
      local card, place = game.choose(seat, hand, strength)
      hand[place] = draw()
      totals[seat] = strength(card) + game.roll(6)

      game.played(seat, card)   -- for each card's worth
      game.place(card, trick * 1.1, seat * 1.1)   -- for --show table.png
      game.log("Seat", seat, "plays", card.deckle.id, "for", totals[seat])   -- for --log
    end
    local takers = leaders(totals)
    for _, seat in ipairs(takers) do tricks[seat] = tricks[seat] + 1 end
    game.record("tied_tricks", #takers > 1)   -- any figure that you want the average of
  end
  return leaders(tricks)
end
