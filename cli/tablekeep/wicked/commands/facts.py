"""`wo fact`, `wo reveal` and `wo hide`: what is known, and what is not."""

from typing import Any

import click

from tablekeep.commands.declare import Lookup, Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked.commands.flags import NAME, secret_option
from tablekeep.wicked.commands.fortune import odds_options
from tablekeep.wicked.commands.options import CHARACTER
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.characters import using
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.clocks import CLOCKS
from tablekeep.wicked.rules.cycle import facts, secrets
from tablekeep.wicked.rules.cycle.factions import FACTIONS
from tablekeep.wicked.rules.cycle.facts import FACTS, WorldFact
from tablekeep.wicked.rules.cycle.fortune import GmOdds
from tablekeep.wicked.rules.lore.things import LORE
from tablekeep.wicked.views.cycle.facts import FactList, fact_list

THING = Name(FACTS, CLOCKS, FACTIONS, CHARACTERS, LORE)

by_option = click.option("--by", type=CHARACTER, help="Whose player proposes it.")


@action('wo fact yes "There are farms by the road" --by vex', dice=True)
@click.argument("text", type=NAME)
@by_option
@click.option("--use", metavar="POWER", help="The ability or room that establishes it.")
def yes(request: Request, text: str, by: Character | None, use: str | None) -> list[Event]:
    """Accept a fact that is plausible, or that an ability or a room establishes."""
    if use and by is None:
        raise Usage(f"Somebody must invoke {use}.", "Say who with --by.")
    paid = using.use(request.world, by, use, request.dice) if use and by else []
    return [*paid, facts.answer(request.world, text, "so", by)]


@action('wo fact no "The baron owes us money"')
@click.argument("text", type=NAME)
@by_option
def no(request: Request, text: str, by: Character | None) -> list[Event]:
    """Turn down a fact that does not fit."""
    return [facts.answer(request.world, text, "untrue", by)]


@rolling('wo fact maybe "The postern is unlocked" bad')
@click.argument("text", type=NAME)
@odds_options
@by_option
def maybe(request: Request, text: str, by: Character | None, **odds: Any) -> list[Event]:
    """Leave a fact to a fortune roll."""
    return facts.leave_to_fortune(request.world, request.dice, text, GmOdds(**odds), by)


@action('wo fact new "The abbot is a ghoul" --id abbot --secret', creates=True)
@click.argument("text", type=NAME)
@click.option("--id", default="", help="A short name to reveal it by.")
@secret_option
def new(request: Request, text: str, id: str, secret: bool) -> list[Event]:
    """Write down a fact of your own: what any local knows, or with --secret what must be won."""
    return [facts.record(request.world, text, id, secret=secret)]


@query("wo fact list", "wo fact list --players", name="list", players=True)
def list_facts(request: Request) -> FactList:
    """List the open facts, and everything that is hidden."""
    return fact_list(request.world, players=request.players)


@action("wo fact remove abbot")
@click.argument("fact", type=Lookup(FACTS))
def remove(request: Request, fact: WorldFact) -> list[Event]:
    """Strike out a FACT that is true no longer."""
    return [facts.remove(request.world, fact)]


@action("wo reveal abbot --how torture", "wo reveal clocks/alarm")
@click.argument("thing", type=THING)
@click.option("--how", default="", help="What won it: torture, a friend, gold, a raid and so on.")
def reveal(request: Request, thing: str, how: str) -> list[Event]:
    """Show the players something hidden: a fact, a clock, a faction, a room or anyone."""
    return [secrets.reveal(request.world, thing, how)]


@action("wo hide alarm")
@click.argument("thing", type=THING)
def hide(request: Request, thing: str) -> list[Event]:
    """Hide something from the players' views."""
    return [*secrets.hide(request.world, thing)]


fact = group_showing(
    "fact", "Answer a proposed fact, or write one down.", yes, no, maybe, new, list_facts, remove
)
