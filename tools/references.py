"""Draws the reference pictures in tests/pictures that are missing or no longer match.

Run it with `./dev references [NAME...]`. A name is a case, such as text/wrap, or a folder of them, such as text. The
variable DECKLE names a program other than build/deckle.
"""

import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "cli"))

from picture_cases import FOLDER, difference, draw, load, mismatches, names  # noqa: E402


def chosen(word: str) -> list[str]:
    found = [name for name in names() if f"{name}/".startswith(f"{word.rstrip('/')}/")]
    return found or sys.exit(f"There is no case or folder of cases called {word} in {FOLDER}")


def compact(image: Image.Image) -> Image.Image:
    """Fewer colours make a smaller file: a palette, unless that would use up the tolerance, or else fewer levels."""
    indexed = image.quantize(256, Image.MAXCOVERAGE)
    if difference(image, indexed.convert("RGB")) < 0.25:
        return indexed
    return image.point(lambda level: round(level / 5) * 5)


def redraw(name: str) -> bool:
    """Whether the stored picture matches every format afterwards."""
    drawn = draw(load(name))
    if not mismatches(name, drawn):
        return True
    path = FOLDER / f"{name}.png"
    compact(next(iter(drawn.values()))).save(path, optimize=True)
    print(f"Drew {path}; look at it before you commit it")
    left = mismatches(name, drawn)
    for line in left:
        print(line, file=sys.stderr)
    return not left


if __name__ == "__main__":
    cases = [name for word in sys.argv[1:] for name in chosen(word)] or names()
    sys.exit(0 if all([redraw(name) for name in cases]) else 1)
