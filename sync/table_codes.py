"""A table code names a match and its players in a few digits. It is no authority: the head checks each sheet.

The fields are the places of one mixed-radix number, and three check digits follow. The radixes come
from the event's first record, which every kiosk has. A match that outgrows them gets a longer code.
"""

from msgspec import Struct

from core.event import LAST_TABLE, Event
from core.limits import Limit
from core.results import Match
from core.sheet import MatchId
from sync.digits import fold
from sync.ledger import Ledger
from sync.refusals import BadTableCode

MODULUS = 997
"""A prime, so that every wrong digit and every swap of neighbours is caught."""
KINDS = 3
ROUNDS = 32
MOST_DIGITS = 36


class Call(Struct, frozen=True, omit_defaults=True):
    """All that a kiosk needs to know of a match."""

    match: MatchId
    players: tuple[int, ...]
    """Roster positions."""
    legs: int = 1
    decisive: bool = False


def call_of(event: Event, match: Match) -> Call:
    legs = 2 if match.id._replace(leg=1) in event.results.matches else 1
    return Call(match.id._replace(leg=0), event.positions(match.players), legs, match.decisive)


def _radixes(ledger: Ledger, *, long: bool) -> tuple[int, int]:
    """Of a table's number, and of a player."""
    count = len(ledger.opened.roster.entrants)
    if long:
        return LAST_TABLE + 1, Limit.ENTRANTS.most + 1
    return ledger.event.competitions[-1].tables.stop + 8, count + max(10, count // 10)


def _salt(ledger: Ledger) -> int:
    return int.from_bytes(ledger.trust.event[:8]) % MODULUS


def table_code(ledger: Ledger, match: Match) -> str:
    call = call_of(ledger.event, match)
    tables, players = _radixes(ledger, long=False)
    long = match.id.round >= ROUNDS or match.id.table >= tables or max(call.players) + 1 >= players
    tables, players = _radixes(ledger, long=long)
    # Round 0 marks the long form.
    fields = [(0, ROUNDS), (match.id.round, Limit.ROUNDS.most + 1)] if long else [(match.id.round, ROUNDS)]
    fields += [
        (match.id.competition, len(ledger.event.competitions)),
        (2 if call.decisive else call.legs - 1, KINDS),
        (match.id.table, tables),
        *((position + 1, players) for position in call.players),
    ]
    value = 0
    for field, radix in reversed(fields):
        value = value * radix + field
    return str(value * 1000 + (_salt(ledger) - value * 1000) % MODULUS)


def spaced(code: str) -> str:
    """In fours, for reading aloud."""
    return " ".join(code[at : at + 4] for at in range(0, len(code), 4))


def read_table_code(ledger: Ledger, text: str) -> Call:
    digits = "".join(text.replace("-", " ").split())
    digits = fold(digits) if 4 <= len(digits) <= MOST_DIGITS else ""
    if not (digits.isascii() and digits.isdigit()) or int(digits) % MODULUS != _salt(ledger):
        raise BadTableCode
    value, check = divmod(int(digits), 1000)
    value, round = divmod(value, ROUNDS)
    tables, radix = _radixes(ledger, long=not round)
    if not round:
        value, round = divmod(value, Limit.ROUNDS.most + 1)
    value, competition = divmod(value, len(ledger.event.competitions))
    value, kind = divmod(value, KINDS)
    value, table = divmod(value, tables)
    players = []
    while value:
        value, player = divmod(value, radix)
        players.append(player - 1)
    rules = ledger.event.rules.competition[competition]
    seated = rules.fewest <= len(set(players)) == len(players) <= rules.table_size and -1 not in players
    if not (seated and round and table and check < MODULUS) or kind == (2 if rules.game.sides == 4 else 1):
        raise BadTableCode
    return Call(MatchId(competition, round, table), tuple(players), 2 if kind == 1 else 1, kind == 2)
