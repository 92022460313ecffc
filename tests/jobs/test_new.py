import errno
import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import rankprint
from rankprint.cli import main
from rankprint.load import bundled
from tests.draw.game_support import write
from tests.pdf_tools import open_pdf


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.stdout


def answer(*arguments):
    status, printed = run(*arguments, "--json")
    return status, json.loads(printed)


def everything():
    return {str(p): p.read_bytes() if p.is_file() else None for p in Path().rglob("*")}


def test_a_new_game_builds_at_once_under_its_folders_name():
    status, made = answer("new", "games/space-pirates")
    assert (status, made["ok"], made["diagnostics"]) == (0, True, [])
    assert {file["path"] for file in made["files"]} == {
        p for p, data in everything().items() if data
    }
    assert rankprint.check("games/space-pirates").diagnostics == ()
    with open_pdf(rankprint.build("games/space-pirates").files[0].path) as pdf:
        assert "Space Pirates" in pdf.text(1)
        assert "penguin" in pdf.text(2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        *("rankster", "game.yaml", "a.pdf", "-x", "007", "No", "{game} & #1", "it's $5", "...x"),
        *("Հայերեն", "משחק", "遊び", "🎲", "W" * 24, "long " * 20 + "name"),
    ],
)
def test_any_name_works_with_the_command_that_is_printed(name):
    status, printed = run("new", "--", name)
    assert status == 0
    (typed,) = re.findall(r"rankprint (build .*?) +write the PDF", printed)
    status, built = answer(*shlex.split(typed), "--backs", "duplex")
    assert (status, built["diagnostics"]) == (0, [])
    assert {piece["kind"] for piece in built["files"][0]["pieces"]} == {"cards"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("base", "dropped", "added"),
    [("rankster", "freud", "your-first-teacher"), ("Ranking", "duel", "our-front-door")],
)
def test_from_extends_a_built_in_game(base, dropped, added):
    name = "W" * 15
    assert run("new", name, "--from", base)[0] == 0
    assert rankprint.check(name).diagnostics == ()
    theirs, ours = ({card["id"] for card in answer("list", g)[1]["cards"]} for g in (base, name))
    assert theirs - ours == {dropped}
    assert added in ours - theirs


@pytest.mark.parametrize("base", ["firefly-market", str(bundled.CONTENT / "firefly-market")])
def test_from_copies_any_other_game(base):
    assert run("new", "mine", "--from", base)[0] == 0
    assert answer("list", "mine") == answer("list", str(bundled.CONTENT / "firefly-market"))


def test_each_file_names_a_schema_that_is_there():
    run("new", "mine")
    titles = {}
    for path in Path("mine").rglob("*.yaml"):
        first = path.read_text(encoding="utf-8").splitlines()[0]
        schema = path.parent / first.removeprefix("# yaml-language-server: $schema=")
        titles[path.as_posix()] = json.loads(schema.read_bytes())["title"]
    assert titles == {
        "mine/game.yaml": "Rankprint game.yaml",
        "mine/rulebook.yaml": "Rankprint rulebook",
        "mine/decks/cards.yaml": "Rankprint deck",
        "mine/layouts/cards.yaml": "Rankprint layout",
    }


def test_a_folder_that_holds_other_files_keeps_them():
    write(Path(), {"notes.txt": "mine"})
    assert run("new", ".")[0] == 0
    assert Path("notes.txt").read_bytes() == b"mine"
    assert rankprint.check(".").diagnostics == ()


@pytest.mark.parametrize(
    ("there", "code"),
    [
        ("mine/game.yaml", "already-exists"),
        ("mine/layouts/cards.yaml", "already-exists"),
        ("mine/layouts", "cannot-write"),
        ("mine", "cannot-write"),
    ],
)
def test_nothing_is_overwritten_and_nothing_is_left(there, code):
    write(Path(), {there: "precious"})
    before = everything()
    status, refused = answer("new", "mine")
    assert (status, [found["code"] for found in refused["diagnostics"]]) == (1, [code])
    assert "-o" not in refused["diagnostics"][0]["hint"]
    assert everything() == before


def test_a_disk_that_fills_halfway_leaves_nothing(monkeypatch):
    real = Path.open

    def filling(path, mode="r", *rest, **more):
        if "x" in mode and path.parent.name == "layouts":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, mode, *rest, **more)

    monkeypatch.setattr(Path, "open", filling)
    status, refused = answer("new", "deep/mine")
    assert status == 1
    assert "the disk is full" in refused["diagnostics"][0]["message"]
    assert everything() == {}


@pytest.mark.parametrize(
    ("arguments", "status", "hint"),
    [
        (("mine", "--from", "rangster"), 1, 'did you mean "rankster"?'),
        (("mine", "--from", "."), 2, "decks/"),
        (("",), 2, "my-game"),
        (("x" * 300,), 1, "name a folder"),
    ],
)
def test_wrong_arguments(arguments, status, hint):
    got, refused = answer("new", *arguments)
    assert got == status
    assert hint in refused["diagnostics"][0]["hint"]
    assert everything() == {}


@pytest.mark.parametrize("base", ["ranking", "rankster"])
def test_a_new_games_starter_is_the_whole_starter_and_its_own_cards(base):
    run("new", "mine", "--from", base)
    theirs, ours = (answer("list", game, "--tag", "starter")[1] for game in (base, "mine"))
    assert ours["diagnostics"] == []
    assert all(card in ours["cards"] for card in theirs["cards"])
    assert len(ours["cards"]) == len(theirs["cards"]) + 2


@pytest.mark.parametrize("options", [(), ("--from", "rankster")])
def test_lang_sets_what_the_game_is_written_in(options):
    assert run("new", "mine", "--lang", "PT_br", *options)[0] == 0
    assert "\nlanguage: pt-BR " in Path("mine/game.yaml").read_text(encoding="utf-8")
    listed = answer("list", "mine")[1]
    assert listed["diagnostics"] == []
    assert {"Um polvo se vestindo", "O gato do vizinho"} & {c["text"] for c in listed["cards"]}


@pytest.mark.parametrize(("lang", "lacking"), [("th", True), ("zh-TW", True), ("de-AT", False)])
def test_new_says_if_the_inherited_game_must_be_translated_first(lang, lacking):
    said = CliRunner().invoke(main, ["new", "mine", "--from", "ranking", "--lang", lang]).output
    assert (f"rankprint translate mine {lang}" in said) == lacking
    assert run("check", "mine")[0] == int(lacking)


def test_every_sample_of_the_templates_is_translated():
    for name, options in {"a": (), "b": ("--from", "ranking"), "c": ("--from", "rankster")}.items():
        run("new", name, "--lang", "uk", *options)
    written = "".join(path.read_text(encoding="utf-8") for path in Path().rglob("*.yaml"))
    samples = yaml.safe_load((bundled.PACKAGE / "jobs/templates/samples.yaml").read_bytes())
    assert [english for english, texts in samples.items() if texts["uk"] not in written] == []


@pytest.mark.parametrize(
    "options", [("--lang", "German"), ("--lang", "de", "--from", "firefly-market")]
)
def test_a_language_that_cannot_be_set_is_wrong_usage(options):
    assert (run("new", "mine", *options)[0], everything()) == (2, {})
