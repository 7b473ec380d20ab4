"""Writes the same deck for Deckle and for Typst: distinct poker cards, each with a frame, three texts, three SVG
icons and a 50-path SVG picture."""

import csv
import random
import shutil
import subprocess
import zipfile
from pathlib import Path

import openpyxl

ICONS = 6
PICTURES = 8
COLORS = ["#0072b2", "#d55e00", "#007a5a", "#8a4f7d"]
WORDS = (
    "draw discard gain lose each other player card coin token turn when this enters leaves play attack "
    "defend reveal choose may until next round your their hand pile top bottom twice instead"
).split()

FRONT = """\
layers:
  - {rect: [3, 3, 57.5, 82.9], radius: 3, fill: "#fbf6ea", stroke: $color, stroke_width: 1}
  - {text: $title, box: [6, 5, 42, 8], font: Lato Bold, size: 11pt, color: $color, valign: middle}
  - {text: $cost, box: [48, 5, 9.5, 8], font: Lato Bold, size: 14pt, align: right, valign: middle}
  - {image: picture-$picture.svg, box: [6, 14, 51.5, 34]}
  - {text: $rules, box: [6, 50, 51.5, 22], size: 9pt, line_height: 1.2}
  - {image: icon-$a.svg, box: [14.75, 73, 10, 10]}
  - {image: icon-$b.svg, box: [26.75, 73, 10, 10]}
  - {image: icon-$c.svg, box: [38.75, 73, 10, 10]}
"""

TYPST_CARD = """\
#set text(font: "Lato", size: 9pt, top-edge: 0.905em, bottom-edge: -0.295em)
#set par(leading: 0pt, linebreaks: "simple")
#let at(x, y, w, h, body) = place(dx: x * 1mm, dy: y * 1mm, box(width: w * 1mm, height: h * 1mm, body))
#let card(row) = box(width: 63.5mm, height: 88.9mm, {
  at(3, 3, 57.5, 82.9, rect(width: 100%, height: 100%, radius: 3.5mm, fill: rgb("#fbf6ea"),
                            stroke: 1mm + rgb(row.color)))
  at(6, 5, 42, 8, align(horizon, text(11pt, weight: "bold", fill: rgb(row.color), row.title)))
  at(48, 5, 9.5, 8, align(right + horizon, text(14pt, weight: "bold", row.cost)))
  at(6, 14, 51.5, 34, image("picture-" + row.picture + ".svg", width: 100%, height: 100%, fit: "contain"))
  at(6, 50, 51.5, 22, row.rules)
  for (x, icon) in ((14.75, row.a), (26.75, row.b), (38.75, row.c)) {
    at(x, 73, 10, 10, image("icon-" + icon + ".svg", width: 100%))
  }
})
#let rows = csv("cards-COUNT.csv", row-type: dictionary)
"""

TYPST_SHEETS = """\
#set page(paper: "a4", margin: (x: 9.75mm, top: 15.15mm, bottom: 15mm))
#grid(columns: 3, ..rows.map(card))
"""

TYPST_PAGES = """\
#set page(width: 63.5mm, height: 88.9mm, margin: 0mm)
#rows.map(card).join(pagebreak())
"""

STAGE_ONE = """\
groups:
  card:
    count: 100000
    fields:
      kind: {deal: [a, b, c, d, e, f, g, h]}
      size: {deal: {2: 5, 3: 6, 4: 5, 5: 2}}
      needs: {pick: [red, blue, green, orange, purple], take: $size, margin: 2}
      num: {deal: 1..10, vary_by: kind}
"""


def svg(chance: random.Random, paths: int, width: int, height: int) -> str:
    def point() -> str:
        return f"{chance.uniform(0, width):.1f} {chance.uniform(0, height):.1f}"

    def path() -> str:
        curves = " ".join(f"C {point()} {point()} {point()}" for _ in range(2))
        return f'<path fill="#{chance.randrange(1 << 24):06x}" d="M {point()} {curves} Z"/>'

    body = "\n".join(path() for _ in range(paths))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n{body}\n</svg>\n'


def write_cards(path: Path, count: int) -> None:
    chance = random.Random(1)
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["title", "cost", "rules", "color", "picture", "a", "b", "c"])
        for number in range(1, count + 1):
            rules = " ".join(chance.choices(WORDS, k=18)).capitalize() + "."
            writer.writerow(
                [
                    f"{chance.choice(WORDS).title()} card {number}",
                    chance.randrange(10),
                    rules,
                    chance.choice(COLORS),
                    chance.randrange(PICTURES),
                    *chance.sample(range(ICONS), 3),
                ]
            )


def write_sheet(path: Path, count: int) -> None:
    """A designer's own columns, for `new` to make a deck of."""
    chance = random.Random(count)

    def words(least: int, most: int) -> str:
        return " ".join(chance.choices(WORDS, k=chance.randint(least, most))).capitalize()

    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["Name", "Type", "Cost", "Attack", "Health", "Text", "Flavor"])
        for number in range(count):
            kind, figures = chance.choice(["Unit", "Spell", "Relic"]), chance.choices(range(1, 10), k=3)
            rows.writerow([f"{words(1, 1)} {number}", kind, *figures, words(6, 18) + ".", words(4, 7) + "."])


def write_workbooks(folder: Path, count: int) -> None:
    """The same cards as rows.csv, rows.xlsx and rows.ods."""
    write_cards(folder / "rows.csv", count)
    with (folder / "rows.csv").open(newline="") as file:
        rows = list(csv.reader(file))
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    for row in rows:
        sheet.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(folder / "rows.xlsx")

    def ods_cell(text: str) -> str:
        kind = f'"float" office:value="{text}"' if text.isdigit() else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"

    prefixes = [f'xmlns:{p}="urn:oasis:names:tc:opendocument:xmlns:{p}:1.0"' for p in ("office", "table", "text")]
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
    with zipfile.ZipFile(folder / "rows.ods", "w", zipfile.ZIP_DEFLATED) as ods:
        ods.writestr(
            "content.xml",
            f"<office:document-content {' '.join(prefixes)}><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def write_workload(folder: Path, counts: list[int]) -> None:
    """For each count: deck-N.yaml, sheets-N.typ (nine cards to a page) and pages-N.typ (one)."""
    (folder / "fonts").mkdir(parents=True, exist_ok=True)
    for font in ("Lato:style=Regular", "Lato:style=Bold"):
        shutil.copy(subprocess.check_output(["fc-match", "-f", "%{file}", font], text=True), folder / "fonts")
    chance = random.Random(1)
    for number in range(ICONS):
        (folder / f"icon-{number}.svg").write_text(svg(chance, 4, 100, 100))
    for number in range(PICTURES):
        (folder / f"picture-{number}.svg").write_text(svg(chance, 50, 515, 340))
    (folder / "front.yaml").write_text(FRONT)
    (folder / "stage-one.yaml").write_text(STAGE_ONE)
    for count in counts:
        write_cards(folder / f"cards-{count}.csv", count)
        (folder / f"deck-{count}.yaml").write_text(
            f"front: front.yaml\ngroups: {{card: {{from: cards-{count}.csv}}}}\n"
        )
        for name, layout in (("sheets", TYPST_SHEETS), ("pages", TYPST_PAGES)):
            (folder / f"{name}-{count}.typ").write_text(TYPST_CARD.replace("COUNT", str(count)) + layout)
