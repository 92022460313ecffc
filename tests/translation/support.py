"""Small games, and a translator who fills in their catalogues with polib."""

import re

import polib

from rankprint.diagnostics import Report
from rankprint.game.resolve import load_game
from rankprint.jobs.translate import translate
from rankprint.translation.localise import localise


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def make_game(folder, deck, settings=""):
    return write(folder, {"game.yaml": f"title: Party\n{settings}\n", "decks/cards.yaml": deck})


def update(folder, language="pl", **options):
    return translate(folder, language, Report(), root=folder.parent, **options).update.path


def opened(path):
    return polib.pofile(path.read_text(encoding="utf-8"))


def fill(path, mark="PL"):
    """Translates every blank entry as its source behind `mark`."""
    catalogue = opened(path)
    for entry in catalogue:
        if entry.msgid_plural and not any(entry.msgstr_plural.values()):
            entry.msgstr_plural = {
                n: f"{mark}{n} {entry.msgid_plural}" for n in entry.msgstr_plural
            }
        elif not entry.msgid_plural and not entry.msgstr:
            entry.msgstr = f"{mark} {entry.msgid}"
    catalogue.save(str(path))
    return path


def edit(path, wanted, **changes):
    """Changes the first entry with that key or source, and gives the line of its translation."""
    catalogue = opened(path)
    entry = next(entry for entry in catalogue if wanted in (entry.msgctxt, entry.msgid))
    for name, value in changes.items():
        setattr(entry, name, value)
    catalogue.save(str(path))
    text = path.read_text(encoding="utf-8")
    start = re.search(f'^msgctxt "{re.escape(entry.msgctxt)}"', text, re.MULTILINE).start()
    return text.count("\n", 0, text.index("\nmsgstr", start)) + 2


def loaded(folder):
    report = Report()
    game = load_game(folder, report, root=folder.parent)
    report.raise_if_failed()
    return game


def edition(folder, language="pl", **options):
    report = Report()
    return localise(loaded(folder), language, report, **options), report.diagnostics


def texts(folder, language="pl"):
    game, problems = edition(folder, language)
    assert problems == ()
    return [card.text for card in game.cards]


def summary(problems):
    return [(found.severity, found.code, found.line) for found in problems]
