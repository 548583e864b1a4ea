"""`wo raid`: set out, bring minions along, and come home."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

import click

from tablekeep.commands.declare import Choice, Lookup, action, group
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.links import links_in
from tablekeep.core.world import World
from tablekeep.wicked.commands.flags import NAME, PACK, TIER, pay_options, payment
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.cycle import raids
from tablekeep.wicked.rules.cycle.content import RAID_PLANS, RaidPlan
from tablekeep.wicked.rules.cycle.factions import FACTIONS, Faction
from tablekeep.wicked.rules.cycle.fortune import GmOdds
from tablekeep.wicked.rules.cycle.state import Purpose, Raid
from tablekeep.wicked.rules.dungeon.minions import Minions
from tablekeep.wicked.rules.dungeon.orders import spend_morale
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.lore.things import LORE, Lore, owner
from tablekeep.wicked.views.cycle.due import CycleProgress, cycle_progress


@action(
    'wo raid start "Steal the bell" --target "The chapel" --faction abbey --plan stealth',
    'wo raid start "Sack the granary" --faction barony --plan assault --pillage',
)
@click.argument("goal", type=NAME)
@click.option("--plan", type=Lookup(RAID_PLANS), required=True, help="Such as stealth or assault.")
@click.option("--target", default="", help="The place or person that they go for.")
@click.option("--faction", type=Lookup(FACTIONS), help="Whose it is, if its own file does not say.")
@click.option(
    "--tier", type=TIER, help="The target's tier; by default the faction's, or else the dungeon's."
)
@click.option("--setup", is_flag=True, help="It opens the way for a pillaging raid.")
@click.option("--pillage", is_flag=True, help="Pillage the faction, to gain a tier.")
@click.option("--force", is_flag=True, help="Overrule what pillaging needs.")
def start(
    request: Request,
    plan: RaidPlan,
    faction: Faction | None,
    tier: int | None,
    force: bool,
    **given: Any,
) -> CycleProgress:
    """Set out after a GOAL. Play jumps to the engagement roll."""
    world, setup, pillage = request.world, given.pop("setup"), given.pop("pillage")
    if setup and pillage:
        raise Usage("A raid cannot be its own setup.", "Give --setup or --pillage.")
    if place := _known(world, given["target"]):
        given["target"] = place.name
        faction = faction or owner(world, place)
    raid = Raid(
        faction=faction.id if faction else None,
        tier=(faction or world.one(DUNGEON)).tier if tier is None else tier,
        plan=plan.id,
        purpose="setup" if setup else "pillage" if pillage else "plunder",
        **given,
    )
    return cycle_progress(world, _at(place, raids.begin(world, raid, faction, force=force)))


def _known(world: World, target: str) -> Lore | None:
    """The place or person that a target names."""
    id = world[LORE].match(next(iter(links_in(target)), target)) if target else None
    return world[LORE].find(id) if id else None


def _at(target: Lore | None, events: Iterable[Event]) -> list[Event]:
    """The events that name a raid's target are secret if that is."""
    return [e.concerning(target.subject) if target and hasattr(e, "target") else e for e in events]


@action("wo raid change --plan assault", 'wo raid change "Burn the mill" --faction barony')
@click.argument("goal", type=NAME, required=False)
@click.option("--plan", type=Lookup(RAID_PLANS), help="Such as stealth or assault.")
@click.option("--target", help="The place or person that they go for.")
@click.option("--faction", type=Lookup(FACTIONS), help="Whom the target belongs to.")
@click.option("--no-faction", is_flag=True, help="The target belongs to nobody.")
@click.option("--tier", type=TIER, help="The target's tier; by default a new faction's.")
@click.option("--plunder", is_flag=True, help="It is an ordinary raid.")
@click.option("--setup", is_flag=True, help="It opens the way for a pillaging raid.")
@click.option("--pillage", is_flag=True, help="Pillage the faction, to gain a tier.")
@click.option("--force", is_flag=True, help="Overrule what pillaging needs.")
def change(
    request: Request,
    plan: RaidPlan | None,
    faction: Faction | None,
    no_faction: bool,
    force: bool,
    **given: Any,
) -> CycleProgress:
    """Change the GOAL or any other term of the raid. What has been rolled and paid stands."""
    purposes = [purpose for purpose in get_args(Purpose) if given.pop(purpose)]
    if len(purposes) > 1 or (faction and no_faction):
        raise Usage("Those options ask for opposite things.", "Leave one of them out.")
    terms: dict[str, Any] = {"faction": None} if no_faction else {}
    if faction:
        terms = {"faction": faction.id, "tier": faction.tier}
    given |= {"plan": plan and plan.id, "purpose": next(iter(purposes), None)}
    terms |= {key: value for key, value in given.items() if value is not None}
    if not terms:
        raise Usage("Say what changes.", "Give a new GOAL, or an option such as --plan.")
    world = request.world
    if place := _known(world, terms.get("target", "")):
        terms["target"] = place.name
    changed = raids.change(world, terms, force=force)
    return cycle_progress(world, _at(_known(world, changed.target), [changed]))


@action("wo raid abandon")
def abandon(request: Request) -> CycleProgress:
    """Call the raid off, with no loot and no blowback, and choose a target afresh.

    For a retreat that has its price, use `wo raid end lost`.
    """
    return cycle_progress(request.world, raids.abandon(request.world))


@action("wo raid bring gutter-rats")
@click.argument("pack", type=PACK)
@pay_options
def bring(request: Request, pack: Minions, payer: Character | None, free: bool) -> list[Event]:
    """Bring a minion PACK along, for their master's gold."""
    return raids.bring(request.world, pack, payment(payer, free))


@rolling('wo raid send warband "Carry off timber" --target "The sawmill" --plan assault --share 2')
@click.argument("pack", type=PACK)
@click.argument("goal", type=NAME)
@click.option("--plan", type=Lookup(RAID_PLANS), required=True, help="Such as stealth or assault.")
@click.option("--target", default="", help="The place or person that they go for.")
@click.option(
    "--share", type=click.IntRange(1), metavar="N", help="The dice given to it; by default all."
)
@click.option("--morale", is_flag=True, help="Spend their morale for +1d.")
def send(
    request: Request, pack: Minions, plan: RaidPlan, share: int | None, morale: bool, **given: Any
) -> list[Event]:
    """Send a PACK that can raid alone after a GOAL: a fortune roll, with a die from each player."""
    world, chance, spent = request.world, GmOdds(odds=share), list[Event]()
    if morale:
        part, change = spend_morale(world, pack)
        chance, spent = chance.replace(parts=(part,)), [change]
    events = raids.send(world, request.dice, pack, Raid(plan=plan.id, **given), chance)
    return _at(_known(world, given["target"]), events) + spent


@action('wo raid end won --loot "The bell" --downed 1', "wo raid end lost")
@click.argument("result", type=Choice(("won", "lost")))
@click.option(
    "--loot", "sources", type=NAME, multiple=True, help="A source of good loot; repeat for more."
)
@click.option(
    "--downed",
    type=click.IntRange(0, 99),
    default=0,
    help="Adventurers taken out, besides those that a party's sheet has counted.",
)
def end(request: Request, result: str, sources: Sequence[str], downed: int) -> CycleProgress:
    """Come home: count the loot dice, settle any pillaging, and go on to blowback."""
    world = request.world
    events = raids.end(world, won=result == "won", sources=sources, downed=downed)
    return cycle_progress(world, events)


raid = group("raid", "Plan a raid, change it and end it.", start, change, bring, send, end, abandon)
