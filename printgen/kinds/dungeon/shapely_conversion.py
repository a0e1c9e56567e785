"""Converts between shapely's geometry and printgen's own."""

import shapely
from shapely.geometry.base import BaseGeometry

from printgen.model.geometry import Box, Point
from printgen.model.outline import Outline, join_outlines, polygon, polyline


def box_to_shape(box: Box) -> BaseGeometry:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def shape_to_outline(shape: BaseGeometry) -> Outline:
    """Convert a shapely shape to an outline. Holes wind the other way, so either fill rule works."""
    outlines = []
    for part in shapely.get_parts(shapely.orient_polygons(shape)):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            outlines += [polygon(shape_to_points(ring)[:-1]) for ring in (part.exterior, *part.interiors)]
        elif isinstance(part, shapely.LineString) and not part.is_empty:
            outlines.append(polygon(shape_to_points(part)[:-1]) if part.is_closed else polyline(shape_to_points(part)))
    return join_outlines(outlines)


def shape_to_points(line: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
