"""Virtual tables. Models are read back with trimesh."""

import itertools
import json
import random
import zipfile
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

import numpy
import PIL.Image
import pytest
import trimesh

from printgen.model.geometry import Box
from printgen.shops.virtual_tables.surface_packer import pack_surface
from tests.conftest import run_command
from tests.reading import pdf_text
from tests.shops.decks import GREEN, NAVY, RED, deck

UNIT = 88.9 / 3.06
COLORS = [f"#{10 * n + 20:02x}{250 - 10 * n:02x}{40 + 90 * (n % 3):02x}" for n in range(20)]
SMALL = """
title: Fair
parts:
  cards: {kind: deck, size: mini, back: default, cards: [{title: "[b]Axe[/b] & é", copies: 2}, {title: Bow}]}
  board: {kind: track, boards: [{size: [300, 120], color: "#1a6a3a", tracks: [{spaces: 3}]}]}
  coins: {kind: tokens, size: 20, color: "#b02a2a", back: {color: "#203060"}, tokens: [{text: 1, copies: 20}]}
  heroes: {kind: standees, standees: [{name: Ann, icon: crown}]}
  dice: {kind: dice, dice: [{name: Luck, faces: 6}]}
  rules: {kind: sheet, text: "# Rules\\n\\nRoll high."}
  pit: {kind: arena, fold: tray}
"""
MAP = r"###########\n#@...S....#\n#....#....#\n#....######\n######"
CAVE = f'parts:\n  cave: {{kind: dungeon, style: STYLE, map: "{MAP}"}}\n'


def path_of(url):
    return Path(unquote(url.removeprefix("file://")))


def objects(path):
    return json.loads(path.read_bytes())["ObjectStates"]


def load(state):
    return trimesh.load(path_of(state["CustomMesh"]["MeshURL"]), force="mesh", process=False)


def color_at(mesh, face, weights=(1 / 3, 1 / 3, 1 / 3)):
    u, v = numpy.array(weights) @ mesh.visual.uv[mesh.faces[face]]
    image = mesh.visual.material.image.convert("RGB")
    return image.getpixel((int(u * image.width), int((1 - v) * image.height)))


def is_mirrored(mesh, face):
    (a, b), (c, d) = mesh.visual.uv[mesh.faces[face]][1:] - mesh.visual.uv[mesh.faces[face]][0]
    return a * d - b * c < -1e-9


def every_state(states):
    for state in states:
        yield state
        yield from every_state(state.get("ContainedObjects", ()))


def test_aurigae_goes_whole_to_tabletop_simulator(tmp_path):
    run = run_command("export", "aurigae", "--shop", "tts", "--lang", "en", "--strict", output=tmp_path).clean()
    assert len(run.parts) == 9 and not run.diagnostics
    states = objects(run.out / "tts/table.json")
    models = [state for state in every_state(states) if "CustomMesh" in state]
    kinds = [state["CustomMesh"]["TypeIndex"] for state in models]
    # Tokens, the box and the table; standees; dice and labelled dice; the circus and the stables.
    assert [kinds.count(kind) for kind in (0, 1, 2, 4)] == [34, 4, 24, 5]
    assert {state["Transform"]["scaleX"] for state in models} == {round(1 / UNIT, 6)}
    assert [len(state["DeckIDs"]) for state in states if "DeckIDs" in state] == [98]
    (rules,) = (state["CustomPDF"]["PDFUrl"] for state in states if "CustomPDF" in state)
    assert "chariot" in pdf_text(path_of(rules))
    boxes = []
    for state in (state for state in states if state.get("CustomMesh", {}).get("DiffuseURL")):
        assert path_of(state["CustomMesh"]["DiffuseURL"]).is_file()
        (w, h, d), at = load(state).extents / UNIT / 2, state["Transform"]
        assert at["posY"] - h == pytest.approx(1, abs=0.02)
        boxes.append((at["posX"] - w, at["posZ"] - d, at["posX"] + w, at["posZ"] + d))
    assert not any(
        a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for a, b in itertools.combinations(boxes, 2)
    )


def test_the_dark_tower_has_its_measurements_and_is_right_way_out(tmp_path):
    run = run_command("export", "dark-tower", "--shop", "tts", "--only", "arena", output=tmp_path).clean()
    (state,) = objects(run.out / "tts/arena/arena.json")
    mesh = load(state)
    assert mesh.extents == pytest.approx((115, 95, 206), abs=0.3) and state["Locked"]
    assert not state["CustomMesh"]["Convex"] and not any(is_mirrored(mesh, n) for n in range(len(mesh.faces)))
    upwards = [n for n, normal in enumerate(mesh.face_normals) if normal[1] > 0.99 and mesh.area_faces[n] > 2000]
    assert all(mesh.triangles_center[n][1] == pytest.approx(mesh.bounds[0][1], abs=0.3) for n in upwards)
    # The grass is on the players' side.
    grass = max(upwards, key=lambda n: mesh.triangles_center[n][2])
    red, green, blue = numpy.median([color_at(mesh, grass, (k, 0.3, 0.7 - k)) for k in numpy.arange(0.1, 0.6, 0.03)], 0)
    assert green > red > blue


@pytest.mark.parametrize(("count", "style"), [*((count, "nets") for count in (4, 6, 8, 10, 12, 20)), (6, "stickers")])
def test_a_die_shows_the_value_that_it_reads(export, count, style):
    faces = ", ".join(f'{{text: {n + 1}, color: "{COLORS[n]}"}}' for n in range(count))
    kit = f"parts:\n  die: {{kind: dice, style: {style}, dice: [{{faces: [{faces}]}}]}}\n"
    (state,) = objects(export(kit, "tts").clean().out / "tts/die/die.json")
    mesh = load(state)
    solid = trimesh.Trimesh(mesh.vertices, mesh.faces).process()
    solid.merge_vertices(digits_vertex=2)
    assert solid.is_volume and sorted(int(each["Value"]) for each in state["RotationValues"]) == list(
        range(1, count + 1)
    )
    texture = numpy.array(mesh.visual.material.image.convert("RGB")).astype(int)
    palette = numpy.array([list(bytes.fromhex(color[1:])) for color in COLORS[:count]])
    for each in state["RotationValues"]:
        # As the game does: mirror x, then turn about z, x and y.
        turn = trimesh.transformations.euler_matrix(*numpy.radians([each["Rotation"][axis] for axis in "zxy"]), "szxy")
        heights = (mesh.vertices * (-1, 1, 1) @ turn[:3, :3].T)[:, 1]
        weights = numpy.random.default_rng(1).dirichlet((1, 1, 1), 400)
        level = weights @ heights[mesh.faces].T
        seen = level > (heights.min() + 0.55 * numpy.ptp(heights) if count == 4 else heights.max() - 0.01)
        u, v = numpy.einsum("sc,fck->sfk", weights, mesh.visual.uv[mesh.faces])[seen].T
        colors = texture[((1 - v) * texture.shape[0]).astype(int), (u * texture.shape[1]).astype(int)]
        assert (abs(colors[:, None] - palette).max(2) < 5).sum(0).argmax() + 1 == int(each["Value"])


def test_the_table_is_at_one_scale_and_text_stays_text(export):
    states = objects(export(SMALL, "tts").clean().out / "tts/table.json")
    named = {state["Nickname"]: state for state in states}
    assert named["Fair: cards"]["Transform"]["scaleZ"] * 3.06 * UNIT == pytest.approx(63.5, abs=0.01)
    assert named["Fair: cards"]["ContainedObjects"][0]["Nickname"] == "[\u200bb]Axe[\u200b/b] & é"
    assert load(named["board"]).extents == pytest.approx((300, 2, 120))
    assert load(named["Ann"]).extents == pytest.approx((21, 35, 21), abs=0.2)
    coins = named["1"]["ContainedObjects"]
    assert len(coins) == 20
    coin = load(coins[0])
    assert coin.extents == pytest.approx((20, 2, 20), abs=0.05) and coin.volume == pytest.approx(628, rel=0.02)
    for way, color in ((1, RED), (-1, NAVY)):
        faces = [n for n, normal in enumerate(coin.face_normals) if normal[1] * way > 0.9]
        assert any(color_at(coin, n) == pytest.approx(color, abs=32) for n in faces)
        assert not any(is_mirrored(coin, n) for n in faces)
    assert len({state["GUID"] for state in states}) == len(states)


def test_one_card_is_a_card_and_a_changed_picture_has_a_new_address(export):
    def read(color):
        out = export(deck(cards=f"[{{title: Axe, color: {color}}}]"), "tts").clean().out
        (card,) = objects(out / "tts/cards/cards.json")
        face = path_of(card["CustomDeck"][str(card["CardID"] // 100)]["FaceURL"])
        assert card["Name"] == "Card" and face.read_bytes() == (out / "tts/cards/cards-faces-01.png").read_bytes()
        return face

    first, second = read("red"), read("green")
    assert first != second and not first.exists()


def test_exporting_one_part_removes_the_table_that_it_outdates(export):
    out = export(deck(), "tts").out
    assert "table.json" in export(deck(), "tts", "--only", "cards").only("left-out")["message"]
    assert not (out / "tts/table.json").exists()


@pytest.mark.parametrize("style", ["poster", "rooms", "cards"])
def test_a_dungeons_secrets_are_hidden_from_the_players(export, style):
    states = objects(export(CAVE.replace("STYLE", style), "tts").clean().out / "tts/table.json")
    (bag,) = (state for state in states if state["Name"] == "Bag")
    assert '"White"' in bag["LuaScript"] and '"Black"' not in bag["LuaScript"]
    assert {state["Name"] for state in bag["ContainedObjects"]} == {"Custom_Model", "Custom_PDF"}
    assert not any(state["Name"] == "Custom_PDF" for state in states)
    shown = [state["Nickname"] for state in every_state(each for each in states if each is not bag)]
    assert not any("+" in name or " S1" in name for name in shown)
    if style == "rooms":
        assert load(next(state for state in states if state["Nickname"] == "cave")).extents[0] < 5 * 22


def test_scenery_is_loose_with_its_copies(export):
    kit = "parts:\n  props: {kind: scenery, items: [{model: pillar, height: 50, copies: 3}]}\n"
    states = objects(export(kit, "tts").clean().out / "tts/props/props.json")
    assert len(states) == 3 and not states[0]["Locked"] and load(states[0]).extents[1] == pytest.approx(50, abs=0.3)


def test_a_pcio_room_holds_every_part_on_its_table(export):
    run = export(SMALL, "pcio").clean()
    archive = zipfile.ZipFile(run.out / "pcio/game.pcio")
    widgets = json.loads(archive.read("widgets.json"))
    by_id = {widget["id"]: widget for widget in widgets}

    def picture(url):
        return PIL.Image.open(BytesIO(archive.read(url.removeprefix("package://"))))

    assert len(by_id) == len(widgets) and len(run.parts) == 7
    labels = []
    for card in (widget for widget in widgets if widget["type"] == "card"):
        pile = by_id[card["deck"]]
        kind, (w, h) = pile["cardTypes"][card["cardType"]], (pile["cardWidth"], pile["cardHeight"])
        assert picture(kind["face"]).width / picture(kind["back"]).height == pytest.approx(w / h, rel=0.02)
        assert 0 <= card["x"] <= 1600 - w and 0 <= card["y"] <= 820 - h and card["parent"] in (None, *by_id)
        labels.append(kind["label"])
    assert sorted(labels) == sorted(["[b]Axe[/b] & é"] * 2 + ["Bow", "Ann", "rules 1", *"123456"] + ["1"] * 20)
    board, arena = (widget for widget in widgets if widget["type"] == "board")
    assert board["width"] / by_id["pile-1"]["cardHeight"] == pytest.approx(300 / 63.5, rel=0.01)
    assert picture(board["boardImage"]).getpixel((9, 9)) == pytest.approx(GREEN, abs=6) and picture(arena["boardImage"])


def test_a_pcio_room_leaves_secrets_out_and_says_so(export):
    run = export(CAVE.replace("STYLE", "poster"), "pcio").clean()
    widgets = json.loads(zipfile.ZipFile(run.out / "pcio/game.pcio").read("widgets.json"))
    assert [widget["type"] for widget in widgets] == ["hand", "board"] and "left-out" in run.codes


def test_screentop_sheets_are_gapless_and_described(export):
    cards = "[" + ", ".join(f'{{title: c{n}, color: "#00{n:02x}40"}}' for n in range(45)) + "]"
    out = export(deck(cards=cards, front='[{rect: bleed, fill: "{color}"}]', back="default"), "screentop").clean().out
    text = (out / "screentop/how-to-play-online.txt").read_text("utf-8")
    sheet = PIL.Image.open(out / "screentop/cards/cards-faces-01.png")
    assert "columns: 8, rows: 5, pictures: 40" in text and "5. c44 × 1" in text and sheet.size == (8 * 504, 5 * 704)
    corners = [sheet.getpixel((n % 8 * 504 + x, n // 8 * 704 + y)) for n in range(40) for x, y in ((0, 0), (503, 703))]
    assert corners == [(0, n, 64) for n in range(40) for _ in range(2)]


def test_png_takes_every_kind(export):
    kit = SMALL + "  box: {kind: box, deck: cards}\n  discs: {kind: deck, shape: round, cards: [{title: O}]}\n"
    run = export(kit + CAVE.replace("STYLE", "poster").removeprefix("parts:\n"), "png", "--dpi", 127).clean()
    found = {path.relative_to(run.out / "png").as_posix(): PIL.Image.open(path) for path in run.out.rglob("*.png")}
    assert {name.split("/")[0] for name in found} == set(run.parts) and len(run.parts) == 10
    wanted = {
        "board/board": (1500, 600),
        "coins/1-back": (100, 100),
        "heroes/Ann": (105, 175),
        "dice/Luck 6": (100, 100),
    }
    assert {name: found[f"{name}.png"].size for name in wanted} == wanted
    assert all(found[name].getpixel((0, 0))[3] == 0 for name in ("coins/1.png", "discs/O.png"))
    assert [name for name in found if name.startswith("cave/") and "game-master/" not in name] == ["cave/cave.png"]


@pytest.mark.parametrize("seed", range(20))
def test_things_laid_out_never_overlap(seed):
    dice = random.Random(seed)
    sizes = [(dice.uniform(5, 300), dice.uniform(5, 300)) for _ in range(dice.randint(1, 40))]
    boxes = pack_surface(sizes, 4)
    assert [box[2:] for box in boxes] == sizes
    assert not any(a.inset(-1.9).overlaps(b.inset(-1.9)) for a, b in itertools.combinations(boxes, 2))


def test_a_set_of_one_size_stays_together_on_the_table():
    boxes = pack_surface([(300, 200), (100, 140), (180, 90), *[(20, 20)] * 12], 4)
    dice = Box.enclosing(boxes[3:])
    assert not any(dice.overlaps(other) for other in boxes[:3])
    assert (dice.w + 4) * (dice.h + 4) < 2 * 12 * 24 * 24
