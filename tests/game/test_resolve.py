import pytest

from tests.content.support import problems, run_json, write
from tests.pdf_tools import open_pdf

pytestmark = pytest.mark.slow


def cards(game, *options):
    return [(card["kind"], card["id"]) for card in run_json("list", game, *options)["cards"]]


def test_extends_takes_cards_pieces_and_rules_and_drop_comes_before_decks(tmp_path):
    write(
        tmp_path,
        "game.yaml",
        "title: Office\nextends: rankster\ndrop: [characters/madonna, questions]",
    )
    questions = "".join(f"  - Question {n}?\n" for n in range(12))
    write(
        tmp_path,
        "decks/ours.yaml",
        f"characters: [{{id: madonna, text: Maddy}}]\nquestions:\n{questions}",
    )
    listed = run_json("list", tmp_path)["cards"]
    assert len(listed) == 92 + 12
    assert [card["text"] for card in listed if card["id"] == "madonna"] == ["Maddy"]
    answer = run_json("build", tmp_path, "-o", tmp_path / "out.pdf")
    assert answer["diagnostics"] == []
    with open_pdf(tmp_path / "out.pdf") as pdf:
        assert pdf.text(1).startswith("Office")
        assert "12 Questions" in pdf.text(1)
        assert "La Mame Games" in pdf.text(2)


def test_an_unknown_drop_is_an_error_at_its_line_with_the_nearest_card(tmp_path):
    write(tmp_path, "game.yaml", "extends: rankster\ndrop:\n  - characters/madona\n  - moses")
    answer = run_json("check", tmp_path, status=1)
    assert problems(answer) == [("unknown-card", 3), ("unknown-card", 4)]
    assert [found["hint"] for found in answer["diagnostics"]] == [
        'did you mean "characters/madonna"?',
        'did you mean "characters/moses"?',
    ]


def test_default_ids_give_way_to_written_ones_and_to_each_other(tmp_path):
    deck = write(
        tmp_path, "d.yaml", "themes: [Hot, hot!, {id: hot-2, text: Warm}, HOT.]\nquestions: [Hot]"
    )
    assert [name for _, name in cards(deck)] == ["hot", "hot-3", "hot-2", "hot-4", "hot"]


def test_a_repeated_written_id_names_both_lines_across_files(tmp_path):
    write(tmp_path, "game.yaml", "title: Twice")
    write(tmp_path, "decks/a.yaml", "themes:\n  - {id: x, text: One}")
    write(tmp_path, "decks/b.yaml", "themes:\n\n  - {id: x, text: Two}")
    (error,) = run_json("check", tmp_path, status=1)["diagnostics"]
    assert (error["code"], error["line"]) == ("duplicate-id", 3)
    assert "line 3" in error["message"]
    assert "line 2 of" in error["message"]


def test_a_deck_inside_a_game_has_that_game_as_its_root_and_prints_alone(tmp_path):
    write(tmp_path, "game.yaml", "extends: ranking")
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1z"/></svg>'
    write(tmp_path, "pictures/wedge.svg", svg)
    deck = write(tmp_path, "decks/ours.yaml", "tiles: [{text: Wedge, picture: wedge.svg}]")
    (file,) = run_json("build", deck, "-o", tmp_path / "out")["files"]
    assert (file["pages"], [face["id"] for face in file["pieces"]]) == (1, ["wedge"])


@pytest.mark.parametrize(
    ("second", "codes"),
    [
        ("who would sing the loudest in the shower?", ["duplicate-text"]),
        ("Who would sing loudest in the shower?", ["near-duplicate"]),
        ("Who would sing the loudest in the showre?", ["near-duplicate"]),
        ("Who would sing the loudest, in the shower!", ["near-duplicate"]),
        ("Who would dance the wildest in the rain?", []),
    ],
)
def test_check_warns_of_cards_that_are_alike(second, codes, tmp_path):
    between = "".join(f"  - Who would win round {n}?\n" for n in range(50))
    text = f"questions:\n  - Who would sing the loudest in the shower?\n{between}  - {second}"
    answer = run_json("check", write(tmp_path, "d.yaml", text))
    assert problems(answer) == [(code, 53) for code in codes]


def test_a_deck_too_small_for_the_rules_gets_a_warning(tmp_path):
    write(tmp_path, "game.yaml", "extends: ranking\ndrop: [tiles]")
    write(tmp_path, "decks/d.yaml", "tiles: [{text: Car, picture: 🚗, count: 31}]")
    (warning,) = run_json("check", tmp_path)["diagnostics"]
    assert (warning["code"], warning["hint"][:10]) == ("small-deck", "add 1 more")
    write(tmp_path, "decks/d.yaml", "tiles: [{text: Car, picture: 🚗, count: 32}]")
    assert run_json("check", tmp_path)["diagnostics"] == []


def test_copies_count_towards_the_limit_of_pieces(tmp_path):
    text = "themes:\n  - {text: A, count: 150000}\n  - {text: B, count: 50001}"
    answer = run_json("check", write(tmp_path, "d.yaml", text), status=1)
    assert problems(answer) == [("too-large", 3)]


def test_a_misspelt_font_is_reported_once_at_its_own_line(tmp_path):
    write(tmp_path, "game.yaml", "extends: ranking")
    write(tmp_path, "layouts/rulebook.yaml", "format: 1\nbody: {font: Nunitto}")
    assert problems(run_json("check", tmp_path, status=1)) == [("unknown-font", 2)]


def test_a_card_like_several_others_gets_one_warning(tmp_path):
    text = "questions:\n" + "".join(f"  - Who would be best at {x}?\n" for x in ("a", "b", "c"))
    answer = run_json("check", write(tmp_path, "d.yaml", text))
    assert problems(answer) == [("near-duplicate", 3), ("near-duplicate", 4)]
