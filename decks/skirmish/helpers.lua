-- The deck and its templates can call any function that is not local. `glossary` is a table in the deck.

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

-- A line for each keyword, with its icon and reminder, and then the card's own text.
function rules_of(cell, own_text)
  local lines = {}
  for _, keyword in ipairs(keywords_in(cell)) do
    local entry = glossary[keyword.name]
    table.insert(lines, string.format("{%s} **%s.** %s", entry.icon, keyword.label, entry.reminder))
  end
  if own_text ~= "" then table.insert(lines, own_text) end
  return table.concat(lines, "\n")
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

function unit_value(attack, defence, cell)
  return category_value("offensive", attack, cell) + category_value("defensive", defence, cell)
end
