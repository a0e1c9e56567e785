"""Makes Tabletop Simulator's objects for everything but cards. All are models, whose size is known exactly."""

import math
from collections.abc import Iterator

from printgen.formats.pdf import encode_plain_pdf
from printgen.model.geometry3d import Vector, add
from printgen.model.sheet import Page
from printgen.nets.projection import PosedPiece
from printgen.shops.components import Component
from printgen.shops.virtual_tables.meshes import build_mesh, format_block, split_solid
from printgen.shops.virtual_tables.tts.objects import (
    UNIT,
    AssetStore,
    ObjectState,
    TableObject,
    escape_tags,
    make_state,
)

# The game's numbers for what a model behaves as, and for what it is made of.
_GENERIC, _FIGURE, _DIE, _BOARD = 0, 1, 2, 4
_TYPES = {"standee": _FIGURE, "die": _DIE, "sticker": _DIE, "board": _BOARD}
_CARDBOARD = 3
_THICKNESS = 2.0
# The height of a PDF at scale 1, in the game's units. An estimate.
_PAGE_HEIGHT = 4.2


def make_objects(component: Component, assets: AssetStore) -> list[TableObject]:
    """Return the objects of one copy of a component."""
    return [_make_book(component, assets)] if component.role == "page" else list(_make_models(component, assets))


def make_mesh_state(name: str, mesh: str, texture: str = "", kind: int = _GENERIC, convex: bool = True) -> ObjectState:
    """Return a model that is in millimetres, given the addresses of its files."""
    custom = {"MeshURL": mesh, "DiffuseURL": texture, "NormalURL": "", "ColliderURL": mesh, "Convex": convex}
    custom |= {"MaterialIndex": _CARDBOARD, "TypeIndex": kind}
    return make_state("Custom_Model", name, CustomMesh=custom, ColorDiffuse={"r": 1, "g": 1, "b": 1})


def _make_book(component: Component, assets: AssetStore) -> TableObject:
    _, _, w, h = component.flats[0].box
    pdf = encode_plain_pdf((Page((page.box.w, page.box.h), page.front) for page in component.flats), component.name)
    custom = {"PDFUrl": assets.add_url(pdf, "pdf"), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    state = make_state("Custom_PDF", component.name, h / UNIT / _PAGE_HEIGHT, True, CustomPDF=custom)
    return TableObject(state, (w, h, 4), secret=component.secret)


def _make_models(component: Component, assets: AssetStore) -> Iterator[TableObject]:
    solid = component.solid or (PosedPiece(component.flats[0]),)
    is_die, fixed = bool(component.values), component.fixed
    for batch in split_solid(solid) if fixed else [list(solid)]:
        mesh = build_mesh(batch, 0 if fixed and component.role == "model" else _THICKNESS, is_die)
        # The game is given the texture in the save. The material is for any other program.
        texture = assets.add(mesh.texture, "jpg")
        material = assets.add(f"newmtl paper\nKd 1 1 1\nmap_Kd {texture}\n".encode(), "mtl")
        url = assets.add_url(f"mtllib {material}\nusemtl paper\n{mesh.geometry}".encode(), "obj")
        kind = _BOARD if fixed else _TYPES.get(component.role, _GENERIC)
        state = make_mesh_state(component.name, url, assets.get_url(texture), kind, convex=not fixed)
        state["Locked"] = kind == _BOARD
        if component.role == "standee":
            # A marker that straddles a wall has no base of its own to stand on.
            w, d, h = mesh.size
            state["CustomMesh"]["ColliderURL"] = assets.add_url(format_block((w, max(d, w / 2), h)).encode(), "obj")
        if is_die:
            state["RotationValues"] = list(_list_rotation_values(component))
        yield TableObject(state, mesh.size, mesh.center if fixed else None, component.secret)


def _list_rotation_values(die: Component) -> Iterator[ObjectState]:
    """Yield each value with the turn that shows it."""
    way = -1 if len(die.values) == 4 else 1
    for value, face in zip(die.values, die.solid, strict=True):
        yield {"Value": escape_tags(value) or "-", "Rotation": _turn_upwards(add((0, 0, 0), face.motion.normal, way))}


def _turn_upwards(direction: Vector) -> dict[str, float]:
    """Return the game's angles that point a direction up. It mirrors a model's x, then turns about z, x and y."""
    x, y, z = (round(value, 9) + 0.0 for value in (-direction[0], -direction[2], direction[1]))
    about_x, about_z = math.atan2(-z, math.hypot(x, y)), math.atan2(x, y)
    return {"x": round(math.degrees(about_x), 3) + 0.0, "y": 0, "z": round(math.degrees(about_z), 3)}
