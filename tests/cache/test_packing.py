"""Values of the model come back from their bytes exactly, and those bytes can call nothing."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen import cache
from printgen.cache import packing
from printgen.cache.packing import NotPackable, NotUnpackable, pack_model, unpack_model
from printgen.model.color import Color
from printgen.model.diagnostic import Position, Source
from printgen.model.drawing import ImageData, PathItem, group
from printgen.model.geometry import IDENTITY, Box
from printgen.model.outline import rect
from printgen.model.text import FontFace
from printgen.text.markup import ComposedText, compose_text

NUMBERS = st.floats(allow_nan=False) | st.integers()
VALUES = st.recursive(
    NUMBERS | st.none() | st.booleans() | st.text() | st.binary() | st.builds(Box, *[NUMBERS] * 4),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(st.text(), inner),
)


@given(VALUES | st.lists(st.floats()).map(tuple))
def test_a_value_comes_back_with_its_types_and_the_sign_of_its_zeros(value):
    assert repr(unpack_model(pack_model(value))) == repr(value)


def test_shared_and_known_objects_stay_the_same_objects():
    path = PathItem(rect(Box(0, 0, 1, 2)), Color(1, 0, 0))
    drawing = path, group([path, PathItem(path.outline, path.fill)])
    first, inner = unpack_model(pack_model(drawing, [IDENTITY]), [IDENTITY])
    assert repr((first, inner)) == repr(drawing)
    assert inner.items[0] is first is not inner.items[1] and inner.transform is IDENTITY


def test_a_text_keeps_its_position_and_which_of_its_words_are_a_users():
    text = compose_text([("**", False), ("a*b", True)], Position(Source("kit.yaml", Path("kit.yaml"), ["x"]), 1, 3))
    back = unpack_model(pack_model(text))
    assert (type(back), back, back.parts, back.at[1:], back.at.text) == (ComposedText, text, text.parts, (1, 3), "x")


def test_a_picture_comes_back_with_its_digest():
    picture = ImageData("png", bytes(range(256)), 2, 3)
    assert unpack_model(pack_model(picture)).digest == picture.digest


def test_a_font_is_stored_apart_and_is_missed_if_it_is_lost():
    with cache.use_cache_folder():
        data = pack_model(FontFace("Own", b"glyphs" * 1000, 0.7))
    with cache.use_cache_folder(False), pytest.raises(NotUnpackable):
        unpack_model(data)
    with cache.use_cache_folder():
        assert len(data) < 200 and unpack_model(data).data == b"glyphs" * 1000


def test_a_function_or_a_huge_value_is_refused(monkeypatch):
    monkeypatch.setattr(packing, "_MAX_FLOATS", 10)
    for value in ([len], [object()], (0.5,) * 11):
        with pytest.raises(NotPackable):
            pack_model(value)


@pytest.mark.parametrize(
    "kind", ["builtins:print", "pathlib:Path", "printgen.api:build", "printgen.api:Path", "printgen.api:Kit"]
)
def test_bytes_may_name_only_our_own_data_classes(kind):
    with pytest.raises(NotUnpackable):
        unpack_model(json.dumps([1, [kind], ["text", [0, 0]]]).encode() + b"\n")
