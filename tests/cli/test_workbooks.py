"""Reading .xlsx and .ods. The stored workbooks are LibreOffice's; see workbooks.py."""

import datetime
import shutil
import struct
import zipfile

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

import workbooks
from workbooks import FORMATS, STORED, book, rewrite

SHEET = "xl/worksheets/sheet1.xml"
ICON = "icon.svg"
libreoffice = pytest.mark.parametrize("writer", ["xlsx", "ods"])
every_writer = pytest.mark.parametrize("writer", ["openpyxl", "xlsx", "ods"])


@pytest.fixture(autouse=True)
def icon(shop):
    shop.write(ICON, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>')


def put(shop, name, writer):
    if writer != "openpyxl":
        return shutil.copy(STORED / f"{name}.{writer}", shop / f"cards.{writer}").name
    getattr(workbooks, name)().save(shop / "cards.xlsx")
    return "cards.xlsx"


def deck(shop, file="cards.xlsx", more=""):
    shop.write("deck.yaml", f"groups:\n  card: {{from: {file}, {more}}}\n")
    return "deck.yaml"


def rows(shop, file="cards.xlsx", more=""):
    return [list(card["fields"].values()) for card in shop.cards(deck(shop, file, more))]


@every_writer
def test_skirmish_is_the_same_from_a_workbook(shop, writer):
    shutil.copy(STORED / "skirmish.csv", shop / "cards.csv")
    found = []
    for file in "cards.csv", put(shop, "skirmish", writer):
        shop.deck(
            '- {text: "$name $attack_bonus $defence_bonus $rules_text $flavour", box: safe, font: Lato, size: 9pt}',
            f"{{card: {{from: {file}}}}}",
            f"icons: {{die: {ICON}, attack: {ICON}, defence: {ICON}}}",
        )
        shop.run("build", "deck.yaml", "--strict", "-o", "cards.pdf")
        listed = shop.run("cards", "deck.yaml", "--csv").stdout
        found.append((shop.cards("deck.yaml"), listed, (shop / "cards.pdf").read_bytes()))
    assert len(found[0][0]) == 24 and found[1] == found[0]


@every_writer
def test_a_cell_prints_as_shown_and_computes_as_its_value(shop, writer):
    found = rows(shop, put(shop, "sampler", writer), 'sheet: Formats, fields: {shown: "[$cell]"}')
    assert [shown for _, _, shown in found] == [f"[{case[2]}]" for case in FORMATS]
    assert [value for _, value, _ in found] == pytest.approx([case[3] for case in FORMATS], rel=1e-12)


@every_writer
def test_titles_merged_cells_and_hidden_sheets_do_no_harm(shop, writer):
    cards = shop.cards(deck(shop, put(shop, "sampler", writer)))
    assert list(cards[0]["fields"]) == ["name", "faction", "attack", "defence"]
    assert [list(card["fields"].values()) for card in cards] == [
        ["Orc", "Horde", 2, 1],
        ["Troll", "Horde", 3, 3],
        ["Elf", "Grove", 1, 2],
        ["Ent", "Grove", 4, 4],
    ]


@every_writer
def test_a_sheet_is_chosen_by_name(shop, writer):
    file = put(shop, "sampler", writer)
    assert (
        "note: of its 4 visible sheets, only the first, 'Units', was read" in shop.run("cards", deck(shop, file)).stderr
    )
    assert shop.run("cards", deck(shop, file, "sheet: Units")).stderr == ""
    assert rows(shop, file, "sheet: Notes") == [["the milk"]]
    assert rows(shop, file, "sheet: Notes, columns: [word]") == [["Remember"], ["the milk"]]
    error = shop.fails("cards", deck(shop, file, "sheet: units"))
    assert "deck.yaml:2:" in error and "has no sheet 'units'" in error and "did you mean 'Units'?" in error


@libreoffice
def test_a_formula_gives_its_stored_result(shop, writer):
    file = put(shop, "sampler", writer)
    assert rows(shop, file, "sheet: Formulas") == [["Orc", 3, "Orc!", True, ""]]
    error = shop.fails("cards", deck(shop, file, "sheet: Broken"))
    assert f"{file}: error: cell B3 of the sheet 'Broken' shows the error '#DIV/0!'" in error


def test_a_formula_without_a_result_is_reported(shop):
    book(Units=[["Name", *"abcdefghijklmnopqrstuvwxyz"], ["Orc", *range(25), "=1+2"]]).save(shop / "cards.xlsx")
    message = "cell AA2 of the sheet 'Units' has a formula with no stored result"
    assert message in shop.fails("cards", deck(shop))
    # As XlsxWriter stores it.
    rewrite(
        shop / "cards.xlsx", SHEET, lambda xml: xml.replace("</f><v></v>", "</f><v>0</v>").replace("<v />", "<v>0</v>")
    )
    assert message in shop.fails("cards", deck(shop))


@libreoffice
def test_bold_and_italic_words_become_markup(shop, writer):
    assert dict(rows(shop, put(shop, "styled", writer))) == {
        "Words": r"**Guard.** Roll *two \{die\}*, ***now***.",
        "Stars": r"**X\*2** \*hits\* <b> & *a\\*",
        "Inside": "un\u2060*seen* **F**ly 1\u2060**0**",
        "Whole": "**Flying**",
        "Undone": "**Haste:** act first",
        "Lines": "One   **typed**\n\nTwo _x0041_",
    }


def test_styled_words_print_as_they_were_typed(shop):
    put(shop, "styled", "xlsx")
    shop.deck("- {text: $text, box: safe, font: Lato, size: 10pt}", "{a: {from: cards.xlsx}}")
    shop.run("check", "deck.yaml", "--strict")
    text = shop.text(shop.trimmed_pdf()).replace("\u2060", "")
    assert "X*2 *hits* <b> & a\\" in text and "unseen Fly 10" in text and "Roll two {die}, now." in text


def test_the_decks_own_icons_stay_icons_among_styled_words(shop):
    put(shop, "styled", "ods")
    more = (
        f"icons: {{die: {ICON}}}\nlookups: {{cards: {{from: cards.ods}}}}\nfields: {{again: '${{cards[name].text}}'}}"
    )
    shop.deck("- rect: bleed", "{a: {from: cards.ods}}", more)
    fields = shop.cards("deck.yaml")[0]["fields"]
    assert fields["text"] == fields["again"] == "**Guard.** Roll *two {die}*, ***now***."


def test_numbers_that_a_format_hides_make_no_row_and_no_column(shop):
    hidden = book(Cards=[["Name", "Cost"], ["Orc", 0, None, 0], ["Elf", 2], [None, 0], [None, 0]])
    for row in hidden["Cards"]:
        for cell in row:
            cell.number_format = "0;-0;"
    hidden.save(shop / "cards.xlsx")
    assert rows(shop) == [["Orc", 0], ["Elf", 2]]


@pytest.mark.parametrize("kind", ['"error" office:string-value="#N/A"', '"float" office:value="0"', '"string"'])
def test_an_error_is_reported_however_an_ods_file_stores_it(shop, kind):
    put(shop, "skirmish", "ods")
    # LibreOffice has filled the sheet with formatted rows, so this comes after the last of them.
    cell = (
        f'<table:table-cell table:formula="of:=NA()" office:value-type={kind}><text:p>#N/A</text:p></table:table-cell>'
    )
    rewrite(
        shop / "cards.ods",
        "content.xml",
        lambda xml: xml.replace("</table:table>", f"<table:table-row>{cell}</table:table-row></table:table>"),
    )
    error = shop.fails("cards", deck(shop, "cards.ods"))
    assert "cell A1048577 of the sheet 'Cards'" in error and "'#N/A'" in error


def test_the_habits_of_excel_and_google_sheets(shop):
    """The parts are typed here, after the manner of each: shared formulas, runs, tick boxes and empty styled cells."""
    put(shop, "skirmish", "xlsx")
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    styles = f"""<styleSheet {main}><numFmts><numFmt numFmtId="164" formatCode="M/d/yyyy"/>
        <numFmt numFmtId="44" formatCode='_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'/></numFmts>
        <fonts><font><sz val="11"/></font><font><b/></font></fonts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
        <cellXfs><xf numFmtId="0" fontId="0"/><xf numFmtId="164"/><xf numFmtId="44"/><xf fontId="1"/></cellXfs>
        <dxfs><dxf><font><i/></font><numFmt numFmtId="164" formatCode="0"/></dxf></dxfs></styleSheet>"""
    strings = f"""<sst {main}>{"".join(f"<si><t>{name}</t></si>" for name in "ABCDE")}
        <si><r><t>Haste:</t></r><r><rPr><sz val="11"/></rPr><t xml:space="preserve"> go</t></r>
        <phoneticPr fontId="1"/></si>
        <si><r><rPr><b val="0"/><i/></rPr><t>Slow</t></r><r><rPr/><t xml:space="preserve"> one</t></r></si></sst>"""
    header = "".join(f'<c r="{name}1" s="3" t="s"><v>{i}</v></c>' for i, name in enumerate("ABCDE"))
    sheet = f"""<worksheet {main} xmlns:x14ac="urn:x14ac"><dimension ref="A1:Z1000"/><sheetData>
        <row r="1" spans="1:5" x14ac:dyDescent="0.25">{header}<c r="Z1" s="3"/></row>
        <row r="2"><c r="A2" s="3" t="s"><v>5</v></c><c r="B2"><v>3.0</v></c><c r="C2" s="1"><v>45356.0</v></c>
        <c r="D2" s="2"><f t="shared" ref="D2:D3" si="0">B2*500</f><v>1500</v></c><c r="E2" t="b"><v>1</v></c></row>
        <row r="3" hidden="1"><c r="A3" t="s"><v>6</v></c><c r="B3"><v>7.0000000000000007E-2</v></c>
        <c r="C3" t="str"><f>IF(1,"")</f><v/></c><c r="D3" s="2"><f t="shared" si="0"/><v>35</v></c>
        <c r="E3" t="b"><v>0</v></c></row><row r="4" ht="15.75" customHeight="1"/></sheetData>
        <dataValidations><dataValidation sqref="B2"><formula1>"3,4"</formula1></dataValidation></dataValidations>
        <extLst><ext><f>Lists!A1:A9</f></ext></extLst></worksheet>"""
    for part, text in ("xl/styles.xml", styles), ("xl/sharedStrings.xml", strings), (SHEET, sheet):
        rewrite(shop / "cards.xlsx", part, lambda _: text)
    assert rows(shop, more='fields: {shown: "$b|$c|$d"}') == [
        ["**Haste:** go", 3, 45356, 1500, True, "3|3/5/2024|$1,500.00"],
        ["*Slow* one", 0.07, "", 35, False, "0.07||$35.00"],
    ]


def test_dates_are_the_same_in_either_calendar(shop):
    days = [datetime.date(2024, 3, 5), datetime.date(1904, 1, 2)]
    for epoch in None, CALENDAR_MAC_1904:
        dated = book(Days=[["Day"], *([day] for day in days)])
        dated.epoch = epoch or dated.epoch
        dated["Days"]["A2"].number_format = "mm-dd-yy"  # The short date, which is each computer's own.
        dated.save(shop / "cards.xlsx")
        assert rows(shop, more='fields: {shown: "[$day]"}') == [[45356, "[2024-03-05]"], [1463, "[1904-01-02]"]]


def test_inline_strings_and_cells_without_references(shop):
    book(Cards=[["x"]]).save(shop / "cards.xlsx")
    data = """<x:worksheet xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><x:sheetData>
        <x:row><x:c t="inlineStr"><x:is><x:t>Name</x:t></x:is></x:c><x:c t="str"><x:v>Cost</x:v></x:c></x:row>
        <x:row><x:c t="inlineStr"><x:is><x:r><x:t>山_x000D_\n</x:t></x:r><x:r><x:rPr><x:b/></x:rPr><x:t>Orc</x:t></x:r>
        <x:rPh><x:t>やま</x:t></x:rPh></x:is></x:c><x:c><x:v>3.3333333333333335</x:v></x:c></x:row>
        </x:sheetData></x:worksheet>"""
    rewrite(shop / "cards.xlsx", SHEET, lambda _: data)
    assert rows(shop, more='fields: {shown: "[$cost]"}') == [["山\n**Orc**", pytest.approx(10 / 3), "[3.333333333]"]]


def test_a_million_formatted_rows_do_no_harm(shop):
    book(Cards=[["Name"], ["Orc"]]).save(shop / "cards.xlsx")
    empty = "".join(f'<row r="{r}" s="0" customFormat="1"><c r="A{r}" s="0"/></row>' for r in range(3, 2**20 + 1))
    rewrite(shop / "cards.xlsx", SHEET, lambda xml: xml.replace("</sheetData>", empty + "</sheetData>"))
    assert rows(shop) == [["Orc"]]
    put(shop, "skirmish", "ods")
    rewrite(
        shop / "cards.ods",
        "content.xml",
        lambda xml: xml.replace("</table:table>", ods_row(2**20, 2**14, "") + "</table:table>"),
    )
    assert len(rows(shop, "cards.ods")) == 24


def ods_row(down, across, content):
    return (
        f'<table:table-row table:number-rows-repeated="{down}">'
        f'<table:table-cell table:number-columns-repeated="{across}">{content}</table:table-cell></table:table-row>'
    )


@pytest.mark.parametrize(
    "row, message",
    [
        (ods_row(10**6, 10**4, "<text:p>x</text:p>"), "limit of 5,000,000 cells"),
        (ods_row(1, 20000, "<text:p>x</text:p>"), "limit of 16,384 columns"),
        (ods_row(100, 1, f"<text:p>{'x' * 2**20}</text:p>"), "limit of 64 MB of text"),
        (ods_row(1, 1, '<text:p>x<text:s text:c="99999999999"/></text:p>'), "limit of 64 MB of text"),
        (ods_row(1, 1, "<text:p>" * 100 + "</text:p>" * 100), "limit of 64 levels"),
        ("<table:table-row>", "'content.xml' is not valid XML"),
    ],
    ids=["cells", "columns", "text", "spaces", "depth", "xml"],
)
def test_a_small_file_cannot_unfold_without_end(shop, row, message):
    put(shop, "skirmish", "ods")
    rewrite(shop / "cards.ods", "content.xml", lambda xml: xml.replace("</table:table>", row + "</table:table>"))
    assert message in shop.fails("cards", deck(shop, "cards.ods"))


def test_the_unpacked_size_is_judged_before_unpacking(shop):
    book(Cards=[["Name"], ["Orc"]]).save(shop / "cards.xlsx")
    data = bytearray((shop / "cards.xlsx").read_bytes())
    size_in_directory = data.rindex(SHEET.encode()) - 22
    struct.pack_into("<I", data, size_in_directory, 513 * 2**20)
    shop.write("cards.xlsx", bytes(data))
    assert "over the limit of 512 MB when unpacked" in shop.fails("cards", deck(shop))


def test_what_is_no_workbook_is_called_so(shop):
    whole = (STORED / "skirmish.xlsx").read_bytes()
    with zipfile.ZipFile(shop / "other.zip", "w") as other:
        other.writestr("cards.csv", "name\nOrc\n")
    for content, message in [
        (whole[:-100], "as when a file is cut short"),
        (b"name\nOrc\n", "this is not a workbook, though its name says so"),
        (b"\xd0\xcf\x11\xe0....", "save it as .xlsx or .ods, without a password"),
        ((shop / "other.zip").read_bytes(), "a zip file, but not a workbook"),
    ]:
        shop.write("cards.xlsx", content)
        assert message in shop.fails("cards", deck(shop))


def test_a_sheet_is_held_to_the_rules_of_a_csv_file(shop):
    for sheet, message in [
        ([["Name", "Cost"], ["Orc", 1], ["Elf", 2], ["Total", 3]], "row 4 of the sheet 'Cards' looks like a total"),
        ([["Orc", 1]], "row 1 of the sheet 'Cards' should name the columns"),
        ([], "the sheet 'Cards' is empty"),
    ]:
        book(Cards=sheet).save(shop / "cards.xlsx")
        assert message in shop.fails("cards", deck(shop))
    book(Cards=[["Name", "Cost"], ["Orc", "many"]]).save(shop / "cards.xlsx")
    assert "cards.xlsx Cards row 2" in shop.fails("cards", deck(shop, more="copies: $cost"))


@every_writer
def test_new_starts_from_a_workbook(shop, writer):
    file = put(shop, "skirmish", writer)
    shop.run("new", "game", "--from", file)
    assert f"from: ../{file}" in (shop / "game/game.yaml").read_text()
    assert len(shop.cards("game/game.yaml")) == 24


@pytest.mark.parametrize(
    "code, value, shown",
    [
        ("[$$-en-US]0.00", 2.5, "$2.50"),
        ("0.00\\ [$€-x-euro2]", 2.5, "2.50 €"),
        ("[$CHF]\\ 0", 3, "CHF 3"),
        ("[$-en-US]mmmm d, yyyy", 45356, "March 5, 2024"),
        ("[$-x-sysdate]dddd, mmmm dd", 45356, "Tuesday, March 05"),
        ("[$-407]d\\. mmmm, ddd mmm", 45356, "5. März, Die Mär"),
        ("[$-fr-FR]dddd d mmmm", 45356, "mardi 5 mars"),
        ("[$-411]mmm", 45356, "Mar"),
    ],
)
def test_a_format_may_name_a_currency_and_a_locale(shop, code, value, shown):
    priced = book(Cards=[["Price"], [value]])
    priced["Cards"]["A2"].number_format = code
    priced.save(shop / "cards.xlsx")
    assert rows(shop, more='fields: {shown: "[$price]"}') == [[value, f"[{shown}]"]]


def with_cells(shop, *cells):
    """A workbook whose column Name has these cells, as XML."""
    book(Cards=[["Name", "Cost"]]).save(shop / "cards.xlsx")
    more = "".join(f"<row>{cell}<c><v>1</v></c></row>" for cell in cells)
    rewrite(shop / "cards.xlsx", SHEET, lambda xml: xml.replace("</sheetData>", more + "</sheetData>"))


def runs(*parts):
    return (
        '<c t="inlineStr"><is>'
        + "".join(f"<r><rPr>{look}</rPr><t>{text}</t></r>" for look, text in parts)
        + "</is></c>"
    )


def test_struck_raised_and_underlined_words_keep_their_look_and_their_ids(shop):
    with_cells(
        shop,
        runs(("", "Deal "), ("<strike/>", "2"), ("", "3")),
        runs(("", "X"), ('<vertAlign val="superscript"/>', "2"), ('<vertAlign val="subscript"/><b/>', "i")),
        runs(("", "$"), ("<u/>", "5 "), ('<u val="none"/>', "now")),
        runs(("<strike/>", "Gone")),
        runs(("", "Big_x000D_Pike_x000D_"), ("", "\nEel")),
    )
    assert [(card["id"][10:], card["fields"]["name"]) for card in shop.cards(deck(shop))] == [
        ("Deal-23-1", "Deal {strike:2}3"),
        ("X2-i-1", "X{superscript:2}**{subscript:i}**"),
        ("5-now-1", "$\u2060{underline:5} now"),
        ("Gone-1", "{strike:Gone}"),
        ("Big-Pike-Eel-1", "Big\nPike\nEel"),
    ]


def test_an_ods_file_has_those_looks_and_hidden_rows_too(shop):
    put(shop, "skirmish", "ods")
    looks = {"up": 'style:text-position="super 58%"', "out": 'style:text-line-through-style="solid"'}
    styles = "".join(
        f'<style:style style:name="{n}"><style:text-properties {p}/></style:style>' for n, p in looks.items()
    )
    text = '<text:p>X<text:span text:style-name="up">2</text:span> '
    text += '<text:span text:style-name="out">no</text:span></text:p>'
    table = ods_row(1, 1, "<text:p>Name</text:p>") + ods_row(1, 1, text)
    for state in "collapse", "filter":
        table += ods_row(1, 1, f"<text:p>{state}</text:p>").replace(" ", f' table:visibility="{state}" ', 1)
    rewrite(
        shop / "cards.ods",
        "content.xml",
        lambda xml: xml.replace(
            "<table:table ", f'{styles}<table:table table:name="A">{table}</table:table><table:table ', 1
        ),
    )
    assert rows(shop, "cards.ods", "skip: hidden") == [["X{superscript:2} {strike:no}"], ["filter"]]


@pytest.mark.parametrize(
    "cell", ['<c t="e" vm="1"><v>#VALUE!</v></c>', '<c t="e" vm="1"><f>_xlfn.IMAGE("a.png")</f><v>#VALUE!</v></c>']
)
def test_a_picture_in_a_cell_is_no_error(shop, cell):
    with_cells(shop, cell)
    assert rows(shop) == [["", 1]]
    assert "note: cell A2 of the sheet 'Cards' holds a picture" in shop.run("cards", "deck.yaml").stderr
    with_cells(shop, '<c t="e" vm="1"><f>SEQUENCE(9)</f><v>#VALUE!</v></c>')
    assert "shows the error '#VALUE!'" in shop.fails("cards", "deck.yaml")


@pytest.mark.parametrize("rename", [lambda name: name.replace("/", "\\"), lambda name: "/" + name.upper()])
def test_parts_may_be_named_as_other_systems_name_files(shop, rename):
    book(Cards=[["Name"], ["Otter"]]).save(shop / "plain.xlsx")
    with zipfile.ZipFile(shop / "plain.xlsx") as plain, zipfile.ZipFile(shop / "cards.xlsx", "w") as other:
        for name in plain.namelist():
            other.writestr(rename(name), plain.read(name).replace(b'Target="xl/', b'Target="xl\\'))
    assert rows(shop) == [["Otter"]]


def test_a_sheet_with_no_part_matters_only_if_it_is_wanted(shop):
    book(Cards=[["Name"], ["Otter"]]).save(shop / "cards.xlsx")
    more = '<sheet name="Module1" state="veryHidden" id=""/><sheet name="Lost" id="rId99"/>'
    rewrite(shop / "cards.xlsx", "xl/workbook.xml", lambda xml: xml.replace("</sheets>", more + "</sheets>"))
    assert rows(shop) == [["Otter"]]
    assert "it has lost the sheet 'Lost'" in shop.fails("cards", deck(shop, more="sheet: Lost"))
