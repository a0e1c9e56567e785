"""Lets parts share their part-filled sheets, where a kit is printed as one job."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from printgen.draw.studio import Studio
from printgen.model.piece import Part, Piece
from printgen.model.sheet import Press, Section, Sheet
from printgen.sheets.arrange import pack
from printgen.sheets.compose import make_sheets

# A part tries only the latest few sheets, so that a kit of many parts stays quick.
_OPEN_SHEETS = 4


def share_sheets(sections: Sequence[Section], press: Press, studio: Studio) -> list[Section]:
    """The last sheets of packed parts, merged where they fit on one. A merged sheet is in each of its sections.

    With registration marks nothing is merged: every sheet must then match its cut file.
    """
    pools: list[list[Section]] = []
    for section in sections:
        if section.part.arrange == "pack" and not section.part.extras and not press.marks:
            alike = [pool for pool in pools if pool[0].part.stock == section.part.stock][-_OPEN_SHEETS:]
            pool = next((pool for pool in alike if len(pack(_last_pieces([*pool, section]), press)) == 1), None)
            if pool is None:
                pools.append(pool := [])
            pool.append(section)
    merged: dict[str, Section] = {}
    for pool in (pool for pool in pools if len(pool) > 1):
        title = " + ".join(section.title for section in pool)
        sheets = make_sheets(Part(_last_pieces(pool)), title, press, studio)
        merged |= {section.name: replace(section, sheets=section.sheets[:-1] + sheets) for section in pool}
    return [merged.get(section.name, section) for section in sections]


def in_order(sections: Iterable[Section]) -> list[Sheet]:
    """Every sheet once."""
    return list(dict.fromkeys(sheet for section in sections for sheet in section.sheets))


def _last_pieces(pool: Iterable[Section]) -> tuple[Piece, ...]:
    return tuple(replace(each.piece, copies=1) for section in pool for each in section.sheets[-1].placements)
