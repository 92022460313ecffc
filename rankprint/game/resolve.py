"""From what the user named to a Game: follows `extends`, applies `drop`, reads the decks."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from rankprint.diagnostics import Place, Report, did_you_mean
from rankprint.game.ancestry import Ancestor, read_ancestry
from rankprint.game.ids import report_card_problems, settle_ids
from rankprint.game.lineup import DECK_KINDS as DECK_KINDS
from rankprint.game.lineup import Lineup, deck_layouts, game_kinds, with_saved_columns
from rankprint.game.pad_pieces import with_pad_layout
from rankprint.game.slips import warn_of_slips
from rankprint.game.unused import how_to_add_cards, warn_of_unused_fields, warn_of_unused_files
from rankprint.load import bundled, game_file
from rankprint.load.decks.cards import is_emoji
from rankprint.load.decks.deck import DeckContext, TableOptions, read_deck
from rankprint.load.game_file import FONT_SUFFIXES, PIECES, files_in
from rankprint.load.layouts.rulebook_file import read_rulebook
from rankprint.load.layouts.shelf import LayoutShelf
from rankprint.load.layouts.unused_colours import warn_of_unused_colours
from rankprint.load.root import locate, nearest_name, widened
from rankprint.model.game import Folder, Game
from rankprint.model.ignored import Ignored
from rankprint.model.layout import RULEBOOK, Emoji, Located, PictureFile, Rulebook
from rankprint.model.messages import Message

_ALL_ZERO = "give a card a count above 0"


def load_game(
    game: str | Path,
    report: Report,
    *,
    root: Path | None = None,
    table: TableOptions | None = None,
    cards: Collection[str] = (),
) -> Game | None:
    """Returns the built-in game, game folder or deck, or None after reporting why it cannot.

    A retired card is in the game if `cards` has its id. From now on, `report` hides the warnings
    that the game ignores.
    """
    table = table or TableOptions()
    path = Path(game)
    if isinstance(game, str) and game.lower() in bundled.GAMES:
        if os.path.isfile(path / game_file.NAME) and path.resolve().parent != bundled.CONTENT:  # noqa: PTH113
            message = f'"{game}" means the built-in game, not the folder of that name'
            report.warning("shadowed-folder", None, message, f"for the folder, write ./{game}")
        path = bundled.CONTENT / game.lower()
    elif not str(game) or not os.path.exists(path):  # noqa: PTH110  # never raises, unlike Path's
        _report_unknown(str(game), report)
        return None
    if path.name == game_file.NAME and not path.is_dir():
        path = path.parent
    if os.path.lexists(path / game_file.NAME):
        return _load_folder(path, root, table, cards, report)
    return _load_deck(path, root, table, report)


def _report_unknown(game: str, report: Report) -> None:
    near = did_you_mean(game, bundled.GAMES)
    if not near.startswith("did"):
        near = nearest_name(Path(game)) or "name ranking, rankster, a game folder or a deck file"
    report.error("unknown-game", None, f'there is no game, folder or file "{game}"', near)


def _load_folder(
    path: Path, root: Path | None, table: TableOptions, wanted: Collection[str], report: Report
) -> Game | None:
    if not (chain := read_ancestry(path, root, report)):
        return None
    folders = tuple(ancestor.folder for ancestor in chain)
    if (shelf := _shelf(folders, report)) is None:
        return None
    lineup = Lineup(shelf, table, _rules(chain))
    rulebooks: list[tuple[Folder, str, Place]] = []
    for ancestor in chain:
        drops = [drop for drop in ancestor.file.drop if drop.text != RULEBOOK or not rulebooks]
        if len(drops) < len(ancestor.file.drop):
            rulebooks = []
        if written := ancestor.file.rulebook:
            rulebooks.append((ancestor.folder, written.text, written.place))
        lineup.add(ancestor, drops)
    unwanted = {
        c.piece: c for c in lineup.cards if c.retired and {c.id, c.piece}.isdisjoint(wanted)
    }
    cards = [card for card in lineup.cards if not (card.retired and card.piece in unwanted)]
    report.add(*lineup.report.diagnostics)
    report_card_problems(cards, report)
    warn_of_unused_fields(cards, shelf, report)
    warn_of_slips(cards, shelf, report)
    own = chain[-1]
    name, title = _safe_name(path), _inherited_words(chain, "title")
    if not (lineup.report.failed or any(card.count for card in cards)):
        hint = _ALL_ZERO if cards else how_to_add_cards(path)
        report.error("no-cards", Place(str(own.file.path)), "this game has no cards", hint)
    game = Game(
        name=name,
        title=title or Message("title", name, Place(str(own.file.path), 1), own.folder.language),
        language=own.folder.language,
        cards=tuple(cards),
        layouts=with_pad_layout(shelf, lineup.pad),
        folders=folders,
        rules=_rules(chain),
        rulebook=_rulebook(rulebooks, shelf, report) if rulebooks else None,
        credits=tuple(_credits(chain)),
        scorer_url=next((a.file.scorer_url for a in reversed(chain) if a.file.scorer_url), None),
        fonts=_fonts(folders, report),
        cover=_cover(chain, report),
        dedication=_inherited_words(chain, "dedication"),
        retired=tuple(unwanted.values()),
        dropped=tuple(lineup.dropped),
        scoring=lineup.pad,
        tables=tuple(lineup.tables),
        ignored=_ignored(chain, report),
    )
    warn_of_unused_colours(game, shelf, report)
    # What could not be read would make the files that it names seem unused.
    if not (own.folder.bundled or report.failed):
        warn_of_unused_files(game, own.file.rulebook.text if own.file.rulebook else None, report)
    return game


def _load_deck(path: Path, root: Path | None, table: TableOptions, report: Report) -> Game | None:
    home = _enclosing_game(path)
    chain = read_ancestry(home, root, report) if home else []
    if home and not chain:
        return None
    folders = [ancestor.folder for ancestor in chain]
    if (shelf := _shelf(folders, report)) is None:
        return None
    language = folders[-1].language if folders else "en"
    own_root = widened(home or (path if path.is_dir() else path.parent), root)
    kinds = shelf if home and path.name == PIECES else deck_layouts(shelf, ())
    table = with_saved_columns(table, chain[-1].file.columns if chain else {}, kinds, report)
    found = Report()
    own_kinds = game_kinds(shelf, _rules(chain))
    deck = read_deck(
        path, DeckContext(own_root, home, kinds, language, table, game_kinds=own_kinds), found
    )
    cards = settle_ids(deck.cards, report)
    # For a deck that is all there is to print, being empty is an error and not a warning.
    report.add(*(d for d in found.diagnostics if found.failed or d.code != "empty-deck"))
    report_card_problems(cards, report)
    warn_of_unused_fields(cards, shelf, report)
    warn_of_slips(cards, shelf, report)
    if not (found.failed or any(card.count for card in cards)):
        hint = 'list them under their kind, such as "questions:", one "- text" a line'
        if path.suffix.lower() not in (".yaml", ".yml"):
            hint = "write one card a row, below the headings"
        if path.is_dir():
            hint = "put a picture for each card's front in the folder"
        message = "this deck has no cards"
        report.error("no-cards", Place(str(path)), message, _ALL_ZERO if cards else hint)
    language = deck.language or language
    stem = path.absolute().name if path.is_dir() else path.stem
    return Game(
        name=_safe_name(path),
        title=Message("title", stem, Place(str(path)), language),
        language=language,
        cards=tuple(cards),
        layouts=shelf,
        fonts=_fonts(folders, report),
        tables=tuple(deck.tables),
        ignored=_ignored(chain, report),
    )


def _enclosing_game(deck: Path) -> Path | None:
    absolute = Path(os.path.abspath(deck))  # noqa: PTH100  # links are not to be followed yet
    for height, folder in enumerate(absolute.parents):
        if os.path.isfile(folder / game_file.NAME):  # noqa: PTH113
            return Path(os.path.normpath(deck.joinpath(*[".."] * (height + 1))))
    return None


def _shelf(folders: Sequence[Folder], report: Report) -> LayoutShelf | None:
    """Returns the layouts, or None if one is unreadable: its cards would all seem wrong too."""
    shelf = LayoutShelf(folders, report)
    # A mistake in the user's own layout is reported even while no card uses it.
    for kind in shelf.own_kinds:
        shelf.get(kind)
    return None if shelf.is_broken else shelf


def _rulebook(
    named: Sequence[tuple[Folder, str, Place]], shelf: LayoutShelf, report: Report
) -> Rulebook | None:
    files: dict[Path, Folder] = {}
    for number, (folder, written, place) in enumerate(named, 1):
        # An inherited file that is missing matters only if the last one extends it.
        found = report if number == len(named) else Report()
        path = locate(written, [folder.path], folder.root, place, found, what=RULEBOOK)
        files = {**files, path: folder} if path else {}
    return read_rulebook(files, shelf, report) if files else None


def _rules(chain: Sequence[Ancestor]) -> str | None:
    return next((a.file.rules for a in reversed(chain) if a.file.rules), None)


def _inherited_words(chain: Sequence[Ancestor], key: str) -> Message | None:
    """Returns the title or the dedication of the last game that has one."""
    for folder, file in reversed(chain):
        if written := getattr(file, key):
            return Message(key, written.text, written.place, folder.language)
    return None


def _cover(chain: Sequence[Ancestor], report: Report) -> Located | None:
    for folder, file in reversed(chain):
        if file.cover:
            written, place, _ = file.cover
            if is_emoji(written):
                return Located(Emoji(written), place)
            bases = [folder.path, folder.path / "pictures"]
            path = locate(written, bases, folder.root, place, report)
            return Located(PictureFile(written, path), place) if path else None
    return None


def _ignored(chain: Sequence[Ancestor], report: Report) -> Ignored:
    """Returns the warnings that the games ask not to see, and has `report` hide them."""
    rules = tuple(rule for ancestor in chain for rule in ancestor.file.ignore)
    ignored = Ignored(rules, (*(a.folder.path for a in chain), bundled.LAYOUTS))
    if rules:
        report.ignored.append(ignored.covers)
    return ignored


def _credits(chain: Sequence[Ancestor]) -> Iterator[Message]:
    """A game that extends another keeps that game's credits and adds its own."""
    lines = [(ancestor, line) for ancestor in chain for line in ancestor.file.credits]
    for number, (ancestor, line) in enumerate(lines, 1):
        yield Message(f"credits/{number}", line.text, line.place, ancestor.folder.language)


def _fonts(folders: Sequence[Folder], report: Report) -> tuple[Path, ...]:
    return tuple(
        path for f in reversed(folders) for path in files_in(f, "fonts", FONT_SUFFIXES, report)
    )


def _safe_name(path: Path) -> str:
    full = Path(os.path.abspath(path))  # noqa: PTH100  # a link keeps its own name
    name = full.name if full.is_dir() else full.stem
    cleaned = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]+', "-", name).strip(" .")
    return cleaned.encode()[:150].decode(errors="ignore") or "game"
