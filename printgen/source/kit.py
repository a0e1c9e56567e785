"""Finds a kit's file, and defines its top-level keys and the keys that every part has."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from printgen.model.color import ACCENT
from printgen.model.diagnostic import KitError, Position, Source, find_near_misses
from printgen.model.sheet import CutMarks
from printgen.source import limits
from printgen.source.annotations import ReadLater
from printgen.source.bundled import list_bundled_kits
from printgen.source.field_types import (
    Choice,
    ColorValue,
    Flag,
    Gap,
    LanguageTag,
    Name,
    Names,
    Number,
    Raw,
    Translated,
    Whole,
    Words,
)
from printgen.source.paper import CardGap, PaperSize
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode

FORMAT_VERSION = 1
TextCase = Literal["upper", "lower", "title"]


class FontSpec(Spec):
    """A font: a bundled family's name, one file, or a file for each style."""

    regular: Name = key(REQUIRED, "The font file, or the name of a bundled family.")
    bold: Name | None = key(None, "The file for bold text.")
    italic: Name | None = key(None, "The file for italic text.")
    bold_italic: Name | None = key(None, "The file for text that is both bold and italic.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any]:
        return {"regular": node}


class SymbolSpec(Spec):
    """A picture, an icon or some words, under a name of your own. A file or an icon's name may stand alone."""

    image: Name | None = key(None, "A picture's file, or one element of an SVG sheet: sheet.svg#id.")
    icon: Name | None = key(None, "A bundled icon's name, or an emoji.")
    text: Words | None = key(None, "Words or markup to put in its place.")
    color: ColorValue | None = key(None, "The colour of an `icon` or a `text`. That of the text around it if left out.")
    scale: Number = key(1, "Its height in a line of text, as a multiple of the usual one.", ge=0.25, le=3)
    aliases: Names = key((), "Other ways to write it, as your list has them: {G}, [gold], an emoji.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any]:
        return {"image" if "." in node else "icon": node}

    @model_validator(mode="after")
    def _check_one_source(self) -> Self:
        if sum(each is not None for each in (self.image, self.icon, self.text)) != 1:
            raise InvalidValue("needs one of image, icon and text", "write {icon: two-coins} or {image: coin.svg}")
        return self


class StyleSpec(Spec):
    """The look of the words between <name> and </name>."""

    bold: Flag = key(False, "Whether they are bold.")
    italic: Flag = key(False, "Whether they are italic.")
    color: ColorValue | None = key(None, "Their colour.")
    font: Name | None = key(None, "Their font.")
    scale: Number | None = key(None, "Their size, as a multiple of the text's.", ge=0.25, le=3)
    spacing: Number | None = key(None, "Room added after each letter, as a share of the size: 0.08.", ge=-0.2, le=2)
    case: Choice[TextCase] | None = key(None, "Prints them in capitals, in small letters, or as a title.")
    matches: Annotated[Names, Translated] = key((), "Words and phrases that take this style wherever they stand.")


class KitSpec(Spec):
    """A game, or any set of things to print together."""

    printgen: Whole = key(FORMAT_VERSION, "The version of the kit format.", ge=1)
    title: Words | None = key(None, "The name printed on every sheet. The file's name if left out.")
    version: Name | None = key(None, "Your game's version, which a layout prints with {kit_version}.")
    description: Words | None = key(None, "A few lines under the title in the guide.")
    credits: Words | None = key(None, "Authors, artists and licences, printed in the guide.")
    language: LanguageTag = key("en", "The language to print, unless --lang is given: en, fr, de, pt-BR or any other.")
    labels: dict[Name, Raw] = key({}, "Your own words in place of printgen's, by the names in `printgen list labels`.")
    paper: PaperSize = key(
        "a4", "a4, a5, a3, letter, legal, tabloid or a size such as 200x300, unless --paper is given."
    )
    gap: CardGap = key(0, "The space between cards, which their bleed fills, unless --gap is given.")
    marks: Choice[CutMarks] = key("lines", "How cuts are shown, unless --marks is given.")
    separate: Flag = key(False, "Whether print.pdf starts each part on a new sheet, as with --separate.")
    paper_thickness: Gap = key(0, "Your card's thickness, allowed for wherever one thing fits inside another.", le=3)
    color: ColorValue = key(ACCENT, "The accent colour, which parts use unless they have their own.")
    icon: Name | None = key(None, "The kit's emblem, on the guide and on built-in card backs.")
    fonts: dict[Name, Annotated[FontSpec, ReadLater(lambda: FontSpec)]] = key(
        {}, "Fonts by name. `title` and `text` are the two that every part uses; all supply letters that another lacks."
    )
    symbols: dict[Name, Annotated[SymbolSpec, ReadLater(lambda: SymbolSpec)]] = key(
        {}, "Your own symbols by name, for :name: in any text and wherever an icon is named.", max_length=limits.SYMBOLS
    )
    styles: dict[Name, Annotated[StyleSpec, ReadLater(lambda: StyleSpec)]] = key(
        {}, "Text styles by name, for <name>these words</name> in any text.", max_length=limits.SYMBOLS
    )
    parts: dict[Name, Raw] = key(REQUIRED, "The parts by name: each a group of keys, or a YAML file.", min_length=1)


class PartSpec(Spec):
    kind: Name = key(REQUIRED, "What this part makes.")
    title: Words | None = key(None, "What sheets and the guide call this part. Its name if left out.")
    advice: Words | None = key(None, "Your own words on making or using this part, printed in the guide.")

    @classmethod
    def makes_cards(cls, node: MappingNode) -> bool:
        """Return whether the part will be cards, judging by its keys as typed."""
        return False


def check_file_type(path: Path) -> None:
    """Raise an error if a card list was given in place of a kit."""
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".ods"):
        hint = f"name it in a kit.yaml beside it: parts: {{cards: {{kind: deck, cards: {path.name}}}}}"
        raise KitError("bad-value", "this file is a list, not a kit", hint=hint)


def check_version(root: Node) -> None:
    """Raise an error if the kit is in a newer format. Call it first, or that format's keys all look like mistakes."""
    version = root.get_value("printgen") if isinstance(root, MappingNode) else None
    if isinstance(version, Scalar) and version.isdecimal() and float(version) > FORMAT_VERSION:
        message = f"this kit is in format {version}, and this printgen reads format {FORMAT_VERSION}"
        raise KitError("newer-format", message, version.at, "update printgen")


def find_kit(argument: str | Path) -> tuple[str, Path]:
    """Return a kit's name and file, given a file, a folder or a bundled kit's name."""
    path = Path(os.path.abspath(argument))
    if os.path.isdir(path):
        path /= "kit.yaml"
    if not os.path.isfile(path):
        kits = list_bundled_kits()
        if str(argument) not in kits:
            hint = _suggest_kits(Path(argument), list(kits))
            raise KitError("missing-file", f'there is no kit "{argument}"', Position(Source(str(argument), path)), hint)
        path = kits[str(argument)]
    return (path.parent.name or "kit") if path.name == "kit.yaml" else path.stem, path


def _suggest_kits(typed: Path, bundled: list[str]) -> str:
    """Return a hint that names the kits with a similar name."""
    inside = os.path.isdir(typed)
    folder = typed if inside else typed.parent
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        names = []
    # Notepad adds .txt to a name without showing it.
    kits = [
        n
        for n in names
        if n.lower().endswith((".yaml", ".yml", ".yaml.txt")) or os.path.isfile(folder / n / "kit.yaml")
    ]
    near = [str(folder / name) for name in find_near_misses("kit.yaml" if inside else typed.name, kits, 1)]
    if close := near or find_near_misses(str(typed), bundled):
        return f"Did you mean {' or '.join(close)}?"
    return f"give a YAML file, a folder that holds kit.yaml, or a bundled kit: {', '.join(bundled)}"


def list_default_kits() -> list[str]:
    """Return the kits to use when none is named: kit.yaml if there is one here, else every bundled kit."""
    return ["kit.yaml"] if os.path.isfile("kit.yaml") else list(list_bundled_kits())
