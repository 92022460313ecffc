"""The scoring helper's words in every language that it can speak."""

from collections.abc import Sequence
from pathlib import Path

from rankprint.diagnostics import Place, Report
from rankprint.model.game import Folder
from rankprint.model.messages import Words
from rankprint.translation.catalogue_chain import (
    MISSING,
    CatalogueChain,
    Fault,
    rankprint_folder,
    read_layers,
    usable,
)
from rankprint.translation.locale_files import locale_languages
from rankprint.translation.source_texts import HELPER, RANKPRINT, topic_texts


def helper_wordings(
    games: Sequence[str], report: Report, root: Path | None = None
) -> dict[str, Words]:
    """Returns the words in English, the shipped languages and those of `games`. The last wins.

    A phrase without a usable translation stays English, with a warning: play can go on.
    """
    folders = _folders_of(games, report, root)
    tags = {tag for f in (rankprint_folder(), *folders) for tag in locale_languages(f, (".po",))}
    wordings = {"en": Words()}
    for language in sorted(tags):
        words = _wording(folders, language, report)
        if words.translations:
            wordings[language] = words
    return wordings


def _folders_of(games: Sequence[str], report: Report, root: Path | None) -> list[Folder]:
    if not games:
        return []
    from rankprint.game.resolve import load_game

    loaded = filter(None, (load_game(game, report, root=root) for game in games))
    # The helper's shipped words are Rankprint's own, so the built-in games add nothing.
    return list(dict.fromkeys(f for game in loaded for f in game.folders if not f.bundled))


def _wording(folders: Sequence[Folder], language: str, report: Report) -> Words:
    chain = CatalogueChain(language, read_layers(folders, language, report) or [])
    translations, faults = {}, {}
    for text in topic_texts(HELPER):
        found = chain.look_up(text)
        if translation := usable(found):
            translations[text.message.key] = translation
        elif isinstance(found, Fault):
            faults[text.message.key] = found
    if any(layer.origin != RANKPRINT for layer in chain.layers):
        for fault in faults.values():
            if fault.code != MISSING:
                report.warning(fault.code, fault.place, fault.message, fault.hint)
        warn_of_gaps(list(faults.values()), chain, report)
    return Words(translations, frozenset(faults))


def warn_of_gaps(faults: Sequence[Fault], chain: CatalogueChain, report: Report) -> None:
    """Gives one warning for all the helper's phrases that have no translation."""
    gaps = [fault for fault in faults if fault.code == MISSING]
    if gaps:
        place = gaps[0].place or Place(chain.layers[0].catalogue.file)
        message = f"{len(gaps)} of the scoring helper's phrases will show in English"
        hint = 'run "rankprint translate", and fill in the entries that start with helper/'
        report.warning(MISSING, place, message, hint)
