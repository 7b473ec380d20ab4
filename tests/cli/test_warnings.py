"""The names of preflight's warnings, `allow`, and text that a later layer covers."""

import json
import re

import numpy as np
import pytest
from PIL import Image

from art import svg
from harness import ROOT, near

TITLE = "- {text: Grand Marshal of the Fens, box: [5, 6, 53, 8], size: 12pt}\n"
DISC = "{ellipse: [46, 5, 9, 9], fill: navy}"
# For each name, a layer's keys that earn that warning alone.
FAULTS = {
    "small-text": "text: Hi, box: [5, 20, 9, 9], size: 5pt",
    "safe-zone": "text: Hi, box: [1, 30, 9, 9]",
    "low-contrast": "text: Hi, box: [5, 40, 9, 9], color: yellow",
    "covered-text": "group: [{text: Hi, box: [5, 50, 9, 9]}, {rect: [5, 50, 9, 9], fill: navy}]",
    "font-axis": "text: Hi, box: [5, 60, 9, 9], font: Lato @wght=850",
    "no-bleed": "rect: [0, 80, 100%, 8.9], fill: navy",
    "low-resolution": "image: coarse.png, box: [30, 20, 9, 9]",
    "solid-tint": "image: on-black.svg, box: [30, 30, 9, 9], tint: red",
}


def names_in(shop):
    return sorted(re.findall(r": warning: .*\[([a-z-]+)\]$", shop.run("check", "deck.yaml").stderr, re.M))


@pytest.fixture(autouse=True)
def pictures(shop):
    Image.new("RGB", (20, 20), "red").save(shop / "coarse.png")
    shop.write("on-black.svg", svg('<rect width="40" height="20"/><circle cx="20" cy="10" r="6" fill="white"/>'))
    frame = Image.new("RGBA", (700, 950), "navy")
    frame.paste((0, 0, 0, 0), (75, 85, 625, 400))
    frame.save(shop / "frame.png")


@pytest.mark.parametrize("name", FAULTS)
def test_a_warning_prints_its_name_and_its_layer_can_allow_it(shop, name):
    shop.deck(f"- {{{FAULTS[name]}}}")
    assert names_in(shop) == [name]
    shop.deck(f"- {{{FAULTS[name]}, allow: [{name}]}}")
    assert shop.run("check", "deck.yaml", "--strict").stderr == ""


@pytest.mark.parametrize("name", FAULTS)
def test_allow_silences_no_other_warning(shop, name):
    shop.deck("".join(f"- {{{keys}, allow: {name}}}\n" for keys in FAULTS.values()))
    assert names_in(shop) == sorted(set(FAULTS) - {name})


@pytest.mark.parametrize(
    "parent",
    ["group: [CHILD]", "row: [CHILD]", "column: [CHILD]", "grid: [CHILD]", "scatter: [CHILD], item: 9", "use: in.yaml"],
)
def test_allow_reaches_a_layers_children_and_not_its_neighbours(shop, parent):
    child = "{group: [{text: In, size: 5pt, color: yellow}], allow: low-contrast}"
    shop.write("in.yaml", f"layers: [{child}]")
    layer = f"- {{{parent.replace('CHILD', child)}, box: [9, 9, 30, 30], allow: [small-text, no-bleed]}}\n"
    shop.deck(layer + "- {text: After, box: [9, 50, 30, 9], size: 5pt}")
    assert names_in(shop) == ["small-text"]
    assert "'After'" in shop.run("check", "deck.yaml").stderr


def test_allow_can_depend_on_the_card(shop):
    shop.deck(f"""- {{{FAULTS["small-text"]}, allow: '${{deckle.index == 1 and "small-text"}}'}}""", "{a: {count: 2}}")
    message = shop.run("check", "deck.yaml").stderr
    assert "base/a/2" in message and "base/a/1" not in message


@pytest.mark.parametrize("names", ["low-contrst", "[small-text, low-contrst]"])
def test_an_unknown_name_is_an_error(shop, names):
    shop.deck(f"- {{text: Hi, box: safe, allow: {names}}}")
    message = shop.fails("check", "deck.yaml")
    assert message.startswith("front.yaml:2:") and "'low-contrst'" in message and "'low-contrast'" in message


def test_the_manual_lists_every_name(shop):
    shop.deck("- {text: Hi, box: safe, allow: zzz}")
    known = re.findall(r"[a-z-]{4,}", shop.fails("check", "deck.yaml").splitlines()[-1].split("choose from")[1])
    preflight = (ROOT / "docs/printing.md").read_text().split("## Preflight")[1]
    doubts = (ROOT / "docs/spreadsheets.md").read_text().split("## Doubts")[1].split("\n## ")[0]
    listed = re.findall(r"^\| `([a-z-]+)` \|", preflight + doubts, re.M) + re.findall(r"\| `allow: \[(.*)\]`", doubts)
    assert sorted(listed) == sorted(known) and set(FAULTS) <= set(known)


def test_only_an_image_without_bleed_is_pointed_to_extend(shop):
    shop.deck("- {rect: card, fill: navy}")
    assert "extend" not in shop.run("check", "deck.yaml").stderr
    Image.new("RGB", (750, 1050), "navy").save(shop / "art.png")
    shop.deck("- {image: art.png, fit: cover}")
    assert "extend: mirror" in shop.run("check", "deck.yaml").stderr
    shop.edit("front.yaml", "cover", "cover, extend: mirror")
    shop.run("build", "deck.yaml", "--bleed", 3, "--layout", "single", "--strict")
    assert near(shop.page("out/deck.pdf")[:-1, :-1], (0, 0, 128)).all()


COVERS = {
    "disc": DISC,
    "lower half": "{rect: [4, 8.6, 55, 9], fill: navy}",
    "nearly opaque": "{rect: [46, 5, 9, 9], fill: '#000080f0'}",
    "two veils": "{for: {n: 1..2}, rect: [46, 5, 9, 9], fill: navy, opacity: 0.8}",
    "picture": "{image: on-black.svg, box: [40, 4, 18, 9]}",
    "frame": "{image: frame.png, fit: stretch, box: bleed, flip: vertical}",
    "stroke": "{rect: [4, 4, 55, 80], stroke: navy, stroke_width: 6.5, allow: no-bleed}",
    "turned": "{rect: [20, 20, 40, 4], fill: navy, rotate: 90}",
}
NOT_COVERS = {
    "veil": "{rect: bleed, fill: '#00008080'}",
    "faded group": f"{{group: [{DISC}], opacity: 0.5}}",
    "window of a frame": "{image: frame.png, fit: stretch, box: bleed}",
    "hole in a path": "{path: M4 4 H60 V20 H4 Z M4.5 6 V14 H59 V6 Z, fill: navy}",
    "outline": "{rect: [4, 5, 55, 9], stroke: navy}",
    "strike-through": "{rect: [5, 8.6, 50, 0.3], fill: navy}",
    "empty part of the box": "{rect: [5, 11.5, 53, 3], fill: navy}",
    "clipped away": "{group: [{rect: [0, -6, 9, 9], fill: navy}], box: [46, 11, 9, 9], clip: true}",
    "shadow": "{text: Grand Marshal of the Fens, box: [5.2, 6.2, 53, 8], size: 12pt, color: navy}",
}


def share_of_title_lost(shop, layer):
    """How much of the title's ink makes no difference to the printed card."""

    def ink(layers):
        shop.deck(TITLE.replace("12pt", "12pt, color: red") + layers)
        with_title = shop.page(shop.trimmed_pdf(), dpi=200)
        shop.deck(layers or "- {rect: card, fill: none}")
        return (np.abs(with_title - shop.page(shop.trimmed_pdf(), dpi=200)).max(axis=2) > 30).sum()

    return 1 - ink(f"- {layer}") / ink("")


@pytest.mark.parametrize("layer", COVERS.values(), ids=COVERS)
def test_text_that_a_later_layer_covers_gets_a_warning_that_names_both(shop, layer):
    assert share_of_title_lost(shop, layer) > 0.03
    shop.deck(f"{TITLE}- {layer}")
    message = shop.run("build", "deck.yaml").stderr
    assert message.startswith("front.yaml:2:") and message.count("[covered-text]") == 1
    assert "'Grand Marshal of the Fens'" in message and "layer at front.yaml:3:" in message
    shop.fails("build", "deck.yaml", "--strict")
    shop.deck(f"- {layer}\n{TITLE}")
    assert "covered-text" not in names_in(shop)


@pytest.mark.parametrize("layer", NOT_COVERS.values(), ids=NOT_COVERS)
def test_text_that_can_be_read_gets_none(shop, layer):
    shop.deck(f"{TITLE}- {layer}")
    assert names_in(shop) == []


def test_what_lies_between_words_covers_nothing(shop):
    text = json.dumps("Pay {coin}" + " " * 20 + "now")
    shop.deck(
        f"- {{text: {text}, box: [5, 6, 53, 8], size: 12pt}}\n- {{rect: [24, 5, 9, 9], fill: navy}}",
        more="icons: {coin: on-black.svg}",
    )
    assert names_in(shop) == []


@pytest.mark.parametrize("left, expected", [(54, ["covered-text"]), (9, [])])
def test_right_to_left_text_is_found_where_it_is(shop, left, expected):
    text = "- {text: שלום עולם, font: DejaVu Sans, box: [5, 6, 53, 8], size: 12pt, align: right}"
    shop.deck(f"{text}\n- {{rect: [{left}, 5, 5, 9], fill: navy}}")
    assert names_in(shop) == expected


def test_a_layer_that_is_meant_to_cover_text_can_say_so(shop):
    shop.deck(f"{TITLE}- {DISC.replace('navy', 'navy, allow: covered-text')}")
    assert names_in(shop) == []
