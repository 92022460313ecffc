"""Joins the page's sources, the rules' tables and every language into one HTML file."""

import base64
import hashlib
import re
from collections.abc import Mapping
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from rankprint.helper.rule_tables import qr_tables, rule_tables
from rankprint.load import limits
from rankprint.load.message_files import own_messages
from rankprint.model import languages
from rankprint.model.game import DEFAULT_SCORER_URL
from rankprint.model.messages import Message, Words
from rankprint.scoring.score import LONGEST_LINK

WEB = Path(__file__).with_name("web")
_STYLES = ("base", "controls", "frame", "setup", "play", "tower", "pad")
_IMPORT = re.compile(r'^import [^;]*? from "\./([\w-]+\.js)";\n', re.MULTILINE)
_UNSENT = re.compile(r"^export |^ *//.*\n|^ */\*(?:[^*]|\*(?!/))*\*/\n|^ +", re.MULTILINE)
# Plural rules look at the last two digits of a larger number, so the page folds it into 100-199.
_COUNTS = range(200)


def render_page(wordings: Mapping[str, Words], *, installable: bool = False) -> str:
    """Returns the whole page as HTML. `installable` links it to a static site's other files."""
    spoken = {"en": Words(), **wordings}
    data = {
        "rules": rule_tables(),
        "qr": qr_tables(),
        "languages": {tag: _language(tag, words) for tag, words in spoken.items()},
        "printedAddress": DEFAULT_SCORER_URL,
        "longestLink": LONGEST_LINK,
        "longestField": limits.FIELD_CHARACTERS,
        "installable": installable,
    }
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.from_string(source("page.html.jinja")).render(
        data=data,
        script=_script(),
        style=_style(),
        policy=content_policy(installable),
        needs_script={
            tag: words.say(own_messages("helper")["needs-script"]).text
            for tag, words in spoken.items()
        },
    )


def content_policy(installable: bool = False) -> str:
    """Returns a policy that lets the page run its script and style and fetch itself, no more."""
    site = " 'self'; manifest-src 'self'; worker-src 'self'" if installable else ""
    return (
        f"default-src 'none'; script-src {_hash(_script())}; style-src {_hash(_style())}; "
        f"connect-src 'self'; base-uri 'none'; form-action 'none'; img-src data:{site}"
    )


def source(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _language(tag: str, words: Words) -> dict[str, object]:
    """Returns a language's name, direction and messages for the page.

    It carries only the messages that it translates, and the page falls back to English.
    """
    messages = {
        name: _forms(message, words)
        for name, message in own_messages("helper").items()
        if tag == "en" or message.key in words.translations
    }
    direction = "rtl" if languages.is_right_to_left(tag) else "ltr"
    return {"name": languages.native_name(tag), "direction": direction, "messages": messages}


def _forms(message: Message, words: Words) -> str | list[str]:
    """Returns a message's text or, if it has plural forms, a list for the page to pick from.

    The list starts with one digit for each count, which picks among the forms that follow.
    """
    if not message.plural:
        return words.say(message).text
    if translation := words.translations.get(message.key):
        return ["".join(str(translation.form_for(n)) for n in _COUNTS), *translation.forms]
    return ["".join(str(int(n != 1)) for n in _COUNTS), message.text, message.plural]


@cache
def _script() -> str:
    """Returns the page's modules as one script, without comments and indents.

    They share one scope, so each comes after those that it imports.
    """
    sources: dict[str, str] = {}
    order: TopologicalSorter[str] = TopologicalSorter()
    waiting = ["main.js"]
    while waiting:
        if (name := waiting.pop()) not in sources:
            sources[name] = source(name)
            imported = _IMPORT.findall(sources[name])
            order.add(name, *imported)
            waiting += imported
    return "".join(_UNSENT.sub("", _IMPORT.sub("", sources[name])) for name in order.static_order())


@cache
def _style() -> str:
    return "".join(_UNSENT.sub("", source(f"{name}.css")) for name in _STYLES)


def _hash(text: str) -> str:
    digest = hashlib.sha256(text.encode("utf-8")).digest()
    return f"'sha256-{base64.b64encode(digest).decode('ascii')}'"
