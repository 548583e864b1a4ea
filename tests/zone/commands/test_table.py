import pytest

CHICK = "--foe-health 4 --foe-attack 1к-2 --foe-defence 0 --foe-poison 1"


@pytest.fixture
def box(cli):
    cli("zone init box --table --player ann=rhino --player bob=rich-kid --first ann")
    cli.cd("box")
    cli("zone set stalkers/ann attack 1d6")
    cli("zone adjust ann defence +2")
    return cli


def test_only_the_whiteboard_is_kept(box):
    bob = box.data("stalkers/bob.yaml")
    numbers = [
        bob[key] for key in ("health", "money", "attack", "defence", "reputation", "elements")
    ]
    assert numbers == [30, 1500, "1d6-2", 0, 0, 0]
    assert not list(box.cwd.glob("decks/*"))
    assert "--foe-health" in box("zone actions").out
    for line in ("move tower", "buy berdan", "contract draw", "route tower"):
        assert "on your table" in box(f"zone {line}", exit=1).err


def test_a_fight_runs_from_the_cards_numbers_and_shows_the_odds(box):
    fought = box.json(f"zone fight {CHICK} --dice 2,2,1,6")
    assert (fought["odds"]["win"], fought["next"]["seat"]) == (1, "ann")
    assert box.data("stalkers/ann.yaml")["health"] == 27
    assert box.json("zone actions")["actions"] == ["zone rest", "zone end"]
    assert box.json("zone rest")["next"]["seat"] == "bob"
    assert box.json("zone end")["next"]["round"] == 2
    assert box.data("stalkers/ann.yaml")["health"] == 30


def test_a_failed_flight_costs_a_strike(box):
    assert box.json(f"zone flee {CHICK} --dice 1,6")["next"]["health"] == 28
    assert box.events(f"zone flee {CHICK} --dice 2")[-1]["result"] == "fled"


def test_a_death_halves_the_money_and_ends_the_turn(box):
    assert (
        box.json("zone fight --foe-health 9 --foe-attack 40 --foe-first")["next"]["seat"] == "bob"
    )
    ann = box.data("stalkers/ann.yaml")
    assert (ann["health"], ann["money"]) == (30, 500)


@pytest.mark.parametrize(
    ("flags", "says"),
    [("", "from your card"), ("--foe-health 4", "needs both"), ("--foe-attack x", "is not dice")],
)
def test_the_card_must_be_given_in_full(box, flags, says):
    assert says in box(f"zone fight {flags}", exit=2).err


def test_a_game_with_its_own_cards_takes_no_numbers(trip):
    assert "for table mode" in trip(f"zone fight {CHICK}", exit=1).err


def test_a_fight_stops_half_way_and_goes_on_without_its_numbers(box):
    waiting = box.json(f"zone fight {CHICK} --foe-first --once --dice 1,2,2")["next"]
    assert (waiting["phase"], waiting["health"], waiting["foe_health"]) == ("fight", 28, 2)
    assert box.json("zone status")["fight"]["win"] == box.json("zone odds")["win"] == 1
    assert "2/4" in box("zone status").out
    assert "must first fight" in box("zone rest", exit=1).err
    assert [event["type"] for event in box.events("zone fight --dice 2")] == ["strike", "fight_end"]
    assert "fight" not in box.data("turn.yaml")


def test_the_table_may_settle_a_fight_itself(box):
    box(f"zone fight {CHICK} --once --dice 2,2")
    assert box.json("zone end")["next"]["phase"] == "start"


@pytest.mark.parametrize("before", ["actions", f"fight {CHICK} --once --dice 2,2"])
def test_health_may_be_written_down_to_0_and_the_death_follows(box, before):
    box(f"zone {before}")
    box("zone set stalkers/ann health 0")
    assert box.json("zone status")["next"]["commands"] == ["zone end"]
    for line in ("rest", f"fight {CHICK}", f"odds {CHICK}"):
        assert "is down" in box(f"zone {line}", exit=1).err
    assert box.events("zone end")[0]["type"] == "death"
    ann = box.data("stalkers/ann.yaml")
    assert (ann["health"], ann["money"]) == (30, 500)


def test_on_the_map_health_is_never_0(trip):
    assert "from 1 to 30" in trip("zone adjust ann health -30", exit=1).err


def test_a_deck_of_ones_own_does_not_end_table_mode(box):
    box("deck new events --from standard-52")
    assert "No problems" in box("zone check").out


def test_the_winner_can_be_written_down_but_no_phase_of_the_map(box):
    assert "start, fight or over" in box("zone set turn phase shopping", exit=1).err
    box("zone set turn phase over")
    assert "ann won" in box("zone status").out
