"""`rankprint score`: the standings of a recorded game."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from rankprint.cli.reporting import finish, harmless, json_option
from rankprint.diagnostics import counted, misuse

if TYPE_CHECKING:
    from rankprint.scoring.rules import Record, Standings


@click.command("score")
@click.argument("record")
@click.option("--link", is_flag=True, help="Print the link that opens this game on a phone.")
@click.option("--scorer-url", metavar="URL", help="Where that link leads, for a hosted helper.")
@json_option
def command(record: str, link: bool, scorer_url: str | None, as_json: bool) -> None:
    """Show the rounds, totals and winner of a recorded game.

    RECORD is a YAML or JSON file, or a link from the scoring helper.
    """
    from rankprint.scoring.score import link_data, load

    recorded, warnings = load(record)
    standings = recorded.game.standings()
    if not link:
        lines = [*_table(recorded.game, standings), "", _verdict(standings)]
        finish(as_json, warnings, standings.to_json(), lines)

    from rankprint.load.game_file import SCORER_URL_HINT, is_scorer_url
    from rankprint.scoring.addresses import record_address

    if scorer_url is not None and not is_scorer_url(scorer_url):
        raise misuse("--scorer-url must be an http or https address", SCORER_URL_HINT)

    address = record_address(scorer_url, link_data(recorded))
    finish(as_json, warnings, {**standings.to_json(), "link": address}, [address])


def _table(game: "Record", standings: "Standings") -> Iterator[str]:
    role = "Judge" if _has_judges(standings) else "Starts"
    rows: list[Sequence[object]] = [("Round", role, *standings.names)]
    for index, (points, turn) in enumerate(standings.rounds):
        # In Rankster, the columns are sides and not seats.
        seats = None if _has_judges(standings) else game.rounds[index].present
        shown = (own if not seats or seats[side] else "-" for side, own in enumerate(points))
        rows.append((index + 1, turn.name, *shown))
    if any(start := _start_points(standings)):
        rows.insert(1, ("Start", "", *start))
    rows.append(("Total", "", *standings.totals))
    cells = [[_one_line(str(value)) for value in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    rule = ["-" * width for width in widths]
    body = [*cells[1:-1], rule] if len(cells) > 2 else []
    for row in (cells[0], rule, *body, cells[-1]):
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = [gap + cell for gap, cell in zip(gaps, row, strict=True)]
        padded[1] = row[1] + gaps[1]
        yield "  ".join(padded)


def _has_judges(standings: "Standings") -> bool:
    return standings.game.startswith("rankster")


def _start_points(standings: "Standings") -> list[int]:
    """Returns what each total holds beside its rounds, so that the table's columns add up."""
    return [
        total - sum(played.points[side] for played in standings.rounds)
        for side, total in enumerate(standings.totals)
    ]


def _one_line(name: str) -> str:
    return harmless(" ".join(name.split()))


def _width(text: str) -> int:
    """Counts terminal columns: two for an East Asian character or an emoji, none for a mark."""
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)


def _verdict(standings: "Standings") -> str:
    written = [_one_line(name) for name in standings.names]
    side = "team" if _has_judges(standings) else "seat"
    names = [
        f"{name} ({side} {number})" if written.count(name) > 1 else name
        for number, name in enumerate(written, 1)
    ]
    if turn := standings.next_turn:
        number, who = len(standings.rounds) + 1, _one_line(turn.name)
        left = standings.rounds_left
        of = "" if left is None else f" of {number - 1 + left}"
        if not _has_judges(standings):
            return f"{names[turn.seat]} starts round {number}{of}."
        home = "" if turn.team is None else f" Home: {names[turn.team]}."
        return f"{who} judges round {number}{of}.{home}"
    if not standings.winners:
        result = {"won": "The group wins", "tied": "A tie, which is no win"}
        right, wrong = standings.totals
        return f"{result.get(standings.outcome, 'The group loses')}: {right} right, {wrong} wrong."
    *others, last = (names[side] for side in standings.winners)
    points = counted(standings.totals[standings.winners[0]], "point")
    if others:
        return f"A tie: {', '.join(others)} and {last} have {points} each."
    return f"Winner: {last}, with {points}."
