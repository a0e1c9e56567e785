"""A simulated printer drifts, and a simulated reader follows the sheet's own steps on the finished PDF."""

import math

import pytest
from click.testing import CliRunner

from printgen.cli import main
from tests.reading import MM, page_size, pdf_pages, pdf_text, stroked_segments, word_box

WAYS = [(edge, landscape) for edge in ("long", "short") for landscape in (False, True)]


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTGEN_CONFIG_DIR", str(tmp_path / "config"))


def calibrate(tmp_path, *flags):
    result = CliRunner().invoke(main, ["calibrate", "-o", str(tmp_path / "cal"), *flags], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return next((tmp_path / "cal" / "calibration").glob("*.pdf"), None)


def seen_through(page, point, edge, drift, turn=1):
    """Where a point of a back page shows on the front page. The paper is upright in the printer, which drifts
    along the paper's own axes, and whose driver turns a landscape page a quarter one way or the other."""
    (width, height), (x, y) = page_size(page), point
    x, y = x - width / 2, y - height / 2
    if width > height:
        x, y = -turn * y, turn * x
    x, y = x + drift[0], y + drift[1]
    x, y = (-x, y) if edge == "long" else (x, -y)
    if width > height:
        x, y = turn * y, -turn * x
    return x + width / 2, y + height / 2


def middle(points):
    return tuple(sum(values) / len(points) for values in zip(*points, strict=True))


def shape_middle(shape):
    return (shape["x0"] + shape["x1"]) / 2 * MM, (shape["top"] + shape["bottom"]) / 2 * MM


def read_offset(pdf, edge, drift, turn=1):
    front, back = pdf_pages(pdf)
    centre = [length / 2 for length in page_size(front)]
    bars = [[seen_through(back, end, edge, drift, turn) for end in bar] for bar in stroked_segments(back)]
    heads = [[(x * MM, y * MM) for x, y in curve["pts"][:3]] for curve in front.curves if len(curve["pts"]) in (3, 4)]
    words = [word for word in front.extract_words() if word["text"].strip("+−").replace(".", "").isdigit()]
    reading = []
    for axis in (0, 1):
        tips = [head[0] for head in heads if abs(head[1][1 - axis] - head[2][1 - axis]) < 0.01]
        sights = {round(tip[axis], 2) for tip in tips if abs(tip[1 - axis] - centre[1 - axis]) < 3}
        crossing = [
            a[axis]
            for a, b in bars
            if (a[1 - axis] - centre[1 - axis]) * (b[1 - axis] - centre[1 - axis]) < 0 and abs(a[axis] - b[axis]) < 0.01
        ]
        assert len(sights) == 17
        (joined,) = [sight for sight in sights if any(abs(sight - bar) < 0.2 for bar in crossing)]
        level = [word for word in words if abs(shape_middle(word)[axis] - joined) < 1]
        number = min(level, key=lambda word: abs(shape_middle(word)[1 - axis] - centre[1 - axis] - 9))
        reading.append(f"{float(number['text'].replace('−', '-')):g}")
    return ",".join(reading)


@pytest.mark.parametrize(
    ("edge", "landscape", "turn"), [(*way, 1) for way in WAYS] + [("long", True, -1), ("short", True, -1)]
)
def test_saving_what_is_read_puts_backs_behind_fronts(tmp_path, build, edge, landscape, turn):
    drift, flags = (1.5, -2.5), ["--sides", edge, *["--landscape"] * landscape]
    calibrate(tmp_path, *flags, "--save", read_offset(calibrate(tmp_path, *flags), edge, drift, turn))
    kit = f"""
        parts:
          cards:
            kind: deck
            size: {[130, 90] if landscape else [63, 88]}
            cards: [{{title: a, copies: {4 if landscape else 9}}}]
            front: [{{ellipse: [10, 10, 7, 7], fill: black}}]
            back: [{{ellipse: [{113 if landscape else 46}, 10, 7, 7], fill: black}}]
        """
    front, back = pdf_pages(build(kit, "--sides", edge, "--format", "pdf").clean().out / "cards.pdf")
    if (front.width > front.height) != landscape:
        pytest.fail("these cards no longer give the page that this test needs")
    fronts, backs = (
        [shape_middle(c) for c in page.curves if abs(c["width"] * MM - 7) < 0.01] for page in (front, back)
    )
    assert len(fronts) == len(backs) >= 4
    for dot in backs:
        assert min(math.dist(seen_through(back, dot, edge, drift, turn), other) for other in fronts) < 0.01


@pytest.mark.parametrize("drift", [(0, 0), (4, -4), (-4, 3.5), (-0.6, 0.1)])
def test_exactly_one_sight_is_joined_over_the_whole_range(tmp_path, drift):
    assert read_offset(calibrate(tmp_path), "long", drift) == ",".join(f"{round(-2 * d) / 2:g}" for d in drift)


def test_a_second_sheet_reads_on_from_the_saved_offset(tmp_path):
    calibrate(tmp_path, "--save", "-4,1")
    assert read_offset(calibrate(tmp_path), "long", (6, -1)) == "-6,1"


@pytest.mark.parametrize(("edge", "landscape"), WAYS)
def test_the_dot_is_in_the_ring_only_if_the_sheet_is_turned_on_the_right_edge(tmp_path, edge, landscape):
    front, back = pdf_pages(calibrate(tmp_path, "--sides", edge, *["--landscape"] * landscape))
    (ring,) = [shape_middle(curve) for curve in front.curves if abs(curve["width"] * MM - 18) < 0.01]
    (dot,) = [shape_middle(curve) for curve in back.curves if curve["fill"]]
    inside = {way: math.dist(seen_through(back, dot, way, (4, 4)), ring) < 6.8 for way in ("long", "short")}
    assert inside == {"long": edge == "long", "short": edge == "short"}


@pytest.mark.parametrize("percent", [95, 100, 105])
def test_a_real_ruler_points_at_the_scale(tmp_path, percent):
    front = pdf_pages(calibrate(tmp_path))[0]
    foot = front.crop((0, front.height - 30 / MM, 185 / MM, front.height))
    ticks = sorted(a[0] for a, b in stroked_segments(front) if abs(a[0] - b[0]) < 0.001 and min(a[1], b[1]) > 269)
    under_15_cm = ticks[0] + 150 / (percent / 100)
    left, _, right, _ = word_box(foot, str(percent))
    assert (left + right) / 2 == pytest.approx(under_15_cm, abs=0.1)
    assert min(abs(tick - under_15_cm) for tick in ticks) < 0.01


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("language", "words"), [("en", "Hold it to the light"), ("fr", "Regardez à contre-jour")])
@pytest.mark.parametrize("shape", [[], ["--landscape"]])
def test_every_sheet_is_in_its_language_and_clear_of_the_edges(tmp_path, paper, language, words, shape):
    pdf = calibrate(tmp_path, "--paper", paper, "--lang", language, "--sides", "short", *shape)
    assert words in pdf_text(pdf) and " ".join(["--sides short", *shape, "--save X,Y"]) in pdf_text(pdf)
    for page in pdf_pages(pdf):
        for thing in page.chars + page.curves + page.lines:
            assert min(thing["x0"], thing["top"], page.width - thing["x1"], page.height - thing["bottom"]) * MM >= 6
