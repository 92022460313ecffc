"""Ranking: the points of a round and the end of the game."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from rankprint.scoring.rules import seating, tower
from rankprint.scoring.rules.seating import Present
from rankprint.scoring.rules.standings import (
    Objection,
    RoundScore,
    Standings,
    Turn,
    highest_wins,
    with_points,
)

GAME = "ranking"
PLAYERS = range(3, 6)
TARGET = 15
TARGETS = range(1, 1000)
COLOURS = ("red", "blue", "green", "yellow", "purple")


def points(slot: int, stones: int, no_negative_rounds: bool = False) -> int:
    """Returns a tile's score: its slot, less the stones of its owner's colour on it."""
    return max(slot - stones, 0) if no_negative_rounds else slot - stones


class RankingRound(NamedTuple):
    slots: tuple[int | None, ...]
    """A seat that is not in the round has None."""
    stones: tuple[int, ...]

    @property
    def present(self) -> Present:
        return tuple(slot is not None for slot in self.slots)


class RankingGame(NamedTuple):
    players: tuple[str, ...]
    """The players are in seat order, and the first starts the first round."""
    rounds: tuple[RankingRound, ...] = ()
    target: int = TARGET
    no_negative_rounds: bool = False
    colours: tuple[str, ...] | None = None
    """The players' colours by seat, given only if they are not in the order of `COLOURS`."""
    start_points: tuple[int, ...] | None = None
    present: Present | None = None
    """Who plays the next round, if that is not whoever played the last."""
    numbers: tuple[int, ...] | None = None
    """The order in which the players came, if that is not the order of their seats."""

    def setup_objections(self, seats_change: bool = False) -> Iterator[Objection]:
        seats = len(self.players)
        yield from seating.listed_players(seats, PLAYERS, "Ranking", "players", seats_change)
        if self.numbers is not None:
            yield from seating.one_for_each(self.numbers, seats, "numbers")
        if self.start_points is not None:
            yield from seating.one_for_each(self.start_points, seats, "start_points")
        if self.present is not None:
            yield from seating.table_objections(self.present, seats, PLAYERS, "Ranking")
        if self.target not in TARGETS:
            message = f"the target must be {TARGETS[0]} to {TARGETS[-1]}, but it is {self.target}"
            hint = f"leave it out to play to {TARGET}"
            yield Objection("bad-target", ("house_rules", "target"), message, hint)
        # Once more people have played than there are colours, a leaver's colour is used again.
        distinct = seats > len(COLOURS) or len(set(self.colours or ())) == seats
        if self.colours is not None and not (len(self.colours) == seats and distinct):
            message = "each player needs one colour, and no two the same"
            yield Objection("bad-colours", ("colours",), message, "list the colours in seat order")

    def round_objections(self, played: RankingRound) -> Iterator[Objection]:
        errors = list(self._errors(played))
        yield from errors
        placed = [slot for slot in played.slots if slot is not None]
        if not errors and not tower.can_end_with(placed):
            slots = ", ".join(map(str, placed))
            message = f"no finished tower has tiles on the slots {slots}"
            hint = "the round counts as written; check that the slots were read correctly"
            yield Objection("impossible-board", ("slots",), message, hint, "warning")

    def _errors(self, played: RankingRound) -> Iterator[Objection]:
        seats = len(self.players)
        yield from seating.table_objections(played.present, seats, PLAYERS, "Ranking", "slots")
        yield from seating.one_for_each(played.stones, seats, "stones")
        for seat, slot in enumerate(played.slots):
            if slot is not None and slot not in tower.SLOTS:
                hint = f"the slots run from 0 at the bottom to {tower.SLOTS[-1]} at the top"
                yield Objection("bad-slot", ("slots", seat), f"the tower has no slot {slot}", hint)
        away = [seat for seat, slot in enumerate(played.slots) if slot is None]
        for seat, stones in enumerate(played.stones):
            most = 0 if seat in away else max(seats - len(away) - 1, 0)
            if not 0 <= stones <= most:
                message = f"a tile has 0 to {most} correct stones here, not {stones}"
                hint = "count only stones of the owner's colour: each opponent has one"
                yield Objection("bad-stones", ("stones", seat), message, hint)

    def standings(self) -> Standings:
        """Returns the standings at the last round or the game's end. The rounds must be sound."""
        names = self._names()
        tables = [played.present for played in self.rounds]
        tables.append(seating.next_table(self.present, tables, len(names)))
        turns = [Turn(names[seat], seat) for seat in seating.starters(tables)]
        scored: list[RoundScore] = []
        totals = self.start_points or (0,) * len(names)
        for played, turn in zip(self.rounds, turns, strict=False):
            tiles = zip(played.slots, played.stones, strict=True)
            gained = tuple(points(slot or 0, n, self.no_negative_rounds) for slot, n in tiles)
            scored.append(RoundScore(gained, turn))
            totals = with_points(totals, gained)
            if max(totals) >= self.target:
                return Standings(GAME, names, tuple(scored), totals, *highest_wins(totals), None, 0)
        return Standings(GAME, names, tuple(scored), totals, "playing", (), turns[-1], None)

    def _names(self) -> tuple[str, ...]:
        """Returns the names to show. A second player of a colour with no name is "Red 2"."""
        colours = self.colours or tuple(islice(cycle(COLOURS), len(self.players)))
        numbers = self.numbers or range(len(colours))
        arrivals = sorted(range(len(colours)), key=numbers.__getitem__)
        names = []
        for seat, (name, colour) in enumerate(zip(self.players, colours, strict=True)):
            use = [other for other in arrivals if colours[other] == colour].index(seat) + 1
            names.append(name.strip() or colour.title() + (f" {use}" if use > 1 else ""))
        return tuple(names)

    def to_json(self) -> dict[str, object]:
        return {
            "game": GAME,
            "players": self.players,
            **({"numbers": self.numbers} if self.numbers else {}),
            **({"colours": self.colours} if self.colours else {}),
            **({"start_points": self.start_points} if self.start_points else {}),
            **({"present": self.present} if self.present else {}),
            "house_rules": {"target": self.target, "no_negative_rounds": self.no_negative_rounds},
            "rounds": [played._asdict() for played in self.rounds],
        }
