"""Reads messages: `key: text`, or `key: {text, plural, note}`."""

from collections.abc import Mapping
from functools import cache

from rankprint.diagnostics import Report
from rankprint.load import bundled
from rankprint.load.yaml.nodes import Node, Pairs
from rankprint.load.yaml.parse import read_yaml
from rankprint.load.yaml.typed import as_mapping, as_text
from rankprint.model.messages import Message


def read_message(key: str, node: Node, language: str, report: Report, note: str = "") -> Message:
    parts: Mapping[str, Node] = {"text": node}
    if isinstance(node, Pairs):
        parts = as_mapping(node, key, report, ("text", "plural", "note"))
    texts = {name: as_text(part, key, report) or "" for name, part in parts.items()}
    if "text" not in texts:
        report.error("missing-field", node.place, f"{key} has no text", 'add "text: ..."')
    plural = texts.get("plural")
    return Message(
        key, texts.get("text", ""), node.place, language, plural, texts.get("note", note)
    )


@cache
def own_messages(topic: str) -> Mapping[str, Message]:
    """Returns Rankprint's own words from `locales/TOPIC.yaml` by name, keyed `TOPIC/NAME`."""
    report = Report()
    document = read_yaml(bundled.LOCALES / f"{topic}.yaml", report)
    nodes = as_mapping(document, topic, report) if document else {}
    found = {name: read_message(f"{topic}/{name}", n, "en", report) for name, n in nodes.items()}
    report.raise_if_failed()
    return found
