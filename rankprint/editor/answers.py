"""Problems, cards, kinds and faces as the JSON of `page/api.d.ts`."""

from collections.abc import Iterable
from pathlib import Path, PurePath

from rankprint.diagnostics import Diagnostic
from rankprint.editor.edition_view import EditionView, ShownCard
from rankprint.editor.game_view import GameView
from rankprint.editor.request import Json
from rankprint.model.frames import MM, Frame, Side
from rankprint.model.game import Card
from rankprint.model.languages import is_right_to_left, native_name
from rankprint.pipeline.fingerprints import Fingerprints


def problems_json(problems: Iterable[Diagnostic], view: GameView | None = None) -> list[Json]:
    """Returns each problem once, the errors first."""
    if not problems:
        return []
    heeded = (d for d in dict.fromkeys(problems) if not (view and view.ignores(d)))
    ordered = sorted(heeded, key=lambda found: found.severity != "error")
    return [_problem_json(found, view) for found in ordered]


def _problem_json(found: Diagnostic, view: GameView | None) -> Json:
    place = ""
    if found.file:
        name = view.name_of(found.file) if view else "/".join(PurePath(found.file).parts[-2:])
        place = f"{name}:{found.line}" if found.line else name
    said = {"message": found.message, "hint": found.hint, "piece": found.piece, "box": found.box}
    file = view.own_file(found.file) if view and found.file else None
    where = {"place": place, "file": file, "line": found.line}
    return {"severity": found.severity, "code": found.code, **where, **said}


def language_json(tag: str) -> Json:
    return {"tag": tag, "name": native_name(tag), "rtl": is_right_to_left(tag)}


def fields_of(card: Card) -> dict[str, str]:
    """Returns what a card says, as it would be typed."""
    values = {"text": card.text, "note": card.note, "picture": card.picture, **card.extra}
    fields = {name: v if isinstance(v, str) else v.written for name, v in values.items() if v}
    focuses = (getattr(value, "focus", None) for value in values.values())
    if focus := next(filter(None, focuses), None):
        fields["focus"] = ",".join(f"{round(share * 100, 1):g}%" for share in focus)
    return fields


def card_json(edition: EditionView, card: Card, translated: ShownCard) -> Json:
    view, is_own_language = edition.view, edition.language == edition.view.source.language
    piece, file, own = card.piece, card.place.file, view.is_own(card)
    is_frozen = view.is_frozen(file) or piece in view.stale
    return {
        "piece": piece,
        "kind": card.kind,
        "id": card.id,
        "fields": fields_of(card if own or not is_own_language else translated.card),
        "text": translated.card.text,
        "count": card.count,
        "tags": card.tags,
        "own": own,
        "included": own or piece in view.cards or piece not in view.inherited,
        "reworded": own and card.id_written and piece in view.inherited,
        "in_deck": card.in_deck,
        "file": view.name_of(file),
        "line": card.place.line,
        "read_only": own and is_frozen,
        "problems": problems_json(translated.problems, view),
    }


def cards_json(edition: EditionView, pieces: Iterable[str]) -> list[Json]:
    cards = [edition.written(piece) for piece in pieces]
    return [
        card_json(edition, card, translated)
        for card, translated in zip(cards, edition.translated(cards), strict=True)
    ]


def face_json(edition: EditionView, translated: ShownCard, side: str, have: str | None) -> Json:
    drawn = edition.draw(translated, side_named(side))
    face = frame_json(edition.view, drawn.frame, drawn.problems, [have])
    return {"piece": translated.card.piece, "side": side, **face}


def side_named(side: str) -> Side:
    return "back" if side == "back" else "front"


def frame_json(
    view: GameView, frame: Frame | None, problems: list[Diagnostic], have: Iterable[str | None]
) -> Json:
    """Returns a frame's digest and size, and the frame itself unless `have` holds the digest."""
    face: Json = {"digest": "", "width": 0, "height": 0}
    if frame:
        face["width"], face["height"] = round(frame.width / MM, 2), round(frame.height / MM, 2)
        digest = Fingerprints().of(frame).hex()
        face |= {"digest": digest} | ({} if digest in have else {"svg": frame})
    return {**face, "problems": problems_json(problems, view)}


def download(name: str) -> Json:
    kinds = {".pdf": "application/pdf", ".zip": "application/zip", ".ttf": "font/ttf"}
    return {"name": name, "type": kinds[Path(name).suffix]}
