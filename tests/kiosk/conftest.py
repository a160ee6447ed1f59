import io
import json

import pytest

from kiosk.main import main


class Shell:
    """Runs commands in this process, in a folder of its own."""

    def __init__(self, folder, capsys, monkeypatch):
        self.folder, self._capsys, self._monkeypatch = folder, capsys, monkeypatch
        monkeypatch.chdir(folder)

    def raw(self, *words, stdin=""):
        self._monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        status = main([str(word) for word in words])
        self.out, self.err = self._capsys.readouterr()
        return status

    def __call__(self, home, command, *words, stdin=""):
        """The JSON of a command that succeeds."""
        assert self.raw("--home", home, command, "--json", *words, stdin=stdin) == 0, self.err
        return json.loads(self.out)

    def text(self, home, *words):
        assert self.raw("--home", home, *words) == 0, self.err
        return self.out

    def refused(self, home, *words, stdin=""):
        """The message of a command that is refused, and leaves the store as it was."""
        store = self.folder / home / "store.log"
        before = store.read_bytes() if store.exists() else None
        assert self.raw("--home", home, *words, stdin=stdin) == 1, self.out + self.err
        assert (store.read_bytes() if store.exists() else None) == before
        return self.err

    def file(self, name, *lines):
        (self.folder / name).write_text("\n".join(map(str, lines)) + "\n", encoding="utf-8")
        return name

    def open(self, preset="mahjong", players=8, *settings, team_size=2):
        """An event in the home `head`, with players P1… in teams T1…"""
        rows = (f"P{n + 1},T{n // team_size + 1}" for n in range(players))
        sets = [word for setting in settings for word in ("--set", setting)]
        return self(
            "head",
            "new",
            preset,
            "--roster",
            self.file("roster.csv", "name,team", *rows),
            "--seed",
            "s",
            *sets,
        )

    def join(self, *homes):
        self("head", "sync", "stick")
        for home in homes:
            self(home, "sync", "stick")
        self("head", "sync", "stick")
        self("head", "admit", "--all")

    def scores(self, draw, of):
        """A results file for a draw, where `of(players)` gives a table's scores."""
        rows = [
            f"{table['round']},{table['table']},{player},{score}"
            for table in draw["tables"]
            for player, score in zip(table["players"], of(table["players"]), strict=True)
        ]
        return self.file("scores.csv", "round,table,player,score", *rows)

    def play_round(self, of=None):
        """Draw a round and key it in. By default the lower number does better."""
        draw = self("head", "draw")
        if draw["tables"]:
            self("head", "enter", self.scores(draw, of or lower_wins))
        return draw

    def totals(self, home="head"):
        return {row["number"]: row["total"] for row in self(home, "standings")["rows"]}


def lower_wins(players):
    if len(players) == 2:
        return [int(player == min(players)) for player in players]
    return [sum(players) - len(players) * player for player in players]


@pytest.fixture
def kiosk(tmp_path, capsys, monkeypatch):
    return Shell(tmp_path, capsys, monkeypatch)
