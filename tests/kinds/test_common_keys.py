"""The same idea takes the same key and the same values in every kind."""

from collections import Counter

import pytest

from tests.reading import pdf_pages

RED = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><rect width="30" height="10" fill="#fe0102"/></svg>'
BLUE = RED.replace("#fe0102", "#0201fe")
ART = {"red.svg": RED, "blue.svg": BLUE}

PICTURED = [
    "kind: arena, fold: tray, squares: 2, inside: {floor: {texture: blank, %s}}",
    "kind: arena, fold: tray, squares: 2, props: [{at: A1, %s}]",
    "kind: box, cards: 10, %s",
    "kind: dice, dice: [{faces: [1, 2, 3, 4, 5, {%s}]}]",
    "kind: standees, standees: [{%s}]",
    "kind: standees, style: straddle, standees: [{back: {%s}}]",
    "kind: tokens, tokens: [{%s}]",
    "kind: track, boards: [{tracks: [{spaces: 2}], %s}]",
    "kind: track, boards: [{tracks: [{spaces: [{%s}]}]}]",
    "kind: track, boards: [{tracks: [{shape: oval, spaces: 8, marks: {1: {%s}}}]}]",
    'kind: dungeon, map: [".."], floor: {%s}',
    'kind: dungeon, map: [".."], style: rooms, walls: {%s}',
]


@pytest.fixture
def drawn(build):
    """drawn(keys) is the SVG of a part's first sheet."""

    def run(keys, *flags):
        out = build(f"parts:\n  p: {{{keys}}}", "--only", "p", "--format", "svg", *flags, files=ART).clean().out
        return (out / "svg" / "p-01.svg").read_text("utf-8")

    return run


@pytest.mark.parametrize("part", PICTURED)
def test_an_image_comes_in_two_languages_and_has_a_fit(drawn, part):
    cover, contain = (
        drawn(part % f"image: {{fr: blue.svg, en: red.svg}}, fit: {fit}", "--lang", "fr")
        for fit in ("cover", "contain")
    )
    assert "#0201fe" in cover and "#fe0102" not in cover
    assert cover != contain


@pytest.mark.parametrize("part", PICTURED[3:7] + PICTURED[8:10])
def test_an_icon_and_an_image_in_one_place_is_one_error(check, part):
    run = check("parts:\n  p: {%s}" % (part % "icon: rat,\n    image: red.svg"), files=ART)
    fault = run.only("bad-value")
    assert "both icon and image" in fault["message"] and fault["line"] == 3


@pytest.mark.parametrize(
    "part",
    [
        "kind: arena, fold: tray, squares: 2, seed: %s",
        "kind: track, boards: [{tracks: [{spaces: 2}], texture: dirt, seed: %s}]",
        "kind: dungeon, generate: {squares: 9, seed: %s}",
    ],
)
def test_a_seed_is_a_number_or_a_word(drawn, part):
    assert drawn(part % "Moss") == drawn(part % "moss") != drawn(part % "7")


@pytest.mark.parametrize(
    "part",
    [
        "kind: dice, dice: [{faces: 6}]",
        "kind: standees, standees: [rat]",
        "kind: tokens, tokens: [1]",
        "kind: track, boards: [{tracks: [{spaces: 2}]}]",
        "kind: box, cards: 10",
    ],
)
def test_a_part_has_a_colour(drawn, part):
    assert "#123456" in drawn(f'{part}, color: "#123456"')


@pytest.mark.parametrize(
    ("part", "one", "other"),
    [
        ("kind: arena, fold: tray, squares: 2, openings: [{wall: west, shape: %s}]", "square", "Rect"),
        ("kind: tokens, tokens: [1], shape: %s", "square", "rectangle"),
        ("kind: arena, fold: tray, squares: %s", "2", "[2, 2]"),
        ("kind: dice, dice: [{faces: %s}]", "-1..2", "[−1, 0, 1, 2]"),
        ("kind: standees, %s", "style: straddle, standees: [rat]", "standees: [{icon: rat, style: straddle}]"),
        ('kind: dungeon, map: ["..."], style: cards, squares: %s', "3", "[3, 3]"),
        ("kind: dice, dice: [%s]", "d8", "{faces: 8}"),
        ("kind: dice, dice: [{faces: [1, 2, 3, %s]}]", "red.svg", "{image: red.svg}"),
        ("kind: tokens, tokens: [%s]", "1..3", "1, 2, 3"),
        ("kind: tokens, tokens: [%s]", "red.svg", "{image: red.svg}"),
        ("kind: standees, standees: [{icon: rat, back: %s}]", "same", "rat"),
        ("kind: arena, fold: tray, squares: 2, props: [%s]", "well, rat", "{draw: well}, {icon: rat}"),
    ],
)
def test_two_spellings_print_alike(drawn, part, one, other):
    assert drawn(part % one) == drawn(part % other)


@pytest.mark.parametrize(
    "part",
    [
        "kind: arena, square: 2.2",
        "kind: dice, size: 2.2, dice: [{faces: 6}, {faces: 8}]",
        "kind: standees, height: 2.2, standees: [rat, bat]",
        "kind: tokens, size: 2.2, tokens: [1, 2]",
        "kind: track, boards: [{tracks: [{spaces: 2, size: [20, 2.2]}]}]",
    ],
)
def test_centimetres_taken_for_millimetres_are_pointed_out(check, part):
    fault = check(f"parts:\n  p: {{{part}}}").only("bad-value")
    assert "not 2.2 mm" in fault["message"] and "millimetres" in fault["hint"]


@pytest.mark.parametrize(
    "part",
    [
        "kind: dice, dice: [{faces: 6, copies: 50000}]",
        "kind: standees, standees: [{icon: rat, copies: 50000}]",
        "kind: tokens, tokens: [{numbers: 1000, copies: 50}]",
        "kind: track, boards: [&b {tracks: [&t {spaces: 1000, wrap: 40}, *t, *t, *t, *t, *t, *t]}, *b, *b]",
        "kind: track, boards: [&b {size: [2400, 2400], texture: cobbles, tracks: [{spaces: 2}]}, *b]",
    ],
)
def test_too_much_is_refused(check, part):
    assert "over the limit" in check(f"parts:\n  p: {{{part}}}").only("limit")["message"]


def test_large_stickers_go_in_two_rows(build):
    kit = "parts:\n  p: {kind: dice, style: stickers, size: 50, dice: [{faces: [Q, W, X, Y, Z, K]}]}"
    page = pdf_pages(build(kit, "--only", "p", "--format", "pdf").clean().out / "p.pdf")[0]
    letters = [char for char in page.chars if char["text"] in "QWXYZK" and char["size"] > 20]
    side = "top" if letters[0]["upright"] else "x0"
    assert sorted(Counter(round(char[side]) for char in letters).values()) == [3, 3]


def test_dungeon_tiles_may_be_oblong(check):
    run = check('parts:\n  p: {kind: dungeon, map: ["......", "......"], style: cards, squares: [3, 2]}').clean()
    assert run.parts["p"]["pieces"] == 2


def test_a_key_that_a_dungeon_style_has_no_use_for_is_noted(check):
    note = check("parts:\n  p: {kind: dungeon, generate: 1, squares: [30, 20]}").clean().only("unknown-key")
    assert "under generate" in note["hint"]


def test_line_art_leaves_an_arena_floor_bare(drawn):
    part = "kind: arena, fold: tray, squares: 2, inside: {floor: %s}"
    assert drawn(part % "cobbles", "--ink-saver") == drawn(part % "metal", "--ink-saver")
