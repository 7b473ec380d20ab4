-- Lets a line break inside a very long word, such as a web address.
function Breakable(text)
  return (text:gsub("[^%s{}*\\]+", function(word)
    return utf8.len(word) > 24 and word:gsub("[%w\194-\223][\128-\191]*", "%0\u{200B}")
  end))
end
