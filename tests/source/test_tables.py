"""Card lists in every format, encoding and layout that people save them in."""

import csv
import io
import re
import tempfile
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.model.diagnostic import Report, Source
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.source.tables import read_table
from printgen.source.tables.cell_format import format_cell
from printgen.source.tables.spec import ListSpec
from printgen.source.validation import ValidationContext, validate
from printgen.source.yaml.parser import parse_yaml
from tests.workbooks import Xml, ods, xlsx, zipped

CARDS = [["title", "text"], ["Épée", "Frappe, puis; « cœur »"], ["Écu", 'Dit "non"\nau dé']]


def read(data, keys="", language="en", known=("title", "text")):
    """The header and rows, or None, and the diagnostics."""
    report, rows = Report(), None
    with tempfile.TemporaryDirectory() as folder, report.capture():
        Path(folder, "cards").write_bytes(data.encode() if isinstance(data, str) else data)
        reading = ValidationContext(Files(Path(folder), report), language)
        node = parse_yaml(Source("kit.yaml", Path(folder, "kit.yaml"), [f"{{file: cards, {keys}}}"]), report)
        table = read_table(validate(ListSpec, node, reading), reading, known)
        rows = [list(table.header), *(row.cells for row in table.rows)]
    return rows, list(report)


def fault(data, keys=""):
    (found,) = read(data, keys)[1]
    assert found.severity == "error"
    return found


def written(rows, separator=",", ending="\n", **options):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=ending, **options).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_same_cards_however_they_are_saved(encoding, separator, ending):
    rows, told = read(written(CARDS, separator, ending).encode(encoding))
    assert rows == CARDS
    assert [(each.severity, each.code) for each in told] == [("note", "guessed-encoding")] * (encoding == "cp1252")


@pytest.mark.parametrize(
    "data",
    [
        "sep=;\n" + written(CARDS, ";"),
        "\ufeffsep=:\r\n" + written(CARDS, ":"),
        written(CARDS).replace("\n", "\r"),
        "My cards, second draft, by me\n\n" + written(CARDS, ";"),
        written([["Title", ""], [], *CARDS]),
        written([[], CARDS[0], ["", ""], CARDS[1], [" "], CARDS[2], [], []]),
        written([[*row, "", ""] for row in CARDS]),
        written([CARDS[0], *([*row, ""] for row in CARDS[1:])]),
        written([*CARDS[:2], CARDS[0], CARDS[2]]),
        "```csv\n" + written(CARDS) + "```\n",
        'title , text\n Épée , "Frappe, puis; « cœur »" \n"Écu" , "Dit ""non""\nau dé" \n',
        xlsx(CARDS),
        xlsx([["My cards"], [], *CARDS]),
        ods(CARDS),
        ods([["My cards"], [], *CARDS]),
    ],
    ids=lambda data: None if isinstance(data, str) else "workbook",
)
def test_the_same_cards_however_they_are_laid_out(data):
    assert read(data) == (CARDS, [])


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("cp850", "Une épée à côté du héros"), ("mac-roman", "Une épée à côté du héros"), ("cp1251", "Длинный меч героя")],
)
def test_other_encodings_are_guessed_aloud_or_stated(encoding, text):
    data = f"title\n{text}\n".encode(encoding)
    rows, (told,) = read(data)
    assert rows[1] == [text] and told.severity == "warning" and f"encoding: {encoding}" in told.hint
    assert read(data, f"encoding: {encoding}") == (rows, [])


FRENCH = (
    "Épée,Inflige deux dégâts à un héros;Flèche,Touche une créature éloignée;Bouclier,Protège du prochain coup;"
    "Potion,Rend la santé à un allié;Château,Défend la forêt;Sorcière,Jette un maléfice;Trésor,Gagnez trois pièces;"
    "Fantôme,Traverse les murs;Garçon,Reçoit une carte;Tempête,Détruit le dernier navire"
)
POLISH = (
    "Miecz,Zadaje dwa obrażenia;Strzała,Trafia odległego wroga;Tarcza,Chroni przed następnym ciosem;"
    "Mikstura,Przywraca życie;Zamek,Broni całego królestwa;Wiedźma,Rzuca klątwę;Skarb,Weź trzy złote monety;"
    "Duch,Przechodzi przez ściany;Chłopiec,Dobierz kartę;Burza,Niszczy ostatni okręt"
)
RUSSIAN = (
    "Меч,Наносит два урона;Стрела,Поражает врага;Щит,Защищает от удара;Зелье,Лечит героя;Замок,Охраняет лес;"
    "Ведьма,Насылает проклятие;Клад,Возьмите три монеты;Призрак,Проходит сквозь стены;Паж,Возьмите карту;"
    "Буря,Топит последний корабль"
)


@pytest.mark.parametrize(
    ("encoding", "cards", "word"),
    [
        ("utf-8", RUSSIAN, None),
        ("utf-16", POLISH, None),
        ("cp1252", FRENCH, "Épée"),
        ("cp850", FRENCH, "Épée"),
        ("mac-roman", FRENCH, "Épée"),
        ("cp1250", POLISH, "obrażenia"),
        ("cp1251", RUSSIAN, "Меч"),
    ],
    ids=lambda value: str(value)[:9],
)
def test_ten_rows_give_the_right_cards_and_a_guess_shows_a_word(encoding, cards, word):
    rows = [["title", "text"], *(card.split(",") for card in cards.split(";"))]
    found, told = read(written(rows).encode(encoding))
    assert found == rows and len(rows) == 11
    assert [(each.code, each.at.line) for each in told] == [("guessed-encoding", 2)] * bool(word)
    assert all(word in each.message for each in told)


@pytest.mark.parametrize("ending", ["", "\r\n"])
@pytest.mark.parametrize("last", ["Flèche", "Épée", "Café", "Cœur", "L’arc", "Château", "Dé à coudre", "5 €"])
@pytest.mark.parametrize("count", [1, 3, 100, 12_000])
def test_a_french_cp1252_list_of_any_length(count, last, ending):
    titles = ["title", *(f"Hache de guerre {n}" for n in range(count - 1)), last]
    rows, (told,) = read(("\r\n".join(titles) + ending).encode("cp1252"), language="fr")
    assert rows == [[title] for title in titles]
    assert (told.severity, told.at.line) == ("note", count + 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text", ["title\nÉpée\n\x1a", "BM\nÉpée\n", "ID3\nÉpée\n", "title\n" + "Axe\n" * 9000 + "Épée"], ids=len
)
def test_unusual_lists_still_open(text, encoding):
    assert read(text.encode(encoding), language="fr")[0][-1] == ["Épée"]


def test_a_stated_encoding_overrides_all_but_a_byte_order_mark():
    assert read("title\nÉpée\n".encode("cp1252"), "encoding: cp1251") == ([["title"], ["Йpйe"]], [])
    assert read("title\nÉpée\n".encode("utf-8-sig"), "encoding: cp1252") == ([["title"], ["Épée"]], [])


def test_one_stray_byte_in_a_utf8_file_is_reported():
    data = "title\nÉpée\nÉcu doré\n".encode() + b"h\xe9ros\n"
    rows, (told,) = read(data)
    assert told.code == "guessed-encoding" and rows[1][0] in told.message
    found = fault(data, "encoding: utf-8")
    assert (found.code, found.at.line) == ("encoding", 4)


def test_a_header_can_be_given():
    assert read("Axe;1,5\nBow;2,5\n", "header: [title, cost]")[0] == [["title", "cost"], ["Axe", "1,5"], ["Bow", "2,5"]]
    assert "(and in 6 more" in fault("a;b;c\n" * 7, "header: [title, cost]").message


def test_a_card_that_is_named_like_a_column_is_not_the_header():
    assert read("Nom,Effet\nText,Writes\n")[0] == [["Nom", "Effet"], ["Text", "Writes"]]


def test_quotes_that_nobody_doubled_are_text():
    assert read('title\ttext\n"Halt!" he said\ta 2" nail\nB\tb\n')[0][1:] == [
        ['"Halt!" he said', 'a 2" nail'],
        ["B", "b"],
    ]


@pytest.mark.parametrize(
    ("data", "line", "column"),
    [
        ('title,text\nA,"one\ntwo"\nB,cuts,stabs\n', 4, 3),
        ("title,text,note\nA,a,\nB,cuts, stabs,\nC,c,\n", 3, 4),
        ("title\nA\nB,b\n", 3, 2),
        ('title,text\nA,"never closed\nB,b\n', 2, 2),
        ('title,text\nA,"never closed\nB,"b"\n', 2, 2),
    ],
)
def test_a_broken_row_is_named(data, line, column):
    found = fault(data)
    assert (found.code, found.at.line, found.at.column) == ("bad-table", line, column)


@pytest.mark.parametrize(
    "data",
    [b"", b"\xd0\xcf\x11\xe0\xa1", b"%PDF-1.4", b"a\0\0b\0\0\0c", xlsx(CARDS)[:300], zipped({"a": "b"}), xlsx([])],
    ids=len,
)
def test_what_is_no_list_is_refused(data):
    assert fault(data).code == "bad-table"


LINES = "title,text\r\nÉpée,Frappe un adversaire voisin puis recule de deux cases\r\n"


@pytest.mark.parametrize(
    ("data", "keys", "line", "cause"),
    [
        (f"{LINES}Arc,Ti\0re\r\nÉcu,Pare".encode(), "", 3, "database export"),
        (f"{LINES}Arc,Ti\0re\r\nÉcu,Pare".encode("cp1252"), "", 3, "database export"),
        ("tit\0le,text\r\nÉpée,Frappe fort\r\nArc,Tire\r\n\0".encode("cp1252"), "", 1, "database export"),
        (f"{LINES}Arc,Ti\0re\r\nÉcu,Pare".encode("utf-16"), "", 3, "database export"),
        (LINES.encode() + bytes(512) + b"Arc,Tire", "", 3, "interrupted save"),
        (LINES.encode() + "Arc,Tire\r\n".encode("utf-16-le"), "", 3, "PowerShell"),
        (LINES.encode("utf-16-le"), "encoding: cp1252", 1, "UTF-16: correct encoding"),
    ],
    ids=["utf-8", "cp1252", "short", "utf-16", "zeroed", "joined", "misnamed"],
)
def test_a_nul_byte_is_reported_at_its_line_with_a_likely_cause(data, keys, line, cause):
    found = fault(data, keys)
    assert (found.code, found.at.source.path.name, found.at.line) == ("bad-table", "cards", line)
    assert "NUL" in found.message and cause in found.hint and "\0" not in found.at.text


def test_a_binary_file_is_reported_where_the_kit_names_it():
    found = fault(b"SQLite format 3\0" + bytes(range(256)))
    assert found.at.source.name == "kit.yaml" and "not a text file" in found.message and "renamed" in found.hint


@pytest.mark.parametrize("keys", ["encoding: utf-9", "encoding: rot13", "encoding: unicode_escape", "separator: ab"])
def test_bad_keys(keys):
    assert fault("title\nA\n", keys).code == "bad-value"


@pytest.mark.parametrize(
    ("cell", "english", "french"),
    [
        (0, "0", "0"),
        (3.0, "3", "3"),
        (0.1 + 0.2, "0.3", "0,3"),
        ((0.5, 9), "50%", "50%"),
        ((0.125, "0.0%"), "12.5%", "12,5%"),
        ((45487, 14), "14 July 2024", "14/07/2024"),
        ((45487, "yyyy\\-mm\\-dd h:mm:ss"), "2024-07-14", "2024-07-14"),
        ((-40345, "[$-40C]d\\ mmmm\\ yyyy;@"), "14 July 1789", "14 juillet 1789"),
        ((0.0625, 20), "1:30", "1:30"),
        ((7, "000"), "007", "007"),
        ((2, "+0;-0;0"), "+2", "+2"),
        ((1500, '#,##0\\ "€"'), "1,500 €", "1\u202f500 €"),
        ((1.5, 12), "1 1/2", "1 1/2"),
        ((1_000_000, '0.0,,"M"'), "1.0M", "1,0M"),
        ((3, '"Force+"0'), "Force+3", "Force+3"),
        ((2.5, '"Niv. "0.0", max."'), "Niv. 2.5, max.", "Niv. 2,5, max."),
        ((3, '0.##" kg"'), "3 kg", "3 kg"),
        ((3.05, '0.##" kg"'), "3.05 kg", "3,05 kg"),
        ((3, "[$-40C]0"), "3", "3"),
        ((-5, '[>999]0,"k";0'), "-5", "-5"),
        ((123456789012, "General"), "123456789012", "123456789012"),
        ((45487, "ddd dd.mm.yyyy"), "Sun 14.07.2024", "dim 14.07.2024"),
        ((0.063, 20), "1:30", "1:30"),
        ((1500, 5), "$1,500", "$1\u202f500"),
        ((-1500, 6), "($1,500)", "($1\u202f500)"),
        ((2.5, 7), "$2.50", "$2,50"),
        ((-2.5, 8), "($2.50)", "($2,50)"),
        ((0.5625, 18), "1:30 PM", "1:30 PM"),
        ((0.5625, 19), "1:30:00 PM", "1:30:00 PM"),
        ((1500, 37), "1,500", "1\u202f500"),
        ((-1500, 38), "(1,500)", "(1\u202f500)"),
        ((2.5, 39), "2.50", "2,50"),
        ((-2.5, 40), "(2.50)", "(2,50)"),
        ((1500, 41), "1,500", "1\u202f500"),
        ((5, 44), "$5.00", "$5,00"),
        (Xml('t="b"><v>1</v>'), "TRUE", "VRAI"),
        (Xml("><f>1+1</f><v>2</v>"), "2", "2"),
    ],
)
def test_excel_cells_read_as_they_are_shown(cell, english, french):
    data = xlsx([["title"], [cell]])
    assert [read(data, language=language)[0][1] for language in ("en", "fr")] == [[english], [french]]


@pytest.mark.parametrize(
    ("code", "shown"), [('"Clan "@', "Clan Wolf"), ('0;-0;;\\[@"]"', "[Wolf]"), ("@", "Wolf"), ('0" @"', "Wolf")]
)
def test_a_format_can_add_words_to_a_text(code, shown):
    assert format_cell("Wolf", code, "en") == shown


def test_a_format_can_hide_zero():
    assert read(xlsx([["title", "text"], [(0, "0;-0;;@"), "x"]]))[0][1] == ["", "x"]


def test_libreoffice_cells_read_as_they_are_shown():
    cells = [
        0,
        3.0,
        None,
        Xml('office:value-type="percentage" office:value="0.5"><text:p>50 %</text:p>'),
        Xml('office:value-type="percentage" office:value="0.5">'),
        Xml('office:value-type="date" office:date-value="2024-07-14"><text:p>14/07/24</text:p>'),
        Xml('office:value-type="date" office:date-value="2024-07-14">'),
        Xml("><text:p>untyped</text:p>"),
    ]
    assert read(ods([["title"], cells]))[0][1] == ["0", "3", "", "50 %", "50%", "14/07/24", "14 July 2024", "untyped"]


def test_a_cell_that_is_merged_downwards_is_on_each_row():
    rows = [["title", "text"], ["A", "both"], ["B"], ["C"]]
    assert read(xlsx(rows, merged="B2:B3"))[0][1:] == [["A", "both"], ["B", "both"], ["C"]]


def test_a_sheet_is_chosen_by_name_or_number():
    book = xlsx({"Notes": [["title"], ["A"]], "Épées": CARDS})
    assert read(book)[0] == [["title"], ["A"]]
    assert read(book, "sheet: épées")[0] == read(book, "sheet: 2")[0] == CARDS
    assert "Épées" in fault(book, "sheet: Epées").hint


def test_a_second_sheet_of_cards_is_pointed_out():
    book = xlsx({"Red": CARDS, "Notes": [["To do"], ["Art"]], "Blue": [["Blue deck"], *CARDS]})
    (note,) = read(book)[1]
    assert note.code == "unread-sheet" and note.message.endswith('not "Blue"') and not read(book, "sheet: Red")[1]


def _repeated(rows, columns, text="x"):
    cell = f'table:number-columns-repeated="{columns}" office:value-type="string"><text:p>{text}</text:p>'
    return Xml(
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f"<table:table-cell {cell}</table:table-cell></table:table-row>"
    )


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "title\n" + "A\n" * 51_000, "50,000 cards"),
        (lambda: "title\n" + "A\n" * 2_000_000, "lines"),
        (lambda: "title\n" + "," * 200_000, "characters"),
        (lambda: xlsx([Xml("<row><c><v>1</v></c></row>" * 51_000)]), "50,000 cards"),
        (lambda: xlsx([["title"], Xml('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')]), "5,000,000 cells"),
        (lambda: xlsx([["x" * 1_000_000] * 26] * 5), "100,000,000 bytes"),
        (lambda: xlsx(CARDS, extra={"xl/pad": bytes(limits.UNPACKED_BYTES)}), "100,000,000 bytes"),
        (lambda: ods([_repeated(1_000_000, 1)]), "50,000 cards"),
        (lambda: ods([_repeated(10_000, 10_000)]), "5,000,000 cells"),
        (lambda: ods([_repeated(1, 1, '<text:s text:c="4000000000"/>')]), "100,000,000 bytes"),
    ],
)
def test_limits_are_named(make, limit):
    found = fault(make())
    assert found.code == "limit" and limit in found.message


def test_fifty_thousand_rows_are_read():
    assert len(read("Draft\ntitle,text\n" + "A,b\n" * 50_000)[0]) == 50_001


_CELL = st.text("ab é€,;|\t\n\"'", min_size=1, max_size=8).map(str.strip).filter(bool)
_ROWS = st.lists(st.lists(_CELL, min_size=2, max_size=2), min_size=1, max_size=6)


@given(
    _ROWS,
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16"]),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_whatever_a_csv_writer_saves_is_read_back(rows, separator, encoding, quoting):
    rows = [["title", "text"], *rows]
    assert read(written(rows, separator, "\r\n", quoting=quoting).encode(encoding)) == (rows, [])


@given(_ROWS, st.sampled_from([xlsx, ods]))
def test_whatever_a_workbook_holds_is_read_back(rows, save):
    rows = [["title", "text"], *rows]
    assert read(save(rows)) == (rows, [])


@given(st.binary(max_size=40) | st.text('title,;"\n\r\t \0é', max_size=40).map(str.encode))
def test_any_bytes_give_rows_or_an_error(data):
    rows, told = read(data)
    assert rows or any(each.severity == "error" for each in told)


@given(st.floats(-1e6, 1e6), st.text('0#?.,%;"\\[]/ ymdhsE+-_*$', max_size=12))
def test_any_number_format_gives_a_cell(number, code):
    rows, told = read(xlsx([["title", "text"], [(number, code), "x"]]))
    cell, neighbour = rows[1]
    assert neighbour == "x" and not told and cell.isprintable()
    # With one of these letters, the reader may hand over a date instead of the number.
    if not re.search("[ymdhs]", code):
        assert cell == format_cell(number, code, "en").strip()


@given(st.integers(-(10**9), 10**9), st.integers(0, 3), st.booleans(), st.sampled_from(["", " pts.", "E+, d"]))
def test_a_formatted_cell_shows_its_number(thousandths, places, grouped, unit):
    code = ("#,##0" if grouped else "0") + ("." + "0" * places) * bool(places) + f'"{unit}"'
    rounded = (Decimal(thousandths) / 1000).quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    english = f"{rounded:z{',' * grouped}f}"
    french = english.replace(",", "\u202f").replace(".", ",")
    data = xlsx([["title"], [(thousandths / 1000, code)]])
    assert [read(data, language=language)[0][1] for language in ("en", "fr")] == [[english + unit], [french + unit]]


def test_lines_that_end_in_two_carriage_returns_are_single_rows(check):
    run = check("parts: {d: {kind: deck, cards: a.csv}}", files={"a.csv": "title,qty\r\r\nAxe,many\r\r\n"})
    assert run.only("bad-quantity")["line"] == 2
