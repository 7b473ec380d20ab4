"""What other people get names only the fields that the faces show."""

import json
import zipfile

import pytest

ROWS = "{a: {cards: [{name: SecretOne, clue: Boot}, {name: SecretTwo, clue: Knife}]}}"


def contents(shop, folder):
    """Every file's name and bytes, with archives and PDFs unpacked."""
    parts = []
    for path in (shop / folder).iterdir():
        parts += [path.name.encode(), path.read_bytes()]
        if path.suffix == ".vtt":
            with zipfile.ZipFile(path) as archive:
                parts += [name.encode() + archive.read(name) for name in archive.namelist()]
        if path.suffix == ".pdf":
            parts += [
                shop.text(path).encode(),
                shop.tool("qpdf", "--json", path),
                shop.tool("qpdf", "--qdf", path, "-"),
            ]
    return b"\n".join(parts)


def labels(shop, *options):
    """The nickname and the id of each piece in Tabletop Simulator."""
    shop.run("export", "deck.yaml", "--to", "tts", "-o", "dir", "--dpi", 10, *options)
    objects = json.loads((shop / "dir/deck.json").read_text())["ObjectStates"]
    return [(piece["Nickname"], piece["GMNotes"]) for each in objects for piece in each.get("ContainedObjects", [each])]


@pytest.mark.parametrize("target", ["tts", "vtt", "thegamecrafter", "makeplayingcards", "drivethrucards"])
def test_no_export_holds_a_hidden_field_or_a_folders_name(shop, target):
    shop.write("map.yaml", "SecretKey: {clue: Rope}")
    shop.write("back.yaml", "layers: [{text: $clue, box: safe}]")
    groups = """
          named: {cards: [{name: SecretName, clue: Boot, note: SecretNote}]}
          titled: {cards: [{id: SecretId, title: SecretTitle, clue: Knife}]}
          keyed: {from: map.yaml}
          combined: {each: {clue: [Key], who: [SecretWho]}, copies: 2}"""
    shop.deck("- {text: $clue, box: safe}", groups, "back: back.yaml")
    options = ["--url-base", "https://example.org/"] if target == "tts" else []
    shop.run("export", shop / "deck.yaml", "--to", target, "-o", shop / "dir", *options)
    everything = contents(shop, "dir")
    assert b"Secret" not in everything and shop.folder.parent.name.encode() not in everything
    assert (b"Boot" if target == "drivethrucards" else b"base/combined/2") in everything


def test_no_pdf_holds_a_hidden_field_or_a_folders_name(shop):
    shop.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>')
    shop.write("rules.md", "# Clues ![](dot.svg)\n\n![A clue](card:base/a/SecretOne-1)")
    groups = ROWS[:-1] + ", map: {cards: [{name: SecretMap, clue: Hall}], size: 320x240mm, split: true}}"
    shop.deck("- {text: $clue, box: safe}", groups, "back: front.yaml\nrules: rules.md")
    shop.run("build", shop / "deck.yaml", "--layout", "fold", "-o", "dir/deck.pdf")
    shop.run("box", shop / "deck.yaml", "-o", "dir/box.pdf")
    everything = contents(shop, "dir")
    assert b"Secret" not in everything and shop.folder.parent.name.encode() not in everything
    assert b"base/map/1, part A1" in everything and b"base/map/1, back, part A1" in everything


def test_plain_images_keep_their_names(shop):
    shop.deck("- {text: $clue, box: safe}", ROWS)
    shop.run("export", "deck.yaml", "--to", "png", "-o", "dir", "--dpi", 10)
    assert (shop / "dir/base-a-SecretOne-1.png").exists() and b"base/a/SecretTwo-1" in contents(shop, "dir")


@pytest.mark.parametrize(
    "layer, is_shown",
    [
        ("{text: $name}", True),
        ("{text: '${name:upper()}'}", True),
        ("{text: '${card.name}'}", True),
        ("{text: '${typed[\"name\"]}'}", True),
        ("{text: '${name_of(card)}'}", True),
        ("{use: part.yaml, with: {whole: $card}}", True),
        ("{text: '${card.clue} ${typed.clue}'}", False),
        ("{text: $name, let: {name: Other}}", False),
        ("{text: $name, when: false}", False),
        ("{text: '${#keys(card)}'}", False),
        ("{text: '${suspects[1].name}'}", False),
    ],
)
def test_a_field_is_shown_however_the_template_reads_it(shop, layer, is_shown):
    shop.write("part.yaml", "layers: [{text: '${whole.name}', box: safe}]")
    shop.write("helpers.lua", "function name_of(each) return each.name end")
    more = "script: helpers.lua\ntables: {suspects: [{name: Cook}]}"
    shop.deck(f"- {{box: safe, group: [{layer}]}}", "{a: {cards: [{name: Cook, clue: Boot}]}}", more)
    assert labels(shop) == [("Cook", "base/a/Cook-1") if is_shown else ("", "base/a/1")]


@pytest.mark.parametrize(
    "text, group, label",
    [
        ("$x $y", "each: {x: [a b], y: [2]}", ("", "base/a/a-b-2-1")),
        ("$x $y", "each: $lists", ("", "base/a/p-q-1")),
        ("$y", "each: {x: [a], y: [b]}", ("", "base/a/1")),
        ("$x", "each: {x: [a]}, fields: {x: b}", ("", "base/a/1")),
        ("$name", "cards: [{name: Cook}], fields: {name: Someone}", ("Someone", "base/a/1")),
        ("$name", "cards: [{id: 77, name: Cook}]", ("Cook", "base/a/1")),
        ("$id", "cards: [{id: 77, name: Cook}]", ("", "base/a/77-1")),
        ("$title", "cards: [{name: Cook, title: Guest}]", ("Guest", "base/a/1")),
        ("$key", "from: map.yaml", ("", "base/a/Cook-1")),
        ("$x", "cards: [{x: a}]", ("", "base/a/1-1")),
        ("${deckle.id}", "cards: [{name: Cook}]", ("", "base/a/Cook-1")),
    ],
)
def test_an_id_is_kept_if_all_that_it_is_made_of_is_shown(shop, text, group, label):
    shop.write("map.yaml", "Cook: {x: a}")
    shop.deck(f"- {{text: '{text}', box: safe}}", f"{{a: {{{group}}}}}", "tables: {lists: {x: [p], y: [q]}}")
    assert labels(shop) == [label]


def test_each_card_is_judged_by_itself_and_keeps_its_number_when_others_are_left_out(shop):
    rows = "[{name: Cook, open: true}, {name: Maid, open: false}]"
    shop.deck(
        "- {text: $name, when: $open, box: safe}", f"{{a: {{count: 1, fields: {{open: false}}}}, b: {{cards: {rows}}}}}"
    )
    assert sorted(labels(shop)) == [("", "base/a/1"), ("", "base/b/2"), ("Cook", "base/b/Cook-1")]
    assert labels(shop, "--only", "*/Maid-1") == [("", "base/b/2")]


def test_neither_side_gives_the_other_away(shop):
    shop.write("clue.yaml", "layers: [{text: $clue, box: safe}]")
    shop.deck("- {text: $name, box: safe}", ROWS, "back: clue.yaml")
    shop.run("export", "deck.yaml", "--to", "thegamecrafter", "-o", "shop")
    [first, _] = json.loads((shop / "shop/manifest.json").read_text())["cards"]
    assert (first["front"], first["back"]) == ("base-a-SecretOne-1.png", "back-base-a-1.png")

    token = "size: 30x30mm, cards: [{name: %s, clue: x}]"
    groups = f"""
          answer: {{cards: [{{name: Cook, clue: x}}], front: clue.yaml, back: front.yaml}}
          hidden: {{{token % "Trap"}, back: clue.yaml}}
          twice: {{{token % "Coin"}, back: front.yaml}}
          once: {{{token % "Gem"}}}"""
    shop.deck("- {text: $name, box: safe}", groups)
    assert [nickname for nickname, _ in labels(shop)] == ["", "", "Coin", "Gem"]
    assert json.loads((shop / "dir/deck.json").read_text())["ObjectStates"][0]["HideWhenFaceDown"] is True
