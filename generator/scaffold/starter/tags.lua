-- Turns HTML's common tags and entities, %n, and these icons' [name] or :name: into markup.
function FromTags(text)
  local icons = " @marks@ "
  local styles = {i = "*", b = "**", u = "{underline:", s = "{strike:", sup = "{superscript:", sub = "{subscript:"}
  local tags = {i = "i", em = "i", cite = "i", b = "b", strong = "b", u = "u", s = "s", strike = "s", del = "s",
                q = "q", sup = "sup", sub = "sub", br = "br", hr = "br", p = "p", div = "p", ul = "p", ol = "p",
                li = "li", span = "", font = "", a = "", small = "", big = "", center = "", nobr = ""}
  local entities = {amp = "&", lt = "<", gt = ">", quot = '"', apos = "'", nbsp = "\u{A0}", shy = "\u{AD}",
                    ndash = "–", mdash = "—", minus = "−", times = "×", divide = "÷", plusmn = "±",
                    hellip = "…", bull = "•", middot = "·", lsquo = "‘", rsquo = "’", ldquo = "“", rdquo = "”",
                    laquo = "«", raquo = "»", copy = "©", reg = "®", trade = "™", deg = "°", frac12 = "½",
                    le = "≤", ge = "≥", infin = "∞", larr = "←", rarr = "→", uarr = "↑", darr = "↓",
                    hearts = "♥", spades = "♠", clubs = "♣", diams = "♦", euro = "€", pound = "£", szlig = "ß",
                    auml = "ä", ouml = "ö", uuml = "ü", Auml = "Ä", Ouml = "Ö", Uuml = "Ü", aacute = "á",
                    eacute = "é", iacute = "í", oacute = "ó", uacute = "ú", Eacute = "É", agrave = "à",
                    egrave = "è", acirc = "â", ecirc = "ê", ccedil = "ç", ntilde = "ñ", aring = "å"}
  local function icon(name) return contains(icons, " " .. name .. " ") and "{" .. name .. "}" end
  text = text:gsub("%[%[(.-)%]%]", "<b>%1</b>"):gsub("%[([%w_-]+)%]", icon):gsub(":([%w_-]+):", icon)
  text = text:gsub("%[(/?[biu])%]", "<%1>")
  text = text:gsub("(%d?)%%n(%l?)", function(digit, letter)
    return #(digit .. letter) < 2 and digit .. "\n" .. letter
  end)

  -- Each tag gets one spelling. Words in angle brackets that are no tag stay.
  text = text:gsub("<(/?)(%a+)([^<>]*)>", function(slash, name, rest)
    name = (rest:find("^%s*/?$") or rest:find("=")) and tags[name:lower()]
    return name and (name == "" and "" or "<" .. slash .. name .. ">")
  end)
    text = text:gsub("<q>", "“"):gsub("</q>", "”")
  text = text:gsub("%s*<li>%s*", "\n- "):gsub("</li>", ""):gsub(" *</?br>%s*", "\n")
  if text:find("</?p>") then text = text:gsub("%s*</?p>%s*", "\n"):gsub("\n+", "\n"):gsub("^\n", ""):gsub("\n$", "") end

  for _, name in ipairs {"u", "s", "sup", "sub", "i", "b"} do
    local opening, closing = styles[name], name == "i" and "*" or name == "b" and "**" or "}"
    -- A tag before a word holds to the end, if it is never closed.
    local is_open = text:gsub("^.*</" .. name .. ">", ""):find("<" .. name .. ">[%w\128-\255\"'({]")
    if is_open then text = text .. "</" .. name .. ">" end
    text = text:gsub("([%w$]?)<" .. name .. ">(%s*)(.-)(%s*)</" .. name .. ">",
      function(before, left, words, right)
        -- Marks must touch their words. Stars after a letter, and a brace after $, need an invisible joiner.
        local joiner = left == "" and before ~= "" and (before == "$") == (closing == "}") and "\u{2060}" or ""
        words = words:gsub("<" .. name .. ">", "")
        return before .. left .. (words == "" and "" or joiner .. opening .. words .. closing) .. right
      end):gsub("</" .. name .. ">", "")
  end
  return (text:gsub("&(#?%w+);", function(name)
    local code = tonumber(name:match("^#(%d+)$") or name:match("^#([xX]%x+)$") and "0" .. name:sub(2) or "")
    local is_character = code and code > 8 and (code < 0xD800 or code > 0xDFFF and code < 0x110000)
    return entities[name] or is_character and utf8.char(code)
  end))
end
