from pathlib import Path

import pytest

from sync import disk
from sync.refusals import CannotWrite


def test_a_folder_given_for_a_file_is_refused_and_left_as_it_was(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotWrite):
        disk.put(Path(), b"page")
    assert not list(tmp_path.iterdir())
