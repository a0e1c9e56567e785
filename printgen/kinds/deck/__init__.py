"""The deck kind: cards drawn from a list by a layout."""

from collections.abc import Iterator
from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.kinds import PartContext
from printgen.kinds.common.card_layout.canvas import BLEED, CardCanvas
from printgen.kinds.common.card_layout.faces import CardFaces, CardRenderer
from printgen.kinds.common.card_layout.scope import LayoutSetup
from printgen.kinds.common.card_layout.specs.layout import Layout
from printgen.kinds.common.card_list.cards import list_picture_entries, read_cards
from printgen.kinds.common.card_list.fields import CardEntry, DeckCard
from printgen.kinds.deck.shapes import adopt_page_size, make_card_shape
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import KitError, LocatedStr, Position
from printgen.model.file_names import is_yaml_name
from printgen.model.geometry import Size
from printgen.model.net import PanelSide
from printgen.model.piece import Part, Piece

SPEC = DeckSpec
# Cards that cannot share their cuts are this far apart, and each fills half of that with its bleed.
_SHAPED_GAP = 3


def make(spec: DeckSpec, context: PartContext) -> Part:
    """Read the deck's cards, and return a part with a piece for each."""
    render, at = context.render, spec.at()
    assert at
    pictures = list_picture_entries(spec, spec.back.use if spec.back else None, render)
    size = _choose_size(spec, pictures, render)
    shape = make_card_shape(spec.shape, size, spec.is_given("size"), spec.radius, bool(spec.theme), render)
    setup = LayoutSetup(render, fit=spec.fit, image_bleed=spec.image_bleed)
    canvas = CardCanvas.of(shape.box, outline=shape.outline)
    sides = _choose_sides(spec, pictures, at)
    faces = CardRenderer(sides, canvas, setup, at, spec.layouts, spec.theme, shape.within, spec.defaults)
    focus = context.editor.focus
    cards = read_cards(spec, setup.usage, render.validation, pictures, unprinted=focus is not None)
    if not cards:
        hint = "give it at least one, with a quantity that is not 0"
        raise KitError("empty-part", f"the deck {context.name} has no card", spec.at("cards"), hint)
    drawn = faces.draw_cards(cards, context.editor.checkpoint) if focus is None else _draw_one(faces, cards, focus)
    box, lines, gap = shape.box, shape.lines, _SHAPED_GAP * bool(shape.within)
    pieces = [
        Piece(card.name, box, front, lines, back, copies, BLEED, shape.outline, at=card.at, gap=gap, origin=origin)
        for card, front, back, copies, origin in drawn
    ]
    return Part(tuple(pieces), "grid", noun="card")


def _draw_one(faces: CardRenderer, cards: list[DeckCard], focus: int) -> Iterator[CardFaces]:
    """Draw one card for the editor, even if its quantity is 0. `focus` is its line in a table, or else its index."""
    index = max(0, min(focus, len(cards) - 1))
    if not is_yaml_name(cards[0].at.source.path.name):
        index = min(range(len(cards)), key=lambda each: abs(cards[each].at.line - focus))
    printed = [bool(card.copies) for card in cards]
    return faces.draw_card(replace(cards[index], copies=1), sum(printed[:index]) + 1, sum(printed))


def _choose_size(spec: DeckSpec, pictures: list[CardEntry] | None, render: RenderContext) -> Size:
    """Return the size of the cards. If the kit gives none, the pages of a PDF have their own."""
    size = spec.size
    is_finished = pictures and not (spec.is_given("size") or spec.front or spec.theme)
    if pictures and is_finished and (page := render.images.get_print_size(pictures[0][0]["image"])):
        size = adopt_page_size(page, spec.image_bleed, pictures[0][0]["image"], render.report)
    return (max(size), min(size)) if spec.landscape else size


def _choose_sides(spec: DeckSpec, pictures: list[CardEntry] | None, at: Position) -> dict[PanelSide, Layout | None]:
    def use(name: str) -> Layout:
        return Layout.model_construct(use=LocatedStr.of(name, spec.at("theme") or at))

    front = spec.front or use("picture" if pictures is not None and not spec.theme else "default")
    if pictures and any("back" in fields for fields, _ in pictures):
        return {"front": front, "back": spec.back or use("{back}")}
    return {"front": front, "back": spec.back or (use("default") if spec.theme else None)}
