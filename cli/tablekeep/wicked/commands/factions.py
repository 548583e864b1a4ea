"""`wo faction`: the powers of the sandbox."""

from typing import Any

import click

from tablekeep.commands.declare import Choice, Lookup, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.wicked.commands.clocks import then_option
from tablekeep.wicked.commands.flags import NAME, force_option, notes_option, trait_option
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_showing, with_show
from tablekeep.wicked.rules.clocks import CLOCKS, Clock
from tablekeep.wicked.rules.cycle import factions
from tablekeep.wicked.rules.cycle.factions import ALIGNMENTS, FACTIONS, Faction
from tablekeep.wicked.views.cycle.factions import FactionList, faction_list


@action('wo faction new Abbey --tier 2 --goal "Bless the mines"', creates=True)
@click.argument("name", type=NAME)
@click.option("--tier", type=int, default=1, show_default=True, help="Its strength.")
@click.option("--alignment", type=Choice(ALIGNMENTS), default="light", help="Its side.")
@click.option("--text", default="", help="What the locals know of it.")
@click.option("--goal", "goals", type=NAME, multiple=True, help="A goal, which gets a clock.")
@trait_option
@notes_option
@click.option("--secret", is_flag=True, help="Hide it and its clocks from the players.")
def new(request: Request, name: str, goals: tuple[str, ...], **given: Any) -> list[Event]:
    """Add a faction to the sandbox."""
    if len(set(goals)) < len(goals):
        raise Usage("The same --goal is given twice.", "Give each goal once.")
    given["traits"] = [trait.id for trait in given["traits"]]
    world, made = request.world, Faction(id=slug(name, FACTIONS.noun), name=name, **given)
    return [factions.add(world, made), *(factions.add_goal(world, made, goal) for goal in goals)]


@action('wo faction goal abbey "Find the dungeon" --secret', creates=True)
@click.argument("faction", type=Lookup(FACTIONS))
@click.argument("text", type=NAME)
@click.option("--size", type=int, help="The segments of its clock.")
@click.option("--secret", is_flag=True, help="Hide the clock from the players.")
@then_option
@force_option
def goal(
    request: Request, faction: Faction, text: str, size: int | None, **flags: Any
) -> list[Event]:
    """Give a faction a goal, with a clock that `wo clock` can tick or remove."""
    made = factions.add_goal(request.world, faction, text, size, **flags)
    return [made] if flags["force"] else [made, *factions.too_many_goals(request.world, faction)]


@rolling("wo faction roll abbey", "wo faction roll")
@click.argument("faction", type=Lookup(FACTIONS), required=False)
@click.argument("clock", type=Lookup(CLOCKS), required=False)
def roll(request: Request, faction: Faction | None, clock: Clock | None) -> list[Event]:
    """Roll a faction's tier towards a clock, by default its first; with no FACTION, all roll."""
    if faction:
        return factions.act(request.world, request.dice, faction, clock)
    if events := factions.all_act(request.world, request.dice):
        return events
    raise Refusal("No faction has an unfinished clock.", "Give one a goal with `wo faction goal`.")


@query("wo faction list --players", name="list", players=True)
def list_factions(request: Request) -> FactionList:
    """List the factions with their clocks, strongest first."""
    return faction_list(request.world, players=request.players)


@action("wo faction remove abbey")
@click.argument("faction", type=Lookup(FACTIONS))
def remove(request: Request, faction: Faction) -> list[Event]:
    """Take a faction out of the sandbox, with its clocks."""
    return factions.remove(request.world, faction)


faction = with_show(
    group_showing(
        "faction", "Keep the factions and their clocks.", new, goal, roll, list_factions, remove
    )
)
