-- Functions for the templates.

-- One of the options, and always the same one for the same words.
function Choose(words, options)
  local hash, prime = #options, 2147483647
  for _, code in utf8.codes(tostring(words)) do hash = (hash * hash + code * 48271) % prime end
  return options[hash * hash % prime % #options + 1]
end

-- The entries of a map that are not empty, each as {label, value}.
function Filled(map)
  local list = {}
  for label, value in pairs(map) do
    if value ~= "" then list[#list + 1] = {label = label, value = value} end
  end
  return list
end

-- Both words, unless one is empty or they are the same.
function Joined(first, second)
  if first == "" or first == second then return second end
  return second == "" and first or tr(first) .. " · " .. tr(second)
end

-- A colour's code as "#rrggbb", or nil if the text is none.
function Hex(text)
  local digits = text:match("^#?(%x%x%x%x%x%x)$") or text:match("^#(%x%x%x)$")
  return digits and "#" .. (#digits == 3 and digits:gsub(".", "%0%0") or digits)
end

-- The colour, made darker if letters in it would not read on white.
function Darkened(color)
  if not Hex(color) then return color end
  local code = tonumber(Hex(color):sub(2), 16)
  local red, green, blue = code >> 16, code >> 8 & 255, code & 255
  local light = 0.2126 * (red / 255) ^ 2.2 + 0.7152 * (green / 255) ^ 2.2 + 0.0722 * (blue / 255) ^ 2.2
  if light < 0.28 then return color end
  local share = (0.18 / light) ^ (1 / 2.2)
  return ("#%02x%02x%02x"):format(red * share // 1, green * share // 1, blue * share // 1)
end
