"""Each area of the editor, used with the mouse and the keyboard in a real browser."""

import difflib
import zipfile
from io import BytesIO

import PIL.Image
import pytest
from playwright.sync_api import expect

from tests.reading import pdf_text
from tests.server.browsing import (
    download,
    drag,
    drop,
    locate,
    paste,
    press,
    read_folder,
    read_saved,
    shows,
    undo_all,
    wait_until_saved,
)
from tests.workbooks import Xml, ods, xlsx

KIT = """\
# My game
title: 'Armoury'   # for now
parts:
  cards:
    kind: deck
    cards: cards.csv
    front:
      # The ground
      - {rect: bleed, fill: "{color}"}
      - {text: "{title}",  box: [10, 10, 30, 12], color: white}   # the name
      - {image: "{image}", box: [12, 30, 40, 30], when: image}
""".replace("\n", "\r\n")
CARDS = {"cards.csv": 'title;color\r\n"Épée";#c00000\r\nArc;#0000c0\r\n'.encode("cp1252")}


def make_picture(colour):
    PIL.Image.new("RGB", (700, 600), colour).save(data := BytesIO(), "PNG")
    return data.getvalue()


def list_changed_lines(before, after):
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def test_a_deck_from_a_spreadsheet_and_pictures_with_a_changed_layout(edit, page, folder):
    page.goto(edit(None))
    page.get_by_label("The name of your game").fill("Forêt")
    sheet = xlsx(
        [
            ["Nom", "Effet", "Dessin", "Remarque"],
            ["Loup", "Mord.", "img/loup.png", "a"],
            ["Ours", "Dort.", None, "Lourd"],
        ]
    )
    drop(
        page.locator(".drop"),
        {"bêtes.xlsx": sheet, "loup.png": make_picture("#00c000"), "Ours.png": make_picture("red")},
    )
    assert shows(page, [0, 192, 0], ".faces img")
    expect(page.get_by_label("Dessin 2")).to_have_value("art/Ours.png")
    page.locator(".matcher").get_by_label("Type").select_option(label="Remarque (a)")
    press(page, "Layout")
    page.wait_for_selector("#card-picture")
    drag(page, (32, 40), (34, 44))
    page.get_by_label("Add an element").select_option("text")
    page.get_by_role("textbox", name="Text", exact=True).fill("Limited: 1, of 9")
    text = pdf_text(download(page))
    assert all(words in text for words in ("Mord.", "Dort.", "Lourd", "Limited: 1, of 9"))
    part = read_saved(page, folder / "kit.yaml")["parts"]["bêtes"]
    assert part["columns"] == {"title": "Nom", "text": "Effet", "image": "Dessin", "type": "Remarque"}
    assert part["theme"] == "fantasy-theme.yaml" and (folder / "img/loup.png").is_file()


def test_columns_are_guessed_from_the_words_in_their_headers_and_from_their_cells(edit, page, folder):
    rows = [
        "Notes perso;Nom de la bête;Coût (PA);Texte d'ambiance (FR);Ce qu'elle fait;Nb d'exemplaires;Idée de dessin",
        "À revoir après la prochaine partie d'essai;Loup;2;Il rôde.;Piochez une carte à chaque attaque.;3;Un loup gris",
    ]
    page.goto(edit(None))
    drop(page.locator(".drop"), {"cartes.csv": "\r\n".join(rows).encode("cp1252")})
    page.wait_for_selector("#parts small:has-text('3 cards')")
    assert read_saved(page, folder / "kit.yaml")["parts"]["cartes"]["columns"] == {
        "title": "Nom de la bête",
        "cost": "Coût (PA)",
        "flavor": "Texte d'ambiance (FR)",
        "text": "Ce qu'elle fait",
        "copies": "Nb d'exemplaires",
    }


def test_the_card_stays_under_the_pointer_if_its_room_shrinks_during_a_drag(edit, page, folder):
    page.goto(edit(KIT, files={"cards.csv": "title,color\nAxe,#c00000\n"}))
    press(page, "Layout")
    page.wait_for_selector("#card-picture")
    start, end = locate(page, (20, 15)), locate(page, (20, 75.2))
    page.mouse.move(*start)
    page.mouse.down()
    page.locator(".stage").evaluate("stage => stage.style.maxHeight = `${stage.clientHeight - 80}px`")
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.mouse.move(*end, steps=2)
    page.mouse.up()
    box = read_saved(page, folder / "kit.yaml")["parts"]["cards"]["front"][1]["box"]
    assert box[1] == pytest.approx(70.2, abs=0.3)


def test_table_and_layout_change_only_what_is_meant_and_undo_restores_every_byte(edit, page, folder):
    page.goto(edit(KIT, files=CARDS))
    before = read_folder(folder)
    page.get_by_label("title 2").fill("Flèche; longue")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("#00a000")
    assert shows(page, [0, 160, 0], ".faces img")
    paste(page.get_by_label("title 3"), 'Hache\tblack\r\n"Deux\nlignes"\tred\r\n')
    page.get_by_label("Search").fill("epee")
    assert page.locator(".line").count() == 1
    drop(page.locator(".faces"), {"sword.png": make_picture("#c0c000")})
    assert shows(page, [192, 192, 0], ".faces img")
    rows = 'title;color;image\r\n"Épée";#c00000;art/sword.png\r\n"Flèche; longue";#00a000\r\n'
    rows += 'Hache;black\r\n"Deux\r\nlignes";red\r\n'
    assert (folder / "cards.csv").read_bytes() == rows.encode("cp1252")

    press(page, "Layout")
    page.wait_for_selector("#card-picture")
    # The card is fitted to the room that the messages leave.
    page.get_by_text("a contrast of 3.4").first.wait_for(state="attached")
    drag(page, (20, 15), (22.3, 75.2))
    page.keyboard.press("Shift+ArrowUp")
    page.keyboard.press("Control+ArrowRight")
    box = read_saved(page, folder / "kit.yaml")["parts"]["cards"]["front"][1]["box"]
    # Its left edge has snapped to the picture's.
    assert box[0] == 12 and 64 < box[1] < 66.5 and box[2:] == [30.5, 12]
    assert list_changed_lines(KIT, (folder / "kit.yaml").read_bytes().decode())[1:] == [
        f'+       - {{text: "{{title}}",  box: {box}, color: white}}   # the name'
    ]
    press(page, "Show in the source")
    expect(page.locator(".cm-activeLine")).to_contain_text("# the name")
    undo_all(page)
    assert read_folder(folder) == before and not (folder / "art").exists()
    with page.expect_response("**/patches"):
        press(page, "Redo")
    assert "Flèche; longue".encode("cp1252") in (folder / "cards.csv").read_bytes()


def test_formulas_and_ods_are_read_only_and_say_so(edit, page, folder):
    book = xlsx([["title", "cost", "text"], ["Axe", 2, Xml("><f>B2*2</f><v>4</v>")]])
    kit = "parts: {a: {kind: deck, cards: a.xlsx}, b: {kind: deck, cards: b.ods}}"
    page.goto(edit(kit, files={"a.xlsx": book, "b.ods": ods([["title"], ["Bow"]])}))
    page.get_by_label("text 1").click()
    assert not page.get_by_label("text 1").is_editable() and "formula" in page.inner_text(".remark")
    page.get_by_label("cost 1").fill("3")
    assert "C2" in page.inner_text(".notices p")
    page.click("#parts button:has-text('Deck') >> nth=1")
    expect(page.locator(".remark")).to_contain_text("ODS")
    assert not page.get_by_label("title 1").is_editable()


def test_a_dungeon_with_a_cave_and_a_secret_room(edit, page, folder):
    page.goto(edit(None))
    press(page, "A dungeon to draw")
    page.wait_for_selector("#map-picture")
    for tool, *points in [
        ("Room", (7.5, 1.5), (9.5, 3.5)),
        ("Door", (7.05, 2.5)),
        ("Secret", (8.5, 1.5)),
        ("Door", (7.05, 3.5)),
        ("Cave", (2.5, 6.5), (8.5, 9.5)),
        ("Corridor", (4.5, 3.5), (4.5, 7.5)),
        ("Wall", (3, 1), (3, 3)),
        ("Furniture", (9.5, 3.5)),
        ("Furniture", (2.5, 4.5)),
        ("Erase", (2.5, 4.5)),
        ("Note", (8.5, 2.5)),
    ]:
        press(page, tool)
        drag(page, *points)
    expect(page.get_by_role("textbox", name="Note")).to_be_focused()
    page.keyboard.type("300 gold pieces")
    assert "300 gold pieces" in pdf_text(download(page)) and page.inner_text("#status") == "Saved"
    part = read_saved(page, folder / "kit.yaml")["parts"]["dungeon"]
    assert part["rooms"]["room"] == {"rect": [7, 1, 3, 3], "secret": True, "note": "300 gold pieces"}
    assert len(part["rooms"]["cave"]["cave"]) > 5 and {"at": [7, 2.5], "type": "secret-door"} in part["doors"]
    assert part["doors"][2] == {"at": [7, 3.5], "type": "secret-door"} and page.locator(".stage .secret").count() == 1
    assert part["furniture"] == [{"draw": "chest", "at": [9.5, 3.5]}] and part["partitions"] == [[[3, 1], [3, 3]]]
    master = page.get_attribute("#map-picture", "href")
    press(page, "Players")
    expect(page.locator("#map-picture")).not_to_have_attribute("href", master)


def test_a_room_is_secret_in_any_spelling_and_removing_a_thing_selects_no_other(edit, page, folder):
    rooms = "{a: {rect: [1, 1, 4, 4]}, b: {rect: [5, 1, 2, 2], secret: oui}}"
    furniture = "[{at: [2.5, 2.5], draw: chest}, {at: [3.5, 3.5], draw: table}]"
    page.goto(edit(f"parts:\n  a:\n    kind: dungeon\n    rooms: {rooms}\n    furniture: {furniture}\n"))
    page.wait_for_selector("#map-picture")
    assert page.locator(".stage .secret").count() == 1
    drag(page, (2.5, 2.5))
    press(page, "Remove")
    assert [each["draw"] for each in read_saved(page, folder / "kit.yaml")["parts"]["a"]["furniture"]] == ["table"]
    assert page.locator(".stage .selected").count() == 0


def test_typed_and_generated_maps_are_painted_with_the_keyboard_too(edit, page, folder):
    typed = "parts:\n  a:\n    kind: dungeon\n    map: |  # mine\n      #####\n      @...#\n      #####\n"
    page.set_viewport_size({"width": 640, "height": 760})
    page.goto(edit(typed + "  b: {kind: dungeon, generate: {seed: 1, squares: [12, 10]}}\n"))
    page.wait_for_selector("#map-picture")
    assert page.locator(".stage").bounding_box()["height"] > 340
    page.locator(".tools").get_by_text("Floor").click()
    drag(page, (3.5, 1.5), (3.5, 3.5))
    wait_until_saved(page)
    assert (folder / "kit.yaml").read_text().startswith(typed.removesuffix("#####\n") + "###.#\n      ###.#\n  b:")
    page.click("#parts button:has-text('Dungeon') >> nth=1")
    press(page, "Water")
    page.wait_for_selector("#map-picture")
    page.locator(".stage > svg").focus()
    for key in ("ArrowLeft", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    part = read_saved(page, folder / "kit.yaml")["parts"]["b"]
    assert "generate" not in part and "~~" in part["map"]


def test_an_arena_with_blocks_shows_a_collision_where_it_is(edit, page, folder):
    page.goto(edit(None))
    press(page, "An arena of blocks")
    page.wait_for_selector("#floor")
    assert len({tool.bounding_box()["y"] for tool in page.locator(".tools button").all()}) == 1
    for tool, *points in [("House", (4.5, 4.5), (5.5, 6.5)), ("Prop", (0.5, 6.5)), ("Select", (4.5, 4.5), (1.5, 1.5))]:
        page.locator(".tools").get_by_text(tool).click()
        drag(page, *points)
    page.wait_for_selector(".stage .faulty")
    assert page.is_visible(".inspector .messages .error")
    page.keyboard.press("ArrowRight")
    page.get_by_role("textbox", name="Height").fill("35")
    page.wait_for_selector("#model[data-build]")
    assert "house" in pdf_text(download(page)).lower()
    part = read_saved(page, folder / "kit.yaml")["parts"]["arena"]
    assert part["blocks"][1] == {"house": "C2:D4", "height": 35} and part["props"] == [{"draw": "barrels", "at": "A7"}]


def test_parts_are_added_copied_renamed_and_removed_and_forms_have_pickers(edit, page, folder):
    deck, box = "{kind: deck, cards: [{title: Axe}], size: &size mini}", "{kind: box, deck: a, size: *size}"
    page.goto(edit(f"parts:\n  a: {deck}\n  b: {box}\n"))
    page.get_by_label("Name", exact=True).fill("weapons")
    page.keyboard.press("Enter")
    press(page, "Copy this part")
    press(page, "Theme…")
    press(page, "Fantasy")
    page.click("#parts button:has-text('Deck') >> nth=0")
    press(page, "Settings")
    page.get_by_role("combobox", name="Size").select_option("tarot")
    press(page, "Only this one")
    parts = read_saved(page, folder / "kit.yaml")["parts"]
    assert parts["b"] == {"kind": "box", "deck": "weapons", "size": "mini"} and parts["weapons"]["size"] == "tarot"
    assert parts["weapons-2"] == {"kind": "deck", "cards": [{"title": "Axe"}], "size": "mini", "theme": "fantasy"}
    press(page, "Remove this part")
    press(page, "+ Add a part")
    press(page, "Tokens")
    press(page, "The game")
    press(page, "Choose: Colour")
    press(page, "Green")
    press(page, "Choose: Icon")
    page.locator("dialog input").fill("crossed swords")
    press(page, "crossed-swords")
    kit = read_saved(page, folder / "kit.yaml")
    assert list(kit["parts"]) == ["b", "weapons-2", "tokens"] and (kit["color"], kit["icon"]) == (
        "green",
        "crossed-swords",
    )


def test_the_source_completes_keys_and_keeps_a_mistake_as_typed(edit, page, folder):
    page.goto(edit(KIT, files=CARDS) + "#area=source")
    page.get_by_text("cards: cards.csv").click()
    page.keyboard.press("End")
    page.keyboard.type("\nlandsc", delay=30)
    page.click(".cm-tooltip-autocomplete li:has-text('landscape')")
    page.keyboard.type('"')
    page.wait_for_selector(".cm-lint-marker-error")
    assert (folder / "kit.yaml").read_bytes().decode() == KIT.replace("csv\r\n", 'csv\r\n    landscape: "\r\n')
    page.click("#parts button:has-text('Deck')")
    expect(page.locator("#messages .error")).to_be_visible()
    press(page, "Undo")
    page.wait_for_selector("#status.current")


def test_printing_everything_what_changed_and_for_a_shop(edit, page, folder):
    page.goto(edit(KIT, files={"cards.csv": "title,color,copies\nAxe,red,12\nBow,blue,1\n"}) + "#area=print")
    assert page.inner_text("#sheet-count") == "2 sheets"
    press(page, "I have printed this")
    page.wait_for_selector(".notices:has-text('Noted')")
    (folder / "cards.csv").write_text("title,color,copies\nAxe,red,12\nSling,blue,1\n")
    press(page, "What has changed")
    expect(page.locator(".work pre")).to_contain_text("Sling")
    text = pdf_text(download(page, "#download-job"))
    assert "Sling" in text and "Axe" not in text and page.inner_text("#sheet-count") == "1 sheet"
    names = zipfile.ZipFile(download(page, "#export-png")).namelist()
    assert sum(name.endswith(".png") for name in names) >= 2 and (folder / "output/game" / names[0]).is_file()
