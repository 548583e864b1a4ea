"""Parties, minion packs and factions, drawn by lot."""

from collections.abc import Sequence
from itertools import cycle

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.content import RACES
from tablekeep.wicked.rules.cycle import factions
from tablekeep.wicked.rules.cycle.factions import FACTIONS, Alignment, Faction
from tablekeep.wicked.rules.dungeon.minions import (
    JOBS,
    MINION_IMPULSES,
    MINION_RULES,
    MINIONS,
    Minions,
)
from tablekeep.wicked.rules.dungeon.parties import (
    CLASSES,
    PARTIES,
    Member,
    Party,
    PartyMakeup,
    enlist,
)
from tablekeep.wicked.rules.dungeon.stocking import draw_traits
from tablekeep.wicked.rules.gen.lots import (
    GENERATORS,
    draw,
    draw_endlessly,
    one_of,
    uncapitalised,
    unused_name,
)


def draw_party(world: World, dice: Dice, force: PartyMakeup, name: str = "") -> Party:
    """A party with no class twice, strongest first. It is not yet in the campaign."""
    tables = world.one(GENERATORS)
    name = name or unused_name(world, tables.party_names, dice, PARTIES.noun, world[PARTIES])
    party = Party(id=slug(name, PARTIES.noun), name=name)
    taken = {id for other in world[PARTIES] for id in other.members}

    def someone() -> str:
        name = unused_name(world, tables.adventurer_names, dice, "member", taken)
        taken.add(slug(name, "member"))
        return name

    roles = cycle(dice.shuffled(world[CLASSES].ids()))
    motivations = draw_endlessly(world, tables.motivations, dice)
    for tier in sorted(force.adventurers, reverse=True):
        nature = " but ".join(draw_traits(world, tables.adventurer_traits, dice))
        text = "; ".join(filter(None, [nature, f"out for {next(motivations)}"])).capitalize()
        enlist(party, Member(name=someone(), role=next(roles, None), tier=tier, notes=f"{text}."))
    trades, moves = (
        draw_endlessly(world, id, dice) for id in (tables.hirelings, tables.hireling_moves)
    )
    for _ in range(force.hirelings):
        enlist(party, Member(name=someone(), hireling=next(trades), notes=f"Move: {next(moves)}."))
    return party


def draw_minions(world: World, dice: Dice, name: str = "", job: str | None = None) -> Minions:
    """A pack that is not yet recruited."""
    rules, names = world.one(MINION_RULES), world.one(GENERATORS).minion_names
    name = name or unused_name(world, names, dice, MINIONS.noun, world[MINIONS])
    return Minions(
        id=slug(name, MINIONS.noun),
        name=name,
        job=job or one_of(world[JOBS].ids(), JOBS.noun, dice),
        race=one_of(list(world[RACES]), RACES.noun, dice).name,
        impulse=one_of(world[MINION_IMPULSES].ids(), MINION_IMPULSES.noun, dice),
        members=dice.pick(range(rules.fewest, rules.most + 1)),
    )


def add_faction(
    world: World,
    dice: Dice,
    *,
    name: str = "",
    tier: int | None = None,
    alignment: Alignment | None = None,
    secret: bool = False,
) -> list[Event]:
    tables = world.one(GENERATORS)
    tier = dice.pick(tables.sandbox).tier if tier is None else tier
    alignment = alignment or dice.pick(tables.alignments)
    place, goal = draw(world, tables.places, dice), draw(world, tables.faction_goals, dice)
    return _found(world, dice, name, tier, alignment, (place, goal), secret)


def add_sandbox(world: World, dice: Dice, *, secret: bool = False) -> list[Event]:
    """Add the factions that each tier lacks, with no place or goal twice (W31)."""
    tables = world.one(GENERATORS)
    places, goals = (
        draw_endlessly(world, tables.places, dice),
        draw_endlessly(world, tables.faction_goals, dice),
    )
    events: list[Event] = []
    for rank in tables.sandbox:
        there = sum(faction.tier == rank.tier for faction in world[FACTIONS])
        wanted = dice.pick(rank.number) if there < min(rank.number) else there
        alignments = cycle(dice.shuffled(tables.alignments))
        for _ in range(wanted - there):
            facts = next(places), next(goals)
            events += _found(world, dice, "", rank.tier, next(alignments), facts, secret)
    return events


def _found(
    world: World,
    dice: Dice,
    name: str,
    tier: int,
    alignment: Alignment,
    facts: Sequence[str],
    secret: bool,
) -> list[Event]:
    names: str = getattr(world.one(GENERATORS).faction_names, alignment)
    name = name or unused_name(world, names, dice, FACTIONS.noun, world[FACTIONS])
    place, goal = facts
    text = f"Holds the {uncapitalised(place)}."
    faction = Faction(
        id=slug(name, FACTIONS.noun),
        name=name,
        tier=tier,
        alignment=alignment,
        text=text,
        secret=secret,
    )
    return [factions.add(world, faction), factions.add_goal(world, faction, goal)]
