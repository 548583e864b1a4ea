"""What the groups of the cycle and the dungeon have in common."""

import pytest


@pytest.mark.parametrize(
    "line",
    ["dungeon show", "invasion show", "plan show", "loot show", "minions list", "party list",
     "faction list", "fact list", "downtime list"],
)  # fmt: skip
def test_a_group_by_itself_shows_its_things_and_changes_nothing(game, line):
    game("wo loot add Chest")
    before = game.snapshot()
    assert game.json(f"wo {line.split()[0]}") == game.json(f"wo {line}")
    assert game(f"wo {line.split()[0]}").out == game(f"wo {line}").out
    assert game.snapshot() == before


def test_a_misspelt_command_gets_a_suggestion(game):
    assert "Did you mean theme?" in game("wo dungeon teme forge", exit=2).err


@pytest.mark.parametrize(
    ("lines", "sheet"),
    [
        (["set dungeon notes '[xyzzy, more]'"], "dungeon"),
        (["set dungeon rooms.entrance.notes xyzzy"], "dungeon"),
        (["minions new Lads --job grunts --notes xyzzy"], "minions show lads"),
        (["party new Heroes --notes xyzzy"], "party show heroes"),
        (["party new Us", "party add us Ann --class bard --notes xyzzy"], "party show us"),
        (["faction new Guild --notes xyzzy"], "faction"),
        (["plan new Rule", "set plan notes xyzzy"], "plan"),
    ],
)
def test_notes_are_on_the_gms_sheet_and_not_on_the_players(game, lines, sheet):
    for line in lines:
        game(f"wo {line}")
    assert "xyzzy" in game(f"wo {sheet}").out
    assert "xyzzy" not in game(f"wo {sheet} --players --json").out
