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

# In these languages, text in one script never stands in for another. Which catalogue serves which
# edition is a promise to users, so neither this nor the regions may follow Babel's releases.
_SCRIPT_MATTERS = (
    "acm aeb apc ar ars ary arz az bal be bg bs ckb dv fa ff glk ha he hi ja kk ks ku ky lrc mk mn "
    "mr ms mzn ne nqo pa pnb prs ps rhg ru sd skr sr syr tg ug uk ur uz yi zh"
)
_REGIONAL_SCRIPT = {
    **dict.fromkeys(("zh-TW", "zh-HK", "zh-MO"), "Hant"),
    **dict.fromkeys(("az-IR", "pa-PK", "uz-AF"), "Arab"),
}
_RIGHT_TO_LEFT = {"Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}
_LAST_RESORT = {"pt": "pt-BR", "zh": "zh-Hans", "no": "nb", "nb": "no"}


def normalise(tag: str) -> str | None:
    """Returns the usual spelling (`zh-Hans` for `ZH_hans`), or None if `tag` is no language tag."""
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
    """Returns the tags whose wording suits a reader of `tag`, best first and in its script."""
    return list(_fallbacks(tag))


@lru_cache(maxsize=256)
def same_language(one: str, other: str) -> bool:
    """Tells whether text in one needs no translation for the other, as with `de` and `de-AT`."""
    return not set(_fallbacks(one)).isdisjoint(_fallbacks(other))


def is_right_to_left(tag: str) -> bool:
    return _script(tag) in _RIGHT_TO_LEFT


def is_known(tag: str) -> bool:
    """Tells whether Unicode's CLDR describes the language, which a mistyped code seldom is."""
    return _nearest_locale(tag) is not None


def native_name(tag: str) -> str:
    """Returns what the language calls itself, such as `Deutsch`, or else the tag."""
    from babel import Locale

    nearest = _nearest_locale(tag)
    if nearest is None:
        return tag
    locale = Locale.parse(nearest, sep="-")
    name: str = locale.languages.get(str(locale)) or locale.display_name or nearest
    # A menu starts each name with a capital, unless it has its own way, as isiZulu does.
    if name.split()[0].islower():
        name = name[0].title() + name[1:]
    return name if nearest == normalise(tag) else f"{name} ({normalise(tag)})"


def _nearest_locale(tag: str) -> str | None:
    from babel.localedata import exists

    tags = filter(normalise, _fallbacks(tag))
    return next((other for other in tags if exists(other.replace("-", "_"))), None)


@lru_cache(maxsize=256)
def _fallbacks(tag: str) -> tuple[str, ...]:
    exact = normalise(tag) or tag
    parts = exact.split("-")
    language = parts[0]
    shorter = ["-".join(parts[:end]) for end in range(len(parts) - 1, 1, -1)]
    chain = [exact, *(other for other in shorter if normalise(other))]
    if language == "x":
        return tuple(chain)
    if language in _SCRIPT_MATTERS.split():
        script, usual = _script(exact), _usual_script(language)
        if script and (language == "zh" or script != usual):
            chain.append(f"{language}-{script}")
        if script != usual:
            return tuple(dict.fromkeys(chain))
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
    return _REGIONAL_SCRIPT.get(regional) or _usual_script(found["language"])


def _usual_script(language: str) -> str | None:
    # Loading Babel takes time that a plain English build does not have.
    if language == "en":
        return "Latn"
    from babel.core import get_global, parse_locale

    likely, aliases = get_global("likely_subtags"), get_global("language_aliases")
    in_full = likely.get(language) or likely.get(aliases.get(language, "").partition("_")[0])
    return parse_locale(in_full)[2] if in_full else None
