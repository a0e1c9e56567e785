"""Picks the language being printed from a value that is given in several."""

from typing import Any

from printgen.source.bundled import CONTENT
from printgen.source.languages import KitLanguage, is_translation, match_language, parse_tag
from printgen.source.validation import ValidationContext
from printgen.source.yaml.nodes import is_null


def pick_translation(value: Any, validation: ValidationContext) -> Any:
    """Pick the language being printed out of `{fr: ..., en: ...}`. Any other value is returned as it is."""
    language = validation.language
    if not is_translation(value, language):
        return value
    versions = {parse_tag(typed) or "": version for typed, version in value.items()}
    # Like its labels, printgen's own layouts are in English for a language that they lack.
    path = value.at.source.path
    built_in = path.is_relative_to(CONTENT) and not path.is_relative_to(CONTENT / "kits")
    if isinstance(language, KitLanguage) and not built_in:
        language.seen.update(dict.fromkeys(versions))
    # `fr:` with nothing after it is still to be translated, where `fr: ""` means to print nothing.
    versions = {tag: each for tag, each in versions.items() if each != "" or not is_null(each)} or versions
    if chosen := match_language(language, versions):
        return versions[chosen]
    chosen = match_language("en" if built_in else getattr(language, "home", "en"), versions) or next(iter(versions))
    if not built_in:
        other = "other" if len(versions) == 1 else chosen
        message = f"this text has no {language} version, so the {other} one is printed"
        validation.files.report.warning(
            "missing-translation", message, value.at, f"add {language}: beside it", language
        )
    return versions[chosen]
