import pytest

SEATS = "--player ann=doctor --player bob=rhino --bot cy=bruiser --first ann"


def test_the_first_commands_of_a_game(cli):
    cli(f"zone init trip --seed 7 {SEATS}")
    cli.cd("trip")
    cli("zone buy berdan helmet --as bob")
    assert cli.json("zone move tower")["next"]["phase"] == "fight"
    assert "fight_end" in [event["type"] for event in cli.events("zone fight")]
    assert cli.data("stalkers/bob.yaml")["gear"] == ["berdan", "helmet"]


def test_a_bot_still_shops_when_people_have_moved_before_it(cli):
    cli(f"zone init trip --seed 3 {SEATS}")
    cli.cd("trip")
    cli("zone end")
    assert cli.json("zone end")["next"]["commands"] == ["zone auto"]
    assert "cy" in [event["seat"] for event in cli.events("zone auto") if event["type"] == "buy"]


def test_seats_may_be_named_drawn_by_lot_or_left_to_bots(cli):
    cli("zone init a --player Стрелок --bot Cy=Мажор:random --bots 2 --first стрелок --name Run")
    seats = [cli.data(f"a/stalkers/{id}.yaml") for id in cli.data("a/turn.yaml")["seats"]]
    assert [seat.get("bot") for seat in seats] == [None, "random", "sensible", "sensible"]
    assert (seats[0]["name"], seats[1]["money"]) == ("Стрелок", 1500)
    assert len({seat["stalker"] for seat in seats}) == 4
    assert cli.data("a/campaign.yaml")["name"] == "Run"


@pytest.mark.parametrize(
    ("flags", "elements"), [("--express", 3), ("--elements 4", 4), ("--express --elements 2", 2)]
)
def test_the_goal_is_kept_as_a_house_rule(cli, flags, elements):
    assert cli.events(f"zone init a --bots 1 {flags}")[-1]["elements"] == elements
    assert cli.data("a/campaign.yaml")["rules"]


@pytest.mark.parametrize(
    ("flags", "exit", "says"),
    [
        ("", 2, "needs players"),
        ("--bots 7", 1, "1 to 6 players"),
        ("--player =rhino", 2, "names no player"),
        ("--player a=rino", 1, "Did you mean rhino?"),
        ("--player a=rhino --player b=rhino", 1, "Only one player"),
        ("--player a --player A", 2, "Two players"),
        ("--player a --first z", 1, "called z"),
        ("--bot a=rhino:randon", 2, "Did you mean random?"),
        ("--player a --first ''", 1, "no stalker called"),
        ("--bots 2 --table", 2, "Bots cannot"),
        ("--bots 2 --elements 10", 1, "Nobody could win"),
    ],
)
def test_a_bad_line_up_makes_no_folder(cli, flags, exit, says):
    assert says in cli(f"zone init a {flags}", exit).err
    assert not (cli.cwd / "a").exists()


def test_a_prep_script_can_start_its_game_twice(cli):
    cli("zone init a --bots 2")
    assert cli.events("zone init a --bots 3 --if-missing")[0]["type"] == "kept"
    assert len(cli.data("a/turn.yaml")["seats"]) == 2


def test_a_bot_named_after_its_stalker_is_not_named_twice(cli):
    said = cli("zone init a --bot cy=rhino --bot Hare=hare:random").out
    assert "cy, a sensible bot, plays Rhino" in said
    assert "A random bot plays Hare" in said


def test_elements_are_not_dropped_when_a_pack_makes_the_game_express(cli):
    cli.write("mod/pack.yaml", "format: 1\nid: mod\ngame: zone\n")
    cli.write("mod/mod.yaml", "rules:\n  express: {enabled: true}\n")
    line = "zone init a --bots 2 --pack mod --elements 1"
    assert "--express" in cli(line, 2).err
    assert not (cli.cwd / "a").exists()
    assert cli.events(f"{line} --express")[-1]["elements"] == 1
