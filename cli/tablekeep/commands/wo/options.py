"""What the commands that roll pools share: --result, --pool, and the ways to push a roll."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar

import click

from tablekeep.commands.declare import Choice, Name, command
from tablekeep.commands.runner import Request, Runner, happened_of
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.games import WICKED
from tablekeep.views.report import Happened, Report
from tablekeep.views.wicked.pool import PickUp
from tablekeep.wicked.characters.actions import Attempted, Intent, Teammate
from tablekeep.wicked.characters.character import CHARACTERS, Character
from tablekeep.wicked.characters.content import ABILITIES, ACTIONS
from tablekeep.wicked.characters.hands import Crew
from tablekeep.wicked.clocks import CLOCKS
from tablekeep.wicked.pool import (
    LEVELS,
    OUTCOMES,
    POSITIONS,
    SIDES,
    Call,
    Called,
    Level,
    Outcome,
    Part,
    PoolsWanted,
    Position,
    Unrolled,
)

F = TypeVar("F", bound=Callable[..., Any])

WHO = Name(CHARACTERS)
ACTION = Name(ACTIONS)
POSITION: Choice[Position] = Choice(
    POSITIONS,
    {
        "доминирующая": "dominant",
        "равная": "default",
        "отчаянная": "dire",
        "смертельная": "deadly",
    },
)
EFFECT: Choice[Level] = Choice(
    LEVELS, {"сильный": "strong", "нормальный": "default", "слабый": "weak", "нулевой": "zero"}
)
OUTCOME: Choice[Outcome] = Choice(
    OUTCOMES,
    {
        "fail": "failure",
        "crit": "critical",
        "провал": "failure",
        "смешанный": "mixed",
        "успех": "success",
        "крит": "critical",
        "критический": "critical",
    },
)

position_option = click.option(
    "--position", "-p", type=POSITION, default="default", help="How bad a consequence would be."
)
effect_option = click.option(
    "--effect", "-e", type=EFFECT, default="default", help="How much the action achieves."
)
heart_option = click.option("--heart", is_flag=True, help="Spend a dark heart for +1d.")
bonus_option = click.option(
    "--bonus",
    type=click.IntRange(-99, 99),
    default=0,
    metavar="N",
    help="Add dice, or take them away, on the GM's word.",
)
use_option = click.option(
    "--use",
    type=Name(ABILITIES),
    multiple=True,
    metavar="POWER",
    help="Invoke an ability or a room on this roll. May be repeated.",
)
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
    for option in reversed(_INTENT):
        function = option(function)
    return function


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
) -> Callable[[Attempted], list[Event]]:
    """What turns a roll into its events, with any slashes that it deals."""
    if against is None:
        if defends:
            raise Usage("Say who defends.", "Add --against WHO.")
        return lambda blow: blow.events
    from tablekeep.wicked.dungeon.battle import strike
    from tablekeep.wicked.dungeon.parties import find_foe

    world, foe = request.world, find_foe(request.world, against)
    return lambda blow: blow.events + strike(world, foe, blow, request.dice, defends=defends)


def ratings(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    """Read `smash=3,scan=1`."""
    dots: dict[str, int] = {}
    for pair in filter(str.strip, ",".join(given).split(",")):
        found = re.fullmatch(r"\s*([^=]+?)\s*=\s*([0-9]{1,3})\s*", pair)
        if not found:
            raise click.BadParameter(f"{pair} is not an action and its dots, such as smash=3.")
        if found[1] in dots:
            raise click.BadParameter(f"{found[1]} is given twice.")
        dots[found[1]] = int(found[2])
    return dots


def roller(request: Request, who: str) -> Character | Crew:
    """The character called `who`, or a bare pool if it is a number."""
    if number := re.fullmatch(r"([-+]?[0-9]{1,9})[dк]?", who.replace("−", "-"), re.IGNORECASE):
        return Crew(parts=(Part(reason="pool", dice=int(number[1])),))
    if re.fullmatch(r"[-+]?[0-9]*[.,dк]?[0-9]+([-+][0-9]+)?", who) and not (
        request.in_campaign and request.world[CHARACTERS].match(who)
    ):
        raise Usage(
            f"{who[:20]} is not the size of a pool.",
            "Give a small whole number, such as 3. For other dice there is `wo dice 2d6+3`.",
        )
    _ = request.saved  # Outside a campaign, say that rather than that nobody has the name.
    return request.world[CHARACTERS].find(who)


def rolling(
    *, examples: Sequence[str], name: str | None = None, anywhere: bool = False
) -> Callable[[Callable[..., Iterable[Event] | Happened]], click.Command]:
    """An action that rolls pools. Its rules take --result and --pool without knowing of them."""

    def declare(function: Callable[..., Iterable[Event] | Happened]) -> click.Command:
        @wraps(function)
        def run(runner: Runner, calls: tuple[Call, ...], count: bool, **params: Any) -> Report:
            def act(request: Request) -> Happened:
                return happened_of(function(request, **params))

            if count and calls:
                raise Usage("--pool rolls nothing, so it takes no --result.", "Leave one out.")
            if count:
                return _counted(runner, act)
            return runner.act((lambda request: _called(request, act, calls)) if calls else act)

        own = getattr(function, "__click_params__", [])
        vars(run)["__click_params__"] = [_POOL, _RESULT, *own]
        declared = command(
            WICKED, examples=examples, name=name, writes=True, dice=True, packs=anywhere
        )
        return declared(run)

    return declare


def _calls(ctx: click.Context, param: click.Parameter, text: str | None) -> tuple[Call, ...]:
    if text is None:
        return ()
    faces = {str(face): face for face in range(1, SIDES + 1)}
    words = text.replace(",", " ").split()
    if not words or any(word not in faces and not word.isalpha() for word in words):
        raise click.BadParameter(f"give the die that counts, from 1 to {SIDES}, or crit.")
    return tuple(faces.get(word) or OUTCOME.convert(word, param, ctx) for word in words)


_RESULT = click.Option(
    ["--result", "calls"],
    metavar="FACE|crit",
    callback=_calls,
    help="What real dice gave: the die that counts, or crit. One for each pool: 5,6.",
)
_POOL = click.Option(
    ["--pool", "count"], is_flag=True, help="Say how many dice to pick up, and why. Roll nothing."
)


def _called(
    request: Request, act: Callable[[Request], Happened], calls: Sequence[Call]
) -> Happened:
    dice = Called(request.dice, calls)
    happened = act(request.with_dice(dice))
    dice.finish()
    return happened


def _counted(runner: Runner, act: Callable[[Request], Happened]) -> PickUp:
    try:
        runner.look(lambda request: act(request.with_dice(Unrolled(request.dice.seed))))
    except PoolsWanted as wanted:
        return PickUp.of(wanted.pools, wanted.empty)
    raise Usage("This rolls no pool, so there are no dice to pick up.", "Leave out --pool.")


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
