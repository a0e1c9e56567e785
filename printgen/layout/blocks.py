"""Blocks and slices, the units of layout. A block cuts itself into slices as wide as a column."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from printgen.layout.style import DocumentStyle
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, group
from printgen.model.geometry import Box, translate
from printgen.model.records import value_record
from printgen.text.typesetter import Paragraph

# A table or a box of up to this height is not split between columns.
_SHORT = 75


@value_record
class Slice:
    """A strip that is never split, drawn from the origin down.

    `gap` is the space above it. At the top of a column, `header` is repeated above it in place of the gap.
    `keep` holds it in the same column as the next slice.
    """

    height: float
    drawing: Drawing
    gap: float = 0
    keep: bool = False
    header: "Slice | None" = None
    at: Position | None = None


class Block(Protocol):
    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]: ...


@value_record
class KeepTogether:
    """Blocks that stay in one column, unless they are very long."""

    blocks: Sequence[Block]

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        return keep_together(stack_blocks(self.blocks, doc_style, width), 1.7 * _SHORT)


def stack_blocks(blocks: Iterable[Block], doc_style: DocumentStyle, width: float) -> list[Slice]:
    result: list[Slice] = []
    for block in blocks:
        slices = block.make_slices(doc_style, width)
        if slices and result and result[-1].keep:
            slices[0] = replace(slices[0], gap=min(slices[0].gap, 0.45 * doc_style.em))
        result += slices
    return result


def measure_height(slices: Sequence[Slice]) -> float:
    return sum(each.gap + each.height for each in slices) - (slices[0].gap if slices else 0)


def draw_slices(slices: Iterable[Slice], x: float, y: float, stretch: float = 1) -> Drawing:
    """Draw slices one below the other, with their gaps multiplied by `stretch`."""
    items: list[Item] = []
    for each in slices:
        y += each.gap * stretch if items else 0
        items.append(group(each.drawing, translate(x, y)))
        y += each.height
    return tuple(items)


def indent_slice(each: Slice, by: float) -> Slice:
    header = each.header and indent_slice(each.header, by)
    return replace(each, drawing=(group(each.drawing, translate(by, 0)),), header=header)


def keep_together(slices: list[Slice], short_height: float = _SHORT) -> list[Slice]:
    """Keep slices in one column if they are short. Otherwise keep the first two together, and the last two."""
    short, last = measure_height(slices) <= short_height, len(slices) - 1
    return [
        replace(each, keep=index < last and (each.keep or short or index in (0, last - 1)))
        for index, each in enumerate(slices)
    ]


def slice_paragraph(paragraph: Paragraph, width: float, gap: float) -> list[Slice]:
    """Make a slice for each line, so that no line is left alone at the top or the foot of a column."""
    slices = []
    last = len(paragraph.lines) - 1
    for index, line in enumerate(paragraph.lines):
        one = replace(paragraph, lines=[line])
        keep = index < last and index in (0, last - 1)
        slices.append(Slice(one.height, one.draw(Box(0, 0, width, one.height)), 0 if index else gap, keep))
    return slices
