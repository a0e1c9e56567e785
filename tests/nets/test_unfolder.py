import math
from itertools import combinations, product

import numpy as np
import pytest
import shapely

from printgen.model.net import LiesOn
from printgen.nets.fold import fold_net
from printgen.nets.mesh_checks import make_solids
from printgen.nets.mesh_welding import MeshFault
from printgen.nets.primitives import make_lathe
from printgen.nets.proof import prove_joins, prove_net
from printgen.nets.tab_shapes import measure_tab_depth
from printgen.nets.unfolder import unfold_solid
from tests.meshes import cubes, globe, iter_triangles, make_mesh, ring, shake, terrain

ROOM = (185, 265)
CUBE = cubes({(0, 0, 0)}, 30)
PLATE = {(x, y, 0) for x, y in product(range(3), repeat=2)}
MESHES = {
    **{f"lumpy {seed}": globe(5 + seed, 4 + seed % 3, rough=0.1 + seed / 20, seed=seed) for seed in range(6)},
    **{f"terrain {seed}": terrain(seed) for seed in range(4)},
    "bent quads": globe(7, 5, rough=0.2, quads=True),
    "smooth": globe(10, 7),
    "ring": ring(8, 5),
    "boss": cubes(PLATE | {(1, 1, 1)}),
    "frame": cubes(PLATE - {(1, 1, 0)}),
    "noisy": shake(terrain(7), 0.001),
    "larger than the paper": cubes(PLATE | {(1, 1, 1)}, 110),
}


def unfold(mesh):
    (solid,) = make_solids(mesh).solids
    return unfold_solid(solid, ROOM)


def measure_distances(points, triangles):
    """Returns how far each point is from the nearest triangle's plane, among the triangles that it lies over."""
    a, b, c = np.moveaxis(np.array(triangles, float), 1, 0)
    normals = np.cross(b - a, c - a)
    normals /= np.linalg.norm(normals, axis=1)[:, None]
    for point in np.array(points):
        sides = [
            (np.cross(q - p, point - p) * normals).sum(1) / np.linalg.norm(q - p, axis=1)
            for p, q in ((a, b), (b, c), (c, a))
        ]
        yield np.abs(((point - a) * normals).sum(1))[np.min(sides, axis=0) > -0.01].min()


@pytest.mark.parametrize("name", MESHES)
def test_the_nets_fit_the_paper_and_refold_into_the_mesh(name):
    mesh = MESHES[name]
    unfolding, area, refolded = unfold(mesh), 0, []
    for net, _, place in unfolding.pieces:
        assert prove_net(net) == []
        assert all(side <= most + 1e-3 for side, most in zip(sorted(net.bounds[2:]), ROOM, strict=True))
        shapes = [shapely.Polygon(panel.outline, panel.holes) for panel in net.panels]
        assert not any(a.buffer(-1e-3).intersects(b) for a, b in combinations(shapes, 2))
        frames = fold_net(net)
        for panel, shape in zip(net.panels, shapes, strict=True):
            if panel.tab_number is None:
                area += shape.area
                refolded += map(place @ frames[panel.name], [*panel.outline, *(p for h in panel.holes for p in h)])
    triangles = list(iter_triangles(mesh))
    assert max(measure_distances(refolded, triangles)) < 0.01
    whole = sum(np.linalg.norm(np.cross(np.subtract(b, a), np.subtract(c, a))) / 2 for a, b, c in triangles)
    assert area == pytest.approx(whole, rel=0.03 if name == "bent quads" else 1e-4)
    joins = [LiesOn(join.tab.name, join.target) for join in unfolding.joins]
    assert prove_joins([(net, place) for net, _, place in unfolding.pieces], joins) == []
    assert [join.tab.tab_number for join in unfolding.joins] == list(range(1, len(joins) + 1))
    assert min(measure_tab_depth(join.tab.outline) for join in unfolding.joins) > 1.5


@pytest.mark.parametrize("name", ["lumpy 2", "smooth", "ring"])
def test_each_edge_is_a_fold_or_has_one_tab(name):
    unfolding = unfold(MESHES[name])
    folds = sum(len(piece.places) - 1 for piece in unfolding.pieces)
    assert folds + len(unfolding.joins) == len(unfolding.solid.owners) / 2


def test_the_same_mesh_gives_the_same_nets():
    assert unfold(MESHES["lumpy 3"]) == unfold(MESHES["lumpy 3"])


def test_simple_solids_take_one_piece():
    for solid in (make_lathe([(10, 0), (10, 40)], 8), make_lathe([(15, 0), (0, 30)], 5), *make_solids(CUBE).solids):
        assert len(unfold_solid(solid, ROOM).pieces) == 1


@pytest.mark.parametrize("noise", [0, 0.001, 0.015])
def test_triangles_in_one_plane_become_one_face_with_its_hole(noise):
    triangles = list(iter_triangles(MESHES["boss"]))
    soup = make_mesh(
        [corner for each in triangles for corner in each], np.arange(3 * len(triangles)).reshape(-1, 3).tolist()
    )
    unfolding = unfold(shake(soup, noise))
    assert sorted(tuple(map(len, face.rings)) for face in unfolding.solid.faces) == [(4,)] * 10 + [(4, 4)]
    assert [prove_net(piece.net) for piece in unfolding.pieces if prove_net(piece.net)] == []


def test_slivers_and_corners_in_the_middle_of_an_edge_are_absorbed():
    corners = [(0, 0, 0), (30, 0, 0), (0, 30, 0), (0, 0, 30), (15, 0, 0)]
    rest = [(0, 2, 1), (0, 3, 2), (1, 2, 3), (0, 4, 3), (4, 1, 3)]
    for faces in (rest, [*rest, (0, 1, 4)], [*rest, (1, 1, 2), (1, 2, 3)]):
        assert [len(face.rings[0]) for face in unfold(make_mesh(corners, faces)).solid.faces] == [3] * 4


def test_faces_that_look_inwards_are_turned_and_counted():
    for count in (1, 6):
        turned = [each._replace(corners=each.corners[::-1]) for each in CUBE.polygons[:count]]
        checked = make_solids(CUBE._replace(polygons=turned + CUBE.polygons[count:]))
        assert checked.turned == count
        assert all(math.isclose(face.frame.signed_distance((15, 15, 15)), -15) for face in checked.solids[0].faces)


def combine(mesh, shift, zoom=1):
    moved = [tuple(value * zoom + step for value, step in zip(corner, shift, strict=True)) for corner in mesh.corners]
    faces = [[index + offset for index in each.corners] for offset in (0, len(moved)) for each in mesh.polygons]
    return make_mesh([*mesh.corners, *moved], faces)


def test_each_shell_is_a_solid_unless_it_is_hidden():
    assert len(make_solids(combine(CUBE, (50, 0, 0))).solids) == 2
    assert len(make_solids(combine(CUBE, (5, 5, 30), 0.5)).solids) == 2
    assert make_solids(combine(CUBE, (5, 5, 5), 0.5)).hidden == 1


@pytest.mark.parametrize(
    ("mesh", "code"),
    [
        (CUBE._replace(polygons=CUBE.polygons[1:]), "mesh-open"),
        (combine(CUBE, (10, 11, 12)), "mesh-crossing"),
        (combine(CUBE, (10, 0, 0)), "mesh-crossing"),
        (cubes({(0, 0, 0), (1, 1, 0)}), "mesh-crossing"),
        ((ball := globe(6, 4))._replace(corners=[(3, 2, -70), *ball.corners[1:]]), "mesh-crossing"),
        (
            make_mesh([(0, 0, 0), (30, 0, 0), (30, 30, 0), (0, 30, 0)], [(0, 1, 2), (0, 2, 3), (1, 0, 3), (1, 3, 2)]),
            "mesh-thin",
        ),
        (globe(30, 20, rough=0.02), "limit"),
    ],
)
def test_what_paper_cannot_make_is_refused(mesh, code):
    with pytest.raises(MeshFault) as caught:
        make_solids(mesh)
    assert caught.value.code == code


@pytest.mark.parametrize("width", [1e-6, 1e-3, 0.005, 0.1])
def test_a_mesh_full_of_slivers_still_folds(width):
    triangles = []
    for number, (a, b, c) in enumerate(map(np.array, iter_triangles(MESHES["lumpy 1"]))):
        inner = a + (b - a) * (0.5, 0.02, 0.001)[number % 3] + (c - a) / np.linalg.norm(c - a) * width
        triangles += [(a, b, inner), (b, c, inner), (c, a, inner)] if number % 4 == 0 else [(a, b, c)]
    corners = [tuple(corner.tolist()) for each in triangles for corner in each]
    unfolding = unfold(make_mesh(corners, np.arange(len(corners)).reshape(-1, 3).tolist()))
    assert not any(prove_net(piece.net) for piece in unfolding.pieces)
