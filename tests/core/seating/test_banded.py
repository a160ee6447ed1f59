"""The banded draw."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.chance import Chance
from core.seating import banded
from tests.core.seating import tally
from tests.core.seating.tally import field, teams_of


def cut(players, tables, bands=4):
    return [players[band * tables : (band + 1) * tables] for band in range(bands)]


@settings(max_examples=80)
@given(st.integers(3, 12), st.integers(0, 3), st.integers(1, 3), st.integers(0, 4), st.integers(0, 99))
def test_each_table_has_one_of_each_band_and_no_teammates(tables, short, rounds, team, seed):
    players = Chance(seed).shuffled(field(4 * tables - short))
    # With a short band, a team that needs every table may find none of its own bands left for one.
    teams = teams_of(min(team, tables - (short > 0)), len(players))
    bands = cut(players, tables)
    drawn = banded(bands, rounds, seed=str(seed), teams=teams)
    assert tally.seats_everyone_once(drawn, players)
    for each in drawn:
        found = [sorted(players.index(player) // tables for player in table) for table in each.tables]
        assert found == [[0, 1, 2, 3]] * (tables - short) + [[0, 1, 2]] * short
    assert tally.teammate_meetings(drawn, teams) == 0
    assert banded(bands, rounds, seed=str(seed), teams=teams, past=drawn[:1]) == drawn[1:]


@pytest.mark.parametrize(("tables", "rounds", "fewest"), [(4, 3, 0), (4, 4, 0), (12, 12, 0), (3, 3, 6)])
def test_repeats_are_the_fewest_possible_and_seats_are_spread(tables, rounds, fewest):
    drawn = banded(cut(field(4 * tables), tables), rounds, seed="a")
    assert tally.repeats(drawn) == fewest
    assert tally.seat_spread(drawn) <= 1


def test_the_lot_decides_who_meets_the_top_seed():
    firsts = [banded(cut(field(16), 4), 1, seed=str(seed))[0] for seed in range(40)]
    assert {b for a, b in tally.meetings(firsts) if a == 1} == set(range(5, 17))


def test_two_bands_of_pairs_all_meet_across():
    drawn = banded(cut(field(8), 4, 2), 4, seed="a")
    assert tally.meetings(drawn) == {(a, b): 1 for a in range(1, 5) for b in range(5, 9)}


def test_with_a_pair_short_the_bye_rotates_in_the_first_band():
    drawn = banded(cut(field(7), 4, 2), 4, seed="a")
    assert sorted(player for each in drawn for player in each.out) == [1, 2, 3, 4]
    assert tally.meetings(drawn) == {(a, b): 1 for a in range(1, 5) for b in range(5, 8)}
