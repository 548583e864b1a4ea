"""`wo raid`: set out, bring minions along, and come home."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import Choice, Name, action, group
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.wicked import WICKED
from tablekeep.wicked.commands.flags import NAME, PACK, TIER, pay_options, paying
from tablekeep.wicked.rules.cycle import raids
from tablekeep.wicked.rules.cycle.factions import FACTIONS
from tablekeep.wicked.rules.cycle.raid_plans import RAID_PLANS
from tablekeep.wicked.rules.cycle.state import Raid
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.views.cycle.due import CycleProgress, cycle_progress


@action(
    WICKED,
    examples=[
        'wo raid start "Steal the bell" --target "The chapel" --faction abbey --plan stealth',
        'wo raid start "Sack the granary" --faction barony --plan assault --pillage',
    ],
)
@click.argument("goal", type=NAME)
@click.option("--plan", type=Name(RAID_PLANS), required=True, help="Such as stealth or assault.")
@click.option("--target", default="", help="The place or person that they go for.")
@click.option("--faction", type=Name(FACTIONS), help="Whom the target belongs to.")
@click.option(
    "--tier",
    type=TIER,
    help="The target's tier; by default the faction's, or else the dungeon's.",
)
@click.option("--setup", is_flag=True, help="It opens the way for a pillaging raid.")
@click.option("--pillage", is_flag=True, help="Pillage the faction, to gain a tier.")
@click.option("--force", is_flag=True, help="Overrule what pillaging needs.")
def start(
    request: Request,
    goal: str,
    plan: str,
    target: str,
    faction: str | None,
    tier: int | None,
    setup: bool,
    pillage: bool,
    force: bool,
) -> CycleProgress:
    """Set out after a GOAL. Play jumps to the engagement roll."""
    if setup and pillage:
        raise Usage("A raid cannot be its own setup.", "Give --setup or --pillage.")
    world = request.world
    owner = world[FACTIONS].find(faction) if faction else None
    raid = Raid(
        goal=goal,
        target=target,
        faction=owner.id if owner else None,
        tier=(owner or world.one(DUNGEON)).tier if tier is None else tier,
        plan=world[RAID_PLANS].find(plan).id,
        purpose="setup" if setup else "pillage" if pillage else "plunder",
    )
    return cycle_progress(world, raids.begin(world, raid, owner, force=force))


@action(WICKED, examples=["wo raid bring gutter-rats"])
@click.argument("pack", type=PACK)
@pay_options
def bring(request: Request, pack: str, payer: str | None, free: bool) -> list[Event]:
    """Bring a minion PACK along, for their master's gold."""
    world = request.world
    return raids.bring(world, world[MINIONS].find(pack), paying(world, payer, free))


@action(WICKED, examples=['wo raid end won --loot "The bell" --downed 1', "wo raid end lost"])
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
    return cycle_progress(
        world, raids.end(world, won=result == "won", sources=sources, downed=downed)
    )


raid = group("raid", "Plan a raid, and end it.", start, bring, end)
