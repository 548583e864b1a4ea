"""Refusals, house rules and rare turns of the cycle, each as a few commands and what they leave."""

import pytest

PLAN = "plan new Rule --step A --step B --step C"
RAID = "raid start Gold --plan assault"


def play(game, script):
    if script:
        game("wo run -", stdin=script.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("script", "line", "reason"),
    [
        ("", "plan step A", "no master plan yet"),
        (PLAN, "plan new Other", "already a master plan: Rule"),
        (f"{PLAN}; plan step D; plan step E", "plan step F", "at most 5 steps (W29)"),
        (PLAN, "plan step X -n 5", "has no step 5. Choose from: 1, 2, 3."),
        (PLAN, "plan done Z", "has no step Z. Choose from: A, B, C."),
        (f"{PLAN}; plan done", "plan done a", "Step 1 is done already. The next is step 2."),
        (f"{PLAN}; plan done", "plan achieve", "Step 2 of the master plan is not done"),
        (f"{PLAN}; plan achieve --force", "plan achieve", "achieved already"),
        ("plan new Rule", "plan done", "no step left"),
        ("", "raid end won", "No raid is under way"),
        (RAID, RAID, "A raid is under way: Gold"),
        (
            f"minions new A --job grunts; {RAID}; raid bring a --free",
            "raid bring a",
            "on this raid already",
        ),
        (
            f"minions new A --job grunts; minions harm a --destroy; {RAID}",
            "raid bring a",
            "destroyed",
        ),
        (f"minions new A --job grunts; {RAID}", "raid bring a", "Somebody must pay 1 gold"),
        ("", "faction roll abbey", "no unfinished clock"),
        ("faction goal abbey Grow", "faction goal abbey Grow", "already has the goal"),
        ("", "scene end", "No scene"),
        ("", "calamity pocket", "No calamity has just been rolled"),
        ("calamity --result 1", "blowback play", "No blowback has just been rolled"),
        ("", "discovery place Pit", "No discovery is waiting"),
        ("clock new Spy --secret", "hide spy", "is hidden already"),
        ("clock new Spy --secret", "hide zzz", "Nothing open is called zzz"),
        ("loot roll 1 --dice 4", "loot take grok gold gold", "no further die for gold"),
        ("loot roll 1 --dice 4", "loot take grok item", "no die for item. On the table: 4 (gold)"),
        ("loot roll 1 --dice 4", "loot take grok gold --item Cup", "more --item names"),
        (
            "minions new A --job grunts; loot roll 1 --dice 4",
            "loot take a gold",
            "one die of revelry",
        ),
        ("", "downtime work grok craft Axe --morale", "Only a minion pack has morale"),
        ("", "downtime new craft Axe --tier 4", "a tier from 1 to 3"),
        (
            "downtime work grok craft Axe --tier 2 --result 4; next recovery",
            "downtime risk",
            "No downtime roll can be risked again",
        ),
        (
            "downtime work grok craft Axe --tier 2 --result 4; downtime tick axe",
            "downtime risk",
            "No downtime roll can be risked again",
        ),
        (
            "downtime work grok craft Axe --result 1; downtime work vex craft Bow --result 1",
            "downtime risk",
            "Name the project: axe, bow.",
        ),
    ],
)
def test_a_refusal_gives_its_own_reason(game, script, line, reason):
    play(game, script)
    assert reason in " ".join(game(f"wo {line}", exit=1).err.split())


@pytest.mark.parametrize(
    ("rules", "script", "what", "value"),
    [
        ("", f"{PLAN}; plan step X -n 2; plan step D -n 4", "plan steps", ["A", "X", "C", "D"]),
        ("", f"{PLAN}; plan done c; plan done", "plan done", [1, 3]),
        ("", f"{PLAN}; plan done; plan new Other --replace", "plan done", []),
        ("", "loot add A -n 2; loot add B; loot add A", "cycle loot", {"A": 3, "B": 1}),
        ("", "loot roll 1 --dice 2; loot roll 2 --dice 6,1", "cycle shares", [6, 2, 1]),
        ("loot: {gold: 2}", "loot roll 1 --dice 4; loot take grok gold", "grok gold", 3),
        ("", "loot roll 1 --dice 6; loot take grok item", "grok valuables", ["A valuable item"]),
        (
            "loot: {equal_tier: 2, per_tier_above: 3, per_source: 4, per_adventurer: 5}",
            f"{RAID} --tier 2; raid end won --loot Chest --downed 3",
            "cycle loot",
            {"the target's tier": 8, "Chest": 4, "adventurers taken out": 15},
        ),
        ("", f"{RAID}; engagement; raid end lost; blowback; {RAID}", "cycle rolled", []),
        ("", f"calamity; {RAID}; engagement", "cycle rolled", ["calamity", "engagement"]),
        ("", f"{RAID} --setup; raid end lost", "cycle set_up", False),
        (
            "raid: {tiers_lost: 3}",
            f"{RAID} --pillage --faction abbey --force; raid end won",
            "factions/abbey tier",
            0,
        ),
        (
            "factions: {critical_finishes: true}",
            "faction goal abbey Grow; faction roll abbey --result 6",
            "grow filled",
            2,
        ),
        ("", "faction goal abbey Grow --size 4", "grow size", 4),
        ("", "downtime work grok recruit Spies --secret --result 6", "minions/spies secret", True),
        ("", "gen faction --name Cult --alignment dark --seed 1 --save", "cult alignment", "dark"),
        (
            "",
            "gen faction --name Cult --alignment light --seed 1 --save",
            "cult alignment",
            "light",
        ),
        ("", "hide abbey; faction goal abbey Grow", "grow secret", True),
        (
            "factions: {each_cycle: false}",
            "faction goal abbey Grow; next factions",
            "grow filled",
            0,
        ),
        ("", "downtime work grok craft Axe --extra --result 6", "cycle downtime", {}),
        ("", "downtime new craft Axe --tier 9 --force", "axe size", 8),
        ("", "downtime new craft Axe --tier 2; downtime tick axe", "axe filled", 1),
        (
            "",
            "downtime work grok craft Axe --tier 2 --result 4; downtime tick axe 0",
            "axe filled",
            1,
        ),
        (
            "",
            "downtime work grok build minor-room --result 6; "
            "downtime work vex build minor-room --result 6",
            "cycle new_rooms",
            ["minor-room"],
        ),
        (
            "",
            "discovery --result 1; discovery --result 6; discovery place Pit",
            "cycle discoveries",
            ["helpful"],
        ),
        ("", "session start; scene start Feast; session end; session start", "cycle session", 2),
    ],
)
def test_what_play_leaves_in_the_files(game, house_rule, rules, script, what, value):
    if rules:
        house_rule(f"{{{rules}}}")
    play(game, script)
    assert game.json(f"wo get {what}")["value"] == value


def test_a_secret_character_is_not_named_as_the_author_of_a_fact(game):
    play(game, "hide vex; fact yes Mist --by vex; fact yes Rain --by grok")
    assert [game.data(f"facts/{id}.yaml").get("by") for id in ("mist", "rain")] == [None, "Grok"]


def test_risking_a_named_project_leaves_the_other_as_it_was(game):
    work = "downtime work {} craft {} --tier 2 --result 4"
    play(game, f"{work.format('grok', 'Axe')}; {work.format('vex', 'Bow')}")
    game("wo downtime risk bow --result 6")
    assert [game.data(f"projects/{id}.yaml")["filled"] for id in ("axe", "bow")] == [1, 2]


def test_a_powerful_item_is_reported_as_one(game):
    game("wo loot roll 2 --dice 6,6")
    looted = game.events("wo loot take grok --powerful Crown")[0]
    assert (looted["item"], looted["powerful"]) == ("Crown", True)


@pytest.mark.parametrize(("option", "ideas"), [("", 0), ("--pocket", 1)])
def test_only_pocketed_trouble_needs_a_new_idea_when_it_is_played(game, happened, option, ideas):
    game(f"wo calamity --result 1 {option}")
    assert len(happened("wo calamity play", "idea")) == ideas


@pytest.mark.parametrize(
    ("line", "reason"), [("fortune 4", "the GM's call"), ("fortune bad", "bad odds")]
)
def test_a_gms_roll_says_where_its_dice_come_from(happened, line, reason):
    assert [part["reason"] for part in happened(f"wo {line}", "roll")[0]["parts"]] == [reason]


@pytest.mark.parametrize(
    ("script", "line", "problem"),
    [
        (PLAN, "plan done '[4]'", "the plan has no step 4"),
        (PLAN, "plan steps '[a, b, c, d, e, f]'", "at most 5 steps"),
        ("set factions/abbey tier 4", "factions/abbey tier 5", "from 0 to 4, not 5"),
        ("downtime new craft Axe --tier 2; set axe filled 4", "axe filled 5", "from 0 to 4"),
    ],
)
def test_a_value_cannot_be_set_past_its_limit(game, script, line, problem):
    play(game, script)
    assert problem in game(f"wo set {line}", exit=1).err
