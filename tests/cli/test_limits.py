"""Every limit, just past it and far past it, under a cap on memory and processor time."""

import functools
import json
import os
import resource
import signal
import struct
import subprocess
import threading
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from art import embedding, svg
from browser import hear_ctrl_c
from harness import AFTER_CTRL_C, DECKLE, UNDER_WINE, not_under_wine

# Sanitizers reserve terabytes of address space, and are many times slower.
SANITIZED = "ASAN_OPTIONS" in os.environ


def capped():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


def refusal(shop, *arguments, status=1):
    message = shop.run(*arguments, status=status, preexec_fn=capped, env={"DECKLE_THREADS": "1"}).stderr
    assert not (shop / "out").exists()
    return message


def group(content):
    return "groups: {a: {%s}}" % content


def alias_bomb():
    levels = "".join(f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))
    return "tables:\n  a0: &a0 x\n" + levels


LONG = "x" * 1_000_000
DECKS = {
    "count": (group("count: 100001"), "100,000 cards"),
    "count 1e12": (group("count: 1e12"), "100,000 cards"),
    "two groups": ("groups: {a: {count: 100000}, b: {count: 1}}", "100,000 cards"),
    "copies": (group("count: 2, copies: 1e18"), "100,000 cards"),
    "repeat": (group("count: 2, repeat: 50001"), "100,000 cards"),
    "each": (group("each: {a: 1..1000, b: 1..1000, c: 1..1000}"), "100,000 cards"),
    "each where": (group("each: {a: 1..1001, b: 1..1000}, where: false"), "1,000,000 combinations"),
    "range": (group("each: {a: 1..2000001}"), "2,000,000 values"),
    "ranges": ("tables: {t: [%s]}" % ", ".join(["1..1500000"] * 500), "2,000,000 values"),
    "ranges in fields": (
        group("count: 1, fields: {%s}" % ", ".join(f"f{n}: [1..1500000]" for n in range(500))),
        "2,000,000 values",
    ),
    "take": (group("count: 1, fields: {x: {pick: [a], take: 1001}}"), "limit of 1,000"),
    "picks": (group("count: 2001, fields: {x: {pick: [a], take: 1000}}"), "2,000,000 picks"),
    "alias bomb": (alias_bomb(), "2,000,000 values"),
    "text bomb": (f"tables: {{a: &a {LONG}, b: [{', '.join(['*a'] * 99)}]}}", "2,000,000 values"),
    "doubling text": (
        "tables:\n  t0: xx\n" + "".join(f"  t{n + 1}: $t{n}$t{n}\n" for n in range(40)),
        "2,000,000 values",
    ),
    "long text on many copies": (group(f"cards: [{{t: {LONG}}}], copies: 100000"), "values on all its cards"),
    "long text dealt": (group(f"count: 100000, fields: {{t: {{deal: [{LONG}]}}}}"), "values on all its cards"),
    "long text in each": (group(f"each: {{t: [{LONG}], n: 1..100000}}"), "values on all its cards"),
    "many fields": (
        group("count: 100000, fields: {%s}" % ", ".join(f"f{n}: 1" for n in range(999))),
        "values on all its cards",
    ),
    "cycle": ("tables: {t: &t [*t]}", "inside the value that it refers to"),
    "nesting": ("tables: {t: " + "[" * 63 + "]" * 63 + "}", "limit of 64"),
    "endless nesting": ("[" * 1_000_000, "limit of 64"),
    "file size": ("#" * (16 * 1024 * 1024 + 1), "limit of 16 MB"),
    "device": (group("from: /dev/zero"), "not a regular file"),
    **{
        f"size {size}": (f"size: {size}\n" + group("count: 1"), "'size' must be")
        for size in ("0x10mm", "-5x10mm", "nanxnan", "[.inf, 9]", "1e999x9mm", "5001x9mm")
    },
}


LOOP = "${(function() while n == 3 do end return true end)()}"


@pytest.mark.parametrize("threads", "13")
@pytest.mark.parametrize(
    "layer, group, more",
    [
        (LOOP, "", ""),
        ("x", f', fields: {{m: "{LOOP}"}}', ""),
        ("x", f', repeat: "{LOOP.replace("true", "1")}"', ""),
        ("x", "", f'checks: [{{cards: "*", expect: "{LOOP}"}}]'),
    ],
    ids=["layer", "field", "repeat", "check"],
)
def test_an_endless_loop_is_blamed_on_its_own_card(shop, layer, group, more, threads):
    shop.write("front.yaml", f'layers: [{{text: "{layer}", box: safe}}]')
    shop.write("deck.yaml", f"front: front.yaml\ngroups: {{a: {{each: {{n: 1..40}}{group}}}}}\n{more}")
    errors = shop.run("check", "deck.yaml", status=1, env={"DECKLE_THREADS": threads}).stderr
    # Under the sanitizers its time may run out before its steps.
    assert "30,000,000 steps" in errors or SANITIZED and "1.5 seconds" in errors
    assert "base/a/3-1" in errors and errors.count("base/a/") == 1


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_past_a_limit(shop, name):
    if UNDER_WINE and name == "device":
        pytest.skip("/dev/zero is POSIX's")
    shop.write("deck.yaml", DECKS[name][0].encode())
    assert DECKS[name][1] in refusal(shop, "cards", "deck.yaml")


@pytest.mark.parametrize(
    "content, words",
    [
        (b"a,b\n" + b" " * (64 * 1024 * 1024 - 3), "limit of 64 MB"),
        (b"a\n" + b"1\n" * 100_001, "100,000 cards"),
        (b"a\n" + b"1\n" * 30_000_000, "1,000,000 rows"),
        (b"a," * 30_000_000, "5,000,000 cells"),
    ],
    ids=["bytes", "cards", "rows", "cells"],
)
def test_a_csv_past_a_limit(shop, content, words):
    shop.write("cards.csv", content)
    shop.write("deck.yaml", group("from: cards.csv"))
    assert words in refusal(shop, "cards", "deck.yaml")


def test_the_limit_itself_is_allowed(shop):
    shop.write("deck.yaml", "tables: {t: " + "[" * 62 + "]" * 62 + "}\n" + group("count: 100000"))
    assert shop.run("cards", "deck.yaml", preexec_fn=capped).stdout.endswith("100,000 cards\n")


@pytest.mark.parametrize(
    "code",
    [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "local function f() return pcall(f), pcall(f) end f()",
        "local s = 'x' while true do s = s .. s end",
        "local t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(1e6) end) end",
        "return ('x'):rep(1e12)",
        "return (''):rep(1e18)",
        "return table.move({}, 1, 1e18, 2)",
        "return ('a'):rep(40000):find('.-.-.-.-b')",
        "return ('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40))",
        "return ('a'):rep(9000):gsub('(a*)*a*a*%1b', '')",
        "for _ in ('('):rep(1e6):gmatch('%b()') do end",
        "return ('a'):rep(9e6):find(('a'):rep(4e6) .. 'b', 1, true)",
        "local a, b = ('x'):rep(9e6), ('x'):rep(9e6) while a == b do end",
    ],
)
def test_a_greedy_expression_is_stopped_once_for_all_cards(shop, code):
    shop.deck(f'- {{rect: bleed, when: "${{(function() {code} end)()}}"}}', "{a: {count: 500}}")
    assert "this expression is over the limit" in refusal(shop, "build", "deck.yaml")


@pytest.mark.parametrize("text", ["a few words", "many words " * 1800], ids=["short", "long"])
def test_nested_stacks_past_the_limit_of_measurements(shop, text):
    layer = f"{{text: {text}}}"
    for direction in ["right", "down"] * 13:
        layer = f"{{stack: [{layer}, {{text: a b}}], direction: {direction}, min_scale: 50%}}"
    shop.deck(f"- {layer}", "{a: {count: 50}}")
    message = refusal(shop, "build", "deck.yaml")
    assert "limit of 300,000 measurements" in message and "card: base/a/1" in message


def test_a_stack_of_a_thousand_lines_is_within_the_limit_of_measurements(shop):
    shop.deck("- {stack: [{text: Line $n, for: {n: 1..1000}}], padding: 5, min_scale: 70%}", more="size: 50x3010mm")
    assert "Line 1000" in shop.text(shop.trimmed_pdf())


def multiplying(parent, child, children=9):
    """Each of twenty parents holds some children, which refer to the parent before."""
    return svg(
        "".join(f'<{parent} id="n{n}">' + child.format(f"#n{n - 1}") * children + f"</{parent}>" for n in range(20))
    )


def greedy_art():
    header = b"IHDR" + struct.pack(">IIBBBBB", 10001, 10000, 8, 2, 0, 0, 0)
    huge = b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header))
    bomb = multiplying("g", '<use href="{}"/>')
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 9}">' for n in range(12))
    marker = multiplying("marker", '<path d="M0 0 1 1 2 0 3 1 4 0" marker-mid="url({})"/>', 1)
    return {
        "huge.png": huge,
        "huge.jpg": b"\xff\xd8\xff\xc0\x00\x0b\x08\xff\xff\xff\xff\x01\x01\x11\x00\xff\xda\x00\x02\xff\xd9",
        "bomb.svg": bomb,
        "pattern.svg": multiplying("pattern", '<rect width="9" height="9" style="fill: url(\'{}\')"/>'),
        "mask.svg": multiplying("mask", '<rect width="9" height="9" mask="url({})"/>'),
        "inherited.svg": multiplying("pattern", '<g fill="url({})">' + '<rect width="9" height="9"/>' * 9 + "</g>", 1),
        "marker.svg": marker,
        "styled.svg": multiplying("marker", '<polyline points="0,0 1,1 2,0" style="fill:none;marker: url({})"/>', 1),
        "long.svg": marker.replace(b"M0 0", b"M0 0" + b" " * 2_000_000, 2),
        "wrapped.svg": embedding("image/svg+xml", bomb),
        "nested.svg": functools.reduce(lambda inner, _: embedding("image/svg+xml", inner), range(4), svg("")),
        "photo.svg": embedding("image/png", huge),
        "noise.svg": svg('<filter id="f"><feTurbulence numOctaves="65"/></filter>'),
        "entities.svg": f'<!DOCTYPE svg [<!ENTITY e0 "x">{entities}]>'.encode() + svg("<title>&e12;</title>"),
    }


BARS = '<rect width="1" height="9"/>' * 60


@pytest.mark.parametrize(
    "content",
    [
        f'<clipPath id="c">{BARS}</clipPath>' + '<rect width="9" height="9" clip-path="url(#c)"/>' * 2000,
        f'<clipPath id="c">{BARS}</clipPath><mask id="m"><g clip-path="url(#c)">{BARS * 40}</g></mask>',
        f'<marker id="a">{BARS}</marker><mask id="m"><path d="M0 0{" 1 1" * 2000}" marker-end="url(#a)"/></mask>',
    ],
    ids=["many under one clip", "a clipped group in a mask", "an arrow on a long path in a mask"],
)
def test_intricate_art_is_within_the_limit_on_copies(shop, content):
    shop.write("art.svg", svg(content))
    shop.deck("- {image: art.svg, box: safe}")
    assert shop.run("lock", "deck.yaml").stdout.startswith("Wrote")


@pytest.mark.parametrize(
    "layers, words",
    [
        ("- use: front.yaml", "limit of 64"),
        ("- use: front.yaml\n- use: front.yaml", "limit of 64"),
        ("- {rect: safe, for: {n: 1..100001}}", "100,000 items"),
        ("- {rect: safe, for: {a: 1..999, b: 1..999, c: 1..999}, when: false}", "100,000 items"),
        ("- {scatter: [{rect: , for: {n: 1..501}}], item: 1}", "500 scattered"),
        ("- {text: '${string.rep(\"x\", 20001)}'}", "20,000 bytes"),
        ("- {rect: [0, 0, -1, 5]}", "zero or more"),
        ("- {rect: [0, 0, '${0/0}', 5]}", "infinite or undefined"),
        ("- {rect: [0, 0, '${math.huge}', 5]}", "infinite or undefined"),
        ("- {rect: [.nan, 0, 5, 5]}", "must be a length"),
        ("- {rect: [1e300, 0, 5, 5]}", "limit of 5000 mm"),
        ("- {text: a, size: 0}", "more than zero"),
        ("- {rect: safe, scale: 0}", "'scale' must be"),
        ("- {rect: safe, stroke: red, stroke_dasharray: [0, 0]}", "at least 0.1 mm"),
        ("- {image: huge.png}", "100 megapixels"),
        ("- {image: huge.jpg}", "100 megapixels"),
        ("- {image: bomb.svg}", "100,000 copies"),
        ("- {image: pattern.svg}", "100,000 copies"),
        ("- {image: mask.svg}", "100,000 copies"),
        ("- {image: inherited.svg}", "100,000 copies"),
        ("- {image: marker.svg}", "100,000 copies"),
        ("- {image: styled.svg}", "100,000 copies"),
        ("- {image: long.svg}", "100,000 copies"),
        ("- {image: wrapped.svg}", "100,000 copies"),
        ("- {image: nested.svg}", "limit of 3 levels"),
        ("- {image: photo.svg}", "100 megapixels"),
        ("- {image: noise.svg}", "64 octaves"),
        ("- {path: M0 0 H20001, stroke: red, stroke_dasharray: 0.1}", "100,000 dashes"),
        ("- {image: entities.svg}", "entities.svg"),
    ],
)
def test_a_template_past_a_limit(shop, layers, words):
    for name, content in greedy_art().items():
        shop.write(name, content)
    shop.deck(layers, "{a: {count: 500}}")
    assert words in refusal(shop, "build", "deck.yaml")


@pytest.mark.parametrize(
    "layers",
    [
        "- {rect: safe}\n" * 1000,
        "- {text: $n $i, box: safe, for: {i: 1..1000}}",
        "- {rect: safe, for: {a: 1..10, b: '1..${100 + n % 2}'}}",
        "- {use: ten.yaml, for: {i: 1..100}, with: {j: '${i + n}'}}",
        "- {when: '${n > 9}', group: [{use: ten.yaml, for: {i: 1..100}}]}",
    ],
    ids=["written out", "texts", "ranges of their own", "use", "not the first cards"],
)
def test_too_many_layers_in_all_are_refused_before_they_are_kept(shop, layers):
    shop.write("ten.yaml", "layers: [{group: [{rect: safe, for: {k: 1..9}}], background: [{rect: }]}]")
    shop.deck(layers, "{a: {each: {n: 1..6000}}}")
    assert "limit of 5,000,000 layers in all" in refusal(shop, "build", "deck.yaml")


@pytest.mark.parametrize("threads", "13")
def test_a_few_heavy_cards_do_not_stand_for_the_rest(shop, threads):
    layers = "- {rect: safe, for: {i: '1..${n < 3 and 3000 or 1}'}}\n- {text: $n, box: safe, when: '${n % 999 == 2}'}"
    shop.deck(layers, "{a: {each: {n: 1..2000}}}")
    shop.run("lock", "deck.yaml", env={"DECKLE_THREADS": threads})
    fronts = [card["front"] for card in json.loads((shop / "deck.lock").read_text())["cards"]]
    assert len(fronts) == 2000 and all(fronts) and len(set(fronts)) == 5


def table(columns, rows, row=None):
    return "|h" * columns + "|\n" + "|-" * columns + "|\n" + (row or "|c" * columns + "|\n") * rows


MARKS = "500,000 lines, table cells and punctuation marks"
RULES = {
    "bytes": ("a" * (4 * 1024 * 1024 + 1), "4 MB"),
    "paragraphs": ("a\n\n" * 50_001, "50,000 paragraphs"),
    "many more paragraphs": ("a\n\n" * 1_300_000, MARKS),
    "items": ("- a\n" * 50_001, "50,000 paragraphs"),
    "items in items": ("- - - - - a\n" * 10_001, "50,000 paragraphs"),
    "lines of code": ("    a\n" * 50_001, "50,000 paragraphs"),
    "emphasis": ("*a* " * 1_000_000, MARKS),
    "long table": (table(4, 5000), "20,000 cells"),
    "wide table": (table(201, 1), "200 columns"),
    "short rows": (table(200, 100_000, "a\n"), MARKS),
    "expanded text": ('- ${("word "):rep(3000)}\n' * 300, "4 MB of text"),
    "expanded address": ("![a](" + '${("x"):rep(9e6)}' * 500 + ")", "4 MB of text"),
    "expanded lines": ('> ${("a\\n"):rep(9000)}\n>\n' * 200, "50,000 paragraphs"),
    "cards": ("![](card:base/a/1)\n\n" * 5000, "500,000 layers in all"),
    "pages": ("a\n\n<!-- page -->\n\n" * 900, "500,000 layers in all"),
}


@pytest.mark.parametrize("name", RULES)
def test_a_rulebook_past_a_limit(shop, name):
    shop.write("rules.md", RULES[name][0].encode())
    shop.deck("- {rect: safe, for: {i: 1..5000}}", more="rules: {from: rules.md, page: front.yaml}")
    assert f"limit of {RULES[name][1]}" in refusal(shop, "build", "deck.yaml")


@pytest.mark.parametrize(
    "arguments", [["preview", "pyrrameds", "1"], ["preview", "pyrrameds"], ["export", "pyrrameds", "--to", "png"]]
)
@pytest.mark.parametrize("dpi", ["3381", "100000", "0", "-1", "nan", "inf"])
def test_an_absurd_resolution(shop, arguments, dpi):
    assert "--dpi" in refusal(shop, *arguments, "--dpi", dpi, status=2)


@pytest.mark.parametrize(
    "element, status",
    [
        ('<image href="URL" width="9" height="9"/>', 1),
        ("<style>@import url(URL);</style>", 0),
        ('<rect width="9" height="9" fill="url(URL#a)"/>', 0),
    ],
)
def test_an_svg_cannot_reach_the_network(shop, element, status):
    visits = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            visits.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        element = element.replace("URL", f"http://127.0.0.1:{server.server_port}/x.svg")
        shop.write("art.svg", svg(element))
        shop.deck("- {image: art.svg, box: safe}")
        shop.run("build", "deck.yaml", status=status)
        server.shutdown()
    assert visits == []


@pytest.mark.parametrize("command, file", [("build", "out/deck.pdf"), ("lock", "deck.versions/2.lock")])
@not_under_wine("Wine itself stops at the POSIX limit that stands for a full disk")
def test_a_full_disk_leaves_the_previous_file_whole(shop, command, file):
    shop.deck("- {text: $n, box: safe}", "{a: {each: {n: 1..9}}}")
    shop.run(command, "deck.yaml")
    before = {path: path.read_bytes() for path in shop.folder.rglob("*") if path.is_file()}
    result = shop.run(
        command,
        "deck.yaml",
        "--seed",
        2,
        status=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert f"{file}: error: cannot write this file" in result.stderr
    assert {path: path.read_bytes() for path in shop.folder.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_write_leaves_the_previous_files_whole(shop, interruption):
    if UNDER_WINE and interruption == signal.SIGTERM:
        pytest.skip("Windows has no such signal")
    # An export writes for long enough to be caught at it, and by the same code as a PDF or a lock.
    shop.deck("- {text: $n, box: safe}", "{a: {each: {n: 1..5000}}}")
    shop.write("dir/base-a-1-1.png", "previous")
    process = subprocess.Popen(
        [DECKLE, "export", "deck.yaml", "--to", "png", "-o", "dir"], cwd=shop.folder, preexec_fn=hear_ctrl_c
    )
    while process.poll() is None and len(os.listdir(shop / "dir")) < 4:
        pass
    process.send_signal(interruption)
    assert process.wait() == (AFTER_CTRL_C if interruption == signal.SIGINT else -interruption)
    left = [
        name for name in os.listdir(shop / "dir") if interruption != signal.SIGKILL or not name.startswith(".deckle-")
    ]
    assert left == ["base-a-1-1.png"] and (shop / "dir/base-a-1-1.png").read_text() == "previous"


def test_a_closed_pipe_is_an_error_after_the_pdf_is_whole(shop):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [DECKLE, "build", "pyrrameds"], cwd=shop.folder, stdout=writer, stderr=subprocess.PIPE, text=True
    )
    assert result.returncode == 1 and "cannot write to standard output" in result.stderr
    assert shop.page_count("out/pyrrameds.pdf") == 5
