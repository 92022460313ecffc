"""Reports the texts of an edition that have no usable translation."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rankprint.diagnostics import Diagnostic, Place, Report, Severity, counted, problem
from rankprint.model.game import Game
from rankprint.translation.built_in import is_built_in
from rankprint.translation.catalogue_chain import MISSING, STALE, CatalogueChain, Fault
from rankprint.translation.helper_words import warn_of_gaps
from rankprint.translation.source_texts import SourceText, messages_of, piece_and_box

Faults = Sequence[tuple[SourceText, Fault]]

_MOST_NAMED = 3


@dataclass(frozen=True)
class FaultReporter:
    game: Game
    printed: Game
    """This is the part of the game that will be printed. No other has to be translated."""
    chain: CatalogueChain
    draft: bool
    tuck_box: bool = False

    def report(self, faults: Faults, report: Report) -> None:
        faults = self._of_printed_texts(faults)
        gaps = [fault for text, fault in faults if text.in_helper and fault.code == MISSING]
        warn_of_gaps(gaps, self.chain, report)
        faults = [(t, fault) for t, fault in faults if not (t.in_helper and fault.code == MISSING)]
        # Our own changes excuse nothing in a translation that was never complete.
        if all(fault.excused for text, fault in faults if is_built_in(text.message)):
            self._warn_of_changes([(text, f) for text, f in faults if f.excused], report)
            faults = [(text, fault) for text, fault in faults if not fault.excused]
        absent: dict[str, list[Diagnostic]] = defaultdict(list)
        for text, fault in faults:
            found = self._diagnostic(text, fault).about(*piece_and_box(text, self.printed))
            if not fault.place and is_built_in(text.message):
                absent[text.message.place.file].append(found)
            else:
                report.add(found)
        report.add(*(self._summary(file, found) for file, found in absent.items()))

    def _of_printed_texts(self, faults: Faults) -> Faults:
        game, printed = self.game, self.printed
        # The box goes with the whole game, and with a choice of its cards only if asked for.
        has_all_cards = len(printed.cards) == len(game.cards)
        shown = messages_of(printed) if has_all_cards or self.tuck_box else printed.messages()
        unprinted = {m.key for m in messages_of(game)} - {m.key for m in shown}
        if printed.rulebook:
            # Its list of contents names every kind.
            unprinted -= {game.layouts[kind].name.key for kind in {c.kind for c in game.cards}}
        cards = set(map(id, printed.cards))
        whole = has_all_cards and not unprinted
        return [
            (text, fault)
            for text, fault in faults
            if (id(text.card) in cards if text.card else text.message.key not in unprinted)
            and (whole or not text.in_helper)
        ]

    def _warn_of_changes(self, faults: Faults, report: Report) -> None:
        """Gives one warning for each kind of change that Rankprint has made to its own texts."""
        unseen = {id(text.card) for text, fault in faults if is_unseen_card(text, fault)}
        names: dict[tuple[str, str, str], dict[str, None]] = defaultdict(dict)
        for text, fault in faults:
            name, outcome = text.message.key, (MISSING, "new text", "shown in English")
            if text.card and id(text.card) in unseen and not self.draft:
                name, outcome = text.card.piece, (MISSING, "new card", "left out")
            elif fault.kept:
                outcome = STALE, "reworded text", "printed as translated before"
            names[outcome][name] = None
        place = Place(self.chain.layers[0].catalogue.file) if self.chain.layers else None
        hint = f"to bring the translation up to date, {self._how_to_add_entries()}"
        for (code, noun, fate), found in names.items():
            subject = f"{counted(len(found), noun)} of Rankprint's"
            message = f"{subject} {'is' if len(found) == 1 else 'are'} {fate}: {some_of([*found])}"
            report.warning(code, place, message, hint)

    def _how_to_add_entries(self) -> str:
        return f"run: {translate_command(self.game, self.chain.language)}"

    def _diagnostic(self, text: SourceText, fault: Fault) -> Diagnostic:
        """Returns the fault as a problem at its entry or, if it has none, at its source."""
        # A column that is only guessed to be a field was once ignored, and so never translated.
        is_guess = text.card is not None and text.field in text.card.guessed
        severity: Severity = "warning" if self.draft or is_guess else "error"
        if fault.place:
            may_wait = fault.code == MISSING and not self.draft
            hint = fault.hint + (", or use --draft to print the source" if may_wait else "")
            return problem(fault.code, fault.place, fault.message, hint, severity)
        hint = self._how_to_add_entries()
        if text.card:
            hint += ', or give it "translate: false"'
        return problem(MISSING, text.message.place, fault.message, hint, severity)

    def _summary(self, file: str, absent: list[Diagnostic]) -> Diagnostic:
        """Returns one problem for a built-in file, since hundreds would bury the user's own."""
        texts = "1 text here has" if len(absent) == 1 else f"{len(absent):,} texts here have"
        message = f"{texts} no translation into {self.chain.language}"
        hint = f"{self._how_to_add_entries()}; until then, --draft prints them in English"
        summary = problem(MISSING, Place(file), message, hint, absent[0].severity)
        pieces = {found.piece for found in absent}
        return summary.about(pieces.pop()) if len(pieces) == 1 else summary


def is_unseen_card(text: SourceText, fault: Fault) -> bool:
    """Says whether the text is that of a deck card which is newer than the translation."""
    is_deck_card = text.card is not None and text.card.in_deck and text.field == "text"
    return is_deck_card and fault.excused and not fault.kept


def translate_command(game: Game, language: str) -> str:
    target = game.name if all(folder.bundled for folder in game.folders) else game.folders[-1].path
    return f'rankprint translate "{target}" {language}'


def some_of(names: Sequence[str]) -> str:
    """Returns the first few names, and how many more there are."""
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
