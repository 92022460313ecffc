"""A stranger's game folder reaches nothing outside its root, and steers no output."""

import errno
import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import rankprint
from rankprint.cli import main
from tests.draw.game_support import png, problems, write
from tests.text.support import build_font

SECRET = "Swordfish"


def font():
    stream = io.BytesIO()
    build_font("abc ").save(stream)
    return stream.getvalue()


FILES = {
    "game.yaml": "title: Trial\nrulebook: rules.yaml\nextends: base\n",
    "base/game.yaml": "title: Base\n",
    "rules.yaml": "blocks: {a: {paragraph: Play}}\n",
    "pieces.yaml": "spells: [Token]\n",
    "decks/deck.yaml": "spells: [{text: Zap, picture: zap.png}]\n",
    "decks/spells.csv": "text\nFizz\n",
    "decks/tiles/cat.png": png("red"),
    "pictures/zap.png": png("blue"),
    "pictures/logo.png": png("green"),
    "fonts/hand.ttf": font(),
    "layouts/spells.yaml": "extends: characters\nback: {mark: {picture: logo.png, height: 9}}\n",
    "layouts/style.yaml": "font: Rubik\n",
    "locales/en.yaml": "spells: [Pop]\n",
    "locales/en.po": 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n',
}
FOLDERS = ("base", "decks", "decks/tiles", "pictures", "fonts", "layouts", "locales")


@pytest.fixture
def game(tmp_path):
    return write(tmp_path / "shared" / "game", FILES)


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("this account may not make symbolic links")


def moved_out(game, name):
    outside = game.parents[1] / "private" / name
    outside.parent.mkdir(parents=True)
    (game / name).rename(outside)
    link(game / name, outside)
    return game.parents[1] / "private"


def codes(game, **options):
    return {found.code for found in problems(game, **options)}


def run(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments), "--json"], catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout)


def test_the_game_is_sound(game):
    assert problems(game) == ()


@pytest.mark.slow
@pytest.mark.parametrize("name", [*FILES, *FOLDERS])
def test_no_link_leads_outside_the_root(game, name):
    moved_out(game, name)
    assert "outside-root" in codes(game)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*FILES, *FOLDERS])
def test_root_adds_a_folder_and_the_games_own_stays_allowed(game, name):
    assert problems(game, root=moved_out(game, name)) == ()


def test_root_adds_to_the_folder_of_a_single_deck(tmp_path):
    deck = "tiles: [{text: A, picture: a.png}, {text: B, picture: ../art/b.png}]"
    write(tmp_path, {"mine/deck.yaml": deck, "mine/a.png": png("red"), "art/b.png": png("blue")})
    assert codes(tmp_path / "mine/deck.yaml") == {"outside-root"}
    assert problems(tmp_path / "mine/deck.yaml", root=tmp_path / "art") == ()


@pytest.mark.parametrize(
    "name", ["decks", "layouts", "fonts", "locales", "rules.yaml", "pieces.yaml"]
)
def test_a_refusal_tells_nothing_of_what_lies_outside(game, name):
    outside = moved_out(game, name) / name
    (outside / f"{SECRET}.yaml" if outside.is_dir() else outside).write_bytes(
        f"{SECRET}: [".encode()
    )
    assert SECRET.lower() not in str(problems(game)).lower()


@pytest.mark.slow
@pytest.mark.parametrize("name", [*FILES, *FOLDERS])
def test_a_link_to_itself_is_no_traceback(game, name):
    (game / name).rename(game.parent / "gone")
    link(game / name, game / name)
    found = problems(game)
    assert found
    assert all(each.hint for each in found)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("game.yaml", "extends: '{}'"),
        ("game.yaml", "rulebook: '{}'"),
        ("layouts/spells.yaml", "front: {{a: {{picture: '{}'}}}}"),
        ("decks/deck.yaml", "spells: [{{text: A, picture: '{}'}}]"),
        (
            "rules.yaml",
            "samples: {{a: {{kind: tiles, picture: '{}'}}}}\nblocks: {{a: {{point: B}}}}",
        ),
    ],
)
@pytest.mark.parametrize(
    "path", ["../../other", "..\\..\\other", "base/../../../missing", "ABSOLUTE"]
)
def test_no_written_path_leads_outside(game, file, text, path):
    other = write(game.parents[1] / "other", {"game.yaml": f"title: {SECRET}"})
    write(game, {file: text.format(other if path == "ABSOLUTE" else path)})
    assert codes(game) == {"outside-root"}


def test_a_layout_extends_kinds_and_never_paths(game):
    write(game.parent, {"other.yaml": "front: {a: {text: Hi}}"})
    write(game, {"layouts/spells.yaml": "extends: ../../other\nfront: {a: {text: Hi}}"})
    assert codes(game) == {"bad-value"}


def test_a_game_beside_this_one_can_be_extended_with_root(game):
    write(
        game.parent, {"first/game.yaml": "title: First", "first/decks/d.yaml": "questions: [Why]"}
    )
    write(game, {"game.yaml": "extends: ../first"})
    assert codes(game) == {"outside-root"}
    _, listed = run("list", game, "--root", game.parent)
    assert listed["cards"][0]["text"] == "Why"


@pytest.mark.parametrize(
    "files",
    [
        {"game.yaml": "extends: ."},
        {"base/game.yaml": "extends: .."},
        {"base/game.yaml": "extends: ../base/../base"},
        {"layouts/spells.yaml": "extends: hexes", "layouts/hexes.yaml": "extends: spells"},
        {"layouts/characters.yaml": "extends: blanks"},
    ],
)
def test_a_circle_of_extends(game, files):
    assert "cyclic-extends" in codes(write(game, files))


def test_a_chain_of_extends_has_a_limit(game):
    write(game, {f"g{n}/game.yaml": f"extends: ../g{n + 1}" for n in range(40)})
    assert codes(write(game, {"game.yaml": "extends: g0"})) == {"too-large"}


def test_nested_repeats_have_a_limit(game):
    box = "{shape: star}"
    for _ in range(8):
        box = f"{{each: [1, 2, 3, 4, 5, 6, 7, 8, 9], boxes: {{a: {box}}}}}"
    assert codes(write(game, {"layouts/spells.yaml": f"front: {{a: {box}}}"})) == {"too-large"}


@pytest.mark.parametrize("file", ["game.yaml", "layouts/spells.yaml", "rules.yaml"])
def test_nothing_is_run(game, file):
    mark = (game / "ran").as_posix()
    write(game, {file: f"title: !!python/object/apply:os.mkdir ['{mark}']"})
    assert "bad-yaml" in codes(game)
    assert not Path(mark).exists()


@pytest.mark.parametrize("name", ["fonts/hand.ttf", "pictures/logo.png", "decks/tiles/cat.png"])
def test_a_damaged_file_is_an_error(game, name):
    write(game, {name: FILES[name][:90]})
    assert codes(game, backs="duplex") == {
        "bad-font" if name.endswith(".ttf") else "damaged-picture"
    }


@pytest.mark.parametrize(
    "command", [("build",), ("export", "--to", "png"), ("export", "--to", "tts")]
)
def test_no_id_or_title_steers_an_output_path(tmp_path, command):
    deck = [
        {"id": name, "text": f"Card {n}"}
        for n, name in enumerate(["../../up", "..\\up", "..", "NUL"])
    ]
    deck.append({"id": str(tmp_path / "absolute"), "text": "../../text"})
    files = {
        "game.yaml": "title: ../../title",
        "layouts/themes.yaml": "name: ../../name",
        "decks/deck.yaml": json.dumps({"themes": deck}),
    }
    game, out = write(tmp_path / "a/b/game", files), tmp_path / "a/b/out"
    before = set(tmp_path.rglob("*"))
    status, result = run(*command, game, "-o", out)
    assert (status, result["diagnostics"]) == (0, [])
    made = set(tmp_path.rglob("*")) - before
    assert len(made) > 1
    assert all(path.is_relative_to(out) for path in made)


def test_a_language_steers_no_output_path(game):
    assert codes(write(game, {"game.yaml": "language: ../../up"})) == {"bad-value"}


@pytest.mark.parametrize("name", ["locales", "locales/de.po"])
def test_translate_writes_through_no_link(game, name):
    write(game, {"locales/de.po": FILES["locales/en.po"]})
    outside = moved_out(game, name)
    before = {path: path.read_bytes() for path in outside.rglob("*.po")}
    status, result = run("translate", game, "de")
    assert (status, {found["code"] for found in result["diagnostics"]}) == (1, {"outside-root"})
    assert {path: path.read_bytes() for path in outside.rglob("*.po")} == before


def test_new_copies_through_no_link(game):
    moved_out(game, "pictures/zap.png")
    status, result = run("new", game.parent / "copy", "--from", game)
    assert (status, result["diagnostics"][0]["code"]) == (1, "outside-root")
    assert not (game.parent / "copy").exists()


class SmallDisk(io.FileIO):
    def write(self, data):
        if self.tell() + len(data) > 2_000:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data)


def read_only(path, _mode):
    raise PermissionError(errno.EACCES, "Permission denied", str(path))


@pytest.mark.parametrize(("disk", "cause"), [(SmallDisk, "disk is full"), (read_only, "read-only")])
def test_a_disk_that_refuses_loses_nothing(game, monkeypatch, disk, cause):
    out = game.parent / "out"
    rankprint.build(game, output=out)
    before = {path: path.read_bytes() for path in out.iterdir()}
    real = Path.open
    monkeypatch.setattr(
        Path,
        "open",
        lambda p, mode="r", *a, **k: disk(p, mode) if "x" in mode else real(p, mode, *a, **k),
    )
    with pytest.raises(rankprint.RankprintError, match=cause):
        rankprint.build(game, output=out, low_ink=True)
    assert {path: path.read_bytes() for path in out.iterdir()} == before
