"""From a file's rows to cards."""

import re

import pytest

from tests.reading import pdf_pages, pdf_text, word_box
from tests.workbooks import Xml, ods, xlsx

PDF = "--only", "cards", "--format", "pdf"


def kit(*lines, cards="cards.csv"):
    return "parts:\n  cards:\n" + "".join(f"    {line}\n" for line in ("kind: deck", f"cards: {cards}", *lines))


@pytest.fixture
def rows(check):
    return lambda data, *lines: check(kit(*lines), "--only", "cards", files={"cards.csv": data})


def count(run):
    return run.parts["cards"]["pieces"]


def place(diagnostic):
    return diagnostic["file"].rpartition("/")[2], diagnostic["line"], diagnostic["column"]


@pytest.mark.parametrize(
    ("data", "cards"),
    [
        ("id,title\n174430,Axe\n", 1),
        ("number,nb,title\n5,6,Axe\n", 1),
        (" Title ,QTY\nA,3\nB,3.0\nC,0\nD,\n", 7),
        ("title;Quantité\nA;2,0\n", 2),
        ("title;quantite\u0301\nA;2\n", 2),
        ("@Count,title\n4,A\n", 4),
        ("title,copies\nA,2\nB,3\nTotal,5\n", 5),
        ("id,title\n1,A\n2,\n3,\n", 1),
    ],
)
def test_the_quantity_rule(rows, data, cards):
    assert count(rows(data).clean()) == cards


def test_the_quantity_can_be_mapped_or_switched_off(rows):
    assert count(rows("title,n,count\nA,3,9\n", "columns: {copies: N}").clean()) == 3
    assert count(rows("title,count\nA,many\n", "columns: {copies: null}").clean()) == 1


@pytest.mark.parametrize("quantity", ["two", "-1", "2.5", "1.000", "1e3"])
def test_a_bad_quantity_is_an_error_at_its_cell(rows, quantity):
    run = rows(f"Draft\n\ntitle,qty\nAxe,1\nBow,{quantity}\n")
    assert place(run.only("bad-quantity")) == ("cards.csv", 5, 2) and f"Bow,{quantity}" in run.stderr


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbook_s_own_row_and_column_are_named_and_shown(rows, save):
    run = rows(save([[], [None, "title", "qty"], [], [None, "Bow", "two"]]))
    assert place(run.only("bad-quantity"))[1:] == (4, 3) and "Bow | two" in run.stderr


def test_two_quantity_columns_are_pointed_out(rows):
    assert "columns: {copies: qty}" in rows("title,count,qty\nA,9,2\n").only("unknown-column")["hint"]


def test_too_many_copies_are_refused_at_their_cell(rows):
    assert place(rows("title,qty\nA,174430\n").only("limit")) == ("cards.csv", 2, 2)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (xlsx([["title", "cost"], ["A", Xml("><f>1+1</f><v/>")]]), "never calculated"),
        (xlsx([["title", "cost"], ["A", Xml('t="e"><f>1/0</f><v>#DIV/0!</v>')]]), "#DIV/0!"),
        (ods([["title", "cost"], ["A", Xml('table:formula="of:=1+1">')]]), "never calculated"),
    ],
    ids=["xlsx", "error", "ods"],
)
def test_a_formula_without_a_value_matters_only_if_it_is_used(rows, data, words):
    fault = rows(data).only("bad-cell")
    assert words in fault["message"] and place(fault)[1:] == (2, 2)
    assert count(rows(data, "columns: {cost: null}").clean()) == 1


@pytest.mark.parametrize("header", ["Nom,Effet", "Name,Rules: short", "Zork,Blah", "Name,Qty"])
def test_with_no_column_in_use_the_line_to_paste_works(rows, header):
    data = f"{header}\nAxe,{2 if 'Qty' in header else 'Cuts wood'}\n"
    fault = rows(data).only("unknown-column")
    assert all(name in fault["message"] for name in header.split(","))
    assert count(rows(data, re.search(r"columns: \{.*?\}", fault["hint"])[0]).clean())


def test_cards_that_would_have_no_words_are_warned_of(rows):
    fault = rows("Name,Type,Description\nAxe,Tool,Cuts\n").only("unused-column")
    assert fault["severity"] == "warning" and "{title: Name, text: Description}" in fault["hint"]


def test_a_row_that_would_be_blank_is_left_out_aloud(rows):
    run = rows("title,qty\nA,1\n,4\n")
    assert run.only("skipped-row")["line"] == 3 and count(run) == 1


def test_near_misses(rows):
    assert "Effet" in rows("Nom,Effet\nA,b\n", "columns: {title: Nom, text: Efet}").only("unknown-column")["hint"]
    assert "title" in rows("Nom\nA\n", "columns: {titel: Nom}").only("unknown-field")["hint"]
    front = "front: [{text: '{title} {powr}', box: card}]"
    assert "Power" in rows("title,Power\nA,1\n", front).only("unknown-field")["hint"]


def test_line_breaks_in_a_cell(build):
    run = build(kit(), *PDF, files={"cards.csv": 'title,text\nA,"one\ntwo"\nB,three\\nfour\n'}).clean()
    page = pdf_pages(run.out / "cards.pdf")[0]
    assert word_box(page, "two")[1] > word_box(page, "one")[1] + 4 < word_box(page, "four")[1]
    assert word_box(page, "three")[1] == pytest.approx(word_box(page, "one")[1])


def test_a_cell_is_printed_literally(build):
    cells = ['PV<ATK & "x"', "</svg>", "{title}", '<img src="a">', "2*3*4"]
    run = build(kit(), "--only", "cards", files={"cards.csv": xlsx([["text"], *([cell] for cell in cells)])}).clean()
    assert all(cell in pdf_text(run.out / "cards.pdf") for cell in cells)
    drawn = (run.out / "svg" / "cards-01.svg").read_text()
    assert drawn.count("</svg>") == 1 and "<img" not in drawn


@pytest.mark.parametrize(
    ("cards", "columns"),
    [
        ("{fr: fr.csv, en: en.csv}", "{}"),
        ("{fr: {file: fr.csv, separator: tab}, en: {file: en.csv}}", "{}"),
        ("{file: both.xlsx, sheet: {fr: FR, en: EN}}", "{}"),
        ("both.csv", "{text: {fr: Effet, en: Effect}}"),
    ],
)
def test_a_list_for_each_language(build, cards, columns):
    files = {"fr.csv": "text\nHache\n", "en.csv": "text\nHatchet\n", "both.csv": "Effet,Effect\nHache,Hatchet\n"}
    files["both.xlsx"] = xlsx({"FR": [["text"], ["Hache"]], "EN": [["text"], ["Hatchet"]]})
    for language, word in (("fr", "Hache"), ("en", "Hatchet")):
        run = build(kit(f"columns: {columns}", cards=cards), *PDF, "--lang", language, files=files).clean()
        assert word in pdf_text(run.out / "cards.pdf")


def test_one_cause_gives_one_message(rows):
    data = "title,image\n" + "".join(f"C{n},art/{n}.png\n" for n in range(30))
    missing = [each["message"] for each in rows(data).diagnostics]
    assert len(missing) == 10 and '"art/1.png"' in missing[1] and "20 more" in missing[9]
    assert count(rows(data, "columns: {image: null}").clean()) == 30
    assert len(rows("title,icon\n" + "".join(f"C{n},zz{n}\n" for n in range(30))).diagnostics) == 10
    assert "29 more" in rows("title,qty\n" + "A,two\n" * 30).only("bad-quantity")["message"]


def test_a_failed_formula_saved_as_csv_is_warned_of(check):
    run = check("parts: {d: {kind: deck, cards: a.csv}}", files={"a.csv": "title,cost\n#1,2\nB,#DIV/0!\n"})
    assert (run.only("bad-cell")["line"], run.status) == (3, 0)
