"""Matches the columns of a card list to the layout's fields."""

from printgen.kinds.common.card_list.fields import NAME_FIELDS, FieldUsage, field_name
from printgen.kinds.common.card_list.spec import CardListKeys
from printgen.kinds.common.card_list.unused_columns import check_column_use, format_headers, quote_for_yaml
from printgen.model.diagnostic import AlreadyReported, LocatedStr, Report, quote_text, suggest_name
from printgen.source.square_names import format_column
from printgen.source.synonyms import simplify_word
from printgen.source.tables.table import ListTable

QUANTITIES = ("copies", "qty", "quantity", "quantite", "quantité", "count")


def is_quantity(name: str) -> bool:
    """Return whether a header or field name means the number of copies."""
    return simplify_word(name) in QUANTITIES and field_name(name).lstrip("@ ").replace("\u0301", "").isalpha()


def list_known_headers(spec: CardListKeys, shown: list[str]) -> set[str]:
    """Return the column names that identify a header row."""
    mapped = {field_name(header) for header in spec.columns.values() if header}
    return {*shown, *mapped, *NAME_FIELDS, *QUANTITIES, *("@" + name for name in QUANTITIES)}


def find_column(table: ListTable, header: str) -> int | None:
    """Return the index of the column with this header or, if there is none, with this letter."""
    headers, name = [field_name(each) for each in table.header], field_name(header)
    if name in headers:
        return headers.index(name)
    return next((index for index in range(len(headers)) if format_column(index).lower() == name), None)


def match_columns(
    table: ListTable, name: LocatedStr, spec: CardListKeys, shown: list[str], wanted: FieldUsage, report: Report
) -> dict[str, int]:
    """Return the column index of each field. `shown` lists the fields that affect how a card looks."""
    headers = [field_name(header) for header in table.header]
    wanted.headers = set(filter(None, headers))
    fields = dict.fromkeys((*shown, *NAME_FIELDS, *(filter(None, headers) if wanted.open else ())))
    columns = {field: headers.index(field) for field in fields if field in headers}
    quantities = sorted(
        (QUANTITIES.index(simplify_word(each)), n) for n, each in enumerate(headers) if is_quantity(each)
    )
    if quantities:
        columns["copies"] = quantities[0][1]
    errors = report.errors_seen
    for field, header in spec.columns.items():
        columns.pop(field_name(field), None)
        if header is None:
            continue
        if field_name(field) not in (*fields, "copies") and not is_quantity(field) and not wanted.open:
            hint = suggest_name(field, sorted({*shown, "copies"})) + " (the field comes first, then the file's header)"
            report.error("unknown-field", f"the layout has no field {quote_text(field)}", field.at, hint)
        elif (index := find_column(table, header)) is None:
            hint = suggest_name(header, filter(None, table.header)) or f"it has {format_headers(table)}"
            report.error("unknown-column", f"{name} has no column {quote_text(header)}", header.at, hint)
        else:
            counts = is_quantity(field) and field_name(field) not in shown
            columns["copies" if counts else field_name(field)] = index
    if report.errors_seen > errors:
        raise AlreadyReported
    _check_duplicate_headers(
        table, headers, {field: columns[field] for field in (*shown, "copies") if field in columns}, report
    )
    if len(quantities) > 1 and "copies" not in map(field_name, spec.columns):
        first, second = (table.header[index] for _, index in quantities[:2])
        if field_name(first) != field_name(second):
            message = f"both {first} and {second} may be the quantity; {first} was taken"
            report.warning(
                "unknown-column", message, second.at, f"say which: columns: {{copies: {quote_for_yaml(first)}}}"
            )
    check_column_use(table, name, spec, shown, wanted, columns, report)
    return columns


def _check_duplicate_headers(table: ListTable, headers: list[str], columns: dict[str, int], report: Report) -> None:
    """Warn if a column in use has the same header as another."""
    for index in columns.values():
        if headers[index] and headers[index] in headers[index + 1 :] and headers.index(headers[index]) == index:
            twin = table.header[headers.index(headers[index], index + 1)]
            message = f"two columns are called {quote_text(twin)}, and only the first is used"
            report.warning("duplicate-column", message, twin.at, "rename one of them")
