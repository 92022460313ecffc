"""Scores a game from its record, which is a file or a link of the scoring helper."""

import base64
import json
import os
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from rankprint.diagnostics import Diagnostic, Place, Report, failure, misuse
from rankprint.load.yaml.nodes import Node
from rankprint.load.yaml.parse import parse_yaml, read_yaml
from rankprint.load.yaml.typed import FORMAT
from rankprint.scoring.records import RecordedGame, read_record
from rankprint.scoring.rules import Standings

LONGEST_LINK = 32_000
"""A link holds at most this many characters of record data. The page has the same limit."""

_LINK = Place("link")
_ADDRESS = re.compile(r"(https?|file)://|[^#]*#(.*&)?record=", re.IGNORECASE)
_DATA = re.compile(r"[#&]record=([^&]*)")


def score(record: str | os.PathLike[str] | None = None, *, link: str | None = None) -> Standings:
    """Returns the standings of the game in the file `record`, or in a scoring helper's `link`.

    Raises RankprintError with every bad entry. Warnings are in the result's `diagnostics`.
    """
    recorded, warnings = load(record, link=link)
    return replace(recorded.game.standings(), diagnostics=warnings)


def load(
    record: str | os.PathLike[str] | None = None, *, link: str | None = None
) -> tuple[RecordedGame, tuple[Diagnostic, ...]]:
    """Returns the recorded game and its warnings. A `record` that is an address is a link."""
    if isinstance(record, str) and link is None and _ADDRESS.match(record):
        record, link = None, record
    report = Report()
    if record is not None and link is None:
        document = read_yaml(Path(record), report)
    elif link is not None and record is None:
        document = _linked_document(link, report)
    else:
        raise misuse("there must be exactly one game to score", "give a record file or a link")
    game = read_record(document, report) if document is not None else None
    report.raise_if_failed()
    assert game is not None
    return game, report.diagnostics


def link_data(recorded: RecordedGame) -> str:
    """Returns what follows `#record=` in the link that opens the game on the page."""
    from rankprint.scoring.addresses import as_base64url

    data = as_base64url({"format": FORMAT, **recorded.identity, **recorded.game.to_json()})
    _check_length(data)
    return data


def _linked_document(link: str, report: Report) -> Node | None:
    found = _DATA.search(link)
    if not found:
        hint = 'choose "Hand over" on the scoring helper, and copy the link that it shows'
        raise failure("bad-link", _LINK, 'this link holds no game: it has no "#record="', hint)
    # Mail programs wrap long links, and messengers escape their padding.
    data = re.sub(r"\s|=", "", unquote(found[1]))
    _check_length(data)
    try:
        utf8 = base64.b64decode(data + "=" * (-len(data) % 4), b"-_", validate=True)
        # Escaped, any character of a name passes through the YAML reader.
        text = json.dumps(json.loads(utf8.decode("utf-8-sig"), parse_float=_as_the_page_reads))
    except (ValueError, RecursionError):
        hint = "copy the whole link again, and put it in quotes"
        raise failure("bad-link", _LINK, "this link is damaged or cut short", hint) from None
    return parse_yaml(text, _LINK.file, report)


def _as_the_page_reads(number: str) -> float:
    """Returns a JSON number as JavaScript reads it, which cannot tell 2.0 from 2."""
    value = float(number)
    return int(value) if value.is_integer() else value


def _check_length(data: str) -> None:
    if len(data) > LONGEST_LINK:
        message = f"a link holds at most {LONGEST_LINK:,} characters, and this needs {len(data):,}"
        raise failure("too-large", _LINK, message, "keep a game of this size as a record file")
