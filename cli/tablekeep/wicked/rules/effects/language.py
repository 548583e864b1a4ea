"""The language of Wicked Ones: its periods and modifiers, and where effects can be written.

The words that are functions are in the modules beside this one, which load when they are wanted.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, TypeAlias

from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Amount, Scaled
from tablekeep.core.effects.bearers import Bearer, StateType
from tablekeep.core.effects.effect import CardName, Effect, Effects, Placement, Ruled
from tablekeep.core.effects.words import Language, Modifier
from tablekeep.core.errors import Flaw
from tablekeep.core.game import load
from tablekeep.core.names import suggestion
from tablekeep.core.record import Between, Count, Like, Ref
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.effects import shorthand
from tablekeep.wicked.rules.pool import Level, Outcome

ActionId: TypeAlias = Annotated[str, Ref("actions")]
AttributeId: TypeAlias = Annotated[str, Ref("attributes")]
ActivityId: TypeAlias = Annotated[str, Ref("activities")]
UpgradeId: TypeAlias = Annotated[str, Ref("minion_upgrades")]
TraitId: TypeAlias = Annotated[str, Ref("traits")]
Roller: TypeAlias = Literal["character", "minions", "imps"]
ActsAs: TypeAlias = Literal["creature", "trap", "trick"]
Strain: TypeAlias = Literal["resistance", "spell", "assist", "team-up", "compel"]
"""What a roll, or holding an impulse back, can cost stress for."""

WICKED = Language(
    "tablekeep.wicked",
    {
        "moment": ["moments"],
        "target": ["conditions"],
        "condition": ["roll_terms", "conditions"],
        "count": ["conditions", "roll_terms"],
        "cost": ["costs"],
        "verb": ["verbs", "growth", "outcomes"],
    },
    usual_period="cycle",
    turn="roll",
    shorthand=shorthand.expand,
    short_keys="roll_terms:SHORT_KEYS",
    invokes=True,
)


class WickedEffects(Effects):
    language = WICKED


WICKED.add(
    "period", "roll", "To the end of your next roll.", "{trigger: assist, dice: +1, lasts: roll}"
)
WICKED.add(
    "period",
    "scene",
    "To the end of the scene or, with none, of the step.",
    "{trigger: critical, dice: +1, lasts: scene}",
)
WICKED.add(
    "period",
    "raid",
    "To the end of the raid, or of the next one.",
    "{uses: 1, per: raid, effect: +1}",
)
WICKED.add(
    "period",
    "invasion",
    "To the end of the invasion, or of the next one.",
    "{uses: 1, per: invasion, dice: +2}",
)
WICKED.add("period", "session", "To the end of the session.", "{uses: 1, per: session, dice: +2}")
WICKED.add(
    "period",
    "cycle",
    "Until recovery. This is how long `uses` last unless `per` says.",
    "{trigger: feral, effect: +1, lasts: cycle}",
)
WICKED.add(
    "period",
    "downtime",
    "To the end of this downtime, or of the next one.",
    "{trigger: raid-end, dice: +1, lasts: downtime}",
)
WICKED.add("period", "game", "For good.", "{uses: 1, per: game, gold: +3}")

_ROLL_CHANGES: set[str] = set()


def _on_a_roll(name: str, hint: Any, doc: str, example: str, **traits: Any) -> Modifier[Any]:
    _ROLL_CHANGES.add(name)
    return WICKED.modifier(name, hint, doc, example, **traits)


def _on_the_sheet(name: str, hint: Any, doc: str, example: str, **traits: Any) -> Modifier[Any]:
    return WICKED.modifier(name, hint, doc, example, always=True, **traits)


def _check_school(school: str, world: World) -> str:
    paths = world[load("tablekeep.wicked.rules.characters.content:PATHS")]
    schools = sorted({path.school for path in paths})
    if not school or school in schools:
        return ""
    return f"no magic path is of that school. {suggestion(school, schools)}"


def _check_upgrade_tag(tag: str, world: World) -> str:
    upgrades = world[load("tablekeep.wicked.rules.dungeon.minions:UPGRADES")]
    tags = sorted({each for upgrade in upgrades for each in upgrade.tags})
    # A pack from before tags may have replaced every upgrade that had one.
    return f"no upgrade has that tag. {suggestion(tag, tags)}" if tags and tag not in tags else ""


_AMOUNT = int | Expr | Scaled
DICE: Modifier[Amount] = _on_a_roll("dice", _AMOUNT, "Dice added to the roll.", "{dice: +1}")
EFFECT: Modifier[Amount] = _on_a_roll(
    "effect", _AMOUNT, "Steps of effect added to the roll.", "{effect: +1}"
)
POSITION: Modifier[Amount] = _on_a_roll(
    "position", _AMOUNT, "Steps by which the roll's position is better.", "{position: +1}"
)
TICKS: Modifier[Amount] = _on_a_roll(
    "ticks", _AMOUNT, "Added to the ticks or slashes of an action that is worth any.", "{ticks: +1}"
)
RATING: Modifier[Amount] = _on_a_roll(
    "rating",
    _AMOUNT,
    "The dice that are rolled in place of the action's dots and its penalties.",
    "{uses: 1, rating: {each: tier}}",
)
LEAST_DOTS: Modifier[int] = _on_a_roll(
    "least_dots",
    Count,
    "A character's action counts as having at least this many dots.",
    "{action: trick, least_dots: 2}",
)
FOE_DICE: Modifier[Amount] = _on_a_roll(
    "foe_dice",
    _AMOUNT,
    "Dice added to an adventurer's defensive move against the roll.",
    "{action: skulk, foe_dice: -1}",
)
LEAST_EFFECT: Modifier[Level] = _on_a_roll(
    "least_effect",
    Level,
    "The weakest effect that the roll starts from, whatever the GM set.",
    "{least_effect: default}",
)
STRESS_COST: Modifier[Mapping[Strain, int]] = _on_a_roll(
    "stress_cost",
    Mapping[Strain, int],
    "Added to the stress that these cost, which stays at 0 or more.",
    "{rolls: resistance, stress_cost: {resistance: -1}}",
)
NO_RESISTING: Modifier[bool] = _on_a_roll(
    "no_resisting",
    bool,
    "The roll's consequences cannot be resisted.",
    "{going_hard: true, dice: +1, no_resisting: true}",
)
SECOND_CHANCE: Modifier[bool] = _on_a_roll(
    "second_chance",
    bool,
    "A failed action or resistance rolls one more die, on which a success is a critical.",
    "{second_chance: true}",
)
REROLL: Modifier[bool] = _on_a_roll(
    "reroll",
    bool,
    "The roll replaces the one before it, whose ticks on a danger clock are taken back.",
    "{cost: 1, reroll: true}",
)
SWAPS: Modifier[bool] = _on_a_roll(
    "swaps",
    bool,
    "The two actions under the character's `swaps` trade their dots.",
    "{when: in another shape, swaps: true}",
)
TEAMWORK: Modifier[bool] = _on_a_roll(
    "teamwork",
    bool,
    "In a team-up only a failure costs stress, and all of the dice count towards a critical.",
    "{rolls: team-up, teamwork: true}",
)
HIDDEN_HELP: Modifier[bool] = _on_a_roll(
    "hidden_help",
    bool,
    "An assist shares the consequences only of a failure.",
    "{rolls: assist, hidden_help: true}",
)
FREE_SPELL: Modifier[int] = _on_a_roll(
    "free_spell",
    Count,
    "Casts a spell of up to this tier, with no path and no stress.",
    "{rolls: spell, uses: 1, free_spell: 2}",
)
DOSES: Modifier[Amount] = _on_a_roll(
    "doses", _AMOUNT, "Extra doses from brewing, even on a failure.", "{downtime: brew, doses: +1}"
)
REQUIREMENTS: Modifier[Amount] = _on_a_roll(
    "requirements",
    _AMOUNT,
    "Added to the number of requirements that a ritual has.",
    "{downtime: incant, requirements: -1}",
)
KEEPS_ACTION: Modifier[bool] = _on_a_roll(
    "keeps_action",
    bool,
    "A success does not use up the downtime action.",
    "{downtime: craft, keeps_action: true}",
)
ON_DICE: Modifier[Effects] = _on_a_roll(
    "on_dice",
    Effects,
    "What happens when the dice of the roll that it bears on have fallen, and do not count yet.",
    "{when: lying, on_dice: [{if: {outcome: failure}, cost: {stress: 1}, outcome: mixed}]}",
    facts=("faces",),
)
ON_FAILURE: Modifier[Effects] = _on_a_roll(
    "on_failure",
    Effects,
    "What happens when the roll that it bears on is a failure.",
    "{dice: +2, on_failure: [{stress: +1}]}",
)
ON_SUCCESS: Modifier[Effects] = _on_a_roll(
    "on_success",
    Effects,
    "What happens when that roll is a success or a critical.",
    "{when: telling a lie, on_success: [{dark_hearts: +1}]}",
)
ON_CRITICAL: Modifier[Effects] = _on_a_roll(
    "on_critical",
    Effects,
    "What also happens when that roll is a critical.",
    "{when: striking back, dice: +1, on_critical: [{stress: -1}]}",
)
ROLLS_AS: Modifier[str] = _on_a_roll(
    "rolls_as",
    ActionId,
    "As `rating`, with the roller's dots in this action.",
    "{when: sending a double, rolls_as: invoke}",
)
LEAST_OUTCOME: Modifier[Outcome] = _on_a_roll(
    "least_outcome", Outcome, "A worse result counts as this.", "{uses: 1, least_outcome: mixed}"
)
NO_SHOCK: Modifier[bool] = _on_a_roll(
    "no_shock", bool, "Shock takes no dice from the roll.", "{attribute: muscles, no_shock: true}"
)
TOP_SPELL: Modifier[int] = _on_a_roll(
    "top_spell",
    Annotated[int, Between(1)],
    "The highest tier of spell that can be cast from a mastered path.",
    "{rolls: spell, top_spell: 1}",
)
ONCE: Modifier[bool] = WICKED.modifier(
    "once",
    bool,
    "The state that this is on ends with the first roll that it changes.",
    "{rolls: resistance, dice: +1, once: true}",
)
UNPAID: Modifier[bool] = WICKED.modifier(
    "unpaid", bool, "Minions work in downtime for no wage.", "{by: minions, unpaid: true}"
)
OWN_DUTY: Modifier[bool] = WICKED.modifier(
    "own_duty",
    bool,
    "Each character has its `uses`, for the defences that are their duty.",
    "{rolls: defence, uses: 1, per: invasion, dice: +1, own_duty: true}",
)
LENDS_HEART: Modifier[bool] = WICKED.modifier(
    "lends_heart",
    bool,
    "Minions can spend their master's dark heart on the roll.",
    "{by: minions, lends_heart: true}",
)

GEAR_SLOTS: Modifier[Amount] = _on_the_sheet(
    "gear_slots", _AMOUNT, "Extra items of gear.", "{gear_slots: +2}"
)
SUPPLY_SLOTS: Modifier[Amount] = _on_the_sheet(
    "supply_slots", _AMOUNT, "Extra supply slots.", "{supply_slots: +1}"
)
SUPPLY_ITEMS: Modifier[Amount] = _on_the_sheet(
    "supply_items", _AMOUNT, "Extra items on the supply list.", "{supply_items: +3}"
)
HEART_CAP: Modifier[Amount] = _on_the_sheet(
    "heart_cap", _AMOUNT, "Extra dark hearts that can be held.", "{heart_cap: +1}"
)
KEEPS_STRESS: Modifier[bool] = _on_the_sheet(
    "keeps_stress", bool, "Recovery clears no stress.", "{keeps_stress: true}"
)
DEFENCE: Modifier[str] = _on_the_sheet(
    "defence", str, "An extra defence, and what it is good against.", "{defence: surprise}"
)
GOLD_CAP: Modifier[Amount] = _on_the_sheet(
    "gold_cap", _AMOUNT, "Extra gold that can be kept.", "{gold_cap: +1}"
)
LOOT_GOLD: Modifier[Amount] = _on_the_sheet(
    "loot_gold", _AMOUNT, "Extra gold from each loot roll.", "{loot_gold: +1}"
)
DOWNTIME_ACTION: Modifier[str | tuple[str, ...]] = _on_the_sheet(
    "downtime_action",
    ActivityId | tuple[ActivityId, ...],
    "An extra downtime action each cycle, which must be of this kind or one of these.",
    "{downtime_action: brew}",
)
OR_UNPAID: Modifier[bool] = _on_the_sheet(
    "or_unpaid",
    bool,
    "That extra action can be given up, for its owner's minions to work once unpaid.",
    "{downtime_action: recruit, or_unpaid: true}",
)
PROJECT_TICKS: Modifier[Amount] = _on_the_sheet(
    "project_ticks",
    Count | Expr | Scaled,
    "Ticks to give to projects each downtime, of the kinds under `downtime` if there are any.",
    "{project_ticks: {each: all}}",
)
MAGIC: Modifier[str] = _on_the_sheet(
    "magic",
    Annotated[str, Like("magic_paths.*.school")],
    "Mastery of one more magic path of this school.",
    "{magic: sorcery}",
    check=_check_school,
)
COMPELS: Modifier[bool] = _on_the_sheet(
    "compels", bool, "Lets its owner compel other characters.", "{compels: true}"
)
UPGRADES: Modifier[str | tuple[str, ...]] = _on_the_sheet(
    "upgrades",
    UpgradeId | tuple[UpgradeId, ...],
    "Minion upgrades that cost nothing: for the owner's pack, or for recruits from the room.",
    "{upgrades: companion}",
)
FREE_UPGRADE: Modifier[str] = _on_the_sheet(
    "free_upgrade",
    CardName,
    "One upgrade with this tag costs the owner's pack nothing.",
    "{free_upgrade: elite}",
    check=_check_upgrade_tag,
)
ONLY_PACK: Modifier[bool] = _on_the_sheet(
    "only_pack",
    bool,
    "The pack that it gives is in place of any other. A second one brings a warning.",
    "{upgrades: companion, only_pack: true}",
)
RAIDS_ALONE: Modifier[Amount] = _on_the_sheet(
    "raids_alone",
    _AMOUNT,
    "The dice in a cycle with which a pack that has the card's `upgrades` raids by itself.",
    "{upgrades: companion, raids_alone: {each: all}}",
)
STEADY_SUPPLY: Modifier[tuple[str, ...]] = _on_the_sheet(
    "steady_supply",
    tuple[str, ...],
    "Supply that never runs out. `{NAME}` in an item stands for what was picked under that name.",
    "{steady_supply: [smoke bombs, traps]}",
)
SPEAKS: Modifier[str] = _on_the_sheet(
    "speaks", str, "A language, which the sheet lists.", "{speaks: Light Tongue}"
)
BORROWS: Modifier[str] = _on_the_sheet(
    "borrows",
    str,
    "In a state: the abilities that were picked under this name are in force.",
    "{borrows: gift}",
)
ACTS_AS: Modifier[ActsAs | tuple[ActsAs, ...]] = _on_the_sheet(
    "acts_as",
    ActsAs | tuple[ActsAs, ...],
    "What the room or feature also is in an invasion, at the dungeon's tier.",
    "{acts_as: trap}",
    on=frozenset({"dungeon"}),
)
XP_QUESTION: Modifier[str] = _on_the_sheet(
    "xp_question",
    str,
    "One more question that earns wicked XP at the end of a session.",
    "{xp_question: Did you gloat?}",
)


def is_invoked(effect: Effect) -> bool:
    """Whether an effect waits for a player to invoke it."""
    return effect.is_limited and not effect.trigger


def rolls_of(effect: Effect) -> tuple[str, ...]:
    """The kinds of roll that an ability's or a room's effect is for."""
    return effect.named("rolls") if "rolls" in effect.conditions else ("action",)


def rollers_of(effect: Effect) -> tuple[str, ...]:
    return effect.named("by") if "by" in effect.conditions else ("character",)


def changes_a_roll(effect: Effect) -> bool:
    written = effect.modifiers.items()
    return not effect.is_kept and any(value and name in _ROLL_CHANGES for name, value in written)


def _not_for_minions(effect: Effect) -> str:
    is_for_characters = not (effect.trigger or effect.to or "by" in effect.asks_about)
    is_idle = is_for_characters and changes_a_roll(effect)
    return "this never bears on the pack's rolls. Add `by: minions`" if is_idle else ""


def _placement(noun: str, sorts: str, moments: str = "", **traits: Any) -> Placement:
    return Placement(
        noun, frozenset(sorts.split()), own_moments=frozenset(moments.split()), **traits
    )


_ROLLERS = "dungeon character minions"
ON_ABILITY = _placement("an ability", "character", "gain", old=shorthand.OLD_KEYS)
ON_NATURE = _placement("a calling or a race", "character", "gain")
ON_ROOM = _placement("a room", _ROLLERS, "built enter", held=True, old=shorthand.OLD_KEYS)
ON_THEME = _placement("a theme", _ROLLERS, old=shorthand.OLD_KEYS)
ON_UPGRADE = _placement(
    "an upgrade", "minions", "gain", old=shorthand.OLD_KEYS, doubt=_not_for_minions
)
ON_GARRISON = _placement("a garrison", "minions", old=shorthand.OLD_KEYS, doubt=_not_for_minions)
ON_TRAIT = _placement("a trait", "adventurer party faction", is_thing=True, invoked=False)
ON_TRAP = _placement("a trap", "dungeon", "spring", is_thing=True)


class Power(Ruled):
    """A pack entry that has effects."""

    effects: WickedEffects = WickedEffects()
    """What it does. What no effect can say is in its text."""


class Trait(Power):
    """What sets an adventurer or a party apart, or an asset that a faction has."""

    placement = ON_TRAIT


class WickedState(StateType, Power):
    """A state that an effect can leave on anyone, or on the dungeon, such as blinded."""

    placement = _placement("a state", f"{_ROLLERS} adventurer party faction")

    effects: WickedEffects = WickedEffects()
    """What it does to whoever is in it."""


class Consumable(Power):
    """What a potion, a concoction or a supply item of this name does when it is used."""

    placement = _placement("a consumable", "character", stays=False, acts=True, invoked=False)


CONSUMABLES = Kind("pack", "consumables", Consumable, "consumable")
TRAITS = Kind("pack", "traits", Trait, "trait")
STATES = Kind("pack", "states", WickedState, "state")


def check_bearer(bearer: Bearer, world: World, *path: str) -> Iterator[Flaw]:
    if bearer.states or bearer.counters:
        from tablekeep.core.effects import lasting

        yield from lasting.check_bearer(bearer, world, WICKED, STATES, path)
