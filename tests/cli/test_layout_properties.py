"""What holds of any layout, on seeded random ones."""

import itertools
import json
import random
import re

import numpy as np
import pytest

from harness import near

DPI, PER_MM = 127, 5
SIDE = 80
WORDS = "a of the draw card {dot} **Guard** {big:two} opponent {dot}{dot} battlefield 12 sacrifice, -".split()
DECK = """
size: 80x80mm
icons: {dot: dot.svg}
styles: {big: {size: 150%}}
"""
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'


def some(chance, share, **options):
    """Each key, with one of its values, in this share of the calls."""
    return {key: chance.choice(values) for key, values in options.items() if chance.random() < share}


def prose(chance, most):
    return " ".join(chance.choices(WORDS, k=chance.randint(1, most)))


def pages_that_fit(shop, layouts):
    """Builds a card for each list of layers. Returns the numbers of those that fit, which are the pages of deck.pdf."""
    shop.write("dot.svg", DOT)
    for number, layers in enumerate(layouts):
        shop.write(f"{number}.yaml", json.dumps({"layers": layers}))
    numbers = list(range(len(layouts)))
    shop.write("deck.yaml", f"front: $n.yaml\ngroups: {{a: {{each: {{n: {numbers}}}}}}}{DECK}")
    errors = shop.run("build", "deck.yaml", status=1).stderr
    assert all("not fit" in line for line in errors.splitlines() if ": error: " in line), errors
    fitting = [n for n in numbers if not re.search(rf"^{n}\.yaml:\d+:\d+: error", errors, re.MULTILINE)]
    assert len(fitting) > len(numbers) / 2
    shop.edit("deck.yaml", str(numbers), str(fitting))
    shop.trimmed_pdf()
    return fitting


# So that every run has a card that does not fit.
TOO_TALL = [{"stack": [{"rect": None, "height": 99}]}]
QUIET = {"allow": ["small-text", "safe-zone", "low-contrast", "covered-text", "no-bleed"]}


class Tree:
    """A random stack. Each layer's background is a rectangle whose level of red is its number."""

    def __init__(self, chance):
        self.chance = chance
        self.children = {}
        self.paddings = {}
        self.numbers = itertools.count(1)
        self.root = self.layer(None, 3) | {"box": [5, 5, 70, 70], **QUIET}
        for key in "grow", "width", "height", "max_width":
            self.root.pop(key, None)

    def layer(self, parent, depth):
        chance, number = self.chance, next(self.numbers)
        self.children.setdefault(parent, []).append(number)
        kind = (
            "stack"
            if parent is None
            else chance.choice(["text", "text", "rect", "ellipse", "group"] + ["stack"] * 3 * depth)
        )
        layer = some(chance, 0.3, grow=[1, 2], padding=[0.5, 1])
        if kind == "stack":
            layer |= {"stack": [self.layer(number, depth - 1) for _ in range(chance.randint(1, 3))]}
            layer |= {"direction": chance.choice(["down", "right"])} | some(
                chance, 0.5, gap=[0.5, 2], min_scale=["30%", "60%"]
            )
            layer |= some(chance, 0.4, align=["left", "center", "right"], valign=["top", "middle", "bottom"])
        elif kind == "text":
            layer |= {"text": prose(chance, 8), "size": chance.choice([1.5, 3, 4]), "color": "gray"}
            layer |= some(chance, 0.15, width=["auto", 30], max_width=[25], min_size=[1])
        elif kind == "rect":
            layer |= {"rect": None, "fill": "none", "width": chance.randint(3, 9), "height": chance.randint(3, 9)}
        elif kind == "ellipse":
            layer |= {"ellipse": None, "fill": "none", chance.choice(["width", "height"]): chance.randint(3, 9)}
        else:
            inner = next(self.numbers)
            self.children[number] = [inner]
            layer["group"] = [
                {"rect": [0, 0, chance.randint(2, 14), chance.randint(2, 14)], "fill": f"#{inner:02x}00ff"}
            ]
        self.paddings[number] = layer.get("padding", 0)
        return layer | {"background": [{"rect": None, "fill": f"#{number:02x}00ff"}]}


def rectangles(svg):
    """Left, top, right and bottom of the Tree's backgrounds on a page, by their numbers."""
    found = {}
    for element in re.findall(r"<path [^>]*>", svg):
        if color := re.search(r"rgb\(([\d.]+)%, ?0%, ?100%\)", element):
            points = np.array(re.findall(r"-?[\d.]+", re.search(r' d="(.*?)"', element)[1]), float).reshape(-1, 2)
            found[round(float(color[1]) * 2.55)] = np.concatenate([points.min(0), points.max(0)]) * 25.4 / 72
    return found


@pytest.mark.parametrize("seed", range(3))
def test_the_children_of_a_stack_never_overlap_or_leave_it(shop, seed):
    chance = random.Random(seed)
    trees = [Tree(chance) for _ in range(40)]
    fitting = pages_that_fit(shop, [[tree.root] for tree in trees] + [TOO_TALL])
    for page, number in enumerate(fitting, 1):
        tree = trees[number]
        boxes = rectangles(shop.tool("pdftocairo", "-svg", "-f", page, "-l", page, "deck.pdf", "-").decode())
        assert boxes[1] == pytest.approx([5, 5, 75, 75], abs=0.1)
        for parent, children in tree.children.items():
            assert set(children) <= set(boxes), number
            for child in children if parent else []:
                margins = (boxes[child] - boxes[parent]) * [1, 1, -1, -1]
                assert margins.min() > tree.paddings[parent] - 0.03, (number, child)
            for first, second in itertools.combinations(children, 2):
                shared = np.minimum(boxes[first], boxes[second])[2:] - np.maximum(boxes[first], boxes[second])[:2]
                assert shared.min() < 0.03, (number, first, second)


def flowing_text(chance):
    text = "\n".join(chance.choice(["", "- ", "1. "]) + prose(chance, 12) for _ in range(chance.randint(1, 2)))
    layer = {"text": text, "size": chance.choice([2.5, 3.5])}
    layer |= some(chance, 0.4, align=["center", "right", "justify"], valign=["middle", "bottom"], padding=[1])
    return layer | some(chance, 0.3, bullets=[True], hyphenate=[True], paragraph_gap=[1], min_size=[1.5])


def flowing(chance, depth):
    kind = chance.choice(["text"] + ["stack", "stack", "group"] * depth)
    if kind == "text":
        return flowing_text(chance)
    if kind == "group":
        return {"group": [flowing(chance, depth - 1)]}
    children = [flowing(chance, depth - 1) | some(chance, 0.2, grow=[1]) for _ in range(chance.randint(1, 2))]
    layer = {"stack": children} | some(chance, 0.3, direction=["right"], align=["center", "right"])
    return layer | some(chance, 0.5, valign=["middle", "bottom"], min_scale=["50%"], gap=[2], padding=[1])


@pytest.mark.parametrize("seed", range(3))
def test_no_line_enters_an_avoided_box_or_leaves_its_own(shop, seed):
    chance = random.Random(seed)
    layers = []
    while len(layers) < 40:
        boxes = [
            [chance.randint(-5, 60), chance.randint(-5, 60), chance.randint(5, 40), chance.randint(2, 20)]
            for _ in range(chance.randint(1, 3))
        ]
        if "group" not in (layer := flowing(chance, chance.randint(0, 2))):
            layers.append(layer | {"box": [5, 5, 70, 70], "avoid": boxes, **QUIET})
    fitting = pages_that_fit(shop, [[layer] for layer in layers] + [TOO_TALL])
    # The edge of a letter may touch the next pixel.
    places = (np.arange(SIDE * PER_MM) + 0.5) / PER_MM - 5
    for page, number in enumerate(fitting, 1):
        ink = near(shop.page("deck.pdf", page, DPI), (0, 0, 0), 160)[: len(places), : len(places)]

        def within(x, y, width, height):
            return np.outer((places > y) & (places < y + height), (places > x) & (places < x + width))

        assert ink.any() and not (ink & ~within(-0.2, -0.2, 70.4, 70.4)).any(), number
        for x, y, width, height in layers[number]["avoid"]:
            assert not (ink & within(x + 0.2, y + 0.2, width - 0.4, height - 0.4)).any(), number
