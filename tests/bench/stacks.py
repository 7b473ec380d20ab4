"""Writes the same deck for Deckle and for Typst: poker cards whose abilities, divider and flavour follow one another,
and shrink together until they fit. No two cards share a paragraph."""

import csv
import random
import shutil
import subprocess
from pathlib import Path

from workload import COLORS, TYPST_SHEETS, WORDS

KEYWORDS = ["Flying", "Guard", "Haste", "Reach", "Stealth", "Ward"]

DECK = f"""\
front: stacks-front.yaml
groups: {{card: {{from: stacks.csv}}}}
styles:
  body: {{size: 11pt, line_height: 1.2}}
  keyword: {{bold: true, color: "#1560bd", match: [{", ".join(KEYWORDS)}]}}
"""

FRONT = """\
layers:
  - {rect: [3, 3, 57.5, 82.9], radius: 3, fill: "#fbf6ea", stroke: $color, stroke_width: 1}
  - {text: $title, box: [6, 5, 51.5, 8], font: Lato Bold, size: 11pt, color: $color, valign: middle}
  - {rect: [6, 14, 51.5, 22], fill: $color}
  - stack:
      - {text: $ability, for: {ability: [$first, $second, $third]}}
      - {rect: , height: 0.2, fill: $color}
      - {text: $flavour, italic: true}
    box: [6, 38, 51.5, 45]
    style: body
    gap: 1.5
    min_scale: 60%
"""

# Height goes with the square of the size, so the first measurement gives a guess that is seldom a step out. That takes
# fewer measurements than bisection. Keywords are split off by hand, which is quicker than a show rule.
TYPST_CARD = """\
#set text(font: "Lato", top-edge: 0.905em, bottom-edge: -0.295em)
#set par(leading: 0pt, linebreaks: "simple")
#let at(x, y, w, h, body) = place(dx: x * 1mm, dy: y * 1mm, box(width: w * 1mm, height: h * 1mm, body))
#let ability(words) = {
  let end = words.position(" ")
  text(weight: "bold", fill: rgb("#1560bd"), words.slice(0, end)) + words.slice(end)
}
#let fit(body) = context {
  let scaled(percent) = block(width: 51.5mm, text(11pt * percent / 100, body))
  let fits(percent) = measure(scaled(percent)).height <= 45mm
  let full = measure(scaled(100)).height
  let percent = 100
  if full > 45mm {
    percent = calc.clamp(2 * calc.floor(50 * calc.sqrt(45mm / full)), 60, 98)
    if fits(percent) {
      while percent < 98 and fits(percent + 2) { percent += 2 }
    } else {
      percent -= 2
      while percent > 60 and not fits(percent) { percent -= 2 }
    }
  }
  scaled(percent)
}
#let card(row) = box(width: 63.5mm, height: 88.9mm, {
  let color = rgb(row.color)
  at(3, 3, 57.5, 82.9, rect(width: 100%, height: 100%, radius: 3.5mm, fill: rgb("#fbf6ea"), stroke: 1mm + color))
  at(6, 5, 51.5, 8, align(horizon, text(11pt, weight: "bold", fill: color, row.title)))
  at(6, 14, 51.5, 22, rect(width: 100%, height: 100%, fill: color))
  at(6, 38, 51.5, 45, fit(stack(
    spacing: 1.5mm,
    ..(row.first, row.second, row.third).map(ability),
    rect(width: 100%, height: 0.2mm, fill: color),
    emph(row.flavour),
  )))
})
#let rows = csv("stacks.csv", row-type: dictionary)
"""


def write_stacks(folder: Path, count: int) -> None:
    """stacks.yaml and stacks.typ, in a folder that has the fonts of `write_workload`."""
    shutil.copy(subprocess.check_output(["fc-match", "-f", "%{file}", "Lato:italic"], text=True), folder / "fonts")
    chance = random.Random(1)

    def sentence() -> str:
        return " ".join(chance.choices(WORDS, k=chance.randint(6, 16))) + "."

    with (folder / "stacks.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["title", "color", "first", "second", "third", "flavour"])
        for number in range(1, count + 1):
            abilities = [f"{keyword} {sentence()}" for keyword in chance.sample(KEYWORDS, 3)]
            title = f"{chance.choice(WORDS).title()} card {number}"
            writer.writerow([title, chance.choice(COLORS), *abilities, sentence().capitalize()])
    (folder / "stacks.yaml").write_text(DECK)
    (folder / "stacks-front.yaml").write_text(FRONT)
    (folder / "stacks.typ").write_text(TYPST_CARD + TYPST_SHEETS)
