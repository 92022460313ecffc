"""What every game's rules answer: how things stand, and what is wrong with an entry."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rankprint.diagnostics import Diagnostic, Severity

Outcome = Literal["playing", "won", "tied", "lost"]


class Objection(NamedTuple):
    """What the rules hold against an entry. A warning lets the entry count."""

    code: str
    path: tuple[str | int, ...]
    """The keys and positions that lead to the value at fault."""
    message: str
    hint: str
    severity: Severity = "error"


class Turn(NamedTuple):
    """Who starts a round, or judges a round of Rankster."""

    name: str
    seat: int
    """Seats count from 0. In the team game, this is the seat within the team."""
    team: int | None = None
    """In the team game, this is the Home team."""


class RoundScore(NamedTuple):
    points: tuple[int, ...]
    turn: Turn


@dataclass(frozen=True)
class Standings:
    """How a game stands. Points, totals and winners all follow the order of `names`."""

    game: str
    names: tuple[str, ...]
    """The players, the teams, or in the cooperative game `Right` and `Wrong`."""
    rounds: tuple[RoundScore, ...]
    totals: tuple[int, ...]
    outcome: Outcome
    winners: tuple[int, ...]
    next_turn: Turn | None
    """There is no next turn once the game is over."""
    rounds_left: int | None
    """This is None while a game goes on that points will end, and not rounds."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """The record's warnings."""

    def to_json(self) -> dict[str, object]:
        return {
            "game": self.game,
            "names": list(self.names),
            "rounds": [{"points": list(played.points)} for played in self.rounds],
            "totals": list(self.totals),
            "outcome": self.outcome,
            "winners": list(self.winners),
            "next_turn": self.next_turn._asdict() if self.next_turn else None,
            "rounds_left": self.rounds_left,
        }


def add_up(rounds: Sequence[RoundScore], sides: int) -> tuple[int, ...]:
    return tuple(sum(played.points[side] for played in rounds) for side in range(sides))


def highest_wins(totals: Sequence[int]) -> tuple[Outcome, tuple[int, ...]]:
    top = tuple(side for side, total in enumerate(totals) if total == max(totals))
    return "won" if len(top) == 1 else "tied", top


def called(
    names: Sequence[str], numbers: Sequence[int] | None = None, noun: str = "Player"
) -> tuple[str, ...]:
    """Returns the names to show. Whoever has no name goes by a number, such as "Player 2"."""
    pairs = zip(names, numbers or range(1, len(names) + 1), strict=True)
    return tuple(name.strip() or f"{noun} {number}" for name, number in pairs)


def player_count(count: int, allowed: range, game: str, key: str) -> Iterable[Objection]:
    if count not in allowed:
        message = f"{game} takes {allowed[0]} to {allowed[-1]} players, and this game has {count}"
        yield Objection("player-count", (key,), message, "list each player once, in seat order")


def with_points(totals: Sequence[int], gained: Sequence[int]) -> tuple[int, ...]:
    return tuple(total + points for total, points in zip(totals, gained, strict=True))
