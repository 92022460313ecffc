"""Who is at the table, as people join and leave between rounds, and whose turn that makes it."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rankprint.scoring.rules.standings import Objection, player_count

MOST_SEATS = 24
"""A record lists at most this many people, those who have left included."""

Present: TypeAlias = tuple[bool, ...]
"""Whether each seat is at the table."""


def next_table(present: Present | None, tables: Sequence[Present], seats: int) -> Present:
    """Returns who plays the next round: as the record says, or else whoever played the last."""
    return present or (tables[-1] if tables else (True,) * seats)


def round_the_table(present: Present, after: int) -> list[int]:
    """Returns the seats at the table in order, from the one that follows the seat `after`."""
    seats = [seat for seat, is_there in enumerate(present) if is_there]
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def starters(tables: Sequence[Present]) -> list[int]:
    """Returns who starts each round. The start passes left, over anyone who is away."""
    seats = [-1]
    for present in tables:
        seats.append(round_the_table(present, seats[-1])[0])
    return seats[1:]


def next_judge(present: Present, judges: Sequence[int]) -> int:
    """Returns the next seat round the table among those who have judged least often."""
    return min(round_the_table(present, judges[-1] if judges else -1), key=judges.count)


def listed_players(
    seats: int, allowed: range, game: str, key: str, seats_change: bool
) -> Iterator[Objection]:
    """Yields what is wrong with the number of names. With changes, more than a table is fine."""
    if not (seats_change and allowed[-1] < seats <= MOST_SEATS):
        yield from player_count(seats, allowed, game, key)


def one_for_each(values: Sequence[object], seats: int, key: str) -> Iterator[Objection]:
    if len(values) != seats:
        message = f"there are {seats} players, but {key} lists {len(values)}"
        hint = "give one entry for each player, in seat order"
        yield Objection("seat-count", (key,), message, hint)


def table_objections(
    present: Present, seats: int, allowed: range, game: str, key: str = "present"
) -> Iterator[Objection]:
    """Yields what is wrong with who is at the table, which the value of `key` says."""
    yield from one_for_each(present, seats, key)
    if len(present) == seats and sum(present) not in allowed:
        message = f"{game} takes {allowed[0]} to {allowed[-1]} players, and {sum(present)} are here"
        yield Objection("player-count", (key,), message, "check who is marked as away")
