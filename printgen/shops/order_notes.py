"""Writes the ordering instructions that come with an export, and the list of the whole order."""

from collections.abc import Iterable, Mapping

from printgen.assets.icons import uses_icons
from printgen.model.drawing import Drawing
from printgen.shops.job import ExportedPart, ExportJob
from printgen.shops.print_shops.order import Order
from printgen.shops.spec import ShopSpec
from printgen.source.labels import label
from printgen.source.languages import match_language

NOTES_FILE = "how-to-order.txt"
ORDER_LIST = "order-list.txt"
TABLE_NOTES = "how-to-play-online.txt"


def format_ordering_notes(order: Order, credits: str) -> bytes:
    """Return the content of how-to-order.txt. `credits` are the kit's own."""
    spec, intent, get_label = order.shop.spec, order.shop.intent, order.get_label
    size = order.format_size(order.trim.size) + (f" ({order.size_name})" if order.size_name else "")
    if order.role == "card":
        facts = [get_label("count", count=order.count), get_label("size", size=size)]
    else:
        facts = [
            get_label("product", product=_format_product(order)),
            get_label("quantity", count=order.sets or order.count),
        ]
    if order.deck_size:
        facts.append(get_label("deck", count=order.deck_size))
    elif order.role == "card" and order.max_cards and order.count > order.max_cards:
        facts.append(get_label("decks", count=order.max_cards))
    if spec.bleed:
        facts.append(get_label("bled", length=order.format_length(spec.bleed), size=order.format_size(order.page)))
    if intent:
        from printgen.formats.pdf.pdfx import STANDARDS

        profile = intent.inks.description or "ICC"
        facts.append(get_label("cmyk", standard=STANDARDS[spec.standard], profile=profile, limit=spec.ink_limit))
    elif spec.format == "png":
        facts.append(get_label("rgb", width=order.pixels[0], height=order.pixels[1], dpi=order.shop.dpi))
    return _join_paragraphs(
        f"{order.title}\n{spec.title}",
        "\n".join(facts),
        _choose_steps(spec, order.language),
        get_label("untried") if spec.needs_back else "",
        credits,
        _credit_icons((page.drawing for page in order.group_by_face()), order.language),
    )


def format_order_list(job: ExportJob, orders: Mapping[ExportedPart, Mapping[str, Order]]) -> bytes:
    """Return a line for each product to order, with its folder, and then one for each thing that is left out."""
    lines = []
    for each, found in orders.items():
        for folder, order in found.items():
            count = job.get_label("cards" if order.role == "card" else "things", count=order.sets or order.count)
            count += ", " + job.get_label("pages", count=order.count) if order.role == "page" else ""
            count += ", " + job.get_label("in_deck", count=order.deck_size) if order.deck_size else ""
            lines.append(f"[ ] {_to_line(each.title)} · {_format_product(order)} · {count}\n    {folder}/")
    heading = f"{job.title}\n{job.get_label('order_list', shop=job.shop.spec.title)}"
    return _join_paragraphs(heading, "\n".join(lines), _list_omissions(job), job.get_label("untried_list"))


def format_table_notes(job: ExportJob, contents: str = "") -> bytes:
    """Return the text that comes with the files for a virtual table."""
    parts = (each for each in job.parts if each.name in job.exported)
    drawings = (side for each in parts for piece in each.part.pieces for side in (piece.front, piece.back) if side)
    return _join_paragraphs(
        f"{job.title}\n{job.shop.spec.title}",
        _choose_steps(job.shop.spec, job.language),
        contents,
        _list_omissions(job),
        job.get_label("untried_table"),
        job.credits,
        _credit_icons(drawings, job.language),
    )


def _format_product(order: Order) -> str:
    if order.role == "box" and order.size_name:
        return order.size_name
    size = order.format_size((round(order.trim.w, 1), round(order.trim.h, 1)))
    return f"{order.size_name} ({size})" if order.size_name else size


def _list_omissions(job: ExportJob) -> str:
    lines = list(dict.fromkeys(f"- {_to_line(omission.line)}" for omission in job.omissions))
    return "\n".join([job.get_label("left_out"), *lines]) if lines else ""


def _choose_steps(spec: ShopSpec, language: str) -> str:
    return spec.order.get(match_language(language, spec.order) or "en") or next(iter(spec.order.values()), "")


def _credit_icons(drawings: Iterable[Drawing], language: str) -> str:
    return label("guide.icons", language) if any(map(uses_icons, drawings)) else ""


def _to_line(text: str) -> str:
    return " ".join(text.split())


def _join_paragraphs(*paragraphs: str) -> bytes:
    return ("\n\n".join(paragraph.strip() for paragraph in paragraphs if paragraph) + "\n").encode()
