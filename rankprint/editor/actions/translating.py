"""Lists what there is to translate, and writes it into the game's PO files."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from rankprint.diagnostics import Diagnostic, Report, problem
from rankprint.editor.answers import face_json, language_json, problems_json
from rankprint.editor.edition_view import EditionView
from rankprint.editor.edits.po_edits import charset_of, put_entry
from rankprint.editor.key_edits import as_written
from rankprint.editor.refusals import Refusal, not_found
from rankprint.editor.request import Json, Request
from rankprint.jobs.translate import HEADING
from rankprint.model.frames import Side
from rankprint.model.layout import Layout
from rankprint.model.messages import Translation
from rankprint.translation.catalogue import Catalogue
from rankprint.translation.catalogue_chain import STALE, CatalogueChain, Fault
from rankprint.translation.new_entries import blank_entry
from rankprint.translation.plural_forms import AS_IN_ENGLISH, plural_rule_of
from rankprint.translation.plural_rule import PluralRule
from rankprint.translation.source_texts import SourceText, piece_and_box
from rankprint.translation.update import plan_update

_EXAMPLES = 4


def translations(request: Request, lang: str) -> Json:
    view, edition = request.view, request.edition
    entries = _Entries(edition)
    found = [entries.json(text) for text in edition.texts.values()] if entries.is_sound else []
    numbers = [entries.rule.examples(form)[:_EXAMPLES] for form in range(entries.rule.forms)]
    return {
        "language": language_json(edition.language),
        "plural_examples": numbers,
        "entries": list(filter(None, found)),
        "problems": problems_json(edition.report.diagnostics, view),
    }


class _Entries:
    def __init__(self, edition: EditionView) -> None:
        self._edition, self.is_sound = edition, edition.layers is not None
        self._chain = CatalogueChain(edition.language, edition.layers or [])
        own = len(edition.view.source.folders) - 1, edition.language
        layers = (layer for layer in self._chain.layers if layer[:2] == own)
        self.own: Catalogue | None = next((layer.catalogue for layer in layers), None)
        rule = self.own.plural_rule if self.own else None
        self.rule: PluralRule = rule or plural_rule_of(edition.language) or AS_IN_ENGLISH
        self._examples: dict[str, str] = {}
        self._only_on_back = cache(_only_on_back)

    def json(self, text: SourceText) -> Json | None:
        """Returns the entry, or None for a text that needs no translation and has none."""
        view, message, found = self._edition.view, text.message, self._chain.look_up(text)
        entry = self.own.by_key.get(message.key) if self.own else None
        if found is None and entry is None:
            return None
        state, forms = self._state(text, found)
        size = self.rule.forms if message.plural else 1
        problems: list[Diagnostic] = []
        if isinstance(found, Fault) and any(forms) and found.place:
            problems.append(problem(found.code, found.place, found.message, found.hint))
        return {
            "key": message.key,
            "source": message.text,
            "source_plural": message.plural,
            "forms": [*forms, *[""] * size][:size],
            "state": state,
            "note": "" if text.card else " ".join(self._notes(text)),
            "piece": self.piece_of(text),
            "side": self.side_of(text),
            "problems": problems_json(problems, view),
        }

    def _state(self, text: SourceText, found: Translation | Fault | None) -> tuple[str, list[str]]:
        entry = self.own.by_key.get(text.message.key) if self.own else None
        if entry and not entry.blank:
            is_unfit = isinstance(found, Fault)
            is_stale = isinstance(found, Fault) and found.code == STALE
            return "stale" if is_stale else "missing" if is_unfit else "done", entry.forms
        if not isinstance(found, Fault):
            return "inherited", list(found.forms) if found else []
        if text.message == self._edition.view.source.title:
            # The inherited translation is that of another game's name.
            return "missing", []
        # A reworded card starts from the translation of the card that it replaces.
        for layer in self._chain.layers:
            if (earlier := layer.catalogue.by_key.get(text.message.key)) and not earlier.blank:
                return "stale", earlier.forms
        return "missing", []

    def _notes(self, text: SourceText) -> list[str]:
        view = self._edition.view
        notes = blank_entry(text, view.source, view.origins, self.rule).context
        return [note for note in notes if not note.startswith("Form ")]

    def side_of(self, text: SourceText) -> Side:
        if not text.card:
            return "back" if text.message.key.split("/")[2:3] == ["back"] else "front"
        layout = self._edition.view.layout(text.card.kind)
        name = layout.text_field if text.field == "text" else text.field
        return "back" if name in self._only_on_back(layout) else "front"

    def piece_of(self, text: SourceText) -> str | None:
        """Returns a card that shows the text."""
        if text.card:
            return text.card.piece
        if not text.message.key.startswith("layouts/"):
            return None
        view = self._edition.view
        if not self._examples:
            self._examples = {card.kind: card.piece for card in reversed(view.cards.values())}
        shown = view.with_cards(view.cards[piece] for piece in self._examples.values())
        return self._examples.get(piece_and_box(text, shown)[0] or "")


def _only_on_back(layout: Layout) -> set[str]:
    """Returns the fields that the back shows and the front does not."""
    front, back = (
        {name for outer in boxes for box in outer.walk() for name in box.content_fields}
        for boxes in (layout.front, layout.back or ())
    )
    return back - front


def add_language(request: Request, lang: str) -> Json:
    _write_catalogue(request)
    request.save()
    return {"language": language_json(request.edition.language)}


def _write_catalogue(request: Request) -> str:
    view, edition = request.sound_view, request.edition
    update = plan_update(
        view.with_cards(view.cards.values()),
        list(edition.texts.values()),
        edition.language,
        Report(),
        origin=len(view.source.folders) - 1,
        path=request.game.folder / "locales" / f"{edition.language}.po",
        heading=HEADING,
    )
    name = f"locales/{update.path.name}"
    # One that exists is changed entry by entry, so that the rest stays as it was typed.
    if update.created:
        request.draft.write(name, update.content)
    return name


def translate(
    request: Request, lang: str, key: str, forms: list[str], have: str | None = None
) -> Json:
    view, edition = request.sound_view, request.edition
    entries = _Entries(edition)
    if not entries.is_sound:
        first = edition.report.diagnostics[0]
        raise Refusal("cannot-edit", first.message, first.hint, edition.report.diagnostics)
    if (text := edition.texts.get(key)) is None:
        raise not_found(f'text "{key}"')
    entry = blank_entry(text, view.source, view.origins, entries.rule)
    if len(forms) != len(entry.forms):
        message = f"this text takes {len(entry.forms)} forms, not {len(forms)}"
        raise Refusal("invalid", message, "reload the page")
    entry.forms = [_checked(form) for form in forms]
    name = f"locales/{Path(entries.own.file).name}" if entries.own else _write_catalogue(request)
    file = request.draft.text(name, charset_of(request.draft.read(name) or b""))
    entry = replace(entry, line=put_entry(file, entry))
    request.save(view_follows=bool(entries.own))
    if entries.own:
        for other in entries.own.entries if file.added_lines else ():
            other.line += file.added_lines if other.line > entry.line else 0
        entries.own.by_key[key] = entry
        view.follow_translation(edition, of_card=text.card is not None)
    edition = request.edition
    entries = _Entries(edition)
    piece = entries.piece_of(text)
    shown = edition.translated([edition.written(piece)] if piece else [])
    face = face_json(edition, shown[0], entries.side_of(text), have) if shown else None
    return {"entry": entries.json(text), "face": face}


def _checked(form: str) -> str:
    text = str(as_written(form))
    if any(c < " " and c != "\n" for c in text):
        raise Refusal("invalid", "this has an invisible character, which is not text", "retype it")
    return text
