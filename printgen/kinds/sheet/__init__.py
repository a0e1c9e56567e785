"""Makes rule sheets and player aids from Markdown."""

from printgen.kinds import Context
from printgen.kinds.sheet.banner import banner
from printgen.kinds.sheet.flow import Flowed, flow
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.manuscript import read_manuscript
from printgen.kinds.sheet.pages import page_pieces, text_area
from printgen.kinds.sheet.spec import SMALLEST_TEXT, SheetSpec
from printgen.model.diagnostic import Problem, Reported
from printgen.model.piece import Part

SPEC = SheetSpec
_STEP = 0.25


def make(spec: SheetSpec, context: Context) -> Part:
    # Imported late, so that reading the spec does not load the Markdown parser.
    from printgen.kinds.sheet.markdown import read_markdown

    studio, paper = context.studio, context.press.paper
    errors = studio.report.errors_seen
    heading, content = read_markdown(read_manuscript(spec.text, studio.reading.files), studio)
    if studio.report.errors_seen > errors and not content:
        raise Reported
    if not content and not heading:
        raise Problem("empty-part", f"the sheet {context.name} has no text", spec.at("text"), "write some under text:")
    look = Look(studio, spec.color or studio.color, spec.size)
    title = heading or spec.title or studio.title
    top = banner(look, text_area(paper).w, title, studio.title, spec.icon or studio.icon)

    def at_size(size: float) -> Flowed:
        return flow(top, content, Look(studio, look.color, size), text_area(paper), spec.columns)

    flowed = at_size(spec.size)
    if spec.pages and len(flowed.pages) > spec.pages:
        size = spec.size
        flowed = at_size(floor := min(size, SMALLEST_TEXT))
        if len(flowed.pages) > spec.pages:
            raise _too_long(spec, context.name, flowed, floor)
        while (size := size - _STEP) > floor:
            if len((trial := at_size(size)).pages) <= spec.pages:
                flowed = trial
                break
    for fault in (faults := look.faults + flowed.faults):
        studio.report.add(fault)
    if faults:
        raise Reported
    pieces = page_pieces(context.name, flowed.pages, look, paper, spec.two_sided, spec.at(), spec.copies)
    return Part(pieces, "page", "paper", facts={"pages": len(flowed.pages)})


def _too_long(spec: SheetSpec, name: str, flowed: Flowed, size: float) -> Problem:
    last = f"{max(1, round(100 * flowed.filled))}% of page {len(flowed.pages)}"
    message = f"the sheet {name} runs to {last} even at {size:g} pt, but pages is {spec.pages}"
    return Problem("text-overflow", message, spec.at("pages"), "shorten the text, remove a \\pagebreak, or raise pages")
