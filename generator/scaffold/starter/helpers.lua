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
