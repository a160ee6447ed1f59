"""Opening whichever station a home holds."""

from pathlib import Path

from sync import home as homes
from sync.head import Head
from sync.refusals import NoEvent
from sync.table import Table


def open_station(home: Path, *, writer: bool = True) -> Head | Table:
    if homes.is_empty(home):
        raise NoEvent(home)
    return (Head if homes.identity(home).post is homes.Post.HEAD else Table)(home, writer=writer)
