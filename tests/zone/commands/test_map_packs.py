"""A map that lists its places, and the few contracts that it leaves."""

import pytest

from tablekeep.core.errors import Invalid
from tests.helpers import content
from tests.zone.effects.oddities import brewed
from tests.zone.scene import Scene


def test_what_is_not_on_the_island_is_out_of_play(cli):
    cli("zone init isle --seed 1 --player ann --pack zone-island")
    cli.cd("isle")
    assert cli.json("zone get campaign packs")["value"] == ["cards", "zone", "zone-island"]
    cli("deck sync contracts")
    dealt = set(cli.json("zone get decks/contracts draw")["value"])
    assert {"camp-bugle", "low-tide"} <= dealt
    assert dealt.isdisjoint(["tower-lamp", "school-run"])
    assert "copies" not in cli("zone pack show tower-lamp").out
    assert "Tower" not in cli("zone map").out
    for command in ("move tower", "route tower", "shop military-base"):
        assert "is not on this map" in cli(f"zone {command}", exit=1).err
    assert "sold at Laboratory, not here" in cli("zone buy ak-47", exit=1).err


def test_a_card_that_leads_off_the_map_moves_nobody():
    s = Scene(packs=content("zone", more=["zone-island"]))
    assert not s.happen({"teleport": "tower"}, at="3,1")["displace"].moved


@pytest.mark.parametrize(
    ("places", "problem"),
    [
        ({"tower": "1,10"}, "everyone starts at village"),
        ({"village": "1,10", "tower": "1,10"}, "village is already at 1,10"),
        ({"village": "1,10", "tower": "0,3"}, "no way leads to 0,3"),
    ],
)
def test_a_maps_places_are_checked(tmp_path, places, problem):
    with pytest.raises(Invalid) as invalid:
        brewed(tmp_path / "brew", {"maps": {"zone": {"patches": True, "places": places}}})
    assert [problem in each.message for each in invalid.value.problems] == [True]


def test_contracts_that_everyone_declines_do_not_hold_the_finished_ones_back():
    s = Scene()
    s.hold("contracts", "tower-lamp")
    s.deck("contracts").draw[:] = ["deep-ore", "saw-blade"]
    for _ in range(2):
        s.play("draw")
        s.play("decline")
        assert s.deck("contracts").hands["ann"] == ["tower-lamp"]
    s.play("draw")
    assert {s.turn.offer, *s.deck("contracts").draw} == {"deep-ore", "saw-blade", "tower-lamp"}
