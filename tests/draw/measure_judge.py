"""Times the judge in builds of large decks: python -m tests.draw.measure_judge [CARDS [DECK...]]

For Linux and macOS. A timer samples the stack, so other work on the machine changes little.
"""

import csv
import gc
import shutil
import signal
import sys
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path

import rankprint
from rankprint.draw import judge
from rankprint.load import bundled
from tests.benchmarks.decks import questions, write_deck

TARGET = 0.05
_EMOJI = [chr(point) for point in range(0x1F400, 0x1F43F)]
_OVER_ART = """\
fields: {cost: value}
front:
  ground: {shape: rectangle, fill: navy}
  panel: {shape: rectangle, inset: 4, top: 44, radius: 3, fill: ivory}
  art: {picture: {field: picture}, inset: 6, top: 14, height: 34}
  name: {text: {field: text}, inset: 4, top: 4, height: 12, size: 16, colour: white}
  rules: {text: {field: note}, inset: 6, top: 46, bottom: 6, size: 11, min_size: 5}
  gem: {shape: ellipse, end: 3, top: 36, width: 11, height: 11, fill: gold}
  cost: {text: {field: cost}, end: 3, top: 36, width: 11, height: 11, size: 14}
"""


def plain(folder, count):
    write_deck(folder / "deck.yaml", count, "en")
    return folder / "deck.yaml"


def characters(folder, count):
    rows = ((name, text[:50], emoji) for name, text, emoji in _cards(count))
    return _table(folder / "characters.csv", ("text", "note", "picture"), rows)


def overlapping(folder, count):
    """A design whose text, picture and shapes all reach into each other's boxes."""
    (folder / "layouts").mkdir()
    (folder / "layouts/spells.yaml").write_text(_OVER_ART)
    (folder / "game.yaml").write_text("title: Spells")
    rows = ((*card, number % 9) for number, card in enumerate(_cards(count)))
    _table(folder / "decks/spells.csv", ("text", "note", "picture", "cost"), rows)
    return folder


def market(folder, count):
    """Firefly Market's wares, each with a title of its own."""
    game = shutil.copytree(bundled.CONTENT / "firefly-market", folder / "market")
    with (game / "decks/wares.csv").open(encoding="utf-8", newline="") as table:
        header, *wares = csv.reader(table)
    rows = ((name, *ware[1:]) for (name, _, _), ware in zip(_cards(count), cycle(wares)))
    _table(game / "decks/wares.csv", header, [*wares, *rows][:count])
    return game


def _cards(count):
    for number, (text, emoji) in enumerate(zip(questions(count, "en"), cycle(_EMOJI))):
        yield f"{text.split()[0][:9]} {number}", text, emoji


def _table(path, header, rows):
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows([header, *rows])
    return path


def share_of_judging(game, output):
    """Returns the share of a build's CPU time that passes in the judge and all that it calls."""
    samples = Counter()

    def sample(_, frame):
        while frame and frame.f_globals is not vars(judge):
            frame = frame.f_back
        samples[frame is not None] += 1

    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, 0.001, 0.001)
    try:
        rankprint.build(game, output=output)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return samples[True] / samples.total()


def main(count=20_000, *names):
    # The command line seldom collects cycles, either.
    gc.disable()
    decks = {make.__name__: make for make in (plain, characters, overlapping, market)}
    shares = []
    for name in names or decks:
        with tempfile.TemporaryDirectory() as folder:
            game = decks[name](Path(folder), int(count))
            shares.append(share_of_judging(game, Path(folder, "output")))
        print(f"{name}: {shares[-1]:.1%}", flush=True)
    return max(shares) > TARGET


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
