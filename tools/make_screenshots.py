"""Takes the manual's pictures of the editor, the preview and the calibration sheet.

Run python tools/make_screenshots.py [DIR]. It needs Playwright, and chromium on PATH or in PRINTGEN_BROWSER.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import PIL.Image
from playwright.sync_api import Page, sync_playwright

from printgen.formats.png import rasterise_pdf

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_PRINTGEN = [sys.executable, "-m", "printgen"]
_FLAGS = [
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]


@contextmanager
def open_kit(page: Page, command: str, template: str, folder: Path) -> Iterator[None]:
    """Start a kit from a template, and open it with `serve` or `edit`."""
    subprocess.run([*_PRINTGEN, "new", template, template], cwd=folder, check=True, capture_output=True)
    words = [*_PRINTGEN, command, template, "--lang", "en", "--port", "0", "--no-open"]
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            page.goto(re.findall(r"http://\S+", server.stdout.readline())[0])
            page.wait_for_selector("#status.current")
            yield
        finally:
            server.terminate()


def take_screenshot(page: Page, path: Path, ready: str) -> None:
    page.wait_for_selector(ready)
    page.wait_for_timeout(2500)
    save_picture(PIL.Image.open(BytesIO(page.screenshot())), path)


def save_picture(picture: PIL.Image.Image, path: Path) -> None:
    # Flat colours and small pictures lose little in a palette, which takes a third of the bytes.
    picture.convert("RGB").quantize(256, PIL.Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def click_stage(page: Page, across: float, down: float) -> None:
    """Click the drawing area, at these shares of its size."""
    box = page.locator(".stage").bounding_box()
    assert box
    page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])


def make_screenshots(images: Path = IMAGES) -> None:
    images.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, program = Path(name), shutil.which(os.environ.get("PRINTGEN_BROWSER", "chromium"))
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en-GB")
        page.set_default_timeout(120_000)
        with open_kit(page, "serve", "arena", folder):
            page.locator("#fold").fill("45")
            page.locator("#fold").blur()
            take_screenshot(page, images / "serve.png", "#model[data-build]")
        with open_kit(page, "edit", "deck", folder):
            take_screenshot(page, images / "editor-cards.png", ".faces img[src]")
            page.get_by_role("button", name="Layout").click()
            page.wait_for_selector("#card-picture")
            click_stage(page, 0.5, 0.38)
            take_screenshot(page, images / "editor-layout.png", ".stage .selected")
        with open_kit(page, "edit", "crypt", folder):
            page.click("#parts button:has-text('Dungeon')")
            take_screenshot(page, images / "editor-dungeon.png", "#map-picture")
        with open_kit(page, "edit", "blocks", folder):
            take_screenshot(page, images / "editor-arena.png", "#model[data-build]")
        subprocess.run([*_PRINTGEN, "calibrate", "--back-offset", "0,0"], cwd=folder, check=True, capture_output=True)
        (sheet,) = rasterise_pdf((folder / "output/calibration/calibration.pdf").read_bytes(), [(700, 990)])
        save_picture(sheet, images / "calibration.png")


if __name__ == "__main__":
    make_screenshots(*map(Path, sys.argv[1:]))
