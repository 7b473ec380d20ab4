"""The studio in a browser, from an empty folder to the PDF."""

import io

import pytest
import yaml
from PIL import Image
from selenium.webdriver import Keys

from harness import BLUE, RED, near
from served import answer, ask, in_both_browsers, upload
from workbooks import book

CARDS = "Name;Type;Cost;Text\r\nGoblin;Beast;1;Attacks twice in each turn.\r\nTroll;Giant;4;Heals at dawn, slowly.\r\n"


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (900, 700), color).save(file, "PNG")
    return file.getvalue()


class Game:
    """Made from CARDS, and open in the page."""

    def __init__(self, shop, server, page):
        self.folder, self.server, self.page = shop / "games/g", server, page

    def open(self, place=""):
        self.page.open(self.server, "&game=g/g.yaml" + place)
        self.page.until(lambda: self.page.all("body.editing"))

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def comes_to(self, name, text):
        self.page.until(lambda: text in self.read(name))

    def design(self, part=None):
        self.open("#card=base/card/Goblin-1")
        self.page.until(lambda: self.page.all("#layer-list button"))
        if part:
            self.page.press(part, "#layer-list")

    def boxes(self, card="base/card/Goblin-1"):
        layers = answer(self.server, "/layers", game="g/g.yaml", card=card)["layers"]
        return {layer["name"]: layer["box"] for layer in layers if layer["name"]}

    def done(self, step):
        self.page.until(lambda: self.page.all("#undo-name") == [step] and step in self.page.all("#edit-note")[0])
        self.page.until(lambda: not self.page.all(".saving"))


@pytest.fixture
def game(shop, studio, page):
    shop.write("data.csv", CARDS.encode())
    shop.run("new", "games/g", "--from", "data.csv")
    return Game(shop, studio(), page)


def cell(row, column):
    return f"#table-rows textarea[aria-label='{column}, row {row}']"


def created(page):
    page.click("#create")
    page.until(lambda: page.text("#status") == "Live" and page.tiles())


@in_both_browsers
def test_a_dropped_sheet_shows_in_every_look_before_anything_is_written(shop, studio, page):
    page.driver.get(studio().url)
    table = "Name,Note,Art\nŁucznik,Strzela z daleka i celnie.,red.png\nŻuk,Gryzie każdego po drodze.,red.png\n"
    page.drop("#drop-zone", {"my cards.csv": table.encode("cp1250"), "red.png": png(RED)})
    page.until(lambda: page.all("#looks .faces", "childElementCount") == [3] * 5)
    assert page.all("#looks input", "value") == ["classic", "full-art", "text", "tile", "counter"]
    assert page.all("[name=column-name], [name=column-art]", "value") == ["title", "art"]
    page.until(lambda: near(page.picture("#looks .face"), RED).mean() > 0.2)
    page.choose("[name=encoding]", "windows-1250")
    page.choose("[name=column-note]", "flavor")
    page.click("[name=look][value=full-art]")
    page.until(lambda: page.all("#draft[aria-busy=false] :checked[name=look]", "value") == ["full-art"])
    assert not (shop / "games").exists()
    created(page)
    assert page.all("#groups .caption") == ["Łucznik", "Żuk"]
    assert "Flavor: $note" in (shop / "games/My cards/templates/front.yaml").read_text()
    shop.write("got.pdf", page.download("#download", "My-cards.pdf"))
    assert "Gryzie każdego" in shop.text("got.pdf")


def test_the_header_is_corrected_and_a_bad_file_is_explained(shop, studio, page):
    page.driver.get(studio().url)
    page.drop("#drop-zone", {"notes.docx": b"notes"})
    page.until(lambda: "None of these files is a spreadsheet" in page.text("#start-failure"))
    page.find("#choose-files").send_keys(str(shop.write("words.csv", "Apple\nPear\nPlum\n")))
    page.until(lambda: "cards" in page.text("#draft h2"))
    page.click("[name=no-header]")
    page.until(lambda: "3 cards" in page.text("#draft h2"))
    page.type("[name=size]", "enormous")
    page.until(lambda: "enormous" in page.text("#start-failure") and not page.find("#create").is_enabled())
    page.type("[name=size]", "mini-euro")
    created(page)
    assert len(shop.cards("games/Words")) == 3


def test_games_start_from_nothing_or_from_a_copy_and_then_have_covers(shop, studio, page):
    page.driver.get(studio().url)
    page.click("#from-nothing")
    page.type("[name=name]", "Up & <away>")
    page.until(lambda: "Up &" in page.text("#draft-choices"))
    page.click("[name=look][value=tile]")
    created(page)
    page.click("#home")
    page.click("#bundled [name=pyrrameds]")
    page.until(lambda: page.text("#name") == "Pyrrameds")
    page.click("#home")
    page.until(lambda: len(page.all("#games img")) == 8)
    assert sorted(text.split()[0] for text in page.all("#games b")) == ["Pyrrameds", "Up"]


@in_both_browsers
def test_cells_are_typed_and_pasted_in_the_files_own_dialect(game, page):
    game.open("#view=table")
    page.until(lambda: page.find("#table-front").get_attribute("src"))
    before = page.find("#table-front").get_attribute("src")
    page.type(cell(1, "Text"), 'Says "boo"; twice.')
    game.done("Change the text of Goblin")
    assert game.read("cards.csv") == CARDS.replace("Attacks twice in each turn.", '"Says ""boo""; twice."')
    page.until(lambda: page.find("#table-front").get_attribute("src") != before)
    page.click(cell(2, "Name"))
    page.paste('Ogre\tGiant\t5\t"Two\nlines"\r\nImp\tBeast\t0\tIs 5" tall\r\n')
    game.comes_to("cards.csv", 'Ogre;Giant;5;"Two\r\nlines"\r\nImp;Beast;0;"Is 5"" tall"\r\n')
    page.until(lambda: len(page.all("#table-rows tr")) == 3)
    page.click(cell(1, "Text"))
    page.paste("a\tb\n")
    page.until(lambda: "need 2 columns" in page.text("#edit-failure"))


def test_undo_while_typing_takes_back_the_typing_alone(game, page):
    game.open("#view=table")
    page.type(cell(1, "Cost"), "7")
    game.done("Change the cost of Goblin")
    page.find(cell(1, "Name")).send_keys("s")
    for _ in range(3):
        page.keys("z", holding=Keys.CONTROL)
    page.keys(Keys.TAB)
    assert page.all(cell(1, "Name"), "value") == ["Goblin"] and page.all("#redo-name") == [""]
    page.keys("z", holding=Keys.CONTROL)
    page.until(lambda: game.read("cards.csv") == CARDS and page.all(cell(1, "Cost"), "value") == ["1"])


def test_a_cell_that_would_break_the_deck_is_explained_and_kept_for_mending(game, page):
    game.open("#view=table")
    page.type(cell(2, "Text"), "Gain {hart}.")
    page.until(lambda: "hart" in page.text("#edit-failure") and "Troll" in page.text("#edit-failure"))
    assert "yaml" not in page.text("#edit-failure").lower() and game.read("cards.csv") == CARDS
    assert page.all("[aria-invalid=true]", "value") == ["Gain {hart}."]
    page.keys(Keys.ESCAPE)
    assert page.all(cell(2, "Text"), "value") == ["Heals at dawn, slowly."]


def test_an_error_from_another_program_shows_on_its_card_in_plain_words(game, page):
    game.open()
    (game.folder / "cards.csv").write_text(CARDS.replace("slowly", "{hart}"))
    page.until(lambda: page.all(".tile:has(.mark.error)", "title") == ["base/card/Troll-1"])
    assert "hart" in page.text("#errors") and ".yaml" not in page.text("#errors")


def test_rows_and_columns_are_added_copied_and_deleted(game, page):
    def comes_to(*lines):
        page.until(lambda: [";".join(line.split(";")[:1] + line.split(";")[4:]) for line in rows()] == list(lines))
        page.until(lambda: len(page.all("#table-rows textarea")) == (len(lines) - 1) * (lines[0].count(";") + 4))

    def rows():
        return game.read("cards.csv").splitlines()

    game.open("#view=table")
    page.press("Copy card")
    comes_to("Name", "Goblin", "Goblin", "Troll")
    page.press("Add card")
    comes_to("Name", "Goblin", "Goblin", "Troll", "New")
    page.keys("Elf", Keys.ENTER)
    page.click(cell(2, "Name"))
    page.press("Delete card")
    comes_to("Name", "Goblin", "Troll", "Elf")
    page.press("Copy column")
    page.answer(heading="Kin")
    comes_to("Name;Kin", "Goblin;Goblin", "Troll;Troll", "Elf;Elf")
    page.press("Add column")
    page.answer(heading="Home; town")
    page.until(lambda: page.all(cell(1, "Home; town")))
    page.click(cell(1, "Kin"))
    page.press("Delete column")
    page.until(lambda: rows()[0] == 'Name;Type;Cost;Text;"Home; town"')


@in_both_browsers
def test_a_picture_that_is_dropped_on_a_card_shows_there_alone(game, page):
    game.open()
    page.drop("[data-id='base/card/Troll-1']", {"my troll.png": png(RED)})
    page.until(lambda: near(page.picture("[data-id='base/card/Troll-1'] img"), RED).mean() > 0.2)
    assert near(page.picture("[data-id='base/card/Goblin-1'] img"), RED).mean() < 0.01
    assert (game.folder / "art/my troll.png").read_bytes() == png(RED)
    page.click("#undo")
    page.until(lambda: game.read("cards.csv") == CARDS and not (game.folder / "art/my troll.png").exists())


def test_a_workbook_is_never_written_and_the_page_goes_on_with_a_copy(shop, studio, page):
    book(Cards=[["Name", "Text"], ["Goblin", "Attacks twice in each turn."]]).save(shop / "g.xlsx")
    saved = (shop / "g.xlsx").read_bytes()
    page.driver.get(studio().url)
    page.drop("#drop-zone", {"g.xlsx": saved})
    created(page)
    page.click("[data-view=table]")
    page.until(lambda: page.all(cell(1, "Name"), "readOnly") == [True])
    page.press("Go on with a CSV copy")
    page.until(lambda: page.all(cell(1, "Name"), "readOnly") == [False])
    page.type(cell(1, "Name"), "Imp")
    page.until(lambda: shop.cards("games/G")[0]["fields"]["name"] == "Imp")
    assert (shop / "games/G/g.xlsx").read_bytes() == saved


def test_a_group_of_another_size_and_shape_is_added(shop, game, page):
    game.open("#view=table")
    page.press("Add group")
    page.answer(name="Coins", size="25x25mm", shape="round")
    page.until(lambda: page.all(cell(1, "Name"), "value") == ["First"])
    page.type(cell(1, "Qty"), "5")
    game.done("Change the qty of First")
    assert [card["group"] for card in shop.cards("games/g")] == ["card"] * 2 + ["coins"] * 6
    shop.run("build", "games/g", "--strict", "--layout", "duplex")


@in_both_browsers
def test_draws_are_set_with_controls_beside_bars_of_what_comes_out(shop, game, page):
    def bars_of(draw, *counts):
        page.until(lambda: page.all(f"[name={draw}] .options .count") == list(map(str, counts)))

    game.open("#view=draws")
    page.click("#add-generated")
    page.answer(name="Goods", size="mini-euro")
    bars_of("name", 4, 4, 4)
    page.type("[name=count]", "20")
    page.until(lambda: "20 cards" in page.text("[aria-label=goods] h2"))
    page.type("[name=new-option]", "Wool")
    bars_of("name", 5, 5, 5, 5)
    page.type("[name=weight-0]", "4")
    bars_of("name", 2, 6, 6, 6)
    page.type("[name=option-0]", "Gold")
    game.done("Change an option of name")
    page.type("#draws [name=margin]", "1")
    game.done("Change the margin of name")
    page.click("[aria-label=goods] [name=add-draw]")
    page.answer(name="Worth", kind="deal", options="3, 1")
    bars_of("worth", 10, 10)
    page.type("[name=worth] [name=weight-1]", "3")
    bars_of("worth", 5, 15)
    assert yaml.safe_load(game.read("g.yaml"))["groups"]["goods"]["fields"] == {
        "name": {"pick": ["Gold", "Stone", "Grain", "Wool"], "penalty": {"Gold": 4}, "margin": 1},
        "worth": {"deal": {3: 1, 1: 3}},
    }
    page.click("[data-view=table]")
    page.type(cell(2, "worth"), "9")
    page.until(lambda: yaml.safe_load(game.read("g.yaml")).get("edits") == {"base/goods/2": {"worth": 9}})


def test_a_ring_is_drawn_for_each_tile_and_shows_on_its_edges(shop, game, page):
    game.open("#view=draws")
    page.click("#add-generated")
    page.answer(name="Land", size="60x52mm", shape="hex")
    page.until(lambda: page.all("[aria-label=land] [name=add-draw]"))
    plain = shop.preview("games/g", "land/1")
    page.click("[aria-label=land] [name=add-draw]")
    page.answer(kind="ring", options="water, forest, field")
    page.until(lambda: len(page.all("[name=edges] .options .count")) == 3)
    page.click("[name=edges] [name=unique]")
    page.until(lambda: "unique: true" in game.read("g.yaml"))
    rings = [card["fields"]["edges"] for card in shop.cards("games/g") if card["group"] == "land"]
    assert len({min(tuple(ring[turn:] + ring[:turn]) for turn in range(6)) for ring in rings}) == len(rings) == 12
    assert (shop.preview("games/g", "land/1") != plain).any(axis=2).mean() > 0.3
    shop.run("build", "games/g", "--strict")


@in_both_browsers
def test_a_part_moves_whole_and_in_a_stack_the_others_make_room(game, page):
    game.design()
    assert page.all("#layer-list button")[:6] == ["Heading", "Title", "Type", "Cost", "Picture", "Emblem"]
    assert len(page.all("#layer-list button")) < 16
    before, emblem = game.boxes(), game.read("templates/emblem.yaml")
    page.drag((54, 9), (54, 40))
    game.done("Move Cost")
    assert game.boxes() | {"Cost": before["Cost"]} == before and "offset: [0, " in game.read("templates/front.yaml")
    page.click("#undo")
    page.until(lambda: page.all("#redo-name") == ["Move Cost"] and page.all("[name=y]", "value") == ["0.5"])
    page.drag((31, 35), (25, 35))
    game.done("Move Emblem")
    assert game.read("templates/emblem.yaml") == emblem
    page.press("Text box", "#layer-list")
    page.drag((31, 80), (31, 20))
    game.done("Reorder Text box")
    assert game.boxes()["Text box"]["y"] == pytest.approx(before["Picture"]["y"])
    assert game.boxes()["Picture"]["y"] > before["Picture"]["y"] + 10


def test_a_taller_picture_pushes_the_text_down(game, page):
    game.design("Picture")
    before = game.boxes()
    foot = before["Picture"]["y"] + before["Picture"]["height"]
    page.drag((31.75, foot), (31.75, foot + 6))
    game.done("Resize Picture")
    after = game.boxes()
    assert after["Text box"]["y"] == pytest.approx(foot + 6, abs=1)
    assert after["Picture"]["y"] + after["Picture"]["height"] == pytest.approx(after["Text box"]["y"])


@in_both_browsers
def test_a_shared_colour_changes_where_it_comes_from_or_for_one_part(game, page):
    game.design("Cost")
    page.until(lambda: "From Beast in Colors, 1 card" in page.text("#inspector"))
    front = game.read("templates/front.yaml")
    page.paint("#inspector [name=color]", "#0000ff")
    game.done("Change the colour of Beast in Colors")
    assert yaml.safe_load(game.read("g.yaml"))["tables"]["Colors"]["Beast"] == "#0000ff"
    assert game.read("templates/front.yaml") == front
    page.until(lambda: near(page.picture("#closeup-front"), BLUE).mean() > 0.05)
    page.paint("#inspector [name=color]", "#ffff00")
    page.until(lambda: "On this part the design makes it #" in page.text("#edit-note"))
    page.click("[name=color-alone]")
    page.paint("#inspector [name=color]", "#ff0000")
    game.comes_to("templates/front.yaml", 'style: number, color: "#ff0000"')


def test_text_gets_a_font_a_size_and_an_alignment_and_the_page_says_when_it_shrinks(game, page):
    game.design("Title")
    page.click("[name=font-alone]")
    page.choose("[name=font]", "Averia Serif GWF")
    game.comes_to("templates/front.yaml", "font: Averia Serif GWF")
    page.choose("[name=align]", "right")
    game.comes_to("templates/front.yaml", "align: right")
    page.type("#inspector [name=size]", "40")
    game.comes_to("g.yaml", "size: 40pt")
    page.until(lambda: "it shrinks to 2" in page.text(".shrunk"))


def test_parts_are_added_bound_to_a_column_shown_on_some_cards_copied_and_deleted(shop, game, page):
    game.design()
    front = game.read("templates/front.yaml")
    page.click("[name=add-text]")
    page.type("#inspector [name=text]", "Only $5: *now*")
    game.comes_to("templates/front.yaml", "Only $$5: *now*")
    page.choose("#inspector [name=column]", "type")
    game.comes_to("templates/front.yaml", "text: $type")
    page.click("[name=when]")
    page.answer(column="cost", test="is", value="1")
    page.until(lambda: page.text("[name=when]").startswith("Where cost is 1"))
    assert "Words" in game.boxes() and "Words" not in game.boxes("base/card/Troll-1")
    page.click("[name=copy-layer]")
    page.until(lambda: page.text("#inspector h3") == "Words 2")
    page.click("[name=earlier]")
    page.until(lambda: list(game.boxes())[-2:] == ["Words 2", "Words"])
    page.find("[name=add-image]").send_keys(str(shop.write("red.png", png(RED))))
    page.until(lambda: near(page.picture("#closeup-front"), RED).mean() > 0.03)
    page.find("[name=replace-picture]").send_keys(str(shop.write("blue.png", png(BLUE))))
    game.comes_to("templates/front.yaml", "../art/blue.png")
    page.click("[name=add-ellipse]")
    page.until(lambda: page.text("#inspector h3") == "Circle")
    page.keys(Keys.DELETE)
    game.done("Delete Circle")
    for name in "Words", "Words 2", "Picture 2":
        page.press(name, "#layer-list")
        page.click("[name=delete-layer]")
        game.done("Delete " + name)
    assert game.read("templates/front.yaml") == front


def test_an_icon_that_is_typed_gets_a_picture_and_is_replaced(shop, game, page):
    game.design()
    page.type("#closeup-fields [name=text]", "{star}{star}{star}")
    page.until(lambda: "Unknown icon" in page.text("#edit-failure"))
    page.find("#edit-failure [name=icon-star]").send_keys(str(shop.write("blue.png", png(BLUE))))
    page.until(lambda: page.all("#icon-list [name=icon-star]"))
    page.find("#closeup-fields [name=text]").send_keys(Keys.ENTER)
    game.comes_to("cards.csv", "1;{star}{star}{star}\r\n")
    page.click("#icons summary")
    page.find("#icon-list [name=icon-star]").send_keys(str(shop.write("red.png", png(RED))))
    page.until(lambda: near(page.picture("#closeup-front"), RED).mean() > 0.002)


def test_print_settings_come_from_the_table_of_keys_and_can_be_kept(shop, game, page):
    game.open("#view=print")
    offered = {*page.all("#print-settings [name]", "name"), "ink", "profile"}
    assert offered == {key["name"] for key in answer(game.server, "/keys", game="g/g.yaml")["print"]} > {"max_dpi"}
    page.choose("#layout", "duplex")
    page.choose("#paper", "letter")
    page.click("#save-print")
    game.comes_to("g.yaml", "layout: duplex")
    assert "paper: letter " in game.read("g.yaml") and "# duplex or fold prints the backs too" in game.read("g.yaml")
    shop.write("got.pdf", page.download("#download", "g.pdf"))
    assert shop.page_count("got.pdf") == 2


def test_every_control_has_a_label_and_the_page_asks_only_its_own_server(game, page):
    unlabelled = """return [...document.querySelectorAll('input, select, textarea, button, a[href]')]
        .filter((each) => each.offsetParent && !each.labels?.length && !each.ariaLabel && !each.textContent.trim()
            && !each.querySelector('img')?.alt).map((each) => each.outerHTML)"""
    page.driver.get(game.server.url)
    page.drop("#drop-zone", {"more.csv": CARDS.encode()})
    page.until(lambda: page.all("[name=column-name]"))
    assert page.script(unlabelled) == []
    game.open("#view=draws")
    page.click("#add-generated")
    page.answer(name="Goods")
    for view, ready in ("draws", ".options"), ("table", "#table-rows tr"), ("print", ".sheet"), ("cards", ".tile"):
        page.click(f"[data-view={view}]")
        page.until(lambda: page.all(ready))
        assert page.script(unlabelled) == []
    page.click("#design")
    page.press("Cost", "#layer-list")
    assert page.script(unlabelled) == []
    names = page.script("return performance.getEntriesByType('resource').map(({name}) => name)")
    assert {name.split("/")[2] for name in names} == {f"127.0.0.1:{game.server.port}"}


def test_an_upload_has_a_limit_and_lands_only_in_the_games_folder(shop, studio):
    shop.run("new", "games/g")
    server = studio()
    card = {"key": server.key, "game": "g/g.yaml", "action": "drop-picture", "card": "base/card/Old-Oak-1"}
    before = set(shop.folder.rglob("*"))
    for shade, name in enumerate(["../../out.png", "/out.png", "..\\..\\out.png", "con.png"]):
        assert upload(server, "/edit", png((shade, 0, 0)), **card, file=name)[0] == 200
    assert upload(server, "/edit", b"print(1)", **card, file="helpers.lua")[0] == 422
    assert upload(server, "/edit", b"no picture", **card, file="bad.png")[0] == 422
    assert {path.parent for path in set(shop.folder.rglob("*")) - before} == {shop / "games/g/art"}
    assert upload(server, "/edit", bytes((64 << 20) + 1), **card, file="huge.png")[0] == 413
    for name in "../../up.csv", "/up.png":
        upload(server, "/upload", CARDS.encode(), key=server.key, draft=1, file=name)
    made = answer(server, "/create", key=server.key, draft=1, data="../../up.csv", name="../h")
    assert {path.relative_to(shop / "games").parts[0] for path in shop.folder.rglob("up.*")} == {made.split("/")[0]}
    assert ask(server, "/deck", {"game": "../deck.yaml"})[0] == 422
    assert ask(server, "/create", {"name": "no key"})[0] == 403


def test_the_studio_changes_no_file_outside_the_game(shop, studio):
    data = shop.write("data.csv", CARDS.encode())
    shop.run("new", "games/g", "--from", "data.csv")
    shop.edit("games/g/g.yaml", "from: cards.csv", "from: ../../data.csv")
    shop.run("trust", "games/g")
    server = studio()
    form = {"game": "g/g.yaml", "action": "field", "card": "base/card/Troll-1", "field": "cost", "value": 9}
    status, said = ask(server, "/edit", {"key": server.key, **form})
    assert status == 422 and b"outside the game's folder" in said and data.read_bytes() == CARDS.encode()


def test_a_card_that_is_renamed_stays_open(game, page):
    game.design()
    page.type("#closeup-fields [name=name]", "Hobgoblin")
    page.until(lambda: page.text("#closeup-name") == "Hobgoblin base/card/Hobgoblin-1")
