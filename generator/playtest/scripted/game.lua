-- What a script's `play` is given. Runs once in each Lua state, and returns the function that plays one game.
local host, new_globals, chunks, players, strategies = ...

local error, setmetatable, type, tointeger, roll = error, setmetatable, type, math.tointeger, host.roll
local next, whim = next, host.whim

-- As the host numbers the bots. Strategies follow.
local RANDOM, SMART = 0, 2

local function describe(value)
  if value == nil or type(value) == "number" or type(value) == "boolean" then return tostring(value) end
  return type(value) == "string" and "text" or type(value) == "function" and "a function" or "a table"
end

local function is_list(value) return type(value) == "table" or type(value) == "userdata" end

local function not_a_seat(call, value)
  error(call .. " needs a seat from 1 to " .. players .. ", not " .. describe(value), 0)
end

-- Of this game: each seat's bot, whether the host follows its decisions, and what is behind each stand-in.
local bots, is_followed, behind

local function hidden(option)
  local stand_in = {}
  behind = behind or {}
  behind[stand_in] = {option}
  return stand_in
end

local function strategy(seat)
  if not bots[seat] then not_a_seat("strategy()", seat) end
  return strategies[bots[seat] - SMART]
end

-- One of the deck's own maps is a view, whose fields the host cannot list.
local function as_table(value)
  if type(value) ~= "userdata" then return value end
  local copy = {}
  for name, field in pairs(value) do copy[name] = field end
  return copy
end

local function see(seat, facts)
  if not bots[seat] then not_a_seat("see()", seat) end
  if not is_list(facts) then error("see() needs a table such as {life = 7}, not " .. describe(facts), 0) end
  if bots[seat] == SMART then host.see(seat, as_table(facts)) end
end

-- For a rating that is no number.
local function odd_rating(rating, option)
  if rating == nil and behind and behind[option] then return 0 end
  error("the function that rates an option must give a number, not " .. describe(rating), 0)
end

-- The one card that an option is or names, or that it holds or names within two steps.
local function card_in(option)
  local values = {option}
  for _ = 0, 2 do
    local found, within = nil, {}
    for _, value in ipairs(values) do
      local card = host.card_number(value)
      if card and found and card ~= found then return nil end
      found = found or card
      for _, inner in next, not card and type(value) == "table" and value or {} do
        if type(inner) == "table" or type(inner) == "string" then within[#within + 1] = inner end
      end
    end
    if found then return found end
    values = within
  end
end

local function choose(seat, options, rate)
  local bot = bots[seat]
  if not bot then not_a_seat("choose()", seat) end
  if not is_list(options) then error("choose() needs a list of options, not " .. describe(options), 0) end
  local size = #options
  if size == 0 then error("choose() has no options to choose from", 0) end
  local at, overruled = 1, nil
  if size > 1 then
    if bot == SMART then
      local seen, ratings = {}, {}
      for place = 1, size do
        seen[place] = as_table(options[place]) or false
        if rate then
          local rating = rate(options[place])
          if type(rating) ~= "number" or rating ~= rating then rating = odd_rating(rating, options[place]) end
          ratings[place] = rating
        end
      end
      at = host.think(seat, seen, rate, ratings)
    elseif bot ~= RANDOM and rate then
      local highest, ties
      for place = 1, size do
        local rating = rate(options[place])
        if type(rating) ~= "number" or rating ~= rating then rating = odd_rating(rating, options[place]) end
        if place == 1 or rating > highest then
          at, highest, ties = place, rating, 1
        elseif rating == highest then
          ties = ties + 1
          if whim(seat, ties) == 1 then at = place end
        end
      end
    else
      at = whim(seat, size)
    end
    overruled = is_followed and host.decided(seat, size, rate)
    at = overruled or at
  end
  local option = options[at]
  if behind and behind[option] then option = behind[option][1] end
  local card = overruled and card_in(option)
  if card then host.stands_for(card) end
  return option, at
end

local function winners_of(result)
  if type(result) == "number" then result = {result} end
  if not is_list(result) then
    error("play() must return the winning seats, such as {1}, or {} for a draw; it gave " .. describe(result), 0)
  end
  -- A table such as {[2] = true} must not pass for a draw.
  for _, seat in pairs(result) do
    if not bots[seat] then not_a_seat("each winner that play() returns", seat) end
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

return function(follows, ...)
  bots, is_followed, behind = {...}, follows, nil
  local globals = new_globals()
  for at = 1, #chunks do chunks[at](globals) end
  local play = rawget(globals, "play")
  if type(play) ~= "function" then error("the script must define 'function play(game)', and not as a local", 0) end
  winners_of(play(setmetatable({
    players = players, rules = host.rules(), choose = choose, roll = roll, shuffled = host.shuffled,
    record = host.record, played = host.played, place = host.place, log = host.log,
    see = see, hidden = hidden, strategy = strategy,
  }, on_demand)))
end
