from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter, ImageOps

from tests.reading import SVG, pdf_lines, pdf_pages, raster, same_segments, svg_lines

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.mark.parametrize(("kit", "part"), [("deck", "plain"), ("dice", "luck"), ("tower", "tower")])
def test_the_svg_looks_like_the_pdf_and_has_its_lines(build, kit, part):
    out = build(EXAMPLES / f"{kit}.yaml", "--only", part, "--format", "pdf", "--format", "svg").clean().out
    for page, path in enumerate(sorted(out.glob("svg/*"), reverse=True)):
        printed = raster(out / f"{part}.pdf", page, dpi=160)
        data = resvg_py.svg_to_bytes(svg_path=str(path), width=printed.width, background="white", dpi=96)
        drawn = Image.open(BytesIO(bytes(data))).convert("RGB").resize(printed.size)
        # The two programs round the page's size differently, so its very edge is left out.
        soft = [ImageOps.crop(each.convert("L"), 8).filter(ImageFilter.GaussianBlur(6)) for each in (printed, drawn)]
        assert ImageChops.difference(*soft).getextrema()[1] < 40
    lines = pdf_lines(pdf_pages(out / f"{part}.pdf")[0])
    cut, artwork = (svg_lines(out / folder / f"{part}-01.svg") for folder in ("cut", "svg"))
    assert cut == artwork
    for role, segments in cut.items():
        assert all(any(same_segments([one], [other]) for other in lines[role]) for one in segments)


def test_a_cut_file_holds_plain_paths_in_millimetres(build):
    root = ElementTree.parse(build(EXAMPLES / "deck.yaml", "--format", "svg").out / "cut/plain-01.svg").getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")
    assert [layer.get("id") for layer in root] == ["cut", "valley", "mountain"]
    for element in (each for layer in root for each in layer):
        assert element.tag == f"{SVG}path" and element.get("fill") == "none"
        assert not {"transform", "clip-path", "style", "class"} & set(element.attrib)


def test_a_cards_text_stays_text(build):
    text = '</svg> PV<ATK & "x" <img src="a">'
    run = build(f"parts: {{d: {{kind: deck, cards: [{{text: '{text}'}}]}}}}", "--format", "svg").clean()
    elements = list(ElementTree.parse(run.out / "svg/d-01.svg").iter())
    assert text in " ".join(filter(None, (element.get("aria-label") for element in elements)))
    assert {element.tag.removeprefix(SVG) for element in elements} <= {"svg", "defs", "g", "path", "use", "clipPath"}


def test_many_sheets_are_the_same_whether_or_not_processes_share_them(build, monkeypatch):
    kit = "parts: {cards: {kind: deck, size: tarot, cards: cards.csv, front: [{text: '{title}', box: [5, 5, 50, 9]}]}}"
    files = {"cards.csv": "title\n" + "".join(f"Card {n}\n" for n in range(250))}

    def read():
        out = build(kit, "--only", "cards", "--format", "svg", "--no-cache", files=files).clean().out
        return {path: path.read_bytes() for path in out.glob("*/*.svg")}

    shared = read()
    monkeypatch.setattr("printgen.formats.parallel.count_workers", lambda: 1)
    assert len(shared) > 120 and read() == shared
