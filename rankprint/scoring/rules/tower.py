"""How tiles move on Ranking's tower, and so which boards a round can end with."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

SLOTS = range(7)
START_SLOT = 3
TILES = 7

Board: TypeAlias = tuple[int, ...]
"""A board holds the number of tiles on each slot, from the bottom up."""


def opening(tiles: int = TILES) -> Board:
    return tuple(tiles if slot == START_SLOT else 0 for slot in SLOTS)


def is_final(board: Board) -> bool:
    return board[0] > 0 and board[-1] > 0


def legal_moves(board: Board) -> list[int]:
    """Returns the slots on which two tiles can be compared."""
    return [] if is_final(board) else [slot for slot in SLOTS[1:-1] if board[slot] >= 2]


def move(board: Board, slot: int) -> Board:
    """Returns the board after one tile of `slot` has gone up and another down."""
    if slot not in legal_moves(board):
        raise ValueError(f"no two tiles can be compared on slot {slot} of {board}")
    change = {slot - 1: 1, slot: -2, slot + 1: 1}
    return tuple(tiles + change.get(at, 0) for at, tiles in enumerate(board))


def positions(tiles: int = TILES) -> set[Board]:
    """Returns every board that play can reach."""
    seen = frontier = {opening(tiles)}
    while frontier:
        frontier = {move(board, slot) for board in frontier for slot in legal_moves(board)} - seen
        seen = seen | frontier
    return seen


@cache
def final_boards() -> tuple[Board, ...]:
    return tuple(sorted(filter(is_final, positions())))


def can_end_with(slots: Iterable[int]) -> bool:
    """Says whether some finished board has a tile for each of these slots."""
    wanted = Counter(slots).items()
    return any(all(board[slot] >= tiles for slot, tiles in wanted) for board in final_boards())
