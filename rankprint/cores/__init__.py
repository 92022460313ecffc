"""The one place where work is spread over cores. Results come back in order, on any number.

Threads serve for work that libraries do outside Python, and processes for Python's own. With one
core, as in a browser, each job simply runs when its result is asked for.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, TypeAlias, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Start: TypeAlias = Callable[[Callable[[], Result]], Callable[[], Result]]
"""Starts some work, and returns a function that waits for its result."""

# Each worker holds an edition or a photo in memory.
_MOST_WORKERS = 8
_WAITING_BYTES = 64_000_000
_start_method: str | None = None


def count() -> int:
    """Returns how many cores may be used."""
    if sys.platform == "emscripten":
        return 1
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, _MOST_WORKERS)


def allow_processes(start_method: str = "fork" if sys.platform == "linux" else "spawn") -> None:
    """Lets `in_processes` start any. Only a program that owns its process may call this.

    On Windows and macOS a new process imports the main script, and so runs an unguarded one again.
    """
    global _start_method
    _start_method = start_method


def has_processes() -> bool:
    return _start_method is not None and count() > 1 and not _is_worker()


def _is_worker() -> bool:
    processes = sys.modules.get("multiprocessing")
    return bool(processes and processes.parent_process())


@contextmanager
def threads() -> Iterator[Start[Any]]:
    """Yields a function that starts work in a thread. Work not begun by the end is dropped."""
    if count() == 1:
        yield lambda work: work
        return
    from concurrent.futures import ThreadPoolExecutor

    executor = ThreadPoolExecutor(count())
    try:
        yield lambda work: executor.submit(work).result
    except BaseException:
        executor.shutdown(wait=False, cancel_futures=True)
        raise
    executor.shutdown(cancel_futures=True)


def in_threads(
    work: Callable[[Job], Result], jobs: Iterable[Job], bytes_of: Callable[[Job], int]
) -> Iterator[Result]:
    """Yields each job's result. The calling thread makes the next few jobs in the meantime."""
    most = 2 * (count() - 1)
    with threads() as start:
        yield from _in_order(
            (start(partial(work, job)), min(most, _WAITING_BYTES // max(bytes_of(job), 1)))
            for job in jobs
        )


@contextmanager
def in_processes(
    work: Callable[[Job], Result], jobs: Sequence[Job], *, worthwhile: bool = True
) -> Iterator[Iterator[Result]]:
    """Yields the jobs' results, for use within the block. No worker outlives it.

    The work, jobs and results must pickle, and no job may depend on what another has changed.
    """
    workers = min(count(), len(jobs))
    with ExitStack() as stack:
        start = None
        if _start_method and has_processes() and worthwhile and workers > 1:
            from rankprint.cores.worker_pool import pool

            start = stack.enter_context(pool(work, jobs, workers, _start_method))
        if start:
            yield _in_order((start(index), 2 * workers) for index in range(len(jobs)))
        else:
            yield map(work, jobs)


def _in_order(started: Iterable[tuple[Callable[[], Result], int]]) -> Iterator[Result]:
    """Yields results. Each job says how many may be waiting when the next one is started."""
    waiting: deque[Callable[[], Result]] = deque()
    for result, most in started:
        waiting.append(result)
        while len(waiting) > most:
            yield waiting.popleft()()
    while waiting:
        yield waiting.popleft()()
