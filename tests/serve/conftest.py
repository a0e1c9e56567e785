import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest

_FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
_OFFLINE = ["--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def serve(folder):
    """serve(yaml, *flags, files={}) starts the real command on a free port, and returns the page's address."""
    processes = []

    def start(kit, *flags, files=None):
        for name, text in {"kit.yaml": textwrap.dedent(kit).lstrip("\n"), **(files or {})}.items():
            (folder / name).write_text(text, "utf-8")
        command = [sys.executable, "-m", "printgen", "serve", "--port", "0", "--no-open", *flags]
        processes.append(subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True))
        return re.search(r"http://\S+", processes[-1].stdout.readline())[0]

    yield start
    for process in processes:
        with process:
            process.terminate()


@pytest.fixture(scope="module")
def browser():
    wanted = os.environ.get("PRINTGEN_BROWSER")
    path = shutil.which(wanted or "chromium") or (not wanted and shutil.which("chromium-browser"))
    assert path or not wanted, f"PRINTGEN_BROWSER is {wanted}, which is not a program"
    if not path:
        pytest.skip("no browser: install chromium, or name one in PRINTGEN_BROWSER")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS + _OFFLINE)


@pytest.fixture
def page(browser):
    """A tab. A script error fails the test, as does asking for anything that is not on this computer."""
    with browser.new_context(viewport={"width": 1200, "height": 760}, locale="en-GB") as context:
        context.set_default_timeout(30_000)
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
        yield page
        assert faults == []
