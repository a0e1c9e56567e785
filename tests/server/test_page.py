"""The preview's page, in a real browser."""

from io import BytesIO
from pathlib import Path

import PIL.Image
import pytest

from tests.reading import pdf_text
from tests.server.browsing import press, shows
from tests.server.conftest import serving

EXAMPLES = Path(__file__).parent.parent / "examples"
DECK = """
    title: Armoury
    parts:
      cards:
        kind: deck
        cards: cards.csv
        front: [{rect: bleed, fill: "{color}"}, {text: "{title}", box: [5, 5, 53, 20], color: white}]
        back: [{rect: bleed, fill: "#00a000"}]
      first part with a long name: &die {kind: dice, dice: [6]}
      second part with a long name: *die
      third part with a long name: *die
    """
CARDS = {"cards.csv": "title,color\nAxe,#c00000\n"}
COLOURS = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#00ffff", "#ff00ff"]
FACES = ", ".join(f'{{color: "{colour}"}}' for colour in COLOURS)
DIE = f"parts: {{die: {{kind: dice, dice: [{{faces: [{FACES}]}}]}}}}"


def test_a_saved_change_appears_and_an_error_comes_and_goes(serve, page, folder):
    page.goto(serve(DECK, files=CARDS))
    assert shows(page, [192, 0, 0]) and page.inner_text("h1") == "Armoury" and page.is_hidden("#messages")
    (folder / "cards.csv").write_text("title,color\nBow,#0000c0\n")
    assert shows(page, [0, 0, 192]) and page.inner_text("figcaption") == "Bow"

    good = (folder / "kit.yaml").read_text()
    (folder / "kit.yaml").write_text(good.replace("back:", "bak:"))
    message = page.inner_text("#messages .error")
    assert "kit.yaml:7" in message and "Did you mean back?" in message and page.inner_text("#status") == "1 error"
    assert page.is_visible("#stale") and shows(page, [0, 0, 192])

    (folder / "kit.yaml").write_text(good)
    page.wait_for_selector("#status.current")
    assert page.is_hidden("#messages")


def test_a_close_up_keeps_its_card_and_shows_errors_and_the_pdf_is_the_one_just_saved(serve, page, folder):
    page.goto(serve(DECK, files=CARDS))
    page.click("#gallery button")
    assert shows(page, [192, 0, 0], "#close-front image") and shows(page, [0, 160, 0], "#close-back image")
    (folder / "cards.csv").write_text("title,color\nBow,#0000c0\nAxe,#c0c000\n")
    assert shows(page, [192, 192, 0], "#close-front image") and page.inner_text("dialog h2") == "Axe"
    (folder / "cards.csv").write_text("title,color\nAxe,no colour\n")
    assert "not a colour" in page.inner_text("dialog .messages .error")
    page.keyboard.press("Escape")
    page.click("#download")
    assert "not a colour" in page.inner_text(".notices .fault") and page.is_visible("#gallery")
    (folder / "cards.csv").write_text("title,color\nHalberd,black\n")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.suggested_filename == "game.pdf" and "Halberd" in pdf_text(download.value.path())


def test_a_close_up_fills_the_window_and_can_be_zoomed(armoury, page):
    page.goto(armoury)
    press(page, "Sheets")
    small = page.locator("#gallery img[src]").first.bounding_box()
    page.click("#gallery button")
    front, back = (page.locator(f"#close-{side} image").bounding_box() for side in ("front", "back"))
    assert front["width"] > 1.2 * small["width"] and back["x"] + back["width"] < 1280
    press(page, "Zoom in")
    assert page.locator("#close-front image").bounding_box()["width"] == pytest.approx(1.4 * front["width"], abs=1)


def test_search_sides_and_back_keep_the_user_s_place(armoury, page):
    page.goto(armoury)
    page.get_by_label("Search").fill("AXE 42")
    assert page.locator("figcaption").all_inner_texts() == ["Axe 42"]
    press(page, "Backs")
    assert shows(page, [0, 160, 0])
    press(page, "Sheets")
    page.wait_for_selector("img[alt='Sheet 1, front']")
    page.go_back()
    assert shows(page, [0, 160, 0]) and page.locator("figcaption").all_inner_texts() == ["Axe 42"]


def test_a_narrow_window_shows_every_part_and_both_sides(armoury, page):
    page.set_viewport_size({"width": 640, "height": 700})
    page.goto(armoury)
    press(page, "Sheets")
    press(page, "Both")
    boxes = [each.bounding_box() for each in page.locator("#parts button, #gallery figure:first-child img").all()]
    assert len(boxes) == 7 and all(box["x"] >= 0 and box["x"] + box["width"] <= 640 for box in boxes)


def test_only_the_cards_in_sight_are_drawn(armoury, page):
    page.goto(armoury)
    assert shows(page, [192, 0, 0])
    assert page.locator("#gallery img").count() == 100 and page.locator("#gallery img[src]").count() <= 20
    page.locator("#gallery figure").last.scroll_into_view_if_needed()
    assert shows(page, [192, 0, 0], "#gallery figure:last-child img")


def test_users_text_stays_text_and_a_stopped_server_leaves_the_page_standing(page, folder):
    text = "<img src=a> & </svg>"
    with serving(folder, DECK.replace("Armoury", text), files={"cards.csv": f"title,color\n{text},black\n"}) as address:
        page.goto(address)
        assert page.inner_text("figcaption") == page.inner_text("h1") == text
        (folder / "kit.yaml").write_text(f"{text}: 1\nparts: {{}}")
        assert text in page.inner_text("#messages pre") and page.locator("img[src=a]").count() == 0
    page.wait_for_selector("#status.stopped")
    page.click("#download-part")
    assert (
        "has stopped" in page.inner_text(".notices p")
        and page.is_disabled("#download")
        and page.url.startswith(address)
    )


def faces_seen(page):
    """Which of the die's colours cover a fair part of the canvas, however they are lit."""
    page.evaluate("() => new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done)), 120))")
    picture = PIL.Image.open(BytesIO(page.locator("#model").screenshot())).convert("RGB")
    pure = picture.point(lambda level: 255 if level > 140 else 0 if level < 60 else 128)
    return {
        code for count, colour in pure.getcolors() if count > 900 and (code := "#" + bytes(colour).hex()) in COLOURS
    }


def test_the_slider_folds_a_die_and_dragging_turns_it(serve, page):
    page.goto(serve(DIE))
    page.wait_for_selector("#model[data-build]")
    finished = faces_seen(page)
    assert len(finished) == 3
    page.locator("#fold").fill("0")
    assert faces_seen(page) == set(COLOURS)
    press(page, "Play the folding")
    page.wait_for_function("() => document.getElementById('fold').value === '100'")
    assert faces_seen(page) == finished
    height = page.locator("#model").bounding_box()["height"]
    page.mouse.move(400, 400)
    page.mouse.down()
    page.mouse.move(400 + height / 2, 400, steps=2)
    page.mouse.up()
    behind = faces_seen(page)
    assert len(behind) == 3 and len(behind & finished) == 1
    press(page, "Sheets")
    press(page, "3D")
    page.wait_for_selector("#model[data-build]")
    assert faces_seen(page) == behind


def test_each_pose_can_be_chosen_and_without_webgl_there_is_a_picture(serve, page):
    page.goto(serve((EXAMPLES / "tower.yaml").read_text("utf-8")))
    page.wait_for_selector("#model[data-build]")
    pictures, buttons = set(), page.get_by_label("Pose").get_by_role("button").all()
    for button in buttons:
        button.click()
        faces_seen(page)
        pictures.add(page.evaluate("() => document.getElementById('model').toDataURL()"))
    assert len(pictures) == len(buttons) > 1
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.reload()
    assert page.wait_for_selector("#overview img[src]") and page.is_hidden("#model")


@pytest.mark.parametrize(
    ("search", "name"), [("Sword crossed", "crossed-swords"), ("épées croisées", "crossed-swords")]
)
def test_icons_can_be_searched_and_copied(armoury, page, search, name):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(armoury)
    page.click("#open-icons")
    page.locator("dialog input").fill(search)
    page.click(f"#icon-list button:first-child:has-text('{name}')")
    page.wait_for_selector("dialog .notices:has-text('Copied')")
    assert page.evaluate("() => navigator.clipboard.readText()") == name


def test_a_french_browser_gets_a_french_page_and_french_messages(serve, browser, folder):
    with browser.new_context(locale="fr-FR") as context:
        page = context.new_page()
        page.goto(serve(DECK, files=CARDS))
        assert page.inner_text("#status.current") == "À jour" and page.inner_text("#download") == "Télécharger le PDF"
        (folder / "cards.csv").unlink()
        assert "fichier" in page.inner_text("#messages .error")
