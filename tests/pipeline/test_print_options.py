"""The options that shape a printing, measured on the built pages."""

import json
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner
from PIL import ImageChops

import rankprint
from rankprint.cli import main
from rankprint.diagnostics import Report
from rankprint.pipeline.documents import PrintRun
from rankprint.pipeline.editions import prepare
from rankprint.pipeline.options import resolve_options
from tests.draw.game_support import own_game, write
from tests.pdf_tools import crop, ink_box, open_pdf, render_frame

PLAIN = """\
size: bridge
front: {{ground: {{shape: rectangle, fill: "{0}"}}}}
back: {{ground: {{shape: rectangle, fill: "{0}"}}}}
"""


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cards = "".join(
        f"  - {{text: Who is {n}, tags: [{'starter' if n % 3 else 'kids'}]}}\n" for n in range(33)
    )
    write(
        tmp_path,
        {"party.yaml": "questions:\n" + cards, "tiles.yaml": "tiles: [{text: Car, picture: 🚗}]"},
    )


def built(game, **options):
    (file,) = rankprint.build(game, **{"paper": "a4", **options}).files
    return file


def page_image(file, dpi):
    with open_pdf(file.path) as pdf:
        return pdf.render(1, dpi)


def run(*arguments):
    return CliRunner().invoke(main, list(arguments), catch_exceptions=False)


@pytest.mark.slow
@pytest.mark.parametrize("colour", ["#000000", "#ffffff"])
@pytest.mark.parametrize("bleed", [0, 1])
def test_guides_outlast_the_first_cuts_and_leave_no_trace(tmp_path, colour, bleed):
    game, dpi = own_game(tmp_path, PLAIN.format(colour), "[{text: A, count: 9}]"), 508
    marked = built(game, bleed=bleed, output="marked.pdf")
    bare = built(game, bleed=bleed, cut_marks="none", output="bare.pdf")
    marks = ImageChops.difference(page_image(marked, dpi), page_image(bare, dpi))
    for x, y, width, height in (face.box_mm for face in marked.pieces):
        assert not crop(marks, (x + 0.1, y + 0.1, width - 0.2, height - 0.2), dpi).getbbox()
        # A strip that is already cut to the card's width still shows where to cut across.
        for edge in (y, y + height):
            for start in (x + 0.4, x + width - 2):
                guide = crop(marks, (start, edge - 0.3, 1.6, 0.6), dpi).convert("L")
                assert guide.getextrema()[1] > 120


@pytest.mark.parametrize("size", ["3.5x2in", "2x3.5in"])
@pytest.mark.parametrize("count", [3, 10])
def test_business_cards_meet_their_perforations(tmp_path, size, count):
    game = own_game(tmp_path, PLAIN.format("#808080"), f"[{{text: A, count: {count}}}]")
    file = built(game, card_size=size, paper="letter", precut=True)
    height = 254 if count == 10 else 101.6
    assert ink_box(page_image(file, 254), 254) == pytest.approx(
        (19.05, 12.7, 177.8, height), abs=0.2
    )


def test_bleed_does_not_move_perforated_pieces():
    plain, result = (
        built("party.yaml", precut=True),
        rankprint.check("party.yaml", precut=True, bleed=3),
    )
    assert built("party.yaml", precut=True, bleed=3).pieces == plain.pieces
    assert [found.code for found in result.diagnostics] == ["unused-option"]


def test_sizes_in_inches_are_the_named_ones():
    named = built("party.yaml", paper="tabloid", card_size="poker")
    assert built("party.yaml", paper="11x17in", card_size="2.5x3.5in").pieces == named.pieces


@pytest.mark.parametrize(("backs", "last"), [("none", 3), ("duplex", 6)])
def test_the_starter_cards_are_on_the_pages_for_tonight(backs, last):
    file = built("party.yaml", backs=backs)
    starters = {face.id for face in built("party.yaml", tag="starter").pieces}
    assert file.tonight_pages == (1, last)
    assert max(face.page for face in file.pieces if face.id in starters) == last
    report = run("build", "party.yaml", "--paper", "a4", "--backs", backs).stdout
    assert f"print pages 1 to {last}" in report
    assert built("party.yaml", skip_tag="kids").tonight_pages is None


def test_the_rulebook_knows_the_pages_for_tonight_whatever_its_length(tmp_path):
    files = {
        "game.yaml": "rulebook: rules.yaml",
        "rules.yaml": 'blocks: {a: {paragraph: "Stop at {tonight_pages}.", when: tonight_pages}}',
        "decks/party.yaml": (tmp_path / "party.yaml").read_text(encoding="utf-8"),
    }
    file = built(write(tmp_path / "game", files))
    with open_pdf(file.path) as pdf:
        assert (file.tonight_pages, "Stop at 4." in pdf.text(1)) == ((1, 4), True)


def planned(tmp_path, game, deck):
    folder = write(tmp_path / "game", {"game.yaml": game, "decks/own.yaml": deck})
    (edition,) = prepare([folder], resolve_options({}), Report())
    (document,) = PrintRun(edition, None).documents()
    return document.summary(), edition.report.diagnostics


@pytest.mark.parametrize("other", ["Who is Pa", "{text: Who is Pa, tags: [starter]}"])
def test_cards_added_to_a_built_in_game_are_for_tonight(tmp_path, other):
    file, _ = planned(tmp_path, "extends: rankster", f"questions: [Who is Gran, {other}]")
    (page,) = [face.page for face in file.pieces if face.id == "who-is-gran"]
    assert page <= file.tonight_pages[1] < file.pages


def test_a_kind_with_too_few_starters_is_needed_whole(tmp_path):
    cousins = ", ".join(f"Cousin {number}" for number in range(60))
    deck = f"characters: [{{text: Gran, tags: [starter]}}, {cousins}]"
    file, _ = planned(tmp_path, "extends: rankster\ndrop: [characters]", deck)
    pages = [face.page for face in file.pieces if face.kind == "characters"]
    assert max(pages) <= file.tonight_pages[1] < file.pages


@pytest.mark.parametrize(("tiles", "is_playable"), [(21, False), (22, True)])
def test_a_game_that_nobody_can_play_promises_no_evening(tmp_path, tiles, is_playable):
    own = ", ".join(f"{{text: Cat {number}, picture: 🐈}}" for number in range(tiles))
    file, (warning,) = planned(tmp_path, "extends: ranking\ndrop: [tiles]", f"tiles: [{own}]")
    assert (file.tonight_pages is not None) == is_playable
    assert ("nobody can play" in warning.message) != is_playable


@pytest.mark.parametrize(("written", "asked"), [("ｋｉｄｓ", "kids"), ("Kids", "ＫＩＤＳ")])
def test_a_tag_may_be_typed_in_full_width(tmp_path, written, asked):
    write(tmp_path, {"own.yaml": f"questions: [Who naps, {{text: Who hops, tags: [{written}]}}]"})
    assert [face.id for face in built("own.yaml", tag=asked).pieces] == ["who-hops"]


def test_a_folders_photo_that_a_card_names_too_gets_a_warning(tmp_path):
    files = {
        "game.yaml": "title: Us",
        "decks/characters/Gran.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<circle cx="4" cy="4" r="4"/></svg>',
        "decks/more.yaml": "characters:\n  - {text: Granny, picture: characters/Gran.svg}",
    }
    found = rankprint.check(write(tmp_path / "game", files)).diagnostics
    assert [(each.code, each.piece) for each in found] == [
        ("duplicate-picture", "characters/granny")
    ]


def test_one_page_can_be_drawn_alone():
    (edition,) = prepare(["party.yaml"], resolve_options({"paper": "a4"}), Report())
    (document,) = PrintRun(edition, None).documents()
    with open_pdf(built("party.yaml").path) as pdf:
        assert render_frame(document.page(3).frame, 40) == pdf.render(3, 40)


def test_sets_differ_on_their_fronts_and_not_on_their_backs():
    file = built("party.yaml", card="who-is-1", sets=3, backs="duplex", cut_marks="none")
    with open_pdf(file.path) as pdf:
        texts = Counter((f.side, pdf.text(f.page, f.box_mm)) for f in file.pieces)
    assert sorted((side, n) for (side, _), n in texts.items()) == [("back", 3), *[("front", 1)] * 3]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["ranking", "rankster"])
def test_no_qr_leaves_no_word_of_the_helper(game):
    result = run("build", game, "--no-qr", "--tuck-box", "--tag", "starter", "-o", "out.pdf")
    with open_pdf("out.pdf") as pdf:
        said = (pdf.all_text() + result.output).lower()
        assert not any("rankprint" in url for n in range(len(pdf)) for url, _ in pdf.links(n + 1))
    assert [
        w for w in ("qr", "scan ", "helper", "rankprint.local", "serve") if f" {w}" in said
    ] == []


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_sheet_credits_its_art_with_the_licences_address(low_ink):
    with open_pdf(built("tiles.yaml", low_ink=low_ink).path) as pdf:
        assert "creativecommons.org/licenses/by-sa/4.0" in pdf.text()
        assert ("adapted" in pdf.text()) == low_ink


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("check party.yaml --lang es --lang en", "--lang es"),
        ("check party.yaml --paper a3 --paper a4", "--paper a3"),
        ("check party.yaml --second-lang en", "--second-lang"),
        ("check tiles.yaml --card-size tarot", "--card-size"),
        ("check party.yaml --scorer-url https://example.org/", "--scorer-url"),
        ("check party.yaml --backs fold --flip short", "--flip"),
        ("check party.yaml --backs duplex --back-order reverse", "--back-order"),
        ("check party.yaml --precut --cut-marks lines", "--cut-marks"),
        ("export tiles.yaml --to png --dpi 20 --paper a4", "--paper"),
        ("check tiles.yaml party.yaml --card-size tarot --gap 1 --gap 1", None),
    ],
)
def test_an_option_that_changes_nothing_is_named(arguments, named):
    found = json.loads(run(*arguments.split(), "--json").stdout)["diagnostics"]
    told = [(each["code"], each["message"].partition(" has no effect")[0]) for each in found]
    assert told == ([("unused-option", named)] if named else [])


def test_the_report_says_when_it_replaced_another_edition():
    reports = [run("build", "party.yaml", "--tag", t).stdout for t in ("kids", "kids", "starter")]
    assert ["another edition" in report for report in reports] == [False, False, True]
    assert "--tag kids" in reports[2]


def test_the_report_says_when_the_answers_are_on_backs_that_are_not_printed(tmp_path):
    write(tmp_path, {"words.csv": "Front,Back\nHund,dog\n"})
    assert "add --backs duplex" in run("build", "words.csv").stdout
    assert (
        built("words.csv", backs="fold").backs_left_out == built("party.yaml").backs_left_out == ()
    )


def test_cards_left_out_of_several_games_add_up(tmp_path):
    (tmp_path / "more.yaml").write_bytes((tmp_path / "party.yaml").read_bytes())
    assert rankprint.check("party.yaml", "more.yaml", tag="starter").left_out == 22


def test_a_translators_folder_does_not_get_its_language_twice(tmp_path):
    files = {"game.yaml": "language: it", "decks/own.yaml": "questions: [Chi]"}
    both = [write(tmp_path / name, files) for name in ("quiz-it", "quiz")]
    assert built(both[0]).path.name == "quiz-it-a4.pdf"
    assert len({file.path for file in rankprint.build(both).files}) == 2


@pytest.mark.slow
def test_builds_and_image_exports_use_no_pillow():
    script = """
import sys, types
sys.modules["PIL"] = types.ModuleType("PIL")
sys.modules["PIL"].Image = None  # reportlab imports it, and never uses it for us
import rankprint
rankprint.build("tiles.yaml")
assert "pypdfium2" not in sys.modules
from rankprint.jobs.export.run import export
assert export(["tiles.yaml"], "png").exports and export(["tiles.yaml"], "tts").exports
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_built_in_games_keep_their_secrets_and_their_page_budgets(paper):
    ranking, rankster = (
        PrintRun(edition, None).documents()[0].summary()
        for edition in prepare([], resolve_options({"paper": paper}), Report())
    )
    assert ranking.pages <= 16 and rankster.pages <= 28
    tile_pages = {face.page for face in ranking.pieces if face.kind == "tiles"}
    assert {face.kind for face in ranking.pieces if face.page in tile_pages} == {"tiles"}
    boards = [face.page for face in ranking.pieces if face.kind in ("tower", "track")]
    assert max(boards) - min(boards) <= 1 and max(boards) <= ranking.tonight_pages[1]
    judges = [(f.page, f.box_mm[1]) for f in rankster.pieces if f.kind == "judge-decision"]
    assert judges == judges[:1] * 3
    assert all(f.page > rankster.tonight_pages[1] for f in rankster.pieces if f.kind == "blanks")
