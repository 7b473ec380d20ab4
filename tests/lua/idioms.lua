-- What game scripts ordinarily do. Each idiom gives text, which must be the same in the sandbox as in Lua 5.4.
-- `foes` is a list of maps: the deck's own in the sandbox, and plain tables in Lua.

local function join(...)
  local parts = table.pack(...)
  for at = 1, parts.n do parts[at] = tostring(parts[at]) end
  return table.concat(parts, " ")
end

local function numbers(last)
  local list = {}
  for number = 1, last do table.insert(list, number) end
  return list
end

local idioms = {}

function idioms.a_set_of_cards()
  local seen, found = {}, 0
  for _, foe in ipairs(foes) do seen[foe] = true end
  for _, foe in pairs(foes) do found = found + (seen[foe] and 1 or 0) end
  return join(found, seen[foes[1]], seen[foes[1].drops], seen[{}])
end

function idioms.equal_cards_are_two_keys()
  local wounds = {[foes[1]] = 1, [foes[3]] = 2}
  return join(wounds[foes[1]], wounds[foes[3]])
end

function idioms.a_key_outlives_the_garbage()
  local owner = {[foes[2].drops] = "ogre"}
  for _ = 1, 20000 do owner.spare = {foes[1], foes[2].drops} end
  return owner[foes[2].drops]
end

function idioms.a_table_keyed_by_anything()
  local damage, total = {[join] = 1, [math.floor] = 2, [{}] = 4, [true] = 8, name = 16, [2.5] = 32}, 0
  for _, foe in ipairs(foes) do damage[foe] = 100 * foe.power end
  for _, amount in pairs(damage) do total = total + amount end
  return join(total)
end

function idioms.removing_others_while_looping()
  local units, turns = {imp = "ogre", ogre = "imp"}, 0
  for _, target in pairs(units) do
    turns, units[target] = turns + 1, nil
  end
  return join(turns)
end

function idioms.clearing_and_changing_while_looping()
  local health, total = {a = 1, b = 0, c = 3, d = false}, 0
  for name, left in pairs(health) do health[name] = left and left > 0 and left * 2 or nil end
  for _, left in pairs(health) do total = total + left end
  return join(total, health.b, health.d)
end

function idioms.asking_whether_a_table_is_empty()
  local bag, taken = {a = 1, b = 2, [3] = 4}, 0
  for _, value in next, bag do taken = taken + value end
  while next(bag) do bag[next(bag)] = nil end
  return join(taken, next(bag), next({}) == nil, next({7}), next(foes[1].drops))
end

function idioms.a_long_pile()
  local pile, total = numbers(100000), 0
  while #pile > 0 do total = total + table.remove(pile) end
  return join(total)
end

function idioms.a_queue()
  local queue = numbers(500)
  for _ = 1, 5000 do table.insert(queue, table.remove(queue, 1)) end
  table.insert(queue, 2, "x")
  return join(queue[1], queue[2], #queue, table.remove({}))
end

function idioms.slices_of_a_long_list()
  local list, total = numbers(20000), 0
  for at = 1, #list - 1 do total = total + math.max(table.unpack(list, at, at + 1)) end
  return join(total, table.concat(table.move(list, 2, 4, 1, {}), ","), table.concat(list, "", 9, 11))
end

function idioms.walking_through_a_long_text()
  local text, total, words, at = ("ab,"):rep(20000), 0, 0, 0
  for place = 1, #text do total = total + text:byte(place) end
  while true do
    at = text:find(",", at + 1, true)
    if not at then break end
    words = words + 1
  end
  return join(total, words, utf8.len("añb"), utf8.codepoint("añb", utf8.offset("añb", 2)))
end

function idioms.sorting()
  local list = {table.unpack(foes)}
  table.sort(list, function(a, b) return a.power > b.power end)
  local names = {"b", "C", "a"}
  table.sort(names)
  return join(list[1].name, table.concat(names))
end

function idioms.arithmetic()
  return join(7 // 2, -7 // 2, -7 % 3, 7 / 2, math.floor(2.5), math.type(foes[1].power), 5 & 3, "2" + 1, tonumber("x"))
end

function idioms.words()
  local count, dice = 0, {("2d6+1"):match("(%d+)d(%d+)([+-]%d+)")}
  for _ in ("one two  three"):gmatch("%S+") do count = count + 1 end
  return join(count, dice[3], ("%02d|%-4s|%5.1f"):format(7, "ab", 2), ("orc"):gsub("^%l", string.upper))
end

function idioms.copying_a_card()
  local function copy(value)
    if type(value) ~= "table" then return value end
    local made = {}
    for key, inner in pairs(value) do made[key] = copy(inner) end
    return made
  end
  local foe = copy(foes[2])
  table.insert(foe.drops, "key")
  return join(#foe.drops, #foes[2].drops, foe.absent, foes[9], select("#", table.unpack(foe.drops)))
end

function idioms.catching_an_error()
  local ok, problem = pcall(error, {code = 7})
  return join(ok, problem.code, select(2, pcall(assert, false, "no")), ({0, ""})[1] and "zero is true")
end

function results()
  local lines = {}
  for name, idiom in pairs(idioms) do lines[#lines + 1] = name .. ": " .. idiom() end
  table.sort(lines)
  return table.concat(lines, "\n")
end
