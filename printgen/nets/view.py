"""Draws folded pieces in 3D. The projection is parallel, so each panel's artwork needs only a transform."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Figure, Item, Path, group
from printgen.model.geometry import IDENTITY, Affine, Box, Point, Polyline, between, edges
from printgen.model.layers import reaching
from printgen.model.net import Panel
from printgen.model.outline import Outline, joined, polygon, rect
from printgen.model.piece import Piece
from printgen.nets.fold import fold, shown_angles
from printgen.nets.hinges import signed_area
from printgen.nets.piece import panel_shape
from printgen.nets.space import Frame, Vector, add, cross, dot, unit

SHADOW = Color.of("#c6bdae")
_THICKNESS = 0.04
_FLUSH = 0.01
_SHADE = Color.of("#1c1626")


class Standing(NamedTuple):
    """A piece on the table. `place` moves and turns it there; unmoved, its ground panel lies where it does when flat.

    `pose` indexes the net's poses, and `progress` runs from flat (0) to finished (1).
    """

    piece: Piece
    place: Affine = IDENTITY
    pose: int = 0
    progress: float = 1


@dataclass(frozen=True)
class _Fragment:
    """The part of a panel that is inside the convex `window`."""

    piece: Piece
    panel: Panel
    frame: Frame
    window: Polyline


def view(scene: Sequence[Standing], angles: tuple[float, float] | None = None, shadow: Color | None = None) -> Figure:
    """Draw the pieces, in millimetres, as seen from `angles` (see `Net.view`; by default the first net's).

    `shadow` is the colour of the shadow on the table, if one is wanted.
    """
    first = scene[0].piece.net
    around, above = map(math.radians, angles or (first.view if first else (0, 90)))
    eye = (-math.sin(around) * math.cos(above), math.cos(around) * math.cos(above), -math.sin(above))
    right = (math.cos(around), math.sin(around), 0.0)
    screen = Frame((0, 0, 0), right, cross(right, eye))
    light = unit(add(add((0, 0, -1.25), right, -0.75), eye, 0.55))
    fragments = [fragment for standing in scene for fragment in _fragments(standing)]
    solids = [[fragment.frame(point) for point in fragment.panel.outline] for fragment in fragments]
    points = [screen.flat(corner) for corners in solids for corner in corners]
    items: list[Item] = []
    if shadow:
        cast = _shadow(solids, screen, add((0, 0, -2.6), light))
        items.append(Path(cast, shadow, shadow, 1.2, "decor", round=True))
        points += cast.points
    for fragment in _far_to_near(fragments, eye):
        items += _painted(fragment, screen, light)
    return Figure(tuple(items), Box.around(points).inset(-0.7))


def _fragments(standing: Standing) -> Iterator[_Fragment]:
    piece, (a, b, c, d, e, f) = standing.piece, standing.place
    place = Frame((e, f, 0), (a, b, 0), (c, d, 0))
    if (net := piece.net) is None:
        outline, *holes = (ring[:-1] for ring in piece.silhouette.flattened(0.05))
        yield _Fragment(piece, Panel(piece.name, outline, holes=tuple(holes)), place, piece.box.corners)
        return
    frames = fold(net, shown_angles(net, net.poses[standing.pose], standing.progress))
    for panel in net.panels:
        frame = place @ frames[panel.name]
        frame = frame._replace(origin=add(frame.origin, frame.front, panel.layer * _THICKNESS))
        yield _Fragment(piece, panel, frame, Box.around(panel.outline).corners)


def _shadow(solids: list[list[Vector]], screen: Frame, sun: Vector) -> Outline:
    table = max(corner[2] for corners in solids for corner in corners)
    rings = (tuple(screen.flat(add(c, sun, (table - c[2]) / sun[2])) for c in corners) for corners in solids)
    return joined(polygon(ring if signed_area(ring) > 0 else ring[::-1]) for ring in rings)


def _far_to_near(fragments: list[_Fragment], eye: Vector) -> Iterator[_Fragment]:
    """Yield fragments from far to near by binary space partition, splitting any that crosses another's plane."""
    stack: list[list[_Fragment] | _Fragment] = [fragments]
    while stack:
        work = stack.pop()
        if isinstance(work, _Fragment):
            yield work
        elif work:
            plane = _divider(work)
            toward = 1 if dot(plane.front, eye) > 0 else -1
            far, level, near = [], [], []
            for fragment in work:
                heights = _heights(fragment, plane, toward)
                if min(heights) >= -_FLUSH and max(heights) <= _FLUSH:
                    level.append(fragment)
                elif min(heights) >= -_FLUSH:
                    near.append(fragment)
                elif max(heights) <= _FLUSH:
                    far.append(fragment)
                else:
                    near.append(_beyond(fragment, heights))
                    far.append(_beyond(fragment, [-height for height in heights]))
            stack += [near, *reversed(level), far]


def _heights(fragment: _Fragment, plane: Frame, sign: int = 1) -> list[float]:
    normal, frame = plane.front, fragment.frame
    base, dx, dy = dot(add(frame.origin, plane.origin, -1), normal), dot(frame.x, normal), dot(frame.y, normal)
    return [sign * (base + x * dx + y * dy) for x, y in fragment.window]


def _divider(fragments: list[_Fragment]) -> Frame:
    """Return, of a few planes, the one that splits the fewest panels and divides the rest most evenly."""
    sample = fragments[:: len(fragments) // 48 + 1]

    def cost(plane: Frame) -> float:
        sides = [(min(h) < -_FLUSH, max(h) > _FLUSH) for h in (_heights(each, plane) for each in sample)]
        return 5 * sides.count((True, True)) + max(sides.count((True, False)), sides.count((False, True)))

    return min((fragment.frame for fragment in sample[:: len(sample) // 12 + 1]), key=cost)


def _beyond(fragment: _Fragment, heights: list[float]) -> _Fragment:
    """Return the part of a fragment on the side of a plane where `heights` are positive."""
    kept: list[Point] = []
    for (a, b), low, high in zip(edges(fragment.window), heights, heights[1:] + heights[:1], strict=True):
        if low >= 0:
            kept.append(a)
        if low * high < 0:
            kept.append(between(a, b, low / (low - high)))
    return replace(fragment, window=tuple(kept))


def _painted(fragment: _Fragment, screen: Frame, light: Vector) -> Iterable[Item]:
    piece, frame = fragment.piece, fragment.frame
    transform = Affine(*screen.flat(frame.x), *screen.flat(frame.y), *screen.flat(frame.origin))
    if abs(transform.determinant) < 1e-3:
        return ()
    sees_front = transform.determinant > 0
    box = Box.around(fragment.window).inset(0.05)
    artwork = (
        reaching(piece.front, box)
        if sees_front
        else (group(reaching(piece.back or (), piece.flip.box(box)), piece.flip),)
    )
    lit = dot(frame.front, light) * (1 if sees_front else -1)
    shape = panel_shape(fragment.panel)
    cover = rect(shape.bounds.inset(-1))
    shade = Path(cover, _SHADE, opacity=round(min(0.3, max(0, 0.25 * (0.8 - lit))), 2))
    face = group([Path(cover, WHITE), *artwork, shade], clip=shape)
    edge = Path(shape.transformed(transform), None, INK, 0.22, "mark", round=True)
    window = polygon(_grown([transform(point) for point in fragment.window], 0.14))
    return (group([group([face], transform), edge], clip=window),)


def _grown(points: list[Point], by: float) -> list[Point]:
    """Push a convex outline outwards, so that no seam shows where a panel was split."""
    way = by if signed_area(tuple(points)) > 0 else -by
    grown: list[Point] = []
    for a, b in edges(tuple(points)):
        if (length := math.dist(a, b)) > 1e-6:
            dx, dy = (b[1] - a[1]) / length * way, (a[0] - b[0]) / length * way
            grown += (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)
    return grown or points
