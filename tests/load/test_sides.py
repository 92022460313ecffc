"""Folders and tables of finished art, named as card tools and people name them."""

import pytest

from tests.load.deck_support import read


def folder(tmp_path, names, **table):
    for name in names.split(", "):
        (path := tmp_path / "art" / f"{name}.png").parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return read(tmp_path / "art", **table)


def pairs(found):
    backs = (card.extra.get("back") for card in found.cards)
    both = zip(found.cards, backs, strict=True)
    return [(card.picture.written[:-4], back and back.written[:-4]) for card, back in both]


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        ("01_F, 01_B, 02_F, 02_B", [("01_F", "01_B"), ("02_F", "02_B")]),
        ("orc, _back", [("orc", "_back")]),
        ("orc, Rückseite", [("orc", "Rückseite")]),
        ("as-recto, as-verso", [("as-recto", "as-verso")]),
        (
            "fronts/a, fronts/b, backs/b, backs/a",
            [("fronts/a", "backs/a"), ("fronts/b", "backs/b")],
        ),
        ("Faces/a, Faces/b, Back/blue", [("Faces/a", "Back/blue"), ("Faces/b", "Back/blue")]),
        ("plan, plan b, plan f", [("plan", None), ("plan b", None), ("plan f", None)]),
    ],
)
def test_each_face_finds_its_back(tmp_path, names, wanted):
    found = folder(tmp_path, names, kind="images")
    assert (pairs(found), found.problems) == (wanted, [])


def test_folders_of_fronts_and_backs_need_no_kind(tmp_path):
    assert [card.kind for card in folder(tmp_path, "fronts/a, backs/a").cards] == ["images"]


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("01a, 01b, 02a, 02b", "stray-back"),
        ("orc, back_blue", "stray-back"),
        ("fronts/a, backs/a, backs/z, backs/y", "stray-back"),
        ("orc x3", "unread-count"),
        ("2x elf", "unread-count"),
    ],
)
def test_a_name_that_may_mean_more_is_a_warning(tmp_path, names, code):
    assert code in dict(folder(tmp_path, names, kind="images").problems)


def test_the_name_in_the_hint_gives_its_copies(tmp_path):
    found = folder(tmp_path, "orc x3[face,3]", kind="images")
    assert ([card.count for card in found.cards], found.problems) == ([3], [])


def test_numbered_cards_are_not_tiles_in_silence(tmp_path):
    assert "--kind images" in folder(tmp_path, "card_01, card_02").said


def test_a_table_of_front_and_back_images(tmp_path):
    folder(tmp_path, "a, b")
    found = read(tmp_path / "art/a.csv", "Front Image,Back Image,Quantity\na.png,b.png,2\n")
    assert (pairs(found), found.cards[0].count, found.problems) == ([("a", "b")], 2, [])
