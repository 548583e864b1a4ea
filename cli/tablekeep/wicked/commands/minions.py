"""`wo minions`: recruiting packs, upgrading them and setting them to work."""

from typing import Any

import click

from tablekeep.commands.declare import Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.flags import (
    NAME,
    PACK,
    force_option,
    notes_option,
    pay_options,
    paying,
    secret_option,
)
from tablekeep.wicked.commands.intents import against_options, aimed, intent, intent_options
from tablekeep.wicked.commands.options import ACTION, WHO, ratings
from tablekeep.wicked.commands.pools import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules.characters.actions import attempt
from tablekeep.wicked.rules.characters.character import CHARACTERS
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.characters.rules import SPELLS
from tablekeep.wicked.rules.characters.spells import cast
from tablekeep.wicked.rules.dungeon import orders, recruiting
from tablekeep.wicked.rules.dungeon.building import find_room
from tablekeep.wicked.rules.dungeon.minions import JOBS, MINION_IMPULSES, MINIONS, UPGRADES, Minions
from tablekeep.wicked.rules.secrecy import find_shown
from tablekeep.wicked.views.dungeon.minion_sheets import (
    MinionList,
    MinionSheet,
    minion_list,
    minion_sheet,
)


@action(
    WICKED,
    examples=[
        'wo minions new "The Mud Lads" --job grunts --master grok',
        "wo minions new Pupils --job mages --from academy --actions invoke=2,scan=1,trick=1",
    ],
    creates=True,
)
@click.argument("name", type=NAME)
@click.option("--job", type=Name(JOBS), required=True, help="What they are for.")
@click.option("--master", type=WHO, help="Whom they serve; by default the whole dungeon.")
@click.option(
    "--actions",
    multiple=True,
    callback=ratings,
    metavar="ACTION=DOTS,...",
    help="Their dots; by default those of their job.",
)
@click.option("--race", help="What kind of monsters they are.")
@click.option("--impulse", type=Name(MINION_IMPULSES), help="Their failing.")
@click.option("--members", type=click.IntRange(1), help="How many of them there are.")
@click.option("--from", "origin", metavar="POWER", help="The room or ability that gives them.")
@click.option("--in", "room", metavar="ROOM", help="The room to assign them to.")
@notes_option
@secret_option
@force_option
def new(
    request: Request, name: str, origin: str | None, room: str | None, force: bool, **given: Any
) -> list[Event]:
    """Add a minion pack, at once and at no cost. To recruit one in play, use `wo downtime`."""
    world = request.world
    master = world[CHARACTERS].find(given["master"]) if given["master"] else None
    pack = Minions(
        id=slug(name, MINIONS.noun),
        name=name,
        job=world[JOBS].find(given["job"]).id,
        race=given["race"],
        impulse=world[MINION_IMPULSES].find(given["impulse"]).id if given["impulse"] else None,
        master=master.id if master else None,
        members=given["members"],
        actions={world[ACTIONS].find(id).id: n for id, n in given["actions"].items()},
        secret=given["secret"],
        notes=given["notes"],
    )
    source = recruiting.find_origin(world, origin, master) if origin else None
    events = recruiting.recruit(world, pack, source, force=force)
    if room:
        events.append(recruiting.assign(world, pack, find_room(world, room), force=force))
    return events


@query(WICKED, examples=["wo minions show the-mud-lads"], players=True)
@click.argument("pack", type=PACK)
def show(request: Request, pack: str) -> MinionSheet:
    """Show a minion PACK's sheet."""
    found = find_shown(request.world[MINIONS], pack, players=request.players)
    return minion_sheet(request.world, found, players=request.players)


@query(WICKED, examples=["wo minions list"], name="list", players=True)
def list_packs(request: Request) -> MinionList:
    """List the minion packs."""
    return minion_list(request.world, players=request.players)


@action(
    WICKED,
    examples=[
        "wo minions upgrade the-mud-lads trained build",
        "wo minions upgrade the-mud-lads versatile scan tinker skulk --payer grok",
    ],
)
@click.argument("pack", type=PACK)
@click.argument("upgrade", type=Name(UPGRADES))
@click.argument("choice", nargs=-1)
@pay_options
def upgrade(
    request: Request,
    pack: str,
    upgrade: str,
    choice: tuple[str, ...],
    payer: str | None,
    free: bool,
) -> list[Event]:
    """Buy a PACK an UPGRADE, with any CHOICE that it calls for."""
    world = request.world
    found, bought = world[MINIONS].find(pack), world[UPGRADES].find(upgrade)
    return recruiting.upgrade(world, found, bought, choice, paying(world, payer, free))


@action(WICKED, examples=["wo minions assign the-mud-lads guard-post"])
@click.argument("pack", type=PACK)
@click.argument("room")
@force_option
def assign(request: Request, pack: str, room: str, force: bool) -> list[Event]:
    """Give a PACK a ROOM to live in or to guard."""
    world = request.world
    return [
        recruiting.assign(world, world[MINIONS].find(pack), find_room(world, room), force=force)
    ]


@rolling(
    examples=[
        "wo minions roll the-mud-lads smash --morale --against knight",
        "wo minions roll pupils --spell 2 --use adept",
    ]
)
@click.argument("pack", type=PACK)
@click.argument("action", type=ACTION, required=False)
@click.option("--morale", is_flag=True, help="Spend their morale for +1d.")
@click.option("--spell", type=int, metavar="TIER", help="The action is a spell of this tier.")
@against_options
@intent_options
def roll(
    request: Request,
    pack: str,
    action: str | None,
    morale: bool,
    spell: int | None,
    against: str | None,
    defends: bool,
    **flags: Any,
) -> list[Event]:
    """Make an action roll for a minion PACK. Settle a consequence with `wo minions harm`."""
    world, dice = request.world, request.dice
    found, meant = world[MINIONS].find(pack), intent(world, action, **flags)
    if spell is not None:
        meant = meant.replace(action=meant.action or world.one(SPELLS).action)
    if meant.action is None:
        raise Usage(
            "Say which action they roll.", f"Choose from: {', '.join(world[ACTIONS].ids())}."
        )
    land = aimed(request, against, defends)
    crew, spent = orders.as_roller(world, found, meant.action, morale=morale)
    orders.must_be_aware(world, found)
    done = (
        attempt(world, crew, meant, dice)
        if spell is None
        else cast(world, crew, meant, spell, dice)
    )
    return [*land(done), *spent]


@action(WICKED, examples=["wo minions use the-mud-lads equipped"])
@click.argument("pack", type=PACK)
@click.argument("upgrade", type=Name(UPGRADES))
def use(request: Request, pack: str, upgrade: str) -> list[Event]:
    """Spend the defence or the supply slot that an UPGRADE gives."""
    world = request.world
    return [orders.use_upgrade(world[MINIONS].find(pack), world[UPGRADES].find(upgrade))]


@action(WICKED, examples=["wo minions harm the-mud-lads"])
@click.argument("pack", type=PACK)
@click.option("--destroy", is_flag=True, help="Wipe them out at once.")
def harm(request: Request, pack: str, destroy: bool) -> list[Event]:
    """Bloody a PACK. One that is already bloodied is wiped out."""
    return [orders.harm(request.world, request.world[MINIONS].find(pack), destroy=destroy)]


@action(WICKED, examples=["wo minions heal the-mud-lads"])
@click.argument("pack", type=PACK)
def heal(request: Request, pack: str) -> list[Event]:
    """Bring a bloodied or wiped-out PACK back to full strength."""
    return [orders.heal(request.world[MINIONS].find(pack))]


@action(WICKED, examples=["wo minions remove the-mud-lads"])
@click.argument("pack", type=PACK)
def remove(request: Request, pack: str) -> list[Event]:
    """Remove a PACK from the campaign."""
    return [recruiting.dismiss(request.world, request.world[MINIONS].find(pack))]


minions = group_showing(
    list_packs,
    "minions",
    "Recruit minion packs, upgrade them and roll for them.",
    new, show, list_packs, upgrade, assign, roll, use, harm, heal, remove,
)  # fmt: skip
