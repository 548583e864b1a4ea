"""`wo party`: adventurers and hirelings, their hearts and their moves."""

import click

from tablekeep.commands.declare import Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.flags import (
    NAME,
    PARTY,
    TIER,
    force_option,
    notes_option,
    secret_option,
)
from tablekeep.wicked.commands.options import bonus_option
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.dungeon import battle, parties
from tablekeep.wicked.rules.dungeon.parties import CLASSES, PARTIES, Member, Party, find_foe
from tablekeep.wicked.rules.secrecy import find_shown
from tablekeep.wicked.views.dungeon.party_sheets import (
    PartyList,
    PartySheet,
    party_list,
    party_sheet,
)


@action(WICKED, examples=['wo party new "The Last Round" --secret'], creates=True)
@click.argument("name", type=NAME)
@notes_option
@secret_option
def new(request: Request, name: str, notes: str | None, secret: bool) -> list[Event]:
    """Start an empty party. `wo gen party` makes a whole one."""
    party = Party(id=slug(name, PARTIES.noun), name=name, notes=notes, secret=secret)
    return parties.form(request.world, party)


@action(
    WICKED,
    examples=[
        'wo party add the-last-round "Dame Edda" --class knight --tier 2 --notes brash',
        "wo party add the-last-round Pip --hireling cook",
    ],
    creates=True,
)
@click.argument("party", type=PARTY)
@click.argument("name", type=NAME)
@click.option("--class", "role", type=Name(CLASSES), help="An adventurer's class.")
@click.option("--hireling", type=NAME, metavar="TRADE", help="A hireling's trade.")
@click.option("--tier", type=TIER, default=0, show_default=True, help="Their tier.")
@click.option("--hearts", type=click.IntRange(1, 100), help="Overrule their number of hearts.")
@click.option("--passive", help="A passive of their own. A hireling with one has no move.")
@notes_option
@secret_option
def add(
    request: Request,
    party: str,
    name: str,
    role: str | None,
    hireling: str | None,
    tier: int,
    hearts: int | None,
    passive: str | None,
    notes: str | None,
    secret: bool,
) -> list[Event]:
    """Add an adventurer of a --class, or a --hireling, to a PARTY."""
    world = request.world
    if bool(role) == bool(hireling):
        raise Usage(
            f"{name} is either an adventurer or a hireling.",
            "Give one of --class and --hireling, such as --class knight.",
        )
    found = world[PARTIES].find(party)
    member = Member(
        name=name,
        role=world[CLASSES].find(role).id if role else None,
        hireling=hireling,
        tier=tier,
        hearts=hearts,
        passive=passive,
        notes=notes,
        secret=secret,
    )
    return [parties.join(world, found, member)]


@query(WICKED, examples=["wo party show the-last-round"], players=True)
@click.argument("party", type=PARTY)
def show(request: Request, party: str) -> PartySheet:
    """Show a PARTY: hearts and moves left, passives, and ideas for moves."""
    found = find_shown(request.world[PARTIES], party, players=request.players)
    return party_sheet(request.world, found, players=request.players)


@query(WICKED, examples=["wo party list"], name="list", players=True)
def list_parties(request: Request) -> PartyList:
    """List the parties."""
    return party_list(request.world, players=request.players)


@action(WICKED, examples=["wo party slash knight 2", "wo party slash dame-edda -1"])
@click.argument("who")
@click.argument("slashes", type=int, default=1)
def slash(request: Request, who: str, slashes: int) -> list[Event]:
    """Mark SLASHES on someone's hearts; a negative number heals.

    WHO is a name or one word of it, a class, a trade, or PARTY/ID.
    """
    return battle.slash(request.world, find_foe(request.world, who), slashes)


@action(WICKED, examples=['wo party attack knight "Charge with sword high"'])
@click.argument("who")
@click.argument("move", default="")
@force_option
def attack(request: Request, who: str, move: str, force: bool) -> list[Event]:
    """Spend a move on an attack, which inflicts a consequence with no roll."""
    return [battle.attack(find_foe(request.world, who), move, force=force)]


@rolling(examples=["wo party defend knight 2", "wo party defend bard --result 5"])
@click.argument("who")
@click.argument("slashes", type=click.IntRange(0), default=0)
@click.option("--move", default="", metavar="TEXT", help="What they do.")
@click.option("--critical", is_flag=True, help="The action was a critical, which bars the move.")
@bonus_option
@force_option
def defend(
    request: Request, who: str, slashes: int, move: str, critical: bool, bonus: int, force: bool
) -> list[Event]:
    """Spend a move to resist an action, and mark those of its SLASHES that get through."""
    foe = find_foe(request.world, who)
    return battle.defend(
        request.world, foe, request.dice,
        slashes=slashes, move=move, bonus=bonus, critical=critical, force=force,
    )  # fmt: skip


@action(WICKED, examples=["wo party remove the-last-round", "wo party remove the-last-round pip"])
@click.argument("party", type=PARTY)
@click.argument("who", required=False)
def remove(request: Request, party: str, who: str | None) -> list[Event]:
    """Remove a PARTY from the campaign, or just one of its members."""
    found = request.world[PARTIES].find(party)
    if who is None:
        return [parties.disband(request.world, found)]
    return [parties.leave(find_foe(request.world, who, found))]


party = group_showing(
    list_parties,
    "party",
    "Make adventuring parties, slash their hearts and spend their moves.",
    new, add, show, list_parties, slash, attack, defend, remove,
)  # fmt: skip
