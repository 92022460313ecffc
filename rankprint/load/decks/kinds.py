"""Recognises a kind in a heading, a cell or a name, singular or plural."""

import re
import unicodedata
from collections.abc import Iterable

from rankprint.diagnostics import Place, RankprintError, did_you_mean, failure, misuse

FLASHCARDS, IMAGES = "flashcards", "images"
NO_FIELD = "none"
"""What `--column` calls the field of a column that is to be ignored."""
_WORD = re.compile(r"[^\W\d_]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def folded(name: str) -> str:
    """Returns a name without differences of case, spacing, punctuation and letter width."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def heading_key(heading: str) -> str:
    """Returns the form in which headings are compared. "Name?" stays apart, as it is a card."""
    typed = heading.strip()[:200]
    return typed.casefold() if typed.endswith(("?", "!")) else folded(typed) or typed


class Kinds:
    def __init__(self, kinds: Iterable[str]) -> None:
        self.names = tuple(kinds)
        self._by_form = {form: kind for kind in self.names for form in _forms(folded(kind))}
        self._by_form.update({folded(kind): kind for kind in self.names})

    def named(self, name: str) -> str | None:
        return name if name in self.names else self._by_form.get(folded(name))

    def within(self, name: str) -> list[str]:
        """Returns the kinds that are words of `name`."""
        if whole := self.named(name):
            return [whole]
        words = f" {' '.join(_WORD.findall(folded(_CAMEL.sub(' ', name))))} "
        return list(dict.fromkeys(k for form, k in self._by_form.items() if f" {form} " in words))


def _forms(name: str) -> list[str]:
    if name.endswith("ies"):
        return [name[:-3] + "y", name[:-1]]
    if name.endswith(("ses", "xes", "ches", "shes", "oes")):
        return [name[:-2], name[:-1]]
    if name.endswith("s"):
        return [name[:-1]]
    return [name + "s", name + "es", name.removesuffix("y") + "ies"]


def chosen_kind(option: str | None, kinds: Kinds) -> str | None:
    """Returns the kind that `--kind` names."""
    if option is None:
        return None
    if kind := kinds.named(option):
        return kind
    raise misuse(f'--kind: "{option}" is not a kind of card', did_you_mean(option, kinds.names))


def kind_in_names(names: Iterable[str], kinds: Kinds, place: Place) -> str | None:
    """Returns the kind in the first of `names` that has one."""
    for name in names:
        found = kinds.within(name)
        if len(found) > 1:
            message = f'the name "{name}" could mean {" or ".join(found)}'
            raise failure("missing-kind", place, message, f"say which, as in --kind {found[0]}")
        if found:
            return found[0]
    return None


def no_kind(place: Place, kinds: Kinds) -> RankprintError:
    hint = (
        "add --kind KIND, or put the kind in the file's name, as in questions.csv; "
        f"the kinds are {', '.join(kinds.names)}"
    )
    return failure("missing-kind", place, "nothing says what kind of cards these are", hint)
