from pathlib import Path

import pytest

from kiosk import config

SHIPPED = Path(__file__).parent.parent.parent / "config.toml"


def test_the_shipped_file_spells_out_the_defaults():
    assert config.read(SHIPPED) == config.Config()


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('langauge = "zh"', "langauge"),
        ('language = "fr"', "language"),
        ('pin = "12"', "pin"),
        ("stick = 3", "stick"),
        ('stick = "D:\\temp"', "stick"),
        ('verify_url = "ftp://x"', "verify_url"),
        ("[event]\nset = 4", "event.set"),
        ("\nhome = here", "line 2"),
    ],
)
def test_a_broken_file_names_the_key(kiosk, line, named):
    assert kiosk.raw("--config", kiosk.file("c.toml", line), "presets") == 1
    assert named in kiosk.err
    assert "c.toml" in kiosk.err


def test_a_named_file_must_exist(kiosk):
    assert kiosk.raw("--config", "nowhere.toml", "presets") == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_paths_count_from_the_file_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "config.toml"
    path.write_bytes('home = "赛事数据"\r\npin = 2468\r\n[event]\r\nrules = "杯赛.toml"\r\n'.encode(encoding))
    machine = config.machine(config.read(path), path, None, language_chosen=False)
    assert (machine.home, machine.pin, machine.rules) == (
        tmp_path / "赛事数据",
        "2468",
        str(tmp_path / "杯赛.toml"),
    )


@pytest.mark.parametrize(
    ("system", "in_file", "flag", "chinese"),
    [
        ("zh_CN.UTF-8", "auto", [], True),
        ("de_DE.UTF-8", "auto", [], False),
        ("zh_CN.UTF-8", "en", [], False),
        ("C", "zh", [], True),
        ("C", "ZH_cn", [], True),
        ("C", "zh", ["--lang=en"], False),
    ],
)
def test_the_flag_outranks_the_file_and_the_file_the_system(
    kiosk, monkeypatch, system, in_file, flag, chinese
):
    monkeypatch.setenv("LANG", system)
    kiosk.file("config.toml", f'language = "{in_file}"')
    assert kiosk.raw(*flag, "presets") == 0
    assert ("围棋" in kiosk.out) == chinese
