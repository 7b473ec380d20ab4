-- Runs after Skirmish's own script, in place of its `play`. Sets up positions with loaded dice and dictated choices.
Cases = {}

local rolls, choices, by_name

-- The next dice, in order. All must be thrown, and no others.
function dice(...) rolls = {...} end

-- The next choices, in order. Where there is only one option, none is used up.
function choose(...) choices = table.pack(...) choices.next = 1 end

function card(name) return by_name[name] or error("there is no card " .. name) end

-- Puts a card on its side's board, face up unless it is a spell or `is_hidden`. Its dice are extra.
function put(name, amount, is_hidden)
  local own = card(name)
  remove(own.side.deck, own)
  enter(own)
  own.dice, own.face_up = amount, own.kind ~= "spell" and not is_hidden
  return own
end

function hold(...)
  for _, name in ipairs {...} do table.insert(card(name).side.hand, remove(card(name).side.deck, card(name))) end
end

function same(found, wanted)
  if found ~= wanted then error("expected " .. tostring(wanted) .. ", and found " .. tostring(found), 2) end
end

function is_discarded(own) return contains(own.side.discards, own) and not contains(own.side.board, own) end

function play(game)
  local sides = set_up(game)
  rolls, choices, by_name = {}, {n = 0, next = 1}, {}
  for _, own in ipairs(game.cards) do by_name[own.name] = own end
  function game.roll() return table.remove(rolls, 1) or error("a die too many was thrown", 2) end
  function game.hidden(option) return option end
  function game.choose(_, options)
    if #options == 1 then return options[1] end
    assert(choices.next <= choices.n, "a choice too many was asked for")
    local choice = choices[choices.next]
    choices.next = choices.next + 1
    assert(contains(options, choice), "choice " .. choices.next - 1 .. " was not on offer")
    return choice
  end
  for _, side in ipairs(sides) do side.dice = 1 end
  Cases[game.rules.case](sides[1], sides[2], sides)
  assert(#rolls == 0, "some dice were not thrown")
  assert(choices.next > choices.n, "some choices were not asked for")
  return {}
end
