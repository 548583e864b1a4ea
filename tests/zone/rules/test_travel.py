import pytest

from tablekeep.zone.rules.cards import EVENTS
from tests.zone.scene import Scene


def walk(s, words, event="calm"):
    s.again()
    s.stack("events", event)
    return s.play(words)


def test_z11_six_steps_a_turn_and_a_site_ends_the_move():
    s = Scene()
    first, second = walk(s, "move tower")["move"], walk(s, "move tower")["move"]
    assert (len(first.path), first.steps, first.turns) == (6, 6, 1)
    assert (second.to, len(second.path), second.steps, second.unused) == ("Tower", 2, 4, 2)


def test_z11_terrain_has_its_costs():
    terrains = {terrain.id: terrain.cost for terrain in Scene().box.ground.values()}
    costs = {"road": 1, "field": 2, "forest": 2, "hills": 3, "marsh": 4, "water": None}
    assert (costs | {"ravine": None}).items() <= terrains.items()


def test_z11_bonuses_lengthen_the_move_and_stalkers_share_hexes():
    s = Scene()
    s.hold("artifacts", "heart")
    s.bob.hex = "8,10"
    assert walk(s, "move tower")["move"].hex == "8,10"


def test_z11_water_and_the_edge_of_the_map_are_refused():
    s = Scene()
    water = next(hex for hex, terrain in s.box.ground.items() if terrain.id == "water")
    assert "cannot be entered" in s.refuses(f"move {water}", "Z11").message
    assert "no hex 99,0" in s.refuses("move 99,0", "Z11").message
    assert "already at Village" in s.refuses("move village", "Z11").message


def test_z12_a_move_draws_an_event_on_a_site_too_and_so_does_staying_put():
    s = Scene()
    s.put("8,10")
    assert walk(s, "move tower")["event"].card == "calm"
    assert walk(s, "end")["event"].card == "calm"
    s.put("village")
    assert "event" not in walk(s, "end")
    idle = Scene(rules={"travel": {"staying_draws": False}})
    idle.put("5,10")
    assert "event" not in walk(idle, "end")


@pytest.mark.parametrize(("die", "money", "phase"), [(2, 1000, "fight"), (3, 1200, "start")])
def test_z12_a_die_may_decide_an_event(die, money, phase):
    s = Scene()
    s.happen({"roll": {"1-2": [{"fight": "green"}], "3-6": [{"money": 200}]}}, dice=[die])
    assert (s.ann.money, s.turn.phase) == (money, phase)


@pytest.mark.parametrize(
    ("effect", "hex", "phase"),
    [
        ({"move": 2}, "7,10", "start"),
        ({"move": 9}, "8,9", "start"),
        ({"move": -1}, "4,10", "start"),
        ({"move": -9}, "1,10", "business"),
        ({"teleport": "tower"}, "8,9", "start"),
    ],
)
def test_z12_being_moved_by_an_event_draws_no_other(effect, hex, phase):
    s = Scene()
    s.hire()
    s.happen(effect)
    assert (s.ann.hex, s.turn.phase, s.deck("events").draw[-1]) == (hex, phase, "card")


@pytest.mark.parametrize("move", ["move village", "move 3,10", "end"])
def test_z12_being_set_back_is_a_setback_on_the_way_home(move):
    s = Scene()
    s.hire(done=("tower",))
    s.define(EVENTS, "fog", effects=[{"move": -2}])
    s.stack("events", "fog")
    s.put("3,10" if move == "end" else "9,10")
    s.play(move)
    assert s.ann.hex == "5,10"


def test_z12_no_step_back_is_a_step_nearer_or_into_the_epicentre():
    box = Scene().box
    board = box.board
    for target in (box.hex_of[id] for id in ("village", "laboratory", "quarry", "materializer")):
        paths = board.paths_to(target, 6)
        behind = {hex: board.behind(hex, target, 6, box.start.hex) for hex in paths}
        for hex, back in behind.items():
            assert paths[back][0] >= paths[hex][0]
            assert back == hex or back != paths[hex][1]
            assert box.map.depth(back) <= box.map.depth(hex)
        # At the map's edge, or where two ways round meet, no hex is further off.
        assert sum(back == hex for hex, back in behind.items()) < len(paths) / 4


def test_z12_events_give_and_take():
    s = Scene()
    s.elements(1)
    s.hold("artifacts", "heart", "pebble")
    s.hold("monsters", "ox")
    s.ann.gear, s.ann.trophies = ["helmet"], {"red": ["ox"]}
    losses = [{"money": -5000}, {"lose_artifact": 1}, {"lose_trophy": 2}, {"lose_gear": "helmet"}]
    s.happen(*losses, {"damage": "2d6"}, {"heal": "3"}, {"gear": "berdan"}, dice=[4, 6])
    assert (s.ann.money, s.ann.health, s.ann.gear, s.ann.trophies) == (0, 23, ["berdan"], {})
    assert s.game.artifacts(s.ann)[1:] == ["heart"]
    assert s.deck("monsters").draw[-1] == "ox"


def test_z12_a_hazard_spares_the_immune():
    s = Scene()
    s.ann.gear = ["mask"]
    assert s.happen({"damage": "5"}, hazard="gas")["event"].immune == "gas"
    assert s.ann.health == 30


@pytest.mark.parametrize(
    ("effect", "sort"),
    [({"roll": {"1-6": [{"ambush": "red"}]}}, "fight"), ({"move": 1}, "movement"), ({}, "item")],
)
def test_z12_an_events_type_follows_from_its_effects(effect, sort):
    s = Scene()
    s.happen(effect, dice=[1] if "roll" in effect else [])
    assert s.box.events["card"].event_type() == sort


def test_z13_stunned_is_held_for_the_lost_turn_and_then_goes_to_the_bottom():
    s = Scene()
    walk(s, "move tower", "stunned")
    assert s.deck("events").hands == {"ann": ["stunned"]}
    hex, events = s.ann.hex, s.play("end")
    assert (events["turn_missed"].seat, s.turn.seat, s.turn.round) == ("ann", "bob", 2)
    assert (s.deck("events").hands, s.deck("events").draw[-1], s.ann.hex) == ({}, "stunned", hex)


def test_z13_a_lone_player_misses_turns_too():
    s = Scene("doctor")
    s.happen({"lose_turns": 2})
    assert (s.turn.round, s.turn.seat, s.ann.lost_turns) == (4, "ann", 0)


@pytest.mark.parametrize(
    ("colour", "tracks"),
    [("green", ["green", "yellow", "red"]), ("yellow", ["yellow", "red"]), ("red", ["red"])],
)
def test_z22_a_sites_colour_is_its_easiest_track(colour, tracks):
    s = Scene()
    s.put(next(p.id for p in s.box.places if p.type == "site" and p.colour == colour))
    assert s.legal("explore") == tracks
    if colour != "green":
        s.refuses("explore green", "Z22")
    assert s.play("explore", 1)["monster"].colour == colour


def test_z22_the_turn_of_arrival_only_reaches_the_site():
    s = Scene()
    s.put("8,10")
    s.refuses("explore", "Z22")
    walk(s, "move tower")
    assert (s.turn.seat, s.ann.track) == ("bob", None)


@pytest.mark.parametrize(("die", "out"), [(3, False), (4, True), (6, True)])
def test_z23_from_cell_4_the_exit_needs_4(die, out):
    s = Scene()
    s.put("tower")
    s.ann.gear = ["cannon"]
    events = s.play("explore yellow", 4)
    assert (list(events), s.ann.cell, events["monster"].colour) == (
        ["explore", "monster"],
        4,
        "yellow",
    )
    s.turn.fight = s.turn.fight.replace(health=1, begun=True)
    s.play("fight")
    s.again()
    for words in ("move village", "end", "explore red"):
        s.refuses(words, "Z23")
    assert ("monster" not in s.play("explore", die)) == out == (s.ann.track is None)


@pytest.mark.parametrize(("light", "cell"), [("flashlight", 3), ("night-vision", 4)])
def test_z23_a_light_improves_the_roll(light, cell):
    s = Scene()
    s.put("tower")
    s.ann.gear = [light]
    assert s.play("explore", 2)["explore"].cell == cell


@pytest.mark.parametrize("again", [False, True])
def test_z24_the_exit_gives_an_artifact_once_and_only_on_a_contract(again):
    s = Scene(rules={"sites": {"reward_again": again}})

    def leave():
        s.again()
        s.put("tower")
        s.ann.track, s.ann.cell = "green", 7
        return "artifact" in s.play("explore", 1)

    assert not leave()
    s.hire()
    assert (leave(), leave(), s.ann.contract.done) == (True, again, ("tower",))


def test_z26_the_epicentre_takes_the_agreed_elements():
    s = Scene()
    s.elements(5)
    s.put(s.box.board.entrance)
    s.refuses("move materializer", "Z26")
    s.refuses(f"move {s.box.board.epicentre[0]}", "Z26")


def test_z26_z27_one_hex_a_turn_with_an_event_on_each_and_the_sixth_wins():
    s = Scene()
    s.elements(6)
    s.hold("artifacts", "heart")
    s.put(s.box.board.entrance)
    for hex in s.box.board.epicentre[:5]:
        assert ("event" in walk(s, "move"), s.ann.hex, s.game.winner) == (True, hex, None)
    assert list(walk(s, "move")) == ["move", "victory"]
    assert (s.game.winner, s.legal("end")) == ("ann", [])
    s.refuses("end", "Z27")
    s.refuses("stow berdan bob", "Z27")


def test_z26_a_void_event_is_replaced_monsters_are_red_and_nobody_flees():
    s = Scene()
    s.put(s.box.board.epicentre[0])
    s.stack("events", "outdoors", "growl")
    events = s.play("move")
    assert (events["event"].card, events["monster"].colour, s.ann.money) == ("growl", "red", 1000)
    s.refuses("flee", "Z26")


def test_z26_a_deck_of_void_events_gives_none():
    s = Scene()
    s.put(s.box.board.epicentre[0])
    s.deck("events").draw[:] = ["outdoors"]
    assert "deck_empty" in s.play("move")


def test_z26_no_event_speeds_a_stalker_in_or_through():
    s = Scene()
    s.elements(6)
    for hex in (s.box.board.entrance, s.box.board.epicentre[4]):
        s.again()
        assert s.happen({"move": 3}, at=hex)["displace"].hex == hex


def test_z26_walking_back_is_as_slow_and_the_houses_choice():
    s = Scene()
    way = s.box.board.epicentre
    s.put(way[1])
    assert walk(s, "move village")["move"].path == (way[0],)
    assert walk(s, "move village")["move"].path == (s.box.board.entrance,)
    strict = Scene(rules={"epicentre": {"may_walk_back": False}})
    strict.put(way[1])
    strict.refuses("move village", "Z26")


def test_z12_an_event_carries_a_stalker_on_the_way_that_it_was_going():
    s = Scene()
    s.define(EVENTS, "tailwind", effects=[{"move": 1}])
    assert walk(s, "move tower", "tailwind")["displace"].hex == "8,10"
