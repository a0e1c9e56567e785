"""printgen printed, --changed and --card."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import printgen
from printgen.reprints.changes import find_changes
from printgen.reprints.record import RecordedPiece
from tests.reading import pdf_text

KIT = """
title: Game
parts:
  cards:
    kind: deck
    cards: cards.csv
    front:
      - {rect: [5, 60, 10, 10], texture: flagstones, seed: "{title}"}
      - {text: "{title} {text}", box: [5, 5, 50, 40]}
"""
ROWS = [f"Card{n:02},Does {n},1" for n in range(1, 61)]
FORMAT1 = Path(__file__).parent.parent / "format1"


def csv(rows):
    return {"cards.csv": "\n".join(["title,text,copies", *rows])}


def titles(path):
    return Counter(re.findall(r"Card\d+", pdf_text(path)))


@pytest.fixture
def record(build):
    return lambda kit, *flags, files=None: build(kit, *flags, files=files, command="printed").clean()


@pytest.fixture
def changed(build):
    """Builds with --changed, and returns the run with changed.txt's sections."""

    def run(kit, *flags, files=None):
        done = build(kit, "--changed", "--format", "pdf", *flags, files=files).clean()
        blocks = [each.splitlines() for each in (done.out / "changed.txt").read_text("utf-8").split("\n\n")]
        return done, {lines[0].split()[0].strip(":,"): [each.strip() for each in lines[1:]] for lines in blocks[1:]}

    return run


def test_a_deck_of_60_with_one_card_edited_one_added_one_removed_and_one_more_copy(record, changed, folder):
    assert record(KIT, files=csv(ROWS)).report["kits"][0]["files"] == [str(folder / "printed.json")]
    rows = ["Card99,New,1", *ROWS[:9], "Card10,Edited,1", *ROWS[10:19], *ROWS[20:29], "Card30,Does 30,2", *ROWS[30:]]
    run, listed = changed(KIT, files=csv(rows))
    assert titles(run.out / "changed.pdf") == {"Card99": 1, "Card10": 1, "Card30": 1}
    assert listed == {
        "New": ["1 × Card99 (cards)"],
        "Changed": ["1 × Card10 (cards)"],
        "Added": ["1 × Card30 (cards)"],
        "Throw": ["1 × Card20 (cards)"],
        "Print": ["Card, page 1"],
    }
    assert run.report["kits"][0]["reprints"] == [{"name": "changed", "pieces": 3, "sheets": 1, "two_sided": False}]
    assert sum(titles(run.out / "cards.pdf").values()) == 61
    record(KIT)
    run, listed = changed(KIT.replace("cards:\n", "renamed:\n"), "--gap", 2, files=csv(rows[::-1]))
    assert not listed and not (run.out / "changed.pdf").exists()


def test_namesakes_renamed_cards_and_fewer_copies(record, changed):
    record(KIT, files=csv(["Card01,a,1", "Card01,b,1", "Card02,c,3", "Card03,d,1"]))
    run, listed = changed(KIT, files=csv(["Card01,b,1", "Card02,c,1", "Card04,d,1"]))
    assert titles(run.out / "changed.pdf") == {"Card04": 1}
    assert listed["Throw"] == ["1 × Card01 (cards, no. 1)", "2 × Card02 (cards, keep 1)", "1 × Card03 (cards)"]


@pytest.mark.parametrize(
    "front",
    [
        '[{text: "{title} {card_number}", box: card}]',
        '[{text: "{title} of {card_count}", box: card}]',
        '{defaults: {n: "{card_number}"}, elements: [{text: "{title} {n}", box: card}]}',
    ],
)
def test_cards_that_show_their_number_change_with_it_and_it_says_so(record, changed, front):
    kit = f"parts: {{cards: {{kind: deck, cards: cards.csv, front: {front}}}}}"
    files = [{"cards.csv": "\n".join(["title", *names])} for names in ("ABC", "AXBC")]
    record(kit, files=files[0])
    run, listed = changed(kit, files=files[1])
    assert run.only("renumbered")["line"] and listed["New"] == ["1 × X (cards)"]
    assert "show their number" in (run.out / "changed.txt").read_text("utf-8")


def test_a_picture_counts_by_what_it_shows(record, changed, folder):
    def paint(color):
        Image.new("RGB", (750, 1050), color).save(data := BytesIO(), "png")
        return data.getvalue()

    kit = "parts: {cards: {kind: deck, cards: art}}"
    record(kit, files={"art/a.png": paint("red"), "art/b.png": paint("blue")})
    (folder / "art/a.png").rename(folder / "art/z.png")
    _, listed = changed(kit, files={"art/b.png": paint("green")})
    assert list(listed) == ["Changed", "Print"] and listed["Changed"][0].lower() == "1 × b (cards)"


def test_every_kind_is_unchanged_in_another_process_and_folder(tmp_path):
    shutil.copytree(FORMAT1, tmp_path / "here")
    command = [sys.executable, "-m", "printgen", "printed", "here"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True, capture_output=True)
    result = printgen.check((tmp_path / "here").rename(tmp_path / "there"), printgen.Options(changed=True))
    assert result.ok and [each.pieces for each in result.reprints] == [0]
    recorded = json.loads((tmp_path / "there/printed.json").read_bytes())["pieces"]
    assert {each["part"] for each in recorded} == {part.name for part in result.parts}


def test_other_kinds_of_piece_are_reprinted_and_share_sheets(record, changed):
    kit = """
    parts:
      rules: {kind: sheet, text: "Play fair."}
      coins: {kind: tokens, tokens: [{text: 1, copies: 3}, {text: 22}]}
      dice: {kind: dice, dice: [{faces: [1, 2, 3, 4]}, {faces: [1, 2, 3, 4, 5, 6]}]}
    """
    record(kit)
    run, listed = changed(kit.replace("fair", "well").replace("copies: 3", "copies: 5").replace("5, 6", "5, 7"))
    assert run.report["kits"][0]["reprints"][0] == {"name": "changed", "pieces": 4, "sheets": 2, "two_sided": False}
    assert "Play well" in pdf_text(run.out / "changed.pdf") and "22" not in pdf_text(run.out / "changed.pdf")
    assert listed["Print"] == ["Plain, page 1", "Card, page 2"]


def test_only_records_and_compares_those_parts(record, changed):
    kit = "parts: {{a: {{kind: deck, cards: [title: {}]}}, b: {{kind: deck, cards: [title: {}]}}}}".format
    record(kit("Card01", "Card02"))
    record(kit("Card03", "Card04"), "--only", "a")
    assert titles(changed(kit("Card03", "Card04"))[0].out / "changed.pdf") == {"Card04": 1}
    assert not changed(kit("Card03", "Card04"), "--only", "a")[1]


def test_other_options_are_named_as_the_cause(record, changed):
    record(KIT, "--ink-saver", files=csv(ROWS[:2]))
    run, listed = changed(KIT)
    assert "--ink-saver" in run.only("other-options")["message"] and len(listed["Changed"]) == 2


def test_with_no_record_everything_is_new_and_a_plain_build_removes_the_reprint(build):
    run = build(KIT, "--changed", "--format", "pdf", files=csv(ROWS[:2]))
    assert run.only("no-record") and len(titles(run.out / "changed.pdf")) == 2
    assert not list(build(KIT, "--format", "pdf").clean().out.glob("changed*"))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"format": 1,\n<<<<<<< HEAD', "bad-record"),
        ("[]", "bad-record"),
        (b"\xff\x00\xfe", "bad-record"),
        ('{"format": 1, "pieces": [{"part": 3}]}', "bad-record"),
        ('{"format": 2}', "newer-format"),
    ],
)
def test_a_damaged_or_newer_record_is_refused(build, folder, text, code):
    run = build(KIT, "--changed", files=csv(ROWS[:1]) | {"printed.json": text})
    assert run.status == 1 and run.only(code)["file"].endswith("printed.json")
    assert build(KIT, command="printed").status == (code == "newer-format")
    assert json.loads((folder / "printed.json").read_bytes())["format"] == 1 + (code == "newer-format")
    assert {path.name for path in folder.iterdir()} == {"kit.yaml", "cards.csv", "printed.json"}


def test_where_the_record_is_kept(tmp_path):
    (tmp_path / "duel.yaml").write_text("parts: {a: {kind: deck, cards: [title: A]}}")
    assert printgen.record_printed(tmp_path / "duel.yaml").written == (tmp_path / "duel.printed.json",)
    refused = printgen.record_printed("blank-arena", printgen.Options(only=("standees",)))
    assert [each.code for each in refused.diagnostics] == ["cannot-write"]


def test_card_writes_selected_pdf_alone(build):
    files = csv([*ROWS[:11], "Card77 l’Épée,x,2"])
    out = build(KIT, "--format", "pdf", files=files).clean().out
    before = {path: path.read_bytes() for path in out.glob("*.pdf")}
    run = build(KIT, "--card", "card77 L'epee", "--card", 2, "--card", "4-6", "--card", "5,9").clean()
    assert run.report["kits"][0]["files"] == [str(out / "selected.pdf")] and not run.diagnostics
    assert titles(out / "selected.pdf") == {"Card77": 2} | {f"Card0{n}": 1 for n in (2, 4, 5, 6, 9)}
    assert all(path.read_bytes() == data for path, data in before.items())


@pytest.mark.parametrize(("which", "says"), [("Crad01", "Card01"), ("2-9", "1 to 3"), ("0", "1 to 3")])
def test_an_unknown_card_is_an_error(build, which, says):
    run = build(KIT, "--card", which, files=csv(ROWS[:3]))
    assert says in run.only("unknown-card")["hint"] and not run.out.exists()


def test_parts_named_changed_and_selected_keep_their_files(record, build):
    kit = "parts: {changed: {kind: deck, cards: [title: Card01]}, selected: {kind: tokens, tokens: [text: 1]}}"
    build(kit, "--format", "pdf", "--changed")
    out = build(kit, "--card", "Card01").clean().out
    assert {path.stem for path in out.glob("*.pdf")} == {"print", "changed", "changed-2", "selected", "selected-2"}


ENTRIES = st.lists(
    st.builds(
        RecordedPiece,
        part=st.sampled_from("pq"),
        number=st.just(1),
        name=st.sampled_from("abc"),
        copies=st.integers(1, 3),
        digest=st.sampled_from("wxyz"),
    ),
    max_size=6,
)


@given(ENTRIES, ENTRIES)
def test_exactly_the_missing_copies_are_printed(current, printed):
    def count(pairs):
        return sum((Counter({entry.digest: copies}) for entry, copies in pairs), Counter())

    changes = find_changes([(entry, None) for entry in current], printed)
    wanted, held = (count((entry, entry.copies) for entry in entries) for entries in (current, printed))
    assert count((each.entry, each.copies) for each in changes if each.type != "discard") == wanted - held
    assert count((each.entry, each.copies) for each in changes if each.type == "discard") <= held - wanted
