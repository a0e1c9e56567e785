"""What is said before anything is written."""

import pytest

from tests.shops.decks import GROUND, SHOPS, deck, plain_picture

PRINTERS = [shop for shop in SHOPS if shop not in ("png", "tts")]


def many(count):
    return f"[{{title: Axe, color: navy, copies: {count}}}]"


@pytest.mark.parametrize(
    ("shop", "size", "offered"),
    [("mpc", "[66, 92]", "63.5 × 88.9"), ("meinspiel", "[64.1, 88]", "59 × 91"), ("drivethru", "[50, 50]", "poker")],
)
def test_a_size_that_is_not_sold_is_refused_with_those_that_are(export, shop, size, offered):
    run = export(deck(size, many(18)), shop)
    fault = run.only("shop-size")
    assert (run.status, fault["line"]) == (1, 5) and offered in fault["hint"] and not run.out.exists()


def test_too_many_cards_is_an_error(export):
    run = export(deck(cards=many(613)), "mpc")
    fault = run.only("too-many-cards")
    assert (run.status, fault["line"]) == (1, 6) and "613" in fault["message"] and "612" in fault["message"]


def test_a_count_between_deck_sizes_is_only_a_note(export):
    run = export(deck(cards=many(19)), "mpc", "--strict").clean()
    assert "deck of 36" in run.only("deck-size")["message"]
    assert "up to 36 cards" in (run.out / "mpc/cards/how-to-order.txt").read_text("utf-8")
    assert not export(deck(cards=many(18)), "mpc").diagnostics


def test_every_fault_is_told_in_one_run(export):
    assert sorted(export(deck("[66, 92]", many(700), back=None), "mpc").codes) == [
        "missing-back",
        "shop-size",
        "too-many-cards",
    ]


@pytest.mark.parametrize(
    ("element", "edge"),
    [
        ("box: [2, 30, 30, 8]", "left"),
        ("box: [30, 30, 31, 8], align: right", "right"),
        ("box: [10, 0.5, 30, 8]", "top"),
        ("box: [10, 79, 30, 8], valign: bottom", "bottom"),
        ("box: [55, 20, 7, 40], rotate: 90", "right"),
    ],
)
def test_text_outside_the_safe_area_is_one_warning(export, element, edge):
    kit = deck(front=f'[{{text: "{{title}}", {element}}}]')
    run = export(kit, "pdf")
    warning = run.only("unsafe-text")
    assert (
        run.status == 0 and f"{edge} edge" in warning["message"] and '"Axe"' in warning["message"] and warning["line"]
    )
    export(kit, "png", "--strict").clean()


def test_text_that_leaves_the_card_is_not_told_twice(export):
    assert export(deck(front="[{text: Overboard, box: [-4, 30, 30, 8]}]"), "pdf").codes == ["off-piece"]


def test_each_shop_has_its_own_safe_area(export):
    kit = deck(front="[{text: Near, box: [3.5, 30, 30, 8]}]")
    assert export(kit, "pdf").codes == [] and export(kit, "meinspiel").codes == ["unsafe-text"]


@pytest.mark.parametrize(
    "front",
    [
        "{rect: card, fill: navy}",
        "{rect: card, fill: navy, radius: 3}",
        "{rect: card, stroke: navy, width: 1}",
        "{rect: [-1, -1, 65, 90], fill: navy}",
        "{rect: [-4, 70, 71, 18], fill: navy}",
        "{rect: card, fill: navy, pattern: dots}",
        "{polygon: [[0, 0], [20, 0], [0, 20]], fill: navy}",
        "{image: art.png, box: [0, 0, 63, 60]}",
        f"{GROUND}, {{rect: [0, 0, 63, 12], fill: gold}}",
    ],
)
def test_colour_that_stops_short_of_the_bleed_is_a_warning(export, front):
    run = export(deck(front=f"[{front}]"), "pdf", files={"art.png": plain_picture((744, 1040))})
    assert run.only("short-bleed")["severity"] == "warning" and run.status == 0


@pytest.mark.parametrize(
    "front",
    [
        "{rect: [3, 3, 57, 82], fill: navy}",
        "{rect: card, fill: white}",
        "{rect: [-4, -4, 71, 16], fill: navy}",
        "{rect: bleed, fill: navy, pattern: dots}",
        "{ellipse: [-2, 30, 20, 20], fill: navy}",
        "{image: art.png, box: bleed}",
        "{image: clear.png, box: card}",
        "{rect: bleed, fill: navy}, {rect: card, fill: navy}",
        f"{{rect: card, fill: gold}}, {GROUND}",
    ],
)
def test_artwork_that_needs_no_more_bleed_is_left_in_peace(export, front):
    files = {"art.png": plain_picture((744, 1040)), "clear.png": plain_picture((744, 1040), (9, 9, 9, 0))}
    assert export(deck(front=f"[{front}]"), "drivethru", files=files).codes == []


@pytest.mark.parametrize(("dpi", "warned"), [(30, True), (200, True), (280, False)])
def test_low_resolution_is_one_warning_with_the_figure(export, dpi, warned):
    front = "[{image: art.png, box: [6, 6, 50.8, 50.8]}]"
    run = export(deck(front=front), "tgc", files={"art.png": plain_picture((2 * dpi, 2 * dpi))})
    assert run.status == 0 and run.codes == ["low-resolution"] * warned
    assert all(f"{dpi} dpi" in warning["message"] for warning in run.diagnostics)


@pytest.mark.parametrize("shop", [*PRINTERS, "tts"])
def test_a_missing_back_is_a_warning_that_strict_makes_an_error(export, shop):
    kit = deck(cards=many(18), back=None)
    strict = export(kit, shop, "--strict")
    assert strict.only("missing-back")["severity"] == "error" and strict.status == 1 and not strict.out.exists()
    assert export(kit, shop).status == 0


def test_the_card_that_lacks_a_back_is_named(export):
    cards = "[{title: Axe, color: navy, reverse: default}, {title: Bow, color: navy}]"
    assert '"Bow"' in export(deck(cards=cards, back='"{reverse}"'), "tgc").only("missing-back")["message"]


def test_png_needs_no_back_and_no_bleed(export):
    assert export(deck(front="[{rect: card, fill: navy}]", back=None), "png", "--strict").codes == []


def test_a_picture_too_large_to_make_is_refused(export):
    assert export(deck("[900, 900]"), "png", "--dpi", 2400).codes == ["limit"]


def test_a_map_that_fills_the_bleed_is_not_short_of_it(export):
    export("parts: {m: {kind: dungeon, style: cards, square: 22.225, squares: 4, generate: 3}}", "tgc").clean()
