"""The picture that follows each change is that of the files as they are, however it is hurried."""

import json
from io import BytesIO

import PIL.Image
from PIL import ImageStat

from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.server.map_pictures import render_map_picture
from printgen.server.pictures import render_picture
from tests.server.client import get, post

DECK = "parts: {a: {kind: deck, cards: [{title: Axe}], front: [{rect: bleed, fill: black}]}}"


def test_each_save_s_picture_is_its_own_even_when_the_server_has_begun_on_another(edit, folder):
    address = edit(DECK)

    def save(colour):
        base = json.loads(get(address, "/document?file=kit.yaml")[1])["version"]
        change = {"action": "set", "path": ["parts", "a", "front", 0, "fill"], "value": colour}
        assert post(address, "/document", {"file": "kit.yaml", "base": base, "edits": [change]})[0] == 200

    def look():
        view = post(address, "/focus", {"part": "a"})[1]["view"]
        picture = get(address, f"/build/{view['id']}/{view['part']['pieces'][0]['front']}-64.jpg")[1]
        return [round(level / 255) for level in PIL.Image.open(BytesIO(picture)).getpixel((20, 20))]

    assert look() == [0, 0, 0]
    save("#ff0000")
    assert look() == [1, 0, 0]
    save("#00ff00")
    save("#0000ff")
    assert look() == [0, 0, 1]
    save("#ff0000")
    (folder / "kit.yaml").write_text(DECK.replace("black", "'#00ffff'"))
    assert look() == [0, 1, 1]


def test_the_kit_s_own_symbols_are_among_a_card_s_layers_and_on_a_map(edit):
    address = edit("""
        symbols: {loot: {icon: two-coins}}
        parts:
          a: {kind: deck, cards: [{title: Axe}], front: [{box: [5, 5, 50, 9], row: [{icon: loot, repeat: 2}]}]}
          b: {kind: dungeon, map: ["#####", "@.x.#", "#####"], legend: {x: {icon: loot}}}
    """)
    card = post(address, "/focus", {"part": "a", "side": "front"})[1]["view"]["card"]
    assert [each["kind"] for each in card["face"]["elements"]] == ["row", "icon", "icon"]
    view = post(address, "/focus", {"part": "b"})[1]["view"]
    status, picture = get(address, f"/build/{view['id']}/{view['maps'][0]['master']}-64.jpg")
    assert status == 200 and PIL.Image.open(BytesIO(picture)).width == 64


def test_a_small_picture_of_a_map_is_nearer_to_the_print_than_the_rasteriser_s_own(folder):
    rooms = "{a: {rect: [1, 1, 12, 9]}, b: {rect: [13, 1, 9, 9], floor: planks}}"
    (folder / "kit.yaml").write_text(f"parts: {{map: {{kind: dungeon, rooms: {rooms}}}}}")
    figure = compile_kit(folder, Options(), place=False).imposed_parts[0].part.maps[0].draw_for_players()

    def measure_lightness(data):
        return ImageStat.Stat(PIL.Image.open(BytesIO(data)).convert("L")).mean[0]

    printed = measure_lightness(render_picture(figure, 2400))
    plain, adapted = (measure_lightness(render(figure, 400)) for render in (render_picture, render_map_picture))
    assert abs(adapted - printed) < abs(plain - printed) / 2
