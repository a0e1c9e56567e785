"""Makes a textured OBJ model of a component, in millimetres, with y up and z towards the player."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

import shapely

from printgen.model.drawing import Drawing, group
from printgen.model.geometry import IDENTITY, Affine, Box, Point, interpolate, translate
from printgen.model.geometry3d import RigidTransform, Vector, add, cross, dot, normalize
from printgen.model.outline import rect
from printgen.model.piece import Piece
from printgen.model.shapes import Shape, list_polygons, shape_to_points
from printgen.nets.fold import fold_net
from printgen.nets.projection import PosedPiece
from printgen.shops.pictures import encode_jpeg, fit_pixels, render_drawings
from printgen.shops.virtual_tables.surface_packer import pack_surface

# How far apart panels that lie on one another are set, so that the outer one is the one seen.
_LAYER = 0.06
# Each picture keeps this much of its bleed in the texture.
_PAD = 1.0
_DENSITY, _LEAST_DENSITY, _PIXELS, _MOST_PIXELS = 12, 3, 4096, 8192
# What one model may hold: the square millimetres that stay sharp on a texture, and corners within the game's limit.
_MOST_AREA, _MOST_CORNERS = 600_000, 3000


class _Artwork(NamedTuple):
    drawing: Drawing
    box: Box


_BLANK = _Artwork((), Box(0, 0, 2, 2))
_TO_BLANK = Affine(0, 0, 0, 0, 1, 1)


class _Triangle(NamedTuple):
    """Corners that run anticlockwise as seen from `normal`, and the point of `artwork` at each."""

    corners: tuple[Vector, ...]
    normal: Vector
    artwork: _Artwork
    points: tuple[Point, ...]


@dataclass(frozen=True)
class TexturedMesh:
    """A model about its own middle. `center` is where that was, and `size` its extent, both as in an `Assembly`."""

    geometry: str
    texture: bytes
    center: Vector
    size: Vector


def split_solid(solid: Sequence[PosedPiece]) -> Iterator[list[PosedPiece]]:
    """Share the pieces of a large assembly between as few models as will hold them."""
    batch: list[PosedPiece] = []
    area = corners = 0.0
    for each in solid:
        own_area = each.piece.box.w * each.piece.box.h * (1 + bool(each.piece.back))
        own_corners = len(each.piece.silhouette.coords) / 2
        if batch and (area + own_area > _MOST_AREA or corners + own_corners > _MOST_CORNERS):
            yield batch
            batch, area, corners = [], 0, 0
        area, corners = area + own_area * all(other.piece is not each.piece for other in batch), corners + own_corners
        batch.append(each)
    yield batch


def build_mesh(solid: Sequence[PosedPiece], thickness: float = 0, closed: bool = False) -> TexturedMesh:
    """Fold the pieces and give the flat ones a `thickness`. A `closed` solid needs no inside."""
    triangles = [triangle for each in solid for triangle in _triangulate_piece(each, thickness, closed)]
    axes = list(zip(*(corner for triangle in triangles for corner in triangle.corners), strict=True))
    x, y, z = ((min(axis) + max(axis)) / 2 for axis in axes)
    w, d, h = (max(axis) - min(axis) for axis in axes)
    places, box = _pack_artwork(list(dict.fromkeys(triangle.artwork for triangle in triangles)))
    drawing = tuple(group(art.drawing, place, rect(art.box.inset(-_PAD))) for art, place in places.items())
    longest = _PIXELS if max(box.w, box.h) * _LEAST_DENSITY < _PIXELS else _MOST_PIXELS
    (texture,) = render_drawings([(drawing, box, fit_pixels((box.w, box.h), _DENSITY, longest))])
    return TexturedMesh(_format_obj(triangles, places, box, (x, y, z)), encode_jpeg(texture), (x, y, z), (w, d, h))


def format_block(size: Vector) -> str:
    """Return an OBJ model of a plain block about the origin. `size` is its width, depth and height."""
    w, d, h = size
    top = RigidTransform((0, 0, -h / 2))
    triangles = _extrude(shapely.box(-w / 2, -d / 2, w / 2, d / 2), top, h, (_BLANK, _TO_BLANK), (_BLANK, _TO_BLANK))
    return _format_obj(list(triangles), {_BLANK: IDENTITY}, _BLANK.box, (0, 0, 0))


def _triangulate_piece(posed: PosedPiece, thickness: float, closed: bool) -> Iterator[_Triangle]:
    piece, place = posed.piece, posed.motion
    front = _Artwork(piece.front, piece.box), IDENTITY
    back = (_Artwork(piece.back, piece.box), piece.flip) if piece.back else (_BLANK, _TO_BLANK)
    if piece.net is None:
        shape = _find_flat_shape(piece)
        yield from _cover(shape, place, 1, *front) if closed else _extrude(shape, place, thickness, front, back)
        return
    frames = fold_net(piece.net, piece.net.poses[posed.pose].angles)
    for panel in piece.net.panels:
        if panel.tab_number is None:
            frame = (place @ frames[panel.name]).lift(panel.layer * _LAYER)
            shape = shapely.make_valid(shapely.Polygon(panel.outline, panel.holes))
            yield from _cover(shape, frame, 1, *front)
            yield from _cover(shape, frame, -1, *back)


def _find_flat_shape(piece: Piece) -> Shape:
    rings = (shapely.make_valid(shapely.Polygon(ring)) for ring in piece.silhouette.flatten(0.03) if len(ring) > 2)
    return reduce(shapely.symmetric_difference, rings)


def _cover(shape: Shape, frame: RigidTransform, way: int, artwork: _Artwork, onto: Affine) -> Iterator[_Triangle]:
    """Yield the triangles of one side of a flat shape: its front if `way` is 1, and its back if it is -1."""
    for polygon in list_polygons(shape):
        for triangle in list_polygons(shapely.constrained_delaunay_triangles(polygon)):
            points = shape_to_points(triangle.exterior)[:3]
            yield _orient(
                [frame(each) for each in points], add((0, 0, 0), frame.normal, way), artwork, onto.map_points(points)
            )


def _extrude(
    shape: Shape, top: RigidTransform, depth: float, front: tuple[_Artwork, Affine], back: tuple[_Artwork, Affine]
) -> Iterator[_Triangle]:
    """Yield a slab's triangles. Its sides take the colour of the front's edge."""
    bottom = top.lift(-depth)
    yield from _cover(shape, top, 1, *front)
    yield from _cover(shape, bottom, -1, *back)
    for ring in shapely.get_rings(list_polygons(shapely.orient_polygons(shape))) if depth else ():
        for a, b in pairwise(shape_to_points(ring)):
            if (length := math.dist(a, b)) > 1e-6:
                dx, dy = (b[1] - a[1]) / length, (a[0] - b[0]) / length
                outward, (x, y) = normalize(top.rotate_vector((dx, dy, 0))), interpolate(a, b)
                spot = (front[1]((x - 0.2 * dx, y - 0.2 * dy)),) * 3
                yield _orient([top(a), top(b), bottom(b)], outward, front[0], spot)
                yield _orient([top(a), bottom(b), bottom(a)], outward, front[0], spot)


def _orient(corners: list[Vector], normal: Vector, artwork: _Artwork, points: tuple[Point, ...]) -> _Triangle:
    a, b, c = corners
    step = 1 if dot(cross(add(b, a, -1), add(c, a, -1)), normal) > 0 else -1
    return _Triangle(tuple(corners[::step]), normal, artwork, points[::step])


def _pack_artwork(artworks: list[_Artwork]) -> tuple[dict[_Artwork, Affine], Box]:
    """Pack the pictures on a texture that is nearly square. Return where each goes, and the texture's box."""
    boxes = {art: art.box.inset(-_PAD) for art in artworks}
    spots = pack_surface([(box.w, box.h) for box in boxes.values()], gap=0, aspect=1)
    moves = (translate(spot.x - box.x, spot.y - box.y) for box, spot in zip(boxes.values(), spots, strict=True))
    return dict(zip(boxes, moves, strict=True)), Box.enclosing(spots)


def _format_obj(triangles: list[_Triangle], places: dict[_Artwork, Affine], texture: Box, center: Vector) -> str:
    tables: tuple[dict[str, int], ...] = {}, {}, {}

    def format_vector(vector: Vector) -> str:
        return " ".join(f"{round(value, 4) + 0.0:.4f}" for value in (vector[0], -vector[2], vector[1]))

    def number_corner(corner: Vector, point: Point, normal: Vector) -> str:
        spot = f"vt {point[0] / texture.w:.6f} {1 - point[1] / texture.h:.6f}"
        lines = f"v {format_vector(add(corner, center, -1))}", spot, f"vn {format_vector(normal)}"
        return "/".join(str(table.setdefault(line, len(table) + 1)) for table, line in zip(tables, lines, strict=True))

    faces = [
        "f " + " ".join(number_corner(c, places[art](p), normal) for c, p in zip(corners, points, strict=True))
        for corners, normal, art, points in triangles
    ]
    return "\n".join([*tables[0], *tables[1], *tables[2], *faces, ""])
