-- Lets a line break inside a very long word, such as a web address. A style's name stays whole.
function Breakable(text)
  return (text:gsub("[^%s{}*\\]+", function(word)
    local style = word:match("^%l+:") or ""
    return utf8.len(word) > 24 and style .. word:sub(#style + 1):gsub("[%w\194-\223][\128-\191]*", "%0\u{200B}")
  end))
end
