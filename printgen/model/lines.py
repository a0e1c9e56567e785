"""Cut and fold lines, kept as data apart from the artwork, and the merging of their segments."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from printgen.model.geometry import TOLERANCE, Affine, Edge, Point, Polyline
from printgen.model.records import value_record


@value_record
class CutFoldLines:
    """The lines to cut and to fold. A closed line ends on its first point. Folds are as seen from the front."""

    cut: tuple[Polyline, ...] = ()
    valley: tuple[Polyline, ...] = ()
    mountain: tuple[Polyline, ...] = ()

    def group_by_role(self) -> dict[str, tuple[Polyline, ...]]:
        return {"cut": self.cut, "valley": self.valley, "mountain": self.mountain}

    def transform(self, transform: Affine) -> "CutFoldLines":
        return CutFoldLines(*(tuple(map(transform.map_points, layer)) for layer in self.group_by_role().values()))


def close_polygon(polygon: Polyline) -> Polyline:
    """Return the polygon's points with the first repeated at the end."""
    return (*polygon, polygon[0])


def iter_segments(lines: Iterable[Polyline]) -> Iterator[Edge]:
    for line in lines:
        yield from pairwise(line)


def merge_segments(keep: Iterable[Edge], without: Iterable[Edge] = ()) -> tuple[Polyline, ...]:
    """Return every stretch of `keep` that is not in `without`, once, joined into the longest paths."""
    carriers = _CollinearIndex()
    for edge in keep:
        carriers.add(edge, kept=True)
    for edge in without:
        carriers.add(edge, kept=False)
    return _chain_segments([edge for carrier in carriers.all for edge in carrier.iter_remaining()])


def find_overlap(first: Edge, second: Edge) -> Edge | None:
    """Return the stretch that two edges share, in the direction of the first, or None."""
    if math.dist(*first) <= TOLERANCE:
        return None
    carrier = _CollinearSpans(first)
    if not carrier.is_collinear(second):
        return None
    (low, start), (high, end) = carrier.project_edge(first)
    (other_low, other_start), (other_high, other_end) = carrier.project_edge(second)
    if min(high, other_high) - max(low, other_low) <= 2 * TOLERANCE:
        return None
    return start if low >= other_low else other_start, end if high <= other_high else other_end


_LinePoint = tuple[float, Point]


class _CollinearSpans:
    """An infinite straight line, and the spans that are kept on it or removed from it."""

    def __init__(self, edge: Edge) -> None:
        (self.x, self.y), (x, y) = edge
        length = math.dist(*edge)
        self.dx, self.dy = (x - self.x) / length, (y - self.y) / length
        self.kept: list[tuple[_LinePoint, _LinePoint]] = []
        self.removed: list[tuple[_LinePoint, _LinePoint]] = []

    def is_collinear(self, edge: Edge) -> bool:
        return all(abs((x - self.x) * self.dy - (y - self.y) * self.dx) <= TOLERANCE / 2 for x, y in edge)

    def project_edge(self, edge: Edge) -> tuple[_LinePoint, _LinePoint]:
        """Return the ends of `edge` in order along the line, each with its distance along it."""
        a, b = (((x - self.x) * self.dx + (y - self.y) * self.dy, (x, y)) for x, y in edge)
        return (a, b) if a < b else (b, a)

    def iter_remaining(self) -> Iterator[Edge]:
        """Yield the kept spans, less the removed ones."""
        holes = _merge_spans(self.removed)
        for start, end in _merge_spans(self.kept):
            for low, high in holes:
                if high[0] > start[0] and low[0] < end[0]:
                    if low[0] - start[0] > TOLERANCE:
                        yield start[1], low[1]
                    start = high
            if end[0] - start[0] > TOLERANCE:
                yield start[1], end[1]


def _merge_spans(spans: list[tuple[_LinePoint, _LinePoint]]) -> list[tuple[_LinePoint, _LinePoint]]:
    result: list[tuple[_LinePoint, _LinePoint]] = []
    for start, end in sorted(spans):
        if result and start[0] <= result[-1][1][0] + TOLERANCE:
            result[-1] = result[-1][0], max(result[-1][1], end)
        else:
            result.append((start, end))
    return result


class _CollinearIndex:
    """Groups edges by the line that they lie on, found by its direction and its distance from the origin."""

    def __init__(self) -> None:
        self.all: list[_CollinearSpans] = []
        self._near: dict[tuple[int, int], list[_CollinearSpans]] = defaultdict(list)

    def add(self, edge: Edge, kept: bool) -> None:
        if math.dist(*edge) <= TOLERANCE:
            return
        new = _CollinearSpans(edge)
        # The odd offsets keep round angles and distances away from the borders between buckets.
        angle = math.floor((math.degrees(math.atan2(new.dy, new.dx)) + 0.37) % 180)
        distance = math.floor(abs(new.x * new.dy - new.y * new.dx) + 0.3719)
        bucket = self._near[angle, distance]
        carrier = next((known for known in bucket if known.is_collinear(edge)), new)
        if carrier is new:
            bucket.append(new)
            self.all.append(new)
        (carrier.kept if kept else carrier.removed).append(carrier.project_edge(edge))


def _chain_segments(stretches: list[Edge]) -> tuple[Polyline, ...]:
    """Join segments that share an end into polylines."""

    def snap_point(point: Point) -> tuple[int, int]:
        return math.floor(point[0] / TOLERANCE + 0.371), math.floor(point[1] / TOLERANCE + 0.371)

    leaving: dict[tuple[int, int], list[Edge]] = defaultdict(list)
    for a, b in stretches:
        leaving[snap_point(a)].append((a, b))
        leaving[snap_point(b)].append((b, a))

    def walk(start: tuple[int, int]) -> Polyline:
        points = [leaving[start][0][0]]
        while choices := leaving[snap_point(points[-1])]:
            a, b = choices.pop(0)
            leaving[snap_point(b)].remove((b, a))
            points.append(points[0] if snap_point(b) == start else b)
        return tuple(points)

    # Start at loose ends first, so that an open path is not split in two.
    paths = [walk(start) for start, choices in leaving.items() if len(choices) % 2]
    for start, choices in leaving.items():
        while choices:
            paths.append(walk(start))
    return tuple(paths)
