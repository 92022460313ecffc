"""Print-and-play card games from YAML. The names in `__all__` are public; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rankprint.diagnostics import Diagnostic, RankprintError
    from rankprint.pipeline.build import build, check
    from rankprint.pipeline.results import BuildResult
    from rankprint.scoring.rules import Standings
    from rankprint.scoring.score import score

__version__ = "0.1.0"
__all__ = [
    "BuildResult",
    "Diagnostic",
    "RankprintError",
    "Standings",
    "__version__",
    "build",
    "check",
    "score",
]

# Loaded on first use, so that scoring a game never pays for fonts and the PDF writer.
_HOMES = {
    "BuildResult": "pipeline.results",
    "Diagnostic": "diagnostics",
    "RankprintError": "diagnostics",
    "Standings": "scoring.rules",
    "build": "pipeline.build",
    "check": "pipeline.build",
    "score": "scoring.score",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'rankprint' has no attribute {name!r}")
    return getattr(import_module(f"rankprint.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
