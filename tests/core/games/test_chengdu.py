import pytest

from core.games import refusals as no
from core.games.chengdu import NOT_READY, Battle, Chengdu, Kong, KongKind, Wall
from core.games.mahjong import DrawnHand, Win

NO = NOT_READY


def nets(*steps, game=None):
    return (game or Chengdu()).judge((Battle(steps),), 4).nets


@pytest.mark.parametrize(
    ("steps", "paid"),
    [
        ([Win(0, 1, 0)], (1, -1, 0, 0)),
        ([Win(0, 1, 2)], (4, -4, 0, 0)),
        ([Win(0, 1, 6)], (8, -8, 0, 0)),
        ([Win(0, None, 1)], (9, -3, -3, -3)),
        ([Win(0, 3, 1), Win(1, 3, 2), Win(2, 3, 3)], (2, 4, 8, -14)),
        ([Win(0, 1, 1), Win(2, None, 2)], (2, -7, 10, -5)),
        ([Kong(0, KongKind.DISCARD, 2)], (2, 0, -2, 0)),
        ([Kong(0, KongKind.CONCEALED)], (6, -2, -2, -2)),
        ([Win(3, 1, 0), Kong(0, KongKind.ADDED)], (2, -2, -1, 1)),
        ([Wall((2, 5, NO, NO))], (8, 16, -12, -12)),
        ([Wall((1, 1, 1, 1))], (0, 0, 0, 0)),
        ([Kong(0, KongKind.CONCEALED), Wall((NO, NO, NO, NO))], (0, 0, 0, 0)),
        ([Kong(0, KongKind.CONCEALED), Wall((0, NO, NO, NO))], (9, -3, -3, -3)),
        ([Kong(0, KongKind.ADDED), Win(0, 1, 0), Wall((NO, NO, 1, NO))], (4, -4, 3, -3)),
        ([Kong(1, KongKind.DISCARD, 0), Win(0, 2, 0), Wall((NO, NO, NO, NO))], (1, 0, -1, 0)),
    ],
)
def test_wins_kongs_and_the_empty_wall(steps, paid):
    assert nets(*steps) == paid


def test_the_cap_and_the_amounts_are_settings():
    game = Chengdu(cap=4, self_draw_bonus=0, added_kong=5)
    assert nets(Kong(1, KongKind.ADDED), Win(0, None, 9), game=game) == (43, -1, -21, -21)


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        ([Battle((Win(0, 1, 1), Win(2, 0, 1)))], no.AlreadyWon),
        ([Battle((Win(0, 3, 1), Win(1, 3, 1), Win(2, 3, 1), Win(3, None, 1)))], no.HandIsOver),
        ([Battle((Wall((NO,) * 4), Win(0, 1, 1)))], no.HandIsOver),
        ([Battle((Kong(0, KongKind.DISCARD, 0),))], no.PaysThemself),
        ([Battle((Kong(0, KongKind.DISCARD),))], no.NotThisGame),
        ([Battle((Wall((1, 1)),))], no.OneValueEach),
        ([Battle((Win(0, 1, 1),)), DrawnHand()], no.HandUnfinished),
    ],
)
def test_what_cannot_happen_in_a_hand(play, cause):
    with pytest.raises(no.BadEntry) as refused:
        Chengdu().judge(tuple(play), 4)
    assert type(refused.value.cause) is cause


def test_a_hand_from_a_file_ends_without_further_payment():
    hand = Chengdu().hand([Win(0, 1, 2)], range(4), 4)
    assert Chengdu().judge((hand, hand), 4).nets == (8, -8, 0, 0)
