-- Prints {word: more words} as it stands. Otherwise the word would name a style.
function KeepBraces(text)
  return (text:gsub("(\\?){([%w_\128-\255-]+:)", "\\{%2"))
end
