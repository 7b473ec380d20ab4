"""What deckle new --from makes of other people's tables, and how a wrong guess is corrected."""

import json
import re
import shlex

import pytest
import yaml
from openpyxl.styles import Font

from harness import near
from sheets import save_csv, save_workbook
from test_new_from import paint, printed, share_of, start, styled, taken
from workbooks import book

SHEET = "Name,Nickname,Qty,Art,Text\nAlexander,Sasha,2,rat.png,Fly.\nMargaret,Peggy,1,rat.png,Run.\n"


def follow(shop, said, file="cards.csv", count=0):
    """Runs `new` again with the flags of a hint, in the same folder."""
    flags = re.findall(r"run new again with (--(?!as PART).*?)(?: \(| for each|$)", said, re.MULTILINE)[count]
    return start(shop, None, *shlex.split(flags), file=file)


def test_a_guess_is_corrected_by_running_again(shop):
    paint(shop, "rat.png", "magenta")
    assert taken(start(shop, SHEET))["art"] == "art"
    parts = taken(
        start(shop, None, "--as", "title=Nickname", "--as", "art=", "--as", "Left-Off=name", "--as", "copies=")
    )
    assert (parts["title"], parts["art"], parts["copies"], parts["left off"]) == (
        "nickname",
        "(none)",
        "(none)",
        "name, art",
    )
    assert "Sasha" in styled(shop, "b") and "Alexander" not in printed(shop) and len(shop.cards("d")) == 2
    assert share_of(shop, 1, (255, 0, 255)) == 0


@pytest.mark.parametrize("file", ["d/templates/back.yaml", "d/cards.csv", "d/d.yaml"])
def test_running_again_replaces_nothing_that_was_edited(shop, file):
    start(shop, SHEET)
    with open(shop / file, "a") as stream:
        stream.write("\n")
    before = {path: path.read_bytes() for path in (shop / "d").rglob("*.*")}
    assert f"{file}: error: this file exists already" in shop.fails("new", "d", "--from", "cards.csv", "--as", "title=")
    assert {path: path.read_bytes() for path in (shop / "d").rglob("*.*")} == before


def test_another_file_does_not_replace_a_start(shop):
    start(shop, SHEET)
    shop.write("other.csv", "Name\nAce\n")
    assert "exists already" in shop.fails("new", "d", "--from", "other.csv")


@pytest.mark.parametrize(
    "choice, message",
    [
        ("titel=Name", "did you mean 'title'?"),
        ("title=Nicknme", "did you mean 'nickname'?"),
        ("copies=Text", "its cells are not counts"),
        ("title", "has no ="),
    ],
)
def test_a_correction_that_cannot_work_is_refused(shop, choice, message):
    shop.write("cards.csv", SHEET)
    assert message in shop.fails("new", "d", "--from", "cards.csv", "--as", choice, status=2)
    assert not (shop / "d").exists()


def test_several_columns_can_be_the_text_or_the_stats(shop):
    sheet = "Name,Top,Bottom,Speed\nOrc,Hit them.,Run off.,rather quick\n"
    parts = taken(start(shop, sheet, "--as", "text=Top", "--as", "text=Bottom", "--as", "stats=speed"))
    assert (parts["text"], parts["stats"]) == ("top, bottom", "speed") and "Hit them. Run off." in printed(shop)


def test_a_first_row_of_words_may_be_a_card(shop):
    said = start(shop, "Piano,keys,music\nBeach,sand,sea\nBread,bake,loaf\n")
    assert "row 1 was taken for the header, but does not look like one" in said
    assert "note" not in follow(shop, said)
    assert printed(shop).startswith("Piano keys music") and len(shop.cards("d")) == 3 and "Column" not in printed(shop)


def test_a_first_row_with_numbers_is_a_card_if_new_is_told(shop):
    shop.write("cards.csv", "1,Mud Crab,Block one hit.\n2,Reed Boat,Move two spaces.\n")
    assert taken(follow(shop, shop.fails("new", "d", "--from", "cards.csv")))["title"] == "column_b"
    assert "Block one hit." in printed(shop)


def test_rows_with_neither_title_nor_text_wait_until_they_have_one(shop):
    said = start(shop, "Name,Rarity,Effect\nLamp,Common,See.\n,Common,\n,Rare,Run.\n,Rare,\n")
    assert "left out cards.csv rows 3 and 5" in said and len(shop.cards("d")) == 2
    shop.edit("d/cards.csv", ",Common,\n", "Rope,Common,\n")
    assert len(shop.cards("d")) == 3


def test_sheets_of_choices_and_explanations_and_hidden_columns_are_not_printed(shop):
    workbook = book(
        Cards=[
            ["Name", "Text", "Remark", "Type"],
            ["Otter", "Swim.", "dull", "Beast"],
            ["Heron", "Fly.", "cut", "Bird"],
        ],
        Types=[
            ["Name", "Colour", "Icon", "Description"],
            ["Beast", "brown", "paw", "Walks."],
            ["Bird", "blue", "wing", "Soars."],
        ],
        Sheet3=[["Moves", "Sizes"], ["Swim", "small"], ["Rest", None]],
        Answers=[["Answer"], ["A rather long walk off a rather short pier."]],
    )
    workbook["Cards"].column_dimensions["C"].hidden = True
    workbook.save(shop / "game.xlsx")
    said = start(shop, None, "--sheet", "Cards", file="game.xlsx")
    assert "dull" not in printed(shop)
    follow(shop, said, "game.xlsx")
    assert "dull" in printed(shop)
    left_out = re.findall(r"left out the sheet '(\w+)': (.*)", start(shop, file="game.xlsx"))
    assert ("Types", "it only explains the column 'type'") in left_out
    assert ("Sheet3", "it looks like a list of choices") in left_out


def test_what_a_deck_would_doubt_is_settled_and_told(shop):
    rows = [
        ["Name", "Cost", "Cost"],
        [None, "gold", "wood"],
        ["Orc", 1, "#N/A"],
        ["Cut", 1, 1],
        ["Old", 1, 1],
        ["Elf", 2, 2],
    ]
    workbook = book(Cards=[*rows, ["Total", 5]])
    workbook["Cards"].row_dimensions[4].hidden = True
    for cell in workbook["Cards"][5]:
        cell.font = Font(strike=True)
    workbook.save(shop / "cards.xlsx")
    said = start(shop, file="cards.xlsx")
    assert [card["fields"]["name"] for card in shop.cards("d")] == ["Orc", "Elf"]
    assert sorted(re.findall(r"left out cards.xlsx Cards row (\d)", said)) == list("2457")
    assert "cell C3 of the sheet 'Cards' shows the error '#N/A'; it is read as empty" in said


def test_a_column_with_no_heading_is_left_off_until_it_is_named(shop):
    save_workbook(shop / "cards.xlsx", Gear=[["", "Name", "Text"], [4, "Biscuit", "Heal."], [2, "Crowbar", "Open."]])
    said = start(shop, file="cards.xlsx")
    assert "column A of the sheet 'Gear' has no heading" in said and len(shop.cards("d")) == 2
    follow(shop, said, "cards.xlsx")
    assert len(shop.cards("d")) == 6


def test_codes_colour_the_cards_and_do_not_print(shop):
    start(
        shop,
        "Name,Color,Border,Text\nEmber,#c01818,#000000,Burn.\nSun,ffee55,#000000,Shine.\nIce,teal,#ffffff,Chill.\n",
    )
    for card, color in enumerate([(0xC0, 0x18, 0x18), (0xFF, 0xEE, 0x55), (0, 128, 128)], 1):
        assert near(shop.preview("d", card), color, 1).mean() > 0.08
    assert not re.search("#|ffee|teal", printed(shop))


def test_no_two_types_share_a_colour(shop):
    types = ["Fire", "Red", "Hearts", "Water", "Beast", "Gray", "White", *(f"Kind {n}" for n in range(60))]
    save_csv(shop / "cards.csv", [["Name", "Type"], *([f"Card {n}", kind] for n, kind in enumerate(types))])
    start(shop)
    colors = yaml.safe_load((shop / "d/d.yaml").read_text())["tables"]["Colors"]
    assert list(colors) == types and len(set(colors.values())) == len(types) and colors["Red"] == "#b92d2b"


@pytest.mark.parametrize(
    "heading, cards",
    [
        *(
            (phrase, 5)
            for phrase in ["Anzahl im Deck", "# in deck", "Nombre d'exemplaires", "Cantidad de cartas", "cardCount"]
        ),
        *((phrase, 2) for phrase in ["Player count", "Anzahl Würfel", "Card number"]),
    ],
)
def test_copies_are_found_under_a_phrase(shop, heading, cards):
    start(shop, f"Name,{heading}\nOtter,2\nHeron,3\n")
    assert len(shop.cards("d")) == cards


def test_copies_may_be_written_with_an_x(shop):
    start(shop, "Name,Qty\nOtter,x2\nHeron,3x\nPike,\n")
    assert len(shop.cards("d")) == 6


def test_labels_are_words_and_a_tick_prints_its_heading(shop):
    start(shop, "Name,attackPower,max_hp,Range (m),Unique\nOtter,2,3,4,TRUE\nHeron,1,1,1,FALSE\n")
    text = printed(shop)
    assert all(label in text for label in ["Attack power", "Max HP", "Range (m)"])
    assert text.count("Unique") == 1 and "TRUE" not in text and "FALSE" not in text


def test_bookkeeping_goes_before_a_cards_own_numbers(shop):
    books = {"deck_limit": 2, "pack_code": "base", "position": 1, "hidden": False, "sort_key": 0, "status": "final"}
    card = {**books, **{f"x{letter}": "ab" for letter in "abcdefghij"}, "name": "Bailiff", "attack": 7, "health": 8}
    parts = taken(start(shop, json.dumps([card]), file="cards.json"))
    assert {"attack", "health"} <= set(parts["stats"].split(", ")) and set(books) <= set(parts["left off"].split(", "))


@pytest.mark.parametrize(
    "data, groups",
    [
        ({"tools": {"Lamp": {"text": "See."}, "Rope": {"text": "Climb."}}, "food": {"Bread": {"text": "Heal."}}}, 2),
        ({"tools": {"Lamp": "See.", "Rope": "Climb."}, "food": {"Bread": "Heal.", "Stew": "Rest."}}, 2),
        ({"Lamp": "See.", "Rope": "Climb.", "Bread": "Heal."}, 1),
        ({"cards": {"Lamp": "See.", "Rope": "Climb.", "Bread": "Heal."}}, 1),
    ],
)
def test_maps_of_maps_and_of_texts_are_cards(shop, data, groups):
    start(shop, json.dumps(data), file="cards.json")
    assert len({card["group"] for card in shop.cards("d")}) == groups
    assert {"Lamp", "Rope", "Bread"} <= set(styled(shop, "b")) and "Climb." in printed(shop)


@pytest.mark.parametrize("form", ["map", "list", "columns"])
def test_named_abilities_are_paragraphs(shop, form):
    deeds = {"Wolf": {"Bite": "Deal two damage to one hero.", "Howl": "Every other wolf moves one space."}}
    deeds["Bear"] = {"Maul": "Deal four damage to an adjacent hero."}
    if form != "columns":
        deeds["Hydra"] = {f"Head {n}": "Deal one damage to each hero that is near." for n in range(30)}
    cards = []
    for name, own in deeds.items():
        pairs = [{"name": deed, "text": text} for deed, text in own.items()]
        flat = {f"Ability {n} {key}": value for n, pair in enumerate(pairs, 1) for key, value in pair.items()}
        cards.append({"name": name, **({"map": {"actions": own}, "list": {"actions": pairs}}.get(form, flat))})
    start(shop, json.dumps(cards), file="cards.json")
    text = printed(shop)
    assert "Bite: Deal two damage to one hero. Howl: Every other wolf moves one space." in text
    assert "Maul: Deal four" in text and "Howl:" in styled(shop, "b") and text.count("[…]") == (form != "columns")


def test_pictures_are_found_in_a_sibling_folder(shop):
    paint(shop, "work/images/beasts/otter.png", "magenta")
    start(shop, "Name,Image\nOtter,otter.png\n", file="work/data/cards.csv")
    assert share_of(shop, 1, (255, 0, 255)) > 0.25


@pytest.mark.parametrize(
    "cell, text",
    [
        ("Deal X<sup>2</sup> &mdash; <u>once</u>&#33;", "Deal X2 — once!"),
        ("<i>Nobody heard", "Nobody heard"),
        ('<p><span class=""a"">One</span></p><ul><li>Two</li></ul>', "One • Two"),
        ("Swim.%nThen 100%natural", "Swim. Then 100%natural"),
        ("[b]Now[/b] [[Spell]] [once per turn] at 10:30:00", "Now Spell [once per turn] at 10:30:00"),
        ("Pay &lt;b&gt; $<s>5</s>", "Pay <b> $5"),
    ],
)
def test_tags_and_entities_become_markup(shop, cell, text):
    start(shop, f'Name,Text\nTome,"{cell}"\n')
    assert text.replace(" ", "") in printed(shop).replace("\u2060", "").replace(" ", "")


def test_marks_become_icons_and_unknown_tags_are_told_of(shop):
    said = start(shop, "Name,Text\nStudy,[action]: Pay 2 :coin: for <number> clues.\n")
    assert sorted(path.name for path in (shop / "d/art").iterdir()) == ["action.svg", "coin.svg"]
    assert "action" not in printed(shop) and "'<number>' prints as it is typed, in cards.csv row 2" in said


def test_the_encoding_that_was_assumed_is_written(shop):
    said = start(shop, "Name\nŘeka\n".encode("cp1250"))
    assert "encoding: windows-1252" in (shop / "d/d.yaml").read_text()
    follow(shop, said)
    assert "Řeka" in printed(shop)
