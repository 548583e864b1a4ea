"""Nothing that is secret reaches the players through an effect or a question."""

import pytest

VIEWS = ("status", "log", "character show grok", "character list", "dungeon show")


@pytest.mark.parametrize(
    ("names", "lines"),
    [
        (
            ["Black altar"],
            ["dungeon add room black-altar --secret", "session start"],
        ),
        (
            ["Mole", "Evil eye", "Gloating"],
            [
                "character new Mole --calling brute --ability evil-eye --secret",
                "use mole evil-eye",
                "choose grok",
            ],
        ),
        (
            ["Edda", "Barbs"],
            [
                "party new Heroes",
                "party add heroes Edda --class knight --trait barbs --secret",
                "roll grok smash --against edda --result 4",
                "choose reel",
                "party add heroes Wren --class scout",
                "set characters/grok abilities [hex]",
                "invasion start heroes",
                "use grok hex",
                "choose edda",
            ],
        ),
        (
            ["Gnawers", "Spies"],
            ["faction new Gnawers --tier 2 --trait spies --secret", "session start", "loot roll"],
        ),
    ],
    ids=["room", "character", "adventurer", "faction"],
)
def test_a_secrets_effects_do_not_name_it_to_the_players(table, names, lines):
    told = table.play(*lines, "roll grok smash --result 6")
    assert all(name in told for name in names)
    shown = (
        table.play(*(f"{view} --players" for view in VIEWS))
        + table("wo status --players --json").out
    )
    table("wo export markdown ../out.md")
    shown += table.read("../out.md")
    assert [name for name in names if name.lower() in shown.lower().replace("-", " ")] == []
