"""Edits to CSV and XLSX lists change their cells, and nothing else."""

import csv
import io
import random
from zipfile import ZipFile

import pytest
from python_calamine import CalamineWorkbook

from printgen.model.diagnostic import KitError
from printgen.source.editing.delimited_edits import ListEdit, edit_delimited, list_blank_lines
from printgen.source.editing.xlsx_edits import edit_xlsx
from tests.workbooks import Xml, xlsx

TEXTS = ["Axe", "12", "007", "a,b", "a;b", 'say "hi"', "two\nlines", "é 🗡", "=1+1", "<b>&", "_x0041_", "a\tb"]


def make_rows(dice):
    return [[dice.choice(TEXTS) for _ in range(3)] for _ in range(dice.randint(2, 5))]


@pytest.mark.parametrize("seed", range(60))
def test_a_csv_edit_changes_only_its_rows(seed):
    dice = random.Random(seed)
    rows, separator, line_end = make_rows(dice), dice.choice(",;\t"), dice.choice(["\n", "\r\n"])
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])

    def write(rows):
        csv.writer(text := io.StringIO(), delimiter=separator, lineterminator="\n", quoting=quoting).writerows(rows)
        return text.getvalue().replace("\n", line_end).removesuffix(line_end * (seed % 2))

    text, lines = write(rows), [1 + n + "".join(map("".join, rows[:n])).count("\n") for n in range(len(rows))]
    row, column, added = dice.randrange(len(rows) - 1), dice.randrange(3), make_rows(dice)[: dice.randrange(3)]
    rows[row][column] = dice.choice(TEXTS)
    edit = ListEdit({lines[row]: {column: rows[row][column]}}, [lines[-1]] * (seed % 3 == 0), added, lines[-1])
    result = edit_delimited(text, separator, edit)
    expected = [*rows[: len(rows) - len(edit.removed)], *added]
    assert list(csv.reader(io.StringIO(result.replace("\r\n", "\n")), delimiter=separator)) == expected
    assert result.startswith(write(rows[:row])) and result.endswith("\n") == text.endswith("\n")
    assert result == write(expected) or quoting == csv.QUOTE_MINIMAL


def test_spacing_and_short_rows_are_kept():
    assert edit_delimited("a, b ,c\nx\n", ",", ListEdit({1: {1: "B"}, 2: {2: "z"}})) == "a, B ,c\nx,,z\n"
    assert edit_delimited("a, b ,c", ",", ListEdit({1: {1: "B, D"}})) == 'a,"B, D",c'
    assert list_blank_lines('a,b\n,\n"x\n\ny",z\n\nw', ",") == [2, 6]


def read_sheet(data, name="Cards"):
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_name(name, load_merged_cells=False)
    rows = sheet.to_python(skip_empty_area=False)
    return [[f"{cell:g}" if isinstance(cell, float) else cell for cell in row] for row in rows]


@pytest.mark.parametrize("seed", range(20))
def test_an_xlsx_edit_changes_only_its_cells_and_text_stays_text(seed):
    dice = random.Random(seed)
    rows = [[cell.strip("_") for cell in row] for row in make_rows(dice)]
    data, added = xlsx({"Other": [["x"]], "Cards": rows}), make_rows(dice)
    row, column = dice.randrange(len(rows)), dice.randrange(3)
    rows[row][column] = dice.choice(TEXTS)
    result, dependents = edit_xlsx(
        data, "Cards", ListEdit({row + 1: {column: rows[row][column]}}, [], added, len(rows)), 3
    )
    old, new = ZipFile(io.BytesIO(data)), ZipFile(io.BytesIO(result))
    assert read_sheet(result) == rows + added and not dependents and new.namelist() == old.namelist()
    assert [name for name in old.namelist() if old.read(name) != new.read(name)] == ["xl/worksheets/sheet2.xml"]


@pytest.mark.parametrize(
    ("formula", "reads_it"),
    [
        ("Cards!B2*2", True),
        ("SUM(Cards!$A:$B)", True),
        ("SUM('Cards'!A1:C9)", True),
        ("B2", False),
        ("Cards!B22", False),
    ],
)
def test_formulas_keep_their_results_and_those_that_read_a_cell_are_named(formula, reads_it):
    sums = [[Xml(f"><f>{formula}</f><v>4</v>")]]
    data = xlsx({"Cards": [["title", "cost"], ["Axe", (2, "0.0")]], "Sums": sums})
    result, dependents = edit_xlsx(data, "Cards", ListEdit({2: {1: "3"}}), 2)
    assert dependents == ["Sums!A1"] * reads_it and read_sheet(result, "Sums") == [["4"]]
    assert b'<c r="B2" s="1"><v>3</v></c>' in ZipFile(io.BytesIO(result)).read("xl/worksheets/sheet1.xml")
    with pytest.raises(KitError, match="A1 holds a formula"):
        edit_xlsx(data, "Sums", ListEdit(removed=[1]), 1)


def test_a_new_row_ends_as_the_other_rows_do_whatever_breaks_a_cell():
    edit = ListEdit({3: {0: ""}}, added=[["Bow"]], after=3)
    assert edit_delimited('"two\nlines"\rAxe\r', ",", edit) == '"two\nlines"\r\rBow\r'


def test_a_text_that_a_control_letter_would_turn_into_an_escape_is_kept():
    result, _ = edit_xlsx(xlsx({"Cards": [["Name"], ["Axe"]]}), "Cards", ListEdit({2: {0: "0_x0041\x01"}}), 1)
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(result)).get_sheet_by_name("Cards", load_merged_cells=False)
    rows = sheet.to_python()
    assert rows[1] == ["0_x0041\x01"]
