"""Draws the calibration sheet, which measures a printer's scale and two-sided drift."""

from dataclasses import replace

from printgen.calibration import gauges
from printgen.draw.studio import Studio
from printgen.draw.text import Style
from printgen.model.color import ACCENT, BLACK, GREY, INK, PARCHMENT, WHITE
from printgen.model.drawing import Item, Path
from printgen.model.geometry import Box, Point, move, turn
from printgen.model.lines import Lines
from printgen.model.outline import circle, line, rect
from printgen.model.sheet import Press, Sheet

_BODY = Style(10, leading=1.25)
_HEADING = Style(14, bold=True, valign="middle")
_CAPTION = Style(8.5, color=GREY, align="center", valign="middle")
# The portrait area that fits on every paper size.
_FRAME = (196.0, 262.0)


def calibration_sheet(press: Press, landscape: bool, command: str, studio: Studio) -> Sheet:
    """Draw both sides of the calibration sheet.

    `command` is printed as what to type afterwards. The numbers include the offset that `press` already applies.
    """
    _, short, long = press.paper
    width, height = size = (long, short) if landscape else (short, long)
    page = _Front(Box.centered((width / 2, height / 2), *(_FRAME[::-1] if landscape else _FRAME)), studio)
    applied = press.offset(size)
    behind = move(*applied) @ press.flip(size)
    sights = list(gauges.cross(page.frame.center))
    edge = studio.label(f"calibration.{press.edge}")

    page.heading(f"{studio.label('calibration.landscape' if landscape else 'calibration.portrait')} · {edge}")
    page.step(1, "print", paper=press.paper.name, edge=edge)
    ring = page.ring(page.step(2, "light"))
    page.examples(page.step(3, "read"))
    page.answer(page.step(4, "save"), command)
    page.axes()
    if not landscape:
        page.rules()
    front = [item for sight in sights for item in gauges.sight_front(sight, applied, studio.type)]
    back = [gauges.sight_back(sight, behind) for sight in sights]
    back.append(Path(circle(behind(ring), 2.2), BLACK, role="mark"))
    # The back's notice shows through the paper, so it goes behind an empty corner of the front.
    notice = behind((page.frame.right - 40, page.frame.y + 6))
    warning = studio.type.label(studio.label("calibration.back"), notice, _CAPTION)
    return Sheet(size, (), (*page.items, *front), (*back, *warning), Lines(), behind)


class _Front:
    """Draws the front's instructions: four steps, one in each quarter that the cross of sights leaves."""

    def __init__(self, frame: Box, studio: Studio) -> None:
        self.frame, self.studio, self.type = frame, studio, studio.type
        self.items: list[Item] = []

    def heading(self, subtitle: str) -> None:
        x, y = self.frame.x + 6, self.frame.y + 3
        self.items += self.type.label(self.studio.label("calibration.title"), (x, y), Style(22, "title", ACCENT))
        self.items += self.type.label(subtitle, (x, y + 10), Style(11, color=GREY))

    def step(self, number: int, name: str, **values: str) -> Box:
        """Draw a numbered step, and return the room that is left under its text."""
        (cx, cy), frame = self.frame.center, self.frame
        w, h = frame.w / 2 - gauges.ARM - 14, min(72, frame.h / 2 - gauges.ARM - 8)
        x = frame.x + 6 if number % 2 else cx + gauges.ARM + 7
        y = cy + gauges.ARM + 7 if number > 2 else cy - gauges.ARM - h + (18 if frame.w > frame.h else 0)
        self.items.append(Path(circle((x + 3.6, y + 3.6), 3.6), ACCENT))
        self.items += self.type.label(str(number), (x + 3.6, y + 3.6), replace(_HEADING, color=WHITE, align="center"))
        self.items += self.type.fit(
            self.studio.label(f"calibration.{name}-title"), Box(x + 10, y, w - 10, 7.2), _HEADING
        )
        text = self.type.wrap(self.studio.label(f"calibration.{name}", **values), w, _BODY)
        self.items += text.draw(Box(x, y + 10, w, text.height))
        return Box(x, y + 14 + text.height, w, h - 14 - text.height)

    def ring(self, room: Box) -> Point:
        """Draw the ring in which the back's dot should show, and return its centre."""
        center = room.center[0], room.y + 10
        self.items.append(Path(circle(center, 9), None, ACCENT, 0.6, "mark"))
        return center

    def examples(self, room: Box) -> None:
        """Draw one sight that is aligned and two that are not."""
        for away, miss, name in ((-18, -1.0, "no"), (0, 0, "yes"), (18, 1.0, "no")):
            x, y = room.center[0] + away, room.y + 11
            self.items.append(Path(rect(Box.centered((x, y + 2), 16, 23), 2), PARCHMENT))
            self.items += replace(gauges.bar(move(x + miss, y)), stroke=GREY.lighter(0.3)), gauges.points(move(x, y))
            style = _CAPTION if miss else replace(_CAPTION, color=ACCENT, bold=True)
            self.items += self.type.label(self.studio.label(f"calibration.{name}"), (x, y + 10), style)

    def answer(self, room: Box, command: str) -> None:
        """Draw the blanks for X and Y, and the command that saves them."""
        x, y, w, _ = room
        for start, axis in ((x, "X"), (x + w / 2 + 2, "Y")):
            self.items += self.type.label(f"{axis} =", (start, y + 5), _HEADING)
            self.items.append(Path(line((start + 9, y + 8), (start + w / 2 - 4, y + 8)), None, GREY, 0.2, "mark"))
        field = Box(x, y + 13, w, 10)
        self.items.append(Path(rect(field, 2), PARCHMENT))
        self.items += self.type.fit(command, field.inset(2, 0), replace(_CAPTION, size=10, color=INK, bold=True))
        example = self.studio.label("calibration.example")
        self.items += self.type.fit(example, Box(x, y + 26, w, 16), Style(8.5, color=GREY))

    def axes(self) -> None:
        (x, y), style = self.frame.center, Style(16, color=ACCENT, bold=True, align="center", valign="middle")
        self.items += self.type.label("X", (x - 91, y), style) + self.type.label("Y", (x, y - 90.5), style)

    def rules(self) -> None:
        frame = self.frame
        text = self.studio.label("calibration.scale", length=gauges.RULE_LENGTH // 10)
        self.items += self.type.fit(text, Box(frame.x + 6, frame.bottom - 28, 168, 14), _BODY)
        self.items.append(gauges.rule(move(frame.x + 6, frame.bottom - 5), self.type))
        self.items.append(gauges.rule(move(frame.right - 1, frame.bottom - 12) @ turn(-90), self.type))
