"""Reading rules from the tables of a TOML file, and changing them by KEY=VALUE."""

import tomllib
from collections.abc import Iterable
from datetime import date, time
from typing import Any, get_args

import msgspec

from core.games import AnyGame
from core.refusals import NoSuchCompetition
from core.roster import one_line
from core.rules import CompetitionRules, Rules
from core.scoring import NAMED
from core.settings import BadSetting, Flaw, SettingChoice
from core.strict import convert

Table = dict[str, Any]
GAMES = {game.__struct_config__.tag: game for game in get_args(AnyGame)}


def parse_rules(tables: Table) -> Rules:
    tables = _plain(tables)
    if isinstance(tables.get("competition"), dict):
        tables["competition"] = [tables["competition"]]
    if isinstance(competitions := tables.get("competition"), list):
        for number, competition in enumerate(competitions, 1):
            if isinstance(competition, dict):
                _spell_out(competition, f"competition[{number}]")
    rules = convert(tables, Rules)
    rules.check()
    return rules


def _plain(value: Any, key: str = "", depth: int = 0) -> Any:
    """A copy with dates as text, and text safe to show."""
    if depth > 10:
        raise BadSetting(key, Flaw.UNREADABLE)
    if isinstance(value, dict):
        return {name: _plain(item, name, depth + 1) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, key, depth + 1) for item in value]
    if isinstance(value, str):
        return "\n".join(map(one_line, value.splitlines())) if key == "text" else one_line(value)
    return str(value) if isinstance(value, date | time) else value


def _spell_out(competition: Table, key: str) -> None:
    """Turn `game = "luo"` and `scoring = "rank-fan-1"` into the tables that they stand for."""
    if isinstance(name := competition.get("game"), str):
        if name not in GAMES:
            raise SettingChoice(f"{key}.game", tuple(GAMES))
        competition["game"] = {"name": name}
    game = competition.get("game")
    if isinstance(game, dict) and isinstance(name := game.get("name"), str) and name in GAMES:
        competition.setdefault("name", name)
        competition.setdefault("scoring", GAMES[name].scoring)
    if isinstance(scoring := competition.get("scoring"), str):
        if scoring not in NAMED:
            raise SettingChoice(f"{key}.scoring", tuple(NAMED))
        competition["scoring"] = msgspec.to_builtins(NAMED[scoring])
    elif isinstance(scoring, list):
        competition["scoring"] = {"scheme": "places", "points": scoring}
    if isinstance(competition.get("stage"), dict):
        competition["stage"] = [competition["stage"]]


def with_settings(rules: Rules, settings: Iterable[str], competition: str | None = None) -> Rules:
    """Apply KEY=VALUE settings: see docs/rules-files.md. They are checked together, at the end."""
    tables = _plain(msgspec.to_builtins(rules))
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise BadSetting(one_line(setting), Flaw.MISSING)
        _set(tables, key, text, competition)
    return parse_rules(tables)


def _value(text: str, old: object) -> object:
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return (
            [_value(part.strip(), None) for part in text.split(",") if part]
            if isinstance(old, list)
            else text
        )
    if isinstance(old, list) and not isinstance(value, list):
        return [value]
    return text if isinstance(old, str) and not isinstance(value, str) else value


def _set(tables: Table, key: str, text: str, only: str | None) -> None:
    path = key.replace("[", ".").replace("]", "").split(".")
    competitions = {competition["name"]: competition for competition in tables["competition"]}
    if only is not None and only not in competitions:
        raise NoSuchCompetition(only, tuple(competitions))
    if key == "without":
        if text not in competitions:
            raise NoSuchCompetition(text, tuple(competitions))
        tables["competition"].remove(competitions[text])
        return
    if key in tables and key != "competition" and not (only and key in CompetitionRules.__struct_fields__):
        tables[key] = _value(text, tables[key])
        return
    if len(path) > 1 and path[0] in competitions:
        only, path = path[0], path[1:]
    chosen = [competitions[only]] if only else competitions.values()
    if not [competition for competition in chosen if _set_in(competition, path, text)]:
        raise BadSetting(one_line(key), Flaw.UNKNOWN_KEY)


def _set_in(competition: Table, path: list[str], text: str) -> bool:
    *parents, key = path
    stages = competition["stage"] if isinstance(competition["stage"], list) else []
    stages = [stage for stage in stages if isinstance(stage, dict)]
    if path == ["stages"] and text.isdecimal() and len(text) < 3:
        competition["stage"] = stages[: int(text)]
        return True
    if not parents:
        # A cut belongs to the stage that it leads into, so a bare `admit` skips the first.
        cut = key in ("admit", "best_of_team", "carry", "tie") and len(stages) > 1
        homes = [competition, *stages[cut:], competition["game"], competition["scoring"]]
    elif parents in (["game"], ["scoring"]):
        homes = [competition[parents[0]]]
    else:
        homes = [
            stage
            for number, stage in enumerate(stages, 1)
            if parents in (["stage", str(number)], [stage.get("name") or stage.get("format")])
        ]
    for home in homes:
        if isinstance(home, dict) and key in home:
            figure = key in ("carry", "komi", "forfeit_score", "times", "bands")
            home[key] = _value(text, None if figure else home[key])
            if home is competition:
                _spell_out(competition, "competition")
            return True
    return False
