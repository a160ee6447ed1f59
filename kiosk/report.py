"""What a command has to say: as JSON for scripts, and as lines for people."""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct

from screens.words import _


class Report(Struct, frozen=True):
    data: dict[str, object]
    lines: Iterable[str] = ()
    """May be lazy: it is not read under --json."""
    warnings: Sequence[str] = ()
    errors: Sequence[str] = ()
    """Any of these makes the exit code 1."""


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """On a terminal, work that takes over a second shows the time so far, and whatever it last said."""
    doing, done, began = [_("Working")], threading.Event(), time.monotonic()

    def tick() -> None:
        while not done.wait(1):
            print(
                f"\r\x1b[K{doing[-1]}… {time.monotonic() - began:.0f} s", end="", file=sys.stderr, flush=True
            )
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    ticker = threading.Thread(target=tick, daemon=True)
    if sys.stderr.isatty():
        ticker.start()
    try:
        yield doing.append
    finally:
        done.set()
        if ticker.ident:
            ticker.join()
