"""A score pad as frozen data: how a game with no built-in rules is scored."""

from typing import NamedTuple

from rankprint.diagnostics import Place
from rankprint.model.messages import Message

PAD_PLAYERS = range(1, 13)
PAD_COLUMNS = range(1, 21)
PAD_ROUNDS = range(1, 100)
PAD_TARGETS = range(1, 1_000_000)
PAD_WORTHS = range(-9999, 10_000)
LONGEST_COLUMN_NAME = 60


class PadColumn(NamedTuple):
    name: Message
    """Its text is empty in the one column of a pad that names none."""
    each: int = 1
    """The points for each thing that is counted in this column."""


class ScorePad(NamedTuple):
    place: Place
    columns: tuple[PadColumn, ...]
    players: range = PAD_PLAYERS
    rounds: int | None = 1
    """This is None if a target ends the game."""
    target: int | None = None
    lowest_wins: bool = False

    @property
    def messages(self) -> tuple[Message, ...]:
        """Returns the names of the columns, which are all the words that a pad has."""
        return tuple(column.name for column in self.columns if column.name.text)
