"""What the editor prints is what the commands write."""

import io
import re
import zipfile
from pathlib import Path

import pytest

import rankprint
from rankprint.editor.host import Host
from rankprint.editor.operations import Editor
from rankprint.jobs.calibrate import write_calibration_sheet
from tests.editor.support import Refused, Tab, everything_in, photo


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"paper": "letter", "backs": "duplex", "low_ink": True, "tuck_box": True},
        {"sets": 2, "no_qr": True, "precut": True, "only": ["questions"]},
    ],
)
def test_the_pdf_has_the_bytes_of_a_build(game, tab, tmp_path, options):
    tab.add_picture(photo(), name="Bo.jpg", kind="tiles")
    tab.edit("questions/cook", text="Who burns toast?")
    plan, printed = tab.print_plan(options=options), tab.print(options=options)
    (built,) = rankprint.build(game, output=tmp_path / "out", **options).files
    assert (printed["name"], tab.bytes) == (built.path.name, built.path.read_bytes())
    assert plan["documents"] == printed["documents"]
    pages = tab.print_pages(options=options, document=0, start=0, count=12)["pages"]
    assert [page[:4] for page in pages] == ["<svg"] * built.pages


@pytest.mark.slow
def test_a_bilingual_edition_of_a_built_in_game_has_the_bytes_of_a_build(edition, tmp_path):
    tab = Tab(edition)
    tab.include_cards(pieces=["tiles/cat"], included=False)
    tab.print(lang="de", options={"second_lang": "en"})
    (built,) = rankprint.build(edition, lang="de", second_lang="en", output=tmp_path / "out").files
    assert tab.bytes == built.path.read_bytes()


def test_manual_backs_come_as_a_zip_of_both_files(game, tab, tmp_path):
    assert tab.print(options={"backs": "manual"})["name"] == "party-en-a4.zip"
    built = rankprint.build(game, output=tmp_path / "out", backs="manual").files
    assert unzipped(tab.bytes) == {file.path.name: file.path.read_bytes() for file in built}


def test_only_what_changed(game, tab, tmp_path):
    assert not tab.print_plan(options={})["has_baseline"]
    tab.print(options={})
    (first := tmp_path / "first.pdf").write_bytes(tab.bytes)
    assert not tab.poll()["outdated"]
    tab.edit("questions/cook", text="Who burns toast?")
    plan = tab.print_plan(options={}, only_changed=True)
    replaced = {"kind": "questions", "id": "cook", "count": 1, "replaced": True}
    assert (plan["has_baseline"], plan["pieces"], plan["removed"]) == (True, 1, [replaced])
    tab.print(options={}, only_changed=True)
    (built,) = rankprint.build(game, changed_since=first, output=tmp_path / "out").files
    assert tab.bytes == built.path.read_bytes()
    assert tab.print_plan(options={}, only_changed=True)["pieces"] == 0
    assert tab.print_plan(first.read_bytes(), options={}, only_changed=True)["pieces"] == 1


def test_errors_stop_the_pdf_and_name_their_card(game, tab):
    tab.edit("questions/cook", text="word " * 400)
    before = everything_in(game)
    with pytest.raises(Refused, match="problems") as refused:
        tab.print(options={})
    assert [found["piece"] for found in refused.value.error["problems"]] == ["questions/cook"]
    for options, code in (({"paper": "a0x"}, "invalid"), ({"output": "x.pdf"}, "bad-request")):
        with pytest.raises(Refused, match=code):
            tab.print(options=options)
    assert everything_in(game) == before


def test_the_hosts_scorer_address_yields_to_the_games_own(edition, tmp_path):
    ours, own, options = (
        "https://example.org/score/",
        "https://example.net/",
        {"only": ["score-card"]},
    )
    tab = Tab(Editor(edition, Host(scorer_url=ours)))
    for address in (ours, own):
        tab.print(options=options)
        built = rankprint.build(edition, scorer_url=address, output=tmp_path / "out", **options)
        assert tab.bytes == built.files[0].path.read_bytes()
        tab.set_game(edits=[{"path": ["scorer_url"], "value": own}])


def test_the_calibration_sheet(tab, tmp_path):
    assert tab.calibration(options={"paper": "letter"})["name"] == "calibration-letter.pdf"
    assert tab.bytes == write_calibration_sheet(paper="letter", output=tmp_path)[0].read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(("to", "suffix"), [("png", ".png"), ("press", ".pdf"), ("site", ".html")])
def test_an_export_is_a_zip_and_leaves_nothing_behind(game, tab, to, suffix):
    before = everything_in(game)
    assert tab.export(to=to)["type"] == "application/zip"
    assert any(name.endswith(suffix) for name in unzipped(tab.bytes))
    assert everything_in(game) == before


@pytest.mark.slow
def test_the_pictures_that_tabletop_simulator_is_sent_to_stay(game, tab):
    tab.export(to="tts")
    saved = b"".join(data for name, data in unzipped(tab.bytes).items() if name.endswith(".json"))
    pictures = [Path("/", path) for path in re.findall('"file:///([^"]+)"', saved.decode())]
    assert pictures
    assert all(path.is_file() and path.is_relative_to(game.resolve()) for path in pictures)


def test_an_export_that_the_host_lacks_is_not_offered(game):
    tab = Tab(Editor(game, Host(exports=("press",))))
    assert tab.hello()["exports"] == ["press"]
    with pytest.raises(Refused, match="not-found"):
        tab.export(to="png")


def test_the_plan_names_the_kinds_whose_backs_are_left_out(game, tab):
    def left_out(backs):
        return tab.print_plan(options={"backs": backs})["documents"][0]["backs_left_out"]

    assert left_out("none") == []
    tab.add_cards(kind="flashcards", cards=[{"text": "Hund", "answer": "dog"}])
    assert (left_out("none"), left_out("fold")) == (["flashcards"], [])


def test_a_profile_is_refused_if_it_is_none_or_the_host_cannot_convert(game, tab):
    with pytest.raises(Refused, match="profile"):
        tab.export(b"not a profile", to="press")
    with pytest.raises(Refused, match="cannot be converted here"):
        Tab(Editor(game, Host(has_icc=False))).export(b"profile", to="press")
