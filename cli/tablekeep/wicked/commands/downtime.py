"""`wo downtime`: what the wicked ones, their minions and the imps do while they lurk."""

from collections.abc import Callable
from typing import Any, get_args

import click

from tablekeep.commands.declare import Choice, Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands import intents, options
from tablekeep.wicked.commands.flags import (
    NAME,
    TIER,
    force_option,
    free_option,
    pay_options,
    paying,
    secret_option,
    text_option,
)
from tablekeep.wicked.commands.options import ACTION, POSITION, WHO, F
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.cycle import downtime, works
from tablekeep.wicked.rules.cycle.activities import ACTIVITIES
from tablekeep.wicked.rules.cycle.projects import PROJECTS, Makes
from tablekeep.wicked.rules.cycle.workers import find_worker
from tablekeep.wicked.rules.cycle.works import ProjectRequest
from tablekeep.wicked.rules.dungeon.minions import JOBS, MINIONS
from tablekeep.wicked.views.cycle.projects import Downtime, downtime_status


def _stacked(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


brief_options = _stacked(
    click.argument("activity", type=Name(ACTIVITIES)),
    click.argument("name", type=NAME),
    click.option("--tier", type=TIER, help="The tier of what is made; by default 1, or a room's."),
    click.option(
        "--as",
        "makes",
        type=Choice(get_args(Makes)),
        metavar="KIND",
        help="Build a room, lock, trick or trap; recruit minions or a creature; leave a prisoner "
        "broken.",
    ),
    click.option(
        "--in", "--off", "room", metavar="ROOM", help="Where it goes, or what a room opens off."
    ),
    click.option("--job", type=Name(JOBS), help="The job of the minions who are recruited."),
    text_option,
    click.option("--materials", is_flag=True, help="The special materials for a room are at hand."),
    secret_option,
    force_option,
)
roll_options = _stacked(
    click.option("--position", "-p", type=POSITION, help="By default, the activity's."),
    options.effect_option,
    options.heart_option,
    click.option("--bargain", is_flag=True, help="Take a dark bargain for +1d."),
    click.option("--go-hard", is_flag=True, help="Trade a step of position for a step of effect."),
    options.use_option,
    options.bonus_option,
)


@rolling(
    examples=[
        "wo downtime grok build prison --action smash",
        'wo downtime imps build "Spiked pit" --as trap --tier 2 --in stairway',
        'wo downtime vex recruit "Gutter Rats" --job thieves',
        'wo downtime vex brew "Bottled night" --tier 2 --risk-it',
        'wo downtime grok torture "The miller" --as broken',
    ]
)
@click.argument("who", type=Name(CHARACTERS, MINIONS))
@brief_options
@click.option("--action", "-a", type=ACTION, help="The action rolled; by default the activity's.")
@roll_options
@click.option("--morale", is_flag=True, help="Minions spend their morale for +1d.")
@click.option("--risk-it", is_flag=True, help="Unless it succeeds, reroll at once at more risk.")
@click.option("--extra", is_flag=True, help="Use up no downtime action, as in a flashback.")
@pay_options
def work(
    request: Request,
    who: str,
    activity: str,
    action: str | None,
    morale: bool,
    risk_it: bool,
    extra: bool,
    payer: str | None,
    free: bool,
    **flags: Any,
) -> list[Event]:
    """Spend a downtime action on the project called NAME, beginning it if it is new.

    WHO is a character, a minion pack or `imps`. ACTIVITY is brew, build, contact, craft, incant,
    recruit or torture. NAME is a type of room to build, a prisoner to torture, or any words.
    """
    world = request.world
    worker, doing = find_worker(world, who), world[ACTIVITIES].find(activity)
    brief = ProjectRequest(**{key: flags.pop(key) for key in ProjectRequest.__annotations__})
    flags["position"] = flags["position"] or doing.position
    intent = intents.intent(world, (action or doing.action) if worker else None, **flags)
    shift = downtime.DowntimeAction(
        worker=worker,
        intent=intent,
        pay=paying(world, payer, free),
        extra=extra,
        morale=morale,
        risk_it=risk_it,
    )
    return downtime.work(world, request.dice, doing, brief, shift)


@rolling(examples=["wo downtime risk", "wo downtime risk prison"])
@click.argument("project", type=Name(PROJECTS), required=False)
def risk(request: Request, project: str | None) -> list[Event]:
    """Risk it: throw away a roll that fell short, and roll again in a worse position."""
    world = request.world
    return downtime.risk(world, request.dice, world[PROJECTS].find(project) if project else None)


@action(WICKED, examples=["wo downtime tick prison 2", "wo downtime tick glider --from factory"])
@click.argument("project", type=Name(PROJECTS))
@click.argument("amount", type=int, required=False)
@click.option("--from", "source", metavar="POWER", help="The room or ability that gives the ticks.")
def tick(request: Request, project: str, amount: int | None, source: str | None) -> list[Event]:
    """Tick a project with no roll, and finish it if that fills it."""
    world = request.world
    return downtime.tick(world, request.dice, world[PROJECTS].find(project), amount, source)


@action(WICKED, examples=["wo downtime new craft Glider --tier 2 --for vex"], creates=True)
@brief_options
@click.option("--for", "owner", type=WHO, help="Who pays for it and gets what it makes.")
@free_option
def new(
    request: Request, activity: str, owner: str | None, free: bool, **brief: Any
) -> list[Event]:
    """Begin a project without working on it yet."""
    world, pay = request.world, paying(request.world, owner, free)
    doing = world[ACTIVITIES].find(activity)
    return works.begin(world, request.dice, doing, ProjectRequest(**brief), pay.payer, pay)[1]


@query(WICKED, name="list", examples=["wo downtime list"], players=True)
def list_projects(request: Request) -> Downtime:
    """List the projects in hand, and who has an action left."""
    return downtime_status(request.world, players=request.players)


@action(WICKED, examples=["wo downtime remove prison"])
@click.argument("project", type=Name(PROJECTS))
def remove(request: Request, project: str) -> list[Event]:
    """Give a project up."""
    return [works.remove(request.world, request.world[PROJECTS].find(project))]


menu = group_showing(
    list_projects,
    "downtime",
    "Build, brew, recruit and the rest.",
    work, risk, tick, new, list_projects, remove,
    usual=work,
)  # fmt: skip
