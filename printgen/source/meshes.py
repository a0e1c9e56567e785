"""Reads OBJ and STL files."""

import math
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from printgen.model.color import Color
from printgen.model.diagnostic import KitError, LocatedStr, Position, Source, quote_text
from printgen.model.geometry3d import Vector
from printgen.source import limits
from printgen.source.file_access import Files

_STL_HEADER, _STL_FACET = 84, 50
_CURVES = ("surf", "curv", "cstype")
_LARGEST = 1e12


@dataclass
class MeshFile:
    """What a file holds, in its own units and axes. Each polygon is its corners' indices and its material's name."""

    corners: list[Vector] = field(default_factory=list)
    polygons: list[tuple[tuple[int, ...], str]] = field(default_factory=list)
    colors: dict[str, Color] = field(default_factory=dict)


def read_mesh(name: LocatedStr, files: Files, with_colors: bool = True) -> MeshFile:
    """Read a mesh. `with_colors` also reads the material files that an OBJ names."""
    path = files.find(name)
    if (suffix := path.suffix.lower()) not in (".obj", ".stl"):
        raise KitError("bad-mesh", f"{path.name} is not an OBJ or an STL file", name.at, "export it as one of those")
    if suffix == ".obj":
        mesh = _read_obj(files.read_source(path, name.at, limits.MESH_BYTES), files, with_colors)
    else:
        mesh = _read_stl(path, name.at, files)
    if not mesh.polygons:
        raise KitError("bad-mesh", f"{path.name} holds no faces", name.at, "export it again, as a mesh with faces")
    return mesh


def _check_count(count: int, name: str, at: Position) -> None:
    hint = "simplify it (in Blender: a Decimate modifier): each face is one more to fold"
    limits.enforce(count, limits.MESH_POLYGONS, name, "polygons", at, hint)


def _iter_statements(source: Source) -> Iterator[tuple[str, list[str], Position]]:
    """Yield each line's keyword and values. A line that ends in a backslash runs on."""
    words: list[str] = []
    for number, line in enumerate(source.lines, 1):
        text = line.partition("#")[0].strip()
        words += text.removesuffix("\\").split()
        if words and not text.endswith("\\"):
            yield words[0].lower(), words[1:], Position(source, number, 1)
            words = []


def _read_vector(values: list[str], at: Position) -> Vector:
    try:
        x, y, z = (float(value.replace(",", ".")) for value in values[:3])
    except ValueError:
        x = y = z = math.nan
    if not math.hypot(x, y, z) < _LARGEST:
        raise KitError("bad-mesh", f"{quote_text(' '.join(values))} is not three numbers", at, "export the file again")
    return x, y, z


def _read_obj(source: Source, files: Files, with_colors: bool) -> MeshFile:
    mesh, material = MeshFile(), ""
    furthest: tuple[int, Position | None] = (0, None)
    tinted: Position | None = None
    for keyword, values, at in _iter_statements(source):
        if keyword == "v":
            mesh.corners.append(_read_vector(values, at))
            tinted = tinted or (at if len(values) >= 6 else None)
            limits.enforce(len(mesh.corners), limits.MESH_CORNERS, source.path.name, "vertices", at, "simplify it")
        elif keyword == "f":
            mesh.polygons.append((ring := _read_face(values, len(mesh.corners), at), material))
            furthest = max(furthest, (max(ring) + 1, at), key=lambda each: each[0])
            _check_count(len(mesh.polygons), source.path.name, at)
        elif keyword == "usemtl" and with_colors:
            material = " ".join(values)
        elif keyword == "mtllib" and with_colors:
            names = values if all(value.lower().endswith(".mtl") for value in values) else [" ".join(values)]
            for name in names:
                mesh.colors |= _read_materials(LocatedStr.of(name, at), files)
        elif keyword in _CURVES:
            raise KitError("bad-mesh", "a curved surface cannot be folded from paper", at, "export it as polygons")
    if furthest[0] > len(mesh.corners):
        message = f"this face uses vertex {furthest[0]}, but the file has only {len(mesh.corners)}"
        raise KitError("bad-mesh", message, furthest[1], "export the file again")
    if tinted and with_colors and len(mesh.colors) < 2:
        hint = "give its faces materials, or paint the pieces: run printgen template"
        files.report.note("mesh-materials", "the colours of its vertices are not printed", tinted, hint)
    return mesh


def _read_face(values: list[str], count: int, at: Position) -> tuple[int, ...]:
    """Return a face's indices, from 0. Negative ones count back from the last of the `count` vertices so far."""
    limits.enforce(len(values), limits.MESH_FACES, "this face", "corners", at)
    try:
        numbers = [int(value.partition("/")[0]) for value in values]
    except ValueError:
        numbers = []
    if len(numbers) < 3 or 0 in numbers or min(numbers) < -count:
        message = f"{quote_text(' '.join(values))} is not a face"
        raise KitError("bad-mesh", message, at, "a face lists three or more vertices, which are counted from 1")
    return tuple(number - 1 if number > 0 else count + number for number in numbers)


def _read_materials(name: LocatedStr, files: Files) -> dict[str, Color]:
    """Return each material's colour. The shape can do without them, so a missing file is only noted."""
    try:
        path = files.find(name)
    except KitError as problem:
        message = f"{problem.diagnostic.message}, so the mesh has no colours of its own"
        files.report.note("mesh-materials", message, name.at, "put it beside the mesh, or give a color or a texture")
        return {}
    colors, material = {}, ""
    for keyword, values, at in _iter_statements(files.read_source(path, name.at, limits.MESH_BYTES)):
        if keyword == "newmtl":
            material = " ".join(values)
        elif keyword == "kd":
            shares = _read_vector(values * 3 if len(values) == 1 else values, at)
            colors[material] = Color(*(round(255 * min(1, max(0, share))) for share in shares))
        elif keyword == "map_kd":
            message = "a material's picture is not printed, only its colour"
            files.report.note("mesh-materials", message, at, "to paint the pieces, run printgen template", cause=path)
    return colors


def _read_stl(path: Path, at: Position, files: Files) -> MeshFile:
    data, mesh = files.read(path, at, limits.MESH_BYTES), MeshFile()
    count = int.from_bytes(data[_STL_HEADER - 4 : _STL_HEADER], "little")
    end = _STL_HEADER + count * _STL_FACET
    # A binary file may start with "solid" too, so its length decides.
    if count and end <= len(data):
        _check_count(count, path.name, at)
        facets = struct.iter_unpack("<12x9f2x", data[_STL_HEADER:end])
        mesh.corners = [(facet[n], facet[n + 1], facet[n + 2]) for facet in facets for n in (0, 3, 6)]
        if not all(math.hypot(*corner) < _LARGEST for corner in mesh.corners):
            raise KitError("bad-mesh", f"{path.name} has a corner that is not a number", at, "export it again")
        mesh.polygons = [((n, n + 1, n + 2), "") for n in range(0, 3 * count, 3)]
        return mesh
    if b"\0" in data[: 2 * _STL_HEADER] and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise KitError("bad-mesh", f"{path.name} is empty, cut short or damaged", at, "export or download it again")
    first = 0
    for keyword, values, line in _iter_statements(files.read_source(path, at, limits.MESH_BYTES)):
        if keyword == "vertex":
            mesh.corners.append(_read_vector(values, line))
        elif keyword == "endloop":
            mesh.polygons.append((tuple(range(first, first := len(mesh.corners))), ""))
            if not 3 <= len(mesh.polygons[-1][0]) <= 4:
                raise KitError("bad-mesh", "this facet does not have three corners", line, "export the file again")
            _check_count(len(mesh.polygons), path.name, line)
    return mesh
