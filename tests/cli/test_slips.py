"""Honest mistakes in a command are answered, not passed over."""

import errno
import io
import sys
from pathlib import Path

import pytest

import rankprint
from rankprint.cli.reporting import finish
from tests.content.support import run, write

DECK = "questions:\n  - {id: nap, text: Who naps, count: 2}\n"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "party.yaml", DECK)


def codes(result):
    return [diagnostic.code for diagnostic in result.diagnostics]


@pytest.mark.parametrize(
    ("option", "partner"),
    [
        ({"flip": "short"}, {"backs": "duplex"}),
        ({"back_offset": "1,1"}, {"backs": "none"}),
        ({"back_order": "reverse"}, {"backs": "manual"}),
        ({"stock": 0.4}, {"tuck_box": True}),
    ],
)
def test_an_option_without_its_partner_gets_a_warning(option, partner):
    assert codes(rankprint.build("party.yaml", **option)) == ["unused-option"]
    assert codes(rankprint.check("party.yaml", **option, **partner)) == []


def test_a_reprint_says_that_it_has_no_rulebook():
    rankprint.build("ranking", only="stones", output="old.pdf")
    result = rankprint.build("ranking", only="rulebook", changed_since="old.pdf")
    assert codes(result) == ["unused-option"]


def test_the_baseline_of_another_game_gets_a_warning():
    rankprint.build("party.yaml", output="old.pdf")
    other = rankprint.build("ranking", only="stones", changed_since="old.pdf")
    assert codes(other) == ["other-game"]
    assert codes(rankprint.build("rankster", only="results", changed_since="old.pdf")) == []


def test_a_reprint_says_how_many_copies_to_take_out(tmp_path):
    rankprint.build("party.yaml", output="old.pdf")
    write(tmp_path, "party.yaml", DECK.replace("2", "1"))
    result = run("build", "party.yaml", "--changed-since", "old.pdf")
    assert "  questions/nap (1 copy)\n" in result.stdout


def test_check_finds_two_games_of_one_name(tmp_path):
    write(tmp_path, "other/party.yaml", DECK)
    assert codes(rankprint.check("party.yaml", "other/party.yaml")) == ["output-clash"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--column", "x"], '--column must be HEADING=FIELD, but it is "x"'),
        (["--only", ""], '--only must be a name, but it is ""'),
        (["-o", ""], '--output must be a path, but it is ""'),
    ],
)
def test_a_wrong_value_is_quoted_as_typed(arguments, said):
    result = run("build", "party.yaml", *arguments)
    assert result.exit_code == 2
    assert said in result.stderr


@pytest.mark.parametrize("option", [{"low_ink": "false"}, {"output": 3}, {"changed_since": True}])
def test_a_keyword_of_the_wrong_type_is_wrong_usage(option):
    with pytest.raises(rankprint.RankprintError) as raised:
        rankprint.build("party.yaml", **option)
    assert codes(raised.value) == ["usage"]
    assert not Path("output").exists()


def test_a_rulebook_alone_has_no_ruler_and_is_not_folded():
    said = run("build", "ranking", "--only", "rulebook", "--backs", "fold").stdout
    assert "one-sided: the rulebook" in said
    assert "ruler" not in said


class FullDisk(io.StringIO):
    def write(self, text):
        if isinstance(text, str) and text:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(text)


@pytest.mark.parametrize("as_json", [False, True])
def test_a_full_disk_under_standard_output_is_an_error(as_json, capsys, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as raised:
        patch.setattr(sys, "stdout", FullDisk())
        finish(as_json, lines=["done"])
    assert raised.value.code == 1
    assert "error[cannot-write]: cannot write to standard output" in capsys.readouterr().err


def test_blank_entries_do_not_bury_a_drafts_other_problems():
    run("translate", "ranking", "it")
    said = run("check", "ranking-it", "--draft", "--only", "themes").stderr
    assert said.count("has no translation into it") == 1
    assert "also at: " in said and "--draft" not in said


def test_a_countrys_code_is_not_offered_as_a_new_language():
    said = run("build", "ranking", "--lang", "jp").stderr
    assert "ja," in said and "rankprint translate" not in said


def test_a_problem_that_many_rows_have_is_said_once_with_their_lines(tmp_path, capsys):
    write(tmp_path, "tiles.csv", "Text,Picture\n" + "".join(f"T{n},no.png\n" for n in range(12)))
    with pytest.raises(SystemExit):
        finish(False, rankprint.check("tiles.csv").diagnostics)
    said = capsys.readouterr().err
    assert said.count("missing-picture") == 1
    assert said.endswith("also at: tiles.csv:3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13\n12 errors\n")
