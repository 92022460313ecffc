from itertools import permutations, product

import pytest

from rankprint.scoring.rules.rankster import CoopGame, RanksterRound, Team, TeamGame

RANKINGS = list(permutations((1, 2, 3)))
TEAMS = (Team("Owls", ("Ana", "Ben", "Cho")), Team("Foxes", ("Dev", "Eli")))
TABLE = {
    ("matches", "calls it right"): (2, 1),
    ("matches", "offers a miss"): (2, 0),
    ("misses", "calls it right"): (0, 0),
    ("misses", "offers a match"): (0, 1),
    ("misses", "offers a miss"): (0, 0),
}


def test_all_216_team_combinations_for_either_home_team_and_in_both_forms():
    combinations = list(product(RANKINGS, repeat=3))
    assert len(combinations) == 216
    for decision, guess, believed in combinations:
        agrees = believed == guess
        offer = "offers a match" if believed == decision else "offers a miss"
        row = ("matches" if guess == decision else "misses", "calls it right" if agrees else offer)
        home, rival = TABLE[row]
        full = RanksterRound(decision, guess, rival="right" if agrees else believed)
        short = RanksterRound(
            match=guess == decision,
            rival="right" if agrees else "wrong",
            rival_match=row[1] == "offers a match",
        )
        for played in (full, short):
            game = TeamGame(TEAMS, (played, played))
            assert not list(game.round_objections(played))
            assert [r.points for r in game.standings().rounds] == [(home, rival), (rival, home)]


def test_all_36_cooperative_combinations():
    totals = {
        (decision, guess): CoopGame(("A", "B", "C"), (RanksterRound(decision, guess),))
        .standings()
        .totals
        for decision, guess in product(RANKINGS, repeat=2)
    }
    assert len(totals) == 36
    assert [pair for pair in totals if totals[pair] == (1, 0)] == [(r, r) for r in RANKINGS]
    assert list(totals.values()).count((0, 1)) == 30


def test_the_worked_example_only_all_three_places_make_a_guess_right():
    moses, han_solo, madonna = 2, 1, 3
    decision = (moses, han_solo, madonna)
    rounds = (RanksterRound(decision, (2, 1, 3)), RanksterRound(decision, (3, 1, 2)))
    standings = CoopGame(("A", "B", "C"), rounds).standings()
    assert [played.points for played in standings.rounds] == [(1, 0), (0, 1)]


@pytest.mark.parametrize("order", ["ABCABC", "ABCDABCD", "ABCDE", "ABCDEF", "ABCDEFG", "ABCDEFGH"])
def test_cooperative_judges_go_round_twice_with_up_to_four_players(order):
    game = CoopGame(tuple(sorted(set(order))), (RanksterRound(match=True),) * 20)
    assert "".join(played.turn.name for played in game.standings().rounds) == order


@pytest.mark.parametrize(
    ("results", "outcome"),
    [("111100", "won"), ("111000", "tied"), ("110000", "lost"), ("11111", "playing")],
)
def test_the_group_needs_more_right_than_wrong_after_the_last_round(results, outcome):
    rounds = tuple(RanksterRound(match=result == "1") for result in results)
    standings = CoopGame(("A", "B", "C"), rounds).standings()
    assert (standings.outcome, standings.winners) == (outcome, ())


def test_teams_alternate_and_the_smaller_one_wraps_round():
    game = TeamGame(TEAMS, (RanksterRound(match=True, rival="right"),) * 6)
    standings = game.standings()
    assert [r.turn.name for r in standings.rounds] == ["Ana", "Dev", "Ben", "Eli", "Cho", "Dev"]
    assert [r.turn.team for r in standings.rounds] == [0, 1] * 3
    assert (standings.totals, standings.outcome, standings.winners) == ((9, 9), "tied", (0, 1))


def test_the_team_with_more_points_wins_but_only_after_the_last_round():
    rounds = (RanksterRound(match=False, rival="right"), RanksterRound(match=True, rival="wrong"))
    assert TeamGame(TEAMS, (rounds * 3)[:5]).standings().outcome == "playing"
    assert TeamGame(TEAMS, rounds * 3).standings().winners == (1,)
