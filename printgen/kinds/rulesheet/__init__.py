"""Makes rule sheets and player aids from Markdown."""

from printgen.kinds import PartContext
from printgen.kinds.rulesheet.markdown_source import read_markdown_source
from printgen.kinds.rulesheet.spec import SMALLEST_TEXT, SheetSpec
from printgen.layout.banner import draw_banner
from printgen.layout.flow import FlowResult, flow_blocks
from printgen.layout.pages import get_text_area, make_page_pieces
from printgen.layout.style import DocumentStyle
from printgen.model.diagnostic import AlreadyReported, KitError
from printgen.model.piece import Part

SPEC = SheetSpec
_STEP = 0.25


def make(spec: SheetSpec, context: PartContext) -> Part:
    # Imported late, so that reading the spec does not load the Markdown parser.
    from printgen.kinds.rulesheet.markdown import read_markdown

    render, paper = context.render, context.settings.paper
    errors = render.report.errors_seen
    markdown = read_markdown_source(spec.text, render.validation.files)
    heading, content = read_markdown(markdown, render)
    if render.report.errors_seen > errors and not content:
        raise AlreadyReported
    if not content and not heading:
        raise KitError("empty-part", f"the sheet {context.name} has no text", spec.at("text"), "write some under text:")
    doc_style = DocumentStyle(render, spec.color or render.color, spec.size)
    title = heading or spec.title or render.title
    top = draw_banner(doc_style, get_text_area(paper).w, title, render.title, spec.icon or render.icon)

    def flow_at_size(size: float) -> FlowResult:
        sized = DocumentStyle(render, doc_style.color, size, right_to_left=markdown.is_right_to_left())
        return flow_blocks(top, content, sized, get_text_area(paper), spec.columns)

    flowed = flow_at_size(spec.size)
    if spec.pages and len(flowed.pages) > spec.pages:
        size = spec.size
        flowed = flow_at_size(floor := min(size, SMALLEST_TEXT))
        if len(flowed.pages) > spec.pages:
            raise _explain_overflow(spec, context.name, flowed, floor)
        while (size := size - _STEP) > floor:
            if len((trial := flow_at_size(size)).pages) <= spec.pages:
                flowed = trial
                break
    for fault in (faults := doc_style.faults + flowed.faults):
        render.report.add(fault)
    if faults:
        raise AlreadyReported
    pieces = make_page_pieces(context.name, flowed.pages, doc_style, paper, spec.two_sided, spec.at(), spec.copies)
    return Part(pieces, "page", "paper", facts={"pages": len(flowed.pages)}, noun="page")


def _explain_overflow(spec: SheetSpec, name: str, flowed: FlowResult, size: float) -> KitError:
    last = f"{max(1, round(100 * flowed.filled))}% of page {len(flowed.pages)}"
    message = f"the sheet {name} runs to {last} even at {size:g} pt, but pages is {spec.pages}"
    return KitError(
        "text-overflow", message, spec.at("pages"), "shorten the text, remove a \\pagebreak, or raise pages"
    )
