"""What abilities, rooms, theme features and minion upgrades do, written as data.

An effect has three kinds of field: conditions, which say what rolls it bears on; modifiers, which
a rule adds up while the effect is in force; and verbs that act when it is invoked or triggered.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, TypeAlias, TypeVar

from tablekeep.core import effects
from tablekeep.core.errors import Flaw
from tablekeep.core.events import Subject
from tablekeep.core.record import Between, Count, Record, Ref
from tablekeep.core.world import Entry, World
from tablekeep.wicked.rules.pool import Level, Outcome, RollKind

T = TypeVar("T", bound=str)

ActionId: TypeAlias = Annotated[str, Ref("actions")]
UpgradeId: TypeAlias = Annotated[str, Ref("minion_upgrades")]
AttributeId: TypeAlias = Annotated[str, Ref("attributes")]
ActivityId: TypeAlias = Annotated[str, Ref("activities")]
PlanId: TypeAlias = Annotated[str, Ref("raid_plans")]
Roller: TypeAlias = Literal["character", "minions", "imps"]
ActsAs: TypeAlias = Literal["creature", "trap", "trick"]
Mark: TypeAlias = Literal["spell", "downtime", "flashback", "team-up", "assist", "sanctum"]
"""Something more that a roll is: a spell is also an action roll."""
Rolls: TypeAlias = Literal[
    "action", "resistance", "struggle", "loot", "engagement", "calamity", "blowback", "fortune",
    "discovery", "defence", "spell", "downtime", "flashback", "team-up", "assist", "sanctum",
]  # fmt: skip

INVASION_USES = "/invasion"
"""Ends the key under which uses that are limited by the invasion are counted."""


class RollContext(Record):
    """All that an effect's conditions can ask about a roll."""

    kind: RollKind | None
    """None for someone who helps with a roll without making it."""
    by: Roller = "character"
    marks: tuple[Mark, ...] = ()
    action: str = ""
    attribute: str = ""
    plan: str = ""
    downtime: str = ""
    going_hard: bool = False


class PowerClock(Record):
    """A clock that a power keeps for itself, and starts afresh each time that it fills."""

    size: Annotated[int, Between(1, 48)]
    """How many segments it has."""
    full: str
    """What happens when it fills."""


class WickedEffect(effects.Effect):
    """One thing that an ability, a room, a theme's feature or an upgrade does.

    With `when`, `cost` or `uses` it waits for the player to invoke it; otherwise it is always on.
    """

    when: str | None = None
    """Only when the player invokes it, because this is true in the fiction."""
    cost: Count | None = None
    """Only when the player invokes it, for this much stress."""
    uses: Annotated[int, Between(1)] | None = None
    """Only when the player invokes it, this many times a cycle."""
    per: Literal["cycle", "invasion"] = "cycle"
    """How long `uses` must last."""
    whose: Literal["own", "ally", "any"] = "own"
    """Whose rolls an ability can be invoked on. Its owner pays, and earns what it gives."""

    rolls: Rolls | tuple[Rolls, ...] = "action"
    """The kinds of roll that it bears on. Spells and downtime are action rolls too."""
    by: Roller | tuple[Roller, ...] = "character"
    """Whose action and resistance rolls it bears on."""
    action: ActionId | tuple[ActionId, ...] = ()
    """Only rolls of these actions."""
    attribute: AttributeId | tuple[AttributeId, ...] = ()
    """Only rolls of the actions under these attributes."""
    plan: PlanId | tuple[PlanId, ...] = ()
    """Only engagement or blowback rolls for these raid plans."""
    downtime: ActivityId | tuple[ActivityId, ...] = ()
    """Only these kinds of downtime action."""
    going_hard: bool = False
    """Only when going hard."""

    dice: int = 0
    """Dice added to the roll."""
    effect: int = 0
    """Steps of effect added to the roll."""
    least_effect: Level | None = None
    """The weakest effect that the roll starts from, whatever the GM set."""
    position: int = 0
    """Steps by which the roll's position is better."""
    resistance_cost: int = 0
    """Added to the stress that resisting costs, which stays at 0 or more."""
    no_resisting: bool = False
    """The roll's consequences cannot be resisted."""
    second_chance: bool = False
    """A failure rolls one more die, and a success on that die is a critical."""
    reroll: bool = False
    """The roll replaces the one before it, whose ticks on a danger clock are taken back."""
    swaps: bool = False
    """The two actions under the character's `swaps` trade their dots."""
    lends_heart: bool = False
    """Minions can spend their master's dark heart on the roll."""
    teamwork: bool = False
    """In a team-up only a failure costs stress, and all of the dice count towards a critical."""
    hidden_help: bool = False
    """An assist shares the consequences only of a failure."""
    spell_cost: int = 0
    """Added to the stress that a spell costs, which stays at 0 or more."""
    free_spell: Count = 0
    """Casts a spell of up to this tier, with no path and no stress."""
    rolls_tier: bool = False
    """The dungeon's tier is rolled in place of the action, with no penalty for the spell's tier."""
    doses: int = 0
    """Extra doses from brewing, even on a failure."""
    requirements: int = 0
    """Added to the number of requirements that a ritual has."""
    keeps_action: bool = False
    """A success does not use up the downtime action."""

    on_failure: tuple[Self, ...] = ()
    """What happens when the roll is a failure."""
    on_success: tuple[Self, ...] = ()
    """What happens when the roll is a success or a critical."""
    on_critical: tuple[Self, ...] = ()
    """What also happens when the roll is a critical."""
    on_recovery: tuple[Self, ...] = ()
    """What happens at each recovery."""

    stress: int = 0
    """Marks stress, or clears it if negative."""
    dark_hearts: int = 0
    """Gives dark hearts, or takes them if negative."""
    gold: int = 0
    """Gives gold, or takes it if negative."""
    wicked_xp: Count = 0
    """Gives wicked XP."""
    morale: bool = False
    """Gives every minion pack morale."""
    clock: PowerClock | None = None
    """Ticks the power's own clock."""
    say: str = ""
    """Tells the table something, such as a choice to make."""

    gear_slots: int = 0
    """Extra items of gear."""
    supply_slots: int = 0
    """Extra supply slots."""
    defence: str = ""
    """An extra defence, and what it is good against."""
    gold_cap: int = 0
    """Extra gold that can be kept."""
    loot_gold: int = 0
    """Extra gold from each loot roll."""
    downtime_action: ActivityId | tuple[ActivityId, ...] = ()
    """An extra downtime action each cycle, which must be of this kind or one of these."""
    or_unpaid: bool = False
    """That extra action can be given up, for its owner's minions to work once unpaid."""
    project_ticks: Count = 0
    """Ticks to give to projects each downtime, of the kinds under `downtime` if there are any."""
    project_ticks_each: Count = 0
    """Ticks to give to projects each downtime, once for each character."""
    magic: str = ""
    """Mastery of one more magic path of this school."""
    compels: bool = False
    """Lets its owner compel other characters."""
    upgrades: UpgradeId | tuple[UpgradeId, ...] = ()
    """Minion upgrades that cost nothing: for the owner's pack, or for recruits from the room."""
    acts_as: ActsAs | tuple[ActsAs, ...] = ()
    """What the room or feature also is in an invasion, at the dungeon's tier."""
    xp_question: str = ""
    """One more question that earns wicked XP at the end of a session."""

    @property
    def invoked(self) -> bool:
        return self.when is not None or self.cost is not None or self.uses is not None

    @property
    def changes_a_roll(self) -> bool:
        return any(
            (
                *(self.dice, self.effect, self.position, self.resistance_cost, self.spell_cost),
                *(self.no_resisting, self.second_chance, self.teamwork, self.hidden_help),
                *(self.free_spell, self.doses, self.requirements, self.keeps_action),
                *(self.least_effect, self.reroll, self.swaps, self.rolls_tier),
                *(self.on_failure, self.on_success, self.on_critical),
            )
        )

    def counter(self, power: str) -> str:
        """The key under which its uses are counted."""
        return power + INVASION_USES * (self.per == "invasion")

    def fits(self, context: RollContext) -> bool:
        conditions = (
            (self.action, context.action),
            (self.attribute, context.attribute),
            (self.plan, context.plan),
            (self.downtime, context.downtime),
            (self.by if context.kind in ("action", "resistance") else (), context.by),
        )
        return (
            not {context.kind, *context.marks}.isdisjoint(as_tuple(self.rolls))
            and all(not wanted or actual in as_tuple(wanted) for wanted, actual in conditions)
            and (context.going_hard or not self.going_hard)
        )

    def after(self, outcome: Outcome) -> tuple[Self, ...]:
        return {
            "failure": self.on_failure,
            "mixed": (),
            "success": self.on_success,
            "critical": self.on_success + self.on_critical,
        }[outcome]


class Power(Entry):
    """A pack entry that has effects."""

    effects: tuple[WickedEffect, ...] = ()
    """What it does to the numbers. The rest is in its text."""


class ActivePower(Record):
    """A power that is in force, and whose it is."""

    power: Power
    subjects: tuple[Subject, ...] = ()
    """The character or the room that has the power."""
    used: dict[str, int]
    """Where its uses are counted."""
    owner: str | None = None
    """The id of the character who has it; None if it is the dungeon's or a minion pack's."""
    tier: int = 0
    """The dungeon's tier, if it is the dungeon's."""

    def uses_left(self, effect: WickedEffect) -> int | None:
        if effect.uses is None:
            return None
        return max(0, effect.uses - self.used.get(effect.counter(self.power.id), 0))

    def serves(self, effect: WickedEffect, roller: str) -> bool:
        """Whether `effect` can be invoked for the character with that id."""
        own = self.owner in (None, roller)
        return effect.whose in ("any", "own" if own else "ally")


def as_tuple(value: T | tuple[T, ...]) -> tuple[T, ...]:
    """The values of a field that takes one or a list."""
    return value if isinstance(value, tuple) else (value,)


def check_power(power: Power, world: World) -> Iterator[Flaw]:
    """The `check` of every kind of power."""
    yield from effects.check_effects(power.effects)
    for index, effect in enumerate(power.effects):
        for trigger in ("on_failure", "on_success", "on_critical", "on_recovery"):
            yield from effects.check_effects(getattr(effect, trigger), ("effects", index, trigger))


class AppliedEffect(Record):
    """An effect that bears on a roll."""

    source: ActivePower
    effect: WickedEffect
    cost: int | None = None
    """The stress to pay, if it is being invoked now."""
