"""W34, through the commands: each step is a new read of the files."""

import pytest


@pytest.fixture
def game(lair):
    lair("wo party new Heroes")
    for name, role in (("Ann", "knight"), ("Bob", "bard"), ("Cy", "cleric")):
        lair(f"wo party add heroes {name} --class {role} --tier 2")
    return lair


def run(cli, *lines):
    """Run each `wo` line, and return the last one's next step."""
    return [cli.json(f"wo {line}") for line in lines][-1].get("next")


def invade(cli, *things):
    """Stock the dungeon and walk the party in at the entrance."""
    run(cli, *(f"dungeon add {thing}" for thing in things), "invasion start heroes")
    return run(cli, "invasion next")


def party(cli, key):
    return [member[key] for member in cli.json("wo party show heroes")["members"]]


def pool(cli, line):
    return next(event["pool"] for event in cli.events(f"wo {line}") if event["type"] == "roll")


def room(cli):
    return cli.data("invasion.yaml")["room"]


def house_rule(cli, key, value):
    cli(f"wo set campaign rules.invasion.{key} {value}")


def test_w34_an_empty_dungeon_leads_straight_to_the_engagement(game):
    game("wo invasion next", exit=1)
    game("wo invasion start heroes")
    game("wo invasion start heroes", exit=1)
    assert run(game, "engagement", "invasion")["step"] == "advance"
    assert "wo invasion end" in game("wo next", exit=1).err
    assert run(game, "invasion next --until-choice")["step"] == "engage"
    assert run(game, "engagement good --dice 1,2,6")["step"] == "fight"
    assert run(game, "invasion end") is None
    assert "No invasion" in game("wo invasion show").out


@pytest.mark.parametrize(("face", "start"), [(3, "terrible"), (4, "poor"), (6, "good")])
def test_w34_each_pack_rolls_one_die_to_start(game, face, start):
    run(game, "dungeon add room guard-post", "minions new A --job grunts --in guard-post")
    run(game, "minions new B --job grunts --in stairway", "invasion start heroes")
    run(game, f"invasion next --dice {face}", f"invasion next --result {face}")
    posts = game.json("wo invasion show")["minions"]
    assert [post["start"] for post in posts] == [start, start]
    assert [post.get("room") for post in posts] == ["Guard post", "Stairway" if face == 6 else None]


def test_w34_minions_act_once_invaders_are_next_door_or_the_alarm_is_raised(game):
    run(game, "dungeon add room minion-lair", "minions new A --job grunts --in minion-lair")
    run(game, "minions new B --job grunts", "invasion start heroes")
    run(game, "invasion next --result 6", "invasion next --result 6", "invasion next")
    game("wo minions roll a smash", exit=1)
    run(game, "invasion next")
    assert pool(game, "minions roll a smash") == 3
    game("wo minions roll b smash", exit=1)
    run(game, "invasion alarm", "invasion place b minion-lair")
    assert pool(game, "minions roll b smash") == 2


@pytest.mark.parametrize(("face", "went"), [(3, "stairway"), (4, "cave"), (6, "cave")])
def test_w34_pathing_takes_the_players_route_on_four_or_more(game, face, went):
    assert invade(game, "room --name Cave --off entrance")["options"] == ["stairway", "cave"]
    game("wo invasion next", exit=1)
    game("wo invasion path sanctum", exit=1)
    run(game, f"invasion path cave --dice {face}")
    assert room(game) == went


def test_w34_the_gm_picks_among_several_other_ways_and_dead_ends_are_left(game):
    invade(game, "room --name A --off entrance", "room --name B --off entrance")
    due = run(game, "invasion path a --dice 1")
    assert (due["step"], due["options"]) == ("turn", ["stairway", "b"])
    assert run(game, "invasion move b")["options"] == ["stairway", "a"]
    events = game.events("wo invasion path stairway --dice 6")
    assert [(e["room"], e["back"]) for e in events[2:]] == [("entrance", True), ("stairway", False)]


def test_a_secret_tunnel_is_passed_by(game):
    due = invade(game, "room secret-tunnel --off entrance --off sanctum")
    assert due["options"] == ["stairway"]


@pytest.mark.parametrize(
    ("result", "victims", "chooser", "again"),
    [(1, "", "", False), (5, "ann", "GM", False), (6, "ann", "players", True),
     ("crit", "ann bob", "players", True)],
)  # fmt: skip
@pytest.mark.parametrize("kind", ["trap", "creature"])
def test_w34_traps_and_creatures(game, kind, result, victims, chooser, again):
    invade(game, f"{kind} Fangs --in entrance --tier 2")
    due = run(game, f"invasion next --result {result}")
    if victims:
        assert f"the {chooser} pick" in due["text"]
        due = run(game, f"invasion hit {victims}")
    assert sum(party(game, "slashes")) == len(victims.split())
    assert due["step"] == ("defence" if again else "advance")
    fangs = game.json("wo dungeon show")["rooms"][0]["defences"][0]
    assert fangs["empty"] == (kind == "creature" and result == 1)


def test_w34_nobody_is_hit_twice_running_unless_alone(game):
    invade(game, "trap Darts --in entrance --tier 2")
    run(game, "invasion next --result 6", "invasion hit ann")
    assert run(game, "invasion next --result 6")["options"] == ["bob", "cy"]
    assert "twice running" in game("wo invasion hit ann", exit=1).err
    game("wo invasion hit bob cy", exit=1)
    run(game, "invasion hit ann --force --slashes 2", "party slash bob 6", "party slash cy 6")
    run(game, "invasion next --result crit")
    assert party(game, "slashes")[0] == 5
    assert run(game, "invasion next --result 6")["step"] == "over"


@pytest.mark.parametrize("result", [1, 5, 6, "crit"])
def test_w34_tricks_never_slash(game, result):
    invade(game, "trick Echo --in entrance --tier 3")
    assert run(game, f"invasion next --result {result}")["step"] == "advance"
    assert party(game, "slashes") == [0, 0, 0]


@pytest.mark.parametrize(("result", "moves"), [(5, [3, 3, 3]), (6, [3, 2, 3]), ("crit", [2, 2, 2])])
def test_w34_a_lock_that_holds_diverts_them(game, result, moves):
    invade(game, "room --name Cave --off entrance", "lock Gate --in stairway --tier 2")
    due = run(game, "invasion path stairway --dice 6", f"invasion next --result {result}")
    if result == 6:
        due = run(game, "invasion hit bob")
    assert (due["options"], party(game, "moves_left")) == (["cave"], moves)


def test_w34_a_lock_is_tried_again_at_one_die_less_if_there_is_no_other_way(game):
    invade(game, "lock Gate --in stairway --tier 2")
    run(game, "invasion next", "invasion next --dice 4,4", "invasion next")
    assert room(game) == "entrance"
    run(game, "invasion next --dice 3")
    assert room(game) == "stairway"


@pytest.mark.parametrize(("setting", "reroll"), [("false", 3), ("true", 2)])
def test_w34_a_repeated_defence_loses_a_die(game, setting, reroll):
    house_rule(game, "rerolls_repeat", setting)
    invade(game, "trap Darts --in entrance --tier 3", "trap darts --tier 3", "trap Pit --tier 3")
    run(game, "invasion next --result 6", "invasion hit ann")
    assert pool(game, "invasion next --result 1") == reroll
    run(game, "invasion next")
    assert [pool(game, "invasion next --result 1") for _ in range(2)] == [2, 3]


def test_w34_adventurers_heal_on_first_leaving_a_tier_3_room(game):
    run(game, "dungeon theme forge", "party slash ann 3", "party slash cy 6")
    invade(game, "room factory --between entrance stairway")
    run(game, "invasion next")
    assert party(game, "slashes") == [3, 0, 6]
    run(game, "invasion next", "invasion move factory", "invasion move stairway")
    assert party(game, "slashes") == [2, 0, 6]


def test_themes_and_rooms_act_as_defences_of_the_dungeons_tier(game):
    run(game, "dungeon theme enclave", "set dungeon tier 2")
    invade(game, "room academy --between entrance stairway")
    events = game.events("wo invasion next --until-choice --dice 1,1,1,1,1,1")
    assert [(e["name"], e["kind"]) for e in events if e["type"] == "invasion_defence"] == [
        ("Twisted Landscape", "trick"),
        ("Twisted Landscape", "trap"),
        ("Academy", "creature"),
    ]


def test_the_power_source_and_the_gm_add_dice_to_a_defence(game):
    game("wo dungeon theme forge")
    invade(game, "trap Darts --in entrance")
    assert "2 dice" in game("wo invasion next --pool --bonus 1").out
    assert pool(game, "invasion next --use forge --bonus 2") == 4


def test_the_power_source_is_diverted_once_in_each_invasion(game):
    game("wo dungeon theme forge")
    invade(game, "trap Darts --in entrance", "trick Echo --in entrance")
    run(game, "invasion next --use forge --result 1")
    assert "invasion" in game("wo invasion next --use forge", exit=1).err
    run(game, "invasion end")
    invade(game)
    assert pool(game, "invasion next --use forge") == 2


def test_an_antechamber_gives_a_die_and_a_dark_heart_at_the_sanctum(game):
    run(game, "dungeon theme temple", "character new Grok --calling brute")
    invade(game, "room antechamber --between stairway sanctum")
    run(game, "invasion next --until-choice")
    assert pool(game, "engagement even --result 4") == 3
    assert game.data("characters/grok.yaml")["dark_hearts"] == 2


def test_prisoners_get_a_fortune_roll_and_anything_due_can_be_skipped(game):
    invade(game, "room prison --between entrance stairway", "prisoner Odo", "lock Bar --in prison")
    assert run(game, "invasion next", "invasion skip")["step"] == "prison"
    game("wo invasion move stairway", exit=1)
    assert game.events("wo invasion next --result 6")[-1]["type"] == "invasion_prison"


def test_w24_a_calamitys_invaders_are_looted_apart(game):
    run(game, "invasion start heroes --calamity", "party slash ann 6", "invasion end")
    run(game, "party slash bob 6")
    cycle = game.data("cycle.yaml")
    assert sum(cycle["loot_apart"].values()) == sum(cycle["loot"].values()) == 1


@pytest.mark.parametrize(
    ("before", "flag", "haul"),
    [
        (["calamity --result 1"], "", "apart"),
        (["calamity --result 1"], "--blowback", "counted"),
        (["calamity --result 1", "calamity pocket"], "", "counted"),
        (["calamity --result 1 --pocket", "next raiding", "calamity play"], "", "apart"),
        (["blowback --result 1 --pocket", "calamity --result 4", "blowback play"], "", "counted"),
    ],
)
def test_w24_an_invasion_is_put_down_to_the_trouble_that_just_struck(game, before, flag, haul):
    run(game, *before, f"invasion start heroes {flag}", "party slash ann 6")
    assert game.json("wo loot")[haul] == {"adventurers taken out": 1}


def test_the_gms_screen_names_the_invasions_next_step(game):
    run(game, "character new Grok --calling brute")
    invade(game, "room --name Cave --off entrance")
    due = game.json("wo status")["due"][-1]
    assert due["command"] == "wo invasion path ROOM"
    assert "stairway or cave" in due["details"][0]


def test_an_invasion_is_the_playing_of_its_trouble(game):
    run(game, "calamity --result 1", "invasion start heroes", "invasion end")
    assert "calamity play" not in game("wo status").out


def test_until_choice_stops_for_minions_to_be_placed_and_to_fight(game):
    run(game, "minions new Lads --job grunts", "invasion start heroes")
    assert "invasion place lads" in run(game, "invasion next --until-choice")["remarks"][0]
    due = run(game, "invasion place lads stairway", "invasion next --until-choice")
    assert (room(game), due["step"]) == ("stairway", "advance")
    assert "minions roll lads" in due["remarks"][0]
    assert run(game, "invasion next --until-choice")["step"] == "engage"


def test_an_invasion_survives_the_loss_of_its_room_and_of_its_party(game):
    invade(game, "trap Darts")
    run(game, "invasion next", "dungeon remove stairway")
    assert run(game, "invasion show")["step"] == "lost"
    assert run(game, "invasion move sanctum")["step"] == "engage"
    assert run(game, "party remove heroes", "invasion show")["step"] == "over"
    game("wo invasion end")


def test_an_invasion_needs_a_way_to_the_sanctum(game):
    game("wo dungeon disconnect stairway sanctum --force")
    assert "wo dungeon connect" in game("wo invasion start heroes", exit=1).err


def test_a_secret_party_invades_unseen_unless_revealed(game):
    run(game, "set parties/heroes secret true", "invasion start heroes")
    assert all(event["secret"] for event in game.events("wo invasion next --auto"))
    assert "No invasion" in game("wo invasion show --players").out
    assert "invaders" not in game("wo dungeon show --players").out
    run(game, "invasion end", "invasion start heroes --reveal")
    assert "Heroes" in game("wo invasion show --players").out
