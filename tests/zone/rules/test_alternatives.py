"""House choices that the core pack leaves switched off."""

import pytest

from tests.zone.scene import Scene


def test_z2_greens_may_stand_in_for_artifacts_that_have_run_out():
    s = Scene(rules={"decks": {"artifact_money": 300}})
    s.deck("artifacts").draw[:] = ["pebble"]
    assert s.happen({"artifact": 3})["money"].change == 600


@pytest.mark.parametrize(("answer", "then"), [("accept", "ann"), ("decline", "bob")])
def test_z7_a_contract_drawn_on_arrival_gives_no_second_move(answer, then):
    s = Scene(rules={"contracts": {"draw_on_arrival": True}})
    s.put("2,10")
    s.play("move village")
    s.play("draw")
    s.play(answer)
    assert (s.turn.seat, s.turn.arrived) == (then, None)
    assert bool(s.legal("move")) == (then == "bob")


def test_z11_a_move_may_have_to_stop_short_of_another_stalker():
    s = Scene(rules={"travel": {"share_hexes": False}})
    s.bob.hex = "7,10"
    s.stack("events", "calm")
    assert s.play("move tower")["move"].hex == "6,10"
    s.again()
    s.refuses("move 7,10", "Z11")
    s.bob.hex = s.box.places["tower"].hex
    s.stack("events", "calm")
    assert s.play("move tower")["move"].to == "Tower"


@pytest.mark.parametrize(("draws", "hex"), [(False, "4,10"), (True, "3,10")])
def test_z12_being_moved_may_draw_one_more_event(draws, hex):
    s = Scene(rules={"travel": {"being_moved_draws": draws}})
    s.deck("events").draw.clear()
    s.hire()
    s.happen({"move": -1})
    assert (s.ann.hex, s.turn.seat) == (hex, "bob")


@pytest.mark.parametrize(("retreats", "track"), [(True, None), (False, "green")])
def test_z20_a_stalemate_may_leave_the_stalker_in_the_site(retreats, track):
    s = Scene(rules={"fights": {"stalemate_retreats": retreats}})
    s.put("tower")
    s.stack("monsters", "stone")
    s.play("explore", 2)
    assert s.play("fight")["fight_end"].result == "stalemate"
    assert s.ann.track == track
