"""W2, W3, W29, W31: facts, secrets, the master plan and factions."""

import pytest

SECRETS = """
fact new "Xyzzy is a ghoul" --id fact --secret
clock new "Xyzzy clock" --secret
faction new "Xyzzy cult" --secret --goal "Xyzzy rises"
faction goal abbey "Xyzzy hunts" --secret
set factions/abbey notes Xyzzy
character new "Xyzzy mole" --calling shadow --secret
minions new "Xyzzy lads" --job grunts --secret
downtime new craft "Xyzzy key" --secret
dungeon add room --name "Xyzzy cave" --secret
dungeon add trap "Xyzzy pit" --secret
party new "Xyzzy band" --secret
plan new "Xyzzy plan"
hide plan
calamity --result 1
calamity pocket Xyzzy
raid start Rob --plan strike --faction xyzzy-cult
"""


@pytest.mark.parametrize("view", ["status", "faction list", "fact list", "downtime list", "plan"])
def test_w2_nothing_hidden_reaches_the_players(game, view):
    game("wo run -", stdin=SECRETS)
    assert "Xyzzy" in game(f"wo {view}").out
    for form in ("", "--json"):
        assert "xyzzy" not in game(f"wo {view} --players {form}").out.lower()


def test_w2_the_players_log_keeps_the_secrets_too(game):
    game("wo run -", stdin=SECRETS)
    game("wo faction roll")
    game("wo raid bring xyzzy-lads --payer grok")
    game("wo downtime vex recruit 'Xyzzy spies' --secret --result 6")
    game("wo downtime xyzzy-mole craft Key")
    game("wo fact yes Farms --by xyzzy-mole")
    assert "xyzzy" not in game("wo log --players --json").out.lower()


def test_w2_every_hidden_thing_can_be_revealed_and_hidden_again(game):
    game("wo run -", stdin=SECRETS)
    hidden = [each["thing"] for each in game.json("wo fact list")["hidden"]]
    assert len(hidden) == 12
    for thing in hidden:
        game(f"wo reveal {thing}")
    assert game.json("wo fact list")["hidden"] == []
    game("wo hide 'xyzzy pit'")
    game("wo hide xyzzy-cult")
    again = {each["thing"] for each in game.json("wo fact list")["hidden"]}
    assert again == {"defences/xyzzy-pit", "factions/xyzzy-cult", "clocks/xyzzy-rises"}


def test_reveal_says_what_is_wrong(game):
    game("wo clock new Abbey --secret")
    game("wo hide factions/abbey")
    assert "clocks/abbey, factions/abbey" in game("wo reveal abbey", exit=1).err
    assert "open already" in game("wo reveal grok", exit=1).err
    assert "Did you mean abbey?" in game("wo reveal abey", exit=1).err


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("yes Farms", ["so"]),
        ("no Farms", []),
        ("maybe Farms --result 3", []),
        ("maybe Farms bad --result 4", ["catch"]),
        ("maybe Farms --result 6", ["so"]),
        ("maybe Farms --result crit", ["better"]),
    ],
)
def test_w3_a_proposed_fact(game, answer, kept):
    game(f"wo fact {answer} --by vex")
    assert [fact["truth"] for fact in game.json("wo fact list --players")["facts"]] == kept


def test_w3_a_room_that_establishes_a_fact_is_used_up(game, furnish):
    furnish("library")
    game("wo fact yes 'Elves fear iron' --by vex --use library")
    assert "no uses left" in game("wo fact yes More --by grok --use library", exit=1).err


def test_w29_the_master_plan_has_five_steps_and_then_its_goal(game):
    game("wo plan done", exit=1)
    assert "Did you mean done?" in game("wo plan dne", exit=2).err
    game("wo plan new Flood " + " ".join(f"--step {step}" for step in "abcde"))
    game("wo plan new Other", exit=1)
    game("wo plan step f", exit=1)
    game("wo plan step 'Burst the dam' -n 3")
    game("wo plan done 'burst the dam'")
    game("wo plan done 3", exit=1)
    game("wo plan achieve", exit=1)
    for _ in range(4):
        game("wo plan done")
    game("wo plan achieve")
    assert game.json("wo plan")["achieved"]


@pytest.mark.parametrize(("dice", "ticks"), [("1,3", 0), ("4,1", 1), ("6,5", 2), ("6,6", 3)])
def test_w31_a_faction_rolls_its_tier_for_ticks(game, dice, ticks):
    game("wo faction goal abbey Crusade")
    game(f"wo faction roll abbey --dice {dice}")
    assert game.data("clocks/crusade.yaml")["filled"] == ticks


def test_w31_a_critical_may_finish_the_clock(game, house_rule):
    house_rule("{factions: {critical_finishes: true}}")
    game("wo faction goal abbey Crusade")
    game("wo faction roll --result crit")
    assert "wo clock remove crusade" in game("wo status").out


def test_w31_factions_roll_once_a_cycle(game):
    game("wo faction goal abbey Crusade")
    game("wo next lurking --result 6")
    game("wo next factions")
    assert game.data("clocks/crusade.yaml")["filled"] == 2


def test_w31_two_goals_at_a_time_and_tiers_to_four(game):
    game("wo faction goal abbey One")
    game("wo faction goal abbey Two")
    game("wo faction goal abbey Two --if-missing")
    game("wo faction goal abbey Three", exit=1)
    game("wo clock remove one")
    game("wo faction goal abbey Three")
    assert game.data("factions/abbey.yaml")["clocks"] == ["two", "three"]
    game("wo faction new Empire --tier 5", exit=1)


def test_two_factions_may_share_a_goal_and_one_leaves_with_its_clock(game):
    game("wo faction goal abbey Crusade")
    game("wo faction goal hamlet Crusade")
    game("wo faction remove abbey")
    assert [clock["name"] for clock in game.json("wo clock list")["clocks"]] == ["Crusade (Hamlet)"]


def test_a_fact_is_struck_out(game):
    game("wo fact new 'The bridge stands' --id bridge")
    game("wo fact remove bridge")
    assert game.json("wo fact")["facts"] == []


def test_w2_a_word_of_its_name_reveals_a_thing_unless_two_have_it(game):
    game("wo party new 'The Oath of Ashford' --secret")
    game("wo faction new 'Ashford Town' --secret")
    assert "factions/ashford-town" in game("wo reveal ashford", exit=1).err
    assert game.events("wo reveal oath")[0]["thing"] == "parties/the-oath-of-ashford"


def test_w31_the_gm_overrules_the_limit_on_goals(game):
    game("wo faction new Guild --goal One --goal Two")
    assert "--force" in game("wo faction goal guild Three", exit=1).err
    game("wo faction goal guild Three --force")
