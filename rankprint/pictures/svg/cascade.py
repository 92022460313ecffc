"""Settles each element's own properties from its attributes, style sheets and `style`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import tinycss2

from rankprint.pictures.svg.properties import CSS_ONLY, DRAWN, KNOWN, SHORTHANDS, spelt
from rankprint.pictures.svg.tree import Element, refers_outside, too_complex, unsupported

_MAX_STEPS = 1_000_000
_STEPS_A_TEST = 3
_MAX_CSS = 500_000
_NAME = r"[-\w]++"
_TEST = re.compile(rf"""[.#]?{_NAME}|\*|:root|\[{_NAME}(?:=["']?[^"'\]\s>]*+["']?)?\]""")
_NEVER_ON_PAPER = re.compile(r":(hover|focus|active|target|visited)")
_HARMLESS_RULES = ("charset", "font-face", "keyframes", "page", "namespace", "color-profile")
_NO_VALUE = ("", "null", "undefined")
_FONT_FACE = re.compile(r"@font-face\s*\{[^{}]*+\}")
_ARGUMENT = r"(?:[^(),]|\((?:[^()]|\([^()]*\))*\))*"
_LIGHT_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)")
_VARIABLE = re.compile(rf"var\(\s*(--[-\w]+)\s*(?:,({_ARGUMENT}))?\)")
_LONGEST_VALUE = 2000


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]
    steps: list[list[str]]
    """The steps run from the element outwards. Each holds its tests, or [">"] before a parent's."""
    declarations: list[_Declaration]


def apply_styles(root: Element) -> dict[Element, str]:
    """Sets every element's style, and returns each one's first declaration that cannot be drawn."""
    cascade = _Cascade()
    for element in root.walk():
        if element.tag == "style":
            # Embedded fonts are large, and only text, which is refused, could use them.
            css = cascade.counted(_FONT_FACE.sub("", "".join(element.text)))
            if _applies(element.attributes.get("media", "all"), element.line):
                cascade.add(tinycss2.parse_stylesheet(css, True, True), element.line)
    cascade.settle([root], {})
    return cascade.refused


class _Cascade:
    def __init__(self) -> None:
        self.refused: dict[Element, str] = {}
        self._rules: defaultdict[str, list[_Rule]] = defaultdict(list)
        self._inline: dict[str, list[_Declaration]] = {}
        self._steps = self._characters = 0

    def counted(self, css: str) -> str:
        self._characters += len(css)
        if self._characters > _MAX_CSS:
            raise too_complex(f"{_MAX_CSS:,} characters of CSS")
        return css

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise too_complex(f"{_MAX_STEPS:,} steps to apply its CSS")

    def add(self, rules: Iterable[Any], line: int) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                if declarations := list(_declarations(rule.content, line)):
                    self._add_rule(tinycss2.serialize(rule.prelude), declarations, line)
            elif rule.type == "error" or rule.lower_at_keyword.endswith(_HARMLESS_RULES):
                continue
            elif rule.lower_at_keyword == "import":
                address = tinycss2.serialize(rule.prelude).strip().removeprefix("url")
                raise refers_outside(address.strip("()\"' "), line)
            elif rule.lower_at_keyword == "supports":
                # Editors ask only for what today's browsers have.
                if "not " not in tinycss2.serialize(rule.prelude):
                    self.add(tinycss2.parse_rule_list(rule.content or [], True, True), line)
            elif rule.lower_at_keyword != "media":
                raise unsupported(f"the CSS rule @{rule.at_keyword[:40]}", line)
            elif _applies(tinycss2.serialize(rule.prelude), line):
                self.add(tinycss2.parse_rule_list(rule.content or [], True, True), line)

    def _add_rule(self, selectors: str, declarations: list[_Declaration], line: int) -> None:
        for selector in selectors.split(","):
            if _NEVER_ON_PAPER.search(selector) and ":not" not in selector:
                continue
            words = selector.replace(">", " > ").split()[::-1]
            steps = [[word] if word == ">" else _TEST.findall(word) for word in words]
            if not words or ["".join(step) for step in steps] != words:
                raise unsupported(f'the CSS selector "{selector.strip()[:60]}"', line)
            starts = [test[0] for step in steps for test in step if test not in (">", "*")]
            ids, classes = starts.count("#"), sum(start in ".:[" for start in starts)
            self._spend(1)
            rank = ids, classes, len(starts) - ids - classes, self._steps
            key = next((test for test in reversed(steps[0]) if test[0] not in ":["), "*")
            self._rules[key].append(_Rule(rank, steps, declarations))

    def settle(self, chain: list[Element], variables: Mapping[str, str]) -> None:
        element = chain[-1]
        declared = sorted(self._declared(chain), key=lambda found: found.important)
        if own := {name: value for name, value, _ in declared if name.startswith("--")}:
            self._spend(len(variables))
            variables = {**variables, **own}
        values: dict[str, tuple[str, str | None]] = {}
        for name, written, _ in (found for found in declared if found.name not in own):
            value = spelt(name, _on_paper(written, variables))
            # Figma gives each wide-gamut colour an sRGB twin just before it.
            if value is not None or not (name in values and written.startswith("color(")):
                values[name] = written, value
        for name, (written, value) in values.items():
            if value is None and not (len(chain) == 1 and name in ("width", "height")):
                self.refused.setdefault(element, f"{name}: {written[:60]}")
            elif value and value != "inherit" and name in DRAWN:
                element.style[name] = value
        for child in element.children:
            self.settle([*chain, child], variables)

    def _declared(self, chain: list[Element]) -> Iterator[_Declaration]:
        """Yields the declarations that apply to an element, from the weakest to the strongest."""
        element = chain[-1]
        for name, value in element.attributes.items():
            if name in DRAWN and name not in CSS_ONLY and value.strip() not in _NO_VALUE:
                yield _Declaration(name, value.strip())
        if self._rules:
            rules = [rule for key in _keys(element) for rule in self._rules.get(key, ())]
            self._spend(len(rules))
            for rule in sorted(rules, key=lambda rule: rule.rank):
                if self._matches(rule.steps, chain):
                    self._spend(len(rule.declarations))
                    yield from rule.declarations
        if inline := element.attributes.get("style"):
            if inline not in self._inline:
                self._inline[inline] = self._read_inline(inline, element.line)
            self._spend(len(self._inline[inline]) // 8)
            yield from self._inline[inline]

    def _read_inline(self, css: str, line: int) -> list[_Declaration]:
        if len(css) > 10_000 or re.search(r"""[\\!{\["']|/\*|data:""", css):
            return list(_declarations(self.counted(css), line))
        # Inkscape styles every element this way, and the full parser is ten times slower.
        pairs = [part.partition(":") for part in css.split(";")]
        self._spend(len(pairs))
        return [found for name, _, value in pairs for found in _known(name, value, False)]

    def _matches(self, steps: list[list[str]], chain: list[Element]) -> bool:
        depths = {len(chain)}
        direct = True
        for step in steps:
            if step == [">"]:
                direct = True
                continue
            nearer = {depth - 1 for depth in depths if depth} if direct else range(max(depths))
            self._spend(_STEPS_A_TEST * (1 + len(nearer) * len(step)))
            depths = {d for d in nearer if all(_passes(test, chain[d], d) for test in step)}
            if not depths:
                return False
            direct = False
        return True


def _on_paper(value: str, variables: Mapping[str, str]) -> str:
    """Returns a value with its variables filled in, and with the light one of two colours."""

    def looked_up(found: re.Match[str]) -> str:
        return variables.get(found[1], found[2] or found[0])[:_LONGEST_VALUE].strip()

    # A variable may hold another, and a circle of them is left unresolved.
    for _ in range(4):
        if "(" not in value or len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(looked_up, _LIGHT_DARK.sub(lambda found: found[1].strip(), value))
    return value


def _applies(media: str, line: int) -> bool:
    query = "".join(media.lower().split())
    if query in ("", "all", "print", "screen", "(prefers-color-scheme:light)"):
        return True
    if query in ("(prefers-color-scheme:dark)", "(forced-colors:active)"):
        return False
    raise unsupported(f'the media query "{media.strip()[:60]}"', line)


def _keys(element: Element) -> set[str]:
    classes = ("." + name for name in element.attributes.get("class", "")[:2000].split())
    return {"*", element.tag, "#" + element.attributes.get("id", ""), *classes}


def _passes(test: str, element: Element, depth: int) -> bool:
    if test == ":root":
        return depth == 0
    if test.startswith("["):
        name, equals, value = test[1:-1].partition("=")
        given = element.attributes.get(name)
        return given is not None and (not equals or given == value.strip("\"'"))
    return test in _keys(element)


def _declarations(css: Any, line: int) -> Iterator[_Declaration]:
    for found in tinycss2.parse_blocks_contents(css, True, True):
        if found.type == "declaration":
            yield from _known(found.name, tinycss2.serialize(found.value), found.important)
        elif found.type != "error":
            raise unsupported("nested CSS rules", line)


def _known(name: str, value: str, important: bool) -> Iterator[_Declaration]:
    name, value = name.strip(), value.strip()
    if name.startswith("--"):
        yield _Declaration(name, value, important)
    name = name.lower()
    for longhand in SHORTHANDS.get(name, (name,)):
        if longhand in KNOWN and value:
            yield _Declaration(longhand, value, important)
