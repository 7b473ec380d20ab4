-- No installed font has these characters, so each prints as a question mark.
function Printable(text)
  return (text:gsub(utf8.charpattern, function(character)
    return contains("@glyphs@", character) and "?"
  end))
end
