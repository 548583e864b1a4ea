import pytest


@pytest.fixture
def heroes(lair):
    lair("wo party new Heroes")
    lair("wo party add heroes 'Dame Edda' --class knight --tier 2")
    lair("wo party add heroes Pip --hireling cook")
    return lair


def member(cli, index=0):
    return cli.json("wo party show heroes")["members"][index]


def test_w32_hearts_are_tier_plus_one_and_take_two_slashes_each(heroes):
    assert [member(heroes, index)["hearts"] for index in (0, 1)] == [3, 1]
    assert "♥/x" in heroes("wo party slash knight 3").out
    assert heroes.events("wo party slash dame-edda 9")[0]["amount"] == 3
    assert member(heroes)["down"]
    heroes("wo party slash knight", exit=1)


def test_w24_an_adventurer_adds_one_loot_die_once_and_a_hireling_none(heroes):
    for line in ("knight 6", "knight -1", "knight 1", "pip 2"):
        heroes(f"wo party slash {line}")
    assert sum(heroes.data("cycle.yaml")["loot"].values()) == 1


def test_w32_an_adventurer_has_three_moves_and_a_hireling_one_or_a_passive(heroes):
    heroes("wo party add heroes Tom --hireling guide --passive 'Never lost'")
    assert [member(heroes, index)["moves_left"] for index in range(3)] == [3, 1, 0]
    heroes("wo party attack pip")
    assert "no moves left" in heroes("wo party defend pip", exit=1).err
    heroes("wo party attack pip --force")


@pytest.mark.parametrize(("dice", "slashes"), [("1,3", 2), ("1,5", 1), ("1,6", 0), ("6,6", 0)])
def test_w32_a_defensive_move_rolls_the_tier(heroes, dice, slashes):
    heroes(f"wo party defend knight 2 --dice {dice}")
    assert (member(heroes)["slashes"], member(heroes)["moves_left"]) == (slashes, 2)


def test_w32_a_critical_defence_earns_a_free_attack(heroes):
    heroes("wo party defend knight --result crit")
    kinds = [heroes.events("wo party attack knight")[0]["kind"] for _ in range(2)]
    assert kinds == ["free", "offensive"]


def test_w32_there_is_no_defence_against_a_critical(heroes):
    heroes("wo party defend knight 3 --critical", exit=1)
    heroes("wo minions new Lads --job grunts")
    heroes("wo minions roll lads smash --against knight --defends --dice 6,6")
    assert (member(heroes)["slashes"], member(heroes)["moves_left"]) == (3, 3)
    heroes("wo minions roll lads smash --against knight --defends --result 6,4")
    assert (member(heroes)["slashes"], member(heroes)["moves_left"]) == (4, 2)


def test_a_class_names_whoever_of_it_still_stands(heroes):
    heroes("wo party new Others")
    heroes("wo party add others Odo --class knight")
    assert "others/odo" in heroes("wo party slash knight", exit=1).err
    heroes("wo party slash others/odo 2")
    assert heroes.events("wo party slash knight")[0]["member"] == "dame-edda"


def test_members_and_parties_are_added_once_and_removed(heroes):
    heroes("wo party add heroes Odo", exit=2)
    heroes("wo party add heroes ' ' --class bard", exit=2)
    heroes("wo party add heroes pip --hireling cook --if-missing")
    heroes("wo party remove heroes knight")
    assert list(heroes.data("parties/heroes.yaml")["members"]) == ["pip"]
    heroes("wo party remove heroes")
    assert heroes.json("wo party list")["parties"] == []


def test_any_word_of_a_name_will_do(heroes):
    assert heroes.events("wo party slash edda")[0]["member"] == "dame-edda"
