import pytest

from rankprint.diagnostics import Report
from rankprint.helper.site import site_files
from rankprint.translation.helper_words import helper_wordings
from tests.content.support import problems, run_json, write
from tests.jobs.export.support import codes, contents, run_export

pytestmark = pytest.mark.slow


def test_the_site_is_the_scoring_helper_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"table.test")
    result = run_export(None, "site", tmp_path)
    written = {path.name: data for path, data in contents(tmp_path).items()}
    assert site_files(helper_wordings([], Report())).items() <= written.items()
    assert written["CNAME"] == b"table.test"
    assert b"Stefan Dorra" in written["credits.txt"]
    assert {"path": str(tmp_path / "index.html")} in result["files"]


def test_somebody_elses_home_page_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my blog")
    assert codes(run_export(None, "site", tmp_path, status=1)) == ["file-in-the-way"]
    assert contents(tmp_path) == {tmp_path / "index.html": b"my blog"}


def test_an_unknown_game_is_an_error(tmp_path):
    assert codes(run_export(tmp_path / "nowhere", "site", tmp_path / "site", status=1))
    assert not (tmp_path / "site").exists()


def test_root_lets_the_site_read_a_game_that_extends_its_neighbour(tmp_path):
    write(tmp_path, "base/game.yaml", "extends: rankster")
    write(tmp_path, "ours/game.yaml", "extends: ../base")
    command = "export", tmp_path / "ours", "--to", "site", "-o", tmp_path / "site"
    assert problems(run_json(*command, status=1)) == [("outside-root", 1)]
    run_json(*command, "--root", tmp_path)
    assert (tmp_path / "site" / "index.html").is_file()
