"""The page: finding cards, keeping one's place, and what is said about each card."""

import pytest
from selenium.webdriver import Keys

from harness import RED, near
from served import HERO, in_both_browsers


def thousand_cards(shop):
    rows = "".join(f"Beast {n},{n % 12},{'Épée fighter' if n == 700 else 'plain'}\n" for n in range(1, 1001))
    shop.write("cards.csv", "name,cost,kind\n" + rows)
    shop.deck("- {text: $name, box: safe}", "{a: {from: cards.csv}}")


@in_both_browsers
def test_search_finds_any_field_and_captions_cards_by_name(shop, serve, page):
    thousand_cards(shop)
    page.open(serve())
    for query, count in ('"EPEE fight"', 1), ("cost:1", 84), ("cost:11 beast 99", 4), ("kind", 0), ("(.*", 0):
        page.type("#search", query)
        assert page.text("#found") == f"{count} of 1,000 cards"
    assert page.text("#nothing-found") == "No card matches."
    page.type("#search", "épée")
    assert page.all(".tile .caption") == ["Beast 700"]


def test_a_number_after_a_field_must_be_whole(shop, serve, page):
    shop.deck("- {rect: bleed}", "{a: {each: {cost: [5, 15, 2.5, 5.5]}}}")
    page.open(serve(), "#q=cost:5")
    assert page.tiles() == ["base/a/5-1"]


def test_filters_by_set_group_change_finding_and_selection(shop, serve, page):
    shop.run("lock", "deck.yaml", "--sets", "all")
    shop.edit("deck.yaml", "color: black", "color: white")
    shop.edit("deck.yaml", "title: Hero", "title: Champion")
    page.open(serve("--sets", "all"))
    foes = [f"more/foe/{n}" for n in (1, 2, 3)]
    for menu, value, ids in [
        ("#find-set", "more", foes),
        ("#find-group", "hero", ["base/hero/1"]),
        ("#find-show", "print", ["base/hero/1", *foes]),
        ("#find-show", "finding", foes),
    ]:
        page.choose(menu, value)
        assert page.tiles() == ids
        page.choose(menu, "")
    page.click("[data-id='more/foe/2'] input")
    page.choose("#find-show", "selected")
    assert page.tiles() == ["more/foe/2"]


@in_both_browsers
def test_back_reload_and_other_views_keep_the_place_and_a_card_has_an_address(shop, serve, page):
    thousand_cards(shop)
    server = serve()
    page.open(server)
    page.type("#search", "plain")
    page.script("scrollTo(0, 20000)")
    page.until(lambda: "base/a/Beast-1-1" not in page.tiles())
    here = page.tiles()

    def is_here():
        return (
            page.script("return scrollY") == 20000
            and page.tiles() == here
            and page.all("#search", "value") == ["plain"]
        )

    for leave_and_return in (page.driver.back, lambda: page.click("[data-view=cards]")):
        page.click("[data-view=balance]")
        assert page.script("return scrollY") == 0
        leave_and_return()
        page.until(is_here)
    page.reload()
    page.until(is_here)
    card = here[len(here) // 2]
    page.click(f"[data-id='{card}'] img")
    address = page.driver.current_url
    assert address.endswith(f"card={card}") and card in page.text("#closeup-name")
    page.click("#next")
    assert here[len(here) // 2 + 1] in page.text("#closeup-name")
    page.driver.back()
    page.until(lambda: not page.find("#closeup").is_displayed() and is_here())
    page.driver.get("about:blank")
    page.driver.get(address)
    page.until(lambda: card in page.text("#closeup-name"))
    page.click("#close")
    page.until(lambda: "card=" not in page.driver.current_url)


def test_the_closeup_zooms_and_gets_sharper(serve, page):
    page.open(serve(), "#card=base/hero/1")
    page.until(lambda: page.shows("#closeup-front", RED))
    [width], [sharpness] = page.all("#front-frame", "offsetWidth"), page.all("#closeup-front", "naturalWidth")
    page.click("#zoom-in")
    page.find("#zoom-in").send_keys("+")
    assert page.all("#front-frame", "offsetWidth") == [pytest.approx(2 * width, abs=2)]
    page.until(lambda: page.all("#closeup-front", "naturalWidth")[0] > 1.7 * sharpness)
    page.click("#zoom-fit")
    assert page.all("#front-frame", "offsetWidth") == [width]
    page.find("#close").send_keys(Keys.ESCAPE)
    page.until(lambda: not page.find("#closeup").is_displayed())


def test_changes_say_what_to_take_out_and_link_to_what_to_print(shop, serve, page):
    shop.run("lock", "deck.yaml", "--sets", "all")
    shop.edit(
        "deck.yaml", "count: 3, fields: {color: black, title: Foe}", "count: 1, fields: {color: black, title: Ogre}"
    )
    page.open(serve())
    page.click("#change-summary")
    assert page.all("#to-remove small") == ["color 'black', title 'Foe'"] * 3
    assert shop.run("diff", "deck.yaml").stdout.count("color 'black', title 'Foe'") == 3
    page.click("#to-print a")
    page.until(lambda: "more/foe/1" in page.text("#closeup-name") and "To print" in page.text("#closeup-notes"))


def test_the_page_sees_an_edit_to_art_of_a_printed_set_that_is_not_on_show(shop, serve, page):
    shop.copy_games()
    shop.run("lock", "decks/pyrrameds.yaml", "--sets", "all")
    page.open(serve(deck="decks/pyrrameds.yaml"))
    assert page.text("#change-summary") == "Nothing has changed since the lock"
    shop.edit("art/pyrrameds/mouse.svg", "</svg>", '<circle r="9"/></svg>')
    listed = shop.changes("decks/pyrrameds.yaml")["print"]
    page.until(lambda: listed and page.all("#to-print a") == listed)


def test_each_card_has_its_own_wording_of_a_shared_warning_and_all_are_linked(shop, serve, page):
    shop.deck("- {text: Card $n, box: safe, size: '${n == 2 and 4 or 5}pt'}", "{a: {each: {n: 1..351}}}")
    page.open(serve(), "#view=preflight")
    assert len(page.all("#preflight .finding")) == 1
    page.click("#preflight .more")
    assert len(page.all("#preflight a")) == 351
    page.click("#preflight a:nth-child(2)")
    assert "'Card 2' is 4 pt" in page.text("#closeup-notes")


@pytest.mark.parametrize(
    "layer", ["{text: $words, box: [6, 6, 30, 8]}", "{stack: [{text: $words}], box: [6, 6, 30, 8]}"]
)
def test_one_overflow_leaves_the_rest_on_show_and_is_marked_on_its_card(shop, serve, page, layer):
    shop.deck("- " + layer, "{a: {cards: [{n: 1, words: Short}, {n: 2, words: " + "Long " * 20 + "}]}}")
    page.open(serve())
    [good, bad] = page.tiles()
    assert page.all(".tile:has(.error)", "title") == page.all("#errors a") == [bad]
    assert not page.find("#download").is_enabled()
    page.until(lambda: len(page.all(".tile img[src]")) == 2)
    page.click("#errors a")
    assert "not fit" in page.text("#closeup-notes")
    page.until(lambda: page.all("#closeup-front[src]"))
    card = page.picture("#closeup-front")
    below_the_box = card[len(card) * 16 // 89 : len(card) // 2, 20:-20]
    assert near(card, (230, 0, 0), 20).sum() > 1000 and near(below_the_box, (0, 0, 0), 60).sum() > 500
    page.click("#previous")
    page.until(lambda: good in page.text("#closeup-name") and page.all("#closeup-front[src]"))
    assert not near(page.picture("#closeup-front"), (230, 0, 0), 20).any()


def test_a_failed_check_and_a_warning_on_the_rules_have_marks_and_links(shop, serve, page):
    shop.write("rules.yaml", "layers: [{text: Tiny, box: safe, size: 4pt}]")
    check = "checks: [{name: cheap, cards: '*', expect: '${n < 3}'}]"
    shop.deck("- {rect: bleed}", "{a: {each: {n: 1..3}}}", f"rules: rules.yaml\n{check}")
    page.open(serve())
    assert page.all(".tile:has(.problem)", "title") == ["base/a/3-1", "Rules"]
    assert page.all("#errors a") == ["base/a/3-1"]
    page.click("[data-view=preflight]")
    page.click("#preflight a")
    assert page.text("#closeup-name") == "Rules" and "'Tiny' is 4 pt" in page.text("#closeup-notes")


def test_the_closeup_shows_cells_as_they_were_typed(shop, serve, page):
    shop.write("cards.csv", "name,price,bonus,code\nA,$5,+1,007\n")
    shop.deck("- {rect: bleed}", "{a: {from: cards.csv}}")
    page.open(serve())
    page.click(".tile img")
    assert page.all("#closeup-fields dd") == ["A", "$5", "+1", "007"]


def test_on_a_phone_nothing_is_too_wide_and_the_closeups_buttons_are_large_and_stay(serve, page):
    phone = {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": True}
    page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    try:
        page.open(serve())
        for view in ("print", "balance", "playtest", "preflight", "cards"):
            page.click(f"[data-view={view}]")
            assert page.script("return document.documentElement.scrollWidth") <= 360, view
        page.click(HERO)
        page.click("#layer-list button")
        page.script("for (const each of document.querySelectorAll('dialog, dialog *')) each.scrollTop = 9999")
        for name in ("previous", "next", "close", "zoom-in"):
            box = page.script("return arguments[0].getBoundingClientRect()", page.find("#" + name))
            assert min(box["width"], box["height"]) >= 44 and box["top"] >= 0 and box["right"] <= 360
    finally:
        page.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
