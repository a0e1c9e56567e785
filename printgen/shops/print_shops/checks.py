"""Checks an order for what a shop would refuse, or print badly."""

import math
from collections.abc import Callable

from printgen.model.color import Color, luminance
from printgen.model.diagnostic import Position, Report, quote_text
from printgen.model.drawing import Image, Text, measure_scale
from printgen.model.geometry import INCH, PT, Box, format_mm
from printgen.model.layers import Layer, intersect_boxes, iter_layers
from printgen.model.piece import Part
from printgen.shops.print_shops.bleed import SIDES, find_short_bleed, measure_gaps
from printgen.shops.print_shops.order import Order, OrderCard
from printgen.shops.shop import Shop
from printgen.source import limits

# Returns the position of one of the deck's keys.
KeyLocator = Callable[[str], Position | None]

# Pictures may fall this far short of the shop's resolution, as one made for the card does when it covers the bleed.
_SHARP_ENOUGH = 5 / 6
_USUAL_DPI = 300
_DESCENDERS = frozenset("gjpqyçQ,;()[]")
_SLACK = 0.06


def check_deck(shop: Shop, part: Part, name: str, report: Report, at: KeyLocator) -> None:
    """Check the number of cards and their backs, which do not depend on the cards' size."""
    spec, count = shop.spec, part.count
    most = spec.max_cards or max(spec.decks, default=count)
    if count > most:
        message = f"{name} has {count:,} cards, but {spec.title} prints at most {most:,} in a deck"
        report.error("too-many-cards", message, at("cards"), "split it into several parts, or lower some quantities")
    bare = [piece for piece in part.pieces if piece.copies and piece.back is None]
    if bare and spec.needs_back:
        if all(piece.back is None for piece in part.pieces):
            message, hint = f"{name} has no back, so its backs will be white", "add back: default, or one of your own"
            # Shaped cards are usually tiles, which seldom have a back, so they get only a note.
            (report.note if bare[0].gap else report.warning)("missing-back", message, at("kind"), hint)
        else:
            for piece in bare:
                message = f"{quote_text(piece.name)} has no back, so it will be white there"
                report.warning("missing-back", message, piece.at, "fill in the field that picks its back", cause=name)


def check_deck_size(order: Order, name: str, report: Report, at: KeyLocator) -> None:
    """Check the number and the shape of a deck's cards against the product that they go on."""
    spec, count, sold = order.shop.spec, order.count, order.sold
    if sold and sold.max_cards and sold.max_cards < count <= (spec.max_cards or max(spec.decks, default=count)):
        message = f"{name} has {count:,} cards, but {spec.title} prints at most {sold.max_cards} of this size in a deck"
        hint = f"order it as {math.ceil(count / sold.max_cards)} decks, and share the files between them"
        report.warning("too-many-cards", message, at("cards"), hint)
    elif order.deck_size and order.deck_size > count:
        cards = f"{count:,} {'card' if count == 1 else 'cards'}"
        message = f"{name} has {cards}: order a deck of {order.deck_size} from {spec.title}"
        report.note("deck-size", message, at("cards"), f"there is room in it for {order.deck_size - count} more")
    if sold and sold.shape != order.shape:
        message = f"the cards of {name} have a shape of their own, but {spec.title} cuts these as rectangles"
        report.warning("shop-shape", message, at("shape"), "export with --shop pdf or png, for a shop that cuts shapes")


def check_faces(order: Order, report: Report, at: KeyLocator, earlier: Report) -> None:
    """Check each distinct face for text near the cut, soft images and short bleed."""
    if order.shop.spec.format == "png":
        what, hint = f"a picture of a card of {order.name}", "lower --dpi"
        limits.enforce(order.pixels[0] * order.pixels[1], limits.IMAGE_PIXELS, what, "pixels", at("size"), hint)
    if order.widened:
        message = f"lines of {order.name} that are too thin for {order.shop.spec.title} are widened in its files"
        hint = f"it prints none under {format_mm(order.shop.spec.min_line)} mm; look at the proof"
        report.note("thin-line", message, at("front"), hint)
    warned = any(diagnostic.code == "off-piece" for diagnostic in earlier)
    for page, (side, (card, *_)) in order.group_by_face().items():
        # The page's last item is the face itself. Those beneath it only lengthen its bleed.
        painted = list(iter_layers(page.drawing[-1:]))
        for layer in painted:
            if isinstance(layer.item, Text) and order.shop.spec.safe:
                _check_text(layer.item, layer, order, card, side, report, warned)
                _check_reversed_text(layer.item, layer, order, card, report)
            elif isinstance(layer.item, Image):
                _check_image(layer.item, layer, order, card, report)
        if order.shop.spec.bleed and order.role == "card" and (short := find_short_bleed(painted, order)):
            message = (
                f"on the {side} of {quote_text(card.name)}, colour at the {short.side} edge"
                f" stops {format_mm(short.gap)} mm"
                f" short of the bleed, so a cut that drifts will show a sliver"
            )
            hint = "use rect: bleed or box: bleed, or run the shape 4 mm past the edge of the card"
            report.warning("short-bleed", message, at(side), hint, cause=(order.name, side))


def _check_text(
    text: Text, layer: Layer, order: Order, card: OrderCard, side: str, report: Report, warned: bool
) -> None:
    x, y, w, h = text.box
    depth = 0.2 * text.size * PT if _DESCENDERS.intersection(text.string) else 0
    window = layer.window
    box = window and intersect_boxes(layer.transform.map_box(Box(x, y, w, h + depth)), window)
    if not box or not text.string.strip():
        return
    # Text that runs off its piece has had its warning already.
    if warned and not order.design.contains(box):
        return
    gap, edge = min(zip(measure_gaps(box, order.trim), SIDES, strict=True))
    spec = order.shop.spec
    if gap < spec.safe - _SLACK:
        where = f"is {format_mm(round(gap, 1))} mm from" if gap > 0 else "runs over"
        message = (
            f"on the {side} of {quote_text(card.name)}, {quote_text(text.string)} {where} the {edge} edge;"
            f" the shop's cut may stray into the outer {format_mm(round(spec.safe, 1))} mm"
        )
        hint = f"move its box in by {format_mm(round(spec.safe - gap + 0.05, 1))} mm"
        hint = hint if order.role == "card" else "look at it on the proof; shorter text or a larger size keeps it clear"
        report.warning("unsafe-text", message, text.at or card.at, hint, cause=(order.name, side, edge))


def _check_reversed_text(text: Text, layer: Layer, order: Order, card: OrderCard, report: Report) -> None:
    least, size = order.shop.spec.min_reversed_text, text.size * measure_scale(layer.transform)
    if size < least - 0.05 and isinstance(text.color, Color) and luminance(text.color) > 0.5 and text.string.strip():
        message = (
            f"on {quote_text(card.name)}, {quote_text(text.string)} is light text of {size:.1f} pt;"
            f" {order.shop.spec.title} asks for {least} pt, since ink fills in smaller letters"
        )
        report.note("reversed-text", message, text.at or card.at, "make it larger, or dark on light", cause=order.name)


def _check_image(image: Image, layer: Layer, order: Order, card: OrderCard, report: Report) -> None:
    from printgen.assets.images import LOW_DPI

    picture = image.picture
    width, height = (length * measure_scale(layer.transform) / INCH for length in (image.box.w, image.box.h))
    wanted = min(order.shop.dpi, _USUAL_DPI)
    dpi = max(picture.width / width, picture.height / height)
    # The extra pixel forgives the rounding of a very small picture.
    soft = max((picture.width + 1) / width, (picture.height + 1) / height) < wanted * _SHARP_ENOUGH
    # One that is too coarse even for a home printer has had its warning already.
    if soft and round(dpi) >= LOW_DPI:
        message = f"a picture on {quote_text(card.name)} has {dpi:.0f} dpi at its printed size, and will look soft"
        hint = f"for {wanted} dpi, use one of at least {width * wanted:.0f} × {height * wanted:.0f} pixels"
        report.warning("low-resolution", message, image.at or card.at, hint, cause=picture)
