import json

import pypdfium2
import pytest
from click.testing import CliRunner

from rankprint.cli import main
from rankprint.diagnostics import Report
from rankprint.jobs.calibrate import save_settings
from rankprint.load.settings import read_settings
from tests.impose.support import text_of


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RANKPRINT_SETTINGS", str(tmp_path / "settings.yaml"))
    return tmp_path / "settings.yaml"


def run(*arguments, status=0):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_the_sheet_is_two_pages_of_the_chosen_paper(tmp_path):
    (file,) = json.loads(run("calibrate", "--paper", "letter", "--json").stdout)["files"]
    pdf = pypdfium2.PdfDocument((tmp_path / file["path"]).read_bytes())
    assert file["path"].endswith("calibration-letter.pdf")
    assert [page.get_size() for page in pdf] == [pytest.approx((612, 792))] * 2


def test_saved_settings_reach_a_build_whose_report_names_their_file(tmp_path, settings):
    (tmp_path / "deck.yaml").write_text("questions: [Who?]\n", encoding="utf-8")
    saved = "--paper", "a4", "--backs", "duplex", "--flip", "short", "--back-offset", "-1,0.5"
    assert str(settings) in run("calibrate", "--save", *saved).stdout
    assert not (tmp_path / "output").exists()
    assert str(settings) in run("build", "deck.yaml").stdout
    (file,) = json.loads(run("build", "deck.yaml", "--json").stdout)["files"]
    (x, y, _, height), back = (face["box_mm"] for face in file["pieces"])
    assert back[:2] == pytest.approx([x - 1, 297 - y - height + 0.5], abs=0.01)


def test_only_an_offset_given_now_moves_the_back_of_the_sheet(tmp_path):
    def back(*options):
        run("calibrate", "-o", "sheet.pdf", *options)
        return text_of(pypdfium2.PdfDocument((tmp_path / "sheet.pdf").read_bytes())[1])

    run("calibrate", "--save", "--back-offset", "1,2")
    assert "moved by" not in back()
    assert "moved by 1,2" in back("--back-offset", "1,2")


@pytest.mark.parametrize(
    "options", [(), ("--flip", "sideways"), ("--back-offset", "X,Y"), ("--gap", "1", "-o", "x")]
)
def test_wrong_options_save_nothing(settings, options):
    run("calibrate", "--save", *options, status=2)
    assert not settings.exists()


@pytest.mark.parametrize(
    "text",
    [
        "# Office\nformat: 1\nflip: short  # measured\nback_offset:\n# End",
        "# Office\r\n  flip: 'short'  # measured\r\n  gap: 2\r\n# End\r\n",
        "# Office\n{flip: short}  # measured\n# End\n",
        "# Office\n# measured\n# End\n",
    ],
)
def test_saving_keeps_comments(settings, text):
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_bytes(text.encode())
    save_settings(flip="long", back_offset="1,2", margin="5")
    saved = read_settings(Report()).values
    assert (saved["flip"], saved["back_offset"], saved["margin"]) == ("long", "1,2", "5")
    for comment in ("# Office", "# measured", "# End"):
        assert settings.read_text(encoding="utf-8").count(comment) == 1
