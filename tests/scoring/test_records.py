import pytest

from rankprint import RankprintError, score

RANKING = "game: ranking\nplayers: [Ana, Ben, Cho]\nrounds:\n"
COOP = "game: rankster-coop\nplayers: [Ana, Ben, Cho]\nrounds:\n"
TEAMS = "game: rankster-teams\nteams: [{players: [A, B]}, {players: [C, D]}]\nrounds:\n"


@pytest.fixture
def scored(tmp_path):
    def run(text):
        path = tmp_path / "game.yaml"
        path.write_text(text, encoding="utf-8")
        return score(path)

    return run


@pytest.fixture
def refused(scored):
    def run(text):
        with pytest.raises(RankprintError) as caught:
            scored(text)
        assert all(found.hint for found in caught.value.diagnostics)
        return [(found.code, found.line) for found in caught.value.diagnostics]

    return run


@pytest.mark.parametrize(
    ("start", "entry", "code"),
    [
        (RANKING, "{slots: [7, 1, 2]}", "bad-slot"),
        (RANKING, "{slots: [-1, 1, 2]}", "bad-slot"),
        (RANKING, "{slots: [1, 2]}", "seat-count"),
        (RANKING, "{slots: [1, 2, 3], stones: [0]}", "seat-count"),
        (RANKING, "{slots: [1, 2, 3], stones: [3, 0, 0]}", "bad-stones"),
        (RANKING, "{slots: [1, 2, 3], stones: [-1, 0, 0]}", "bad-stones"),
        (RANKING, "{slots: [1, 2.5, 3]}", "bad-value"),
        (RANKING, "{slots: [1, true, 3]}", "bad-value"),
        (RANKING, "{slots: [1, 2, 3], stone: [1, 0, 0]}", "unknown-field"),
        (RANKING, "{stones: [1, 0, 0]}", "missing-field"),
        (RANKING, "[1, 2, 3]", "bad-value"),
        (COOP, "{decision: [1, 1, 3], guess: [1, 2, 3]}", "bad-ranking"),
        (COOP, "{decision: [1, 2, 3]}", "missing-field"),
        (COOP, "{}", "missing-field"),
        (COOP, "{decision: [1, 2, 3], guess: [1, 2, 3], match: false}", "mixed-forms"),
        (COOP, "{match: maybe}", "bad-value"),
        (COOP, "{match: true, rival: right}", "unknown-field"),
        (TEAMS, "{match: true}", "missing-field"),
        (TEAMS, "{match: false, rival: wrong}", "missing-field"),
        (TEAMS, "{decision: [1, 2, 3], guess: [2, 1, 3], rival: wrong}", "missing-field"),
        (TEAMS, "{match: true, rival: wrong, rival_match: true}", "bad-rival-match"),
        (TEAMS, "{match: false, rival: right, rival_match: true}", "bad-rival-match"),
        (TEAMS, "{decision: [1, 2, 3], guess: [2, 1, 3], rival: [2, 1, 3]}", "same-ranking"),
        (TEAMS, "{match: false, rival: [2, 1, 3]}", "mixed-forms"),
        (TEAMS, "{match: false, rival: rihgt}", "bad-value"),
    ],
)
def test_a_bad_round_is_one_error_at_its_line(refused, start, entry, code):
    assert refused(f"{start}  - {entry}\n") == [(code, 4)]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("", "missing-field", 1),
        ("questions:\n  - Who?\n", "missing-field", 1),
        ("game: rankster\n", "bad-value", 1),
        ("game: ranking\nformat: 2\nseats: 3\n", "unknown-format", 2),
        ("game: ranking\n", "missing-field", 1),
        ("game: ranking\nplayers: [A, B]\n", "player-count", 2),
        ("game: ranking\nplayers: [A, B, C, D, E, F]\n", "player-count", 2),
        ("game: ranking\nplayers: A, B, C\n", "bad-value", 2),
        ("game: rankster-coop\nplayers: [A, B, C, D, E, F, G, H, I]\n", "player-count", 2),
        (RANKING + "house_rules:\n  target: 0\n", "bad-target", 5),
        (RANKING + "colours: [red, red, blue]\n", "bad-colours", 4),
        (COOP + "house_rules: {target: 5}\n", "unknown-field", 4),
        ("game: rankster-teams\nteams:\n- players: [A, B]\n", "team-count", 3),
        ("game: rankster-teams\nteams:\n- players: [A, B]\n- players: [C]\n", "team-size", 4),
        (TEAMS.replace("A, B", "A, B, E, F, G, H, I, J, K, L, M"), "player-count", 2),
    ],
)
def test_a_bad_set_up_is_one_error_at_its_line(refused, text, code, line):
    assert refused(text) == [(code, line)]


def test_all_errors_come_in_one_run(refused):
    rounds = ["{match: 2}", "{}", *["{match: true}"] * 6]
    assert refused(COOP + "".join(f"  - {entry}\n" for entry in rounds)) == [
        ("bad-value", 4),
        ("missing-field", 5),
        ("round-after-end", 10),
    ]


def test_a_round_after_the_target_was_reached_is_an_error(refused):
    assert refused(RANKING + "  - {slots: [6, 1, 2]}\n" * 4) == [("round-after-end", 7)]


def test_the_error_points_at_the_value_in_a_round_of_several_lines(refused):
    assert refused(RANKING + "  - slots:\n    - 1\n    - 9\n    - 2\n") == [("bad-slot", 6)]


def test_an_impossible_board_counts_and_warns(scored):
    standings = scored(RANKING + "  - {slots: [6, 6, 3]}\n")
    assert standings.totals == (6, 6, 3)
    assert [(d.severity, d.code, d.line) for d in standings.diagnostics] == [
        ("warning", "impossible-board", 4)
    ]


def test_names_are_text_and_may_repeat_or_be_left_out(scored):
    standings = scored('game: ranking\nplayers: [No, "007", No, ""]\n')
    assert standings.names == ("No", "007", "No", "Yellow")
    assert standings.totals == (0, 0, 0, 0)


def test_the_rivals_ranking_is_not_needed_when_home_matches(scored):
    entry = "  - {decision: [1, 2, 3], guess: [1, 2, 3], rival: wrong}\n"
    assert scored(TEAMS + entry).totals == (2, 0)


def test_null_in_json_is_no_name_and_in_yaml_is_the_name_as_typed(scored):
    assert scored('{"game": "ranking", "players": [null, "null", "C"]}').names[:2] == (
        "Red",
        "null",
    )
    assert scored("game: ranking\nplayers: [null, 'B #1', C]").names[:2] == ("null", "B #1")


@pytest.mark.parametrize("nothing", ["", "null"])
def test_an_optional_key_without_a_value_counts_as_left_out(scored, refused, nothing):
    text = f"{RANKING}- slots: [4, 6, 3]\n  stones: {nothing}\n"
    assert scored(f"{text}colours: {nothing}\nhouse_rules: {nothing}\n").totals == (4, 6, 3)
    assert refused(f"{COOP}- match: {nothing}\n") == [("missing-field", 4)]


def test_a_comment_needs_no_space_after_its_hash_except_after_a_name(scored):
    standings = scored(
        "game: ranking #ours\nplayers:\n- Player #1\n- B\n- C\n"
        "house_rules:\n  target: 5 #short\nrounds:\n- slots:\n  - 6 #top\n  - 1\n  - 2\n"
    )
    assert (standings.names[0], standings.winners) == ("Player #1", (0,))
    assert scored(COOP + "- match: true #easy\n").totals == (1, 0)
