"""Reads `scoring:`, which describes a score pad in `game.yaml` and in a game's record."""

import re
from collections import Counter

from rankprint.diagnostics import Place, Report
from rankprint.load.yaml.nodes import Node, Pairs, Scalar
from rankprint.load.yaml.typed import (
    as_choice,
    as_int,
    as_list,
    as_mapping,
    as_text,
    is_empty,
    wrong,
)
from rankprint.model.messages import Message
from rankprint.model.score_pad import (
    LONGEST_COLUMN_NAME,
    PAD_COLUMNS,
    PAD_PLAYERS,
    PAD_ROUNDS,
    PAD_TARGETS,
    PAD_WORTHS,
    PadColumn,
    ScorePad,
)

PAD_KEYS = ("players", "columns", "rounds", "target", "wins")
COLUMN_KEYS = ("name", "each")
WINS = ("highest", "lowest")
PLAYER_RANGE = r"([0-9]{1,2})(?: *(?:[-\u2013]|to) *([0-9]{1,2}))?"

_NOTE = "A column of the score pad. Keep it short: the score card's QR code holds it."


def read_score_pad(
    node: Node, report: Report, language: str = "en", place: Place | None = None
) -> ScorePad | None:
    """Returns the pad, or None after reporting its errors. `place` is that of its key."""
    found = Report()
    keys = _with_values(node, "scoring", PAD_KEYS, found)
    if "rounds" in keys and "target" in keys:
        message = "a game ends after its rounds or at a target, and this one has both"
        found.error("bad-value", keys["target"].place, message, 'remove "rounds" or "target"')
    target = _within(keys["target"], "target", PAD_TARGETS, found) if "target" in keys else None
    rounds = _within(keys["rounds"], "rounds", PAD_ROUNDS, found) if "rounds" in keys else 1
    columns = _columns(keys["columns"], language, found) if "columns" in keys else ()
    pad = ScorePad(
        place=place or node.place,
        columns=columns or (PadColumn(Message("scoring/points", "", node.place, language)),),
        players=_players(keys["players"], found) if "players" in keys else PAD_PLAYERS,
        rounds=None if target else rounds,
        target=target,
        lowest_wins="wins" in keys and as_choice(keys["wins"], "wins", WINS, found) == "lowest",
    )
    report.add(*found.diagnostics)
    return None if found.failed else pad


def _with_values(node: Node, what: str, known: tuple[str, ...], report: Report) -> dict[str, Node]:
    keys = as_mapping(node, what, report, known)
    return {key: value for key, value in keys.items() if not is_empty(value)}


def _within(node: Node, what: str, allowed: range, report: Report) -> int:
    number = as_int(node, what, report)
    if number is not None and number not in allowed:
        span = f"from {allowed[0]:,} to {allowed[-1]:,}"
        wrong(node, what, span, f"write a whole number {span}", report)
    return number or 0


def _players(node: Node, report: Report) -> range:
    written = node.text.strip() if isinstance(node, Scalar) else ""
    if found := re.fullmatch(PLAYER_RANGE, written):
        fewest, most = int(found[1]), int(found[2] or found[1])
        if PAD_PLAYERS[0] <= fewest <= most <= PAD_PLAYERS[-1]:
            return range(fewest, most + 1)
    expected = f"a number or a range from {PAD_PLAYERS[0]} to {PAD_PLAYERS[-1]}"
    wrong(node, "players", expected, "write it as 4, or as 2-4", report)
    return PAD_PLAYERS


def _columns(node: Node, language: str, report: Report) -> tuple[PadColumn, ...]:
    items = as_list(node, "columns", report)
    if len(items) > PAD_COLUMNS[-1]:
        message = f"a pad has at most {PAD_COLUMNS[-1]} columns, and this one has {len(items):,}"
        report.error("too-large", node.place, message, "count several things in one column")
        return ()
    columns = []
    # A key follows the name and not the position, so a translation stays with a column that moves.
    uses: Counter[str] = Counter()
    for item in items:
        name, each = _column(item, len(items) == 1, report)
        stem = re.sub(r"\W+", "-", name.casefold()).strip("-") or "column"
        uses[stem] += 1
        key = f"scoring/{stem}" if uses[stem] == 1 else f"scoring/{stem}/{uses[stem]}"
        columns.append(PadColumn(Message(key, name, item.place, language, note=_NOTE), each))
    return tuple(columns)


def _column(node: Node, is_alone: bool, report: Report) -> tuple[str, int]:
    """Returns a column's name and worth. A bare name stands for a column that counts 1 each."""
    is_keyed = isinstance(node, Pairs)
    keys = _with_values(node, "a column", COLUMN_KEYS, report) if is_keyed else {"name": node}
    written = as_text(keys["name"], "a column's name", report) if "name" in keys else ""
    name = " ".join((written or "").split())
    if written is not None and not name and not is_alone:
        hint = "write it as {name: Coins}"
        report.error("missing-field", node.place, "this column has no name", hint)
    if len(name) > LONGEST_COLUMN_NAME:
        message = f"a column's name has at most {LONGEST_COLUMN_NAME} characters, not {len(name):,}"
        report.error("too-large", node.place, message, "shorten it, and explain it in the rulebook")
    return name, _within(keys["each"], "each", PAD_WORTHS, report) if "each" in keys else 1
