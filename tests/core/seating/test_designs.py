"""Every design, stored or built, is checked pair by pair."""

from itertools import combinations

import pytest

from core.seating.designs import circle, designs, developed
from core.seating.stored import BASE_ROUNDS


def check(design, points, size=4):
    pairs = []
    for tables in design.rounds:
        assert sorted(point for table in tables for point in table) == list(range(points))
        assert {len(table) for table in tables} == {size}
        pairs += [pair for table in tables for pair in combinations(sorted(table), 2)]
    assert len(set(pairs)) == len(pairs)
    assert sorted(point for group in design.groups for point in group) == list(range(points))
    within = {pair for group in design.groups for pair in combinations(sorted(group), 2)}
    assert within.isdisjoint(pairs[: design.apart * points * (size - 1) // 2])


@pytest.mark.parametrize("base", BASE_ROUNDS, ids=lambda base: str(base.points))
def test_a_stored_base_develops_without_a_repeat(base):
    check(developed(base), base.points)


@pytest.mark.parametrize("points", range(16, 164, 4))
def test_every_design_is_sound(points):
    for design in designs(points):
        check(design, points)


@pytest.mark.parametrize(
    "points", [16, 24, 28, 32, 36, 40, 48, 52, 56, 60, 64, 72, 76, 84, 88, 100, 112, 256]
)
def test_these_sizes_have_as_many_rounds_as_arithmetic_allows(points):
    assert len(designs(points)[0].rounds) == (points - 1) // 3


@pytest.mark.parametrize("points", [2, 4, 10, 32])
def test_the_circle_is_a_round_robin(points):
    check(circle(points), points, size=2)
    assert len(circle(points).rounds) == points - 1
