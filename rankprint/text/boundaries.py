"""Scores each place in a text as the start of a phrase or a word, by BudouX's models.

BudouX's own parser says only yes or no, and asks for all thirteen features at every character,
though few of them carry a weight. This looks up each piece of the text once.
"""

from functools import cache
from operator import add

# For each of the models' features: where it starts, relative to the boundary, and its length.
_FEATURES = {
    f"{name}{number + 1}": (first + number, length)
    for name, first, length, count in (("UW", -3, 1, 6), ("BW", -2, 2, 3), ("TW", -3, 3, 4))
    for number in range(count)
}
_MARGIN = 3
_NAMES = {"ja": "japanese", "th": "thai", "zh-Hant": "traditional_chinese"}

_Weights = dict[str, list[tuple[int, int]]]
"""For each piece of text: how far on a boundary lies, with the margin, and what that gains."""


def scores(text: str, language: str) -> list[float]:
    """Returns a score for the place before each character. Above 0, a boundary is likely."""
    base, weights = _model(language)
    totals = [base] * (len(text) + 2 * _MARGIN)
    pairs = list(map(add, text, text[1:]))
    for pieces in (text, pairs, map(add, pairs, text[2:])):
        for index, gains in enumerate(map(weights.get, pieces)):
            if gains:
                for distance, gain in gains:
                    totals[index + distance] += gain
    return totals[_MARGIN:-_MARGIN]


def phrase_starts(text: str, language: str) -> set[int]:
    """Returns the index of each phrase but the first. `language` is ja, th or zh-Hans."""
    return {index for index, score in enumerate(scores(text, language)) if score > 0 and index}


@cache
def _model(language: str) -> tuple[float, _Weights]:
    import budoux

    name = _NAMES.get(language, "simplified_chinese")
    model = getattr(budoux, f"load_default_{name}_parser")().model
    weights: _Weights = {}
    for feature, gains in model.items():
        start, length = _FEATURES[feature]
        for piece, gain in gains.items():
            if len(piece) == length:
                weights.setdefault(piece, []).append((_MARGIN - start, gain))
    return -sum(sum(gains.values()) for gains in model.values()) / 2, weights
