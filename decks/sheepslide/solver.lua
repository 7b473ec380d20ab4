-- Sheepslide's rules, a solver, and a maker of puzzles.
--
-- A puzzle is a list of rows, with its fence:   ##A###    .  ice            o  mud       #  fence or rock
--                                               #.a.o#    a  white sheep    A  the white flock's gate
--                                               B#.ba#    b  black sheep    B  the black flock's gate
--
-- Here a set of squares is one integer, with a bit for each square. So a shift moves a whole flock.
local WIDTH = 7
local WAYS, STEPS = {"U", "D", "L", "R"}, {U = -WIDTH, D = WIDTH, L = -1, R = 1}

local function square(x, y) return 1 << (y * WIDTH + x) end

local function inside(side)
  local squares = 0
  for y = 1, side do squares = squares | square(side + 1, y) - square(1, y) end
  return squares
end

-- A board has the set of squares for each sign. `field` is all that a sheep can stand on.
local function read(rows)
  assert(#rows <= WIDTH, "a meadow has at most 5 squares a side")
  local board = {side = #rows - 2, ["."] = 0, ["#"] = 0, o = 0, a = 0, b = 0, A = 0, B = 0}
  for y, row in ipairs(rows) do
    for x = 1, #row do
      local sign = row:sub(x, x)
      board[sign] = board[sign] | square(x - 1, y - 1)
    end
  end
  board.field = board["."] | board.o | board.a | board.b
  return board
end

local function write(board, a, b)
  local rows = {}
  for y = 0, board.side + 1 do
    local row = ""
    for x = 0, board.side + 1 do
      local at = square(x, y)
      row = row .. (at & a ~= 0 and "a" or at & b ~= 0 and "b" or at & board.A ~= 0 and "A" or at & board.B ~= 0 and "B"
        or at & board.o ~= 0 and "o" or at & board.field ~= 0 and "." or "#")
    end
    rows[y + 1] = row
  end
  return rows
end

-- The rules ---------------------------------------------------------------------------------------------------------

-- One move. Gives the flocks after it, and the squares that each slid onto.
local function tip(board, a, b, step)
  local field, mud, back = board.field, board.o, -step
  local open_a, open_b, trail_a, trail_b, loose = field | board.A, field | board.B, 0, 0, field
  while true do
    local free = ~(a | b)
    local to_a, to_b = (a & loose) << step & open_a & free, (b & loose) << step & open_b & free
    if to_a | to_b == 0 then return a, b, trail_a, trail_b end
    a, b = (a ~ to_a << back | to_a) & field, (b ~ to_b << back | to_b) & field
    trail_a, trail_b, loose = trail_a | to_a, trail_b | to_b, loose & ~((to_a | to_b) & mud)
  end
end

-- The solver --------------------------------------------------------------------------------------------------------

-- Sets `position[name]` to the fewest moves to the goal, wherever there is a way to it.
local function count_back(goal, name)
  local queue = {goal}
  if goal then goal[name] = 0 end
  for _, position in ipairs(queue) do
    for _, earlier in ipairs(position.earlier) do
      if not earlier[name] then earlier[name], queue[#queue + 1] = position[name] + 1, earlier end
    end
  end
end

-- Every position that can be reached from the starts, which come first. Each has the flocks `a` and `b`; whether one
-- has been `split`; where `U`, `D`, `L` and `R` lead; and the moves left in a `perfect` and in a `careless` solution.
-- Also gives the function that looks one up.
local function survey(board, starts)
  local positions, known = {}, {}
  local function position_of(a, b, split)
    local with_b, key = known[b] or {}, split and ~a or a
    if not with_b[key] then
      known[b], with_b[key] = with_b, {a = a, b = b, split = split, earlier = {}}
      positions[#positions + 1] = with_b[key]
    end
    return with_b[key]
  end

  for _, start in ipairs(starts) do position_of(start.a, start.b, false) end
  for _, from in ipairs(positions) do
    for n = 1, #WAYS do
      local a, b, trail_a, trail_b = tip(board, from.a, from.b, STEPS[WAYS[n]])
      local to = from
      if trail_a | trail_b ~= 0 then
        to = position_of(a, b, from.split or a ~= 0 and trail_a & board.A ~= 0 or b ~= 0 and trail_b & board.B ~= 0)
        to.earlier[#to.earlier + 1] = from
      end
      from[WAYS[n]] = to
    end
  end
  local all_out = known[0] or {}
  count_back(all_out[0], "perfect")
  count_back(all_out[~0], "careless")
  return positions, position_of
end

local function solutions_from(position)
  if position.perfect == 0 then return {""} end
  local solutions = {}
  for _, way in ipairs(WAYS) do
    if position.perfect and position[way].perfect == position.perfect - 1 then
      for _, rest in ipairs(solutions_from(position[way])) do solutions[#solutions + 1] = way .. rest end
    end
  end
  return solutions
end

-- Plays the moves. Gives the number of the move that took out each flock, and every square that a sheep slid onto.
local function play(board, start, moves)
  local a, b, out, visited = start.a, start.b, {}, 0
  for n = 1, #moves do
    local trail_a, trail_b
    a, b, trail_a, trail_b = tip(board, a, b, STEPS[moves:sub(n, n)])
    out.a, out.b, visited = out.a or a == 0 and n, out.b or b == 0 and n, visited | trail_a | trail_b
  end
  return out, visited
end

local function needs_all_mud(board, start, solution)
  local _, visited = play(board, start, solution)
  local untested = board.o
  while untested ~= 0 do
    local patch = untested & -untested
    local out = play({field = board.field, A = board.A, B = board.B, o = board.o ~ patch}, start, solution)
    if visited & patch == 0 or out.a and out.b then return false end
    untested = untested ~ patch
  end
  return true
end

-- The stars that the positions allow, whichever of them is the start: 0, 2 or 5.
local function most_stars(positions)
  local most = 5
  for _, position in ipairs(positions) do
    if not (position.perfect or position.careless) then return 0 end
    if not (position.perfect or position.split) then most = 2 end
  end
  return most
end

-- Each star needs those before it.
local function stars_of(board, start, most)
  if most == 0 then return 0 end                                      -- 1: no dead end
  if not (start.perfect and start.careless) then return 1 end         -- 2: it can be solved with a split, and without
  if most == 2 or start.careless < start.perfect then return 2 end    -- 3: a split is no short cut, and never forced
  if start.careless > start.perfect then return 3 end                 -- 4: nor is it a detour, and all mud matters
  local together = false
  for _, solution in ipairs(solutions_from(start)) do
    if not needs_all_mud(board, start, solution) then return 3 end
    local out = play(board, start, solution)
    together = together or out.b <= out.a + 1
  end
  local one_black = start.b ~= 0 and start.b & (start.b - 1) == 0
  return one_black and together and 5 or 4                            -- 5: one black sheep, which does not lag behind
end

-- A test asks several things of one puzzle, and one survey answers them all.
local surveyed
local function survey_of(rows)
  if not surveyed or surveyed.rows ~= rows then
    local board = read(rows)
    surveyed = {rows = rows, board = board, positions = survey(board, {board})}
  end
  return surveyed.positions, surveyed.board
end

function rating(rows)
  local positions, board = survey_of(rows)
  return stars_of(board, positions[1], most_stars(positions))
end

-- Each is a string such as "ULDR".
function perfect_solutions(rows) return solutions_from(survey_of(rows)[1]) end

-- The maker ---------------------------------------------------------------------------------------------------------

-- `amount` squares of `allowed`, at random, on a board of this side.
local function scatter(amount, allowed, side)
  local chosen = 0
  for _ = 1, amount do
    local at
    repeat at = square(random(side), random(side)) until at & allowed & ~chosen ~= 0
    chosen = chosen | at
  end
  return chosen
end

-- A gate beside a corner passes far more often, so it is offered less often.
local function gate(side)
  local along, edge = random(2) == 1 and random(side) or random(2, side - 1), random(0, 1) * (side + 1)
  return random(2) == 1 and square(along, edge) or square(edge, along)
end

local function new_start(board, recipe)
  local a = scatter(recipe.white, board.field ~ board.o, board.side)
  return {a = a, b = scatter(recipe.black, board.field ~ board.o ~ a, board.side)}
end

-- Makes a random meadow, and tries many starts on it. They soon lead to the same positions, so one survey rates them
-- all, far more quickly than one for each. Gives nil if there is none.
function new_puzzle(recipe)
  local side = recipe.side
  assert(side == 4 or side == 5, "a meadow has 4 or 5 squares a side")
  assert(recipe.white >= 2, "it takes two white sheep to split a flock")
  assert(recipe.white + recipe.black + recipe.rocks + recipe.mud < side * side, "these pieces leave no ice to slide on")
  local board = {side = side, field = inside(side) ~ scatter(recipe.rocks, inside(side), side), A = gate(side), B = 0}
  board.o = scatter(recipe.mud, board.field, side)
  while recipe.black > 0 and board.B & ~board.A == 0 do board.B = gate(side) end

  -- Most meadows trap a flock that is on its own, and that is quick to see.
  local starts = {new_start(board, recipe)}
  if most_stars(survey(board, {{a = 0, b = starts[1].b}})) < 5 then return nil end
  if most_stars(survey(board, {{a = starts[1].a & -starts[1].a, b = 0}})) < 5 then return nil end
  if most_stars(survey(board, {{a = starts[1].a, b = 0}})) < 5 then return nil end

  for n = 2, 80 do starts[n] = new_start(board, recipe) end
  local positions, position_of = survey(board, starts)
  local most = most_stars(positions)
  for _, start in ipairs(starts) do
    local position = position_of(start.a, start.b, false)
    if position.perfect == recipe.moves and stars_of(board, position, most) == 4 + recipe.black
      and #solutions_from(position) == 1 then
      return write(board, start.a, start.b)
    end
  end
  return nil
end

-- Whether it has the recipe's pieces, and just one perfect solution, of the recipe's length.
function follows(rows, recipe)
  for sign, column in pairs({a = "white", b = "black", ["#"] = "rocks", o = "mud"}) do
    if #pieces_of(rows, sign) ~= recipe[column] then return false end
  end
  local solutions = perfect_solutions(rows)
  return #rows == recipe.side + 2 and #solutions == 1 and #solutions[1] == recipe.moves
end

-- The same text for a puzzle and for all its turns and mirror images.
function pattern_of(rows)
  local size, views = #rows, {}
  for view = 0, 7 do
    local text = ""
    for n = 0, size * size - 1 do
      local x, y = n % size + 1, n // size + 1
      if view & 1 ~= 0 then x = size + 1 - x end
      if view & 2 ~= 0 then y = size + 1 - y end
      if view & 4 ~= 0 then x, y = y, x end
      text = text .. rows[y]:sub(x, x)
    end
    views[view + 1] = text
  end
  return sorted(views)[1]
end

-- For the templates -------------------------------------------------------------------------------------------------

-- Each {sign, x, y} that has one of the signs, where the fence's corner is 0, 0.
local function pieces(board, signs)
  local found = {}
  for sign in signs:gmatch(".") do
    for n = 0, WIDTH * WIDTH - 1 do
      if board[sign] >> n & 1 == 1 then found[#found + 1] = {sign = sign, x = n % WIDTH, y = n // WIDTH} end
    end
  end
  return found
end

-- Here "#" finds only rocks.
function pieces_of(rows, signs)
  local board = read(rows)
  board["#"] = board["#"] & inside(board.side)
  return pieces(board, signs)
end

-- SVG path data that leads to each of the squares from the one before it.
local function path_to(squares, way)
  local path, back = "", {U = "v1", D = "v-1", L = "h1", R = "h-1"}
  for _, at in ipairs(pieces({a = squares}, "a")) do path = path .. "M" .. at.x .. " " .. at.y .. back[way] end
  return path
end

-- For each move: its `way`, the `sheep` after it, and each flock's `trails`. A sheep that leaves is in its gate.
function story_of(rows, moves)
  local board, story = read(rows), {}
  local a, b = board.a, board.b
  for way in moves:gmatch(".") do
    local trail_a, trail_b
    a, b, trail_a, trail_b = tip(board, a, b, STEPS[way])
    local sheep = pieces({a = a | trail_a & board.A, b = b | trail_b & board.B}, "ab")
    story[#story + 1] = {way = way, sheep = sheep, trails = {a = path_to(trail_a, way), b = path_to(trail_b, way)}}
  end
  return story
end
