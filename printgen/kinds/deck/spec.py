"""The spec of a deck."""

from printgen.kinds.common.card_layout.specs.base_element import IMAGE_BLEED_HELP, PictureFit
from printgen.kinds.common.card_layout.specs.layout import LayoutValue
from printgen.kinds.common.card_list.spec import CardListKeys, Cards
from printgen.kinds.common.card_sizes import CARD_SIZES, CardSize
from printgen.kinds.deck.shapes import CORNER_RADIUS
from printgen.source.field_types import Flag, Gap, Length, Name
from printgen.source.kit import PartSpec
from printgen.source.validation import REQUIRED, key
from printgen.source.yaml.nodes import MappingNode


class DeckSpec(CardListKeys, PartSpec):
    """Cards of one size, drawn from a list by a layout."""

    cards: Cards = key(
        REQUIRED,
        "The cards: a list of their fields, a file with a row for each, a folder or a pattern of pictures, or a PDF.",
    )
    size: CardSize = key(CARD_SIZES["poker"], "[width, height], or poker, euro-poker, bridge, mini, tarot or square.")
    landscape: Flag = key(False, "Turns the size, so that cards are wider than they are high.")
    shape: Name | None = key(None, "`rect` (the default), `rounded`, `round`, `hexagon`, or an SVG file of an outline.")
    radius: Length = key(CORNER_RADIUS, "The radius of the corners of a `rounded` card.")
    theme: Name | None = key(None, "A front and a back, from `printgen list themes` or a YAML file.")
    front: LayoutValue | None = key(None, "A list of elements, a layout's file, or `picture`. Built in if left out.")
    back: LayoutValue | None = key(
        None, "Like `front`, or a picture file; `default` is built in. If left out, the theme's, or else `none`."
    )
    layouts: dict[Name, LayoutValue] = key({}, 'Layouts by name. `front: "{type}"` then picks one for each card.')
    fit: PictureFit | None = key(None, "Crop a picture of a whole card (the default), show all of it, or distort it.")
    image_bleed: Gap | None = key(None, IMAGE_BLEED_HELP, le=20)

    @classmethod
    def makes_cards(cls, node: MappingNode) -> bool:
        return True
