"""The dungeon kind: prints a typed, generated or imported map as a poster, as rooms with walls, or as tiles."""

from dataclasses import replace

from printgen.kinds import Context
from printgen.kinds.dungeon.cards import cards
from printgen.kinds.dungeon.folding import Measures
from printgen.kinds.dungeon.key import Key
from printgen.kinds.dungeon.layout import Layout
from printgen.kinds.dungeon.look import Look, read_look
from printgen.kinds.dungeon.numbering import entries
from printgen.kinds.dungeon.poster import poster
from printgen.kinds.dungeon.preview import Table
from printgen.kinds.dungeon.rooms import rooms, sheet_contents
from printgen.kinds.dungeon.scene import Scene, for_players
from printgen.kinds.dungeon.sources import read_legend, read_plan
from printgen.kinds.dungeon.spec import DungeonSpec
from printgen.kinds.dungeon.writing import ENDING, written
from printgen.kinds.keys import idle_keys
from printgen.model.diagnostic import Report
from printgen.model.piece import Part

SPEC = DungeonSpec
_ONLY_FOR = {"wall": ("rooms",), "walls": ("rooms",), "squares": ("cards",)}


def make(spec: DungeonSpec, context: Context) -> Part:
    """Build the dungeon's pieces, its game master's key and its YAML export."""
    studio = context.studio
    _note_idle_keys(spec, studio.report)
    legend = read_legend(spec, studio.report)
    plan = read_plan(spec, legend, context.name, studio)
    look = read_look(spec, studio)
    seen = for_players(plan)
    layout, part = _styled(spec, Scene(seen), look, context)
    title = spec.title or plan.title or studio.title
    contents = sheet_contents(layout, context.press) if spec.style == "rooms" else ()
    whole = Scene(plan)
    listed = entries(whole)
    key = Key(whole, listed, look, spec.square, layout, title, spec.style, contents, context, spec.at())
    return replace(
        part,
        advice=(*part.advice, studio.label("dungeon.key-advice")),
        facts={"floor_squares": len(plan.squares)},
        preview=Table(seen, layout.areas, spec.square, look).picture,
        extras=key.pages(),
        files={ENDING: written(plan, legend, listed, spec, studio.label("dungeon.written"))},
    )


def _note_idle_keys(spec: DungeonSpec, report: Report) -> None:
    """Report keys that have no effect. They are notes, not errors: one map is often printed in several styles."""
    for name in idle_keys(spec, spec.style, _ONLY_FOR):
        hint = f"it is for style: {_ONLY_FOR[name][0]}"
        hint += "; the size of a generated map goes under generate:" if name == "squares" and spec.generate else ""
        report.note("unknown-key", f"{name} changes nothing in the style {spec.style}", spec.at(name), hint)
    if spec.legend and (spec.generate or spec.imported):
        message = "legend changes nothing in a map that is not typed"
        report.note("unknown-key", message, spec.at("legend"), "to change a square, name it under places:")


def _styled(spec: DungeonSpec, scene: Scene, look: Look, context: Context) -> tuple[Layout, Part]:
    """Make the pieces, and the part that holds them, in the style that the spec asks for."""
    advice = (context.studio.label(f"dungeon.{spec.style}-advice"),)
    if spec.style == "rooms":
        layout = rooms(scene, look, Measures(spec.square, spec.wall), context, spec.at("wall"))
        return layout, Part(layout.pieces, "pack", advice=advice)
    if spec.style == "cards":
        layout = cards(scene, look, spec.square, spec.squares, context, spec.at("squares"))
        return layout, Part(layout.pieces, "grid", advice=advice)
    layout = poster(scene, look, spec.square, context, spec.at("square"))
    return layout, Part(layout.pieces, "page", "paper", advice * (len(layout.pieces) > 1))
