"""One entry of a catalogue: a source text, its translation and the notes on both."""

from dataclasses import dataclass, field

CHANGED = "changed-by-rankprint"
"""This flag marks an entry that is blank or fuzzy only because a built-in text has changed."""


@dataclass(slots=True)
class Entry:
    key: str | None = None
    source: str = ""
    plural: str | None = None
    forms: list[str] = field(default_factory=list)
    """The translation, or its plural forms."""
    line: int = 0
    """The line on which the translation starts."""
    flags: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    """The translator's own comments. Each may have several lines."""
    context: list[str] = field(default_factory=list)
    """The notes for the translator, after `#.`. Those of Rankprint are written afresh each time."""
    location: str = ""
    previous_source: str | None = None
    previous_plural: str | None = None
    obsolete: bool = False

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def blank(self) -> bool:
        return not "".join(self.forms).strip()
