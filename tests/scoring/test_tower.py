from functools import cache
from itertools import product

import pytest

from rankprint.scoring.rules import tower


@cache
def round_lengths(board):
    if tower.is_final(board):
        return frozenset({0})
    onward = (round_lengths(tower.move(board, slot)) for slot in tower.legal_moves(board))
    return frozenset(length + 1 for lengths in onward for length in lengths)


def test_seven_tiles_give_46_positions_and_7_final_boards():
    assert len(tower.positions()) == 46
    assert len(tower.final_boards()) == 7


def test_play_never_gets_stuck_and_takes_10_to_14_moves():
    assert all(tower.is_final(board) or tower.legal_moves(board) for board in tower.positions())
    lengths = round_lengths(tower.opening())
    assert (min(lengths), max(lengths)) == (10, 14)


@pytest.mark.parametrize("tiles", range(1, 6))
def test_five_tiles_or_fewer_never_finish(tiles):
    assert not any(map(tower.is_final, tower.positions(tiles)))


def test_a_move_sends_one_tile_up_and_one_down():
    assert tower.move(tower.opening(), 3) == (0, 0, 1, 5, 1, 0, 0)


@pytest.mark.parametrize(
    ("board", "slot"),
    [((0, 0, 1, 5, 1, 0, 0), 2), ((0, 0, 0, 7, 0, 0, 0), 4), ((1, 0, 2, 1, 2, 0, 1), 2)],
)
def test_a_move_needs_two_tiles_on_one_slot_of_an_unfinished_board(board, slot):
    with pytest.raises(ValueError, match="no two tiles"):
        tower.move(board, slot)


def test_possible_endings_agree_with_a_search_that_moves_single_tiles():
    seen, waiting, endings = set(), [(3,) * 7], set()
    while waiting:
        tiles = waiting.pop()
        if tiles in seen:
            continue
        seen.add(tiles)
        if 0 in tiles and 6 in tiles:
            endings.add(tiles)
            continue
        for i in range(6):
            if tiles[i] == tiles[i + 1]:
                moved = (*tiles[:i], tiles[i] - 1, tiles[i] + 1, *tiles[i + 2 :])
                waiting.append(tuple(sorted(moved)))
    for slots in product(range(7), repeat=4):
        fits = any(all(slots.count(s) <= tiles.count(s) for s in slots) for tiles in endings)
        assert tower.can_end_with(slots) == fits
