"""A stage drawn round by round, while its field and its length change."""

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import mark

from core.seating import Round, plan, review
from tests.core.seating import tally
from tests.core.seating.tally import field, teams_of


def one_by_one(steps, past=(), **options):
    """Each step is that round's field and the stage's length then. Notes are not handed back."""
    drawn = list(past)
    for players, rounds in steps:
        bare = [Round(each.tables, each.out) for each in drawn]
        drawn.append(plan(players, rounds, seed="s", past=bare, **options)[0])
    return tuple(drawn)


@settings(max_examples=40)
@given(st.integers(3, 60), st.integers(1, 5), st.sampled_from([0, 2, 3, 5]), st.sampled_from([2, 4]))
def test_round_by_round_is_the_whole_plan(count, rounds, team, size):
    options = {"teams": teams_of(team, count), "size": size}
    whole = plan(field(count), rounds, seed="s", **options)
    assert one_by_one([(field(count), rounds)] * rounds, **options) == whole
    assert plan(field(count), rounds, seed="s", past=whole, **options) == ()


@settings(max_examples=60)
@given(st.integers(5, 60), st.integers(0, 2), st.integers(0, 3), st.integers(1, 3), st.sampled_from([2, 4]))
def test_a_changed_field_is_replanned_once(count, leave, join, when, size):
    teams = teams_of(2, count + join)
    past = plan(field(count), 5, seed="s", teams=teams, size=size)[:when]
    players = field(count + join)[leave:]
    rest = plan(players, 5, seed="s", teams=teams, past=past, size=size)
    assert tally.seats_everyone_once(rest, players)
    assert len(players) < 6 or not tally.teammate_meetings(rest, teams)
    drawn = one_by_one([(players, 5)] * (5 - when), past, teams=teams, size=size)
    assert drawn == past + rest
    assert all(each.notes == review(each.tables, teams=teams, past=drawn[:n]) for n, each in enumerate(drawn))


@mark.parametrize(
    ("before", "after", "rounds", "when"),
    [(16, 15, 5, 2), (28, 27, 9, 3), (27, 28, 9, 3), (28, 25, 6, 2), (32, 33, 8, 3), (1001, 1000, 8, 3)],
)
def test_a_changed_field_still_has_no_repeats(before, after, rounds, when):
    drawn = one_by_one([(field(before), rounds)] * when + [(field(after), rounds)] * (rounds - when))
    assert tally.repeats(drawn) == 0


@mark.parametrize(
    ("count", "first", "last", "options"),
    [
        (16, 2, 5, {}),
        (27, 3, 9, {}),
        (32, 4, 10, {}),
        (32, 5, 9, {"teams": teams_of(4, 32)}),
        (7, 2, 7, {"size": 2}),
    ],
)
def test_rounds_added_one_at_a_time_bring_no_repeats(count, first, last, options):
    drawn = one_by_one([(field(count), max(first, number + 1)) for number in range(last)], **options)
    assert tally.is_flawless(drawn, count, options.get("teams", {}))


def test_a_dropped_round_brings_no_repeats():
    assert tally.repeats(one_by_one([(field(28), 9)] * 3 + [(field(28), 8)] * 5)) == 0


def test_a_typed_round_counts_for_opponents_threes_and_seats():
    typed = [Round(tuple(tuple(field(23)[start : start + 4]) for start in range(0, 23, 4)))]
    drawn = one_by_one([(field(23), 4)] * 3, typed)
    assert drawn[1:] == plan(field(23), 4, seed="s", past=typed)
    assert tally.is_flawless(drawn, 23, {})
    full = [Round(tuple(tuple(field(24)[start : start + 4]) for start in range(0, 24, 4)))]
    assert tally.seat_spread(one_by_one([(field(24), 4)] * 3, full)) == 0


def test_a_late_entrant_plays_before_sitting_out():
    drawn = one_by_one([(field(4), 6)] + [(field(5), 6)] * 5)
    out = [player for each in drawn for player in each.out]
    assert sorted(out[:4]) == field(4)
    assert out[4] == 5


def test_a_typed_round_of_odd_tables_and_strangers_is_taken_as_it_is():
    typed = [Round(((1, 2), (), (3, 4, 5, 6, 90), (91, 92, 7)))]
    rest = plan(field(23), 3, seed="s", past=typed)
    assert tally.seats_everyone_once(rest, field(23))
    assert tally.repeats([*typed, *rest]) == 0
    assert tally.most_threes([*typed, *rest]) == 1
