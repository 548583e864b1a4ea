"""An invasion from its start to its end, a step at a time."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import invoking
from tablekeep.wicked.rules.cycle import trouble
from tablekeep.wicked.rules.cycle.fortune import GmOdds, gm_roll
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon.building import routes
from tablekeep.wicked.rules.dungeon.invasion import course, defences, march
from tablekeep.wicked.rules.dungeon.invasion.state import INVASION, Invasion, current, under_way
from tablekeep.wicked.rules.dungeon.minions import MINIONS
from tablekeep.wicked.rules.dungeon.parties import PARTIES, OfParty, Party, find_foe, foes, standing
from tablekeep.wicked.rules.dungeon.state import DUNGEON, ENTRANCE, SANCTUM
from tablekeep.wicked.rules.effects import cast

MOST_STEPS = 1000
"""A house rule can make a lock that never opens, and `play_out` must still end."""

_ROLLED: tuple[course.InvasionStep, ...] = ("start", "advance", "defence", "prison")


class InvasionBegan(OfParty, Event, tag="invasion_start", public=True):
    """A party came to the dungeon."""


class InvasionEnded(OfParty, Event, tag="invasion_end", public=True):
    """An invasion is over."""

    down: int
    """How many of them were taken out."""
    standing: int
    """How many were not."""


def begin(
    world: World,
    party: Party,
    way_in: str = ENTRANCE,
    *,
    calamity: bool | None = None,
    reveal: bool = False,
) -> InvasionBegan:
    """Unless told, a party comes by `calamity` if that is the trouble that just struck (W24)."""
    if under_way(world):
        raise Refusal(
            "An invasion is already under way.",
            "See it with `wo invasion show`, or close it with `wo invasion end`.",
        )
    if not standing(world, party):
        raise Refusal(
            f"{party.name}: nobody in the party is standing.",
            f"Add someone with `wo party add {party.id} NAME --class CLASS`.",
        )
    if SANCTUM not in routes(world.one(DUNGEON), way_in):
        raise Refusal(
            f"No passages lead from {way_in} to the sanctum.",
            "Join the rooms up with `wo dungeon connect`.",
        )
    cycle = world.one(CYCLE)
    party.loot_apart = cycle.struck == "calamity" if calamity is None else calamity
    trouble.drop_unpocketed(cycle, "calamity" if party.loot_apart else "blowback")
    party.secret &= not reveal
    for who in cast.whole(world):
        who.renew_uses("invasion")
    world.put(INVASION, Invasion(party=party.id, way_in=way_in, notes=world.one(INVASION).notes))
    return InvasionBegan.copied_from(party, party=party.id)


def step(world: World, dice: Dice, bonus: int = 0, use: Sequence[str] = ()) -> list[Event]:
    """Make the roll that is due, or walk on where there is only one way."""
    now = course.expect(world, *_ROLLED)
    id = now.options[0]
    if now.defence:
        return defences.roll_defence(world, id, now.defence, dice, bonus, use)
    if now.step == "prison":
        return defences.roll_prison(world, dice, bonus, use)
    if use or (bonus and now.step == "advance"):
        raise Refusal(
            "No defence is being rolled in this step.", "Leave out --use and --bonus until one is."
        )
    if now.step == "start":
        return march.start_pack(world, world[MINIONS][id], dice, bonus)
    return march.approach(world, id)


def play_out(world: World, dice: Dice, *, lots: bool) -> list[Event]:
    """Go on until someone has a choice; with `lots`, draw for those until the sanctum."""
    events: list[Event] = []
    for _ in range(MOST_STEPS):
        now = course.due(world)
        if events and not lots and now.step == "advance" and _minions_wait(world):
            break
        if now.step in _ROLLED:
            events += step(world, dice)
        elif not lots or not now.options:
            break
        elif now.step == "path":
            events += march.choose_path(world, dice.pick(now.options), dice)
        elif now.step == "turn":
            events += march.approach(world, dice.pick(now.options))
        else:
            victim = find_foe(world, dice.pick(now.options), course.invaders(world))
            events += defences.hit(world, [victim])
    return events


def at_the_sanctum(world: World) -> bool:
    """Whether invaders have come so far, and the engagement is yet to be rolled."""
    return under_way(world) is not None and course.due(world).step == "engage"


def engage(world: World, dice: Dice, chance: GmOdds) -> list[Event]:
    """Roll the engagement that opens the fight in the sanctum."""
    current(world).engaged = True
    rolled = gm_roll(world, dice, "engagement", chance.replace(marks=("sanctum",)))
    occasion = rolled.modifiers.occasion(rolled.outcome)
    return rolled.events + invoking.chain(rolled.modifiers.at, dice).fire("sanctum", occasion)


def end(world: World) -> InvasionEnded:
    invasion = current(world)
    id = invasion.party or ""
    party = world[PARTIES][id] if id in world[PARTIES] else Party(id=id, name=id, secret=True)
    party.loot_apart = False
    world.put(INVASION, Invasion(notes=invasion.notes))
    left = len(standing(world, party))
    down = len(foes(world, party)) - left
    return InvasionEnded.copied_from(party, party=id, down=down, standing=left)


def _minions_wait(world: World) -> bool:
    """Whether a pack could fight, or is to be placed before the invaders come in."""
    invasion = current(world)
    return bool((course.defenders if invasion.visited else course.unplaced)(world, invasion))
