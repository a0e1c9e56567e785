"""`printgen pull`, against a server of the test's own."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from printgen.cli import main
from printgen.source.tables.download import find_export_address

OLD, NEW = b"title,cost\nAxe,1\nBow,2\nCap,3\n", b"title,cost\nAxe,1\nBow,5\nDart,1\n"
REPLIES = {
    "/list": (200, {}, NEW),
    "/moved": (307, {"Location": "/list"}, b""),
    "/sign-in": (200, {}, b"\n<!DOCTYPE html><title>Sign in</title>"),
    "/private": (401, {}, b""),
    "/gone": (404, {}, b""),
    "/empty": (200, {}, b""),
    "/short": (200, {"Content-Length": "999"}, NEW),
    "/huge": (200, {"Content-Length": "60000000"}, NEW),
    "/picture": (200, {}, b"\x89PNG\r\n"),
}


@pytest.fixture(scope="module")
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            status, headers, body = REPLIES[self.path]
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked = []
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def pull(server, folder, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")

    def run(path, file="cards.csv"):
        address = f"http://127.0.0.1:{server.server_port}{path}"
        (folder / "kit.yaml").write_text(f"parts: {{d: {{kind: deck, cards: {{file: {file}, from: '{address}'}}}}}}")
        return CliRunner().invoke(main, ["pull", str(folder)], catch_exceptions=False)

    return run


def test_it_saves_the_list_and_says_what_changed(pull, folder):
    assert "new, with 3 rows" in pull("/moved").output and "no change" in pull("/list").output
    (folder / "cards.csv").write_bytes(OLD)
    run = pull("/list")
    assert run.exit_code == 0 and (folder / "cards.csv").read_bytes() == NEW
    assert all(line in run.output for line in ("new (1): Dart", "changed (1): Bow", "removed (1): Cap"))


@pytest.mark.parametrize("path", [path for path in REPLIES if path not in ("/list", "/moved")])
def test_a_failure_leaves_the_file_as_it_was(pull, folder, path):
    (folder / "cards.csv").write_bytes(OLD)
    run = pull(path)
    assert run.exit_code == 1 and "kit.yaml:1" in run.stderr and (folder / "cards.csv").read_bytes() == OLD


@pytest.mark.parametrize("file", ["../cards.csv", "kit.yaml"])
def test_it_writes_only_lists_in_the_kit_s_folder(pull, folder, file):
    assert pull("/list", file).exit_code == 1 and not (folder.parent / "cards.csv").exists()
    assert (folder / "kit.yaml").read_text().startswith("parts")


def test_a_build_asks_no_server(pull, server, folder, check):
    pull("/list")
    server.asked.clear()
    assert check(folder).clean().parts["d"]["pieces"] == 3 and not server.asked


@pytest.mark.parametrize(
    ("link", "suffix", "export"),
    [
        ("d/1aB-c/edit?usp=sharing", ".csv", "d/1aB-c/export?format=csv"),
        ("u/1/d/1aB/edit?gid=7#gid=42", ".csv", "d/1aB/export?format=csv&gid=42"),
        ("d/1aB/edit#gid=42", ".xlsx", "d/1aB/export?format=xlsx"),
        ("d/e/2PA/pubhtml?gid=3", ".csv", "d/e/2PA/pub?output=csv&gid=3"),
    ],
)
def test_a_sharing_link_becomes_its_export(link, suffix, export):
    start = "https://docs.google.com/spreadsheets/"
    assert find_export_address(start + link, suffix) == start + export
