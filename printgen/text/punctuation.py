"""Corrects typed punctuation: apostrophes, minus signs, and the spaces of French."""

import re

NO_BREAK = "\u00a0"
THIN_NO_BREAK = "\u202f"

# Each pattern starts with its sign and then looks behind it, which is quicker to search for.
# An apostrophe follows a letter, as in l'eau and players'.
_APOSTROPHE = re.compile(r"'(?<=[^\W\d]')(?=[\w*<«]|$)|'(?<=s')")
# A minus sign starts a word, and a digit follows it: -2, but not 1-2.
_MINUS = re.compile(r"-(?<![^\s(/*>\[]-)(?=\d)")
# A sign typed with no space before it, as in Quoi? but not in 12:30.
_UNSPACED_SIGN = re.compile(r"[:;!?»](?:(?<=[^\W\d].)(?=[\s!?»*]|$)|(?<=\S»))")
_OPENING_QUOTE = re.compile(r"«\s*")
_SPACES_BEFORE = {":": NO_BREAK, "»": NO_BREAK, ";": THIN_NO_BREAK, "!": THIN_NO_BREAK, "?": THIN_NO_BREAK}


def is_french(language: str) -> bool:
    return language.partition("-")[0] == "fr"


def punctuate(text: str, language: str) -> str:
    """Curl apostrophes, use true minus signs, and in French put no-break spaces beside punctuation."""
    if "'" in text:
        text = _APOSTROPHE.sub("’", text)
    if "-" in text:
        text = _MINUS.sub("−", text)
    if is_french(language):
        if signs := [sign for sign in _SPACES_BEFORE if sign in text]:
            text = _UNSPACED_SIGN.sub(lambda sign: " " + sign[0], text)
        if "«" in text:
            text = _OPENING_QUOTE.sub("«" + NO_BREAK, text)
        for sign in signs:
            *before, last = text.split(" " + sign)
            text = (_SPACES_BEFORE[sign] + sign).join([*(each.rstrip(" ") for each in before), last])
    return text
