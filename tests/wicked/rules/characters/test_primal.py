"""W36-W47: the primal monsters, from their making to an advance."""

import pytest

from tablekeep.commands.running.runner import Runner
from tablekeep.core.effects.situation import AURAS
from tablekeep.wicked.rules.pool import OUTCOMES
from tests.helpers import content

RAYS = "death-ray=3,fear-ray=2,time-ray=2"


def play(table, *lines):
    return table("wo run -", stdin="\n".join(lines)).out


def test_w36_no_lot_draws_one_and_a_drawn_one_is_complete(table):
    table.homebrew("callings: {brute: {patches: true, rare: true}}")
    play(table, *(f"character new N{n} --random" for n in range(12)))
    drawn = {table.sheet(f"n{n}")["calling"] for n in range(12)}
    assert drawn.isdisjoint({"brute", "braineater", "doomseeker", "facestealer", "goldmonger"})
    sheet = table.json("wo gen character --calling doomseeker")["character"]
    rays = sorted(dots for id, dots in sheet["actions"].items() if id.endswith("-ray"))
    assert (rays, sheet["open"], sheet["gear"]) == ([1, 1, 1, 1, 2, 2, 2, 2, 3], [], [])
    assert (sheet["race"], sheet["impulse"]["id"], sheet["defences"]) == (None, "paranoid", [])


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("character new X --calling braineater --race orc", "has no race"),
        ("character new X --calling braineater --actions invoke=1", "not one of X's"),
        ("character new X --calling braineater --actions scan=3", "2/1/1/1, not 3"),
        ("character new X --calling braineater --actions read=3,control=3", "3/2/1/1, not 3/3"),
        ("character new X --calling doomseeker --impulse cruel", "always paranoid"),
        ("character new X --calling facestealer --gear Knife", "has no gear"),
        ("character new X --calling goldmonger --ability hide-1 --ability hide-2", "later step"),
        ("character advance grok breath-1", "only for a goldmonger"),
        ("roll grok telepathy", "not one of Grok's"),
        ("minions new Rats --job grunts --actions telepathy=2,scan=1,skulk=1", "Only a braineater"),
    ],
)
def test_w36_what_a_calling_lacks_is_refused(table, line, error):
    assert error in table.refused(f"wo {line}")


def test_w37_to_w39_a_braineater_casts_feeds_and_masters(table):
    table("wo character new Zul --calling braineater --actions deception=3,read=2")
    assert "deception, domination" in table.refused("wo cast zul")
    assert table.event("wo cast zul deceive --tier 3 --dice 6")["pool"] == 1
    play(table, "suffer zul stress 5", "next recovery")
    assert (table.sheet("zul")["stress"], table.sheet("zul")["bloodied"]) == (6, False)
    play(table, "use zul feasting", "choose weak", "next calamity", "next recovery")
    sheet = table.sheet("zul")
    assert (sheet["stress"], sheet["bloodied"], sheet.get("feral")) == (3, False, None)
    play(table, "next calamity", "next recovery", "character xp zul 9")
    assert table.sheet("zul")["bloodied"]
    assert "3 dots in Telepathy" in table.refused("wo character advance zul prescience")
    play(table, "character advance zul devious-intent", "use zul feasting", "choose delicious")
    table("wo roll zul deception --use devious-intent --result 6")
    assert table.sheet("zul")["stress"] == 0
    told = table.event("wo roll zul deception --use devious-intent --dice 1,2,3", "outcome")
    assert (told["outcome"], table.sheet("zul")["stress"]) == ("mixed", 1)
    assert table.json("wo odds zul deception --use devious-intent")["uncounted"]


def test_w39_prescience_hampers_a_defensive_move(table):
    play(
        table,
        "character new Zul --calling braineater --actions read=3 --ability prescience --force",
        "party new Heroes",
        "party add heroes Edda --class knight --tier 2",
        "character advance grok control --force",  # an ability, though a discipline answers to it
    )
    events = table.events("wo cast zul read --against edda --defends --dice 6,1,1,2")
    assert [event["pool"] for event in events if event["type"] == "roll"] == [3, 1]
    assert "control" in table.sheet()["abilities"]


def test_w40_w42_a_doomseeker_casts_rays_and_earns_guardian_xp(table):
    table(f"wo character new Eye --calling doomseeker --actions scan=3,{RAYS}")
    assert table.event("wo cast eye death-ray --tier 2 --dice 6,1")["pool"] == 2
    assert "above tier 2" in table.refused("wo cast eye death-ray --tier 3")
    play(table, "session start", "suffer eye bloodied", "session end")
    assert (table.sheet("eye")["stress"], table.sheet("eye")["reckless_xp"]) == (1, 0)
    assert "3 Guardian XP" in table.refused("wo character advance eye fear-ray")
    play(table, *["session start", "session end"] * 3, "character advance eye fear-ray")
    play(table, "character xp eye 27", *(f"character advance eye {a}" for a in ("cohort", "grit")))
    table("wo character advance eye scrutiny")
    sheet = table.sheet("eye")
    assert (sheet["actions"]["fear-ray"], sheet["reckless_xp"], sheet["wicked_xp"]) == (3, 0, 0)


def test_w41_a_doomseeker_supports_oversees_and_frets(table):
    play(
        table,
        "character new Eye --calling doomseeker --actions scan=3",
        "minions new Rats --job grunts --master eye --actions skulk=2,scan=1,smash=1",
        "roll grok smash --use support --dice 6,1,1",
    )
    assert table.sheet("eye")["dark_hearts"] == 1
    told = table.event("wo roll grok smash --use support --dice 1,2,3,6", "outcome")
    assert (told["outcome"], table.sheet("eye")["dark_hearts"]) == ("success", 0)
    assert table.event("wo resist eye skulk --other --use overseer --dice 6,1")["pool"] == 2
    play(table, "compel eye resist", "compel eye resist --use paranoia")
    assert table.sheet("eye")["stress"] == 1 + 1 + 2
    play(table, "roll eye scan --flashback --dice 6,1,1", "choose grok")
    assert (table.pool("wo roll grok smash"), table.sheet("eye")["dark_hearts"]) == (4, 1)


def test_w43_w44_a_facestealer_keeps_three_faces(table):
    table("wo character new Sly --calling facestealer --actions trick=3")
    for name in ("Old Marta", "yes", "Brother Tam"):
        play(table, "use sly face-theft", f"choose '{name}'")
    play(table, "use sly faces", "choose second", "feral sly", "next recovery")
    table("wo compel sly resist")
    assert table.sheet("sly")["stress"] == 2
    asked = table.event("wo use sly face-theft", "asked")
    assert list(asked["options"]) == ["first", "third"]
    table("wo choose third 'The miller'")
    faces = {"first face": ["Old Marta"], "second face": ["yes"], "third face": ["The miller"]}
    assert table.sheet("sly")["picked"] == faces
    play(table, "character xp sly 9", "character advance sly embodiment")
    play(table, "pick sly second-knack banter", "pick sly first-knack smash")
    assert table.pool("wo roll sly smash") == 0
    table("wo roll sly banter --dice 6,6")
    assert (table.sheet("sly")["wicked_xp"], table.sheet("sly")["practice_xp"]) == (1, {})


def test_w45_w46_a_goldmonger_grows_with_the_dungeon(table):
    paths = "--ability breath-1 --ability lair-1 --ability hide-1"
    play(table, f"character new Ash --calling goldmonger {paths}", "pick ash type fire")
    for line in (
        "spend ash",
        "character xp ash",
        "use ash rope --supply",
        "character advance ash lair-2",
    ):
        assert "has no" in table.refused(f"wo {line}")
    play(table, "session start", "suffer ash bloodied", "session end all=1", "choose vex")
    assert [table.sheet(who)["wicked_xp"] for who in ("ash", "grok", "vex")] == [0, 1, 2]
    play(table, "set cycle tier_increases 1", "next tier", "choose smash lair-2")
    assert "No open question" in table.refused("wo choose lair-3")
    table("wo choose flight-1")
    sheet = table.sheet("ash")
    assert (sheet["abilities"][-2:], sheet["actions"]["smash"]) == (["lair-2", "flight-1"], 1)
    assert (sheet["reckless_xp"], sheet["gold"]) == (0, 0)


@pytest.mark.parametrize(
    ("faces", "hearts", "vigour"), [("3,1", 0, 0), ("5,1", 1, 0), ("6,1", 3, 0), ("6,6", 3, 1)]
)
def test_w47_a_goldmonger_slumbers_on_the_loot(table, faces, hearts, vigour):
    play(
        table,
        "character new Ash --calling goldmonger --ability lair-3 --force",
        "adjust ash dark_hearts -1",
        f"loot roll 2 --dice {faces}",
        "loot deal",
    )
    sheet = table.sheet("ash")
    assert (sheet["dark_hearts"], sheet.get("counters", {}).get("vigour", 0)) == (hearts, vigour)
    assert not sheet["valuables"]


def test_guided_creation_asks_only_what_the_calling_has(table, monkeypatch):
    monkeypatch.setattr(Runner, "interactive", True)
    answers = "Eye|doomseeker|||scan||||||2|fear-ray|||||||||"
    asked = table("wo character new", stdin=answers.replace("|", "\n") + "\n").err
    assert not any(question in asked for question in ("Race", "Dark impulse", "Gear", "ability"))
    rated = {id: dots for id, dots in table.sheet("eye")["actions"].items() if dots}
    assert rated == {"scan": 3, "death-ray": 3, "fear-ray": 2}


def test_a_pack_may_still_remove_the_impulse_that_a_newer_calling_has(table):
    table.homebrew("impulses: {paranoid: {removes: true}}")
    table("wo character new Eye --calling doomseeker --impulse cruel")
    assert table.sheet("eye")["impulse"] == "cruel"


def test_w39_warding_undoes_a_consequence_as_a_defence_does(table):
    table("wo character new Zul --calling braineater --ability warding --force")
    play(table, "roll zul scan --danger alarm --result 2", "use zul warding")
    assert (table.filled("alarm"), table.sheet("zul").get("consequence")) == (0, None)


def test_w46_tyranny_and_lair(table):
    play(
        table,
        "character new Ash --calling goldmonger --ability tyranny-2 --ability lair-1 --force",
        "minions new Rats --job grunts --master ash",
        "downtime rats craft Spear --result 6",
        "gen party --name Heroes --save",
        "invasion start heroes",
        "use ash lair-1",
    )
    assert "no uses left this invasion" in table.refused("wo use ash lair-1")
    assert table.pool("wo fortune even --use lair-1") == 3


def test_their_effects_cost_a_plain_roll_nothing():
    index = content("wicked-ones").index
    assert index.isdisjoint({"event:roll", "dice", "roll", *OUTCOMES, AURAS})
