-- The fonts have no bold or italic for some letters, so such words take the style "stress" instead.
function Stressed(text)
  return (text:gsub("(%*+)([^*%s][^*]*)%1", function(_, words)
    return words:find("[\128-\255]") and "{stress:" .. words .. "}"
  end))
end
