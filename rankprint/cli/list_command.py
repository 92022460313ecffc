"""`rankprint list` shows a game's cards, or the built-in games."""

from typing import TYPE_CHECKING, Any, NoReturn

import click

from rankprint.cli.reporting import finish, json_option, table
from rankprint.cli.shared_options import filter_options, reading_options
from rankprint.diagnostics import Report, counted, misuse

if TYPE_CHECKING:
    from rankprint.model.game import Card


@click.command("list")
@click.argument("game", required=False)
@filter_options
@reading_options
@json_option
def command(game: str | None, as_json: bool, **keywords: Any) -> None:
    """Show a game's cards, or the built-in games."""
    from rankprint.pipeline.editions import prepare
    from rankprint.pipeline.options import resolve_options

    options, report = resolve_options(keywords, use_saved=False), Report()  # type: ignore[arg-type]
    if game is None:
        _list_games(as_json)
    if options.language == "all":
        raise misuse("list shows one language at a time", "name one with --lang")
    by_kind: dict[str, list[Card]] = {}
    for edition in prepare([game], options, report):
        for card in (card for card in edition.cards if card.in_deck):
            by_kind.setdefault(card.kind, []).append(card)
    report.raise_if_failed()
    cards = [_described(card) for alike in by_kind.values() for card in alike]
    lines: list[str] = []
    for kind, alike in () if as_json else by_kind.items():
        lines.append(f"{kind}: {counted(sum(card.count for card in alike), 'card')}")
        lines += (f"  {line}" for line in table([_row(card) for card in alike]))
    finish(as_json, report.diagnostics, {"cards": cards}, lines)


def _list_games(as_json: bool) -> NoReturn:
    from rankprint.game.resolve import load_game
    from rankprint.load import bundled
    from rankprint.translation.localise import languages_of

    report = Report()
    loaded = filter(None, (load_game(name, report) for name in bundled.GAMES))
    games = [(game.name, game.title.text, languages_of(game)) for game in loaded]
    described = [dict(zip(("name", "title", "languages"), game, strict=True)) for game in games]
    rows = [(name, title, ", ".join(languages)) for name, title, languages in games]
    lines = table([("Game", "Title", "Languages"), *rows])
    finish(as_json, report.diagnostics, {"games": described}, lines)


def _described(card: "Card") -> dict[str, object]:
    described: dict[str, object] = {
        "kind": card.kind,
        "id": card.id,
        "text": card.text,
        "note": card.note,
        "picture": card.picture.written if card.picture else None,
        "count": card.count,
        "tags": card.tags,
    }
    return described | {"fields": _own_fields(card)} if card.extra else described


def _own_fields(card: "Card") -> dict[str, str]:
    return {name: v if isinstance(v, str) else v.written for name, v in card.extra.items()}


def _row(card: "Card") -> tuple[str, str]:
    parts = [
        card.picture.written if card.picture else "",
        card.text,
        f"({card.note})" if card.note else "",
        *(f"{name}={value}" for name, value in _own_fields(card).items()),
        f"x{card.count}" if card.count > 1 else "",
        f"[{', '.join(card.tags)}]" if card.tags else "",
    ]
    return card.id, " ".join(filter(None, parts)).replace("\n", " / ")
