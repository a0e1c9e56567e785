"""Finds the keys that a hint tells the user to write, so that the editor can offer a button for each."""

import re
from contextlib import suppress
from typing import Any

import yaml

_MAX_HINT = 2000
_SETTING = re.compile(
    r"\b(?:write|add|with|or|the part:|the columns:) (\w+): (\{[^{}]*\}|\[[^\[\]]*\]|[\w-]+(?:\.\w+)?(?=[,.;]|$| or ))"
)
# What a hint leaves for the user to fill in.
_BLANK = re.compile(r"\.\.\.|…|\b(HEADER|FIELD|LAYER|NAME|FILE|N)\b")


def list_remedies(hint: str) -> list[tuple[str, Any]]:
    """Return each key, with its value, that a hint spells out in full."""
    remedies = []
    for key, value in _SETTING.findall(hint[:_MAX_HINT]):
        if not _BLANK.search(value):
            with suppress(yaml.YAMLError):
                remedies.append((key, _restore_nulls(yaml.load(value, yaml.BaseLoader))))
    return remedies


def _restore_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _restore_nulls(each) for key, each in value.items()}
    return None if value == "null" else value
