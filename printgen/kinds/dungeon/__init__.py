"""The dungeon kind: prints a typed, generated or imported map as a poster, as rooms with walls, or as tiles."""

from dataclasses import replace

from printgen.kinds import PartContext
from printgen.kinds.common.specs import find_inapplicable_keys
from printgen.kinds.dungeon.cards import make_tiles
from printgen.kinds.dungeon.gm_key import GmKey
from printgen.kinds.dungeon.map_loader import load_map, read_legend
from printgen.kinds.dungeon.numbering import list_key_entries
from printgen.kinds.dungeon.pieces import DungeonPieces
from printgen.kinds.dungeon.poster import make_poster
from printgen.kinds.dungeon.preview import DungeonPreview
from printgen.kinds.dungeon.room_net import RoomDimensions
from printgen.kinds.dungeon.rooms import list_sheet_contents, make_rooms
from printgen.kinds.dungeon.scene import DungeonScene, hide_secrets
from printgen.kinds.dungeon.spec import DungeonSpec
from printgen.kinds.dungeon.style import DungeonStyle, read_style
from printgen.kinds.dungeon.yaml_export import EXPORT_SUFFIX, to_yaml
from printgen.model.diagnostic import Report
from printgen.model.piece import Part

SPEC = DungeonSpec
_ONLY_FOR = {"wall": ("rooms",), "walls": ("rooms",), "squares": ("cards",)}


def make(spec: DungeonSpec, context: PartContext) -> Part:
    """Build the dungeon's pieces, its game master's key and its YAML export."""
    render = context.render
    _note_idle_keys(spec, render.report)
    legend = read_legend(spec, render.report)
    plan = load_map(spec, legend, context.name, render)
    look = read_style(spec, render)
    seen = hide_secrets(plan)
    layout, part = _make_pieces_for_style(spec, DungeonScene(seen), look, context)
    title = spec.title or plan.title or render.title
    contents = list_sheet_contents(layout, context.settings) if spec.style == "rooms" else ()
    whole = DungeonScene(plan)
    listed = list_key_entries(whole)
    key = GmKey(whole, listed, look, spec.square, layout, title, spec.style, contents, context, spec.at())
    return replace(
        part,
        advice=(*part.advice, render.get_label("dungeon.key-advice")),
        facts={"floor_squares": len(plan.squares)},
        preview=DungeonPreview(seen, layout.areas, spec.square, look).draw,
        extras=key.make_pages(),
        files={EXPORT_SUFFIX: to_yaml(plan, legend, listed, spec, render.get_label("dungeon.written"))},
    )


def _note_idle_keys(spec: DungeonSpec, report: Report) -> None:
    """Report keys that have no effect. They are notes, not errors: one map is often printed in several styles."""
    for name in find_inapplicable_keys(spec, spec.style, _ONLY_FOR):
        hint = f"it is for style: {_ONLY_FOR[name][0]}"
        hint += "; the size of a generated map goes under generate:" if name == "squares" and spec.generate else ""
        report.note("unknown-key", f"{name} changes nothing in the style {spec.style}", spec.at(name), hint)
    if spec.legend and (spec.generate or spec.imported):
        message = "legend changes nothing in a map that is not typed"
        report.note("unknown-key", message, spec.at("legend"), "to change a square, name it under places:")


def _make_pieces_for_style(
    spec: DungeonSpec, scene: DungeonScene, look: DungeonStyle, context: PartContext
) -> tuple[DungeonPieces, Part]:
    """Make the pieces, and the part that holds them, in the style that the spec asks for."""
    advice = (context.render.get_label(f"dungeon.{spec.style}-advice"),)
    if spec.style == "rooms":
        layout = make_rooms(scene, look, RoomDimensions(spec.square, spec.wall), context, spec.at("wall"))
        return layout, Part(layout.pieces, "pack", advice=advice)
    if spec.style == "cards":
        layout = make_tiles(scene, look, spec.square, spec.squares, context, spec.at("squares"))
        return layout, Part(layout.pieces, "grid", advice=advice)
    layout = make_poster(scene, look, spec.square, context, spec.at("square"))
    return layout, Part(layout.pieces, "page", "paper", advice * (len(layout.pieces) > 1))
