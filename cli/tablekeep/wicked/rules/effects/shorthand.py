"""The short ways to write an effect, which are those of release 1.0, read into the general form."""

from tablekeep.core.data import Data, is_users_key
from tablekeep.core.effects.effect import uses_only

ROLL_TERMS = ("rolls", "by", "action", "attribute", "plan", "downtime", "going_hard")
"""The conditions that may stand beside an effect's other keys, in place of under `if`."""
OUTCOME_KEYS = ("on_failure", "on_success", "on_critical")
OLD_VERBS = frozenset(
    {"stress", "dark_hearts", "gold", "wicked_xp", "morale", "clock", "say", "roll"}
)
OLD_KEYS = OLD_VERBS | {
    *ROLL_TERMS, *OUTCOME_KEYS, "on_recovery", "when", "cost", "uses", "per", "whose", "dice",
    "effect", "least_effect", "position", "resistance_cost", "no_resisting", "second_chance",
    "reroll", "swaps", "lends_heart", "teamwork", "hidden_help", "spell_cost", "free_spell",
    "rolls_tier", "doses", "requirements", "keeps_action", "gear_slots", "supply_slots", "defence",
    "gold_cap", "loot_gold", "downtime_action", "or_unpaid", "project_ticks", "project_ticks_each",
    "magic", "compels", "upgrades", "acts_as", "xp_question",
}  # fmt: skip

_INVOKING = frozenset({"when", "cost", "uses"})
_BRANCHES = frozenset({*OUTCOME_KEYS, "on_dice", "on_recovery", "then", "else"})
_RENAMED = frozenset({
    "when", "trigger", "cost", "resistance_cost", "spell_cost", "stress_cost", "rolls_tier",
    "project_ticks", "project_ticks_each",
})  # fmt: skip


def expand(written: Data) -> list[Data]:
    """One of a card's effects, as one or more in the general form."""
    has_branches = "roll" in written or any(key.startswith("on_") for key in written)
    effect = _general(written, is_old=has_branches and uses_only(written, OLD_KEYS))
    split = []
    if recovery := effect.pop("on_recovery", None):
        split.append({"trigger": "recovery", "then": recovery})
    is_passive = _INVOKING.isdisjoint(written) and "trigger" not in written
    verbs = [key for key in effect if key in OLD_VERBS]
    if is_passive and verbs and "sanctum" in _listed(written.get("rolls")):
        split.append({"trigger": "sanctum", "if": effect["if"]} | {k: effect.pop(k) for k in verbs})
    return [effect, *split] if effect.keys() - {"if"} or not split else split


def verbs_only(effects: Data) -> list[Data]:
    """Effects in a branch. Release 1.0 carried out their verbs, and passed over all else."""
    return [_stripped(e) if uses_only(e, OLD_KEYS) else _general(e, is_old=False) for e in effects]


def _stripped(effect: Data) -> Data:
    kept = {key: value for key, value in effect.items() if key in OLD_VERBS}
    if "roll" in kept:
        kept["roll"] = {faces: verbs_only(row) for faces, row in kept["roll"].items()}
    return kept | {"ignored": [k for k in effect if k not in OLD_VERBS and not is_users_key(k)]}


def _general(written: Data, *, is_old: bool) -> Data:
    effect: Data = {}
    for key, value in written.items():
        if key in ROLL_TERMS:
            if value or key in ("rolls", "by"):  # `rolls: []` is no roll, and `by: []` anyone
                effect["if"] = {key: value, **effect.get("if", {})}
        elif key == "if":
            effect["if"] = {**effect.get("if", {}), **value}
        elif key in ("roll", "choose"):
            effect[key] = {name: _branch(row, is_old=is_old) for name, row in value.items()}
        elif key in _BRANCHES:
            effect[key] = _branch(value, is_old=is_old)
        elif key in _RENAMED:
            effect |= _renamed(key, value, written)
        else:
            effect[key] = value
    return effect


def _renamed(key: str, value: Data, written: Data) -> Data:
    match key, value:
        case ("when", _) | ("trigger", "use"):
            return {"may": written.get("when") or written.get("may") or True}
        case "cost", int():
            return {"cost": {"stress": value}}
        case "resistance_cost" | "spell_cost" | "stress_cost", _:
            short = {
                k: written[f"{k}_cost"] for k in ("resistance", "spell") if f"{k}_cost" in written
            }
            return {"stress_cost": short | written.get("stress_cost", {})}
        case "rolls_tier", _:
            return {"rating": {"each": "tier"}} if value else {}
        case "project_ticks" | "project_ticks_each", int() if "project_ticks_each" in written:
            each, plus = written["project_ticks_each"], written.get("project_ticks", 0)
            return {"project_ticks": {"each": "all", "gives": each, "plus": plus}}
    return {key: value}


def _branch(effects: Data, *, is_old: bool) -> list[Data]:
    return verbs_only(effects) if is_old else [_general(effect, is_old=False) for effect in effects]


def _listed(value: Data) -> list[Data]:
    return value if isinstance(value, list) else [value]
