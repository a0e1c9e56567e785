"""There is no open validator of PDF/X, so each of its points is read back here."""

import subprocess
from io import BytesIO
from pathlib import Path as FilePath
from shutil import which
from xml.etree import ElementTree

import pikepdf
import PIL.Image
import pytest
from PIL import ImageChops, ImageCms, ImageDraw, ImageStat

from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.pdf.cmyk import CmykColorSpace
from printgen.formats.pdf.pdfx import OutputIntent, encode_pdfx
from printgen.model.color import Color
from printgen.model.drawing import PathItem, group, make_shared_group
from printgen.model.geometry import Box, rotate
from printgen.model.outline import circle, rect
from printgen.model.sheet import Page
from printgen.source.bundled import CONTENT
from tests.reading import MM, pdf_pages, pdf_text, pixel, raster, word_box
from tests.shops.decks import GROUND, deck, every_colour, saved

FILES = {"pdf": ["cards.pdf"], "drivethru": ["cards.pdf"], "meinspiel": ["fronts.pdf", "backs.pdf"]}
LIMITS = {"pdf": 300, "drivethru": 240, "meinspiel": 300}
SWOP, FOGRA = (CONTENT / "profiles" / name for name in ("swop-240.icc", "ISOcoated_v2_300_bas.icc"))
RICH = """[{rect: bleed, fill: black}, {image: photo.jpg, box: [5, 5, 25, 35]}, {rect: [5, 42, 53, 41], fill: white},
  {text: Beside, box: [12, 50, 11.5, 4], size: 8}, {text: Beneath, box: [24, 58, 18, 6]},
  {image: disc.png, box: [5, 42, 53, 41]},
  {text: "{title} :sword-wound:", box: [6, 76, 40, 6]},
  {rect: [35, 5, 20, 9], fill: "#0000a0", stroke: "#200000", width: 1}]"""


def disc():
    image = PIL.Image.new("RGBA", (630, 490), (0, 0, 0, 0))
    ImageDraw.Draw(image).ellipse((200, 120, 450, 370), (255, 200, 0, 128))
    image.putpixel((5, 5), (0, 0, 0, 9))
    return image


@pytest.fixture
def rich(export):
    """A deck with black, a photograph, and a translucent picture that covers one text and spares another."""
    files = {"photo.jpg": saved(every_colour(), "JPEG"), "disc.png": saved(disc())}
    kit = deck(front=" ".join(RICH.split()))

    def run(shop, *flags):
        out = export(kit, shop, *flags, files=files).clean().out
        return [out / shop / "cards" / name for name in FILES[shop]]

    return run


def dictionaries(pdf):
    waiting, seen = [pdf.trailer], set()
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, pikepdf.Object) and thing.is_indirect:
            if thing.objgen in seen:
                continue
            seen.add(thing.objgen)
        if isinstance(thing, pikepdf.Dictionary | pikepdf.Stream):
            yield thing
            waiting += [value for _, value in thing.items()]
        elif isinstance(thing, pikepdf.Array):
            waiting += list(thing)


def of_type(pdf, subtype):
    return [each for each in dictionaries(pdf) if each.get("/Subtype") == subtype]


def operations(pdf):
    for stream in (*pdf.pages, *of_type(pdf, "/Form")):
        yield from ((str(step.operator), step.operands) for step in pikepdf.parse_content_stream(stream))


def most_ink(image):
    data = image.read_bytes()
    return max(map(sum, set(zip(data[::4], data[1::4], data[2::4], data[3::4], strict=True)))) / 2.55


@pytest.mark.parametrize("shop", FILES)
def test_what_both_standards_ask(rich, shop):
    for path in rich(shop):
        with pikepdf.open(path) as pdf:
            assert not pdf.check_pdf_syntax() and not pdf.is_encrypted and len(pdf.trailer.ID) == 2
            info = pdf.docinfo
            assert (info.Title, info.Trapped) == ("Game & Co: cards", pikepdf.Name("/False"))
            assert str(info.CreationDate).startswith("D:20") and info.ModDate == info.CreationDate
            (intent,) = pdf.Root.OutputIntents
            condition, profile = ("CGATS TR 003", SWOP) if shop == "drivethru" else ("FOGRA39", FOGRA)
            assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", condition)
            assert intent.DestOutputProfile.N == 4 and intent.DestOutputProfile.read_bytes() == profile.read_bytes()
            for page in pdf.pages:
                trim, bleed, media = (
                    pikepdf.Rectangle(page.obj[box]) for box in ("/TrimBox", "/BleedBox", "/MediaBox")
                )
                assert trim <= bleed <= media and trim != bleed
            keys = {key for each in dictionaries(pdf) for key in each.keys()}  # noqa: SIM118
            assert not keys & {"/Annots", "/AA", "/OpenAction", "/JS", "/PrintScaling", "/Duplex", "/ArtBox"}
            fonts = [each for each in dictionaries(pdf) if each.get("/Type") == "/Font"]
            faces = [font.get("/DescendantFonts", [font])[0] for font in fonts]
            assert faces and all("/FontFile2" in face.FontDescriptor for face in faces)
            assert not {name for name, _ in operations(pdf)} & {"rg", "RG", "cs", "CS", "sc", "scn"}
            assert {str(image.ColorSpace) for image in of_type(pdf, "/Image")} <= {"/DeviceCMYK", "/DeviceGray"}


@pytest.mark.parametrize("shop", ["pdf", "drivethru"])
def test_x_1a_has_no_transparency(rich, shop):
    with pikepdf.open(rich(shop)[0]) as pdf:
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion) == ("1.4", "PDF/X-1a:2003")
        assert not any(key in each for each in dictionaries(pdf) for key in ("/SMask", "/ca", "/CA", "/BM", "/Group"))


def test_x_4_has_metadata_that_matches_its_info(rich):
    identities = set()
    for path in rich("meinspiel"):
        with pikepdf.open(path) as pdf:
            assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion) == ("1.6", "PDF/X-4")
            ElementTree.fromstring(pdf.Root.Metadata.read_raw_bytes())
            xmp = pdf.open_metadata()
            assert (xmp["pdfxid:GTS_PDFXVersion"], xmp["pdf:Trapped"]) == ("PDF/X-4", "False")
            assert xmp["dc:title"] == pdf.docinfo.Title and xmp["pdf:Producer"] == pdf.docinfo.Producer
            for name, key in (("xmp:CreateDate", "/CreationDate"), ("xmp:ModifyDate", "/ModDate")):
                assert xmp[name] == pikepdf.models.metadata.decode_pdf_date(str(pdf.docinfo[key])).isoformat()
            assert xmp["xmpMM:VersionID"] and xmp["xmpMM:RenditionClass"] == "default"
            identities.add(xmp["xmpMM:DocumentID"])
    assert len(identities) == 2


@pytest.mark.parametrize(
    ("shop", "flags"), [("pdf", ()), ("drivethru", ()), ("meinspiel", ()), ("drivethru", ("--icc", FOGRA))]
)
def test_ink_stays_within_the_limit_in_vectors_and_pictures(rich, shop, flags):
    with pikepdf.open(rich(shop, *flags)[0]) as pdf:
        vectors = max(100 * float(sum(levels)) for name, levels in operations(pdf) if name in ("k", "K"))
        pictures = max(most_ink(image) for image in of_type(pdf, "/Image") if image.ColorSpace == "/DeviceCMYK")
    assert LIMITS[shop] - 10 < vectors <= LIMITS[shop] and LIMITS[shop] - 10 < pictures <= LIMITS[shop]


@pytest.mark.parametrize("color", ["black", '"#26211e"', "null"])
def test_black_text_is_black_ink_alone(export, color):
    front = f"[{{text: Words, box: [8, 8, 40, 8], color: {color}}}]"
    page = pdf_pages(export(deck(front=front), "pdf").clean().out / "pdf/cards/cards.pdf")[0]
    assert {char["non_stroking_color"] for char in page.chars} == {(0, 0, 0, 1)}


@pytest.mark.parametrize(
    ("shop", "name", "order"),
    [
        ("pdf", "cards.pdf", "Axe face Axe back Axe face Axe back Bow face Bow back"),
        ("drivethru", "cards.pdf", "Axe back Axe face Axe back Axe face Bow back Bow face"),
        ("meinspiel", "fronts.pdf", "Axe face Axe face Bow face"),
        ("meinspiel", "backs.pdf", "Axe back Axe back Bow back"),
    ],
)
def test_page_order(export, shop, name, order):
    path = export(deck(), shop).clean().out / shop / "cards" / name
    assert pdf_text(path) == order and len(pdf_pages(path)) == len(order.split()) / 2


@pytest.mark.parametrize(
    ("shop", "size", "trim", "bleed"),
    [
        ("pdf", (50, 120), (50, 120), 3),
        ("drivethru", (63, 88), (63.5, 88.9), 3.175),
        ("meinspiel", (63.5, 88.9), (63, 88), 3),
        ("meinspiel", (59, 91), (59, 91), 3),
    ],
)
def test_a_card_is_centred_unscaled_in_the_shops_boxes(export, shop, size, trim, bleed):
    path = export(deck(list(size)), shop).clean().out / shop / "cards" / FILES[shop][0]
    with pikepdf.open(path) as pdf:
        media, cut = ([float(n) * MM for n in pdf.pages[0].obj[box]] for box in ("/MediaBox", "/TrimBox"))
    assert media == pytest.approx([0, 0, trim[0] + 2 * bleed, trim[1] + 2 * bleed], abs=0.001)
    assert cut == pytest.approx([bleed, bleed, trim[0] + bleed, trim[1] + bleed], abs=0.001)
    page = pdf_pages(path)[0]
    (ground,) = page.rects
    assert (ground["width"] * MM, ground["height"] * MM) == pytest.approx((size[0] + 8, size[1] + 8), abs=0.01)
    assert word_box(page, "Axe")[0] == pytest.approx((media[2] - size[0]) / 2 + 8, abs=0.01)
    assert not page.lines and not page.curves


def test_flattening_keeps_uncovered_text_as_text_and_blends_the_rest(rich):
    (path,) = rich("pdf")
    with pikepdf.open(path) as pdf:
        steps = [str(step.operator) for step in pikepdf.parse_content_stream(pdf.pages[0])]
        assert len(of_type(pdf, "/Image")) == 2
    assert [step for step in steps if step in ("Do", "BT")][:4] == ["Do", "BT", "Do", "BT"]
    assert pdf_text(path).startswith("Beneath Beside Axe")
    image = raster(path)
    assert pixel(image, 69, 3 + 32, 3 + 68) == pytest.approx((255, 227, 127), abs=20)
    assert pixel(image, 69, 3 + 52, 3 + 48) == (255, 255, 255)


def test_a_picture_under_a_frame_is_not_stored_beside_its_patch(export):
    frame = PIL.Image.new("RGBA", (600, 600), "navy")
    frame.paste((0, 0, 0, 0), (50, 50, 550, 550))
    front = "[{image: photo.jpg, box: [8, 8, 46, 46]}, {image: frame.png, box: [6, 6, 50.8, 50.8]}]"
    files = {"photo.jpg": saved(every_colour(), "JPEG"), "frame.png": saved(frame)}
    with pikepdf.open(export(deck(front=front), "pdf", files=files).clean().out / "pdf/cards/cards.pdf") as pdf:
        assert [(image.Width, image.Height) for image in of_type(pdf, "/Image")] == [(600, 600)]


def test_translucent_shapes_are_flattened_where_they_lie():
    blot = make_shared_group([PathItem(circle((30, 20), 8), Color(200, 40, 40), opacity=0.5)])
    drawing = (
        PathItem(rect(Box(0, 0, 30, 60)), Color(60, 120, 180)),
        group([blot], rotate(180, (30, 30)), rect(Box(0, 0, 60, 20))),
    )
    page = Page((60, 60), drawing)
    inks = CmykColorSpace(FOGRA.read_bytes(), 300)
    flat = encode_pdfx([page], Box(3, 3, 54, 54), "Blot", "en", "x-1a", OutputIntent(inks))
    assert b"/ca" not in flat
    image, original = raster(BytesIO(flat)), raster(BytesIO(encode_plain_pdf([page])))
    for point in ((26, 44), (34, 44), (26, 36), (34, 36), (23, 47.5)):
        assert pixel(image, 60, *point) == pytest.approx(pixel(original, 60, *point), abs=25)


@pytest.mark.parametrize(("shop", "profile"), [("pdf", FOGRA), ("drivethru", SWOP)])
def test_inks_printed_on_their_press_give_the_colours_back(export, shop, profile):
    colors = "#b02a2a", "#f7f0e0", "#2a5d90", "#7d3b32", "#808080"
    cards = "[" + ", ".join(f'{{title: A, color: "{color}"}}' for color in colors) + "]"
    path = (
        export(deck(cards=cards, front=f"[{GROUND}]", back=f"[{GROUND}]"), shop).clean().out / shop / "cards/cards.pdf"
    )
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    to_screen = ImageCms.buildTransform(str(profile), ImageCms.createProfile("sRGB"), "CMYK", "RGB", 1, flags)
    for color, page in zip(colors, pdf_pages(path)[::2], strict=True):
        inks = tuple(round(level * 255) for level in page.rects[0]["non_stroking_color"])
        seen = to_screen.apply(PIL.Image.new("CMYK", (1, 1), inks)).getpixel((0, 0))
        assert seen == pytest.approx(Color.from_hex(color), abs=10)


def test_cmyk_pages_look_like_rgb_ones(export):
    kit = deck("poker", '[{title: Axe, icon: battle-axe, cost: 2, text: "Deals **2**."}]', None, "default")
    out = export(kit, "drivethru").clean().out
    rgb = PIL.Image.open(export(kit, "tgc").clean().out / "tgc/cards/Axe[face,1].png")
    cmyk = raster(out / "drivethru/cards/cards.pdf", 1, 300).resize(rgb.size)
    assert max(ImageStat.Stat(ImageChops.difference(rgb, cmyk)).mean) < 12


@pytest.mark.parametrize("shop", ["pdf", "meinspiel"])
def test_a_photograph_on_many_cards_is_stored_once_at_the_size_needed(export, shop):
    cards = "[" + ", ".join(f"{{title: {n}}}" for n in range(50)) + "]"
    front = '[{image: photo.jpg, box: [6, 6, 50.8, 25.4]}, {text: "{title}", box: [8, 50, 40, 8]}]'
    files = {"photo.jpg": saved(every_colour((3000, 2000)), "JPEG")}
    out = export(deck(cards=cards, front=front), shop, files=files).clean().out
    with pikepdf.open(out / shop / "cards" / FILES[shop][0]) as pdf:
        assert [(image.Width, image.Height) for image in of_type(pdf, "/Image")] == [(600, 300)]


def test_a_shops_own_profile_is_embedded_and_not_passed_off_as_another(rich):
    with pikepdf.open(rich("pdf", "--icc", SWOP)[0]) as pdf:
        (intent,) = pdf.Root.OutputIntents
        assert intent.OutputConditionIdentifier == "Custom" and "SWOP" in str(intent.Info)
        assert "/RegistryName" not in intent and intent.DestOutputProfile.read_bytes() == SWOP.read_bytes()


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"not a profile",
        FOGRA.read_bytes()[:3000],
        ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
    ],
    ids=["empty", "text", "truncated", "rgb"],
)
def test_a_file_that_is_no_press_profile_is_refused(export, folder, data):
    run = export(deck(), "pdf", "--icc", folder / "press.icc", files={"press.icc": data})
    assert FilePath(run.only("bad-profile")["file"]).name == "press.icc" and run.status == 1 and not run.out.exists()


@pytest.mark.skipif(not which("pdffonts"), reason="needs poppler")
def test_poppler_finds_every_font_embedded_and_mapped(rich):
    done = subprocess.run(["pdffonts", rich("pdf")[0]], capture_output=True, text=True, check=True)
    fonts = done.stdout.splitlines()[2:]
    assert fonts and not done.stderr and all(font.split()[-5:-2] == ["yes"] * 3 for font in fonts)
