"""File names that are safe and distinct on Windows, macOS and Linux, whatever they stand for."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_MOST_CHARACTERS, _MOST_BYTES = 60, 150
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def file_names(texts: Iterable[str]) -> dict[str, str]:
    """Returns a name without dots for each text. Names that would clash get a digest added."""
    plain = {text: _plain(text) for text in texts}
    users = Counter(plain.values())
    # No plain name has an underscore, so none can equal one with a digest.
    return {
        text: name if users[name] == 1 and not _DEVICE.fullmatch(name) else f"{name}_{_mark(text)}"
        for text, name in plain.items()
    }


def _plain(text: str) -> str:
    """Returns the text as a name, with the spellings that file systems confuse made into one."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).upper().casefold())
    kept = "".join(c if _is_letter(c) else " " for c in folded)
    name = "-".join(kept.split())[:_MOST_CHARACTERS]
    return name.encode("utf-8")[:_MOST_BYTES].decode("utf-8", "ignore").rstrip("-") or "piece"


def _is_letter(character: str) -> bool:
    if unicodedata.category(character)[0] not in "LMN":
        return False
    return not re.search("VARIATION SELECTOR|FILLER|JOINER", unicodedata.name(character, ""))


def _mark(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:12]
