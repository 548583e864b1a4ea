"""The flags of an action roll, and how they become the `Intent` that the rules take."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import click

from tablekeep.commands.declare import Name, with_options
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound, Usage
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.commands import options
from tablekeep.wicked.commands import stakes as plain_words
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, Teammate
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.characters.rollers import Actor, NonCharacter
from tablekeep.wicked.rules.clocks import CLOCKS
from tablekeep.wicked.rules.cycle.state import CYCLE, Stage
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.pool import Part

intent_options = with_options(
    plain_words.argument,
    options.position_option,
    options.effect_option,
    click.option("--clock", type=Name(CLOCKS), help="The clock that the action fills."),
    click.option("--danger", type=Name(CLOCKS), help="The clock that its consequence fills."),
    click.option("--aside", is_flag=True, help="Leave the scene's position and clocks out of it."),
    options.heart_option,
    options.bargain_option,
    click.option("--price", metavar="TEXT", help="Take a dark bargain, at this price."),
    options.go_hard_option,
    click.option(
        "--assist",
        type=options.WHO,
        multiple=True,
        metavar="WHO",
        help="Adds effect and shares the risk.",
    ),
    click.option(
        "--team",
        type=options.WHO,
        multiple=True,
        metavar="WHO[=ACTION]",
        help="Rolls too, and the best result counts. May be repeated.",
    ),
    click.option(
        "--team-heart",
        type=options.WHO,
        multiple=True,
        metavar="WHO",
        help="A teammate spends a heart.",
    ),
    options.use_option,
    options.bonus_option,
)
"""Every flag of an action roll, and its last arguments. Hand them on to `intent`."""


def intent(
    world: World,
    action: str | None,
    *,
    stakes: Sequence[str] | None = None,
    position: str | None = None,
    effect: str | None = None,
    clock: str | None = None,
    danger: str | None = None,
    aside: bool = False,
    bargain: bool = False,
    price: str | None = None,
    assist: Sequence[str] = (),
    team: Sequence[str] = (),
    team_heart: Sequence[str] = (),
    **fields: Any,
) -> Intent:
    """`fields` are the flags that `Intent` takes as they are."""
    if stakes is not None:
        action, stakes = plain_words.skipping(world[ACTIONS], action, stakes)
    given = plain_words.read(stakes or (), position=position, effect=effect)
    stage = (None if aside else world.one(CYCLE).scene_stage) or Stage()
    # A blow at an adventurer slashes hearts instead.
    usual = None if fields.get("foe", "").startswith("parties/") else stage.clock
    return Intent(
        position=given["position"] or stage.position,
        effect=given["effect"] or "default",
        action=world[ACTIONS].find(action).id if action else None,
        clock=world[CLOCKS].find(clock) if clock else stage.running(world, usual),
        danger=world[CLOCKS].find(danger) if danger else stage.running(world, stage.danger),
        bargain=price or ("" if bargain else None),
        assists=tuple(world[CHARACTERS].find(name) for name in assist),
        team=_team(world, team, team_heart) if team or team_heart else (),
        **fields,
    )


against_options = with_options(
    click.option(
        "--against",
        "-a",
        type=options.OPPONENT,
        metavar="WHO",
        help="The adventurer whose hearts it slashes, or a faction.",
    ),
    click.option("--defends", is_flag=True, help="They answer with a defensive move."),
)
"""The flags that make an action a blow at an adventurer. Hand them on to `roll_action`."""


def roll_action(
    request: Request, rule: Callable[[Intent], ActionResult], defends: bool, **flags: Any
) -> list[Event]:
    """Roll by `rule` as the flags say, and slash the adventurer whom --against names."""
    world, against = request.world, flags.pop("against")
    wanted = intent(world, **flags, foe=find_opponent(world, against) if against else "")
    if against is None:
        if defends:
            raise Usage("Say who defends.", "Add --against WHO.")
        return rule(wanted).events
    from tablekeep.wicked.rules.dungeon.battle import strike
    from tablekeep.wicked.rules.dungeon.parties import find_foe

    if wanted.foe.startswith("factions/") and not defends:
        return rule(wanted).events
    foe = find_foe(world, against)
    blow = rule(wanted)
    return blow.events + strike(world, foe, blow, request.dice, defends=defends)


def find_opponent(world: World, name: str) -> str:
    """The `ref` of the adventurer, or else the faction, whom a person means."""
    from tablekeep.wicked.rules.cycle.factions import FACTIONS
    from tablekeep.wicked.rules.dungeon.parties import find_foe

    try:
        return find_foe(world, name).about["subjects"][0].ref
    except NotFound as missing:
        if not world[FACTIONS].match(name):
            raise missing.among(name, world[FACTIONS].candidates()) from None
        return world[FACTIONS].find(name).subject.ref


def roller(request: Request, who: str) -> Actor:
    """The character called `who`, or a bare pool if it is a number."""
    # Compiling a pattern is slow, so a plain number or name is recognised without one.
    number = who.replace("−", "-")[: -1 if who.endswith(tuple("dDкК")) else None]
    digits = number[number.startswith(("+", "-")) :]
    if digits.isascii() and digits.isdecimal() and len(digits) < 10:
        return NonCharacter(parts=(Part(reason=Why("pool"), dice=int(number)),))
    dice = who[-1:].isdecimal() and re.fullmatch(r"[-+]?[0-9]*[.,dк]?[0-9]+([-+][0-9]+)?", who)
    if dice and not (request.campaign and request.world[CHARACTERS].match(who)):
        raise Usage(
            f"{who[:20]} is not the size of a pool.",
            "Give a small whole number, such as 3. For other dice there is `wo dice 2d6+3`.",
        )
    _ = request.saved  # Outside a campaign, say that rather than that nobody has the name.
    return request.world[CHARACTERS].find(who)


def _team(world: World, team: Sequence[str], hearts: Sequence[str]) -> tuple[Teammate, ...]:
    spending = [world[CHARACTERS].find(name) for name in hearts]
    mates = []
    for name, _, action in (word.partition("=") for words in team for word in words.split(",")):
        character = world[CHARACTERS].find(name.strip())
        id = world[ACTIONS].find(action).id if action else None
        mates.append(Teammate(character=character, action=id, heart=character in spending))
    for character in spending:
        if all(mate.character is not character for mate in mates):
            raise Usage(
                f"{character.name} is not in the team.",
                f"Add --team {character.id}. The leader spends a heart with --heart.",
            )
    return tuple(mates)
