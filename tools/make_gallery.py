"""Remake docs/gallery.md and the pictures in docs/images from real output.

Run python -m tools.make_gallery [NAME...]. Names such as hero or kit-crypt remake only those pictures.
"""

import json
import math
import subprocess
import sys
import tempfile
from functools import cache
from io import BytesIO
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any

import pypdfium2
import yaml
from PIL import Image, ImageOps

from printgen.formats.png import render_figure_png
from printgen.model.color import GREY
from printgen.model.drawing import Figure, PathItem, group
from printgen.model.outline import rect
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.source.bundled import list_bundled_kits
from tools.examples import ROOT, examples

IMAGES = ROOT / "docs" / "images"
WIDTH = 1400
EXAMPLES = ROOT / "docs" / "examples"
_GAP = 10
# Joined pictures are about this many times as wide as they are high.
_ASPECT = 1.7
_BUILD = "build --format pdf --format png"
_INTRODUCTION = """<!-- Made by `make docs`. -->

# Gallery

Every bundled kit: the first page of its `print.pdf`, then a preview of each part. `printgen build NAME` makes one,
in French unless you add `--lang en`, and `printgen edit NAME` opens a copy to change.
"""
_DECKS = """## Decks in the manner of well-known games

Each is a list and a kit of under 60 lines, with no script. Copy its folder to start from it.
"""


class Builder:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self.run = cache(self._run)

    def _run(self, kit: str, command: str) -> tuple[Path, list[str]]:
        """The output folder, and the names of the parts."""
        output = Path(tempfile.mkdtemp(dir=self._scratch))
        words = [sys.executable, "-m", "printgen", *command.split(), kit, "--lang", "en", "--json", "-o", str(output)]
        (made,) = json.loads(subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout)["kits"]
        return output / made["name"], [part["name"] for part in made["parts"]]

    def picture(self, entry: dict[str, Any]) -> Image.Image:
        if "cards" in entry:
            return draw_cards(EXAMPLES / entry["cards"], entry.get("show"))
        kit = entry.get("kit")
        if kit is None:
            page, number = entry["example"]
            kit = examples(ROOT / "docs" / f"{page}.md")[_index(number)].write(self._scratch / f"{page}-{number}")
        folder, _ = self.run(str(kit), entry.get("command", _BUILD))
        name, _, number = entry["show"].partition("#")
        if not number:
            return Image.open(folder / name).convert("RGB")
        document = pypdfium2.PdfDocument(folder / name)
        page = document[_index(number) % len(document)]
        below = page.get_height() * (1 - entry.get("top", 1))
        return ImageOps.expand(page.render(1.6, crop=(0, below, 0, 0)).to_pil().convert("RGB"), 1, "#bbbbbb")


def draw_cards(kit: Path, numbers: list[int] | None) -> Image.Image:
    """The cards with these numbers, or all, and then a back. Several decks get a column each."""
    compiled, decks = compile_kit(kit, Options(), place=False), []
    if compiled.report.errors_seen:
        sys.exit("\n".join(f"{each.at}: {each.message}" for each in compiled.report))
    for section in compiled.imposed_parts:
        cards = section.part.pieces
        faces = [cards[number - 1].front for number in numbers or range(1, len(cards) + 1)] + [cards[0].back or ()]
        shape, box = rect(cards[0].box, 3), cards[0].box.inset(-1.2)
        edge = PathItem(shape, None, GREY, 0.12)
        decks.append([Figure((group(face, clip=shape), edge), box) for face in faces])
    across = len(decks) if len(decks) > 1 else 4
    figures = [figure for row in zip(*decks, strict=True) for figure in row]
    tiles = [Image.open(BytesIO(render_figure_png(figure, 700))) for figure in figures]
    w, h = tiles[0].size
    whole = Image.new("RGB", (across * w, math.ceil(len(tiles) / across) * h), "white")
    for index, tile in enumerate(tiles):
        whole.paste(tile, (index % across * w, index // across * h))
    return whole


def _index(number: str | int) -> int:
    return -1 if number == "last" else int(number) - 1


def sum_aspects(pictures: list[Image.Image]) -> float:
    return sum(picture.width / picture.height for picture in pictures)


def join_row(pictures: list[Image.Image]) -> Image.Image:
    """At one height, filling the width."""
    height = round((WIDTH - _GAP * (len(pictures) - 1)) / sum_aspects(pictures))
    row, x = Image.new("RGB", (WIDTH, height), "white"), 0
    for picture in pictures:
        width = round(height * picture.width / picture.height)
        row.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (x, 0))
        x += width + _GAP
    return row


def join_rows(pictures: list[Image.Image]) -> Image.Image:
    """In order, in rows whose heights are as even as they can be."""
    count = max(1, round(math.sqrt(sum_aspects(pictures) / _ASPECT)))
    ways = (
        [pictures[start:end] for start, end in pairwise((0, *breaks, len(pictures)))]
        for breaks in combinations(range(1, len(pictures)), count - 1)
    )
    rows = [join_row(row) for row in max(ways, key=lambda way: min(map(sum_aspects, way)))]
    whole, y = Image.new("RGB", (WIDTH, sum(row.height + _GAP for row in rows) - _GAP), "white"), 0
    for row in rows:
        whole.paste(row, (0, y))
        y += row.height + _GAP
    return whole


def save(picture: Image.Image, name: str) -> None:
    is_wide = name.startswith(("hero", "kit-", "themes", "dungeon-looks"))
    picture.thumbnail((1200, 1200) if is_wide else (900, 760), Image.Resampling.LANCZOS)
    reduced = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    if name == "themes":
        # Dithered, or its many gradients would show as bands.
        reduced = picture.quantize(palette=reduced)
    reduced.save(IMAGES / f"{name}.png", optimize=True)


def describe_deck(name: str) -> str:
    kit = yaml.safe_load((EXAMPLES / name / "kit.yaml").read_text("utf-8"))
    links = f"See its [kit](examples/{name}/kit.yaml) and its [list](examples/{name}/cards.csv)."
    return f"### {kit['title']}\n\n{kit['description']} {links}\n\n![Some of its cards](images/deck-{name}.png)\n"


def describe_kit(name: str, path: Path) -> str:
    kit = yaml.safe_load(path.read_text("utf-8"))
    return f"## {name}\n\n{kit['description']['en']}\n\n![The parts of {name}](images/kit-{name}.png)\n"


def main(*names: str) -> None:
    kits = list_bundled_kits()
    with tempfile.TemporaryDirectory() as scratch:
        builder = Builder(Path(scratch))
        entries = yaml.safe_load((IMAGES / "pictures.yaml").read_text("utf-8"))
        for name in names or [*entries, *(f"kit-{kit}" for kit in kits)]:
            if (entry := entries.get(name)) is None:
                kit = name.removeprefix("kit-")
                shows = ["print.pdf#1", *(f"preview/{part}.png" for part in builder.run(kit, _BUILD)[1])]
                entry = [{"kit": kit, "show": show} for show in shows]
            save(join_rows([*map(builder.picture, entry)]) if isinstance(entry, list) else builder.picture(entry), name)
    sections = [_INTRODUCTION, *(describe_kit(name, path) for name, path in kits.items())]
    sections += [_DECKS, *map(describe_deck, ("duel", "engine", "pack"))]
    (ROOT / "docs" / "gallery.md").write_text("\n".join(sections), "utf-8", newline="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
