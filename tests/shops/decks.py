"""Small decks and pictures for the shops' tests."""

import re
from io import BytesIO

import PIL.Image

SHOPS = "pdf", "drivethru", "meinspiel", "mpc", "tgc", "tts", "png"
GROUND = '{rect: bleed, fill: "{color}"}'
FRONT = f'[{GROUND}, {{text: "{{title}} face", box: [8, 8, 28, 8], color: white}}]'
BACK = '[{rect: bleed, fill: "#203060"}, {text: "{title} back", box: [8, 8, 28, 8], color: white}]'
CARDS = '[{title: Axe, color: "#b02a2a", copies: 2}, {title: Bow, color: "#1a6a3a"}]'
RED, GREEN, NAVY = (0xB0, 0x2A, 0x2A), (0x1A, 0x6A, 0x3A), (0x20, 0x30, 0x60)


def deck(size="[63, 88]", cards=CARDS, front=FRONT, back=BACK, top=""):
    """Size is on line 5, cards on line 6 and front on line 7."""
    if "{color}" not in f"{front}{back}":
        cards = re.sub(r", color: [^,}]+", "", cards)
    lines = ["title: Game & Co", "parts:", "  cards:", "    kind: deck", f"    size: {size}", f"    cards: {cards}"]
    lines += [f"    {key}: {value}" for key, value in (("front", front), ("back", back)) if value]
    return "\n".join([*lines, top])


def saved(image, format="PNG"):
    image.save(data := BytesIO(), format)
    return data.getvalue()


def plain_picture(size, color=RED):
    return saved(PIL.Image.new("RGBA" if len(color) == 4 else "RGB", size, color))


def every_colour(size=(800, 1100)):
    """Black, and the dark saturated colours that take the most ink, are among them."""
    ramp = PIL.Image.linear_gradient("L")
    bands = ramp, ramp.rotate(90), PIL.Image.radial_gradient("L")
    image = PIL.Image.merge("RGB", bands).resize(size)
    image.paste((0, 0, 0), (300, 300, 400, 400))
    return image
