"""Deletes own cards, and ticks inherited ones in and out through `drop` and `keep`."""

from collections.abc import Collection

from rankprint.editor.decks import CardChange, Decks, is_photo
from rankprint.editor.drafts import Draft
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.edits.yaml_spans import Value
from rankprint.editor.game_view import GameView
from rankprint.editor.refusals import Refusal, not_found
from rankprint.editor.request import Request
from rankprint.load.game_file import NAME
from rankprint.model.game import Card


def delete_cards(request: Request, pieces: list[str]) -> None:
    view = request.sound_view
    cards = [request.edition.written(piece) for piece in dict.fromkeys(pieces)]
    _remove(request, [card for card in cards if view.is_own(card)])
    inherited = [card.piece for card in cards if not view.is_own(card)]
    set_included(view, request.draft, inherited, included=False)
    request.save()


def include_cards(request: Request, pieces: list[str], included: bool) -> None:
    view = request.sound_view
    cards = [request.edition.written(piece) for piece in pieces]
    inherited = [card.piece for card in cards if not view.is_own(card)]
    set_included(view, request.draft, inherited, included)
    request.save()


def restore_card(request: Request, piece: str) -> None:
    view, card = request.sound_view, request.edition.written(piece)
    if piece not in view.inherited:
        raise not_found(f'inherited card "{piece}"')
    _remove(request, [card] if view.is_own(card) else [])
    set_included(view, request.draft, [piece], included=True)
    request.save()


def _remove(request: Request, cards: list[Card]) -> None:
    decks = Decks(request.view, request.draft)
    for card in filter(is_photo, cards):
        decks.take_out_photo(card)
    decks.change(CardChange(card, None) for card in cards if not is_photo(card))


def set_included(view: GameView, draft: Draft, pieces: Collection[str], included: bool) -> None:
    """Changes `drop` or, for a kind that it names, `keep`. A kind left out whole is one entry."""
    if not pieces:
        return
    if local := set(pieces) - view.inherited.keys():
        message = f'"{min(local)}" is a card of one language only'
        raise Refusal("read-only", message, "drop it in the game's locales/LANG.yaml")
    file = YamlFile(draft.text(NAME))
    drop, keep = _names(file.get(["drop"])), _names(file.get(["keep"]))
    for kind in dict.fromkeys(view.inherited[piece].kind for piece in pieces):
        every = [piece for piece, card in view.inherited.items() if card.kind == kind]
        now = {p for p in every if p in view.cards and not view.is_own(view.cards[p])}
        wanted = (now | set(pieces)) & set(every) if included else now - set(pieces)
        if wanted != now:
            drop, keep = _lists_for(kind, every, wanted, drop, keep)
    for key, names in (("drop", drop), ("keep", keep)):
        if names != _names(file.get([key])):
            _write_names(file, key, names)


def _lists_for(
    kind: str, every: list[str], wanted: set[str], drop: list[str], keep: list[str]
) -> tuple[list[str], list[str]]:
    """Returns `drop` and `keep` such that, of `kind`, just the `wanted` pieces are inherited."""

    def synced(old: list[str], names: list[str]) -> list[str]:
        ours, staying = {kind, *every}, set(names)
        kept = [name for name in old if name not in ours or name in staying]
        return list(dict.fromkeys([*kept, *names]))

    by_keep = kind in drop or any(name.partition("/")[0] == kind for name in keep)
    if not wanted:
        return synced(drop, [kind]), synced(keep, [])
    if by_keep and len(wanted) < len(every):
        return synced(drop, []), synced(keep, [piece for piece in every if piece in wanted])
    return synced(drop, [piece for piece in every if piece not in wanted]), synced(keep, [])


def _names(value: Value | None) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [item.strip() for item in items if isinstance(item, str) and item]


def _write_names(file: YamlFile, key: str, names: list[str]) -> None:
    old, staying = file.get([key]), set(names)
    if isinstance(old, list) and staying.isdisjoint(_names(old)):
        # One by one, so that the comments between them stay.
        for index in reversed(range(len(old))):
            file.remove([key, index])
    if names:
        file.set([key], list(names))
    else:
        file.remove([key])
