"""Draws the pictures in docs/images from the program's real output.

Run it with `./dev pictures`. The variable DECKLE names a program other than build/deckle.
"""

import json
import os
import random
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[1]
DECKLE = Path(os.environ.get("DECKLE", ROOT / "build" / "deckle"))
IMAGES = ROOT / "docs" / "images"
WIDTH = 1400
MOST_BYTES = 300_000


def deckle(command: str, game: str, *arguments: str) -> str:
    """Runs a command on a bundled game, with all its sets."""
    deck = ROOT / "decks" / f"{game}.yaml"
    return subprocess.run([str(DECKLE), command, str(deck), "--sets", "all", *arguments],
                          stdout=subprocess.PIPE, text=True, check=True).stdout


def card_ids(game: str) -> list[str]:
    return [card["id"] for card in json.loads(deckle("cards", game, "--json"))["cards"]]


def face(game: str, card_id: str, dpi: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "face.png"
        deckle("preview", game, card_id, "--dpi", str(dpi), "-o", str(path))
        return Image.open(path).convert("RGBA")


def rounded(card: Image.Image) -> Image.Image:
    """The card with its corners cut, and an edge that sets it off from those beneath."""
    outline, radius = (0, 0, card.width - 1, card.height - 1), card.width // 16
    mask = Image.new("L", card.size)
    ImageDraw.Draw(mask).rounded_rectangle(outline, radius, fill=255)
    ImageDraw.Draw(card).rounded_rectangle(outline, radius, outline="#43281c", width=card.width // 200)
    card.putalpha(mask)
    return card


def meadowmight() -> Image.Image:
    """A board of randomly turned tiles."""
    columns, rows, side = 7, 4, 400
    chance = random.Random(52)  # This seed keeps the players in separate meadows.
    board = Image.new("RGBA", (columns * side, rows * side))
    for place, card_id in enumerate(chance.sample(card_ids("meadowmight"), columns * rows)):
        tile = face("meadowmight", card_id, 254).resize((side, side), Image.Resampling.LANCZOS)
        ImageDraw.Draw(tile).rectangle((0, 0, side - 1, side - 1), outline="#7fa548", width=1)
        board.paste(tile.rotate(90 * chance.randrange(4)), (place % columns * side, place // columns * side))
    return board


def pyrrameds() -> Image.Image:
    """A fan with every type of card."""
    hand = ["base/medicine/red-1", "base/patient/4", "operations/special/peek-1", "base/patient/15",
            "intensive-care/medicine/purple-1"]
    table = Image.new("RGBA", (2800, 1080), "#24595a")
    for place, card_id in enumerate(hand):
        off = place - (len(hand) - 1) / 2
        card = rounded(face("pyrrameds", card_id, 230)).rotate(-5 * off, Image.Resampling.BICUBIC, expand=True)
        x, y = table.width / 2 + 505 * off, 480 + 24 * off * off
        table.alpha_composite(card, (round(x - card.width / 2), round(y - card.height / 2)))
    return table


# Each is saved under its function's name.
PICTURES: list[Callable[[], Image.Image]] = [meadowmight, pyrrameds]


def save(picture: Image.Image, path: Path) -> None:
    """Scales to the common width, and keeps as many colours as the size limit allows."""
    size = (WIDTH, round(picture.height * WIDTH / picture.width))
    picture = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    for colors in (256, 192, 128, 96, 64):
        picture.quantize(colors, Image.Quantize.FASTOCTREE).save(path, optimize=True)
        if path.stat().st_size < MOST_BYTES:
            print(f"Wrote {path.relative_to(ROOT)}: {size[0]}x{size[1]} pixels, {path.stat().st_size // 1000} KB")
            return
    raise SystemExit(f"{path} is over {MOST_BYTES // 1000} KB even in 64 colours")


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    for picture in PICTURES:
        save(picture(), IMAGES / f"{picture.__name__}.png")


if __name__ == "__main__":
    main()
