"""A score pad: its record, its code and its paper. And a table at which people come and go."""

import json
import subprocess

import pytest

import rankprint
from rankprint.scoring.addresses import scorer_address
from tests.helper.games import PAD
from tests.helper.support import fragment
from tests.scoring.support import printed_codes


def scored(**record):
    return rankprint.score(link=fragment(record))


def refusals(**record):
    with pytest.raises(rankprint.RankprintError) as refused:
        scored(**record)
    return [found.code for found in refused.value.diagnostics]


def game_in(folder, text):
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    return folder


def test_counts_are_multiplied_and_the_last_round_ends_the_game():
    standings = scored(**PAD)
    assert [played.points for played in standings.rounds] == [(17, 7, 15), (-3, 26, 7)]
    assert (standings.outcome, standings.winners) == ("won", (1,))


def test_a_target_ends_the_game_and_equal_lowest_totals_share_the_win():
    game = {
        "game": "score-pad",
        "players": ["A", "B", "C"],
        "scoring": {"target": 9, "wins": "lowest"},
    }
    rounds = [{"counts": [8, 1, 0]}, {"counts": [1, 1, 2]}]
    assert scored(**game, rounds=rounds[:1]).outcome == "playing"
    assert scored(**game, rounds=rounds).winners == (1, 2)
    assert refusals(**game, rounds=rounds * 2) == ["round-after-end"]


def test_a_seat_that_is_away_scores_0_and_never_starts(tmp_path):
    text = "game: ranking\nplayers: [A, B, C, D]\nstart_points: [0, 0, 0, 2]\nrounds:\n"
    text += "  - {slots: [4, 6, 3, null]}\n  - {slots: [0, null, 6, 1]}\n"
    (tmp_path / "record.yaml").write_text(text, encoding="utf-8")
    standings = rankprint.score(tmp_path / "record.yaml")
    assert standings.totals == (4, 6, 9, 3)
    assert [played.turn.name for played in standings.rounds] + [standings.next_turn.name] == [
        *"ACD"
    ]


def test_more_people_may_pass_through_a_game_than_fit_at_its_table():
    game = {"game": "ranking", "players": [""] * 6}
    assert scored(**game, rounds=[{"slots": [None, 0, 6, 2, 4, 3]}]).names[5] == "Red 2"
    assert refusals(**game, rounds=[{"slots": [None] * 4 + [0, 6]}]) == ["player-count"]
    away = {"slots": [None, 0, 6, 2, 4, 3], "stones": [1, 0, 0, 0, 0, 0]}
    assert refusals(**game, rounds=[away]) == ["bad-stones"]


def test_both_teams_are_home_equally_often_after_someone_joins():
    teams = [{"players": [*"AB"]}, {"players": [*"XYZ"]}]
    played = {"match": True, "rival": "right"}
    early = {**played, "present": [True, True, True, True, False]}
    standings = scored(game="rankster-teams", teams=teams, rounds=[early] * 3 + [played] * 3)
    assert [each.turn.name for each in standings.rounds] == [*"AXBYAZ"]
    assert standings.rounds_left == 0


@pytest.mark.parametrize(
    ("scoring", "code"),
    [
        ("{rounds: 2, target: 9}", "bad-value"),
        ("{players: 4-2}", "bad-value"),
        ("{columns: [{name: A, each: 1.5}]}", "bad-value"),
        ("{columns: [{each: 2}, B]}", "missing-field"),
        ("{win: lowest}", "unknown-field"),
        (json.dumps({"columns": [f"{'Long name ' * 4}{n}" for n in range(12)]}), "qr-too-small"),
    ],
)
def test_a_bad_pad_or_one_too_long_to_scan_is_an_error_at_its_line(tmp_path, scoring, code):
    game = game_in(tmp_path, f"title: Harbour\nscoring: {scoring}\n")
    with pytest.raises(rankprint.RankprintError) as refused:
        printed_codes(game)
    assert [(found.code, found.line) for found in refused.value.diagnostics] == [(code, 2)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "end"),
    [("", "lang=en"), ("title: Oma & Opa", "lang=en&title=Oma%20%26%20Opa")],
)
def test_only_a_title_of_its_own_joins_a_games_code(tmp_path, text, end):
    codes = printed_codes(game_in(tmp_path, f"extends: rankster\n{text}\n"))
    assert codes == [f"http://rankprint.local:8765/#game=rankster&{end}"]


@pytest.mark.parametrize(
    ("given", "printed"),
    [("scorer", "scorer/"), ("scorer/", "scorer/"), ("a.html", "a.html"), ("a?b=c", "a/?b=c")],
)
def test_a_folders_address_gets_its_final_slash(given, printed):
    address = scorer_address(f"https://example.org/{given}", "ranking", "en")
    assert address == f"https://example.org/{printed}#game=ranking&lang=en"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scoring", "words"),
    [
        ({}, "Points"),
        ({"target": 999_999, "wins": "lowest"}, "Lowest total wins"),
        ({"players": 8, "rounds": 99, "columns": [f"Column {n}" for n in range(20)]}, "Column 19"),
        ({"columns": [{"name": "W" * 60, "each": -9999}, *"ABCDEFGHIJKLMNOPQRS"]}, "9999"),
        ({"rounds": 21, "columns": [{"name": "W" * 60, "each": 2}]}, "21"),
    ],
)
def test_the_paper_pad_fits_all_that_the_reader_allows(tmp_path, scoring, words):
    game = game_in(tmp_path, json.dumps({"title": "Harbour", "scoring": scoring}))
    result = rankprint.build(game, only="score-pad", output=tmp_path / "pad.pdf")
    assert not result.diagnostics
    assert words in subprocess.check_output(["pdftotext", tmp_path / "pad.pdf", "-"], text=True)
