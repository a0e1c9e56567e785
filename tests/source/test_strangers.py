"""A stranger's kit is safe to build."""

import os
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from printgen.source import limits
from tests.workbooks import xlsx

DECK = "parts:\n  d:\n    kind: deck\n    cards: {}\n"


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside.csv").write_text("title\nPrivate\n")
    return tmp_path / "outside.csv"


def test_files_outside_the_folder_are_refused_unless_allowed(check, outside):
    for name in ("../outside.csv", outside, "..\\outside.csv"):
        run = check(DECK.format(name))
        assert "--allow" in run.only("outside-kit")["hint"] and "Private" not in run.stderr
        check(DECK.format(name), "--allow", outside.parent).clean()


def test_a_link_does_not_lead_out(check, folder, outside):
    (folder / "cards.csv").symlink_to(outside)
    check(DECK.format("cards.csv")).only("outside-kit")


def test_a_kit_file_that_is_a_link_does_not_lead_out(check, folder, outside):
    (folder / "kit.yaml").symlink_to(outside)
    run = check(folder)
    assert run.only("outside-kit") and "Private" not in run.stderr


def test_a_pipe_is_not_waited_on(check, folder):
    os.mkfifo(folder / "cards.csv")
    check(DECK.format("cards.csv")).only("missing-file")


def test_an_address_is_not_a_file(check):
    assert "never downloads" in check(DECK.format("http://127.0.0.1/cards.csv")).only("missing-file")["hint"]


def test_a_python_tag_is_refused(check, tmp_path):
    run = check(f"title: !!python/object/apply:os.mkdir ['{tmp_path}/ran']\n" + DECK.format("[{title: A}]"))
    assert "yaml-syntax" in run.codes and not (tmp_path / "ran").exists()


def laughs():
    return "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


def aliased(copies, times):
    deck = f"parts:\n  d: &d {{kind: deck, cards: [{{title: A, copies: {copies}}}]}}\n"
    return deck + "".join(f"  d{n}: *d\n" for n in range(times))


def doubled(times):
    return f"&e{times} " + (f"{{group: [{doubled(times - 1)}, *e{times - 1}]}}" if times else "{rect: card}")


@pytest.mark.parametrize(
    ("kit", "limit"),
    [
        ("a: " + "[" * 100_000, limits.YAML_DEPTH),
        ("a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99)), limits.YAML_DEPTH),
        (laughs(), limits.YAML_VALUES),
        ("#" * (limits.YAML_BYTES + 1), limits.YAML_BYTES),
        (DECK.format("[{title: A, copies: 50001}]"), limits.CARDS),
        (DECK.format("[{title: " + "a " * limits.TEXT_LETTERS + "}]"), limits.TEXT_LETTERS),
        ("a: [" + "1, " * (limits.YAML_VALUES + 9) + "]", limits.YAML_VALUES),
        (aliased(1, limits.PARTS), limits.PARTS),
        (aliased(limits.CARDS, 99), limits.KIT_PIECES),
        (DECK.format("[{title: A}]") + f"    front: [{doubled(13)}]", limits.LAYOUT_ELEMENTS),
    ],
    ids=["nesting", "nested aliases", "aliases", "size", "cards", "text", "values", "parts", "pieces", "elements"],
)
def test_a_refusal_names_its_limit(check, kit, limit):
    assert f"{limit:,}" in check(kit).only("limit")["message"]


def test_an_alias_cannot_hold_itself(check):
    check("parts: &p {a: *p}").only("yaml-syntax")


def test_a_kit_cannot_steer_the_terminal(check):
    assert "\x1b" not in check('"\\e[2Jtitle": a\n' + DECK.format("[{title: A}]")).stderr


def test_a_workbook_that_understates_its_size_is_not_unpacked(check):
    with ZipFile(data := BytesIO(xlsx({"Cards": [["title"], ["A"]]})), "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", " " * 100_000)
        member = archive.getinfo("xl/more.xml")
        member.file_size, member.CRC = 1, zlib.crc32(b" ")
    check(DECK.format("a.xlsx"), files={"a.xlsx": data.getvalue()}).only("bad-table")
