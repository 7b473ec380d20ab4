-- Plays a deck's game script under plain Lua, with no sandbox, limits or figures: lua5.4 plain.lua SETUP.lua
-- The setup gives {files, cards, rules, players, games, is_greedy}. It prints seat 1's share of the wins.
-- luacheck: read globals arg dofile print setmetatable
local setup = dofile(arg[1])
for _, file in ipairs(setup.files) do dofile(file) end

local random = math.random
local function nothing() end

local function shuffled(list)
  local copy = {}
  for last = 1, #list do
    local place = random(last)
    copy[last] = copy[place]
    copy[place] = list[last]
  end
  return copy
end

local behind = setmetatable({}, {__mode = "k"})
local function hidden(option)
  local stand_in = {}
  behind[stand_in] = option
  return stand_in
end

local function choose(_, options, rate)
  local at, highest, ties = 1, nil, 0
  if not (setup.is_greedy and rate) then at = random(#options) end
  for place = 1, setup.is_greedy and rate and #options > 1 and #options or 0 do
    local rating = rate(options[place])
    if place == 1 or rating > highest then
      at, highest, ties = place, rating, 1
    elseif rating == highest then
      ties = ties + 1
      if random(ties) == 1 then at = place end
    end
  end
  return behind[options[at]] or options[at], at
end

local won, won_by_first = 0, 0
for _ = 1, setup.games do
  -- Scripts write on their cards, so each game needs new ones.
  local winners = play {
    cards = setup.cards(), rules = setup.rules, players = setup.players, roll = random, shuffled = shuffled,
    choose = choose, hidden = hidden, record = nothing, played = nothing, place = nothing, log = nothing,
  }
  if #winners > 0 then won = won + 1 end
  if winners[1] == 1 then won_by_first = won_by_first + 1 / #winners end
end
print(won_by_first / won)
