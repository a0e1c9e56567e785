"""Draws the calibration sheet, which measures a printer's scale and two-sided drift."""

from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.calibration import gauges
from printgen.model.color import ACCENT, BLACK, GREY, INK, PARCHMENT, WHITE
from printgen.model.drawing import Item, PathItem
from printgen.model.geometry import Box, Point, rotate, translate
from printgen.model.lines import CutFoldLines
from printgen.model.outline import circle, line, rect
from printgen.model.sheet import PrintSettings, Sheet
from printgen.text.typesetter import TextStyle

_BODY = TextStyle(10, leading=1.25)
_HEADING = TextStyle(14, bold=True, valign="middle")
_CAPTION = TextStyle(8.5, color=GREY, align="center", valign="middle")
# The portrait area that fits on every paper size.
_FRAME = (196.0, 262.0)


def make_calibration_sheet(settings: PrintSettings, landscape: bool, command: str, render: RenderContext) -> Sheet:
    """Draw both sides of the calibration sheet.

    `command` is printed as what to type afterwards. The numbers include the offset that `settings` already applies.
    """
    _, short, long = settings.paper
    width, height = size = (long, short) if landscape else (short, long)
    page = _InstructionPage(Box.centered((width / 2, height / 2), *(_FRAME[::-1] if landscape else _FRAME)), render)
    applied = settings.get_back_offset(size)
    behind = translate(*applied) @ settings.get_flip(size)
    sights = list(gauges.place_sights(page.frame.center))
    edge = render.get_label(f"calibration.{settings.flip_edge}")

    page.draw_heading(f"{render.get_label('calibration.landscape' if landscape else 'calibration.portrait')} · {edge}")
    page.draw_step(1, "print", paper=settings.paper.name, edge=edge)
    ring = page.draw_ring(page.draw_step(2, "light"))
    page.draw_examples(page.draw_step(3, "read"))
    page.draw_answer_form(page.draw_step(4, "save"), command)
    page.draw_axis_labels()
    if not landscape:
        page.draw_rulers()
    front = [item for sight in sights for item in gauges.draw_sight_front(sight, applied, render.typesetter)]
    back = [gauges.draw_sight_back(sight, behind) for sight in sights]
    back.append(PathItem(circle(behind(ring), 2.2), BLACK, role="mark"))
    # The back's notice shows through the paper, so it goes behind an empty corner of the front.
    notice = behind((page.frame.right - 40, page.frame.y + 6))
    warning = render.typesetter.draw_label(render.get_label("calibration.back"), notice, _CAPTION)
    return Sheet(size, (), (*page.items, *front), (*back, *warning), CutFoldLines(), behind)


class _InstructionPage:
    """Draws the front's instructions: four steps, one in each quarter that the cross of sights leaves."""

    def __init__(self, frame: Box, render: RenderContext) -> None:
        self.frame, self.render, self.typesetter = frame, render, render.typesetter
        self.items: list[Item] = []

    def draw_heading(self, subtitle: str) -> None:
        x, y = self.frame.x + 6, self.frame.y + 3
        self.items += self.typesetter.draw_label(
            self.render.get_label("calibration.title"), (x, y), TextStyle(22, "title", ACCENT)
        )
        self.items += self.typesetter.draw_label(subtitle, (x, y + 10), TextStyle(11, color=GREY))

    def draw_step(self, number: int, name: str, **values: str) -> Box:
        """Draw a numbered step, and return the room that is left under its text."""
        (cx, cy), frame = self.frame.center, self.frame
        w, h = frame.w / 2 - gauges.ARM - 14, min(72, frame.h / 2 - gauges.ARM - 8)
        x = frame.x + 6 if number % 2 else cx + gauges.ARM + 7
        y = cy + gauges.ARM + 7 if number > 2 else cy - gauges.ARM - h + (18 if frame.w > frame.h else 0)
        self.items.append(PathItem(circle((x + 3.6, y + 3.6), 3.6), ACCENT))
        self.items += self.typesetter.draw_label(
            str(number), (x + 3.6, y + 3.6), replace(_HEADING, color=WHITE, align="center")
        )
        self.items += self.typesetter.draw_fitted(
            self.render.get_label(f"calibration.{name}-title"), Box(x + 10, y, w - 10, 7.2), _HEADING
        )
        text = self.typesetter.wrap(self.render.get_label(f"calibration.{name}", **values), w, _BODY)
        self.items += text.draw(Box(x, y + 10, w, text.height))
        return Box(x, y + 14 + text.height, w, h - 14 - text.height)

    def draw_ring(self, room: Box) -> Point:
        """Draw the ring in which the back's dot should show, and return its centre."""
        center = room.center[0], room.y + 10
        self.items.append(PathItem(circle(center, 9), None, ACCENT, 0.6, "mark"))
        return center

    def draw_examples(self, room: Box) -> None:
        """Draw one sight that is aligned and two that are not."""
        for away, miss, name in ((-18, -1.0, "no"), (0, 0, "yes"), (18, 1.0, "no")):
            x, y = room.center[0] + away, room.y + 11
            self.items.append(PathItem(rect(Box.centered((x, y + 2), 16, 23), 2), PARCHMENT))
            self.items += (
                replace(gauges.draw_bar(translate(x + miss, y)), stroke=GREY.lighten(0.3)),
                gauges.draw_arrowheads(translate(x, y)),
            )
            style = _CAPTION if miss else replace(_CAPTION, color=ACCENT, bold=True)
            self.items += self.typesetter.draw_label(self.render.get_label(f"calibration.{name}"), (x, y + 10), style)

    def draw_answer_form(self, room: Box, command: str) -> None:
        """Draw the blanks for X and Y, and the command that saves them."""
        x, y, w, _ = room
        for start, axis in ((x, "X"), (x + w / 2 + 2, "Y")):
            self.items += self.typesetter.draw_label(f"{axis} =", (start, y + 5), _HEADING)
            self.items.append(PathItem(line((start + 9, y + 8), (start + w / 2 - 4, y + 8)), None, GREY, 0.2, "mark"))
        field = Box(x, y + 13, w, 10)
        self.items.append(PathItem(rect(field, 2), PARCHMENT))
        self.items += self.typesetter.draw_fitted(
            command, field.inset(2, 0), replace(_CAPTION, size=10, color=INK, bold=True)
        )
        example = self.render.get_label("calibration.example")
        self.items += self.typesetter.draw_fitted(example, Box(x, y + 26, w, 16), TextStyle(8.5, color=GREY))

    def draw_axis_labels(self) -> None:
        (x, y), style = self.frame.center, TextStyle(16, color=ACCENT, bold=True, align="center", valign="middle")
        self.items += self.typesetter.draw_label("X", (x - 91, y), style)
        self.items += self.typesetter.draw_label("Y", (x, y - 90.5), style)

    def draw_rulers(self) -> None:
        frame = self.frame
        text = self.render.get_label("calibration.scale", length=gauges.RULER_LENGTH // 10)
        self.items += self.typesetter.draw_fitted(text, Box(frame.x + 6, frame.bottom - 28, 168, 14), _BODY)
        self.items.append(gauges.draw_ruler(translate(frame.x + 6, frame.bottom - 5), self.typesetter))
        self.items.append(
            gauges.draw_ruler(translate(frame.right - 1, frame.bottom - 12) @ rotate(-90), self.typesetter)
        )
