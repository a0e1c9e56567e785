"""Writes the calibration sheet."""

from pathlib import Path

from printgen.calibration import calibration_sheet
from printgen.draw.fonts import Fonts
from printgen.draw.studio import Studio
from printgen.draw.text import Typesetter
from printgen.formats.pdf import print_job
from printgen.model.color import ACCENT
from printgen.model.diagnostic import Report
from printgen.model.sheet import PAPERS, Press
from printgen.pipeline.options import Options
from printgen.pipeline.output import File, Owner, write
from printgen.source.bundled import CONTENT
from printgen.source.files import Files
from printgen.source.labels import label
from printgen.source.spec import Reading

_NAME = "calibration"


def write_calibration(options: Options, landscape: bool, command: str) -> Path:
    """Write the calibration PDF and return its path. `command` is printed on it, as what to type afterwards."""
    language, report = options.lang or "en", Report()
    files, title = Files(CONTENT, report), label("calibration.title", language)
    studio = Studio(title, ACCENT, None, Reading(files, language), Typesetter(Fonts({}, files), language, report))
    paper = PAPERS[options.paper or "a4"]
    press = Press(paper, options.sides, options.back_offset, landscape_offset=options.landscape_offset)
    sheet = calibration_sheet(press, landscape, command, studio)
    assert not report.errors_seen, list(report)
    name = f"{_NAME}{'-short' * (press.edge == 'short')}{'-landscape' * landscape}.pdf"
    file = File(name, print_job([sheet], title, language, press), Owner("", _NAME))
    (path,) = write(options.output, _NAME, [file], lambda owner: False)
    return path
