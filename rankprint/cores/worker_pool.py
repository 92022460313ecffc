"""Worker processes that stop as soon as their parent does, or no longer wants their results."""

import copyreg
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import wait
from types import MappingProxyType
from typing import Any

_task: tuple[Callable[[Any], Any], Sequence[Any]]
# A worker holds this except during a job. To end halfway through a result would hang the parent.
_talking = threading.Lock()


@contextmanager
def pool(
    work: Callable[[Any], Any], jobs: Sequence[Any], workers: int, start_method: str
) -> Iterator[Callable[[int], Callable[[], Any]] | None]:
    """Yields a function that starts a job by its index, or None if processes cannot be had."""
    # A fork would copy the locks that other threads hold, and not the threads that release them.
    is_alone = threading.active_count() == 1
    context = multiprocessing.get_context(start_method if is_alone else "spawn")
    stopped, stop = context.Pipe(duplex=False)
    executor = None
    # Some systems have no semaphores.
    with suppress(NotImplementedError, OSError):
        task = work, jobs, stopped, gc.get_threshold()
        executor = ProcessPoolExecutor(workers, context, _begin, task)

    def start(index: int) -> Callable[[], Any]:
        assert executor
        here = partial(work, jobs[index])
        try:
            with _interrupts_held():
                return partial(_result, executor.submit(_run, index).result, here)
        except (BrokenExecutor, OSError):
            return here

    with stopped, stop:
        try:
            yield start if executor else None
        finally:
            stop.send_bytes(b"")
            if executor:
                executor.shutdown(cancel_futures=True)


def _result(awaited: Callable[[], Any], here: Callable[[], Any]) -> Any:
    """Does the job in this process if the system has killed a worker, as for lack of memory."""
    with suppress(BrokenExecutor):
        return awaited()
    return here()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Holds Ctrl-C back, since a worker that is still starting would answer with a traceback."""
    if not (mask := getattr(signal, "pthread_sigmask", None)):
        yield
        return
    before = mask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        mask(signal.SIG_SETMASK, before)


def _begin(
    work: Callable[[Any], Any], jobs: Sequence[Any], stopped: Any, collecting: tuple[int, ...]
) -> None:
    global _task
    _task = work, jobs
    gc.set_threshold(*collecting)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    _talking.acquire()
    threading.Thread(target=_watch, args=[stopped], daemon=True).start()


def _watch(stopped: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([stopped, parent.sentinel])
    while parent.is_alive() and not _talking.acquire(timeout=0.1):
        pass
    os._exit(0)


def _run(index: int) -> Any:
    work, jobs = _task
    _talking.release()
    try:
        return work(jobs[index])
    finally:
        _talking.acquire()


def _read_only(entries: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(entries)


# A game holds read-only mappings, which pickle does not know.
copyreg.pickle(MappingProxyType, lambda mapping: (_read_only, (dict(mapping),)))
