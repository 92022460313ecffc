"""Long rulebooks, and rulebooks that change an inherited one, read from their PDFs."""

import re
import sys

import pytest

import rankprint
from rankprint.draw.columns import Slab, flow
from rankprint.model.frames import Face, Frame, Rect
from tests.content.support import write
from tests.pdf_tools import open_pdf


def game_with(folder, rulebook, base="ranking"):
    write(folder, "game.yaml", f"extends: {base}\nrulebook: rules.yaml\n")
    write(folder, "rules.yaml", rulebook)
    return folder


def pages_of(game, **options):
    result = rankprint.build(game, only="rulebook", paper="a4", output=game / "out", **options)
    assert result.diagnostics == ()
    with open_pdf(result.files[0].path) as pdf:
        return [" ".join(pdf.text(page + 1).split()) for page in range(len(pdf))]


CHANGES = """\
extends: true
blocks:
  setup-hand: {step: Draw 5 tiles.}
  round-score: {title: Count up}
  snacks: {callout: The winner does the dishes., after: end}
  ruling-target: none
  cover: {figure: {motto: {text: Our own game}}}
"""


def test_a_game_adds_changes_and_removes_blocks_and_inherits_the_rest(tmp_path):
    text = " ".join(pages_of(game_with(tmp_path, CHANGES)))
    assert "Draw 5 tiles." in text
    assert "Draw 6 tiles" not in text
    assert re.search(r"Count up (\d )?You score the slot", text)
    assert "share the crown. The winner does the dishes." in text
    assert "a target other than 15" not in text
    assert "Our own game" in text
    assert "3 to 5 players" in text


def test_inherited_blocks_keep_their_translations(tmp_path):
    game = game_with(tmp_path, "extends: true\nblocks: {ruling-target: none}\n")
    assert "Wer gewinnt?" in " ".join(pages_of(game, lang="de"))


def test_a_rulebook_without_extends_replaces_the_inherited_one(tmp_path):
    game = game_with(tmp_path, "blocks: {goal: {paragraph: Have fun.}}")
    assert pages_of(game) == ["Have fun. Rules 1/1"]


@pytest.mark.parametrize("block", ["gaol: none", "mine: {point: Hush, before: gaol}"])
def test_a_misspelt_block_is_an_error_that_names_the_right_one(tmp_path, block):
    game = game_with(tmp_path, f"extends: true\nblocks:\n  {block}\n")
    (found,) = rankprint.check(game).diagnostics
    assert (found.code, found.line) == ("unknown-block", 3)
    assert '"goal"' in found.hint


def test_extending_no_rulebook_is_an_error(tmp_path):
    write(tmp_path, "game.yaml", "extends: ranking\ndrop: [rulebook]\nrulebook: rules.yaml\n")
    write(tmp_path, "rules.yaml", "extends: true\n")
    (found,) = rankprint.check(tmp_path).diagnostics
    assert "inherits no rulebook" in found.message


@pytest.mark.parametrize("wide", [False, True])
def test_a_long_table_runs_on_under_its_heading(tmp_path, wide):
    rows = "".join(f"      - [Throw {n}, Event {n}]\n" for n in range(100))
    table = f"blocks:\n  events:\n    wide: {wide}\n    table:\n      - [Dice, Result]\n{rows}"
    pages = pages_of(game_with(tmp_path, table))
    assert len(pages) > 1
    assert all(page.startswith("Dice Result") for page in pages)
    assert re.findall(r"Event (\d+)", " ".join(pages)) == [str(n) for n in range(100)]


def test_the_work_of_filling_columns_grows_in_step_with_the_text():
    def calls(count):
        slabs = [Slab(Face(Frame(200, 30 + n % 7 * 9, ())), 6, n % 9 == 0) for n in range(count)]
        made = []
        sys.setprofile(lambda *_: made.append(None))
        try:
            pages = flow(
                slabs, Rect(0, 0, 500, 750), [Rect(0, 0, 240, 750), Rect(260, 0, 240, 750)]
            )
        finally:
            sys.setprofile(None)
        assert [spot.slab for page in pages for spot in page] == slabs
        return len(made)

    assert calls(1500) < 5.5 * calls(300)


@pytest.mark.parametrize(
    ("rich", "printed"),
    [(True, "Pay now. Item Cost Hat 3coin"), (False, "Pay **now**. Item Cost *Hat* 3")],
)
def test_a_block_has_markup_only_if_it_asks_for_it(tmp_path, rich, printed):
    write(tmp_path, "layouts/rulebook.yaml", "icons: {coin: 🪙}\n")
    icon = "{coin}" * rich
    blocks = f"""\
blocks:
  pay: {{paragraph: "Pay **now**.", rich: {rich}}}
  costs: {{table: [[Item, Cost], ["*Hat*", "3{icon}"]], rich: {rich}}}
"""
    assert pages_of(game_with(tmp_path, blocks)) == [f"{printed} Rules 1/1"]
