function shown(fields)
  local parts = {}
  for name, text in pairs(fields) do parts[#parts + 1] = name .. "=" .. text end
  return table.concat(parts, " | ")
end
