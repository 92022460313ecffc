"""The parts that every schema is made of."""

from collections.abc import Iterable, Mapping
from typing import Any

from rankprint.load.yaml.typed import FORMAT

Schema = dict[str, Any]

# An editor reads `007` and `true` as a number and a flag; Rankprint reads them as typed.
TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
FLAG: Schema = {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no"]}]}
WHOLE: Schema = {"type": "integer"}
NONE: Schema = {"const": "none"}
NUMBER = r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)"
_LENGTH = r'[0-9.,]+ *(mm|cm|in(ch(es)?)?|["″”])?'
MEASURED: Schema = {"type": "string", "pattern": f"^{_LENGTH} *[x×] *{_LENGTH}$"}
FORMAT_KEY: Schema = {"const": FORMAT, "description": "The version of this file's format."}
LANGUAGE: Schema = {"type": "string", "pattern": "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"}


def mapping_of(keys: Iterable[str], known: Mapping[str, Schema], **more: Any) -> Schema:
    """Returns the schema of a mapping. Each of a reader's `keys` must be described in `known`."""
    properties = {key: known[key] for key in keys}
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def described(description: str, schema: Schema = TEXT) -> Schema:
    # Draft 7 ignores whatever stands beside a $ref.
    return {"description": description, **({"allOf": [schema]} if "$ref" in schema else schema)}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def list_of(item: Schema) -> Schema:
    return {"type": ["array", "null"], "items": item}


def by_name(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def one_of(choices: Iterable[str]) -> Schema:
    return {"enum": list(choices)}


def offering(choices: Iterable[str]) -> Schema:
    """Returns a schema that takes any text, and has an editor suggest `choices`."""
    return either(one_of(choices), {"type": "string"})


def ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
