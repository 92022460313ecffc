"""Sets how much lighter a picture file prints with low ink."""

_INK_KEPT = 0.6


def lighter(level: int) -> int:
    return round(255 - (255 - level) * _INK_KEPT)
