import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.world import World
from tablekeep.wicked.rules.dungeon import building, parties, stocking
from tablekeep.wicked.rules.dungeon.invasion import run
from tablekeep.wicked.rules.dungeon.invasion.course import due
from tablekeep.wicked.rules.dungeon.state import DUNGEON, ENTRANCE, Defence, Room
from tablekeep.wicked.rules.gen import dungeons, people
from tests.helpers import content


def drawn(dice, rules=None):
    world = World(content("wicked-ones", rules))
    dungeons.dig(world, dice)
    return world


def invade(world, dice, tier):
    party = people.draw_party(world, dice, people.makeup_for(world, tier, "normal"))
    parties.form(world, party)
    run.begin(world, party)
    run.play_out(world, dice, lots=True)


@pytest.mark.parametrize("seed", range(40))
def test_w29_a_drawn_dungeon_is_complete_and_all_joined_up(seed):
    world = drawn(Dice(str(seed)))
    dungeon = world.one(DUNGEON)
    assert list(building.still_to_choose(world)) == []
    assert building.routes(dungeon, ENTRANCE).keys() == dungeon.rooms.keys()


@pytest.mark.parametrize("seed", range(60))
def test_w34_every_invasion_reaches_the_sanctum_or_dies_on_the_way(seed):
    dice = Dice(str(seed))
    world = drawn(dice)
    rooms = world.one(DUNGEON).rooms
    for _ in range(8):
        off = dice.shuffled(rooms)[: dice.pick([1, 2])]
        building.add_room(world, Room(name="Cave", passages=off))
        kind = dice.pick(["lock", "lock", "trick", "trap", "creature"])
        defence = Defence(kind=kind, name=kind, tier=dice.pick([1, 2, 3]))
        stocking.add_defence(world, defence, dice.pick(list(rooms)))
    invade(world, dice, seed % 5)
    assert due(world).step in ("engage", "over")


def test_a_lock_that_can_never_open_does_not_hang_the_invasion():
    dice = Dice("stuck")
    world = drawn(dice, {"invasion": {"lock": {"failure": {"spent": False}}}})
    stocking.add_defence(world, Defence(kind="lock", name="Gate"), ENTRANCE)
    invade(world, dice, 0)
    assert due(world).step in ("advance", "defence")
