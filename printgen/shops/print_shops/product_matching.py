"""Turns each part into orders for a print shop's products, and names what the shop cannot make."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printgen.model.diagnostic import quote_text
from printgen.model.file_names import make_safe_names
from printgen.model.geometry import Box, fits_either_way, format_mm, format_size
from printgen.model.piece import CardBox, Piece
from printgen.shops.components import Component, list_components
from printgen.shops.job import ExportedPart, ExportJob
from printgen.shops.print_shops.checks import check_deck, check_deck_size, check_faces
from printgen.shops.print_shops.omissions import PRINT_AT_HOME, omit_size
from printgen.shops.print_shops.order import Order, make_order
from printgen.shops.print_shops.sizes import SizeMatch, format_offer, list_boxes, list_nearest, list_offers, match_size
from printgen.shops.print_shops.tuck_box import make_box_order

_NOUNS = {"die": "dice", "page": "pages", "box": "boxes", "model": "folded models"}


def order_deck(job: ExportJob, each: ExportedPart, pieces: Sequence[Piece]) -> Order | None:
    """Check a deck, and fit these of its cards to the size that the shop sells, if it sells one."""
    offers = list_offers(job.shop, "card")
    match = match_size(offers, pieces[0], "card")
    check_deck(match.shop if match else job.shop, each.part, each.name, each.report, each.at)
    if not match:
        omit_size(
            job, each, Component("card", each.title, 1, (pieces[0],)), f"the cards of {each.name} are", each.title
        )
        return None
    order = make_order(match, pieces, "card", each.stem, each.heading, job.language)
    check_deck_size(order, each.name, each.report, each.at)
    check_faces(order, each.report, each.at, job.earlier)
    return order


def order_components(job: ExportJob, each: ExportedPart) -> dict[str, Order]:
    """Fit all but a part's cards to the shop's products. Return each order by the name of its folder."""
    components = [component for component in each.components if component.role != "card"]
    if any(component.secret for component in components):
        message = f"the game master's pages and pieces of {each.name} are not in the order"
        line = job.get_label("left_secret", name=each.title)
        job.omit(each.name, "left-out", message, each.at("kind"), "print them yourself, with printgen build", line)
    by_role: dict[str, list[Component]] = {}
    for component in components:
        if not component.secret:
            by_role.setdefault(component.role, []).append(component)
    orders: list[tuple[str, Order]] = []
    for role, alike in by_role.items():
        if not job.shop.list_ranges(alike[0].role):
            message = f"{each.name} is left out: {job.shop.spec.title} makes no {_NOUNS.get(role, role + 's')}"
            message = message.replace(each.name, f"some of {each.name}", len(by_role) > 1 or each.part.is_cards)
            job.omit(each.name, "left-out", message, each.at("kind"), PRINT_AT_HOME, each.title)
        elif each.part.card_box:
            orders += _order_box(job, each, each.part.card_box)
        else:
            orders += _order_document(job, each, alike[0]) if role == "page" else _order_flats(job, each, alike)
    for _, order in orders:
        check_faces(order, each.report, each.at, job.earlier)
    names = (f"{order.size_name.replace(' ', '') or order.role} {name}" for name, order in orders)
    return dict(zip(make_safe_names(names), (order for _, order in orders), strict=True))


def _order_flats(job: ExportJob, each: ExportedPart, components: list[Component]) -> Iterator[tuple[str, Order]]:
    """Yield an order for each size of board, token or standee, and for each die that is printed whole."""
    components = [_center_map(job, each, one) if one.fixed else one for one in components]
    role, groups = components[0].role, dict[object, list[Component]]()
    for component in components:
        flat = component.flats[0]
        form = round(flat.box.w, 2), round(flat.box.h, 2), flat.shape and flat.shape.verbs, len(component.values)
        groups.setdefault((*form, role == "board" and flat.back is None), []).append(component)
    for alike in groups.values():
        flat = alike[0].flats[0]
        offers = list_offers(job.shop, role, len(alike[0].values) or 6)
        if not (match := match_size(offers, flat, role)):
            names = list(dict.fromkeys(component.name for component in alike))
            shown = ", ".join(map(quote_text, names[:3])) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
            subject = f"in {each.name}, {shown} {'are' if len(names) > 1 else 'is'}"
            title = each.title if len(alike) == len(each.components) else f"{each.title} ({', '.join(names[:8])})"
            omit_size(job, each, alike[0], subject, title)
        elif alike[0].values and any("{number}" in pattern for pattern in match.shop.spec.files):
            for die in alike:
                faces = [replace(face, name=f"{die.name} {n}", copies=1) for n, face in enumerate(die.flats, 1)]
                order = make_order(match, faces, role, each.stem, each.heading, job.language)
                yield die.name, replace(order, sets=die.copies)
        else:
            pieces = [
                replace(face, name=f"{component.name} {n}" if component.values else face.name, copies=component.copies)
                for component in alike
                for n, face in enumerate(component.flats, 1)
            ]
            yield "", make_order(match, pieces, role, each.stem, each.heading, job.language)


def _center_map(job: ExportJob, each: ExportedPart, board: Component) -> Component:
    """Return a map in the middle of the smallest board that holds it, since its size cannot be chosen."""
    piece, offers = board.flats[0], list_offers(job.shop, board.role)
    holding = [
        (math.prod(sold.size), sold.size, offer)
        for offer in offers
        if (sold := offer.sold) and offer.shop.product and sold.shape == "rect"
        if fits_either_way(piece.box.size, sold.size)
    ]
    if not holding or match_size(offers, piece, board.role):
        return board
    _, sides, offer = min(holding, key=lambda option: option[0])
    message = f"the map {quote_text(board.name)} is set in the middle of {format_offer(offer)}, with a white margin"
    each.report.note("shop-paper", message, each.at("kind"), "a larger square: fills more of it")
    box = Box.centered(piece.box.center, *sorted(sides, reverse=piece.box.w > piece.box.h))
    return replace(board, flats=(replace(piece, box=box),))


def _order_document(job: ExportJob, each: ExportedPart, document: Component) -> Iterator[tuple[str, Order]]:
    """Yield a document's order. If its paper is not on sale, it is set again on the nearest: stapled, if it is long."""
    offers, first = list_offers(job.shop, "page"), document.flats[0]

    def get_step(offer: SizeMatch) -> int:
        return offer.shop.product.page_step if offer.shop.product else 1

    exact = match_size(offers, first, "page")
    suited = [offer for offer in offers if (get_step(offer) > 2) == (len(document.flats) > 2)]
    for offer in [exact] if exact else [*list_nearest(suited, first, 1), *list_nearest(offers, first, 1)]:
        remade = each.remake(offer.sold.size) if offer.sold and not exact else each.part
        pages = list(list_components(remade, each.title, each.convert)[0].flats) if remade else []
        if not pages or len(pages) > ((offer.shop.product and offer.shop.product.max_pages) or math.inf):
            continue
        if not exact:
            message = f"{each.name} is set again for {job.shop.spec.title}, on pages of {format_offer(offer)}"
            hint = "to choose another of its sizes, give that with --paper"
            each.report.note("shop-paper", message, each.at("kind"), hint)
        if blanks := -len(pages) % get_step(offer):
            message = f"{each.name} ends with {blanks} blank {'page' if blanks == 1 else 'pages'}"
            each.report.note("shop-paper", f"{message}, to make a multiple of {get_step(offer)}", each.at("kind"))
        pages += [replace(pages[0], name=job.get_label("blank"), front=())] * blanks
        order = make_order(offer, pages, "page", each.stem, each.heading, job.language)
        yield "", replace(order, sets=document.copies)
        return
    nearest = ", ".join(map(format_offer, list_nearest(offers, first)))
    message = f"{each.name} is left out: on the paper that {job.shop.spec.title} sells, it takes too many pages"
    hint = f"shorten it, or raise its pages. The nearest on offer: {nearest}"
    job.omit(each.name, "shop-size", message, each.at("pages"), hint, each.title)


def _order_box(job: ExportJob, each: ExportedPart, box: CardBox) -> Iterator[tuple[str, Order]]:
    ranked, at = list_boxes(list_offers(job.shop, "box"), box), each.at("kind")
    if ranked and ranked[0][0]:
        order = make_box_order(ranked[0][1], box, each, job.language)
        if len(each.part.pieces) > 1:
            message = (
                f"{each.name} is drawn on the {order.size_name} of {job.shop.spec.title}, which has no separate lid"
            )
            hint = "its painting is for a tray and a lid, and is left off" * each.is_painted
            each.report.note("shop-shape", message, each.at("style"), hint)
        elif each.is_painted:
            message = f"each painted panel of {each.name} is centred on that of the {order.size_name}"
            each.report.note("shop-shape", message, each.at("paint"), "their sizes differ a little: look at the proof")
        yield "", order
        return
    nearest = ", ".join(format_offer(offer) for _, offer in ranked[:3])
    message = (
        f"{each.name} is left out: no tuck box of {job.shop.spec.title} holds {box.cards} cards of"
        f" {format_size(box.size)}, in a pile of {format_mm(box.depth)} mm"
    )
    hint = f"share the cards between boxes with cards:. The nearest on offer: {nearest}"
    job.omit(each.name, "shop-size", message, at, hint, job.get_label("left_nearest", name=each.title, nearest=nearest))
