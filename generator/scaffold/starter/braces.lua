-- Prints {word: more words} as it stands, unless the word is one of Deckle's own styles.
function KeepBraces(text)
  return (text:gsub("\\?{([%w_\128-\255-]+):", function(word)
    return not contains({"underline", "strike", "superscript", "subscript"}, word) and "\\{" .. word .. ":"
  end))
end
