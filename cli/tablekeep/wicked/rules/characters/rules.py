"""The numbers and house rules that bear on characters, as sections of `rules:`."""

from typing import Annotated, Literal

from tablekeep.core.record import Between, Count, Record
from tablekeep.core.world import Kind
from tablekeep.wicked.rules.effects.language import ActionId
from tablekeep.wicked.rules.pool import ByOutcome


class ActionRules(Record):
    """Action ratings, and the ways to push a roll (W5, W7)."""

    max_dots: Annotated[int, Between(1, 10)]
    """The most dots that an action can have."""
    bargain_dice: int
    """The dice that a dark bargain adds."""
    go_hard_effect: int
    """The steps of effect that going hard adds."""
    go_hard_position: int
    """The steps of position that going hard adds; negative is worse."""
    go_hard_at_deadly: bool
    """Whether one can go hard in a position that is already deadly."""
    assist_effect: int
    """The steps of effect that an assist adds."""
    max_assists: Count
    """How many allies can assist one roll."""
    assist_stress: Count
    """The stress that assisting costs."""
    team_stress: ByOutcome
    """The stress that each character in a team-up takes for their own result."""


class HarmRules(Record):
    """Shock and death (W10, W11)."""

    shock_dice: int
    """The dice that shock adds to a roll."""
    shock_lasts: Literal["roll", "recovery"]
    """Whether shock clears after one roll, or only at recovery."""
    bloodying_costs: bool
    """Whether becoming bloodied while shocked also means paying a cost."""
    death_resistible: bool
    """Whether death can be resisted."""


class ResistanceRules(Record):
    """Resisting consequences (W12)."""

    stress: ByOutcome
    """The stress that each outcome costs; negative clears stress."""
    same_action: Literal["roller", "everyone", "nobody"]
    """Who is barred from resisting with the action that caused the consequence."""


class StressRules(Record):
    """Stress and going feral (W14-W16)."""

    max: Annotated[int, Between(1, 48)]
    """The length of the track. Marking the last box means going feral."""
    compel: Count
    """The stress that holding back an impulse costs."""
    flashback: Count
    """The stress that a flashback costs."""
    feral_free: Literal["action", "recovery"]
    """Whether a feral character's abilities are free for one action, or until recovery."""
    stays_full: bool
    """Whether a full track can be cleared by nothing but recovery."""
    defences_when_full: bool
    """Whether defences still work with a full track."""


class HeartRules(Record):
    """Dark hearts (W7, W13-W15)."""

    max: Annotated[int, Between(0, 48)]
    """The most that a character can hold."""
    dice: int
    """The dice that one adds to a roll."""
    compel: Count
    """The hearts for following a compel."""
    feral: Count
    """The hearts for acting out a feral impulse."""
    knell: Count
    """The hearts for watching a death knell."""


class GearRules(Record):
    """What a character carries (W18, W19)."""

    items: Count
    """The items of gear."""
    defence: bool
    """Whether the gear as a whole gives a defence."""
    supply_items: Count
    """The items on the supply list."""
    supply_slots: Annotated[int, Between(0, 48)]
    """The items that can be produced from supply in a cycle."""


class GoldRules(Record):
    """Gold (W19)."""

    max: Annotated[int, Between(0, 48)]
    """The most that a character can keep. The rest goes to the hoard."""
    price: Count
    """What a thing costs unless a rule or the GM says otherwise."""


class XpRules(Record):
    """The three kinds of experience (W20-W22)."""

    questions: tuple[str, ...]
    """The questions that each earn 1 wicked XP at the end of a session."""
    wicked: Annotated[int, Between(1, 48)]
    """The wicked XP that buys an ability."""
    foreign_abilities: Count
    """How many abilities may come from other callings."""
    reckless: Annotated[int, Between(1, 48)]
    """The reckless XP that buys an action dot."""
    reckless_gain: Count
    """The reckless XP for going feral or being bloodied."""
    reckless_once_a_session: bool
    """Whether a character gains at most 1 reckless XP a session."""
    practice: Annotated[int, Between(1, 48)]
    """The rolls of an action with no dots that earn its first dot."""
    carry_over: bool
    """Whether XP beyond a full track counts towards the next advance."""


class SpellTier(Record):
    """What a spell of one tier takes."""

    dice: int
    """The dice that it adds to the roll."""
    stress: Count
    """The stress that it costs."""
    mastery: bool
    """Whether the caster must have mastered its path."""


class SpellRules(Record):
    """Spells (W25)."""

    action: ActionId
    """The action that casts a spell."""
    tiers: Annotated[tuple[SpellTier, ...], Between(1)]
    """Each tier of spell, from tier 1 up."""


ACTION_RULES = Kind("rules", "action", ActionRules)
HARM = Kind("rules", "harm", HarmRules)
RESISTANCE = Kind("rules", "resistance", ResistanceRules)
STRESS = Kind("rules", "stress", StressRules)
HEARTS = Kind("rules", "dark_hearts", HeartRules)
GEAR = Kind("rules", "gear", GearRules)
GOLD = Kind("rules", "gold", GoldRules)
XP = Kind("rules", "xp", XpRules)
SPELLS = Kind("rules", "spells", SpellRules)
