"""The dungeon kind: prints a floor plan as a poster, as rooms with walls, or as tiles."""

from printgen.kinds import PartContext
from printgen.kinds.common.specs import find_inapplicable_keys
from printgen.kinds.dungeon.cards import make_tiles
from printgen.kinds.dungeon.gm_key import GmKey
from printgen.kinds.dungeon.levels.level import Level, load_levels
from printgen.kinds.dungeon.levels.yaml_export import EXPORT_SUFFIX, to_yaml
from printgen.kinds.dungeon.overlays import make_overlays
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.poster import make_poster
from printgen.kinds.dungeon.preview import DungeonPreview, make_map_view
from printgen.kinds.dungeon.rooms import make_rooms
from printgen.kinds.dungeon.spec import DungeonSpec
from printgen.kinds.dungeon.standing_scenery import StandingModel, make_standing_scenery
from printgen.model.diagnostic import KitError, Report
from printgen.model.geometry import Box
from printgen.model.piece import Part, Piece, make_box_cut

SPEC = DungeonSpec
_ONLY_FOR = {"wall": ("rooms",), "walls": ("rooms",), "torches": ("rooms",), "squares": ("cards",)}


def make(spec: DungeonSpec, context: PartContext) -> Part:
    """Build the dungeon's pieces, its game master's key and its YAML export."""
    render = context.render
    _note_idle_keys(spec, render.report)
    levels = load_levels(spec, context)
    maps = tuple(make_map_view(level, render.typesetter) for level in levels)
    if context.editor.focus is not None:
        # The editor draws from the plans, and looks at no piece.
        box = Box(0, 0, spec.square, spec.square)
        return Part((Piece(context.name, box, (), make_box_cut(box)),), facts=_count_facts(levels), maps=maps)
    placed = [
        _make_pieces(spec, level, f"{n}-" if len(levels) > 1 else "", context) for n, level in enumerate(levels, 1)
    ]
    facts = _count_facts(levels)
    for level in levels:
        level.secrets.release_zones()
    counted = [[each for each in level if not each.extra] for level in placed]
    pieces = tuple(each.piece for level in counted for each in level)
    extras = tuple(each.piece for level in placed for each in level if each.extra)
    scenery = _make_scenery(spec, levels, context)
    models = tuple(piece for level in scenery for each in level for piece in each.folded.pieces)
    advice = [f"dungeon.{name}-advice" for name in _list_advice(spec, placed)] + ["scenery.fold"] * bool(models)
    if spec.style == "cards":
        # A shop takes the tiles alone.
        extras, models, scenery = extras + models, (), []
    preview = DungeonPreview(levels, counted, scenery, spec.style, render.typesetter)
    keys = (
        page for index, level in enumerate(levels) for page in _make_key(spec, level, index, placed[index], context)
    )
    return Part(
        pieces + models,
        arrange="page" if spec.style == "poster" else "grid" if spec.style == "cards" else "pack",
        stock="paper" if spec.style == "poster" and not models else "card",
        advice=tuple(map(render.get_label, advice)),
        facts=facts,
        preview=preview.draw,
        extras=(*extras, *keys),
        files={EXPORT_SUFFIX: to_yaml(levels, spec, render.get_label("dungeon.written"))},
        assembly=preview.make_assembly(),
        layout_picture=preview.draw_layout,
        maps=maps,
        packs_nets=True,
    )


def _note_idle_keys(spec: DungeonSpec, report: Report) -> None:
    """Report keys that have no effect. They are notes, not errors: one map is often printed in several styles."""
    for name in find_inapplicable_keys(spec, spec.style, _ONLY_FOR):
        hint = f"it is for style: {_ONLY_FOR[name][0]}"
        hint += "; the size of a generated map goes under generate:" if name == "squares" and spec.generate else ""
        hint += "; the size of a picture goes beside its file: import: {file: ..., squares: ...}" * (
            name == "squares" and bool(spec.imported)
        )
        report.note("unknown-key", f"{name} changes nothing in the style {spec.style}", spec.at(name), hint)


def _make_pieces(spec: DungeonSpec, level: Level, prefix: str, context: PartContext) -> list[PlacedPiece]:
    """Make a level's pieces in the style that the spec asks for. Their names start with `prefix`."""
    painters, secrets, report = level.painters, level.secrets, context.render.report
    seen, whole = (sum(room.shape.area for room in plan.rooms) for plan in (painters[0].plan, level.map.plan))
    if not seen:
        raise KitError("empty-part", "all of this map is secret", level.spec.at(), "write secrets: shown")
    if seen < whole / 2:
        message = f"{1 - seen / whole:.0%} of this map is behind secret doors, so it is not on the players' sheets"
        report.note(
            "mostly-secret", message, level.spec.at(), "mark the way in as an entrance, or write secrets: shown"
        )
    if spec.style == "rooms":
        return make_rooms(painters, secrets, spec.wall, prefix, context, spec.at("wall"))
    if spec.style == "cards":
        return make_tiles(painters, secrets, spec.squares, prefix, context, spec.at("squares"))
    sheets = make_poster(painters[0], prefix, context, spec.at("square"))
    return sheets + make_overlays(painters, secrets, prefix, context, spec.at("square"))


def _make_scenery(spec: DungeonSpec, levels: list[Level], context: PartContext) -> list[list[StandingModel]]:
    standing = levels if spec.scenery == "standing" else []
    return [make_standing_scenery(level, context, spec.at("scenery")) for level in standing]


def _make_key(
    spec: DungeonSpec, level: Level, index: int, pieces: list[PlacedPiece], context: PartContext
) -> tuple[Piece, ...]:
    render = context.render
    title = spec.title or ("" if spec.levels else level.title) or render.title
    name = render.get_label("dungeon.level", number=index + 1) if spec.levels else ""
    texts = [text for text in (spec.text if spec.levels and not index else "", level.map.plan.text) if text]
    title = level.title if spec.levels and level.title else title
    return GmKey(level, pieces, title, name, texts, spec.style, context, spec.at()).make_pages()


def _list_advice(spec: DungeonSpec, placed: list[list[PlacedPiece]]) -> list[str]:
    """Return the names of the advice that these pieces need."""
    pieces = [each.piece for level in placed for each in level]
    names: list[str] = (
        [spec.style]
        if spec.style != "poster" or any(sum(not each.piece.secret for each in level) > 1 for level in placed)
        else []
    )
    names += ["feet"] * any(
        panel.name.startswith("foot") for piece in pieces if piece.net for panel in piece.net.panels
    )
    return [*names, *[f"{spec.style}-secrets"] * any(piece.secret for piece in pieces), "key"]


def _count_facts(levels: list[Level]) -> dict[str, int]:
    counts = [level.map.count_facts() | {"secret_rooms": len(level.secrets.secret_rooms)} for level in levels]
    return {name: (max if name in ("columns", "rows") else sum)(each[name] for each in counts) for name in counts[0]}
