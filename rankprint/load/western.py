"""Tells Windows-1252 from the other legacy encodings that decode as it without an error.

Read as Windows-1252, Polish `był` is `by³` and MacRoman `café` is `cafŽ`. Statistical detectors
guess on files as short as a deck, so this asks instead whether each word could be Western
European, and the caller refuses the file when one could not.
"""

import re
from collections.abc import Iterator

_LOWER = "a-zß-öø-ÿšžœ"
_UPPER = "À-ÖØ-ÞŠŽŒŸ"
_HIGH = f"ß-öø-ÿšžœ{_UPPER}"
_LETTER = f"[A-Za-z{_HIGH}]"
_VOWEL = "aeiouyà-åè-ïò-öù-ý"
_ALPHABETS = [
    set(letters)
    for letters in (
        "àâæçéèêëîïôœùûüÿ",  # French
        "áéíñóúü",  # Spanish
        "áàâãçéêíóôõúü",  # Portuguese
        "àçéèíïóòúü",  # Catalan
        "àèéìîòóù",  # Italian
        "äöüßéè",  # German
        "äéèêëïóôöü",  # Dutch and Afrikaans
        "åæøéèêóòô",  # Danish and Norwegian
        "åäöéüõšž",  # Swedish, Finnish and Estonian
        "áæðéíóöøúýþ",  # Icelandic and Faroese
        "áéíóúöüšž",  # the same bytes in Windows-1250
    )
]
_CONSONANT = "[b-df-hj-np-tv-xz]"
_AFTER_LEAD_BYTE = "[\xa0-¿€‚„…†‡‰Š‹ŒŽ‘’“”•–—™š›œžŸ]"
_UNLIKELY_AS_TYPED = re.compile(
    "|".join(
        (
            # Undefined, or all but unused.
            "[\ufffdƒˆ˜¤¦¨¬¯¸Ÿ]",
            # UTF-8 in the same file.
            f"[Â-Å]{_AFTER_LEAD_BYTE}|[à-ï](?![\xa0…’”“»–—]{{2}}){_AFTER_LEAD_BYTE}{{2}}",
            # A capital where none belongs.
            f"[{_LOWER}][{_UPPER}]|[{_UPPER}][A-Z][a-z]|[A-Z][ŽŠÕ][a-z]{{2}}",
            f"(?<!{_LETTER})[ÒÔÕÐÑŽŠ](?!{_LETTER})",
            # A symbol where a letter belongs.
            f"{_LETTER}[‚„‰‹§¶±¹¾£¥¢¿¡µ÷‡†•]|[¹³¼¾±¶§¥£‡†‰¢÷‚]{_LETTER}{{2}}|[¹³]{{2}}",
            f"{_LETTER}[”“›°ª©®¼½³×«»]{_LETTER}|[a-z]{{2}}(?<![ckdm]m)[³ºª]|º[a-z]{{2}}|ºi",
            f"[{_HIGH}][¡-¨¬¯-³µ¶¸-º¼-¿×÷]|[¢-©¬-±µ¶¸-º¼-¾×÷][{_HIGH}]|[‚„][‚„\xa0-¾]",
            # MacRoman has ó, ñ and í, and DOS has ù, where Windows has dashes and the apostrophe.
            r"[cs]i—n\b|\bpi—|[a-z]–[ao]s?\b|\b(?:[mM]a|[sS]e)–[ao]",
            rf"[a-z]{{2}}’(?:as?|o)\b|\b[bfglmnprt]’(?!h){_CONSONANT}[a-z]",
        )
    )
)
_UNLIKELY_IN_LOWER_CASE = re.compile(
    "|".join(
        (
            # Other scripts, in which every letter is outside ASCII.
            f"^(?!þ|çà$)[{_HIGH}]{{2,}}$|(?![þð]|äää|ööö|.[ðþ])[{_HIGH}]{{3}}",
            # Central European ě, ů, ň, č, ř, ć, ń, ś, ę, ű and ă.
            "[ìù].|[bpvmjw]ì$|[nkc]ù$|ò[aeou]",
            "^è(?!re|s$|me|ve$|p|t|x).|è[aeiouáík]|[ae]è|(?<!ci)oè$|èn[iouíý]",
            f"ø[aiouáéí]|[aeiouyáéí]ø|[ptdvb]øe(?!r|[nt]$)|[{_VOWEL}]æ|æ[aiou]|(?<![rnl])æe",
            f"ñ(?![{_VOWEL}])|œ(?!u|il|no|so|dip|l[ia])",
            "iê(?!n)|ê[dkbw]|[kjwz]ê|têp|(?<![osdmbfqeplr])û|û[vksgz]|erû|ã(?![oeis]|$)",
            # Baltic ā, ē and ą.
            "[kjwz]â|ç[b-df-np-tv-z]|à[a-z]*[kw]",
            # MacRoman ä, ö and é, and DOS's no-break space.
            f"{_CONSONANT}š{_CONSONANT}|^ž{_CONSONANT}|^š[hrn]|(?<![aeo])ÿ|[ae]ÿ$",
        )
    )
)
# Letters that are Western only in one language, and a sign that the file is in it.
_ONLY_WITH = (
    (
        re.compile("[ðþý]"),
        re.compile(r"\b(?:[aA]ð|[þÞ](?:að|ú|egar|etta)|[mM]eð|við|og|[Hh]ver)\b"),
    ),
    (re.compile("õ(?!e)"), re.compile("ä")),
    (re.compile("(?<!rm)(?<!aç)(?<!nh)(?<!^[lfr])(?<!can)ãs?$"), re.compile("ão")),
)
_CENTRAL_EUROPEAN = re.compile("[a-z][šž]|[šž][a-z]")
_NEVER_BESIDE_THOSE = re.compile("[èæøìùïòþ]")
_SEPARATORS_TO_SPACES = bytes.maketrans(b",;\t\n\r\v\f", b" " * 7)
_GAP = re.compile(rb"\s")
_UTF8 = (b"\xc3", b"\xe2\x80", b"\xf0\x9f")
_BLOCK = 1 << 15
_SAMPLE_BLOCKS = 8
_LONGEST_STRETCH = 500
_WORD = re.compile(f"{_LETTER}+")


def first_unlikely(data: bytes) -> tuple[int, str] | None:
    """The offset and text of the first stretch that no Western European language would write."""
    sample = data[: _SAMPLE_BLOCKS * _BLOCK].decode("cp1252", "replace")
    foreign = [letter for letter, sign in _ONLY_WITH if not sign.search(sample)]
    if _CENTRAL_EUROPEAN.search(sample):
        foreign.append(_NEVER_BESIDE_THOSE)
    seen: set[bytes] = set()
    for start, block in _blocks(data):
        for typed in dict.fromkeys(block.translate(_SEPARATORS_TO_SPACES).split()):
            if not typed.isascii() and typed not in seen:
                seen.add(typed)
                stretch = typed[:_LONGEST_STRETCH].decode("cp1252", "replace")
                if _UNLIKELY_AS_TYPED.search(stretch) or any(_odd_words(stretch, foreign)):
                    spaced = b" %s " % block.translate(_SEPARATORS_TO_SPACES)
                    return start + spaced.index(b" %s " % typed), stretch
    return None


def _blocks(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Enough to tell the language. The rest is searched only for UTF-8 that was pasted in."""
    start = sampled = 0
    while start < len(data) and sampled < 2 * _SAMPLE_BLOCKS:
        gap = _GAP.search(data, start + _BLOCK, start + 2 * _BLOCK)
        block = data[start : gap.end() if gap else start + 2 * _BLOCK]
        if not block.isascii() and (sampled < _SAMPLE_BLOCKS or any(s in block for s in _UTF8)):
            sampled += 1
            yield start, block
        start += len(block)


def _odd_words(stretch: str, foreign: list[re.Pattern[str]]) -> Iterator[bool]:
    for word in _WORD.findall(stretch.lower()):
        accents = {letter for letter in word if not letter.isascii()}
        if accents:
            yield not any(accents <= alphabet for alphabet in _ALPHABETS)
            yield any(odd.search(word) for odd in (_UNLIKELY_IN_LOWER_CASE, *foreign))
