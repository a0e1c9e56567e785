"""Unicode's bidirectional algorithm (UAX #9): which letters run from right to left. Comments name its rules."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from printgen.text.scripts import RIGHT_TO_LEFT

_MAX_DEPTH = 125
_MAX_BRACKETS = 63
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = {"LRE": "", "RLE": "", "LRO": "L", "RLO": "R"}
_REMOVED = {*_EMBEDDINGS, "PDF", "BN"}
_NEUTRAL = {"B", "S", "WS", "ON", "PDI", *_ISOLATES}
# At the end of a line, these take the paragraph's direction.
_TRAILING = _REMOVED | (_NEUTRAL - {"ON"})
# Beside neutrals, numbers count as right-to-left.
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_BRACKETS = dict(zip("([{⁅⟦⟨⟪〈《「『【〔（［｛", ")]}⁆⟧⟩⟫〉》」』】〕）］｝", strict=True))


def needs_bidi(text: str) -> bool:
    """Return whether anything in `text` runs from right to left."""
    return not text.isascii() and bool(_compile_right_to_left().search(text))


@cache
def _compile_right_to_left() -> re.Pattern[str]:
    return re.compile(f"[{RIGHT_TO_LEFT}\u200f\u202b\u202e\u2067]")


def resolve_levels(text: str, base: int | None = None) -> tuple[int, list[int]]:
    """Return a paragraph's level and each letter's. Odd levels run from right to left.

    With no `base`, the first letter that has a direction gives the paragraph's.
    """
    typed = [unicodedata.bidirectional(letter) or "L" for letter in text]
    ends = _match_isolates(typed)
    base = _find_first_direction(typed, 0, len(typed), ends) if base is None else base
    types = list(typed)
    explicit = _resolve_explicit(types, base, ends)
    levels = list(explicit)
    for indexes, before, after in _find_sequences(typed, explicit, base, ends):
        embedding = "LR"[explicit[indexes[0]] % 2]
        run = [types[index] for index in indexes]
        marks = [each == "NSM" for each in run]
        _resolve_weak(run, before)
        _resolve_brackets(run, [text[index] for index in indexes], marks, before, embedding)
        _resolve_neutral(run, before, after, embedding)
        for index, kind in zip(indexes, run, strict=True):  # I1, I2
            if kind != embedding:
                levels[index] += 2 if embedding == "L" and kind != "R" else 1
    for index, kind in enumerate(typed):
        if kind in _REMOVED:
            levels[index] = levels[index - 1] if index else base
    trailing = True
    for index in reversed(range(len(typed))):  # L1
        trailing = typed[index] in ("S", "B") or (trailing and typed[index] in _TRAILING)
        levels[index] = base if trailing else levels[index]
    return base, levels


def order_visually(levels: Sequence[int]) -> list[int]:
    """Return the indexes of a line's parts from left to right, given their levels (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, [each >= level for each in levels].__getitem__)
        order = [index for turned, run in runs for index in list(run)[:: -1 if turned else 1]]
    return order


def _match_isolates(types: list[str]) -> dict[int, int]:
    """Map the start of each isolate that is closed to its end (BD9)."""
    ends, opened = {}, []
    for index, kind in enumerate(types):
        if kind in _ISOLATES:
            opened.append(index)
        elif kind == "PDI" and opened:
            ends[opened.pop()] = index
    return ends


def _find_first_direction(types: list[str], index: int, end: int, ends: dict[int, int]) -> int:
    while index < end:  # P2, P3
        if types[index] in ("L", "R", "AL"):
            return int(types[index] != "L")
        index = ends.get(index, end) if types[index] in _ISOLATES else index + 1
    return 0


def _resolve_explicit(types: list[str], base: int, ends: dict[int, int]) -> list[int]:
    """Return the levels that embeddings and isolates give, and apply overrides to `types` (X1 to X8)."""
    # Each entry is a level, the direction that it forces on its letters, and whether an isolate opened it.
    stack = [(base, "", False)]
    levels = []
    overflow_isolates = overflow_embeddings = 0
    for index, kind in enumerate(types):
        if kind == "PDI":
            if overflow_isolates:
                overflow_isolates -= 1
            elif any(isolate for _, _, isolate in stack):
                overflow_embeddings = 0
                while not stack.pop()[2]:
                    pass
        elif kind == "PDF" and not overflow_isolates:
            if overflow_embeddings:
                overflow_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, override, _ = stack[-1]
        levels.append(level)
        if kind in _EMBEDDINGS or kind in _ISOLATES:
            odd = kind[0] == "R"
            if kind == "FSI":
                odd = bool(_find_first_direction(types, index + 1, ends.get(index, len(types)), ends))
            deeper = level + 1 + (level % 2 == odd)
            if deeper <= _MAX_DEPTH and not overflow_isolates and not overflow_embeddings:
                stack.append((deeper, _EMBEDDINGS.get(kind, ""), kind in _ISOLATES))
            elif kind in _ISOLATES:
                overflow_isolates += 1
            elif not overflow_isolates:
                overflow_embeddings += 1
        if override and kind not in _REMOVED:
            types[index] = override
    return levels


def _find_sequences(
    types: list[str], levels: list[int], base: int, ends: dict[int, int]
) -> Iterator[tuple[list[int], str, str]]:
    """Yield each isolating run sequence, with the directions before and after it (X9, X10)."""
    kept = [index for index, kind in enumerate(types) if kind not in _REMOVED]
    runs = {run[0]: run for run in (list(each) for _, each in groupby(kept, levels.__getitem__))}
    around = [base, *(levels[index] for index in kept), base]
    places = {index: place for place, index in enumerate(kept)}
    for start in list(runs):
        if not (sequence := runs.pop(start, None)):
            continue
        while ends.get(sequence[-1]) in runs:
            sequence += runs.pop(ends[sequence[-1]])
        following = base if types[sequence[-1]] in _ISOLATES else around[places[sequence[-1]] + 2]
        before, after = ("LR"[max(levels[start], other) % 2] for other in (around[places[start]], following))
        yield sequence, before, after


def _resolve_weak(run: list[str], before: str) -> None:
    strong = last = before
    for index, kind in enumerate(run):  # W1 to W3
        if kind == "NSM":
            kind = "ON" if last in (*_ISOLATES, "PDI") else last
        last, strong = kind, kind if kind in ("L", "R", "AL") else strong
        run[index] = "AN" if (kind, strong) == ("EN", "AL") else "R" if kind == "AL" else kind
    for index in range(1, len(run) - 1):  # W4
        if run[index - 1] == run[index + 1] and (run[index], run[index - 1]) in (
            ("ES", "EN"),
            ("CS", "EN"),
            ("CS", "AN"),
        ):
            run[index] = run[index - 1]
    for start, end in _find_spans(run, {"ET"}):  # W5
        if "EN" in run[max(0, start - 1) : end + 1]:
            run[start:end] = ["EN"] * (end - start)
    strong = before
    for index, kind in enumerate(run):  # W6, W7
        strong = kind if kind in ("L", "R") else strong
        run[index] = "ON" if kind in ("ES", "ET", "CS") else "L" if (kind, strong) == ("EN", "L") else kind


def _resolve_brackets(run: list[str], letters: list[str], marks: list[bool], before: str, embedding: str) -> None:
    """Give both brackets of a pair the same direction (BD16, N0)."""
    opened: list[tuple[str, int]] = []
    pairs = []
    for index, typed in enumerate(letters):
        letter = unicodedata.normalize("NFC", typed)
        if run[index] == "ON" and letter in _BRACKETS:
            if len(opened) == _MAX_BRACKETS:
                return
            opened.append((_BRACKETS[letter], index))
        elif run[index] == "ON" and (depths := [n for n, (closer, _) in enumerate(opened) if closer == letter]):
            pairs.append((opened[depths[-1]][1], index))
            del opened[depths[-1] :]
    for start, end in sorted(pairs):
        if inside := {_STRONG[kind] for kind in run[start:end] if kind in _STRONG}:
            context = next((_STRONG[run[n]] for n in reversed(range(start)) if run[n] in _STRONG), before)
            for index in (start, end):
                run[index] = embedding if embedding in inside else context
                while (index := index + 1) < len(run) and marks[index]:
                    run[index] = run[index - 1]


def _resolve_neutral(run: list[str], before: str, after: str, embedding: str) -> None:
    for start, end in _find_spans(run, _NEUTRAL):  # N1, N2
        left, right = _STRONG[run[start - 1]] if start else before, _STRONG[run[end]] if end < len(run) else after
        run[start:end] = [left if left == right else embedding] * (end - start)


def _find_spans(run: list[str], kinds: set[str]) -> list[tuple[int, int]]:
    """Return the start and end of each stretch of `run` that is of these kinds."""
    return [found.span() for found in re.finditer("x+", "".join("x" if kind in kinds else " " for kind in run))]
