from collections import Counter

import pytest

THINGS = {
    "character": "character",
    "party": "party",
    "minions": "minions",
    "faction": "factions",
    "sandbox": "factions",
    "dungeon": "dungeon",
}


def tiers(answer):
    members = answer["party"]["members"]
    hired = sum(member["hireling"] for member in members)
    return sorted(member["tier"] for member in members if not member["hireling"]), hired


@pytest.mark.parametrize("thing", THINGS)
def test_a_seed_draws_the_same_again_outside_a_campaign(cli, thing):
    first, again, other = (cli(f"wo gen {thing} --seed {seed}").out for seed in (1, 1, 2))
    assert first == again
    assert first.splitlines()[:-1] != other.splitlines()[:-1]
    assert max(map(len, first.splitlines())) <= 80
    assert cli.json(f"wo gen {thing} --save", exit=1)["error"]["code"] == "no_campaign"


@pytest.mark.parametrize(("thing", "key"), THINGS.items())
def test_what_was_printed_is_what_its_seed_saves(lair, thing, key):
    before = lair.snapshot()
    shown = lair.json(f"wo gen {thing}")
    assert lair.snapshot() == before
    assert lair.json(f"wo gen {thing} --seed {shown['seed']} --save")[key] == shown[key]
    assert lair.snapshot(journal=False).items() - before.items()
    lair("wo check")


@pytest.mark.parametrize("thing", ["character", "party", "minions", "faction"])
def test_a_secret_result_is_kept_from_the_players(lair, thing):
    lair(f"wo gen {thing} --secret", exit=2)
    lair(f"wo gen {thing} --name Marker --save --secret")
    lair(f"wo gen {thing} --name Marker --save --if-missing")
    assert "Marker" in lair(f"wo {thing} list").out
    assert "Marker" not in lair(f"wo {thing} list --players").out + lair("wo log --players").out


@pytest.mark.parametrize(
    ("flags", "force"),
    [
        ("--tier 0", ([0, 0, 0], 1)),
        ("--tier 1", ([0, 1, 1], 2)),
        ("--tier 2", ([0, 1, 2, 2], 2)),
        ("--tier 3", ([2, 2, 3, 3], 2)),
        ("--tier 4", ([3, 4, 4, 4], 2)),
        ("--tier 2 --strength weak", ([0, 1, 1], 2)),
        ("--tier 2 --strength strong", ([2, 2, 3, 3], 2)),
        ("--tier 0 --strength weak", ([0, 0, 0], 1)),
        ("--tier 4 --strength strong", ([3, 4, 4, 4], 2)),
    ],
)
def test_w33_parties_follow_the_invasion_table(cli, flags, force):
    assert tiers(cli.json(f"wo gen party {flags}")) == force


def test_w33_a_party_can_outdo_the_last(lair):
    lair("wo gen party --name A --tier 4 --save")
    assert tiers(lair.json("wo gen party --name B --tier 4 --outdo a --save"))[0] == [4, 4, 4, 4]
    assert tiers(lair.json("wo gen party --tier 4 --outdo b"))[0] == [1, 4, 4, 4, 4]


def test_w31_a_sandbox_fills_each_tier_around_what_is_there(lair):
    lair("wo faction new Ours --tier 2")
    drawn = lair.json("wo gen sandbox --save")["factions"]
    count = Counter(faction["tier"] for faction in drawn)
    assert (count[1], count[2], count[3]) == (4, 3, 4)
    assert count[4] in (2, 3)
    assert len({faction["text"] for faction in drawn}) == len(drawn)
    assert all(len(faction["clocks"]) == 2 for faction in drawn)
    assert "already" in lair("wo gen sandbox --save").out


def test_a_dungeon_is_drawn_over_only_on_request(lair):
    lair("wo dungeon add room prison")
    lair("wo minions new Lads --job grunts --in prison")
    lair("wo gen dungeon")
    assert "--replace" in lair("wo gen dungeon --save", exit=1).err
    assert (
        lair.json("wo gen dungeon --theme temple --save --replace")["dungeon"]["theme"] == "Temple"
    )
    lair("wo check")
