"""Starts the command line."""

import sys


def run() -> None:
    """Runs `rankprint`. Ctrl-C gives no traceback, even before the commands have loaded."""
    try:
        from rankprint.cli import main

        main()
    except KeyboardInterrupt:
        sys.exit("error[interrupted]: stopped before the end")


if __name__ == "__main__":
    run()
