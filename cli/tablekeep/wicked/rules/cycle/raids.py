"""Raids: the goal and plan, the engagement, the haul, and pillaging (W27, W28)."""

from collections.abc import Mapping, Sequence
from typing import Any

from tablekeep.core.chance import Dice
from tablekeep.core.effects.amounts import as_tuple
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.record import Count, Record
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters.belongings import Payment
from tablekeep.wicked.rules.characters.powers import in_force
from tablekeep.wicked.rules.cycle import factions, loot
from tablekeep.wicked.rules.cycle.content import RAID_PLANS
from tablekeep.wicked.rules.cycle.factions import Faction, faction_of
from tablekeep.wicked.rules.cycle.fortune import GmOdds, gm_roll
from tablekeep.wicked.rules.cycle.state import CYCLE, Cycle, Purpose, Raid, RaidSummary
from tablekeep.wicked.rules.dungeon.building import OVERRULE
from tablekeep.wicked.rules.dungeon.minions import Minions, OfMinions, master_of
from tablekeep.wicked.rules.dungeon.orders import upgrades_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON, DUNGEON_RULES
from tablekeep.wicked.rules.effects.language import RAIDS_ALONE, UPGRADES
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.warning import RuleBent


class RaidRules(Record):
    """Raids and pillaging (W27, W28)."""

    minion_pay: Count
    """The gold that brings a minion pack along."""
    needs_setup: bool
    """Whether pillaging needs a setup raid first."""
    tiers_lost: Count
    """The tiers that a pillaged faction loses."""


RAID_RULES = Kind("rules", "raid", RaidRules)
_ALONE = "raid-alone"
"""What a pack's `used` counts the dice of its own raids under."""


class RaidBegun(RaidSummary, Event, tag="raid_start", public=True):
    """The wicked ones set out on a raid."""

    faction: str | None
    """The name of the target's faction, unless it is hidden."""
    text: str
    """What keeping to the plan means."""
    questions: tuple[str, ...]
    """What the GM may ask to set the scene."""


class RaidChanged(RaidSummary, Event, tag="raid_change", public=True):
    """The terms of the raid under way were changed to these."""

    faction: str | None
    """The name of the target's faction, unless it is hidden."""


class RaidAbandoned(Event, tag="raid_abandon", public=True):
    """A raid was called off, with no haul and no blowback."""

    goal: str
    """What they were after."""


class MinionsJoined(OfMinions, Event, tag="raid_minions", public=True):
    """A minion pack came along on the raid."""

    free: bool
    """Whether it came without pay."""


class MinionsSent(OfMinions, Event, tag="raid_alone", public=True):
    """A minion pack went on a raid of its own."""

    goal: str
    """What they are after."""
    target: str
    """What they go for."""
    plan: str
    """The name of their plan."""
    left: int
    """The dice that are left for other targets in this cycle."""


class RaidEnded(Event, tag="raid_end", public=True):
    """A raid is over."""

    goal: str
    """What they were after."""
    won: bool
    """Whether they got it."""
    purpose: Purpose
    """Whether it was an ordinary raid, a setup or pillaging."""


def begin(
    world: World, raid: Raid, faction: Faction | None = None, *, force: bool = False
) -> list[Event]:
    """Set out, from whatever step play is at."""
    cycle = world.one(CYCLE)
    if under_way := cycle.raiding:
        raise Refusal(
            f"A raid is under way: {under_way.goal}.",
            "End it first with `wo raid end won|lost`, or see `wo raid change` and `abandon`.",
        )
    if raid.purpose == "pillage" and not force:
        _check_pillage(world, cycle, raid, faction)
    cycle.raid = raid
    cycle.rolled = [step for step in cycle.rolled if step not in ("engagement", "blowback")]
    plan = world[RAID_PLANS][raid.plan]
    begun = RaidBegun.copied_from(
        raid, **_as_known(faction), plan=plan.name, text=plan.text, questions=plan.questions
    )
    return [cycle.enter("engagement"), begun]


def change(world: World, terms: Mapping[str, Any], *, force: bool = False) -> RaidChanged:
    """Give the raid other terms. What has been rolled and paid for it stands."""
    cycle = world.one(CYCLE)
    raid = _under_way(world)
    changed = {key for key, value in terms.items() if getattr(raid, key) != value}
    if not changed:
        raise Refusal("The raid has those terms already.", "`wo status` shows them.")
    for key in changed:
        setattr(raid, key, terms[key])
    faction = faction_of(world, raid)
    if raid.purpose == "pillage" and changed & {"purpose", "faction", "tier"} and not force:
        _check_pillage(world, cycle, raid, faction)
    plan = world[RAID_PLANS][raid.plan]
    return RaidChanged.copied_from(raid, **_as_known(faction), plan=plan.name)


def _as_known(faction: Faction | None) -> dict[str, object]:
    """The players hear of their own raid, so it must not name a secret faction."""
    if faction and not faction.secret:
        return {"faction": faction.name, "subjects": faction.subjects}
    return {"faction": None}


def abandon(world: World) -> list[Event]:
    """Call the raid off, and go back to the choice of a target."""
    cycle, raid = world.one(CYCLE), _under_way(world)
    cycle.raid = None
    cycle.rolled = [step for step in cycle.rolled if step != "engagement"]
    back = [cycle.enter("target")] if cycle.phase == "raiding" else []
    return [RaidAbandoned(goal=raid.goal), *back]


def bring(world: World, pack: Minions, pay: Payment) -> list[Event]:
    """Have a minion pack join the raid, for its master's gold."""
    cycle = world.one(CYCLE)
    raid = _under_way(world)
    if pack.id in raid.minions:
        raise Refusal(f"{pack.name} are on this raid already.", "See `wo status`.")
    pack.must_be_alive()
    unpaid = (
        pack.summoned
        or cycle.minions_raid_free
        or any(each.raids_free for each in upgrades_of(world, pack))
    )
    price = 0 if unpaid else world.one(RAID_RULES).minion_pay
    paid = pay.charge(world, master_of(world, pack), price, Why("raid_pay", name=pack.name))
    raid.minions.append(pack.id)
    events = [MinionsJoined(**pack.about, free=not paid), *paid]
    if pack.used.get(_ALONE):
        events.append(RuleBent(why=Why("raided_alone", name=pack.name)))
    return concerning(events, pack.subject)


def send(world: World, dice: Dice, pack: Minions, raid: Raid, chance: GmOdds) -> list[Event]:
    """Roll for a pack's own raid. `chance` has its dice: by default, all that are left."""
    pack.must_be_alive()
    at, ours = WickedSituation(world), world.one(CYCLE).raid
    most = sum(
        cue.number(amount, cue.holder)
        for cue, _, amount in at.always(RAIDS_ALONE, world.one(DUNGEON), in_force(world))
        if all(id in pack.upgrades for e in cue.card.effects for id in as_tuple(e.get(UPGRADES)))
    )
    if not most:
        raise Refusal(
            f"Nothing lets {pack.name} raid alone.",
            "That takes a pack recruited --from a theme or a room that says so.",
        )
    if ours and pack.id in ours.minions:
        raise Refusal(f"{pack.name} came along on this cycle's raid.", "They can go in the next.")
    left = max(0, most - pack.used.get(_ALONE, 0))
    share = chance.odds if isinstance(chance.odds, int) else left
    if not 0 < share <= left:
        raise Refusal(
            f"{pack.name}: {left} of {most} dice are left for raids in this cycle.",
            "Give fewer with --share." if left else "They come back at recovery.",
        )
    pack.used[_ALONE] = pack.used.get(_ALONE, 0) + share
    sent = MinionsSent.copied_from(
        raid, **pack.about, plan=world[RAID_PLANS][raid.plan].name, left=left - share
    )
    chance = chance.replace(odds=share, why=Why("raid_share"), plan=raid.plan)
    return concerning([sent, *gm_roll(world, dice, "fortune", chance).events], pack.subject)


def awaits_engagement(world: World) -> bool:
    """Whether a raid is waiting for its engagement roll."""
    cycle = world.one(CYCLE)
    return cycle.raiding is not None and "engagement" not in cycle.rolled


def engage(world: World, dice: Dice, chance: GmOdds) -> list[Event]:
    cycle = world.one(CYCLE)
    raid = _under_way(world)
    if chance.odds is None:
        odds = raid.odds(world.one(DUNGEON).tier)
        chance = chance.replace(odds=odds, why=Why("odds_by_tier", odds=odds))
    rolled = gm_roll(world, dice, "engagement", chance.replace(plan=raid.plan))
    cycle.mark_rolled("engagement")
    return [*rolled.events, cycle.enter("raid")]


def end(world: World, *, won: bool, sources: Sequence[str] = (), downed: int = 0) -> list[Event]:
    """Count the haul, apply a setup or a pillaging, and go on to blowback."""
    cycle, rules = world.one(CYCLE), world.one(loot.LOOT)
    raid = _under_way(world)
    raid.won, cycle.minions_raid_free = won, False
    above = raid.tier - world.one(DUNGEON).tier
    haul = [
        (rules.equal_tier + above * rules.per_tier_above if above >= 0 else 0, Why("targets_tier")),
        *((rules.per_source, named(source)) for source in sources),
        (downed * rules.per_adventurer, Why("downed")),
    ]
    events: list[Event] = [RaidEnded(goal=raid.goal, won=won, purpose=raid.purpose)]
    events += [loot.gain(world, dice, why) for dice, why in haul if dice]
    if raid.purpose == "setup" and won:
        cycle.set_up = True
    if raid.purpose == "pillage":
        cycle.set_up = False
        events += _pillaged(world, cycle, raid) if won else []
    return [*events, cycle.enter("blowback")]


def _under_way(world: World) -> Raid:
    if raid := world.one(CYCLE).raiding:
        faction_of(world, raid)
        return raid
    raise Refusal("No raid is under way.", "Start one with `wo raid start GOAL --plan PLAN`.")


def _check_pillage(world: World, cycle: Cycle, raid: Raid, faction: Faction | None) -> None:
    tier = world.one(DUNGEON).tier + cycle.tier_increases
    if faction is None or raid.tier <= tier:
        raise Refusal(
            f"Pillaging needs a faction above tier {tier} (W28).",
            f"Name one from `wo faction list` with --faction, or {OVERRULE}.",
        )
    if world.one(RAID_RULES).needs_setup and not cycle.set_up:
        raise Refusal(
            "Pillaging needs a setup raid that was won (W28).",
            f"Raid with --setup first, or {OVERRULE}.",
        )
    if cycle.loot and cycle.raid and cycle.raid.purpose == "setup":
        raise Refusal(
            "The setup raid has a loot roll of its own, which has not been made (W28).",
            f"Run `wo loot roll`, or {OVERRULE}.",
        )


def _pillaged(world: World, cycle: Cycle, raid: Raid) -> list[Event]:
    if world.one(DUNGEON).tier + cycle.tier_increases < world.one(DUNGEON_RULES).top_tier:
        cycle.tier_increases += 1
    faction = faction_of(world, raid)
    return [factions.weaken(faction, world.one(RAID_RULES).tiers_lost)] if faction else []
