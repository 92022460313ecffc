"""How many cards each game needs."""

from collections.abc import Mapping
from typing import NamedTuple


class Supply(NamedTuple):
    kind: str
    cards: int
    """A full table needs this many."""
    reason: str
    fewest: int = 1
    """With fewer, not even the smallest table can play a round."""


SUPPLIES: Mapping[str, tuple[Supply, ...]] = {
    "ranking": (
        Supply(
            "tiles",
            5 * 6 + 2,
            "five players hold 6 each, and the stock adds 2 to a round",
            fewest=3 * 6 + 4,
        ),
        Supply("themes", 3, "no game ends in fewer than 3 rounds"),
    ),
    "rankster": (
        Supply("characters", 3 * 12, "two teams of six play 12 rounds of 3 characters", fewest=3),
        Supply("questions", 12, "two teams of six play 12 rounds"),
    ),
}
