"""Problems with their place, cause and fix, and the one collector of a run."""

import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """Where a value was written. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem: how bad it is, its stable code, its place, its cause and its fix."""

    severity: Severity
    code: str
    file: str | None
    line: int | None
    column: int | None
    message: str
    hint: str
    piece: str | None = field(default=None, compare=False)
    """What it concerns: `kind/id`, a kind alone for all of its pieces, or `rulebook`."""
    box: str | None = field(default=None, compare=False)
    """The name of the layout's box, or of the rulebook's block, that it concerns."""

    def about(self, piece: str | None = None, box: str | None = None) -> "Diagnostic":
        """Returns a copy that names its piece and its box. A name that it already has is kept."""
        return replace(self, piece=self.piece or piece, box=self.box or box)

    @property
    def place(self) -> Place | None:
        return Place(self.file, self.line, self.column) if self.file else None

    def __str__(self) -> str:
        where = f"{self.place}: " if self.file else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{where}{self.severity}[{self.code}]: {self.message}{hint}"

    def to_json(self) -> dict[str, object]:
        return asdict(self)


def problem(
    code: str, place: Place | None, message: str, hint: str, severity: Severity = "error"
) -> Diagnostic:
    file, line, column = place or (None, None, None)
    return Diagnostic(severity, code, file, line, column, message, hint)


class RankprintError(Exception):
    """The job could not be done. `diagnostics` holds every problem found, warnings too."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class UsageError(RankprintError):
    """An option is wrong, whatever the content."""


def failure(code: str, place: Place | None, message: str, hint: str) -> RankprintError:
    """Returns an error to raise, for a problem that leaves nothing more to look at."""
    return RankprintError(problem(code, place, message, hint))


def misuse(message: str, hint: str) -> UsageError:
    return UsageError(problem("usage", None, message, hint))


class Report:
    """Collects the problems of one run, each once, so that all are shown together."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, Diagnostic] = {}
        self.failed = False
        self.ignored: list[Callable[[Diagnostic], bool]] = []
        """Each tells whether a game's author has asked not to see a warning."""

    def add(self, *diagnostics: Diagnostic) -> None:
        """A problem that is added again can only gain the name of its piece or box."""
        for diagnostic in diagnostics:
            known = self._found.setdefault(diagnostic, diagnostic)
            if known is not diagnostic:
                self._found[known] = known.about(diagnostic.piece, diagnostic.box)
            self.failed |= diagnostic.severity == "error"

    def error(self, code: str, place: Place | None, message: str, hint: str) -> None:
        self.add(problem(code, place, message, hint))

    def warning(self, code: str, place: Place | None, message: str, hint: str) -> None:
        self.add(problem(code, place, message, hint, "warning"))

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """Returns the problems in reading order: by file, then by line."""
        if not self._found:
            return ()
        found = (d for d in self._found.values() if not any(covers(d) for covers in self.ignored))
        return tuple(sorted(found, key=lambda d: (d.file or "", d.line or 0, d.column or 0)))

    def raise_if_failed(self) -> None:
        if self.failed:
            raise RankprintError(*self.diagnostics)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Returns a hint that names the nearest known word, or else lists the known ones."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold()[:100], by_folded, n=1, cutoff=0.6)
    if near:
        return f'did you mean "{by_folded[near[0]]}"?'
    names = list(by_folded.values())
    if not names:
        return "remove it: there is nothing that it could name"
    return "use one of: " + ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")


def counted(count: int, noun: str, plural: str = "") -> str:
    """Returns a number with its English noun, as in `1 card` or `2,000 cards`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def shell_word(text: str) -> str:
    """Returns the text as a hint must spell it, for a shell to take it as one word, unchanged."""
    if re.fullmatch(r"[\w./\\:=-]+", text):
        return text
    if set(text) & set('$`"!'):
        return "'" + text.replace("'", "'\\''") + "'"
    return f'"{text}"'
