"""The notes on a round, as stored and as worded."""

import msgspec
import pytest

from core.seating import Round, review
from core.seating.notes import (
    ManyMeetAgain,
    ManyTeammatesMeet,
    ManyThreeAgain,
    MeetAgain,
    NotForThreesOnly,
    TeammatesMeet,
    TeamOutnumbersTables,
    ThreeAgain,
    TooFewToSeat,
)
from screens.words import say, set_language

SEVEN = ((4, 3, 2, 1), (5, 6, 7))
THIRTEEN_TABLES = tuple(tuple(range(first, first + 4)) for first in range(1, 53, 4))


def test_a_clean_round_has_no_notes():
    assert review(SEVEN, teams={1: 0, 5: 0}) == ()


def test_teammates_who_could_have_been_apart():
    assert review(SEVEN, teams={1: 0, 3: 0, 99: 0}) == (TeammatesMeet((1, 3)),)


def test_teammates_who_could_not():
    assert review(SEVEN, teams={1: 0, 3: 0, 7: 0}) == (TeamOutnumbersTables((1, 3), 3, 2),)


def test_repeats_name_the_first_meeting_and_threes_are_counted():
    past = [Round(((1, 20, 21, 22), (7, 30, 31))), Round(((1, 2, 40, 41),)), Round(((2, 1, 7),))]
    assert review(SEVEN, past=past) == (ThreeAgain(7, 3), MeetAgain(1, 2, first_met=2))


def test_more_than_a_dozen_of_a_kind_become_one_note():
    teams = {player: (player - 1) // 2 for player in range(1, 53)}
    notes = review(THIRTEEN_TABLES, teams=teams, past=[Round(THIRTEEN_TABLES)])
    assert notes == (ManyTeammatesMeet(13, 2), ManyMeetAgain(78))
    mostly_threes = (THIRTEEN_TABLES[0], *(table[:3] for table in THIRTEEN_TABLES[1:]))
    assert review(mostly_threes, past=[Round(mostly_threes)]) == (ManyThreeAgain(36, 2), ManyMeetAgain(42))


NOTES = (
    TeammatesMeet((11, 13)),
    TeamOutnumbersTables((11, 13), 17, 12),
    ManyTeammatesMeet(14, 19),
    ThreeAgain(17, 12),
    ManyThreeAgain(36, 12),
    MeetAgain(11, 12, 13),
    ManyMeetAgain(78),
)


def test_notes_come_back_from_json():
    drawn = Round(SEVEN, (8,), NOTES)
    assert msgspec.json.decode(msgspec.json.encode(drawn), type=Round) == drawn


@pytest.mark.parametrize(
    "thing", [*NOTES, TooFewToSeat(2, 3), NotForThreesOnly(12)], ids=lambda t: type(t).__name__
)
def test_the_words_give_every_detail_in_both_languages(thing):
    details = thing.args if isinstance(thing, Exception) else msgspec.structs.astuple(thing)
    english = say(thing)
    assert all(say(detail) in english for detail in details)
    set_language("zh")
    assert say(thing) != english
    assert all(say(detail) in say(thing) for detail in details)
