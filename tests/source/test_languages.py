"""Language tags, --lang all and a kit's own labels."""

import pytest

from printgen.source.languages import match_language, parse_tag
from tests.reading import pdf_text

PARTS = """
parts:
  d: {kind: deck, cards: [{title: {de: Axt, pt_br: Machado, en: Axe}}]}
  r: {kind: sheet, text: "> [!tip]\\n> x"}
"""


@pytest.mark.parametrize(
    ("typed", "tag"),
    [("DE", "de"), ("pt_br", "pt-BR"), ("zh-hant-tw", "zh-Hant-TW"), ("fil", "fil"), ("jp", None), ("../x", None)],
)
def test_tags(typed, tag):
    assert parse_tag(typed) == tag


def test_the_nearest_language():
    assert [match_language(tag, ["pt-PT", "fr", "fr-CA"]) for tag in ("pt-BR", "fr-CH", "de")] == ["pt-PT", "fr", None]


def test_all_builds_each_language_in_its_own_folder(build):
    run = build(PARTS, "--lang", "all", "--format", "pdf", "--strict").clean()
    assert [kit["name"] for kit in run.report["kits"]] == ["game-de", "game-pt-BR", "game-en"]
    for name, word in (("de", "Axt"), ("pt-BR", "Machado"), ("en", "Axe")):
        assert word in pdf_text(run.out.parent / f"game-{name}" / "d.pdf")


def test_a_missing_version_gives_way_to_the_kits_own(build):
    run = build("language: pt-BR" + PARTS, "--lang", "it", "--format", "pdf")
    assert sorted(run.codes) == ["missing-labels", "missing-translation"] and "Machado" in pdf_text(run.out / "d.pdf")


@pytest.mark.parametrize(
    "labels", ["{callouts.tip: Rat}", "{callouts: {tip: {de: Rat, it: Idea}}}", "{de: {callouts.tip: Rat}}"]
)
def test_labels_replace_printgens_words_in_their_language_only(build, labels):
    for language, word in (("de", "RAT"), ("en", "TIP")):
        run = build(f"language: de\nlabels: {labels}{PARTS}", "--lang", language, "--only", "r", "--format", "pdf")
        assert not run.codes and word in pdf_text(run.out / "r.pdf")


@pytest.mark.parametrize(
    ("labels", "code"),
    [("{callouts.tipp: x}", "unknown-key"), ("{callouts.tip: '{x}'}", "bad-value"), ("{lists.days: a b}", "bad-value")],
)
def test_a_bad_label_is_an_error(check, labels, code):
    assert check(f"labels: {labels}{PARTS}").only(code)["line"] == 1
