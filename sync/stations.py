"""Opening whichever station a home holds."""

from pathlib import Path

from sync import home as homes
from sync.head import Head
from sync.table import Table


def open_station(home: Path, *, writer: bool = True) -> Head | Table:
    homes.check_store(home)
    return (Head if homes.identity(home).post is homes.Post.HEAD else Table)(home, writer=writer)
