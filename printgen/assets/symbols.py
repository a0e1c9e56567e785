"""Symbols: the small pictures that a name can stand for, and the one table in which names are looked up."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, replace
from typing import TYPE_CHECKING

from printgen.assets.emoji import load_emoji, name_emoji
from printgen.assets.icon_archive import ICON_BOX, draw_bundled_icon, list_icon_names, read_outline, suggest_icon
from printgen.assets.picture_names import is_picture_name
from printgen.model.color import BLACK, Color
from printgen.model.diagnostic import KitError, LocatedStr, Report, quote_text
from printgen.model.drawing import Group, PathItem, group, iter_leaves
from printgen.model.geometry import Box, scale_to_fit
from printgen.model.outline import Outline, join_outlines, rect
from printgen.model.paint import Paint
from printgen.model.records import value_record
from printgen.source import limits
from printgen.source.kit import SymbolSpec

if TYPE_CHECKING:
    from printgen.assets.images import ImageLoader

# Small, so that a small picture is not reported as blurred.
_TRACING_BOX = Box(0, 0, 2, 2)
_NOT_IN_NAMES = ":*<>\n"


@value_record
class Symbol:
    """Something that stands in a line of text or in an icon's place. `scale` multiplies its height in a line."""

    _: KW_ONLY
    aspect: float = 1
    scale: float = 1

    @property
    def outline(self) -> Outline:
        """Its shape within `ICON_BOX`. For a picture, all its filled shapes together."""
        leaves = iter_leaves((self.draw(_TRACING_BOX, BLACK, None, 0),), scale_to_fit(_TRACING_BOX, ICON_BOX))
        return join_outlines(
            (leaf.outline if isinstance(leaf, PathItem) else rect(leaf.box)).transform(place)
            for leaf, place in leaves
            if not isinstance(leaf, PathItem) or leaf.fill
        )

    def draw(self, box: Box, color: Paint, halo: Paint | None, halo_width: float, decor: bool = False) -> Group:
        raise NotImplementedError


@value_record
class IconSymbol(Symbol):
    """A bundled icon. With no `color` of its own, it takes the one that it is drawn with."""

    name: str
    color: Color | None = None

    @property
    def outline(self) -> Outline:
        return read_outline(self.name)

    def draw(self, box: Box, color: Paint, halo: Paint | None, halo_width: float, decor: bool = False) -> Group:
        return draw_bundled_icon(self.name, box, self.color or color, halo, halo_width, decor)


@value_record
class EmojiSymbol(Symbol):
    """A colour emoji. In a box that is too narrow, it gives up its margins before it shrinks."""

    name: str

    def draw(self, box: Box, color: Paint, halo: Paint | None, halo_width: float, decor: bool = False) -> Group:
        figure = load_emoji(self.name)
        return group(() if decor else figure.drawing, scale_to_fit(figure.box, box))


@value_record
class PictureSymbol(Symbol):
    """A picture of the user's, in its own colours."""

    name: LocatedStr
    images: "ImageLoader"

    def draw(self, box: Box, color: Paint, halo: Paint | None, halo_width: float, decor: bool = False) -> Group:
        return group(() if decor else self.images.place(self.name, box, "contain"))


def find_emoji(letters: str) -> Symbol | None:
    """Return the emoji that `letters` spell, if they spell one."""
    return EmojiSymbol(name=name) if (name := name_emoji(letters)) else None


class SymbolLibrary:
    """A kit's own symbols, and behind them picture files, emoji and the bundled icons.

    `texts` has the symbols that stand for words, each with its colour. `aliases` maps other spellings to names.
    """

    def __init__(self) -> None:
        self.names: list[str] = []
        self.texts: dict[str, tuple[str, Color | None]] = {}
        self.aliases: dict[str, str] = {}
        self._own: dict[str, Symbol] = {}
        self._get_images: Callable[[], ImageLoader] | None = None

    def load(
        self, specs: Mapping[LocatedStr, SymbolSpec], get_images: "Callable[[], ImageLoader]", report: Report
    ) -> None:
        """Add a kit's symbols, and report those that cannot be used."""
        self._get_images = get_images
        for typed, spec in specs.items():
            name = unicodedata.normalize("NFC", typed).strip().strip(":")
            if not name or any(letter in _NOT_IN_NAMES for letter in name):
                hint = "name it with letters, figures and hyphens, and put this spelling under its aliases"
                report.error("bad-value", f"{quote_text(typed)} cannot be a symbol's name", typed.at, hint)
                continue
            self.names.append(name)
            # A name such as {G} or an emoji is plainly meant to be typed with no colons.
            is_sign = not (name[0].isalnum() or name[-1].isalnum())
            self._add_aliases(name, (*spec.aliases, *[LocatedStr.of(name, typed.at)] * is_sign), report)
            if spec.text is not None:
                self.texts[name] = spec.text, spec.color
                continue
            # If it cannot be read, a stand-in saves a second error wherever it is used.
            self._own[name] = IconSymbol(name="help")
            with report.capture(typed.at):
                self._own[name] = replace(self._read_symbol(spec, report), scale=spec.scale)

    def list_aspects(self) -> list[float]:
        return [symbol.aspect for symbol in self._own.values()]

    def normalize_name(self, typed: str) -> str:
        """Return a name as the library has it: without colons, and in small letters unless a symbol has capitals."""
        name = unicodedata.normalize("NFC", typed).strip()
        if alias := self.aliases.get(name.replace("\ufe0f", "")):
            return alias
        if (name := name.strip(":")) in self._own or name in self.texts:
            return name
        return next((own for own in self.names if own.lower() == name.lower()), name.lower())

    def find(self, typed: str) -> Symbol | None:
        """Return what a name stands for, or None if it is unknown or a text. Raise KitError for a bad picture."""
        if (name := self.normalize_name(typed)) in self._own or name in self.texts:
            return self._own.get(name)
        return self._find_unnamed(typed)

    def _find_unnamed(self, typed: str) -> Symbol | None:
        if (name := typed.strip().strip(":").lower()) in list_icon_names():
            return IconSymbol(name=name)
        if isinstance(typed, LocatedStr) and is_picture_name(typed):
            return self._open_picture(typed)
        return find_emoji(typed.strip())

    def _open_picture(self, name: LocatedStr) -> Symbol | None:
        if self._get_images is None:
            return None
        images = self._get_images()
        return PictureSymbol(name, images, aspect=images.get_aspect(name))

    def _read_symbol(self, spec: SymbolSpec, report: Report) -> Symbol:
        typed = spec.image or spec.icon or ""
        symbol = self._open_picture(spec.image) if spec.image else self._find_unnamed(typed)
        if symbol is None:
            raise KitError(
                "unknown-icon", f"there is no icon {quote_text(typed)}", spec.at("icon"), suggest_icon(typed)
            )
        if isinstance(symbol, IconSymbol):
            return replace(symbol, color=spec.color)
        if spec.color:
            message = f"{quote_text(typed)} keeps its own colours"
            report.warning("bad-value", message, spec.at("color"), "remove color, or recolour the picture itself")
        return symbol

    def _add_aliases(self, name: str, aliases: Iterable[LocatedStr], report: Report) -> None:
        for typed in aliases:
            alias = unicodedata.normalize("NFC", typed).replace("\ufe0f", "")
            if not alias.strip():
                report.error("bad-value", "an alias cannot be empty", typed.at, "remove it")
            elif self.aliases.setdefault(alias, name) != name:
                message = f"{quote_text(typed)} is already an alias of {self.aliases[alias]}"
                report.error("bad-value", message, typed.at, "remove one of them")
            limits.enforce(len(self.aliases), limits.SYMBOLS, "this kit", "aliases", typed.at)
