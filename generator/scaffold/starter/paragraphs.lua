-- A paragraph that starts with its name, in bold.
function Named(name, text)
  name = name:gsub("[%s:]+$", "")
  if name == "" or text == "" then return name ~= "" and "**" .. name .. "**" or text end
  return "**" .. name .. (name:find("[.!?]$") and "** " or ":** ") .. text
end

-- One text, with a paragraph for each text, for each item of a list, and for each named ability.
function Paragraphs(...)
  local lines = {}
  local function add(value, name)
    if type(value) ~= "table" then
      local line = Named(name, tostring(value == nil and "" or value))
      lines[#lines + 1] = line ~= "" and line or nil
    elseif value[1] or name == "" and not (value.name or value.title) then
      add("", name)
      for key, item in pairs(value) do add(item, value[1] and "" or tostring(key)) end
    else
      -- An ability's short entries go in brackets, before its sentences.
      local facts, sentences = {}, {}
      for key, item in pairs(value) do
        local words = type(item) == "table" and Paragraphs(item):gsub("\n", ", ") or tostring(item)
        if key == "name" or key == "title" then
          name = words
        elseif words:find("%S .*%S .*%S") and type(item) == "string"
          or contains({"text", "description", "effect"}, key) then
          sentences[#sentences + 1] = words
        elseif words ~= "" then
          facts[#facts + 1] = tostring(key):gsub("_", " ") .. " " .. words
        end
      end
      if #facts > 0 then table.insert(sentences, 1, "(" .. table.concat(facts, "; ") .. ")") end
      add(table.concat(sentences, " "), name)
    end
  end
  for at = 1, select("#", ...) do add(select(at, ...), "") end
  return table.concat(lines, "\n")
end
