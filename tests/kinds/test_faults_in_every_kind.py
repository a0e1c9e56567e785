"""A fault of one kind is caught wherever it can be made. In each kit, $ stands for the value under test."""

import json
from io import BytesIO
from xml.etree import ElementTree

import PIL.Image
import pytest

from tests.reading import pdf_text

TEXTS = {
    "card": "{kind: deck, cards: [{title: A, text: $}]}",
    "die": "{kind: dice, size: 40, dice: [{faces: [$, 2, 3, 4, 5, 6]}]}",
    "sticker": "{kind: dice, style: stickers, size: 40, dice: [{faces: [$, 2, 3, 4, 5, 6]}]}",
    "token": "{kind: tokens, size: 50, tokens: [{text: $}]}",
    "standee": "{kind: standees, square: 50, standees: [{name: $, icon: rat}]}",
    "space": "{kind: track, boards: [{tracks: [{size: 50, spaces: [$, b]}]}]}",
    "box": "{kind: box, cards: 50, text: $}",
    "note": "{kind: dungeon, map: ['#@T#'], legend: {T: {icon: rat, note: $}}}",
}
PICTURES = {
    "card": "{kind: deck, cards: [{title: A, image: $}]}",
    "die": "{kind: dice, dice: [{faces: [{image: $}, 2, 3, 4, 5, 6]}]}",
    "token": "{kind: tokens, tokens: [{image: $}]}",
    "standee": "{kind: standees, standees: [{image: $}]}",
    "board": "{kind: track, boards: [{image: $, tracks: [{spaces: 3}]}]}",
    "box": "{kind: box, cards: 50, image: $}",
    "floor": "{kind: arena, fold: tray, squares: [3, 3], inside: {floor: {image: $}}}",
    "prop": "{kind: arena, fold: tray, squares: [3, 3], props: [{image: $, at: B2}]}",
    "sheet": "{kind: sheet, text: 'a ![]($) b'}",
}
SIZES = {
    "deck": ("size", "{kind: deck, size: [$, 88], cards: [{title: A}]}"),
    "dice": ("size", "{kind: dice, size: $, dice: [{faces: 6}]}"),
    "tokens": ("size", "{kind: tokens, size: $, tokens: [a]}"),
    "standees": ("height", "{kind: standees, height: $, standees: [rat]}"),
    "box": ("thickness", "{kind: box, cards: 5, thickness: $}"),
    "track": ("size", "{kind: track, boards: [{tracks: [{spaces: 3, size: $}]}]}"),
    "arena": ("square", "{kind: arena, fold: gatehouse, square: $}"),
    "dungeon": ("square", "{kind: dungeon, map: ['#..#'], square: $}"),
    "sheet": ("size", "{kind: sheet, text: a b, size: $}"),
}


def each(parts):
    return pytest.mark.parametrize("part", parts.values(), ids=parts)


def kit(part, value):
    return f"parts:\n  p: {part.replace('$', value)}\n"


def png(side):
    PIL.Image.new("RGB", (side, side), "red").save(data := BytesIO(), "PNG")
    return data.getvalue()


@each(TEXTS)
def test_a_word_that_cannot_fit(check, part):
    assert check(kit(part, "W" * 90)).only("text-overflow")["line"] == 2


@each(TEXTS | {"title": "{kind: tokens, title: $, tokens: [a]}", "sheet": "{kind: sheet, text: $}"})
def test_a_letter_that_no_font_has(check, part):
    error = check(kit(part, "Ñu Żółw Меч 剣")).only("missing-glyph")
    assert error["line"] == 2 and "剣" in error["message"] and "font" in error["hint"]


def test_a_letter_that_no_font_has_in_the_kits_title(check):
    assert check(kit(TEXTS["token"], "a") + "title: 剣\n").only("missing-glyph")["line"] == 3


@each(TEXTS)
def test_text_prints_as_typed(build, part):
    words = ["007", "PV<ATK", "&", "</svg>", "{x}"]
    out = build(kit(part, json.dumps(" ".join(words))), "--only", "p", "--format", "pdf", "--format", "svg").clean().out
    printed = pdf_text(out / "p.pdf").replace(" ", "")
    assert [word for word in words if word not in printed] == []
    assert [ElementTree.parse(path) for path in out.glob("svg/*.svg")]


@each(PICTURES)
@pytest.mark.parametrize(
    ("files", "code"),
    [({}, "missing-file"), ({"a.png": png(600)[:300]}, "bad-image"), ({"a.png": png(20)}, "low-resolution")],
    ids=["missing", "truncated", "coarse"],
)
def test_a_picture_that_will_not_do(check, part, files, code):
    fault = check(kit(part, "a.png"), "--only", "p", files=files).only(code)
    assert fault["line"] == 2 and "a.png" in fault["message"]


@each(PICTURES)
def test_a_picture_outside_the_kit(check, tmp_path, part):
    (tmp_path / "a.png").write_bytes(png(600))
    check(kit(part, "../a.png")).only("outside-kit")


@each(SIZES)
@pytest.mark.parametrize("value", ["0", "−3", "nan", "1e9"])
def test_an_impossible_size_names_its_key(check, part, value):
    key, text = part
    assert check(kit(text, value)).only("bad-value")["message"].startswith(key)
