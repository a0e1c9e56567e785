import json

import pytest
from click.testing import CliRunner
from pytest import approx

from printgen.cli import main
from printgen.kinds.common.skins import draw_skins, make_skin
from printgen.nets.fold import fold_net
from printgen.nets.mesh_checks import make_solids
from printgen.nets.unfolder import unfold_solid
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from tests.kinds.arena_reading import read_quickly
from tests.meshes import cubes, globe, make_mesh, to_binary_stl, to_obj, to_text_stl
from tests.reading import length, raster, svg_lines

BRICK = cubes({(0, 0, 0), (1, 0, 0)}, 1.0)
PYRAMID = """\ufeff# négatif\r
mtllib my colours.mtl\r
o Pyramid\r
v -1 0 -1\r\nv 1 0 -1\r\nv 1 0 1\r\nv -1 0 1 1.0\r\nv 0 1.5 0 0.2 0.2 0.2\r
vt 0 0\r\nvn 0 1 0\r\ns off\r
usemtl Base\r
f -5/1/1 -4/1/1 \\\r
  -3/1/1 -2/1/1\r
usemtl Red side\r
f 2//1 1//1 5//1\r\nf 3 2 5\r\nf 4 3 5\r\nf 1 4 5 # last\r\nl 1 2\r
"""


def scenery(*items):
    return f"parts:\n  things:\n    kind: scenery\n    items: {json.dumps(items)}"


def test_every_listed_model_folds_with_no_message(check):
    names = [line.split()[0] for line in CliRunner().invoke(main, ["list", "models"]).stdout.splitlines()]
    wanted = "pillar door chest table barrel crate altar sarcophagus well tree stairs wall"
    assert set(wanted.split()) <= set(names)
    assert not check(scenery(*names), "--only", "things").diagnostics


def test_copies_share_a_sheet_and_each_stands_in_the_assembly(folder):
    (folder / "kit.yaml").write_text(scenery({"model": "pillar", "copies": 4, "height": 50}))
    (imposed,) = compile_kit(folder, Options(only=("things",))).imposed_parts
    assert len(imposed.sheets) == 1 and len(imposed.part.assembly.objects) == 4
    heights = [
        -(place @ frame)(point)[2]
        for index, place, _ in imposed.part.assembly.placements
        for net in [imposed.part.pieces[index].net]
        for name, frame in fold_net(net).items()
        for point in net[name].outline
    ]
    assert (min(heights), max(heights)) == approx((0, 50), abs=1e-6)


@pytest.mark.parametrize(("name", "save"), [("a.obj", to_obj), ("a.stl", to_text_stl), ("A.STL", to_binary_stl)])
def test_each_format_gives_the_same_closed_box(build, name, save):
    run = build(
        scenery({"mesh": name, "height": 20, "up": "y"}),
        "--only",
        "things",
        "--format",
        "svg",
        files={name: save(BRICK)},
    )
    # Each of the twelve edges is a fold, or a cut with a tab that is folded along it.
    assert not run.diagnostics and length(svg_lines(run.out / "cut/things-01.svg")["mountain"]) == approx(320, abs=0.05)


def test_an_obj_as_programs_write_it_keeps_its_colours(build):
    files = {"p.obj": PYRAMID, "my colours.mtl": "newmtl Base\nKd 0 0 1\nnewmtl Red side\nKd 1 0.2 0\n"}
    run = build(scenery({"mesh": "p.obj", "height": 30}), "--only", "things", "--format", "pdf", files=files)
    fills = {color for _, color in raster(run.out / "things.pdf", dpi=40).getcolors(10**6)}
    assert not run.diagnostics and {(0, 0, 255), (255, 51, 0)} <= fills


def test_what_is_guessed_or_left_out_is_said(check):
    run = check(scenery("p.obj"), files={"p.obj": PYRAMID}).clean()
    assert sorted(run.codes) == ["mesh-materials", "mesh-materials", "mesh-size"]
    assert "colours of its vertices" in str(run.diagnostics)


def test_an_stl_that_may_lie_on_its_side_is_pointed_out(check):
    note = check(scenery({"mesh": "a.stl", "height": 20}), files={"a.stl": to_binary_stl(BRICK)}).only("mesh-up")
    assert "40 × 20 × 20 mm" in note["message"] and "up: z" in note["hint"]


def test_a_sliver_as_long_as_a_fine_bevel_is_merged_aloud(check):
    ring = [(0, 0), (30, 0), (30, 30), (15, 30), (15.4, 30.008), (14, 31), (0, 30)]
    corners = [(x, y, z) for z in (0, 30) for x, y in ring]
    faces = [(*range(6, -1, -1),), (*range(7, 14),), *((n, (n + 1) % 7, (n + 1) % 7 + 7, n + 7) for n in range(7))]
    run = check(scenery({"mesh": "a.obj", "height": 31}), files={"a.obj": to_obj(make_mesh(corners, faces))})
    assert "mesh-merged" in run.clean().codes and "within 0.5 mm" in str(run.diagnostics)


INSIDE_OUT = BRICK._replace(polygons=[each._replace(corners=each.corners[::-1]) for each in BRICK.polygons])


@pytest.mark.parametrize(
    ("name", "content", "code", "words"),
    [
        ("m.obj", to_obj(BRICK._replace(polygons=BRICK.polygons[1:])), "mesh-open", "near (0, "),
        ("m.obj", to_obj(INSIDE_OUT), "mesh-inside-out", "10 of its 10"),
        ("m.stl", to_binary_stl(globe(90, 60)), "limit", "10,000"),
        ("m.stl", to_binary_stl(BRICK)[:-30], "bad-mesh", "cut short"),
        ("m.obj", "v 0 0 0\nv 1 x 0", "bad-mesh", "three numbers"),
        ("m.obj", "v 0 0 0\nv 1 nan 0", "bad-mesh", "three numbers"),
        ("m.obj", "v 0 0 0\nf 1 2 3", "bad-mesh", "vertex 3"),
        ("m.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3", "mesh-open", "flat"),
        ("m.obj", "", "bad-mesh", "no faces"),
        ("m.glb", "glTF", "bad-mesh", "OBJ"),
    ],
    ids=range(10),
)
def test_a_faulty_mesh_is_explained(check, name, content, code, words):
    run = check(scenery({"mesh": name, "height": 20}), "--only", "things", files={name: content})
    assert words in run.only(code)["message"]


def test_a_mesh_in_several_pieces_has_steps_that_join_them(build):
    run = build(
        scenery({"mesh": "ball.obj", "height": 150}), "--format", "pdf", files={"ball.obj": to_obj(globe(8, 5))}
    )
    assert run.clean().parts["things"]["pieces"] > 1
    assert "Glue tabs" in read_quickly(run.out / "print.pdf")


def test_a_texture_runs_on_across_every_fold():
    (solid,) = make_solids(globe(6, 4, rough=0.2)).solids
    unfolding = unfold_solid(solid, (185, 265))
    covers = draw_skins(unfolding, {"": make_skin("brick", None, "", upright=False)})
    for piece in unfolding.pieces:
        first, *others = (place @ covers[face].transform for face, place in piece.places.items())
        assert others and all(each == approx(first, abs=1e-6) for each in others)


@pytest.mark.parametrize(("name", "code"), [("a </b2>", "unknown-style"), ("剣", "missing-glyph")])
def test_a_fault_in_a_name_is_reported_at_its_item(check, name, code):
    kit = f"parts:\n  things:\n    kind: scenery\n    items:\n      - wall\n      - {{model: chest, name: '{name}'}}"
    assert check(kit).only(code)["line"] == 6
