from dataclasses import replace
from io import BytesIO

import PIL.Image
import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.kinds.standees.nets import build_standing_net, build_straddling_net
from printgen.model.geometry import Box
from printgen.nets.fold import fold_net
from printgen.nets.proof import prove_net
from tests.reading import length, pdf_pages, pdf_text, pixel, raster, svg_lines

PDF = ("--format", "pdf", "--only", "s")


def kit(*standees, part=""):
    head = f"parts:\n  s:\n    kind: standees\n    {part}\n    standees:\n"
    return head + "".join(f"      - {each}\n" for each in standees)


def png(width, height):
    PIL.Image.new("RGB", (width, height), "red").save(data := BytesIO(), "PNG")
    return data.getvalue()


@given(st.sampled_from([build_standing_net, build_straddling_net]), st.floats(11, 70), st.floats(12, 100))
def test_every_standee_is_proved_and_its_mirror_image_is_not(shape, width, height):
    net = shape(width, height, None)
    assert prove_net(net) == []
    assert prove_net(replace(net, panels=tuple(replace(panel, angle=-panel.angle) for panel in net.panels)))


def test_a_folded_figure_stands_within_one_square():
    net = build_standing_net(21, 35, None)
    frames = fold_net(net)
    corners = [frames[panel.name](corner) for panel in net.panels for corner in panel.outline]
    assert Box.around(corner[:2] for corner in corners)[2:] == pytest.approx((21, 21))
    assert (min(z for *_, z in corners), max(z for *_, z in corners)) == pytest.approx((-35, 0))


@pytest.mark.parametrize(("part", "width", "height"), [("", 21, 35), ("square: 1in\n    height: 50", 24.4, 50)])
def test_the_strip_is_printed_at_size(build, part, width, height):
    run = build(kit("{icon: swordman}", part=part), "--format", "svg").clean()
    lines = svg_lines(run.out / "cut" / "s-01.svg")
    strip = Box.around(point for segment in lines["cut"] for point in segment)
    assert (strip.w, strip.h) == pytest.approx((width, 2 * height + 2 * width), abs=0.01)
    assert length(lines["valley"]) == pytest.approx(2 * width, abs=0.01)


@pytest.mark.parametrize("color", ["white", "black", "yellow", "blue"])
def test_the_back_is_much_darker_than_the_front_and_says_so(build, color):
    run = build(kit(f"{{name: Ada, icon: swordwoman, color: {color}}}"), *PDF, "--format", "svg", "--strict").clean()
    strip = Box.around(point for segment in svg_lines(run.out / "cut" / "s-01.svg")["cut"] for point in segment)
    page, head = raster(run.out / "s.pdf"), strip.bottom - 10.5 - 35

    def lightness(way):
        spots = [(strip.x + 3 + x, head + way * (4 + y)) for x in range(15) for y in range(22)]
        return sum(sum(pixel(page, 210, *spot)) for spot in spots) / len(spots) / 3

    assert lightness(1) > lightness(-1) + 35
    letters = "".join(char["text"] for char in pdf_pages(run.out / "s.pdf")[0].chars)
    assert letters.count("Ada") == letters.count("BACK") == 1


def test_pictures_are_not_distorted_and_the_back_may_have_its_own(build):
    files = {"a.png": png(400, 800), "b.png": png(600, 400)}
    run = build(kit("{image: a.png, back: b.png}"), *PDF, files=files).clean()
    shapes = sorted(image["width"] / image["height"] for image in pdf_pages(run.out / "s.pdf")[0].images)
    assert shapes == pytest.approx([0.5, 1.5], abs=0.01)


def test_blank_figures_and_copies(build):
    run = build(kit("{copies: 3}", "{name: Ada}"), *PDF, "--strict", "--ink-saver").clean()
    assert (run.parts["s"]["pieces"], run.parts["s"]["sheets"]) == (4, 1)


@pytest.mark.parametrize("part", ["square: 12\n    height: 12", "square: 100\n    height: 12"])
def test_odd_proportions_pass_strict(check, part):
    assert check(kit("swordman", "{}", part=part), "--strict", "--only", "s").clean().parts["s"]["pieces"] == 2


def test_a_straddler_is_named_on_both_sides_and_has_no_base(build):
    run = build(kit("{name: Net, icon: fishing-net}", part="style: straddle"), *PDF, "--format", "svg").clean()
    assert "".join(char["text"] for char in pdf_pages(run.out / "s.pdf")[0].chars).count("Net") == 2
    assert "under the base" not in pdf_text(run.out / "s.pdf")
    lines = svg_lines(run.out / "cut" / "s-01.svg")
    assert (length(lines["mountain"]), lines["valley"]) == (pytest.approx(42, abs=0.01), [])


@pytest.mark.parametrize(
    ("standee", "code"),
    [
        ("{icon: sordman}", "unknown-icon"),
        ("{image: gone.png}", "missing-file"),
        ("{icon: swordman, image: a.png}", "bad-value"),
        ("{height: 3}", "bad-value"),
        ("{height: 200}", "too-large"),
        ("{name: Anticonstitutionnellement}", "text-overflow"),
    ],
)
def test_a_mistake_gives_one_message_at_its_line(check, standee, code):
    assert check(kit(standee)).only(code)["line"] == 6


def test_identical_figures_can_be_numbered_on_both_sides(build):
    figures = (
        "[{icon: wolf-head, name: Wolf, copies: 3}, {icon: bat, name: Bat}, {icon: rat, copies: 2, numbered: false}]"
    )
    run = build(
        f"parts: {{a: {{kind: standees, numbered: true, standees: {figures}}}}}", "--only", "a", "--format", "pdf"
    )
    (page,) = pdf_pages(run.clean().out / "a.pdf")
    assert sorted(char["text"] for char in page.chars if char["text"].isdigit() and char["size"] > 9) == list("112233")
    assert run.parts["a"]["pieces"] == 6
