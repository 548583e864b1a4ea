"""Cards that would go on for ever."""

import time

import pytest

from tests.zone.effects.oddities import write_pack

PACK = """
events:
  echo-spell: {name: Echo spell, effects: [{state: echoing}, {damage: 1}]}
  seesaw: {name: Seesaw, effects: [{state: down}, {state: up}, {damage: 1}]}
  doom: {name: Doom, effects: [{to: all, state: doomed}]}
  sandman: {name: Sandman, effects: [{state: asleep}]}
  hall-of-mirrors: {name: Hall of mirrors, effects: [{times: 20, then: [{times: 20, then: [
    {times: 20, then: [{times: 20, teleport: mill}]}]}]}]}
  ping-pong: {name: Ping pong, effects: [{state: bouncing}, {teleport: mill}]}
  troll-call: {name: Troll call, effects: [{fight: {monster: troll}}]}
states:
  echoing:
    name: Echoing
    effects: [{trigger: hurt, if: {health: {above: 0}}, heal: 1, damage: 1}]
  down: {name: Down, effects: [{trigger: healed, damage: 1}]}
  up: {name: Up, effects: [{trigger: hurt, heal: 1}]}
  doomed: {name: Doomed, lasts: game, effects: [{trigger: turn-start, damage: 100}]}
  asleep: {name: Asleep, effects: [{trigger: round-start, to: all, lose_turns: 1}]}
  bouncing: {name: Bouncing, effects: [{trigger: arrive, teleport: tower}]}
monsters:
  troll:
    name: Troll
    effects: [{trigger: hurt, heal: 50}]
    green: {health: 50, attack: "0", trophy: 1}
    yellow: {health: 50, attack: "0", trophy: 1}
    red: {health: 50, attack: "0", trophy: 1}
"""


@pytest.fixture
def alone(cli):
    write_pack(cli.cwd / "brew", PACK)
    cli("zone init trip --seed 7 --player ann=doctor --pack brew")
    cli.cd("trip")
    return cli


@pytest.mark.parametrize(
    ("event", "cards"),
    [
        ("echo-spell", ["Echoing"]),
        ("seesaw", ["Up", "Down"]),
        ("doom", ["Doomed"]),
        ("sandman", ["Asleep"]),
        ("hall-of-mirrors", ["Hall of mirrors"]),
    ],
)
def test_an_endless_chain_is_refused_quickly_and_changes_nothing(alone, event, cards):
    alone(f"deck stack events {event}")
    before, start = alone.snapshot(), time.process_time()
    message = alone.json("zone move tower", exit=1)["error"]["message"]
    assert time.process_time() - start < 1
    assert "does not end" in message
    assert all(card in message for card in cards)
    assert alone.snapshot() == before


def test_being_teleported_is_no_move_and_so_sets_off_no_other(alone):
    alone("deck stack events ping-pong campfire")
    assert alone.json("zone move 2,10")["next"]["at"] == "Old Mill"
    assert alone.json("zone move village")["next"]["at"] == "Tower"


def test_a_fight_that_nobody_can_win_is_a_stalemate(alone):
    alone("deck stack events troll-call")
    alone("zone move tower")
    events = alone.events("zone fight")
    assert sum(event["type"] == "strike" for event in events) == 200
    assert next(e for e in events if e["type"] == "fight_end")["result"] == "stalemate"
