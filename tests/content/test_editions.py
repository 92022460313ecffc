"""Card sizes, backs, low ink, tags and the other ways to print the built-in games."""

import os
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat

import rankprint
from rankprint.diagnostics import Report
from rankprint.pipeline.editions import prepare
from rankprint.pipeline.options import resolve_options
from tests.content.support import qr_codes, run, run_json, squeezed, upright_size
from tests.pdf_tools import ink, inside, open_pdf, render_frame

pytestmark = pytest.mark.slow

SIZES = {
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "50x70mm": (50, 70),
}
NOT_CARDS = {"tiles", "stones", "markers", "tower", "track", "score-sheet"}


def pieces(game, **options):
    (edition,) = prepare([game], resolve_options(options), Report())
    return edition.pieces


@pytest.mark.parametrize("name", SIZES)
def test_card_size_changes_cards_only_and_all_text_still_fits(name, tmp_path):
    answer = run_json("build", "--card-size", name, "-o", tmp_path)
    assert answer["diagnostics"] == []
    for file in answer["files"]:
        with open_pdf(file["path"]) as pdf:
            for face in file["pieces"]:
                resized = upright_size(face) == pytest.approx(SIZES[name], abs=0.002)
                assert resized == (face["kind"] not in NOT_CARDS)
                for char in pdf.chars(face["page"], face["box_mm"]):
                    assert inside(char.box, face["box_mm"], 2.95)
                    assert char.size >= 6
                if face["kind"] == "score-card":
                    assert len(qr_codes(pdf.render(face["page"], 150, face["box_mm"]))) == 1


def test_the_same_input_gives_the_same_bytes_in_another_process_folder_and_time_zone(tmp_path):
    for name, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        (tmp_path / name).mkdir()
        environment = {**os.environ, "PYTHONHASHSEED": name, "TZ": zone}
        command = [sys.executable, "-m", "rankprint", "build"]
        subprocess.run(command, cwd=tmp_path / name, env=environment, check=True)
    for file in ("ranking-en-a4.pdf", "rankster-en-a4.pdf"):
        first, second = ((tmp_path / name / "output" / file).read_bytes() for name in "12")
        assert first == second


def test_secret_pieces_share_one_back_and_decks_differ_from_each_other():
    backs = defaultdict(set)
    for piece in (*pieces("ranking"), *pieces("rankster")):
        if piece.has_back:
            backs[piece.kind].add(render_frame(piece.draw("back").frame, 40).tobytes())
    secret = ("tiles", "themes", "characters", "questions", "judge-decision", "player-guess")
    secret += ("rival-guess",)
    assert [len(backs[kind]) for kind in secret] == [1] * len(secret)
    assert len(set.union(*(backs[kind] for kind in secret))) == len(secret)
    assert backs["blanks"] == backs["characters"]


@pytest.mark.parametrize("low_ink", [False, True])
def test_player_colours_and_the_two_sets_of_places_differ_in_grey(low_ink):
    def dark(piece):
        return (
            render_frame(piece.draw("front").frame, 60)
            .convert("L")
            .point(lambda v: 255 * (v < 215))
        )

    def differ(one, other):
        return ImageStat.Stat(ImageChops.difference(dark(one), dark(other))).mean[0] / 255 > 0.02

    for kind in ("stones", "markers"):
        five = pieces("ranking", only=kind, low_ink=low_ink)
        assert len(five) == 5
        assert all(differ(one, other) for n, one in enumerate(five) for other in five[:n])
    judge, guess = (
        pieces("rankster", only=k, low_ink=low_ink) for k in ("judge-decision", "player-guess")
    )
    assert all(differ(one, other) for one, other in zip(judge, guess, strict=True))


@pytest.mark.parametrize("backs", ["none", "duplex"])
@pytest.mark.parametrize("game", ["ranking", "rankster"])
def test_low_ink_uses_at_most_half_the_ink_and_loses_no_word(game, backs, tmp_path):
    used, words = [], []
    for low_ink in (False, True):
        (file,) = rankprint.build(game, output=tmp_path, backs=backs, low_ink=low_ink).files
        with open_pdf(file.path) as pdf:
            used.append(sum(ink(pdf.render(page + 1, 60)) for page in range(len(pdf))))
            pages = [(page + 1, None) for page in range(file.rulebook_pages)]
            faces = [(face.page, face.box_mm) for face in file.pieces]
            words.append([squeezed(pdf.text(*part)) for part in pages + faces])
    assert used[1] <= used[0] / 2
    assert words[0] == [text.replace("Emoji:adaptedfrom", "Emoji:") for text in words[1]]
    assert words[0] != words[1]


@pytest.mark.parametrize(
    ("game", "decks"),
    [("ranking", {"tiles": 60, "themes": 28}), ("rankster", {"characters": 36, "questions": 27})],
)
def test_the_starter_set_keeps_all_but_the_blanks_and_its_rulebook_counts_it(game, decks, tmp_path):
    whole = Counter(
        p["kind"] for p in run_json("build", game, "-o", tmp_path)["files"][0]["pieces"]
    )
    del whole["blanks"]
    answer = run_json("build", game, "--tag", "starter", "-o", tmp_path)
    (file,) = answer["files"]
    assert answer["diagnostics"] == []
    assert file["path"].endswith("-en-a4-part.pdf")
    assert Counter(face["kind"] for face in file["pieces"]) == {**whole, **decks}
    with open_pdf(file["path"]) as pdf:
        for kind, count in decks.items():
            assert f"{count} {'Picture tiles' if kind == 'tiles' else kind.title()}" in pdf.text(1)


def test_the_children_s_edition_is_large_enough_for_a_full_table():
    assert rankprint.check(tag="kids").diagnostics == ()


def test_a_hosted_scorer_changes_the_code_the_printed_advice_and_the_report(tmp_path):
    page, path = "https://example.org/games/scorer/", tmp_path / "hosted.pdf"
    result = run(
        "build", "ranking", "--only", "score-card,rulebook", "--scorer-url", page, "-o", path
    )
    assert f"The QR code leads to {page}" in result.stdout
    with open_pdf(path) as pdf:
        for number in (2, 3):
            assert qr_codes(pdf.render(number, 150)) == [f"{page}#game=ranking&lang=en"]
        assert "internet connection" in pdf.text(3)
        assert "rankprint serve" not in pdf.all_text()


def test_a_long_address_is_printed_with_no_hyphen_added(tmp_path):
    page = "https://" + "averylongnameindeed" * 3 + ".example.org/"
    (file,) = rankprint.build("ranking", only="score-card", scorer_url=page, output=tmp_path).files
    with open_pdf(file.path) as pdf:
        assert page in squeezed(pdf.text(1))


def test_an_address_too_long_to_scan_is_an_error():
    result = rankprint.check("ranking", only="score-card", scorer_url="https://a.org/" + "x/" * 300)
    assert "qr-too-small" in [found.code for found in result.diagnostics]


def test_tiles_printed_without_the_rulebook_still_credit_their_art(tmp_path):
    (file,) = rankprint.build("ranking", card="tiles/banana", output=tmp_path).files
    with open_pdf(file.path) as pdf:
        assert "OpenMoji" in pdf.text(1)
        assert "CC BY-SA 4.0" in pdf.text(1)


def test_each_slot_of_the_tower_is_taller_than_a_tile(tmp_path):
    (file,) = rankprint.build("ranking", only="tower", output=tmp_path).files
    found = []
    with open_pdf(file.path) as pdf:
        for part in file.pieces:
            digits = [char for char in pdf.chars(part.page, part.box_mm) if char.text.isdigit()]
            found += [char.text for char in digits]
            centres = [char.centre[1 if part.turned in (0, 180) else 0] for char in digits]
            assert all(abs(one - other) > 39 for one, other in pairwise(centres))
    assert found == list("6543210")


def test_with_bleed_the_colour_of_a_back_runs_past_its_cut(tmp_path):
    options = {"card": "characters/moses", "backs": "duplex", "output": tmp_path}
    for bleed, colour in ((0, (255, 255, 255)), (3, (0x0E, 0x8A, 0x8A))):
        (file,) = rankprint.build("rankster", bleed=bleed, **options).files
        _, back = file.pieces
        x, y, _, height = back.box_mm
        with open_pdf(file.path) as pdf:
            beyond = pdf.render(back.page, 100, (x - 2.5, y, 2, height))
        assert [found for _, found in beyond.getcolors()] == [colour]
