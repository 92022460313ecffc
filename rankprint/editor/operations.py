"""The editor's one entry point: an operation's name and data in, data out.

`page/api.d.ts` describes each operation. Nothing here knows how a call arrives, so a local server
and a Web Worker run the same code. One call runs at a time.
"""

import json
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from inspect import signature
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin

from rankprint.diagnostics import RankprintError, UsageError
from rankprint.editor.answers import problems_json
from rankprint.editor.drafts import cannot_write
from rankprint.editor.host import UPLOAD_BYTES, Host
from rankprint.editor.refusals import Refusal
from rankprint.editor.request import Answer, Json, Request
from rankprint.editor.workspace import Workspace
from rankprint.model.frames import Frame
from rankprint.writers.svg import frame_svg

# Each table gives the operations of a module in `actions/`, which is imported when first needed.
_READING = {
    "start": "hello games showcase ui_font poll",
    "browsing": "game faces sketch rulebook check search",
    "pasting": "read_paste",
    "artwork": "pictures picture emoji",
    "translating": "translations",
    "designing": "settings design style",
}
_CHANGING = {
    "start": "undo redo set_game",
    "importing": "add_deck",
    "deck_files": "copy_deck remove_deck",
    "writing_cards": "add_cards edit_card edit_cards",
    "pasting": "paste_cards",
    "choosing_cards": "delete_cards include_cards restore_card",
    "mending": "mend_place",
    "artwork": "add_picture add_font",
    "translating": "add_language translate",
    "designing": "set_layout place_box add_box remove_box reorder_box add_kind set_style",
}
# These are no steps that can be undone. They write, if only for the moment, or hand out a file.
_WRITING = {
    "start": "create_game delete_game",
    "zips": "import_game download_game",
    "importing": "read_table",
    "deck_files": "deck_file",
    "mending": "read_place",
    "printing": "print_plan print_pages print calibration export",
}
_COMMON = {"game": str, "lang": str | None, "tab": str, "seen": int, "merge": str | None}


def _modules(table: Mapping[str, str]) -> dict[str, str]:
    return {name: module for module, names in table.items() for name in names.split()}


CHANGES = _modules(_CHANGING).keys()
"""The operations that may change the files of the game that they name."""
READS = _modules(_READING).keys()
"""The operations that never write."""
OPERATIONS = _modules(_READING) | _modules(_CHANGING) | _modules(_WRITING)


class Editor:
    def __init__(self, folder: str | Path, host: Host | None = None) -> None:
        """`folder` is a game, or holds games. Nothing is ever written outside it."""
        self.workspace = Workspace(folder, host or Host())

    def call(self, operation: str, args: Json, payload: bytes | None = None) -> Answer:
        """Returns the operation's result, or the data `{"error": ...}`. It never raises."""
        try:
            return self._run(operation, args, payload)
        except Refusal as error:
            refusal = error
        except RankprintError as error:
            refusal = _refusal_for(error)
        except OSError as error:
            refusal = cannot_write(error)
        except UnicodeError:
            refusal = Refusal("invalid", "this has a character that is not text", "retype it")
        except Exception as error:  # The page must go on, and keep what was typed.
            traceback.print_exc()
            refusal = Refusal("internal", f"Rankprint has a fault: {error!r}", "please report it")
        said = {"code": refusal.code, "message": refusal.message, "hint": refusal.hint}
        return Answer({"error": {**said, "problems": problems_json(refusal.problems)}})

    def _run(self, operation: str, args: Json, payload: bytes | None) -> Answer:
        if operation not in OPERATIONS or not isinstance(args, dict):
            raise _bad_request(f'there is no operation "{operation}" that takes this')
        if operation not in READS and not self.workspace.host.can_edit:
            raise Refusal("read-only", "the preview changes nothing", 'use "rankprint edit"')
        if payload and len(payload) > UPLOAD_BYTES:
            message = f"the file is over the limit of {UPLOAD_BYTES >> 20} MB"
            raise Refusal("too-large", message, "use a smaller one")
        function = _function(operation)
        request = Request(self.workspace, operation, args, payload)
        result = function(request, **_arguments(function, args, operation in CHANGES))
        if isinstance(result, Answer):
            return result
        return Answer({**request.changed(), **(result or {})} if operation in CHANGES else result)


def encode(answer: Answer) -> bytes:
    """Returns the answer's JSON and then, after a zero byte, its payload if it has one.

    Frames become SVG only here, where their photos are decoded. This changes nothing, so a host
    that decodes photos in its own time may repeat it.
    """
    data = json.dumps(answer.data, separators=(",", ":"), default=_svg).encode("ascii")
    return data if answer.payload is None else b"\0".join((data, answer.payload))


def _svg(frame: Frame) -> str:
    try:
        return frame_svg(frame)
    except RankprintError:
        # A photo has gone since it was drawn, as the next poll will find.
        return frame_svg(Frame(frame.width, frame.height, ()))


@cache
def _function(operation: str) -> Callable[..., Any]:
    module = import_module(f"rankprint.editor.actions.{OPERATIONS[operation]}")
    function: Callable[..., Any] = getattr(
        module, "print_pdf" if operation == "print" else operation
    )
    return function


def _arguments(function: Callable[..., Any], args: Json, is_change: bool) -> Json:
    """Returns the arguments that `function` takes, having checked them against its signature."""
    _, *parameters = signature(function).parameters.values()
    needed = {p.name for p in parameters if p.default is p.empty}
    for name in (needed | {"game", "tab", "seen"} if is_change else needed) - args.keys():
        raise _bad_request(f'"{name}" is missing')
    kinds = {parameter.name: parameter.annotation for parameter in parameters}
    for name, kind in (_COMMON | kinds).items():
        if name in args and not _is_a(args[name], kind):
            raise _bad_request(f'"{name}" is of the wrong type')
    return {name: args[name] for name in kinds if name in args}


def _is_a(value: object, kind: Any) -> bool:
    outer, inner = get_origin(kind), get_args(kind)
    if outer is UnionType:
        return any(_is_a(value, each) for each in inner)
    if outer is list:
        return isinstance(value, list) and all(_is_a(item, inner[0]) for item in value)
    if outer is dict:
        return isinstance(value, dict) and all(_is_a(item, inner[1]) for item in value.values())
    return kind is Any or isinstance(value, kind)


def _bad_request(message: str) -> Refusal:
    return Refusal("bad-request", message, "reload the page")


def _refusal_for(error: RankprintError) -> Refusal:
    first = next((d for d in error.diagnostics if d.severity == "error"), error.diagnostics[0])
    if first.code in ("cannot-write", "file-locked"):
        return cannot_write(RankprintError(first))
    code = "invalid" if isinstance(error, UsageError) else "problems"
    code = "too-large" if first.code == "too-large" else code
    return Refusal(code, first.message, first.hint, error.diagnostics)
