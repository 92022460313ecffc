"""Ranking: the points of a round and the end of the game."""

from collections.abc import Iterator
from typing import NamedTuple

from rankprint.scoring.rules import tower
from rankprint.scoring.rules.standings import (
    Objection,
    RoundScore,
    Standings,
    Turn,
    highest_wins,
    player_count,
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
    slots: tuple[int, ...]
    stones: tuple[int, ...]


class RankingGame(NamedTuple):
    players: tuple[str, ...]
    """The players are in seat order, and the first starts the first round."""
    rounds: tuple[RankingRound, ...] = ()
    target: int = TARGET
    no_negative_rounds: bool = False
    colours: tuple[str, ...] | None = None
    """The players' colours by seat, given only if they are not in the order of `COLOURS`."""

    def setup_objections(self) -> Iterator[Objection]:
        yield from player_count(len(self.players), PLAYERS, "Ranking", "players")
        if self.target not in TARGETS:
            message = f"the target must be {TARGETS[0]} to {TARGETS[-1]}, but it is {self.target}"
            hint = f"leave it out to play to {TARGET}"
            yield Objection("bad-target", ("house_rules", "target"), message, hint)
        if self.colours is not None and not (
            len(self.colours) == len(set(self.colours)) == len(self.players)
        ):
            message = "each player needs one colour, and no two the same"
            yield Objection("bad-colours", ("colours",), message, "list the colours in seat order")

    def round_objections(self, played: RankingRound) -> Iterator[Objection]:
        errors = list(self._errors(played))
        yield from errors
        if not errors and not tower.can_end_with(played.slots):
            slots = ", ".join(map(str, played.slots))
            message = f"no finished tower has tiles on the slots {slots}"
            hint = "the round counts as written; check that the slots were read correctly"
            yield Objection("impossible-board", ("slots",), message, hint, "warning")

    def _errors(self, played: RankingRound) -> Iterator[Objection]:
        seats = len(self.players)
        for key, values in (("slots", played.slots), ("stones", played.stones)):
            if len(values) != seats:
                message = f"there are {seats} players, but {key} lists {len(values)}"
                hint = "give one number for each player, in seat order"
                yield Objection("seat-count", (key,), message, hint)
        for seat, slot in enumerate(played.slots):
            if slot not in tower.SLOTS:
                hint = f"the slots run from 0 at the bottom to {tower.SLOTS[-1]} at the top"
                yield Objection("bad-slot", ("slots", seat), f"the tower has no slot {slot}", hint)
        for seat, stones in enumerate(played.stones):
            if stones not in range(seats):
                message = f"a tile has 0 to {seats - 1} correct stones here, not {stones}"
                hint = "count only stones of the owner's colour: each opponent has one"
                yield Objection("bad-stones", ("stones", seat), message, hint)

    def standings(self) -> Standings:
        """Returns the standings at the last round or the game's end. The rounds must be sound."""
        colours = zip(self.players, self.colours or COLOURS, strict=False)
        names = tuple(name.strip() or colour.title() for name, colour in colours)

        def turn(index: int) -> Turn:
            return Turn(names[index % len(names)], index % len(names))

        scored: list[RoundScore] = []
        totals = (0,) * len(names)
        for index, played in enumerate(self.rounds):
            tiles = zip(played.slots, played.stones, strict=True)
            gained = tuple(points(*tile, self.no_negative_rounds) for tile in tiles)
            scored.append(RoundScore(gained, turn(index)))
            totals = tuple(map(sum, zip(totals, gained, strict=True)))
            if max(totals) >= self.target:
                return Standings(GAME, names, tuple(scored), totals, *highest_wins(totals), None, 0)
        return Standings(GAME, names, tuple(scored), totals, "playing", (), turn(len(scored)), None)

    def to_json(self) -> dict[str, object]:
        return {
            "game": GAME,
            "players": self.players,
            **({"colours": self.colours} if self.colours else {}),
            "house_rules": {"target": self.target, "no_negative_rounds": self.no_negative_rounds},
            "rounds": [played._asdict() for played in self.rounds],
        }
