-- What a script's `play` is given. Runs once in each Lua state, and returns the function that plays one game.
local host, new_globals, chunks, players = ...

local error, setmetatable, type, tointeger, roll = error, setmetatable, type, math.tointeger, host.roll

local function describe(value)
  if value == nil or type(value) == "number" or type(value) == "boolean" then return tostring(value) end
  return type(value) == "string" and "text" or type(value) == "function" and "a function" or "a table"
end

local function is_list(value) return type(value) == "table" or type(value) == "userdata" end

local function not_a_seat(call, value)
  error(call .. " needs a seat from 1 to " .. players .. ", not " .. describe(value), 0)
end

local is_greedy = {}

local function choose(seat, options, rate)
  local greedy = is_greedy[seat]
  if greedy == nil then not_a_seat("choose()", seat) end
  if not is_list(options) then error("choose() needs a list of options, not " .. describe(options), 0) end
  local size = #options
  if size == 0 then error("choose() has no options to choose from", 0) end
  local at = 1
  if size > 1 and greedy and rate then
    local highest, ties
    for place = 1, size do
      local rating = rate(options[place])
      if type(rating) ~= "number" or rating ~= rating then
        error("the function that rates an option must give a number, not " .. describe(rating), 0)
      end
      if place == 1 or rating > highest then
        at, highest, ties = place, rating, 1
      elseif rating == highest then
        ties = ties + 1
        if roll(ties) == 1 then at = place end
      end
    end
  elseif size > 1 then
    at = roll(size)
  end
  return options[at], at
end

local function winners_of(result)
  if type(result) == "number" then result = {result} end
  if not is_list(result) then
    error("play() must return the winning seats, such as {1}, or {} for a draw; it gave " .. describe(result), 0)
  end
  -- A table such as {[2] = true} must not pass for a draw.
  for _, seat in pairs(result) do
    if is_greedy[seat] == nil then not_a_seat("each winner that play() returns", seat) end
    host.won(tointeger(seat))
  end
end

-- A game of dice need not pay for a copy of the cards.
local on_demand = {__index = function(game, name)
  if name ~= "cards" then return nil end
  game.cards = host.cards()
  return game.cards
end}

-- The first call also runs the deck's own script, which must not use up a game's random numbers.
new_globals()

return function(...)
  is_greedy = {...}
  local globals = new_globals()
  for at = 1, #chunks do chunks[at](globals) end
  local play = rawget(globals, "play")
  if type(play) ~= "function" then error("the script must define 'function play(game)', and not as a local", 0) end
  winners_of(play(setmetatable({
    players = players, rules = host.rules(), choose = choose, roll = roll, shuffled = host.shuffled,
    record = host.record, played = host.played, place = host.place, log = host.log,
  }, on_demand)))
end
