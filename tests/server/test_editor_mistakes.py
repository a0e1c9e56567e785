"""Untidy files and mistakes in the editor: the page itself must offer the way out."""

from io import BytesIO
from urllib.parse import urljoin

import PIL.Image
import pytest
from playwright.sync_api import expect

from printgen.server.remedies import list_remedies
from printgen.source.editing.delimited_edits import ListEdit, edit_delimited
from tests.reading import pdf_text
from tests.server.browsing import (
    download,
    drag,
    drop,
    press,
    read_folder,
    read_saved,
    shows,
    undo_all,
    wait_until_saved,
)
from tests.server.test_editor_page import make_picture


@pytest.mark.parametrize(
    ("hint", "remedies"),
    [
        ("write fit: contain or fit: stretch, or give the deck a size", [("fit", "contain"), ("fit", "stretch")]),
        ("If it is not a quantity, add columns: {copies: null}", [("columns", {"copies": None})]),
        ("add to the part: columns: {text: No}", [("columns", {"text": "No"})]),
        ("write import: {file: ..., walls: LAYER}", []),
        ("write a whole number: one or two", []),
    ],
)
def test_only_a_hint_that_is_complete_becomes_a_button(hint, remedies):
    assert list_remedies(hint) == remedies


def test_a_mended_row_loses_its_spare_cells_only_when_they_are_empty():
    text = "a,b\nx,one, two,\n"
    assert edit_delimited(text, ",", ListEdit({2: {1: "one, two", 2: ""}}, width=2)) == 'a,b\nx,"one, two"\n'
    assert edit_delimited(text, ",", ListEdit({2: {0: "y"}}, width=2)) == "a,b\ny,one, two,\n"


def test_a_list_with_no_header_keeps_its_first_card_and_finds_its_pictures(edit, page, folder):
    page.goto(edit(None))
    rows = "Rome fondée;-753;./Banque/rome.png\r\nBastille prise;1789;./Banque/b.png\r\nÉté à Sète;1936;\r\n"
    drop(page.locator(".drop"), {"dates.csv": rows.encode("cp850"), "rome.png": make_picture("#00c000")})
    assert shows(page, [0, 192, 0], ".faces img")
    page.locator("#messages").get_by_role("button", name="Encoding → cp850").click()
    with page.expect_file_chooser() as chooser:
        page.locator("#messages").get_by_role("button", name="Find it on my computer…").click()
    chooser.value.set_files({"name": "b.png", "mimeType": "image/png", "buffer": make_picture("blue")})
    page.wait_for_selector("#status.current")
    assert "rome fondée" in pdf_text(download(page)).lower()
    cards = read_saved(page, folder / "kit.yaml")["parts"]["dates"]["cards"]
    assert cards == {"file": "dates.csv", "header": ["A", "B", "C"], "encoding": "cp850"}
    assert (folder / "dates.csv").read_bytes() == rows.encode("cp850") and (folder / "Banque/b.png").is_file()


def test_a_row_that_is_refused_is_shown_and_can_be_joined(edit, page, folder):
    rows = "title,text,copies\nAxe,Chops,1\nBow,Aims, then shoots,2\nClub,Hits,1\n"
    page.goto(edit("parts: {a: {kind: deck, cards: a.csv}}", files={"a.csv": rows}))
    press(page, "Show me")
    expect(page.locator("textarea.error")).to_be_focused()
    page.get_by_label("text 2").click()
    press(page, "Join this cell to the next")
    page.wait_for_selector("#status.current")
    assert (folder / "a.csv").read_text() == rows.replace("Aims, then shoots,", '"Aims, then shoots", ')


def test_a_level_is_added_and_undone_after_a_reload(edit, page, folder):
    page.goto(edit("parts:\n  a:\n    kind: dungeon\n    rooms:\n      hall: {rect: [1, 1, 4, 3]}  # the way in\n"))
    before = read_folder(folder)
    page.get_by_label("Level", exact=True).select_option("add")
    press(page, "Add a level")
    expect(page.get_by_label("Level", exact=True)).to_have_value("1")
    part = read_saved(page, folder / "kit.yaml")["parts"]["a"]
    assert "rooms" not in part and part["levels"][0] == {"rooms": {"hall": {"rect": [1, 1, 4, 3]}}}
    assert pdf_text(download(page))
    page.reload()
    expect(page.get_by_label("Undo", exact=True)).to_be_enabled()
    undo_all(page)
    assert read_folder(folder) == before


def test_props_go_on_walls_and_follow_their_block_and_the_pattern_can_change(edit, page, folder):
    page.goto(edit("parts:\n  a:\n    kind: arena\n    squares: [6, 4]\n    blocks: [{tower: A1:B2}]\n"))
    page.wait_for_selector("#floor")
    assert not page.get_by_label("Outside").count()
    press(page, "On a wall")
    drag(page, (1, 2.3))
    press(page, "Select")
    drag(page, (0.5, 0.5), (2.5, 0.5))
    assert read_saved(page, folder / "kit.yaml")["parts"]["a"]["props"][0]["wall"] == "tower C1:D2 south"
    page.wait_for_selector("#status.current")
    page.keyboard.press("Delete")
    page.get_by_label("Fold pattern", exact=True).select_option("tray")
    page.wait_for_selector("#status.current")
    press(page, "On a wall")
    drag(page, (5.8, 1))
    assert read_saved(page, folder / "kit.yaml")["parts"]["a"]["props"] == [{"draw": "torch", "wall": "east", "at": 22}]
    page.wait_for_selector("#status.current")


def test_a_box_takes_a_deck_and_printing_takes_a_language(edit, page, folder):
    page.goto(edit("parts: {a: {kind: deck, cards: [{title: {en: Axe, fr: Hache}}]}}") + "#area=add")
    press(page, "A box for cards")
    expect(page.get_by_role("combobox", name="Deck")).to_have_value("a")
    press(page, "Print and export")
    page.get_by_label("Language").select_option("fr")
    assert "Hache" in pdf_text(download(page, "#download-job"))


def test_a_close_up_stays_on_its_card_among_others_of_its_name(serve, page, folder):
    kit = 'parts: {a: {kind: deck, cards: a.csv, front: [{rect: bleed, fill: "{color}"}]}}'
    page.goto(serve(kit, files={"a.csv": "title,color\nAxe,#c00000\nAxe,#0000c0\n"}))
    page.click("#gallery button >> nth=1")
    assert shows(page, [0, 0, 192], "#close-front image")
    old = page.get_attribute("#close-front image", "href")
    (folder / "a.csv").write_text("title,color\nAxe,#00c000\nAxe,#c00000\nAxe,#0000c0\n")
    expect(page.locator("#close-front image")).not_to_have_attribute("href", old)
    assert shows(page, [0, 0, 192], "#close-front image")


def test_a_door_goes_to_the_nearest_wall_and_furniture_in_rock_can_be_removed(edit, page, folder):
    page.goto(edit("parts:\n  a:\n    kind: dungeon\n    rooms: {hall: {rect: [1, 1, 6, 5]}}\n"))
    page.wait_for_selector("#map-picture")
    for tool, point in [("Door", (3.4, 4.4)), ("Furniture", (9.5, 3.5))]:
        press(page, tool)
        drag(page, point)
    expect(page.locator("#messages .error")).to_contain_text("Drag it into a room")
    press(page, "Remove it")
    page.wait_for_selector("#status.current")
    assert read_saved(page, folder / "kit.yaml")["parts"]["a"]["doors"] == [{"at": [3.5, 6], "type": "door"}]


def test_a_gatehouse_s_ledge_hides_no_square(edit, page):
    page.goto(edit("parts: {a: {kind: arena, inside: {floor: grass, walls: brick}, outside: {walls: brick}}}"))
    address = page.wait_for_selector("#floor + image").get_attribute("href")
    picture = PIL.Image.open(BytesIO(page.request.get(urljoin(page.url, address)).body())).resize((5, 4))
    assert all(green > red for _, (red, green, _) in picture.getcolors())


def test_typing_in_the_source_outlasts_its_mending_and_another_writer(edit, page, folder):
    rest = "\nparts:\n  a: {kind: deck, cards: a.csv, columns: {title: Nome}}\n"
    page.goto(edit("title: Wolves:" + rest, files={"a.csv": "Nom,icon\nLoup,wolf-haed\n"}))
    page.click(".cm-line >> nth=0")
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    page.wait_for_selector("#parts button:has-text('Deck')")
    wait_until_saved(page)
    page.route("**/document?*known=*", lambda route: route.abort())
    (folder / "kit.yaml").write_text(f"title: Wolves{rest}# theirs\n")
    page.keyboard.type(" and bears", delay=40)
    press(page, "Make my change in it")
    wait_until_saved(page)
    assert (folder / "kit.yaml").read_text() == f"title: Wolves and bears{rest}# theirs\n"
    page.unroute("**/document?*known=*")
    press(page, "Nom")
    press(page, "wolf-head")
    page.wait_for_selector("#status.current")
    assert (folder / "a.csv").read_text() == "Nom,icon\nLoup,wolf-head\n"


def test_a_title_dragged_onto_the_picture_is_drawn_over_it(edit, page, folder):
    page.goto(
        edit("parts: {a: {kind: deck, theme: fantasy, cards: [{title: Axe, cost: 2, attack: 3}]}}") + "#view=layout"
    )
    page.wait_for_selector("#card-picture")
    saves = []
    page.on("request", lambda request: request.url.endswith("/document") and saves.append(request.post_data_json))
    for start, end, field in [((36, 9), (36, 40), "{title}"), ((9, 8.5), (20, 60), "{cost}")]:
        old = page.get_attribute("#card-picture", "href")
        drag(page, start, end)
        expect(page.locator("#card-picture")).not_to_have_attribute("href", old)
        page.wait_for_selector("#status:not(.busy, .error)")
        top = read_saved(page, folder / "fantasy-theme.yaml")["front"]["elements"][-1]
        assert top["text"] == field and abs(top["box"][1] + top["box"][3] / 2 - end[1]) < 2
        # In one save, so that no picture lacks the element.
        assert [each["action"] for each in saves[-1]["edits"]] == ["remove", "insert"]
    assert "3" in pdf_text(download(page))


def test_a_second_copy_of_a_theme_leaves_the_first_alone(edit, page, folder):
    kit = "parts: {a: {kind: deck, theme: fantasy, cards: [{title: Axe}]}}"
    page.goto(edit(kit, files={"fantasy-theme.yaml": "# mine\n"}) + "#view=layout")
    page.wait_for_selector("#card-picture")
    press(page, "Copy this layout into my game")
    assert read_saved(page, folder / "kit.yaml")["parts"]["a"]["theme"] == "fantasy-theme-2.yaml"
    assert (folder / "fantasy-theme.yaml").read_text() == "# mine\n"
