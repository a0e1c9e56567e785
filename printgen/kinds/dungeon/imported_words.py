"""Makes the notes of an imported map safe to print."""

import re
from dataclasses import replace

from printgen.draw.markup import cleaned
from printgen.draw.studio import Studio
from printgen.draw.text import Style
from printgen.model.diagnostic import Located, Position, quoted
from printgen.source import limits
from printgen.source.maps.plan import Plan

LONGEST_NUMBER = 4
_LONGEST_TITLE = 90
_LONG_WORD = re.compile(r"(\S{24})(?=\S)")


def printable_plan(plan: Plan, at: Position, studio: Studio) -> Plan:
    """Return an imported map with its texts shortened, and with anything like markup escaped.

    A letter that no font has becomes a question mark, with a warning, so that the map can still be printed.
    """
    lost: dict[str, None] = {}

    def printable(text: str, most: int) -> str:
        text = "".join(letter for letter in cleaned(text[: most + 1]) if letter.isprintable() or letter.isspace())
        lacking = studio.type.lacking(text, Style())
        lost.update(dict.fromkeys(letter for letter in text if letter in lacking))
        text = "".join("?" if letter in lacking else letter for letter in text)
        text = text if len(text) <= most else text[: most - 1] + "…"
        text = re.sub(r":(?=[a-z0-9-]+:)", r"\\:", _LONG_WORD.sub(r"\1 ", text))
        return Located.of(text.replace("*", "\\*").strip(), at)

    squares = {
        cell: mark._replace(
            note=printable(mark.note, limits.TEXT_LETTERS), number=printable(mark.number, LONGEST_NUMBER)
        )
        if mark.note or mark.number
        else mark
        for cell, mark in plan.squares.items()
    }
    plan = replace(
        plan,
        squares=squares,
        title=printable(plan.title, _LONGEST_TITLE),
        text=printable(plan.text, limits.TEXT_LETTERS),
    )
    if lost:
        message = (
            f"no font has some letters in this map's notes, such as {quoted(''.join(lost), 8)}: each is printed as ?"
        )
        hint = "put a font that has them beside the kit, and add at the top: fonts: {extra: MyFont.ttf}"
        studio.report.warning("missing-glyph", message, at, hint)
    return plan
