"""The flags of an action roll, and how they become the `Intent` that the rules take."""

import re
from collections.abc import Callable, Sequence

import click

from tablekeep.commands.declare import Name, with_options
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.commands.options import (
    WHO,
    F,
    bonus_option,
    effect_option,
    heart_option,
    position_option,
    use_option,
)
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, Teammate
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.characters.rollers import NonCharacter
from tablekeep.wicked.rules.clocks import CLOCKS
from tablekeep.wicked.rules.pool import Level, Part, Position

_INTENT = (
    position_option,
    effect_option,
    click.option("--clock", type=Name(CLOCKS), help="The clock that the action fills."),
    click.option("--danger", type=Name(CLOCKS), help="The clock that its consequence fills."),
    heart_option,
    click.option("--bargain", is_flag=True, help="Take a dark bargain for +1d."),
    click.option("--price", metavar="TEXT", help="Take a dark bargain, at this price."),
    click.option("--go-hard", is_flag=True, help="Trade a step of position for a step of effect."),
    click.option(
        "--assist", type=WHO, multiple=True, metavar="WHO", help="Adds effect and shares the risk."
    ),
    click.option(
        "--team",
        type=WHO,
        multiple=True,
        metavar="WHO[=ACTION]",
        help="Rolls too, and the best result counts. May be repeated.",
    ),
    click.option(
        "--team-heart", type=WHO, multiple=True, metavar="WHO", help="A teammate spends a heart."
    ),
    use_option,
    bonus_option,
)


def intent_options(function: F) -> F:
    """Every flag of an action roll. Hand them on to `intent`."""
    return with_options(function, _INTENT)


def intent(
    world: World,
    action: str | None,
    *,
    position: Position = "default",
    effect: Level = "default",
    clock: str | None = None,
    danger: str | None = None,
    heart: bool = False,
    bargain: bool = False,
    price: str | None = None,
    go_hard: bool = False,
    assist: Sequence[str] = (),
    team: Sequence[str] = (),
    team_heart: Sequence[str] = (),
    use: Sequence[str] = (),
    bonus: int = 0,
) -> Intent:
    return Intent(
        action=world[ACTIONS].find(action).id if action else None,
        position=position,
        effect=effect,
        clock=world[CLOCKS].find(clock) if clock else None,
        danger=world[CLOCKS].find(danger) if danger else None,
        heart=heart,
        bargain=price or ("" if bargain else None),
        go_hard=go_hard,
        assists=tuple(world[CHARACTERS].find(name) for name in assist),
        team=_team(world, team, team_heart) if team or team_heart else (),
        use=tuple(use),
        bonus=bonus,
    )


def against_options(function: F) -> F:
    """The flags that make an action a blow at an adventurer. Hand them on to `aimed`."""
    against = click.option(
        "--against", metavar="WHO", help="The adventurer whose hearts it slashes."
    )
    defends = click.option("--defends", is_flag=True, help="They answer with a defensive move.")
    return against(defends(function))


def aimed(
    request: Request, against: str | None, defends: bool
) -> Callable[[ActionResult], list[Event]]:
    """What turns a roll into its events, with any slashes that it deals."""
    if against is None:
        if defends:
            raise Usage("Say who defends.", "Add --against WHO.")
        return lambda blow: blow.events
    from tablekeep.wicked.rules.dungeon.battle import strike
    from tablekeep.wicked.rules.dungeon.parties import find_foe

    world, foe = request.world, find_foe(request.world, against)
    return lambda blow: blow.events + strike(world, foe, blow, request.dice, defends=defends)


def roller(request: Request, who: str) -> Character | NonCharacter:
    """The character called `who`, or a bare pool if it is a number."""
    if number := re.fullmatch(r"([-+]?[0-9]{1,9})[dк]?", who.replace("−", "-"), re.IGNORECASE):
        return NonCharacter(parts=(Part(reason="pool", dice=int(number[1])),))
    if re.fullmatch(r"[-+]?[0-9]*[.,dк]?[0-9]+([-+][0-9]+)?", who) and not (
        request.campaign and request.world[CHARACTERS].match(who)
    ):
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
