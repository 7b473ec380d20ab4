"""Lua means in the sandbox what it means in Lua 5.4."""

import json

import pytest

from harness import ROOT

IDIOMS = ROOT / "tests/lua/idioms.lua"
FOES = [
    {"name": "imp", "power": 1, "drops": ["ash"]},
    {"name": "ogre", "power": 3, "drops": ["club", "tooth"]},
    {"name": "imp", "power": 1, "drops": ["ash"]},
]


def as_lua(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_lua(item)}" for key, item in value.items()) + "}"
    return "{" + ", ".join(map(as_lua, value)) + "}" if isinstance(value, list) else json.dumps(value)


@pytest.fixture
def expected(shop):
    shop.write("idioms.lua", IDIOMS.read_bytes())
    printed = shop.tool("lua5.4", "-e", f"foes = {as_lua(FOES)}; dofile('idioms.lua'); print(results())")
    assert printed.count(b"\n") == IDIOMS.read_text().count("function idioms.")
    return printed.decode().splitlines()


def test_an_expression_gives_what_lua_does(shop, expected):
    group = {"count": 1, "fields": {"all": "${results()}"}}
    shop.write("deck.yaml", json.dumps({"script": "idioms.lua", "params": {"foes": FOES}, "groups": {"a": group}}))
    assert shop.cards("deck.yaml")[0]["fields"]["all"].splitlines() == expected


@pytest.mark.parametrize("foes", ["", "foes = game.cards"])
def test_a_game_gives_what_lua_does(shop, expected, foes):
    shop.write(
        "game.lua",
        f"function play(game) {foes} for line in results():gmatch('[^\\n]+') do game.log(line) end return 1 end",
    )
    playtest = {"script": ["idioms.lua", "game.lua"], "players": 2}
    shop.write(
        "deck.yaml", json.dumps({"playtest": playtest, "params": {"foes": FOES}, "groups": {"a": {"cards": FOES}}})
    )
    said = shop.run("simulate", "deck.yaml", "--games", 1, "--log").stdout
    assert [line for line in expected if line not in said] == []


def test_tables_as_keys_come_in_the_order_that_they_were_made(shop):
    shop.write(
        "s.lua",
        """
        function order()
          local set, names = {[card] = "card"}, {}
          for _, foe in ipairs(foes) do set[foe] = foe.name end
          for number = 1, 30 do set[{}] = number end
          for _, name in pairs(set) do names[#names + 1] = name end
          return set[card] .. " " .. table.concat(names, " ")
        end
        """,
    )
    group = {"count": 300, "fields": {"third": "${foes[3].name}", "order": "${order()}"}}
    shop.write("deck.yaml", json.dumps({"script": "s.lua", "params": {"foes": FOES}, "groups": {"a": group}}))
    orders = {card["fields"]["order"] for card in shop.cards("deck.yaml")}
    assert orders == {"card card imp ogre imp " + " ".join(map(str, range(1, 31)))}
