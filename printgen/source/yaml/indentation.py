"""Proposes ways to mend a YAML file by changing the indentation of one line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from printgen.model.diagnostic import Position, Report, Source
from printgen.source.yaml.parser import parse_yaml
from printgen.source.yaml.text_lines import measure_indent

# Each proposal is parsed, so a long file gets fewer.
_MAX_PARSED_LINES = 60_000
_LINES_ABOVE = 4
_LINES_BELOW = 2
_OPENS_GROUP = re.compile(r"[ -]*[^:]+: *(&\S+|[|>][-+]?)? *(#.*)?")
# YAML would join a deeper line to this one's value, which parses but mends nothing.
_PLAIN_VALUE = re.compile(r"""[ -]*[\w-]+: +[^\s"'{\[|>&#]""")


class Reindent(NamedTuple):
    """A line, the number of spaces that it should start with, and the whole file's lines once it does."""

    at: Position
    indent: int
    lines: list[str]


def propose_reindents(faults: Sequence[Position]) -> list[Reindent]:
    """Return the changes near `faults`, all in one file, after which it parses. The tidiest comes first."""
    source = faults[0].source
    written = [n for n, line in enumerate(source.lines) if line.strip()[:1] not in ("", "#")]
    step = _find_usual_step([source.lines[n] for n in written])
    suspects = dict.fromkeys(n for at in faults for n in _list_suspects(source.lines, written, at.line - 1, step))
    changes = (change for n in suspects for change in _list_changes(source, written, n, step))
    scored: list[tuple[int, int, Reindent]] = []
    for change in islice(changes, _MAX_PARSED_LINES // len(source.lines) + 8):
        report = Report()
        with report.capture():
            parse_yaml(Source(source.name, source.path, change.lines), report)
            if not report.errors_seen:
                oddities = _count_oddities([change.lines[n] for n in written], step)
                scored.append((len(list(report)) + oddities, len(scored), change))
    return [change for _, _, change in sorted(scored)]


def _measure_content(line: str) -> int:
    """Return the column at which a line's content starts, after any dashes."""
    return len(line) - len(line.lstrip(" -"))


def _list_steps(lines: list[str]) -> list[int]:
    """Return how far each line that opens a group is from the line below it."""
    pairs = pairwise(lines)
    return [measure_indent(b) - _measure_content(a) for a, b in pairs if _OPENS_GROUP.fullmatch(a)]


def _find_usual_step(lines: list[str]) -> int:
    steps = Counter(step for step in _list_steps(lines) if step > 0)
    return max(steps, key=lambda step: (steps[step], step == 2), default=2)


def _count_oddities(lines: list[str], step: int) -> int:
    """Count the groups that are empty, or are not indented by the usual step."""
    return sum(each != step for each in _list_steps(lines))


def _list_suspects(lines: list[str], written: list[int], fault: int, step: int) -> Iterator[int]:
    """Yield the lines that may have caused a fault: its own, its neighbours, and those that open groups above it."""
    above = [n for n in reversed(written) if n <= fault]
    yield from above[: 1 + _LINES_ABOVE]
    yield from islice((n for n in written if n > fault), _LINES_BELOW)
    odd = (a for b, a in pairwise(above) if _count_oddities([lines[a], lines[b]], step))
    yield from islice(odd, 2)
    depth = measure_indent(lines[above[1]]) if above[1:] else 0
    for n in above[2:]:
        if measure_indent(lines[n]) < depth:
            depth = measure_indent(lines[n])
            yield n


def _list_changes(source: Source, written: list[int], number: int, step: int) -> Iterator[Reindent]:
    """Yield line `number` at each indentation that would line it up with the lines around it."""
    lines, place = source.lines, written.index(number)
    line = lines[number]
    around = [lines[n] for n in written[max(0, place - 1) : place + 2] if n != number]
    indents = {
        measure(each) + by
        for each in around
        for measure in (measure_indent, _measure_content)
        for by in (0, step, -step)
    }
    depth = measure_indent(around[0]) if around else 0
    for n in reversed(written[:place]):
        if measure_indent(lines[n]) < depth:
            depth = measure_indent(lines[n])
            indents |= {depth, _measure_content(lines[n])}
    now = measure_indent(line)
    for indent in sorted(indents | {0}, key=lambda each: abs(each - now)):
        joins_text = place and indent > _measure_content(around[0]) and _PLAIN_VALUE.match(around[0])
        if indent >= 0 and indent != now and not joins_text:
            changed = [*lines[:number], " " * indent + line[now:], *lines[number + 1 :]]
            yield Reindent(Position(source, number + 1, now + 1), indent, changed)
