"""Pointing at layers, and `serve --edit`."""

import json

import pytest
import yaml
from selenium.webdriver import ActionChains, Keys

from harness import BLUE
from served import HERO, answer, ask, cookie_of, edition, in_both_browsers

FRONT = """\
# The front.
layers:
  - {rect: bleed, fill: $color}   # the ground
  - text: $title
    box: [6,  6, 51, 20]          # two spaces
    size: 12pt
    color: white
  - {rect: [10, 40, 20, 10], fill: '#ffff00'}
  - {rect: [40, 60, 10, 10], fill: "#00ff00", rotate: 90}
"""


@pytest.fixture
def front(shop, serve):
    return shop.write("front.yaml", FRONT)


def open_hero(page, server):
    page.open(server, "#card=base/hero/1")
    page.until(
        lambda: page.all("#layer-list button") and ("--edit" not in server.process.args or page.all("body.editing"))
    )


def change(server, line, *values, card="base/hero/1", side="front", **more):
    """Changes the layer on a line, as the page would. Gives the status and the text of the answer."""
    layers = answer(server, "/layers", card=card, side=side)["layers"]
    [number, *_] = [number for number, layer in enumerate(layers) if layer["line"] == line]
    form = {"card": card, "side": side, "layer": number, "line": line, "stamp": layers[number]["stamp"], "set": values}
    status, body = ask(server, "/edit", {"key": server.key, "action": "layer", **form, **more})
    return status, body.decode()


@in_both_browsers
def test_the_layer_under_the_pointer_is_outlined_and_named_and_nothing_is_written(front, serve, page):
    open_hero(page, serve())
    for place, said in (
        ((20, 45), "Rectangle front.yaml:8"),
        ((30, 15), "Text front.yaml:4"),
        ((5, 80), "Rectangle front.yaml:3"),
    ):
        page.pointer(*place).perform()
        page.until(lambda: page.text("#pointed") == said)
    page.pointer(20, 45).perform()
    assert page.find("#front-overlay .pointed").get_attribute("points") == "10,40 30,40 30,50 10,50"
    page.drag((20, 45), (30, 55))
    assert "Rectangle" in page.text("#inspector") and page.all(".handle") == page.all("#inspector input:enabled") == []
    assert front.read_text() == FRONT and not page.find("#record-lock").is_displayed()


@in_both_browsers
def test_dragging_resizing_nudging_and_undoing_change_only_those_characters(front, serve, page):
    open_hero(page, serve("--edit"))

    def becomes(box):
        page.until(lambda: front.read_text() == FRONT.replace("[10, 40, 20, 10]", box))
        page.until(lambda: "[" + ", ".join(page.all(".place .length input", "value")) + "]" == box)

    # Its left edge snaps to the text's, and its top to half a millimetre.
    page.drag((20, 45), (16.3, 38.1))
    becomes("[6, 33, 20, 10]")
    page.drag((26, 43), (36.1, 53.9))
    becomes("[6, 33, 30, 21]")
    ActionChains(page.driver).send_keys(Keys.RIGHT * 3).key_down(Keys.SHIFT).send_keys(Keys.UP).key_up(
        Keys.SHIFT
    ).perform()
    becomes("[6.3, 32, 30, 21]")
    ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    becomes("[6.3, 33, 30, 21]")
    assert page.all("#edit-note") == ["Undone: Move the shape."]
    for _ in range(5):
        page.click("#undo")
    becomes("[10, 40, 20, 10]")
    page.click("#redo")
    becomes("[6, 33, 20, 10]")


def test_arrow_keys_move_only_a_layer_that_is_still_chosen(front, serve, page):
    def choose_yellow():
        page.pointer(20, 45).click().perform()
        page.until(lambda: page.all(".handle"))

    open_hero(page, serve("--edit"))
    choose_yellow()
    ActionChains(page.driver).key_down(Keys.CONTROL).send_keys(Keys.DOWN).key_up(Keys.CONTROL).perform()
    page.click("#close")
    page.click(HERO)
    page.until(lambda: page.find("#closeup").is_displayed())
    assert page.all(".chosen") == []
    ActionChains(page.driver).send_keys(Keys.RIGHT).perform()
    page.until(lambda: "base/extra/1" in page.text("#closeup-name") and page.text("#pointed"))
    assert front.read_text() == FRONT

    choose_yellow()
    rows = len(page.all("#layer-list button"))
    front.write_text(FRONT.replace("layers:\n", "layers:\n  - {rect: [1, 1, 2, 2]}\n"))
    page.until(lambda: len(page.all("#layer-list button")) == rows + 1)
    assert page.all(".chosen") == []


def test_a_turned_layer_grows_from_the_side_that_is_dragged(front, serve, page):
    open_hero(page, serve("--edit"))
    page.pointer(45, 65).click().perform()
    page.until(lambda: page.all(".handle"))
    # Its own right side is at the bottom.
    page.drag((45, 70), (45, 80))
    page.until(lambda: "rect: [35, 65, 20, 10]" in front.read_text())


def test_colour_and_text_size_change_where_they_are_written(shop, front, serve, page):
    open_hero(page, serve("--edit"))
    page.pointer(30, 15).click().perform()
    page.type("#inspector [name=size]", "14.5")
    page.until(lambda: front.read_text() == FRONT.replace("12pt", "14.5pt"))
    page.pointer(20, 45).click().perform()
    page.paint("[name=fill]", "#0000ff")
    page.until(lambda: 'fill: "#0000ff"}' in front.read_text() and near_blue(page))
    page.pointer(5, 80).click().perform()
    page.until(lambda: "of deck.yaml, 1 card" in page.text("#inspector .origin"))
    page.paint("[name=fill]", "#123456")
    page.until(lambda: 'color: "#123456", title: Hero' in (shop / "deck.yaml").read_text())
    assert "fill: $color" in front.read_text()


@in_both_browsers
def test_a_half_typed_value_outlasts_the_change_before_it(front, serve, page):
    def values():
        return page.all(".place .length input", "value")

    open_hero(page, serve("--edit"))
    page.pointer(20, 45).click().perform()
    page.click("#inspector [name=y]")
    ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).send_keys("3").perform()
    front.write_text(FRONT.replace("[10, 40, 20, 10]", "[12, 40, 20, 10]"))
    page.until(lambda: values()[0] == "12")
    ActionChains(page.driver).send_keys("5", Keys.ENTER).perform()
    page.until(lambda: front.read_text() == FRONT.replace("[10, 40, 20, 10]", "[12, 35, 20, 10]"))
    page.type("#inspector [name=width]", "-1")
    page.until(lambda: page.text("#edit-failure") and values() == ["12", "35", "20", "10"])


def near_blue(page):
    card = page.picture("#closeup-front")
    return tuple(card[len(card) // 2, card.shape[1] // 3]) == BLUE


def test_params_are_saved_and_the_lock_recorded_and_both_undone(shop, serve, page):
    before = (shop / "deck.yaml").read_text()
    page.open(serve("--edit"))
    page.type("[name=extras]", "4")
    page.type("[name=motto]", "Up, & away # now")
    page.until(lambda: len(page.tiles()) == 5 and "away" in page.all("#command")[0])
    ActionChains(page.driver).double_click(page.find("#save-params")).perform()
    page.until(lambda: page.all("#command") == ["deckle build deck.yaml"])
    assert (shop / "deck.yaml").read_text() == before.replace(
        "extras: 2, motto: Onward", 'extras: 4, motto: "Up, & away # now"'
    )
    assert page.all("[name=motto]", "value") == ["Up, & away # now"] and not page.text("#edit-failure")
    assert page.all("#undo-name") == ["Save the params"]
    page.click("#record-lock")
    page.until(lambda: page.text("#change-summary") == "Nothing has changed since the lock")
    assert page.text("#edit-note") == "Recorded 5 cards of base."
    page.find("#seed").send_keys(Keys.CONTROL, "z")
    recorded = (shop / "deck.lock").read_bytes()
    for _ in range(2):
        page.click("#undo")
    page.until(lambda: (shop / "deck.yaml").read_text() == before and not (shop / "deck.lock").exists())
    shop.run("lock", "deck.yaml", "--param", "extras=4", "--param", "motto='Up, & away # now'")
    with_params = json.loads((shop / "deck.lock").read_bytes())
    assert list(with_params.pop("params")) == ["extras", "motto"] and with_params == json.loads(recorded)


def test_writing_takes_edit_and_the_key_itself(shop, front, serve):
    plain, editing = serve(), serve("--edit")
    cookie = cookie_of(editing)
    assert change(plain, 8, "x=1")[0] == 403
    for server, proof in (
        (plain, {"key": plain.key}),
        (plain, {"key": editing.key}),
        (editing, {}),
        (editing, {"key": ""}),
        (editing, {"key": editing.key[:-1] + "x"}),
        (editing, {"key": cookie.split("=")[1]}),
    ):
        assert ask(server, "/edit", {**proof, "action": "lock", "version": edition(server)["version"]})[0] == 403
    assert ask(editing, "/edit", {"key": editing.key}, {"Origin": "http://deck.example"})[0] == 403
    assert editing.key.encode() not in cookie.encode() + ask(editing, "/")[1] + ask(editing, "/deck", {})[1]
    assert front.read_text() == FRONT and not (shop / "deck.lock").exists()


def test_a_file_that_changed_on_disk_is_never_overwritten(shop, front, serve):
    server = serve("--edit")
    seen = edition(server)
    layer = answer(server, "/layers", card="base/hero/1")["layers"][2]
    assert change(server, 8, "x=11")[0] == 200
    shop.edit("front.yaml", "The front.", "Mine.")
    shop.edit("deck.yaml", "Hero", "Heroine")
    files = {path: path.read_bytes() for path in shop.folder.rglob("*.*") if path.is_file()}
    for form in (
        {"action": "layer", "card": "base/hero/1", "layer": 2, "line": 8, "stamp": layer["stamp"], "set": "x=12"},
        {"action": "params", "param": "extras=3", "stamp": seen["deck"]["stamp"]},
        {"action": "lock", "version": seen["version"]},
    ):
        status, body = ask(server, "/edit", {"key": server.key, **form})
        assert status == 422 and b"changed on disk meanwhile" in body
    assert {path: path.read_bytes() for path in shop.folder.rglob("*.*") if path.is_file()} == files


@pytest.mark.parametrize(
    "layer, values, result",
    [
        (
            "{rect: [10%, 1cm, 0.5in, '9']}",
            ["x=12.7", "y=15", "width=25.4", "height=8"],
            "{rect: [20%, 1.5cm, 1in, 8]}",
        ),
        ("{rect: safe, fill: '#f008'}", ["fill=#00ff00"], '{rect: safe, fill: "#00ff0088"}'),
        ("{text: 'Ünï ☃', width: 30}", ["width=31", "size=9"], "{text: 'Ünï ☃', width: 31, size: 9pt}"),
        ("{text: A, size: 4}", ["size=14.17"], "{text: A, size: 5}"),
        ("text: A  # a\n    font: Lato # b", ["color=navy"], 'text: A  # a\n    font: Lato # b\n    color: "#000080"'),
        ("text: |\n      A", ["size=9"], "text: |\n      A\n    size: 9pt"),
        (
            "rect:\n      - 1 # x\n      - 2\n      - 3\n      - 4",
            ["x=5"],
            "rect:\n      - 5 # x\n      - 2\n      - 3\n      - 4",
        ),
        ("{rect: &a [1, 2, 3, 4]}", ["y=5"], "{rect: &a [1, 5, 3, 4]}"),
        ("{rect: &a [1, 2, 3, 4]}\n  - {ellipse: *a}", ["y=5"], "an alias shares it"),
        ("&a {text: A, box: safe}\n  - {<<: *a, box: [9, 9, 9, 9]}", ["y=5"], "an alias shares it"),
        ("{rect: ['${1 + 1}', 2, 3, 4]}", ["y=5", "x=5"], "{rect: ['${1 + 1}', 5, 3, 4], offset: [3, 0]}"),
        ("{rect: [1, 2, '${1 + 2}', 4]}", ["width=5"], '{rect: [1, 2, "${1 + 4}", 4]}'),
        ("{text: A, box: [1, 2, 30, auto]}", ["height=5"], "{text: A, box: [1, 2, 30, 5]}"),
        ("{rect: safe, fill: {linear: [red, blue]}}", ["fill.2=red"], '{rect: safe, fill: {linear: [red, "#ff0000"]}}'),
        ("{rect: safe}", ["fill=red}, {image: x"], "colour"),
        ("{rect: safe}", ["image=x"], "this layer has no 'image'"),
    ],
)
@pytest.mark.parametrize("mark, line_end", [("", "\n"), ("\ufeff", "\r\n")])
def test_a_value_is_written_as_the_file_has_it_or_refused(shop, serve, layer, values, result, mark, line_end):
    def saved(text):
        return (mark + f"layers:\n  - {text}\n# End\n".replace("\n", line_end)).encode()

    front = shop.write("front.yaml", saved(layer))
    status, said = change(serve("--edit"), 2, *values)
    if ":" in result:
        assert front.read_bytes() == saved(result), said
    else:
        assert status == 422 and result in said and front.read_bytes() == saved(layer)


@pytest.mark.parametrize(
    "layer",
    ["rect: bleed", "text: A, box: safe", "ellipse: card", "rect: , stroke: red", "text: A", """rect: '${"safe"}'"""],
)
def test_a_box_that_follows_something_else_goes_on_doing_so(shop, serve, layer):
    front = shop.write("front.yaml", f"layers:\n  - {{{layer}}}\n")
    server = serve("--edit")

    def box():
        return answer(server, "/layers", card="base/hero/1")["layers"][0]["box"]

    before = box()
    assert change(server, 2, f"x={before['x'] + 2}")[0] == 200
    assert front.read_text() == f"layers:\n  - {{{layer}, offset: [2, 0]}}\n"
    assert change(server, 2, f"x={before['x']}", "width=30")[0] == 200
    assert box() == pytest.approx(before | {"width": 30}, abs=0.01) and "offset" not in front.read_text()
    shop.edit("deck.yaml", "params:", "size: 80x90mm\nparams:")
    assert box()["width"] > 35


def test_a_use_moves_whole_and_a_double_click_goes_inside(shop, serve, page):
    inner = "layers:\n  - {rect: [1, 1, 9, 9], fill: red}\n  - {ellipse: [11, 11, 8, 8]}\n"
    part = shop.write("part.yaml", inner)
    outer = "layers:\n  - use: part.yaml\n    box: [10, 10, 20, 20]\n    background: [{rect: [0, 0, 2, 2]}]\n"
    front = shop.write("front.yaml", outer)
    open_hero(page, serve("--edit"))
    assert page.all("#layer-list button") == ["part", "Rectangle"]
    page.drag((16, 16), (16, 66))
    page.until(lambda: page.all("[name=y]", "value") == ["60"])
    assert front.read_text() == outer.replace("[10, 10,", "[10, 60,") and part.read_text() == inner
    page.pointer(25, 75).double_click().perform()
    page.until(lambda: page.all("#inspector h3") == ["Circle in part"])
    page.keys(Keys.RIGHT, holding=Keys.SHIFT)
    page.until(lambda: part.read_text() == inner.replace("[11,", "[12,"))


def test_a_step_that_cannot_be_taken_is_never_skipped_and_each_is_named(shop, front, serve):
    server = serve("--edit")

    def step(action, **more):
        return answer(server, "/edit", key=server.key, action=action, **more)

    step("lock", version=edition(server)["version"])
    change(server, 8, "x=11")
    shop.edit("front.yaml", "[11,", "[12,")
    for _ in range(2):
        status, said = ask(server, "/edit", {"key": server.key, "action": "undo"})
        assert status == 422 and b"'Move the shape' cannot be undone" in said
    assert front.read_text() == FRONT.replace("[10,", "[12,") and (shop / "deck.lock").exists()
    assert step("undo", **{"pass": 1})["note"] == "Passed over: Move the shape."
    assert step("undo")["note"] == "Undone: Record the lock." and not (shop / "deck.lock").exists()
    assert step("redo")["note"] == "Redone: Record the lock." and (shop / "deck.lock").exists()


def test_the_history_outlasts_a_restart_and_what_another_program_saves(shop, front, serve):
    first = serve("--edit")
    change(first, 8, "x=11")
    first.process.kill()
    shop.edit("front.yaml", "# The front.", "# My front.\n# Really.")
    server = serve("--edit")
    assert answer(server, "/edit", key=server.key)["undo"]["name"] == "Move the shape"
    answer(server, "/edit", key=server.key, action="undo")
    assert front.read_text() == FRONT.replace("# The front.", "# My front.\n# Really.")


def test_a_tab_undoes_only_the_step_that_it_has_named(front, serve):
    server = serve("--edit")
    own = json.loads(change(server, 8, "x=11")[1])["undo"]
    change(server, 4, "size=9")
    both = front.read_text()
    status, said = ask(server, "/edit", {"key": server.key, "action": "undo", "step": own["step"]})
    assert status == 422 and b"'Change the size of the text'" in said and front.read_text() == both


def test_a_param_that_the_command_line_would_overrule_is_not_saved(serve):
    server = serve("--edit", "--param", "extras=5")
    form = {"key": server.key, "action": "params", "param": "extras=7", "stamp": edition(server)["deck"]["stamp"]}
    assert b"started with --param extras=5" in ask(server, "/edit", form)[1]


def test_params_with_which_the_deck_would_not_build_are_not_saved(shop, serve):
    shop.edit("deck.yaml", "motto: Onward}", "motto: Onward, foe: black}\nchecks: [{expect: '${extras < 9}'}]")
    shop.edit("deck.yaml", "color: black", "color: $foe")
    before = (shop / "deck.yaml").read_text()
    server = serve("--edit")
    form = {"key": server.key, "action": "params", "stamp": edition(server)["deck"]["stamp"]}
    for controls, reason in (
        ({"param": "extras=many"}, "'count' must be"),
        ({"param": "extras=9"}, "check"),
        ({"param": "motto=" + "Long " * 99}, "does not fit"),
        ({"param": "motto=" + "Long " * 99, "sets": "more"}, "does not fit"),
        ({"param": "foe=dark"}, "colour"),
    ):
        status, said = ask(server, "/edit", form | controls)
        assert status == 422 and reason.encode() in said
        assert (shop / "deck.yaml").read_text() == before
    # A set that is unfinished already does not stand in the way.
    shop.edit("deck.yaml", "foe: black", "foe: dark")
    answer(server, "/edit", **form | {"stamp": edition(server)["deck"]["stamp"], "param": "extras=3"})
    assert "extras: 3" in (shop / "deck.yaml").read_text()


def test_a_colour_from_a_style_changes_there_or_on_the_layer_alone_and_keeps_its_opacity(shop, serve):
    shop.edit("deck.yaml", "params:", "styles: {faint: {color: '#00000080'}}\nparams:")
    front = shop.write("front.yaml", "layers: [{text: A, style: faint}]")
    server = serve("--edit")
    change(server, 1, "color=#00ff00")
    assert "{faint: {color: '#00ff0080'}}" in (shop / "deck.yaml").read_text()
    change(server, 1, "color=#ff0000", alone=1)
    assert front.read_text() == 'layers: [{text: A, style: faint, color: "#ff000080"}]'


def test_a_refused_value_does_not_stay_in_its_box(front, serve, page):
    open_hero(page, serve("--edit"))
    page.pointer(20, 45).click().perform()
    page.type("#inspector [name=width]", "-5")
    page.until(lambda: "'width' must be" in page.text("#edit-failure") and page.all("[name=width]", "value") == ["20"])


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_keeps_its_encoding(shop, serve, encoding):
    front = shop.write("front.yaml", ("# Café\n" + FRONT).encode(encoding))
    change(serve("--edit"), 9, "x=1")
    assert front.read_bytes() == ("# Café\n" + FRONT.replace("[10,", "[1,")).encode(encoding)


@pytest.mark.parametrize(
    "written, typed, result",
    [
        ("\n    - a # first\n    - b", "[a, c]", "\n    - a # first\n    - c"),
        ("\n    - a\n    - b # last", "[a, b, '1']", '\n    - a\n    - b # last\n    - "1"'),
        ("\n    - a # first\n    - b # last", "[b, a]", "\n    - b # last\n    - a # first"),
        (" {2: 5, 3: 6} # weights", "{2: 5, 3: 20%}", " {2: 5, 3: 20%} # weights"),
        (" '#fff'", "#000", ' "#000"'),
        (" 1..3", "1..4", " 1..4"),
        (" {a: 1}", "{'&b c': 1, '*': 2}", ' {"&b c": 1, "*": 2}'),
        ("", "Draw 2 # then discard", None),
        (" 1", "&more to come", None),
        ("", "5", " 5"),
        ("\n    - a # first\n    - b", "[a]", "\n    - a # first"),
        (" ${1 + 1}", "3", None),
    ],
)
def test_a_param_keeps_its_comments_or_is_refused(shop, serve, written, typed, result):
    shop.deck("- {rect: bleed}", more="params:\n  p:" + written + "\n  q: 1\n")
    before = (shop / "deck.yaml").read_text()
    server = serve("--edit")
    form = {"key": server.key, "action": "params", "stamp": edition(server)["deck"]["stamp"], "param": "p=" + typed}
    assert ask(server, "/edit", form)[0] == (200 if result else 422)
    assert (shop / "deck.yaml").read_text() == before.replace("  p:" + written, "  p:" + (result or written))


def test_text_is_shown_and_saved_as_it_was_typed(shop, serve):
    shop.deck("- {rect: bleed}", "{a: {count: 1, fields: {said: $p}}}", "params: {p: A, n: 1, share: 5%, range: 1..3}")
    server = serve("--edit")
    for text in (
        *("Draw 2 # then discard", "a: b", "[x", "{x}", "- a", "*bold*", "&more", "!now", "'Tis", '"Go"', "#1", "a\\b"),
        *("yes", "true", "null", "~", "007", "1e3", " wide ", "$5 or $n, ${n}", "a=b", "Ünï ☃"),
    ):
        form = {"text": "p=" + text, "stamp": edition(server)["deck"]["stamp"]}
        assert edition(server, **form)["deck"]["cards"][0]["fields"] == [["said", text]]
        answer(server, "/edit", key=server.key, action="params", **form)
        assert yaml.safe_load((shop / "deck.yaml").read_text())["params"]["p"] == text.replace("$", "$$")
        assert edition(server)["deck"]["controls"]["texts"] == [["p", text]]
