"""Reads `game.yaml`, and lists the files of a game folder."""

import os
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from rankprint.diagnostics import Place, Report
from rankprint.load.root import inside, report_outside
from rankprint.load.yaml.nodes import Items, Node, Pairs, Scalar
from rankprint.load.yaml.parse import read_yaml
from rankprint.load.yaml.typed import as_choice, as_mapping, as_text, check_format, is_empty, wrong
from rankprint.model.game import NOTHING, Folder, Root
from rankprint.model.languages import normalise

NAME, PIECES = "game.yaml", "pieces.yaml"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
GAME_KEYS = (
    "format",
    "title",
    "language",
    "extends",
    "drop",
    "keep",
    "added",
    "columns",
    "cover",
    "dedication",
    "rules",
    "scoring",
    "rulebook",
    "credits",
    "scorer_url",
    "ignore",
)
RULES = ("ranking", "rankster")
SCORER_URL_HINT = "write it in full, with no # part, such as https://example.org/scorer/"


class GameFile(NamedTuple):
    path: Path
    title: Scalar | None = None
    language: str | None = None
    extends: Scalar | None = None
    drop: tuple[Scalar, ...] = ()
    rules: str | None = None
    rulebook: Scalar | None = None
    credits: tuple[Scalar, ...] = ()
    scorer_url: str | None = None
    keep: tuple[Scalar, ...] = ()
    added: tuple[Scalar, ...] = ()
    columns: Mapping[str, Scalar] = NOTHING
    """The field of each heading."""
    cover: Scalar | None = None
    dedication: Scalar | None = None
    ignore: tuple[tuple[str, str], ...] = ()
    """Each is the code of a warning, and a name for which it is not shown."""
    scoring: tuple[Scalar, Node] | None = None
    """The key and its value, which can be read once the game's language is known."""


def read_game_file(folder: Path, root: Root, report: Report) -> GameFile | None:
    path = folder / NAME
    if not (inside(folder, path) or inside(root, path)):
        report_outside(NAME, root, Place(str(path)), report)
        return None
    if (document := read_yaml(path, report)) is None:
        return None
    document, ignore = _without_ignore(document, report)
    keys = as_mapping(document, NAME, report, GAME_KEYS)
    keys = {name: node for name, node in keys.items() if not is_empty(node)}
    check_format(keys.get("format"), report)

    def one(name: str) -> Scalar | None:
        return _scalar(keys[name], name, report) if name in keys else None

    def words(name: str) -> Scalar | None:
        return _composed(typed) if (typed := one(name)) else None

    def many(name: str) -> tuple[Scalar, ...]:
        return _scalars(keys[name], name, report) if name in keys else ()

    def named(name: str) -> dict[str, Node]:
        return as_mapping(keys[name], name, report) if name in keys else {}

    columns = {name: _scalar(node, name, report) for name, node in named("columns").items()}
    language, url = one("language"), one("scorer_url")
    tag = normalise(language.text) if language else None
    if language and not tag:
        wrong(language, "language", "a language tag", "write a code such as en or pt-BR", report)
    if url and not is_scorer_url(url.text):
        wrong(url, "scorer_url", "an http or https address", SCORER_URL_HINT, report)
        url = None
    return GameFile(
        path=path,
        title=words("title"),
        language=tag,
        extends=one("extends"),
        drop=many("drop"),
        rules=as_choice(keys["rules"], "rules", RULES, report) if "rules" in keys else None,
        rulebook=one("rulebook"),
        credits=tuple(map(_composed, many("credits"))),
        scorer_url=url.text if url else None,
        keep=many("keep"),
        added=many("added"),
        columns={heading: field for heading, field in columns.items() if field},
        cover=one("cover"),
        dedication=words("dedication"),
        ignore=ignore,
        scoring=_scoring(document, "rules" in keys, report),
    )


def _without_ignore(document: Node, report: Report) -> tuple[Node, tuple[tuple[str, str], ...]]:
    """Returns the other keys, and the rules of every `ignore`: each pasted hint adds that key."""
    if not isinstance(document, Pairs):
        return document, ()
    others, rules = [], []
    for key, value in document.pairs:
        if key.text.strip().lower() != "ignore":
            others.append((key, value))
            continue
        for code, names in as_mapping(value, "ignore", report).items():
            rules += [(code, name.text) for name in _scalars(names, code, report)]
    return document._replace(pairs=others), tuple(rules)


def _composed(typed: Scalar) -> Scalar:
    return typed._replace(text=unicodedata.normalize("NFC", typed.text))


def _scoring(document: Node, has_rules: bool, report: Report) -> tuple[Scalar, Node] | None:
    """Returns the `scoring` key with its value. Unlike the other keys, it counts when empty."""
    pairs = document.pairs if isinstance(document, Pairs) else []
    found = next((pair for pair in pairs if pair[0].text.strip().lower() == "scoring"), None)
    if found and has_rules and not says_none(found[1]):
        message = "a game is scored by built-in rules or by a pad, and this one has both"
        report.error("bad-value", found[0].place, message, 'remove "rules" or "scoring"')
    return found


def says_none(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.strip().lower() == "none"


def is_scorer_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        is_web = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return is_web and text.isprintable() and not set(text) & set(" #")


def entries_in(folder: Folder, name: str, report: Report) -> Iterator[Path]:
    """Yields what one of a game's own folders holds, in the same order on every system."""

    def is_allowed(path: Path) -> bool:
        return folder.bundled or inside(folder.path, path) or inside(folder.root, path)

    inner = folder.path / name
    if not is_allowed(inner):
        report_outside(name, folder.root, Place(str(inner)), report)
        return
    try:
        entries = sorted(inner.iterdir(), key=lambda entry: (entry.name.casefold(), entry.name))
    except FileNotFoundError:
        return
    except OSError as error:
        message = f"cannot read this folder: {error.strerror}"
        report.error(
            "cannot-read", Place(str(inner)), message, "make it a folder that you may read"
        )
        return
    for entry in (entry for entry in entries if not entry.name.startswith(".")):
        if not is_allowed(entry):
            report_outside(f"{name}/{entry.name}", folder.root, Place(str(entry)), report)
        elif os.path.islink(entry) and not os.path.exists(entry):  # noqa: PTH110, PTH114  # never raise
            hint = "put the file in its place, or remove it"
            report.error("cannot-read", Place(str(entry)), "this link leads nowhere", hint)
        else:
            yield entry


def files_in(folder: Folder, name: str, suffixes: tuple[str, ...], report: Report) -> list[Path]:
    return [path for path in entries_in(folder, name, report) if path.suffix.lower() in suffixes]


def _scalar(node: Node, what: str, report: Report) -> Scalar | None:
    text = as_text(node, what, report)
    return None if text is None else Scalar(text.strip(), node.place)


def _scalars(node: Node, what: str, report: Report) -> tuple[Scalar, ...]:
    """Returns the texts of a list, or the one text that stands in its place."""
    nodes = node.items if isinstance(node, Items) else [node]
    return tuple(filter(None, (_scalar(item, what, report) for item in nodes)))
