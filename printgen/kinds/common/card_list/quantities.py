"""Recognises a column that looks like the number of copies. It is for notes only, never for matching columns."""

import re
from itertools import pairwise

from printgen.source.synonyms import guess_word, simplify_word
from printgen.source.tables.table import ListTable

_COUNT_WORDS = (
    "n x no nb nbr nbre num number nombre amount amt count copies copie copias exemplaires exemplaire ex qty qte qt "
    "quantity quantite many combien frequency freq frequence occurrences total deck paquet print imprimer tirage "
    "anzahl menge stuck aantal antal cantidad quantita quantidade qtd ilosc liczba количество 数量 枚数 수량"
)
_FILLERS = "of in per to the each how card cards de d du a au en par dans le carte cartes im karten"
_COUNTS, _OTHERS = (set(map(simplify_word, words.split())) for words in (_COUNT_WORDS, _FILLERS))


def looks_like_quantity(table: ListTable, index: int) -> bool:
    """Return whether a column is named like a count, and holds small whole numbers that are not all 1."""
    cells = [row.cells[index] for row in table.rows if index < len(row.cells) and row.cells[index]]
    counts = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 4]
    if 2 * len(counts) <= len(cells) or set(counts) == {1}:
        return False
    header = table.header[index]
    words = {simplify_word(word) for word in re.findall(r"[^\W_]+", re.sub("[#×]", " n ", header))}
    is_meant = guess_word(header, ["copies"], 0.75)
    if not is_meant and not (words & _COUNTS and words <= _COUNTS | _OTHERS):
        return False
    # Numbers that only rise, such as 1, 2, 3, number the cards.
    is_serial = len(counts) > 2 and all(a < b for a, b in pairwise(counts)) and counts[1] == counts[0] + 1
    return bool(is_meant or not is_serial)
