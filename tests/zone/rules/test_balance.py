"""The core pack's size and, over a few seeded games, its balance."""

import pytest

from tablekeep.zone.rules.box import Box
from tests.bench import balance
from tests.helpers import content


@pytest.mark.parametrize(
    "check",
    [
        pytest.param(lambda: balance.four_bots(30, shares=False), id="four bots"),
        pytest.param(lambda: balance.express(20), id="express"),
        pytest.param(lambda: balance.against_random(5), id="against random"),
        pytest.param(lambda: balance.odd_tables(8), id="odd tables"),
        pytest.param(lambda: balance.contracts_beat_roaming(10), id="roaming"),
        pytest.param(lambda: balance.island(6), id="island"),
        balance.the_berdan,
        balance.red_monsters,
    ],
)
def test_balance(check):
    figures = list(check())
    assert figures
    assert [figure for figure in figures if not figure.met] == []


def test_the_core_pack_is_a_whole_game():
    box = Box(content("zone"))
    sites = [place for place in box.places if place.type == "site"]
    assert len(box.ground) >= 200
    assert len(sites) >= 12
    assert {site.colour for site in sites} == {"green", "yellow", "red"}
    assert {site.id for site in sites} <= {id for card in box.contracts for id in card.places}
    assert sum(card.element for card in box.artifacts) == 9
    least = {"stalkers": 8, "gear": 30, "monsters": 24, "contracts": 36, "events": 60}
    assert [kind for kind, count in least.items() if len(getattr(box, kind)) < count] == []
    for card in box.contracts:
        assert card.fees["village"] < card.fees["military-base"] < card.fees["laboratory"]


def test_events_come_in_every_type_and_few_in_the_epicentre_are_fights():
    events = list(Box(content("zone")).events)
    sorts = {
        (card.event_type(), any("roll" in step.verbs for step in card.effects.walk()))
        for card in events
    }
    assert len(sorts) == 6
    inside = [card.event_type() for card in events if card.epicentre]
    assert 0 < 4 * inside.count("fight") <= len(inside) < len(events)
