"""Random edits of every kind, and every value that the page offers, on the looks, the games and the gallery."""

import csv
import io
import json
import random
import re
import shutil
from collections import Counter

import pytest

import recipes
from art import svg
from harness import ROOT
from served import answer, ask, edition, upload

LOOKS = {
    "classic": (",", "\n", "utf-8", csv.QUOTE_MINIMAL),
    "full-art": (";", "\r\n", "cp1252", csv.QUOTE_MINIMAL),
    "text": ("\t", "\r\n", "utf-16", csv.QUOTE_MINIMAL),
    "tile": (",", "\r\n", "utf-8-sig", csv.QUOTE_ALL),
    "counter": (";", "\r", "utf-8", csv.QUOTE_NONNUMERIC),
}
GAMES = [deck.stem for deck in sorted((ROOT / "decks").glob("*.yaml"))]
every_deck = pytest.mark.parametrize("name", [*LOOKS, *GAMES, *recipes.sections()])
ROWS = [["Name", "Qty", "Type", "Cost", "Power", "Text"], ["Élan", 2, "Beast", 1, 3, "Runs, then hides; twice."]]
ROWS += [["Ox", 1, "Beast", 4, 1, 'Says "moo" at dawn.'], ["Imp", 1, "Spirit", 0, 2, "Steals a coin from you."]]
TEXTS = ["a, b", "a; b", '"Go"', "é: 1", "# 1", "=1+1", "$x", "Yes", "007", "it's"]
COMMENT = re.compile(r"(?:^|\s)(# .*)")


class Deck:
    def __init__(self, shop, serve, name):
        self.shop, self.dialect = shop, LOOKS.get(name)
        if self.dialect:
            separator, ending, encoding, quoting = self.dialect
            text = io.StringIO(newline="")
            csv.writer(text, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(ROWS)
            shop.write("data.csv", text.getvalue().encode(encoding))
            shop.run("new", "g", "--from", "data.csv", "--look", name)
            self.path = "g/g.yaml"
        elif name in GAMES:
            shop.run("new", "g", "--like", name)
            self.path = f"g/decks/{name}.yaml"
            # These would only slow each step.
            text = (shop / self.path).read_text()
            (shop / self.path).write_text(re.sub(r"^(rules|box):.*\n(  .*\n)*", "", text, flags=re.MULTILINE))
        else:
            for file, text in recipes.files(name).items():
                shop.write("g/" + file, text.encode())
            shutil.copytree(ROOT / "art", shop / "g/art")
            self.path = "g/deck.yaml"
        # Its puzzles take a second to find, unless a lock has them.
        if name == "sheepslide":
            shop.run("lock", self.path)
        self.server = serve("--edit", deck=self.path)

    def files(self):
        return {path: path.read_bytes() for path in (self.shop / "g").rglob("*") if path.is_file()}

    def shown(self):
        found = edition(self.server)
        assert [problem for problem in found["problems"] if problem["error"]] == []
        return found["deck"]

    def layers(self, face):
        return answer(self.server, "/layers", **face)["layers"]

    def edit(self, action, content=None, **form):
        """The reason for a refusal, which is empty if it was done."""
        form |= {"key": self.server.key, "action": action}
        status, said = upload(self.server, "/edit", content, **form) if content else ask(self.server, "/edit", form)
        assert status in (200, 422)
        return said.decode() if status == 422 else ""


def address(layers, number):
    return {"layer": number, "line": layers[number]["line"], "stamp": layers[number]["stamp"]}


def values(layer):
    return {each["name"]: each["value"] for each in layer["properties"]}


def chain(layers, number):
    return [] if number is None else [number, *chain(layers, layers[number]["outer"])]


def another(rng, old, kind):
    if kind == "color":
        # The looks darken a colour that is too pale to read.
        return f"#{rng.randrange(2**24) & 0x5F5F5F:06x}"
    if kind == "font":
        return "Lato" if old.startswith("Averia") else "Averia Serif GWF"
    return round(old * 0.9, 1)


class RandomEdits:
    """Each kind of edit gives the reason for a refusal, or checks that it did what was meant and no more."""

    def __init__(self, deck, rng):
        self.deck, self.rng = deck, rng

    def choose(self, suits=lambda layer: True):
        self.shown = self.deck.shown()
        for _ in range(20):
            card = self.rng.choice(self.shown["cards"])
            self.face = {
                "card": card["id"],
                "side": self.rng.choice(["front", "front", "back"][: 3 if card["back"] else 2]),
            }
            self.before = self.deck.layers(self.face)
            if numbers := [
                number for number, layer in enumerate(self.before) if suits(layer) and layer["first"] == number
            ]:
                self.number = self.rng.choice(numbers)
                self.layer = self.before[self.number]
                return True
        return False

    def on_layer(self, action, **form):
        refusal = self.deck.edit(action, **self.face, **address(self.before, self.number), **form)
        self.after = self.deck.layers(self.face)
        return refusal

    def is_own(self, number):
        """Whether it is the chosen layer, lies in it, or is written in the same place."""
        return any(self.before[outer]["first"] == self.number for outer in chain(self.before, number))

    def others_stay(self, may_flow):
        around = {self.before[outer]["first"] for outer in chain(self.before, self.number)[1:]}
        for number, (old, new) in enumerate(zip(self.before, self.after, strict=True)):
            flows = may_flow and any(self.before[outer]["first"] in around for outer in chain(self.before, number))
            if not self.is_own(number) and not flows:
                assert (new["box"], new["matrix"]) == (pytest.approx(old["box"]), pytest.approx(old["matrix"]))
                assert values(new) == pytest.approx(values(old))

    def change(self, wanted, may_flow, **form):
        if refusal := self.on_layer("layer", set=[f"{name}={value}" for name, value in wanted.items()], **form):
            return refusal
        assert {name: values(self.after[self.number])[name] for name in wanted} == pytest.approx(wanted, abs=0.06)
        if may_flow is not None:
            self.others_stay(may_flow)

    def move(self):
        self.choose()
        return self.change({name: values(self.layer)[name] + self.rng.choice([-0.7, 0.4]) for name in "xy"}, False)

    def resize(self):
        self.choose(lambda layer: layer["kind"] != "outline" and min(layer["box"]["width"], layer["box"]["height"]) > 1)
        side = self.rng.choice(["width", "height"])
        return self.change({side: round(values(self.layer)[side] + 0.5, 2)}, True)

    def restyle(self, kind, alone):
        def offered(layer):
            return [each for each in layer["properties"] if each["type"] == kind and each["value"]]

        if not self.choose(offered):
            return "nothing to change"
        chosen = self.rng.choice(offered(self.layer))
        wanted = {chosen["name"]: another(self.rng, chosen["value"], kind)}
        if alone:
            return self.change(wanted, kind != "color", alone=1)
        refusal = self.change(wanted, None)
        assert kind != "color" or [layer["box"] for layer in self.after] == [layer["box"] for layer in self.before]
        return refusal

    def colour(self):
        return self.restyle("color", False)

    def own_colour(self):
        return self.restyle("color", True)

    def font(self):
        return self.restyle("font", self.rng.random() < 0.5)

    def size(self):
        return self.restyle("points", self.rng.random() < 0.5)

    def kinds(self, layers, without=lambda number: False):
        return Counter((layer["kind"], layer["content"]) for number, layer in enumerate(layers) if not without(number))

    def reorder(self):
        self.choose(lambda layer: not layer["isBackground"])
        same = [self.layer[key] for key in ("outer", "file", "isBackground")]
        others = [
            n
            for n, other in enumerate(self.before)
            if [other[key] for key in ("outer", "file", "isBackground")] == same
        ]
        others = [number for number in others if self.before[number]["first"] != self.number]
        if not others:
            return "nothing to change"
        if refusal := self.on_layer("order-layer", to=self.rng.choice(others)):
            return refusal
        assert self.kinds(self.after) == self.kinds(self.before)

    def copy(self):
        self.choose()
        if refusal := self.on_layer("copy-layer"):
            return refusal
        assert self.kinds(self.after) > self.kinds(self.before)

    def delete(self):
        self.choose(lambda layer: layer["outer"] is not None or len(self.before) > 9)
        if refusal := self.on_layer("delete-layer"):
            return refusal
        # A holder that is left empty may go too.
        around = chain(self.before, self.number)
        assert self.kinds(self.before, lambda n: self.is_own(n) or n in around) <= self.kinds(self.after)
        assert self.kinds(self.after) < self.kinds(self.before)

    def hide(self):
        self.choose(lambda layer: len(self.before) > 3)
        if refusal := self.on_layer(
            "layer", set="when=" + json.dumps({"column": "no such", "is": self.rng.choice(TEXTS)})
        ):
            return refusal
        assert self.kinds(self.after) < self.kinds(self.before)

    def add(self):
        self.choose()
        kind = self.rng.choice(["text", "rect", "ellipse", "image"])
        picture = svg(f'<rect width="{self.rng.randint(1, 9)}" height="9"/>') if kind == "image" else None
        if refusal := self.deck.edit("add-layer", picture, **self.face, kind=kind, file="new one.svg"):
            return refusal
        *self.after, added = self.deck.layers(self.face)
        assert added["kind"] == kind and [layer["box"] for layer in self.after] == [
            layer["box"] for layer in self.before
        ]

    def on_table(self, action, fields_for):
        card = self.rng.choice(self.deck.shown()["cards"])
        group = f"{card['set']}/{card['group']}"
        self.table = answer(self.deck.server, "/table", group=group)
        self.rows = [row["cells"] for row in self.table["rows"]]
        self.row = self.rng.randrange(len(self.rows))
        if not self.table["columns"] or len(self.rows) < 2 or not (self.table["file"] or action == "cells"):
            return "nothing to change"
        refusal = self.deck.edit(action, group=group, stamp=self.table["stamp"], row=self.row, **fields_for())
        self.new_rows = [row["cells"] for row in answer(self.deck.server, "/table", group=group)["rows"]]
        if self.deck.dialect and self.table["file"] and not refusal:
            separator, ending, encoding, _ = self.deck.dialect
            text = (self.deck.shop / "g/cards.csv").read_bytes().decode(encoding)
            assert set(re.findall(r"[\r\n]+", text)) == {ending}
            saved = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))[1:]
            assert [[cell.removeprefix("'") for cell in row] for row in saved] == self.new_rows
        return refusal

    def cell(self):
        def fields():
            self.column = column = self.rng.randrange(len(self.table["columns"]))
            others = {row[column] for row in self.rows} - {self.rows[self.row][column]}
            is_free = self.deck.dialect and self.table["columns"][column]["name"] != "qty"
            self.rows[self.row][column] = self.rng.choice(TEXTS if is_free else sorted(others) or ["1"])
            return {
                "cells": json.dumps([[self.row, self.table["columns"][column]["name"], self.rows[self.row][column]]])
            }

        if refusal := self.on_table("cells", fields):
            return refusal
        # What a card draws may follow from what it is given.
        given = [
            n
            for n, each in enumerate(self.table["columns"])
            if each["isStored"] or not self.table["file"] or n == self.column
        ]
        assert [[row[n] for n in given] for row in self.new_rows] == [[row[n] for n in given] for row in self.rows]

    def copy_row(self):
        if refusal := self.on_table("copy-row", dict):
            return refusal
        assert self.new_rows == self.rows[: self.row + 1] + self.rows[self.row :]

    def delete_row(self):
        if refusal := self.on_table("delete-row", dict):
            return refusal
        assert self.new_rows == self.rows[: self.row] + self.rows[self.row + 1 :]

    def add_column(self):
        if refusal := self.on_table("add-column", lambda: {"heading": f"More; {self.rng.randrange(10**6)}"}):
            return refusal
        place = sum(column["isStored"] for column in self.table["columns"])
        assert self.new_rows == [row[:place] + [""] + row[place:] for row in self.rows]

    def add_group(self):
        name, before = f"bits{self.rng.randrange(10**6)}", self.deck.shown()
        shape = self.rng.choice(["rect", "round"])
        form = {"name": name, "size": "30x30mm", "shape": shape, "generated": 1, "stamp": before["stamp"]}
        if refusal := self.deck.edit("add-group", **form):
            return refusal
        cards = self.deck.shown()["cards"]
        assert [card["cut"]["shape"] for card in cards if card["group"] == name] == [shape] * 12
        assert [card["fields"] for card in cards if card["group"] != name] == [
            card["fields"] for card in before["cards"]
        ]

    def draw(self):
        def margins():
            found = answer(self.deck.server, "/draws")
            picks = [(each, draw) for each in found["holders"] for draw in each["draws"] if draw["kind"] == "pick"]
            return found["stamp"], {(*each["path"], "fields", draw["name"]): draw["keys"] for each, draw in picks}

        stamp, before = margins()
        if not before:
            return "nothing to change"
        path, margin = self.rng.choice(sorted(before)), self.rng.randint(4, 99)
        changes = json.dumps([{"path": [*path, "margin"], "value": margin}])
        if refusal := self.deck.edit("deck", stamp=stamp, name="Change a margin", changes=changes):
            return refusal
        assert margins()[1][path] == before[path] | {"margin": {"value": margin}}


KINDS = (
    "move resize colour own_colour font size copy reorder hide add cell copy_row delete_row add_column delete".split()
)
KINDS += ["add_group", "draw"]


def comments(files):
    """Each with the first word of the line that it ends."""
    found = Counter()
    for path, content in files.items():
        lines = content.decode().splitlines() if path.suffix == ".yaml" else []
        for line in lines:
            if comment := COMMENT.search(line):
                found[path, comment[1], re.match(r"[\s{-]*(\w*)", line)[1]] += 1
    return found


@every_deck
def test_random_edits_change_what_was_meant_and_no_more_and_undo_restores_the_bytes(shop, serve, name):
    deck = Deck(shop, serve, name)
    edits = RandomEdits(deck, random.Random(name))
    history, refusals = [deck.files()], {}
    for kind in KINDS * (3 if name in LOOKS else 1):
        refusal = getattr(edits, kind)()
        now = deck.files()
        if refusal:
            assert now == history[-1], kind
            refusals[kind, len(history)] = refusal
        elif now != history[-1]:
            before, after = comments(history[-1]), comments(now)
            assert after <= before if kind.startswith("delete") else before <= after, kind
            history.append(now)
    assert len(history) > (40 if name in LOOKS else 8), refusals
    shop.run("build", deck.path, "--marks", "none", "--layout", "single")
    while len(history) > 1:
        history.pop()
        assert not deck.edit("undo")
        assert deck.files() == history[-1]


@every_deck
def test_every_colour_font_and_size_that_the_page_shows_can_be_changed(shop, serve, name):
    deck = Deck(shop, serve, name)
    rng, seen, untouched = random.Random(name), set(), deck.files()
    for card in deck.shown()["cards"]:
        for face in ({"card": card["id"], "side": side} for side in ("front", "back") if card[side]):
            layers = deck.layers(face)
            for number, layer in enumerate(layers):
                for each in layer["properties"]:
                    place = layer["file"], layer["line"], layer["kind"], layer["content"], each["name"]
                    if each["type"] not in ("color", "font", "points") or not each["value"] or place in seen:
                        continue
                    seen.add(place)
                    wanted = another(rng, each["value"], each["type"])
                    form = face | address(layers, number)
                    refusal = deck.edit("layer", **form, set=f"{each['name']}={wanted}")
                    # That font is wider than most, and a card may have no room to spare.
                    if each["type"] == "font" and "not fit" in refusal:
                        wanted = "Lato Bold"
                        refusal = deck.edit("layer", **form, set=f"font={wanted}")
                    assert not refusal, place
                    assert values(deck.layers(face)[number])[each["name"]] == pytest.approx(wanted, abs=0.06), place
                    assert not deck.edit("undo")
    assert seen and deck.files() == untouched
