"""Lists, makes and deletes games, and does what any screen may ask."""

import shutil
from pathlib import Path
from typing import Any

from rankprint import __version__, jobs
from rankprint.diagnostics import Report, did_you_mean
from rankprint.editor import host as limits
from rankprint.editor.answers import download, language_json, problems_json
from rankprint.editor.drafts import Draft, save_step
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.game_view import GameView
from rankprint.editor.key_edits import key_edits
from rankprint.editor.refusals import Refusal, not_found
from rankprint.editor.request import Answer, Json, Request
from rankprint.load import bundled
from rankprint.load.decks.field_values import clean
from rankprint.load.game_file import GAME_KEYS, NAME, read_game_file
from rankprint.model.languages import is_known, normalise
from rankprint.model.sizes import CARDS, PAPERS
from rankprint.text.font_library import Library
from rankprint.translation.localise import languages_of

_EXAMPLE, _BLANK = "firefly-market", "blank"
_BLANK_GAME = Path(jobs.__file__).with_name("templates") / _BLANK
_SHOWN = 3


def hello(request: Request) -> Json:
    workspace, host, sheets = (
        request.workspace,
        request.workspace.host,
        request.workspace.options.sheets,
    )
    tags = ["en", *sorted(path.stem for path in bundled.LOCALES.glob("*.po"))]
    can_create = host.can_edit and not workspace.only_game
    return {
        "version": __version__,
        "game": workspace.only_game,
        "can": {
            "edit": host.can_edit,
            "create": can_create,
            "delete": can_create and host.can_delete,
            "print": host.can_edit,
            "watch": host.has_outside,
            "icc": host.has_icc,
        },
        "exports": host.exports,
        "scorer_url": host.scorer_url,
        "folder": str(workspace.folder) if host.has_outside else "",
        "languages": [language_json(tag) for tag in tags],
        "limits": {
            "upload_bytes": limits.UPLOAD_BYTES,
            "zip_files": limits.ZIP_FILES,
            "unzipped_bytes": limits.UNZIPPED_BYTES,
            "paste_cards": limits.PASTED_CARDS,
        },
        "papers": list(PAPERS),
        "card_sizes": list(CARDS),
        "print_defaults": {"paper": sheets.paper.name, "backs": sheets.backs, "flip": sheets.flip},
    }


def ui_font(request: Request) -> Answer:
    font = next(Library((), Report()).candidates("Nunito", 400, False, "Latn", ""))
    return Answer(download("Nunito.ttf"), font.file.path.read_bytes())


def games(request: Request) -> Json:
    listed = []
    for name, folder in request.workspace.folders().items():
        file = read_game_file(folder, folder, Report())
        listed.append(
            {
                "game": name,
                "title": file.title.text if file and file.title else name,
                "language": (file.language if file else None) or "en",
                "extends": file.extends.text if file and file.extends else None,
            }
        )
    return {"games": listed}


def showcase(
    request: Request, base: str | None = None, game: str | None = None, lang: str | None = None
) -> Json:
    if base is None:
        view = request.view
    else:
        folder = _BLANK_GAME if _checked(base) == _BLANK else bundled.CONTENT / base
        view = GameView(folder, request.workspace.options)
    edition = view.edition(lang if lang in languages_of(view.source) else None)
    cards = [card for card in view.cards.values() if card.in_deck]
    cards.sort(key=lambda card: not view.is_own(card))
    firsts = {card.kind: card for card in reversed(cards)}
    chosen = {card.piece: card for card in (*reversed(firsts.values()), *cards[1 : _SHOWN + 1])}
    translated = edition.translated(list(chosen.values())[:_SHOWN])
    return {"faces": [edition.draw(card, "front").frame for card in translated]}


def _checked(base: str) -> str:
    if base not in (*bundled.GAMES, _EXAMPLE, _BLANK):
        raise not_found(f'game "{base}" to start from')
    return base


def create_game(request: Request, base: str, title: str, language: str | None = None) -> Json:
    from rankprint.jobs.new import new_game

    folder, title = request.workspace.new_folder(clean(title) or _checked(base)), clean(title)
    with request.scratch() as scratch:
        made = scratch / folder.name
        is_copy = _checked(base) == _EXAMPLE
        new_game(made, None if base == _BLANK else base, None if is_copy else language)
        draft = Draft(made)
        if title:
            YamlFile(draft.text(NAME)).set(["title"], title)
        if not is_copy:
            _remove_examples(draft, base)
        save_step(made, draft.step("create_game", None))
        if is_copy and language:
            _begin_translation(made, language)
        made.rename(folder)
    return {"game": folder.name}


def _begin_translation(example: Path, language: str) -> None:
    """The example's texts are English, so under another name they would be set by wrong rules."""
    from rankprint.jobs.translate import translate

    if not (tag := normalise(language)) or not is_known(tag):
        message = f'"{language}" is not a language'
        raise Refusal("invalid", message, "write a code such as de or pt-BR")
    if tag.partition("-")[0] != "en":
        translate(example, tag, Report())


def _remove_examples(draft: Draft, base: str) -> None:
    """The cards that show a reader of the files how to write one are no part of the user's game."""
    draft.write("decks/cards.yaml", None)
    if base == _BLANK:
        YamlFile(draft.text(NAME)).remove(["rulebook"])
        draft.write("rulebook.yaml", None)
    else:
        # With its comments, which would be left explaining nothing.
        paragraphs = draft.text(NAME).text.rstrip("\n").split("\n\n")
        kept = (each for each in paragraphs if "\ndrop:" not in f"\n{each}")
        draft.write(NAME, ("\n\n".join(kept) + "\n").encode())


def delete_game(request: Request, game: str) -> Json:
    workspace = request.workspace
    if not workspace.host.can_delete or workspace.only_game:
        raise Refusal("read-only", "games are not deleted here", "delete its folder yourself")
    shutil.rmtree(workspace.open(game).folder)
    workspace.close(game)
    return {}


def poll(request: Request) -> Json:
    return request.changed()


def undo(request: Request) -> None:
    request.game.undo(request.tab)


def redo(request: Request) -> None:
    request.game.undo(request.tab, again=True)


def set_game(request: Request, edits: list[dict[str, Any]]) -> Json:
    file = YamlFile(request.draft.text(NAME))
    for path, value in key_edits(edits):
        if path[0] not in GAME_KEYS:
            hint = did_you_mean(path[0], GAME_KEYS)
            raise Refusal("invalid", f'{NAME} has no key "{path[0]}"', hint)
        if value is None or value == "":
            file.remove(path, prune=0)
        else:
            file.set(path, value)
    request.save()
    view = request.view
    own = [found for found in view.problems if found.file and view.name_of(found.file) == NAME]
    return {"problems": problems_json(own, view)}
