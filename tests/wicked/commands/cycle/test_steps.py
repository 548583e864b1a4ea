"""W1, W20, W23: sessions, scenes and the steps of the cycle."""

import click
import pytest

from tablekeep.commands.running.runner import Runner


def step(game):
    return game.data("cycle.yaml")["step"]


def test_w1_the_phases_loop(game):
    seen = []
    for _ in range(7):
        game("wo next")
        status = game.json("wo status")
        seen.append((status["cycle"], status["phase"], status["step"]))
    assert seen == [
        (1, "lurking", "imps"),
        (1, "calamity", "calamity"),
        (1, "raiding", "target"),
        (1, "raiding", "engagement"),
        (1, "raiding", "raid"),
        (1, "blowback", "blowback"),
        (2, "lurking", "downtime"),
    ]


def test_w1_a_one_shot_starts_at_any_tier_with_a_raid(cli):
    cli("wo init shot --phase raiding --tier 2")
    status = cli.json("wo status -C shot")
    assert (status["tier"], status["step"]) == (2, "target")
    assert "0 to 4" in cli("wo init other --tier 5", exit=1).err
    assert not (cli.cwd / "other" / "campaign.yaml").exists()


def test_the_gm_jumps_forwards_and_back_without_starting_a_cycle(game):
    game("wo next Налет")
    assert step(game) == "target"
    game("wo next downtime")
    assert (step(game), game.data("cycle.yaml")["number"]) == ("downtime", 1)


def test_w23_recovery_resets_characters_minions_rooms_and_lairs(game, furnish):
    furnish("library")
    game("wo minions new Lads --job grunts --master grok")
    game("wo dungeon add creature --tier 1")
    for line in ("suffer grok bloodied", "suffer grok stress 3", "minions harm lads"):
        game(f"wo {line}")
    game("wo use grok library")
    game("wo next lurking")
    grok, dungeon = game.data("characters/grok.yaml"), game.data("dungeon.yaml")
    assert (grok["stress"], grok["shock"], grok["bloodied"]) == (0, [], False)
    assert not game.data("minions/lads.yaml")["bloodied"]
    assert dungeon["used"] == {}
    lairs = [each for room in dungeon["rooms"].values() for each in room["defences"].values()]
    assert [lair.get("empty", False) for lair in lairs] == [False]


def test_w23_loot_comes_after_recovery_and_before_the_tier_increase(game):
    game("wo raid start Sack --plan assault --faction abbey --pillage --force")
    game("wo raid end won")
    game("wo next")
    assert (step(game), game.data("dungeon.yaml")["tier"]) == ("loot", 0)
    game("wo next")
    assert (step(game), game.data("dungeon.yaml")["tier"]) == ("downtime", 1)


def test_a_skipped_step_is_not_done(game):
    game("wo suffer grok stress 2")
    game("wo next lurking --skip recovery")
    assert game.data("characters/grok.yaml")["stress"] == 2
    assert game.data("cycle.yaml")["number"] == 2


def test_next_does_not_walk_out_of_a_raid(game):
    game("wo raid start Sack --plan assault")
    game("wo next")
    assert "wo raid end" in game("wo next", exit=1).err


def test_each_step_names_its_command(game):
    assert "wo downtime imps" in game("wo next").out
    assert [due["command"] for due in game.json("wo next")["due"]] == [
        "wo calamity bad|even|good",
        "wo next",
    ]


def test_sessions_are_counted_and_do_not_overlap(game):
    assert game("wo get cycle session").out == "0\n"
    game("wo session end", exit=1)
    game("wo session start")
    game("wo session start", exit=1)
    assert "Did you" in game("wo session end").out
    game("wo session start")
    assert game("wo get cycle session").out == "2\n"


def test_w20_each_yes_is_one_wicked_xp_and_counts_once(game):
    game("wo session start")
    game("wo session end all=1 grok=1,3 vex=all")
    assert game.data("characters/grok.yaml")["wicked_xp"] == 2
    assert game.data("characters/vex.yaml")["wicked_xp"] == 4


@pytest.mark.parametrize(
    ("answer", "code"), [("grok=5", 1), ("grok", 2), ("grok=x", 2), ("x=1", 1)]
)
def test_a_bad_answer_leaves_the_session_open(game, answer, code):
    game("wo session start")
    game(f"wo session end {answer}", exit=code)
    assert game.data("cycle.yaml")["in_session"]


def test_a_terminal_asks_the_questions(game, monkeypatch):
    game("wo session start")
    monkeypatch.setattr(Runner, "interactive", True)
    monkeypatch.setattr(click, "confirm", lambda question, err: question.startswith("Vex"))
    game("wo session end")
    assert [game.data(f"characters/{id}.yaml")["wicked_xp"] for id in ("grok", "vex")] == [0, 4]


def test_a_scene_lasts_until_it_is_ended_or_the_phase_is(game):
    game("wo scene 'The pit'")
    game("wo next")
    assert game.json("wo status")["scene"] == "The pit"
    game("wo next")
    game("wo scene end", exit=1)
