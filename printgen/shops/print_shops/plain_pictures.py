"""Writes a picture of everything in a part that is not a card, with no bleed."""

from printgen.formats.parallel import map_parallel
from printgen.formats.png import encode_png
from printgen.model.file_names import make_safe_names
from printgen.model.geometry import INCH
from printgen.model.net import PanelSide
from printgen.model.piece import Piece, make_box_cut
from printgen.nets.projection import draw_folded
from printgen.shops.job import ExportedPart, ExportJob, ShopFile, ShopFiles
from printgen.shops.pictures import Pixels, fit_pixels, list_flat_views, render_sides

PicturePlan = dict[str, tuple[Piece, PanelSide, Pixels]]
_SECRETS_FOLDER = "game-master"
_MOST_PIXELS = 60_000_000
_BATCH = 10


def plan_pictures(job: ExportJob, each: ExportedPart) -> PicturePlan:
    """Return the pictures to make, by file name. A folded thing has its patterns, and itself from above and aslant."""
    sides: list[tuple[str, bool, Piece, PanelSide]] = []
    for component in each.components if not each.part.is_cards or each.part.extras else ():
        if component.role == "card":
            continue
        if component.role not in job.shop.spec.takes:
            message = f"{each.name} is left out, in part or whole: {job.shop.spec.title} takes no {component.role}"
            job.omit(each.name, "left-out", message, each.at("kind"), "", each.title)
            continue
        named = [(piece.name, piece) for piece in component.flats]
        if component.values:
            named = [(f"{component.name} {number}", piece) for number, piece in enumerate(component.flats, 1)]
        if component.role == "model" and component.fixed:
            named.append((f"{component.name}-top", list_flat_views(component)[0]))
        elif component.role in ("model", "box"):
            figure = draw_folded(component.solid)
            named.append((f"{component.name}-folded", Piece("", figure.box, figure.drawing, make_box_cut(figure.box))))
        for name, piece in named:
            sides.append((name, component.secret, piece, "front"))
            sides += [(f"{name}-back", component.secret, piece, "back")] if piece.back else []
    plan: PicturePlan = {}
    for stem, (name, secret, piece, side) in zip(make_safe_names(side[0] for side in sides), sides, strict=True):
        size = piece.box.w, piece.box.h
        pixels = fit_pixels(size, job.shop.dpi / INCH, most=_MOST_PIXELS)
        if pixels != fit_pixels(size, job.shop.dpi / INCH):
            message = f"the picture of {name} has {pixels[0] / size[0] * INCH:.0f} dpi, since it is so large"
            hint = f"a picture has at most {_MOST_PIXELS:,} pixels"
            each.report.note("limit", message, piece.at or each.at("kind"), hint, cause=each.name)
        plan[f"{_SECRETS_FOLDER}/" * secret + f"{stem}.png"] = piece, side, pixels
    return plan


def encode_pictures(job: ExportJob, each: ExportedPart, plan: PicturePlan) -> ShopFiles:
    views = list(plan.values())

    def render_batch(first: int) -> list[bytes]:
        batch = views[first : first + _BATCH]
        pictures = zip(batch, render_sides(batch), strict=True)
        return [
            encode_png(picture, _measure_dpi(piece, picture.width, job.shop.dpi)) for (piece, _, _), picture in pictures
        ]

    files = (data for done in map_parallel(render_batch, range(0, len(views), _BATCH)) for data in done)
    for name, data in zip(plan, files, strict=True):
        yield ShopFile(each.name, f"{each.stem}/{name}", data)


def _measure_dpi(piece: Piece, width: int, wanted: int) -> float:
    return wanted if abs(width - piece.box.w / INCH * wanted) < 1 else width / piece.box.w * INCH
