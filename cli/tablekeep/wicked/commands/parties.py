"""`wo party`: adventurers and hirelings, their hearts and their moves."""

from typing import Any

import click

from tablekeep.commands.declare import Lookup, Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.wicked.commands import flags
from tablekeep.wicked.commands.options import CHARACTER, bonus_option
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.dungeon import battle, parties
from tablekeep.wicked.rules.names import find_shown
from tablekeep.wicked.views.dungeon import party_sheets


@action('wo party new "The Last Round" --secret', creates=True)
@click.argument("name", type=flags.NAME)
@flags.notes_option
@flags.secret_option
def new(request: Request, name: str, notes: str | None, secret: bool) -> list[Event]:
    """Start an empty party. `wo gen party` makes a whole one."""
    party = parties.Party(
        id=slug(name, parties.PARTIES.noun), name=name, notes=notes, secret=secret
    )
    return parties.form(request.world, party)


@action(
    'wo party add the-last-round "Dame Edda" --class knight --tier 2 --notes brash',
    "wo party add the-last-round Pip --hireling cook",
    creates=True,
)
@click.argument("party", type=flags.PARTY)
@click.argument("name", type=flags.NAME)
@click.option("--class", "role", type=Lookup(parties.CLASSES), help="An adventurer's class.")
@click.option("--hireling", type=flags.NAME, metavar="TRADE", help="A hireling's trade.")
@click.option("--tier", type=flags.TIER, default=0, show_default=True, help="Their tier.")
@click.option("--hearts", type=click.IntRange(1, 100), help="Overrule their number of hearts.")
@click.option("--passive", help="A passive of their own. A hireling with one has no move.")
@flags.trait_option
@flags.notes_option
@flags.secret_option
def add(
    request: Request, party: parties.Party, role: parties.AdventurerClass | None, **given: Any
) -> list[Event]:
    """Add an adventurer of a --class, or a --hireling, to a PARTY."""
    given["traits"] = [trait.id for trait in given["traits"]]
    member = parties.Member(role=role.id if role else None, **given)
    if bool(member.role) == bool(member.hireling):
        raise Usage(
            f"{member.name} is either an adventurer or a hireling.",
            "Give one of --class and --hireling, such as --class knight.",
        )
    return [parties.join(request.world, party, member)]


@query("wo party show the-last-round", players=True)
@click.argument("party", type=Name(parties.PARTIES))
def show(request: Request, party: str) -> party_sheets.PartySheet:
    """Show a PARTY: hearts and moves left, passives, and ideas for moves."""
    found = find_shown(request.world[parties.PARTIES], party, players=request.players)
    return party_sheets.party_sheet(request.world, found, players=request.players)


@query("wo party list", name="list", players=True)
def list_parties(request: Request) -> party_sheets.PartyList:
    """List the parties."""
    return party_sheets.party_list(request.world, players=request.players)


@action("wo party slash knight 2", "wo party slash dame-edda -1")
@click.argument("who")
@click.argument("slashes", type=int, default=1)
@click.option("--by", type=CHARACTER, metavar="WHO", help="Who deals them, for cards that ask.")
def slash(request: Request, who: str, slashes: int, by: Character | None) -> list[Event]:
    """Mark SLASHES on someone's hearts; a negative number heals.

    WHO is a name or one word of it, a class, a trade, or PARTY/ID.
    """
    world = request.world
    return battle.credited(world, battle.slash(world, parties.find_foe(world, who), slashes), by)


@action('wo party attack knight "Charge with sword high"')
@click.argument("who")
@click.argument("move", default="")
@flags.force_option
def attack(request: Request, who: str, move: str, force: bool) -> list[Event]:
    """Spend a move on an attack, which inflicts a consequence with no roll."""
    return [battle.attack(parties.find_foe(request.world, who), move, force=force)]


@rolling("wo party defend knight 2", "wo party defend bard --result 5")
@click.argument("who")
@click.argument("slashes", type=click.IntRange(0), default=0)
@click.option("--move", default="", metavar="TEXT", help="What they do.")
@click.option("--critical", is_flag=True, help="The action was a critical, which bars the move.")
@bonus_option
@flags.force_option
def defend(request: Request, who: str, **given: Any) -> list[Event]:
    """Spend a move to resist an action, and mark those of its SLASHES that get through.

    With no SLASHES, straight after a blow, it answers that blow and heals what it stops.
    """
    foe = parties.find_foe(request.world, who)
    return battle.defend_late(request.world, foe, request.dice, **given)


@action("wo party remove the-last-round", "wo party remove the-last-round pip")
@click.argument("party", type=flags.PARTY)
@click.argument("who", required=False)
def remove(request: Request, party: parties.Party, who: str | None) -> list[Event]:
    """Remove a PARTY from the campaign, or just one of its members."""
    if who is None:
        return [parties.disband(request.world, party)]
    return [parties.leave(parties.find_foe(request.world, who, party))]


party = group_showing(
    "party", "Make adventuring parties, slash their hearts and spend their moves.",
    new, add, show, list_parties, slash, attack, defend, remove,
)  # fmt: skip
