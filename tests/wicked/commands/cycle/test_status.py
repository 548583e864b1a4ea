"""The GM's screen."""


def due(cli):
    return [each["command"] for each in cli.json("wo status")["due"]]


def test_a_new_campaign_is_told_how_to_prepare(lair):
    assert [command.split()[1] for command in due(lair)] == [
        "character",
        "dungeon",
        "faction",
        "plan",
        "session",
    ]


def test_whatever_is_left_open_comes_with_its_command(game):
    game("wo session start")
    game("wo roll grok smash --result 2")
    game("wo suffer vex stress 6")
    game("wo character xp vex 9")
    game("wo discovery --result 6")
    game("wo loot roll 1 --dice 4")
    game("wo next raiding")
    game("wo blowback --result 4")
    assert due(game) == [
        "wo resist grok ACTION",
        "wo feral vex ACTION",
        "wo character advance vex ABILITY",
        "wo loot take WHO DIE...",
        "wo discovery place NAME",
        "wo blowback play TEXT",
        "wo raid start GOAL --plan PLAN --faction FACTION",
    ]
    assert game.json("wo status --players")["due"] == []


def test_it_fits_80_columns_and_names_stay_text(game):
    name = "[bold]x " + "long " * 20
    game(f"wo faction new '{name}' --goal '{name}'")
    game(f"wo character new '{name}' --calling brute")
    before = game.snapshot()
    out = game("wo status").out
    assert max(map(len, out.splitlines())) <= 80
    assert out.count("[bold]x") >= 3
    assert game.snapshot() == before
