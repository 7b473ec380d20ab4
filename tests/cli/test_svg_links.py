"""A link in an SVG is drawn as a group is, and reaches no output. Cairo 1.16 crashes on a recording that holds one."""

import base64
import re

import numpy as np
import pytest

from art import svg
from harness import RED, near

NAMES = 'viewBox="0 0 20 20" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:s="http://www.w3.org/2000/svg"'
LINK = 'href="https://example.org/"'
BOX = '<rect width="9" height="9"/>'
LINKED = f'<a {LINK} fill="red">{BOX}</a>'
PATTERN = f'<pattern id="p" width="1" height="1">{LINKED}</pattern>'


def embedded(body):
    return "data:image/svg+xml;base64," + base64.b64encode(svg(body, NAMES)).decode()


# Each draws something red.
KINDS = {
    "plain": LINKED,
    "xlink": LINKED.replace("href", "xlink:href"),
    "another prefix": LINKED.replace("href", 'xmlns:l="http://www.w3.org/1999/xlink" l:href'),
    "prefixed element": f'<s:a {LINK} fill="red">{BOX}</s:a>',
    "two prefixes": f'<s:s:a {LINK}/><g fill="red">{BOX}</g>',
    "to an element": f'<a href="#b" id="b" fill="red">{BOX}</a>',
    "empty": f'<a {LINK}/><g fill="red">{BOX}</g>',
    "nested": f"<a {LINK}><g>{LINKED}</g></a>",
    "faded": f'<g opacity="0.95">{LINKED}</g>',
    "blended": f'<g style="mix-blend-mode: multiply">{LINKED}</g>',
    "around text": f'<a {LINK}><text y="15" fill="red">H</text></a>',
    "in text": f'<text y="15" fill="red"><a {LINK}>H</a></text>',
    "in a span": f'<text y="15" fill="red"><tspan><a {LINK}><tspan>H</tspan></a></tspan></text>',
    "switch": f'<switch><g systemLanguage="tlh"/>{LINKED}</switch>',
    "inner svg": f'<svg width="15" height="15">{LINKED}</svg>',
    "use": f'<defs><a id="u" {LINK} fill="red">{BOX}</a></defs><use href="#u"/>',
    "symbol": f'<symbol id="s">{LINKED}</symbol><use href="#s"/>',
    "pattern": f'{PATTERN}<rect width="20" height="20" fill="url(#p)"/>',
    "marker": f'<marker id="m" overflow="visible">{LINKED}</marker><path d="M1 1h1" marker-end="url(#m)"/>',
    "clip": f'<clipPath id="c">{BOX}<text><a {LINK}>H</a></text></clipPath><g clip-path="url(#c)" fill="red">{BOX}</g>',
    "mask": f'<mask id="m"><a {LINK} fill="white">{BOX}</a></mask><g mask="url(#m)" fill="red">{BOX}</g>',
    "feImage": f'<defs><g id="g">{LINKED}</g></defs><filter id="f"><feImage href="#g"/></filter>'
    '<rect width="20" height="20" filter="url(#f)"/>',
    "embedded": f'<image width="20" height="20" href="{embedded(LINKED)}"/>',
    "linked": '<image width="20" height="20" href="0.svg"/>',
}
# Each would have librsvg open another SVG by itself.
OPENED = {
    "use": f"""<use href="{embedded(f'<g id="g">{LINKED}</g>')}#g"/>""",
    "fill": f'<rect width="20" height="20" fill="url({embedded(PATTERN)}#p)"/>',
    "style": f"""<rect width="20" height="20" style="fill: URL( '{embedded(PATTERN)}#p')"/>""",
    "escaped": f"""<rect width="20" height="20" fill="url('\\64 {embedded(PATTERN)[1:]}#p')"/>""",
    "pattern": f'<pattern id="q" href="{embedded(PATTERN)}#p"/><rect width="20" height="20" fill="url(#q)"/>',
    "sheet": f'<style id="s" type="x">rect {{fill: url({embedded(PATTERN)}#p)}}</style><use href="#s"/>{BOX}',
}


def lay_out(shop, bodies):
    """Each gets a square of 10 mm, in rows of five from 5, 5, on the cards, the box and a page of the rules."""
    for n, body in enumerate(bodies):
        shop.write(f"{n}.svg", svg(body, NAMES))
    layers = [f"- {{image: {n}.svg, box: [{5 + n % 5 * 10}, {5 + n // 5 * 10}, 10, 10]}}" for n in range(len(bodies))]
    layers.append("- {image: 0.svg, box: [5, 70, 10, 10], tint: blue}")
    shop.write("rules.md", "Rules\n\n![](0.svg)\n")
    more = "back: front.yaml\nbox: {front: front.yaml}\nrules: {from: rules.md, size: a6, page: front.yaml}"
    shop.deck("\n".join(layers), "{a: {count: 2}}", more)


def red_in(image, kinds):
    """At two pixels to a millimetre."""
    red = near(image, RED, 90)
    return [kind for n, kind in enumerate(kinds) if red[10 + n // 5 * 20 :, 10 + n % 5 * 20 :][:20, :20].any()]


@pytest.mark.parametrize(
    "command",
    ["build", "build --color cmyk", "box", "box --color cmyk", "preview 1 --dpi 50", "export --to drivethrucards"]
    + [f"export --to {target}" for target in ("png --dpi 50", "thegamecrafter", "makeplayingcards")]
    + [f"export --to {target} --dpi 50" for target in ("vtt", "tts")],
)
def test_every_kind_of_link_goes_through_every_output(shop, command):
    lay_out(shop, [*KINDS.values(), *OPENED.values()])
    name, *flags = command.split()
    shop.run(name, "deck.yaml", *flags)
    written = [file for file in (shop / "out").rglob("*") if file.is_file()]
    assert written
    for pdf in (file for file in written if file.suffix == ".pdf"):
        assert not re.search(rb"/Annots|/URI|/Link|example\.org", shop.tool("qpdf", "--qdf", pdf, "-"))


def test_a_link_builds_every_time(shop):
    """Whether Cairo crashes depends on where memory happens to lie."""
    shop.write("a.svg", svg(f'<circle r="5"/><a {LINK}>{BOX}</a>{LINKED}'))
    shop.deck("- {image: a.svg, box: safe}")
    built = set()
    for _ in range(20):
        shop.run("build", "deck.yaml")
        built.add((shop / "out/deck.pdf").read_bytes())
    assert len(built) == 1


def test_what_a_link_holds_is_drawn_and_another_svg_is_not_opened(shop):
    lay_out(shop, [*KINDS.values(), *OPENED.values()])
    shop.edit("deck.yaml", "rules:", "# rules:")
    for image in shop.preview("deck.yaml", 1, "--dpi", 50.8), shop.page(shop.trimmed_pdf(), dpi=50.8):
        assert red_in(image, [*KINDS, *(f"opened by {kind}" for kind in OPENED)]) == list(KINDS)


@pytest.mark.parametrize("kind", ["use", "fill", "pattern"])
def test_an_svg_that_is_not_opened_is_reported(shop, kind):
    lay_out(shop, ["\n" + OPENED[kind]])
    assert re.search("a reference to 'data:.* on line 2", shop.run("check", "deck.yaml").stderr)


def test_a_link_keeps_its_styles_and_its_transform(shop):
    body = (
        '<style>.k > rect {{stroke: blue}} {selector} {{fill: red}}</style><g stroke-width="3">'
        '<{tag} class="k" transform="translate(9 2) rotate(30)" opacity="0.9" {link}>' + BOX + "</{tag}></g>"
    )
    pages = []
    for words in {"selector": "a:link[href]", "tag": "a", "link": LINK}, {"selector": ".k", "tag": "g", "link": ""}:
        shop.write("a.svg", svg(body.format(**words)))
        shop.deck("- {image: a.svg, box: safe}")
        pages.append(shop.page(shop.trimmed_pdf(), dpi=50))
    assert near(pages[0], RED).any() and np.array_equal(*pages)
