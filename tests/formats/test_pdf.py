"""The PDF painter, as a strict reader sees it."""

import re

import pikepdf

from tests.reading import pdf_text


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
