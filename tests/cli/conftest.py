from contextlib import ExitStack

import pytest

from browser import chromium, serving
from firefox import firefox
from harness import DECKLE, Workshop
from online import sheet_host
from served import Page


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    """No test sees the user's cache, or another test's."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder / "deckle"


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("settings")))


@pytest.fixture
def shop(tmp_path):
    """What a deck.yaml in it writes is named after the folder."""
    (tmp_path / "deck").mkdir()
    return Workshop(tmp_path / "deck")


@pytest.fixture
def serve(shop):
    shop.write(
        "front.yaml",
        """
        layers:
          - {rect: bleed, fill: $color}
          - {text: $title, box: [6, 6, 51, 20], size: 12pt, color: white, markup: false}
        """,
    )
    shop.write("back.yaml", "layers: [{rect: bleed, fill: black}]")
    shop.write(
        "deck.yaml",
        """
        front: front.yaml
        back: back.yaml
        params: {extras: 2, motto: Onward}
        sets:
          base:
            groups:
              hero: {count: 1, fields: {color: "#ff0000", title: Hero}}
              extra: {count: $extras, fields: {color: "#005500", title: $motto}}
          more:
            optional: true
            groups:
              foe: {count: 3, fields: {color: black, title: Foe}}
        """,
    )
    with ExitStack() as servers:
        yield lambda *flags, deck="deck.yaml", port=("--port", "0"): servers.enter_context(
            serving(DECKLE, shop.folder, deck, *port, *flags)
        )


@pytest.fixture
def studio(shop):
    """Starts it on the folder `games`, or on what is named."""
    with ExitStack() as servers:
        yield lambda *named: servers.enter_context(
            serving(DECKLE, shop.folder, *(named or ["games"]), "--no-open", "--port", "0", command="studio")
        )


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with sheet_host() as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    return "chromium"


@pytest.fixture(scope="module")
def browsers(tmp_path_factory):
    """Starts each when it is first asked for."""
    pages = {}
    with ExitStack() as stack:

        def page_in(name):
            if name not in pages:
                downloads = tmp_path_factory.mktemp("downloads")
                start = {"chromium": chromium, "firefox": firefox}[name]
                pages[name] = Page(stack.enter_context(start(downloads)), downloads)
            return pages[name]

        yield page_in


@pytest.fixture
def page(browsers, browser, serve):
    page = browsers(browser)
    yield page
    # Script errors and breaches of the content security policy both end up in Chromium's log.
    log = page.driver.get_log("browser") if browser == "chromium" else []
    page.script("sessionStorage.clear()")
    page.driver.get("about:blank")
    assert [entry for entry in log if entry["source"] in ("javascript", "security")] == []
