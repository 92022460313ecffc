"""Every colour that a game names is used, or is named in a warning."""

import pytest

from tests.draw.game_support import own_game, problems, write

TEXT = "t: {text: {field: text}"


def unused(game):
    return [found.message.split('"')[1] for found in problems(game)]


@pytest.mark.parametrize("file", ["questions", "style"])
def test_a_misspelt_colour_gets_the_name_that_was_meant(tmp_path, file):
    files = {"game.yaml": "title: T", "decks/q.yaml": "questions: [Who]"}
    game = write(tmp_path, {**files, f"layouts/{file}.yaml": "colours: {acent: navy}"})
    (found,) = problems(game)
    assert (found.severity, found.line) == ("warning", 1)
    assert found.hint.startswith('did you mean "accent"?')
    write(game, {"game.yaml": found.hint.partition("game.yaml: ")[2]})
    assert problems(game) == ()


def test_a_colour_is_used_by_a_box_a_card_or_another_colour(tmp_path):
    layout = f"""
        fields: {{school: value}}
        colours: {{ink: black, a: b, b: navy, fire: maroon, frost: navy, c: d, d: navy, e: navy}}
        front:
          s: {{shape: star, top: 3, height: 9, fill: {{field: school}}, stroke: a}}
          {TEXT}, with: {{note: {{colour: e}}}}}}
        """
    assert unused(own_game(tmp_path, layout, "[{text: A, school: Fire}]")) == ["frost", "c", "d"]


def test_the_style_may_serve_any_kind_and_change_any_shipped_colour(tmp_path):
    style = {"layouts/style.yaml": "colours: {brand: sea, sea: navy, own: navy, idle: navy}"}
    assert unused(own_game(tmp_path, f"front: {{{TEXT}, colour: own}}}}", **style)) == ["idle"]
