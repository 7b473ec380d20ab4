"""Writes workbooks with openpyxl.

Run as a script, it has LibreOffice save them again in tests/workbooks, so that the tests do not need LibreOffice.
"""

import csv
import datetime
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill

from harness import ROOT

STORED = ROOT / "tests/workbooks"
MOMENT = datetime.datetime(2024, 3, 5, 14, 7, 9)
DAY = 45356
TIME = (14 * 3600 + 7 * 60 + 9) / 86400

# What is put in a cell, its format, what it shows, and what it computes as.
FORMATS = [
    (0.25, "0%", "25%", 0.25),
    (0.1 + 0.2, "General", "0.3", 0.3),
    (7, "000", "007", 7),
    ("007", "@", "007", 7),
    (1234567, "General", "1234567", 1234567),
    (-2.5, "General", "-2.5", -2.5),
    (1.005, "0.00", "1.01", 1.005),
    (2.5, "0", "3", 2.5),
    (999.96, "#,##0.0", "1,000.0", 999.96),
    (1500, "#,##0", "1,500", 1500),
    (1.5, "0.000", "1.500", 1.5),
    (0.5, "#.##", ".5", 0.5),
    (0.004, "0.00", "0.00", 0.004),
    (0.0725, "0.0#%", "7.25%", 0.0725),
    (1234567, '0.0,,"M"', "1.2M", 1234567),
    (2, "+0;-0;0", "+2", 2),
    (-2, "+0;\\−0;0", "−2", -2),
    (0, '+0;-0;"none"', "none", 0),
    (0, "0;-0;", "", 0),
    (-5, "#,##0_);[Red](#,##0)", "(5)", -5),
    (-5, '"$"0.00', "-$5.00", -5),
    (5, "0\\ [$€-407]", "5 €", 5),
    (3, 'General" gold"', "3 gold", 3),
    (1, '[=1]0" card";0" cards"', "1 card", 1),
    (4, '[=1]0" card";0" cards"', "4 cards", 4),
    (12345, "00-000", "12-345", 12345),
    (12345, "0.00E+00", "1.23E+04", 12345),
    (0.012, "##0.0E+0", "12.0E-3", 0.012),
    (1.5, "# ?/?", "1 1/2", 1.5),
    (1 / 3, "# ??/??", "1/3", 1 / 3),
    (2, "# ?/?", "2", 2),
    (0.5, "?/8", "4/8", 0.5),
    ("Orc", '"The "@', "The Orc", "The Orc"),
    (True, "General", "TRUE", True),
    (MOMENT.date(), "yyyy-mm-dd", "2024-03-05", DAY),
    (MOMENT.date(), "dd.mm.yy", "05.03.24", DAY),
    (MOMENT.date(), "dddd, d mmmm", "Tuesday, 5 March", DAY),
    (MOMENT, "m/d/yyyy h:mm", "3/5/2024 14:07", DAY + TIME),
    (MOMENT.time(), "h:mm:ss AM/PM", "2:07:09 PM", TIME),
    (1.5, "[h]:mm", "36:00", 1.5),
    (90.5 / 86400, "mm:ss.0", "01:30.5", 90.5 / 86400),
]


def book(**sheets):
    """A workbook with these sheets, each a list of rows."""
    result = Workbook()
    result.remove(result.active)
    for name, rows in sheets.items():
        sheet = result.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return result


def skirmish():
    """Its bonuses are numbers, with a format that shows their signs."""
    with open(STORED / "skirmish.csv", newline="", encoding="utf-8") as file:
        rows = [[int(c) if re.fullmatch(r"[+-]?\d+", c) else c or None for c in row] for row in csv.reader(file)]
    result = book(Cards=rows)
    for row in result["Cards"]:
        for cell in row:
            cell.number_format = "+0;-0;0" if isinstance(cell.value, int) else "General"
            cell.font = Font(bold=cell.row == 1)
    return result


def sampler():
    result = book(
        Notes=[["Remember"], ["the milk"]],
        Units=[
            ["My game", None, None, None],
            [],
            ["Name", "Faction", "Stats"],
            [None, None, "Attack", "Defence"],
            ["Orc", "Horde", 2, 1],
            ["Troll", None, 3, 3],
            ["The other side"],
            ["Elf", "Grove", 1, 2],
            [],
            ["Ent", "Grove", 4, 4],
        ],
        Formats=[["Row", "Cell"], *([f"r{i}", case[0]] for i, case in enumerate(FORMATS))],
        Formulas=[["Name", "Cost", "Text", "Flag", "Blank"], ["Orc", "=1+2", '=A2&"!"', "=B2>2", '=""']],
        Broken=[["Name", "Cost"], ["Orc", 1], ["Elf", "=1/0"]],
    )
    result["Notes"].sheet_state = "hidden"
    result.active = 1
    units = result["Units"]
    for cells in "A1:D1", "A3:A4", "B3:B4", "C3:D3", "B5:B6", "A7:D7", "A8:A9", "B8:B9", "C8:C9", "D8:D9":
        units.merge_cells(cells)
    units.column_dimensions["B"].fill = units["F2000"].fill = PatternFill("solid", fgColor="FFFF00")
    for row, case in enumerate(FORMATS, 2):
        result["Formats"].cell(row, 2).number_format = case[1]
    return result


def rewrite(path, part, change):
    """Replaces a part of a workbook with what `change` makes of its text."""
    with zipfile.ZipFile(path) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    changed = change(parts[part].decode()).encode()
    assert changed != parts[part]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, content in {**parts, part: changed}.items():
            new.writestr(name, content)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sources = [Path(folder, "skirmish.xlsx"), Path(folder, "sampler.xlsx"), STORED / "styled.fods"]
        skirmish().save(sources[0])
        sampler().save(sources[1])
        for kind in "xlsx", "ods":
            profile = f"-env:UserInstallation=file://{folder}/profile"
            subprocess.run(
                ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", STORED, *sources], check=True
            )
