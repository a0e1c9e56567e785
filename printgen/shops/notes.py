"""Writes the ordering instructions that come with an export."""

from printgen.assets.icons import uses_icons
from printgen.shops.order import Order
from printgen.source.labels import label
from printgen.source.languages import match_language

NOTES_FILE = "how-to-order.txt"


def format_ordering_notes(order: Order, credits: str) -> bytes:
    """Return the content of how-to-order.txt. `credits` are the kit's own."""
    spec, intent, say = order.shop.spec, order.shop.intent, order.translate_label
    size = order.format_size(order.trim[2:]) + (f" ({order.size_name})" if order.size_name else "")
    facts = [say("count", count=order.count), say("size", size=size)]
    if order.deck_size:
        facts.append(say("deck", count=order.deck_size))
    if spec.bleed:
        facts.append(say("bled", length=order.format_length(spec.bleed), size=order.format_size(order.page)))
    if intent:
        from printgen.formats.pdf.pdfx import STANDARDS

        profile = intent.inks.description or "ICC"
        facts.append(say("cmyk", standard=STANDARDS[spec.standard], profile=profile, limit=spec.ink_limit))
    elif spec.format == "png":
        facts.append(say("rgb", width=order.pixels[0], height=order.pixels[1], dpi=order.shop.dpi))
    icons = any(uses_icons(page.drawing) for page in order.group_by_face())
    paragraphs = (
        f"{order.title}\n{spec.title}",
        "\n".join(facts),
        spec.order.get(match_language(order.language, spec.order) or "en") or next(iter(spec.order.values()), ""),
        say("untried") if spec.needs_back else "",
        credits,
        label("guide.icons", order.language) if icons else "",
    )
    return ("\n\n".join(paragraph.strip() for paragraph in paragraphs if paragraph) + "\n").encode()
