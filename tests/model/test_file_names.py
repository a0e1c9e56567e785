from hypothesis import given
from hypothesis import strategies as st

from printgen.model.file_names import make_safe_names


@given(st.lists(st.text(max_size=300) | st.sampled_from(["a", "A", "a-2", "CON", "nul.txt", "..", "../x", "a/b"])))
def test_names_are_safe_and_distinct(names):
    safe = make_safe_names(names)
    assert len({name.casefold() for name in safe}) == len(names)
    for name in safe:
        assert not set(name) & set('/\\:*?"<>|\0') and name == name.strip(". ") and 0 < len(name.encode()) < 200
        assert name.split(".")[0].upper() not in ("CON", "NUL")
