"""Counting loot, rolling it and sharing out the dice (W24)."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.effects.situation import Occasion
from tablekeep.core.errors import DiceMismatch, Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import Between, Count, Record
from tablekeep.core.tables import TableId
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.characters import harm
from tablekeep.wicked.rules.characters.character import (
    Character,
    Consequence,
    CountChange,
    OfCharacter,
    active_characters,
)
from tablekeep.wicked.rules.characters.content import REVELRIES
from tablekeep.wicked.rules.characters.invoking import chain
from tablekeep.wicked.rules.characters.modifiers import roll_with
from tablekeep.wicked.rules.characters.tracks import give_gold, give_hearts
from tablekeep.wicked.rules.cycle.fortune import ideas
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon.minions import Minions, give_morale
from tablekeep.wicked.rules.effects.language import LOOT_GOLD
from tablekeep.wicked.rules.effects.situation import RollContext, WickedSituation
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.pool import POOL, CalledDice, Outcome, Part, Pool, PoolRolled

Share: TypeAlias = Literal["revelry", "gold", "item"]

SHARES: Mapping[Outcome, Share] = {
    "failure": "revelry",
    "mixed": "gold",
    "success": "item",
    "critical": "item",
}


class LootRules(Record):
    """Where loot dice come from and what each is worth (W24)."""

    equal_tier: Count
    """The dice for a target of at least the dungeon's tier."""
    per_tier_above: Count
    """The dice for each tier that the target is above the dungeon."""
    per_source: Count
    """The dice for each source of good loot."""
    per_adventurer: Count
    """The dice for each adventurer who is taken out."""
    dark_hearts: Count
    """The dark hearts from a die of revelry."""
    gold: Count
    """The gold from a die of gold."""
    powerful: Annotated[int, Between(1)]
    """How many dice for valuable items merge into a powerful one."""
    valuable_ideas: TableId
    """The table that suggests valuable items."""
    powerful_ideas: TableId
    """The table that suggests powerful items."""


LOOT = Kind("rules", "loot", LootRules)


class LootCounted(CountChange, Event, tag="loot_dice", public=True):
    """Dice were added to a loot roll to come."""

    apart: bool
    """Whether it is the separate roll for an invasion that calamity brought."""


class LootLeft(Event, tag="loot", public=True):
    """What is on the table for the players to share out."""

    revelry: int
    """The dice that are revelry."""
    gold: int
    """The dice that are gold."""
    items: int
    """The dice that are valuable items."""


class ItemLooted(OfCharacter, Event, tag="loot_item", public=True):
    """A character took an item from the loot."""

    item: str | None
    """What it is, if anyone has said."""
    powerful: bool
    """Whether it is powerful, and not only valuable."""


class Overdid(OfCharacter, Event, tag="overdid", public=True):
    """A character had more revelry than they could hold, and cannot resist what comes of it."""

    revelry: str | None
    """The name of their revelry."""
    options: tuple[str, ...]
    """Consequences that suit it."""


def gain(world: World, dice: int, why: Why, *, apart: bool = False) -> LootCounted:
    """Add dice to the next loot roll, or take the latest ones away if `dice` is negative."""
    cycle = world.one(CYCLE)
    haul = cycle.loot_apart if apart else cycle.loot
    before = sum(haul.values())
    if dice > 0:
        haul[str(why)] = haul.get(str(why), 0) + dice
    for source in reversed(list(haul)):
        haul[source] -= min(haul[source], max(0, sum(haul.values()) - (before + dice)))
        if not haul[source]:
            del haul[source]
    total = sum(haul.values())
    return LootCounted(amount=total - before, total=total, why=why, apart=apart)


def roll(world: World, dice: Dice, count: int | None = None, *, apart: bool = False) -> list[Event]:
    """Roll the loot that has been counted, or `count` dice in its place."""
    if isinstance(dice, CalledDice):
        raise DiceMismatch(
            "Every die of a loot roll counts, not only the highest.",
            "Give all of the faces with --dice, such as --dice 6,4,2.",
        )
    cycle = world.one(CYCLE)
    apart = apart or (count is None and not cycle.loot)
    haul = cycle.loot_apart if apart else cycle.loot
    counted = {named(key): n for key, n in haul.items()}
    sources = counted if count is None else {Why("gm_count"): count}
    if not any(sources.values()):
        raise Refusal(
            "There is no loot to roll: no dice, no loot (W24).",
            "Count some with `wo loot add`, or give a number: `wo loot roll 3`.",
        )
    parts = tuple(Part(reason=why, dice=number) for why, number in sources.items())
    pool = Pool(kind="loot", parts=parts, what=Why("loot"))
    events = list(roll_with(world, pool, RollContext(kind="loot"), dice).events)
    haul.clear()
    rolled = next(event for event in events if isinstance(event, PoolRolled))
    cycle.shares = sorted([*cycle.shares, *rolled.dice[: max(0, rolled.pool)]], reverse=True)
    for character in active_characters(world):
        if extra := character.bonus(world, LOOT_GOLD):
            events.append(give_gold(world, character, extra, Why("extra_share")))
    # No event announces this moment: as every roll has the same one, all would load the effects.
    occasion = Occasion(None, {"outcome": rolled.outcome})
    return [*events, *chain(WickedSituation(world), dice).fire("loot", occasion), left(world)]


def left(world: World) -> LootLeft:
    shares = Counter(_share(world, face) for face in world.one(CYCLE).shares)
    return LootLeft(revelry=shares["revelry"], gold=shares["gold"], items=shares["item"])


def take(
    world: World,
    dice: Dice,
    character: Character,
    wanted: Sequence[Share | int],
    items: Sequence[str] = (),
) -> list[Event]:
    """Give a character some of the dice. `items` names the valuable items among them."""
    character.must_be_alive()
    character.must_have(world, "loot")
    shares = _claim(world, wanted)
    if len(items) > shares.count("item"):
        raise Refusal(
            "There are more --item names than dice for items.", "Take an `item` die for each name."
        )
    rules = world.one(LOOT)
    events: list[Event] = []
    for name in [*items, *[""] * (shares.count("item") - len(items))]:
        events += _give_item(world, dice, character, name, powerful=False)
    if gold := shares.count("gold"):
        events.append(give_gold(world, character, gold * rules.gold, Why("loot")))
    if revels := shares.count("revelry"):
        events += _revel(world, character, revels * rules.dark_hearts)
    return events


def take_powerful(world: World, dice: Dice, character: Character, name: str = "") -> list[Event]:
    """Merge the dice for valuable items into one powerful item, which the GM picks."""
    character.must_be_alive()
    character.must_have(world, "loot")
    item: Share = "item"
    _claim(world, [item] * world.one(LOOT).powerful)
    return _give_item(world, dice, character, name, powerful=True)


def give_revelry(world: World, pack: Minions, wanted: Sequence[Share | int]) -> list[Event]:
    """Let a minion pack have a die of revelry, for morale."""
    if _claim(world, wanted) != ["revelry"]:
        raise Refusal(
            "A minion pack takes one die of revelry, and nothing else (W24).",
            f"Run `wo loot take {pack.id} revelry`.",
        )
    return [give_morale(world, pack, why=Why("revelry"))]


def deal(world: World, dice: Dice) -> list[Event]:
    """Deal what is left around the table, best first, from a seat drawn by lot."""
    sharers = [each for each in active_characters(world) if not each.lacks(world, "loot")]
    faces, seats = world.one(CYCLE).shares, dice.shuffled(sharers)
    if faces and not seats and active_characters(world):
        raise Refusal(
            "No character takes loot.",
            "Give revelry to minions, and clear the rest with `wo set cycle shares []`.",
        )
    if faces and not seats:
        raise Refusal("There is nobody to share the loot.", "Make a character first.")
    hands: dict[Character, list[Share | int]] = {}
    for face, character in zip(faces, itertools.cycle(seats)):
        hands.setdefault(character, []).append(face)
    return [event for who, hand in hands.items() for event in take(world, dice, who, hand)]


def _share(world: World, face: int) -> Share:
    return SHARES[world.one(POOL).read([face])]


def _claim(world: World, wanted: Sequence[Share | int]) -> list[Share]:
    """Take dice off the table, each named by its face or by what it is worth."""
    cycle = world.one(CYCLE)
    faces, shares = list(cycle.shares), list[Share]()
    for want in wanted:
        face = next((face for face in faces if want in (face, _share(world, face))), None)
        if face is None:
            on_table = ", ".join(f"{face} ({_share(world, face)})" for face in cycle.shares)
            raise Refusal(
                f"The loot has no {'further ' * (want in wanted[: len(shares)])}die for {want}.",
                f"On the table: {on_table}." if on_table else "Roll it with `wo loot roll`.",
            )
        faces.remove(face)
        shares.append(_share(world, face))
    cycle.shares = faces
    return shares


def _give_item(
    world: World, dice: Dice, character: Character, name: str, *, powerful: bool
) -> list[Event]:
    rules = world.one(LOOT)
    character.valuables.append(name or str(Why("powerful_item" if powerful else "valuable_item")))
    table = rules.powerful_ideas if powerful else rules.valuable_ideas
    looted = ItemLooted(**character.about, item=name or None, powerful=powerful)
    return [looted, *ideas(world, dice, None if name else table)]


def _revel(world: World, character: Character, hearts: int) -> list[Event]:
    gained = give_hearts(world, character, hearts, Why("revelry"))
    if not gained.overflow:
        return [gained]
    lapsed = harm.set_aside(character)
    character.consequence = Consequence(position="default", barred_by=str(Why("overdoing")))
    revelry = world[REVELRIES][character.revelry] if character.revelry else None
    overdid = Overdid(
        **character.about,
        revelry=revelry.name if revelry else None,
        options=revelry.overdoing if revelry else (),
    )
    return [gained, *lapsed, overdid]
