"""The cache changes no byte and no message, whatever is edited and whatever happens to its folder."""

import math
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import PIL.Image
import pytest
from PIL import ImageDraw

from printgen import api, cache
from printgen.assets.images.raster import RasterImage
from printgen.cache import MemoryCache, file_stamps, make_key
from printgen.cache import folder as disk
from printgen.cache.folder import FolderCache
from printgen.cache.keys import make_model_key
from printgen.formats import svg
from printgen.model.drawing import PathItem, group, make_shared_group
from printgen.model.geometry import Box
from printgen.model.outline import rect
from printgen.nets import cut_planner
from printgen.pipeline.compiler import compile_kit
from printgen.source.bundled import FONTS
from printgen.source.file_access import Files
from tests.cache.rebuilding import count_calls, read_files
from tests.conftest import run_command
from tests.pictures import saved

KIT = """
fonts: {{text: own.ttf}}
parts:
  cards:
    kind: deck
    cards: cards.csv
    back: back.png
    front:
      - {{rect: [3, 3, 57, 82], radius: 3, stroke: "{color}"}}
      - {{text: "{{title}}", box: [{x}, 6, 45, 10], size: 11, shadow: {shadow}}}
      - {{image: "{{image}}", box: [6, 20, {width}, 30], fit: {fit}}}
      - {{image: blur.svg, box: [6, 60, 10, 10]}}
"""
BLUR = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f"><feGaussianBlur stdDeviation="1"/>'
    '</filter><circle cx="4" cy="4" r="{}" filter="url(#f)"/></svg>'
)
FLAGS = ["--ink-saver"], ["--paper", "letter"], ["--sides", "fold"], ["--gap", "3"], ["--marks", "none"], []
FONT_FILES = sorted(FONTS.glob("alegreya/*.ttf"))


def make_picture(seed, form="JPEG"):
    colors = PIL.Image.frombytes("RGB", (4, 3), random.Random(seed).randbytes(36))
    return saved(colors.resize((400, 300), PIL.Image.BILINEAR), form)


def make_rounded_card(color):
    card = PIL.Image.new("RGB", (375, 525), "white")
    ImageDraw.Draw(card).rounded_rectangle((0, 0, 374, 524), 25, color)
    return saved(card)


class Game:
    """A kit of two sheets, and the edits that people make to one."""

    def __init__(self, folder):
        self.folder, self.flags = folder, []
        self.layout = {"color": "red", "x": 6, "width": 40, "fit": "cover", "shadow": "false"}
        self.rows = [[f"Axe {n}", f"{n % 3}.jpg"] for n in range(10)]
        self.files = {f"{n}.jpg": make_picture(n) for n in range(3)} | {
            "back.png": make_rounded_card("navy"),
            "blur.svg": BLUR.format(3).encode(),
            "own.ttf": FONT_FILES[0].read_bytes(),
        }
        self.save()

    def save(self):
        """Every file keeps one date, so that only its content tells that it has changed."""
        listed = "\n".join(["title,image", *map(",".join, self.rows)])
        texts = {"kit.yaml": KIT.format(**self.layout).encode(), "cards.csv": listed.encode()}
        for name, data in (self.files | texts).items():
            if not (path := self.folder / name).exists() or path.read_bytes() != data:
                path.write_bytes(data)
                os.utime(path, (1e9, 1e9))

    def edit_list(self, dice):
        row = dice.choice(self.rows)
        # The second title differs by a letter that looks the same.
        row[0] = dice.choice([f"Bow {dice.randrange(99)}", row[0].replace("A", "Α")])
        self.rows.insert(dice.randrange(10), self.rows.pop())

    def edit_layout(self, dice):
        choices = {"color": ["blue"], "x": [6.0004, 7], "width": [40.0004, 20], "fit": ["contain"], "shadow": ["true"]}
        name = dice.choice(list(choices))
        self.layout[name] = dice.choice(choices[name])

    def edit_picture(self, dice):
        self.files[f"{dice.randrange(3)}.jpg"] = make_picture(dice.random(), dice.choice(["JPEG", "PNG"]))
        self.files |= dice.choice([{"back.png": make_rounded_card("green")}, {"blur.svg": BLUR.format(2).encode()}])

    def edit_font(self, dice):
        self.files["own.ttf"] = dice.choice(FONT_FILES[1:]).read_bytes()

    def edit_options(self, dice):
        self.flags = dice.choice([each for each in FLAGS if each != self.flags])

    def build(self, *flags):
        """The messages and the files of a build."""
        shutil.rmtree(output := self.folder.parent / "out", ignore_errors=True)
        run = run_command("build", self.folder, *self.flags, *flags, output=output)
        assert run.status == 0, run.stderr
        return run.diagnostics, read_files(run.out)


@pytest.fixture
def game(folder, monkeypatch):
    """Its files always count as just saved, however long a test takes."""
    monkeypatch.setattr(file_stamps, "_SETTLING_SECONDS", math.inf)
    return Game(folder)


@pytest.fixture
def old_game(game, monkeypatch):
    """Its files count as saved long ago, and so are known by their stamps."""
    monkeypatch.setattr(file_stamps, "_SETTLING_SECONDS", 0)
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_rebuild_after_any_edit_equals_a_build_with_no_cache(request, seed):
    game = request.getfixturevalue("old_game" if seed else "game")
    dice, before = random.Random(seed), game.build()
    edits = [game.edit_list, game.edit_layout, game.edit_picture, game.edit_font, game.edit_options]
    for edit in dice.sample(edits, len(edits)):
        edit(dice)
        game.save()
        after = game.build()
        assert after == game.build("--no-cache"), edit.__name__
        assert after != before or edit == game.edit_layout
        before = after


def test_a_rebuild_makes_only_what_changed_and_repeats_its_notes(game, monkeypatch):
    messages, _ = game.build()
    assert any("white, rounded corners" in each["message"] for each in messages)
    pictures, sheets = (
        count_calls(monkeypatch, RasterImage, "_prepare"),
        count_calls(monkeypatch, svg, "_write_artwork"),
    )
    game.rows[0][0] = "Sword"
    game.save()
    assert game.build()[0] == messages
    assert (len(pictures), len(sheets)) == (0, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not say when a file last changed")
def test_an_old_picture_is_not_read_again_unless_it_changes_even_keeping_its_size_and_date(old_game, monkeypatch):
    def list_pictures_read():
        reads.clear()
        return old_game.build("--format", "pdf"), {path.name for _, path, *_ in reads if path.suffix == ".jpg"}

    reads = count_calls(monkeypatch, Files, "read")
    old_game.files["0.jpg"] = saved(PIL.Image.new("RGB", (400, 300), "red"), "BMP")
    old_game.save()
    first, read = list_pictures_read()
    assert read == {"0.jpg", "1.jpg", "2.jpg"}
    assert list_pictures_read() == (first, set())
    old_game.files["0.jpg"] = saved(PIL.Image.new("RGB", (400, 300), "blue"), "BMP")
    old_game.save()
    second, read = list_pictures_read()
    assert read == {"0.jpg"} and first != second == old_game.build("--format", "pdf", "--no-cache")


def test_a_picture_that_was_just_saved_is_always_read(game, monkeypatch):
    game.build("--format", "pdf")
    reads = count_calls(monkeypatch, Files, "read")
    game.build("--format", "pdf")
    assert "0.jpg" in {path.name for _, path, *_ in reads}


def test_a_rebuild_leaves_equal_files_in_place_with_a_new_date_and_mends_edited_ones(game, tmp_path):
    out = run_command("build", game.folder, output=tmp_path / "kept").out
    first, (same, edited) = read_files(out), sorted(out.glob("cut/*.svg"))
    os.utime(same, (1, 1))
    inode = same.stat().st_ino
    edited.write_bytes(edited.read_bytes().replace(b"#ff0000", b"#00ff00"))
    assert read_files(out) != first
    assert read_files(run_command("build", game.folder, output=tmp_path / "kept").out) == first
    assert same.stat().st_ino == inode and same.stat().st_mtime > 1


def test_a_solid_is_unfolded_once_until_its_size_or_the_paper_changes(build, monkeypatch):
    def make(height, *flags):
        searches.clear()
        kit = f"parts: {{things: {{kind: scenery, items: [{{model: pillar, height: {height}}}]}}}}"
        return read_files(build(kit, "--format", "pdf", *flags).clean().out), len(searches)

    searches = count_calls(monkeypatch, cut_planner, "_search_plans")
    files, count = make(40)
    assert count and make(40) == (files, 0)
    for change in ([50], [40, "--paper", "a3"]):
        assert make(*change) == make(*change, "--no-cache")


def test_no_cache_neither_writes_nor_reads(game, cache_folder, monkeypatch):
    game.build("--no-cache", "--format", "pdf")
    assert not cache_folder.exists()
    game.build("--format", "pdf")
    pictures = count_calls(monkeypatch, RasterImage, "_prepare")
    game.build("--no-cache", "--format", "pdf")
    assert len(pictures) == 4


def test_damaged_entries_are_made_again(game, cache_folder):
    # Remembered cut files would spare one build or the other some of its entries.
    svg.encode_cut_file.cache_clear()
    good, entries = game.build(), read_files(cache_folder)
    svg.encode_cut_file.cache_clear()
    other = next(iter(entries.values()))
    damages = (lambda data: data[: len(data) // 2]), (lambda data: data[:-1] + bytes([data[-1] ^ 1])), (lambda _: b"")
    for number, (path, data) in enumerate(entries.items(), 1):
        (cache_folder / path).write_bytes(damages[number % 4](data) if number % 4 < 3 else other)
    assert game.build() == good
    assert read_files(cache_folder) == entries


def test_a_cache_that_cannot_be_written_is_no_error(game, cache_folder):
    cache_folder.parent.mkdir(exist_ok=True)
    cache_folder.write_text("a file is in the way")
    assert game.build("--format", "pdf") == game.build("--format", "pdf", "--no-cache")


def test_builds_at_once_and_a_later_one_agree_with_a_fresh_process(game, tmp_path):
    def start(name, *flags):
        command = [sys.executable, "-m", "printgen", "build", game.folder, "-o", tmp_path / name, *flags]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    assert [each.wait() for each in (start("a"), start("b"), start("fresh", "--no-cache"))] == [0, 0, 0]
    assert start("later").wait() == 0
    fresh = read_files(tmp_path / "fresh")
    assert [read_files(tmp_path / name) == fresh for name in ("a", "b", "later")] == [True] * 3


def test_the_preview_keeps_pictures_in_memory_only(game, cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "_MEMORY", MemoryCache(cache.MEMORY_BYTES))
    pictures = count_calls(monkeypatch, RasterImage, "_prepare")
    for _ in range(2):
        assert compile_kit(game.folder, api.Options()).to_result().ok
    assert len(pictures) == 4 and not cache_folder.exists()


def test_a_picture_that_is_saved_during_a_build_is_not_kept_as_the_old_one(game, monkeypatch):
    good, real = game.build("--format", "pdf", "--no-cache"), RasterImage._prepare

    def save_then_prepare(image, *arguments):
        if image._name == "0.jpg":
            (game.folder / "0.jpg").write_bytes(make_picture(9))
        return real(image, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(RasterImage, "_prepare", save_then_prepare)
        game.build("--format", "pdf")
    game.save()
    assert game.build("--format", "pdf") == good


def test_another_version_of_the_program_finds_nothing(tmp_path, monkeypatch):
    store, key = FolderCache(tmp_path), make_key("test")
    store.put(key, b"data")
    assert store.get(key) == b"data"
    (tmp_path / "pillow-99.0.dist-info").mkdir()
    monkeypatch.setattr(disk, "_identify_program", disk._identify_program.__wrapped__)
    for change in ((disk, "__version__", "9.9"), (sys, "path", [*sys.path, str(tmp_path)])):
        with monkeypatch.context() as patch:
            patch.setattr(*change)
            assert store.get(key) is None
    assert store.get(key) == b"data"


def test_the_folder_keeps_to_its_cap_and_removes_only_its_own_unused_files(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "_RECENT_SECONDS", -1)
    (tmp_path / "a").mkdir()
    own, draft = tmp_path / "a" / "notes.entry", tmp_path / "a" / f"{'a' * 40}.entry.{'0' * 16}"
    for path in (own, draft):
        path.write_bytes(b"left")
        os.utime(path, (1, 1))
    store, used = FolderCache(tmp_path, 4_000_000), make_key("used")
    store.put(used, b"often")
    for number in range(600):
        store.put(make_key(str(number)), bytes(20_000))
        assert store.get(used) == b"often"
    assert 1_500_000 < sum(map(len, read_files(tmp_path).values())) <= 4_000_000
    assert own.exists() and not draft.exists()


def test_a_reader_never_sees_half_an_entry(tmp_path):
    key, data = make_key("test"), bytes(range(256)) * 2000

    def write_and_read(_):
        FolderCache(tmp_path).put(key, data)
        return FolderCache(tmp_path).get(key) == data

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(write_and_read, range(60)))
    assert len(read_files(tmp_path)) == 1


def test_memory_drops_what_was_used_longest_ago():
    store = MemoryCache(10)
    for key in (b"a", b"b", b"c"):
        store.put(key, b"1234")
        store.get(b"a")
    assert [store.get(key) for key in (b"a", b"b", b"c")] == [b"1234", None, b"1234"]


def test_a_key_tells_one_shared_group_from_two_equal_ones():
    def make(x=0.0):
        return make_shared_group([PathItem(rect(Box(x, 0, 1, 1)))])

    one = make()
    drawings = [one, one], [make(), make()], [make(), make(1e-9)], [make(), group(one.items)]
    assert len({make_model_key("test", each) for each in drawings}) == 4
    assert make_model_key("test", make()) == make_model_key("test", one)


def test_a_second_export_draws_only_the_changed_card_and_equals_one_with_no_cache(game, tmp_path, cache_folder):
    def export(name, *flags):
        return read_files(run_command("export", game.folder, "--shop", "png", *flags, output=tmp_path / name).out)

    first, entries = export("first"), len(read_files(cache_folder))
    game.rows[4][0] = "Quiz"
    game.save()
    assert first != export("second") == export("fresh", "--no-cache")
    assert len(read_files(cache_folder)) == entries + 1


def test_a_part_of_very_many_sheets_stays_out_of_the_cache(game, cache_folder, monkeypatch):
    fresh = game.build("--format", "svg", "--no-cache")
    monkeypatch.setattr(svg, "_MANY_SHEETS", 1)
    monkeypatch.setattr(svg, "_MAX_CACHED_SHEETS", 1)
    assert game.build("--format", "svg") == fresh
    entries = read_files(cache_folder).values()
    assert entries and not any(b"<?xml" in data[:20] for data in entries)
