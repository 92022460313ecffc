"""Any series of edits reads back as it was made, and undoing it restores every byte."""

import re
import tempfile
from itertools import cycle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.load.decks.field_values import clean
from tests.editor.support import Tab, everything_in, on_disk, text_of, write

DECKS = {
    "block.yaml": """\
# keep 1
format: 1
questions:   # keep 2
  - Plain #1 one
  # keep 3
  - 'It''s quoted'
  -   text:    "Spaced"
      tags:
        - a
        - b

  - Tell us: why
  - id: folded
    text: >
      Over two
      lines
    count: 2
  - {text: Flow, id: flow , tags: [x]}
  -
    note: First
    text: Late
  - Twin
  - Twin
# keep 4
questions:
- Unindented""",
    "flow.yaml": """\
questions: [One, "Two, too", {text: Three, note: n},   # keep 1
  Four]
# keep 2
question: [
  Five,
  # keep 3
  {id: six, text: Six},
  Seven
]
""",
    "json.yaml": '{\n "questions": [\n  {"text": "A", "tags": ["t"]},\n  "B"\n ]\n}\n',
    "questions.csv": '# keep 1\n\nText;Note\nOne;\n "Two; too" ;"a\nb"\n\n"Weird" Al;n\nTwin\nTwin',
    "one-questions.csv": 'Well, no\n"Yes,no"\nThree\n',
    "questions.tsv": "id\ttext\tcount\na\tOne\t2\n\tTwo\n",
    "questions.txt": 'One, two\n\n"Weird" Al\nThree',
}
SAVINGS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "mixed": lambda text: "".join(
        line.replace("\n", end)
        for line, end in zip(text.splitlines(True), cycle(["\r\n", "\n", "\n"]), strict=False)
    ).encode(),
}
PARTS = [*"aB7é字🐙,;:#'\"\\|>-?*&!{}[]%@`~\n\t ", ": ", " #", "- ", "No", "null", "---", "text: "]
awkward = st.lists(st.sampled_from(PARTS), min_size=1, max_size=5).map("".join).map(clean)
words = awkward.filter(bool).map("{} x".format) | awkward.filter(bool)
fields = st.fixed_dictionaries(
    {},
    optional={
        "text": words,
        "note": words | st.none(),
        "count": st.sampled_from(["1", "3"]),
        "tags": st.sampled_from(["", "a", "b, c: d", "a, b, #1"]),
        "picture": st.sampled_from(["🐙", None]),
    },
)
steps = st.lists(
    st.tuples(
        st.sampled_from(["edit", "edit", "bulk", "add", "delete", "translate"]),
        st.integers(0, 99),
        fields,
        words,
    ),
    min_size=1,
    max_size=6,
)


def as_read(card):
    picture = card.picture and card.picture.written
    values = {"text": card.text, "note": card.note, "picture": picture, "count": str(card.count)}
    return values | {"tags": ", ".join(card.tags)}


def take_step(tab, cards, translations, step):
    """Does one step in the editor, and the same to `cards` and `translations`."""
    action, number, values, text = step
    pieces = list(cards)
    piece = pieces[number % len(pieces)]
    if action in ("edit", "bulk"):
        chosen = pieces[number % 2 :: 2] if action == "bulk" else [piece]
        tab.edit_cards(edits=[{"piece": each, "fields": values} for each in chosen])
        cards.update({each: cards[each] | values for each in chosen})
    elif action == "add":
        (added,) = tab.add_cards(kind="questions", cards=[{"text": text} | values])["cards"]
        assert added["piece"] not in cards
        blank = {"note": None, "picture": None, "count": "1", "tags": ""}
        cards[added["piece"]] = blank | {"text": text} | values
    elif action == "delete" and len(cards) > 1 and "twin" not in piece:
        tab.delete_cards(pieces=[piece])
        del cards[piece]
        translations.pop(piece, None)
    elif action == "translate" and "twin" not in piece:
        for entry in tab.translations(lang="de")["entries"]:
            if entry["piece"] == piece and re.fullmatch("cards/.*/text", entry["key"]):
                tab.translate(lang="de", key=entry["key"], forms=[text])
                translations[piece] = text


@pytest.mark.slow
@pytest.mark.parametrize("name", DECKS)
@settings(max_examples=10)
@given(st.sampled_from(list(SAVINGS)), steps)
def test_edits_to_cards(name, saving, steps):
    with tempfile.TemporaryDirectory() as scratch:
        game = write(Path(scratch, "game.yaml"), "title: T\n").parent
        deck = write(game / "decks" / name, SAVINGS[saving](DECKS[name]))
        tab, before, translations = Tab(game), everything_in(game), {}
        cards = {piece: as_read(card) for piece, card in on_disk(game).items()}
        for step in steps:
            take_step(tab, cards, translations, step)
            assert {piece: as_read(card) for piece, card in on_disk(game).items()} == cards
        fresh = Tab(game)
        assert [(c["fields"], c["line"]) for c in tab.cards().values()] == [
            (c["fields"], c["line"]) for c in fresh.cards().values()
        ]
        entries = fresh.translations(lang="de")["entries"] if translations else ()
        kept = {e["piece"]: e["forms"][0] for e in entries if re.match("cards/.*/text", e["key"])}
        assert translations.items() <= kept.items()
        text, after = (
            deck.read_bytes().decode("utf-16" if saving == "utf-16" else "utf-8"),
            everything_in(game),
        )
        assert re.findall(r"# keep \d", text) == re.findall(r"# keep \d", DECKS[name])
        assert saving not in ("windows", "utf-16") or not re.search(r"(?<!\r)\n", text)
        while tab.undo()["undo"]:
            pass
        assert everything_in(game) == before
        while tab.redo()["redo"]:
            pass
        assert everything_in(game) == after


DOCUMENT = """\
# keep 1
a: 'one'
b:
  # keep 2
  a: {a: 1, b: [x, "y"], c: {}}
  b: |
    text
  c:
    - p
    - a: 1
      b: 2

# keep 3
c: {
  a: 1,
  b: two
}
d:
"""
values = st.recursive(
    words,
    lambda inner: (
        st.lists(inner, min_size=1, max_size=3)
        | st.dictionaries(st.sampled_from("abc"), inner, min_size=1)
    ),
    max_leaves=4,
)
paths = st.lists(st.sampled_from("abcd"), min_size=1, max_size=3)


def without_empty(value):
    if isinstance(value, dict):
        return {key: without_empty(inner) for key, inner in value.items()} or ""
    return [without_empty(item) for item in value] if isinstance(value, list) else value.strip()


@pytest.mark.slow
@settings(max_examples=400)
@given(st.sampled_from(list(SAVINGS)), st.lists(st.tuples(paths, values | st.none()), max_size=5))
def test_edits_to_any_key(saving, edits):
    file = TextFile("a.yaml", SAVINGS[saving](DOCUMENT))
    yaml = YamlFile(file)
    expected = yaml.root.value()
    for path, value in edits:
        holder = expected
        for name in path[:-1]:
            inner = holder.get(name) if isinstance(holder.get(name), dict) else {}
            holder = inner if value is None else holder.__setitem__(name, inner) or inner
        if value is None:
            yaml.remove(path)
            holder.pop(path[-1], None)
        else:
            yaml.set(path, value)
            holder[path[-1]] = YamlFile(TextFile("a.yaml", file.encode())).get(path)
            assert without_empty(holder[path[-1]]) == value
    read = YamlFile(TextFile("a.yaml", file.encode())).root.value()
    assert without_empty(read) == without_empty(expected)
    assert ("# keep 1" in file.text, "# keep 3" in file.text) == (True, True)
    assert edits or file.encode() == SAVINGS[saving](DOCUMENT)


@pytest.mark.slow
@settings(max_examples=10)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["place", "order", "fill", "remove"]),
            st.integers(0, 99),
            st.integers(0, 99),
        ),
        max_size=6,
    )
)
def test_edits_to_a_layout(steps):
    on = {"kind": "questions", "side": "front"}
    with tempfile.TemporaryDirectory() as scratch:
        game = write(Path(scratch, "game.yaml"), "title: T\n").parent
        write(game / "decks" / "questions.txt", "Why?\n")
        layout = write(game / "layouts" / "questions.yaml", "\ufeff# keep\r\nfont: 'Rubik'\r\n")
        tab, before = Tab(game), everything_in(game)
        boxes = {box["path"][0]: box["rect"] for box in tab.design(**on)["boxes"]}
        for action, one, other in steps:
            name, *others = (names := list(boxes))[one % len(names) :] + names[: one % len(names)]
            if action == "place" and boxes[name]:
                boxes[name] = {"x": one / 4, "y": other / 4, "width": 5 + other / 4, "height": 9}
                tab.place_box(**on, path=[name], rect=boxes[name])
            elif action == "order":
                behind, rest = others[other % len(others)], [n for n in names if n != name]
                tab.reorder_box(**on, path=[name], behind=behind)
                rest.insert(rest.index(behind), name)
                boxes = {each: boxes[each] for each in rest}
            elif action == "fill":
                tab.set_layout(**on, edits=[{"path": ["colours", "accent"], "value": f"#{one:06}"}])
            elif action == "remove" and len(boxes) > 2:
                tab.remove_box(**on, path=[name])
                del boxes[name]
        read = {box["path"][0]: box["rect"] for box in Tab(game).design(**on)["boxes"]}
        assert list(read) == list(boxes)
        assert all(
            read[name] == (rect and pytest.approx(rect, abs=0.03)) for name, rect in boxes.items()
        )
        assert text_of(layout).startswith("\ufeff# keep\r\nfont: 'Rubik'\r\n")
        while tab.undo()["undo"]:
            pass
        assert everything_in(game) == before
