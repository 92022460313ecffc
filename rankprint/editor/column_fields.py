"""Makes a table's own columns into fields of a kind, whichever of the two comes first."""

import re
from collections.abc import Mapping

from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.request import Request
from rankprint.editor.restyle import Restyle
from rankprint.editor.uploaded_table import UploadedTable
from rankprint.load.decks.kinds import NO_FIELD, heading_key
from rankprint.load.game_file import NAME
from rankprint.load.layouts.shelf import TAKEN_FIELDS


def new_field_names(request: Request, table: UploadedTable, kind: str | None) -> dict[int, str]:
    """Returns the name under which each column could become a new field of this kind."""
    if not kind:
        return {}
    taken = {*TAKEN_FIELDS, NO_FIELD, *request.view.layout(kind).fields}
    columns: dict[str, int] = {}
    for column, heading in table.header.cells.items():
        name = "_".join(re.findall(r"[^\W_]+", heading.lower()))
        if name[:1].isalpha() and name not in taken:
            columns.setdefault(name, column)
    return {column: name for name, column in columns.items()}


def declare_fields(
    request: Request, table: UploadedTable, kind: str, names: Mapping[int, str]
) -> None:
    restyle, worded = Restyle(request.view, request.draft, kind), table.worded_columns
    for column, name in names.items():
        restyle.set(["fields", name], "text" if column in worded else "value")
    restyle.close()


def read_column_again(request: Request, field: str) -> None:
    """Forgets that a column was left out, now that there is a field of its name."""
    for heading, use in request.view.deck_context.table.columns.items():
        if use == NO_FIELD and heading_key(heading) == heading_key(field):
            YamlFile(request.draft.text(NAME)).remove(["columns", heading], prune=0)
