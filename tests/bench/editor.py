"""How soon the editor's page follows the user: `make bench JOBS=editor`. The page itself takes the times."""

import random
import statistics
import tempfile
from pathlib import Path

import PIL.Image
from playwright.sync_api import sync_playwright

from tests.server.browsing import drag, press
from tests.server.conftest import launch_browser, serving

CHANGES = 9
DECK = "parts: {cards: {kind: deck, theme: fantasy, cards: cards.csv}}"
# Resolves with the seconds from the next such event to the next change of an attribute of that element.
WATCH = """([event, selector, attribute]) => {
    window.delay = new Promise((done) => addEventListener(event, ({timeStamp}) => {
        const read = () => document.querySelector(selector)?.getAttribute(attribute);
        const before = read();
        new MutationObserver(() => read() !== before && done((performance.now() - timeStamp) / 1000))
            .observe(document.body, {subtree: true, attributes: true, childList: true});
    }, {once: true, capture: true}));
}"""


def write_deck(folder, count):
    """Each card has a JPEG of its own, of 1,000 × 750 pixels."""
    dice, rows = random.Random(1), ["title,type,cost,text,image"]
    for number in range(count):
        picture = PIL.Image.frombytes("RGB", (40, 30), dice.randbytes(3600)).resize((1000, 750), PIL.Image.BICUBIC)
        picture.save(folder / f"{number}.jpg", quality=88)
        rows.append(f"Card {number},Spell,{number % 9},Deal {number} damage to any target. Draw a card.,{number}.jpg")
    (folder / "cards.csv").write_text("\n".join(rows))


def make_dungeon():
    """Twenty rooms that fill 40 × 30 squares, joined by corridors and doors, with a table in each."""
    places = [(8 * column, 8 * row) for row in range(4) for column in range(5)]
    rooms = [f"r{x}-{y}: {{rect: [{x}, {y}, {8 if x == 32 else 6}, 6]}}" for x, y in places]
    rooms += [f"c{x}-{y}: {{corridor: [[{x + 6}, {y + 2.5}], [{x + 8}, {y + 2.5}]]}}" for x, y in places if x < 32]
    rooms += [f"s{y}: {{corridor: [[2.5, {y + 6}], [2.5, {y + 8}]]}}" for y in (0, 8, 16)]
    doors = [[x + side, y + 2.5] for x, y in places if x < 32 for side in (6, 8)]
    doors += [[2.5, y + side] for y in (0, 8, 16) for side in (6, 8)]
    tables = ", ".join(f"{{draw: table, at: [{x + 1.5}, {y + 1.5}]}}" for x, y in places)
    lines = ["kind: dungeon", f"rooms: {{{', '.join(rooms)}}}", f"doors: {doors}", f"furniture: [{tables}]"]
    return "parts:\n  map:\n" + "".join(f"    {line}\n" for line in lines)


def time_changes(page, watched, change):
    """The median delay. Changes come at uneven pauses, so some fall while the whole kit is being compiled."""
    delays = []
    for number in range(CHANGES):
        page.wait_for_timeout(300 + 400 * (number % 3))
        page.evaluate(WATCH, watched)
        change(number)
        delays.append(page.evaluate("() => window.delay"))
    return statistics.median(delays)


def time_dragging(page):
    """The median delay from a move of the pointer to that of the outline, and the requests that the drag made."""
    drag(page, (32, 40))
    page.wait_for_selector("#status:not(.busy)", timeout=300_000)
    box, requests = page.locator(".stage .selected").bounding_box(), []
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.on("request", requests.append)
    page.mouse.move(x, y)
    page.mouse.down()
    moved = ["pointermove", ".stage .selected", "y"]
    delay = time_changes(page, moved, lambda number: page.mouse.move(x, y + 15 * (number + 1)))
    page.keyboard.press("Escape")
    page.mouse.up()
    return delay, sum("/state" not in each.url for each in requests)


def measure_editor(root):
    """Yields what was timed, its seconds, and its limit."""
    with sync_playwright() as playwright:
        page = launch_browser(playwright).new_page(viewport={"width": 1360, "height": 820}, locale="en-GB")
        (deck := root / "deck").mkdir()
        write_deck(deck, 500)
        with serving(deck, DECK, command="edit") as address:
            page.goto(address)
            page.wait_for_selector(".faces img[src]")
            cell = page.get_by_label("title 5", exact=True)
            cell.click()
            typed = time_changes(page, ["input", ".faces img", "src"], lambda number: cell.fill(f"Bolt {number}"))
            yield "Editor, 500 illustrated cards: a cell to its card", typed, 0.25
            press(page, "Layout")
            page.wait_for_selector("#card-picture")
            press(page, "Copy this layout into my game")
            drag(page, (32, 40))
            # The copy's own picture must not be taken for the first move's.
            page.wait_for_selector("#status:not(.busy)", timeout=300_000)
            shown = ["keydown", "#card-picture", "href"]
            nudged = time_changes(page, shown, lambda _: page.keyboard.press("ArrowDown"))
            yield "Editor, 500 illustrated cards: a moved element to its card", nudged, 0.25
            delay, requests = time_dragging(page)
            yield f"Editor, dragging: the pointer to the outline ({requests} requests)", delay, 1 / 60
        (dungeon := root / "dungeon").mkdir()
        with serving(dungeon, make_dungeon(), command="edit") as address:
            page.goto(address)
            page.wait_for_selector("#map-picture")
            press(page, "Furniture")
            shown = ["pointerup", "#map-picture", "href"]
            placed = time_changes(
                page, shown, lambda number: drag(page, (4.5 + 8 * (number % 5), 4.5 + 8 * (number // 5)))
            )
            yield "Editor, 40 × 30 dungeon: a change to its map", placed, 0.5


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for job, seconds, limit in measure_editor(Path(scratch)):
            print(f"{job}: {seconds:.3f} s (limit {limit:.3f})", flush=True)
