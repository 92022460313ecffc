"""The command line: options in, one library call, report out."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from rankprint import __version__, cores
from rankprint.cli.reporting import finish
from rankprint.diagnostics import RankprintError, UsageError, did_you_mean, problem

# Each is the `command` of the module with its name, which loads the library only when it runs.
COMMANDS = (
    "edit",
    "build",
    "check",
    "list",
    "new",
    "preview",
    "score",
    "serve",
    "export",
    "publish",
    "translate",
    "calibrate",
)
# A failure keeps these keys, empty, so that a script can read every answer alike.
_RESULT_LISTS = {
    **{name: ["files"] for name in ("build", "check", "export", "publish")},
    "list": ["cards"],
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing or cmd_name.startswith("-"):
                return None
            ctx.fail(f'there is no command "{cmd_name}"; {did_you_mean(cmd_name, COMMANDS)}')
        command: click.Command = import_module(f"rankprint.cli.{cmd_name}_command").command
        return command

    def main(  # type: ignore[override]
        self, args: Sequence[str] | None = None, prog_name: str | None = None, **extra: Any
    ) -> NoReturn:
        _survive_any_console()
        # Given arguments, this is a call from another program, whose process is its own affair.
        if args is None:
            _collect_seldom()
            _stop_as_for_ctrl_c()
            cores.allow_processes()
        words = sys.argv[1:] if args is None else args
        wants_json = "--json" in words
        nothing = {key: () for word in words[:1] for key in _RESULT_LISTS.get(word, ())}
        try:
            sys.exit(super().main(args, prog_name or "rankprint", standalone_mode=False, **extra))
        except click.UsageError as error:
            if not wants_json:
                error.show()
                sys.exit(2)
            hint = "see rankprint --help"
            finish(True, [problem("usage", None, error.format_message(), hint)], nothing, status=2)
        except RankprintError as error:
            status = 2 if isinstance(error, UsageError) else 1
            finish(wants_json, error.diagnostics, nothing, status=status)
        except click.Abort:
            if args is None:
                # Another Ctrl-C would print a traceback.
                signal.signal(signal.SIGINT, signal.SIG_IGN)
            hint = "run it again; until then, the files are either all as they were or all new"
            stop = problem("interrupted", None, "stopped before the end", hint)
            try:
                finish(wants_json, [stop], nothing, status=1)
            finally:
                if args is None:
                    _exit_at_once()


def _exit_at_once() -> NoReturn:
    """Python would first wait for its threads, which may have seconds left of a huge picture."""
    atexit._run_exitfuncs()
    os._exit(1)


def _stop_as_for_ctrl_c() -> None:
    """A command that is told to stop, or whose terminal closes, clears its unfinished files."""
    for name in ("SIGTERM", "SIGHUP"):
        # Windows has no SIGHUP, and under nohup it is ignored on purpose.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)


def _survive_any_console() -> None:
    """A legacy code page lacks most characters; show their escapes rather than crash."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _collect_seldom() -> None:
    """A build makes many small objects and few cycles, so most searches for cycles are wasted."""
    gc.set_threshold(500_000, 1, 1)
    # The last search, on the way out, would free what the system is about to free anyway.
    atexit.register(gc.freeze)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rankprint")
def main() -> None:
    """Print Ranking, Rankster or a game of your own, and score it.

    Start with "rankprint build", which writes both built-in games to the folder "output".
    """
