"""Puts panels in the order in which to paint them, by binary space partition."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from printgen.model.color import Color
from printgen.model.geometry import Point, Polyline, interpolate, list_edges
from printgen.model.geometry3d import RigidTransform, Vector, dot
from printgen.model.net import Panel
from printgen.model.piece import Piece

_COPLANAR_TOLERANCE = 0.01
_MOST_CANDIDATES = 24


@dataclass(frozen=True)
class PanelFragment:
    """The part of a panel that is inside the convex `window`. A `tint` replaces its artwork."""

    piece: Piece
    panel: Panel
    frame: RigidTransform
    window: Polyline
    tint: Color | None

    @cached_property
    def corners(self) -> list[Vector]:
        return [self.frame(point) for point in self.window]

    @cached_property
    def plane(self) -> tuple[float, float, float, float]:
        """Its normal, and its distance from the origin along that."""
        normal = self.frame.normal
        return *normal, dot(normal, self.frame.origin)


def sort_far_to_near(fragments: list[PanelFragment], eye: Vector) -> Iterator[PanelFragment]:
    """Yield fragments from far to near, splitting any that crosses another's plane."""
    stack = [fragments]
    while stack:
        if len(work := stack.pop()) < 2:
            yield from work
            continue
        far, level, near = (list[PanelFragment]() for _ in range(3))
        for fragment, heights in zip(work, _measure_from_best_plane(work, eye), strict=True):
            is_above, is_below = max(heights) > _COPLANAR_TOLERANCE, min(heights) < -_COPLANAR_TOLERANCE
            if is_above and is_below:
                near.append(_clip_fragment(fragment, heights))
                far.append(_clip_fragment(fragment, [-height for height in heights]))
            else:
                (near if is_above else far if is_below else level).append(fragment)
        stack += [near, *([each] for each in reversed(level)), far]


def _measure_from_best_plane(fragments: list[PanelFragment], eye: Vector) -> list[list[float]]:
    """Return the heights of each fragment's corners, towards the eye, over the plane that divides them best.

    That is the one, of a few, that splits the fewest and divides the rest most evenly.
    """
    import numpy as np

    planes = np.array([each.plane for each in fragments[:: len(fragments) // _MOST_CANDIDATES + 1]])
    starts = list(accumulate((len(each.window) for each in fragments), initial=0))
    heights = np.array([corner for each in fragments for corner in each.corners]) @ planes[:, :3].T - planes[:, 3]
    above = np.maximum.reduceat(heights, starts[:-1]) > _COPLANAR_TOLERANCE
    below = np.minimum.reduceat(heights, starts[:-1]) < -_COPLANAR_TOLERANCE
    best = np.argmin(7 * (above & below).sum(axis=0) + np.maximum(above.sum(axis=0), below.sum(axis=0)))
    flat = (heights[:, best] * (1 if planes[best, :3] @ eye > 0 else -1)).tolist()
    return [flat[start:end] for start, end in pairwise(starts)]


def _clip_fragment(fragment: PanelFragment, heights: list[float]) -> PanelFragment:
    """Return the part of a fragment on the side of a plane where `heights` are positive."""
    kept: list[Point] = []
    for (a, b), low, high in zip(list_edges(fragment.window), heights, heights[1:] + heights[:1], strict=True):
        if low >= 0:
            kept.append(a)
        if low * high < 0:
            kept.append(interpolate(a, b, low / (low - high)))
    return replace(fragment, window=tuple(kept))
