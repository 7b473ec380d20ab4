"""Writes painted decks for Deckle and for Typst: on each card its own painting, under a shared PNG frame with alpha,
and a line of text."""

import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from workload import TYPST_SHEETS

SIZES = {"png": (1500, 2100), "jpg": (4000, 3000)}

FRONT = """\
layers:
  - {image: art/$n.KIND, fit: cover, allow: no-bleed}
  - {image: frame.png, fit: stretch, allow: no-bleed}
  - {text: $title $n, box: [6, 74, 51.5, 9], font: Lato Bold, size: 11pt, color: white, valign: middle}
"""

TYPST_CARD = """\
#set text(font: "Lato", size: 11pt, weight: "bold", fill: white, top-edge: 0.905em, bottom-edge: -0.295em)
#let card(n) = box(width: 63.5mm, height: 88.9mm, {
  place(image("art/" + str(n) + ".KIND", width: 100%, height: 100%, fit: "cover"))
  place(image("frame.png", width: 100%, height: 100%, fit: "stretch"))
  place(dx: 6mm, dy: 74mm, box(width: 51.5mm, height: 9mm, align(horizon)[Painting #n]))
})
#let rows = range(1, COUNT + 1)
"""


def painting(seed: int, size: tuple[int, int]) -> Image.Image:
    """Smooth noise at three scales: masses, strokes and grain."""
    chance = np.random.default_rng(seed)

    def noise(cell: int) -> Image.Image:
        coarse = chance.integers(0, 256, (size[1] // cell, size[0] // cell, 3), np.uint8)
        return Image.fromarray(coarse).resize(size, Image.BICUBIC)

    return Image.blend(Image.blend(noise(300), noise(40), 0.3), noise(5), 0.12)


def write_frame(path: Path) -> None:
    frame = Image.new("RGBA", (1500, 2100), "#1d2b4aff")
    ImageDraw.Draw(frame).rounded_rectangle((90, 90, 1410, 1700), 80, "#00000000", "#d9b35cff", 14)
    frame.resize((750, 1050), Image.LANCZOS).save(path)


def commented(png: bytes, comment: str) -> bytes:
    """The same pixels in a file that is not the same."""
    chunk = b"tEXtComment\0" + comment.encode()
    return png[:33] + struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:]


def write_paintings(folder: Path, count: int, most: int) -> None:
    """For each kind: KIND.yaml and KIND.typ, of `count` cards. With the param cards, png.yaml has up to `most`."""
    (folder / "art").mkdir(parents=True, exist_ok=True)
    write_frame(folder / "frame.png")

    def write(number: int) -> None:
        painting(number, SIZES["png"]).save(folder / f"art/{number}.png", compress_level=3)
        painting(number, SIZES["jpg"]).save(folder / f"art/{number}.jpg", quality=90)

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, range(1, count + 1)))
    for number in range(count + 1, most + 1):
        original = (folder / f"art/{number % count + 1}.png").read_bytes()
        (folder / f"art/{number}.png").write_bytes(commented(original, str(number)))
    for kind in SIZES:
        (folder / f"{kind}-front.yaml").write_text(FRONT.replace("KIND", kind))
        (folder / f"{kind}.yaml").write_text(
            f"front: {kind}-front.yaml\nparams: {{cards: {count}, title: Painting}}\n"
            "groups: {card: {each: {n: 1..$cards}}}\n"
        )
        (folder / f"{kind}.typ").write_text(
            TYPST_CARD.replace("KIND", kind).replace("COUNT", str(count)) + TYPST_SHEETS
        )


def write_finished(folder: Path, count: int, kind: str) -> None:
    """KIND/ holds finished poker cards at 300 dpi, with a frame, a painting and text. finished-KIND.typ has them."""
    (folder / kind).mkdir()
    font = ImageFont.truetype(str(next((folder / "fonts").glob("*Regular*"))), 34)

    def write(number: int) -> None:
        card = Image.new("RGB", (750, 1050), "#1d2b4a")
        card.paste(painting(number, (660, 560)), (45, 110))
        pen = ImageDraw.Draw(card)
        pen.rounded_rectangle((45, 700, 705, 1005), 24, "#f4ecd8")
        pen.text((50, 45), f"Finished card {number}", "white", font)
        pen.multiline_text((70, 730), f"Draw {number} cards, and then\ndiscard all but one of them.", "black", font)
        card.save(folder / f"{kind}/{number}.{kind}", dpi=(300, 300), quality=90, compress_level=3)

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, range(1, count + 1)))
    (folder / f"finished-{kind}.typ").write_text(
        f'#let card(n) = image("{kind}/" + str(n) + ".{kind}", width: 63.5mm, height: 88.9mm)\n'
        f"#let rows = range(1, {count + 1})\n{TYPST_SHEETS}"
    )


def write_blurs(folder: Path, count: int) -> None:
    """blurs.yaml: on each card its own SVG, of twelve blurred discs and some sharp ones."""
    chance = np.random.default_rng(1)
    for number in range(1, count + 1):
        discs = "".join(
            f'<circle cx="{chance.uniform(5, 55):.1f}" cy="{chance.uniform(5, 79):.1f}" r="{chance.uniform(3, 10):.1f}"'
            f' fill="#{chance.integers(1 << 24):06x}" {blur}/>'
            for blur in ['filter="url(#b)"', ""] * 12
        )
        (folder / f"art/{number}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 84"><filter id="b" x="-50%" y="-50%" width="200%"'
            f' height="200%"><feGaussianBlur stdDeviation="1"/></filter>{discs}</svg>'
        )
    (folder / "blurs-front.yaml").write_text("layers: [{image: art/$n.svg, box: safe}]\n")
    (folder / "blurs.yaml").write_text(f"front: blurs-front.yaml\ngroups: {{card: {{each: {{n: 1..{count}}}}}}}\n")
