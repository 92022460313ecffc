"""Recognises a kind in a heading, a cell or a name, singular or plural."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence

from rankprint.diagnostics import Place, RankprintError, did_you_mean, failure, misuse

FLASHCARDS, IMAGES = "flashcards", "images"
STANDBY_KINDS = (FLASHCARDS, IMAGES)
"""Any deck may use these, but their names and fields give way to those of every other kind."""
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
    return (
        " ".join(typed.casefold().split()) if typed.endswith(("?", "!")) else folded(typed) or typed
    )


class Kinds:
    def __init__(self, kinds: Iterable[str], game_kinds: Collection[str] = ()) -> None:
        self.names = tuple(kinds)
        likeliest = (kind for kind in (*game_kinds, "questions", *self.names) if kind in self.names)
        self.example = next(likeliest, "")
        self._standby = [k for k in self.names if k in STANDBY_KINDS and k not in game_kinds]
        self.usual = tuple(kind for kind in self.names if kind not in self._standby)
        self._by_form = _by_form(self.usual)
        self._standby_by_form = _by_form(self._standby)

    def named(self, name: str) -> str | None:
        if name in self.usual:
            return name
        return self.heading(name) or self._standby_by_form.get(folded(name))

    def heading(self, name: str) -> str | None:
        """Returns the usual kind that `name` names. A column headed "Image" is not a kind."""
        return self._by_form.get(folded(name))

    def within(self, name: str) -> list[str]:
        """Returns the usual kinds that are words of `name`."""
        return [whole] if (whole := self.heading(name)) else _among_words(self._by_form, name)

    def standby_within(self, names: Sequence[str]) -> str | None:
        """Returns the standby kind that is a word of one of `names`."""
        forms = self._standby_by_form | _by_form(k for k in self.usual if k in STANDBY_KINDS)
        if FLASHCARDS in self.names:
            forms |= dict.fromkeys(("flash card", "flash cards"), FLASHCARDS)
        return next((kind for name in names for kind in _among_words(forms, name)), None)


def _by_form(kinds: Iterable[str]) -> dict[str, str]:
    exact = {folded(kind): kind for kind in kinds}
    return {form: kind for name, kind in exact.items() for form in _forms(name)} | exact


def _among_words(by_form: Mapping[str, str], name: str) -> list[str]:
    words = f" {' '.join(_WORD.findall(folded(_CAMEL.sub(' ', name))))} "
    return list(dict.fromkeys(kind for form, kind in by_form.items() if f" {form} " in words))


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


def kind_in_names(names: Sequence[str], kinds: Kinds, place: Place) -> str | None:
    """Returns the kind in the first of `names` that has one."""
    for name in names:
        found = kinds.within(name)
        if len(found) > 1:
            message = f'the name "{name}" could mean {" or ".join(found)}'
            raise failure("missing-kind", place, message, f"say which, as in --kind {found[0]}")
        if found:
            return found[0]
    return kinds.standby_within(names)


def no_kind(place: Place, kinds: Kinds, likeliest: str = "") -> RankprintError:
    hint = (
        f"add an option such as --kind {kinds.example}, or put the kind in the file's name; "
        f"the kinds are {', '.join(kinds.names)}"
    )
    if likeliest:
        hint = f"{likeliest}; otherwise, {hint}"
    return failure("missing-kind", place, "nothing says what kind of cards these are", hint)
