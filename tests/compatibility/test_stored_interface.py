"""A script written for release 1 finds every name that it used. More may be added."""

import click
import pytest

import rankprint
from rankprint.cli import main
from tests.compatibility.sample import key_paths, stored
from tests.compatibility.support import errors, run_json

INTERFACE = stored("interface.json")


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_a_command_has_its_flags_and_their_choices(name):
    command = main.get_command(click.Context(main), name)
    options = {flag: option for option in command.params for flag in option.opts}
    assert INTERFACE["commands"][name].keys() <= options.keys()
    for flag, choices in INTERFACE["commands"][name].items():
        for choice in choices:
            assert options[flag].type.convert(choice, options[flag], None) == choice


@pytest.mark.slow
@pytest.mark.parametrize("command", INTERFACE["json"])
def test_a_command_gives_its_json_keys(command, tmp_path, monkeypatch):
    monkeypatch.setenv("RANKPRINT_SETTINGS", str(tmp_path / "no-settings-yet.yaml"))
    assert set(INTERFACE["json"][command]) - key_paths(run_json(*command.split())) == set()


def test_the_package_has_its_public_names():
    assert set(INTERFACE["names"]) <= set(rankprint.__all__)
    assert [name for name in INTERFACE["names"] if not hasattr(rankprint, name)] == []


@pytest.mark.parametrize("function", ["build", "check"])
def test_a_function_takes_its_keywords(function):
    defaults = dict.fromkeys(INTERFACE["keywords"])
    assert errors(getattr(rankprint, function)("printed/harbour", **defaults)) == []


def test_results_have_their_attributes():
    built = rankprint.build("printed/harbour")
    with pytest.raises(rankprint.RankprintError) as raised:
        rankprint.build("no-such-game")
    objects = {
        "result": built,
        "file": built.files[0],
        "piece": built.files[0].pieces[0],
        "standings": rankprint.score(link=stored("helper/ranking.json")["link"]),
        "diagnostic": raised.value.diagnostics[0],
    }
    assert isinstance(built, rankprint.BuildResult)
    assert isinstance(objects["standings"], rankprint.Standings)
    assert isinstance(objects["diagnostic"], rankprint.Diagnostic)
    for name, attributes in INTERFACE["attributes"].items():
        assert [a for a in attributes if not hasattr(objects[name], a)] == [], name
