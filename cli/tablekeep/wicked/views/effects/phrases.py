"""The phrase for each word of Wicked Ones. `views/core/effects/sentences.py` has their form."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tablekeep.core.data import Data
from tablekeep.core.effects.amounts import Amount, Test, as_tuple
from tablekeep.views.core.effects.sentences import Phrase, Phrases, Teller, nested
from tablekeep.views.wording import listed
from tablekeep.wicked.rules.effects.shorthand import ROLL_TERMS

if TYPE_CHECKING:
    from tablekeep.wicked.rules.effects.verbs import Tick

_DURING = {"raid": "a raid", "invasion": "an invasion", "scene": "a scene", "session": "a session"}
LISTS = {"on_built": "When built", "on_built_per_tier": "When built, for each tier"}
_MENDING = {
    "shock": "clear all shock",
    "bloodied": "stop being bloodied",
    "consequence": "escape the consequence",
    "death": "come back to life",
}


def _rolls(teller: Teller, kinds: str | tuple[str, ...]) -> str:
    return f"the roll is {listed(as_tuple(kinds), 'or')}" if kinds else "no roll is made"


def scope(teller: Teller, conditions: Mapping[str, Data]) -> tuple[str, Mapping[str, Data]]:
    """Which rolls an effect is for: "on downtime rolls for Craft by minions"."""
    asked: dict[str, Data] = {k: v if isinstance(v, list) else [v] for k, v in conditions.items()}

    def names(condition: str, kind: str) -> list[str]:
        return [teller.name(kind, id) for id in asked.get(condition, ())]

    parts = {
        "of": [*names("action", "actions"), *names("attribute", "attributes")],
        "for": names("downtime", "activities"),
        "for a plan of": names("plan", "raid_plans"),
        "by": [f"{who}s" if who == "character" else who for who in asked.get("by", ())],
    }
    words = [f"{lead} {listed(items, 'or')}" for lead, items in parts.items() if items]
    kinds = asked.get("rolls") or ("downtime",) * bool(parts["for"])
    if kinds or words:
        words.insert(0, f"on {listed(kinds, 'or')} rolls" if kinds else "on rolls")
    if "going_hard" in asked:
        words.append("when going hard" if conditions["going_hard"] else "unless going hard")
    return " ".join(words), {k: v for k, v in conditions.items() if k not in ROLL_TERMS}


def _stress_costs(teller: Teller, costs: Mapping[str, int]) -> str:
    return listed(
        [f"{abs(n)} stress {'more' if n > 0 else 'less'} for each {k}" for k, n in costs.items()]
    )


def _upgrades(teller: Teller, ids: str | tuple[str, ...]) -> str:
    names = [teller.name("minion_upgrades", id) for id in as_tuple(ids)]
    return f"minions get {listed(names)} free"


def _during(teller: Teller, times: str | tuple[str, ...]) -> str:
    return (
        f"it is during {listed([_DURING.get(t, f'the {t} phase') for t in as_tuple(times)], 'or')}"
    )


def _clocks(teller: Teller, tests: Mapping[str, Test]) -> str:
    return " and ".join(f"the clock {name} has {teller.test(t)} ticks" for name, t in tests.items())


def _morale(teller: Teller, amount: bool | Amount) -> str:
    phrases = "minions gain {} morale", "minions lose {} morale"
    return teller.amount(phrases, 1 if amount is True else amount)


def _tick(teller: Teller, tick: "str | Tick") -> str:
    name, by = (tick, 1) if isinstance(tick, str) else (tick.clock, tick.by)
    clock = f"the clock {name}" if name else "its goal"
    return teller.amount(("tick # by {}", "clear {} from #"), by).replace("#", clock, 1)


def _after(outcome: str) -> Phrase:
    return lambda teller, effects: f"on a {outcome}, {nested(teller, effects)}"


PHRASES: Phrases = {
    "moment": {
        "use": "when invoked",
        "dice": "when {who} (has|have) rolled, before it counts",
        "roll": "when {who} roll(s|)",
        "failure": "when {who} roll(s|) a failure",
        "mixed": "when {who} roll(s|) a mixed result",
        "success": "when {who} roll(s|) a success",
        "critical": "when {who} roll(s|) a critical",
        "recovery": "when recovery comes",
        "wound": "when {who} would be bloodied",
        "spring": "before it takes its toll",
        "goal": "when a goal of {who} is reached",
        "built": "when it is built",
        "sanctum": "when invaders are engaged in the sanctum",
        "gain": "when {who} gain(s|) this",
        "stress": "when {who} mark(s|) stress",
        "gold": "when {who} gain(s|) gold",
        "heart-spent": "when {who} spend(s|) a dark heart",
        "feral": "when {who} go(es|) feral",
        "shock": "when {who} (is|are) shocked",
        "bloodied": "when {who} (is|are) bloodied",
        "death": "when {who} fall(s|)",
        "hurt": "when {who} (is|are) slashed",
        "slash": "when {who} slash(es|) an adventurer",
        "kill": "when {who} slash(es|) an adventurer's last heart",
        "move": "when {who} make(s|) a move",
        "resist": "when {who} resist(s|)",
        "assist": "when {who} assist(s|)",
        "bargain": "when {who} take(s|) a dark bargain",
        "cast": "when {who} cast(s|) a spell",
        "compel": "when {who} follow(s|) a compel",
        "flashback": "when {who} (has|have) a flashback",
        "supply": "when {who} use(s|) supply",
        "session-start": "when a session begins",
        "session-end": "when a session ends",
        "scene-start": "when a scene begins",
        "scene-end": "when a scene ends",
        "downtime": "when downtime begins",
        "project": "when a project is finished",
        "calamity": "when calamity is rolled",
        "blowback": "when blowback is rolled",
        "loot": "when loot is rolled",
        "raid-start": "when a raid begins",
        "raid-end": "when a raid ends",
        "invasion-start": "when an invasion begins",
        "invasion-end": "when an invasion ends",
        "enter": "when invaders come in",
        "tier": "when the dungeon gains a tier",
    },
    "period": {
        "roll": ("on the next roll", "a roll"),
        "scene": ("for the scene", "a scene"),
        "raid": ("for the raid", "a raid"),
        "invasion": ("for the invasion", "an invasion"),
        "session": ("for the session", "a session"),
        "cycle": ("until recovery", "a cycle"),
        "downtime": ("until downtime is over", "a downtime"),
        "game": ("for good", "ever"),
    },
    "target": {
        "all": "every character",
        "allies": "each ally",
        "ally": "an ally of your choice",
        "anyone": "a character of your choice",
        "minions": "each minion pack",
        "pack": "a minion pack of your choice",
        "fallen": "a fallen pack of your choice",
        "master": "their master",
        "dungeon": "the dungeon",
        "foe": "the foe",
        "party": "the party",
        "adventurers": "each adventurer",
        "adventurer": "an adventurer of your choice",
        "faction": "the raided faction",
        "factions": "each faction",
    },
    "condition": {
        "rolls": _rolls,
        "by": "the roll is by {}",
        "action": "the action is {}",
        "action_picked": "the action is one of your {}",
        "volatile": ("it is volatile", "it is not volatile"),
        "attribute": "the attribute is {}",
        "plan": "the plan is {}",
        "downtime": "the downtime is {}",
        "going_hard": ("going hard", "not going hard"),
        "position": "the position is {}",
        "effect": "the effect is {}",
        "outcome": "the result is {}",
        "in": _during,
        "bloodied": ("{who} (is|are) bloodied", "{who} (is|are) not bloodied"),
        "feral": ("{who} (is|are) feral", "{who} (is|are) not feral"),
        "won": ("it was won", "it was lost"),
        "present": ("{who} take(s|) part", "{who} take(s|) no part"),
        "shows": lambda _, span: f"a die shows {span}",
        "clock": _clocks,
    },
    "count": {
        "stress": ("{who} (has|have) {} stress", "stress"),
        "dark_hearts": ("{who} (has|have) {} dark hearts", "dark heart(|s)"),
        "empty_hearts": ("{who} (has|have) room for {} dark hearts", "that there is room for"),
        "gold": ("{who} (has|have) {} gold", "gold"),
        "shocks": ("{who} (has|have) {} shocks", "shock(|s)"),
        "morale": ("{who} (has|have) {} morale", "morale"),
        "hearts": ("{who} (has|have) {} hearts left", "heart(|s) left"),
        "slashes": ("{who} (has|have) {} slashes", "slash(|es)"),
        "moves": ("{who} (has|have) {} moves left", "move(|s) left"),
        "tier": ("the tier is {}", "tier(|s)"),
        "hoard": ("the hoard is {}", "gold in the hoard"),
        "rooms": ("the dungeon has {} rooms", "room(|s)"),
        "prisoners": ("the dungeon has {} prisoners", "prisoner(|s)"),
        "minion_dice": ("their minions have {} dice for it", "di(e|ce) that minions have for it"),
        "dots": ("{who} (has|have) {} dots in the action", "dot(|s) in the action"),
    },
    "cost": {
        "stress": "{} stress",
        "dark_hearts": "{} dark heart(|s)",
        "gold": "{} gold",
        "hoard": "{} gold from the hoard",
        "morale": "{} morale",
        "supply": "{} supply",
        "shock": "shock to {}",
        "prisoners": "{} prisoner(|s)",
    },
    "verb": {
        "stress": ("mark {} stress", "clear {} stress"),
        "dark_hearts": ("gain {} dark heart(|s)", "lose {} dark heart(|s)"),
        "gold": ("gain {} gold", "lose {} gold"),
        "wicked_xp": "gain {} wicked XP",
        "reckless_xp": "gain {} XP towards a dot",
        "set_stress": "stress becomes {}",
        "dot": "gain an action dot",
        "learn": "learn an ability",
        "write": "write down the {}",
        "morale": _morale,
        "shock": "be shocked in {}",
        "bloody": "be bloodied",
        "mend": lambda _, what: _MENDING[what],
        "destroy": "be wiped out",
        "unshock": "clear the shock to {}, and stop being bloodied",
        "stock": "the dungeon gains a shared supply of {}",
        "stabilise": "an item of your choice is no longer volatile",
        "item": "gain {}",
        "supply": ("clear {} supply slot(|s)", "mark {} supply slot(|s)"),
        "hoard": ("the hoard gains {} gold", "the hoard loses {} gold"),
        "loot": "{:+}d on the next loot roll",
        "slash": ("take {} slash(|es)", "heal {} slash(|es)"),
        "moves": ("regain {} move(|s)", "lose {} move(|s)"),
        "tier": ("gain {} tier(|s)", "lose {} tier(|s)"),
        "tick": _tick,
        "clock": lambda _, own: f"tick a clock of {own.size}; when it is full, “{own.full}”",
        "outcome": lambda _, outcome: (
            f"it counts as a {outcome}" + " result" * (outcome == "mixed")
        ),
        "add_dice": "roll {} more di(e|ce)",
        "roll_again": lambda _, dice: "roll again" if dice is True else f"reroll each {dice}",
        "cancel": "that does not happen",
        "discard": "this room is destroyed",
    },
    "modifier": {
        "dice": "{:+}d",
        "effect": "{:+} effect",
        "position": "{:+} position",
        "ticks": "{:+} tick(|s)",
        "least_dots": "at least {} dot(|s)",
        "foe_dice": "{:+}d to a defensive move against it",
        "rating": "in place of the action's dots, {}d",
        "least_effect": "at least {} effect",
        "stress_cost": _stress_costs,
        "no_resisting": "no resisting its consequences",
        "second_chance": "a failure rolls one more die, on which a success is a critical",
        "reroll": "the roll replaces the one before",
        "swaps": "two actions trade their dots",
        "teamwork": "only a failure costs stress, and all dice count towards a critical",
        "hidden_help": "share the consequence only of a failure",
        "free_spell": "a free spell of up to tier {}",
        "doses": "{:+} dose(|s)",
        "requirements": "{:+} requirement(|s)",
        "keeps_action": "a success keeps the downtime action",
        "on_dice": lambda teller, effects: f"before it counts, {nested(teller, effects)}",
        "on_failure": _after("failure"),
        "on_success": _after("success"),
        "on_critical": _after("critical"),
        "rolls_as": "roll {} in place of the action",
        "least_outcome": "a worse result counts as {}",
        "no_shock": "shock takes no dice",
        "top_spell": "no spell above tier {}",
        "once": "then it ends",
        "unpaid": "no wage is due",
        "own_duty": "each character has this for their own duties",
        "free_upgrade": "one free {} upgrade",
        "only_pack": "no other pack",
        "raids_alone": "they can raid alone with {}d",
        "steady_supply": lambda _, items: f"a steady supply of {listed(items)}",
        "speaks": "speak {}",
        "borrows": "have the ability picked for {}",
        "lends_heart": "minions can spend your dark heart",
        "gear_slots": "{:+} item(|s) of gear",
        "supply_slots": "{:+} supply slot(|s)",
        "supply_items": "{:+} supply item(|s)",
        "heart_cap": "hold {:+} dark heart(|s)",
        "keeps_stress": "recovery clears no stress",
        "defence": "a defence against {}",
        "gold_cap": "{:+} to the gold that you can keep",
        "loot_gold": "{:+} gold from loot",
        "downtime_action": "an extra downtime action for {}",
        "or_unpaid": "the choice to give it up for unpaid work by minions",
        "project_ticks": "{} free project tick(|s)",
        "magic": "mastery of a path of {}",
        "compels": "you can compel others",
        "upgrades": _upgrades,
        "acts_as": lambda _, kinds: f"it is also a {' and a '.join(as_tuple(kinds))}",
        "xp_question": "the XP question “{}”",
    },
}
