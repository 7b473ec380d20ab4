-- Turns <b>, <i> and <br> into markup.
function FromTags(text)
  for _, tag in ipairs {{"[iI]", "*"}, {"em", "*"}, {"[bB]", "**"}, {"strong", "**"}} do
    text = text:gsub("(%w?)<" .. tag[1] .. ">(%s*)(.-)(%s*)</" .. tag[1] .. ">", function(before, left, words, right)
      -- Stars must touch their words, and after a letter they need an invisible joiner.
      local stars = words == "" and "" or tag[2]
      return before .. left .. (before ~= "" and left == "" and "\u{2060}" or "") .. stars .. words .. stars .. right
    end)
  end
  text = text:gsub("<[bB][rR] ?/?>%s*", "\n")
  return (text:gsub("&(%a+);", {amp = "&", lt = "<", gt = ">", nbsp = "\u{A0}"}))
end
