"""`make bench`: printgen against Typst, as whole processes run in turn. Name some jobs to run only those."""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from printgen.source.bundled import FONTS
from tests import meshes
from tests.bench import cards, dungeons

HERE = Path(__file__).parent
RUNS = int(os.environ.get("RUNS", "5"))
PRINTGEN = str(Path(sys.executable).with_name("printgen"))
PDF = [PRINTGEN, "build", "deck.yaml", "--only", "cards", "--format", "pdf", "-o", "out"]


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def typst(mode):
    return [sys.executable, "typst_cards.py", str(FONTS / "source-sans"), "out", mode]


def once(command, folder):
    shutil.rmtree(folder / "out", ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, peak)


def in_turn(*jobs, runs=RUNS):
    """The median cost of each (command, folder)."""
    rounds = [[once(*job) for job in jobs] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def row(job, ours, theirs, against, target, measure="cpu"):
    a, b = getattr(ours, measure), getattr(theirs, measure)
    verdict = "none" if target is None else f"{target:g}" + (", **missed**" if a / b > target else "")
    cells = job, f"{a:.2f} s {measure.replace('cpu', 'CPU')}", f"{against}, {b:.3g} s", f"{a / b:.2f}", verdict
    print("|", " | ".join(cells), f"| {ours.megabytes:.0f} MB |", flush=True)


def deck(root, count, varied=False):
    folder = root / f"{count}-{varied}"
    if not folder.exists():
        shutil.copytree(HERE, folder)
        cards.write(folder / "cards.csv", count, varied)
    return folder


def pdf(root):
    small, large = deck(root, 1000), deck(root, 10_000)
    costs = in_turn((PDF, small), (typst("pdf"), small), (PDF, large), (typst("pdf"), large))
    row("PDF, 1,000 cards", costs[0], costs[1], "Typst", 2)
    row("PDF, 10,000 cards", costs[2], costs[3], "Typst", 1)
    row("Ten times the cards", costs[2], costs[0], "1,000 cards", 11)


def varied(root):
    for count in (1000, 10_000):
        folder = deck(root, count, varied=True)
        row(f"PDF, {count:,} cards, varied words", *in_turn((PDF, folder), (typst("pdf"), folder)), "Typst", None)


def png(root):
    folder, export = deck(root, 100), [PRINTGEN, "export", "deck.yaml", "--shop", "png", "-o", "out"]
    row("PNG, 100 cards at 300 dpi", *in_turn((export, folder), (typst("png"), folder)), "Typst", 1.5, "wall")


def squares(root):
    for style in ("poster", "rooms", "cards"):
        jobs = []
        for count in (20_000, 2000):
            folder = root / f"{style}-{count}"
            folder.mkdir()
            dungeons.write(folder / "kit.yaml", count, style)
            jobs.append(([PRINTGEN, "build", "--only", "map", "--format", "pdf", "-o", "out"], folder))
        large, small = in_turn(*jobs, runs=min(RUNS, 3))
        row(f"Dungeon {style}, 20,000 squares", large, small, f"2,000 squares, {small.megabytes:.0f} MB", 11)


def boards(root):
    jobs = []
    for side in (500, 1000, 2500):
        (folder := root / str(side)).mkdir()
        board = f"{{size: [{side}, {side}], texture: grass, tracks: [{{spaces: 5}}]}}"
        (folder / "kit.yaml").write_text(f"parts: {{board: {{kind: track, boards: [{board}]}}}}", "utf-8")
        jobs.append(([PRINTGEN, "build", "-o", "out"], folder))
    costs = in_turn(*jobs, runs=min(RUNS, 3))
    small, large, largest = (sum(path.stat().st_size for path in folder.glob("out/**/*.*")) / 1e6 for _, folder in jobs)
    row(f"Grass board, 1,000 mm ({large:.0f} MB of files)", costs[1], costs[0], f"500 mm ({small:.1f} MB)", 5)
    row(f"Grass board, 2,500 mm ({largest:.0f} MB of files)", costs[2], costs[1], "1,000 mm", 7.8)


def mesh(root):
    jobs = []
    for name, rough in (("smooth", 0), ("lumpy", 0.12)):
        (folder := root / name).mkdir()
        (folder / "ball.obj").write_text(meshes.to_obj(meshes.globe(15, 11, rough=rough)), "utf-8")
        (folder / "kit.yaml").write_text(
            "parts: {ball: {kind: scenery, items: [{mesh: ball.obj, height: 120}]}}", "utf-8"
        )
        jobs.append(([PRINTGEN, "build", "--only", "ball", "--format", "pdf", "-o", "out"], folder))
    for name, cost in zip(("smooth", "lumpy"), in_turn(*jobs, runs=min(RUNS, 3)), strict=True):
        row(f"A {name} ball of 300 triangles, to its PDF", cost, Cost(5, 5, 0), "the limit", 1)


def start(root):
    costs = in_turn(([PRINTGEN, "--help"], root), ([sys.executable, "-c", "pass"], root), runs=5 * RUNS)
    row("`printgen --help`", *costs, "empty Python", 5, "wall")


def kits(root):
    costs = in_turn((typst("pdf"), deck(root, 10_000)), ([PRINTGEN, "build", "-o", "out"], root), runs=min(RUNS, 3))
    largest = max(path.stat().st_size for path in root.glob("out/*/print.pdf")) / 1e6
    row(f"Every bundled kit (largest print.pdf {largest:.1f} MB)", costs[1], costs[0], "Typst, 10,000 cards", 3)


JOBS = {job.__name__: job for job in (pdf, varied, png, squares, boards, mesh, start, kits)}

if __name__ == "__main__":
    # As pip leaves an installed package.
    compileall.compile_dir(HERE.parent.parent / "printgen", quiet=1)
    print("| Job | printgen | Against | Ratio | Target | Peak memory |\n|---|---|---|---|---|---|")
    for name in sys.argv[1:] or JOBS:
        with tempfile.TemporaryDirectory() as scratch:
            JOBS[name](Path(scratch))
