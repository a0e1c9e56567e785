"""The PDF painter, as a strict reader sees it."""

import re

import pikepdf
import pytest

from tests.reading import pdf_text, raster


def card(build, text):
    front = f'[{{text: "{text}", box: [4, 4, 55, 80], size: 7}}]'
    kit = f"parts: {{cards: {{kind: deck, cards: [title: A], front: {front}}}}}"
    return build(kit, "--only", "cards", "--format", "pdf").clean().out / "cards.pdf"


def test_letters_beyond_the_basic_plane_can_be_searched(build):
    assert pdf_text(card(build, "Ace 🂡 high")).startswith("Ace 🂡 high")


def test_a_font_with_many_letters_is_well_formed(build):
    letters = [chr(code) for code in (*range(0xC0, 0x138), *range(0x391, 0x3A2), *range(0x410, 0x450), *range(97, 123))]
    text = " ".join(letters + [chr(code) for code in range(0x1EA0, 0x1EE0)])
    path = card(build, text)
    assert pdf_text(path).startswith(text)
    with pikepdf.open(path) as pdf:
        assert not pdf.check_pdf_syntax()
        maps = [font.ToUnicode.read_bytes() for font in pdf.pages[0].Resources.Font.values()]
    sizes = [int(size) for each in maps for size in re.findall(rb"(\d+) beginbfchar", each)]
    assert len(sizes) > 1 and max(sizes) == 100


@pytest.mark.parametrize("sides", ["single", "long"])
def test_a_kits_only_part_is_the_same_alone_and_after_the_guide(build, sides):
    deck = "{kind: deck, title: Beasts, back: [{rect: bleed, fill: red}], cards: [{title: Yak, copies: 10}]}"
    kit = f"title: Zoo\nparts: {{cards: {deck}}}"
    alone = (build(kit, "--sides", sides, "--only", "cards", "--format", "pdf").clean().out / "cards.pdf").read_bytes()
    out = build(kit, "--sides", sides, "--format", "pdf").clean().out
    assert (out / "cards.pdf").read_bytes() == alone
    with pikepdf.open(out / "print.pdf") as whole, pikepdf.open(out / "cards.pdf") as part:
        assert not whole.check_pdf_syntax() and (whole.docinfo.Title, part.docinfo.Title) == ("Zoo", "Zoo: Beasts")
        first, count = len(whole.pages) - len(part.pages), len(part.pages)
        catalogs = [each for each in whole.objects if isinstance(each, pikepdf.Dictionary) and "/Pages" in each]
    assert first == (1 if sides == "single" else 2) and len(catalogs) == 1
    assert "100%" in pdf_text(out / "print.pdf").partition("Yak")[0]
    for page in range(count):
        assert raster(out / "print.pdf", first + page).tobytes() == raster(out / "cards.pdf", page).tobytes()
