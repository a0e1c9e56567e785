import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from typing import get_args

import click
import pytest

import printgen
from printgen.cli import COMMANDS, main
from printgen.cli.options import PAPER_NAMES
from printgen.formats import FORMATS
from printgen.model.sheet import PAPERS, CutMarks, Sides
from tests.reading import pdf_text

PRINTGEN = [sys.executable, "-m", "printgen"]
DOCS = Path(__file__).parents[2] / "docs"
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")


def on_a_terminal(*words, interrupt_at=None, **variables):
    """The exit status, and all that appeared."""
    import pty

    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    with subprocess.Popen(
        [*PRINTGEN, *words],
        stdout=theirs,
        stderr=theirs,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(theirs)
        shown = b""
        try:
            while more := os.read(ours, 4096):
                shown += more
                if interrupt_at and interrupt_at.encode() in shown:
                    process.send_signal(signal.SIGINT)
                    interrupt_at = None
        except OSError:
            pass
    os.close(ours)
    return process.returncode, shown.decode()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_that_parse_and_the_manual_has_every_option(cli, name):
    command = main.get_command(None, name)
    examples = re.findall(rf"^ +printgen {name}\b(.*)", cli(name, "--help").stdout.split("Examples:")[1], re.MULTILINE)
    assert examples
    for example in examples:
        command.make_parser(click.Context(command)).parse_args(shlex.split(example.split(">")[0], comments=True))
    manual = (DOCS / "commands.md").read_text("utf-8")
    options = [option for parameter in command.params for option in parameter.opts if option.startswith("--")]
    assert [option for option in options if not re.search(rf"{option}\b(?!-)", manual)] == []


def test_help_imports_nothing_but_the_command_line():
    script = "import sys; from printgen.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.splitlines()[-1]
    ours = [name for name in modules.split() if name.startswith(("printgen.", "pydantic", "yaml", "PIL"))]
    assert "printgen.cli.serve" in ours and [name for name in ours if not name.startswith("printgen.cli")] == []


def test_the_choices_are_those_of_the_program():
    """They are spelt out in the command line, which may not import the program."""
    offered = {each.name: set(getattr(each.type, "choices", ())) for each in main.get_command(None, "build").params}
    known = {"formats": FORMATS, "marks": get_args(CutMarks), "sides": get_args(Sides)}
    assert set(PAPER_NAMES) == set(PAPERS)
    assert {name: offered[name] for name in known} == {name: set(values) for name, values in known.items()}


def test_version(cli):
    assert printgen.__version__ in cli("--version").stdout


def test_a_wrong_command_gets_a_suggestion(cli, deck):
    assert (result := cli("biuld")).exit_code == 2 and "Did you mean build?" in result.stderr
    assert "printgen build game.yaml" in cli(deck()).stderr


@pytest.mark.parametrize(
    ("line", "offered"),
    [("ca", "calibrate"), ("new du", "dungeon"), ("build --paper l", "letter"), ("build how", "howard")],
)
def test_completion(cli, line, offered):
    words = {
        "_PRINTGEN_COMPLETE": "bash_complete",
        "COMP_WORDS": f"printgen {line}",
        "COMP_CWORD": str(len(line.split())),
    }
    assert f"plain,{offered}" in cli(env=words).stdout.splitlines()


def test_the_summary_says_what_was_written_and_how_to_print_it(cli, deck):
    result = cli("build", deck(), "--sides", "short", "--paper", "letter")
    assert re.search(r"cards\.pdf +1 card on 1 two-sided sheet", result.stdout)
    assert "Print print.pdf on Letter at 100%" in result.stdout and "short edge" in result.stdout
    assert "\r" not in result.output and "\x1b" not in result.output
    assert "one-sided" in cli("build", deck(), "--sides", "single", "--format", "pdf").stdout
    assert "Print" not in cli("build", deck(), "--format", "png").stdout


def test_two_kits_of_one_name_do_not_overwrite_each_other(cli, deck):
    result = cli("build", deck("a/game.yaml", "First"), deck("b/Game/kit.yaml", "Second"), "--format", "pdf")
    assert result.exit_code == 1 and "error[duplicate-kit]" in result.stderr
    assert os.listdir("output") == ["game"] and "first" in pdf_text("output/game/cards.pdf").lower()


def test_one_kit_named_twice_is_run_once(cli, deck):
    result = cli("check", deck("a/kit.yaml"), "a", "--json")
    assert result.exit_code == 0 and len(json.loads(result.stdout)["kits"]) == 1


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("new", "TEMPLATE is arena"),
        ("new deck", "printgen new deck my-deck"),
        ("serve", "start one with printgen new"),
        ("export crypt", "drivethru, meinspiel"),
        ("list sword", "printgen list icons sword"),
        ("calibrate --save 1,5,-0,5", "a point for decimals"),
    ],
)
def test_a_command_that_is_half_right_says_what_is_missing(cli, line, told):
    assert (result := cli(*line.split())).exit_code == 2 and told in result.stderr


def test_list(cli):
    assert "crossed-swords" in cli("list", "icons", "SWORD", "cross").stdout.split()
    assert "Did you mean gladius" in cli("list", "icons", "gladus").stderr
    assert "English names" in cli("list", "icons", "épée").stderr
    assert cli("list", "kits", "howard").stdout.startswith("howard")
    assert len(cli("list", "shops").stdout.splitlines()) > 1


def test_a_fault_of_our_own_is_one_message(cli, deck, monkeypatch):
    monkeypatch.delenv("PRINTGEN_DEBUG")
    monkeypatch.setattr("printgen.pipeline.build.compile_kit", lambda *_, **__: 1 / 0)
    monkeypatch.setattr("printgen.schema.make_schema", lambda: 1 / 0)
    result = cli("build", deck(), "--json")
    assert result.exit_code == 1 and [d["code"] for d in json.loads(result.stdout)["diagnostics"]] == ["internal"]
    assert (result := cli("schema")).exit_code == 1 and result.stderr.startswith("error[internal]")
    with pytest.raises(ZeroDivisionError):
        cli("check", deck(), env={"PRINTGEN_DEBUG": "1"})


def test_a_console_that_lacks_a_letter_gives_no_traceback(cli, deck):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*PRINTGEN, "check", deck("Меч.yaml")], capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"") and done.stdout.startswith(b"???: ready")


@posix
def test_a_closed_pipe_gives_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run([*PRINTGEN, "list", "icons"], stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_gives_one_line():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*PRINTGEN, "list", "icons", "axe"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: No space left on device\n")


@posix
def test_a_terminal_gets_a_progress_bar_and_colour_unless_no_color_is_set(cli, deck):
    status, shown = on_a_terminal("build", deck(), "--format", "pdf")
    assert status == 0 and re.search(r"\rBuilding \[#+\] 100%\r +\rgame: ", shown)
    assert "\x1b[" in on_a_terminal("check", "nowhere")[1]
    assert "\x1b" not in on_a_terminal("check", "nowhere", NO_COLOR="1")[1]


@posix
def test_ctrl_c_gives_one_line_and_leaves_nothing(cli, deck):
    status, shown = on_a_terminal("build", deck(title="Axe, copies: 20000"), interrupt_at="Building")
    assert status == 130 and shown.count("\n") == 1 and "Interrupted" in shown
    assert not os.path.exists("output")


@posix
def test_a_polite_kill_stops_several_kits_with_one_line(cli, deck):
    kits = [deck("small.yaml"), *(deck(f"{name}.yaml", "Axe, copies: 20000") for name in "ab")]
    with subprocess.Popen([*PRINTGEN, "build", *kits], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"small")
        process.terminate()
        # The pipe closes only once every worker has gone too.
        told = process.stderr.read()
    assert process.returncode == 130 and told.count(b"\n") == 1 and os.listdir("output") == ["small"]


def test_the_preview_stops_on_a_signal_that_arrives_while_an_object_is_freed(tmp_path):
    script = """
import signal
from printgen.__main__ import run
from printgen.server.file_watcher import Watcher
class Garbage:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)
Watcher.recompile = lambda self: Garbage()
run()
"""
    command = [sys.executable, "-c", script, "serve", "howard", "--port", "0", "--no-open"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=90)
    assert done.returncode == 0 and done.stderr.endswith(b"Stopped.\n")


@pytest.mark.parametrize("module", ["click", "pydantic", "printgen.kinds.deck"])
def test_ctrl_c_during_an_import_exits_quietly(module, tmp_path):
    """The import is made to fail with an error of its own, as an interrupted library's can."""
    script = f"""
import signal, sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise RuntimeError("half imported")
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
from printgen.__main__ import run
run()
"""
    done = subprocess.run([sys.executable, "-c", script, "build", "howard", "-o", tmp_path], capture_output=True)
    assert done.returncode == 130 and b"Traceback" not in done.stderr and b"report" not in done.stderr
