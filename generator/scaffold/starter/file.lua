-- The path of the picture that a cell names, or "" for none.
function File(folder, cell, ending)
  if cell == "" or contains(MissingPictures, cell) then return "" end
  return ((cell:find("^[/\\]") or cell:find("^%a:[/\\]")) and "" or folder) .. cell .. (ending or "")
end
