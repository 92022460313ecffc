import hashlib
import json
from pathlib import Path

import pytest

from rankprint.jobs.export.folder import LEDGER
from tests.jobs.export.support import DECK, codes, contents, file_named, run_export, write_deck


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "out" / "party-en-png"


@pytest.fixture
def export(tmp_path):
    def run(text=DECK, *options, status=0):
        deck = write_deck(tmp_path, text)
        return run_export(deck, "png", tmp_path / "out", "--dpi", 20, *options, status=status)

    return run


def test_the_same_game_gives_the_same_files(export, folder):
    export()
    before = contents(folder)
    assert export()["removed_files"] == []
    assert contents(folder) == before


def test_only_its_own_unedited_files_are_removed(export, folder):
    export()
    theirs = [folder / "questions" / name for name in ("mine-front.png", "cook-back.png")]
    for path in theirs:
        path.write_bytes(b"my work")
    result = export("questions: [{id: lost, text: Who is new}]")
    removed = sorted(Path(path).name for path in result["removed_files"])
    assert removed == ["car-back.png", "car-front.png", "cook-front.png"]
    assert not (folder / "tiles").exists()
    assert set(contents(folder)) == {*theirs, *(Path(file["path"]) for file in result["files"])}


def test_a_part_leaves_the_whole_alone(export, folder):
    export()
    before = contents(folder)
    part = export(DECK, "--card", "cook")
    assert file_named(part, "*-front.png").parents[1].name == "party-en-png-part"
    assert contents(folder) == before


def test_a_file_of_the_users_is_never_replaced(export, folder):
    folder.mkdir(parents=True)
    (folder / "credits.txt").write_bytes(b"my work")
    assert codes(export(status=1)) == ["file-in-the-way"]
    assert list(folder.iterdir()) == [folder / "credits.txt"]
    assert (folder / "credits.txt").read_bytes() == b"my work"


def test_a_failed_export_reports_every_error_and_changes_nothing(export, folder):
    export()
    before = contents(folder)
    broken = f"questions: [Fine, {'word ' * 900}]\ntiles: [{{text: Gone, picture: gone.png}}]"
    assert sorted(codes(export(broken, status=1))) == ["missing-picture", "text-overflow"]
    assert contents(folder) == before


def test_a_ledger_cannot_claim_files_outside_its_folder(export, folder, tmp_path):
    export()
    outside = tmp_path / "letter.txt"
    outside.write_bytes(b"my work")
    names = ["../../letter.txt", str(outside), "", "\0"]
    files = dict.fromkeys(names, hashlib.sha256(b"my work").hexdigest())
    (folder / LEDGER).write_text(json.dumps({"format": 1, "files": files}), encoding="utf-8")
    assert export()["removed_files"] == []
    assert outside.exists()


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"files": 3}', b"\xff", b"[" * 2000], ids=len)
def test_a_damaged_ledger_is_made_again(export, folder, damage):
    export()
    before = contents(folder)
    (folder / LEDGER).write_bytes(damage)
    export()
    assert contents(folder) == before
