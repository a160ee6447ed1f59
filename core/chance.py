"""Chance that is the same on every machine and Python version."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Chance:
    """SplitMix64, started from the SHA-256 of its seed's parts."""

    def __init__(self, *seed: str | int) -> None:
        digest = sha256("\0".join(map(str, seed)).encode(errors="replace")).digest()
        self._state = int.from_bytes(digest[:8])

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) * bound) >> 64

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
