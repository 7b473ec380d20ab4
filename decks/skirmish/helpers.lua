-- The deck and its templates can call any function that is not local.
-- `glossary`, `timings` and `ability_worth` come from the deck file.

-- A misspelt Type is an error, not a row that no group takes.
function type_of(cell)
  local name = cell:lower()
  assert(contains({"unit", "equipment", "spell"}, name), "'" .. cell .. "' is not Unit, Equipment or Spell")
  return name
end

-- Splits a cell such as "Ranged, Initiative +2" into {name, label, points} for each keyword.
local function keywords_in(cell)
  local found = {}
  for label in cell:gmatch("[^,%s][^,]*") do
    local name, points = label:match("^(.-)%s*%+?(%d*)%s*$")
    assert(glossary[name], "'" .. name .. "' is not a keyword; the glossary has " .. table.concat(keys(glossary), ", "))
    table.insert(found, {name = name, label = label, points = tonumber(points) or 1})
  end
  return found
end

-- Splits a cell of lines such as "On hit: Draw a card." into {timing, line} for each.
local function abilities_in(cell)
  local found = {}
  for line in cell:gmatch("[^\r\n]+") do
    local timing = timings[line:match("^[^:]*")]
    assert(timing, "'" .. line .. "' must start with one of " .. table.concat(keys(timings), ", "))
    table.insert(found, {timing = timing, line = line})
  end
  return found
end

-- What a card prints: {icon, words} for each keyword, and then for each ability of its own.
function paragraphs_of(keywords, rules_text)
  local paragraphs = {}
  local function add(words, entry)
    if entry.reminder then words = words .. " {reminder:(" .. entry.reminder .. ")}" end
    table.insert(paragraphs, {icon = entry.icon, words = words})
  end
  for _, keyword in ipairs(keywords_in(keywords)) do
    add("{keyword:" .. keyword.label .. "}", glossary[keyword.name])
  end
  for _, ability in ipairs(abilities_in(rules_text)) do add(ability.line, ability.timing) end
  return paragraphs
end

-- The first point is worth 1, and each further one 0.5 more than the last: 1, 2.5, 4.5, 7, ...
local function worth(points)
  return points + points * (points - 1) / 4
end

-- Keywords add to a category's bonus. A penalty is priced in the same way, and counts against the unit.
local function category_value(category, bonus, cell)
  bonus = tonumber(bonus) or 0
  local points = math.max(bonus, 0)
  for _, keyword in ipairs(keywords_in(cell)) do
    if glossary[keyword.name].category == category then points = points + keyword.points end
  end
  return worth(points) - worth(math.max(-bonus, 0))
end

function unit_value(attack, defence, keywords, rules_text)
  local points = category_value("offensive", attack, keywords) + category_value("defensive", defence, keywords)
  return points + ability_worth * #abilities_in(rules_text)
end
