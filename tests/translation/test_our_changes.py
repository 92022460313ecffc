"""A complete translation stays buildable when Rankprint changes its own cards and words."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from rankprint.diagnostics import Report
from rankprint.jobs.translate import texts_of
from rankprint.load import bundled
from rankprint.translation.update import plan_update
from tests.pdf_tools import open_pdf
from tests.translation.support import edit, edition, fill, loaded, make_game, opened, update, write

CARDS = """\
characters:
  - {id: cleopatra, text: Cleopatra}
  - {id: mozart, text: Mozart}
"""
LATER_CARDS = """\
characters:
  - {id: cleopatra, text: Queen Cleopatra}
  - {id: newcomer, text: A newcomer}
"""
RULEBOOK = "blocks:\n  goal: {paragraph: Guess the order.}\n"
LATER_RULEBOOK = (
    "blocks:\n  goal: {paragraph: Guess the judge's order.}\n  novelty: {paragraph: Be kind.}\n"
)


class Release:
    """A copy of Rankprint with a tiny Rankster, which a test can change as a release would."""

    def __init__(self, home):
        self.home, self.game = home, home / "site/content/rankster"
        shutil.copytree(bundled.PACKAGE, home / "site/rankprint")
        shutil.copytree(bundled.LAYOUTS, home / "site/layouts")
        files = {"decks/cards.yaml": CARDS, "rulebook.yaml": RULEBOOK}
        write(self.game, {"game.yaml": "title: Rankster\nrulebook: rulebook.yaml\n", **files})

    def move_on(self):
        retired = "characters: [{id: mozart, text: Mozart}]"
        files = {"decks/cards.yaml": LATER_CARDS, "rulebook.yaml": LATER_RULEBOOK}
        write(self.game, {"retired.yaml": retired, **files})

    def run(self, *arguments):
        done = subprocess.run(
            [sys.executable, "-m", "rankprint", *arguments, "--json"],
            cwd=self.home,
            env={**os.environ, "PYTHONPATH": str(self.home / "site")},
            capture_output=True,
            check=False,
        )
        return json.loads(done.stdout)

    def build(self, *arguments):
        """Returns the printed words, and the problems of the translation."""
        result = self.run("build", *arguments)
        found = [d for d in result["diagnostics"] if d["code"].endswith("-translation")]
        if not result["ok"]:
            return "", found
        with open_pdf(self.home / result["files"][0]["path"]) as pdf:
            return " ".join(pdf.all_text().split()), found


@pytest.fixture
def release(tmp_path):
    release = Release(tmp_path)
    release.run("translate", "rankster", "pl")
    release.catalogue = fill(tmp_path / "rankster-pl/locales/pl.po")
    return release


@pytest.mark.slow
def test_a_complete_translation_builds_before_and_after_it_is_updated(release):
    release.move_on()
    for _ in range(2):
        text, problems = release.build("rankster-pl")
        for words in ("PL Cleopatra", "PL Mozart", "PL Guess the order.", "Be kind."):
            assert words in text
        assert "newcomer" not in text
        assert {found["severity"] for found in problems} == {"warning"}
        left_out, new, reworded = sorted(found["message"] for found in problems)
        assert left_out.endswith("left out: characters/newcomer")
        assert "in English: rulebook/novelty" in new
        assert reworded.startswith("2 reworded texts")
        release.run("translate", "rankster-pl", "pl")
    assert "Mozart" in [entry.msgid for entry in opened(release.catalogue) if not entry.obsolete]
    fill(release.catalogue)
    text, _ = release.build("rankster-pl")
    assert "PL A newcomer" in text
    assert "Mozart" not in text


@pytest.mark.slow
def test_a_retired_card_that_was_dropped_stays_out(release):
    release.move_on()
    write(release.home / "rankster-pl", {"locales/pl.yaml": "drop: [characters/mozart]"})
    text, _ = release.build("rankster-pl")
    assert "PL Cleopatra" in text
    assert "Mozart" not in text


@pytest.mark.slow
@pytest.mark.parametrize("change", [{"msgstr": ""}, {"flags": ["fuzzy"]}])
def test_a_translation_that_was_never_complete_is_still_refused(release, change):
    line = edit(release.catalogue, "Cleopatra", **change)
    release.move_on()
    text, problems = release.build("rankster-pl")
    assert not text
    assert ("error", line) in [(found["severity"], found["line"]) for found in problems]


def test_a_copied_rulebook_keeps_the_translation_of_its_former_wording(tmp_path):
    settings = "rulebook: rulebook.yaml"
    original = write(make_game(tmp_path / "a", CARDS, settings), {"rulebook.yaml": RULEBOOK})
    copy = make_game(tmp_path / "b", "characters: []", f"extends: ../a\n{settings}")
    write(copy, {"rulebook.yaml": RULEBOOK})
    path = fill(update(original))
    game = loaded(write(original, {"rulebook.yaml": LATER_RULEBOOK}))
    texts = texts_of(game, "pl", Report())
    planned = plan_update(
        game, texts, "pl", Report(), origin=0, path=path, heading=(), shipped=True
    )
    path.write_bytes(planned.content)
    game, problems = edition(copy)
    assert problems == ()
    assert game.words.say(game.rulebook.blocks[0].text).text == "PL Guess the order."
