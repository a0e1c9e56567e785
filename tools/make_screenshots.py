"""Takes the manual's pictures of the preview page and the calibration sheet: python tools/make_screenshots.py [DIR]

It needs Playwright, and chromium on PATH or in PRINTGEN_BROWSER.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from printgen.formats.png import rasterise_pdf

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_PRINTGEN = [sys.executable, "-m", "printgen"]
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def browser_page() -> Iterator[Page]:
    program = shutil.which(os.environ.get("PRINTGEN_BROWSER", "chromium"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser.new_page(viewport={"width": 1280, "height": 760}, locale="en-GB")


@contextmanager
def showing(page: Page, template: str, folder: Path) -> Iterator[int]:
    """Starts a kit from a template and serves it. Gives the server's process id."""
    subprocess.run([*_PRINTGEN, "new", template, template], cwd=folder, check=True, capture_output=True)
    command = [*_PRINTGEN, "serve", template, "--port", "0", "--no-open"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            page.goto(re.findall(r"http://\S+", server.stdout.readline())[0])
            yield server.pid
        finally:
            server.terminate()


def _shoot(page: Page, path: Path) -> None:
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    page.screenshot(path=path)


def screenshots(images: Path = IMAGES) -> None:
    images.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name, browser_page() as page:
        folder = Path(name)
        with showing(page, "arena", folder):
            page.wait_for_selector("#model[data-build]")
            page.locator("#fold").fill("45")
            page.locator("#fold").blur()
            _shoot(page, images / "serve.png")
        with showing(page, "deck", folder):
            page.wait_for_selector("#gallery img[src]")
            cards = folder / "deck" / "cards.csv"
            cards.write_bytes(cards.read_bytes().replace(b"barn-owl", b"barn-own"))
            page.wait_for_selector("#stale")
            _shoot(page, images / "serve-error.png")
        subprocess.run([*_PRINTGEN, "calibrate", "--back-offset", "0,0"], cwd=folder, check=True, capture_output=True)
        (sheet,) = rasterise_pdf((folder / "output/calibration/calibration.pdf").read_bytes(), [(700, 990)])
        sheet.save(images / "calibration.png", optimize=True)


if __name__ == "__main__":
    screenshots(*map(Path, sys.argv[1:]))
