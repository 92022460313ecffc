"""Every Python that `pyproject.toml` admits must read files alike."""

import ast
import re

from rankprint.load.bundled import PACKAGE

# The look-ahead passes over a list of the characters that an address may hold.
POSSESSIVE_GROUP = re.compile(r"(\|\(\?!\))?\)(?:[*+]|\{[0-9,]+\})\+(?!,;=)")


def test_each_possessive_group_restores_its_place():
    """Before 3.11.5, `(?:ab?c)*+` matches all of "aca". See docs/development.md."""
    groups = [
        (f"{path.name}:{node.lineno}", found[1])
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)
        for found in POSSESSIVE_GROUP.finditer(ascii(node.value))
    ]
    assert len(groups) > 10
    assert [place for place, guard in groups if not guard] == []
