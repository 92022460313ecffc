"""Adds cards and edits them. An edited card keeps its id and its translations."""

from collections.abc import Mapping, Sequence
from typing import Any

from rankprint.diagnostics import Place, Report
from rankprint.editor.actions.choosing_cards import set_included
from rankprint.editor.answers import card_json, cards_json, face_json, fields_of
from rankprint.editor.decks import CardChange, Decks, is_photo
from rankprint.editor.drafts import Draft
from rankprint.editor.edits.po_edits import charset_of, rekey_entry
from rankprint.editor.game_view import GameView
from rankprint.editor.host import PASTED_CARDS
from rankprint.editor.refusals import Refusal, refuse_errors
from rankprint.editor.request import Json, Request
from rankprint.load.decks.cards import FIELDS
from rankprint.load.decks.field_values import clean
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card
from rankprint.translation.locale_files import locale_files, locale_languages
from rankprint.translation.source_texts import card_texts, fingerprint

_NOT_SHOWN = {"count", "tags", "translate", "focus"}


def add_cards(request: Request, kind: str, cards: list[dict[str, Any]]) -> Json:
    return save_new_cards(request, kind, cards, {})


def save_new_cards(
    request: Request, kind: str, cards: Sequence[Mapping[str, object]], unchecked: dict[str, str]
) -> Json:
    """Adds cards, each with the `unchecked` fields too, which name files that are not saved yet."""
    view = request.sound_view
    if len(cards) > PASTED_CARDS:
        message = f"this is over the limit of {PASTED_CARDS:,} cards at a time"
        raise Refusal("too-large", message, "add them in parts, or as a file")
    layout, taken, new = view.layout(kind), {*view.cards, *view.inherited}, []
    for given in cards:
        values = {name: text for name, text in checked_values(view, kind, given).items() if text}
        name = stem = checked_card(view, kind, values).id
        number = 1
        while f"{kind}/{name}" in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(f"{kind}/{name}")
        values |= unchecked
        # Left to itself, it could take the id of a later card.
        new.append((f"{kind}/{name}", values if name == stem else {**values, "id": name}))
    others = (card for card in (*view.cards.values(), *view.inherited.values()))
    in_deck = next((card.in_deck for card in others if card.kind == kind), kind in view.kinds)
    if new:
        Decks(view, request.draft).add(layout.kind, [values for _, values in new], in_deck=in_deck)
    request.save()
    return {"cards": cards_json(request.edition, (p for p, _ in new if p in request.view.cards))}


def edit_card(
    request: Request,
    piece: str,
    fields: dict[str, Any],
    side: str = "front",
    have: str | None = None,
) -> Json:
    _edit(request, {piece: fields})
    edition = request.edition
    card = edition.written(piece)
    (translated,) = edition.translated([card])
    face = face_json(edition, translated, side, have)
    return {"card": card_json(edition, card, translated), "face": face}


def edit_cards(request: Request, edits: list[dict[str, Any]]) -> Json:
    by_piece: dict[str, dict[str, Any]] = {}
    for edit in edits:
        by_piece.setdefault(edit["piece"], {}).update(edit["fields"])
    _edit(request, by_piece)
    return {"cards": cards_json(request.edition, by_piece)}


def checked_values(view: GameView, kind: str, given: Mapping[str, object]) -> dict[str, str]:
    """Returns the values as they will be read back, and refuses a field that the kind lacks."""
    layout, values = view.layout(kind), {}
    for name, value in given.items():
        if name == "id" or name not in (*FIELDS, *layout.fields):
            raise Refusal("invalid", f'{kind} have no field "{name}" to set', "add it in Design")
        text = "" if value is None else clean(str(value))
        is_usual = name == "count" and text == "1"
        values["text" if name == layout.text_field else name] = "" if is_usual else text
    return values


def checked_card(view: GameView, kind: str, values: Mapping[str, str]) -> Card:
    """Returns the card that has these fields. It may still lack some that its kind needs."""
    place = Place(str(view.source.folders[-1].path / "decks" / "cards.yaml"))
    fields = {name: Scalar(text, place) for name, text in values.items()}
    card, problems = view.make_card(kind, fields, place)
    refuse_errors([found for found in problems if not card or found.code != "missing-field"])
    assert card, "a card that is not made has an error"
    return card


def _edit(request: Request, edits: Mapping[str, Mapping[str, object]]) -> None:
    view, draft = request.sound_view, request.draft
    cards = [request.edition.written(piece) for piece in edits]
    changes = [CardChange(c, _changed_values(request, c, edits[c.piece])) for c in cards]
    changes = [change for change in changes if change.values]
    catalogues = _own_catalogues(view)
    in_place, replaced, rekeyed = list[CardChange](), list[CardChange](), False
    for card, values in changes:
        values = dict(values or {})
        moves = not view.is_own(card) or is_photo(card)
        if not card.id_written and (moves or _needs_an_id(card, values, bool(catalogues))):
            values["id"] = card.id
            rekeyed |= _keep_translations(view, draft, catalogues, card)
        (replaced if moves else in_place).append(CardChange(card, values))
    decks = Decks(view, draft)
    fields = decks.change(in_place) | _replace(request, decks, replaced)
    if len(changes) == 1 and (now := fields[changes[0].card.piece]):
        _save_one(request, decks, changes[0].card, now, same_words=not rekeyed)
    else:
        request.save()


def _save_one(
    request: Request, decks: Decks, old: Card, fields: Mapping[str, Scalar], same_words: bool
) -> None:
    """Saves a change to one card and, as this is what each key does, spares reading the game."""
    view, file = request.view, next(iter(fields.values())).place.file
    table, new = decks.tables.get(file), _reread(view, old, fields)
    heads = table.new_heads(file) if table else []
    # In a table, an edit never moves a row.
    added = 0 if table else request.draft.text(view.name_of(file)).added_lines
    if new is None or (heads and decks.is_mixed(file)):
        request.save()
        return
    request.save(view_follows=True)
    if table and heads:
        view.replace_heads(file, heads, table.added_rows)
    view.replace_card(old, new, added, same_words)


def _changed_values(request: Request, card: Card, given: Mapping[str, object]) -> dict[str, str]:
    view = request.view
    old = fields_of(_as_worded(view, card))
    old |= {"count": "" if card.count == 1 else str(card.count), "tags": ", ".join(card.tags)}
    old |= {"translate": "" if card.translate else "false"}
    values = checked_values(view, card.kind, given)
    # A crop belongs to the picture that it was chosen on.
    if "focus" in old and values.get("picture", old.get("picture")) != old.get("picture"):
        values.setdefault("focus", "")
    # A card does not show a field that is wrong, such as a picture that is missing.
    values = {n: text for n, text in values.items() if card.diagnostics or text != old.get(n, "")}
    checked_card(view, card.kind, {"id": card.id, "text": card.text, **values})
    return values


def _as_worded(view: GameView, card: Card) -> Card:
    """Returns an inherited card as it reads in the game's own language, and an own one as it is."""
    if view.is_own(card):
        return card
    return view.edition(view.source.language).translated([card])[0].card


def _needs_an_id(card: Card, values: Mapping[str, str], is_translated: bool) -> bool:
    """A card without an id is named after its text, and its translations after all it shows."""
    shown = values.keys() - _NOT_SHOWN
    return "text" in shown or (bool(shown) and (is_translated or not card.text))


def _reread(view: GameView, old: Card, fields: Mapping[str, Scalar]) -> Card | None:
    """Returns the card that reading its file would now give, if that is sure."""
    known = (*FIELDS, *view.layout(old.kind).fields)
    if (
        view.cards.get(old.piece) is not old
        or is_photo(old)
        or any(name not in known for name in fields)
    ):
        return None
    language = old.language if view.is_own(old) else None
    card, _ = view.make_card(old.kind, fields, next(iter(fields.values())).place, language)
    # A picture that was copied for it is not saved yet.
    if card is None or not card.text or (card.diagnostics and not view.is_own(old)):
        return None
    if card.id_written and card.id != old.id:
        return None
    return card._replace(id=old.id, in_deck=old.in_deck)


def _replace(
    request: Request, decks: Decks, changes: Sequence[CardChange]
) -> dict[str, dict[str, Scalar] | None]:
    """Writes inherited cards, and those that are only a photo, into an own deck.

    Returns the last card's fields, if they are known, by its piece.
    """
    view, new = request.view, dict[tuple[str, bool], list[dict[str, str]]]()
    for card, values in changes:
        fields = decks.as_new(_as_worded(view, card), values or {})
        kept = {name: text for name, text in fields.items() if text}
        new.setdefault((card.kind, card.in_deck), []).append(kept)
        if view.is_own(card):
            decks.take_out_photo(card)
    inherited = [card.piece for card, _ in changes if not view.is_own(card)]
    set_included(view, request.draft, inherited, included=False)
    added = [decks.add(kind, cards, in_deck=in_deck) for (kind, in_deck), cards in new.items()]
    return {changes[-1].card.piece: added[-1]} if changes else {}


def _own_catalogues(view: GameView) -> list[str]:
    own = view.source.folders[-1]
    files = locale_files(own, (".po",), sorted(locale_languages(own, (".po",))), Report())
    return [f"locales/{path.name}" for path in files.values()]


def _keep_translations(view: GameView, draft: Draft, catalogues: list[str], card: Card) -> bool:
    """Files a card's translations under the id that it is given. Says whether it has any."""
    if not catalogues:
        return False
    namesakes = (c for c in view.cards.values() if c.text == card.text and c is not card)
    alike = (c for c in namesakes if c.kind == card.kind and not c.id_written)
    is_shared = any(fingerprint(other) == fingerprint(card) for other in alike)
    old, new = (card_texts(c, view.source, 0) for c in (card, card._replace(id_written=True)))
    keys = [(was.message.key, now.message.key) for was, now in zip(old, new, strict=True)]
    files = [draft.text(name, charset_of(draft.read(name) or b"")) for name in catalogues]
    return sum(rekey_entry(file, *pair, is_shared) for file in files for pair in keys) > 0
