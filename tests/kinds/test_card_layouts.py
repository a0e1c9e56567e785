"""Rows, columns, repeats, expressions, tables, themes, and what a card tells the editor."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.kinds.common.card_layout.formulas.expressions import Expression
from printgen.kinds.common.card_layout.formulas.operations import format_value
from printgen.layout.stack import Stack, StackItem
from printgen.model.diagnostic import KitError, LocatedStr, Position, Source
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from tests.kinds.test_deck import SENTENCE, kit, on_card, page, size_of
from tests.pictures import LEFT, PDF, TOP, halves, saved
from tests.reading import MM, pdf_text, pixel, raster

AT = Position(Source("kit.yaml", Path("kit.yaml")))


def column(cards, *children, keys="", top=""):
    return kit(cards, f"front: [{{box: [5, 5, 50, 78], {keys} column: [{', '.join(children)}]}}]", top=top)


def text(run):
    return pdf_text(run.out / "cards.pdf")


def red_boxes(run):
    shapes = [each for each in page(run).rects + page(run).curves if each["non_stroking_color"] == (1, 0, 0)]
    boxes = [(s["x0"] * MM - LEFT, s["top"] * MM - TOP, s["width"] * MM, s["height"] * MM) for s in shapes]
    return [tuple(round(each, 1) for each in box) for box in boxes]


def test_the_kit_with_every_new_key_builds(build):
    run = build(Path(__file__).parent.parent / "format1_cards", "--strict", "--format", "pdf").clean()
    pieces = [3, 1, 3, 1, 5, 5, 5, 1, 1]
    assert [part["pieces"] for part in run.parts.values()] == pieces
    ships = pdf_text(run.out / "ships.pdf")
    assert all(each in ships for each in ("1/2 #1 v1.2", "1/2 #2 v1.2", "2/2 #1 v1.2", "South"))
    assert pdf_text(run.out / "chits.pdf").count("10") >= 2 and "Harbour" in pdf_text(run.out / "box.pdf")


def test_a_column_closes_up_and_shares_what_is_left(build):
    bar = "{rect: [auto, 10], fill: '#f00'}"
    children = bar, "{text: '{note}'}", "{rect: auto, grow: 1, fill: '#f00'}", "{rect: [50%, 0], grow: 2, fill: '#f00'}"
    run = build(column("[{title: A, note: ''}]", *children, keys="gap: 2, padding: 2,"), *PDF)
    assert red_boxes(run) == [(7, 7, 46, 10), (7, 19, 46, 20), (7, 41, 23, 40)]


def test_a_row_repeats_and_wraps(build):
    row = "{wrap: true, gap: 1, justify: center, row: [{rect: [10, 10], fill: '#f00', repeat: '{n}'}]}"
    run = build(column("[{n: 5}, {n: 0}, {n: ''}]", row, "{text: x}"), *PDF).clean()
    assert [box[:2] for box in red_boxes(run)] == [(8.5, 5), (19.5, 5), (30.5, 5), (41.5, 5), (25, 16)]


def test_each_takes_a_cell_or_a_list(build):
    tags = "{text: '{item_number}.{item}', each: tags, unless: item == 'x'}"
    run = build(column("[{tags: 'a, x, b'}, {tags: ['c, d', e]}]", tags), *PDF).clean()
    assert all(each in text(run) for each in ("1.a", "3.b", "1.c, d", "2.e")) and "2.x" not in text(run)


def test_an_expression_may_stand_in_a_box_or_a_size(build):
    front = (
        "front: [{rect: [5, 5, '{= hp * 4}', 3], fill: '#f00'}, {text: Hi, box: [5, 20, 50, 20], size: '{= hp + 9}'}]"
    )
    run = build(kit("[{hp: '2,5'}, {hp: 0}]", front), *PDF).clean()
    assert red_boxes(run) == [(5, 5, 10, 3)] and size_of(run, "Hi") == pytest.approx(11.5)


def test_only_the_card_that_needs_it_has_smaller_text(build):
    cards = f"[{{title: A, text: 'Few. {SENTENCE * 2}'}}, {{title: Long, text: 'Many. {SENTENCE * 26}'}}]"
    run = build(
        column(cards, "{text: '{title}', size: 14}", "{icon: flame, grow: 1}", "{text: '{text}'}"), *PDF
    ).clean()
    assert (size_of(run, "Few"), size_of(run, "Long")) == pytest.approx((9, 14)) and 6 < size_of(run, "Many") < 9


@pytest.mark.parametrize(
    ("child", "cell", "code"),
    [
        ("{text: '{b}'}", SENTENCE * 60, "text-overflow"),
        ("{row: [{icon: flame, repeat: '{b}'}]}", "11", "text-overflow"),
        ("{table: '{b}'}", "a|b<br>" * 40, "text-overflow"),
        ("{icon: flame, repeat: '{b}'}", "two", "bad-value"),
        ("{icon: flame, repeat: '{b}'}", "99999", "limit"),
        ("{text: '{= b + 1}'}", "X", "bad-expression"),
        ("{text: '{= b + 1}'}", '"1,500"', "bad-expression"),
        ("{text: x, size: '{b}'}", "large", "bad-value"),
    ],
)
def test_a_fault_is_reported_at_its_cell(check, child, cell, code):
    run = check(column("c.csv", "{text: '{title}'}", child), files={"c.csv": f"title,b\nA,9\nOgre,{cell}\n"})
    fault = run.only(code)
    assert (fault["line"], fault["column"]) == (3, 2) and "Ogre" in fault["message"] and run.status == 1


@pytest.mark.parametrize("keys", ["repeat: 1000", "symmetry: corners"])
def test_nested_repeats_are_refused(check, keys):
    element = "{rect: [1, 1, 1, 1]}"
    for _ in range(15):
        element = f"{{{keys}, group: [{element}]}}"
    check(kit("[{title: A}]", f"front: [{element}]")).only("limit")


def evaluate(typed, **fields):
    return format_value(Expression(typed, AT).evaluate({n: LocatedStr.of(v, AT) for n, v in fields.items()}))


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("a + 2 * b", "8"),
        ("a / 2 + empty", "1.5"),
        ('class == "spell" and a > 2', "yes"),
        ('"x" if class in ["Item", "Ally"] else pad(a, 3)', "003"),
        ("max(a, round(b)) - 10", "-7"),
    ],
)
def test_expressions(typed, result):
    assert evaluate(typed, a="3", b="2,5", **{"class": "Spell"}) == result


@pytest.mark.parametrize(
    "typed",
    ["a.real", "open('x')", "[x for x in a]", "lambda: 1", "9 ** 9 ** 9", "'a' * 10 ** 9", "a[0]", "-" * 200 + "1"],
)
def test_an_expression_runs_no_code_and_stays_small(typed):
    with pytest.raises(KitError):
        evaluate(typed, a="3")


@given(
    st.lists(
        st.sampled_from("a 1 0 'x' ( ) [ ] , + - * / ** % == < in not if else min count entry . é".split()), max_size=9
    )
)
def test_any_expression_gives_a_text_or_a_message(words):
    try:
        assert len(evaluate(" ".join(words), a="3")) <= 20_000
    except KitError as problem:
        assert problem.diagnostic.code == "bad-expression"


@given(
    st.lists(st.tuples(st.floats(1, 20), st.floats(1, 20), st.integers(0, 2)), min_size=1, max_size=9),
    st.booleans(),
    st.booleans(),
)
def test_items_that_fit_never_overlap_or_leave_their_stack(sizes, horizontal, wrap):
    items = [StackItem(lambda offered: (0, 0), *size) for size in sizes]
    result = Stack(horizontal, 1, "center", "space-around", wrap).arrange(items, 50, 60)
    for index, box in enumerate(result.boxes if result.fits(50, 60) else ()):
        assert not any(box.overlaps(other) for other in result.boxes[:index]) and box._make((0, 0, 50, 60)).contains(
            box
        )


TESTED = {"c.csv": "title,type,cost,rare,foil\nBolt,spell,3,yes,1\nAxe,item,1,no,0\n"}


@pytest.mark.parametrize(
    ("when", "code", "hint"),
    [
        *[(f"type {sign} spell", "bad-expression", 'type == "spell"') for sign in ("=", "is", "equals", "est", "===")],
        ("type is not spell", "bad-expression", 'type != "spell"'),
        ("cost => 3", "bad-expression", "cost >= 3"),
        ("cost at most 2", "bad-expression", "cost <= 2"),
        ("no cost", "bad-expression", "not note"),
        ("type == spell", "unknown-field", '"spell"'),
        ('tpye == "spell"', "unknown-field", "Did you mean type?"),
        ("cots", "unknown-field", "Did you mean cost?"),
        ("spell", "unknown-field", 'FIELD == "spell"'),
        ('type == "spel"', "unknown-value", "Did you mean spell?"),
        ('type in ["item", "spells"]', "unknown-value", "Did you mean spell?"),
        ('type == "spell" or "item"', "bad-expression", "type in ["),
        ('type == "spell", cost > 2', "bad-expression", "and"),
        ('"type" == "spell"', "bad-expression", "not round the field"),
        ("rare", "bad-expression", "rare == true"),
        ("foil", "bad-expression", "foil == true"),
    ],
)
def test_a_condition_that_can_never_hold_is_warned_of(check, when, code, hint):
    run = check(column("c.csv", "{text: '{title}'}", f"{{text: b, when: '{when}'}}"), files=TESTED)
    assert hint in run.only(code)["hint"] and run.status == 0


@pytest.mark.parametrize("when", ['type == "spell"', "cost ≥ 3", 'type ≠ "item"', "rare == true", "foil == true"])
def test_the_condition_that_a_hint_gives_picks_its_card(build, when):
    run = build(column("c.csv", "{text: '{title}'}", f"{{text: 'Is{{title}}', when: '{when}'}}"), *PDF, files=TESTED)
    assert not run.diagnostics and re.findall(r"Is\w+", pdf_text(run.out / "cards.pdf")) == ["IsBolt"]


def test_a_condition_of_true_or_false_is_the_same_for_every_card(build):
    tests = {"Always": "when: true", "Never": "when: false", "Hidden": "unless: true", "Shown": "unless: FALSE"}
    children = (f"{{text: {word}, {test}}}" for word, test in tests.items())
    run = build(column("[{title: A}, {title: B}]", "{text: '{title}'}", *children), *PDF)
    assert not run.diagnostics
    assert re.findall("|".join(tests), text(run)) == ["Always", "Shown"] * 2


def test_a_theme_of_one_s_own_has_its_conditions_checked_but_needs_no_field(check):
    for when, codes in (("type is spell", ["bad-expression"]), ("attack > 2", []), ("attack", [])):
        theme = (
            f"front: [{{text: '{{title}}', box: [5, 5, 50, 9], unless: {when}}}]\nback: [{{rect: bleed, fill: red}}]"
        )
        assert check(kit("c.csv", "theme: t.yaml"), files={**TESTED, "t.yaml": theme}).codes == codes


@pytest.mark.parametrize("child", ["{image: b.png}", "{icon: b.png}"])
def test_a_missing_picture_in_a_column_is_not_just_closed_up(check, child):
    check(column("[{name: A}]", "{text: a}", child)).only("missing-file")


def test_a_value_that_by_lacks_is_warned_of(check):
    lines = "by: {cost: {1: {rank: I}, 3: {rank: III}}}", "front: [{text: '{cost} {rank}', box: [5, 5, 50, 9]}]"
    assert "rank" in check(kit("[{cost: 1}, {cost: 4}]", *lines)).only("unknown-value")["message"]
    check(kit("[{cost: 1}, {cost: 4}]", "by: {cost: {1: {type: Low}, 3: {type: High}}}")).only("unknown-value")


def test_a_column_wins_over_a_built_in_field(build):
    files = {"c.csv": "title,card_number\nA,X7\n"}
    assert "X7/1" in text(build(column("c.csv", "{text: '{card_number}/{card_count}'}"), *PDF, files=files).clean())


def test_a_table_lines_up_and_drops_its_empty_rows(build):
    table = "{table: [[Level, Gain], [Apprentice, '{a}'], [Master, '{b}']], header: true}"
    run = build(column("[{a: One, b: ''}]", table), *PDF).clean()
    assert on_card(run, "Gain")[0] == pytest.approx(on_card(run, "One")[0]) and "Master" not in text(run)


def test_one_name_in_two_folders_is_two_pictures(build):
    from PIL import Image

    layout = "defaults: {image: art.png}\nelements: [{image: '{image}', box: [5, 5, 20, 20]}]"
    files = {"l/card.yaml": layout}
    files |= {
        name: saved(Image.new("RGB", (300, 300), color)) for name, color in (("l/art.png", "blue"), ("art.png", "red"))
    }
    run = build(kit("[{title: A}, {title: B, image: art.png}]", "front: l/card.yaml"), *PDF, files=files)
    image = raster(run.out / "cards.pdf", dpi=30)
    first, second = (pixel(image, 210, LEFT + x, TOP + 15) for x in (15, 78))
    assert first[2] > 200 > first[0] and second[0] > 200 > second[2]


def test_a_list_and_its_layout_may_be_on_different_drives(check, monkeypatch):
    def refuse(*paths):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    monkeypatch.setattr("printgen.kinds.common.card_layout.formulas.templates.relpath", refuse)
    files = {"l/card.yaml": "- {image: 'art/{id}.png', box: [5, 5, 20, 20]}", "l/art/a.png": saved(halves((300, 300)))}
    assert not check(kit("[{id: a}]", "front: l/card.yaml"), files=files).diagnostics


def test_a_card_knows_its_row_and_its_elements(folder):
    (folder / "c.csv").write_text("title,n\nA,1\nB,2\n")
    children = "{text: '{title}', box: [auto, 10]}", "{rect: [8, 8], repeat: '{n}'}"
    (folder / "kit.yaml").write_text(column("c.csv", *children))
    origin = compile_kit(folder, Options(), place=False).imposed_parts[0].part.pieces[1].origin
    assert (origin.row.line, origin.number, origin.fields, origin.fields["n"].at.column) == (
        3,
        2,
        {"title": "B", "n": "2"},
        2,
    )
    front = ("parts", "cards", "front", 0)
    assert [(each.kind, each.box, each.path, each.arranged) for each in origin.list_elements("front")] == [
        ("column", (5, 5, 50, 78), front, False),
        ("text", (5, 5, 50, 10), (*front, "column", 0), True),
        ("rect", (5, 15, 8, 8), (*front, "column", 1), True),
        ("rect", (5, 23, 8, 8), (*front, "column", 1), True),
    ]


def test_an_element_lists_the_fields_that_it_reads_through_defaults(folder):
    front = "front: {defaults: {number: '{card_number}'}, elements: [{text: '{number}', box: [5, 5, 20, 9]}]}"
    (folder / "kit.yaml").write_text(kit("[{title: A}, {title: B, number: 7}]", front))
    pieces = compile_kit(folder, Options(), place=False).imposed_parts[0].part.pieces
    read = [{name for each in piece.origin.list_elements("front") for name in each.fields} for piece in pieces]
    assert ["card_number" in names for names in read] == [True, False]
