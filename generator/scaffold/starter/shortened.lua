-- Text that is longer than `most` letters ends in a visible mark. A line break counts as 25, and a wide letter as 2.
function Shortened(text, most)
  for position, code in utf8.codes(text) do
    most = most - (code == 10 and 25 or code >= 0x2E80 and 2 or 1)
    if most < 0 then return text:sub(1, position - 1) .. " […]" end
  end
  return text
end
