"""Seeded meshes, and the files that modelling programs save them as."""

import math
import struct
from itertools import product
from random import Random

from printgen.nets.solid import Mesh, MeshPolygon


def make_mesh(corners, faces):
    return Mesh(corners, [MeshPolygon(tuple(face)) for face in faces])


def globe(columns, rows, radius=40, rough=0.0, seed=0, quads=False):
    """A ball of 2 × columns × (rows − 1) triangles. `rough` moves its corners in and out, which makes it concave."""
    rng = Random(seed)
    spots = [(0, 0), *((math.pi * r / rows, math.tau * c / columns) for r in range(1, rows) for c in range(columns))]
    corners = []
    for down, around in [*spots, (math.pi, 0)]:
        reach = radius * (1 + rough * rng.uniform(-1, 1))
        flat = reach * math.sin(down)
        corners.append((flat * math.cos(around), flat * math.sin(around), reach * math.cos(down)))
    faces = []
    for row, column in product(range(rows), range(columns)):
        a, b, c, d = (
            0 if r == 0 else len(corners) - 1 if r == rows else 1 + (r - 1) * columns + n % columns
            for r, n in ((row, column), (row + 1, column), (row + 1, column + 1), (row, column + 1))
        )
        faces += [tuple(dict.fromkeys((a, b, c, d)))] if quads or a == d or b == c else [(a, b, c), (a, c, d)]
    return make_mesh(corners, faces)


def ring(around, across, radius=35, tube=14):
    spots = product((math.tau * n / around for n in range(around)), (math.tau * n / across for n in range(across)))
    corners = [
        ((radius + tube * math.cos(v)) * math.cos(u), (radius + tube * math.cos(v)) * math.sin(u), tube * math.sin(v))
        for u, v in spots
    ]
    steps = (0, 0), (1, 0), (1, 1), (0, 1)
    cells = product(range(around), range(across))
    return make_mesh(corners, [[(u + i) % around * across + (v + j) % across for i, j in steps] for u, v in cells])


def cubes(cells, side=15.0):
    """The outside of a set of cubes, as loose squares that share no corners."""
    corners, faces = [], []
    for cell, axis, way in product(sorted(cells), range(3), (0, 1)):
        if tuple(value + (2 * way - 1) * (n == axis) for n, value in enumerate(cell)) not in cells:
            faces.append(range(len(corners), len(corners) + 4))
            for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))[:: 2 * way - 1]:
                offset = {axis: way, (axis + 1) % 3: u, (axis + 2) % 3: v}
                corners.append(tuple((cell[n] + offset[n]) * side for n in range(3)))
    return make_mesh(corners, faces)


def terrain(seed, size=4):
    """Columns of cubes of random heights, none of which touch only along an edge."""
    rng = Random(seed)
    while True:
        tops = {spot: rng.choice((1, 1, 2, 3)) for spot in product(range(size), repeat=2)}
        pairs = (
            ((tops[x, y], tops[x + 1, y + 1]), (tops[x + 1, y], tops[x, y + 1]))
            for x, y in product(range(size - 1), repeat=2)
        )
        if all(min(a) <= max(b) and min(b) <= max(a) for a, b in pairs):
            return cubes({(x, y, z) for (x, y), top in tops.items() for z in range(top)})


def shake(mesh, by, seed=0):
    rng = Random(seed)
    return mesh._replace(corners=[tuple(value + rng.uniform(-by, by) for value in corner) for corner in mesh.corners])


def iter_triangles(mesh):
    for ring, *_ in mesh.polygons:
        for n in range(1, len(ring) - 1):
            yield [mesh.corners[index] for index in (ring[0], ring[n], ring[n + 1])]


def to_obj(mesh):
    lines = [f"v {x:.6f} {y:.6f} {z:.6f}" for x, y, z in mesh.corners]
    return "\n".join(lines + ["f " + " ".join(str(index + 1) for index in each.corners) for each in mesh.polygons])


def to_text_stl(mesh):
    facets = (
        "facet normal 0 0 0\nouter loop\n"
        + "".join(f"vertex {x:e} {y:e} {z:e}\n" for x, y, z in each)
        + "endloop\nendfacet"
        for each in iter_triangles(mesh)
    )
    return "\n".join(["solid thing", *facets, "endsolid thing"])


def to_binary_stl(mesh):
    facets = [struct.pack("<12fH", 0, 0, 0, *a, *b, *c, 0) for a, b, c in iter_triangles(mesh)]
    return b"solid, though binary".ljust(80) + struct.pack("<I", len(facets)) + b"".join(facets)
