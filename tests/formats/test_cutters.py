"""DXF files and registration marks."""

import math
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
import svgelements
from PIL import Image, ImageStat

from tests.reading import MM, SVG, length, page_size, pdf_pages, raster, same_segments, svg_lines

EXAMPLES = Path(__file__).parent.parent / "examples"
CARDS = "parts: {cards: {kind: deck, back: default, cards: [{title: Axe, copies: 9}]}}"
INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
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


def test_registration_marks_are_the_same_in_both_cut_files_and_named_for_inkscape_silhouette(build):
    out = build(CARDS, "--only", "cards", "--registration-marks", *FORMATS).clean().out
    layers = {group.get("id"): group for group in ElementTree.parse(out / "cut/cards-01.svg").iter(f"{SVG}g")}
    shapes = {element.get("id"): svgelements.Path(element.get("d")) for element in layers["registration"]}
    in_svg = [(tuple(step.start), tuple(step.end)) for shape in shapes.values() for step in shape[1:]]
    assert same_segments(in_svg, dxf_lines(out / "cut/cards-01.dxf")["registration"])
    width, height = page_size(pdf_pages(out / "cards.pdf")[0])
    assert {name: shape.bbox() for name, shape in shapes.items()} == {
        "regmark-tl": pytest.approx((10, 10, 15, 15)),
        "regmark-tr": pytest.approx((width - 30, 10, width - 10, 30), abs=0.01),
        "regmark-bl": pytest.approx((10, height - 30, 30, height - 10), abs=0.01),
    }
    assert {element.get("stroke-width") for element in layers["registration"]} == {"0.5"}
    for path in (out / "cut/cards-01.svg", out / "svg/cards-01.svg"):
        labels = filter(None, (group.get(f"{INKSCAPE}label") for group in ElementTree.parse(path).iter(f"{SVG}g")))
        assert [each for each in labels if "regmark" not in each and "print" not in each] == [
            "cut",
            "valley",
            "mountain",
        ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_printed_marks_are_centred_on_the_inset_and_alone_in_their_corners(build, paper):
    out = build(CARDS, "--only", "cards", "--registration-marks", "--format", "pdf", "--paper", paper).clean().out
    front, back, *_ = pdf_pages(out / "cards.pdf")
    image, (width, height) = raster(out / "cards.pdf", dpi=254), page_size(front)
    black = [shape for shape in front.rects if shape["fill"] and shape["non_stroking_color"] == (0, 0, 0)]
    boxes = [[shape[side] * MM for side in ("x0", "top", "x1", "bottom")] for shape in black]
    assert boxes == [
        pytest.approx(box, abs=0.01)
        for box in (
            (9.75, 9.75, 15.25, 15.25),
            (width - 30.25, 9.75, width - 9.75, 10.25),
            (width - 10.25, 9.75, width - 9.75, 30.25),
            (9.75, height - 10.25, 30.25, height - 9.75),
            (9.75, height - 30.25, 10.25, height - 9.75),
        )
    ]
    for box in boxes:
        image.paste("white", [round(10 * side) + way for side, way in zip(box, (-2, -2, 2, 2), strict=True)])
    for x, y in ((0, 0), (width - 30, 0), (0, height - 30)):
        corner = image.crop([round(10 * side) for side in (x, y, x + 30, y + 30)]).crop((1, 1, 299, 299))
        assert corner.convert("L").getextrema() == (255, 255)
    assert not [shape for shape in back.rects if shape["non_stroking_color"] == (0, 0, 0)]


def test_cricut_gets_each_sheet_on_a_clear_background_at_a_stated_size(build):
    kit = """
    parts:
      cards: {kind: deck, front: [{text: "{title}", box: card}], cards: [{title: Axe, copies: 2}]}
      coins: {kind: tokens, size: 20, tokens: [{text: 1}]}
    """
    out = build(kit, "--format", "cricut", "--gap", 2).clean().out / "cricut"
    assert {path.stem for path in out.glob("*.png")} == {"cards-01", "coins-01", "shared-01"}
    with Image.open(out / "cards-01.png") as cards, Image.open(out / "coins-01.png") as coin:
        assert cards.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert [side * 25.4 / 300 for side in cards.size] == pytest.approx([129, 88.9], abs=0.1)
        # A white card is paper all the same, and the gap is not.
        assert cards.getpixel((700, 1000)) == (255, 255, 255, 255) and cards.getpixel((762, 500))[3] == 0
        assert ImageStat.Stat(coin.getchannel("A")).mean[0] / 255 == pytest.approx(math.pi / 4, abs=0.01)
    assert "cards-01.png: 12.90 x 8.89 cm" in (out / "cards.txt").read_text()
    assert "--gap" in build(kit, "--format", "cricut").only("cards-touch")["hint"]


def test_the_manual_tells_lightburn_users_to_choose_millimetres():
    page = " ".join((EXAMPLES.parent.parent / "docs/cutters.md").read_text("utf-8").split())
    assert "choose **millimetres**" in page.partition("## LightBurn")[2]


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
    assert "183 × 236.5 mm" in warning["message"]
    assert [list(dxf_lines(path)) for path in run.out.glob("cut/*.dxf")] == [["cut", "valley", "mountain"]]
