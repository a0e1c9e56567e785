"""The tokens kind: counters and coins."""

from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.kinds import PartContext
from printgen.kinds.common.card_list.entry_specs import convert_cards, read_entry_cards
from printgen.kinds.common.card_list.fields import DeckCard
from printgen.kinds.common.token_pieces import make_token_pieces
from printgen.kinds.common.token_specs import Token, TokenBack
from printgen.kinds.tokens.layouts import TokenLayouts, list_token_cards
from printgen.kinds.tokens.spec import TokenPartSpec
from printgen.model.diagnostic import AlreadyReported, KitError, LocatedStr, quote_text
from printgen.model.piece import Part, Piece
from printgen.source import limits

SPEC = TokenPartSpec
# The fields of a list that may fill each key of a token.
_FORM_KEYS = {"shape": ["shape"], "size": ["size"]}
_KEYS = {"title": ["title", "name"], "text": ["text", "value"]} | {
    name: [name] for name in ("icon", "image", "color", "back", "style", "fit", "numbers", *_FORM_KEYS)
}
_TYPED_FIELDS = {"title", "text", "icon", "image", "color"}


def make(spec: TokenPartSpec, context: PartContext) -> Part:
    """Return a part with a piece for each token design and number."""
    render = context.render
    if spec.front or not isinstance(spec.back, TokenBack | None):
        pieces = _make_with_layouts(spec, render)
    elif spec.cards is not None:
        cards = read_entry_cards(spec, [name for names in _KEYS.values() for name in names], render)
        listed = spec.model_copy(update={"tokens": _convert_rows(cards, _KEYS, render)})
        pieces = make_token_pieces(listed, spec.at("cards"), render)
    else:
        pieces = make_token_pieces(spec, spec.at("tokens"), render)
    advice = "boards.two_sided_tokens" if any(piece.back for piece in pieces) else "boards.tokens"
    return Part(pieces, advice=(render.get_label(advice),), noun="token")


def _convert_rows(cards: list[DeckCard], keys: dict[str, list[str]], render: RenderContext) -> list[Token]:
    # A picture from a folder is named after its file, which nobody means to print.
    unnamed = [_drop_file_name(card) for card in cards]
    if len(tokens := convert_cards(unnamed, Token, keys, render)) < len(cards):
        raise AlreadyReported
    return tokens


def _drop_file_name(card: DeckCard) -> DeckCard:
    is_from_folder = all(name in card.fields and card.fields[name].at == card.at for name in ("title", "image"))
    return (
        replace(card, fields={n: cell for n, cell in card.fields.items() if n != "title"}) if is_from_folder else card
    )


def _make_with_layouts(spec: TokenPartSpec, render: RenderContext) -> tuple[Piece, ...]:
    layouts, at = TokenLayouts(spec, render), spec.at("tokens" if spec.cards is None else "cards")
    assert at
    usage = layouts.usage
    if spec.cards is None:
        usage.found = _TYPED_FIELDS
        if name := next((name for name in usage.required if name not in usage.found), None):
            hint = f"it has {', '.join(sorted(usage.found))}; for others, list the tokens under cards:"
            raise KitError("unknown-field", f"a token has no field {quote_text(name)}", usage.required[name], hint)
        tokens = [token for token in spec.tokens if token.copies]
        cards = [card for token in tokens for card in list_token_cards(token, spec, render)]
        tokens = [token for token in tokens for _ in token.numbers or [0]]
    else:
        keys = {
            key: names for key, names in _KEYS.items() if key != "numbers" and (key in _FORM_KEYS or not spec.front)
        }
        keys = {key: names for key, names in keys.items() if key not in _FORM_KEYS or key not in usage.used}
        usage.used = dict.fromkeys((name for names in keys.values() for name in names), at) | usage.used
        usage.required.pop("color", None)
        color = {"color": LocatedStr.of((spec.color or render.color).hex, at)}
        rows = read_entry_cards(spec, usage, render)
        tokens = _convert_rows(rows, keys, render)
        cards = [replace(card, fields=color | card.fields) for card in rows]
    limits.enforce(sum(card.copies for card in cards), limits.PIECES, "this part", "tokens", at)
    pieces = []
    for number, (token, card) in enumerate(zip(tokens, cards, strict=True), 1):
        blank = dict.fromkeys(("title", "text", "icon", "image")) if spec.front else {}
        one = token.model_copy(update={"numbers": None, "text": card.fields.get("text") or token.text} | blank)
        plain = spec.model_copy(
            update={"tokens": [one], "back": spec.back if isinstance(spec.back, TokenBack) else None}
        )
        for piece in make_token_pieces(plain, at, render):
            pieces += layouts.redraw(piece, token, card, number, len(cards))
    layouts.check_fields()
    return tuple(pieces)
