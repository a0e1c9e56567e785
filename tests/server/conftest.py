import os
import re
import shutil
import subprocess
import sys
import textwrap
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest

# WebGL is drawn in software, so that the tests need no graphics card.
_FLAGS = ["--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run", "--disable-sync"]
_OFFLINE = ["--disable-background-networking", "--disable-component-update"]
_OFFLINE += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]
# Pages that the browser loads for its own window take as long as ours. This list replaces Playwright's.
_UNUSED = (
    "WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI InitialWebUI "
    "SpareRendererForSitePerProcess AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose "
    "HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch"
)
_LIGHT = ["--disable-gpu-rasterization", "--disable-gpu-compositing", "--disable-features=" + _UNUSED.replace(" ", ",")]
# Only a failure waits so long, or a machine that is very busy.
_PATIENCE = 90_000


@contextmanager
def serving(folder, kit, *flags, files=None, command="serve"):
    """Runs the real command on a free port, and gives the page's address. With no `kit`, none is written."""
    for name, text in {**({"kit.yaml": textwrap.dedent(kit).lstrip("\n")} if kit else {}), **(files or {})}.items():
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    command = [sys.executable, "-m", "printgen", command, "--port", "0", "--no-open", *flags]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
            try:
                process.wait(_PATIENCE / 1000)
            finally:
                process.kill()


@pytest.fixture
def serve(folder):
    """serve(yaml, *flags, files={}) gives the address of a kit that the test may edit."""
    with ExitStack() as stack:
        yield lambda *given, **named: stack.enter_context(serving(folder, *given, **named))


@pytest.fixture
def edit(serve):
    """Like `serve`, for the editor."""
    return partial(serve, command="edit")


@pytest.fixture(scope="module")
def armoury(request, tmp_path_factory):
    """The address of the module's DECK, served once for all the tests that only look at it."""
    (folder := tmp_path_factory.mktemp("served") / "game").mkdir()
    rows = "".join(f"Axe {number},#c00000\n" for number in range(100))
    with serving(folder, request.module.DECK, files={"cards.csv": "title,color\n" + rows}) as address:
        yield address


def find_browser():
    wanted = os.environ.get("PRINTGEN_BROWSER")
    path = shutil.which(wanted or "chromium") or (not wanted and shutil.which("chromium-browser"))
    assert path or not wanted, f"PRINTGEN_BROWSER is {wanted}, which is not a program"
    return path


def launch_browser(playwright):
    return playwright.chromium.launch(executable_path=find_browser(), args=_FLAGS + _OFFLINE + _LIGHT)


@pytest.fixture(scope="module")
def browser():
    if not find_browser():
        pytest.skip("no browser: install chromium, or name one in PRINTGEN_BROWSER")
    (api := pytest.importorskip("playwright.sync_api")).expect.set_options(timeout=_PATIENCE)
    with api.sync_playwright() as playwright:
        yield launch_browser(playwright)


@pytest.fixture
def page(browser):
    """A tab. A script error fails the test, as does asking for anything that is not on this computer."""
    with browser.new_context(viewport={"width": 1280, "height": 800}, locale="en-GB") as context:
        context.set_default_timeout(_PATIENCE)
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        yield page
        assert faults == []
