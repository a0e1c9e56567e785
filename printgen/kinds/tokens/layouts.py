"""Draws tokens with card layouts."""

from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.art.token_geometry import BLEED, TokenGeometry
from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.faces import CardRenderer
from printgen.kinds.common.card_layout.scope import LayoutSetup
from printgen.kinds.common.card_layout.specs.layout import Layout
from printgen.kinds.common.card_list.fields import DeckCard
from printgen.kinds.common.token_specs import Token, TokenBack
from printgen.kinds.tokens.spec import TokenPartSpec
from printgen.model.diagnostic import LocatedStr
from printgen.model.drawing import group
from printgen.model.net import PanelSide
from printgen.model.piece import Piece
from printgen.source.ranges import format_numeral


class TokenLayouts:
    """A part's layouts, compiled for each shape and size of token. `usage` lists the fields that they read."""

    def __init__(self, spec: TokenPartSpec, render: RenderContext) -> None:
        self._spec, self._setup = spec, LayoutSetup(render)
        self._is_same = isinstance(spec.back, TokenBack) and bool(spec.back.use)
        back = spec.back if isinstance(spec.back, Layout) else None
        self._sides: dict[PanelSide, Layout | None] = {"front": spec.front, "back": back}
        self._renderers: dict[TokenGeometry, CardRenderer] = {}
        self._get_renderer(TokenGeometry(spec.shape, spec.size / 2))
        self.usage = self._setup.usage

    def _get_renderer(self, geometry: TokenGeometry) -> CardRenderer:
        if geometry not in self._renderers:
            at, box = self._spec.at(), geometry.box
            assert at
            canvas = CardCanvas.of(box, BLEED * box.h / box.w, geometry.outline(geometry.radius))
            # A layout is written for the part's size, and scaled to a token that has its own.
            designed = TokenGeometry(self._spec.shape, self._spec.size / 2).box.size
            sides = {
                side: layout and (layout if layout.size else layout.model_copy(update={"size": designed}))
                for side, layout in self._sides.items()
            }
            self._renderers[geometry] = CardRenderer(sides, canvas, self._setup, at)
        return self._renderers[geometry]

    def redraw(self, piece: Piece, token: Token, card: DeckCard, number: int, count: int) -> list[Piece]:
        """Return a token's piece with the layouts in place of its built-in faces. It is `number` of `count`."""
        geometry = TokenGeometry(token.shape or self._spec.shape, (token.size or self._spec.size) / 2)
        window, pieces = geometry.outline(geometry.radius + BLEED), []
        for _, front, back, copies, origin in self._get_renderer(geometry).draw_card(card, number, count):
            front = (group(front, clip=window),) if self._spec.front else piece.front
            back = (group(back, clip=window),) if back else front if self._is_same else None
            back = piece.back if token.back or not back else back
            pieces.append(replace(piece, name=card.name, front=front, back=back, copies=copies, origin=origin))
        return pieces

    def check_fields(self) -> None:
        next(iter(self._renderers.values())).check_fields()


def list_token_cards(token: Token, spec: TokenPartSpec, render: RenderContext) -> list[DeckCard]:
    """Return a token that was typed in the kit as the cards that a layout reads: one for each of its numbers."""
    at = token.at()
    assert at
    fields = {name: value for name in ("title", "text", "icon", "image") if (value := getattr(token, name))}
    fields["color"] = LocatedStr.of((token.color or spec.color or render.color).hex, at)
    texts = [{"text": format_numeral(number, token.at("numbers"))} for number in token.numbers or ()] or [{}]
    return [
        DeckCard(
            token.title or text.get("text") or token.text or token.icon or "a token", fields | text, token.copies, at
        )
        for text in texts
    ]
