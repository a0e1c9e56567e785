"""Sheets that the parts of a kit share."""

import math
from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.art.context import RenderContext
from printgen.formats.pdf import encode_print_pdf
from printgen.imposition.composer import make_sheets
from printgen.imposition.sharing import share_sheets
from printgen.model.color import ACCENT
from printgen.model.diagnostic import Report
from printgen.model.geometry import Box
from printgen.model.piece import Part
from printgen.model.sheet import MARGIN, PAPERS, ImposedPart, PrintSettings
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.source.file_access import Files
from printgen.source.validation import ValidationContext
from printgen.text.fonts import FontLibrary
from printgen.text.typesetter import Typesetter
from tests.imposition.test_placing import CORNER, WHOLE, box_of, make_piece, painted
from tests.reading import length, page_size, pdf_lines, pdf_pages, pdf_text, same_segments, svg_lines

LEGEND_SAMPLE = 8.2
REPORT = Report()
FILES = Files(Path(), REPORT)
RENDER = RenderContext("Game", ACCENT, None, ValidationContext(FILES), Typesetter(FontLibrary({}, FILES), "en", REPORT))
KIT = """
title: Game
parts:
  cards: {kind: deck, title: Pack, back: default, cards: [{title: Axe, copies: 13}]}
  heroes: {kind: standees, title: Heroes, standees: [{name: Ann, icon: wheat}, {name: Bob, icon: wheat}]}
"""


@st.composite
def kits(draw):
    press = PrintSettings(
        draw(st.sampled_from([PAPERS["a4"], PAPERS["letter"], PAPERS["a5"], PAPERS["legal"]])),
        draw(st.sampled_from(["long", "short"])),
        registration=draw(st.sampled_from([False, False, True])),
        gap=draw(st.sampled_from([0, 0, 3, 9])),
        marks=draw(st.sampled_from(["lines", "lines", "corners"])),
    )
    card_sizes = st.sampled_from([(63.5, 88.9), (41, 63), (70, 70), (88.9, 63.5)])
    sizes = st.tuples(st.floats(10, 60), st.floats(10, 110))
    parts, number = [], 0
    for arrange in draw(st.lists(st.sampled_from(["grid", "grid", "pack", "pack", "page"]), min_size=2, max_size=5)):
        same, bleed, pieces = draw(card_sizes), draw(st.sampled_from([0, 1.5, 4])), []
        for _ in range(draw(st.integers(1, 3))):
            copies = 1 if arrange == "page" else draw(st.integers(1, 5))
            piece = make_piece(number := number + 1, same if arrange == "grid" else draw(sizes), copies, bleed, False)
            back, secret = draw(st.sampled_from([piece.back, piece.back, None])), draw(st.integers(0, 7)) == 7
            pieces.append(replace(piece, back=back, secret=secret))
        parts.append(Part(tuple(pieces), arrange, draw(st.sampled_from(["card", "card", "card", "labels"]))))
    return parts, press


def can_guillotine(boxes):
    """Whether cuts from edge to edge, again and again, free every card. Each box comes with whether it is one."""
    if len(boxes) == 1 or not any(is_card for _, is_card in boxes):
        return True
    for axis in (0, 1):
        for cut in sorted({box[axis] for box, _ in boxes}):
            before = [each for each in boxes if each[0][axis] + each[0][axis + 2] <= cut + 0.01]
            after = [each for each in boxes if each[0][axis] >= cut - 0.01]
            if before and len(before) + len(after) == len(boxes):
                return can_guillotine(before) and can_guillotine(after)
    return False


@settings(max_examples=80)
@given(kits())
def test_nothing_overlaps_every_copy_appears_once_and_each_back_is_behind_its_front(kit):
    parts, press = kit
    imposed_parts = [
        ImposedPart(f"p{n}", "any", f"P{n}", part, make_sheets(part, f"P{n}", press, RENDER, f"p{n}"))
        for n, part in enumerate(parts)
    ]
    sheets = share_sheets(imposed_parts, "shared", press, RENDER)
    owners = {int(piece.name.split()[1]): (part, piece) for part in parts for piece in part.pieces}
    pages = pdf_pages(BytesIO(encode_print_pdf(sheets, "", "en", press)))
    step, seen = len(pages) // len(sheets), Counter()
    alone = sum(len(each.sheets) for each in imposed_parts)
    assert len(sheets) < alone if any(sheet.shared_name for sheet in sheets) else len(sheets) == alone
    for index, sheet in enumerate(sheets):
        front = pages[index * step]
        found, (width, height) = painted(front, WHOLE), page_size(front)
        seen.update(number for number, _ in found)
        assert len({(owners[number][0].stock, owners[number][1].secret) for number, _ in found}) == 1
        for number, box in found:
            assert sorted(box[2:]) == pytest.approx(sorted(owners[number][1].box[2:]), abs=0.01)
            assert Box(0, 0, width, height).inset(MARGIN - 0.01).contains(box)
        windows = [each.transform.map_box(each.window) for each in sheet.placements]
        boxes = [box for _, box in found]
        for one, other in combinations(range(len(found)), 2):
            assert not windows[one].overlaps(boxes[other]) and not windows[other].overlaps(boxes[one])
        assert can_guillotine([(box, owners[number][0].is_cards) for number, box in found])
        ink = [box_of(shape).inset(-0.05) for shape in front.chars]
        assert ink and not any(letter.overlaps(window) for letter in ink for window in windows)
        sideways = (width < height) == (press.sides == "long")
        for kind in (WHOLE, CORNER)[: 2 * (step - 1)]:
            expected = [
                (number, pytest.approx((width - x - w, y, w, h) if sideways else (x, height - y - h, w, h), abs=0.01))
                for number, (x, y, w, h) in painted(front, kind)
                if owners[number][1].back
            ]
            assert painted(pages[index * step + 1], kind) == expected
    assert seen == {number: piece.copies for number, (_, piece) in owners.items()} and not list(REPORT)


def test_standees_lie_beside_the_last_cards_and_that_sheet_has_cut_files_of_its_own(build):
    run = build(KIT, "--format", "pdf", "--format", "svg", "--format", "dxf").clean()
    assert run.report["kits"][0]["sheets"] == 2 and [part["sheets"] for part in run.parts.values()] == [2, 1]
    shared = pdf_pages(run.out / "print.pdf")[-2]
    assert "Game · Pack, Heroes · shared-01" in shared.extract_text()
    assert "5–6 shared-01 Pack (4), Heroes (2)" in pdf_text(run.out / "print.pdf").replace("\xa0", " ")
    assert "Ann" not in pdf_text(run.out / "cards.pdf") and "Axe" not in pdf_text(run.out / "heroes.pdf")
    cuts = svg_lines(run.out / "cut/shared-01.svg")
    printed = [each for each in pdf_lines(shared)["cut"] if math.dist(*each) != pytest.approx(LEGEND_SAMPLE, abs=0.01)]
    assert same_segments(cuts["cut"], printed)
    assert cuts["mountain"]
    assert length(svg_lines(run.out / "cut/cards-02.svg")["cut"]) < length(cuts["cut"])
    assert (run.out / "cut/shared-01.dxf").is_file()


@pytest.mark.parametrize(("kit", "flags"), [(KIT, ["--separate"]), (KIT + "separate: true", [])])
def test_separate_starts_each_part_on_a_new_sheet(build, kit, flags):
    build(KIT, "--format", "svg").clean()
    run = build(kit, "--format", "svg", *flags).clean()
    assert run.report["kits"][0]["sheets"] == 3 and not list(run.out.glob("cut/shared*"))


def test_a_part_named_shared_keeps_its_files(build):
    out = build(KIT.replace("heroes:", "shared:"), "--format", "svg").clean().out
    assert {path.stem for path in out.glob("cut/shared*")} == {"shared-01", "shared-2-01"}


def test_no_piece_lies_in_line_with_a_cut_of_the_cards_if_that_costs_no_paper(folder):
    (folder / "kit.yaml").write_text(KIT)
    (sheet,) = compile_kit(folder, Options()).shared_sheets
    corners = [corner for each in sheet.placements if each.part == "cards" for corner in each.box.corners]
    standees = [each.box for each in sheet.placements if each.part == "heroes"]
    assert len(standees) == 2 and len(corners) == 16
    assert not any(box.x < x < box.right or box.y < y < box.bottom for box in standees for x, y in corners)


def test_tokens_fill_the_empty_place_of_a_ninth_card(check):
    kit = "parts: {a: {kind: deck, cards: [{title: A, copies: 8}]}, b: {kind: tokens, tokens: [{text: 1, copies: 4}]}}"
    assert check(kit).clean().report["kits"][0]["sheets"] == 1


@pytest.mark.parametrize("paper", ["a4", "legal"])
def test_two_decks_of_one_size_make_one_grid(build, paper):
    deck = "{{kind: deck, cards: [{{title: A, copies: {}}}]}}".format
    out = build(f"parts: {{a: {deck(4)}, b: {deck(5)}}}", "--format", "svg", "--paper", paper).clean().out
    assert length(svg_lines(out / "cut/shared-01.svg")["cut"]) <= 13 * (63.5 + 88.9)
