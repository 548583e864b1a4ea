"""`wo minions`: recruiting packs, upgrading them and setting them to work."""

from typing import Any

import click

from tablekeep.commands.declare import Lookup, Name, action, query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.wicked.commands import flags
from tablekeep.wicked.commands.intents import against_options, intent_options, roll_action
from tablekeep.wicked.commands.options import ACTION, CHARACTER, actions_option
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.commands.usual import group_showing
from tablekeep.wicked.rules import picks
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, attempt
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ACTIONS, actions_of, must_be_common
from tablekeep.wicked.rules.characters.rules import SPELLS
from tablekeep.wicked.rules.characters.using import cast
from tablekeep.wicked.rules.dungeon import orders, recruiting, summoning
from tablekeep.wicked.rules.dungeon.building import find_room
from tablekeep.wicked.rules.dungeon.minions import (
    JOBS,
    MINION_IMPULSES,
    MINIONS,
    UPGRADES,
    Job,
    Minions,
    Upgrade,
)
from tablekeep.wicked.rules.names import find_shown
from tablekeep.wicked.views.dungeon import minion_sheets


@action(
    'wo minions new "The Mud Lads" --job grunts --master grok',
    "wo minions new Pupils --job mages --from academy --actions invoke=2,scan=1,trick=1",
    creates=True,
)
@click.argument("name", type=flags.NAME)
@click.option("--job", type=Lookup(JOBS), required=True, help="What they are for.")
@click.option("--master", type=CHARACTER, help="Whom they serve; by default the whole dungeon.")
@actions_option("Their dots; by default those of their job.")
@click.option("--race", help="What kind of monsters they are.")
@click.option("--impulse", type=Lookup(MINION_IMPULSES), help="Their failing.")
@click.option("--members", type=click.IntRange(1), help="How many of them there are.")
@click.option("--from", "origin", metavar="POWER", help="The room or ability that gives them.")
@click.option("--in", "room", metavar="ROOM", help="The room to assign them to.")
@flags.notes_option
@flags.secret_option
@flags.force_option
def new(
    request: Request, origin: str | None, room: str | None, force: bool, **given: Any
) -> list[Event]:
    """Add a minion pack, at once and at no cost. To recruit one in play, use `wo downtime`."""
    world, master = request.world, given["master"]
    given |= {key: given[key] and given[key].id for key in ("job", "master", "impulse")}
    given["actions"] = {world[ACTIONS].find(name).id: n for name, n in given["actions"].items()}
    for id in given["actions"]:
        must_be_common(world, id)
    pack = Minions(id=slug(given["name"], MINIONS.noun), **given)
    source = recruiting.find_origin(world, origin, master) if origin else None
    events = recruiting.recruit(world, pack, source, force=force)
    if room:
        events.append(recruiting.assign(world, pack, find_room(world, room), force=force))
    return events


@action(
    'wo minions summon "Ash imps" --by mora --tier 2 --job grunts',
    "wo minions summon Hounds --by mora --tier 3 --job scouts smash",
    creates=True,
)
@click.argument("name", type=flags.NAME)
@click.argument("extra", nargs=-1, metavar="[ACTION | UPGRADE [CHOICE]...]")
@click.option("--by", type=CHARACTER, required=True, metavar="WHO", help="Who cast the spell.")
@click.option("--tier", type=int, default=1, metavar="N", help="The spell's tier. By default, 1.")
@click.option("--job", type=Lookup(JOBS), required=True, help="Which gives them their actions.")
def summon(
    request: Request, name: str, extra: tuple[str, ...], by: Character, tier: int, job: Job
) -> list[Event]:
    """Add the minions that a spell has called up, once `wo cast` has gone well.

    Tier 1 brings one minion for one roll, and tier 2 a pack for the scene. At tier 3 the pack also
    has an UPGRADE, or an ACTION at 3 dots.
    """
    pack = Minions(id=slug(name, MINIONS.noun), name=name, job=job.id, master=by.id)
    pack.secret = by.secret
    return summoning.summon(request.world, pack, tier, extra)


@query("wo minions show the-mud-lads", players=True)
@click.argument("pack", type=Name(MINIONS))
def show(request: Request, pack: str) -> minion_sheets.MinionSheet:
    """Show a minion PACK's sheet."""
    found = find_shown(request.world[MINIONS], pack, players=request.players)
    return minion_sheets.minion_sheet(request.world, found, players=request.players)


@query("wo minions list", name="list", players=True)
def list_packs(request: Request) -> minion_sheets.MinionList:
    """List the minion packs."""
    return minion_sheets.minion_list(request.world, players=request.players)


@action(
    "wo minions upgrade the-mud-lads trained build",
    "wo minions upgrade the-mud-lads versatile scan tinker skulk --payer grok",
)
@click.argument("pack", type=flags.PACK)
@click.argument("upgrade", type=Lookup(UPGRADES))
@click.argument("choice", nargs=-1)
@flags.pay_options
def upgrade(
    request: Request, pack: Minions, upgrade: Upgrade, choice: tuple[str, ...], **pay: Any
) -> list[Event]:
    """Buy a PACK an UPGRADE, with any CHOICE that it calls for."""
    return recruiting.upgrade(request.world, pack, upgrade, choice, flags.payment(**pay))


@action("wo minions assign the-mud-lads guard-post")
@click.argument("pack", type=flags.PACK)
@click.argument("room")
@flags.force_option
def assign(request: Request, pack: Minions, room: str, force: bool) -> list[Event]:
    """Give a PACK a ROOM to live in or to guard."""
    return [recruiting.assign(request.world, pack, find_room(request.world, room), force=force)]


@rolling(
    "wo minions roll the-mud-lads smash --morale --against knight",
    "wo minions roll pupils --spell 2 --use adept",
)
@click.argument("pack", type=flags.PACK)
@click.argument("action", type=ACTION, required=False)
@click.option("--morale", is_flag=True, help="Spend their morale for +1d.")
@click.option("--spell", type=int, metavar="TIER", help="The action is a spell of this tier.")
@against_options
@intent_options
def roll(
    request: Request, pack: Minions, morale: bool, spell: int | None, **given: Any
) -> list[Event]:
    """Make an action roll for a minion PACK. Settle a consequence with `wo minions harm`."""
    world, dice, spent = request.world, request.dice, list[Event]()

    def rule(intent: Intent) -> ActionResult:
        action = intent.action or (None if spell is None else world.one(SPELLS).action)
        if action is None:
            actions = ", ".join(each.id for each in actions_of(world, None))
            raise Usage("Say which action they roll.", f"Choose from: {actions}.")
        roller, spent[:] = orders.as_roller(world, pack, action, morale=morale)
        orders.must_be_aware(world, pack)
        if spell is None:
            return attempt(world, roller, intent, dice)
        path, lacking = picks.path_of(world, pack)
        spent.extend(lacking)
        return cast(world, roller, intent, spell, dice, path)

    events = roll_action(request, rule, **given) + spent
    return [*events, summoning.dismiss(world, pack)] if pack.summoned == "roll" else events


@action("wo minions use the-mud-lads equipped")
@click.argument("pack", type=flags.PACK)
@click.argument("upgrade", type=Lookup(UPGRADES))
def use(request: Request, pack: Minions, upgrade: Upgrade) -> list[Event]:
    """Spend the defence or the supply slot that an UPGRADE gives."""
    return [orders.use_upgrade(pack, upgrade)]


@action("wo minions harm the-mud-lads")
@click.argument("pack", type=flags.PACK)
@click.option("--destroy", is_flag=True, help="Wipe them out at once.")
def harm(request: Request, pack: Minions, destroy: bool) -> list[Event]:
    """Bloody a PACK. One that is already bloodied is wiped out."""
    world = request.world
    return (
        [orders.harm(world, pack, destroy=True)]
        if destroy
        else orders.wound(world, pack, request.dice)
    )


@action("wo minions heal the-mud-lads")
@click.argument("pack", type=flags.PACK)
def heal(request: Request, pack: Minions) -> list[Event]:
    """Bring a bloodied or wiped-out PACK back to full strength."""
    return [orders.heal(pack)]


@action("wo minions remove the-mud-lads")
@click.argument("pack", type=flags.PACK)
def remove(request: Request, pack: Minions) -> list[Event]:
    """Remove a PACK from the campaign."""
    return [recruiting.dismiss(request.world, pack)]


minions = group_showing(
    "minions", "Recruit minion packs, upgrade them and roll for them.",
    new, summon, show, list_packs, upgrade, assign, roll, use, harm, heal, remove,
)  # fmt: skip
