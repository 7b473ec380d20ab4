"""The page's Print and Playtest views."""

import io
import json
import time
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from harness import RED, near
from served import answer, ask, in_both_browsers


@in_both_browsers
def test_print_settings_change_the_sheets_and_each_download_is_what_the_command_writes(shop, serve, page):
    shop.write("rules.md", "# Rules\n\nPlay well.")
    shop.write("de.csv", "source,text\nHero,Held\nOnward,Vorwärts\n")
    shop.edit("deck.yaml", "params:", "rules: rules.md\nlanguages: {de: de.csv}\nparams:")
    shop.run("lock", "deck.yaml", "--lang", "de")
    shop.edit("deck.yaml", "#ff0000", "#fe0000")
    page.open(serve())
    page.click("[data-id='base/extra/2'] input")
    page.click("[data-view=print]")
    page.until(lambda: page.text("#sheets-summary") == "3 cards on 1 sheet" and page.all(".sheet img[src]"))
    page.until(lambda: 0.05 < near(page.picture(".sheet img"), RED).mean() < 0.1)
    for menu, value in ("paper", "letter"), ("layout", "duplex"), ("marks", "cross"), ("color", "cmyk"), ("lang", "de"):
        page.choose("#" + menu, value)
    page.type("#bleed", "2")
    flags = "--lang de --paper letter --bleed 2 --layout duplex --marks cross --color cmyk".split()
    page.until(lambda: page.all("#command") == [" ".join(["deckle build deck.yaml", *flags])])
    page.until(lambda: page.all(".sheet .caption") == ["Sheet 1", "Sheet 1, back"])
    for what, name, command, written in [
        ("cards", "deck-de.pdf", ["build", *flags], "a.pdf"),
        ("document rules", "deck-de-rules.pdf", ["build", *flags], "a-rules.pdf"),
        ("changed", "deck-de-changed.pdf", ["build", *flags, "--changed"], "a.pdf"),
        ("selection", "deck-de-selection.pdf", ["build", *flags, "--only", "base/extra/2"], "a.pdf"),
        ("box", "deck-de-box.pdf", ["box", *flags[:4], *flags[-2:]], "a.pdf"),
    ]:
        page.choose("#what", what)
        shop.run(command[0], "deck.yaml", *command[1:], "-o", "a.pdf")
        assert page.download("#print-pdf", name) == (shop / written).read_bytes(), what
    page.until(lambda: page.text("#sheets-summary") == "A box for 3 cards, on 1 sheet")


def test_exports_download_as_one_file_and_a_refusal_is_explained(shop, serve, page):
    page.open(serve(), "#view=print")
    page.until(lambda: page.find("#export").is_enabled())
    shop.run("export", "deck.yaml", "--to", "png", "-o", "png")
    with zipfile.ZipFile(io.BytesIO(page.download("#export", "deck-png.zip"))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            file.name: file.read_bytes() for file in (shop / "png").iterdir()
        }
    page.choose("#target", "vtt")
    shop.run("export", "deck.yaml", "--to", "vtt", "-o", "a.vtt")
    assert page.download("#export", "deck-vtt.vtt") == (shop / "a.vtt").read_bytes()
    shop.edit("deck.yaml", "params:", "size: 61x99mm\nparams:")
    page.choose("#target", "makeplayingcards")
    page.click("#export")
    page.until(lambda: "does not make cards of 61x99 mm" in page.text("#failure"))
    page.choose("#paper", "a5")
    page.type("#margin", "60")
    page.until(lambda: "does not fit the paper" in page.text("#errors") and page.all(".sheet") == [])


def test_the_box_follows_its_own_template_and_outlives_a_restart(shop, serve, page):
    shop.write("lid.yaml", "layers: [{rect: bleed, fill: yellow}]")
    shop.edit("deck.yaml", "params:", "box: {front: lid.yaml}\nparams:")
    server = serve()
    page.open(server, "#view=print")
    page.choose("#what", "box")
    page.until(lambda: page.text("#sheets-summary").startswith("A box"))
    shop.edit("lid.yaml", "yellow", "'#0000ff'")
    page.until(lambda: near(page.picture(".sheet img"), (0, 0, 255)).mean() > 0.05)
    server.process.kill()
    server.process.wait()
    again = serve(port=("--port", str(server.port)))
    page.open_in_another_tab(again)
    page.until(lambda: ask(again, page.find(".sheet a").get_dom_attribute("href"))[0] == 200)


def test_refused_sheets_are_refused_again_until_the_request_or_one_of_their_files_changes(shop, serve):
    shop.edit("deck.yaml", "params:", "box: {front: lid.yaml}\nparams:")
    server = serve()
    status, reason = ask(server, "/sheets", {"what": "box"})
    assert status != 200 and b"lid.yaml" in reason
    assert ask(server, "/sheets", {"what": "box"}) == (status, reason)
    assert answer(server, "/sheets", what="cards")["cards"] == 3
    shop.write("lid.yaml", "layers: [{rect: bleed, fill: yellow}]")
    assert answer(server, "/sheets", what="box")["cards"] == 3

    away = (shop / "deck.yaml").rename(shop / "away.yaml")
    assert ask(server, "/sheets", {"what": "box"})[0] != 200
    away.rename(shop / "deck.yaml")
    assert answer(server, "/sheets", what="box")["cards"] == 3


def test_the_sheet_that_is_shown_is_the_page_of_the_pdf(shop, serve):
    server = serve(deck="pyrrameds")
    settings = {"layout": "fold", "bleed": "2"}
    shop.write("a.pdf", ask(server, "/pdf", settings)[1])
    pages = answer(server, "/sheets", **settings)["pages"]
    assert len(pages) == shop.page_count("a.pdf")
    shown = Image.open(io.BytesIO(ask(server, f"/face/{pages[2]['name']}?pixels=1169")[1]))
    small = [
        np.asarray(each.resize((70, 99), Image.BOX)).astype(int)
        for each in (shown, Image.fromarray(shop.page("a.pdf", 3).astype(np.uint8)))
    ]
    assert np.abs(small[0] - small[1]).max() < 60 and np.abs(small[0] - small[1]).mean() < 3


def test_a_selection_may_name_thousands_of_cards(shop, serve, page):
    shop.deck("- {rect: bleed}", "{a: {count: 3000}}")
    page.open(serve())
    page.click("#select-all")
    page.click("[data-id='base/a/1'] input")
    page.click("[data-view=print]")
    page.choose("#what", "selection")
    page.until(lambda: page.text("#sheets-summary") == "2,999 cards on 334 sheets")


@in_both_browsers
def test_odds_stars_and_a_simulation_give_the_commands_figures(shop, serve, page):
    page.open(serve(deck="pyrrameds"), "#view=playtest")
    page.type("#where", 'kind == "red"')
    exactly = shop.json("odds", "pyrrameds", "--draw", 5, "--where", 'kind == "red"')["exactly"]
    page.until(lambda: page.all("#odds-result b")[:4] == [f"{100 * chance:.1f}%" for chance in exactly[:4]])
    page.type("#where", "kind ==")
    page.until(lambda: "error" in page.text("#odds-result"))

    page.click("#rate-form .primary")
    page.until(lambda: page.all("#rate-result .stars"))
    report = shop.run("check", "pyrrameds").stdout
    assert page.text("#rate-result .stars") in report and len(page.all(".ladder .holds")) == report.count(" holds ")

    page.type("#simulate-form [name=games]", "300")
    page.until(lambda: page.all("#simulate-result .chart"))
    figures = shop.json("simulate", "pyrrameds", "--games", 300)
    low, high = figures["intervals"]["turns"]
    [turns] = [chart for chart in page.all("#simulate-result .chart") if chart.startswith("turns ")]
    assert f"{figures['turns']:.1f}{low:.1f} to {high:.1f}" in turns
    assert all(width > 0 for width in page.all("#simulate-result .interval", "offsetWidth"))
    page.click("#next-seed")
    page.until(lambda: page.all("#simulate-result.outdated"))


@pytest.mark.parametrize(
    "hoped, among, count",
    [
        ("type: Spell", "all", "6 of 24"),
        ("spell", "Tidewatch", "3 of 12"),
        ("Keeper’s Lantern", "faction: Tidewatch", "1 of 12"),
        ("attack_bonus: at least +2", "base/unit/*", "1 of 12"),
        ("keywords", "group: unit", "11 of 12"),
    ],
)
def test_cards_are_chosen_for_odds_without_lua(serve, page, hoped, among, count):
    page.open(serve(deck="skirmish"), "#view=playtest")
    page.until(lambda: {"faction: Tidewatch", "name: Pyre Wolf"} <= set(page.all("#card-choices option")))
    page.type("#odds-form [name=among]", among)
    page.type("#where", hoped)
    page.until(lambda: page.all("#odds-result h3") == [f"{hoped} {count} cards"])


def processor_time(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]))


def test_a_simulation_shows_its_progress_and_stopping_it_stops_the_games(serve, page):
    server = serve(deck="pyrrameds")
    page.open(server, "#view=playtest")
    page.choose("#simulate-form [name=bot]", "greedy")
    page.type("#simulate-form [name=games]", "2000000")
    page.until(lambda: 0 < page.all("#simulate-form progress", "value")[0] < 0.2)
    page.click("#simulate-form .stop")
    assert page.text("#simulate-result") == "Stopped."

    def is_idle():
        before = processor_time(server.process)
        time.sleep(1)
        return processor_time(server.process) - before < 20

    page.until(is_idle)


@pytest.mark.parametrize("path", ["/simulate", "/rate", "/tune"])
def test_a_fault_in_a_playtest_is_its_last_line(serve, path):
    status, body = ask(serve(deck="pyrrameds"), path, {"players": "99"})
    assert status == 200 and "--players" in json.dumps(json.loads(body.splitlines()[-1]))


def test_progress_is_sent_only_as_often_as_it_can_be_seen(serve):
    server = serve(deck="pyrrameds")
    start = time.monotonic()
    *progress, last = ask(server, "/simulate", {"games": "5000"})[1].splitlines()
    assert "result" in json.loads(last)
    assert 1 <= len(progress) <= 1 + (time.monotonic() - start) / 0.08
