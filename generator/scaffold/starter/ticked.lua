-- A space for yes, so that its label prints alone, and nothing for no. Any other cell prints.
function Ticked(cell)
  if contains({"", "false", "no", "n", "falsch", "nein", "faux", "non", "falso"}, cell:lower()) then return "" end
  local yes = {"true", "yes", "y", "x", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "✓", "✔"}
  return contains(yes, cell:lower()) and " " or cell
end
