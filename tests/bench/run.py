"""`make bench`: printgen against Typst, as whole processes run in turn. Name some jobs to run only those."""

import compileall
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from printgen.source.bundled import CONTENT, FONTS
from tests import meshes
from tests.bench import cards, dungeons

HERE = Path(__file__).parent
PRINTGEN = [sys.executable, "-m", "printgen"]


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def build_pdf(kit):
    return [*PRINTGEN, "build", kit, "--only", "cards", "--format", "pdf", "-o", "out"]


PDF = build_pdf("deck.yaml")


def typst(mode, layout="cards.typ"):
    return [sys.executable, "typst_cards.py", str(FONTS / "source-sans"), "out", mode, layout]


def once(command, folder, edit=None):
    """A first run, with no output and an empty cache, or else a rebuild after `edit()`."""
    if edit:
        edit()
    else:
        shutil.rmtree(folder / "out", ignore_errors=True)
        shutil.rmtree(folder / "cache", ignore_errors=True)
    # A process starts with its parent's peak memory, so a small one starts it and takes the measures.
    launcher = [sys.executable, "-S", str(HERE / "measure.py"), *command]
    environment = os.environ | {"PRINTGEN_CACHE_DIR": str(folder / "cache")}
    done = subprocess.run(launcher, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"failed: {' '.join(command)}\n{done.stderr}")
    return Cost(*map(float, done.stdout.split()))


def in_turn(*jobs, runs=5):
    """The mean times and the peak memory of each job, which is the arguments of `once`.

    A shared machine flips between two speeds, and two jobs' medians may then come from different ones.
    """
    rounds = [[once(*job) for job in jobs] for _ in range(int(os.environ.get("RUNS", runs)))]
    measures = (zip(*costs, strict=True) for costs in zip(*rounds, strict=True))
    return [Cost(statistics.mean(cpu), statistics.mean(wall), max(megabytes)) for cpu, wall, megabytes in measures]


def row(job, ours, theirs, against, target, measure="cpu", megabytes=None):
    a, b = getattr(ours, measure), getattr(theirs, measure)
    verdict = "" if target is None else f"{target:g}" + (f", under {megabytes} MB" if megabytes else "")
    if target and (a / b > target or (megabytes and ours.megabytes >= megabytes)):
        verdict += ", **missed**"
    cells = job, f"{a:.2f} s {measure.replace('cpu', 'CPU')}", f"{against}, {b:.3g} s", f"{a / b:#.3g}", verdict
    print("|", " | ".join(cells), f"| {ours.megabytes:.0f} MB |" if ours.megabytes else "| |", flush=True)


def deck(root, count, varied=False):
    folder = root / f"{count}-{varied}"
    if not folder.exists():
        shutil.copytree(HERE, folder)
        cards.write(folder / "cards.csv", count, varied)
    return folder


def illustrated_deck(root, count):
    shutil.copytree(HERE, folder := root / f"art-{count}")
    cards.write_illustrated(folder / "cards.csv", count, root / "art")
    return folder


def pdf(root):
    small, large = deck(root, 1000), deck(root, 10_000)
    few = in_turn((PDF, small), (typst("pdf"), small), runs=40)
    many = in_turn((PDF, large), (typst("pdf"), large), runs=6)
    row("PDF, 1,000 plain cards", *few, "Typst", 1)
    row("PDF, 10,000 plain cards", *many, "Typst", 0.45, megabytes=300)
    row("Ten times the plain cards", many[0], few[0], "1,000 cards", 11)


def art(root):
    small, large, command = illustrated_deck(root, 54), illustrated_deck(root, 540), build_pdf("art.yaml")
    few, theirs = in_turn((command, small), (typst("pdf", "art.typ"), small), runs=40)
    row("PDF, 54 illustrated cards", few, theirs, "Typst", 1.5)
    row("PDF, 540 illustrated cards", *in_turn((command, large), runs=1), few, "54 cards", 10, megabytes=300)


def rebuild(root):
    folder, command = illustrated_deck(root, 216), [*PRINTGEN, "build", "art.yaml", "-o", "out"]

    def change_a_cell():
        listed = folder / "cards.csv"
        listed.write_text(listed.read_text("utf-8").replace("Deal 100", "Deal 1000"), "utf-8")

    first, again = in_turn((command, folder), (command, folder, change_a_cell), runs=25)
    row("216 illustrated cards, default formats, one cell changed", again, first, "the first build", 0.15)


def parts(root):
    shutil.copytree(CONTENT / "kits" / "aurigae", folder := root / "aurigae")
    command = [*PRINTGEN, "build", "-o", "out"]

    def change_a_card():
        listed = folder / "cards.yaml"
        listed.write_text(re.sub(r"(- title: \{fr: \w+)", r"\1s", listed.read_text("utf-8"), count=1), "utf-8")

    first, again = in_turn((command, folder), (command, folder, change_a_card), runs=3)
    row("A kit of nine parts, default formats, one card changed", again, first, "the first build", None)


def theme(root):
    shutil.copytree(HERE, folder := root / "themed")
    cards.write_themed(folder / "cards.csv", 1000)
    costs = in_turn((build_pdf("themed.yaml"), folder), (PDF, deck(root, 1000)), runs=3)
    row("PDF, 1,000 cards in a theme, with rows and symbols", *costs, "plain cards", 4)


def png(root):
    folder, export = deck(root, 100), [*PRINTGEN, "export", "deck.yaml", "--shop", "png", "-o", "out"]
    row("PNG, 100 cards at 300 dpi", *in_turn((export, folder), (typst("png"), folder)), "Typst", 0.8, "wall")


def varied(root):
    for count, runs in ((1000, 3), (10_000, 1)):
        folder = deck(root, count, varied=True)
        costs = in_turn((PDF, folder), (typst("pdf"), folder), runs=runs)
        row(f"PDF, {count:,} cards of varied words", *costs, "Typst", None)


def squares(root):
    for style in ("poster", "rooms", "cards"):
        jobs = []
        for count in (20_000, 2000):
            folder = root / f"{style}-{count}"
            folder.mkdir()
            dungeons.write(folder / "kit.yaml", count, style)
            jobs.append(([*PRINTGEN, "build", "--only", "map", "--format", "pdf", "-o", "out"], folder))
        large, small = in_turn(*jobs, runs=1)
        row(f"Dungeon {style}, 20,000 squares", large, small, f"2,000 squares, {small.megabytes:.0f} MB", 11)


def vast(root):
    (folder := root / "vast").mkdir()
    (folder / "kit.yaml").write_text("parts: {map: {kind: dungeon, generate: {squares: [500, 500]}}}", "utf-8")
    (cost,) = in_turn(([*PRINTGEN, "build", "-o", "out"], folder), runs=1)
    size = sum(path.stat().st_size for path in folder.glob("out/**/*.*")) / 1e6
    job = f"A generated dungeon of 500 × 500, default formats ({size:.0f} MB of files, {cost.cpu:.0f} s CPU)"
    row(job, cost, Cost(60, 60, 0), "the limit", 1, "wall", megabytes=600)


def boards(root):
    jobs = []
    for side in (500, 1000, 2500):
        (folder := root / str(side)).mkdir()
        board = f"{{size: [{side}, {side}], texture: grass, tracks: [{{spaces: 5}}]}}"
        (folder / "kit.yaml").write_text(f"parts: {{board: {{kind: track, boards: [{board}]}}}}", "utf-8")
        jobs.append(([*PRINTGEN, "build", "-o", "out"], folder))
    costs = in_turn(*jobs, runs=1)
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
        jobs.append(([*PRINTGEN, "build", "--only", "ball", "--format", "pdf", "-o", "out"], folder))
    for name, cost in zip(("smooth", "lumpy"), in_turn(*jobs, runs=1), strict=True):
        row(f"A {name} ball of 300 triangles, to its PDF", cost, Cost(5, 5, 0), "the limit", 1)


def start(root):
    costs = in_turn(([*PRINTGEN, "--help"], root), ([sys.executable, "-c", "pass"], root), runs=25)
    row("`printgen --help`", *costs, "empty Python", 5, "wall")


def kits(root):
    costs = in_turn((typst("pdf"), deck(root, 10_000)), ([*PRINTGEN, "build", "-o", "out"], root), runs=1)
    largest = max(path.stat().st_size for path in root.glob("out/*/print.pdf")) / 1e6
    row(f"Every bundled kit (largest print.pdf {largest:.1f} MB)", costs[1], costs[0], "Typst, 10,000 cards", 3)


def editor(root):
    from tests.bench.editor import measure_editor

    for job, seconds, limit in measure_editor(root):
        row(job, Cost(seconds, seconds, 0), Cost(limit, limit, 0), "the limit", 1, "wall")


JOBS = {
    job.__name__: job
    for job in (art, rebuild, parts, pdf, png, theme, varied, squares, vast, boards, mesh, start, kits, editor)
}

if __name__ == "__main__":
    # As pip leaves an installed package.
    compileall.compile_dir(HERE.parent.parent / "printgen", quiet=1)
    # Only the table goes to standard output: the editor's server would print among its rows.
    sys.stdout = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    print("| Job | printgen | Against | Ratio | Target | Peak memory |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or JOBS:
            JOBS[name](Path(scratch))
