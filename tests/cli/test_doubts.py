"""Files as other people save them: each is read as it is meant, or the doubt is named with the line that settles it."""

import json
import re

import pytest
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from workbooks import book, rewrite

TEXT = "- {text: $name, box: safe}"


def write(shop, rows, file):
    if file.endswith(".xlsx"):
        book(Cards=[[None if cell == "" else cell for cell in row] for row in rows]).save(shop / file)
        return
    width = max(map(len, rows))
    shop.write(file, "".join(",".join(map(str, [*row, *[""] * (width - len(row))])) + "\n" for row in rows))


def deck(shop, keys="", file="cards.csv", more="", layers=TEXT):
    shop.deck(layers, f"{{card: {{from: {file}, {keys}}}}}", more)
    return "deck.yaml"


def fields(shop, *arguments, **options):
    return [card["fields"] for card in shop.cards(deck(shop, *arguments, **options))]


def names(shop):
    return [card["fields"]["name"] for card in shop.cards("deck.yaml")]


def warning(shop, name):
    """What a strict build says. The same warning leaves a plain build alone, and can be allowed on the deck."""
    said = shop.fails("build", "deck.yaml", "--strict")
    assert said.count(f"[{name}]\n") == 2 and "warning: " in shop.run("build", "deck.yaml").stderr
    written = (shop / "deck.yaml").read_text()
    shop.write("deck.yaml", f"{written}\nallow: [{name}]\n")
    assert shop.run("build", "deck.yaml", "--strict").stderr == ""
    shop.write("deck.yaml", written)
    return said


both = pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])


@both
@pytest.mark.parametrize("title", [[], [["My game"], []]])
@pytest.mark.parametrize(
    "header, scratch",
    [
        (["Name", "Text"], lambda name: ["", "<card>", name, "|", 7, "</card>"]),
        (["Name", "Text"], lambda name: [name + letter for letter in "abcde"]),
        (["Beast", "Deed"], lambda name: ["", "=", name, "|", "x", "y"][::-1][:4]),
    ],
)
def test_scratch_work_beside_the_cards_hides_no_header(shop, file, title, header, scratch):
    cards = [["Loom", "Weave"], ["Press", "Copy"], ["Radio", "Reveal"]]
    write(shop, [*title, header, *([*card, *scratch(card[0])] for card in cards)], file)
    assert [list(card.values())[:2] for card in fields(shop, file=file)] == cards
    assert shop.run("cards", "deck.yaml").stderr.count("note: ") == 1


@both
def test_a_column_with_no_heading_is_named_by_its_letter(shop, file):
    write(
        shop, [["", "Name", "", "Cost"], [4, "Orc", "", 1], [2, "Elf", "", 2, "nerf"], ["", "", "", "", "sums"]], file
    )
    assert fields(shop, "copies: 1", file) == [
        {"column_a": 4, "name": "Orc", "cost": 1, "column_e": ""},
        {"column_a": 2, "name": "Elf", "cost": 2, "column_e": "nerf"},
    ]
    said = shop.run("build", "deck.yaml", "--strict").stderr
    assert said.count("note: ") == 1 and "columns A and E" in said and "row 4" in said


def test_rows_longer_than_a_typed_header_are_a_column_only_if_all_are_alike(shop):
    shop.write("cards.csv", "Name,Text\nOrc,Hit,x\nElf,Run,y\n")
    assert [card["column_c"] for card in fields(shop)] == ["x", "y"]
    for body in "Orc,Hit, then run\nElf,Run, then hide\n", "Orc,Hit,run\nEnt,Sit\nElf,Run,hide\n":
        shop.write("cards.csv", "Name,Text\n" + body)
        error = shop.fails("cards", "deck.yaml")
        assert error.count("error: ") == 1 and "in column 3, which has no name; so it is in row" in error


@both
@pytest.mark.parametrize("header", [["Name", 1, 2, 3], ["Building", 10, 20, 30], ["Building", "Gold", "Wood", 2024]])
def test_headings_may_be_numbers(shop, file, header):
    write(shop, [header, ["Mill", 2, 5, 9], ["Forge", 1, 4, 8]], file)
    last = [card["last"] for card in fields(shop, f"fields: {{last: '${{card[\"{header[-1]}\"]}}'}}", file)]
    assert last == [9, 8]


def test_a_stray_number_in_a_header_is_a_heading_and_a_card_is_none(shop):
    shop.write("cards.csv", "Beast,Deed,42\nOrc,Hit,\nElf,Run,\n")
    assert [card["beast"] for card in fields(shop)] == ["Orc", "Elf"]
    shop.write("cards.csv", "Orc,1,2,3\nElf,2,3,4\nEnt,4,5,6\n")
    assert "should name the columns" in shop.fails("cards", "deck.yaml")
    assert len(fields(shop, "columns: [Orc, 1, 2, 3]")) == 2


@pytest.mark.parametrize("error", ["#SPILL!", "#CALC!", "Err:502", "Fehler:508", "#BEZUG!", "#NV", "#¡VALOR!", "#Н/Д"])
def test_a_formulas_error_is_no_card_text(shop, error):
    shop.write("cards.csv", f"name,art\nOrc,{error}\nElf,#YOLO!\n")
    assert f"in row 2, column 'art', '{error}' is a spreadsheet's error" in shop.fails("cards", deck(shop))
    assert [card["art"] for card in fields(shop, "allow: formula-error")] == ["", "#YOLO!"]
    assert "it was read as empty" in shop.run("build", "deck.yaml", "--strict").stderr


@pytest.mark.parametrize("file, no", [("cards.csv", "FALSE"), ("cards.csv", "FALSCH"), ("cards.xlsx", False)])
def test_unticked_checkboxes_make_no_cards(shop, file, no):
    write(shop, [["Name", "Cost", "Text", "Done"], ["Orc", 1, "Hit", no], *[["", "", "", no]] * 50], file)
    assert fields(shop, file=file) == [{"name": "Orc", "cost": 1, "text": "Hit", "done": False}]
    write(shop, [["North", "South"], [no, no], [no, no]], file)
    assert len(fields(shop, file=file)) == 2


@pytest.mark.parametrize("test", ["$rare", "${rare}", "${not rare}", "${cost > 0 and (card.rare or false)}"])
@pytest.mark.parametrize("yes, no", [("yes", "no"), ("Y", "N"), ("ja", "nein"), ("x", "FALSE")])
def test_a_cell_that_says_no_is_not_taken_for_true(shop, test, yes, no):
    shop.write("cards.csv", f"Name,Cost,Rare\nA,1,{yes}\nB,1,{no}\n")
    for keys, layers in (
        (f"where: '{test}'", TEXT),
        (f"fields: {{foil: {{value: 1, when: '{test}'}}}}", TEXT),
        ("", f"- {{text: $name, box: safe, when: '{test}'}}"),
    ):
        error = shop.fails("check", deck(shop, keys, layers=layers))
        assert f"is '{no}', which would count as true" in error and "row 3" in error
    comparison = re.search(r"as in (\$\{.*?\})", error)[1]
    assert [card["name"] for card in fields(shop, f"where: '{comparison}'")] == ["A"]


def test_odds_and_helpers_do_not_count_a_no(shop):
    shop.write("cards.csv", "Name,Rare,Foil\nA,yes,1\nB,no,0\n")
    deck(shop, more="checks: [{expect: '${count(cards, \"rare\") == 2}'}]")
    assert "would count as true" in shop.fails("check", "deck.yaml")
    assert "would count as true" in shop.fails("odds", "deck.yaml", "--draw", 1, "--where", "rare", status=2)
    assert "[zero-is-true]" in shop.run("odds", "deck.yaml", "--draw", 1, "--where", "foil").stderr


def test_other_letters_and_zeros_stay_true(shop):
    shop.write("cards.csv", "Name,Exit,Cost\nA,N,0\nB,E,2\nC,,1\n")
    deck(shop, "where: $exit", layers="- {text: $cost, box: safe, when: $cost}")
    assert shop.run("build", "deck.yaml", "--strict").stderr == "" and names(shop) == ["A", "B"]


@pytest.mark.parametrize(
    "keys, layers",
    [
        ("where: $rare", TEXT),
        ("fields: {foil: {mark: 1, when: '${not card.rare or true}'}}", TEXT),
        ("", "- {text: $name, box: safe, when: $rare}"),
    ],
)
def test_a_condition_on_0s_and_1s_is_in_doubt(shop, keys, layers):
    shop.write("cards.csv", "Name,Rare\nA,1\nB,0\nC,\n")
    deck(shop, keys, layers=layers)
    assert "rare == 1}" in warning(shop, "zero-is-true")


def test_a_layer_or_a_group_may_allow_a_doubt(shop):
    shop.write("cards.csv", "Name,Rare\nA,1\nB,0\n")
    inner = "{text: $name, box: safe, when: $rare}"
    for keys, layers in ("", f"- {{allow: zero-is-true, group: [{inner}]}}"), ("allow: zero-is-true", f"- {inner}"):
        shop.run("check", deck(shop, keys, layers=layers), "--strict")


@pytest.mark.parametrize("cells", ["1.000 2.500 500", "1.000 2.500 10.000"])
def test_thousands_that_could_be_decimals_are_in_doubt(shop, cells):
    shop.write("cards.csv", "Name,Gold\n" + "".join(f"A,{cell}\n" for cell in cells.split()))
    deck(shop)
    assert "decimal: comma for 1000" in warning(shop, "thousands")
    for mark, gold in ("comma", 2500), ("point", 2.5):
        assert fields(shop, f"decimal: {mark}")[1]["gold"] == gold
        shop.run("check", "deck.yaml", "--strict")


def test_plain_decimals_are_in_no_doubt(shop):
    for cells in "1.125 2.375", "1.500 0.25 500":
        shop.write("cards.csv", "Name,Gold\n" + "".join(f"A,{cell}\n" for cell in cells.split()))
        shop.run("check", deck(shop), "--strict")


def three_cards():
    workbook = book(Cards=[["Name", "Cost"], ["Knight", 1], ["Cut card", 2], ["Witch", 3]])
    return workbook, workbook["Cards"]


@pytest.mark.parametrize("how", ["hidden", "struck"])
def test_a_row_that_was_hidden_or_struck_out_is_in_doubt(shop, how):
    workbook, sheet = three_cards()
    sheet.row_dimensions[3].hidden = how == "hidden"
    sheet["A3"].font = sheet["B3"].font = Font(strike=how == "struck")
    workbook.save(shop / "cards.xlsx")
    deck(shop, file="cards.xlsx")
    said = warning(shop, "hidden-row")
    assert "row 3 ('Cut card')" in said and f"skip: {how}" in said and "Cut card" in names(shop)
    for keys in f"skip: {how}", "where: '${cost ~= 2}'":
        shop.run("check", deck(shop, keys, "cards.xlsx"), "--strict")
        assert names(shop) == ["Knight", "Witch"]


@pytest.mark.parametrize("in_a_table", [False, True])
def test_a_filter_only_changes_the_view(shop, in_a_table):
    workbook, sheet = three_cards()
    sheet.row_dimensions[3].hidden = True
    if in_a_table:
        sheet.add_table(Table(displayName="Cards", ref="A1:B4"))
    else:
        sheet.auto_filter.ref = "A1:B4"
    workbook.save(shop / "cards.xlsx")
    assert "[hidden-row]" in shop.run("cards", deck(shop, file="cards.xlsx")).stderr
    rule = '<autoFilter ref="A1:B4"><filterColumn><filters><filter val="Witch"/></filters></filterColumn></autoFilter>'
    part = "xl/tables/table1.xml" if in_a_table else "xl/worksheets/sheet1.xml"
    rewrite(shop / "cards.xlsx", part, lambda xml: re.sub("<autoFilter [^>]*/>", rule, xml))
    shop.run("check", deck(shop, "skip: hidden", "cards.xlsx"), "--strict")
    assert len(names(shop)) == 3


@both
@pytest.mark.parametrize("units", [["", "gold", ""], ["(name)", "(gold)", "(kg)"], ["text", "number", "number"]])
def test_a_row_of_units_is_in_doubt(shop, file, units):
    write(shop, [["Name", "Cost", "Weight"], units, ["Orc", 1, 2], ["Ent", 2, 9]], file)
    deck(shop, file=file)
    assert "looks like the units of the columns" in warning(shop, "units-row")
    assert [card["name"] for card in fields(shop, "skip: units", file)] == ["Orc", "Ent"]
    assert "skip: units" in shop.fails("cards", deck(shop, "copies: $cost", file))


@pytest.mark.parametrize("first", [["Elf", "X", "*"], ["", 3, ""], ["Elf", "free", 1]])
def test_an_odd_first_card_is_no_row_of_units(shop, first):
    write(shop, [["Name", "Cost", "Weight"], first, ["Orc", 1, 2], ["Ent", 2, 9]], "cards.csv")
    shop.run("check", deck(shop), "--strict")


def test_totals_and_notes_can_be_skipped(shop):
    shop.write("cards.csv", "Name,Cost,Text\nOrc,1,a\n# Elves\nElf,2,b\nTotal,3,\n")
    error = shop.fails("cards", deck(shop))
    assert "skip: notes" in error and "skip: total" in error
    assert [card["name"] for card in fields(shop, "skip: [notes, total]")] == ["Orc", "Elf"]


def test_a_row_that_no_group_takes_is_in_doubt(shop):
    shop.write("cards.csv", "name,type\nOtter,unit\nSpark,spell\nBlizzard,spel\n")
    groups = [f"{kind}: {{from: cards.csv, where: '${{type == \"{kind}\"}}'}}" for kind in ("unit", "spell")]
    shop.deck(TEXT, "{" + ", ".join(groups) + "}")
    assert "row 4 ('Blizzard', type 'spel') is in no group" in warning(shop, "unused-row")
    for others in [], [groups[1], "all: {from: cards.csv}"]:
        shop.deck(TEXT, "{" + ", ".join([groups[0], *others]) + "}")
        shop.run("check", "deck.yaml", "--strict")


@pytest.mark.parametrize("file", ["cards.csv", "deck.yaml", "front.yaml", "rules.md"])
def test_a_file_that_is_read_as_windows_1252_is_in_doubt(shop, file):
    shop.write("cards.csv", "Name\nAce\n")
    shop.write("rules.md", "# Rules\n")
    deck(shop, more="rules: rules.md\n")
    with open(shop / file, "ab") as stream:
        stream.write("\n# Řeka\n".encode("cp1250"))
    said = shop.fails("build", "deck.yaml", "--strict")
    assert said.startswith(file) and "'Øeka' [encoding]" in said
    assert ("encoding: windows-1250" in said) == (file == "cards.csv")
    with open(shop / "deck.yaml", "a") as stream:
        stream.write("allow: encoding\n")
    shop.run("build", "deck.yaml", "--strict")


@pytest.mark.parametrize("place", ["data", "deck", "template"])
def test_words_that_yaml_takes_for_a_comment_are_in_doubt(shop, place):
    card = "name: Gain 2 #gold"
    shop.write("cards.yaml", f"- {card if place == 'data' else 'name: Ace # one'}\n")
    source = f"cards:\n      - {card}" if place == "deck" else "from: cards.yaml"
    shop.deck("- box: safe #near\n  text: Pay #gold" if place == "template" else TEXT, f"\n  a:\n    {source}")
    assert "YAML reads '#gold' as a comment" in warning(shop, "yaml-comment")


def test_two_columns_of_one_name_can_be_allowed(shop):
    shop.write("cards.csv", "Name,Cost,cost,COST\nOrc,1,2,3\n")
    assert "allow: [same-heading]" in shop.fails("cards", deck(shop))
    assert fields(shop, "allow: same-heading") == [{"name": "Orc", "cost": 1, "cost_2": 2, "cost_3": 3}]


def test_a_list_comes_back_from_a_csv_file_by_split(shop):
    shop.write("made.yaml", "groups: {a: {cards: [{name: A, needs: [red, blue]}, {name: B, needs: []}]}}")
    shop.write("cards.csv", shop.run("cards", "made.yaml", "--csv").stdout)
    assert "split(" in shop.fails("cards", deck(shop, "fields: {n: '${count(needs)}'}"))
    assert "split(" in shop.fails("check", deck(shop, layers="- {rect: safe, for: {need: $needs}}"))
    assert [card["n"] for card in fields(shop, "fields: {n: '${split(needs)}'}")] == [["red", "blue"], []]


@pytest.mark.parametrize(
    "data, cards",
    [
        ({"Lamp": "See.", "Rope": "Climb."}, [{"key": "Lamp", "text": "See."}, {"key": "Rope", "text": "Climb."}]),
        (["See.", "Climb."], [{"text": "See."}, {"text": "Climb."}]),
    ],
)
def test_texts_are_cards(shop, data, cards):
    shop.write("cards.json", json.dumps(data))
    assert fields(shop, file="cards.json") == cards
    shop.write("cards.json", '{"name": "Lamp", "text": "See."}')
    assert "a list of maps or a map of maps" in shop.fails("cards", "deck.yaml")


@pytest.mark.parametrize(
    "content, kind", [(b"%PDF-1.7\n", "a PDF"), (b"\x89PNG\r\n\0", "a PNG picture"), (b"<!DOCTYPE html>", "a web page")]
)
def test_a_file_that_holds_no_table_is_called_what_it_is(shop, content, kind):
    shop.write("cards.csv", content)
    for command in ["cards", deck(shop)], ["new", "game", "--from", "cards.csv"]:
        assert f"this is {kind}, and holds no table" in shop.fails(*command)
