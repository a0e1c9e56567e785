"""Writes the templates of a kit's folded parts, for the user to paint over."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import PIL.Image
import PIL.ImageChops

from printgen.art.context import RenderContext
from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import encode_png, rasterise_pdf
from printgen.formats.svg import encode_layers
from printgen.model.color import GREY
from printgen.model.diagnostic import KitError
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box
from printgen.model.net import PanelSide
from printgen.model.outline import rect
from printgen.model.piece import Piece
from printgen.model.sheet import ImposedPart, Page, PrintSettings
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.pipeline.output import FileOwner, OutputFile, list_edited_files, write_output
from printgen.pipeline.painting import GUIDES_LAYER, TemplateLayout, lay_out_template
from printgen.pipeline.result import KitResult
from printgen.pipeline.template_guides import draw_guides
from printgen.source import limits
from printgen.source.file_access import display_path
from printgen.source.paintable_spec import PaintableSpec

_FORMAT = "template"
_HINT = "arenas, boxes, dice and scenery have templates"


def write_templates(argument: str | Path, options: Options) -> KitResult:
    """Write the front and the back of each part that can be painted, as it is without its paintings."""
    kit = compile_kit(argument, options, place=False, painted=False)
    others = [each.name for each in kit.imposed_parts if not isinstance(kit.specs[each.name], PaintableSpec)]
    kit.imposed_parts = [each for each in kit.imposed_parts if each.name not in others]
    for name in others if options.only else ():
        kit.report.error("no-template", f"--only {name}: this part has no template", kit.specs[name].at("kind"), _HINT)
    if kit.spec and not kit.imposed_parts and not kit.report.errors_seen:
        kit.report.error("no-template", f"{kit.name} has no part to paint", kit.spec.at("parts"), _HINT)

    def is_replaced(owner: FileOwner) -> bool:
        return owner.format == _FORMAT and (not options.only or owner.part in options.only)

    written: tuple[Path, ...] = ()
    with kit.report.capture():
        if kit.render and kit.settings and kit.to_result().ok:
            for path in list_edited_files(options.output / kit.name, is_replaced):
                message = f"{display_path(path.absolute())} has been painted on, and a new template would replace it"
                raise KitError("cannot-write", message, hint="move it beside the kit, and name it under paint:")
            files = (
                OutputFile(f"template/{kit.file_names[imposed.name]}-{name}", data, FileOwner(imposed.name, _FORMAT))
                for imposed in kit.imposed_parts
                for name, data in _encode_template(imposed, kit.settings, kit.render)
            )
            written = write_output(options.output, kit.name, files, is_replaced)
    return kit.to_result(written)


def _encode_template(
    imposed: ImposedPart, settings: PrintSettings, render: RenderContext
) -> Iterator[tuple[str, bytes]]:
    layout = lay_out_template(imposed.part, imposed.title, settings, render)
    limits.enforce(len(layout.sheets), limits.TEMPLATE_SHEETS, f"the template of {imposed.name}", "sheets", None)
    sides: tuple[PanelSide, ...] = ("front", "back")
    for side in sides:
        artwork, guides = _draw_side(imposed, layout, side, render)
        yield f"{side}.png", encode_png(_rasterise(artwork + guides, layout), layout.dpi)
        yield f"{side}.svg", encode_layers(layout.box[2:], {"artwork": artwork, "painting": (), GUIDES_LAYER: guides})
        yield f"{side}-guides.png", encode_png(_clear_white(_rasterise(guides, layout)), layout.dpi)


def _draw_side(
    imposed: ImposedPart, layout: TemplateLayout, side: PanelSide, render: RenderContext
) -> tuple[Drawing, Drawing]:
    """Return the artwork and the guides of one side of a template."""

    @cache
    def draw_piece_guides(piece: Piece) -> Drawing:
        return draw_guides(imposed.part, piece, side, render)

    def get_window(piece: Piece) -> Box:
        return piece.box.inset(-piece.bleed)

    places = list(layout.iter_places(side))
    artwork = (group((p.front if side == "front" else p.back) or (), place, rect(get_window(p))) for p, place in places)
    edges = [PathItem(rect(box), None, GREY, 0.2) for box in layout.boxes if layout.boxes[1:]]
    return tuple(artwork), (*edges, *(group(draw_piece_guides(piece), place) for piece, place in places))


def _rasterise(drawing: Drawing, layout: TemplateLayout) -> PIL.Image.Image:
    return next(rasterise_pdf(encode_plain_pdf([Page(layout.box[2:], drawing)]), [layout.pixels]))


def _clear_white(image: PIL.Image.Image) -> PIL.Image.Image:
    """Return the picture with its white made transparent, to be laid over a painting."""
    red, green, blue = image.split()
    darkest = PIL.ImageChops.darker(red, PIL.ImageChops.darker(green, blue))
    image.putalpha(darkest.point(lambda level: min(255, 3 * (255 - level))))
    return image
