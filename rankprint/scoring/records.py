"""Reads a game record, and puts whatever the rules hold against it at its line."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from rankprint.diagnostics import Place, Report
from rankprint.load.score_pad import read_score_pad
from rankprint.load.yaml.nodes import Items, Node, Pairs, Scalar
from rankprint.load.yaml.typed import (
    as_choice,
    as_flag,
    as_int,
    as_list,
    as_mapping,
    as_text,
    check_format,
    is_empty,
)
from rankprint.scoring.pads import pad_rules
from rankprint.scoring.rules import Record, pad, ranking, rankster
from rankprint.scoring.rules.pad import PadGame, PadRound
from rankprint.scoring.rules.ranking import RankingGame, RankingRound
from rankprint.scoring.rules.rankster import CoopGame, RanksterRound, Team, TeamGame
from rankprint.scoring.rules.standings import Objection

_Value = TypeVar("_Value")
_Fields = Mapping[str, Node]

_NAME_KEYS = ("players", "name", "title", "columns")
_COMMENT = re.compile(r"[ \t]#")

IDENTITY_KEYS = ("title", "id", "revision")
SETUP_KEYS = {
    ranking.GAME: ("players", "numbers", "colours", "house_rules", "start_points", "present"),
    rankster.COOP_GAME: ("players", "numbers", "present"),
    rankster.TEAM_GAME: ("teams", "present"),
    pad.GAME: ("players", "numbers", "scoring", "start_points", "present"),
}
ROUND_KEYS = {
    ranking.GAME: RankingRound._fields,
    rankster.COOP_GAME: ("decision", "guess", "match", "present"),
    rankster.TEAM_GAME: RanksterRound._fields,
    pad.GAME: PadRound._fields,
}


class RecordedGame(NamedTuple):
    game: Record
    identity: Mapping[str, object]
    """The title, id and revision, by which the helper knows the game. They change no score."""


def read_record(document: Node, report: Report) -> RecordedGame | None:
    """Returns the game that `document` records, or None after reporting all its errors."""
    # JSON quotes its keys, and has no other way than null to leave a name out of a list.
    in_json = isinstance(document, Pairs) and all(key.quoted for key, _ in document.pairs)
    document = _as_meant(document, in_json)
    name = _game_name(document, report)
    if name is None:
        return None
    keys = ("format", "game", *IDENTITY_KEYS, *SETUP_KEYS[name], "rounds")
    fields = _given(document, f"a {name} record", report, keys)
    identity = {
        key: (as_int if key == "revision" else as_text)(fields[key], key, report)
        for key in IDENTITY_KEYS
        if key in fields
    }
    nodes = as_list(fields["rounds"], "rounds", report) if "rounds" in fields else []
    seats_change = "present" in fields or any(map(_has_an_empty_seat, nodes))
    game = _checked(report, lambda own: _setup(name, document, fields, own))
    if game is not None and not _object(game.setup_objections(seats_change), document, "", report):
        game = None

    rounds = [_round(name, game, node, number, report) for number, node in enumerate(nodes, 1)]
    if game is None:
        return None
    # Totals are unknown after a bad round, but the rounds before it may have ended the game.
    sound = rounds[: rounds.index(None)] if None in rounds else rounds
    game = game._replace(rounds=tuple(sound))
    standings = game.standings()
    if standings.rounds_left is not None:
        last = len(standings.rounds) + standings.rounds_left
        if len(nodes) > last:
            message = f"round {last + 1}: the game ends with round {last}"
            hint = "remove the rounds from here on, or start a new record for them"
            report.error("round-after-end", nodes[last].place, message, hint)
    return None if report.failed else RecordedGame(game, identity)


def _has_an_empty_seat(played: Node) -> bool:
    entries = _child(played, "slots") or _child(played, "counts")
    is_gapped = isinstance(entries, Items) and any(map(is_empty, entries.items))
    return is_gapped or _child(played, "present") is not None


def _as_meant(node: Node, in_json: bool, is_name: bool = False) -> Node:
    """Returns the node with only its names left as typed.

    Elsewhere `#so` starts a comment, and null is no value.
    """
    if isinstance(node, Items):
        return Items([_as_meant(item, in_json, is_name) for item in node.items], node.place)
    if isinstance(node, Pairs):
        pairs = [
            (key, _as_meant(value, in_json, _holds_names(key, value))) for key, value in node.pairs
        ]
        return Pairs(pairs, node.place)
    if node.quoted or (is_name and not in_json):
        return node
    text = _COMMENT.split(node.text, maxsplit=1)[0].rstrip() if "#" in node.text else node.text
    if text == "null":
        text = ""
    return node if text == node.text else Scalar(text, node.place)


def _holds_names(key: Scalar, value: Node) -> bool:
    word = key.text.strip().lower()
    # A pad's "players" is a range of numbers, and not a list of names.
    return word in _NAME_KEYS and (word != "players" or isinstance(value, Items))


def _given(node: Node, what: str, report: Report, known: Collection[str]) -> _Fields:
    """Returns the keys of `node` that have a value. One without counts as left out."""
    fields = as_mapping(node, what, report, known)
    return {key: value for key, value in fields.items() if not is_empty(value)}


def _game_name(document: Node, report: Report) -> str | None:
    named = _child(document, "game")
    if named is None:
        hint = 'a record starts with "game: " and one of ' + ", ".join(SETUP_KEYS)
        report.error("missing-field", document.place, "this does not name a game to score", hint)
        return None
    check_format(_child(document, "format"), report)
    return None if report.failed else as_choice(named, "game", SETUP_KEYS, report)


def _checked(report: Report, read: Callable[[Report], _Value]) -> _Value | None:
    """Returns what `read` gives, or None if it reports an error: rules need whole values."""
    own = Report()
    value = read(own)
    report.add(*own.diagnostics)
    return None if own.failed else value


def _setup(name: str, document: Node, fields: _Fields, report: Report) -> Record | None:
    by_seat: dict[str, _Reader[Any]] = {
        "present": as_flag,
        "start_points": as_int,
        "numbers": as_int,
    }
    chosen: dict[str, Any] = {
        key: _each(fields[key], key, read, report) for key, read in by_seat.items() if key in fields
    }
    if name == rankster.TEAM_GAME:
        return TeamGame(_required(document, fields, "teams", _team, report), **chosen)
    players = _required(document, fields, "players", _name, report)
    if name == rankster.COOP_GAME:
        return CoopGame(players, **chosen)
    if name == pad.GAME:
        scoring = read_score_pad(fields.get("scoring", Pairs([], document.place)), report)
        return scoring and PadGame(players, pad_rules(scoring), **chosen)
    if "colours" in fields:
        chosen["colours"] = _each(fields["colours"], "colours", _colour, report)
    if "house_rules" in fields:
        readers = {"target": as_int, "no_negative_rounds": as_flag}
        for key, node in _given(fields["house_rules"], "house_rules", report, readers).items():
            chosen[key] = readers[key](node, key, report)
    return RankingGame(players, **chosen)


def _round(name: str, game: Record | None, node: Node, number: int, report: Report) -> Any:
    """Returns the round in the type that its game takes, or None after reporting its errors."""

    def read(own: Report) -> RankingRound | RanksterRound | PadRound:
        fields = _given(node, f"round {number}", own, ROUND_KEYS[name])
        if name == pad.GAME:
            return PadRound(_required(node, fields, "counts", _counts, own))
        if name != ranking.GAME:
            return RanksterRound(**{key: _entry(key, value, own) for key, value in fields.items()})
        slots = _required(node, fields, "slots", _number_or_none, own)
        if "stones" in fields:
            stones = _each(fields["stones"], "stones", _number_or_none, own)
            return RankingRound(slots, tuple(count or 0 for count in stones))
        seats = len(game.players) if isinstance(game, RankingGame) else 0
        return RankingRound(slots, (0,) * seats)

    played: Any = _checked(report, read)
    if played is None or game is None:
        return None
    sound = _object(game.round_objections(played), node, f"round {number}: ", report)
    return played if sound else None


def _entry(key: str, node: Node, report: Report) -> Any:
    if key in ("match", "rival_match"):
        return as_flag(node, key, report)
    if key == "rival" and not isinstance(node, Items):
        return as_choice(node, key, rankster.CALLS, report)
    return _each(node, key, as_flag if key == "present" else as_int, report)


def _number_or_none(node: Node, what: str, report: Report) -> int | None:
    return None if is_empty(node) else as_int(node, what, report)


def _counts(node: Node, what: str, report: Report) -> tuple[int, ...] | None:
    """Returns one seat's counts. A bare number will do for a pad of one column."""
    if isinstance(node, Items):
        return _each(node, "counts", as_int, report)
    return None if is_empty(node) else (as_int(node, what, report) or 0,)


def _team(node: Node, _what: str, report: Report) -> Team:
    fields = _given(node, "a team", report, Team._fields)
    name = as_text(fields["name"], "a team's name", report) if "name" in fields else ""
    numbers = _each(fields["numbers"], "numbers", as_int, report) if "numbers" in fields else None
    return Team(name or "", _required(node, fields, "players", _name, report), numbers)


def _name(node: Node, _what: str, report: Report) -> str | None:
    return as_text(node, "a player's name", report)


def _colour(node: Node, _what: str, report: Report) -> str | None:
    return as_choice(node, "a colour", ranking.COLOURS, report)


_Reader = Callable[[Node, str, Report], _Value | None]


def _each(node: Node, key: str, read: _Reader[Any], report: Report) -> tuple[Any, ...]:
    """Returns the list's values. A wrong one is None, and its error keeps the rules from it."""
    return tuple(read(item, f"each entry of {key}", report) for item in as_list(node, key, report))


def _required(
    parent: Node, fields: _Fields, key: str, read: _Reader[Any], report: Report
) -> tuple[Any, ...]:
    if key in fields:
        return _each(fields[key], key, read, report)
    if report.failed and not isinstance(parent, Pairs):
        return ()
    example = {"players": "Ana, Ben, Cho", "slots": "4, 6, 3", "counts": "[12, 3], [9, 0]"}
    hint = f'add "{key}: [{example.get(key, "...")}]"'
    report.error("missing-field", parent.place, f'"{key}" is missing', hint)
    return ()


def _object(objections: Iterable[Objection], node: Node, prefix: str, report: Report) -> bool:
    """Reports each objection at its value, and says whether the entry may count."""
    sound = True
    for code, path, message, hint, severity in objections:
        tell = report.error if severity == "error" else report.warning
        tell(code, _place(node, path), prefix + message, hint)
        sound &= severity != "error"
    return sound


def _place(node: Node, path: Iterable[str | int]) -> Place:
    for step in path:
        node = _child(node, step) or node
    return node.place


def _child(node: Node, step: str | int) -> Node | None:
    if isinstance(node, Items) and isinstance(step, int):
        return node.items[step]
    if isinstance(node, Pairs):
        values = (value for key, value in node.pairs if key.text.strip().lower() == step)
        return next((value for value in values if not is_empty(value)), None)
    return None
