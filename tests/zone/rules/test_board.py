from random import Random

import pytest

from tablekeep.core.errors import Refusal
from tablekeep.zone.rules.board import Board, around, hex_at


def plain(costs=None, stops=()):
    ground = {hex_at(column, row): 1 for column in range(7) for row in range(7)}
    return Board(ground | (costs or {}), stops, "5,6", ["6,6"])


@pytest.mark.parametrize(
    ("hex", "near"),
    [("3,2", "2,1 2,2 2,3 3,1 3,3 4,2"), ("3,3", "2,3 3,2 3,4 4,2 4,3 4,4")],
)
def test_all_six_neighbours_cost_the_same_from_odd_and_even_rows(hex, near):
    board = plain()
    assert sorted(around(hex)) == sorted(board.reach(hex, 1)) == near.split()
    assert all(board.route(hex, other, 6) == [(other,)] for other in around(hex))


def test_z11_a_hex_dearer_than_the_steps_left_is_entered_only_as_the_first():
    board = plain({"2,0": 4})
    assert board.route("0,0", "2,0", 3) == [("1,0",), ("2,0",)]
    assert board.route("0,0", "2,0", 5) == [("1,0", "2,0")]


def test_a_route_goes_round_a_site_that_would_end_the_move():
    assert not any("1,0" in leg for leg in plain(stops=["1,0"]).route("0,0", "2,0", 6))


def test_the_epicentre_has_one_entrance():
    assert plain().route("6,5", "6,6", 6)[-2:] == [("5,5", "5,6"), ("6,6",)]


def moves(board, start, steps):
    """Where one move can end, by trying every walk."""

    def walk(hex, left):
        yield hex
        for other in () if hex in board.stops else board.neighbours[hex]:
            if board.costs[other] <= left:
                yield from walk(other, left - board.costs[other])

    firsts = board.neighbours[start]
    if start in board.depth:
        return set(firsts)
    return {end for hex in firsts for end in walk(hex, steps - board.costs[hex])} - {start}


@pytest.mark.parametrize("seed", range(8))
def test_routes_take_the_fewest_turns_that_brute_force_finds(seed):
    luck = Random(seed)
    hexes = list(plain().costs)
    board = plain({hex: luck.randint(1, 4) for hex in hexes}, luck.sample(hexes, 6))
    start, steps = luck.choice(hexes), luck.randint(2, 6)
    turns, edge = {start: 0}, [start]
    for hex in edge:
        ends = moves(board, hex, steps)
        assert ends == board.reach(hex, steps)
        for end in ends - turns.keys():
            turns[end] = turns[hex] + 1
            edge.append(end)
    for target in hexes:
        route = board.route(start, target, steps)
        assert len(route) == board.turns(start, target, steps) == turns[target]
        for leg in route:
            assert len(leg) == 1 or sum(board.costs[hex] for hex in leg) <= steps
            assert board.stops.isdisjoint(leg[:-1])


def test_an_island_is_refused_by_name():
    with pytest.raises(Refusal, match="No way leads out of 20,20"):
        plain({"20,20": 1}).route("20,20", "0,0", 6)
