"""A PNG of each sheet's pieces on a clear background, for Cricut's print-then-cut, which traces their edges."""

import math

from printgen.art.line_styles import draw_cuts_and_folds
from printgen.formats import EncodedFiles, EncodeJob
from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import encode_png, rasterise_pdf
from printgen.model.color import BLACK, WHITE
from printgen.model.drawing import PathItem, group
from printgen.model.geometry import INCH, Box, translate
from printgen.model.lines import CutFoldLines
from printgen.model.outline import rect
from printgen.model.sheet import Page, Sheet

_DPI = 300


def encode(job: EncodeJob) -> EncodedFiles:
    sizes = []
    for name, sheet in job.number_sheets():
        if sheet.lines.cut:
            box = Box.enclosing(each.transform.map_box(each.piece.silhouette.tight_bounds) for each in sheet.placements)
            yield f"cricut/{name}.png", _render_pieces(sheet, box)
            sizes.append(
                f"{name}.png: {box.w / 10:.2f} x {box.h / 10:.2f} cm, {box.w / INCH:.3f} x {box.h / INCH:.3f} in\n"
            )
    if sizes:
        yield f"cricut/{job.name}.txt", "".join(sizes).encode()


def _render_pieces(sheet: Sheet, box: Box) -> bytes:
    """Return the part of the front that is in `box`, clear wherever there is no piece."""
    pixels = math.ceil(box.w * _DPI / INCH - 0.1), math.ceil(box.h * _DPI / INCH - 0.1)
    size, shift = (pixels[0] * INCH / _DPI, pixels[1] * INCH / _DPI), translate(-box.x, -box.y)
    folds = draw_cuts_and_folds(CutFoldLines((), sheet.lines.valley, sheet.lines.mountain))
    shapes = [PathItem(each.piece.silhouette.transform(each.transform), WHITE) for each in sheet.placements]
    faces = [*sheet.front[: len(sheet.placements)], *folds], [PathItem(rect(box.inset(-1)), BLACK), *shapes]
    pdf = encode_plain_pdf(Page(size, (group(face, shift),)) for face in faces)
    picture, mask = rasterise_pdf(pdf, [pixels] * 2)
    picture.putalpha(mask.convert("L"))
    return encode_png(picture, _DPI)
