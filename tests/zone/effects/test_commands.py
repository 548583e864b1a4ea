"""Cards with effects, from the command line."""

import pytest

from tests.zone.effects.oddities import PACK


@pytest.fixture
def trip(cli):
    seats = "--player ann=fixer --player bob=rhino --player cy=hare --first ann"
    cli(["zone", "init", "trip", "--seed", "7", "--pack", str(PACK), *seats.split()])
    cli.cd("trip")
    return cli


@pytest.fixture
def asked(trip):
    trip("deck stack events pedlar")
    trip("deck stack artifacts leech-stone")
    trip("zone move tower")
    return trip


def test_a_question_waits_in_the_files_and_can_be_taken_back(asked):
    assert asked.json("zone actions")["actions"] == ["zone choose buy", "zone choose leave"]
    assert "ann answers Pedlar" in asked("zone status").out
    assert "must first answer Pedlar" in asked("zone end", exit=1).err
    assert "Did you mean buy?" in asked("zone choose bye", exit=1).err
    before = asked.snapshot(journal=False)
    assert asked.json("zone choose BUY")["next"]["seat"] == "bob"
    assert asked.data("stalkers/ann.yaml")["money"] == 700
    assert "choices" not in asked.data("turn.yaml")
    asked("zone undo")
    assert asked.snapshot(journal=False) == before


def test_a_question_follows_edits_by_hand(asked):
    asked("zone set stalkers/ann money 299")
    assert asked.json("zone actions")["actions"] == ["zone choose leave"]
    turn = asked.read("turn.yaml")
    asked.write("turn.yaml", turn.replace("who: ann", "who: dee"))
    assert "who must be one of" in asked("zone actions", exit=3).err
    asked.write("turn.yaml", turn.replace("do: finish", "do: attack"))
    assert "the step attack needs `fight`" in asked("zone choose leave", exit=3).err
    asked.write("turn.yaml", turn.replace("events/pedlar", "events/gone"))
    assert asked.json("zone choose no")["next"]["seat"] == "bob"
    asked("zone check")


def test_a_state_can_be_written_by_hand(trip):
    sheet = trip.read("stalkers/ann.yaml")
    trip.write("stalkers/ann.yaml", sheet + "states: {bleding: {}}\n")
    assert "Did you mean bleeding?" in trip("zone status", exit=3).err
    trip.write("stalkers/ann.yaml", sheet + "states: {limp: {gives: {steps: -4}, lasts: turn}}\n")
    assert "steps -4, for the turn" in trip("zone status").out
    trip("deck stack events good-word")
    assert trip.events("zone move tower")[0]["hex"] == "3,10"
    assert not trip.data("stalkers/ann.yaml").get("states")


def test_a_held_card_is_shown_and_used(trip):
    trip("deck stack events tripwire")
    trip("zone move 2,10")
    trip("zone end")
    trip("zone end")
    assert "Tripwire" in trip("zone status").out
    assert "zone use tripwire" in trip.json("zone actions")["actions"]
    assert list(trip.json("zone use Tripwire")["next"]["options"]) == ["bob", "cy"]
    trip("zone choose cy")
    assert trip.data("stalkers/cy.yaml")["lost_turns"] == 1
    assert "has no tripwire to use" in trip("zone use tripwire", exit=1).err


def test_a_dry_run_shows_no_card_that_is_face_down(asked):
    asked("deck stack contracts pelts escort")
    asked("deck stack events murk")

    def shown(command):
        return (
            asked(f"{command} --dry-run").out + asked(f"{command} --dry-run --json").out
        ).lower()

    assert "leech" not in shown("zone choose buy")
    assert "leech" not in shown("zone choose buy nonsense")
    asked("zone choose leave")
    assert "murk" not in shown("zone move tower")
    assert "pelts" not in shown("zone auto --to-end --rounds 1")
    asked("zone set turn seat ann")
    asked("zone set stalkers/ann hex 1,10")
    assert "pelts" not in shown("zone contract draw")


@pytest.mark.parametrize(
    ("card", "rule"),
    [
        ("tithe", "The leader: give 100 greens to each other stalker."),
        ("jackdaw", "When it hits: take 50 greens from the stalker."),
        ("storm-drain", "Ann is at Storm drain"),
    ],
)
def test_a_rule_is_put_into_words(cli, card, rule):
    assert rule in cli(["zone", "pack", "try", card, "--pack", str(PACK)]).out


def odds(cli, flags):
    return cli.json(f"zone odds --pack '{PACK.as_posix()}' {flags}")


def test_odds_are_exact_where_no_effect_acts_during_the_fight(cli):
    by_card = odds(cli, "--gear swatter --monster hornet-queen --colour yellow")
    by_numbers = odds(cli, "--attack 1d6+2 --foe-health 14 --foe-attack 1d6 --foe-defence 2")
    assert by_card["samples"] is None
    assert by_card["win_exact"] == by_numbers["win_exact"]


def test_sampled_odds_agree_with_a_sum(cli, monkeypatch):
    """One strike kills the puffball, and its d6 leaves a stalker with 4 health on 3, 2, 1 or 0."""
    monkeypatch.setattr("tablekeep.zone.commands.odds.CLOSE_LOOK", 400)
    found = odds(cli, "--health 4 --attack 30 --defence 0 --monster puffball")
    assert found["samples"] == 400
    assert found["win"] == pytest.approx(1 / 2, abs=0.05)
    assert found["health_mean"] == pytest.approx((3 + 2 + 1) / 6, abs=0.12)


def test_a_duel_plays_effects(cli):
    duel = f"zone duel --pack '{PACK.as_posix()}' --gear berdan --monster mender --dice 4,2,3"
    ended = cli.json(duel)
    assert (ended["result"], ended["health"]) == ("won", 28)
    assert [e["change"] for e in ended["events"] if e["type"] == "monster_health"] == [1]


def test_self_is_the_holder_in_a_condition_on_a_target(cli):
    shown = cli("zone pack show twin-mirrors --pack zone-expansion").out
    assert "that you are in a fight" in " ".join(shown.split())


@pytest.fixture
def wild(cli):
    cli("zone init wild --seed 1 --player Ann=doctor --player Bob=rhino --first ann --expansion")
    cli.cd("wild")
    return cli


def test_cards_that_were_looked_at_stay_out_of_the_players_story(wild):
    wild("deck stack events drunkards-map")
    wild("deck draw events --to ann")
    wild("deck stack artifacts tick millstone green-eye")
    wild("zone use drunkards-map")
    wild("zone choose millstone")
    assert "millstone" in wild("zone log").out
    assert "millstone" not in wild("zone log --players").out.lower()


def test_a_spare_vest_has_no_dents(wild):
    wild("zone set stalkers/ann money 3000")
    wild("zone buy ceramic-vest ceramic-vest")
    wild("zone set stalkers/ann counters.dents 8")
    wild("deck stack events rustle")
    wild("zone move 3,10")
    wild("zone flee --dice 6")
    ann = wild.data("stalkers/ann.yaml")
    assert (ann["backpack"], ann.get("counters", {})) == (["ceramic-vest"], {})
    assert "ceramic-vest" not in ann["gear"]
