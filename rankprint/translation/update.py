"""Works out the new content of one catalogue."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from rankprint.diagnostics import Place, Report, failure
from rankprint.load.files import read_bytes
from rankprint.load.root import inside, report_outside
from rankprint.model.game import Folder, Game
from rankprint.model.languages import normalise, same_language
from rankprint.model.messages import Translation
from rankprint.translation.catalogue import FORMAT, FORMAT_HEADER, Catalogue
from rankprint.translation.catalogue_chain import CatalogueChain, Fault, Layer, judge, read_layers
from rankprint.translation.entry import CHANGED, Entry
from rankprint.translation.merge import merge
from rankprint.translation.new_entries import blank_entry
from rankprint.translation.plural_forms import AS_IN_ENGLISH, plural_rule_of
from rankprint.translation.plural_rule import PluralRule
from rankprint.translation.po_file import po_bytes
from rankprint.translation.source_texts import RANKPRINT, Origins, SourceText
from rankprint.writers.staging import Staging


class Progress(NamedTuple):
    """Counts of entries. Each is translated, fuzzy, missing or optional, unless it is obsolete."""

    translated: int
    fuzzy: int
    """These are marked as needing work, or are in another way not fit to print."""
    missing: int
    optional: int
    """These are blank, and right as they are inherited or written."""
    obsolete: int

    def __str__(self) -> str:
        names = ("translated", "to revise", "to translate", "optional", "obsolete")
        counts = [f"{count:,} {name}" for count, name in zip(self, names, strict=True) if count]
        return ", ".join(counts) or "no entries"


class Update(NamedTuple):
    path: Path
    created: bool
    content: bytes
    progress: Progress
    planned_from: bytes | None = None
    """This is what the file held, if there was one."""
    copied: int = 0
    """So many translations were taken from the other built-in game's catalogue."""

    def write(self, staging: Staging) -> None:
        """Stages the new content. Raises if the file has been saved since it was read."""
        if self.planned_from == self.content:
            return
        # Through a link, which replacing would cut.
        staging.write(self.path.resolve() if self.path.is_symlink() else self.path, self.content)
        if (read_bytes(self.path) if self.path.exists() else None) != self.planned_from:
            message = "this file was saved while it was being updated, and is left as it was saved"
            raise failure("file-changed", Place(str(self.path)), message, "run the command again")


def plan_update(
    game: Game,
    texts: Sequence[SourceText],
    language: str,
    report: Report,
    *,
    origin: int,
    path: Path,
    heading: Sequence[str],
    everything: bool = False,
    shipped: bool = False,
    neighbours: Sequence[Catalogue] = (),
) -> Update:
    """Returns the updated catalogue of the folder at `origin`.

    If the folder has none, a new one is planned at `path`, with `heading` as its first comment.
    A `shipped` one also keeps the former wording of each message, and has only our own notes.
    A message that is still blank takes its translation from the `neighbours`.
    """
    layers = _sound_layers(game.folders[: origin + 1], language, path, report)
    own = next((x for x in layers if (x.origin, x.language) == (origin, language)), None)
    old = own.catalogue if own else Catalogue(str(path), Entry(comments=list(heading)))
    inherited = CatalogueChain(language, [layer for layer in layers if layer is not own])
    rule = _plural_rule(old, language, report)
    # What this folder says in this very language is corrected where it is written.
    open_texts = [t for t in texts if (t.origin, t.message.language) != (origin, language)]
    # Nobody is asked to translate a retired card, but what has been done for one is kept.
    done = {entry.key for entry in old.entries if not entry.blank}
    retired = {card.piece for card in game.retired}
    open_texts = [
        t for t in open_texts if not (t.card and t.card.piece in retired) or t.message.key in done
    ]
    by_key = {text.message.key: text for text in open_texts}
    found = {key: inherited.look_up(text) for key, text in by_key.items()}
    needed = {key for key in by_key if isinstance(found[key], Fault)}
    # A new catalogue with nothing to translate can only be meant for corrections.
    everything = everything or not (own or needed)
    # These stay listed even if they need no translation.
    kept = {entry.key for entry in old.entries if not entry.obsolete or not entry.blank}
    listed = [text for key, text in by_key.items() if everything or key in needed or key in kept]
    wanted = _blank_entries(listed, found, game, rule)
    if own:
        _flag_changes(wanted, CatalogueChain(language, layers))
    earlier = [replace(entry, context=[]) for entry in old.entries] if shipped else old.entries
    entries = merge(wanted, earlier, set(by_key))
    if shipped:
        entries += _former_wordings(old, entries)
    shared = [
        (text, entry) for text, entry in zip(listed, entries, strict=False) if entry.key in needed
    ]
    copied = sum(
        _copy_shared_words(shared, other) for other in neighbours if other.plural_rule == rule
    )
    project = "Rankprint" if origin == RANKPRINT else game.title.text
    header = _header(old, project, language, rule)
    content = po_bytes([header, *entries], old.closing_comments)
    progress = _progress(entries, by_key, needed, replace(old, plural_rule=rule))
    return Update(Path(old.file), own is None, content, progress, old.data, copied)


def _sound_layers(
    folders: Sequence[Folder], language: str, path: Path, report: Report
) -> list[Layer]:
    """Returns the folders' catalogues. Raises if one is damaged or `path` leads outside."""
    layers = read_layers(folders, language, report) or []
    if folders and not any(inside(root, path) for root in (folders[-1].path, folders[-1].root)):
        report_outside("locales", folders[-1].root, Place(str(path)), report)
    report.raise_if_failed()
    return layers


def _blank_entries(
    texts: Sequence[SourceText],
    inherited: Mapping[str, Translation | Fault | None],
    game: Game,
    rule: PluralRule,
) -> list[tuple[SourceText, Entry]]:
    origins, blanks = Origins(game.folders), []
    for text in texts:
        blank, found = blank_entry(text, game, origins, rule), inherited[text.message.key]
        if isinstance(found, Translation):
            blank.context.append("Optional. Left blank, it is: " + " | ".join(found.forms))
        elif found is None:
            blank.context.append("Optional. Left blank, it stays as written.")
        blanks.append((text, blank))
    return blanks


def _flag_changes(wanted: Sequence[tuple[SourceText, Entry]], before: CatalogueChain) -> None:
    """Flags the entries that were excused before the update, so that they still are after it."""
    for text, blank in wanted:
        if isinstance(found := before.look_up(text), Fault) and found.excused:
            blank.flags.append(CHANGED)


def _copy_shared_words(wanted: Sequence[tuple[SourceText, Entry]], other: Catalogue) -> int:
    """Fills the blank messages that another catalogue has translated, and returns their number."""
    copied = 0
    for text, entry in wanted:
        done = other.by_key.get(text.message.key) if entry.blank and not text.card else None
        if done and isinstance(judge(text, done, other), Translation):
            entry.forms, copied = list(done.forms), copied + 1
            entry.flags = [flag for flag in entry.flags if flag != CHANGED]
    return copied


def _former_wordings(old: Catalogue, entries: Sequence[Entry]) -> list[Entry]:
    """Returns obsolete copies of the reworded messages, which users' copies of them lean on."""
    present = {(entry.key, entry.source) for entry in entries}
    return [
        replace(entry, obsolete=True, location="")
        for key, entry in old.by_key.items()
        if key.startswith(("rulebook/", "layouts/", "credits/"))
        and not (entry.fuzzy or entry.blank or (key, entry.source) in present)
    ]


def _plural_rule(old: Catalogue, language: str, report: Report) -> PluralRule:
    stated = normalise(old.settings.get("Language", "")) or language
    # A file copied from another language brings that language's rule along.
    if old.plural_rule and same_language(stated, language):
        return old.plural_rule
    if rule := plural_rule_of(language):
        return rule
    message = f'"{language}" is not a language that Rankprint knows, so its plurals are English'
    hint = "check the code; if it is right, correct Plural-Forms in the header"
    report.warning("unknown-plural-rule", Place(old.file), message, hint)
    return AS_IN_ENGLISH


def _header(old: Catalogue, project: str, language: str, rule: PluralRule) -> Entry:
    settings = {
        "Project-Id-Version": " ".join(project.split())[:200],
        "PO-Revision-Date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M%z"),
        "Last-Translator": "",
        "Language-Team": "",
        "Language": "",
        "MIME-Version": "1.0",
        **old.settings,
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": str(rule),
        FORMAT_HEADER: FORMAT,
    }
    if normalise(settings["Language"]) != language:
        settings["Language"] = language.replace("-", "_")
    text = "".join(f"{name}: {value}\n" for name, value in settings.items())
    return Entry(
        forms=[text],
        comments=old.header.comments,
        flags=old.header.flags,
        context=old.header.context,
    )


def _progress(
    entries: list[Entry], texts: dict[str, SourceText], needed: set[str], catalogue: Catalogue
) -> Progress:
    counts = dict.fromkeys(Progress._fields, 0)
    for entry in entries:
        if entry.obsolete or entry.key is None:
            state = "obsolete"
        elif entry.blank:
            state = "missing" if entry.key in needed else "optional"
        else:
            unfit = isinstance(judge(texts[entry.key], entry, catalogue), Fault)
            state = "fuzzy" if unfit else "translated"
        counts[state] += 1
    return Progress(**counts)
