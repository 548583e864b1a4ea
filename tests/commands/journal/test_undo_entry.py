import pytest

from tablekeep.views import terminal
from tests.git import commit, diverge

PREP = """
clock new Alarm --size 8
clock new Gate --size 4
character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1
"""


@pytest.fixture
def lair(lair):
    lair("wo run -", stdin=PREP)
    return lair


def play(cli, commands):
    """Run them, and give each one's id."""
    commands = commands.split("; ")
    for command in commands:
        cli(f"wo {command}")
    return [entry["entry"] for entry in cli.json(f"wo log -n {len(commands)}")["entries"]]


def alarm(cli):
    return cli.data("clocks/alarm.yaml")["filled"]


def test_an_older_change_goes_back_as_a_difference_and_that_can_be_undone(lair):
    states = [lair.snapshot(journal=False)]
    (first,) = play(lair, "clock tick alarm 2")
    play(lair, "roll grok smash --clock alarm --result 6; note Hello; clock tick alarm")
    states.append(lair.snapshot(journal=False))
    assert f"{first}  wo clock tick alarm 2" in lair("wo log").out
    assert "Undid `wo clock tick alarm 2`." in lair(f"wo undo --entry {first[:5]}").out
    assert alarm(lair) == 3
    assert "tick alarm 2  (undone)" in lair("wo log").out
    assert "(+2)" not in lair("wo log --players").out
    assert "taken back already" in lair(f"wo undo --entry {first}", exit=1).err
    assert "Brought back `wo clock tick alarm 2`." in lair("wo undo").out
    assert lair.snapshot(journal=False) == states[1]
    assert "(undone)" not in lair("wo log").out
    lair("wo redo")
    assert alarm(lair) == 3
    lair("wo undo 5")
    assert lair.snapshot(journal=False) == states[0]
    lair("wo redo 5")
    assert alarm(lair) == 3


def test_an_entry_that_took_one_back_can_be_taken_back_by_its_id(lair):
    first, _ = play(lair, "clock tick alarm 2; clock tick alarm")
    picked, _ = play(lair, f"undo --entry {first}; clock tick alarm 3")
    lair(f"wo undo --entry {picked}")
    found = [alarm(lair)]
    for _ in range(5):
        lair("wo undo")
        found.append(alarm(lair))
    assert found == [6, 4, 1, 3, 2, 0]


@pytest.mark.parametrize(
    "commands",
    [
        "clock tick gate 3; clock tick gate 3",
        "clock tick gate 4; clock tick gate",
        "clock tick gate 2; clock tick gate -3",
        "clock tick gate 1; set gate filled 2",
        "clock tick gate 1; clock remove gate",
        "adjust grok gold 2; adjust grok gold -2",
        "adjust grok dark_hearts 1; blowback roll --result 6",
        "character away grok; blowback roll --result 6",
        "clock new Pit; roll 2 --clock pit --result 1",
        "suffer grok shock muscles; roll grok smash --result 6",
        "roll grok smash --danger alarm --result 1; resist grok finesse --result 6",
        "set campaign rules.stress.max 8; suffer grok stress 1",
        "suffer grok death; next recovery",
    ],
)
def test_it_names_what_depends_on_the_command_and_changes_nothing(lair, commands):
    first, second = play(lair, commands)
    before = lair.snapshot()
    refusal = lair(f"wo undo --entry {first}", exit=1).err
    assert f"{second}  wo {commands.split('; ')[1]}" in refusal
    assert lair.snapshot() == before


def test_taking_back_the_dependent_first_frees_the_command(lair):
    before = lair.snapshot(journal=False)
    made, ticked, _ = play(lair, "clock new Pit; clock tick pit; note Hello")
    for id in (ticked, made):
        lair(f"wo undo --entry {id}")
    assert lair.snapshot(journal=False) == before
    assert [e["undone"] for e in lair.json("wo log -n 5")["entries"][:3]] == [True, True, False]


def test_a_card_that_asks_for_the_number_makes_any_later_play_depend_on_it(lair):
    card = "{name: Edgy, calling: brute, effects: [{if: {clock: {alarm: 2}}, dice: -1}]}"
    lair("wo pack new mine")
    lair.write("packs/mine/edgy.yaml", f"abilities: {{edgy: {card}}}")
    first, second = play(lair, "clock tick alarm 2; roll grok smash --result 6")
    assert second in lair(f"wo undo --entry {first}", exit=1).err


def test_a_number_that_was_edited_by_hand_is_left(lair):
    (first,) = play(lair, "clock tick alarm 2")
    lair.write("clocks/alarm.yaml", "name: Alarm\nsize: 8\nfilled: 5\n")
    play(lair, "clock tick alarm")
    assert "edited since" in lair(f"wo undo --entry {first}", exit=1).err


def test_an_id_must_name_one_whole_step(lair):
    start, *_, last = lair.json("wo log")["entries"]
    assert last["entry"] in lair(f"wo undo --entry {last['id']}", exit=1).err
    assert "cannot be taken back" in lair(f"wo undo --entry {start['entry']}", exit=1).err
    assert "no entry" in lair("wo undo --entry zz", exit=1).err
    lair(f"wo undo 2 --entry {last['entry']}", exit=2)


@pytest.mark.parametrize(("then", "right"), [([], 1), (["wo undo"], 3)])
def test_what_both_branches_take_back_or_bring_back_counts_once(lair, then, right):
    first, _ = play(lair, "clock tick alarm 2; clock tick alarm")
    both = [f"wo undo --entry {first}", *then]
    diverge(lair, both, [*both, "wo clock tick alarm 3"])
    lair("wo reconcile")
    commit()
    assert alarm(lair) == right + 3
    lair("wo undo")
    assert alarm(lair) == right


def test_a_bare_undo_passes_over_rolls_that_changed_nothing(lair, monkeypatch):
    monkeypatch.setattr(terminal, "is_attended", lambda: True)
    first = lair("wo roll grok smash --clock alarm").out
    play(lair, "table hirelings; dice 2d6")
    (event,) = lair.events("wo undo")
    assert event["passed_over"] == ["wo table hirelings", "wo dice 2d6"]
    assert [e["undone"] for e in lair.json("wo log -n 4")["entries"]] == [True, False, False, False]
    assert lair("wo roll grok smash --clock alarm").out == first
    play(lair, "note Hello; dice 1d6")
    assert lair("wo undo 1").out == "Undid `wo dice 1d6`.\n"
    assert lair("wo undo").out == "Undid `wo note Hello`.\n"


def test_with_nobody_watching_only_a_table_is_passed_over(lair):
    play(lair, "note Hello; dice 1d6; table hirelings")
    assert lair.events("wo undo")[0]["command"] == "wo dice 1d6"


def test_a_duel_is_passed_over_too(trip, monkeypatch):
    monkeypatch.setattr(terminal, "is_attended", lambda: True)
    trip("zone note Hello")
    trip("zone duel --health 30 --attack 1d6 --foe-health 4 --foe-attack 1d6-2")
    assert "Undid `zone note Hello`.\nPassed over `zone duel" in trip("zone undo").out
