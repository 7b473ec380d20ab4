"""`deckle tune`, and the same in the page."""

import pytest

import small_games
from served import in_both_browsers
from small_games import GAMES

POINTS = [{"cards": "*", "field": "points", "values": "0..15"}]


def write(shop, kind="dealt", nets=(), **more):
    shop.write("front.yaml", "layers: []")
    small_games.write(shop, kind, nets, **{"front": "front.yaml", "tune": POINTS} | more)
    shop.edit("deck.yaml", "game.lua", "game.lua, games: 2000")


def tune(shop, *flags):
    return shop.json("tune", "deck.yaml", *flags)


@pytest.mark.parametrize("kind", GAMES)
def test_a_planted_mispricing_is_undone_and_a_fair_deck_left_alone(shop, kind):
    write(shop, kind, [0, 3, 0, -2])
    costs = GAMES[kind].costs
    found = tune(shop, "--write")
    assert found["edits"] == {"base/card/B-1": {"points": costs[1]}, "base/card/D-1": {"points": costs[3]}}
    assert found["before"]["cards"]["base/card/B-1"]["worth"] > 0.05 and not any(found["after"]["standouts"].values())
    assert [card["fields"]["points"] for card in shop.cards("deck.yaml")] == costs
    written = (shop / "deck.yaml").read_bytes()
    assert "nothing needs changing" in shop.run("tune", "deck.yaml", "--write").stdout
    assert (shop / "deck.yaml").read_bytes() == written


def test_a_price_is_tuned_although_some_prices_break_the_game(shop):
    write(shop, "bought", [0, 2], tune=[{"cards": "*", "field": "cost", "values": "0..30"}])
    assert tune(shop)["edits"] == {"base/card/B-1": {"cost": 5}}


def test_the_printed_edits_can_be_pasted_and_nothing_is_written_unasked(shop):
    write(shop, nets=[3])
    before = (shop / "deck.yaml").read_text()
    output = shop.run("tune", "deck.yaml").stdout
    assert "points 6 to 3" in output and (shop / "deck.yaml").read_text() == before
    shop.write("deck.yaml", before + output[output.index("edits:") : output.index("Put these")])
    assert shop.cards("deck.yaml")[0]["fields"]["points"] == 3
    assert "--write" in shop.fails("tune", "deck.yaml", "--write", "--seed", 2, status=2)


@pytest.mark.parametrize(
    "more",
    [
        {"tune": [{"cards": "B-1", "field": "points", "values": "0..15"}]},
        {"tune": [{"cards": "*", "field": "points", "values": "6..15"}]},
        {"checks": [{"cards": "A-1", "expect": "${points >= 6}"}]},
        {"checks": [{"star": 1, "expect": "${sim.cards['base/card/A-1'].win_rate > 0.67}"}]},
        {"edits": {"base/card/A-1": {"name": "A"}, "*/A-1": {"points": 6}}},
    ],
    ids=["other card", "other values", "check", "star", "later edit"],
)
def test_it_says_when_nothing_allowed_helps(shop, more):
    write(shop, nets=[3], **more)
    found = tune(shop)
    assert found["edits"] == {} and found["summary"].startswith("1 card stands out, but no edit")


def test_it_goes_as_far_as_a_star_allows(shop):
    write(shop, nets=[4], checks=[{"star": 1, "expect": "${cards[1].points >= 4}"}])
    found = tune(shop)
    assert found["edits"] == {"base/card/A-1": {"points": 4}}
    assert found["before"]["stars"] == found["after"]["stars"] == 1


def test_two_fields_change_together_to_keep_a_budget_and_copies_stay_alike(shop):
    write(shop)
    shop.write("cards.csv", "name,n,cost,points\nA,2,+2,+4\nB,1,+3,+3\nC,1,+3,+3\nD,1,+3,+3\n")
    deck = """
        # Mine.
        playtest: {script: game.lua, games: 2000}
        groups: {card: {from: cards.csv, copies: $n}}
        tune: [{cards: "*", field: cost, values: 1..5}, {cards: "*", field: points, values: 1..5}]
        checks: [{cards: "*", expect: "${cost + points == 6}"}]
    """
    shop.write("deck.yaml", deck)
    assert tune(shop, "--write")["edits"] == {f"base/card/A-{copy}": {"cost": 3, "points": 3} for copy in (1, 2)}
    written = (shop / "deck.yaml").read_text()
    assert written.startswith("# Mine.\n") and written.count("+3") == 4


@pytest.mark.parametrize("nothing", ["", " null", "  ~   # none yet", " {}"])
def test_edits_go_under_a_key_that_is_empty(shop, nothing):
    write(shop, nets=[3])
    shop.edit("deck.yaml", "front:", f"edits:{nothing}\nfront:")
    tune(shop, "--write")
    assert shop.cards("deck.yaml")[0]["fields"]["points"] == 3
    assert ("none yet" in (shop / "deck.yaml").read_text()) == ("none yet" in nothing)


def test_a_deck_file_that_cannot_take_the_edit_says_so(shop):
    write(shop, nets=[3])
    shop.edit("deck.yaml", "front:", "edits: {base/card/A-1: &same {cost: 3}, base/card/B-1: *same}\nfront:")
    assert "an alias shares it" in shop.fails("tune", "deck.yaml")


def test_values_may_be_text(shop):
    write(shop, tune=[{"cards": "*", "field": "name", "values": ["$$x: y"]}])
    shop.edit("game.lua", "pile[seat].cost", "pile[seat].cost + (pile[seat].name == 'A' and 3 or 0)")
    assert tune(shop, "--write")["edits"] == {"base/card/A-1": {"name": "$x: y"}}
    assert shop.cards("deck.yaml")[0]["fields"]["name"] == "$x: y"


@pytest.mark.parametrize(
    "entries, message",
    [
        ([], "does not say what may be changed"),
        ([{"cards": "*", "field": "pionts", "values": [1]}], "did you mean 'points'"),
        ([{"cards": "Z-1", "field": "points", "values": [1]}], "Z-1"),
        ([{"cards": "*", "field": "points"}], "has no 'values'"),
        ([{"cards": "*", "field": "points", "values": []}], "from 1 to 1,000 values"),
    ],
)
def test_a_slip_under_tune_is_explained(shop, entries, message):
    write(shop, tune=entries)
    error = shop.fails("tune", "deck.yaml")
    assert error.startswith("deck.yaml") and message in error


def test_a_game_without_worth_is_not_called_fair(shop):
    write(shop)
    shop.write("game.lua", "function play() return {1} end")
    assert "no card's worth can be measured" in shop.fails("tune", "deck.yaml")
    assert "built-in game" in shop.fails("tune", "pyrrameds")


@in_both_browsers
def test_the_page_shows_worth_tunes_and_takes_the_edits_back_in_one_step(shop, serve, page):
    write(shop, "bought", [3, 0, 0, 0, -2], tune=None)
    page.open(serve("--edit"), "#view=playtest")
    page.until(lambda: "smart against greedy" in page.all("#bots option"))
    page.click("#simulate-form .primary")
    page.until(lambda: page.all(".plot .out text") == ["A", "E"])
    worth = shop.json("simulate", "deck.yaml")["cards"]["base/card/A-1"]["worth"]
    assert f"A\n+{100 * worth:.1f}" in page.text("#simulate-result") and len(page.all(".plot .dot line")) == 5

    page.choose("#tune-field", "points")
    page.script("document.querySelector('#tune-least').value = 0")
    page.type("#tune-most", "12")
    page.until(lambda: page.text("#tunables") == "It may change points of any card.")
    untuned = (shop / "deck.yaml").read_text()
    page.click("#tune-form .primary")
    page.until(lambda: page.all(".tuned li") == ["Apoints: 4 → 1", "Epoints: 7 → 9"])
    page.click("#apply-tuning")
    page.until(lambda: shop.cards("deck.yaml")[0]["fields"]["points"] == 1)
    page.until(lambda: page.text("#undo-name") == "Tune the cards")
    page.click("#undo")
    page.until(lambda: (shop / "deck.yaml").read_text() == untuned)


def test_tuning_in_the_page_shows_its_progress_and_can_be_stopped(shop, serve, page):
    write(shop, nets=[3])
    page.open(serve(), "#view=playtest")
    page.type("#tune-form [name=games]", "2000000")
    page.until(lambda: page.text("#tune-form .task") == "measuring")
    page.click("#tune-form .stop")
    assert page.text("#tune-result") == "Stopped."
