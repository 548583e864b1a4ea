import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.actions import Intent, prepare
from tablekeep.wicked.rules.cycle import recovery
from tablekeep.wicked.rules.dungeon import building, orders, stocking
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence, Room
from tests.helpers import content, faces


@pytest.fixture
def world():
    world = World(content("wicked-ones"))
    building.new_dungeon(world, "Test")
    return world


def pack(world, id, **fields):
    return world[MINIONS].add(Minions(id=id, name=id, **fields))


def test_w23_recovery_fills_only_the_lowest_empty_lair_and_rolls_no_die(world):
    for tier in (3, 1, 2):
        stocking.add_defence(world, Defence(kind="creature", name="Lair", tier=tier, empty=True))
    recovery.mend_dungeon(world, faces())
    assert [lair.tier for _, _, lair in stocking.empty_lairs(world.one(DUNGEON))] == [2, 3]


def test_w30_recovery_mends_packs_and_replaces_only_the_expendable(world):
    hurt = pack(world, "hurt", bloodied=True, used={"equipped": 1})
    spare = pack(world, "spare", destroyed=True, upgrades={"expendable": ""})
    lost = pack(world, "lost", destroyed=True)
    recovery.mend_dungeon(world, faces())
    assert [orders.condition(each) for each in (hurt, spare, lost)] == ["fit", "fit", "destroyed"]
    assert hurt.used == {}


def test_a_minion_lair_cheers_only_its_own_pack(world):
    lair = building.add_room(world, Room(name="Lair", type="minion-lair"))
    housed, other = pack(world, "housed", room=lair.room), pack(world, "other")
    recovery.mend_dungeon(world, faces())
    assert (housed.morale, other.morale) == (1, 0)


@pytest.mark.parametrize(("activity", "dice"), [("build", 3), ("craft", 2)])
def test_w30_trained_adds_a_die_to_one_activity(world, activity, dice):
    lads = pack(world, "lads", actions={"tinker": 2}, upgrades={"trained": "build"})
    crew, _ = orders.as_roller(world, lads, "tinker")
    intent = Intent(action="tinker", marks=("downtime",), downtime=activity)
    assert prepare(world, crew, intent).pools[0].pool.size == dice


def test_w28_each_tier_brings_an_occupied_lair_of_that_tier(world):
    for _ in range(4):
        stocking.raise_tier(world, faces())
    lairs = [(lair.tier, bool(lair.empty)) for _, _, lair in world.one(DUNGEON).defences()]
    assert lairs == [(1, False), (2, False), (3, False), (4, False)]
    with pytest.raises(Refusal):
        stocking.raise_tier(world, faces())


def test_traits_never_repeat_or_contradict_each_other(world):
    for seed in range(200):
        traits = set(stocking.draw_traits(world, ["room-traits"] * 2, Dice(str(seed))))
        assert len(traits) == 2
        assert traits not in ({"Hot", "Cold"}, {"Bright", "Dim"})
