"""What `zone check` says of a game or a pack that was edited by hand, and what it lets pass."""

import pytest

from tablekeep.core.data import merged
from tablekeep.store.yaml.write import dump

ANN, TURN = "stalkers/ann.yaml", "turn.yaml"
FIGHT = {"monster": "mouse", "colour": "green", "health": 4}
CARD = {"health": 4, "attack": "1d6", "trophy": 0}
ITEM = {"name": "Thing", "slot": "light", "price": 1}
JOB = {"name": "Job", "places": ["tower"], "fees": {"village": 1}}


def problems(cli):
    result = cli("zone check", exit=None)
    lines = (result.out + result.err).splitlines() if result.code else []
    return [line for line in lines if ".yaml:" in line]


def assert_only(cli, problem):
    found = problems(cli)
    assert len(found) == bool(problem), found
    assert not problem or problem in found[0]


def change(cli, path, values):
    cli.write(path, dump(merged(cli.data(path), values)))


def homebrew(cli, entries):
    cli.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: zone\n")
    cli.write("packs/mine/mine.yaml", dump(entries))


@pytest.fixture
def game(trip):
    mouse = {"name": "Mouse", "green": CARD, "yellow": CARD, "red": CARD}
    homebrew(trip, {"monsters": {"mouse": mouse}, "contracts": {"job": JOB}})
    return trip


@pytest.mark.parametrize(
    ("path", "values", "problem"),
    [
        (ANN, {"health": 1}, ""),
        (ANN, {"health": 0}, "health is 0, but must be from 1 to 30"),
        (ANN, {"health": 31}, "health is 31, but must be from 1 to 30"),
        (ANN, {"gear": ["medkit"] * 3}, ""),
        (ANN, {"gear": ["medkit"] * 4}, "the medkits slot holds 3"),
        (ANN, {"trophies": {"blue": ["mouse"]}}, "blue is not one of: green, yellow, red"),
        (ANN, {"contract": {"card": "job", "base": "village"}}, "job must also be under hands.ann"),
        (ANN, {"defence": 1}, "defence is only for table mode"),
        (ANN, {"hex": "99,99"}, "99,99 is not a hex to stand on; `zone map` has them"),
        (ANN, {"hex": ""}, "this is not a hex to stand on"),
        (ANN, {"track": "red"}, "there is no red track at"),
        (ANN, {"hex": "5,10", "track": "red"}, "there is no red track at 5,10"),
        (TURN, {"seats": ["ann"]}, "seats must list each file in stalkers/ once: ann, bob"),
        (TURN, {"seat": "cy"}, "seat must be one of: ann, bob"),
        (TURN, {"phase": "fight"}, "`phase: fight` and the key `fight` go together"),
        (TURN, {"fight": FIGHT}, "`phase: fight` and the key `fight` go together"),
        (TURN, {"phase": "offer", "offer": "job"}, "job must also be under hands.ann"),
        (TURN, {"phase": "fight", "fight": FIGHT}, ""),
        (TURN, {"phase": "fight", "fight": FIGHT | {"health": 5}}, "must be from 1 to 4"),
        (TURN, {"phase": "fight", "fight": {"monster": "mouse", "health": 1}}, "and `colour`"),
        (TURN, {"phase": "fight", "fight": {"colour": "red", "health": 1}}, "and `colour`"),
        (TURN, {"phase": "fight", "fight": {"card": CARD, "health": 1}}, "and `colour`"),
    ],
)
def test_a_game_edited_by_hand(game, path, values, problem):
    change(game, path, values)
    assert_only(game, problem)


@pytest.mark.parametrize(
    ("path", "values", "problem"),
    [
        (ANN, {"health": 0}, ""),
        (TURN, {"phase": "move"}, "in table mode the phase is start, fight or over"),
        (TURN, {"phase": "fight", "fight": {"card": CARD, "health": 4}}, ""),
        (TURN, {"phase": "fight", "fight": {"health": 4}}, "needs `card`"),
        (TURN, {"phase": "fight", "fight": {"card": CARD, "health": 4, "then": ["red"]}}, "needs"),
    ],
)
def test_a_whiteboard_edited_by_hand(cli, path, values, problem):
    cli("zone init . --table --player ann=doctor")
    change(cli, path, values)
    assert_only(cli, problem)


def test_a_place_in_a_site_is_on_its_track(game):
    change(game, ANN, {"hex": "tower"})
    hex = problems(game)[0].rpartition("; write ")[2]
    change(game, ANN, {"hex": hex, "track": "red", "cell": 7})
    assert_only(game, "")
    change(game, ANN, {"cell": 8})
    assert_only(game, "cell is 8, but must be from 0 to 7")


@pytest.mark.parametrize(
    ("contract", "problem"),
    [
        ({"base": "village", "done": ["tower"]}, ""),
        ({"base": "tower"}, "tower is not a base"),
        ({"base": "village", "done": ["laboratory"]}, "job does not name laboratory"),
    ],
)
def test_a_contract_in_hand(game, contract, problem):
    change(game, "decks/contracts.yaml", {"hands": {"ann": ["job"]}})
    change(game, ANN, {"contract": {"card": "job", **contract}})
    assert_only(game, problem)


@pytest.mark.parametrize(
    ("kind", "entry", "problem"),
    [
        ("gear", ITEM | {"slot": "ligt"}, "there is no slot called ligt. Did you mean light?"),
        ("gear", ITEM | {"slot": "weapon"}, "a weapon needs an attack"),
        ("gear", ITEM | {"attack": "1d6", "heals": "2"}, "attacks or heals, not both"),
        ("gear", ITEM | {"sold_at": ["tower"]}, "tower is not a base"),
        ("gear", ITEM | {"effects": [{"money": 5}]}, "money does nothing on gear"),
        ("contracts", JOB | {"fees": {}}, "needs a fee for at least one base"),
        ("contracts", JOB | {"fees": {"tower": 1}}, "tower is not a base"),
        ("contracts", JOB | {"places": ["tower", "tower"]}, "tower is named twice"),
        ("events", {"effects": [{"lose_gear": "hat"}]}, "there is no slot called hat"),
        ("events", {"effects": [{"roll": {"1-5": [{"money": 1}]}}]}, "there is a gap at 6"),
        ("events", {"effects": [{"roll": {"1-6": [{"steps": 1}]}}]}, "steps does nothing"),
        ("stalkers", {"effects": [{"damage": "1"}]}, "damage does nothing on a stalker"),
        ("artifacts", {"price": 1, "effects": [{"heal": "1"}]}, "heal does nothing"),
        ("places", {"hex": "99,99"}, "no way leads to 99,99"),
        ("maps", {"grid": ["?"], "entrance": "0,0", "epicentre": ["1,0"]}, "? is no terrain"),
    ],
)
def test_an_entry_that_cannot_be_played(trip, kind, entry, problem):
    homebrew(trip, {kind: {"new": {"name": "New", **entry}}})
    assert problem in problems(trip)[0]


@pytest.mark.parametrize(
    ("entrance", "epicentre", "problem"),
    [
        ("0,0", ["1,0", "2,0"], ""),
        ("3,0", ["2,0"], "3,0 is not a hex that can be entered"),
        ("9,0", ["2,0"], "9,0 is not a hex that can be entered"),
        ("0,0", ["2,0"], "2,0 is not a new hex next to 0,0"),
        ("0,0", ["0,1"], "0,1 is not a new hex next to 0,0"),
        ("0,0", ["1,0", "0,0"], "0,0 is not a new hex next to 1,0"),
    ],
)
def test_the_epicentre_is_a_chain_of_hexes_from_its_entrance(trip, entrance, epicentre, problem):
    ground = {"a": {"name": "A", "symbol": "A", "cost": 1}, "b": {"name": "B", "symbol": "B"}}
    map = {"name": "Strip", "grid": ["AAAB"], "entrance": entrance, "epicentre": epicentre}
    homebrew(trip, {"terrains": ground, "maps": {"strip": map}})
    assert_only(trip, problem)


def test_two_places_or_terrains_cannot_share_their_mark(trip):
    twins = ("one", "two")
    places = {id: {"name": id, "hex": "5,10"} for id in twins}
    homebrew(
        trip, {"places": places, "terrains": {id: {"name": id, "symbol": "Q"} for id in twins}}
    )
    said = sorted(line.split(": ", 1)[1] for line in problems(trip))
    assert said == ["two: Q already stands for one", "two: one is already at 5,10"]


def test_only_a_landmark_is_in_the_epicentre_and_no_card_leads_there(trip):
    hex = trip.json("tablekeep pack show maps/zone")["data"]["epicentre"][1]
    homebrew(trip, {"places": {"pit": {"name": "Pit", "hex": hex}}})
    assert_only(trip, "is in the Epicentre, where no site can be")
    pit = {"places": {"pit": {"name": "Pit", "hex": hex, "type": "landmark"}}}
    for cards in (
        {"contracts": {"job": JOB | {"places": ["pit"]}}},
        {"events": {"fall": {"name": "Fall", "effects": [{"teleport": "pit"}]}}},
    ):
        homebrew(trip, pit | cards)
        assert_only(trip, "pit is in the Epicentre, which only Elements open")


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        ({"setup": {"start": "tower"}}, "tower is not a base"),
        ({"gear": {"weapon_slot": "hand"}}, "hand must be a slot that holds 1 item"),
        ({"gear": {"slots": {"weapon": {"holds": 2}}}}, "weapon must be a slot that holds 1 item"),
        ({"bases": {"artifact_percent": {"tower": 5}}}, "tower is not a base"),
        ({"express": {"reputation": {"tower": 5}}}, "tower is not a base"),
        ({"sites": {"exits": {"blue": 5}}}, "exits needs exactly these keys"),
        ({"fights": {"flee_needs": {"high": 9}}}, "high is not a total"),
        ({"fights": {"flee_needs": {"10000": 9}}}, "10000 is not a total"),
        ({"fights": {"flee_needs": {"2": 1}}}, "one total must apply from reputation 0"),
    ],
)
def test_a_house_rule_that_cannot_be_played(trip, rules, problem):
    change(trip, "campaign.yaml", {"rules": rules})
    assert_only(trip, problem)
