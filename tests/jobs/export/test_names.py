import re
import unicodedata

from hypothesis import example, given
from hypothesis import strategies as st

from rankprint.jobs.export.names import file_names

AWKWARD = ["CON", "nul", "com¹", "a/b", "a\\b", "a:b", "../up", "end.", "", "🚗", "🍕", "\ud800"]
ALIKE = ["A", "a", "\u00e9", "e\u0301", "ß", "ss", "ı", "i", "x" * 300, "x" * 301, "𠀀" * 300]


@given(st.lists(st.text() | st.text("aAıİi é-_./\u0301\ufe0f", max_size=3), unique=True))
@example(AWKWARD + ALIKE)
def test_names_are_safe_and_distinct_on_every_file_system(texts):
    names = [file_names(texts)[text] for text in texts]
    for as_compared in (str.upper, lambda name: unicodedata.normalize("NFD", name).casefold()):
        assert len(set(map(as_compared, names))) == len(texts)
    for name in names:
        assert re.fullmatch(r'[^\x00-\x20<>:"/\\|?*.=+@-][^\x00-\x20<>:"/\\|?*.]*', name)
        assert not re.fullmatch(r"CON|PRN|AUX|NUL|(COM|LPT)[\d¹²³]", name.upper())
        assert len(name.encode("utf-8")) <= 200


def test_ordinary_ids_stay_readable_in_any_script():
    ids = ["hot-air-balloon", "crème", "हिन्दी", "誰が"]
    assert list(file_names(ids).values()) == ids


def test_a_name_does_not_depend_on_the_order():
    assert file_names(ALIKE) == file_names(reversed(ALIKE))
