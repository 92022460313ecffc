"""The YAML parser of a browser reads every file as libyaml does."""

import io
import random

import pytest
import yaml

from rankprint.load import bundled
from rankprint.load.yaml.pure_parser import PureParser

FILES = sorted(bundled.LAYOUTS.glob("*.yaml")) + sorted(bundled.CONTENT.glob("*/*.yaml"))
SAMPLE = """\
questions:
  - Who goes first?
  - {text: Is it you? Or me, tags: [a?, b c], note: 1:30}
  - text: Long words
      that run on

      and on   # a comment
    note: >-
      folded
      text
  - "quoted: yes"
drop: [a/b,
  c]
"""


def events(parser):
    found = []
    try:
        while event := parser.get_event():
            value = getattr(event, "value", None)
            marks = (event.start_mark, event.end_mark) if value else ()
            places = [(mark.line, mark.column) for mark in marks]
            found.append((type(event), value, getattr(event, "style", None) or None, places))
    except yaml.YAMLError:
        return None
    return found


def both(text):
    data = text.encode()
    return events(PureParser(io.BytesIO(data))), events(yaml.CBaseLoader(io.BytesIO(data)))


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_shipped_files(path):
    ours, theirs = both(path.read_text(encoding="utf-8"))
    assert ours == theirs != None  # noqa: E711


@pytest.mark.slow
def test_files_with_slips_of_the_keyboard():
    rng, read = random.Random(1), 0
    for _ in range(1500):
        text = SAMPLE
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice("\t\t??::,#- \n]{é") + text[at + rng.randint(0, 1) :]
        ours, theirs = both(text)
        assert ours == theirs, text
        read += theirs is not None
    assert read > 400
