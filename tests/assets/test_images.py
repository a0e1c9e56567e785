import struct
import zlib

import PIL.Image
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import ImageCms, PngImagePlugin

from printgen.assets.images.placement import compute_placement
from printgen.model.geometry import Box
from tests.pictures import BLUE, GREEN, PDF, RED, WHITE, colors, framed, halves, kit, like, saved, stored


def exif(orientation):
    tags = PIL.Image.Exif()
    tags[0x0112] = orientation
    return tags


def swapped_profile():
    """sRGB with its red and blue primaries exchanged."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


def long_xmp():
    info = PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", "<history/>" * 160_000, zip=True)
    return info


SEEN = {
    "png": (lambda: saved(halves()), RED, BLUE),
    "webp": (lambda: saved(halves(), "WEBP"), RED, BLUE),
    "gif": (lambda: saved(halves().quantize(2), "GIF"), RED, BLUE),
    "bmp": (lambda: saved(halves(), "BMP"), RED, BLUE),
    "avif": (lambda: saved(halves(), "AVIF", speed=10), RED, BLUE),
    "avif-turned": (lambda: saved(halves().rotate(90), "AVIF", speed=10, exif=exif(6)), RED, BLUE),
    "tiff": (lambda: saved(halves(), "TIFF", compression="tiff_lzw"), RED, BLUE),
    "tiff-turned": (lambda: saved(halves((600, 700)).rotate(90, expand=True), "TIFF", exif=exif(6)), RED, BLUE),
    "tiff-lab": (lambda: saved(halves().convert("LAB"), "TIFF"), RED, (20, 30, 200)),
    "tiff-float": (lambda: saved(halves(mode="F", left=0.25, right=1), "TIFF"), (64,) * 3, WHITE),
    "tiff-16-bit": (lambda: saved(halves(mode="I;16B", left=0x4040, right=0xC0C0), "TIFF"), (64,) * 3, (192,) * 3),
    "long-xmp": (lambda: saved(halves(), pnginfo=long_xmp()), RED, BLUE),
    "palette": (lambda: saved(halves().quantize(2)), RED, BLUE),
    "bits": (lambda: saved(halves(mode="1", left=0, right=1)), (0, 0, 0), WHITE),
    "turned": (lambda: saved(halves().rotate(90), "JPEG", exif=exif(6)), RED, BLUE),
    "mirrored": (lambda: saved(halves(), exif=exif(2)), BLUE, RED),
    "16-bit": (lambda: saved(halves(mode="I;16", left=0x4000, right=0xC000)), (64,) * 3, (191,) * 3),
    "16-bit-clear": (lambda: saved(halves(mode="I;16", left=0x4000, right=9), transparency=9), (64,) * 3, GREEN),
    "cmyk": (lambda: saved(halves().convert("CMYK"), "JPEG"), RED, BLUE),
    "profile": (lambda: saved(halves(), icc_profile=swapped_profile()), BLUE, RED),
    "bad-profile": (lambda: saved(halves(), icc_profile=b"nonsense"), RED, BLUE),
    "alpha": (lambda: saved(halves(mode="RGBA", left=(*RED, 255), right=(0, 0, 0, 0))), RED, GREEN),
    "grey-alpha": (lambda: saved(halves(mode="LA", left=(90, 255), right=(0, 0))), (90,) * 3, GREEN),
    "color-key": (lambda: saved(halves(), transparency=BLUE), RED, GREEN),
}


@pytest.mark.parametrize("case", SEEN)
def test_a_picture_is_drawn_as_a_viewer_shows_it(build, case):
    make, left, right = SEEN[case]
    run = build(kit(), *PDF, files={"art.png": make()}).clean()
    assert colors(run, (15, 15), (45, 15), (15, 45)) == like(left, right, left)


def test_cover_crops_and_contain_shows_all(build):
    files = {"art.png": saved(framed((1200, 600), 100))}
    assert colors(build(kit(), *PDF, files=files).clean(), (11, 30), (30, 11), (52, 30)) == like(BLUE, RED, GREEN)
    run = build(kit().replace("40]", "40], fit: contain"), *PDF).clean()
    assert colors(run, (11, 30), (30, 11), (30, 30)) == like(RED, GREEN, BLUE)


def test_a_large_photo_on_many_cards_is_stored_once_at_the_size_needed(build):
    files = {"art.jpg": saved(halves((6000, 4000)), "JPEG")}
    files["cards.csv"] = "title,image\n" + "".join(f"Card {n},art.jpg\n" for n in range(500))
    front = "[{image: '{image}', box: [5, 5, 50.8, 25.4]}, {text: '{title}', box: [5, 40, 50, 9]}]"
    run = build(f"parts: {{cards: {{kind: deck, cards: cards.csv, front: {front}}}}}", *PDF, files=files).clean()
    assert stored(run) == [(600, 300, "/DCTDecode")]


def test_a_photograph_is_stored_as_jpeg_whatever_its_file(build):
    ramp = PIL.Image.linear_gradient("L").resize((500, 500))
    photo = PIL.Image.merge("RGB", (ramp, ramp.rotate(90), ramp))
    assert stored(build(kit(), *PDF, files={"art.png": saved(photo)})) == [(500, 500, "/DCTDecode")]
    assert stored(build(kit(), *PDF, files={"art.png": saved(halves((500, 500)))})) == [(500, 500, "/FlateDecode")]


def test_low_resolution_is_warned_of_with_the_figure(build):
    run = build(kit().replace("40, 40", "2in, 2in"), *PDF, files={"art.png": saved(halves((60, 60)))})
    assert "30 dpi" in run.only("low-resolution")["message"] and run.status == 0 and stored(run)[0][:2] == (60, 60)


def test_a_finished_card_without_bleed_keeps_its_edge_and_is_extended(build):
    run = build(kit("picture"), *PDF, files={"art.png": saved(framed((750, 1050), 18))}).clean()
    assert colors(run, (-2.5, -2.5), (-2.5, 40), (1, 40), (2, 40), (30, 88)) == like(RED, RED, RED, BLUE, RED)


@pytest.mark.parametrize(
    ("pixels", "size"), [((825, 1125), "poker"), ((1100, 1500), "poker"), ((1125, 1125), "square")]
)
def test_a_picture_s_own_bleed_is_used(pixels, size):
    room = {"poker": (63.5, 88.9), "square": (88.9, 88.9)}[size]
    assert compute_placement(pixels, (300, 600), room, "cover", 4).whole == pytest.approx(
        Box(0, 0, *room).inset(-3.175), abs=0.01
    )


def test_fronts_and_backs_from_pictures(build):
    files = {"art.png": saved(framed((825, 1125), 37)), "back.png": saved(halves((750, 1050)))}
    for back in ("back: back.png", "back: picture\n    defaults: {back: back.png}"):
        run = build(kit("picture", more=back), *PDF, files=files).clean()
        assert colors(run, (-0.6, 40), (0.6, 40)) == like(RED, BLUE)
        assert colors(run, (127 + 20, 40), (127 + 65, 40), page=1) == like(RED, BLUE)


def test_a_picture_turned_a_quarter_fills_its_box(build):
    run = build(
        kit("[{image: '{image}', box: bleed, rotate: 90}]"), *PDF, files={"art.png": saved(halves((1050, 750)))}
    )
    assert colors(run.clean(), (30, -2), (30, 86)) == like(RED, BLUE)


@given(
    st.tuples(st.integers(1, 9000), st.integers(1, 9000)),
    st.tuples(st.floats(5, 200), st.floats(5, 200)),
    st.sampled_from([0, 4]),
)
def test_cover_always_fills_the_box_and_its_bleed_undistorted(size, room, bleed):
    whole, shown, extended = compute_placement(size, (300,), room, "cover", bleed)[:3]
    assert whole.w / whole.h == pytest.approx(size[0] / size[1]) and shown.contains(Box(0, 0, *room))
    assert extended == pytest.approx(Box(0, 0, *room).inset(-bleed), abs=1e-6)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (None, "missing-file"),
        (b"", "bad-image"),
        (b"just words", "bad-image"),
        (saved(halves())[:200], "bad-image"),
        (saved(halves(), "JPEG")[:2000], "bad-image"),
        (saved(halves(), "GIF")[:400], "bad-image"),
    ],
    ids=["missing", "empty", "text", "cut-png", "cut-jpeg", "cut-gif"],
)
def test_a_bad_file_is_named_with_its_card(check, data, code):
    fault = check(kit(), files={} if data is None else {"art.png": data}).only(code)
    assert "art.png" in fault["message"] and "Axe" in fault["message"] and fault["line"] == 4


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_more_than_a_hundred_megapixels_are_refused_unread(check, side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    data = saved(halves())
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    assert "100,000,000 pixels" in check(kit(), files={"art.png": data}).only("limit")["message"]


def test_a_hundred_megapixels_work(build):
    run = build(kit(), *PDF, files={"art.png": saved(PIL.Image.new("L", (10_000, 10_000), 90), "JPEG")})
    assert colors(run.clean(), (30, 30)) == like((90,) * 3) and not run.stderr


SOUND = [
    saved(halves((300, 300)), form, exif=exif(6)) for form in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(SOUND), st.lists(st.tuples(st.integers(4, 700), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_picture_is_drawn_or_refused(check, sound, changes):
    data = bytearray(sound)
    for place, value in changes:
        data[place % len(data)] = value
    run = check(kit(), "--only", "cards", files={"art.png": bytes(data)})
    assert set(run.codes) <= {"bad-image", "low-resolution", "limit", "first-frame", "guessed-colors"}


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_very_large_webp_is_read_at_half_size(build, monkeypatch, mode):
    monkeypatch.setattr("printgen.assets.images.preparation._LARGE_WEBP", 1000)
    picture = halves((1001, 1201), mode, right=(*BLUE, 0)[: len(mode)]).rotate(90, expand=True)
    run = build(kit(), *PDF, files={"art.png": saved(picture, "WEBP", exif=exif(6), method=0)}).clean()
    assert colors(run, (15, 15), (45, 45)) == like(RED, BLUE if mode == "RGB" else GREEN)
