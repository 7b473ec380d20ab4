"""What only the Windows program does, and that it gives the same game as the program for this machine."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

import recipes
from art import svg
from harness import DECKLE, ROOT, UNDER_WINE
from workbooks import book

pytestmark = pytest.mark.skipif(not UNDER_WINE, reason="./dev windows test runs these")
GAMES = [deck.stem for deck in sorted((ROOT / "decks").glob("*.yaml"))]


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def natively(shop, *arguments):
    return shop.tool(ROOT / "build/deckle", *arguments).decode()


@contextmanager
def held(path, manner):
    command = ["wine", ROOT / "build-windows/deckle/tests/hold.exe", windows_path(path), manner]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:
        assert program.stdout.readline() == "held\n"
        yield


@contextmanager
def mounted(name, folder):
    """Gives a folder a drive letter, or makes it a share."""
    link = Path(os.environ["WINEPREFIX"]) / "dosdevices" / name
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(folder)
    try:
        yield
    finally:
        link.unlink()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_pdf_that_a_viewer_holds_is_named_and_no_file_changes(shop):
    shop.write("rules.md", "# Rules")
    shop.deck("- {rect: bleed}", more="rules: rules.md")
    shop.run("build", "deck.yaml")
    shop.edit("deck.yaml", "count: 1", "count: 2")
    before = contents(shop.folder)
    with held(shop / "out/deck-rules.pdf", "viewer"):
        assert "close 'deck-rules.pdf' there, and try again" in shop.fails("build", "deck.yaml")
    assert contents(shop.folder) == before
    assert "2 cards" in shop.run("build", "deck.yaml").stdout


def test_a_workbook_is_read_while_excel_has_it_and_named_if_it_is_kept_from_others(shop):
    book(Cards=[["Name"], ["Orc"]]).save(shop / "карты.xlsx")
    shop.deck("- {rect: bleed}", "{a: {from: карты.xlsx}}")
    with held(shop / "карты.xlsx", "excel"):
        assert shop.cards("deck.yaml")[0]["fields"]["name"] == "Orc"
    with held(shop / "карты.xlsx", "alone"):
        assert "close 'карты.xlsx' there, and try again" in shop.fails("cards", "deck.yaml")


def test_paths_take_drives_backslashes_any_script_and_any_capitals(shop):
    shop.write("遊戲 🎲/Deck One.yaml", "front: 'art\\front.yaml'\ngroups: {a: {count: 1}}")
    shop.write("遊戲 🎲/art/front.yaml", "layers: [{rect: bleed}]")
    shop.run("build", windows_path(shop / "遊戲 🎲/deck one.YAML"), "-o", "ελλάδα\\")
    shop.run("lock", ".\\遊戲 🎲\\deck one")
    assert shop.page_count("ελλάδα/Deck One.pdf") == 1
    assert "Deck One.lock" in os.listdir(shop / "遊戲 🎲")


@pytest.mark.parametrize("name", ["a:b.pdf", "what?.pdf", "dot./a.pdf"])
def test_a_name_that_windows_would_refuse_or_change_is_an_error(shop, name):
    shop.deck("- {rect: bleed}")
    assert "Windows forbids the name" in shop.fails("build", "deck.yaml", "-o", "out/" + name)


def test_a_star_in_an_argument_is_not_taken_for_files(shop):
    shop.deck("- {rect: bleed}")
    assert "1 card" in shop.run("build", "deck.yaml", "--only", "*").stdout


def test_new_finds_a_workbook_and_its_pictures_on_another_drive(shop, tmp_path_factory):
    drive = tmp_path_factory.mktemp("drive")
    (drive / "art").mkdir()
    (drive / "art/orc.svg").write_bytes(svg('<rect width="9" height="9"/>'))
    book(Cards=[["Name", "Picture"], ["Orc", "orc.svg"]]).save(drive / "cards.xlsx")
    with mounted("q:", drive):
        shop.run("new", "game", "--from", "Q:\\cards.xlsx")
        assert "Q:/cards.xlsx" in (shop / "game/game.yaml").read_text()
        assert "Q:/art/" in (shop / "game/templates/front.yaml").read_text()
        shop.run("build", "game", "--strict")


def test_a_deck_works_on_a_share_but_may_not_name_another_computer(shop):
    shop.write("dot.svg", svg('<rect width="9" height="9"/>'))
    shop.deck("- {image: dot.svg}\n- {image: '${deckle.dir}/dot.svg'}")
    with mounted("unc/office/games", shop.folder):
        shop.run("build", r"\\office\games\deck.yaml", "-o", r"\\office\games\new\cards.pdf")
        assert shop.page_count("new/cards.pdf") == 1
        for typed in (r"\\office\games\dot.svg", r"\??\UNC\office\games\dot.svg"):
            shop.deck(f"- {{image: '{typed}'}}")
            assert "is on another computer" in shop.fails("build", "deck.yaml")


def test_an_svg_links_to_a_file_by_its_drive(shop):
    shop.write("dot.svg", svg('<rect width="9" height="9"/>'))
    shop.write("outer.svg", svg(f'<image href="file:///Z:{shop / "dot.svg"}" width="9" height="9"/>'))
    shop.deck("- {image: outer.svg}")
    assert shop.preview("deck.yaml", 1, "--dpi", 20).min() == 0


def test_tabletop_simulator_gets_addresses_with_a_drive_and_no_escapes(shop):
    shop.deck("- {rect: bleed}")
    shop.run("export", "deck.yaml", "--to", "tts", "-o", "мой стол")
    [saved] = (shop / "мой стол").glob("*.json")
    [address] = re.findall(r'"FaceURL": ?(".*?")', saved.read_text())[:1]
    assert json.loads(address).startswith(f"file:///Z:{shop.folder}/мой стол/")


def test_settings_and_the_cache_are_under_appdata(shop):
    app_data = Path(os.environ["WINEPREFIX"]) / "drive_c/users" / os.environ["USER"] / "AppData"
    for folder in ("Roaming/Deckle", "Local/Deckle"):
        shutil.rmtree(app_data / folder, ignore_errors=True)
    book(Cards=[["Name"], ["Orc"]]).save(shop / "cards.xlsx")
    shop.run("new", "game", "--from", "cards.xlsx", env={"XDG_CACHE_HOME": "", "XDG_CONFIG_HOME": ""})
    assert list((app_data / "Roaming/Deckle/trusted").iterdir()) and list((app_data / "Local/Deckle/cache").iterdir())


def test_the_console_shows_any_script(shop):
    assert "Колода".encode() in shop.on_terminal("build", "Колода")


@pytest.mark.parametrize("folder", ["my game", "R&D (50%) $5"])
def test_the_next_command_that_new_gives_works_in_cmd(shop, folder):
    said = shop.run("new", folder, env={"PROMPT": "$P$G", "MSYSTEM": ""}).stdout
    program = windows_path(os.environ["DECKLE_WINDOWS_FOLDER"])
    typed = re.search(r"Next: (.*)", said)[1] + " -o built.pdf\n"
    subprocess.run(["wine", "cmd"], input=typed.encode(), cwd=shop.folder, env={**os.environ, "WINEPATH": program})
    assert shop.page_count("built.pdf") > 0


def test_results_reach_a_pipe_byte_for_byte(shop):
    assert shop.tool(DECKLE, "cards", "skirmish", "--csv") == natively(shop, "cards", "skirmish", "--csv").encode()


@pytest.mark.parametrize("name", GAMES + list(recipes.sections()))
def test_a_seed_gives_the_same_cards_and_the_same_lock_on_both_systems(shop, name):
    shop.copy_games()
    copy = f"decks/{name}.yaml" if name in GAMES else "deck.yaml"
    for file, text in recipes.files(name).items() if name not in GAMES else ():
        shop.write(file, text)
    for seed in ([], ["--seed", 77]):
        arguments = ["cards", copy, "--sets", "all", "--json", *seed]
        assert shop.run(*arguments).stdout == natively(shop, *arguments)
    lock = (shop / copy).with_suffix(".lock")
    natively(shop, "lock", copy, "--sets", "all")
    assert "Nothing has changed" in shop.run("diff", copy).stdout
    made_here = lock.read_bytes()
    lock.unlink()
    shutil.rmtree(lock.with_suffix(".versions"))
    shop.run("lock", copy, "--sets", "all")
    assert lock.read_bytes() == made_here


@pytest.mark.parametrize("game", ["pyrrameds", "meadowmight", "skirmish"])
def test_a_playtest_gives_the_same_figures_on_both_systems(shop, game):
    arguments = ["simulate", game, "--games", 100, "--json"]
    assert shop.run(*arguments).stdout == natively(shop, *arguments)


def test_lua_computes_the_same_on_both_systems(shop):
    sums = ["1.1 ^ index", "index ^ (1/3)", "math.sin(math.pi * index)", "math.exp(index / 7)", "math.log(index, 3)"]
    fields = {f"f{number}": f"${{string.format('%.17g', {text})}}" for number, text in enumerate(sums)}
    shop.deck("- {rect: bleed}", json.dumps({"a": {"each": {"index": list(range(1, 41))}, "fields": fields}}))
    assert shop.run("cards", "deck.yaml", "--csv").stdout == natively(shop, "cards", "deck.yaml", "--csv").replace(
        "\r", ""
    )


def test_without_its_pdf_module_the_program_says_so_and_still_draws(shop):
    shop.deck("- {text: a, box: safe}")
    shutil.copytree(
        os.environ["DECKLE_WINDOWS_FOLDER"], shop / "copy", ignore=shutil.ignore_patterns("deckle-qpdf.dll")
    )
    shop.tool("wine", "copy/deckle.exe", "preview", "deck.yaml", "1")
    command = ["wine", "copy/deckle.exe", "build", "deck.yaml"]
    result = subprocess.run(command, cwd=shop.folder, capture_output=True, text=True)
    assert result.returncode == 1 and "cannot load the PDF writer" in result.stderr
    assert "deckle-qpdf.dll" in result.stderr and not (shop / "out/deck.pdf").exists()


def test_fonts_in_folders_within_folders_are_listed_once(shop):
    """The tests' own fonts lie so."""
    shop.deck("- {text: a, font: Inter, box: safe}")
    cache = Path(os.environ["WINEPREFIX"]) / "drive_c/users" / os.environ["USER"] / "AppData/Local/fontconfig/cache"
    shop.run("check", "deck.yaml")
    before = len(list(cache.iterdir()))
    for _ in range(5):
        shop.run("check", "deck.yaml")
    assert before > 5 and len(list(cache.iterdir())) < before + 5
