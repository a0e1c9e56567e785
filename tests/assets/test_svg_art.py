import base64
import gzip
from io import BytesIO

import PIL.Image
import pytest
import resvg_py
from PIL import ImageChops, ImageStat

from printgen.source import limits
from tests.pictures import BLUE, GREEN, LEFT, PDF, RED, TOP, colors, halves, kit, like, saved, stored
from tests.reading import raster

KIT = kit(name="art/a.svg")
HALVES = '<rect width="50" height="100" fill="#c81e1e"/><rect x="50" width="50" height="100" fill="#1e1ec8"/>'


def svg(body, size='viewBox="0 0 100 100"', head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{head}<svg {spaces} {size}>{body}</svg>"


def linking(target, tag="image"):
    return svg(f'<{tag} xlink:href="{target}" width="100" height="100"/>')


def inline(text):
    return "data:image/svg+xml;base64," + base64.b64encode(text.encode()).decode()


PLAIN = {
    "shapes": '<circle cx="30" cy="30" r="20" fill="navy"/><rect x="50" y="50" width="40" height="30" rx="9"/>',
    "curves": '<path d="M10 10Q90 0 90 50T50 90A30 20 30 1 1 10 10z M40 40h20v20h-20z" fill-rule="evenodd"/>',
    "strokes": '<g transform="rotate(20 50 50) scale(2)" fill="none" stroke="red" stroke-width="4">'
    '<polyline points="10,10 30,15 15,35" stroke-linecap="round" stroke-linejoin="round"/></g>',
    "classes": "<style>.a,.b{fill:#123}\n.b{stroke:red;stroke-width:6}</style>"
    '<ellipse class="b" cx="50" cy="50" rx="40" ry="20"/>',
    "reused": '<defs><path id="p" d="M0 0h30v30z"/></defs><use xlink:href="#p" x="10" y="50" fill="teal"/>'
    '<g style="display:none"><rect width="99" height="99"/></g>',
    "overhanging": '<circle cx="0" cy="0" r="80" fill="orange"/>',
}
PLAIN |= {
    "gradient": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
    '<rect width="100" height="100" fill="url(#g)"/>',
    "clip": '<clipPath id="c"><circle cx="50" cy="50" r="30"/></clipPath>'
    '<rect width="99" height="99" clip-path="url(#c)"/>',
    "opacity": '<g style="opacity:.5"><rect width="60" height="60"/></g>',
    "dashes": '<path d="M0 50H100" stroke="black" stroke-width="20" stroke-dasharray="10"/>',
    "radial": '<radialGradient id="a" fx="30%" fy=".3"><stop offset=".2" stop-color="#fff" stop-opacity=".2"/>'
    '<stop offset="90%" style="stop-color:rgb(0,0,200)"/></radialGradient>'
    '<radialGradient id="b" xlink:href="#a" gradientTransform="rotate(15)"/>'
    '<ellipse cx="50" cy="40" rx="45" ry="30" fill="url(#b)" transform="skewX(10)"/>',
    "gradient-stroke": '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="20" x2="80" y2="30">'
    '<stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
    '<path d="M20 20H80V40" fill="none" stroke="url(#g)" stroke-width="14" stroke-linecap="square" '
    'stroke-linejoin="bevel" transform="scale(1 2)"/>',
    "two-clips": '<path id="p" d="M0 0h60v60H0z"/><clipPath id="c"><use href="#p" x="35"/>'
    '<circle cx="40" cy="60" r="30" fill="none"/></clipPath><rect width="99" height="99" clip-path="url(#c)"/>',
    "mask": '<mask id="m"><rect width="80" height="80" fill="#aaa"/><circle cx="40" cy="40" r="20"/></mask>'
    '<rect width="99" height="99" fill="red" mask="url(#m)"/>',
    "alpha-mask": '<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="60" '
    'height="99"><circle cx="50" cy="50" r="40"/></mask><rect width="99" height="99" mask="url(#m)"/>',
    "symbol": '<symbol id="s" viewBox="5 5 10 10"><circle cx="10" cy="10" r="6" fill="currentColor"/></symbol>'
    '<use href="#s" x="10" y="20" width="80" height="50" color="rgba(200,0,0,.6)"/>',
    "stroke-under": "<style>/* a */rect{fill:red}#r{stroke:blue}</style>"
    '<rect id="r" x="20%" y="20" width="60" height="60" rx="30" ry="9" stroke-width="24" paint-order="stroke"/>',
}
RICH = {
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="4"/></filter><circle cx="50" r="30" filter="url(#f)"/>',
}


@pytest.mark.parametrize("case", PLAIN | RICH)
def test_art_looks_as_in_a_viewer_and_plain_art_stays_paths(build, case):
    art = svg((PLAIN | RICH)[case])
    run = build(KIT, *PDF, files={"art/a.svg": art}).clean()
    assert bool(stored(run)) == (case in RICH)
    page = raster(run.out / "cards.pdf", dpi=127)
    printed = page.crop([round(5 * v) for v in (LEFT + 10, TOP + 10, LEFT + 50, TOP + 50)]).resize((40, 40))
    viewed = PIL.Image.open(BytesIO(resvg_py.svg_to_bytes(art, width=200, background="#1ea01e"))).convert("RGB")
    assert max(ImageStat.Stat(ImageChops.difference(printed, viewed.resize((40, 40)))).mean) < 4


@pytest.mark.parametrize(
    "art",
    [
        svg(HALVES, 'width="100" height="100"'),
        svg(HALVES, 'width="30mm" height="30mm" viewBox="0,0,100,100"'),
        svg(HALVES, 'width="100%" height="100%" viewBox="0 0 100 100"').encode("utf-16"),
        gzip.compress(svg(HALVES).encode(), mtime=0),
        svg(HALVES.replace("#c81e1e", "&red;"), head='<!DOCTYPE svg SYSTEM "svg11.dtd" [<!ENTITY red "#c81e1e">]>'),
        linking("my%20photo.png"),
        linking("b.svg"),
        linking(inline(svg(HALVES))),
    ],
    ids=["pixels", "millimetres", "utf-16", "svgz", "entity", "linked", "nested", "inline"],
)
def test_files_as_drawing_programs_save_them(build, art):
    files = {"art/a.svg": art, "art/b.svg": linking("my photo.png"), "art/my photo.png": saved(halves())}
    assert colors(build(KIT, *PDF, files=files).clean(), (12, 48), (48, 12), (52, 30)) == like(RED, BLUE, GREEN)


def test_text_is_drawn_with_a_note(build):
    art = svg('<text x="0" y="90" font-size="300" font-family="Nowhere" font-weight="bold" fill="#c81e1e">I</text>')
    run = build(KIT, *PDF, files={"art/a.svg": art})
    assert run.only("svg-text")["severity"] == "note" and colors(run, (28, 30)) == like(RED)


@pytest.mark.parametrize(("body", "pictures"), [(HALVES, 1), (HALVES.replace("#1e1ec8", "#c81e1e"), 0)])
def test_paths_are_given_a_bleed(build, body, pictures):
    art = svg(
        body.replace('"100"', '"140"') + '<circle cx="50" cy="70" r="9" fill="#1e1ec8"/>', 'viewBox="0 0 100 140"'
    )
    run = build(kit("picture", "a.svg"), *PDF, files={"a.svg": art}).clean()
    assert colors(run, (-2, -2), (31, 44)) == like(RED, BLUE) and len(stored(run)) == pictures


@pytest.mark.parametrize(
    "art",
    [
        linking("../../secret.png"),
        linking("{secret}"),
        linking("..%2F..%2Fsecret.png"),
        linking("link.png"),
        linking("#/../../../secret.png"),
        linking("../../secret.png#p", "use"),
        linking(inline(linking("../../secret.png"))),
        linking("b.svg"),
        svg('<filter id="f"><feImage href="../../secret.png"/></filter><rect width="9" height="9" filter="url(#f)"/>'),
    ],
)
def test_art_reads_nothing_outside_the_kit(check, folder, art):
    (secret := folder.parent / "secret.png").write_bytes(saved(halves()))
    (folder / "art").mkdir()
    (folder / "art" / "link.png").symlink_to(secret)
    files = {"art/a.svg": art.replace("{secret}", str(secret)), "art/b.svg": linking("../../secret.png")}
    assert "art/a.svg" in check(KIT, files=files).only("outside-kit")["message"]


def test_style_sheets_and_includes_are_never_loaded(build, folder):
    (sheet := folder.parent / "other.css").write_text("rect {fill: black !important}")
    include = f'<x:include xmlns:x="http://www.w3.org/2001/XInclude" href="{sheet}" parse="text"/>'
    art = svg(f"<style>@import url({sheet});{include}</style>{HALVES}", head=f'<?xml-stylesheet href="{sheet}"?>')
    assert colors(build(KIT, *PDF, files={"art/a.svg": art}).clean(), (15, 30)) == like(RED)


_DOUBLING = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(40))


@pytest.mark.parametrize(
    ("art", "code"),
    [
        (linking("https://example.invalid/a.png"), "missing-file"),
        (svg("<text>&e;</text>", head='<!DOCTYPE svg [<!ENTITY e SYSTEM "../../secret.txt">]>'), "bad-image"),
        (svg("<text>&b;</text>", head='<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>'), "bad-image"),
        (svg("&a;" * 9000, head=f'<!DOCTYPE svg [<!ENTITY a "{"ha" * 9000}">]>'), "limit"),
        (svg('<path id="g0" d="M0 0h1v1z"/>' + _DOUBLING), "limit"),
        (svg('<g id="a"><use href="#a"/></g>'), "limit"),
        (svg("<g>" * 500 + "</g>" * 500), "limit"),
        (linking("a.svg"), "limit"),
        (svg(HALVES)[:-20], "bad-image"),
        (svg(HALVES, 'viewBox="0 0 0 0"'), "bad-image"),
        ("<html/>", "bad-image"),
    ],
    ids=["url", "file-entity", "laughs", "long-entity", "doubling", "loop", "deep", "itself", "cut", "no-size", "html"],
)
def test_art_that_would_explode_or_cannot_be_read(check, art, code):
    assert "a.svg" in check(KIT, files={"art/a.svg": art}).only(code)["message"]


def test_a_drawing_that_takes_too_long_is_stopped(check, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0)
    assert "seconds" in check(KIT, files={"art/a.svg": svg(RICH["blur"])}).only("limit")["message"]


@pytest.mark.parametrize("view", ["0 0 1e999 10", "0 0 1e-300 1e30", "1e308 0 10 10"])
def test_a_symbol_with_an_absurd_view_box_is_measured_by_its_ink(build, view):
    sheet = svg(f'<symbol id="a" viewBox="{view}"><rect width="9" height="9"/></symbol>')
    kit = 'parts: {d: {kind: deck, back: none, cards: [{title: A, text: ":s.svg#a:"}]}}'
    assert not build(kit, "--only", "d", "--format", "pdf", files={"s.svg": sheet}).diagnostics
