"""Nothing is lost."""

import errno
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from printgen.pipeline.output import FileOwner, OutputFile, write_output
from printgen.pipeline.staging import open_staging_folder

EXAMPLES = Path(__file__).parent.parent / "examples"


def deck(count, more=""):
    return f"parts:\n  d:\n    kind: deck\n    cards: [{{title: A, copies: {count}{more}}}]\n"


def snapshot(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_files_of_a_kit(build):
    run = build(deck(10) + "    back: default\n").clean()
    assert {path.as_posix() for path, data in snapshot(run.out).items() if data} == {
        *("d.pdf", "print.pdf", "preview/d.png", "cut/d-01.svg", "cut/d-02.svg", ".printgen.json"),
        *("svg/d-01.svg", "svg/d-01-back.svg", "svg/d-02.svg", "svg/d-02-back.svg"),
    }


def test_check_writes_nothing(check):
    assert not check(deck(1)).clean().out.parent.exists()


@pytest.mark.parametrize("flags", [("--only", "d"), ("--format", "svg"), ("--format", "pdf")])
def test_a_print_job_that_is_left_behind_is_called_stale(build, flags):
    kit = "parts: {d: {kind: deck, cards: [{title: %s}]}}"
    assert build(kit % "Axe", *flags).codes == build(kit % "Axe").codes == []
    assert build(kit % "Bow", *flags).only("stale-output")["severity"] == "note"


def test_only_writes_no_print_job_and_keeps_the_other_parts(build):
    run = build(EXAMPLES / "deck.yaml", "--only", "plain", "--format", "pdf").clean()
    assert [path.name for path in run.out.glob("*.pdf")] == ["plain.pdf"]
    build(EXAMPLES / "deck.yaml", "--only", "custom", "--format", "pdf").clean()
    assert sorted(path.name for path in run.out.glob("*.pdf")) == ["custom.pdf", "plain.pdf"]
    assert "plain" in build(EXAMPLES / "deck.yaml", "--only", "plian").only("unknown-part")["hint"]


@pytest.mark.parametrize("fault", [", titel: B", ", image: gone.png", ", text: 剣", ", text: " + "word " * 900])
def test_a_failed_build_leaves_the_previous_output(build, fault):
    before = snapshot(build(deck(1), "--format", "pdf").out)
    run = build(deck(2, fault))
    assert run.status == 1 and run.diagnostics[0]["line"] == 4 and snapshot(run.out) == before


def test_stale_sheets_go_and_the_users_files_stay(build):
    out = build(deck(36), "--format", "svg").out
    (out / "svg/d-99.svg").write_text("mine")
    (out / "svg/d-04.svg").write_text("edited")
    build(deck(18), "--format", "svg").clean()
    assert sorted(path.name for path in out.glob("svg/*")) == ["d-01.svg", "d-02.svg", "d-04.svg", "d-99.svg"]
    assert sorted(path.name for path in out.glob("cut/*")) == ["d-01.svg", "d-02.svg"]


def test_awkward_part_names_give_safe_distinct_files(build):
    names = ["../x", "a/b", "CON", "Axe", "axe", "print"]
    run = build(
        "parts:\n" + "".join(f"  {n}: {{kind: deck, cards: [{{title: A}}]}}\n" for n in names), "--format", "pdf"
    )
    files = list(run.clean().out.parent.rglob("*.pdf"))
    assert len({path.name.casefold() for path in files}) == 7 and {path.parent for path in files} == {run.out}


def test_a_link_in_the_output_is_not_followed(build, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "out/game").mkdir(parents=True)
    (tmp_path / "out/game/svg").symlink_to(tmp_path / "elsewhere")
    build(deck(1)).only("cannot-write")
    assert not list((tmp_path / "elsewhere").iterdir())


@pytest.mark.parametrize(("step", "number"), [("open", errno.ENOSPC), ("rename", errno.EACCES)])
@pytest.mark.parametrize("after", [0, 2])
def test_a_disk_that_fails_gives_one_line_and_changes_nothing(build, monkeypatch, step, number, after):
    out = build(deck(1), "--format", "svg").out
    before = snapshot(out)
    holder = os if step == "rename" else Path
    real, calls = getattr(holder, step), iter(range(99))

    def failing(*arguments, **keywords):
        is_staged = any(each.name.isdecimal() for each in arguments if isinstance(each, Path))
        if (is_staged or step == "rename") and next(calls) == after:
            raise OSError(number, os.strerror(number))
        return real(*arguments, **keywords)

    monkeypatch.setattr(holder, step, failing)
    run = build(deck(10), "--format", "svg")
    assert os.strerror(number) in run.only("cannot-write")["message"] and len(run.stderr.splitlines()) == 1
    assert run.status == 1 and snapshot(out) == before


def test_an_interrupted_write_changes_nothing(tmp_path):
    def files():
        yield OutputFile("a.pdf", b"new", FileOwner("a", "pdf"))
        raise KeyboardInterrupt

    write_output(tmp_path, "kit", [OutputFile("a.pdf", b"old", FileOwner("a", "pdf"))], lambda owner: True)
    before = snapshot(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        write_output(tmp_path, "kit", files(), lambda owner: True)
    assert snapshot(tmp_path) == before


def test_the_same_input_gives_the_same_bytes(tmp_path):
    kits = sorted(EXAMPLES.glob("*.yaml"))
    for seed in ("1", "2"):
        command = [sys.executable, "-m", "printgen", "build", *kits, "--strict", "-o", tmp_path / seed]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True)
    assert len(list(tmp_path.glob("1/*/print.pdf"))) == len(kits)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")


def test_what_a_killed_run_left_is_removed_but_not_a_running_ones_or_the_users(tmp_path):
    script = "import os, sys, pathlib; from printgen.pipeline.staging import open_staging_folder\n"
    script += "with open_staging_folder(pathlib.Path(sys.argv[1])): os._exit(9)"
    (users := tmp_path / "kit/.printgen-notes").mkdir(parents=True)
    with open_staging_folder(tmp_path / "kit") as running:
        subprocess.run([sys.executable, "-c", script, tmp_path / "kit"], check=False)
        assert len(list(tmp_path.glob("kit/.printgen-*"))) == 3
        write_output(tmp_path, "kit", [OutputFile("a.pdf", b"new", FileOwner("a", "pdf"))], lambda owner: True)
        assert set(tmp_path.glob("kit/.printgen-*")) == {running, users}


def test_a_lock_that_links_to_a_file_of_the_users_does_not_empty_it(tmp_path):
    (planted := tmp_path / ".printgen-planted").mkdir()
    (notes := tmp_path / "notes.txt").write_text("mine")
    (planted / "printgen.staging").touch()
    (planted / "printgen.lock").symlink_to(notes)
    with open_staging_folder(tmp_path):
        assert notes.read_text() == "mine" and planted.is_dir()


def test_a_stale_file_that_version_1_0_listed_is_removed_unless_it_was_edited(build):
    kit = "parts: {d: {kind: deck, cards: [{title: Axe}]}}"
    out = build(kit, "--format", "pdf").out
    listed = json.loads((out / ".printgen.json").read_text())
    for name, data in (("old.pdf", b"ours"), ("edited.pdf", b"theirs")):
        (out / name).write_bytes(data)
        listed[name] = ["gone", "pdf", hashlib.sha256(b"ours").hexdigest()[:32]]
    (out / ".printgen.json").write_text(json.dumps(listed))
    build(kit, "--format", "pdf")
    assert sorted(path.name for path in out.glob("*.pdf")) == ["d.pdf", "edited.pdf", "print.pdf"]
