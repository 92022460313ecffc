"""The example game: cards, hexagons, rules, a score pad and a box, from files alone."""

import csv
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

import rankprint
from rankprint.load.bundled import CONTENT
from tests.draw.game_support import faces_of

GAME = CONTENT / "firefly-market"
FIRST_RELEASE = Path(__file__).parents[1] / "compatibility/release1/new/firefly-market"
STALLS = {
    "treat": (0xC9, 0x3F, 0x55),
    "tune": (0x12, 0x7A, 0x87),
    "charm": (0x76, 0x50, 0xB8),
    "critter": (0x4A, 0x7D, 0x2C),
}
PIECES = {"wares": 60, "glades": 22, "fireflies": 24, "score-card": 1, "score-pad": 1}


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def letters(text):
    """An icon is copied from the PDF as its name, and a mark is not printed."""
    return re.sub(r"[\s*{}]", "", text)


WARES, GLADES = rows(GAME / "decks/wares.csv"), rows(GAME / "decks/woodland-glades.csv")


@pytest.mark.slow
def test_each_ware_shows_its_row(tmp_path):
    game = shutil.copytree(GAME, tmp_path / "game")
    with faces_of(game, only=["wares"], gap=0, margin=6.35, paper="a4") as faces:
        for number, (ware, face) in enumerate(zip(WARES, faces, strict=True), 1):
            # The stars and the title stand side by side, and a viewer may read either first.
            heads = ware["stars"] + ware["title"], ware["title"] + ware["stars"]
            shown = ["Free" * (ware["cost"] == "0"), ware["stall"].title(), ware["body"]]
            shown += ware["flavour"], f"Firefly Market {number}/60"
            assert letters(face.text) in [letters(head + "".join(shown)) for head in heads]
            assert not set(face.text) & set("*{}")
        for ware, face in list(zip(WARES, faces, strict=True))[::7]:
            stall = STALLS[ware["stall"]]
            assert face.colour_at(34, 52.4) == stall
            pips = [face.colour_at(7.9 + 6.3 * place, 53.5) != stall for place in range(4)]
            assert ware["cost"] == "0" or sum(pips) == int(ware["cost"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a4", "backs": "duplex", "tuck_box": True},
        {"paper": "letter", "low_ink": True, "backs": "duplex", "tuck_box": True},
        {"card_size": "bridge", "bleed": 3},
    ],
)
def test_it_builds_whole_with_one_sheet_of_rules(tmp_path, options):
    result = rankprint.build(GAME, output=tmp_path, **options)
    (file,) = result.files
    assert (result.diagnostics, file.rulebook_pages) == ((), 2)
    fronts = Counter(piece.kind for piece in file.pieces if piece.side == "front")
    assert {kind: fronts[kind] for kind in PIECES} == PIECES


def test_the_rulebook_shows_real_cards_and_explains_every_keyword():
    rulebook, style = (
        yaml.safe_load((GAME / name).read_text(encoding="utf-8"))
        for name in ("rulebook.yaml", "layouts/style.yaml")
    )
    cards = {row["title"]: row for row in WARES + GLADES}
    for sample in rulebook["samples"].values():
        fields = {name: str(value) for name, value in sample.items() if name != "kind"}
        assert not fields or fields.items() <= cards[sample["title"]].items()
    assert [word for word, _ in rulebook["blocks"]["keywords"]["table"][1:]] == style["keywords"]
    assert all(any(word in ware["body"] for ware in WARES) for word in style["keywords"])
    assert all(bool(ware["at_once"]) == ("At once" in ware["body"]) for ware in WARES)


def test_the_wares_of_release_1_keep_their_ids():
    titles = {ware["title"] for ware in rows(FIRST_RELEASE / "decks/wares.csv")}
    assert titles < {ware["title"] for ware in WARES}


def test_its_numbers_keep_the_game_going():
    assert Counter(ware["stall"] for ware in WARES) == dict.fromkeys(STALLS, 15)
    # A player who may not gather can afford any ware, and the market is full to the end.
    assert max(int(ware["cost"]) for ware in WARES) < 5
    assert len(WARES) - 4 * 9 >= 4
