"""Measures Rankprint beside its yardsticks: python -m tests.benchmarks [ROW]..."""

import os
import platform
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import click

from tests.benchmarks import editors, processes
from tests.benchmarks.rows import ROWS, Workload

# The name of each measure, its unit, and how many of what `Cost` counts make one.
_MEASURES = {
    "cpu": ("CPU time", "s", 1),
    "wall": ("wall time", "s", 1),
    "memory": ("peak memory", "MB", 1e6),
    "size": ("PDF size", "MB", 1e6),
}
_LINE = "{:30} {:11} {:>11} {:>11} {:>7} {:>7}  {}"


@click.command()
@click.argument("names", metavar="[ROW]...", nargs=-1, type=click.Choice([*ROWS, *editors.ROWS]))
@click.option("--runs", type=click.IntRange(1), default=5, help="Take the median of this many.")
@click.option(
    "--scale",
    type=click.FloatRange(0, 1, min_open=True),
    default=1.0,
    help="Shrink every deck to this share. Targets are then not judged.",
)
def main(names, runs, scale):
    """Measure whole processes side by side, and exit with 1 if a target is missed.

    With no ROW, all are measured. docs/performance.md names them.
    """
    click.echo(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,"
        f" Python {platform.python_version()}, typst {version('typst')}, median of {runs}"
    )
    if not processes.COUNTS_USAGE:
        click.echo("This system does not tell a process's CPU time and memory: they are left out.")
    click.echo(_LINE.format("", "", "Rankprint", "yardstick", "ratio", "target", "").rstrip())
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        workload, tiny = Workload(Path(folder), scale), Workload(Path(folder), min(scale, 0.001))
        bytecode = Path(folder, "bytecode")
        for row in (ROWS[name] for name in names or ROWS if name in ROWS):
            if row.needs and not shutil.which(row.needs):
                click.echo(f"{row.title:30} not measured: {row.needs} is not installed")
                continue
            # Compiles the modules of both sides, whether or not the installer did.
            processes.side_by_side(row.commands(tiny), 1, bytecode)
            costs = processes.side_by_side(row.commands(workload), runs * row.repeats, bytecode)
            theirs = row.alone(costs[0]) if row.alone else costs[1]
            missed |= _report(row, costs[0], theirs, judged=scale == 1)
    for name in (name for name in names or editors.ROWS if name in editors.ROWS):
        for title, figure, unit, target in editors.figures(name, scale):
            verdict = ("holds" if figure <= target else "MISSED") if scale == 1 else ""
            missed |= verdict == "MISSED"
            cells = (
                (f"{figure:.0f} ms", "", "", f"{target} ms") if unit else ("", "", figure, target)
            )
            click.echo(_LINE.format(title, "wall time", *cells, verdict).rstrip())
    sys.exit(int(missed))


def _report(row, ours, theirs, judged):
    """Returns whether a target is missed. Beside another process, wall time is always shown."""
    missed = False
    for measure in dict.fromkeys([*row.targets, *([] if row.alone else ["wall"])]):
        name, unit, size = _MEASURES[measure]
        own, other, target = (
            getattr(ours, measure),
            getattr(theirs, measure),
            row.targets.get(measure),
        )
        figures, verdict = ("-", "-", "-"), "not measured"
        if own is not None and other is not None:
            figures = f"{own / size:.3f} {unit}", f"{other / size:.3f} {unit}", f"{own / other:.3f}"
            verdict = ("holds" if own / other <= target else "MISSED") if judged and target else ""
        missed |= verdict == "MISSED"
        click.echo(_LINE.format(row.title, name, *figures, target or "", verdict).rstrip())
    return missed


if __name__ == "__main__":
    main()
