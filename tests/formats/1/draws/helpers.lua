function shown(fields)
  local parts = {}
  for _, name in ipairs(keys(fields)) do
    if name ~= "stats" then parts[#parts + 1] = name .. "=" .. fields[name] end
  end
  return table.concat(parts, " | ")
end

function price_of(level)
  return level * level + markup + random(3)
end
