import pytest
from hypothesis import given
from hypothesis import strategies as st

from rankprint.scoring.rules.ranking import RankingGame, RankingRound

PLAYERS = ("Ana", "Ben", "Cho")


def game(*slots, stones=(0, 0, 0), **house_rules):
    return RankingGame(PLAYERS, tuple(RankingRound(s, stones) for s in slots), **house_rules)


def test_the_worked_example_slot_4_with_two_stones_scores_2():
    assert game((4, 6, 3), stones=(2, 0, 1)).standings().totals == (2, 6, 2)


@pytest.mark.parametrize(("no_negative_rounds", "points"), [(False, -2), (True, 0)])
def test_a_round_scores_below_zero_unless_the_house_rule_is_on(no_negative_rounds, points):
    played = game((0, 6, 3), stones=(2, 0, 0), no_negative_rounds=no_negative_rounds)
    assert played.standings().totals == (points, 6, 3)


@pytest.mark.parametrize(
    ("last", "outcome", "winners"),
    [
        ((2, 4, 0), "playing", ()),
        ((3, 4, 0), "won", (0,)),
        ((3, 6, 0), "won", (1,)),
        ((3, 5, 0), "tied", (0, 1)),
    ],
)
def test_15_points_end_the_game_and_the_highest_total_wins(last, outcome, winners):
    standings = game((6, 5, 0), (6, 5, 0), last).standings()
    assert (standings.outcome, standings.winners) == (outcome, winners)


def test_the_target_replaces_15():
    assert game((6, 5, 0), target=6).standings().outcome == "won"
    assert game(*[(6, 5, 0)] * 3, target=19).standings().outcome == "playing"


def test_the_start_passes_round_the_table():
    standings = game(*[(1, 2, 3)] * 4).standings()
    assert [played.turn.name for played in standings.rounds] == ["Ana", "Ben", "Cho", "Ana"]
    assert standings.next_turn.name == "Ben"


@given(st.lists(st.tuples(*[st.integers(0, 6)] * 3), max_size=12), st.integers(1, 30))
def test_the_game_ends_at_the_first_round_that_reaches_the_target(rounds, target):
    standings = game(*rounds, target=target).standings()
    counted = rounds[: len(standings.rounds)]
    assert standings.totals == tuple(sum(slots[seat] for slots in counted) for seat in range(3))
    assert (standings.outcome == "playing") == (max(standings.totals) < target)
    assert all(sum(slots[seat] for slots in counted[:-1]) < target for seat in range(3))
