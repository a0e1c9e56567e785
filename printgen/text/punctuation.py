"""Corrects typed punctuation: apostrophes, minus signs, and the spaces of French."""

import re

NO_BREAK = "\u00a0"
THIN_NO_BREAK = "\u202f"

_APOSTROPHE = re.compile(r"'(?<=[^\W\d]')(?=[\w*<«]|$)|'(?<=s')")
_MINUS = re.compile(r"-(?<![^\s(/*>\[]-)(?=\d)")
_FRENCH_BEFORE = re.compile(r"[:;!?»](?<=[^\W\d].)(?=[\s!?»*]|$)|»(?<=\S»)")


def is_french(language: str) -> bool:
    return language.partition("-")[0] == "fr"


def punctuate(text: str, language: str) -> str:
    """Curl apostrophes, use true minus signs, and in French put no-break spaces beside punctuation."""
    if "'" in text:
        text = _APOSTROPHE.sub("’", text)
    if "-" in text:
        text = _MINUS.sub("−", text)
    if is_french(language):
        text = _FRENCH_BEFORE.sub(lambda sign: " " + sign[0], text)
        if "«" in text:
            text = re.sub(r"«\s*", "«" + NO_BREAK, text)
        for sign, space in ((":", NO_BREAK), ("»", NO_BREAK), *((each, THIN_NO_BREAK) for each in ";!?")):
            if " " + sign in text:
                text = re.sub(" +" + re.escape(sign), space + sign, text)
    return text
