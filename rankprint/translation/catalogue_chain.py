"""The catalogues that apply to one edition, and what they say about each text."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from rankprint.diagnostics import Place, Report
from rankprint.load import bundled
from rankprint.model.game import Folder
from rankprint.model.languages import fallbacks, same_language
from rankprint.model.messages import Message, Translation
from rankprint.translation.built_in import is_built_in, is_new
from rankprint.translation.entry import CHANGED, Entry
from rankprint.translation.locale_files import locale_files
from rankprint.translation.placeholders import markup_fault, placeholder_fault, placeholders
from rankprint.translation.plural_rule import PluralRule
from rankprint.translation.source_texts import RANKPRINT, SourceText

if TYPE_CHECKING:
    from rankprint.translation.catalogue import Catalogue

MISSING = "missing-translation"
STALE = "stale-translation"

_ONE_FORM = PluralRule(1, "0")


class Fault(NamedTuple):
    code: str
    place: Place | None
    """The place of the entry, or None if no catalogue has one."""
    message: str
    hint: str
    excused: bool = False
    """Rankprint has added or reworded the text since it was translated, so a build goes on."""
    kept: Translation | None = None
    """This is the translation of the earlier wording, if it can still be printed."""


class Layer(NamedTuple):
    origin: int
    language: str
    catalogue: "Catalogue"


def rankprint_folder() -> Folder:
    return Folder(bundled.LOCALES.parent, bundled.LOCALES.parent, "en", bundled=True)


def read_layers(folders: Sequence[Folder], language: str, report: Report) -> list[Layer] | None:
    """Returns the catalogues for `language`, or None after reporting that one is damaged.

    The best comes first: that of a later folder and, within a folder, of the closer language.
    """
    layers, own = [], Report()
    for origin, folder in reversed(list(enumerate([rankprint_folder(), *folders], RANKPRINT))):
        for tag, path in locale_files(folder, (".po",), fallbacks(language), own).items():
            from rankprint.translation.catalogue import read_catalogue

            if catalogue := read_catalogue(path, own):
                layers.append(Layer(origin, tag, catalogue))
    report.add(*own.diagnostics)
    return None if own.failed else layers


class CatalogueChain:
    def __init__(self, language: str, layers: Sequence[Layer]) -> None:
        self.language = language
        self.layers = layers
        self._serving: dict[tuple[int, str], list[Layer]] = {}

    def serving(self, origin: int, written_in: str) -> list[Layer]:
        """Returns the layers that may translate a text: none earlier, or further in language."""
        if (origin, written_in) not in self._serving:
            rank = {tag: index for index, tag in enumerate(fallbacks(self.language))}
            own = (rank.get(written_in, len(rank)), -origin)
            self._serving[origin, written_in] = [
                layer
                for layer in self.layers
                if layer.origin >= origin and (rank[layer.language], -layer.origin) < own
            ]
        return self._serving[origin, written_in]

    def needs(self, text: SourceText) -> bool:
        return not same_language(text.message.language, self.language) and not text.wordless

    def look_up(self, text: SourceText) -> Translation | Fault | None:
        """Returns the translation or why there is none, or None if the text needs none."""
        blank, outdated, excused = None, None, is_built_in(text.message)
        for layer in self.serving(text.origin, text.message.language):
            if not (entry := layer.catalogue.by_key.get(text.message.key)):
                continue
            if entry.blank:
                blank = blank or Place(layer.catalogue.file, entry.line)
                excused = excused and CHANGED in entry.flags
                continue
            found = judge(text, entry, layer.catalogue)
            if isinstance(found, Fault) and found.code == STALE and is_built_in(text.message):
                found = _reworded(found, text, entry, layer.catalogue)
            if not (isinstance(found, Fault) and found.excused and not found.kept):
                return found
            outdated = outdated or found
        if not self.needs(text):
            return None
        return outdated or self._same_words_earlier(text) or self._missing(text, blank, excused)

    def _missing(self, text: SourceText, blank: Place | None, excusable: bool) -> Fault:
        message = f"{_quoted(text.message.text)} has no translation into {self.language}"
        return Fault(MISSING, blank, message, "write it here", excusable and is_new(text.message))

    def _same_words_earlier(self, text: SourceText) -> Translation | None:
        """A restyled layout or a revised rulebook keeps the translation of unchanged words.

        It does so even after the original has changed them, from the obsolete entries.
        """
        if text.card and not text.redefined:
            return None
        key, source = text.message[:2]
        for _, _, catalogue in self.serving(RANKPRINT, text.message.language):
            for entry in (catalogue.by_key.get(key), catalogue.former.get((key, source))):
                if entry and isinstance(found := judge(text, entry, catalogue), Translation):
                    return found
        return None


def usable(found: Translation | Fault | None) -> Translation | None:
    """Returns the translation that an answer of `look_up` leaves to print, if any."""
    return found.kept if isinstance(found, Fault) else found


def _reworded(stale: Fault, text: SourceText, entry: Entry, catalogue: "Catalogue") -> Fault:
    """Excuses a stale entry of a built-in text, if it was sound for the wording that it had."""
    message, flagged = text.message, CHANGED in entry.flags
    if entry.fuzzy and not flagged:
        return stale
    source, plural = entry.source, entry.plural
    if entry.fuzzy and entry.previous_source is not None:
        source, plural = entry.previous_source, entry.previous_plural
    was = message._replace(text=source, plural=plural, rich=False)
    as_it_was = replace(entry, source=source, plural=plural, flags=[])
    found = judge(text._replace(message=was), as_it_was, catalogue)
    if isinstance(found, Fault):
        return stale._replace(excused=flagged)
    has_values = text.card or set(placeholders(was)) <= set(placeholders(message))
    fits = has_values and bool(plural) == bool(message.plural)
    return stale._replace(excused=True, kept=found if fits else None)


def judge(text: SourceText, entry: Entry, catalogue: "Catalogue") -> Translation | Fault:
    message, place = text.message, Place(catalogue.file, entry.line)
    if not has_source(entry, message):
        cause = f"this translates {_quoted(entry.source)}, and the source has changed since"
        if text.card:
            cause += f" to {_quoted(message.text)}"
        return Fault(STALE, place, cause, 'run "rankprint translate", then revise the entry')
    if entry.fuzzy:
        cause = f"the translation of {_quoted(message.text)} is marked as needing work"
        return Fault(STALE, place, cause, 'check it, then clear "Needs work" (the fuzzy flag)')
    rule = catalogue.plural_rule if message.plural else _ONE_FORM
    if rule is None:
        cause = "this entry has plural forms, and the header has no Plural-Forms"
        return Fault("bad-plural", place, cause, 'run "rankprint translate" to add it')
    forms = tuple(form.strip() if text.card else form for form in entry.forms)
    if len(forms) > rule.forms:
        cause = f"this entry has {len(forms)} plural forms, and the header allows {rule.forms}"
        return Fault("bad-plural", place, cause, "remove the others, or correct Plural-Forms")
    for index in range(rule.forms):
        if index >= len(forms) or not forms[index].strip():
            cause = f"plural form {index} of {_quoted(message.text)} has no translation"
            numbers = ", ".join(map(str, rule.examples(index)[:4])) or "other numbers"
            return Fault(MISSING, place, cause, f"write msgstr[{index}], the form for {numbers}")
    if not text.card and (fault := placeholder_fault(message, forms, rule)):
        return Fault("broken-placeholder", place, *fault)
    if message.rich and (fault := markup_fault(message.text, forms[0])):
        return Fault("broken-markup", place, *fault)
    return Translation(forms, place, rule)


def has_source(entry: Entry, message: Message) -> bool:
    pairs = (entry.source, message.text), (entry.plural or "", message.plural or "")
    return all(a == b or normalize("NFC", a) == normalize("NFC", b) for a, b in pairs)


def _quoted(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= 60 else f'"{line[:57]}..."'
