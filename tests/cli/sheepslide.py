"""Sheepslide's rules, solved the slow and plain way. It shares no code and no method with the deck's solver."""

import itertools

WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


class Puzzle:
    """A state is a set of (flock, x, y), and whether a flock has been split."""

    def __init__(self, rows):
        self.signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
        self.start = frozenset((sign, *at) for at, sign in self.signs.items() if sign in "ab"), False
        self.mud = frozenset(at for at, sign in self.signs.items() if sign == "o")

    def move(self, state, way, mud=None):
        mud = self.mud if mud is None else mud
        (sheep, split), (dx, dy) = state, WAYS[way]
        stopped, left = {}, set()
        for flock, x, y in sorted(sheep, key=lambda one: -(one[1] * dx + one[2] * dy)):
            while self.signs[x + dx, y + dy] in ".oab" + flock.upper() and (x + dx, y + dy) not in stopped:
                x, y = x + dx, y + dy
                if (x, y) in mud or self.signs[x, y] == flock.upper():
                    break
            if self.signs[x, y] == flock.upper():
                left.add(flock)
            else:
                stopped[x, y] = flock
        return frozenset((flock, *at) for at, flock in stopped.items()), split or bool(left & set(stopped.values()))

    def play(self, moves, mud=None):
        """The start, and the state after each move."""
        return list(itertools.accumulate(moves, lambda state, way: self.move(state, way, mud), initial=self.start))

    def explore(self):
        """Every shortest way to each state that can be reached."""
        found = {self.start: [""]}
        layer = dict(found)
        while layer:
            new = {}
            for (state, paths), way in itertools.product(layer.items(), WAYS):
                if (after := self.move(state, way)) not in found:
                    new.setdefault(after, []).extend(path + way for path in paths)
            found.update(layer := new)
        return found

    def perfect_solutions(self):
        return sorted(self.explore().get((frozenset(), False), []))

    def needs(self, patch, moves):
        stops = any(one[1:] == patch for sheep, _ in self.play(moves) for one in sheep)
        return stops and bool(self.play(moves, self.mud - {patch})[-1][0])

    def move_out(self, flock, moves):
        return next(n for n, (sheep, _) in enumerate(self.play(moves)) if all(one[0] != flock for one in sheep))

    def stars(self):
        found = self.explore()
        after = {state: {self.move(state, way) for way in WAYS} for state in found}

        def leading_to(goal):
            states = {goal} & found.keys()
            while more := {state for state in found.keys() - states if after[state] & states}:
                states |= more
            return states

        whole, parted = (frozenset(), False), (frozenset(), True)
        if leading_to(whole) | leading_to(parted) != found.keys():
            return 0
        if whole not in found or parted not in found:
            return 1
        perfect, careless = found[whole], found[parted]
        if len(careless[0]) < len(perfect[0]) or leading_to(whole) != {state for state in found if not state[1]}:
            return 2
        if len(careless[0]) > len(perfect[0]) or not all(self.needs(at, moves) for at in self.mud for moves in perfect):
            return 3
        one_black = list(self.signs.values()).count("b") == 1
        return 4 + (one_black and any(self.move_out("b", moves) <= self.move_out("a", moves) + 1 for moves in perfect))


def views(rows):
    """Its turns and their mirror images."""
    for _ in range(4):
        rows = tuple("".join(column) for column in zip(*rows[::-1]))
        yield from (rows, rows[::-1])
