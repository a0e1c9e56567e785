"""DXF files and registration marks."""

import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
import svgelements

from tests.reading import SVG, length, page_size, pdf_pages, pixel, raster, same_segments, svg_lines

EXAMPLES = Path(__file__).parent.parent / "examples"
CARDS = "parts: {cards: {kind: deck, back: default, cards: [{title: Axe, copies: 9}]}}"
FORMATS = "--format", "dxf", "--format", "svg", "--format", "pdf"


def dxf_tags(path):
    lines = path.read_text("ascii").splitlines()
    return [(int(code), value) for code, value in zip(lines[::2], lines[1::2], strict=True)]


def dxf_lines(path):
    """Each layer's segments with y down, read from the file's own tags: ezdxf wrote it."""
    tags = dxf_tags(path)
    start = tags.index((2, "ENTITIES")) + 1
    entities = []
    for code, value in tags[start : tags.index((0, "ENDSEC"), start)]:
        if code == 0:
            assert value == "LWPOLYLINE"
            entities.append({})
        entities[-1].setdefault(code, []).append(value)
    layers = {"cut": [], "valley": [], "mountain": []}
    for entity in entities:
        points = [(float(x), -float(y)) for x, y in zip(entity[10], entity[20], strict=True)]
        layers.setdefault(entity[8][0], []).extend(pairwise(points + points[: int(entity[70][0]) & 1]))
    return layers


@pytest.mark.parametrize("example", ["tower", "dice", "deck"])
def test_dxf_and_svg_agree(build, example):
    out = build(EXAMPLES / f"{example}.yaml", "--format", "dxf", "--format", "svg").clean().out
    svgs = sorted(out.glob("cut/*.svg"))
    assert svgs and [path.stem for path in svgs] == [path.stem for path in sorted(out.glob("cut/*.dxf"))]
    for path in svgs:
        svg, dxf = svg_lines(path), dxf_lines(path.with_suffix(".dxf"))
        assert list(dxf) == list(svg) and dxf["cut"]
        assert all(same_segments(svg[role], dxf[role]) for role in svg)


def test_dxf_is_in_millimetres_below_the_x_axis(build):
    path = build(CARDS, "--only", "cards", "--format", "dxf").clean().out / "cut/cards-01.dxf"
    tags = dxf_tags(path)
    assert tags[tags.index((9, "$INSUNITS")) + 1] == (70, "4")
    cuts = dxf_lines(path)["cut"]
    assert length(cuts) == pytest.approx(12 * (63.5 + 88.9), abs=0.01)
    assert all(0 < x < 210 and 0 < y < 297 for segment in cuts for x, y in segment)


def test_dxf_has_the_same_bytes_in_every_process(tmp_path):
    (tmp_path / "kit.yaml").write_text(CARDS)
    for seed in "124":
        command = [sys.executable, "-m", "printgen", "build", "--only", "cards", "--format", "dxf", "-o", seed]
        subprocess.run(
            command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}, check=True, capture_output=True
        )
    files = [path.read_bytes() for path in tmp_path.glob("*/*/cut/cards-01.dxf")]
    assert len(files) == 3 and len(set(files)) == 1


def test_registration_marks_are_the_same_on_paper_and_in_both_cut_files(build):
    out = build(CARDS, "--only", "cards", "--registration-marks", *FORMATS).clean().out
    layers = {group.get("id"): group for group in ElementTree.parse(out / "cut/cards-01.svg").iter(f"{SVG}g")}
    shapes = [svgelements.Path(element.get("d")) for element in layers["registration"]]
    in_svg = [(tuple(step.start), tuple(step.end)) for shape in shapes for step in shape[1:]]
    front, back, *_ = pdf_pages(out / "cards.pdf")
    black = [
        shape for shape in front.rects + front.curves if shape["fill"] and shape["non_stroking_color"] == (0, 0, 0)
    ]
    corners = [[(x * 25.4 / 72, y * 25.4 / 72) for x, y in shape["pts"]] for shape in black]
    in_pdf = [(a, b) for points in corners for a, b in pairwise(points + points[:1]) if a != b]
    assert len(shapes) == 3 and same_segments(in_svg, in_pdf)
    assert same_segments(in_svg, dxf_lines(out / "cut/cards-01.dxf")["registration"])
    image, (width, _) = raster(out / "cards.pdf"), page_size(front)
    assert pixel(image, width, 12.5, 12.5) == (0, 0, 0) and pixel(image, width, 17.5, 17.5) == (255, 255, 255)
    assert not [shape for shape in back.rects if shape["non_stroking_color"] == (0, 0, 0)]


def test_there_are_no_marks_unless_asked_for(build):
    out = build(CARDS, "--only", "cards", *FORMATS).clean().out
    assert not any(b"registration" in path.read_bytes() for path in out.glob("cut/*"))


@pytest.mark.parametrize(
    "kit", [EXAMPLES / "tower.yaml", "parts: {big: {kind: deck, size: [190, 280], cards: [title: A]}}"]
)
def test_a_piece_that_fills_the_paper_has_no_marks_and_says_so(build, kit):
    run = build(kit, "--registration-marks", "--format", "dxf")
    warning = run.only("no-registration")
    assert run.status == 0 and warning["severity"] == "warning" and warning["line"]
    assert "183 × 261 mm" in warning["message"]
    assert [list(dxf_lines(path)) for path in run.out.glob("cut/*.dxf")] == [["cut", "valley", "mountain"]]
