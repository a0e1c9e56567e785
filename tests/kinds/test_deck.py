"""Layouts, and the built-in card."""

import itertools
from pathlib import Path

import pypdfium2
import pytest

from printgen.kinds.common.card_sizes import CARD_SIZES
from tests.pictures import LEFT, PDF, TOP, colors, halves, like, saved
from tests.reading import MM, pdf_pages, pdf_text, word_box

EXAMPLE = Path(__file__).parent.parent / "examples" / "deck.yaml"
SENTENCE = "Each ally gains two points of armour. "


def kit(cards, *lines, top=""):
    return f"{top}\nparts:\n  cards:\n    kind: deck\n    cards: {cards}\n" + "".join(f"    {n}\n" for n in lines)


def page(run, number=0):
    return pdf_pages(run.out / "cards.pdf")[number]


def on_card(run, text):
    left, top, right, bottom = word_box(page(run), text)
    return left - LEFT, top - TOP, right - LEFT, bottom - TOP


def size_of(run, text):
    chars = page(run).chars
    return chars["".join(char["text"] for char in chars).index(text)]["size"]


def test_the_example(build):
    run = build(EXAMPLE, "--strict", "--format", "pdf").clean()
    assert [(part["pieces"], part["sheets"]) for part in run.parts.values()] == [(5, 1), (2, 1)]
    plain, custom = (pdf_text(run.out / f"{name}.pdf") for name in run.parts)
    assert plain.count("Épée courte") == 3 and plain.count("007") == 1 and "Inflige 2 dégâts." in plain
    assert custom.count("Rare") == 1 and "jusqu’à la fin" in custom
    assert len(pdf_pages(run.out / "plain.pdf")) == 2


FIELDS = {
    "title": "Axe",
    "type": "Tool",
    "text": "Cuts",
    "flavor": "Ouch",
    "cost": "42",
    "icon": "flame",
    "image": "a.png",
}
SUBSETS = [names for count in range(1, 8) for names in itertools.combinations(FIELDS, count)]


@pytest.mark.parametrize("shape", ["size: poker", "landscape: yes"])
def test_the_built_in_card_prints_any_subset_of_its_fields_once(build, shape):
    cards = ", ".join("{" + ", ".join(f"{name}: {FIELDS[name]}" for name in names) + "}" for names in SUBSETS)
    run = build(kit(f"[{cards}]", shape), *PDF, files={"a.png": saved(halves((900, 900)))}).clean()
    text = "".join(each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(run.out / "cards.pdf"))
    assert [text.count(word) for word in ("Axe", "Tool", "Cuts", "Ouch", "42")] == [64] * 5


@pytest.mark.parametrize("landscape", ["no", "yes"])
@pytest.mark.parametrize("size", CARD_SIZES)
def test_the_built_in_card_is_legible_at_every_size_and_in_any_colour(check, size, landscape):
    cards = ", ".join(
        f"{{title: Shield of tides, type: Armour, cost: {cost}, color: '{color}', text: '{SENTENCE * count}', {art}}}"
        for art in ("icon: shield", "")
        for count, color, cost in ((0, "white", 1), (1, "#000", 10), (3, "#777", "2 gold"), (7, "#ff0", "X"))
    )
    run = check(kit(f"[{cards}]", f"size: {size}", f"landscape: {landscape}", "back: default"), "--only", "cards")
    assert not run.diagnostics


def test_the_picture_gives_way_before_the_rule_gets_small(build):
    for count in (1, 4, 8):
        run = build(kit(f"[{{title: A, icon: shield, text: '{SENTENCE * count}'}}]"), *PDF).clean()
        assert size_of(run, "Each") >= 8.5 and on_card(run, "Each")[1] < 75 - 3 * count


def test_a_column_called_art_is_not_the_layout_s_business(check):
    assert not check(kit("cards.csv"), files={"cards.csv": "title,words,_art\nA,b,c\n"}).diagnostics


def test_landscape_cards_are_wider_than_high(build):
    run = build(
        kit(
            "[{title: A}]",
            "landscape: true",
            "front: [{rect: card, fill: red}, {text: '{title}', box: [9, 9, 9, 9], color: white}]",
        ),
        *PDF,
    )
    assert any(
        (round(s["width"] * MM, 1), round(s["height"] * MM, 1)) == (88.9, 63.5)
        for s in page(run).rects + page(run).curves
    )


def boxed(text, extra=""):
    return kit(
        f"[{{title: Grappin, text: '{text}'}}]", f"front: [{{text: '{{text}}', box: [5, 5, 40, 12], size: 12{extra}}}]"
    )


def test_text_shrinks_to_fit(build):
    run = build(boxed(SENTENCE * 2, ", min_size: 7"), *PDF).clean()
    assert 7 <= size_of(run, "Each") < 12 and pdf_text(run.out / "cards.pdf").count("armour") == 2


@pytest.mark.parametrize("text", [SENTENCE * 9, "W" * 40])
def test_text_that_cannot_fit_names_its_card_and_field(build, text):
    run = build(boxed(text), *PDF)
    fault = run.only("text-overflow")
    assert 'the text of "Grappin"' in fault["message"] and "kit.yaml:5" in fault["hint"] and not run.out.exists()


def test_french_signs_stay_with_their_words(build):
    cards = ", ".join(f"{{text: '{'i' * n} crie « Halte ! » fort'}}" for n in range(1, 28, 3))
    run = build(kit(f"[{cards}]", "front: [{text: '{text}', box: [5, 5, 32, 30]}]", top="language: fr"), *PDF).clean()
    chars = [char for char in page(run).chars if char["text"] in "«H!»" and char["size"] > 8.5]
    assert len(chars) == 36 and all(len({round(c["top"]) for c in chars[n : n + 4]}) == 1 for n in range(0, 36, 4))


@pytest.mark.parametrize("angle", [90, -90])
def test_turned_text_runs_along_its_box(build, angle):
    run = build(
        kit(
            "[{title: Longitudinal}]", f"front: [{{text: '{{title}}', box: [5, 5, 8, 70], size: 14, rotate: {angle}}}]"
        ),
        *PDF,
    )
    left, top, right, bottom = on_card(run.clean(), "Longitudinal")
    assert left > 4 and right < 14 and bottom - top > 20 and (top < 6 if angle > 0 else bottom > 74)


def test_layouts_and_backs_differ_within_a_deck(build):
    run = build(
        kit(
            "[{title: A, type: Spell, back: night}, {title: B, type: wide.yaml, back: day, power: Nine}]",
            "front: '{type}'",
            "back: '{back}'",
            "layouts:",
            "  spell: [{rect: bleed, fill: '#ffc0c0'}, {text: 'Cast {title}', box: [9, 9, 40, 9]}]",
            "  night: [{rect: bleed, fill: '#000080'}]",
            "  day: [{rect: bleed, fill: '#ffff00'}]",
        ),
        *PDF,
        files={"wide.yaml": "- {text: 'Power {power}', box: [9, 9, 40, 9]}"},
    ).clean()
    assert "Cast A Power Nine" in pdf_text(run.out / "cards.pdf")
    assert colors(run, (160, 40), (95, 40), page=1) == like((0, 0, 128), (255, 255, 0))


def test_a_group_is_moved_and_stretched(build):
    group = "group: [{rect: [0, 0, 10, 10], fill: '#000080'}], size: [10, 10], box: [20, 30, 40, 20]"
    points = (21, 31), (40, 40), (59, 49), (19, 40)
    navy, white = (0, 0, 128), (255, 255, 255)
    assert colors(build(kit("[{}]", f"front: [{{{group}}}]"), *PDF), *points) == like(navy, navy, navy, white)
    assert colors(build(kit("[{}]", f"front: [{{{group}, fit: contain}}]"), *PDF), *points) == like(
        white, navy, white, white
    )


def test_a_line_of_empty_fields_is_left_out(build):
    front = "front: [{text: '**{a}**\\n{b}\\nCost: {c}', box: [5, 5, 50, 50]}]"
    run = build(kit("[{b: First}, {a: x, c: y}]", front), *PDF).clean()
    assert on_card(run, "First")[1] < 7 and pdf_text(run.out / "cards.pdf").count("Cost:") == 2


def test_a_texture_is_stored_once_for_each_seed(build):
    def forms(cards):
        front = (
            "front: [{ellipse: [5, 5, 50, 50], texture: '{floor}', seed: '{seed}'}, {text: '{n}', box: [9, 70, 9, 9]}]"
        )
        run = build(kit(cards, front, "defaults: {floor: flagstones}"), *PDF).clean()
        assert colors(run, (7, 7)) == like((255, 255, 255)) != colors(run, (30, 30))
        return (run.out / "cards.pdf").read_bytes().count(b"/Form")

    assert forms("[{seed: a, n: 1}, {seed: b, n: 2}]") == forms("[{seed: a, n: 1}, {seed: a, n: 2}]") + 1


@pytest.mark.parametrize(
    ("cards", "line", "code", "hint"),
    [
        ("[{titel: A}]", "", "unknown-field", "title"),
        ("[{name: A}]", "", "unknown-field", "title"),
        ("[{title: A, colour: red}]", "", "unknown-field", "color"),
        ("[{title: A, text: one, two}]", "", "yaml-syntax", "quotes"),
        ("[{title: A, icon: sheild}]", "", "unknown-icon", "shield"),
        ("[{title: A, color: bleue, icon: flame, text: b}]", "", "bad-color", "blue"),
        ("[{title: A}]", "size: pokker", "bad-value", "poker"),
        ("[{title: A}]", "back: defualt", "unknown-layout", "default"),
        ("[{title: A}]", "front: [{text: '{titel}', box: card}]", "unknown-field", "title"),
        ("[{title: A}]", "front: [{rect: card, texture: flagstone}]", "bad-value", "flagstones"),
        ("[{title: A, type: Spel}]", "by: {type: {Spell: {color: red}}}", "unknown-value", "spell"),
        ("[{title: A, type: Spell}]", "by: {typ: {Spell: {color: red}}}", "unknown-field", "type"),
        ("[{title: A}]", "defaults: {colour: red}", "unknown-field", "color"),
        ("[{title: A, type: Spell}]", "by: {type: {Spell: {icone: flame}}}", "unknown-field", "icon"),
        (
            "[{title: A}]",
            "front: [{text: '{title}', box: [9, 9, 40, 9], when: titel}, {rect: card}]",
            "unknown-field",
            "title",
        ),
        ("{fiel: cards.csv}", "", "unknown-key", "file"),
        ("{title: A, text: b}", "", "bad-value", "dash"),
        ("[{title: A}]", "front: {text: a, box: card}", "bad-value", "dash"),
        ("[{title: A, cost: 1, color: Colourless}]", "", "bad-color", "red"),
        ("[]", "", "empty-part", "at least one"),
    ],
)
def test_a_slip_gives_one_message_with_its_remedy(check, cards, line, code, hint):
    assert hint in check(kit(cards, line), "--only", "cards", files={"cards.csv": "title\nA\n"}).only(code)["hint"]


def test_a_path_starts_from_the_file_that_begins_it(check):
    picture = saved(halves())
    files = {"lists/cards.csv": "id,icon\n7,own.png\n", "art/7.png": picture, "lists/own.png": picture}
    front = "front: [{image: 'art/{id}.png', box: [9, 9, 20, 20]}, {icon: '{icon}', box: [9, 40, 20, 20]}]"
    assert not check(kit("lists/cards.csv", front), files=files).diagnostics


def test_a_finished_card_that_lies_the_other_way_is_warned_of(check):
    run = check(kit("[{image: a.png}]", "front: picture"), files={"a.png": saved(halves((1050, 750)))})
    assert run.codes == ["cropped-image", "turned-image"] and "landscape" in run.diagnostics[1]["hint"]


def test_a_number_is_no_slip_for_another(check):
    assert not check(kit("[{title: A, type: Level 3}]", "by: {type: {Level 2: {color: red}}}")).diagnostics


def test_a_card_with_nothing_on_it_is_warned_of(check):
    run = check(
        kit("[{name: A, image: a.png}, {name: B}]", "front: picture"), files={"a.png": saved(halves((750, 1050)))}
    )
    assert '"B"' in run.only("blank-card")["message"]
