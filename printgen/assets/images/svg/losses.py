"""Warns of whatever an SVG holds that cannot be drawn as its author saw it."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element

from printgen.model.diagnostic import LocatedStr, Report, quote_text
from printgen.source.bundled import FONTS

_TO_PATHS = "turn the text into paths: in Inkscape, Path > Object to Path"


def report_losses(root: Element, name: LocatedStr, report: Report) -> None:
    """Report the text and the paints of `root` that are changed or left out."""
    shown = _list_shown(root)
    for what, hint in dict(_list_losses(root, shown)).items():
        report.warning("svg-unsupported", f"{name} has {what}", name.at, hint, cause=(name, what))
    if words := "".join(_get_words(element) for element in shown if element.tag == "text"):
        message = f"the text in {name} is set in printgen's own fonts"
        report.note("svg-text", message, name.at, "to keep its look, turn it into paths", cause="text")
        printed = {letter for letter in words if unicodedata.category(letter)[0] not in "CZM"}
        if missing := "".join(sorted(letter for letter in printed if ord(letter) not in _list_known_letters())):
            message = (
                f"{name} has letters that printgen's own fonts lack, and that will not print: {quote_text(missing)}"
            )
            report.warning("svg-unsupported", message, name.at, _TO_PATHS, cause=(name, missing))


def _list_shown(root: Element) -> list[Element]:
    """Return the elements that are drawn, those that `use` brings in included."""
    ids = {f"#{element.get('id')}": element for element in root.iter()}
    shown: dict[Element, None] = {}
    waiting = [root]
    while waiting:
        element = waiting.pop()
        hidden = element.get("display") == "none" or "display:none" in element.get("style", "").replace(" ", "")
        if not hidden and element not in shown:
            shown[element] = None
            # A switch offers plain text in place of its foreignObject.
            skipped = ("defs", "symbol", "foreignObject" if element.tag == "switch" else "")
            waiting += [child for child in element[::-1] if child.tag not in skipped]
            if element.tag == "use" and (target := ids.get(element.get("href", ""))) is not None:
                waiting.append(target)
    return list(shown)


def _get_words(element: Element) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _list_losses(root: Element, shown: list[Element]) -> Iterator[tuple[str, str]]:
    lost = {each.get("id"): each.tag for each in root.iter() if each.tag.lower() in ("meshgradient", "mesh", "hatch")}
    if root.find(".//feDisplacementMap") is not None:
        yield "a filter that distorts its shapes, which may be drawn wrongly", "save it as PNG"
    for element in shown:
        styles = " ".join(element.get(key, "") for key in ("style", "fill", "stroke"))
        if element.tag == "flowRoot" and (words := _get_words(element)):
            yield f"flowed text, which is not drawn: {quote_text(words)}", "in Inkscape, use Text > Convert to Text"
        elif element.tag == "foreignObject" and (words := _get_words(element)):
            yield f"text in HTML, which is not drawn: {quote_text(words)}", "save it as PNG or PDF"
        elif lost and styles.partition("url(#")[2].partition(")")[0] in lost:
            yield "a mesh gradient or a hatch, which is not drawn", "save it as PNG or PDF"
        elif "var(--" in styles or (element.tag == "style" and "var(--" in (element.text or "")):
            yield "colours in CSS variables, which are not read", "write the colours themselves, or save it as PNG"


@cache
def _list_known_letters() -> frozenset[int]:
    import uharfbuzz

    faces = (uharfbuzz.Face(path.read_bytes()) for path in FONTS.rglob("*.[ot]tf"))
    return frozenset(code for face in faces for code in face.unicodes)
