"""Run as a script: answers each SVG on standard input with a PNG, each after its length.

A drawing can make any renderer run for hours or ask for all memory, so it gets its own process.
"""

import signal
import sys

_MEMORY_BYTES = 1_000_000_000


def main() -> None:
    # Python would see Ctrl-C only when the drawing is done.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    sys.path.append(sys.argv[1])
    from resvg_py import svg_to_bytes

    asked, answers = sys.stdin.buffer, sys.stdout.buffer
    while length := int.from_bytes(asked.read(8)):
        png = svg_to_bytes(asked.read(length).decode("utf-8"), skip_system_fonts=True, dpi=96)
        answers.write(len(png).to_bytes(8) + png)
        answers.flush()


if __name__ == "__main__":
    main()
