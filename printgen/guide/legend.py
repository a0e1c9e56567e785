"""The guide's legend, which says what the lines on the sheets mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printgen.draw.guides import guide, hatching
from printgen.draw.studio import Studio
from printgen.kinds.sheet.flow import Content
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.prose import Heading
from printgen.kinds.sheet.slices import Slice, Together
from printgen.model.color import GREY, INK
from printgen.model.drawing import Drawing, Figure, Path, group
from printgen.model.geometry import Box, move
from printgen.model.net import Lands
from printgen.model.outline import line, polygon, polyline
from printgen.model.sheet import Section


@dataclass(frozen=True)
class Keyed:
    """A small drawing, and on its right what it means."""

    figure: Figure
    text: str

    def slices(self, look: Look, width: float) -> list[Slice]:
        box, left = self.figure.box, self.figure.box.w + 3
        words = look.paragraph(self.text, width - left, replace(look.small, size=look.size * 0.95, valign="middle"))
        height = max(box.h, words.height)
        picture = group(self.figure.drawing, move(-box.x, height / 2 - box.center[1]))
        return [Slice(height, (picture, *words.draw(Box(left, 0, width - left, height))), 1 + box.h / 12)]


def legend(sections: Sequence[Section], studio: Studio) -> Content:
    """Make the legend for the sorts of line that this kit prints."""
    used = {role for each in sections for sheet in each.sheets for role, layer in sheet.lines.layers().items() if layer}
    # A standee is glued on its unprinted side, so it has no hatching.
    nets = (piece.net for each in sections if each.kind != "standees" for piece in each.part.pieces if piece.net)
    if any(isinstance(claim, Lands) and not claim.exactly for net in nets for claim in net.poses[0].claims):
        used.add("tab")
    roles = [role for role in ("cut", "valley", "mountain", "tab") if role in used]
    keys = [Keyed(Figure(_sample(role), Box(0, -1.8, 20, 3.6)), studio.label(f"guide.{role}")) for role in roles]
    return [Together([Heading(studio.label("guide.lines")), *keys])] if keys else []


def _sample(role: str) -> Drawing:
    if role == "tab":
        tab = (0, 1.5), (1.5, -1.5), (11.5, -1.5), (13, 1.5)
        return *hatching(tab, GREY), Path(polygon(tab), None, INK, 0.15, "mark")
    sample = guide(role, line((0, 0), (13, 0)))
    if role == "cut":
        return (sample,)
    dip = 1.3 if role == "valley" else -1.3
    return sample, Path(polyline([(15, -dip), (17.5, dip), (20, -dip)]), None, INK, 0.4, "mark", round=True)
