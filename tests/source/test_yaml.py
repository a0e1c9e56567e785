"""Kits as people type and save them."""

import pytest

from tests.reading import pdf_text, pixel, raster

KIT = "title: Été\nparts:\n  d:\n    kind: deck\n    cards:\n      - title: Épée\n        text: Frappe\n"


def card(*lines):
    return "parts:\n  d:\n    kind: deck\n    cards:\n      - title: A\n" + "".join(f"        {n}\n" for n in lines)


@pytest.mark.parametrize("text", ["+1", "007", "no", "1:2", "1.10", "2026-01-02"])
def test_values_print_as_typed(build, text):
    assert text in pdf_text(build(card(f"text: {text}"), "--format", "pdf").clean().out / "d.pdf").split()


def test_an_unquoted_colour_is_read_as_meant(build):
    run = build(card("color: #ff0000"), "--format", "pdf").clean()
    assert pixel(raster(run.out / "d.pdf"), 210, 11.5, 50) == (255, 0, 0)


@pytest.mark.parametrize(
    ("line", "code", "remedy"),
    [
        ("text: Carte #3", "lost-to-comment", "quotes"),
        ("text: Effet : piochez", "yaml-syntax", "quotes"),
        ("text: Effet\u00a0: piochez", "yaml-syntax", "quotes"),
        ("text\u00a0: a", "yaml-syntax", "delete"),
        ("text:\u00a0a", "yaml-syntax", "ordinary space"),
        ("\ttext: a", "yaml-syntax", "spaces"),
        ("text: **gras**", "yaml-syntax", "quotes"),
        ("text: *italique*", "yaml-syntax", "quotes"),
        ("text: !Attention", "yaml-syntax", "quotes"),
        ("text: &Co Ltd", "yaml-syntax", "quotes"),
        ("text: 'l'épée'", "yaml-syntax", "double quotes"),
        ('text: "open', "yaml-syntax", "close"),
        ("text: a\x07b", "yaml-syntax", "delete"),
        ("text: {x}", "bad-value", "quotes"),
    ],
)
def test_a_slip_is_named_at_its_line_with_its_remedy(check, line, code, remedy):
    error = check(card(line)).only(code)
    assert error["line"] == 6 and remedy in error["hint"] and error["severity"] == "error"


def test_a_misspelt_key_gives_one_message(check):
    run = check("parts:\n  d:\n    kind: deck\n    crads: [{title: A}]\n")
    assert "Did you mean cards" in run.only("unknown-key")["hint"]
    assert "kit.yaml:4:5: error[unknown-key]" in run.stderr and "crads: [{title: A}]" in run.stderr


def test_a_key_given_twice_names_both_lines(check):
    assert "lines 6 and 7" in check(card("text: a", "text: b")).only("duplicate-key")["message"]


def test_three_mistakes_give_three_messages(check):
    run = check("""
        titel: X
        parts:
          a: {kind: deck, size: pokr, cards: [{title: A}]}
          b: {kind: deck, cards: [{title: A, icon: gladiuss}]}
    """)
    assert [(d["code"], d["line"]) for d in run.diagnostics] == [
        ("unknown-key", 1),
        ("bad-value", 3),
        ("unknown-icon", 4),
    ]
    assert all("Did you mean" in d["hint"] for d in run.diagnostics)


def test_a_mistake_in_a_key_does_not_hide_one_in_a_card(check):
    run = check("parts:\n  a:\n    kind: deck\n    sise: poker\n    cards: [{title: A, icon: gladiuss}]\n")
    assert run.codes == ["unknown-key", "unknown-icon"]


@pytest.mark.parametrize(
    "saved",
    [
        KIT.encode("utf-8-sig"),
        KIT.encode("utf-16"),
        KIT.encode("utf-16-le"),
        KIT.encode("cp1252"),
        KIT.replace("\n", "\r\n").encode(),
        KIT.replace("\n", "\r").encode(),
        KIT.replace("\n", "  \n").encode(),
        KIT.replace("É", "E\u0301").replace("é", "e\u0301").encode(),
        KIT.replace("kind: deck", "Kind: DECK").replace("parts", "Parts").encode(),
        ("---\n" + KIT + "...\n").encode(),
    ],
    ids=lambda saved: saved[:24].hex(),
)
def test_however_it_is_saved_a_kit_gives_the_same_pdf(build, saved):
    clean = (build(KIT, "--format", "pdf").out / "d.pdf").read_bytes()
    run = build("", "--format", "pdf", files={"kit.yaml": saved}).clean()
    assert (run.out / "d.pdf").read_bytes() == clean


def test_two_languages(build):
    kit = "language: fr\n" + card("text: {fr: Bonjour, en: Hello}")
    assert "Bonjour" in pdf_text(build(kit, "--format", "pdf").clean().out / "d.pdf")
    assert "Hello" in pdf_text(build(kit, "--format", "pdf", "--lang", "en").clean().out / "d.pdf")


def test_a_missing_translation_is_a_warning(check):
    assert check(card("text: {fr: Bonjour}")).only("missing-translation")["severity"] == "warning"
    check(card("text: {fr: Bonjour, en: }")).only("missing-translation")
    assert not check(card('text: {fr: Bonjour, en: ""}')).diagnostics


def test_a_part_in_its_own_file_finds_paths_from_there(check):
    files = {"pièces/d.yaml": "kind: deck\ncards: liste é.csv\n", "pièces/liste é.csv": "title\nA\nB\n"}
    assert check("parts: {d: pièces\\d.yaml}", files=files).clean().parts["d"]["pieces"] == 2


def test_a_newer_format_is_refused_for_that_reason_alone(check):
    check("printgen: 2\nnovelty: 1\n" + KIT).only("newer-format")


@pytest.mark.parametrize(
    "kit", ["", "# nothing\n", "- a\n", "parts:\n", "parts: {}\n", "parts: [a]\n", "parts: {a: }\n"]
)
def test_what_is_not_a_kit_gives_one_error(check, kit):
    run = check(kit)
    assert run.status == 1 and len(run.diagnostics) == 1 and run.diagnostics[0]["line"]
