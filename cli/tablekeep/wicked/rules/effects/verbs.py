"""The verbs of Wicked Ones.

A verb for characters that is given something else, such as the dungeon, acts on every character.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Amount, KnownAmount, Scaled
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import HELD
from tablekeep.core.effects.events import Cancelled, OfBearer, RuleText, Said
from tablekeep.core.effects.firing import Firing, Options
from tablekeep.core.effects.lasting import about
from tablekeep.core.effects.situation import Cue, Occasion
from tablekeep.core.events import Event
from tablekeep.core.names import slug
from tablekeep.core.record import Between, Count, Record
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.characters import belongings, harm, powers, resistance, tracks
from tablekeep.wicked.rules.characters.character import Character, CountChange, active_characters
from tablekeep.wicked.rules.characters.content import ATTRIBUTES
from tablekeep.wicked.rules.characters.invoking import about_to
from tablekeep.wicked.rules.clocks import CLOCKS, Clock, Size
from tablekeep.wicked.rules.cycle import factions, loot
from tablekeep.wicked.rules.dungeon import battle, orders, stocking, supplies
from tablekeep.wicked.rules.dungeon.minions import Minions, active_packs, give_morale
from tablekeep.wicked.rules.dungeon.parties import Member
from tablekeep.wicked.rules.dungeon.powers import built
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.cast import as_foe
from tablekeep.wicked.rules.effects.language import WICKED, AttributeId
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.effects.waiting import ANY_WORDS
from tablekeep.wicked.rules.labels import Why, named

WickedFiring: TypeAlias = Firing[WickedSituation]


class Adjusted(OfBearer, CountChange, Event, tag="adjusted", public=True):
    """An effect changed a number that no other event tells of."""

    what: Literal["hoard", "supply", "moves", "tier"]
    """The hoard, the supply slots left, an adventurer's moves left, or a faction's tier."""


class Mended(OfBearer, Event, tag="mended", public=True):
    """An effect did away with shock, a wound, an open consequence or a death."""

    what: Literal["shock", "bloodied", "consequence", "death"]
    """Which of those."""
    why: Why
    """The cause."""


class ItemGained(OfBearer, Event, tag="item_gained", public=True):
    """An effect gave a character an item."""

    item: str
    """The item."""


def _characters(firing: WickedFiring, who: Bearer) -> list[Character]:
    """At recovery a garrison's room serves everyone, and not only its pack's master."""
    world, is_a_room = firing.at.world, firing.card.ref.startswith("rooms/")
    is_for_all = is_a_room and firing.facts.get("moment") == "recovery"
    own = who if is_for_all else powers.payer(world, who)
    return [own] if isinstance(own, Character) else active_characters(world)


@WICKED.verb("{trigger: critical, stress: -1}")
def stress(firing: WickedFiring, who: Bearer, amount: Amount) -> list[Event]:
    """Mark stress, or clear it if negative."""
    world, why, marks = firing.at.world, named(firing.title), firing.amount(amount, who)
    return [e for c in _characters(firing, who) for e in tracks.give_stress(world, c, marks, why)]


@WICKED.verb("{when: feeding, set_stress: 3}")
def set_stress(firing: WickedFiring, who: Character, total: KnownAmount) -> list[Event]:
    """Put stress at this, up or down, even from a full track."""
    return tracks.set_stress(firing.at.world, who, firing.number(total, who), named(firing.title))


@WICKED.verb("{trigger: critical, dark_hearts: +1}")
def dark_hearts(firing: WickedFiring, who: Bearer, amount: Amount) -> list[Event]:
    """Gain dark hearts, or lose them if negative."""
    world, why, hearts = firing.at.world, named(firing.title), firing.amount(amount, who)
    return [tracks.give_hearts(world, c, hearts, why) for c in _characters(firing, who)]


@WICKED.verb("{trigger: kill, gold: +1}")
def gold(firing: WickedFiring, who: Bearer, amount: Amount) -> list[Event]:
    """Gain gold, or lose it if negative."""
    world, why, coins = firing.at.world, named(firing.title), firing.amount(amount, who)
    return [tracks.give_gold(world, c, coins, why) for c in _characters(firing, who)]


@WICKED.verb("{trigger: bloodied, wicked_xp: 1}")
def wicked_xp(firing: WickedFiring, who: Bearer, amount: Count | Expr | Scaled) -> list[Event]:
    """Gain wicked XP."""
    world, why, xp = firing.at.world, named(firing.title), firing.amount(amount, who)
    earners = (c for c in _characters(firing, who) if not c.lacks(world, "wicked_xp"))
    return [tracks.give_xp(world, c, xp, why) for c in earners]


@WICKED.verb("{trigger: recovery, morale: true}")
def morale(firing: WickedFiring, who: Bearer, amount: bool | Amount) -> list[Event]:
    """Give minions morale, or take it if negative: one pack at its own moment or with `to`, and
    otherwise every pack. `true` is 1."""
    world, change = firing.at.world, int(firing.amount(amount, who))
    is_own = firing.effect.to or "moment" in firing.facts
    packs = [who] if isinstance(who, Minions) and is_own else active_packs(world)
    changes = [give_morale(world, pack, change, named(firing.title)) for pack in packs]
    return [each for each in changes if each.amount]


@WICKED.verb("{trigger: failure, shock: guts}", causes=("shock",))
def shock(firing: WickedFiring, who: Character, attribute: AttributeId) -> list[Event]:
    """Shock this attribute."""
    return [harm.shock(firing.at.world, who, firing.at.world[ATTRIBUTES][attribute])]


@WICKED.verb("{trigger: failure, if: {position: deadly}, bloody: true}")
def bloody(firing: WickedFiring, who: Character | Minions, wanted: bool) -> list[Event]:
    """Be bloodied. For one who is already, that is death."""
    world = firing.at.world
    if not wanted or (who.destroyed if isinstance(who, Minions) else who.dead):
        return []
    # A wound that is passed on is not passed on again, or two shields would never agree.
    is_passed_on = firing.facts.get("moment") == "wound"
    events, happens = (
        ([], True) if is_passed_on else about_to(world, "wound", Occasion(who), firing.dice)
    )
    if happens and isinstance(who, Minions):
        return [*events, orders.harm(world, who)]
    if happens and isinstance(who, Character):
        return events + harm.bloody(world, who, firing.title)
    return events


@WICKED.verb("{trigger: wound, uses: 1, cancel: true}", needs="cancel")
def cancel(firing: WickedFiring, who: Bearer, wanted: bool) -> list[Event]:
    """What was about to happen does not."""
    return [Cancelled(source=firing.title)] if wanted else []


@WICKED.verb("{trigger: failure, downtime: brew, discard: true}", needs=HELD)
def discard(firing: WickedFiring, who: Bearer, wanted: bool) -> list[Event]:
    """This room is destroyed, with all that is in it."""
    world = firing.at.world
    rooms = [id for id, type in built(world) if f"rooms/{type.id}" == firing.card.ref]
    return stocking.remove(world, rooms[0]) if wanted and rooms else []


@WICKED.verb("{trigger: failure, to: minions, destroy: true}")
def destroy(firing: WickedFiring, who: Minions, wanted: bool) -> list[Event]:
    """Wipe a minion pack out."""
    return [orders.harm(firing.at.world, who, destroy=True)] if wanted and not who.destroyed else []


@WICKED.verb("{trigger: kill, unshock: muscles}")
def unshock(firing: WickedFiring, who: Character, attribute: AttributeId) -> list[Event]:
    """Clear the shock to this attribute, and stop being bloodied. Other shock stays."""
    name, about_them = firing.at.world[ATTRIBUTES][attribute].name, who.about
    events: list[Event] = []
    if attribute in who.shock:
        events.append(harm.ShockCleared(**about_them, attribute=name, mended=False))
    if who.bloodied:
        events.append(Mended(**about(firing.at, who), what="bloodied", why=named(firing.title)))
    who.shock, who.bloodied = [other for other in who.shock if other != attribute], False
    return events


@WICKED.verb("{trigger: kill, mend: shock}")
def mend(
    firing: WickedFiring,
    who: Character | Minions,
    what: Literal["shock", "bloodied", "consequence", "death"],
) -> list[Event]:
    """Clear every shock, stop being bloodied, drop the open consequence, or come back to life."""
    if isinstance(who, Minions):
        is_hurt = who.bloodied if what == "bloodied" else what == "death" and who.destroyed
        return [orders.heal(who)] if is_hurt else []
    if not {
        "shock": who.shock,
        "bloodied": who.bloodied,
        "consequence": who.consequence or who.death_due,
        "death": who.dead,
    }[what]:
        return []
    undone: list[Event] = []
    if what == "consequence" and who.consequence:
        undone = resistance.take_back(firing.at.world, who.consequence, "success")
        who.consequence = None
    elif what == "consequence":
        who.death_due = False
    elif what == "death":
        who.dead = False
    else:
        who.shock, who.bloodied = [], False
    return [Mended(**about(firing.at, who), what=what, why=named(firing.title)), *undone]


@WICKED.verb("{trigger: loot, item: a tier 1 concoction}")
def item(firing: WickedFiring, who: Character, name: Annotated[str, Between(1)]) -> list[Event]:
    """Add this to their valuables."""
    who.valuables.append(name)
    return [ItemGained(**about(firing.at, who), item=name)]


def _volatile(cue: Cue[WickedSituation], who: Character, wanted: bool) -> Options:
    items = belongings.volatile_items(who) if wanted else {}
    return {id: RuleText.parse(item) for id, (item, _) in items.items()}


@WICKED.verb("{cost: 1, stabilise: true}", options=_volatile)
def stabilise(firing: WickedFiring, who: Character, wanted: bool) -> list[Event]:
    """One of their valuables, which they pick, loses a volatility."""
    old, new = belongings.volatile_items(who)[firing.answer]
    return [
        belongings.drop(who, old, "valuables"),
        belongings.take(firing.at.world, who, new, "valuables"),
    ]


@WICKED.verb("{trigger: loot, stock: Pickled eyes}")
def stock(firing: WickedFiring, who: Bearer, name: Annotated[str, Between(1)]) -> list[Event]:
    """Give the dungeon a shared supply of this, or add as much again to the one that it has."""
    return [supplies.top_up(firing.at.world, name)]


def _anything(cue: Cue[WickedSituation], who: Bearer, name: str) -> Options:
    return {ANY_WORDS: RuleText.of(cue.at, cue.at.effects.parse([{"write": name}]))}


@WICKED.verb("{trigger: gain, write: sworn enemy}", options=_anything)
def write(firing: WickedFiring, who: Bearer, name: Annotated[str, Between(1)]) -> list[Event]:
    """The player answers in their own words. The sheet keeps the last answer, under this name."""
    who.picked[name] = [firing.answer]
    return []


def _adjusted(firing: WickedFiring, who: Bearer, what: str, before: int, after: int) -> list[Event]:
    facts = {"what": what, "amount": after - before, "total": after, "why": named(firing.title)}
    return [Adjusted.copied_from(None, **about(firing.at, who), **facts)]


@WICKED.verb("{trigger: raid-end, supply: +1}")
def supply(firing: WickedFiring, who: Character, amount: Amount) -> list[Event]:
    """Clear this many supply slots, or mark them if negative."""
    slots, before = powers.supply_slots(firing.at.world, who), who.supply_used
    who.supply_used = max(0, min(max(slots, before), before - firing.amount(amount, who)))
    return _adjusted(firing, who, "supply", slots - before, slots - who.supply_used)


@WICKED.verb("{trigger: recovery, hoard: +1}")
def hoard(firing: WickedFiring, who: Bearer, amount: Amount) -> list[Event]:
    """Add gold to the hoard, or take it if negative."""
    dungeon = firing.at.world.one(DUNGEON)
    before, dungeon.hoard = dungeon.hoard, max(0, dungeon.hoard + firing.amount(amount, who))
    return _adjusted(firing, dungeon, "hoard", before, dungeon.hoard)


@WICKED.verb("{trigger: kill, loot: +1}")
def verb_loot(firing: WickedFiring, who: Bearer, amount: Amount) -> list[Event]:
    """Add dice to the next loot roll, or take them if negative."""
    why = Why("gm_count") if firing.is_secret else named(firing.title)  # the roll will name it
    return [loot.gain(firing.at.world, firing.amount(amount, who), why)]


@WICKED.verb("{trigger: critical, to: foe, slash: 1}")
def slash(firing: WickedFiring, who: Member, amount: Amount) -> list[Event]:
    """Slash an adventurer's hearts, or heal them if negative."""
    foe, slashes = as_foe(firing.at.world, who), firing.amount(amount, who)
    if not (foe.slashes_left if slashes > 0 else slashes and who.slashes):
        return []
    events = battle.slash(firing.at.world, foe, slashes, named(firing.title))
    return battle.credited(firing.at.world, events, firing.actor)


@WICKED.verb("{trigger: success, to: foe, moves: -1}")
def moves(firing: WickedFiring, who: Member, amount: Amount) -> list[Event]:
    """Give an adventurer back moves that they have made, or waste them if negative."""
    foe = as_foe(firing.at.world, who)
    before = foe.moves_left
    who.moves_made = max(0, who.moves_made - max(-before, firing.amount(amount, who)))
    return _adjusted(firing, who, "moves", before, foe.moves_left)


@WICKED.verb("{trigger: raid-end, to: faction, tier: -1}")
def tier(firing: WickedFiring, who: factions.Faction, amount: Amount) -> list[Event]:
    """Raise a faction's tier, or lower it if negative."""
    top, before = firing.at.world.one(factions.FACTION_RULES).top_tier, who.tier
    who.tier = max(0, min(top, before + firing.amount(amount, who)))
    return _adjusted(firing, who, "tier", before, who.tier)


class Tick(Record):
    """Ticks on a clock."""

    clock: Annotated[str, Between(1)] | None = None
    """The clock's name or id. Left out, a faction's most pressing goal."""
    by: Amount = 1
    """How many segments it fills, or clears if negative."""
    size: Size | None = None
    """The size that it is made with, if it is not there yet."""


@WICKED.verb("{trigger: calamity, tick: {clock: The seal weakens, by: 1, size: 6}}")
def tick(
    firing: WickedFiring, who: Bearer, tick: Annotated[str, Between(1)] | Tick
) -> Iterator[Event]:
    """Tick a clock, which is made if it is not there. A name alone ticks it once."""
    world, wanted = firing.at.world, Tick(clock=tick) if isinstance(tick, str) else tick
    if wanted.clock:
        shelf, size = world[CLOCKS], wanted.size or clocks.usual_size(world)
        found = shelf.match(wanted.clock) or shelf.match(slug(wanted.clock, "clock"))
        clock = shelf[found] if found else _new_clock(firing, wanted.clock, size)
        yield from () if found else [clocks.ClockMade.copied_from(clock, clock=clock.id)]
        goals = [clock]
    else:
        goals = factions.goals(world, who) if isinstance(who, factions.Faction) else []
    for clock in goals[:1]:
        yield clocks.tick(clock, firing.amount(wanted.by, who), named(firing.title))


def _new_clock(firing: WickedFiring, name: str, size: int) -> Clock:
    return firing.at.world[CLOCKS].add(
        Clock(id=slug(name, "clock"), name=name, size=size, secret=firing.is_secret)
    )


class PowerClock(Record):
    """A clock that a power keeps for itself, and starts afresh each time that it fills."""

    size: Size
    """How many segments it has."""
    full: str
    """What happens when it fills."""


@WICKED.verb("{when: ruining a shrine, clock: {size: 4, full: A ritual takes hold.}}")
def clock(firing: WickedFiring, who: Bearer, own: PowerClock) -> list[Event]:
    """Tick a clock of the card's own, which starts afresh each time that it fills."""
    shelf, keeper = firing.at.world[CLOCKS], powers.payer(firing.at.world, who)
    name = f"{firing.title} ({keeper.name})" if keeper else firing.title
    id = slug(name, CLOCKS.noun)
    ticked = clocks.tick(shelf[id] if id in shelf else _new_clock(firing, name, own.size), 1)
    if ticked.filled < ticked.size:
        return [ticked]
    shelf.remove(id)
    return [ticked, Said(source=firing.title, text=own.full)]
