"""What holds for all the bundled kits."""

import pypdfium2
import pytest

from printgen.source.bundled import list_bundled_kits
from tests.conftest import run_command

KITS = [
    "aurigae",
    "blank-arena",
    "crypt",
    "dark-tower",
    "dungeon-crawl",
    "howard",
    "river-keep",
    "space-force",
    "ursa-minor",
]


def guide(run):
    """The text of print.pdf's guide. pdfplumber would take minutes over its pictures."""
    with pypdfium2.PdfDocument(run.out / "print.pdf") as job:
        pages = [" ".join(page.get_textpage().get_text_range().split()) for page in job]
    last = max(n for n, text in enumerate(pages) if "Printing guide ·" in text or "Guide d’impression ·" in text)
    return " ".join(pages[: last + 2])


def pieces(run):
    return {name: part["pieces"] for name, part in run.parts.items()}


def test_none_is_left_out():
    assert sorted(list_bundled_kits()) == KITS


@pytest.mark.parametrize("name", KITS)
def test_it_passes_strict_in_french(french, name):
    text = guide(french(name))
    assert "Guide d’impression" in text and "CC BY 3.0" in text
    assert ("officiel" in text) == (name not in ("crypt", "river-keep"))
    assert (french(name).out / "print.pdf").stat().st_size < 5_000_000


@pytest.mark.parametrize("name", KITS)
def test_it_passes_strict_in_english_with_the_same_pieces(french, tmp_path, name):
    run = run_command("build", name, "--format", "pdf", "--lang", "en", "--strict", output=tmp_path).clean()
    assert pieces(run) == pieces(french(name))
    assert "Printing guide" in guide(run) and ("unofficial" in guide(run)) == (name not in ("crypt", "river-keep"))


@pytest.mark.parametrize("name", KITS)
def test_it_builds_on_letter_as_line_art(tmp_path, name):
    run = run_command("build", name, "--format", "pdf", "--paper", "letter", "--ink-saver", output=tmp_path)
    # A gatehouse is a whole A4 sheet, so on Letter it loses a row of squares and says so.
    assert run.status == 0 and {each["code"] for each in run.diagnostics if each["severity"] != "note"} <= {
        "shorter-walls"
    }
    assert "Letter" in guide(run)
