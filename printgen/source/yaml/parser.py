"""Parses YAML with PyYAML, and gets past slips of quoting so that one run finds them all."""

import io
import time
from contextlib import suppress
from types import SimpleNamespace

import yaml

from printgen.model.diagnostic import Position, Report, Source
from printgen.source import limits
from printgen.source.yaml.errors import explain_yaml_error, quote_faulty_line
from printgen.source.yaml.nodes import Node
from printgen.source.yaml.tree_builder import LOADER, TreeBuilder

# The file is parsed again after each repair, so a long file gets fewer repairs.
_MAX_REPAIRS = 30
_MAX_REPARSED_LINES = 30_000


def parse_yaml(source: Source, report: Report) -> Node:
    """Parse YAML into a tree. Text that only lacks quotes is reported and repaired, so later mistakes are found too."""
    lines = source.lines
    _enforce_value_limit(source)
    tries = min(_MAX_REPAIRS, _MAX_REPARSED_LINES // len(lines))
    while True:
        try:
            return TreeBuilder(source, report, lines).build_document()
        except yaml.YAMLError as error:
            problem = explain_yaml_error(error, source)
            at, mended = problem.diagnostic.at, quote_faulty_line(problem.diagnostic)
            if not (tries and at and mended) or lines[at.line - 1] == mended:
                raise problem from error
            report.add(problem.diagnostic)
            lines, tries = [*lines[: at.line - 1], mended, *lines[at.line :]], tries - 1


def _enforce_value_limit(source: Source) -> None:
    """Refuse a file with too many values, without building them.

    The count stops after a second, because deeply nested brackets would slow libyaml to a halt.
    """
    text = "\n".join(source.lines)
    if len(text) < 2 * limits.YAML_VALUES or not hasattr(LOADER, "raw_parse"):
        return
    stream, end = io.StringIO(text), time.process_time() + 1
    hurried = SimpleNamespace(read=lambda size: stream.read(min(size, 2048)) * (time.process_time() < end))
    with suppress(yaml.YAMLError):
        # A list or a group gives two events, and the file itself four.
        values = LOADER(hurried).raw_parse() - 4 - text.count("[") - text.count("{")
        limits.enforce(values, limits.YAML_VALUES, "this file", "values", Position(source))
