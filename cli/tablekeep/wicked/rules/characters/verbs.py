"""The verbs of the effect vocabulary that act: what an invoked or triggered effect does."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.effects import Verbs
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import slug
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character, active_characters
from tablekeep.wicked.rules.characters.xp import give_xp
from tablekeep.wicked.rules.clocks import CLOCKS, Clock, tick
from tablekeep.wicked.rules.effects import ActivePower, PowerClock, WickedEffect


class PowerSaid(Event, tag="said", public=True):
    """An ability or room has something to tell the table."""

    source: str
    """Its name."""
    text: str
    """What it says."""


class EffectTarget(Record):
    """Who an effect happens to, and why."""

    world: World
    character: Character | None
    """None for everyone."""
    why: str

    @property
    def characters(self) -> list[Character]:
        return [self.character] if self.character else active_characters(self.world)


VERBS: Verbs[EffectTarget] = Verbs()


def carry_out(
    world: World,
    source: ActivePower,
    effects: Iterable[WickedEffect],
    character: Character | None,
    dice: Dice,
) -> list[Event]:
    """An ability rewards its owner; a room rewards `character`, or else everyone."""
    character = owner_of(world, source) or character
    name = source.power.name
    target = EffectTarget(world=world, character=character, why=name)
    events = VERBS.apply(
        effects, target, dice, who=character.name if character else "", source=name
    )
    return concerning(events, *source.subjects, *(character.subjects if character else ()))


def owner_of(world: World, source: ActivePower) -> Character | None:
    return world[CHARACTERS][source.owner] if source.owner else None


@VERBS.verb("stress")
def _stress(to: EffectTarget, amount: int) -> list[Event]:
    return [e for c in to.characters for e in tracks.give_stress(to.world, c, amount, to.why)]


@VERBS.verb("dark_hearts")
def _dark_hearts(to: EffectTarget, amount: int) -> list[Event]:
    return [tracks.give_hearts(to.world, c, amount, to.why) for c in to.characters]


@VERBS.verb("gold")
def _gold(to: EffectTarget, amount: int) -> list[Event]:
    return [tracks.give_gold(to.world, c, amount, to.why) for c in to.characters]


@VERBS.verb("wicked_xp")
def _wicked_xp(to: EffectTarget, amount: int) -> list[Event]:
    return [give_xp(to.world, c, amount, to.why) for c in to.characters]


@VERBS.verb("morale")
def _morale(to: EffectTarget, given: bool) -> list[Event]:
    # Minions roll by this package's rules, so importing them at the top would be a cycle.
    from tablekeep.wicked.rules.dungeon.minions import raise_morale

    return raise_morale(to.world, to.why) if given else []


@VERBS.verb("clock")
def _clock(to: EffectTarget, tally: PowerClock | None) -> list[Event]:
    if tally is None:
        return []
    keeper, clocks = to.character, to.world[CLOCKS]
    name = f"{to.why} ({keeper.name})" if keeper else to.why
    id = slug(name, CLOCKS.noun)
    if id not in clocks:
        clocks.add(Clock(id=id, name=name, size=tally.size, secret=bool(keeper and keeper.secret)))
    ticked = tick(clocks[id], 1)
    if ticked.filled < ticked.size:
        return [ticked]
    clocks.remove(id)
    return [ticked, PowerSaid(source=to.why, text=tally.full)]


@VERBS.verb("say")
def _say(to: EffectTarget, text: str) -> list[Event]:
    return [PowerSaid(source=to.why, text=text)] if text else []
