"""Cards on their sheets, read back from finished files."""

import pikepdf
import pytest

from tests.reading import MM, length, page_size, pdf_lines, pdf_pages, pixel, raster, same_segments, svg_lines, word_box

A4 = 210, 297


def deck(count, size="[63, 88]", back=True, extra=""):
    """Card n has F<n>. at the top left of its front, and B<n>. at the top left of a back of its own."""
    return f"""
    title: Game
    parts:
      cards:
        kind: deck
        size: {size}
        cards: [{", ".join(f"{{title: {n}}}" for n in range(count))}{extra}]
        front:
          - {{rect: bleed, fill: "#ffe0e0"}}
          - {{text: "F{{title}}.", box: [5, 5, 20, 6]}}
        {'back: [{rect: bleed, fill: "#e0e0ff"}, {text: "B{title}.", box: [5, 5, 20, 6]}]' if back else ""}
    """


@pytest.fixture
def printed(build):
    return lambda kit, *flags: build(kit, "--only", "cards", "--format", "pdf", "--format", "svg", *flags).clean()


def grounds(page):
    """Each card's (x, y, width, height), from the rectangle that covers it and its 4 mm of bleed."""
    boxes = [(r["x0"], r["top"], r["width"], r["height"]) for r in page.rects if r["fill"]]
    return [(x * MM + 4, y * MM + 4, w * MM - 8, h * MM - 8) for x, y, w, h in boxes]


def holds(card, box):
    x, y, w, h = card
    return x < box[0] and y < box[1] and box[2] < x + w and box[3] < y + h


@pytest.mark.parametrize("sides", ["long", "short"])
def test_each_back_lies_behind_its_front(printed, sides):
    front, back = pdf_pages(printed(deck(4), "--sides", sides).out / "cards.pdf")
    assert len(grounds(front)) == len(grounds(back)) == 4
    for n in range(4):
        (x, y, w, h), *_ = (card for card in grounds(front) if holds(card, word_box(front, f"F{n}.")))
        left, top, right, bottom = word = word_box(back, f"B{n}.")
        behind, *_ = (card for card in grounds(back) if holds(card, word))
        if sides == "long":
            assert behind == pytest.approx((A4[0] - x - w, y, w, h), abs=0.01)
            assert left == pytest.approx(behind[0] + 5, abs=0.01) and top < behind[1] + 11
        else:
            assert behind == pytest.approx((x, A4[1] - y - h, w, h), abs=0.01)
            assert right == pytest.approx(behind[0] + w - 5, abs=0.01) and bottom > behind[1] + h - 11
    assert {char["matrix"][0] > 0 for char in back.chars} == {sides == "long"}


@pytest.mark.parametrize(("sides", "duplex"), [("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge")])
def test_the_printer_is_told_how_to_turn_the_sheet(printed, sides, duplex):
    with pikepdf.open(printed(deck(1), "--sides", sides).out / "cards.pdf") as pdf:
        preferences = pdf.Root.ViewerPreferences
        assert (pdf.pdf_version, preferences.PrintScaling, preferences.Duplex) == ("1.7", "/None", duplex)


def test_a_back_offset_moves_the_backs_alone(printed):
    def read(*flags):
        out = printed(deck(4), *flags).out
        return *map(grounds, pdf_pages(out / "cards.pdf")), (out / "cut/cards-01.svg").read_bytes()

    (fronts, backs, cuts), (same_fronts, moved, same_cuts) = read(), read("--back-offset", "1.5,-0.5")
    assert (fronts, cuts) == (same_fronts, same_cuts)
    for (x, y, w, h), after in zip(backs, moved, strict=True):
        assert after == pytest.approx((x + 1.5, y - 0.5, w, h), abs=0.01)


@pytest.mark.parametrize(("count", "filled"), [(9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_no_sheet_is_empty(printed, count, filled):
    run = printed(deck(count, back=False))
    assert [len(grounds(page)) for page in pdf_pages(run.out / "cards.pdf")] == filled
    assert run.parts["cards"]["sheets"] == len(filled)


@pytest.mark.parametrize("flags", [(), ("--registration-marks",)])
def test_a_card_larger_than_the_paper_is_refused_with_both_sizes(build, flags):
    run = build(deck(1, "[250, 350]"), *flags)
    fault = run.only("too-large")
    assert "250 × 350" in fault["message"] and "210 × 297" in fault["message"] and "a3" in fault["hint"]
    assert run.status == 1 and not run.out.exists()


def test_letter_changes_the_page_and_not_the_card(printed):
    (page,) = pdf_pages(printed(deck(9, back=False), "--paper", "letter").out / "cards.pdf")
    assert (page.width, page.height) == (612, 792)
    assert [card[2:] for card in grounds(page)] == [pytest.approx((63, 88), abs=0.01)] * 9


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("size", ["poker", "[63, 88]"])
def test_small_print_keeps_off_a_full_sheet_of_cards(printed, paper, size):
    page = pdf_pages(printed(deck(18, size, back=False), "--paper", paper).out / "cards.pdf")[0]
    marks = [shape for shape in page.lines + page.curves if shape["linewidth"] and shape["stroking_color"][0] < 0.2]
    assert len(marks) > 7
    boxes = [[shape[side] * MM for side in ("x0", "top", "x1", "bottom")] for shape in marks]
    for left, top, right, bottom in (*boxes, word_box(page, "Game · cards · 1/"), word_box(page, "50 mm")):
        assert not any(left <= x + w and x <= right and top <= y + h and y <= bottom for x, y, w, h in grounds(page))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_name_stays_where_printers_reach(printed, paper):
    kit = deck(9, "poker", back=False).replace("title: Game", "title: Game" + " of a very long name" * 5)
    (page,) = pdf_pages(printed(kit, "--paper", paper).out / "cards.pdf")
    width, height = page_size(page)
    for left, top, right, bottom in (word_box(page, "Game of a very long"), word_box(page, "50 mm")):
        assert min(left, top, width - right, height - bottom) > 5.9


def test_nine_cards_share_their_cuts(printed):
    out = printed(deck(9)).out
    cuts = svg_lines(out / "cut/cards-01.svg")["cut"]
    assert length(cuts) == pytest.approx(4 * 3 * 63 + 4 * 3 * 88, abs=0.01)
    assert same_segments(cuts, pdf_lines(pdf_pages(out / "cards.pdf")[0])["cut"])


def test_bleed_surrounds_the_block_and_stops_there(printed):
    image = raster(printed(deck(4)).out / "cards.pdf")
    left, top = (210 - 3 * 63) / 2, (297 - 3 * 88) / 2
    for x, y in ((left - 2, top + 40), (left + 100, top - 2), (left + 65, top + 140), (left + 150, top + 90)):
        assert pixel(image, 210, x, y) == (255, 224, 224)
    assert pixel(image, 210, left + 67, top + 140) == pixel(image, 210, left - 3.6, top + 40) == (255, 255, 255)


def test_single_prints_no_backs(printed):
    out = printed(deck(4), "--sides", "single").out
    (page,) = pdf_pages(out / "cards.pdf")
    assert "B" not in page.extract_text() and len(grounds(page)) == 4
    assert not (out / "svg/cards-01-back.svg").exists()


def test_fold_puts_each_back_beside_its_front(printed):
    out = printed(deck(4), "--sides", "fold").out
    (page,) = pdf_pages(out / "cards.pdf")
    lines = svg_lines(out / "cut/cards-01.svg")
    assert page_size(page) == pytest.approx((297, 210), abs=0.01)
    assert length(lines["mountain"]) == pytest.approx(4 * 88, abs=0.01) and not lines["valley"]
    for n in range(4):
        front, back = word_box(page, f"F{n}."), word_box(page, f"B{n}.")
        assert (back[0] - front[0], back[1]) == pytest.approx((63, front[1]), abs=0.01)
        assert any(a[0] == pytest.approx(back[0] - 5, abs=0.01) for a, _ in lines["mountain"])
        assert not any(a[0] == b[0] == pytest.approx(back[0] - 5, abs=0.01) for a, b in lines["cut"])


def test_fold_gives_a_card_with_no_back_a_blank_half(printed):
    kit = """
    parts:
      cards:
        kind: deck
        size: [63, 88]
        cards: [{title: Bare}, {title: Backed, reverse: plain}]
        layouts: {plain: [{rect: bleed, fill: navy}]}
        back: "{reverse}"
    """
    lines = svg_lines(printed(kit, "--sides", "fold").out / "cut/cards-01.svg")
    assert length(lines["cut"]) == pytest.approx(4 * 126 + 3 * 88, abs=0.01)
    assert length(lines["mountain"]) == pytest.approx(2 * 88, abs=0.01)


@pytest.mark.parametrize(("color", "banded"), [("black", True), ("yellow", False)])
def test_the_cut_between_dark_cards_can_be_seen(build, color, banded):
    kit = (
        f"parts: {{d: {{kind: deck, size: [63, 88], cards: [{{copies: 9}}], front: [{{rect: bleed, fill: {color}}}]}}}}"
    )
    page = raster(build(kit, "--format", "pdf").clean().out / "d.pdf", dpi=400)
    beside, inside = (pixel(page, 210, x, 150) for x in (73.5 + 0.13, 80))
    assert (sum(beside) > sum(inside) + 150) == banded
