"""Gives a value that aliases share a copy of its own, so that it can be changed alone."""

from printgen.source.editing.text_file import Splice
from printgen.source.editing.yaml_spans import KeyPath, YamlSpan
from printgen.source.editing.yaml_splices import YamlSplicer


def plan_unsharing(splicer: YamlSplicer, root: YamlSpan, path: KeyPath) -> list[Splice]:
    """Return the splices that end the first sharing on the way to `path`, that value included. Empty if none is."""
    span = root
    for step in path:
        if (child := span.find_child(step)) is None:
            break
        if child.parent is not span:
            return splicer.add(span, len(span.children), {child.name: child.to_data()})
        if child.target:
            return [*splicer.replace(child, child.to_data()), *plan_dropping_anchor(child.target, [child])]
        if child.aliases:
            return plan_moving_anchor(splicer, child, child.aliases)
        span = child
    return []


def plan_rescue(splicer: YamlSplicer, doomed: list[YamlSpan]) -> list[Splice]:
    """Return the splices that move an anchor out of spans that are about to go, if an alias elsewhere needs one."""
    inside = {each: None for span in doomed for each in span.walk()}
    for span in inside:
        if outside := [alias for alias in span.aliases if alias not in inside]:
            # Aliases that go with it must not be left above the anchor's new place.
            if own := [alias for alias in span.aliases if alias in inside]:
                return splicer.replace(own[0], span.to_data())
            return plan_moving_anchor(splicer, span, outside)
    return []


def plan_moving_anchor(splicer: YamlSplicer, span: YamlSpan, aliases: list[YamlSpan]) -> list[Splice]:
    """Write a value out in place of its first alias, which the others then refer to."""
    copy = splicer.replace(aliases[0], span.to_data(), span.anchor if len(aliases) > 1 else "")
    return [_remove_anchor(splicer.text, span), *copy]


def plan_dropping_anchor(span: YamlSpan, leaving: list[YamlSpan]) -> list[Splice]:
    """Remove the anchor of a plain text whose last aliases are `leaving`: left unused, it would be an error."""
    is_left = span.kind == "scalar" and not span.style and all(alias in leaving for alias in span.aliases)
    return [Splice(span.start, span.body)] if is_left else []


def _remove_anchor(text: str, span: YamlSpan) -> Splice:
    ends_line = text[span.body : span.body + 1] in "\r\n"
    return Splice(len(text[: span.start].rstrip(" ")) if ends_line else span.start, span.body)
