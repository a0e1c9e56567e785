"""The guide's assembly section: each part's advice, and a numbered picture for each step."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from printgen.art.context import RenderContext
from printgen.guide.thumbnails import ThumbnailPainter, fit_figure
from printgen.layout.banner import shorten_text
from printgen.layout.blocks import Block, KeepTogether
from printgen.layout.flow import ColumnCount, Content
from printgen.layout.prose import Heading, ListBlock, Prose
from printgen.layout.style import DocumentStyle
from printgen.model.assembly import AssembledObject
from printgen.model.drawing import Figure
from printgen.model.net import Net
from printgen.model.piece import Part, Piece
from printgen.model.sheet import ImposedPart

if TYPE_CHECKING:
    from printgen.guide.step_pictures import StepPicture

_MOST_SHAPES = 40
# A net at least this long has larger pictures.
_LARGE = 200


class StepList(NamedTuple):
    """The steps that make one shape. `title` names all the things that have it, if the part has several shapes."""

    title: str
    steps: list["StepPicture"]
    is_large: bool


class AssemblyEntry(NamedTuple):
    """How to assemble one or more parts. `results` show them finished: each a picture, its height and its caption."""

    title: str
    shapes: list[StepList]
    advice: Sequence[str]
    results: list[tuple[Figure, float, str]]


def collect_assembly_entries(
    imposed_parts: Sequence[ImposedPart], pictures: ThumbnailPainter, render: RenderContext
) -> list[AssemblyEntry]:
    """List the assembly entries. Parts with the same advice share an entry, and each shape is shown once."""
    alike: dict[Hashable, list[ImposedPart]] = {}
    for imposed in imposed_parts:
        alike.setdefault((imposed.kind, imposed.part.advice), []).append(imposed)
    seen: set[Hashable] = set()

    def is_new(shape: Hashable) -> bool:
        fresh = shape not in seen and len(seen) < _MOST_SHAPES
        seen.update([shape] * fresh)
        return fresh

    entries = []
    for same in alike.values():
        shapes, results = list[StepList](), list[tuple[Figure, float, str]]()
        for imposed in (each for each in same if _may_have_steps(each.part)):
            # Imported late, as below: a kit of cards needs none of it.
            from printgen.guide.step_lists import list_object_steps, list_piece_steps, list_placing_steps

            part, things = imposed.part, _group_glued_objects(imposed.part)
            for shape, piece in _find_distinct_nets(imposed, things).items():
                if is_new(shape):
                    is_large = max(piece.box.size) >= _LARGE
                    draw = partial(list_piece_steps, piece, pictures, render)
                    steps = pictures.fetch_or_draw(part, ("piece", part.pieces.index(piece)), draw)
                    shapes.append(StepList("", steps, is_large))
            for shape, (first, *others) in things.items():
                if is_new((imposed.name, shape)):
                    title = shorten_text(", ".join(dict.fromkeys(each.name for each in (first, *others))), 120)
                    steps = pictures.fetch_or_draw(
                        part, first, partial(list_object_steps, part, first, pictures, render)
                    )
                    shapes.append(StepList(title * (title != imposed.name), steps, len(first.placements) > 6))
            if _is_built_up(part):
                steps = pictures.fetch_or_draw(part, "placing", partial(list_placing_steps, part, render))
                shapes.append(StepList(render.get_label("steps.placing"), steps, True))
                whole = pictures.draw_assembled(part)
                results.append((whole, 85, render.get_label("steps.whole", name=imposed.title)))
            if part.layout_picture:
                results.append((part.layout_picture(), 60, render.get_label("steps.laid-out", name=imposed.title)))
        if shapes or results or same[0].part.advice:
            title = shorten_text(", ".join(imposed.title for imposed in same), 90)
            entries.append(AssemblyEntry(title, shapes, same[0].part.advice, results))
    return entries


def make_assembly(entries: Sequence[AssemblyEntry], render: RenderContext, roomy: bool = False) -> Content:
    """Lay out the entries: those with pictures across the page, then the rest in columns. `roomy` enlarges pictures."""
    pictured: list[Block] = []
    worded: list[Block] = []
    size = 1 if roomy else 0.9
    for title, shapes, advice, results in entries:
        words: list[Block] = (
            [ListBlock([[Prose(line, times=size)] for line in advice])]
            if advice[1:]
            else [Prose(line, times=size, keep=True) for line in advice]
        )
        if not shapes and not results:
            worded.append(KeepTogether([Heading(title), *words]))
            continue
        from printgen.guide.step_grid import StepGrid
        from printgen.layout.gallery import Gallery, GalleryItem

        pictured += Heading(title), *words
        for name, steps, is_large in shapes:
            pictured += [Heading(name, 3)] * bool(name)
            pictured.append(StepGrid(steps, _count_across(len(steps), is_large, roomy)))
        pictured += (
            Gallery([GalleryItem(partial(_fit_result, figure, height), caption)]) for figure, height, caption in results
        )
    if not entries:
        return []
    heading = Heading(render.get_label("guide.assembly"), 1)
    return [heading, ColumnCount(1), *pictured, ColumnCount(1 + (len(worded) > 1)), *worded]


def _may_have_steps(part: Part) -> bool:
    return bool(part.assembly or part.layout_picture) or any(piece.net for piece in part.pieces)


def _count_across(steps: int, is_large: bool, roomy: bool) -> int:
    """Return how many pictures go in a row."""
    if not roomy:
        return max(6, min(7, steps)) if is_large else 7
    return (3 if steps == 6 else 4) if is_large else 7 if steps == 7 else 6


def _fit_result(figure: Figure, height: float, doc_style: DocumentStyle, width: float) -> Figure:
    return fit_figure(figure, width, height)


def _iter_nets(part: Part, thing: AssembledObject) -> Iterator[Net]:
    return (net for index, _, _ in thing.placements if (net := part.pieces[index].net))


def _is_built_up(part: Part) -> bool:
    """Return whether a part is a floor with folded things glued on it."""
    objects = part.assembly.objects if part.assembly and part.assembly.glued else ()
    return len(objects) > 1 and all(
        any(panel.tab_number == 0 for net in _iter_nets(part, each) for panel in net.panels) for each in objects[1:]
    )


def _group_glued_objects(part: Part) -> dict[Hashable, list[AssembledObject]]:
    """Group by shape the things of a part that have numbered tabs. A part that is one piece has none."""
    groups: dict[Hashable, list[AssembledObject]] = {}
    for thing in part.assembly.objects if part.assembly and part.pieces[1:] else ():
        panels = [panel for net in _iter_nets(part, thing) for panel in net.panels]
        if any(panel.tab_number for panel in panels) and not any(part.pieces[n].secret for n, _, _ in thing.placements):
            shape = tuple((panel.name, panel.parent, round(panel.angle)) for panel in panels)
            groups.setdefault(shape, []).append(thing)
    return groups


def _find_distinct_nets(imposed: ImposedPart, things: dict[Hashable, list[AssembledObject]]) -> dict[Hashable, Piece]:
    """Group the nets that are in none of `things` by their first folds, and pick from each the one with most panels."""
    shown = {placement.piece for same in things.values() for thing in same for placement in thing.placements}
    best: dict[Hashable, tuple[Piece, Net]] = {}
    for index, piece in enumerate(imposed.part.pieces):
        if piece.copies and not piece.secret and index not in shown and (net := piece.net) and len(net.panels) > 1:
            angles = {round(abs(panel.angle)) for panel in net.panels if panel.parent == net.panels[0].name}
            way = frozenset(angles), len(net.poses)
            if way not in best or len(net.panels) > len(best[way][1].panels):
                best[way] = piece, net
    return {(imposed.kind, way, len(net.panels)): piece for way, (piece, net) in best.items()}
