"""Warns of the colours that a game names and never uses. Most are misspelt restyles."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from rankprint.diagnostics import Place, Report, did_you_mean
from rankprint.load.layouts.shelf import STYLE, LayoutShelf
from rankprint.model.box_style import SETTINGS, NamedColour, Theme
from rankprint.model.game import Card, Game
from rankprint.model.ignored import how_to_ignore
from rankprint.model.layout import Bound, Box, Settings


def warn_of_unused_colours(game: Game, shelf: LayoutShelf, report: Report) -> None:
    """Reports each name under `colours` in the game's own files that leads to nothing printed."""
    if report.failed or not (own := _own_files(shelf)):
        # A box that could not be read may be the one that uses it.
        return
    users: list[tuple[Theme, Iterable[str]]] = []
    restyled = sorted(kind for file in own if (kind := Path(file).stem.lower()) in shelf)
    for kind in dict.fromkeys([*restyled, *(card.kind for card in game.cards)]):
        layout = shelf[kind]
        cards = [card for card in (*game.cards, *game.dropped) if card.kind == kind]
        users.append((layout.theme, _asked_for([*layout.front, *(layout.back or ())], cards)))
    if book := game.rulebook:
        figures = _asked_for([box for block in book.blocks for box in block.boxes], ())
        users.append((book.theme, [*figures, *_names_in(book.roles.values())]))
    used: set[tuple[str, Place]] = set()
    for theme, names in users:
        # What the style shares may be meant for pieces that this game does not print.
        in_style = (name for name, (_, place) in theme.written.items() if _is_style(place))
        shared = (name for name in in_style if name in shelf.shipped_colours)
        used.update(_reached(theme, ["ink", *shared, *names]))
    named = {(name, place) for theme, _ in users for name, (_, place) in theme.written.items()}
    for name, place in sorted(found for found in named - used if found[1].file in own):
        near = did_you_mean(name, sorted({other for other, _ in used} - {name}))
        fix = near if near.endswith("?") else "use it as a box's fill or colour, or remove it;"
        hint = f"{fix} {how_to_ignore('unused-setting', name)}"
        report.warning("unused-setting", place, f'nothing uses the colour "{name}"', hint)


def _is_style(place: Place) -> bool:
    return Path(place.file).stem.lower() == STYLE


def _own_files(shelf: LayoutShelf) -> Collection[str]:
    return {file for file, origin in shelf.origins.items() if not origin.folder.bundled}


def _asked_for(boxes: Sequence[Box], cards: Sequence[Card]) -> Iterator[str]:
    """Yields the names of colours in the boxes, and in the fields that they take colours from."""
    every_box = [inner for outer in boxes for inner in outer.walk()]
    layers = [each for b in every_box for each in (b.settings, *(new for _, new in b.variants))]
    yield from _names_in(layers)
    colours = (v for each in layers for name, v in each.items() if SETTINGS[name].kind == "colour")
    for field in {value.field for value in colours if isinstance(value, Bound)}:
        items = (
            item for box in every_box if not isinstance(box.each, Bound) for item in box.each or ()
        )
        yield from (item[field].text.strip().lower() for item in items if field in item)
        values = {card.extra.get(field) or getattr(card, field, "") for card in cards}
        yield from (str(value).strip().lower() for value in values)


def _names_in(layers: Iterable[Settings]) -> Iterator[str]:
    return (v.name for each in layers for v in each.values() if isinstance(v, NamedColour))


def _reached(theme: Theme, names: Iterable[str]) -> Iterator[tuple[str, Place]]:
    """Yields each of the names that the theme defines, and those that they stand for in turn."""
    waiting, seen = list(names), set()
    while waiting:
        if (name := waiting.pop()) in theme.written and name not in seen:
            seen.add(name)
            target, place = theme.written[name]
            waiting.append(target)
            yield name, place
