"""Who may write, and that nothing is lost: to another writer, a full disk or a restart."""

import errno
import json
import os
import random
from dataclasses import replace
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from printgen.model.diagnostic import KitError
from printgen.server.editor.file_store import FileStore, Patch
from printgen.source import limits
from tests.server.browsing import drop, press, read_folder, wait_until_saved
from tests.server.client import get, post
from tests.server.conftest import serving

KIT = "title: Armoury\nparts: {cards: {kind: deck, cards: cards.csv}}\n"
CARDS = {"cards.csv": "title\nAxe\nBow\n"}
READERS = ["/", "/page/main.js", "/state", "/download", "/document?file=kit.yaml", "/files", "/forms", "/nothing"]
WRITERS = ["/document", "/list", "/patches", "/upload?file=a.png", "/start", "/jobs", "/printed"]


def test_every_route_needs_the_secret_the_host_and_the_origin(edit, folder):
    address, before = edit(KIT, files=CARDS), read_folder(folder)
    url = urlsplit(address)
    bare, wrong = f"http://{url.netloc}/", address[:-2] + "x/"
    assert len(url.path) > 30 and get(address, "/")[0] == 200 and edit(None).split("/")[3] != url.path.strip("/")
    for method, paths in ("GET", READERS), ("POST", WRITERS):
        for path in paths:
            refused = [
                get(bare, path, method),
                get(wrong, path, method),
                get(address, path, method, Host=f"example.test:{url.port}"),
                get(address, path, method, Origin="http://example.test"),
                get(address, path, method, Origin="null"),
            ]
            assert {status for status, _ in refused} == {403}, path
    assert read_folder(folder) == before


def test_it_reads_and_writes_only_a_kit_s_files_inside_its_folder(edit, folder, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "theirs.yaml").write_text("secret: 1")
    (folder / "link.yaml").symlink_to(outside / "theirs.yaml")
    (folder / "door").symlink_to(outside)
    address = edit(KIT, files=CARDS)
    for name in (
        "../outside/a.yaml",
        str(outside / "a.yaml"),
        "link.yaml",
        "door/a.yaml",
        ".git/a.yaml",
        "run.py",
        "a\0.md",
    ):
        patch = Patch.between(name, None, b"mine")
        statuses = {
            post(address, f"/upload?file={quote(name)}", b"mine")[0],
            post(address, "/document", {"file": name, "base": "", "text": "mine"})[0],
            post(address, "/patches", [vars(patch)])[0],
            get(address, f"/document?file={quote(name)}")[0],
        }
        assert statuses <= {403, 422}, name
    assert read_folder(outside) == {"theirs.yaml": b"secret: 1"} and not (folder / ".git").exists()
    too_long = get(address, "/upload?file=a.png", "POST", Content_Length=str(limits.UPLOAD_BYTES + 1))
    assert too_long[0] == 413 and json.loads(too_long[1])["fault"]["code"] == "limit"
    assert post(address, "/document", b"[1")[0] == 400
    assert post(address, "/upload?file=cards.csv", b"other")[1]["file"] == "cards-2.csv"


def test_the_page_refuses_other_sites_and_runs_nothing_from_a_kit(edit, serve, page, folder):
    address = edit(KIT, files=CARDS)
    script = b"window.top.ran = true"
    picture = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="%s">'
    picture += b'<script>%s</script><rect width="9" height="9"/></svg>'
    page.goto(address)
    page.get_by_label("title 1").fill('<img src=x onerror="window.ran = true">')
    drop(page.locator(".faces"), {"a.svg": picture % (script, script)})
    expect(page.get_by_label("image 1")).to_have_value("art/a.svg")
    press(page, "Picture…")
    page.wait_for_selector(".of-picture img[src]")
    assert page.evaluate("() => window.ran") is None
    # The 403 of the bare address is a page of the same server, but under another name it is another origin.
    before, other = read_folder(folder), page.context.browser.new_page(bypass_csp=True)
    assert other.goto(f"http://localhost:{urlsplit(address).port}/").status == 403
    with other.expect_event("requestfailed"):
        other.evaluate(
            "(url) => void fetch(url, {method: 'POST', mode: 'no-cors', body: 'x'}).catch(() => 0)",
            address + "upload?file=x.md",
        )
    other.close()
    assert read_folder(folder) == before


def test_two_writers_are_asked_and_neither_is_overwritten(edit, page, folder):
    page.goto(address := edit(KIT, files=CARDS))
    second = page.context.new_page()
    second.goto(address)
    expect(second.get_by_label("title 2")).to_have_value("Bow")
    # The second tab hears no more news, as if it were in the background.
    second.route("**/list/read", lambda route: None)
    page.get_by_label("title 1").fill("Club")
    wait_until_saved(page)
    (folder / "cards.csv").write_text("title\nNet\nClub\nBow\n")
    second.get_by_label("title 2").fill("Sling")
    expect(second.get_by_role("dialog")).to_contain_text("cards.csv was changed")
    assert (folder / "cards.csv").read_text() == "title\nNet\nClub\nBow\n"
    second.unroute("**/list/read")
    press(second, "Make my change in it")
    wait_until_saved(second)
    assert (folder / "cards.csv").read_text() == "title\nNet\nClub\nSling\n"
    expect(page.get_by_label("title 3")).to_have_value("Sling")
    press(page, "Undo")
    assert "changed elsewhere" in page.inner_text(".notices p") and "Sling" in (folder / "cards.csv").read_text()


@pytest.mark.parametrize("tab_survives", [True, False])
def test_typing_outlives_a_restart_of_the_server(page, folder, tab_survives):
    with serving(folder, KIT, files=CARDS, command="edit") as address:
        page.goto(address)
        page.get_by_label("title 1").fill("Club")
        wait_until_saved(page)
    page.get_by_label("title 2").fill("Sling")
    assert "kept here" in page.inner_text("#obstacle") and page.input_value("[aria-label='title 2']") == "Sling"
    fresh = page.context.new_page()
    if not tab_survives:
        page.close()
    with serving(folder, None, "--port", str(urlsplit(address).port), command="edit") as address:
        fresh.goto(address)
        expect(fresh.get_by_label("title 2")).to_have_value("Sling")
        wait_until_saved(fresh)
        assert (folder / "cards.csv").read_text() == "title\nClub\nSling\n"


def test_a_change_that_cannot_be_written_waits_until_it_can(edit, page, folder):
    page.goto(edit(KIT, files=CARDS))
    (obstacle := folder / ".cards.csv.printgen-saving").mkdir()
    page.get_by_label("title 1").fill("Club")
    assert (
        "cannot be saved" in page.inner_text("#obstacle") and (folder / "cards.csv").read_text() == CARDS["cards.csv"]
    )
    obstacle.rmdir()
    page.wait_for_selector("#status.current")
    assert (folder / "cards.csv").read_text() == "title\nClub\nBow\n"


def test_a_full_disk_leaves_every_file_as_it_was(folder, monkeypatch):
    (folder / "a.yaml").write_bytes(b"a: 1")
    room = iter([True, False])

    def fill_disk(descriptor):
        if not next(room):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_disk)
    with pytest.raises(KitError, match="No space left"):
        FileStore(folder).save({"a.yaml": (b"a: 1", b"a: 2"), "b.yaml": (None, b"b: 1")})
    assert read_folder(folder) == {"a.yaml": b"a: 1"}


def test_undoing_any_change_gives_back_the_same_bytes():
    dice = random.Random(1)
    for _ in range(500):
        before, after = (
            None if dice.random() < 0.1 else bytes(dice.choices(b"ab\r\n", k=dice.randrange(8))) for _ in "12"
        )
        patch = Patch.between("a.csv", before, after)
        undo = replace(patch, before=patch.after, after=patch.before, old=patch.new, new=patch.old)
        assert patch.apply(before) == after and undo.apply(after) == before
        with pytest.raises(KitError, match="changed-on-disk"):
            undo.apply(b"something else")
