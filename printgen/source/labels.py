"""Looks up the words that printgen itself prints: in a kit's own `labels`, then in content/labels."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from printgen.model.diagnostic import KitError, LocatedStr, Report, find_near_misses, quote_text
from printgen.source.bundled import CONTENT
from printgen.source.languages import BUNDLED_LANGUAGES, KitLanguage, match_language, parse_tag
from printgen.source.yaml.loader import read_bundled

_SLOT = re.compile(r"\{(\w+)\}")
# These are lists of words, which are picked by their place.
_WORD_LISTS = ("lists.months", "lists.short_months", "lists.days")


@cache
def _load_topic(name: str) -> dict[str, dict[str, str]]:
    labels: dict[str, dict[str, str]] = read_bundled(CONTENT / "labels" / f"{name}.yaml")
    return labels


@cache
def list_labels() -> dict[str, str]:
    """Return the English of every label, by name."""
    topics = sorted(path.stem for path in (CONTENT / "labels").glob("*.yaml"))
    return {f"{topic}.{entry}": words["en"] for topic in topics for entry, words in _load_topic(topic).items()}


def label(name: str, language: str, /, **values: object) -> str:
    """Return a label with `values` filled in. `sheets.number` is the entry `number` of content/labels/sheets.yaml."""
    if isinstance(language, KitLanguage) and name in language.labels:
        return _SLOT.sub(lambda slot: str(values.get(slot[1], slot[0])), language.labels[name])
    topic, entry = name.split(".", 1)
    return _load_topic(topic)[entry][match_language(language, BUNDLED_LANGUAGES) or "en"].format(**values)


def localize_number(number: str, language: str) -> str:
    """Return `number` with the language's decimal mark."""
    return number.replace(".", label("numbers.point", language))


def read_kit_labels(node: Any, language: KitLanguage, report: Report) -> None:
    """Check a kit's `labels`, and give `language` those that are meant for it.

    A label with no language is for the kit's own, and for any in which printgen has no words.
    """
    untagged = language == language.home or not match_language(language, BUNDLED_LANGUAGES)
    versions: dict[str, dict[str, str]] = {}
    for name, tag, text in _flatten(node, "", ""):
        with report.capture():
            _check_label(name, text)
            versions.setdefault(name, {})[tag] = text
    for name, texts in versions.items():
        if (chosen := match_language(language, texts) or "") or (untagged and "" in texts):
            language.labels[name] = texts[chosen]


def _flatten(node: Any, name: str, tag: str) -> Iterator[tuple[str, str, Any]]:
    """Yield each label's name, language and value. A name may be split at its dot, and a language be at any level."""
    if not isinstance(node, dict):
        yield name, tag, node
        return
    for typed, value in node.items():
        longer = f"{name}.{typed.strip().lower()}".lstrip(".")
        is_name = any(each == longer or each.startswith(f"{longer}.") for each in list_labels())
        own = None if is_name else parse_tag(typed)
        yield from _flatten(value, name if own else longer, own or tag)


def _check_label(name: str, text: Any) -> None:
    labels = list_labels()
    if name not in labels:
        close = find_near_misses(name, labels, 1)
        hint = (f"Did you mean {close[0]}? " if close else "") + "See them all with: printgen list labels"
        raise KitError("unknown-key", f"there is no label {quote_text(name)}", text.at, hint)
    if not isinstance(text, LocatedStr):
        raise KitError("bad-value", f"the label {name} must be a text", text.at, "put it in quotes")
    hint = f"in English it is {quote_text(labels[name], 200)}"
    if unknown := sorted(set(_SLOT.findall(text)) - set(_SLOT.findall(labels[name]))):
        raise KitError("bad-value", f"the label {name} has no {{{unknown[0]}}} to fill in", text.at, hint)
    if name in _WORD_LISTS and len(text.split()) != (count := len(labels[name].split())):
        raise KitError("bad-value", f"the label {name} must have {count} words", text.at, hint)
