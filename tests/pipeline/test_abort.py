"""A build that is killed outright, in the middle of writing."""

import os
import signal
import subprocess
import sys
import time

import pytest

# Stages one file, then stops for good in each of its workers.
SCRIPT = """
import os, pathlib, sys, time
from printgen.cli import main
from printgen.formats import parallel
from printgen.pipeline import build

def stall(number):
    pathlib.Path(f"worker-{os.getpid()}").touch()
    time.sleep(60)

def encode_then_stall(kit, encode=build.encode_kit):
    yield next(encode(kit))
    yield from parallel.map_parallel(stall, range(2))

parallel.count_workers = lambda: 2
build.encode_kit = encode_then_stall
main(["build", "kit.yaml", "-o", "../out", "--format", "pdf"])
"""
KIT = "parts: {cards: {kind: deck, cards: [title: Axe]}}"


def wait_for(condition):
    deadline = time.monotonic() + 40
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as status:
            return status.read().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def read_files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked on Linux only")
def test_a_killed_build_leaves_no_worker_and_nothing_that_the_next_does_not_clear(build, folder, tmp_path):
    out = build(KIT, "--format", "pdf").clean().out
    good = read_files(out)
    (temporary := tmp_path / "temporary").mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen([sys.executable, "-c", SCRIPT], cwd=folder, env=environment) as process:
        try:
            wait_for(lambda: len(list(folder.glob("worker-*"))) == 2)
        finally:
            process.kill()
    workers = [int(path.name.split("-")[1]) for path in folder.glob("worker-*")]
    try:
        wait_for(lambda: not any(map(is_running, workers)))
    finally:
        for pid in filter(is_running, workers):
            os.kill(pid, signal.SIGKILL)
    left = read_files(out)
    assert len(left) > len(good) and good.items() <= left.items()
    build(KIT, "--format", "pdf").clean()
    assert read_files(out) == good and not list(temporary.iterdir())
