"""Finds the boundaries between Chinese words, and how sure each one is.

Many of BudouX's narrow decisions fall inside a word. So this drops the weakest boundaries, and puts
a cost on the others.
"""

from functools import lru_cache

from rankprint.text.boundaries import scores

_MARGIN = "   "
# These lean on the word before them, and look lost at the start of a line.
_PARTICLES = "的了吗嗎呢"
# Below the first score, a boundary is often inside a word; at the second, hardly ever.
_DOUBTFUL, _CERTAIN = 600, 2000


@lru_cache(maxsize=8)
def word_starts(text: str, han: str) -> dict[int, float]:
    """Returns the indices at which a word is likely to start, each with a doubt from 0 to 1."""
    padded = scores(_MARGIN + text + _MARGIN, han if han == "zh-Hant" else "zh-Hans")
    return {
        index: max(_CERTAIN - score, 0) / (_CERTAIN - _DOUBTFUL)
        for index, score in enumerate(padded[len(_MARGIN) : -len(_MARGIN)])
        if score > _DOUBTFUL and index and text[index] not in _PARTICLES
    }
