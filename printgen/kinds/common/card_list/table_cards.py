"""Reads cards from the rows of a table file, such as CSV or XLSX."""

import re
from dataclasses import replace

from printgen.kinds.common.card_list.columns import find_column, list_known_headers, match_columns
from printgen.kinds.common.card_list.fields import CardEntry, Fields, FieldUsage
from printgen.kinds.common.card_list.spec import CardListKeys
from printgen.model.diagnostic import LocatedStr, Position, Report
from printgen.source import limits
from printgen.source.tables import read_table
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import ListTable
from printgen.source.validation import ValidationContext

_TOTAL = re.compile(
    r"(grand |card |deck |nombre |sub-? ?|sous-? ?)?(totals?|totaux|sum|somme)"
    r"( (of |des? |du )?(cards?|cartes?|copies|count|deck|paquet|g[ée]n[ée]ral|qty|quantit(y|[ée])))?\W*",
    re.IGNORECASE,
)
_FORMULA_ERROR = r"#(N/A|(DIV/0|REF|VALUE|VALEUR|NUM|NOMBRE|NULL?) ?!|(NAME|NOM) ?\?)"
# The commonest accents and signs of UTF-8, as a program shows them that took the file for cp1252.
# Each holds Ã, € or Å, which are quicker to look for.
_GARBLED = "Ã[©¨ª«®¯´¹¢§‰€‡¤¶¼Ÿ±³¡º]|â€[™œ¦“”]|Å“"


def read_table_cards(
    listed: ListSpec, spec: CardListKeys, shown: list[str], wanted: FieldUsage, validation: ValidationContext
) -> tuple[list[CardEntry], set[str]]:
    """Return an entry for each row that is a card, and the names of the fields that have a column."""
    report = validation.files.report
    table = read_table(listed, validation, list_known_headers(spec, shown))
    table = table if listed.header else _add_unnamed_columns(table)
    columns = match_columns(table, listed.file, spec, shown, wanted, report)
    source, places = table.source, list(columns.items())
    entries: list[CardEntry] = []
    for line, cells, _ in table.rows:
        width = len(cells)
        fields = {
            field: LocatedStr.of(cells[index], Position(source, line, index + 1))
            for field, index in places
            if index < width and cells[index]
        }
        entries.append((fields, Position(source, line)))
    _fill_untranslated_cells(entries, table, spec, columns, validation)
    if table.faults:
        entries = _drop_broken_rows(entries, table, report)
    _check_damaged_cells(entries, report)
    if entries and _ends_with_total(entries):
        hint = "if it is a card, move it up a row"
        report.note("skipped-row", "this row adds up the others, and is not a card", entries.pop()[1], hint)
    for fields, at in (entry for entry in entries if _is_named_total(entry[0])):
        message = f"this row looks like a total, but is printed as {fields['copies']} cards"
        report.warning("bad-quantity", message, at, "delete it; if it is a card, fill in another of its cells")
    if columns.keys() & shown:
        entries = _drop_blank_rows(entries, set(shown), report)
    limits.enforce(len(entries), limits.CARDS, "this deck", "cards", listed.file.at, "split it into several decks")
    return entries, set(columns)


def _add_unnamed_columns(table: ListTable) -> ListTable:
    """Return the table with an empty header over each filled column to the right of its last."""
    width, at = max((len(row.cells) for row in table.rows), default=0), table.header[0].at
    more = (LocatedStr.of("", at._replace(column=index + 1)) for index in range(len(table.header), width))
    return replace(table, header=(*table.header, *more))


def _fill_untranslated_cells(
    entries: list[CardEntry],
    table: ListTable,
    spec: CardListKeys,
    columns: dict[str, int],
    validation: ValidationContext,
) -> None:
    """Where a field has a column for each language, fill an empty cell from another language's, with a warning."""
    for field, headers in spec.list_translated_columns().items():
        others = [index for header in headers if (index := find_column(table, header)) is not None]
        for (fields, at), (_, cells, _) in zip(entries, table.rows, strict=True) if field in columns else ():
            filled = (index for index in others if index < len(cells) and cells[index])
            if field not in fields and (index := next(filled, None)) is not None:
                fields[field] = LocatedStr.of(cells[index], at._replace(column=index + 1))
                language, header = validation.language, table.header[index]
                message = f"this {field} has no {language} version, so the one under {header} is printed"
                place, cause = at._replace(column=columns[field] + 1), (table.source, field)
                validation.files.report.warning("missing-translation", message, place, "fill in this cell", cause)


def _drop_broken_rows(entries: list[CardEntry], table: ListTable, report: Report) -> list[CardEntry]:
    """Report unreadable cells, and return the entries that have none."""
    sound = []
    for fields, at in entries:
        if broken := [cell.at for cell in fields.values() if cell.at[1:] in table.faults]:
            for place in broken:
                fault, hint = table.faults[place.line, place.column]
                report.error(
                    "bad-cell", f"{table.header[place.column - 1]} {fault}", place, hint, (table.source, fault)
                )
        else:
            sound.append((fields, at))
    return sound


def _check_damaged_cells(entries: list[CardEntry], report: Report) -> None:
    """Warn about garbled accents, and cells such as #REF!, which is all that a CSV file keeps of a failed formula."""
    for fields, _ in entries:
        for field, cell in fields.items():
            if cell[0] == "#" and field != "copies" and re.fullmatch(_FORMULA_ERROR, cell):
                message = f"the {field} is {cell}, which a spreadsheet shows when a formula fails"
                report.warning("bad-cell", message, cell.at, "mend the formula, and save the list again", cause=message)
            elif ("Ã" in cell or "€" in cell or "Å" in cell) and (found := re.search(_GARBLED, cell)):
                message = f'the {field} has "{found[0]}", which is "{found[0].encode("cp1252").decode()}" garbled'
                hint = "the list was once opened in the wrong encoding: retype it, or import the original as UTF-8"
                report.warning("bad-cell", message, cell.at, hint, cause=_GARBLED)


def _ends_with_total(entries: list[CardEntry]) -> bool:
    """Return whether the last row is a total: the sum of the quantities, alone or beside a word such as Total."""
    *others, (last, _) = entries
    words = [value for field, value in last.items() if field != "copies" and not re.fullmatch(r"[\d\s.,]+", value)]
    if len(others) < 2 or "copies" not in last or len(words) > 1 or (words and not _TOTAL.fullmatch(words[0])):
        return False
    if not words and len(last) > 1:
        return False
    quantities = [str(fields.get("copies", "0")) for fields, _ in others]
    total = sum(int(each) for each in quantities if each.isdecimal() and len(each) < 13)
    # A spreadsheet's sum leaves out the empty cells, each of which is one card.
    return last["copies"] in (str(total), str(total + sum("copies" not in fields for fields, _ in others)))


def _is_named_total(fields: Fields) -> bool:
    """Return whether a row holds only a quantity above 1 and a word such as Total."""
    if len(fields) != 2 or not re.fullmatch(r"[2-9]|\d\d+", fields.get("copies", "")):
        return False
    return any(_TOTAL.fullmatch(value) and "tota" in value.lower() for value in fields.values())


def _drop_blank_rows(entries: list[CardEntry], shown: set[str], report: Report) -> list[CardEntry]:
    """Return the entries that have a field to print, and report the others."""
    kept = []
    for fields, at in entries:
        if not shown.isdisjoint(fields):
            kept.append((fields, at))
        elif fields.get("copies") != "0":
            # A number or a remark alone is usual in a list. A name or a quantity means that a card was intended.
            add_message = report.warning if fields else report.note
            message = "this row has nothing that the layout prints, and was left out"
            add_message("skipped-row", message, at, "fill it in, or delete it", cause=(at.source, bool(fields)))
    return kept
