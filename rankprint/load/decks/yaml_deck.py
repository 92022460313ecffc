"""Reads a deck from YAML."""

import re
from collections import defaultdict
from pathlib import Path

from rankprint.diagnostics import Diagnostic, Report, problem
from rankprint.load.decks.cards import CardMaker, suggestion
from rankprint.load.yaml.nodes import Items, Node, Pairs, Scalar
from rankprint.load.yaml.parse import CardSink, read_yaml
from rankprint.load.yaml.syntax_errors import QUOTE_IT
from rankprint.load.yaml.typed import as_list, as_text, check_format, is_empty, shown, wrong

_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*")
_THOUSANDS = re.compile(r"[0-9]{3}\b")
_FROM_THE_PARSER = ("bad-yaml", "cut-by-comment")
_SETTINGS = ("format", "language", "$schema")


class YamlDeck:
    def __init__(self, maker: CardMaker) -> None:
        self.language: str | None = None
        self.drop: list[Scalar] = []
        self._previous: Scalar | None = None
        self._maker, self._report = maker, maker.report
        self._kinds = maker.kinds

    def read(self, path: Path) -> None:
        maker = self._maker
        document = read_yaml(path, self._report, CardSink(self.is_field, self._take))
        if isinstance(document, Pairs):
            given: dict[str, Scalar] = {}
            for key, value in document.pairs:
                self._top_level(key, value, given)
        elif document is not None and not is_empty(document):
            message = "a deck starts with the kind of its cards"
            hint = 'put a line such as "questions:" first, and start each card with "- "'
            self._report.error("missing-kind", document.place, message, hint)
        if self.language and self.language != maker.language:
            for index, card in enumerate(maker.cards):
                maker.cards[index] = card._replace(language=self.language)
        self._hand_out_problems()

    def _hand_out_problems(self) -> None:
        """Gives each card what the parser found wrong on its lines."""
        by_line = defaultdict(list)
        for found in self._report.diagnostics:
            if found.code in _FROM_THE_PARSER:
                by_line[found.line].append(found)
        for index, card in enumerate(self._maker.cards) if by_line else ():
            lines = {place.line for place in (card.place, *card.places.values())}
            if own := [found for line in lines for found in by_line.get(line, ())]:
                self._maker.cards[index] = card._replace(diagnostics=(*card.diagnostics, *own))

    def is_field(self, name: str, starts_line: bool) -> bool:
        """Tells whether a word before a colon is a field. In "Look back: who?" it is none."""
        if name == "focus":
            return starts_line
        kinds = self._kinds.names if starts_line else self._kinds.usual
        # Asked kind by kind, since a kind's fields take reading its whole layout.
        return any(name in self._maker.fields_of([kind]) for kind in kinds)

    def _top_level(self, key: Scalar, value: Node, given: dict[str, Scalar]) -> None:
        name, report = key.text.strip().lower(), self._report
        if name in _SETTINGS:
            if (first := given.setdefault(name, key)) is not key:
                message = (
                    f'"{name}" is given twice, on lines {first.place.line} and {key.place.line}'
                )
                report.error("duplicate-key", key.place, message, "keep one")
            elif name == "format":
                check_format(value, report)
            elif name == "language":
                self._set_language(value)
        elif name == "drop" and not self._maker.context.may_drop:
            message = '"drop" has no meaning in a deck'
            report.error("unknown-kind", key.place, message, "move it to game.yaml")
        elif name == "drop" or self._kinds.named(key.text):
            single = name == "drop" and isinstance(value, Scalar) and not is_empty(value)
            for item in [value] if single else as_list(value, key.text, report):
                self._take(key, item)
        else:
            hint = suggestion(name, (*self._kinds.names, "format", "language"))
            report.error("unknown-kind", key.place, f"{shown(key)} is not a kind of card", hint)

    def _set_language(self, value: Node) -> None:
        if isinstance(value, Scalar) and _LANGUAGE.fullmatch(value.text.strip()):
            first, *rest = re.split("[-_]", value.text.strip().lower())
            cased = (p.title() if len(p) == 4 else p.upper() if len(p) == 2 else p for p in rest)
            self.language = "-".join((first, *cased))
        else:
            wrong(
                value, "language", "a language code", "write one such as de or pt-BR", self._report
            )

    def _take(self, key: Scalar, item: Node) -> None:
        self._maker.count(item.place)
        kind = self._kinds.named(key.text)
        if kind is None:
            is_drop = key.text.strip().lower() == "drop" and self._maker.context.may_drop
            if is_drop and (target := as_text(item, "what to drop", self._report)) is not None:
                self.drop.append(Scalar(target.strip(), item.place))
        elif isinstance(item, Pairs):
            self._add(kind, item)
        elif isinstance(item, Items):
            message = "YAML takes this card for a list, as it starts with a bracket or a dash"
            self._report.error("bad-value", item.place, message, QUOTE_IT)
        elif is_empty(item):
            hint = 'write its text or remove the "-"; text that starts with # needs "double quotes"'
            self._report.error("missing-field", item.place, "this card has no text", hint)
        else:
            self._check_comma(item)
            self._maker.add_text(kind, item)

    def _check_comma(self, item: Scalar) -> None:
        """Reports `Well, who?` and `1,000 ways` between brackets, where each is two cards."""
        before, self._previous = self._previous, item
        if not before or before.place.line != item.place.line or before.quoted or item.quoted:
            return
        question = before.text[-1:].isalnum() and item.text.endswith("?")
        touching = item.place.column == (before.place.column or 0) + len(before.text) + 1
        thousands = touching and before.text[-1:].isdigit() and _THOUSANDS.match(item.text)
        if question or thousands:
            message = f"between brackets, a comma makes {shown(before)} a card of its own"
            self._report.error(
                "bad-yaml", before.place, message, 'put each card in "double quotes"'
            )

    def _add(self, kind: str, item: Pairs) -> None:
        known, alone = self._maker.fields_of([kind]), len(item.pairs) == 1
        fields: dict[str, Scalar] = {}
        problems = Report()
        understood = True
        for key, value in item.pairs:
            name = key.text if key.text in known else key.text.strip().lower()
            # Alone, "Id: ego" would make a blank card.
            if name not in known or (alone and name == "id" and key.text != "id"):
                understood = False
                problems.add(_unknown_field(kind, key, suggestion(name, known), alone))
            elif name in fields:
                message, hint = f'this card has "{name}" twice', 'start each card with "- "'
                problems.error("duplicate-key", key.place, message, hint)
            elif isinstance(value, Scalar):
                fields[name] = value
            elif name == "tags" and isinstance(value, Items):
                tags = [as_text(tag, "a tag", problems) or "" for tag in value.items]
                fields[name] = Scalar(",".join(tags), value.place)
            else:
                understood = False
                as_text(value, name, problems)
        if understood or "text" in fields:
            self._maker.add(kind, fields, item.place, problems)
        else:
            self._report.add(*problems.diagnostics)


def _unknown_field(kind: str, key: Scalar, hint: str, alone: bool) -> Diagnostic:
    message = f"{kind} have no field {shown(key)}"
    if alone:
        message = f"YAML takes {shown(key)} for a field's name, because of the colon"
        hint = f"{hint} Or, {QUOTE_IT}" if hint.endswith("?") else QUOTE_IT
    return problem("unknown-field", key.place, message, hint)
