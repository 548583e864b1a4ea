"""One evening with every program, each command run where the one before it left off."""

WICKED = """
wo character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1
wo clock new Gate --size 4
wo clock new Alarm --size 6
wo roll 3
wo roll grok smash --position dire --effect strong --clock gate --danger alarm -m "Kicks it in"
wo resist grok finesse --dice 4,2
wo clock tick alarm 2
wo adjust grok gold +1
deck new fate --from standard-52
deck draw fate -n 3 --to grok
"""
RHINO = "--health 30 --attack 1d6 --defence 3"


def test_wicked_ones(lair):
    for line in WICKED.strip().splitlines():
        lair.json(line)
    assert [lair(f"wo get characters/grok {key}").out for key in ("stress", "gold")] == ["2\n"] * 2


def test_zone(cli):
    seats = "--player ann=doctor --player bob=rhino --bot cy=bruiser --first ann"
    cli(f"zone init trip --seed 7 {seats}")
    cli.cd("trip")
    for line in ("buy berdan helmet --as bob", "move tower", "fight", "auto --to-end"):
        cli(f"zone {line}")
    # Whatever the winner has picked up, a stalker given by numbers fights without it.
    duel = cli.json(f"zone duel {RHINO} --monster yellowbreast-chick --colour green --dice 2,2,1,6")
    assert duel["health"] == 27
    chick = "--foe-health 4 --foe-attack 1d6-2 --foe-defence 0 --foe-poison 1"
    odds = cli.json(f"zone odds {RHINO} {chick}")
    assert (odds["win"], odds["win_exact"], odds["foe"]["poison"]) == (1, "1/1", 1)
