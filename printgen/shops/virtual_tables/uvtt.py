"""Writes a dungeon as Universal VTT: its picture, with the walls and doors that virtual tabletops use for sight."""

import base64
import json
import math
from collections.abc import Iterator
from io import BytesIO

import shapely

from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import rasterise_pdf
from printgen.model.drawing import group
from printgen.model.floor_plan import MapView
from printgen.model.geometry import Box, Point, regular_polygon, scale, translate
from printgen.model.shapes import PRECISION, ShapeIndex, list_lines, shape_to_points, subtract_shape, unite_shapes
from printgen.model.sheet import Page

# Pixels to a square, unless that would make the picture longer than a graphics card takes, or too large in all.
_PIXELS, _LONGEST, _MOST_PIXELS = 140, 16_000, 60_000_000
_SEE_THROUGH = ("window", "arch", "entrance", "portcullis")


def encode_uvtt_files(name: str, maps: tuple[MapView, ...]) -> Iterator[tuple[str, bytes]]:
    """Yield a file for each level, whose picture has no secret, and a second for a level that has secrets to show."""
    for number, view in enumerate(maps, 1):
        stem = f"{name}-{number}" if number > 1 else name
        yield f"{stem}.uvtt", _encode_level(view, found=False)
        if view.has_secrets:
            yield f"{stem}-revealed.uvtt", _encode_level(view, found=True)


def _encode_level(view: MapView, found: bool) -> bytes:
    plan = view.plan
    bounds = plan.bounds.inset(0.01 if plan.picture else -0.99)
    left, top = math.floor(bounds.x), math.floor(bounds.y)
    area = Box(left, top, math.ceil(bounds.right) - left, math.ceil(bounds.bottom) - top)
    pixels = int(min(_PIXELS, _LONGEST / max(area.w, area.h), math.sqrt(_MOST_PIXELS / area.w / area.h)))

    def format_point(point: Point) -> dict[str, float]:
        return {"x": round(point[0] - left, 4), "y": round(point[1] - top, 4)}

    portals = [
        {
            "position": format_point(each.middle),
            "bounds": [format_point(each.start), format_point(each.end)],
            "rotation": round(math.atan2(each.end[1] - each.start[1], each.end[0] - each.start[0]), 6),
            "closed": each.type not in _SEE_THROUGH,
            "freestanding": False,
            # The format knows only doors and windows. Other programs ignore this key.
            "printgen_type": each.type,
        }
        for each in plan.openings
        if each.type != "gap"
    ]
    pillars = [
        regular_polygon(each.center, 0.28 * min(each.size), 8)
        for each in plan.fixtures
        if each.type == "pillar" and not each.secret
    ]
    data = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": area.w, "y": area.h},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [list(map(format_point, shape_to_points(line))) for line in _list_walls(view)],
        "objects_line_of_sight": [list(map(format_point, (*ring, ring[0]))) for ring in pillars],
        "portals": portals,
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "lights": [],
        "image": base64.b64encode(_render_picture(view, area, pixels, found)).decode(),
    }
    return json.dumps(data).encode()


def _list_walls(view: MapView) -> list[shapely.LineString]:
    """Return the walls in straight runs, with a gap at each opening."""
    openings = view.plan.openings
    middles = ShapeIndex(shapely.Point(each.middle) for each in openings)
    walls: list[shapely.LineString] = []
    for wall in view.plan.walls:
        # On a curve, the wall bows away from the door that spans it.
        bows = ((openings[n], wall.distance(middles.shapes[n])) for n in middles.find_near(wall, 0.25))
        gaps = [each.make_footprint(0.25 if bow > 0.002 else 0.003, -2 * PRECISION) for each, bow in bows]
        walls += list_lines(subtract_shape(wall, unite_shapes(gaps)))
    kept = shapely.MultiLineString([wall for wall in walls if wall.length > 0.005])
    return list_lines(shapely.line_merge(kept).simplify(PRECISION))


def _render_picture(view: MapView, area: Box, pixels: int, found: bool) -> bytes:
    """Return the map without a grid: as PNG or, if it is on a picture, as JPEG."""
    zoom = 1000 / max(area.w, area.h)
    drawing = group(
        view.draw_without_grid(area, found),
        scale(zoom / view.square) @ translate(-area.x * view.square, -area.y * view.square),
    )
    page = Page((area.w * zoom, area.h * zoom), (drawing,))
    (image,) = rasterise_pdf(encode_plain_pdf([page]), [(int(area.w) * pixels, int(area.h) * pixels)])
    image.save(data := BytesIO(), "JPEG" if view.plan.picture else "PNG", quality=92, compress_level=3)
    return data.getvalue()
