"""Keeps a column that was only guessed to be a note or a picture from stopping a build."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from rankprint.diagnostics import Diagnostic
from rankprint.model.frames import Face, Side
from rankprint.model.game import Card


def drawn_despite_guesses(draw: Callable[[Card, Side], Face], card: Card, side: Side) -> Face:
    """Returns the face. A guessed field that cannot be printed is left off, with a warning."""
    face = draw(card, side)
    if not (card.guessed and (errors := _errors(face))):
        return face
    for size in range(1, len(card.guessed) + 1):
        for names in combinations(card.guessed, size):
            plainer = card._replace(
                note=None if "note" in names else card.note,
                picture=None if "picture" in names else card.picture,
            )
            if not _errors(other := draw(plainer, side)):
                options = " ".join(card.guessed[name] for name in names)
                result = f", so the card has no {' or '.join(names)}"
                warnings = (as_warning(error, options, result) for error in errors)
                return other._replace(diagnostics=(*warnings, *other.diagnostics))
    return face


def as_warning(found: Diagnostic, option: str, result: str = "") -> Diagnostic:
    """Returns a problem of a guessed column as a warning that names the option to leave it out."""
    lead = f"{found.hint} If not," if found.hint.endswith("?") else f"{found.hint}; or"
    hint = f"{lead} leave the column out with {option}"
    return replace(found, severity="warning", message=found.message + result, hint=hint)


def _errors(face: Face) -> list[Diagnostic]:
    return [found for found in face.diagnostics if found.severity == "error"]
