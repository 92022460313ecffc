"""Lists, draws, checks and searches a game's cards."""

import time
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rankprint.diagnostics import Diagnostic, Place, Report, problem
from rankprint.draw.rulebook import rulebook_pages
from rankprint.editor.actions.writing_cards import checked_values
from rankprint.editor.answers import (
    card_json,
    face_json,
    fields_of,
    frame_json,
    language_json,
    problems_json,
)
from rankprint.editor.edition_view import ShownCard
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.game_view import GameView
from rankprint.editor.refusals import Refusal
from rankprint.editor.request import Json, Request
from rankprint.impose.beds import printable_area
from rankprint.load.game_file import NAME
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card, Emoji, PictureFile
from rankprint.model.layout import RULEBOOK, Layout
from rankprint.translation.catalogue_chain import MISSING
from rankprint.translation.localise import languages_of

_MOST_FACES = 60
_SLICE_CARDS, _SLICE_SECONDS = 100, 0.025


def game(request: Request) -> Json:
    view, edition = request.view, request.edition
    printed, report = edition.whole
    listed = _listed(request)
    pieces = {card.piece for card in listed}
    left_out = [card for card in listed if card.piece not in view.cards and not view.is_own(card)]
    left_out = [card for card in left_out if card.piece in view.inherited]
    translated = {t.card.piece: t for t in edition.paired(listed, printed, report)}
    translated |= {t.card.piece: t._replace(problems=[]) for t in edition.translated(left_out)}
    kinds = _kinds_json(request, listed)
    found = [*view.problems, *edition.report.diagnostics, *report.diagnostics]
    return {
        "revision": request.game.revision,
        "title": printed.words.say(printed.title).text,
        "language": view.source.language,
        "lang": edition.language,
        "languages": [language_json(tag) for tag in languages_of(view.source)],
        "settings": _settings(request),
        "rules": view.source.rules,
        "has_rulebook": bool(view.source.rulebook) and view.options.selection.has_rulebook,
        "kinds": kinds,
        "cards": [card_json(edition, card, translated[card.piece]) for card in listed],
        "problems": problems_json(_summed_up(d for d in found if d.piece not in pieces), view),
        "broken": view.is_broken,
    }


def _listed(request: Request) -> list[Card]:
    """Returns the own cards and then the inherited ones, with those that could be ticked in."""
    view, edition, can_edit = request.view, request.edition, request.workspace.host.can_edit
    printed = dict.fromkeys(card.piece for card in edition.whole[0].cards)
    own = [card for piece in printed if view.is_own(card := edition.written(piece))]
    left_out = view.inherited.keys() - view.cards.keys() if can_edit else set()
    others = (
        piece for piece in (*view.inherited, *printed) if piece in printed or piece in left_out
    )
    cards = {card.piece: card for card in (*own, *map(edition.written, others))}
    return list(filter(view.options.selection.prints, cards.values()))


def _settings(request: Request) -> object:
    with suppress(Refusal):
        if request.view.source.folders:
            return YamlFile(request.draft.text(NAME)).root.value() or {}
    return {}


def _summed_up(problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Returns the problems with one line for all missing translations, which would bury them."""
    found = list(problems)
    missing = [each for each in found if each.code == MISSING]
    if len(missing) < 2:
        return found
    worst = min(missing, key=lambda each: each.severity != "error")
    message = "the translation is not complete yet"
    summary = problem(MISSING, None, message, "translate what is missing", worst.severity)
    return [*(each for each in found if each.code != MISSING), summary]


def _kinds_json(request: Request, listed: list[Card]) -> list[Json]:
    view, edition, can_edit, kinds = (
        request.view,
        request.edition,
        request.workspace.host.can_edit,
        [],
    )
    in_use = dict.fromkeys(card.kind for card in listed)
    for kind in dict.fromkeys([*in_use, *(view.kinds if can_edit else ())]):
        layout, cards = view.layout(kind), [card for card in listed if card.kind == kind]
        size = (view.options.draw.card_size if layout.is_card else None) or layout.size
        kinds.append(
            {
                "kind": kind,
                "name": edition.context.game.words.say(layout.name).text,
                "width": size.width_mm,
                "height": size.height_mm,
                "round": layout.round,
                "has_back": layout.back is not None,
                "fields": _fields_json(layout),
                "text_field": layout.text_field,
                "icons": _icons_json(layout),
                "in_deck": all(card.in_deck for card in cards[:1]),
                "cards": sum(c.piece in view.cards or c.piece not in view.inherited for c in cards),
            }
        )
    return kinds


def _icons_json(layout: Layout) -> dict[str, str]:
    icons = ((name, icon.value) for name, icon in layout.vocabulary.icons.items())
    return {name: art.written for name, art in icons if isinstance(art, Emoji | PictureFile)}


def _fields_json(layout: Layout) -> list[Json]:
    types = {"text": "text", "note": "text", "picture": "picture", **layout.fields}
    types |= dict.fromkeys(layout.rich_fields & types.keys(), "rich")
    types["text"] = types.pop(layout.text_field) if layout.text_field != "text" else types["text"]
    used = {"text" if name == layout.text_field else name for name in layout.shown}
    return [
        {"name": name, "type": kind, "required": name in layout.required, "shown": name in used}
        for name, kind in types.items()
    ]


def faces(request: Request, faces: list[dict[str, Any]]) -> Json:
    if len(faces) > _MOST_FACES:
        raise Refusal("too-large", f"at most {_MOST_FACES} faces are drawn at a time", "ask again")
    edition, drawn = request.edition, []
    cards = [card for asked in faces if (card := edition.find(asked["piece"]))]
    translated = {each.card.piece: each for each in edition.translated(cards)}
    for asked in faces:
        piece, side = asked["piece"], asked.get("side", "front")
        if piece in translated:
            drawn.append(face_json(edition, translated[piece], side, asked.get("have")))
        else:
            drawn.append({"piece": piece, "side": side, **frame_json(edition.view, None, [], ())})
    return {"faces": drawn}


def sketch(request: Request, kind: str, fields: dict[str, Any], side: str = "front") -> Json:
    card = made_up_card(request.view, kind, checked_values(request.view, kind, fields))
    return face_json(request.edition, ShownCard(card, list(card.diagnostics)), side, None)


def made_up_card(view: GameView, kind: str, values: dict[str, str]) -> Card:
    """Returns a card that is in no deck. It is blank if the values make none."""
    blank = Card(kind, "", "", Place(""), language=view.source.language)
    if not view.source.folders:
        return blank
    place = Place(str(view.source.folders[-1].path / "decks" / "cards.yaml"))
    # A card is not made without its text, though its other fields are worth seeing.
    typed = {**values, "text": values.get("text") or "…"}
    card, _ = view.make_card(
        kind, {name: Scalar(text, place) for name, text in typed.items()}, place
    )
    return card._replace(id="", text=values.get("text", "")) if card else blank


def rulebook(request: Request, have: list[str] | None = None) -> Json:
    view, edition, report = request.view, request.edition, Report()
    printed, options, pages = edition.whole[0], view.options, []
    if printed.rulebook and options.selection.has_rulebook:
        contents = list(filter(options.selection.in_contents, printed.cards))
        context, area = replace(edition.context, game=printed), printable_area(options.sheets)
        pages = rulebook_pages(context, contents, options.sheets.paper, area, report)
    drawn = [
        {"piece": f"{RULEBOOK}/{n}", "side": "front", **frame_json(view, p.frame, [], have or ())}
        for n, p in enumerate(pages, 1)
    ]
    return {"pages": drawn, "problems": problems_json(report.diagnostics, view)}


def check(request: Request, start: int) -> Json:
    view, edition, started = request.view, request.edition, time.process_time()
    cards = list(filter(view.options.selection.prints, edition.whole[0].cards))
    sliced = [edition.written(card.piece) for card in cards[start : start + _SLICE_CARDS]]
    pieces, problems = list[str](), list[Diagnostic]()
    for translated in edition.translated(sliced):
        pieces.append(translated.card.piece)
        problems += edition.likenesses.get(translated.card.piece, ())
        for drawn in (edition.draw(translated, "front"), edition.draw(translated, "back")):
            problems += [*drawn.problems, *drawn.layout_problems]
        if time.process_time() - started > _SLICE_SECONDS:
            break
    end = start + len(pieces)
    if end >= len(cards):
        problems += edition.likenesses.get(None, ())
    following = end if end < len(cards) else None
    found = problems_json(problems, view)
    return {"next": following, "total": len(cards), "pieces": pieces, "problems": found}


def search(request: Request, query: str) -> Json:
    edition, words = request.edition, searchable(query).split()
    printed, report = edition.whole
    listed, found = _listed(request), []
    gone = {card.piece for card in listed} - {card.piece for card in printed.cards}
    others = edition.translated([card for card in listed if card.piece in gone])
    translated = {t.card.piece: t for t in (*edition.paired(listed, printed, report), *others)}
    for card in listed:
        shown, problems = translated[card.piece]
        texts = (*fields_of(card).values(), *(fields_of(shown).values() if shown != card else ()))
        text = searchable(" ".join((card.piece, *texts, *card.tags, *(d.code for d in problems))))
        if all(word in text for word in words):
            found.append(card.piece)
    return {"pieces": found}


def searchable(text: str) -> str:
    """Returns the text without case, accents, vowel marks or the strokes that stretch Arabic."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(
        c for c in parts if not unicodedata.combining(c) and c not in "ـ\xad\u200c\u200d"
    )
