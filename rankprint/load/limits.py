"""Sets how much Rankprint reads before it stops, and words the refusals."""

from rankprint.diagnostics import Place, RankprintError, failure

FILE_BYTES = 64 * 1024 * 1024
NESTING = 32
FIELD_CHARACTERS = 5_000
CARDS = 200_000
COLUMNS = 16_384
VALUES = 250_000
"""A YAML document, or one card of a deck, may hold this many values. Each costs much memory."""
CHARACTERS_A_VALUE = 64
"""Long text counts as further values."""


def file_too_large(place: Place, state: str = "") -> RankprintError:
    message = f"the file is over the limit of 64 MB {state}".rstrip()
    return failure("too-large", place, message, "split it, or remove what the game does not use")


def field_too_large(place: Place) -> RankprintError:
    message = f"a field is over the limit of {FIELD_CHARACTERS:,} characters"
    return failure("too-large", place, message, "shorten it, or close a quote that was left open")


def too_deep(place: Place) -> RankprintError:
    message = f"the nesting is over the limit of {NESTING} levels"
    return failure("too-large", place, message, "remove the extra brackets or indentation")


def too_many(place: Place, limit: int, things: str) -> RankprintError:
    message = f"this is over the limit of {limit:,} {things}"
    return failure("too-large", place, message, "split it into smaller parts")
