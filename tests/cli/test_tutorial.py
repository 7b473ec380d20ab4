"""Follows docs/tutorial.md and docs/generating.md, each from an empty folder.

A `console` block holds commands after "$ ", each with its output, in which "..." stands for any text. Any other block
belongs to the last file named in the paragraph before it: a `diff` block edits that file, and the rest write it. A
table sets rows of the workbook, by their first cell.
"""

import re
import shlex
import subprocess

from harness import DECKLE, ROOT, Workshop
from sheets import save_workbook

BLOCK = re.compile(r"(.*?)^(?:```(\w+)\n(.*?)^```$|(\|.*?\|)\n\n)", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"`([\w/-]+\.(?:xlsx|yaml|svg))`")


def run_commands(shop, block):
    for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command)
        assert program == "deckle"
        result = subprocess.run(
            [DECKLE, *arguments],
            cwd=shop.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
        )
        pattern = ".*".join(map(re.escape, expected.split("...")))
        assert re.fullmatch(pattern, result.stdout, re.DOTALL), f"{command} printed:\n{result.stdout}"
        assert result.returncode == (1 if "error:" in expected else 0), command


def apply_diff(shop, name, block):
    old, new = ("".join(line[1:] or "\n" for line in block.splitlines(True) if line[0] != sign) for sign in "+-")
    if old:
        shop.edit(name, old, new)
    else:
        shop.write(name, (shop / name).read_bytes() + new.encode())


def rows_of(table):
    lines = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines() if "---" not in line]
    return {cells[0]: [int(cell) if cell.isdigit() else cell for cell in cells] for cells in lines}


def follow_tutorial(shop, page):
    rows = {}
    shop.folder.mkdir()
    for prose, language, block, table in BLOCK.findall((ROOT / "docs" / page).read_text()):
        if language == "console":
            run_commands(shop, block)
            continue
        name = FILE_NAME.findall(prose.strip().split("\n\n")[-1])[-1]
        if table:
            rows.update(rows_of(table))
            save_workbook(shop / name, Sheet1=rows.values())
        elif language == "diff":
            apply_diff(shop, name, block)
        else:
            shop.write(name, block)


def test_the_tutorial_does_what_it_says(tmp_path):
    shop = Workshop(tmp_path / "potions")
    follow_tutorial(shop, "tutorial.md")
    assert shop.page_count("out/potions.pdf") == 2
    assert "Dragon Pepper" in shop.text("out/potions.pdf")
    assert "Best in Winter" in shop.text("out/potions.pdf")
    assert shop.page_count("out/potions-changed.pdf") == 1
    assert "Dragon Pepper" not in shop.text("out/potions-changed.pdf")
    shop.run("check", "potions.yaml", "--strict")


def test_the_generated_deck_does_what_it_says(tmp_path):
    shop = Workshop(tmp_path / "jewels")
    follow_tutorial(shop, "generating.md")
    assert shop.page_count("out/jewels.pdf") == 2
    assert shop.text("out/jewels.pdf").count("opal") == 7
    reprinted = shop.text("out/jewels-changed.pdf")
    assert reprinted.count("Crown") == 1 and "opal" not in reprinted
    shop.run("check", "jewels.yaml", "--strict")
