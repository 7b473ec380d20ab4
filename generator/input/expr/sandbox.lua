-- What a deck's expressions and script can see. Runs once in each Lua state, and returns three functions: one that
-- runs a compiled expression, one that lists the helpers, and one that makes the globals for a game.
local host, script = ...

local error, ipairs, next, pcall, rawget, select = error, ipairs, next, pcall, rawget, select
local raw_pairs, raw_tostring, raw_type, setmetatable = pairs, tostring, type, setmetatable
local view_kind, charge = host.view_kind, host.charge

local function type(value)
  local name = raw_type(value)
  return name == "userdata" and "table" or name
end

-- Lua's own text for a table or function holds its address, which differs from run to run.
local function tostring(value)
  local name = type(value)
  if name == "table" or name == "function" then return name end
  if name == "number" then value = math.tointeger(value) or value end
  return raw_tostring(value)
end

local function need_table(value, helper)
  if type(value) ~= "table" then error(helper .. "() needs a list, not " .. type(value), 3) end
end

local rank = {number = 1, string = 2, boolean = 3}
local function less(a, b)
  local rank_a, rank_b = rank[raw_type(a)], rank[raw_type(b)]
  if not (rank_a and rank_b) then error("only numbers, text and flags can be put in order", 0) end
  if rank_a ~= rank_b then return rank_a < rank_b end
  if rank_a == 3 then return b and not a end
  return a < b
end

-- A stable merge sort. Lua's own picks pivots by the clock, so equal items could come out in any order.
local function sort(list, before)
  before = before or less
  local size, from, to, width = #list, list, {}, 1
  while width < size do
    for start = 1, size, 2 * width do
      local middle, stop = math.min(start + width, size + 1), math.min(start + 2 * width, size + 1)
      local left, right = start, middle
      for at = start, stop - 1 do
        if left < middle and (right >= stop or not before(from[right], from[left])) then
          to[at], left = from[left], left + 1
        else
          to[at], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for at = 1, size do list[at] = from[at] end
end

-- The deck's maps keep the order they were written in; Lua's own tables go by sorted key.
local function keys(map)
  need_table(map, "keys")
  if not view_kind(map) then return host.sorted_keys(map) end
  local names = {}
  for name in raw_pairs(map) do names[#names + 1] = name end
  return names
end

local function pairs(map)
  if view_kind(map) then return raw_pairs(map) end
  need_table(map, "pairs")
  local names, at = host.sorted_keys(map), 0
  return function()
    -- An entry that was removed meanwhile is passed over.
    repeat at = at + 1 until names[at] == nil or map[names[at]] ~= nil
    if names[at] ~= nil then return names[at], map[names[at]] end
  end
end

local function next_entry(map, key)
  need_table(map, "next")
  if not view_kind(map) then
    key = host.next_key(map, key)
    if key == nil then return nil end
    return key, map[key]
  end
  local is_next = key == nil
  for name, value in raw_pairs(map) do
    if is_next then return name, value end
    is_next = name == key
  end
  return nil
end

-- Whether a card has something under a field. All text is true, so a "no" is refused.
local function is_filled(value, field)
  if raw_type(value) == "string" and host.says_no(value) then
    error("'" .. field .. "' is '" .. value .. "' on some cards, which would count as true", 0)
  end
  return value and value ~= ""
end

-- `by` is nothing, a field's name or a function.
local function chosen(item, by)
  if by == nil then return item end
  if raw_type(by) == "function" then return by(item) end
  return item[by]
end

-- Visits what `by` chooses from each item; a list counts item by item. Naming a field that no item has is an
-- error, so that a misspelt check cannot pass.
local function each_value(list, by, visit)
  local items, found = 0, false
  for _, item in pairs(list) do
    local value = chosen(item, by)
    items, found = items + 1, found or value ~= nil
    if type(value) == "table" then
      for _, part in pairs(value) do visit(part) end
    elseif value ~= nil then
      visit(value)
    end
  end
  if items > 0 and not found and raw_type(by) == "string" then error("no item has the field '" .. by .. "'", 0) end
end

local library = {keys = keys, pairs = pairs, ipairs = ipairs, type = type, tostring = tostring, tonumber = tonumber,
                 next = next_entry, select = select, assert = assert, error = error}

function library.sum(list, by)
  need_table(list, "sum")
  local total = 0
  each_value(list, by, function(value)
    if value ~= "" then total = total + value end
  end)
  return total
end

function library.count(list, ...)
  need_table(list, "count")
  local total, arguments, test, wanted = 0, select("#", ...), ...
  if arguments == 2 then
    each_value(list, test, function(value)
      if value == wanted then total = total + 1 end
    end)
    return total
  end
  -- Text never equals a card, so with cards it names a field: count(cards, "wild").
  if raw_type(test) == "string" and type(list[1]) == "table" then
    each_value(list, test, function(value)
      if is_filled(value, test) then total = total + 1 end
    end)
    return total
  end
  local is_function = raw_type(test) == "function"
  for _, item in pairs(list) do
    if arguments == 0 or item == test or (is_function and test(item)) then total = total + 1 end
  end
  return total
end

function library.spread(list, by)
  need_table(list, "spread")
  local times = {}
  each_value(list, by, function(value) times[value] = (times[value] or 0) + 1 end)
  local least, most = math.maxinteger, 0
  for _, n in next, times do least, most = math.min(least, n), math.max(most, n) end
  return math.max(most - least, 0)
end

function library.duplicates(list, by)
  need_table(list, "duplicates")
  local times, repeated = {}, {}
  each_value(list, by, function(value)
    times[value] = (times[value] or 0) + 1
    if times[value] == 2 and value ~= "" then repeated[#repeated + 1] = value end
  end)
  return repeated
end

function library.contains(list, wanted)
  if raw_type(list) == "string" then return string.find(list, tostring(wanted), 1, true) ~= nil end
  need_table(list, "contains")
  for _, item in pairs(list) do
    if item == wanted then return true end
  end
  return false
end

function library.sorted(list, by)
  need_table(list, "sorted")
  local copy = {}
  for _, item in pairs(list) do copy[#copy + 1] = item end
  sort(copy, function(a, b) return less(chosen(a, by), chosen(b, by)) end)
  return copy
end

function library.split(text, separator)
  if type(text) == "table" then return text end
  separator = separator or ","
  if raw_type(separator) ~= "string" or separator == "" then error("split() needs text to split at", 2) end
  text = text == nil and "" or tostring(text)
  local parts, from, is_blank = {}, 1, not separator:find("%S")
  if not text:find("%S") then return parts end
  repeat
    local first, last = text:find(separator, from, true)
    local part = text:sub(from, first and first - 1):match("%S.*") or ""
    -- Between spaces, nothing is no part.
    if part ~= "" or not is_blank then parts[#parts + 1] = part:match(".*%S") or "" end
    from = first and last + 1
  until not from
  return parts
end

-- Counts up through the least turn of each ring, as Fredricksen, Kessler and Maiorana did.
function library.rings(options, size)
  need_table(options, "rings")
  size = raw_type(size) == "number" and math.tointeger(size)
  if not size or size < 1 then error("rings() needs the number of edges, as in rings(terrains, 6)", 2) end
  if #library.duplicates(options, function(option) return {option} end) > 0 then
    error("rings() needs each option only once", 2)
  end
  local all, places, period = {}, {}, math.min(#options, 1)
  for at = 1, size do places[at] = 1 end
  while period > 0 do
    for at = period + 1, size do places[at] = places[at - period] end
    if size % period == 0 then
      local ring = {}
      for at = 1, size do ring[at] = options[places[at]] end
      all[#all + 1] = ring
    end
    period = size
    while period > 0 and places[period] == #options do period = period - 1 end
    if period > 0 then places[period] = places[period] + 1 end
  end
  return all
end

function library.runs(ring)
  need_table(ring, "runs")
  local runs = {}
  for at, value in ipairs(ring) do
    if at == 1 or value ~= runs[#runs].value then runs[#runs + 1] = {value = value, first = at, length = 0} end
    runs[#runs].length = runs[#runs].length + 1
  end
  if #runs > 1 and runs[1].value == runs[#runs].value then
    runs[#runs].length = runs[#runs].length + runs[1].length
    table.remove(runs, 1)
  end
  return runs
end

function library.random(low, high)
  if low == nil then return host.random() end
  if type(low) == "table" then return low[library.random(#low)] end
  if high == nil then low, high = 1, low end
  if high < low then error("random() has nothing to choose from", 2) end
  return low + math.floor(host.random() * (high - low + 1))
end

local function need_count(value, what, most)
  local whole = raw_type(value) == "number" and math.tointeger(value)
  if not whole or whole < 0 or whole > most then error("odds() needs " .. what, 3) end
  return whole
end

function library.odds(list, draw, test, least)
  need_table(list, "odds")
  if test == nil then error("odds() needs a test, as in odds(cards, 7, function(c) return c.cost < 2 end)", 2) end
  local pile = library.count(list)
  draw = need_count(draw, "a draw of 0 to " .. pile .. " cards", pile)
  least = need_count(least or 1, "a whole number of cards to get", math.maxinteger)
  -- A field that holds a list would count once for each item.
  local wanted = 0
  local is_field = raw_type(test) == "string" and type(list[1]) == "table"
  if is_field then each_value(list, test, type) end
  for _, item in pairs(list) do
    if is_field and is_filled(item[test], test) or not is_field and library.count({item}, test) > 0 then
      wanted = wanted + 1
    end
  end
  return least > draw and 0 or host.at_least(pile, wanted, draw, least)
end

function library.tr(text)
  if type(text) ~= "table" then return raw_type(text) == "string" and host.translate(text) or text end
  local texts = {}
  for at, item in ipairs(text) do texts[at] = library.tr(item) end
  return texts
end

-- An expression may catch its own errors, but not the ones that stop it.
local function unless_stopped(ok, ...)
  if not ok and host.stopped() then error((...), 0) end
  return ok, ...
end

function library.pcall(...) return unless_stopped(pcall(...)) end

-- Functions written in C run between the step counter's ticks, so they pay for their work up front.
local function metered(call, cost)
  if raw_type(cost) == "string" then return host.metered(call, cost) end
  return function(...)
    charge(cost(...))
    return call(...)
  end
end

for _, name in ipairs {"lower", "reverse", "upper"} do string[name] = metered(string[name], "whole") end
for _, name in ipairs {"insert", "remove", "unpack"} do table[name] = metered(table[name], name) end
string.byte, utf8.codepoint = metered(string.byte, "one or span"), metered(utf8.codepoint, "one or span")
utf8.len, utf8.offset = metered(utf8.len, "span"), metered(utf8.offset, "offset")
table.concat = metered(table.concat, "whole")
string.rep = metered(string.rep, function(_, times) return math.max(tonumber(times) or 0, 0) / 4 end)
table.move = metered(table.move, function(_, first, last) return math.max(last + 0.0 - first, 0) end)
for name, kind in next, {find = "find", match = "first", gmatch = "gmatch", gsub = "gsub"} do
  string[name] = metered(string[name], function(...) return host.pattern_cost(kind, ...) end)
end
table.sort = sort
math.random, math.randomseed = library.random, nil
string.dump, string.pack, string.packsize, string.unpack = nil, nil, nil, nil

-- These print 4 / 2 as "2", as tostring does.
local concat = table.concat
function table.concat(list, separator, first, last)
  need_table(list, "table.concat")
  local parts = {}
  for at = first or 1, last or #list do
    local part = list[at]
    parts[#parts + 1] = raw_type(part) == "number" and tostring(part) or part or false
  end
  return concat(parts, separator)
end

local format = string.format
function string.format(pattern, ...)
  if string.find(string.gsub(pattern, "%%%%", ""), "%%[-%d]*p") then error("%p is not available", 2) end
  local values = table.pack(...)
  for at = 1, values.n do
    if raw_type(values[at]) == "number" then values[at] = math.tointeger(values[at]) or values[at] end
    if not rank[raw_type(values[at])] then values[at] = tostring(values[at]) end
  end
  return format(pattern, table.unpack(values, 1, values.n))
end

local function read_only(_, name) error("cannot set '" .. tostring(name) .. "' here; use a local variable", 2) end

for name, functions in next, {math = math, string = string, table = table, utf8 = utf8} do
  -- Only a plain table can be written to with no metamethod in the way, and this one stays empty.
  library[name] = setmetatable({}, {__index = functions, __newindex = read_only})
end

local function from_deck(name)
  local found, value = host.lookup(name)
  if not found then host.unknown(name) end
  return value
end

-- The script's globals. It runs afresh for each evaluation that uses it, so it can keep nothing between cards.
local script_globals, script_names
-- A deck of format 1 may have a param or field with the name of a later helper.
local later_helpers = {tr = true, duplicates = true, odds = true, split = true, next = true, rings = true, runs = true}
local script_fallback = {__index = function(_, name)
  if later_helpers[name] and host.lookup(name) then return from_deck(name) end
  return library[name] or from_deck(name)
end}

local function run_script()
  script_globals = setmetatable({}, script_fallback)
  script(script_globals)
  if not script_names then
    script_names = {}
    for name in next, script_globals do script_names[name] = true end
  end
end

local environment = setmetatable({}, {
  __newindex = read_only,
  __index = function(_, name)
    local found, value = host.lookup(name)
    if found then return value end
    if script and not script_globals and (not script_names or script_names[name]) then run_script() end
    if script_globals then value = rawget(script_globals, name) end
    if value == nil then value = library[name] end
    if value == nil then host.unknown(name) end
    return value
  end,
})

local function run(chunk)
  script_globals = nil
  return chunk(environment)
end

-- A game's globals. What they fall back on cannot change, and so is looked up only once.
local game_globals, declared
local lasting = setmetatable({}, {__index = function(known, name)
  if declared[name] then return nil end
  if script and script_names[name] then
    if not script_globals then run_script() end
    return script_globals[name]
  end
  known[name] = script_fallback.__index(nil, name)
  return rawget(known, name)
end})
local game_fallback = {__index = lasting, __newindex = function(globals, name, value)
  declared[name] = true
  rawset(lasting, name, nil)
  rawset(globals, name, value)
end}

local function new_game_globals()
  if script and not script_names then run_script() end
  script_globals, declared, game_globals = nil, {}, setmetatable({}, game_fallback)
  return game_globals
end

local function known_names()
  local names = keys(library)
  for _, more in ipairs {script_names or {}, game_globals or {}} do
    for _, name in ipairs(keys(more)) do names[#names + 1] = tostring(name) end
  end
  return names
end

return run, known_names, new_game_globals
