"""Opens the editor read-only, on anything that `build` takes."""

from rankprint.diagnostics import RankprintError, Report
from rankprint.editor.host import Host
from rankprint.editor.operations import Editor
from rankprint.pipeline.editions import prepare
from rankprint.pipeline.options import Keywords


def open_preview(game: str, keywords: Keywords) -> Editor:
    """Raises RankprintError for what no save could put right, such as a misspelt option."""
    editor, report = Editor(game, Host(can_edit=False, exports=(), shown_with=keywords)), Report()
    next(prepare([game], editor.workspace.options, report), None)
    if fatal := [d for d in report.diagnostics if d.severity == "error" and not d.file]:
        raise RankprintError(*fatal)
    return editor
