"""Pointing at layers, and `serve --edit`."""

import json
import random
import re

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


def pointer(page, x, y, actions=None):
    """Moves to a place on the open card's front, in millimetres."""
    box = page.script("return document.getElementById('front-frame').getBoundingClientRect()")
    actions = actions or ActionChains(page.driver, duration=0)
    actions.w3c_actions.pointer_action.move_to_location(
        round(box["x"] + x * box["width"] / 63.5), round(box["y"] + y * box["height"] / 88.9)
    )
    actions.w3c_actions.key_action.pause()
    return actions


def drag(page, start, end):
    pointer(page, *end, pointer(page, *start).click_and_hold()).release().perform()


def open_hero(page, server):
    page.open(server, "#card=base/hero/1")
    page.until(
        lambda: page.all("#layer-list button") and ("--edit" not in server.process.args or page.all("body.editing"))
    )


def change(server, line, *values, card="base/hero/1", side="front"):
    """Changes the layer on a line, as the page would. Gives the status and the text of the answer."""
    layers = answer(server, "/layers", card=card, side=side)["layers"]
    [number, *_] = [number for number, layer in enumerate(layers) if layer["line"] == line]
    form = {"card": card, "side": side, "layer": number, "line": line, "stamp": layers[number]["stamp"], "set": values}
    status, body = ask(server, "/edit", {"key": server.key, "action": "layer", **form})
    return status, body.decode()


@in_both_browsers
def test_the_layer_under_the_pointer_is_outlined_and_named_and_nothing_is_written(front, serve, page):
    open_hero(page, serve())
    for place, said in ((20, 45), "rect front.yaml:8"), ((30, 15), "text front.yaml:4"), ((5, 80), "rect front.yaml:3"):
        pointer(page, *place).perform()
        page.until(lambda: page.text("#pointed") == said)
    pointer(page, 20, 45).perform()
    assert page.find("#front-overlay .pointed").get_attribute("points") == "10,40 30,40 30,50 10,50"
    drag(page, (20, 45), (30, 55))
    assert "front.yaml:8" in page.text("#inspector") and page.all(".handle") == page.all("#inspector :enabled") == []
    assert front.read_text() == FRONT and not page.find("#record-lock").is_displayed()


@in_both_browsers
def test_dragging_resizing_nudging_and_undoing_change_only_those_characters(front, serve, page):
    open_hero(page, serve("--edit"))

    def becomes(box):
        page.until(lambda: front.read_text() == FRONT.replace("[10, 40, 20, 10]", box))
        page.until(lambda: "[" + ", ".join(page.all("#properties [type=number]", "value")) + "]" == box)

    # Its left edge snaps to the text's, and its top to half a millimetre.
    drag(page, (20, 45), (16.3, 38.1))
    becomes("[6, 33, 20, 10]")
    drag(page, (26, 43), (36.1, 53.9))
    becomes("[6, 33, 30, 21]")
    ActionChains(page.driver).send_keys(Keys.RIGHT * 3).key_down(Keys.SHIFT).send_keys(Keys.UP).key_up(
        Keys.SHIFT
    ).perform()
    becomes("[6.3, 32, 30, 21]")
    ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    becomes("[6.3, 33, 30, 21]")
    assert page.text("#closeup .edit-note") == "Undid y at front.yaml:8."
    for _ in range(5):
        page.click("#closeup [data-action=undo]")
    becomes("[10, 40, 20, 10]")
    page.click("#closeup [data-action=redo]")
    becomes("[6, 33, 20, 10]")


def test_arrow_keys_move_only_a_layer_that_is_still_chosen(front, serve, page):
    def choose_yellow():
        pointer(page, 20, 45).click().perform()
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
    pointer(page, 45, 65).click().perform()
    page.until(lambda: page.all(".handle"))
    # Its own right side is at the bottom.
    drag(page, (45, 70), (45, 80))
    page.until(lambda: "rect: [35, 65, 20, 10]" in front.read_text())


def test_colour_and_text_size_change_but_an_expression_is_only_shown(front, serve, page):
    open_hero(page, serve("--edit"))
    pointer(page, 30, 15).click().perform()
    page.type("#properties [name=size]", "14.5")
    page.until(lambda: front.read_text() == FRONT.replace("12pt", "14.5pt"))
    pointer(page, 20, 45).click().perform()
    page.script(
        "arguments[0].value = '#0000ff'; arguments[0].dispatchEvent(new Event('change'))", page.find("[name=fill]")
    )
    page.until(lambda: 'fill: "#0000ff"}' in front.read_text() and near_blue(page))
    pointer(page, 5, 80).click().perform()
    page.until(lambda: "$color: it is an expression" in page.text("#inspector"))
    assert not page.find("[name=fill]").is_enabled()


@in_both_browsers
def test_a_half_typed_value_outlasts_the_change_before_it(front, serve, page):
    def values():
        return page.all("#properties [type=number]", "value")

    open_hero(page, serve("--edit"))
    pointer(page, 20, 45).click().perform()
    page.click("#properties [name=y]")
    ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).send_keys("3").perform()
    front.write_text(FRONT.replace("[10, 40, 20, 10]", "[12, 40, 20, 10]"))
    page.until(lambda: values()[0] == "12")
    ActionChains(page.driver).send_keys("5", Keys.ENTER).perform()
    page.until(lambda: front.read_text() == FRONT.replace("[10, 40, 20, 10]", "[12, 35, 20, 10]"))
    page.type("#properties [name=width]", "-1")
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
    page.click("#save-params")
    page.until(lambda: page.all("#command") == ["deckle build deck.yaml"])
    assert (shop / "deck.yaml").read_text() == before.replace(
        "extras: 2, motto: Onward", 'extras: 4, motto: "Up, & away # now"'
    )
    assert page.all("[name=motto]", "value") == ["Up, & away # now"]
    page.click("#record-lock")
    page.until(lambda: page.text("#change-summary") == "Nothing has changed since the lock")
    assert page.text("#edit-note") == "Recorded 5 cards of base."
    page.find("#seed").send_keys(Keys.CONTROL, "z")
    recorded = (shop / "deck.lock").read_bytes()
    for _ in range(2):
        page.click("aside [data-action=undo]")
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
        {"action": "undo"},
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
        ("text: |\n      A", ["size=9"], "size: 9pt\n    text: |\n      A"),
        (
            "rect:\n      - 1 # x\n      - 2\n      - 3\n      - 4",
            ["x=5"],
            "rect:\n      - 5 # x\n      - 2\n      - 3\n      - 4",
        ),
        ("{rect: &a [1, 2, 3, 4]}", ["y=5"], "{rect: &a [1, 5, 3, 4]}"),
        ("{rect: &a [1, 2, 3, 4]}\n  - {ellipse: *a}", ["y=5"], "an alias shares it"),
        ("&a {text: A, box: safe}\n  - {<<: *a, box: [9, 9, 9, 9]}", ["y=5"], "an alias shares it"),
        ("{rect: ['${1 + 1}', 2, 3, 4]}", ["y=5", "x=5"], "it is an expression"),
        ("{text: A, box: [1, 2, 30, auto]}", ["height=5"], "it follows the content"),
        ("{rect: safe, fill: {linear: [red, blue]}}", ["fill=red"], "it is a gradient"),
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


def test_a_box_that_follows_something_else_is_never_turned_into_millimetres(shop, serve):
    reasons = {
        "{rect: bleed}": "a named box",
        "{text: A, box: safe}": "a named box",
        "{ellipse: card}": "a named box",
        "{rect: , stroke: red}": "with no box",
        "{text: A}": "with no box",
        """{rect: '${"safe"}'}""": "it is an expression",
    }
    before = "layers:\n" + "".join(f"  - {layer}\n" for layer in reasons)
    front = shop.write("front.yaml", before)
    server = serve("--edit")
    for line, reason in enumerate(reasons.values(), 2):
        for side in ("x", "y", "width", "height"):
            status, said = change(server, line, f"{side}=9")
            assert status == 422 and reason in said and front.read_text() == before


def test_a_box_in_a_used_template_is_left_alone_but_the_use_moves(shop, serve, page):
    inner = "#\n" * 5 + "layers:\n  - box: [0, 0, 20, 20]\n    group:\n      - {rect: [1, 1, 9, 9], fill: red}\n"
    part = shop.write("part.yaml", inner)
    outer = (
        "layers:\n  - use: part.yaml\n    box: [10, 10, 20, 20]\n    background: [{rect: [0, 0, 2, 2]}]\n"
        "  - {rect: [40, 40, 5, 5]}\n"
    )
    front = shop.write("front.yaml", outer)
    server = serve("--edit")
    for line in (8, 9):
        status, said = change(server, line, "x=2")
        assert status == 422 and "may be drawn in other boxes" in said
    open_hero(page, server)
    drag(page, (16, 16), (30, 30))
    page.until(lambda: "choose the 'use' around it" in page.text("#edit-failure"))
    assert part.read_text() == inner and page.all(".handle") == []
    assert [change(server, line, "x=3")[0] for line in (2, 4, 5)] == [200] * 3
    assert front.read_text() == outer.replace("[10,", "[3,").replace("[0,", "[3,").replace("[40,", "[3,")


def test_a_step_that_cannot_be_taken_is_never_skipped_and_each_is_named(shop, front, serve):
    server = serve("--edit")

    def is_stopped_by(file, action, step):
        before = file.read_bytes()
        file.write_bytes(before + b"\n")
        files = {path: path.read_bytes() for path in shop.folder.rglob("*.*") if path.is_file()}
        for _ in range(2):
            status, said = ask(server, "/edit", {"key": server.key, "action": action})
            assert status == 422 and f"to {action} {step}, first".encode() in said
        assert {path: path.read_bytes() for path in shop.folder.rglob("*.*") if path.is_file()} == files
        file.write_bytes(before)

    def note_of(action):
        return answer(server, "/edit", key=server.key, action=action)["note"]

    answer(server, "/edit", key=server.key, action="lock", version=edition(server)["version"])
    change(server, 8, "x=11")
    is_stopped_by(front, "undo", "x at front.yaml:8")
    assert note_of("undo") == "Undid x at front.yaml:8." and front.read_text() == FRONT
    assert note_of("undo") == "Undid recording deck.lock, which removed the file."
    assert note_of("redo") == "Redid recording deck.lock."
    is_stopped_by(front, "redo", "x at front.yaml:8")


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
        assert status == 422 and b"would not build" in said and reason.encode() in said
        assert (shop / "deck.yaml").read_text() == before
    # A set that is unfinished already does not stand in the way.
    shop.edit("deck.yaml", "foe: black", "foe: dark")
    answer(server, "/edit", **form | {"stamp": edition(server)["deck"]["stamp"], "param": "extras=3"})
    assert "extras: 3" in (shop / "deck.yaml").read_text()


def test_a_colour_from_a_style_is_added_to_the_layer_with_its_opacity(shop, serve):
    shop.edit("deck.yaml", "params:", "styles: {faint: {color: '#00000080'}}\nparams:")
    front = shop.write("front.yaml", "layers: [{text: A, style: faint}]")
    change(serve("--edit"), 1, "color=#ff0000")
    assert front.read_text() == 'layers: [{text: A, style: faint, color: "#ff000080"}]'


def test_a_refused_value_does_not_stay_in_its_box(front, serve, page):
    open_hero(page, serve("--edit"))
    pointer(page, 20, 45).click().perform()
    page.type("#properties [name=width]", "-5")
    page.until(lambda: "'width' must be" in page.text("#edit-failure") and page.all("[name=width]", "value") == ["20"])


def test_a_file_in_another_encoding_is_left_alone(shop, serve):
    for encoding in ("utf-16", "cp1252"):
        front = shop.write("front.yaml", ("# Café\n" + FRONT).encode(encoding))
        assert "save it as UTF-8" in change(serve("--edit"), 9, "x=1")[1]
        assert front.read_bytes() == ("# Café\n" + FRONT).encode(encoding)


@pytest.mark.parametrize(
    "written, typed, result",
    [
        ("\n    - a # first\n    - b", "[a, c]", "\n    - a # first\n    - c"),
        ("\n    - a\n    - b # last", "[a, b, '1']", ' [a, b, "1"] # last'),
        (" {2: 5, 3: 6} # weights", "{2: 5, 3: 20%}", " {2: 5, 3: 20%} # weights"),
        (" '#fff'", "#000", ' "#000"'),
        (" 1..3", "1..4", " 1..4"),
        (" {a: 1}", "{'&b c': 1, '*': 2}", ' {"&b c": 1, "*": 2}'),
        ("", "Draw 2 # then discard", None),
        (" 1", "&more to come", None),
        ("", "5", " 5"),
        ("\n    - a # first\n    - b", "[a]", None),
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


def differences(before, after, path=()):
    """The paths at which two documents differ."""
    if isinstance(before, dict) and isinstance(after, dict):
        return [each for key in before | after for each in differences(before.get(key), after.get(key), (*path, key))]
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        return [each for index, pair in enumerate(zip(before, after)) for each in differences(*pair, (*path, index))]
    return [] if before == after else [path]


def values_of(layers):
    return [{each["name"]: each["value"] for each in layer["properties"]} for layer in layers]


@pytest.mark.parametrize("game", ["meadowmight", "pyrrameds", "sheepslide", "skirmish"])
def test_random_edits_change_only_what_was_meant_and_undo_restores_the_bytes(shop, serve, game):
    rng = random.Random(game)
    shop.copy_games()
    shop.run("lock", f"decks/{game}.yaml")
    # The rules would only slow each step.
    deck = shop / f"decks/{game}.yaml"
    deck.write_text(re.sub(r"^rules:.*\n(  .*\n)*", "", deck.read_text(), flags=re.MULTILINE))

    def files():
        return {path: path.read_bytes() for path in shop.folder.rglob("*.yaml")}

    server = serve("--edit", deck=f"decks/{game}.yaml")
    ids = [card["id"] for card in edition(server)["deck"]["cards"]]
    history = [files()]
    while len(history) <= 20:
        face = {"card": rng.choice(ids), "side": rng.choice(["front", "back"])}
        layers = answer(server, "/layers", **face)["layers"]
        # Most of the games' values are fixed, so an even choice would seldom edit one.
        is_fixed = rng.random() < 0.5
        choices = [(number, each) for number, layer in enumerate(layers) for each in layer["properties"]]
        choices = [(number, each) for number, each in choices if bool(each["obstacle"]) == is_fixed]
        if not choices:
            continue
        number, chosen = rng.choice(choices)
        layer = layers[number]
        name, old, _, obstacle = chosen.values()
        is_color = name in ("color", "fill", "stroke", "tint")
        new = f"#{rng.randrange(2**24):06x}" if is_color else round((old or 9) + rng.choice([0.3, 0.75, 1.2]), 2)
        form = {**face, "layer": number, "line": layer["line"], "stamp": layer["stamp"], "set": f"{name}={new}"}
        status, said = ask(server, "/edit", {"key": server.key, "action": "layer", **form})
        now = files()
        if obstacle or status != 200:
            assert status == 422 and (obstacle or "an alias shares it").encode() in said and now == history[-1]
            continue
        file = (shop / layer["file"]).resolve()
        assert [path for path in now if now[path] != history[-1][path]] == [file]
        before, after = history[-1][file].decode(), now[file].decode()
        [path] = differences(yaml.load(before, yaml.BaseLoader), yaml.load(after, yaml.BaseLoader))
        assert name in path[-1:] or not is_color and {"box", "rect", "ellipse"} & set(path[-2:])
        # Every other line is as it was, and so is every comment.
        gone, added = set(before.splitlines()) - set(after.splitlines()), set(after.splitlines()) - set(
            before.splitlines()
        )
        assert len(gone) <= 1 and len(added) <= 2 and re.findall(r"# .*", before) == re.findall(r"# .*", after)
        wanted = values_of(layers)[number] | {name: new}
        got = values_of(answer(server, "/layers", **face)["layers"])[number]
        free = [each["name"] for each in layer["properties"] if not each["obstacle"]]
        assert {key: got[key] for key in free} == pytest.approx({key: wanted[key] for key in free}, abs=0.03)
        history.append(now)
    history.pop()
    while history:
        answer(server, "/edit", key=server.key, action="undo")
        assert files() == history.pop()
