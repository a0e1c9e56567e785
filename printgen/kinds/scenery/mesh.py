"""Builds the pieces of a user's own mesh."""

from printgen.kinds import PartContext
from printgen.kinds.common.skins import make_skin
from printgen.kinds.common.solid_pieces import FoldedObject, PaintedSolid, fold_solids
from printgen.kinds.scenery.spec import MESH_HEIGHT, SceneryItemSpec
from printgen.layout.banner import shorten_text
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.geometry import format_mm
from printgen.model.geometry3d import RigidTransform, Vector, add
from printgen.nets.mesh_checks import make_solids
from printgen.nets.mesh_welding import MeshFault
from printgen.nets.solid import ClosedSolid, Mesh, MeshPolygon
from printgen.source import limits
from printgen.source.meshes import MeshFile, read_mesh

# These take a file's axes to ours, in which up is negative z.
_TURNS = {"y": RigidTransform(y=(0, 0, -1)), "z": RigidTransform(y=(0, -1, 0))}


def fold_mesh(item: SceneryItemSpec, name: LocatedStr, title: str | None, context: PartContext) -> FoldedObject:
    """Read a mesh and return its pieces. It stands on the origin."""
    render, own_colors = context.render, not (item.color or item.texture)
    file = read_mesh(name, render.validation.files, own_colors)
    plain = item.color or (None if item.texture else render.color.lighten(0.62))
    skins = {"": make_skin(item.texture, plain, name, upright=False)}
    skins |= {material: make_skin(None, color, name) for material, color in file.colors.items()}
    solids = [PaintedSolid(solid, skins) for solid in _make_solids(item, name, file, context)]
    stem = name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]
    return fold_solids(title or shorten_text(stem, 40), solids, context, copies=item.copies, at=item.at())


def _make_solids(item: SceneryItemSpec, name: LocatedStr, file: MeshFile, context: PartContext) -> list[ClosedSolid]:
    report, turn, height = context.render.report, _TURNS[item.up], item.height or MESH_HEIGHT
    turned = [turn.rotate_vector(corner) for corner in file.corners]
    xs, ys, zs = zip(*(turned[index] for ring, _ in file.polygons for index in ring), strict=True)
    if max(zs) - min(zs) < 1e-12:
        raise KitError("mesh-open", f"{name} is flat, and encloses nothing", name.at, "give it some thickness")
    foot: Vector = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(zs))
    zoom = height / (max(zs) - min(zs))
    width, depth = ((max(values) - min(values)) * zoom for values in (xs, ys))
    hint = "give it a smaller height or, if it lies on its side, the other up: y or z"
    limits.enforce(round(max(width, depth)), limits.MESH_SIDE_MM, f"the width of {name}", "mm", name.at, hint)
    corners = [add((0, 0, 0), add(corner, foot, -1), zoom) for corner in turned]
    polygons = [MeshPolygon(ring, material if material in file.colors else "") for ring, material in file.polygons]
    try:
        solids, inward, hidden, merged = make_solids(Mesh(corners, polygons))
    except MeshFault as fault:
        spot = fault.near and turn.inverse().rotate_vector(add(foot, fault.near, 1 / zoom))
        where = f", near ({', '.join(f'{round(value, 4) + 0:g}' for value in spot)})" if spot else ""
        raise KitError(fault.code, f"{name} {fault}{where}", name.at, fault.hint) from fault
    if inward:
        message = f"{name} is inside out: {inward} of its {len(polygons)} faces look inwards, so they were turned"
        hint = "recalculate its normals (in Blender: Mesh > Normals > Recalculate Outside)"
        report.warning("mesh-inside-out", message, name.at, hint)
    if hidden:
        message = (
            f"{name} has {hidden} solid{'s' * (hidden > 1)} wholly inside another, left out since nobody would see"
        )
        report.note("mesh-hidden", message, name.at, "to print one, save it as a file of its own")
    if merged:
        message = f"{name} has slivers, so its corners within {format_mm(merged)} mm of one another were merged"
        report.note("mesh-merged", message, name.at, "to keep finer details, give it a larger height")
    size = " × ".join(format_mm(round(length, 1)) for length in (width, depth, height))
    if name.strip().lower().endswith(".stl") and not item.is_given("up"):
        message = f"{name} is taken to have y up, which makes it {size} mm, but most STL files have z up"
        report.note("mesh-up", message, name.at, "if it lies on its side, add up: z; if not, add up: y")
    if item.height is None:
        report.note("mesh-size", f"{name} has no height, so it is made {size} mm", name.at, "add height: to choose")
    return solids
