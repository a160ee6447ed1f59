"""Mending a damaged store: the file is kept, its whole rows are saved, and a stick gives back the rest."""

from binascii import a2b_base64
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from core.games.entries import Play
from core.refusal import Refused
from core.sheet import MatchId
from sync import disk, sticks
from sync import home as homes
from sync.keys import Key
from sync.ledger import Intake, Ledger
from sync.records import Request, parse, sign
from sync.refusals import NeedsStick, NoEvent, NotDamaged, StoreDamaged
from sync.sittings import AnyAct, Begin, Leave, Sign, Write, after
from sync.store import Log, Row, salvage


class Repair(Struct, frozen=True):
    kept: Path | None
    """The damaged file."""
    saved: int
    """Records that were still whole."""
    refilled: int
    doubtful: tuple[MatchId, ...]
    """Matches that were being logged and lost a row, whose hands must be checked."""


def repair(home: Path, stick_folders: Sequence[Path] = ()) -> Repair:
    path = home / homes.STORE
    if not (home / homes.KEY).exists() and not path.exists():
        raise NoEvent(home)
    identity = homes.identity(home)
    with homes.lock(home):
        if path.exists():
            try:
                Log(path, writer=False)
                raise NotDamaged
            except StoreDamaged:
                pass
        rows = salvage(path)
        own = [a2b_base64(row["raw"]) for _, table, row in rows if table == "records"]
        bundles = [found.content for stick in stick_folders for found in sticks.read(stick)]
        brought = [
            raw
            for b in bundles
            if isinstance(b, sticks.Bundle) and b.event == identity.event
            for raw in b.records
        ]
        ledger = Ledger.founded([*own, *brought], identity.event)
        if ledger is None:
            raise NeedsStick
        first = next(iter(ledger.raw.values()))
        key = Key(identity.secret)
        if identity.post is homes.Post.TABLE:
            ledger.trust.kiosks[key.public.id] = key.public
            own.append(sign(Request(key.public.raw), key, identity.event).raw)
        saved = [parse(raw) for raw in dict.fromkeys(own) if raw != first]
        ledger.add(saved)
        refilled = ledger.sift((("", raw) for raw in brought), Intake())
        ledger.add(refilled)
        acts, doubtful = _sound_acts(ledger, rows)
        # A head may have lost its own last decisions, so like a recovered one it begins with a takeover.
        local = [
            (t, row) for _, t, row in rows if t not in ("records", "acts") and row.get("name") != "reign"
        ]
        kept = disk.unused(path.with_suffix(".damaged")) if path.exists() else None
        if kept:
            with disk.reading(path):
                disk.put(kept, path.read_bytes(), private=True)
        Log.create(path, [*homes.record_rows([parse(first), *saved, *refilled]), *local, *acts])
    return Repair(kept, len(saved) + (first in own), len(refilled), tuple(doubtful))


def _sound_acts(
    ledger: Ledger, rows: Sequence[tuple[int, str, dict[str, object]]]
) -> tuple[list[Row], list[MatchId]]:
    """The kiosk's log, rebuilt as each match's play. A signed match is put right from its sheet."""
    plays: dict[tuple[MatchId, tuple[int, ...]], tuple[Begin, Play, str | None]] = {}
    doubtful: dict[MatchId, None] = {}
    current, last = None, 0
    for number, table, row in rows:
        if current and number != last + 1 and not plays[current][2]:
            doubtful[current[0]] = None
        gap, last = number != last + 1, number
        act = msgspec.convert(row, AnyAct) if table == "acts" else None
        if isinstance(act, Begin):
            current = (act.call.match._replace(leg=act.leg), act.call.players)
            plays[current] = (act, plays.pop(current)[1] if current in plays else (), None)
        elif isinstance(act, Leave) or (gap and current and plays[current][2]):
            current = None
        elif current and act:
            begin, play, _ = plays[current]
            rules = ledger.event.rules.competition[current[0].competition]
            seats = len(current[1]) * rules.seats_each
            if isinstance(act, Sign):
                if (sheet := ledger.sheets.get(act.sheet)) and (sheet.match, sheet.players) == current:
                    plays[current] = (begin, rules.game.unpack(sheet.play), sheet.id)
                    doubtful.pop(current[0], None)
                continue
            try:
                rules.game.judge(play := after(rules.game, seats, play, act), seats)
                plays[current] = (begin, play, None)
            except (Refused, msgspec.ValidationError, LookupError):
                doubtful[current[0]] = None
    if current and not plays[current][2]:
        # The damage may have been in the very last row.
        doubtful[current[0]] = None
    acts: list[AnyAct] = []
    for begin, play, signed in plays.values():
        acts += [begin, Write(0, 0, msgspec.to_builtins(list(play))), *([Sign(signed)] if signed else [])]
    acts += [Leave()] if acts and not current else []
    return [("acts", msgspec.to_builtins(act)) for act in acts], list(doubtful)
