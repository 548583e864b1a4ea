"""Parties, minion packs and factions, drawn by lot."""

from collections.abc import Iterator
from functools import reduce
from itertools import cycle, islice

from tablekeep.core.chance import Dice
from tablekeep.core.events import Event
from tablekeep.core.names import slug, uncapital
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.content import RACES
from tablekeep.wicked.rules.cycle import factions
from tablekeep.wicked.rules.cycle.factions import FACTIONS, Alignment, Faction
from tablekeep.wicked.rules.dungeon import minions
from tablekeep.wicked.rules.dungeon.parties import (
    ADVENTURER_RULES,
    CLASSES,
    PARTIES,
    Member,
    Party,
    PartyMakeup,
    enlist,
)
from tablekeep.wicked.rules.dungeon.state import DUNGEON_RULES
from tablekeep.wicked.rules.dungeon.stocking import draw_traits
from tablekeep.wicked.rules.gen.lots import (
    GENERATORS,
    draw,
    draws,
    one_of,
    unused_name,
)
from tablekeep.wicked.rules.labels import UNSAID, Why, named
from tablekeep.wicked.rules.names import find_id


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
    motivations = draws(world, tables.motivations, dice)
    for tier in sorted(force.adventurers, reverse=True):
        traits = [*map(named, draw_traits(world, tables.adventurer_traits, dice))] or [UNSAID]
        nature = reduce(lambda one, other: Why("but", one=one, other=other), traits)
        text = Why("nature" if nature else "motive", nature=nature, motive=next(motivations))
        notes = str(text).capitalize()
        enlist(party, Member(name=someone(), role=next(roles, None), tier=tier, notes=notes))
    trades, moves = (draws(world, id, dice) for id in (tables.hirelings, tables.hireling_moves))
    for _ in range(force.hirelings):
        enlist(
            party,
            Member(name=someone(), hireling=next(trades), notes=str(Why("move", move=next(moves)))),
        )
    return party


def draw_minions(
    world: World, dice: Dice, name: str = "", job: str | None = None
) -> minions.Minions:
    """A pack that is not yet recruited."""
    rules, names = world.one(minions.MINION_RULES), world.one(GENERATORS).minion_names
    name = name or unused_name(world, names, dice, minions.MINIONS.noun, world[minions.MINIONS])
    return minions.Minions(
        id=slug(name, minions.MINIONS.noun),
        name=name,
        job=job or one_of(world[minions.JOBS].ids(), minions.JOBS.noun, dice),
        race=one_of(list(world[RACES]), RACES.noun, dice).name,
        impulse=one_of(world[minions.MINION_IMPULSES].ids(), minions.MINION_IMPULSES.noun, dice),
        members=dice.pick(range(rules.fewest, rules.most + 1)),
    )


def add_faction(
    world: World, dice: Dice, name: str, tier: int | None, alignment: Alignment | None, secret: bool
) -> list[Event]:
    tables = world.one(GENERATORS)
    tier = dice.pick(tables.sandbox).tier if tier is None else tier
    alignment = alignment or dice.pick(tables.alignments)
    place, goals = draw(world, tables.places, dice), draws(world, tables.faction_goals, dice)
    faction = Faction(id="", name=name, tier=tier, alignment=alignment, secret=secret)
    return _add(world, dice, faction, place, goals)


def add_sandbox(world: World, dice: Dice, *, secret: bool = False) -> list[Event]:
    """Add the factions that each tier lacks, with no place or goal twice if it can (W31)."""
    tables = world.one(GENERATORS)
    places, goals = (draws(world, tables.places, dice), draws(world, tables.faction_goals, dice))
    events: list[Event] = []
    for rank in tables.sandbox:
        there = sum(faction.tier == rank.tier for faction in world[FACTIONS])
        wanted = dice.pick(rank.number) if there < min(rank.number) else there
        sides = cycle(dice.shuffled(tables.alignments))
        for _ in range(wanted - there):
            faction = Faction(id="", name="", tier=rank.tier, alignment=next(sides), secret=secret)
            events += _add(world, dice, faction, next(places), goals)
    return events


def _add(
    world: World, dice: Dice, faction: Faction, place: str, goals: Iterator[str]
) -> list[Event]:
    """Add `faction` with a place and its goals, and with a name by lot if it has none."""
    names: str = getattr(world.one(GENERATORS).faction_names, faction.alignment)
    faction.name = faction.name or unused_name(world, names, dice, FACTIONS.noun, world[FACTIONS])
    faction.id = slug(faction.name, FACTIONS.noun)
    faction.text = str(Why("holds", place=uncapital(place)))
    rules, sizes = world.one(factions.FACTION_RULES), world.one(GENERATORS).faction_clocks
    own = list(dict.fromkeys(islice(goals, max(1, rules.goals))))
    faction.drawn = len(own) - 1 or None
    events: list[Event] = [factions.add(world, faction)]
    for goal in own:
        events.append(factions.add_goal(world, faction, goal, dice.pick(sizes) if sizes else None))
    return events


def makeup_for(world: World, tier: int, strength: str) -> PartyMakeup:
    """The row of the invasion table for a dungeon's tier. It stops at both ends (W33)."""
    rules = world.one(ADVENTURER_RULES)
    row = tier + rules.strengths[find_id(rules.strengths, strength, "strength of invasion")]
    return rules.invasions[max(0, min(len(rules.invasions) - 1, row))]


def outdoing(world: World, force: PartyMakeup, last: Party) -> PartyMakeup:
    """`force`, with its weakest raised or newcomers added until it outweighs `last` (W33)."""
    top = world.one(DUNGEON_RULES).top_tier
    to_beat = sum(member.tier for member in last.members.values() if not member.hireling)
    tiers = sorted(force.adventurers)
    while sum(tiers) <= to_beat:
        tiers = sorted([tiers[0] + 1, *tiers[1:]] if tiers and tiers[0] < top else [1, *tiers])
    return force.replace(adventurers=tuple(tiers))
