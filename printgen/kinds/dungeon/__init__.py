"""Dungeons: a map that is typed, generated or imported, as a poster, as rooms with walls, or as tiles."""

from dataclasses import replace

from printgen.draw.studio import Studio
from printgen.draw.textures import texture_color
from printgen.kinds import Context
from printgen.kinds.dungeon.artist import Look
from printgen.kinds.dungeon.cards import cards
from printgen.kinds.dungeon.folding import Measures
from printgen.kinds.dungeon.key import Key
from printgen.kinds.dungeon.layout import Layout
from printgen.kinds.dungeon.numbering import entries
from printgen.kinds.dungeon.pictures import Table
from printgen.kinds.dungeon.poster import poster
from printgen.kinds.dungeon.rooms import rooms, sheet_contents
from printgen.kinds.dungeon.scene import Scene, for_players
from printgen.kinds.dungeon.sources import read_legend, read_plan
from printgen.kinds.dungeon.spec import DungeonSpec, StoneSpec
from printgen.kinds.dungeon.writing import ENDING, written
from printgen.model.piece import Part

SPEC = DungeonSpec


def make(spec: DungeonSpec, context: Context) -> Part:
    studio = context.studio
    legend = read_legend(spec, studio.report)
    plan = read_plan(spec, legend, context.name, studio)
    look = _look(spec, studio)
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


def _look(spec: DungeonSpec, studio: Studio) -> Look:
    floor, walls = spec.floor or StoneSpec(), spec.walls or StoneSpec()
    under, around = floor.texture or "flagstones", walls.texture or "stone"
    colors = floor.color or texture_color(under), walls.color or texture_color(around).lighter(0.15)
    return Look(under, colors[0], around, colors[1], spec.color or studio.color, studio.ink_saver)


def _styled(spec: DungeonSpec, scene: Scene, look: Look, context: Context) -> tuple[Layout, Part]:
    advice = (context.studio.label(f"dungeon.{spec.style}-advice"),)
    if spec.style == "rooms":
        layout = rooms(scene, look, Measures(spec.square, spec.wall), context, spec.at("wall"))
        return layout, Part(layout.pieces, "pack", advice=advice)
    if spec.style == "cards":
        layout = cards(scene, look, spec.square, spec.squares, context, spec.at("squares"))
        return layout, Part(layout.pieces, "grid", advice=advice)
    layout = poster(scene, look, spec.square, context, spec.at("square"))
    return layout, Part(layout.pieces, "page", "paper", advice * (len(layout.pieces) > 1))
