"""Prepared scenes, what a scene remembers, and clocks that say what comes next."""

import pytest

from tablekeep.views import terminal

GROK = "wo character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1"


@pytest.fixture
def raid(lair):
    lair(GROK)
    lair(
        "wo scene new Gate -p dire --clock Door:4 --danger 'Alarm:6:Dogs: two' --foe Osric:knight:1"
    )
    lair("wo scene start gate")
    return lair


def filled(cli):
    return {clock["id"]: clock["filled"] for clock in cli.json("wo clock list")["clocks"]}


def test_a_roll_takes_what_the_scene_remembers(raid):
    assert raid.events("wo roll grok smash --result 4")[0]["position"] == "dire"
    assert filled(raid) == {"alarm": 3, "door": 1}
    raid("wo roll grok scan dominant --result 4")
    assert filled(raid) == {"alarm": 4, "door": 2}


@pytest.mark.parametrize(
    ("lines", "ticks"),
    [
        (["wo roll grok smash --aside"], {"alarm": 0, "door": 0}),
        (["wo roll grok smash --against osric"], {"alarm": 3, "door": 0}),
        (["wo downtime grok craft Club"], {"alarm": 0, "door": 0}),
        (["wo scene end", "wo roll grok smash"], {"alarm": 0, "door": 0}),
        (["wo scene Elsewhere", "wo roll grok smash"], {"alarm": 0, "door": 0}),
        (["wo scene set --clear", "wo roll grok smash"], {"alarm": 0, "door": 0}),
        (["wo clock remove door", "wo roll grok smash"], {"alarm": 3}),
    ],
)
def test_where_the_scenes_clocks_do_not_reach(raid, lines, ticks):
    for line in lines[:-1]:
        raid(line)
    raid(f"{lines[-1]} --result 4")
    assert filled(raid) == ticks


def test_a_second_visit_goes_on_from_the_first(raid):
    raid("wo clock tick door 4")
    raid("wo clock tick alarm 2")
    raid("wo party slash osric")
    raid("wo scene start gate")
    assert filled(raid) == {"alarm": 2, "door": 4, "door-2": 0}
    assert raid.data("parties/gate.yaml")["members"]["osric"]["slashes"] == 1


def test_starting_a_scene_is_one_step_to_undo(lair):
    lair("wo scene new Gate --clock Door:4 --foe Pip:cook")
    before = lair.snapshot(journal=False)
    lair("wo scene gate")
    lair("wo undo")
    assert lair.snapshot(journal=False) == before


def test_a_full_clock_says_what_follows_once_and_leaves_the_screen(raid):
    raid("wo clock tick alarm 5")
    assert "Alarm" in raid("wo status").out
    assert raid.events("wo roll grok smash --result 1")[-1]["then"] == "Dogs: two"
    assert "Dogs" not in raid("wo clock tick alarm").out
    assert "Alarm" not in raid("wo status").out
    assert "alarm" in [clock["id"] for clock in raid.json("wo status")["clocks"]]


def test_a_prepared_secret_clock_is_no_secret_once_it_is_revealed(lair):
    lair.write("scenes/dam.yaml", "name: Dam\nclocks: {flood: {name: Flood, secret: true}}")
    lair("wo scene dam")
    lair("wo reveal flood")
    assert [event["type"] for event in lair.events("wo note 'Flood coming'")] == ["note"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("wo scene new X --foe Odo:knigt:2", "Did you mean knight?"),
        ("wo scene new X --cast nobody", "Nothing in the campaign is called nobody"),
        ("wo scene set --clock Door:8", "running already, with 4 segments"),
        ("wo scene start broken", "names the clock gone"),
    ],
)
def test_bad_prep_is_refused_whole(raid, line, advice):
    raid.write("scenes/broken.yaml", "name: Broken\nclocks: {a: {name: A}}\nclock: gone")
    before = raid.snapshot()
    assert advice in raid(line, exit=1).err
    assert raid.snapshot() == before


def test_a_scenes_foes_leave_the_screen_with_it(raid):
    raid("wo party slash osric")
    assert "Osric" in raid("wo status").out
    assert "wo clock remove door alarm" in raid("wo scene end").out
    assert "Osric" not in raid("wo status").out


def test_at_a_terminal_a_word_starts_a_prepared_scene(lair, monkeypatch):
    lair("wo scene new 'The mill by night'")
    assert lair.events("wo scene mill")[0]["title"] == "mill"
    monkeypatch.setattr(terminal, "is_attended", lambda: True)
    assert lair.events("wo scene mill")[0]["title"] == "The mill by night"
