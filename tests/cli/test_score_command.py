import base64
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import rankprint
from rankprint.cli import main

RANKING = """\
format: 1
game: ranking
players: [Ana, 小明, Cho]
house_rules: {target: 8}
rounds:
  - {slots: [4, 6, 3], stones: [2, 0, 1]}
"""
TEAMS = """\
game: rankster-teams
teams:
  - {name: Owls, players: [Ana, Ben, Cho]}
  - {name: Foxes, players: [Dev, Eli]}
rounds:
  - {decision: [2, 1, 3], guess: [2, 1, 3], rival: right}
  - {decision: [3, 1, 2], guess: [1, 2, 3], rival: [3, 1, 2]}
  - {match: false, rival: wrong, rival_match: true}
"""
COOP = "game: rankster-coop\nplayers: [A, B, C]\nrounds:\n"


@pytest.fixture
def score(tmp_path):
    def run(text, *options):
        path = tmp_path / "game.yaml"
        path.write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["score", str(path), *options])

    return run


def link_to(text):
    return "http://rankprint.local:8765/#record=" + base64.urlsafe_b64encode(text).decode()


def test_the_table_lines_up_with_wide_characters(score):
    assert score(RANKING).stdout.splitlines() == [
        "Round  Starts  Ana  小明  Cho",
        "-----  ------  ---  ----  ---",
        "    1  Ana       2     6    2",
        "-----  ------  ---  ----  ---",
        "Total            2     6    2",
        "",
        "小明 starts round 2.",
    ]


def test_the_table_tells_being_away_from_scoring_nothing(score):
    record = "game: score-pad\nplayers: ['', '', Cho]\nnumbers: [1, 3, 2]\n"
    assert score(record + "rounds: [{counts: [0, null, 4]}]").stdout.splitlines()[:3:2] == [
        "Round  Starts    Player 1  Player 3  Cho",
        "    1  Player 1         0         -    4",
    ]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (RANKING + "  - {slots: [0, 2, 5]}\n", "Winner: 小明, with 8 points."),
        (RANKING + "  - {slots: [0, 2, 6]}\n", "A tie: 小明 and Cho have 8 points each."),
        (TEAMS, "Eli judges round 4 of 6. Home: Foxes."),
        (COOP, "A judges round 1 of 6."),
        (COOP + "- match: yes\n" * 6, "The group wins: 6 right, 0 wrong."),
        (COOP + "- match: no\n" * 6, "The group loses: 0 right, 6 wrong."),
        (COOP + "- match: yes\n- match: no\n" * 3, "A tie, which is no win: 3 right, 3 wrong."),
    ],
)
def test_the_last_line_says_who_is_next_or_who_won(score, text, verdict):
    assert score(text).stdout.splitlines()[-1] == verdict


def test_json(score):
    assert json.loads(score(TEAMS, "--json").stdout) == {
        "ok": True,
        "diagnostics": [],
        "game": "rankster-teams",
        "names": ["Owls", "Foxes"],
        "rounds": [{"points": [2, 1]}, {"points": [1, 0]}, {"points": [0, 1]}],
        "totals": [3, 2],
        "outcome": "playing",
        "winners": [],
        "next_turn": {"name": "Eli", "seat": 1, "team": 1},
        "rounds_left": 3,
    }


def test_a_bad_entry_is_shown_at_its_line_with_no_standings(score):
    result = score(RANKING + "  - {slots: [1, 9, 2]}\n")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "game.yaml:7:17: error[bad-slot]: round 2: the tower has no slot 9" in result.stderr


def test_a_name_cannot_steer_the_terminal(score):
    assert "\x1b" not in score('game: ranking\nplayers: ["\\e[2J", B, C]\n').stdout


@pytest.mark.parametrize("text", [RANKING, TEAMS, RANKING + "colours: [purple, red, green]\n"])
def test_a_link_holds_the_whole_game(score, text):
    link = score(text, "--link").stdout.strip()
    assert link.startswith("http://rankprint.local:8765/#record=")
    assert CliRunner().invoke(main, ["score", link]).stdout == score(text).stdout
    assert CliRunner().invoke(main, ["score", link, "--link"]).stdout.strip() == link
    assert (
        list(rankprint.score(link=link).totals)
        == json.loads(score(text, "--json").stdout)["totals"]
    )


def test_the_link_follows_the_scorer_url(score):
    result = score(TEAMS, "--link", "--scorer-url", "https://example.org/play/", "--json")
    assert json.loads(result.stdout)["link"].startswith("https://example.org/play/#record=ey")


def test_a_scorer_url_that_no_phone_could_open_is_wrong_usage(score):
    assert score(TEAMS, "--link", "--scorer-url", "example.org").exit_code == 2


def test_a_padded_link_with_escaped_emoji_opens():
    text = json.dumps({"game": "ranking", "players": ["🎲", "B", "C"]}).encode() + b" "
    assert rankprint.score(link=link_to(text)).names == ("🎲", "B", "C")


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("http://rankprint.local:8765/#game=ranking", "bad-link"),
        ("http://rankprint.local:8765/#record=!!!", "bad-link"),
        (link_to(b'{"game": "ranking", "pla'), "bad-link"),
        (link_to(b"\xff\xfe"), "bad-link"),
        (link_to(b"[" * 20_000), "bad-link"),
        (link_to(b" " * 30_000), "too-large"),
    ],
    ids=["no record", "not base64", "cut short", "not UTF-8", "deep", "long"],
)
def test_a_bad_link_is_an_error(link, code):
    result = CliRunner().invoke(main, ["score", link, "--json"])
    assert result.exit_code == 1
    assert [found["code"] for found in json.loads(result.stdout)["diagnostics"]] == [code]


def test_the_function_needs_exactly_one_game(tmp_path):
    for arguments in ({}, {"record": tmp_path, "link": "#record="}):
        with pytest.raises(rankprint.RankprintError, match="exactly one game"):
            rankprint.score(**arguments)


def test_a_link_may_write_whole_numbers_with_a_point():
    text = b'{"game": "ranking", "players": ["", "", ""], "rounds": [{"slots": [1.0, 2, 3]}]}'
    assert rankprint.score(link=link_to(text)).totals == (1, 2, 3)


def test_the_examples_in_the_manual_are_true(score):
    manual = (Path(__file__).parents[2] / "docs" / "scoring.md").read_text(encoding="utf-8")
    records = re.findall(r"```yaml\n(format: .*?)```", manual, re.DOTALL)
    results = [score(record) for record in records]
    assert [(result.exit_code, result.stderr) for result in results] == [(0, "")] * 4
    assert results[0].stdout in manual


def test_the_verdict_tells_namesakes_apart(tmp_path):
    path = tmp_path / "game.yaml"
    for rounds, verdict in {1: "Ana (seat 2) starts", 3: "Winner: Ana (seat 2), with 18"}.items():
        played = "- {slots: [1, 6, 2]}\n" * rounds
        path.write_text(f"game: ranking\nplayers: [Ana, Ana, Cho]\nrounds:\n{played}", "utf-8")
        assert verdict in CliRunner().invoke(main, ["score", str(path)]).stdout
