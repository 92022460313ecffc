import json

import pytest

from rankprint.diagnostics import Place, Report
from rankprint.load.yaml.nodes import Items, Scalar
from rankprint.load.yaml.parse import parse_yaml, read_yaml


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    return {key.text: plain(value) for key, value in node.pairs}


def parsed(text):
    report = Report()
    node = parse_yaml(text, "f.yaml", report)
    assert not report.diagnostics
    return plain(node)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("# nothing\n", ""),
        ("---\na: No\n...\n---\n", {"a": "No"}),
        ("fill: #ff0000\nink: #000 # black\n", {"fill": "#ff0000", "ink": "#000"}),
        ("a: {fill: #ff0000, b: x #1} #c\n", {"a": {"fill": "#ff0000", "b": "x #1"}}),
        ("a: #comment\n  - x\nb: #comment\n- y\n", {"a": ["x"], "b": ["y"]}),
        ("a: #comment\n\n  # more\n  b: c\n", {"a": {"b": "c"}}),
        ('a: "x #1" #comment\nb: [1] #comment\n', {"a": "x #1", "b": ["1"]}),
        ("a: [ #comment\n  x, # comment\n  y]\n", {"a": ["x", "y"]}),
        ("a: | #comment\n  - 'x' #1\n  b: %\n", {"a": "- 'x' #1\nb: %\n"}),
        ("a: |\n  -\tx\n", {"a": "-\tx\n"}),
        ("a: [x, #1 fan,\n  y]\n", {"a": ["x", "#1 fan", "y"]}),
        ("a: one\n  two\nb: 'one\n  - two'\n", {"a": "one two", "b": "one - two"}),
        ('a: {b: "x",\n  c: "y", d: "z"}\n', {"a": {"b": "x", "c": "y", "d": "z"}}),
        ("a: x\u2028y\nb: z\n", {"a": "x\u2028y", "b": "z"}),
        ("a: &red crimson\nb: *red\n", {"a": "crimson", "b": "crimson"}),
        (
            "a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {<<: [*a, *b], x: 5}\n",
            {
                "a": {"x": "1", "y": "2"},
                "b": {"y": "3", "z": "4"},
                "c": {"x": "5", "y": "2", "z": "4"},
            },
        ),
    ],
)
def test_values_are_text_as_typed(text, expected):
    assert parsed(text) == expected


@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_json_is_read(indent, ensure_ascii):
    record = {"players": ["Zoë 🎉", "a #1", "\\ud83c\\udf89", 'a "b": c/d'], "x": {"y": []}}
    assert parsed(json.dumps(record, indent=indent, ensure_ascii=ensure_ascii)) == record


def test_a_long_line_of_json_is_read():
    record = {"players": [f"é #{n}, 🎉" for n in range(20_000)]}
    assert parsed(json.dumps(record, separators=(",", ":"))) == record


def test_places_count_characters_from_one():
    node = parse_yaml("é: x #1\r\nb: [é #2, y]\r\n", "f.yaml", Report())
    assert node.pairs[1][1].items[1].place == Place("f.yaml", 2, 11)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\t- x\n", 2, "tab"),
        ("a:\n  - x\n\t- y\n", 3, "tab"),
        ('a:\n  - "x\n  - y\n', 2, "never closed"),
        ("a:\n  - {b: x\n  - y\n", 2, "not closed"),
        ("a:\n  - {b: x\n", 2, "not closed"),
        ('{\n "a": 1\n "b": 2\n}', 3, "comma"),
        ("a:\n  - x\n - y\n", 3, "line up"),
        ("a:\n  - x\n  -y\n  - z\n", 3, "dash and space"),
        ("a:\n  - x\n  y\n  - z\n", 3, "neither"),
        ('a: "photos\\icon.png"\n', 1, "backslash"),
        ("a:\xa0b\nc: d\n", 1, "no-break"),
        ("```yaml\na: b\n```\n", 1, "Markdown"),
        ("a: b: c\n", 1, "colon"),
        ("a: 'Who's there?'\n", 1, "closing quote"),
        ("a: 1\n---\nb: 2\n", 2, "second document"),
        ("a: 1\nb: x\x07\n", 2, "U+0007"),
        ("a: &more fun\n", 1, "anchor"),
        ("a: *sigh\n", 1, "alias"),
        ("a: !wow such\n", 1, "tag"),
        ("a: {b: one, two}\n", 1, "comma"),
        ("a: [x, #comment\n  y]\n", 1, "comment"),
        ("a: {<<: x}\n", 1, "merges"),
    ],
)
def test_an_error_gives_its_line_and_cause(text, line, cause):
    report = Report()
    parse_yaml(text, "f.yaml", report)
    (problem,) = report.diagnostics
    assert (problem.severity, problem.line) == ("error", line)
    assert cause in f"{problem.message} {problem.hint}"


def test_long_texts_count_towards_the_limit_of_values(tmp_path):
    path, report = tmp_path / "names.yaml", Report()
    path.write_text("players:\n" + f"  - {'x' * 4_999}\n" * 4_000, encoding="utf-8")
    assert read_yaml(path, report) is None
    assert [(found.code, found.line) for found in report.diagnostics] == [("too-large", 3_167)]
