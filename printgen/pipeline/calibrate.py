"""Writes the calibration sheet."""

from pathlib import Path

from printgen.art.context import RenderContext
from printgen.calibration import make_calibration_sheet
from printgen.formats.pdf import encode_print_pdf
from printgen.model.color import ACCENT
from printgen.model.diagnostic import Report
from printgen.model.sheet import PrintSettings
from printgen.pipeline.options import Options
from printgen.pipeline.output import FileOwner, OutputFile, write_output
from printgen.source.bundled import CONTENT
from printgen.source.file_access import Files
from printgen.source.labels import label
from printgen.source.paper import parse_paper
from printgen.source.validation import ValidationContext
from printgen.text.fonts import FontLibrary
from printgen.text.typesetter import Typesetter

_NAME = "calibration"


def write_calibration(options: Options, landscape: bool, command: str) -> Path:
    """Write the calibration PDF and return its path. `command` is printed on it, as what to type afterwards."""
    language, report = options.lang or "en", Report()
    files, title = Files(CONTENT, report), label("calibration.title", language)
    render = RenderContext(
        title, ACCENT, None, ValidationContext(files, language), Typesetter(FontLibrary({}, files), language, report)
    )
    paper = parse_paper(options.paper or "a4")
    settings = PrintSettings(paper, options.sides, options.back_offset, landscape_offset=options.landscape_offset)
    sheet = make_calibration_sheet(settings, landscape, command, render)
    assert not report.errors_seen, list(report)
    name = f"{_NAME}{'-short' * (settings.flip_edge == 'short')}{'-landscape' * landscape}.pdf"
    file = OutputFile(name, encode_print_pdf([sheet], title, language, settings), FileOwner("", _NAME))
    (path,) = write_output(options.output, _NAME, [file], lambda owner: False)
    return path
