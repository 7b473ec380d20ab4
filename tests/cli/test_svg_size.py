"""An SVG that would take gigabytes to draw is refused by a limit, and one that is large by its bitmaps is not."""

import gzip

import pytest
from PIL import Image

from art import embedding, encoded, svg
from harness import RED, near

MEGABYTE = 2**20
DOT = '<rect width="1" height="1"/>'
LINK = '<image width="9" height="9" href="other.svg"/>'
ELEMENTS, MARKUP = "limit of 200,000 elements", "limit of 32 MB"
GROUPS = "<g/>" * 1000
CHAIN = "".join(f'<!ENTITY e{n} "&e{n + 1};">' for n in range(99_999))

TOO_LARGE = {
    "elements": (lambda: svg(GROUPS * 200), ELEMENTS),
    "elements in UTF-16": (lambda: svg(GROUPS * 200).decode().encode("utf-16"), ELEMENTS),
    "elements from entities": (
        lambda: f'<!DOCTYPE svg [<!ENTITY e "{GROUPS}">]>'.encode() + svg("&e;" * 200),
        ELEMENTS,
    ),
    "a chain of entities": (
        lambda: f'<!DOCTYPE svg [{CHAIN}<!ENTITY e99999 "x">]>'.encode() + svg("<desc>&e0;</desc>"),
        "its entities are over the limit",
    ),
    "embedded": (lambda: embedding("image/svg+xml", svg(GROUPS * 200)), ELEMENTS),
    "one path": (lambda: svg(f'<path d="M0 0{" 1 1" * 8 * MEGABYTE}"/>'), MARKUP),
    "many attributes": (lambda: svg(f"<g class='{'>' * MEGABYTE}'/>" * 32), MARKUP),
    "CSS": (lambda: svg(f"<style>{'g {fill: tomato}' * 2 * MEGABYTE}</style>"), MARKUP),
    "text": (lambda: svg(f"<text><tspan>{'a' * 200_001}</tspan></text>"), "limit of 200,000 bytes"),
    "attributes of one element": (
        lambda: svg("\n<g " + " ".join(f'a{n}=""' for n in range(1001)) + "/>"),
        "on line 2 is over the limit of 1,000 attributes",
    ),
    "compressed and embedded": (lambda: embedding("image/svg+xml", gzip.compress(svg(DOT))), "it is compressed"),
}


def refusal(shop, art):
    shop.write("a.svg", art)
    shop.deck("- {image: a.svg, box: safe}")
    error = shop.fails("check", "deck.yaml")
    assert "front.yaml:2:" in error and "'a.svg'" in error
    return error


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_an_svg_past_a_limit_is_refused_by_its_name(shop, kind):
    make, words = TOO_LARGE[kind]
    assert words in refusal(shop, make())


def test_an_external_entity_is_never_read(shop):
    shop.write("words.txt", "words")
    art = b'<!DOCTYPE svg [<!ENTITY e SYSTEM "words.txt">]>' + svg("<text>&e;</text>")
    assert "unknown entity '&e;'" in refusal(shop, art)


def test_linked_svgs_count_together(shop):
    half = f"<metadata>{GROUPS * 100}</metadata>"
    shop.write("other.svg", svg(half + DOT))
    assert ELEMENTS in refusal(shop, svg(half + LINK))
    shop.write("a.svg", svg(LINK))
    shop.run("check", "deck.yaml", "--strict")


def test_a_linked_svg_may_not_be_compressed(shop):
    shop.write("other.svg", gzip.compress(svg(DOT)))
    assert "it is compressed" in refusal(shop, svg(LINK))


@pytest.mark.parametrize("bulk", ["bitmap", "private data"])
def test_what_librsvg_never_gets_does_not_count(shop, bulk):
    padding = 33 * MEGABYTE
    red = encoded(Image.new("RGB", (40, 20), RED), "PNG")
    if bulk == "bitmap":
        shop.write("a.svg", embedding("image/png", red + bytes(padding * 3 // 4)))
    else:
        private = f'<i:pgf xmlns:i="urn:private"><![CDATA[{"A" * padding}]]></i:pgf></svg>'
        shop.write("a.svg", embedding("image/png", red).replace(b"</svg>", private.encode()))
    shop.deck("- {image: a.svg, box: safe}")
    assert near(shop.preview("deck.yaml", 1, "--dpi", 20), RED).any()
