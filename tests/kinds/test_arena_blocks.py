from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from pytest import approx

from printgen.model.drawing import PathItem, iter_leaves
from printgen.nets.fold import fold_net
from printgen.nets.proof import prove_joins
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from tests.kinds.arena_reading import EXAMPLES, GRID, PDF, arena, read_quickly, rulings
from tests.reading import pdf_pages


def blocks(*entries, **keys):
    return arena(fold="blocks", **{"squares": [8, 8], **keys}, blocks=entries)


def make_part(folder, text):
    (folder / "kit.yaml").write_text(text)
    kit = compile_kit(folder, Options(only=("arena",)))
    assert kit.to_result().ok, list(kit.report)
    return kit.imposed_parts[0].part


def iter_panels(part, thing):
    """Yields each panel of a thing with its piece, and where it is once assembled."""
    for index, place, _ in thing.placements:
        frames = fold_net(net := part.pieces[index].net)
        yield from ((part.pieces[index], panel, place @ frames[panel.name]) for panel in net.panels)


def measure_bounds(part, thing):
    corners = np.array([frame(point) for _, panel, frame in iter_panels(part, thing) for point in panel.outline])
    return [*corners.min(axis=0), *corners.max(axis=0)]


def test_the_ruin_builds_strictly_on_five_sheets_with_a_picture_for_each_step(build):
    run = build(EXAMPLES / "ruin.yaml", "--strict", "--format", "pdf").clean()
    assert sum(part["sheets"] for part in run.parts.values()) <= 5
    text = read_quickly(run.out / "print.pdf")
    for words in ("Glue tab 1", "Glue on B · tower A1:B2", "ford, assembled"):
        assert words in text


def invent_stack(rng):
    """Returns blocks in the four quarters of a floor, each with the box that it must fill: x, y, z and x, y, z."""
    for left, top in ((0, 0), (4, 0), (0, 4), (4, 4)):
        w, h, base = rng.randint(1, 4), rng.randint(1, 4), 0
        while True:
            shape, height = (
                rng.choice(["box", "box", "box", "tower", "ramp", "stairs", "wall", "house", "bridge"]),
                rng.uniform(6, 60),
            )
            entry = {
                shape: f"{'ABCDEFGH'[left]}{top + 1}:{'ABCDEFGH'[left + w - 1]}{top + h}",
                "height": round(height, 1),
                "texture": "blank",
            }
            entry |= {"up": rng.choice(["north", "east", "south", "west"])} if shape in ("ramp", "stairs") else {}
            entry |= {"battlements": False} if shape == "tower" else {}
            yield shape, entry, (left * 22, top * 22, -base - entry["height"], (left + w) * 22, (top + h) * 22, -base)
            if shape not in ("box", "tower"):
                break
            w, h, base = rng.randint(1, w), rng.randint(1, h), base + entry["height"]


@pytest.mark.parametrize("seed", range(5))
def test_random_stacks_refold_into_their_places(folder, seed):
    stack = list(invent_stack(Random(seed)))
    part = make_part(folder, blocks(*(entry for _, entry, _ in stack)))
    for (shape, entry, bounds), thing in zip(stack, part.assembly.objects[1:], strict=True):
        nets = [(part.pieces[index].net, place) for index, place, _ in thing.placements]
        assert prove_joins(nets, thing.joins) == []
        for net, _ in nets:
            assert not any(
                a.buffer(-1e-3).intersects(b)
                for a, b in combinations((shapely.Polygon(p.outline) for p in net.panels), 2)
            )
        found, (w, d, h) = measure_bounds(part, thing), np.subtract(bounds[3:], bounds[:3])
        sides = [2, 5] if shape == "wall" else [0, 1, 3, 4, 5] if shape == "house" else range(6)
        assert [found[n] for n in sides] == approx([bounds[n] for n in sides], abs=0.01)
        area = sum(shapely.Polygon(p.outline).area for _, p, _ in iter_panels(part, thing) if p.tab_number is None)
        run, across = (w, d) if entry.get("up") in ("east", "west") else (d, w)
        expected = {"box": w * d + 2 * h * (w + d), "ramp": run * h + across * (h + np.hypot(run, h))}
        assert area == approx(expected.get(shape.replace("tower", "box"), area))


def test_the_squares_on_every_top_lie_over_the_floors(folder):
    entries = (
        {"box": "B2:D3"},
        {"box": "C2:D2", "height": 9},
        {"ramp": "B4:C6"},
        {"stairs": "E2:G2"},
        {"bridge": "E5:H6"},
    )
    part = make_part(folder, blocks(*entries))
    for thing in part.assembly.objects[1:]:
        crossings = []
        for piece, panel, frame in iter_panels(part, thing):
            shape = shapely.Polygon(panel.outline).buffer(0.01)
            for face in piece.overlays[0] if frame.normal[2] < -0.1 and panel.tab_number is None else ():
                if getattr(face, "clip", None) and shape.covers(
                    shapely.MultiPoint(face.clip.transform(face.transform).points)
                ):
                    lines = ((i, t) for i, t in iter_leaves((face,)) if isinstance(i, PathItem) and i.stroke)
                    crossings += [
                        frame(t(p))[:2] for i, t in lines if i.stroke.hex[1:] == GRID for p in i.outline.points
                    ]
        assert crossings and np.abs((np.array(crossings) + 11) % 22 - 11).max() < 0.01


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([{"box": "A1:B2"}, {"box": "B2:C3"}], "block-floating"),
        ([{"house": "A1:B2"}, {"box": "B2"}], "block-collision"),
        ([{"wall": "A1:D1"}, {"wall": "A1:A4"}], "block-collision"),
        ([{"box": "B1"}, {"bridge": "A1:C1"}], "block-collision"),
        ([{"box": "A1"}, {"bridge": "A1:C1"}], "block-floating"),
        ([{"box": "H8:I9"}], "block-off"),
        ([{"box": "A1", "ramp": "B1"}], "bad-value"),
        ([{"box": "A1", "up": "north"}], "bad-value"),
        ([{"height": 20}], "bad-value"),
    ],
)
def test_blocks_that_cannot_stand_are_errors(check, entries, code):
    fault = check(blocks(*entries)).only(code)
    assert (fault["severity"], fault["line"]) == ("error", 6)


def test_a_bridge_spans_two_boxes_and_stairs_find_their_landing(folder):
    part = make_part(
        folder, blocks({"box": "C1"}, {"box": "F1"}, {"bridge": "C1:F1", "height": 10}, {"stairs": "A1:B1"})
    )
    *_, bridge, stairs = part.assembly.objects
    assert measure_bounds(part, bridge) == approx([44, 0, -32, 132, 22, -22], abs=1e-6)
    tops = [frame(point) for _, panel, frame in iter_panels(part, stairs) for point in panel.outline]
    assert min(x for x, _, z in tops if z < -21.9) > 22


def test_a_large_floor_and_a_large_block_take_several_sheets(folder):
    part = make_part(folder, blocks({"box": "A1:N12", "texture": "blank"}, squares=[16, 14], inside={"floor": "blank"}))
    floor, box = part.assembly.objects
    assert len(floor.placements) == 4 and len(box.placements) > 1
    assert measure_bounds(part, box) == approx([0, 0, -22, 308, 264, 0], abs=0.01)


def test_paper_thickness_makes_a_block_fit_among_others(folder):
    part = make_part(folder, "paper_thickness: 0.4\n" + blocks({"box": "B2"}))
    assert measure_bounds(part, part.assembly.objects[1]) == approx([22.4, 22.4, -22, 43.6, 43.6, 0], abs=1e-6)


def test_props_go_on_a_blocks_wall_or_are_said_to_be_hidden(build):
    props = [{"text": "Inn", "wall": "inn south"}, {"icon": "crown", "at": "A1"}]
    run = build(blocks({"house": "A1:C2", "name": "inn"}, props=props), *PDF)
    assert "inn" in run.only("prop-hidden")["message"] and "nn" in read_quickly(run.out / "arena.pdf").lower()


@pytest.mark.parametrize("fold", ["blocks", "tray"])
def test_the_grid_may_be_hexes_or_none(build, fold):
    none, hexes = (
        rulings(pdf_pages(build(arena(fold=fold, grid=grid), *PDF).clean().out / "arena.pdf")[0])
        for grid in ("none", "hexes")
    )
    assert none == ([], []) and not hexes[0]
    assert np.diff(hexes[1]) == approx(11, abs=0.02)


def test_a_patch_of_ground_under_a_box_is_said_to_be_hidden(check):
    run = check(blocks({"box": "A1:C3"}, props=[{"texture": "water", "at": "B2"}]), "--only", "arena")
    assert "box A1:C3" in run.only("prop-hidden")["message"]


def test_a_fault_in_a_blocks_name_is_reported_at_its_line(check):
    kit = "parts:\n  a:\n    kind: arena\n    fold: blocks\n    squares: [4, 4]\n    blocks: [{box: A1, name: 剣}]"
    assert check(kit).only("missing-glyph")["line"] == 6
