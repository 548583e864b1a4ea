"""`wo downtime`: what the wicked ones, their minions and the imps do while they lurk."""

from typing import Any, get_args

import click

from tablekeep.commands.declare import Choice, Lookup, Name, action, query, with_options
from tablekeep.commands.running.request import Request
from tablekeep.core.events import Event
from tablekeep.wicked.commands import flags, intents, options
from tablekeep.wicked.commands.options import ACTION, CHARACTER, POSITION
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.characters.belongings import Payment
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.cycle import downtime, works
from tablekeep.wicked.rules.cycle.content import ACTIVITIES, Activity
from tablekeep.wicked.rules.cycle.projects import PROJECTS, Makes, Project
from tablekeep.wicked.rules.cycle.workers import find_worker
from tablekeep.wicked.rules.cycle.works import ProjectRequest
from tablekeep.wicked.rules.dungeon.minions import JOBS, MINIONS
from tablekeep.wicked.views.cycle.projects import Downtime, downtime_status

project_options = with_options(
    click.argument("activity", type=Lookup(ACTIVITIES)),
    click.argument("name", type=flags.NAME),
    click.option(
        "--tier", type=flags.TIER, help="The tier of what is made; by default 1, or a room's."
    ),
    click.option(
        "--as",
        "makes",
        type=Choice(get_args(Makes)),
        metavar="KIND",
        help="Build a room, lock, trick or trap; recruit minions or a creature; leave a prisoner "
        "broken; craft a contraption.",
    ),
    click.option(
        "--in", "--off", "room", metavar="ROOM", help="Where it goes, or what a room opens off."
    ),
    click.option("--job", type=Name(JOBS), help="The job of the minions who are recruited."),
    flags.text_option,
    click.option("--materials", is_flag=True, help="The special materials for a room are at hand."),
    flags.secret_option,
    flags.force_option,
)
"""Add ACTIVITY, and all that makes a `ProjectRequest`."""


@rolling(
    "wo downtime grok build prison --action smash",
    'wo downtime imps build "Spiked pit" --as trap --tier 2 --in stairway',
    'wo downtime vex recruit "Gutter Rats" --job thieves',
    'wo downtime vex brew "Bottled night" --tier 2 --risk-it',
    'wo downtime grok torture "The miller" --as broken',
)
@click.argument("who", type=Name(CHARACTERS, MINIONS))
@project_options
@click.option("--action", "-a", type=ACTION, help="The action rolled; by default the activity's.")
@click.option("--position", "-p", type=POSITION, help="By default, the activity's.")
@options.effect_option
@options.heart_option
@options.bargain_option
@options.go_hard_option
@options.use_option
@options.bonus_option
@click.option("--morale", is_flag=True, help="Minions spend their morale for +1d.")
@click.option("--ingredient", metavar="ITEM", help="A valuable that goes into a potion, for +1d.")
@click.option("--risk-it", is_flag=True, help="Unless it succeeds, reroll at once at more risk.")
@click.option("--extra", is_flag=True, help="Use up no downtime action, as in a flashback.")
@flags.pay_options
def work(
    request: Request, who: str, activity: Activity, action: str | None, **given: Any
) -> list[Event]:
    """Spend a downtime action on the project called NAME, beginning it if it is new.

    WHO is a character, a minion pack or `imps`. ACTIVITY is brew, build, contact, craft, incant,
    recruit or torture. NAME is a type of room to build, a prisoner to torture, or any words.
    """

    def taken(*keys: str) -> dict[str, Any]:
        return {key: given.pop(key) for key in keys}

    world, worker = request.world, find_worker(request.world, who)
    of_project = given.keys() & ProjectRequest.__annotations__
    wanted = ProjectRequest(activity=activity, **taken(*of_project))
    wanted = wanted.replace(secret=wanted.secret or bool(worker and worker.secret))
    pay = Payment(**taken("payer", "free"))
    terms = taken("extra", "morale", "risk_it", "ingredient")
    given["position"] = given["position"] or activity.position
    intent = intents.intent(
        world, (action or activity.action) if worker else None, aside=True, **given
    )
    spent = downtime.DowntimeAction(worker=worker, intent=intent, pay=pay, **terms)
    return downtime.work(world, request.dice, wanted, spent)


@rolling("wo downtime risk", "wo downtime risk prison")
@click.argument("project", type=Lookup(PROJECTS), required=False)
def risk(request: Request, project: Project | None) -> list[Event]:
    """Risk it: throw away a roll that fell short, and roll again in a worse position."""
    return downtime.risk(request.world, request.dice, project)


@action("wo downtime tick prison 2", "wo downtime tick glider --from factory")
@click.argument("project", type=Lookup(PROJECTS))
@click.argument("amount", type=int, required=False)
@click.option("--from", "source", metavar="POWER", help="The room or ability that gives the ticks.")
def tick(request: Request, project: Project, amount: int | None, source: str | None) -> list[Event]:
    """Tick a project with no roll, and finish it if that fills it."""
    return downtime.tick(request.world, request.dice, project, amount, source)


@action("wo downtime new craft Glider --tier 2 --for vex", creates=True)
@project_options
@click.option("--for", "owner", type=CHARACTER, help="Who pays for it and gets what it makes.")
@flags.free_option
def new(request: Request, free: bool, **given: Any) -> list[Event]:
    """Begin a project without working on it yet."""
    return works.begin(request.world, request.dice, ProjectRequest(**given), Payment(free=free))[1]


@query("wo downtime list", name="list", players=True)
def list_projects(request: Request) -> Downtime:
    """List the projects in hand, and who has an action left."""
    return downtime_status(request.world, players=request.players)


@action("wo downtime remove prison")
@click.argument("project", type=Lookup(PROJECTS))
def remove(request: Request, project: Project) -> list[Event]:
    """Give a project up."""
    return [works.remove(request.world, project)]


menu = group_showing(
    "downtime", "Build, brew, recruit and the rest.",
    work, risk, tick, new, list_projects, remove, usual=True,
)  # fmt: skip
