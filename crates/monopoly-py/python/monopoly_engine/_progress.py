"""Showing how far a long call has got, and stopping it."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

Watcher: TypeAlias = Callable[[int, int], object]
Progress: TypeAlias = bool | Watcher | None

_PATIENCE_SECONDS = 0.5
_WIDTH = 24


@contextmanager
def watching(progress: Progress, unit: str) -> Iterator[Watcher]:
    """Gives a function to call with the work that is done and the work that is planned."""
    if callable(progress):
        yield progress
    elif progress not in (None, True, False):
        raise TypeError(f"progress takes True, False or a function, not {progress!r}")
    elif progress or (progress is None and _is_watched()):
        bar = _Bar(unit, patience=0 if progress else _PATIENCE_SECONDS)
        try:
            yield bar.show
        finally:
            bar.clear()
    else:
        yield lambda done, planned: None


@contextmanager
def holding_ctrl_c(watcher: Watcher) -> Iterator[Watcher]:
    """Gives `watcher`, as the place where Ctrl-C is raised.

    Python would raise it in the middle of a bot's answer, which loses the games so far. A second
    Ctrl-C is not held, so that it stops a bot that never answers.
    """
    usual = signal.default_int_handler
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not usual:
        yield watcher
        return
    is_held = False

    def hold(*_: object) -> None:
        nonlocal is_held
        is_held = True
        signal.signal(signal.SIGINT, usual)

    def release() -> None:
        nonlocal is_held
        if is_held:
            is_held = False
            raise KeyboardInterrupt

    def watch(done: int, planned: int) -> None:
        watcher(done, planned)
        release()

    signal.signal(signal.SIGINT, hold)
    try:
        yield watch
    finally:
        signal.signal(signal.SIGINT, usual)
    release()


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class _Bar:
    """One line of standard error, drawn again and again."""

    def __init__(self, unit: str, patience: float) -> None:
        self._unit, self._patience = unit, patience
        self._began, self._drawn = time.monotonic(), 0

    def show(self, done: int, planned: int) -> None:
        elapsed = time.monotonic() - self._began
        if elapsed >= self._patience and done > 0:
            bar = ("#" * (_WIDTH * done // planned)).ljust(_WIDTH, "-")
            left = elapsed * (planned - done) / done
            self._draw(f"[{bar}] {done:,} of {planned:,} {self._unit}, {left:.0f} s left")

    def clear(self) -> None:
        if self._drawn:
            self._draw("", end="\r")

    def _draw(self, line: str, end: str = "") -> None:
        print("\r" + line.ljust(self._drawn), end=end, file=sys.stderr, flush=True)
        self._drawn = len(line)
