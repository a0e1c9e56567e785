"""What the typesetter needs to know about letters: their direction, their script, and which ones are invisible."""

import re

RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Chinese, Japanese and Korean, with their punctuation and full-width forms.
_IDEOGRAPHIC = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff01-\uffef\U00020000-\U0003ffff"
# Thai, Lao, Burmese and Khmer put no spaces between words.
_SOUTH_EAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED = _IDEOGRAPHIC + _SOUTH_EAST_ASIAN
# Comparing a letter with this rules out most text, before any pattern is compiled or tried.
FIRST_UNSPACED = "\u0e00"
# Unicode's default-ignorable code points.
_IGNORABLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_RIGHT_TO_LEFT_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
# The blocks of the scripts that HarfBuzz has separate rules for: Hebrew, Arabic, then those of India and beyond.
_HEBREW, _ARABIC, _INDIC, _BEYOND = 0x0590, 0x0600, 0x0900, 0x1100
# The scripts from Arabic up to this one join their letters, or hang them from one bar.
_GUJARATI = 0x0A80


def is_right_to_left(language: str) -> bool:
    return language.partition("-")[0] in _RIGHT_TO_LEFT_LANGUAGES


def is_mostly_right_to_left(text: str) -> bool:
    """Return whether more than half of the letters of `text` are of scripts that run from right to left."""
    return not text.isascii() and 2 * len(re.findall(f"(?=\\w)[{RIGHT_TO_LEFT}]", text)) > sum(map(str.isalpha, text))


def find_script(letter: str) -> int:
    """Return a number that is the same for letters that can be shaped together. It is 0 for Latin and its like."""
    code = ord(letter)
    if _HEBREW <= code < _ARABIC or 0xFB1D <= code < 0xFB50:
        return _HEBREW
    if _ARABIC <= code < _INDIC or 0xFB50 <= code < 0xFE00 or 0xFE70 <= code < 0xFEFD:
        return _ARABIC
    # From Devanagari on, and in Khmer, the number is the start of the letter's block of 128.
    return code & ~0x7F if _INDIC <= code < _BEYOND or 0x1780 <= code < 0x1800 else 0


def is_joined(text: str) -> bool:
    """Return whether `text` has letters that join up, and so cannot be spaced apart."""
    return not text.isascii() and any(_ARABIC <= find_script(letter) < _GUJARATI for letter in text)


def is_unspaced(letter: str) -> bool:
    """Return whether a letter is of a script that puts no spaces between words."""
    return is_ideographic(letter) or (letter >= FIRST_UNSPACED and bool(re.match(f"[{_SOUTH_EAST_ASIAN}]", letter)))


def is_ideographic(letter: str) -> bool:
    return letter >= "\u2e80" and bool(re.match(f"[{_IDEOGRAPHIC}]", letter))


def remove_ignorables(text: str) -> str:
    return text if text.isascii() else re.sub(f"[{_IGNORABLE}]", "", text)
