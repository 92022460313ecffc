"""Language tags (BCP 47): their spelling, what stands in for them, direction and name."""

import re
from functools import lru_cache

_TAG = re.compile(
    r"(?P<language>[a-z]{2,3})(?:-(?P<extended>[a-z]{3}))?(?:-(?P<script>[a-z]{4}))?"
    r"(?:-(?P<region>[a-z]{2}|[0-9]{3}))?"
    r"(?P<rest>(?:-(?:[a-z0-9]{5,8}|[0-9][a-z0-9]{3}))*"
    r"(?:-[a-wyz0-9](?:-[a-z0-9]{2,8})+)*(?:-x(?:-[a-z0-9]{1,8})+)?)"
)
_PRIVATE = re.compile(r"x(?:-[a-z0-9]{1,8})+")
_LONGEST = 64
_RENAMED = {"iw": "he", "in": "id", "ji": "yi", "cmn": "zh"}

# The usual script of the languages that are written right to left, or in more than one.
_WRITTEN_IN = {
    "Arab": "ar arz ary apc acm aeb ars bal ckb fa glk ks lrc mzn pnb prs ps sd skr ug ur",
    "Hebr": "he yi",
    "Thaa": "dv",
    "Syrc": "syr",
    "Nkoo": "nqo",
    "Rohg": "rhg",
    "Cyrl": "be bg kk ky mk mn ru sr tg uk",
    "Deva": "hi mr ne",
    "Guru": "pa",
    "Jpan": "ja",
    "Latn": "az bs ff ha ku ms uz",
    "Hans": "zh",
}
_USUAL_SCRIPT = {tag: script for script, tags in _WRITTEN_IN.items() for tag in tags.split()}
_REGIONAL_SCRIPT = {
    **dict.fromkeys(("zh-TW", "zh-HK", "zh-MO"), "Hant"),
    **dict.fromkeys(("az-IR", "pa-PK", "uz-AF"), "Arab"),
}
_RIGHT_TO_LEFT = {"Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}
_LAST_RESORT = {"pt": "pt-BR", "zh": "zh-Hans", "no": "nb", "nb": "no"}

_NAMES = (
    "af Afrikaans|am አማርኛ|ar العربية|az Azərbaycanca|be Беларуская|bg Български|bn বাংলা|"
    "bs Bosanski|ca Català|cs Čeština|cy Cymraeg|da Dansk|de Deutsch|el Ελληνικά|en English|"
    "eo Esperanto|es Español|et Eesti|eu Euskara|fa فارسی|fi Suomi|fil Filipino|fr Français|"
    "ga Gaeilge|gl Galego|gu ગુજરાતી|he עברית|hi हिन्दी|hr Hrvatski|hu Magyar|hy Հայերեն|"
    "id Bahasa Indonesia|is Íslenska|it Italiano|ja 日本語|ka ქართული|kk Қазақша|km ខ្មែរ|"
    "kn ಕನ್ನಡ|ko 한국어|la Latina|lo ລາວ|lt Lietuvių|lv Latviešu|mk Македонски|ml മലയാളം|"
    "mn Монгол|mr मराठी|ms Bahasa Melayu|my မြန်မာ|nb Norsk bokmål|ne नेपाली|nl Nederlands|"
    "nn Norsk nynorsk|no Norsk|pa ਪੰਜਾਬੀ|pl Polski|ps پښتو|pt Português|"
    "pt-BR Português (Brasil)|pt-PT Português (Portugal)|ro Română|ru Русский|si සිංහල|"
    "sk Slovenčina|sl Slovenščina|sq Shqip|sr Српски|sr-Latn Srpski|sv Svenska|sw Kiswahili|"
    "ta தமிழ்|te తెలుగు|th ไทย|ti ትግርኛ|tr Türkçe|uk Українська|ur اردو|uz Oʻzbekcha|"
    "vi Tiếng Việt|yi ייִדיש|zh 中文|zh-Hans 简体中文|zh-Hant 繁體中文|zu isiZulu"
)
_NAME_OF = {entry.partition(" ")[0]: entry.partition(" ")[2] for entry in _NAMES.split("|")}


def normalise(tag: str) -> str | None:
    """The usual spelling (`ZH_hans` gives `zh-Hans`), or None if `tag` is no language tag."""
    if not tag.strip().isascii() or len(tag) > _LONGEST:
        return None
    lower = tag.strip().lower().replace("_", "-")
    if _PRIVATE.fullmatch(lower):
        return lower
    found = _TAG.fullmatch(lower)
    if not found:
        return None
    language = found["extended"] or found["language"]
    script, region = (found["script"] or "").title(), (found["region"] or "").upper()
    return (
        "-".join(filter(None, (_RENAMED.get(language, language), script, region))) + found["rest"]
    )


def fallbacks(tag: str) -> list[str]:
    """The tags whose wording suits a reader of `tag`, best first. None changes the script."""
    return list(_fallbacks(tag))


@lru_cache(maxsize=256)
def same_language(one: str, other: str) -> bool:
    """Whether text in one needs no translation for the other, as with `de` and `de-AT`."""
    return not set(_fallbacks(one)).isdisjoint(_fallbacks(other))


def is_right_to_left(tag: str) -> bool:
    return _script(tag) in _RIGHT_TO_LEFT


def native_name(tag: str) -> str:
    """What the language calls itself: `Deutsch`, `Deutsch (de-AT)`, or else the tag."""
    exact, *broader = _fallbacks(tag)
    if exact in _NAME_OF:
        return _NAME_OF[exact]
    return next((f"{_NAME_OF[other]} ({exact})" for other in broader if other in _NAME_OF), tag)


@lru_cache(maxsize=256)
def _fallbacks(tag: str) -> tuple[str, ...]:
    exact = normalise(tag) or tag
    parts = exact.split("-")
    language, script = parts[0], _script(exact)
    shorter = ["-".join(parts[:end]) for end in range(len(parts) - 1, 1, -1)]
    chain = [exact, *(other for other in shorter if normalise(other))]
    if language == "x":
        return tuple(chain)
    usual = _USUAL_SCRIPT.get(language, script)
    if script and (language == "zh" or script != usual):
        chain.append(f"{language}-{script}")
    if script == usual:
        chain += [language, _LAST_RESORT.get(language, language)]
    return tuple(dict.fromkeys(chain))


@lru_cache(maxsize=256)
def _script(tag: str) -> str | None:
    found = _TAG.fullmatch((normalise(tag) or "").lower())
    if not found:
        return None
    if found["script"]:
        return found["script"].title()
    regional = f"{found['language']}-{(found['region'] or '').upper()}"
    return _REGIONAL_SCRIPT.get(regional) or _USUAL_SCRIPT.get(found["language"])
