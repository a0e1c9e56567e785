"""Pictures are decoded no further than is needed, on threads, and kept as they are where that loses nothing."""

import threading
from io import BytesIO

import pikepdf
import PIL.Image
import pytest
from PIL import ImageChops, ImageCms, ImageDraw, ImageStat

from printgen.assets.images.raster import RasterImage
from tests.pictures import PDF, halves, kit, saved


def embedded(run):
    with pikepdf.open(run.out / "cards.pdf") as pdf:
        (image,) = (each for each in pdf.objects if isinstance(each, pikepdf.Stream) and each.get("/Width"))
        return image.read_raw_bytes()


def decode(data):
    return PIL.Image.open(BytesIO(data)).convert("RGB")


def make_exif(**tags):
    exif = PIL.Image.Exif()
    exif.update({getattr(PIL.ExifTags.Base, name): value for name, value in tags.items()})
    return exif


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_that_is_shown_whole_keeps_its_pixels_and_loses_its_metadata(build, progressive):
    options = {"exif": make_exif(Artist="Secret"), "comment": "Secret", "progressive": progressive, "quality": 60}
    photo = saved(halves((450, 450)), "JPEG", **options) + b"Secret film"
    data = embedded(build(kit(), *PDF, files={"art.png": photo}).clean())
    assert b"Secret" not in data and len(data) < len(photo)
    assert decode(data).tobytes() == decode(photo).tobytes()


@pytest.mark.parametrize(
    ("size", "mode", "options"),
    [
        ((450, 300), "RGB", {}),
        ((450, 450), "L", {}),
        ((450, 450), "CMYK", {}),
        ((450, 450), "RGB", {"keep_rgb": True}),
        ((450, 450), "RGB", {"exif": make_exif(Orientation=3)}),
        ((450, 450), "RGB", {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}),
    ],
)
def test_any_other_jpeg_is_encoded_again(build, size, mode, options):
    photo = saved(halves(size).convert(mode), "JPEG", quality=60, **options)
    image = PIL.Image.open(BytesIO(embedded(build(kit(), *PDF, files={"art.png": photo}).clean())))
    assert image.mode == "RGB" and image.width == image.height
    assert image.quantization[0] != PIL.Image.open(BytesIO(photo)).quantization[0]


@pytest.mark.parametrize("side", [950, 1180, 2100, 4000])
def test_a_jpeg_that_is_decoded_small_is_as_sharp_as_one_decoded_whole(build, side):
    art = PIL.Image.new("RGB", (side, side), "white")
    for row in range(12):
        ImageDraw.Draw(art).text((0, side * row / 12), "Small print on a card", "black", font_size=side / 14)
    photo = saved(art, "JPEG", quality=92)
    image = decode(embedded(build(kit(), *PDF, files={"art.png": photo}).clean()))
    assert 472 <= image.width <= 520
    best = decode(photo).resize(image.size, PIL.Image.LANCZOS)
    assert max(ImageStat.Stat(ImageChops.difference(image, best)).rms) < 7


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_check_prepares_no_picture_and_still_finds_a_damaged_one(build, check, monkeypatch, form):
    data = saved(PIL.Image.effect_noise((600, 600), 40), form)
    with monkeypatch.context() as patch:
        patch.setattr(RasterImage, "_prepare", pytest.fail)
        check(kit(), files={"art.png": data}).clean()
    found = check(kit(), files={"art.png": data[: len(data) // 2]}).only("bad-image")
    assert found == build(kit()).only("bad-image") and found["line"] == 4


def test_pictures_are_prepared_at_once_and_no_thread_is_left(build, monkeypatch):
    both, real, before = threading.Barrier(2, timeout=20), RasterImage._prepare, threading.active_count()

    def meet_then_prepare(*arguments):
        both.wait()
        return real(*arguments)

    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr(RasterImage, "_prepare", meet_then_prepare)
    front = "[{image: a.png, box: [5, 5, 20, 20]}, {image: '{image}', box: [5, 30, 30, 30]}]"
    build(kit(front), *PDF, files=dict.fromkeys(("a.png", "art.png"), saved(halves()))).clean()
    assert threading.active_count() == before
