"""Builds the pieces of a scenery model from content/models."""

from typing import Any

from printgen.art.scenery.fixed_shapes import parse_path
from printgen.art.scenery.models import load_models
from printgen.kinds import PartContext
from printgen.kinds.common.skins import Skin, make_skin
from printgen.kinds.common.solid_pieces import FoldedObject, PaintedSolid, dress_solid, fold_solids
from printgen.kinds.common.surface import Surface
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Affine, Point, Polyline, scale
from printgen.model.geometry3d import Vector, add, dot
from printgen.nets.primitives import make_extrusion, make_lathe
from printgen.nets.solid import NO_FEET, ClosedSolid, SolidFace
from printgen.source.colors import parse_color

_DIRECTIONS: dict[str, Vector] = {"front": (0, 1, 0), "back": (0, -1, 0), "left": (-1, 0, 0), "right": (1, 0, 0)}


def measure_model(name: str) -> Vector:
    """Return a model's width, depth and height in millimetres, at the size that suits squares of 22 mm."""
    corners = [corner for entry in load_models()[name].solids for corner in _build_solid(entry, 1).corners]
    width, depth, height = (max(values) - min(values) for values in zip(*corners, strict=True))
    return width, depth, height


def fold_model(
    name: str,
    context: PartContext,
    *,
    copies: int = 1,
    zoom: float = 1,
    surface: Surface | None = None,
    title: str | None = None,
    at: Position | None = None,
) -> FoldedObject:
    """Return a model's pieces. It stands on the origin and faces south.

    The texture and colour of `surface` replace those of its main solids, and `title` its name.
    """
    model = load_models()[name]
    solids = [_paint_solid(entry, zoom, surface, f"{name} {number}") for number, entry in enumerate(model.solids)]
    title = title or model.names.get(context.render.language, model.names["en"])
    return fold_solids(str(title), solids, context, copies=copies, at=at)


def _read_points(rows: Any, zoom: float) -> Polyline:
    return tuple((float(x) * zoom, float(y) * zoom) for x, y in rows)


def _read_center(entry: dict[str, Any], zoom: float) -> Point:
    return _read_points([entry.get("at", (0, 0))], zoom)[0]


def _build_solid(entry: dict[str, Any], zoom: float) -> ClosedSolid:
    x, y = _read_center(entry, zoom)
    if "lathe" in entry:
        return make_lathe(_read_points(entry["lathe"], zoom), int(entry["sides"]), (x, y))
    if "box" in entry:
        width, depth, low, high = (float(value) * zoom for value in entry["box"])
        profile: Polyline = (-width / 2, low), (width / 2, low), (width / 2, high), (-width / 2, high)
    else:
        profile = _read_points(entry.get("front") or entry["side"], zoom)
        depth = float(entry["depth"]) * zoom
    if "side" in entry:
        return make_extrusion(profile, depth, lambda across, along, up: (x + along - depth / 2, y + across, -up))
    return make_extrusion(profile, depth, lambda across, along, up: (x + across, y + along - depth / 2, -up))


def _read_skin(entry: dict[str, Any], surface: Surface | None, seed: str) -> Skin:
    texture, color = entry.get("texture"), parse_color(entry["color"])
    if surface and surface.texture:
        return make_skin(surface.texture, surface.color, seed)
    return make_skin(texture, (surface and surface.color) or color, seed)


def _paint_solid(entry: dict[str, Any], zoom: float, surface: Surface | None, seed: str) -> PaintedSolid:
    surface = None if "fixed" in entry else surface
    skins = {"sides": _read_skin(entry, surface, seed)}
    skins["top"] = _read_skin(entry["top"], None, seed) if "top" in entry else skins["sides"]

    def choose_skin(face: SolidFace) -> str:
        down = face.frame.normal[2]
        return "top" if down < -0.5 else NO_FEET if down > 0.999 and "open" in entry else "sides"

    solid = dress_solid(_build_solid(entry, zoom), choose_skin)
    center: Vector = (*_read_center(entry, zoom), 0)

    def draw_details(face: SolidFace) -> Drawing:
        drawing: Drawing = ()
        for places, paths in entry.get("paint", {}).items():
            for place in (place for place in places.split() if _is_facing(face, place)):
                axes: tuple[Vector, Vector] = ((1, 0, 0), (0, 1, 0)) if place == "top" else (face.frame.x, (0, 0, -1))
                vectors = face.frame.x, face.frame.y, add(face.frame.origin, center, -1)
                onto = Affine(*(dot(vector, axis) for vector in vectors for axis in axes)).inverse()
                drawing += (group((parse_path(text, skins["sides"].tone) for text in paths), onto @ scale(zoom)),)
        return drawing

    return PaintedSolid(solid, skins, draw_details)


def _is_facing(face: SolidFace, place: str) -> bool:
    normal = face.frame.normal
    if place in _DIRECTIONS:
        return dot(normal, _DIRECTIONS[place]) > 0.9
    return normal[2] < -0.25 if place == "top" else abs(normal[2]) < 0.95
