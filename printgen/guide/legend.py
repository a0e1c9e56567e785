"""The guide's legend, which says what the lines on the sheets mean."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.art.line_styles import draw_hatching, draw_styled_line
from printgen.layout.blocks import KeepTogether, Slice
from printgen.layout.flow import Content
from printgen.layout.prose import Heading
from printgen.layout.style import DocumentStyle
from printgen.model.color import GREY, INK
from printgen.model.drawing import Drawing, Figure, PathItem, group
from printgen.model.geometry import Box, translate
from printgen.model.net import LiesOn
from printgen.model.outline import line, polygon, polyline
from printgen.model.records import value_record
from printgen.model.sheet import ImposedPart


@value_record
class LegendEntry:
    """A small drawing, and on its right what it means."""

    figure: Figure
    text: str

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        box, left = self.figure.box, self.figure.box.w + 3
        words = doc_style.wrap_text(
            self.text, width - left, replace(doc_style.small, size=doc_style.size * 0.95, valign="middle")
        )
        height = max(box.h, words.height)
        picture = group(self.figure.drawing, translate(-box.x, height / 2 - box.center[1]))
        return [Slice(height, (picture, *words.draw(Box(left, 0, width - left, height))), 1 + box.h / 12)]


def make_legend(imposed_parts: Sequence[ImposedPart], render: RenderContext) -> Content:
    """Make the legend for the sorts of line that this kit prints."""
    used = {
        role
        for each in imposed_parts
        for sheet in each.sheets
        for role, layer in sheet.printed_lines.group_by_role().items()
        if layer
    }
    nets = (piece.net for each in imposed_parts if each.part.hatched_tabs for piece in each.part.pieces if piece.net)
    if any(isinstance(claim, LiesOn) and not claim.exactly for net in nets for claim in net.poses[0].constraints):
        used.add("tab")
    roles = [role for role in ("cut", "valley", "mountain", "tab") if role in used]
    keys = [
        LegendEntry(Figure(_draw_sample(role), Box(0, -1.8, 20, 3.6)), render.get_label(f"guide.{role}"))
        for role in roles
    ]
    return [KeepTogether([Heading(render.get_label("guide.lines")), *keys])] if keys else []


def _draw_sample(role: str) -> Drawing:
    if role == "tab":
        tab = (0, 1.5), (1.5, -1.5), (11.5, -1.5), (13, 1.5)
        return *draw_hatching(tab, GREY), PathItem(polygon(tab), None, INK, 0.15, "mark")
    sample = draw_styled_line(role, line((0, 0), (13, 0)))
    if role == "cut":
        return (sample,)
    dip = 1.3 if role == "valley" else -1.3
    return sample, PathItem(polyline([(15, -dip), (17.5, dip), (20, -dip)]), None, INK, 0.4, "mark", round=True)
