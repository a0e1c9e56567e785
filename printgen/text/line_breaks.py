"""Finds where a line may break within text that has no spaces."""

import re

from printgen.text.scripts import is_unspaced

SOFT_HYPHEN = "\u00ad"
# Stricter than Unicode, which would split d-6, and/or and 3/4.
_AFTER_HYPHEN = re.compile(r"(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{3})")
# Thai and Lao words cannot be found without a dictionary. These places are at least between syllables: before a vowel
# that is written first, and after one that always comes last.
_BETWEEN_SYLLABLES = "(?<=[ก-๎ກ-ໍ])(?<![เ-ไເ-ໄ])(?=[เ-ไເ-ໄ])|(?<=[ะำๆະຳໆ])(?=[ก-ฮກ-ຮ])(?!.[์໌])"


def split_word(word: str) -> list[str]:
    """Split a word at each place where a line may break."""
    pieces = _AFTER_HYPHEN.split(word)
    if max(word, default="") < "\u0e00" and SOFT_HYPHEN not in word:
        return pieces
    from unicode_segmentation_rs import line_break_units

    if "\u200b" not in word:
        pieces = [each for piece in pieces for each in re.split(_BETWEEN_SYLLABLES, piece)]
    result: list[str] = []
    for piece in pieces:
        first, *others = line_break_units(piece) or [""]
        result.append(first)
        for unit in others:
            last = result[-1][-1]
            if last in (SOFT_HYPHEN, "\u200b") or is_unspaced(last) or is_unspaced(unit[0]):
                result.append(unit)
            else:
                result[-1] += unit
    return result


def can_break_between(before: str, after: str) -> bool:
    """Return whether a line may break between two letters that no space separates."""
    return max(before, after) >= "\u0e00" and len(split_word(before + after)) > 1
