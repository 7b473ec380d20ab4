"""`deckle serve`: following files, its controls, and who it answers."""

import shlex
import signal
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from harness import BLUE, DECKLE, RED, UNDER_WINE
from served import HERO, PATIENCE, ask, cookie_of, edition, in_both_browsers, request
from workbooks import book


def test_the_page_follows_a_workbook(shop, serve, page):
    shop.write("deck.yaml", "front: front.yaml\ngroups: {hero: {from: cards.xlsx}}")
    book(Cards=[["Title", "Color"], ["Hero", "#ff0000"]]).save(shop / "cards.xlsx")
    page.open(serve())
    hero = "[data-id='base/hero/1-1'] img"
    page.until(lambda: page.shows(hero, RED))
    book(Cards=[["Title", "Color"], ["Hero", "#0000ff"]]).save(shop / "cards.xlsx")
    page.until(lambda: page.shows(hero, BLUE))


@in_both_browsers
def test_the_page_follows_edits_survives_a_broken_file_and_downloads_the_pdf(shop, serve, page):
    page.open(serve())
    page.until(lambda: page.shows(HERO, RED) and len(page.pictures_fetched()) == 2)

    shop.edit("deck.yaml", "#ff0000", "#0000ff")
    page.until(lambda: page.shows(HERO, BLUE))
    assert len(page.pictures_fetched()) == 3, "only the card that changed is drawn again"

    shop.edit("front.yaml", "fill:", "fil:")
    page.until(lambda: "front.yaml:2:" in page.text("#errors"))
    assert len(page.all(".tile img[src]")) == 3
    assert not page.find("#download").is_enabled()

    shop.write("front.new", (shop / "front.yaml").read_text().replace("fil:", "fill:")).replace(shop / "front.yaml")
    page.until(lambda: not page.find("#errors").is_displayed())
    shop.run("build", "deck.yaml")
    assert page.download("#download", "deck.pdf") == (shop / "out/deck.pdf").read_bytes()


def test_controls_change_the_cards_and_the_command_but_no_file(shop, serve, page):
    before = {path: path.read_bytes() for path in shop.folder.iterdir()}
    page.open(serve())
    page.type("[name=extras]", "4")
    page.find("#sets [value=more]").click()
    page.find("#next-seed").click()
    page.choose("#ink", "low")
    command = "deckle build deck.yaml --sets base,more --seed 2 --param extras=4 --ink low"
    page.until(lambda: page.all("#command") == [command])
    assert page.text("#card-count") == "8"

    page.type("#seed", "soon")
    page.until(lambda: "'--seed' must be" in page.text("#errors"))
    assert page.text("#card-count") == "8"
    page.find("#reset").click()
    page.until(lambda: len(page.all(".tile")) == 3 and not page.find("#errors").is_displayed())
    assert {path: path.read_bytes() for path in shop.folder.iterdir()} == before


def test_the_page_shows_changes_findings_balance_and_a_closeup(shop, serve, page):
    markup = "<img src=x onerror=alert(1)>"
    shop.run("lock", "deck.yaml")
    shop.edit("deck.yaml", '"#ff0000", title: Hero', f'"#fefefe", title: "{markup}"')
    page.open(serve())
    assert page.all(".tile:has(.change)", "title") == page.all(".tile:has(.problem)", "title") == ["base/hero/1"]
    assert "1 card to print, 1 to take out" in page.text("#changes")
    page.click("[data-view=balance]")
    assert markup in page.all("#balance .value")
    page.find("[data-view=preflight]").click()
    assert "warning" in page.text("#preflight")
    page.find("#preflight a").click()
    assert markup in page.text("#closeup-fields")
    assert page.all("[onerror]") == []
    page.until(lambda: page.all("#closeup-back", "naturalWidth") != [0] and page.shows("#closeup-back", (0, 0, 0)))
    page.find("#guides").click()
    page.until(lambda: page.all("#closeup-front", "src")[0].endswith("guides=1"))


def test_colour_vision_is_simulated_on_linear_rgb(serve, page):
    page.open(serve())
    # The first column of each matrix, encoded as sRGB.
    for vision, red in {
        "deuteranopia": (163, 144, 0),
        "protanopia": (109, 95, 0),
        "tritanopia": (255, 0, 15),
        "greyscale": (127, 127, 127),
    }.items():
        page.choose("#vision", vision)
        page.until(lambda: page.shows(HERO, red))


def test_a_thousand_cards_are_drawn_only_as_they_come_into_view(shop, serve, page):
    shop.deck("- {text: '${deckle.index}', box: safe}", "{a: {count: 1000}}")
    page.open(serve())
    page.until(lambda: page.all("[data-id='base/a/1'] img[src]"))
    page.script("scrollTo(0, document.body.scrollHeight)")
    page.until(lambda: page.all("[data-id='base/a/1000'] img[src]"))
    assert page.text("#card-count") == "1,000" and len(page.tiles()) < 80
    assert len(page.pictures_fetched()) < 80


def test_tabs_keep_their_own_controls_and_all_follow_the_files(shop, serve, page):
    server = serve()
    page.open(server)
    page.type("[name=extras]", "5")
    page.until(lambda: len(page.all(".tile")) == 6)
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(server)
    shop.edit("deck.yaml", "#ff0000", "#0000ff")
    page.until(lambda: page.shows(HERO, BLUE))
    assert len(page.all(".tile")) == 3
    page.driver.close()
    page.driver.switch_to.window(first)
    page.until(lambda: page.shows(HERO, BLUE))
    assert len(page.all(".tile")) == 6


def test_it_starts_on_a_broken_deck_and_outlives_a_deleted_one(shop, serve):
    good = (shop / "deck.yaml").read_text()
    shop.write("deck.yaml", "groups: [")
    server = serve()
    broken = edition(server)
    assert broken["deck"] is None and "deck.yaml:" in broken["problems"][0]["text"]
    assert ask(server, "/pdf", {})[0] == 422
    assert ask(server, "/deck", {"known": broken["version"]})[0] == 204
    shop.write("deck.yaml", good)
    assert edition(server)["problems"] == []
    (shop / "deck.yaml").unlink()
    gone = edition(server)
    assert gone["broken"] and len(gone["deck"]["cards"]) == 3
    shop.write("deck.yaml", good)
    assert not edition(server)["broken"]


def test_art_and_data_files_are_followed(shop, serve):
    shop.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="3"/></svg>')
    shop.write("cards.yaml", "- name: Ant\n")
    shop.deck("- {image: dot.svg}", "{a: {from: cards.yaml}}")
    server = serve()
    [before] = edition(server)["deck"]["cards"]
    shop.edit("dot.svg", 'r="3"', 'r="4.5"')
    assert edition(server)["deck"]["cards"][0]["front"] != before["front"]
    shop.edit("cards.yaml", "Ant", "Ant\n- name: Bee")
    assert len(edition(server)["deck"]["cards"]) == 2


@pytest.mark.parametrize(
    "deck, flags, form",
    [
        ("deck.yaml", ["--param", "motto=Old", "--fresh"], {"param": "motto=It's $$5 & `up`; ok", "seed": "-3"}),
        (
            "pyrrameds",
            ["--paper", "letter"],
            {"param": "kinds=[red, blue, green, purple]", "sets": "all", "ink": "low"},
        ),
    ],
)
def test_the_command_shown_builds_the_very_pdf_that_is_downloaded(shop, serve, deck, flags, form):
    server = serve(*flags, deck=deck)
    command = edition(server, **form)["command"]
    assert form["param"] in shlex.split(command) and "Old" not in command
    shop.tool("sh", "-c", shlex.quote(str(DECKLE)) + command.removeprefix("deckle") + " -o built.pdf")
    assert ask(server, "/pdf", form) == (200, (shop / "built.pdf").read_bytes())


@pytest.mark.parametrize("locked, edit, count", [("all", "Foe", 3), ("more", "Hero", 0), ("base", "Hero", 1)])
def test_the_page_and_diff_list_the_same_changes(shop, serve, locked, edit, count):
    shop.run("lock", "deck.yaml", "--sets", locked, "--ink", "low")
    shop.edit("deck.yaml", f"title: {edit}", "title: Other")
    listed = shop.changes("deck.yaml")
    assert len(listed["print"]) == count
    changes = edition(serve())["deck"]["changes"]
    assert {kind: [card for card, *_ in changes[kind]] for kind in listed} == listed


def test_params_are_shown_as_they_would_be_typed(shop, serve):
    shop.deck(
        "- {rect: card}",
        more="""
        params: {a: [x y, "1", 2, "true", "a, b", ""], b: {5: 20%, 2: "#fff"}, c: $$name, d: 1..3, e: false}
        """,
    )
    server = serve()
    params = edition(server)["deck"]["controls"]["params"]
    assert dict(params)["b"] == '{5: 20%, 2: "#fff"}'
    for name, typed in params:
        assert edition(server, param=f"{name}={typed}")["deck"]["controls"]["params"] == params


def test_pictures_drawn_at_once_equal_those_drawn_one_by_one(serve):
    server = serve(deck="pyrrameds")
    paths = [f"/face/{card['front']}?pixels=200" for card in edition(server)["deck"]["cards"]]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda path: ask(server, path), paths))
    assert together == [(200, ask(server, path)[1]) for path in paths]


POSTS = ["/deck", "/layers", "/sheets", "/pdf", "/export", "/odds", "/simulate", "/rate", "/tune", "/edit"]


def test_it_answers_only_its_own_page(serve):
    server = serve()
    face = f"/face/{edition(server)['deck']['cards'][0]['front']}"
    for host in ("deck.example", f"127.0.0.1.example:{server.port}"):
        assert ask(server, f"/?key={server.key}", headers={"Host": host})[0] == 403
    for headers in (
        {"Host": f"deck.example:{server.port}"},
        {"Origin": "http://deck.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert {ask(server, *what, headers)[0] for what in [(face, None), *((path, {}) for path in POSTS)]} == {403}
    assert ask(server, "/", headers={"Sec-Fetch-Site": "cross-site"})[0] == 200
    tunnel = {"Host": "localhost:80", "Origin": "http://localhost:80", "Cookie": cookie_of(server, "localhost:80")}
    assert ask(server, "/deck", {}, tunnel)[0] == 200


@pytest.mark.parametrize("flags", [(), ("--edit",)])
def test_every_request_needs_the_secret(serve, flags):
    server, other = serve(*flags), serve(*flags)
    assert len(server.key) == 32 and server.key != other.key
    cookie = cookie_of(server)
    name, value = cookie.split("=")
    face = f"/face/{edition(server)['deck']['cards'][0]['front']}"
    requests = [(path, None) for path in ("/", "/page.js", "/icon.svg", face, "/none")] + [(path, {}) for path in POSTS]
    wrong = ["", value[:-1], value[:-1] + "x", value + "0", cookie_of(other).split("=")[1]]
    for query, cookies in (
        ("", ""),
        *(("", f"{name}={each}") for each in wrong),
        *((f"?key={each}", cookie) for each in ("", server.key[:-1], server.key + "0", other.key, value)),
    ):
        for path, form in requests:
            response, body = request(server, path + query, form, {"Cookie": cookies})
            assert (response.status, response.getheader("Set-Cookie")) == (403, None)
            assert body.startswith(b"Open the whole address that Deckle printed.") and body.count(b"\n") == 1
    assert ask(server, face, headers={"Cookie": f"a=b; {cookie_of(other)}; {name}=old; {cookie}; c"})[0] == 200
    assert request(server, "/deck", {"key": server.key})[0].status == 200
    assert "; HttpOnly; SameSite=Lax" in request(server, f"/?key={server.key}")[0].getheader("Set-Cookie")


@in_both_browsers
def test_the_secret_leaves_the_address_and_links_work_beside_another_server(serve, page):
    def follow_from_elsewhere(address):
        page.driver.get("data:text/html," + quote(f'<a href="{address}">Deck</a>'))
        page.click("a")
        page.until(
            lambda: page.all("body.editing #closeup[open]") and page.all("#closeup-front", "naturalWidth") != [0]
        )

    server = serve("--edit")
    bookmark = f"http://127.0.0.1:{server.port}/#card=base/hero/1"
    # Firefox does not go from its start page to a data: address.
    page.driver.get("about:blank")
    follow_from_elsewhere(server.url + "#card=base/hero/1")
    assert page.driver.current_url == bookmark
    page.reload()
    page.open(serve())
    follow_from_elsewhere(bookmark)


def test_requests_cannot_name_files(serve):
    server = serve()
    for path in ("/deck.yaml", "/../deck.yaml", "/face/../deck.yaml", "/face/%2e%2e%2fdeck.yaml", "/deck", "/pdf"):
        assert ask(server, path)[0] == 404
    assert edition(server, DECK="back.yaml", output="x.pdf", profile="back.yaml") == edition(server)


def test_a_busy_port_is_an_error_only_if_it_was_asked_for(shop, serve):
    first, second = serve(port=()), serve(port=())
    assert first.port != second.port
    assert f"cannot listen on port {first.port}: it is in use" in shop.fails("serve", "deck.yaml", "--port", first.port)


def test_a_wrong_flag_stops_it_from_starting(shop, serve):
    assert "--port" in shop.fails("serve", "deck.yaml", "--port", "70000", status=2)
    assert "'extras'" in shop.fails("serve", "deck.yaml", "--port", "0", "--param", "extra=1", status=2)


def test_ctrl_c_ends_it(serve):
    server = serve()
    edition(server)
    server.process.send_signal(signal.SIGINT)
    # Where Windows itself ends a program for this, Wine gives it the status 0.
    assert server.process.wait(PATIENCE) == (0 if UNDER_WINE else -signal.SIGINT)


def test_view_as_stays_true_after_leaving_and_coming_back(serve, page):
    page.open(serve())
    page.choose("#vision", "greyscale")
    page.driver.get("about:blank")
    page.driver.back()
    page.until(lambda: page.shows(HERO, (127, 127, 127)))
    assert page.all("#vision", "value") == ["greyscale"]


def test_a_stopped_server_is_explained_and_the_next_deck_starts_afresh(shop, serve, page):
    first = serve()
    page.open(first)
    page.type("[name=extras]", "4")
    page.until(lambda: len(page.tiles()) == 5)
    first.process.kill()
    page.until(lambda: "The server does not answer" in page.text(".alerts"))
    page.click(HERO)
    assert "The server does not answer" in page.text("#closeup")
    shop.write("other.yaml", "front: front.yaml\ngroups: {b: {count: 2, fields: {color: navy, title: B}}}")
    second = serve(deck="other.yaml", port=("--port", str(first.port)))
    page.until(lambda: "Open the address that Deckle printed" in page.text("#closeup"))
    assert "other.yaml" not in page.driver.page_source and not page.find("#failure").is_displayed()
    page.open_in_another_tab(second)
    page.until(lambda: page.tiles() == ["base/b/1", "base/b/2"] and page.text(".alerts") == "")
    assert page.all("#command") == ["deckle build other.yaml"]


def test_a_download_that_found_no_server_is_forgotten_once_it_is_back(serve, page):
    first = serve()
    page.open(first)
    first.process.kill()
    page.until(lambda: page.text("#status") == "Reconnecting")
    page.click("#download")
    page.until(lambda: "The server does not answer" in page.text("#failure"))
    page.open_in_another_tab(serve(port=("--port", str(first.port))))
    page.until(lambda: page.text("#status") == "Live" and page.text(".alerts") == "")


def test_a_bad_param_can_be_mended_after_a_reload(serve, page):
    page.open(serve())
    page.type("[name=extras]", "many")
    page.until(lambda: page.find("#errors").is_displayed())
    page.reload()
    assert page.all("[name=extras]", "value") == ["many"]
    page.type("[name=extras]", "1")
    page.until(lambda: len(page.tiles()) == 2 and not page.find("#errors").is_displayed())


def test_the_last_set_stays_ticked_and_the_page_says_so(serve, page):
    page.open(serve())
    page.click("#sets [value=more]")
    page.click("#sets [value=base]")
    page.until(lambda: page.tiles() == [f"more/foe/{n}" for n in (1, 2, 3)])
    page.click("#sets [value=more]")
    assert page.all("#sets :checked", "value") == ["more"] and "must stay" in page.text("#sets-note")


def test_balance_unfolds_a_field_of_many_values(shop, serve, page):
    shop.deck("- {rect: bleed}", "{a: {each: {n: 1..13}, fields: {name: Card $n}}}")
    page.open(serve(), "#view=balance")
    assert page.text("#balance summary") == "13 different values" and "Card 13" not in page.text("#balance")
    page.click("#balance summary")
    page.until(lambda: "Card 13" in page.text("#balance"))


def test_art_and_templates_that_were_kept_are_still_followed(shop, serve):
    shop.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="3"/></svg>')
    shop.deck("- {image: dot.svg, box: safe}", more="name: One")
    server = serve()
    for file, old, new in ("dot.svg", 'r="3"', 'r="4"'), ("front.yaml", "safe", "card"):
        shop.edit("deck.yaml", "name: ", "name: Not ")
        before = edition(server)["deck"]["cards"][0]["front"]
        shop.edit(file, old, new)
        assert edition(server)["deck"]["cards"][0]["front"] != before


def test_cards_that_are_kept_over_a_template_s_save_still_follow_all_their_files(shop, serve):
    shop.write("helpers.lua", "function twice(n) return 2 * n end")
    shop.write("cards.csv", "n,kind\n1,a\n")
    shop.write("kinds.csv", "kind,bonus\na,100\n")
    more = "script: helpers.lua\nlookups: {kinds: {from: kinds.csv, key: kind}}\nparams: {base: 0}"
    groups = "{a: {from: cards.csv, fields: {sum: '${base + twice(n) + kinds[kind].bonus}'}}}"
    shop.deck("- {text: $sum, box: safe, size: 10pt}", groups, more)
    server = serve()

    def total(**form):
        return dict(edition(server, **form)["deck"]["cards"][0]["fields"])["sum"]

    changes = [("helpers.lua", "2 *", "30 *"), ("cards.csv", "1,a", "20,a"), ("kinds.csv", "100", "5")]
    seen = [total()]
    for change in changes + [("deck.yaml", "base: 0", "base: 1000")]:
        shop.write("front.yaml", (shop / "front.yaml").read_text() + "\n#")
        assert total() == seen[-1]
        shop.edit(*change)
        seen.append(total())
    assert seen + [total(param="base=1")] == ["102", "130", "700", "605", "1605", "606"]
