"""The editor's rows and the site's. Their scripts time single steps, and take their own medians."""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

_CARDS = 5_000
_LOCAL = "-m", "tests.editor.measure_latency"
_SITE = """
import sys
from tests.jobs.publish import measure_site
measure_site.CARDS = int(sys.argv[1])
measure_site.main()
"""


class Figure(NamedTuple):
    title: str
    pattern: str
    """Finds it in what the script prints. Of several, the worst counts."""
    unit: str
    """Empty for a ratio."""
    target: float


class Script(NamedTuple):
    arguments: tuple[str, ...]
    """For Python. The number of cards follows them."""
    figures: tuple[Figure, ...]


ROWS = {
    "editor": (
        Script(
            (*_LOCAL, "--cards"),
            (Figure("editor: key to SVG, worst deck", r"median +(\d+) ms", "ms", 100),),
        ),
        Script(
            (*_LOCAL, "--browser", "--cards"),
            (Figure("editor: key to face", r"by the clock .* median +(\d+) ms", "ms", 100),),
        ),
    ),
    "site": (
        Script(
            ("-c", _SITE),
            (
                Figure("site: build : command line", r"([\d.]+) of the command line", "", 2.5),
                Figure("site: key to face", r"key to face at .* cards: (\d+) ms", "ms", 200),
            ),
        ),
    ),
}


def figures(name, scale):
    """Yields each figure of a row with its title, unit and target."""
    for script in ROWS[name]:
        command = [sys.executable, *script.arguments, str(max(round(_CARDS * scale), 2))]
        done = subprocess.run(
            command, cwd=Path(__file__).parents[2], capture_output=True, text=True
        )
        for title, pattern, unit, target in script.figures:
            if done.returncode or not (found := re.findall(pattern, done.stdout)):
                sys.exit(f"{title} was not measured:\n{done.stdout}{done.stderr}")
            yield title, max(map(float, found)), unit, target
