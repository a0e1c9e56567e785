"""Finds where a line may break within text that has no spaces."""

import re

from printgen.text.scripts import FIRST_UNSPACED, is_unspaced

SOFT_HYPHEN = "\u00ad"
_ZERO_WIDTH_SPACE = "\u200b"
# Stricter than Unicode, which would split d-6, and/or and 3/4.
_AFTER_HYPHEN = re.compile(r"(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{3})")
# Thai and Lao words cannot be found without a dictionary. These places are at least between syllables: before a vowel
# that is written first, and after one that always comes last.
_BETWEEN_SYLLABLES = "(?<=[ก-๎ກ-ໍ])(?<![เ-ไເ-ໄ])(?=[เ-ไເ-ໄ])|(?<=[ะำๆະຳໆ])(?=[ก-ฮກ-ຮ])(?!.[์໌])"


def split_word(word: str) -> list[str]:
    """Split a word at each place where a line may break."""
    pieces = _AFTER_HYPHEN.split(word)
    if max(word, default="") < FIRST_UNSPACED and SOFT_HYPHEN not in word:
        return pieces
    from unicode_segmentation_rs import line_break_units

    # Zero-width spaces show where the words end, and then syllables are kept together.
    if _ZERO_WIDTH_SPACE not in word:
        pieces = [each for piece in pieces for each in re.split(_BETWEEN_SYLLABLES, piece)]
    result: list[str] = []
    for piece in pieces:
        first, *others = line_break_units(piece) or [""]
        result.append(first)
        for unit in others:
            last = result[-1][-1]
            if last in (SOFT_HYPHEN, _ZERO_WIDTH_SPACE) or is_unspaced(last) or is_unspaced(unit[0]):
                result.append(unit)
            else:
                result[-1] += unit
    return result


def can_break_between(before: str, after: str) -> bool:
    """Return whether a line may break between two letters that no space separates."""
    return max(before, after) >= FIRST_UNSPACED and len(split_word(before + after)) > 1
