"""W8: making, ticking, listing and removing clocks."""


def test_w8_a_clock_has_any_size_and_by_default_the_first_of_the_rules(lair):
    lair("wo clock new Alarm --size 6")
    assert (
        lair.data("clocks/alarm.yaml").items() >= {"name": "Alarm", "size": 6, "filled": 0}.items()
    )
    assert lair.events("wo clock new Siege --size 100")[0]["size"] == 100
    assert "from 1 to 1000" in lair("wo clock new Odd --size 0", exit=1).err
    lair("wo clock new Over --filled 5", exit=1)
    lair.write("campaign.yaml", "format: 1\ngame: wicked-ones\nrules: {clock: {sizes: [5]}}\n")
    assert lair.events("wo clock new Odd")[0]["size"] == 5


def test_ticks_stop_at_both_ends_and_report_the_overflow(lair):
    lair("wo clock new Gate --size 4 --filled 1")
    assert lair("wo clock tick gate -1").out == "Gate ○○○○ 0/4 (-1)\n"
    assert lair.events("wo clock tick gate -1")[0]["overflow"] == -1
    lair("wo clock tick Gate 3")
    assert "full, with 2 ticks of overflow" in lair("wo clock tick gate 3").out
    assert lair.data("clocks/gate.yaml")["filled"] == 4


def test_a_clock_filled_past_its_size_is_invalid(lair):
    lair.write("clocks/gate.yaml", "name: Gate\nsize: 4\nfilled: 5\n")
    assert "clocks/gate.yaml:3:" in lair("wo clock tick gate", exit=3).err


def test_players_never_see_a_secret_clock(lair):
    lair("wo clock new Gate --filled 4")
    lair("wo clock new Traitor --size 6 --filled 1 --secret")
    assert lair("wo clock list").out == "Gate     ●●●●   4/4  full\nTraitor  ●○○○○○ 1/6  (secret)\n"
    assert [clock["id"] for clock in lair.json("wo clock list --players")["clocks"]] == ["gate"]
    assert lair.events("wo clock tick traitor")[0]["secret"]


def test_a_clock_can_be_made_again_and_removed(lair):
    lair("wo clock new Gate --filled 2")
    lair("wo clock new gate", exit=1)
    lair("wo clock new Gate --if-missing")
    assert lair.data("clocks/gate.yaml")["filled"] == 2
    lair("wo clock remove gate")
    assert lair.json("wo clock")["clocks"] == []


def test_a_project_answers_to_clock_tick(lair):
    lair("wo character new Grok --calling brute")
    lair("wo downtime grok craft Edge --tier 2 --result 1")
    assert lair.events("wo clock tick edge 2")[0]["filled"] == 2
    assert "no clock called" in lair("wo clock tick hedgerow", exit=1).err
