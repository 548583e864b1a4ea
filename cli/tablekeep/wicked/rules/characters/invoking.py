"""Invoking an ability, a room or a feature: whether it can be paid for, and paying for it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeVar

from tablekeep.core.chance import Dice
from tablekeep.core.effects.amounts import Amount
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import CardInForce, Cue, Occasion, read_amount
from tablekeep.core.effects.words import Modifier
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.game import load
from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import powers, tracks
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.effects.language import ONCE
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import Why, named

if TYPE_CHECKING:
    from tablekeep.core.effects.chain import Chain

T = TypeVar("T")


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
    """The uses left, if they are limited."""
    text: str = ""
    """What it does, unless it was invoked on a roll."""
    readied_for: str | None = None
    """The name of the character whose next fitting roll it will change."""
    ways: Annotated[tuple[str, ...], SPARSE] = ()
    """The other ways in which it could have been used."""


class Applied(NamedTuple):
    """An effect that bears on a roll, and whom its amounts are counted for."""

    cue: Cue[WickedSituation]
    effect: Effect
    who: Bearer
    stress: int | None = None
    """The stress to pay, if it is being invoked now."""
    bent: Why | None = None
    """The advisory limit or cost that invoking it passes over."""

    def get(self, modifier: Modifier[T]) -> T | None:
        """None for a modifier that is to become a state, and so is no part of this roll."""
        return None if self.effect.is_kept else self.effect.get(modifier)

    def amount(self, modifier: Modifier[Amount]) -> int:
        value = self.get(modifier)
        return self.cue.number(value, self.who) if value else 0


def chain(at: WickedSituation, dice: Dice) -> "Chain":
    """Most rolls set no effect off, and need not load what runs them."""
    from tablekeep.core.effects.chain import Chain

    return Chain(at, dice)


def about_to(world: World, moment: str, occasion: Occasion, dice: Dice) -> tuple[list[Event], bool]:
    """What effects do before something happens, and whether it still does."""
    if moment not in world.index:
        return [], True
    from tablekeep.core.effects.events import is_cancelled

    events = chain(WickedSituation(world), dice).fire(moment, occasion)
    return events, not is_cancelled(events)


def end_roll(at: WickedSituation, bearers: Sequence[Bearer]) -> list[Event]:
    from tablekeep.core.effects.lasting import renew

    for who in bearers:
        who.count_down("roll")
    return renew(at, "roll", bearers, uses=False)


def use_up(applied: Applied) -> list[Event]:
    """End the state that an effect is on, if it is good for one roll."""
    cue, id = applied.cue, applied.cue.card.entry.id
    if not (applied.get(ONCE) and cue.card.ref.startswith("states/") and id in cue.keeper.states):
        return []
    from tablekeep.core.effects.lasting import end_states

    return end_states(cue.at, cue.keeper, [id])


def serves(card: CardInForce, effect: Effect, roller: Character) -> bool:
    """Whether `effect` can be invoked for this character."""
    is_own = card.keeper is roller or not isinstance(card.keeper, Character)
    return effect.whose == "any" or (effect.whose == "own") == is_own


def stress_of(cue: Cue[WickedSituation], effect: Effect) -> int:
    return cue.number(read_amount(effect.cost.get("stress", 0)), cue.holder)


def afford(cue: Cue[WickedSituation], effects: Sequence[Effect]) -> Applied:
    """The first of `effects` that has a use left, if it can be paid for."""
    world, effect = cue.at.world, next((e for e in effects if cue.uses_left(e) != 0), None)
    per, bent = effects[0].per or "cycle", None
    if effect is None and effects[0].advisory:
        effect, bent = effects[0], Why("used_up", power=cue.title, per=per)
    if effect is None:
        back = {"cycle": "at recovery", "game": "only if an effect recharges it"}
        raise Refusal(
            f"{cue.title} has no uses left this {per}.",
            f"It comes back {back.get(per, 'with the next one')}.{ways_of(cue.card)}",
        )
    payer = powers.payer(world, cue.holder)
    stress = tracks.ability_cost(world, payer, stress_of(cue, effect)) if payer else 0
    if payer and stress:
        tracks.must_have_stress(world, payer, f"pay for {cue.title}")
    if (others := other_costs(effect)) and not cue.affords(others):
        bent = Why("unpaid", name=cue.at.name(cue.holder), power=cue.title)
        if not effect.advisory:
            raise Refusal(f"{bent}.", f"`wo pack show {cue.card.ref}` has its cost.")
    return Applied(cue, effect, cue.holder, stress, bent)


def ways_of(card: CardInForce) -> str:
    """The end of an error's hint, which names the other ways to invoke a card."""
    ways = card.effects.ways
    return f" There is also `wo use WHO {card.entry.id} {'|'.join(ways)}`." if ways else ""


def invoke(applied: Applied, dice: Dice, target: Bearer | None = None) -> list[Event]:
    """Count the use, pay the cost and carry out the effect's own verbs. `PowerUsed` comes first."""
    cue, effect, _, stress, bent = applied
    at, payer = cue.at, powers.payer(cue.at.world, cue.holder)
    effects = chain(at, dice)
    firing = effects.firing(cue.card, cue.holder, cue.facts)
    firing.count_use(effect)
    used = PowerUsed(power=cue.card.entry.id, power_name=cue.title, uses_left=cue.uses_left(effect))
    events: list[Event] = [used.replace(**payer.about) if payer else used]
    if payer and stress:
        events += tracks.give_stress(at.world, payer, stress, named(cue.title))
    firing.effect = effect
    if bent:
        events.append(load("tablekeep.wicked.rules.warning:RuleBent")(why=bent))
    if not effect.advisory or cue.affords(other_costs(effect)):
        events += firing.pay(other_costs(effect))
    firing.aim(effect, target)
    return concerning(events + effects.finish(firing), *cue.card.subjects)


def other_costs(effect: Effect) -> dict[str, object]:
    return {name: price for name, price in effect.cost.items() if name != "stress"}
