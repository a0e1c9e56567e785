"""The keys of a shop's profile."""

import re
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from printgen.model.diagnostic import LocatedStr, quote_text
from printgen.model.file_names import make_safe_names
from printgen.model.geometry import INCH, format_mm
from printgen.model.net import PanelSide
from printgen.source.annotations import ReadWith
from printgen.source.field_types import TEXT_SCHEMA, Choice, Dimensions, Flag, Gap, Name, Whole, require_scalar
from printgen.source.languages import is_translation, parse_tag
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key

_FIELD = re.compile(r"\{(\w+)\}")
_FIELDS = {"pdf": ("part",), "png": ("part", "name", "slot", "number", "copies")}

ComponentRole = Literal["card", "board", "token", "standee", "die", "sticker", "page", "box", "model"]
ProductShape = Literal["rect", "round", "hexagon", "triangle"]


def _parse_translations(value: Any) -> dict[str, str]:
    """Parse a text in all its languages, since a profile is read before the kit that says which is wanted."""
    if is_translation(value):
        return {parse_tag(language) or "": require_scalar(text) for language, text in value.items()}
    return {"en": require_scalar(value)}


def _require_positive(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if any(number < 1 for number in numbers):
        raise InvalidValue("must hold numbers of 1 or more")
    return numbers


ShopTranslations = Annotated[dict[str, str], ReadWith(_parse_translations, TEXT_SCHEMA)]
PositiveCounts = Annotated[tuple[Whole, ...], AfterValidator(_require_positive)]
CardSideList = Annotated[
    tuple[Choice[PanelSide], ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]


class SizeSpec(Spec):
    """A size that the shop sells."""

    name: Name | None = key(None, "What the shop calls it.")
    size: Dimensions = key(REQUIRED, "The finished card, [width, height].")
    pixels: PositiveCounts | None = key(None, "A PNG's [width, height], bleed included.", min_length=2, max_length=2)
    shape: Choice[ProductShape] = key("rect", "How it is cut. A hexagon has a flat top.")
    max_cards: Whole | None = key(None, "The most cards in a deck of this size, or in this box.", ge=1)
    one_sided: Flag = key(False, "Whether only its face is printed.")
    faces: Whole = key(6, "A die's number of faces.")
    figure: PositiveCounts | None = key(
        None, "A standee's cut in pixels: [left, top, right, bottom].", min_length=4, max_length=4
    )
    folds: PositiveCounts | None = key(
        None,
        "A tuck box's lines in pixels: its left cut, four folds and right cut, then its body's top and bottom.",
        min_length=8,
        max_length=8,
    )

    @model_validator(mode="after")
    def _check_template(self) -> Self:
        if (self.figure or self.folds) and not self.pixels:
            raise InvalidValue("has lines in pixels, but no pixels", "add pixels: [width, height]", at=self.at())
        runs = [self.folds[:6], self.folds[6:]] if self.folds else []
        runs += [self.figure[::2], self.figure[1::2]] if self.figure else []
        if any(a >= b for run in runs for a, b in pairwise(run)):
            raise InvalidValue("has lines out of order", "go from left to right, and from top to bottom", at=self.at())
        return self


class ProductSpec(Spec):
    """A range of products other than the shop's cards. Its keys mean the same as the shop's."""

    takes: tuple[Choice[ComponentRole], ...] = key(REQUIRED, "What it can be made from.", min_length=1)
    files: dict[Name, CardSideList] = key(REQUIRED, "Each file's name, and the side that goes in it.")
    bleed: Gap = key(0, "Artwork needed beyond the cut.")
    safe: Gap = key(0, "The margin inside the cut that text must keep out of.")
    sizes: tuple[SizeSpec, ...] = key(REQUIRED, "The sizes on sale.", min_length=1)
    page_step: Whole = key(1, "Pages come in multiples of this.", ge=1, le=64)
    max_pages: Whole | None = key(None, "The most pages.", ge=1)
    order: ShopTranslations = key({}, "How to order it.")


class ShopSpec(Spec):
    """What one shop wants."""

    title: Name = key(REQUIRED, "The shop's name.")
    description: Name | None = key(None, "A line on what it gets.")
    source: Name | None = key(None, "Where these figures come from.")
    format: Choice[Literal["pdf", "png", "tts", "pcio", "screentop", "uvtt"]] = key(
        REQUIRED, "PDF/X files, PNG files, or those of a virtual table."
    )
    files: dict[Name, CardSideList] = key({}, "Each file's name, and the sides of each card that go in it.")
    bleed: Gap = key(0, "Artwork needed beyond the cut.")
    safe: Gap = key(0, "The margin inside the cut that text must keep out of.")
    sizes: tuple[SizeSpec, ...] = key((), "The sizes on sale. Any size will do if left out.")
    takes: tuple[Choice[ComponentRole], ...] = key(("card",), "What can be made in those sizes.")
    products: tuple[ProductSpec, ...] = key((), "What else is on sale.")
    max_pieces: Whole | None = key(None, "The most things in one game. A deck counts as one.", ge=1)
    min_line: Gap = key(0, "The thinnest line that it prints. Thinner ones are widened.")
    min_reversed_text: Whole = key(0, "The smallest light text on a dark ground, in points.", ge=0)
    decks: PositiveCounts = key((), "The numbers of cards on sale. Any number will do if left out.")
    max_cards: Whole | None = key(None, "The most cards in one order. The largest of `decks` if left out.", ge=1)
    needs_back: Flag = key(True, "Whether a card with no back gets a warning, and a white one.")
    dpi: Whole = key(300, "The resolution of pictures.", ge=10, le=2400)
    standard: Choice[Literal["x-1a", "x-4"]] = key("x-1a", "The kind of PDF/X.")
    icc: Name | None = key(None, "`fogra39` (the default), `swop`, or the file of the shop's own CMYK profile.")
    ink_limit: Whole = key(300, "The most ink on any spot, as the total of four percentages.", ge=150, le=400)
    order: ShopTranslations = key({}, "How to place the order, for the text that comes with the files.")

    @model_validator(mode="after")
    def _check_pixel_sizes(self) -> Self:
        for sold in self.sizes:
            for pixels, length in zip(sold.pixels or (), sold.size, strict=False):
                if pixels + 1 < length / INCH * self.dpi:
                    message = (
                        f"has a size whose {pixels} pixels are less than its {format_mm(length)} mm at {self.dpi} dpi"
                    )
                    raise InvalidValue(
                        message, "give the pixels of the whole picture, width first", at=sold.at("pixels")
                    )
        return self

    @model_validator(mode="after")
    def _check_file_patterns(self) -> Self:
        if self.format in _FIELDS:
            _check_files(self, self.format)
            for product in self.products:
                _check_files(product, self.format)
        elif self.files or self.products:
            name = "files" if self.files else "products"
            message = f"has {name}, which the {self.format} format names itself"
            raise InvalidValue(message, f"remove {name}", at=self.at(name))
        return self


def _check_files(spec: ShopSpec | ProductSpec, format: str) -> None:
    if not any("front" in sides for sides in spec.files.values()):
        example = '"{part}.pdf": [front, back]' if format == "pdf" else '"{name}.png": front'
        raise InvalidValue("names no file for the fronts", f"add files: {{{example}}}", at=spec.at("files"))
    seen = set()
    for name, sides in spec.files.items():
        _check_file_pattern(name, sides, format)
        if (shape := _FIELD.sub("{}", name).casefold()) in seen:
            raise InvalidValue(f"has two files that could both be {quote_text(name)}", "rename one", at=name.at)
        seen.add(shape)


def _check_file_pattern(name: LocatedStr, sides: tuple[PanelSide, ...], format: str) -> None:
    def make_error(what: str, hint: str) -> InvalidValue:
        return InvalidValue(f"has a file {quote_text(name)} that {what}", hint, at=name.at)

    fields = _FIELD.findall(name)
    if unknown := [field for field in fields if field not in _FIELDS[format]]:
        raise make_error(
            f"uses {{{unknown[0]}}}", "choose from " + ", ".join(f"{{{each}}}" for each in _FIELDS[format])
        )
    steps = re.sub(r"[\[\],]", "x", _FIELD.sub("x", name)).split("/")
    if any(make_safe_names([step]) != [step] for step in steps) or not name.endswith(f".{format}"):
        raise make_error(
            "cannot have this name", f"use letters, figures and - _ [ ] , with / after a folder; end with .{format}"
        )
    if not sides or (format == "png" and len(sides) > 1):
        raise make_error("needs a side" if not sides else "holds two sides", "write front or back")
    if format == "png" and not {"name", "slot", "number"} & set(fields):
        raise make_error("would be the same for every card", "put {name} or {slot} in it")


def format_file_name(pattern: str, **values: object) -> str:
    """Fill in the {fields} of a file name pattern."""
    return _FIELD.sub(lambda field: str(values[field[1]]), pattern)
