"""A sheet: one table's account of one match."""

from typing import NamedTuple

from msgspec import Struct


class MatchId(NamedTuple):
    competition: int
    """Its place in the rules, from 0."""
    round: int
    table: int
    leg: int = 0
    """1 is the second match at the same table."""


class Sheet(Struct, frozen=True, gc=False):
    id: str
    match: MatchId
    players: tuple[int, ...]
    """Roster positions, in the order drawn."""
    play: bytes
    referee: int = 0
    kiosk: str = ""
    """Empty on a paper sheet."""
    counter: int = 0
    revision: int = 0
