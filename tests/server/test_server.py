import socket
import threading
from io import BytesIO
from urllib.parse import urlsplit

import PIL.Image
import pytest
from click.testing import CliRunner

from printgen.cli import main
from printgen.pipeline.options import Options
from printgen.server import file_watcher
from tests.server.client import get, state_when

KIT = "parts: {cards: {kind: deck, back: default, cards: cards.csv}}"
CARDS = {"cards.csv": "title\nAxe\n"}


def test_it_serves_the_build_to_this_computer_and_nothing_else(serve, folder):
    address = serve(KIT, files=CARDS | {"secret.txt": "secret"})
    port, build = urlsplit(address).port, f"/build/{state_when(address)['build']['id']}"
    assert urlsplit(address).hostname == "127.0.0.1"
    assert get(address, "/")[0] == get(address, "/state", Host=f"localhost:{port}")[0] == 200
    for host in (f"example.test:{port}", f"localhost.example.test:{port}", "localhost", "127.0.0.1:1", ""):
        assert get(address, "/state", Host=host)[0] == get(address, "/", Host=host)[0] == 403
    assert get(address, "/state", Sec_Fetch_Site="cross-site")[0] == 403
    files = [
        "/kit.yaml",
        "/secret.txt",
        "/../secret.txt",
        "/%2e%2e/server.py",
        "/icons/../kit.yaml",
        str(folder / "kit.yaml"),
    ]
    wrong = [f"{build}/{end}" for end in ("999-100.jpg", "0-9999.jpg", "0-0.jpg", "0.json", "-1.json")]
    assert {get(address, path)[0] for path in (*files, *wrong, "/build/old/0-100.jpg", "/page/..%2fguards.py")} == {404}
    writers = ("/state", "/document", "/list", "/patches", "/upload?file=a.png", "/start", "/jobs", "/printed")
    assert {get(address, path, "POST", "{}")[0] for path in writers} == {404, 405}
    assert sorted(path.name for path in folder.iterdir()) == ["cards.csv", "kit.yaml", "secret.txt"]


def test_its_pdfs_are_those_that_build_writes(serve, build, folder):
    address = serve(KIT, "--sides", "short", "--back-offset", "1,2", files=CARDS)
    state_when(address)
    # The PDF is asked for before the server can have noticed this.
    (folder / "cards.csv").write_text("title\nBow\n")
    served = get(address, "/download")[1]
    out = build(folder, "--sides", "short", "--back-offset", "1,2", "--format", "pdf").out
    assert served == (out / "print.pdf").read_bytes()


def test_it_follows_files_that_appear_change_and_are_replaced(serve, folder):
    def colour(state):
        path = f"/build/{state['build']['id']}/{state['build']['parts'][0]['pieces'][0]['front']}-100.jpg"
        return PIL.Image.open(BytesIO(get(address, path)[1])).getpixel((30, 50))

    address = serve("parts: {a: {kind: deck, cards: [{title: a}], front: [{image: art.png, box: bleed}]}}")
    broken = state_when(address)
    assert broken["build"] is None and broken["diagnostics"][0]["code"] == "missing-file"
    PIL.Image.new("RGB", (900, 1200), "red").save(folder / "art.png")
    red = state_when(address, lambda state: state["ok"])
    assert colour(red) == pytest.approx((255, 0, 0), abs=3)
    PIL.Image.new("RGB", (900, 1200), "blue").save(folder / "draft.png")
    (folder / "draft.png").replace(folder / "art.png")
    blue = state_when(address, lambda state: state["build"] != red["build"])
    assert colour(blue) == pytest.approx((0, 0, 255), abs=3)
    (folder / "kit.yaml").rename(folder / "kit.old")
    assert state_when(address, lambda state: not state["ok"])["build"] == blue["build"]
    (folder / "kit.old").rename(folder / "kit.yaml")
    assert state_when(address, lambda state: state["ok"])["build"] != blue["build"]


def test_a_save_in_the_middle_of_a_build_is_not_missed(folder, monkeypatch):
    real, counts = file_watcher.compile_kit, []

    def saving_meanwhile(*arguments, **named):
        kit = real(*arguments, **named)
        if not counts:
            (folder / "cards.csv").write_text("title\nAxe\nBow\n")
        return kit

    def told(result):
        counts.append(result.parts[0].pieces)
        if len(counts) == 2:
            raise KeyboardInterrupt

    (folder / "kit.yaml").write_text(KIT)
    (folder / "cards.csv").write_text(CARDS["cards.csv"])
    looks = iter(range(10))
    monkeypatch.setattr(file_watcher, "compile_kit", saving_meanwhile)
    monkeypatch.setattr(file_watcher.time, "sleep", lambda _: next(looks))
    (watcher := file_watcher.Watcher(Options(), told)).open_kit(folder)
    with pytest.raises(KeyboardInterrupt):
        watcher.run(threading.Event())
    assert counts == [1, 2]


def test_a_fault_of_our_own_keeps_the_last_good_build(folder, monkeypatch):
    (folder / "kit.yaml").write_text(KIT)
    (folder / "cards.csv").write_text(CARDS["cards.csv"])
    watcher = file_watcher.Watcher(Options(), lambda result: None)
    watcher.open_kit(folder)
    watcher.recompile()
    monkeypatch.delenv("PRINTGEN_DEBUG")
    monkeypatch.setattr(file_watcher, "compile_kit", lambda *_, **__: 1 / 0)
    watcher.recompile()
    assert watcher.state.build and [each.code for each in watcher.state.result.diagnostics] == ["internal"]


def test_a_missing_kit_and_a_port_in_use_are_told(folder):
    result = CliRunner().invoke(main, ["serve", str(folder)], catch_exceptions=False)
    assert result.exit_code == 1 and "error[missing-file]" in result.stderr
    (folder / "kit.yaml").write_text(KIT)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", str(folder), "--port", taken.getsockname()[1]])
    assert result.exit_code == 1 and "error[cannot-serve]" in result.stderr
