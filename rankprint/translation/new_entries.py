"""Makes the blank entry for a text, with all that a translator needs to know about it."""

import re
from collections.abc import Iterator, Sequence

from rankprint.model.game import Card, Game
from rankprint.model.languages import native_name
from rankprint.translation.entry import Entry
from rankprint.translation.placeholders import has_loose_braces, placeholders
from rankprint.translation.plural_rule import PluralRule
from rankprint.translation.source_texts import RANKPRINT, Origins, SourceText

BRACE_FORMAT = "python-brace-format"
"""This flag makes Poedit, Weblate and msgfmt check the placeholders."""

# How the notes that `blank_entry` and `plan_update` write begin, all but a message's own note.
_OUR_NOTE = re.compile(
    r"The \S+ of the card |Its \S+: |Keep as written: |Form \d is for |Written in: |Rich text: "
    r"|Optional\. Left |The game's title\.|The dedication, |A column of the score pad"
    r"|One of Rankprint's own |In the (credits\.|scoring helper,|layout of |rulebook\.$)"
)


def translators_notes(entry: Entry, fresh: Sequence[str] = ()) -> list[str]:
    """Returns the `#.` lines of an entry that Rankprint did not write. `fresh` are its own now."""
    ours = {line.strip() for note in fresh for line in note.splitlines()}
    return [line for line in entry.context if line and not (line in ours or _OUR_NOTE.match(line))]


def blank_entry(text: SourceText, game: Game, origins: Origins, rule: PluralRule) -> Entry:
    message = text.message
    entry = Entry(message.key, message.text, message.plural or None)
    entry.forms = [""] * (rule.forms if message.plural else 1)
    entry.location = _location(text, game, origins)
    if text.card:
        entry.context = list(_about_card(text.card, text.field))
    else:
        entry.context = list(_about_message(text, game, rule))
        if placeholders(message) and not has_loose_braces(message.text + (message.plural or "")):
            entry.flags = [BRACE_FORMAT]
    if message.rich:
        entry.context.append("Rich text: keep each {icon}, and put ** * ~~ round the same words.")
    if message.language != "en":
        entry.context.append(f"Written in: {native_name(message.language)}")
    return entry


def _about_card(card: Card, field: str) -> Iterator[str]:
    yield f"The {field} of the card {card.piece}."
    others = {"text": card.text, "note": card.note, "picture": card.picture, **card.extra}
    for name, value in others.items():
        if value and name != field:
            yield f"Its {name}: {value if isinstance(value, str) else value.written}"
    if card.tags:
        yield f"Its tags: {', '.join(card.tags)}"


def _about_message(text: SourceText, game: Game, rule: PluralRule) -> Iterator[str]:
    message = text.message
    yield _whereabouts(text, game)
    if message.note:
        yield message.note
    if names := placeholders(message):
        yield "Keep as written: " + ", ".join(f"{{{name}}}" for name in names)
    if message.plural:
        for form in range(rule.forms):
            yield f"Form {form} is for {_numbers(rule.examples(form))}"


def _numbers(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers[:5])) + (", ..." if len(numbers) > 5 else "") or "the rest"


def _whereabouts(text: SourceText, game: Game) -> str:
    message = text.message
    topic, _, rest = message.key.partition("/")
    if message == game.title:
        return "The game's title. Copy it if it stays the same."
    if message in game.credits:
        return "In the credits. Keep names and licences as they are."
    if message == game.dedication:
        return "The dedication, on the box and the rulebook."
    if topic == "scoring":
        return "A column of the score pad, where room is scarce."
    if text.in_helper:
        return "In the scoring helper, on a phone."
    if topic == "layouts":
        return f"In the layout of {rest.partition('/')[0]}, where room is scarce."
    return (
        f"One of Rankprint's own words ({topic})."
        if text.origin == RANKPRINT
        else "In the rulebook."
    )


def _location(text: SourceText, game: Game, origins: Origins) -> str:
    file, line, _ = text.message.place
    path = origins.relative(file)
    if text.origin == RANKPRINT:
        path = f"rankprint/{path}"
    elif text.origin < len(game.folders) - 1:
        path = f"{game.folders[text.origin].path.resolve().name}/{path}"
    # A space parts two locations, unless the name stands between these isolates.
    path = f"\u2068{path}\u2069" if " " in path else path
    return f"{path}:{line}" if line else path
