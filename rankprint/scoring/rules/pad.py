"""Any game that has a score pad: counts in columns, added up over rounds."""

from collections.abc import Iterator
from typing import NamedTuple

from rankprint.scoring.rules import seating
from rankprint.scoring.rules.seating import Present
from rankprint.scoring.rules.standings import (
    Objection,
    RoundScore,
    Standings,
    Turn,
    called,
    highest_wins,
    with_points,
)

GAME = "score-pad"
COUNTS = range(-999_999, 1_000_000)


class PadRules(NamedTuple):
    """A score pad in one language."""

    columns: tuple[tuple[str, int], ...]
    """Each column's name, and the points for each thing counted in it."""
    players: range
    rounds: int | None
    target: int | None
    lowest_wins: bool

    def points(self, counts: tuple[int, ...]) -> int:
        return sum(count * each for count, (_, each) in zip(counts, self.columns, strict=True))

    def ends(self, rounds: int, totals: tuple[int, ...]) -> bool:
        return rounds == self.rounds if self.target is None else max(totals) >= self.target

    def to_json(self) -> dict[str, object]:
        return {
            "players": f"{self.players[0]}-{self.players[-1]}",
            "columns": [{"name": name, "each": each} for name, each in self.columns],
            **({"target": self.target} if self.target else {"rounds": self.rounds}),
            "wins": "lowest" if self.lowest_wins else "highest",
        }


class PadRound(NamedTuple):
    counts: tuple[tuple[int, ...] | None, ...]
    """By seat, then by column. A seat that is not in the round has None."""

    @property
    def present(self) -> Present:
        return tuple(counts is not None for counts in self.counts)


class PadGame(NamedTuple):
    players: tuple[str, ...]
    scoring: PadRules
    rounds: tuple[PadRound, ...] = ()
    start_points: tuple[int, ...] | None = None
    present: Present | None = None
    numbers: tuple[int, ...] | None = None
    """The order in which the players came, if that is not the order of their seats."""

    def setup_objections(self, seats_change: bool = False) -> Iterator[Objection]:
        seats, allowed = len(self.players), self.scoring.players
        yield from seating.listed_players(seats, allowed, "this game", "players", seats_change)
        if self.numbers is not None:
            yield from seating.one_for_each(self.numbers, seats, "numbers")
        if self.start_points is not None:
            yield from seating.one_for_each(self.start_points, seats, "start_points")
        if self.present is not None:
            yield from seating.table_objections(self.present, seats, allowed, "this game")

    def round_objections(self, played: PadRound) -> Iterator[Objection]:
        seats, allowed, columns = len(self.players), self.scoring.players, len(self.scoring.columns)
        yield from seating.table_objections(played.present, seats, allowed, "this game", "counts")
        for seat, counts in enumerate(played.counts):
            if counts is not None and len(counts) != columns:
                message = f"the pad takes {columns} for each player, and this one has {len(counts)}"
                hint = "give one number for each column, with 0 for nothing"
                yield Objection("column-count", ("counts", seat), message, hint)
            if any(count not in COUNTS for count in counts or ()):
                message = f"a count must be from {COUNTS[0]:,} to {COUNTS[-1]:,}"
                yield Objection("bad-count", ("counts", seat), message, "check its digits")

    def standings(self) -> Standings:
        """Returns the standings at the last round or the game's end. The rounds must be sound."""
        names, rules = called(self.players, self.numbers), self.scoring
        tables = [played.present for played in self.rounds]
        tables.append(seating.next_table(self.present, tables, len(names)))
        turns = [Turn(names[seat], seat) for seat in seating.starters(tables)]
        scored: list[RoundScore] = []
        totals = self.start_points or (0,) * len(names)
        for played, turn in zip(self.rounds, turns, strict=False):
            gained = tuple(rules.points(counts) if counts else 0 for counts in played.counts)
            scored.append(RoundScore(gained, turn))
            totals = with_points(totals, gained)
            if rules.ends(len(scored), totals):
                result = highest_wins([-total for total in totals] if rules.lowest_wins else totals)
                return Standings(GAME, names, tuple(scored), totals, *result, None, 0)
        left = None if rules.rounds is None else rules.rounds - len(scored)
        return Standings(GAME, names, tuple(scored), totals, "playing", (), turns[-1], left)

    def to_json(self) -> dict[str, object]:
        return {
            "game": GAME,
            "scoring": self.scoring.to_json(),
            "players": self.players,
            **({"numbers": self.numbers} if self.numbers else {}),
            **({"start_points": self.start_points} if self.start_points else {}),
            **({"present": self.present} if self.present else {}),
            "rounds": [played._asdict() for played in self.rounds],
        }
