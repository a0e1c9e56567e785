"""What a user does on the page, and how to tell what it shows."""

from base64 import b64encode

import yaml

_SHOWS = """([selector, colour]) => {
    const shown = document.querySelector(selector);
    const image = Object.assign(new Image(), {src: shown?.getAttribute("src") ?? shown?.getAttribute("href") ?? ""});
    if (!image.complete || !image.naturalWidth) return false;
    const pen = new OffscreenCanvas(9, 9).getContext("2d");
    pen.drawImage(image, 0, 0, 9, 9);
    return colour.every((level, band) => Math.abs(pen.getImageData(4, 4, 1, 1).data[band] - level) < 6);
}"""
_LOCATE = """([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(document.querySelector(".stage > svg").getScreenCTM());
    return [point.x, point.y];
}"""
_SEND = """(target, [event, files, text]) => {
    const data = new DataTransfer();
    const decode = (bytes) => Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
    for (const [name, bytes] of files) data.items.add(new File([decode(bytes)], name));
    data.setData("text/plain", text);
    const options = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
    target.dispatchEvent(event === "drop" ? new DragEvent(event, options) : new ClipboardEvent(event, options));
}"""


def shows(page, colour, selector="#gallery img"):
    """Waits until the middle of a picture has this colour."""
    return page.wait_for_function(_SHOWS, arg=[selector, colour], polling=50).json_value()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def locate(page, point):
    """Returns the pixel at which a point of the stage is."""
    return page.evaluate(_LOCATE, point)


def drag(page, *points):
    """Drags through points of the stage, which are in millimetres or squares. With one point, it clicks."""
    page.mouse.move(*locate(page, points[0]))
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*locate(page, point), steps=2)
    page.mouse.up()


def drop(locator, files):
    locator.evaluate(_SEND, ["drop", [[name, b64encode(data).decode()] for name, data in files.items()], ""])


def paste(locator, text):
    locator.focus()
    locator.evaluate(_SEND, ["paste", [], text])


def wait_until_saved(page):
    page.wait_for_selector("#status:not(:has-text('Saving'))")


def read_saved(page, path):
    """Returns a YAML file's data once the page has nothing left to save."""
    wait_until_saved(page)
    return yaml.safe_load(path.read_bytes())


def download(page, selector="#download"):
    with page.expect_download() as started:
        page.click(selector)
    return started.value.path()


def undo_all(page):
    while page.get_by_label("Undo", exact=True).is_enabled():
        with page.expect_response("**/patches"):
            page.keyboard.press("Control+z")
        page.evaluate("() => new Promise((done) => setTimeout(done, 30))")


def read_folder(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
