"""The page, in a real browser with no GPU."""

from io import BytesIO
from pathlib import Path

import PIL.Image
import pytest

from printgen.nets.fold import compute_preview_angles, fold_net
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.server.net_json import net_to_json
from tests.reading import pdf_text

EXAMPLES = Path(__file__).parent.parent / "examples"
DECK = """
    title: Armoury
    parts:
      cards:
        kind: deck
        cards: cards.csv
        front: [{rect: bleed, fill: "{color}"}, {text: "{title}", box: [5, 5, 53, 20], color: white}]
        back: [{rect: bleed, fill: "#00a000"}]
    """
CARDS = {"cards.csv": "title,color\nAxe,#c00000\n"}
COLOURS = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#00ffff", "#ff00ff"]
SHOWS = """([selector, colour]) => {
    const image = document.querySelector(selector);
    if (!image?.complete || !image.naturalWidth) return false;
    const pen = new OffscreenCanvas(9, 9).getContext("2d");
    pen.drawImage(image, 0, 0, 9, 9);
    return colour.every((level, band) => Math.abs(pen.getImageData(4, 4, 1, 1).data[band] - level) < 6);
}"""


def shows(page, colour, selector="#gallery img"):
    return page.wait_for_function(SHOWS, arg=[selector, colour]).json_value()


def test_a_saved_change_appears_and_an_error_comes_and_goes(serve, page, folder):
    page.goto(serve(DECK, files=CARDS))
    assert shows(page, [192, 0, 0]) and page.inner_text("h1") == "Armoury" and page.is_hidden("#messages")
    (folder / "cards.csv").write_text("title,color\nBow,#0000c0\n")
    assert shows(page, [0, 0, 192]) and page.inner_text("figcaption") == "Bow"

    good = (folder / "kit.yaml").read_text()
    (folder / "kit.yaml").write_text(good.replace("back:", "bak:"))
    message = page.inner_text("#diagnostics .error")
    assert "kit.yaml:7" in message and "Did you mean back?" in message and page.inner_text("#status") == "1 error"
    assert page.is_visible("#stale") and shows(page, [0, 0, 192])

    (folder / "kit.yaml").write_text(good)
    page.wait_for_selector("#status.current")
    assert page.is_hidden("#messages")


def test_backs_sheets_close_ups_and_the_pdf(armoury, page):
    page.goto(armoury)
    page.get_by_role("button", name="Backs").click()
    assert shows(page, [0, 160, 0])
    page.reload()
    page.click("#gallery button")
    assert shows(page, [192, 0, 0], "#close-up img") and shows(page, [0, 160, 0], "#close-up img + img")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Sheets", exact=True).click()
    assert page.get_attribute("#gallery img", "alt") == "Sheet 1, back"
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.suggested_filename == "game.pdf" and "Axe" in pdf_text(download.value.path())


def test_only_the_cards_in_sight_are_drawn(armoury, page):
    page.goto(armoury)
    assert shows(page, [192, 0, 0])
    assert page.locator("#gallery img").count() == 100 and page.locator("#gallery img[src]").count() <= 20
    page.locator("#gallery figure").last.scroll_into_view_if_needed()
    assert shows(page, [192, 0, 0], "#gallery figure:last-child img")


def test_users_text_stays_text(serve, page, folder):
    text = "<img src=a> & </svg>"
    page.goto(serve(DECK.replace("Armoury", text), files={"cards.csv": f"title,color\n{text},black\n"}))
    assert page.inner_text("figcaption") == page.inner_text("h1") == text
    (folder / "kit.yaml").write_text(f"{text}: 1\nparts: {{}}")
    assert text in page.inner_text("#diagnostics pre") and page.locator("img[src=a]").count() == 0


def faces_seen(page):
    """Which of the die's colours cover a fair part of the canvas, however they are lit."""
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    picture = PIL.Image.open(BytesIO(page.locator("#model").screenshot())).convert("RGB")
    pure = picture.point(lambda level: 255 if level > 140 else 0 if level < 60 else 128)
    return {
        code for count, colour in pure.getcolors() if count > 600 and (code := "#" + bytes(colour).hex()) in COLOURS
    }


def test_the_slider_folds_a_die_and_dragging_turns_it(serve, page):
    faces = ", ".join(f'{{color: "{colour}"}}' for colour in COLOURS)
    page.goto(serve(f"parts: {{die: {{kind: dice, dice: [{{faces: [{faces}]}}]}}}}"))
    page.wait_for_selector("#model[data-build]")
    finished = faces_seen(page)
    assert len(finished) == 3
    page.locator("#fold").fill("0")
    assert faces_seen(page) == set(COLOURS)
    page.click("#play")
    page.wait_for_function("() => document.getElementById('fold').value === '100'")
    assert faces_seen(page) == finished
    page.mouse.move(400, 400)
    page.mouse.down()
    page.mouse.move(800, 400, steps=3)
    page.mouse.up()
    behind = faces_seen(page)
    assert len(behind) == 3 and len(behind & finished) == 1


def test_each_pose_can_be_chosen(serve, page):
    page.goto(serve((EXAMPLES / "tower.yaml").read_text("utf-8")))
    page.wait_for_selector("#model[data-build]")
    pictures = set()
    for button in page.locator("#poses button").all():
        button.click()
        page.evaluate("() => new Promise(requestAnimationFrame)")
        pictures.add(page.evaluate("() => document.getElementById('model').toDataURL()"))
    assert len(pictures) == page.locator("#poses button").count() > 1


def test_the_browser_folds_as_the_proof_does(armoury, page):
    page.goto(armoury)
    kits = [compile_kit(EXAMPLES / f"{name}.yaml", Options(), place=False) for name in ("tower", "folds", "dice")]
    nets = [piece.net for kit in kits for section in kit.sections for piece in section.part.pieces if piece.net]
    assert len(nets) >= 4
    for net in nets:
        model = net_to_json(net)
        for (index, pose), progress in ((each, share) for each in enumerate(net.poses) for share in (0, 0.37, 0.8, 1)):
            frames = page.evaluate(
                "async (given) => (await import('/fold.js')).fold(...given)", [model, index, progress]
            )
            expected = fold_net(net, compute_preview_angles(net, pose, progress))
            for panel, frame in zip(model["panels"], frames, strict=True):
                flat = [value for vector in expected[panel["name"]] for value in vector]
                assert frame["origin"] + frame["x"] + frame["y"] == pytest.approx(flat, abs=1e-6)


def test_icons_can_be_searched_and_copied(armoury, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(armoury)
    page.wait_for_selector("#status.current")
    page.click("#open-icons")
    page.fill("#search", "Sword crossed")
    page.wait_for_function("() => document.querySelector('#icon-list img').naturalWidth")
    assert page.locator("#icon-list button").all_inner_texts() == ["crossed-swords"]
    page.click("#icon-list button")
    page.wait_for_selector("#picked:has-text('Copied')")
    assert page.evaluate("() => navigator.clipboard.readText()") == "crossed-swords"


def test_a_french_browser_gets_a_french_page(armoury, browser):
    with browser.new_context(locale="fr-FR") as context:
        page = context.new_page()
        page.goto(armoury)
        assert page.inner_text("#status.current") == "À jour" and page.inner_text("#download") == "Télécharger le PDF"
