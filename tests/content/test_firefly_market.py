"""The example game: a title, cost, picture and body on each card, from files alone."""

import csv
import shutil
from collections import Counter

import pytest

import rankprint
from rankprint.load.bundled import CONTENT
from tests.draw.game_support import faces_of

GAME = CONTENT / "firefly-market"
WARES = list(csv.DictReader((GAME / "decks/wares.csv").read_text(encoding="utf-8").splitlines()))
STALLS = {"treat": (0xD1, 0x49, 0x5B), "tune": (0x16, 0x80, 0x8C), "charm": (0x76, 0x50, 0xB8)}


def test_each_card_shows_its_row(tmp_path):
    with faces_of(shutil.copytree(GAME, tmp_path / "game"), gap=0, margin=6.35) as faces:
        cards = [face for face in faces if face.kind == "wares"]
        for ware, face in zip(WARES, cards, strict=True):
            badge = ["At once"] * bool(ware["at_once"])
            shown = ware["cost"], ware["title"], ware["body"], ware["stall"].title(), *badge
            assert face.text == " ".join((*shown, ware["stars"]))
        for ware, face in list(zip(WARES, cards, strict=True))[::9]:
            assert face.colour_at(4.5, 55) == STALLS[ware["stall"]]


@pytest.mark.parametrize(
    "options",
    [{"paper": "a4"}, {"paper": "letter", "low_ink": True}, {"card_size": "bridge", "bleed": 3}],
)
def test_it_builds_with_one_page_of_rules(tmp_path, options):
    result = rankprint.build(GAME, output=tmp_path, **options)
    assert (result.diagnostics, result.files[0].rulebook_pages) == ((), 1)
    assert Counter(piece.kind for piece in result.files[0].pieces) == {"wares": 27, "fireflies": 24}


def test_its_numbers_keep_the_game_going():
    assert Counter(ware["stall"] for ware in WARES) == dict.fromkeys(STALLS, 9)
    # A player with 5 fireflies must buy, and the last of four players' 24 buys has a full market.
    assert max(int(ware["cost"]) for ware in WARES) < 5
    assert len(WARES) - 23 >= 4
