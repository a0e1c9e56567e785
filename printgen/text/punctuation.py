"""Corrects typed punctuation: apostrophes, minus signs, and the spaces of French."""

import re

NO_BREAK = "\u00a0"
THIN_NO_BREAK = "\u202f"

_APOSTROPHE = re.compile(r"'(?<=[^\W\d]')(?=[\w*<«]|$)|'(?<=s')")
_MINUS = re.compile(r"-(?<![^\s(/*>\[]-)(?=\d)")
_FRENCH_SIGN = re.compile("[:;!?«»]")
_FRENCH_BEFORE = re.compile(r"[:;!?»](?:(?<=[^\W\d].)(?=[\s!?»*]|$)|(?<=\S»))")
_FRENCH_AFTER = re.compile(r"«\s*")
_SPACES_BEFORE = {":": NO_BREAK, "»": NO_BREAK, ";": THIN_NO_BREAK, "!": THIN_NO_BREAK, "?": THIN_NO_BREAK}


def is_french(language: str) -> bool:
    return language.partition("-")[0] == "fr"


def punctuate(text: str, language: str) -> str:
    """Curl apostrophes, use true minus signs, and in French put no-break spaces beside punctuation."""
    if "'" in text:
        text = _APOSTROPHE.sub("’", text)
    if "-" in text:
        text = _MINUS.sub("−", text)
    if is_french(language) and _FRENCH_SIGN.search(text):
        signs = [sign for sign in _SPACES_BEFORE if sign in text]
        text = _FRENCH_BEFORE.sub(lambda sign: " " + sign[0], text)
        if "«" in text:
            text = _FRENCH_AFTER.sub("«" + NO_BREAK, text)
        for sign in signs:
            *before, last = text.split(" " + sign)
            text = (_SPACES_BEFORE[sign] + sign).join([*(each.rstrip(" ") for each in before), last])
    return text
