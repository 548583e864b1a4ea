"""Invoking a power, and the verbs that say what an invoked or triggered effect does."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.effects import Verbs
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import slug
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import tracks
from tablekeep.wicked.rules.characters.character import Character, active_characters
from tablekeep.wicked.rules.characters.powers import owner_of
from tablekeep.wicked.rules.characters.tracks import give_xp
from tablekeep.wicked.rules.clocks import CLOCKS, Clock, tick
from tablekeep.wicked.rules.dungeon.minions import raise_morale
from tablekeep.wicked.rules.effects import ActivePower, AppliedEffect, PowerClock, WickedEffect
from tablekeep.wicked.rules.labels import Why, named


class PowerUsed(Event, tag="used", public=True):
    """An ability, a room or a feature was invoked."""

    power: str
    """The id of the ability, room or feature."""
    power_name: str
    """The name of the ability, room or feature."""
    character: str | None = None
    """The id of the character who invoked it."""
    name: str = ""
    """That character's name."""
    uses_left: int | None = None
    """The uses left this cycle or this invasion, if they are limited."""
    text: str = ""
    """What it does, unless it was invoked on a roll."""
    readied_for: str | None = None
    """The name of the character whose next fitting roll it will change."""


class PowerSaid(Event, tag="said", public=True):
    """An ability or room has something to tell the table."""

    source: str
    """The name of the ability or room."""
    text: str
    """What it says."""


class EffectTarget(Record):
    """Who an effect happens to, and why."""

    world: World
    character: Character | None
    """None for everyone."""
    why: Why

    @property
    def characters(self) -> list[Character]:
        return [self.character] if self.character else active_characters(self.world)


VERBS: Verbs[EffectTarget] = Verbs()


def invoke(
    world: World, applied: AppliedEffect, character: Character | None, dice: Dice
) -> list[Event]:
    """Count the use, pay the cost and carry out the effect's own verbs. `PowerUsed` comes first."""
    source, effect, power = applied.source, applied.effect, applied.source.power
    payer = owner_of(world, source) or character
    used = PowerUsed(power=power.id, power_name=power.name)
    if payer:
        used = used.replace(**payer.about)
    if effect.uses:
        counter = effect.counter(power.id)
        source.used[counter] = source.used.get(counter, 0) + 1
        used = used.replace(uses_left=source.uses_left(effect))
    cost = applied.cost
    paid = tracks.give_stress(world, payer, cost, named(power.name)) if payer and cost else []
    done = carry_out(world, source, [effect], character, dice)
    return concerning([used, *paid, *done], *source.subjects)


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
    target = EffectTarget(world=world, character=character, why=named(name))
    who = character.name if character else ""
    events = VERBS.apply(effects, target, dice, who=who, source=name)
    return concerning(events, *source.subjects, *(character.subjects if character else ()))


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
    return raise_morale(to.world, to.why) if given else []


@VERBS.verb("clock")
def _clock(to: EffectTarget, tally: PowerClock | None) -> list[Event]:
    if tally is None:
        return []
    keeper, clocks = to.character, to.world[CLOCKS]
    name = f"{to.why} ({keeper.name})" if keeper else str(to.why)
    id = slug(name, CLOCKS.noun)
    if id not in clocks:
        clocks.add(Clock(id=id, name=name, size=tally.size, secret=bool(keeper and keeper.secret)))
    ticked = tick(clocks[id], 1)
    if ticked.filled < ticked.size:
        return [ticked]
    clocks.remove(id)
    return [ticked, PowerSaid(source=str(to.why), text=tally.full)]


@VERBS.verb("say")
def _say(to: EffectTarget, text: str) -> list[Event]:
    return [PowerSaid(source=str(to.why), text=text)] if text else []
