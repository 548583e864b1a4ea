"""`zone odds` and `zone duel`."""

import pytest

RHINO = "--health 30 --attack 1d6 --defence 3"
CHICK = "--foe-health 4 --foe-attack 1d6-2 --foe-defence 0 --foe-poison 1"


@pytest.mark.parametrize("stalker", [RHINO, "--stalker Носорог --gear берданка,helmet"])
@pytest.mark.parametrize("monster", [CHICK, "--monster yellowbreast-chick --color зелёный"])
def test_the_tutorials_fight_needs_no_game(cli, stalker, monster):
    odds = cli.json(f"zone odds {stalker} {monster}")
    assert (odds["win"], odds["win_exact"]) == (1, "1/1")
    assert odds["health_mean_exact"] == "37991/1296"
    assert cli.json(f"zone duel {stalker} {monster} --dice 2,2,1,6")["health"] == 27


def test_a_duel_accepts_one_spare_face_and_says_who_rolls_next(cli):
    assert cli.json(f"zone duel {RHINO} {CHICK} --dice 2,2,1,6,4")["health"] == 27
    assert "Monster's strike" in cli(f"zone duel {RHINO} {CHICK} --dice 2", exit=1).err


@pytest.mark.parametrize(("flag", "win"), [("", 1), ("--foe-first", 0), ("--ambush", 0)])
def test_the_first_strike_decides_between_sure_killers(cli, flag, win):
    fight = f"--health 5 --attack 5 --foe-health 5 --foe-attack 5 {flag}"
    assert cli.json(f"zone odds {fight}")["win"] == win
    assert cli.json(f"zone duel {fight}")["result"] == ("won" if win else "lost")


@pytest.mark.parametrize("command", ["odds", "duel"])
def test_a_stalemate_is_called_one(cli, command):
    walls = "--attack 1d6 --defence 6 --foe-health 5 --foe-attack 1d6 --foe-defence 6"
    assert "Stalemate" in cli(f"zone {command} {walls}").out


def test_only_a_certainty_is_shown_as_one(cli):
    assert "Win: >99.9%" in cli("zone odds --attack 1d6 --defence 3 --monster slag-boar").out


def test_the_table_has_every_side_and_agrees_with_a_single_fight(cli):
    rows = cli.json("zone odds --gear carbine")["monsters"]
    row = next(row for row in rows if (row["monster"], row["colour"]) == ("echo", "red"))
    single = cli.json("zone odds --gear carbine --monster echo --colour red")
    assert row["win_exact"] == single["win_exact"]
    assert 3 * len(cli.json("zone odds --colour red")["monsters"]) == len(rows)
    assert "Yellowbreast chick" in cli("zone odds").out


def test_items_are_counted_beside_the_plain_odds(cli):
    # One strike of 1 leaves the foe alive, unless the 1d6-1 of the bomb adds 3 or more.
    fight = "--health 5 --attack 1 --foe-health 4 --foe-attack 5"
    odds = cli.json(f"zone odds {fight} --gear petrol-bomb")
    assert (odds["win"], odds["win_with_items"]) == (0, pytest.approx(1 / 2))
    assert cli.json(f"zone duel {fight} --gear petrol-bomb --dice 4")["result"] == "won"
    # Eight strikes kill and six blows do, so it takes two medkits to last.
    fight = "--stalker doctor --attack 1 --foe-health 8 --foe-attack 5"
    assert "Win: 0%" in (shown := cli(f"zone odds {fight} --gear medkit,medkit").out)
    assert "Win with Medkit ×2: 100%" in shown


def test_the_fight_at_hand_is_weighed_as_it_stands(trip):
    trip("zone buy berdan helmet")
    trip("deck stack events rustle")
    trip("deck stack monsters yellowbreast-chick")
    trip("zone move tower")
    trip("zone fight --once --dice 2,2")
    odds = trip.json("zone odds")
    assert (odds["stalker"]["health"], odds["foe"]["health"], odds["flee"]) == (29, 2, 5 / 6)
    assert trip.json("zone odds --gear carbine")["stalker"]["attack"] == "1d6+4"
    assert trip.json("zone odds --as bob")["stalker"]["defence"] == 1
    assert "monsters" in trip.json("zone odds --all")
    before = trip.snapshot(journal=False)
    trip("zone duel")
    assert trip.snapshot(journal=False) == before


@pytest.mark.parametrize(
    ("line", "exit", "said"),
    [
        ("duel", 2, "needs a monster"),
        (f"odds --monster echo {CHICK}", 2, "given twice"),
        ("odds --monster ehco", 1, "Did you mean echo?"),
        ("odds --gear berdan --gear carbine", 1, "weapon slot holds only 1"),
        ("odds --gear medkit,medkit,medkit,bandage", 1, "medkits slot holds only 3"),
        ("odds --gear berdan --attack 1d6", 2, "also given as a number"),
        ("odds --gear helmet --defence 0", 2, "also given as a number"),
        ("odds --monster ''", 2, "empty name"),
        ("odds --stalker ''", 2, "empty name"),
        ("odds --as ann", 1, "no game here"),
        ("odds --health 999999999", 2, "1000"),
        ("odds --health 1000 --attack 2d6 --foe-health 1000 --foe-attack 2d6", 1, "the limit is"),
        ("odds --health 1000 --attack 1d6", 1, "the limit is"),
    ],
)
def test_bad_input_is_explained(cli, line, exit, said):
    assert said in cli(f"zone {line}", exit=exit).err
