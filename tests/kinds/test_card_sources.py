"""Cards from folders and PDFs, shaped cards, other parts from lists, and lists that could be misread."""

import io
import math

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.kinds.test_deck import kit
from tests.pictures import PDF, halves, saved
from tests.reading import length, pdf_pages, pdf_text, svg_lines
from tests.workbooks import xlsx

CARD = saved(halves((750, 1050)))


def test_a_folder_gives_cards_in_order_with_their_backs_and_copies(build):
    files = dict.fromkeys(("art/c10.png", "art/c2[3].PNG", "art/back.png", "art/c10-back.png"), CARD)
    files |= {"art/.DS_Store": "", "art/c3.psd": ""}
    run = build(kit("art", "front: [{text: '{title}', box: [5, 5, 40, 9]}]"), *PDF, files=files).clean()
    assert pdf_text(run.out / "cards.pdf").split()[:4] == ["c2", "c2", "c2", "c10"] and run.parts["cards"]["two_sided"]
    assert run.codes == ["picture-list"] * 3 and "c3.psd" in run.stderr


def test_a_back_finds_a_front_whose_name_gives_its_copies(check):
    files = dict.fromkeys(("art/knight[3].png", "art/knight-back.png", "art/mage x2.png", "art/mage-dos.png"), CARD)
    part = check(kit("art"), files=files).clean().parts["cards"]
    assert part["pieces"] == 5 and part["two_sided"]


def test_a_pattern_leaves_out_the_back_and_names_a_miss(check):
    files = dict.fromkeys(("art/a.png", "art/b.png", "art/rear.png", "art/c.jpg"), CARD)
    assert check(kit("art/*.png", "back: art/rear.png"), files=files).clean().parts["cards"]["pieces"] == 2
    check(kit("art/*.gif")).only("missing-file")
    check(kit("../*.png")).only("outside-kit")


def test_a_pdf_gives_a_card_for_each_page_at_its_size(check):
    canvas = Canvas(data := io.BytesIO(), pagesize=(216, 360))
    for _ in range(3):
        canvas.rect(20, 20, 99, 99, fill=1)
        canvas.showPage()
    canvas.save()
    run = check(kit("a.pdf", "back: a.pdf#3"), files={"a.pdf": data.getvalue()}).clean()
    assert run.parts["cards"]["pieces"] == 2 and "69.85 × 120.65" in run.stderr


@pytest.mark.parametrize(
    ("shape", "size", "perimeter"),
    [("round", "[60, 60]", 60 * math.pi), ("hex", "[60, 51.96]", 180), ("a.svg", "[60, 45]", 180)],
)
def test_a_shaped_card_is_cut_along_its_outline(build, shape, size, perimeter):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H5V4Z" fill="none" stroke="red"/></svg>'
    )
    lines = f"shape: {shape}", f"size: {size}", "front: [{rect: bleed, fill: red}]"
    run = build(kit("[{title: A, copies: 2}]", *lines), "--format", "svg", files={"a.svg": svg}).clean()
    assert length(svg_lines(next(run.out.glob("svg/cards*.svg")))["cut"]) == pytest.approx(2 * perimeter, abs=0.2)


def test_a_shop_that_cuts_rectangles_is_warned_of(build):
    source = kit("[{title: A}]", "shape: round", "size: poker", "back: default")
    assert "shop-shape" in build(source, "--shop", "drivethru", command="export").codes


def test_text_across_a_shaped_cut_is_an_error(check):
    check(kit("[{title: Forest}]", "shape: round", "front: [{text: '{title}', box: [2, 2, 30, 9]}]")).only("off-piece")


@pytest.mark.parametrize(
    "data",
    [
        'name,faces\nLuck,"Aa, Bb, Bb, Cc, Cc, Cc"\n',
        "Name,Face 1,Face 2,Face 3,Face 4,Face 5,Face 6\nLuck,Aa,Bb,Bb,Cc,Cc,Cc\n",
        "die,text,qty\nLuck,Aa,1\n,Bb,2\n,Cc,3\n",
    ],
)
def test_dice_from_a_list(build, data):
    run = build("parts: {cards: {kind: dice, dice: d.csv}}", *PDF, files={"d.csv": data})
    letters = [each["text"] for each in pdf_pages(run.out / "cards.pdf")[0].chars if each["size"] > 8]
    assert not run.diagnostics and [letters.count(each) for each in "ABC"] == [1, 2, 3]


@pytest.mark.parametrize("kind", ["tokens", "standees"])
def test_tokens_and_standees_from_a_list(build, check, kind):
    part = f"parts: {{cards: {{kind: {kind}, cards: d.csv, columns: {{name: Nom}}}}}}"
    run = build(part, *PDF, files={"d.csv": "Nom;Icon;Color;Quantité\nOrc;orc-head;vert;3\nElfe;;;0\n"})
    assert not run.diagnostics and run.parts["cards"]["pieces"] == 3
    fault = check(part, files={"d.csv": "Nom,color\nA,red\nB,reed\n"}).only("bad-color")
    assert (fault["line"], fault["column"]) == (3, 2)


def test_a_card_whose_name_starts_with_total_is_a_card(check):
    for last, count in (("Total War", 4), ("Somme offensive", 4), ("Total cards:", 2)):
        assert (
            check(kit("c.csv"), files={"c.csv": f"title,qty\nAxe,1\nBow,1\n{last},2\n"}).parts["cards"]["pieces"]
            == count
        )


@pytest.mark.parametrize(
    "header",
    [
        "Amount",
        "Number",
        "Nb",
        "Nombre",
        "Qté",
        "# in deck",
        "Anzahl",
        "Nb d'exemplaires",
        "Card count",
        "Copie",
        "数量",
    ],
)
def test_a_likely_quantity_is_pointed_out(check, header):
    run = check(kit("c.csv"), files={"c.csv": f"title,{header}\nAxe,3\nBow,1\n"})
    assert run.parts["cards"]["pieces"] == 2
    run = check(kit("c.csv", run.only("unused-column")["hint"].partition("part: ")[2]))
    assert run.parts["cards"]["pieces"] == 4 and not run.diagnostics


@pytest.mark.parametrize(("header", "cells"), [("No.", "123"), ("Number of players", "324"), ("Nombre", "abc")])
def test_other_numbers_are_not_taken_for_a_quantity(check, header, cells):
    rows = "".join(f"Card {cell},{cell}\n" for cell in cells)
    assert not check(kit("c.csv"), files={"c.csv": f"title,{header}\n{rows}"}).diagnostics


def test_a_column_with_no_header_is_pointed_out_and_can_be_named_by_its_letter(build):
    files = {"c.csv": ",text\nAxe,Cuts\n"}
    assert "columns: {title: A}" in build(kit("c.csv"), *PDF, files=files).only("unused-column")["hint"]
    run = build(kit("c.csv", "columns: {title: A}"), *PDF)
    assert not run.diagnostics and "Axe" in pdf_text(run.out / "cards.pdf")


def test_an_untranslated_cell_is_warned_of(build):
    files = {"c.csv": "title,text,texte\nA,Cuts,Coupe\nB,Shoots,\nC,,\n"}
    run = build(kit("c.csv", "columns: {text: {en: text, fr: texte}}"), *PDF, "--lang", "fr", files=files)
    fault = run.only("missing-translation")
    assert (fault["line"], fault["column"]) == (3, 3) and "Shoots" in pdf_text(run.out / "cards.pdf")


def test_columns_are_proposed_by_their_content(check):
    data = 'ID,名前,効果,JSON\nc01,剣,敵に2ダメージを与える。,"{""a"":1,""effect"":""damage to enemy""}"\n'
    data += 'c02,盾,攻撃を防ぐ。,"{""a"":2}"\n'
    assert "{title: 名前, text: 効果}" in check(kit("c.csv"), files={"c.csv": data}).only("unknown-column")["hint"]


def test_a_last_column_with_no_header_is_pointed_out(check):
    for name, data in (("c.csv", "title,\nAxe,Cuts\n"), ("c.xlsx", xlsx([["title"], ["Axe", "Cuts"]]))):
        assert "columns: {text: B}" in check(kit(name), files={name: data}).only("unused-column")["hint"]
        assert not check(kit(name, "columns: {text: B}")).diagnostics


@pytest.mark.parametrize(
    ("rows", "code", "line"),
    [
        ("Axe,\nBow,2\nTotal,3", "skipped-row", 4),
        ("Axe,1\nBow,2\nTotal,9", "bad-quantity", 4),
        ("Axe,2\nSous-total,2\nBow,1", "bad-quantity", 3),
    ],
)
def test_a_total_is_never_printed_in_silence(check, rows, code, line):
    assert check(kit("c.csv"), files={"c.csv": f"title,qty\n{rows}\n"}).only(code)["line"] == line


def test_garbled_accents_are_warned_of(check):
    garbled = "title\nÉpée\nL’arc\n".encode().decode("cp1252")
    assert '"É" garbled' in check(kit("c.csv"), files={"c.csv": garbled}).only("bad-cell")["message"]
    assert not check(kit("c.csv"), files={"c.csv": "title\nNÃO «IRMÃ» Åsa\n"}).diagnostics
    assert "lost" in check(kit("c.csv"), files={"c.csv": "title\nCaf\ufffd\n"}).only("missing-glyph")["hint"]
