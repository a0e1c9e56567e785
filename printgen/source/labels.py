"""Looks up the words that printgen itself prints, in content/labels."""

from functools import cache

from printgen.source.bundled import CONTENT
from printgen.source.yaml_loader import read_bundled


@cache
def _load_topic(name: str) -> dict[str, dict[str, str]]:
    labels: dict[str, dict[str, str]] = read_bundled(CONTENT / "labels" / f"{name}.yaml")
    return labels


def label(name: str, language: str, /, **values: object) -> str:
    """Return a label with `values` filled in. `sheets.number` is the entry `number` of content/labels/sheets.yaml."""
    topic, entry = name.split(".", 1)
    return _load_topic(topic)[entry][language].format(**values)


def localize_number(number: str, language: str) -> str:
    """Return `number` with the language's decimal mark."""
    return number.replace(".", label("numbers.point", language))
