std = "lua54"
max_line_length = 120

-- A deck's script runs in the sandbox, which lacks these.
local withheld = {
  "_G", "_VERSION", "arg", "collectgarbage", "coroutine", "debug", "dofile", "getmetatable", "io", "load", "loadfile",
  "os", "package", "print", "rawequal", "rawget", "rawlen", "rawset", "require", "setmetatable",
  "warn", "xpcall",
}
local deck_script = {
  allow_defined_top = true,
  read_globals = {
    "card", "contains", "count", "deckle", "duplicates", "keys", "odds", "random", "rings", "runs", "sorted", "split",
    "spread", "sum", "tr", "typed",
  },
  not_globals = {"math.randomseed", "string.dump", "string.pack", "string.packsize", "string.unpack"},
  -- An unknown name may be a param, a table or a field (113), and helpers are called from YAML (131).
  ignore = {"113", "131"},
}
for _, name in ipairs(withheld) do table.insert(deck_script.not_globals, name) end

for _, folder in ipairs {"decks", "docs", "generator/scaffold", "templates", "tests"} do
  files[folder] = deck_script
  -- `enable` beats `ignore` only from a narrower pattern.
  files[folder .. "/**/*.lua"] = {enable = withheld}
end
