"""Refusals and rare turns in the dungeon, each as a few commands and what they leave."""

import pytest

CAST = (
    "party new Heroes; party add heroes Ann --class knight --tier 1; "
    "party add heroes Bob --class bard --tier 1; minions new Gang --job grunts --force"
)
INVADE = "invasion start heroes; invasion next --result 1; invasion next"
TRAPPED = f"dungeon add trap Pit --in entrance; {INVADE}"
DIG = "dungeon add room --off entrance --name"
FORK = f"{DIG} Pit; {DIG} Well; {INVADE}"
EMPTY_LAIR = "dungeon add creature Bear; dungeon remove bear"
FALLEN = "party slash ann 4"
DESTROYED = "minions harm gang --destroy"


def play(cli, script):
    cli("wo run -", stdin=f"{CAST}; {script}".replace("; ", "\n"))


@pytest.mark.parametrize(
    ("script", "line", "reason"),
    [
        *(
            (FALLEN, line, "Ann is already out of the fight")
            for line in ("party slash ann", "party attack ann", "party defend ann 1")
        ),
        *(
            (f"{DESTROYED}; invasion start heroes", line, "has been destroyed")
            for line in (
                "minions harm gang",
                "minions upgrade gang versatile --free",
                "minions use gang versatile",
                "invasion place gang entrance",
            )
        ),
        ("", "minions use gang versatile", "is not Versatile"),
        ("", "minions new Few --job grunts --members 1", "2 to 5 members"),
        ("minions roll gang smash --morale", "minions roll gang smash --morale", "no morale"),
        ("", "dungeon connect sanctum sanctum", "a different room at each end"),
        ("", "dungeon connect entrance stairway", "already joins"),
        ("", "dungeon disconnect entrance sanctum", "No passage joins"),
        ("", "dungeon remove entrance", "keeps its entrance"),
        ("dungeon add trap Pit", "dungeon add trap pit", "already a trap at Stairway"),
        ("", "dungeon add trap Pit --tier 4", "a tier from 1 to 3"),
        ("", "dungeon add prisoner Tom --in sanctum", "Sanctum has no free cell"),
        (
            f"{FALLEN}; party slash bob 4",
            "invasion start heroes",
            "nobody in the party is standing",
        ),
        (INVADE, "invasion next --bonus 1", "No defence is being rolled"),
        (INVADE, "invasion skip", "not what the invasion is waiting for"),
        (f"{INVADE}; {FALLEN}; party slash bob 4", "invasion move sanctum --force", "invasion end"),
        (TRAPPED, "invasion move sanctum", "not what the invasion is waiting for"),
        (f"{TRAPPED}; invasion next --result 4", "invasion hit ann bob", "No blow is left for Bob"),
        ("", "set gang morale 2", "morale must be from 0 to 1"),
        ("", "set dungeon tier 5", "tier must be from 0 to 4"),
        ("", "set dungeon rooms.sanctum.passages [sanctum]", "must lead to another room"),
        ("dungeon add trap Pit", "set dungeon rooms.stairway.defences.pit.empty true", "a trap"),
        ("", "set heroes members.ann.hireling Cook", "a hireling has no class"),
        ("", "set campaign rules.minions.most 1", "less than fewest"),
    ],
)
def test_a_refusal_gives_its_own_reason(lair, script, line, reason):
    play(lair, script)
    assert reason in " ".join(lair(f"wo {line}", exit=1).err.split())


@pytest.mark.parametrize(
    ("script", "what", "value"),
    [
        ("party slash ann 9", "heroes members.ann.slashes", 4),
        ("party slash ann; party slash ann -9", "heroes members.ann.slashes", 0),
        ("set heroes members.ann.slashes 9; party slash ann -1", "heroes members.ann.slashes", 3),
        ("party defend ann 3 --result 4", "heroes members.ann.slashes", 2),
        ("party attack ann; " * 3 + "party attack ann --force", "heroes members.ann.moves_made", 3),
        (f"{DESTROYED}; minions heal gang", "gang destroyed", False),
        (
            "set campaign rules.minions.bloodied_twice_destroys false; "
            + "minions harm gang; " * 2,
            "gang destroyed",
            False,
        ),
        (
            "minions new Two --job grunts --members 2; minions new Five --job grunts --members 5",
            "five members",
            5,
        ),
        ("dungeon add creature Bear --tier 2", "dungeon rooms.stairway.defences.bear.tier", 2),
        (
            "set dungeon tier 3; dungeon add creature Bear",
            "dungeon rooms.stairway.defences.bear.tier",
            3,
        ),
        (
            "dungeon disconnect entrance stairway --force; dungeon add room --name Pit",
            "dungeon rooms.pit.passages",
            ["entrance"],
        ),
        (
            "set campaign rules.minions.starting_morale 5; minions new Keen --job grunts",
            "keen morale",
            1,
        ),
        ("minions assign gang sanctum; dungeon remove stairway", "gang room", "sanctum"),
        (
            f"{EMPTY_LAIR}; dungeon add creature Owl --in stairway --tier 2 --force",
            "dungeon rooms.stairway.defences.owl.tier",
            2,
        ),
        (
            f"{EMPTY_LAIR}; dungeon add creature Owl --in sanctum --force",
            "dungeon rooms.sanctum.defences.owl.tier",
            1,
        ),
        (f"{FORK}; invasion path pit --result 4", "invasion room", "pit"),
        (f"{FORK}; invasion path pit --result 3", "invasion shunned", "pit"),
        ("dungeon disconnect sanctum stairway --force", "dungeon rooms.sanctum.passages", []),
        ("dungeon disconnect stairway sanctum --force", "dungeon rooms.sanctum.passages", []),
        ("dungeon remove stairway", "dungeon rooms.sanctum.passages", ["entrance"]),
        (
            f"{TRAPPED}; invasion next --result 4; invasion hit bob --slashes 3",
            "heroes members.bob.slashes",
            3,
        ),
        (f"{TRAPPED}; invasion next --result 4; invasion skip", "heroes members.bob.slashes", 0),
        (f"{TRAPPED}; invasion skip", "invasion spent", []),
        (f"{TRAPPED}; invasion move sanctum --force", "invasion waiting", []),
        (
            f"dungeon add lock Door --in entrance; {INVADE}; invasion skip",
            "invasion spent",
            ["door"],
        ),
        (f"{INVADE}; invasion alarm gang gang; invasion alarm", "invasion aware", ["gang"]),
        (f"{INVADE}; invasion place gang stairway", "invasion aware", ["gang"]),
        (f"{INVADE}; invasion place gang sanctum", "invasion aware", []),
        (
            f"{INVADE}; minions new Late --job grunts --force; invasion next",
            "invasion room",
            "stairway",
        ),
    ],
)
def test_what_play_leaves_in_the_files(lair, script, what, value):
    play(lair, script)
    assert lair.json(f"wo get {what}")["value"] == value


@pytest.mark.parametrize(
    ("script", "line", "report"),
    [
        ("", "party defend ann 0 --result 4", {"stopped": 0}),
        ("party slash ann 3", "party slash ann 3", {"amount": 1, "slashes": 4, "down": True}),
        ("", "dungeon connect entrance sanctum", {"open": True}),
        ("", "dungeon disconnect entrance stairway --force", {"open": False}),
        ("", "dungeon remove stairway", {"open": True, "rooms": ["entrance", "sanctum"]}),
        (f"{INVADE}; {FALLEN}", "invasion end", {"down": 1, "standing": 1}),
        (INVADE, "invasion next", {"room": "stairway", "back": False}),
    ],
)
def test_what_a_command_reports(lair, script, line, report):
    play(lair, script)
    assert report in [
        {key: event.get(key) for key in report} for event in lair.events(f"wo {line}")
    ]
