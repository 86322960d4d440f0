"""Showing how far a long call has got."""

import sys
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
