"""Names what is of a size that a shop does not sell, with the nearest on offer and what to write to get one."""

from printgen.model.geometry import format_mm, format_size
from printgen.shops.components import Component
from printgen.shops.job import ExportedPart, ExportJob
from printgen.shops.print_shops.sizes import format_offer, list_nearest, list_offers
from printgen.source.labels import localize_number

PRINT_AT_HOME = "print it yourself, with printgen build"
_SIZE_KEYS = {"standee": "square", "board": "boards"}
_HOW_TO_RESIZE = {
    "card": "write size: [{w}, {h}]",
    "board": "give the board size: [{w}, {h}]",
    "token": "write size: {across}",
    "die": "write size: {edge}",
    "sticker": "write size: {edge}",
    "standee": "write square: {square} and height: {h}",
}


def omit_size(job: ExportJob, each: ExportedPart, component: Component, subject: str, title: str) -> None:
    """Leave out the components that are like this one. `subject` starts the message, and `title` the list's line."""
    role, piece, faces = component.role, component.flats[0], len(component.values) or 6
    alike = list_offers(job.shop, role, faces)
    offers = list_nearest(alike or list_offers(job.shop, role), piece, 4)
    size, nearest = format_size(piece.box.size), ", ".join(map(format_offer, offers))
    what = f"{size}, a size" if alike else f"of {faces} faces, a die"
    hint = f"printgen never scales a {role}; the nearest on offer are {nearest}" if offers else PRINT_AT_HOME
    # A dungeon's size comes from its map.
    if alike and offers and (sold := offers[0].sold) and role in _HOW_TO_RESIZE and not each.part.maps:
        w, h = sorted(sold.size, reverse=piece.box.w > piece.box.h)
        values = {"w": w, "h": h, "across": min(w, h), "edge": max(w, h), "square": sold.size[0] + 1}
        hint += ". For the first, " + _HOW_TO_RESIZE[role].format(**{n: format_mm(v) for n, v in values.items()})
    size, nearest = (localize_number(text, job.language) for text in (size, nearest))
    line = job.get_label("left_nearest", name=f"{title}, {size}", nearest=nearest)
    message = f"{subject} {what} that {job.shop.spec.title} does not sell"
    job.omit(each.name, "shop-size", message, each.at(_SIZE_KEYS.get(role, "size")), hint, line)
