"""No damage to a game's own files brings a traceback."""

import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rankprint
from rankprint.load.game_file import GAME_KEYS
from rankprint.load.layouts.boxes import BOX_KEYS
from rankprint.load.layouts.rulebook_file import BLOCK_KEYS, RULEBOOK_KEYS
from rankprint.load.layouts.shelf import LAYOUT_KEYS
from tests.draw.game_support import png, write

pytestmark = pytest.mark.slow

FILES = {
    "game.yaml": "format: 1\ntitle: Trial\nlanguage: en\nrules: ranking\nrulebook: rules.yaml\n"
    "credits: [Ada]\ndrop: []\n",
    "decks/deck.yaml": "spells: [{text: Hi, picture: dot.png, cost: 2}, {text: Ho, note: Hum}]",
    "layouts/style.yaml": 'font: Rubik\ncolours: {sea: "#08f", brand: sea}\n'
    "shapes: {blob: M0 0L100 0Q50 50 0 100Z}\n",
    "layouts/rulebook.yaml": "name: Rules\nbody: {size: 10, leading: 1.2}\n"
    "badge: {fill: sea, size: 9}\ntable: {stroke: sea, radius: 1}\nfooter: {size: 8}\n",
    "layouts/spells.yaml": """\
size: 50x70mm
round: false
fields: {cost: value}
required: [text]
front:
  ground: {shape: rectangle, inset: 2, radius: 2, fill: sea, tint: 0.5, stroke: red, dash: 1}
  art: {picture: {field: picture}, top: 5, width: 20, height: 20, fit: cover, turn: 5, radius: 1}
  words: {text: {field: text}, top: 30, height: 9, size: 12, lines: 2, with: {note: {top: 28}}}
  row:
    top: 40
    height: 9
    columns: 2
    gap: 1
    each: [{text: One, side: 4}, {text: Two, side: 5}]
    boxes:
      blob: {shape: blob, width: {field: side}, when: {field: cost, is: 2}}
      label: {text: {field: text}, min_size: 6}
back:
  code: {qr: {field: scorer_url}, width: 40, height: 40}
  name: {text: "Of {game}", top: 3, height: 9, unless: small}
""",
    "rules.yaml": """\
pages: 1
samples:
  one: {kind: spells, text: Hi, side: front, picture: dot.png}
blocks:
  head: {heading: Play, wide: true}
  go: {step: Draw, title: First, unless: low_ink}
  box: {contents: true}
  sums: {table: [[A, B], [1, 2]], widths: [1, 2]}
  view: {size: 40x30mm, figure: {card: {sample: one, width: 20, height: 25}}}
  end: {callout: Win}
  thanks: {credits: true}
""",
    "dot.png": png("red", (300, 300)),
}
TOKEN = re.compile(r"[\w#.%-]+")
NUMBERS = ("0", "-1", "0.001", "0.3", "4", "7", "99", "400", "999", "5080", "-5080", "300%", "0%")
WORDS = (
    *(*BOX_KEYS, *LAYOUT_KEYS, *BLOCK_KEYS, *RULEBOOK_KEYS, *GAME_KEYS),
    *("none", "true", "", '""', "[]", "{}", "[[]]", "[a]", "{a: b}", "{field: cost}", "field"),
    *("{field: picture}", "{field: text}", "{field: game}", '"{text}"', "spells", "rankster"),
    *("1e9", "nan", "5x5mm", "5x5080mm", "5080x5mm", "🐉", "א", "Ա", "..", ".", "/", '"\\0"', "*a"),
    *("M0 0", "M0 0ZZ", "M0 0ZL9 9", "M9 9M1 1", "dot.png", "game.yaml", "decks", "he", "line"),
)
OPTIONS = (
    {},
    {"proof": True, "draft": True},
    {"low_ink": True, "bleed": 3},
    {"card_size": "mini"},
)
spots = st.integers(0, 9_999)
edits = st.one_of(
    st.tuples(st.just("number"), spots, st.sampled_from(NUMBERS)),
    st.tuples(st.just("word"), spots, st.sampled_from(WORDS + NUMBERS)),
    st.tuples(st.just("value"), spots, st.sampled_from(WORDS)),
    st.tuples(st.just("character"), spots, st.text(max_size=2)),
    st.tuples(st.just("line"), spots, st.just("")),
)
TARGETS = {
    "number": re.compile(r"(?<= )[0-9.]+\b(?!x)"),
    "word": TOKEN,
    "value": re.compile(r"(?<=: )(\{[^{}]*\}|\[[^\[\]]*\]|[\w.]+)"),
    "character": re.compile(".", re.DOTALL),
    "line": re.compile(".*\n"),
}


def mutated(text, changes):
    for target, spot, new in changes:
        if matches := list(TARGETS[target].finditer(text)):
            start, end = matches[spot % len(matches)].span()
            text = text[:start] + new + text[end:]
    return text


def build(files, options):
    """Gives the errors, each of which must say what to do."""
    folder = Path(tempfile.mkdtemp())
    try:
        game = write(folder / "game", files)
        rankprint.build(game, output=folder / "out.pdf", backs="duplex", **options)
    except rankprint.RankprintError as error:
        assert all(found.message and found.hint for found in error.diagnostics)
        assert not (folder / "out.pdf").exists()
        return error.diagnostics
    finally:
        with suppress(OSError):
            shutil.rmtree(folder)
    return ()


@pytest.mark.parametrize("options", OPTIONS)
def test_the_game_is_sound_before_it_is_damaged(options):
    assert build(FILES, options) == ()


@pytest.mark.parametrize("name", [n for n in FILES if n.endswith(".yaml") and "deck" not in n])
@settings(max_examples=25)
@given(changes=st.lists(edits, min_size=1, max_size=3), options=st.sampled_from(OPTIONS))
def test_a_damaged_file_builds_or_is_refused(name, changes, options):
    build({**FILES, name: mutated(FILES[name], changes)}, options)
