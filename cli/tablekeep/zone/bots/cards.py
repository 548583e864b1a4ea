"""How the sensible bot weighs effects: by what each word is worth, so that it knows no card."""

from collections.abc import Iterable, Iterator, Mapping

from tablekeep.core.dice import Expr
from tablekeep.core.effects.amounts import Scaled
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import Cue
from tablekeep.zone.bots.forecasts import average
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.effects.language import STATES, ZONE
from tablekeep.zone.rules.playing import playable
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Fight, Seat

WORTH = {
    "attack": 650, "defence": 1100, "antidote": 450, "max_health": 110, "healing": 50,
    "regenerate": 700, "steps": 800, "explore": 700, "flee": 200, "discount": 30, "fees": 30,
    "trophies": 15, "immune": 150, "poison": 750, "strikes": 2500, "protection": 200,
    "pierce": 700, "first": 400, "miss": -3000, "terrain_cost": 400, "forbid": -600, "bound": -100,
}  # fmt: skip
"""What the bot would pay for one point of each modifier for good, in greens."""
DEEDS = {
    "money": 1, "reputation": 700, "damage": -30, "heal": 30, "fight": -100, "ambush": -200,
    "lose_turns": -450, "extra_turn": 450, "move": 80, "artifact": 1500, "gear": 300,
    "lose_artifact": -600, "lose_trophy": -250, "lose_gear": -600, "reroll": 40, "look": 50,
    "recharge": 150, "cure": 100, "counter": 20, "take": 250, "give": -250,
}  # fmt: skip
"""The same for one of what each verb does."""
PRICES = {
    "money": 1,
    "health": 30,
    "reputation": 700,
    "trophies": 300,
    "artifacts": 700,
    "gear": 300,
    "counter": 20,
}
SPELL = 0.08
"""What a modifier that lasts for a while is worth, as a share of one that stays."""
FIRINGS = 4
"""How often a trigger is taken to fire, for pricing a card."""
SPITE = 0.3
"""How much a rival's loss counts as the bot's gain."""

_FOR_FIGHTS = frozenset({"attack", "defence", "poison", "strikes", "pierce", "antidote", "flee"})
_FRIENDLY = {None: 1, "self": 1, "holder": 1, "anyone": 1, "all": 1 - SPITE, "foe": -1}


def price_of(effects: Iterable[Effect]) -> float:
    """What a card is worth to have, in any game. A condition is taken to hold half the time."""
    worth = 0.0
    for effect in effects:
        once = _gross(effect, None, None) * _FRIENDLY.get(effect.to, -SPITE)
        if effect.trigger:
            once = max(0 if effect.may or effect.trigger == "use" else once, once - _price(effect))
            once *= (
                min(effect.uses or FIRINGS, FIRINGS) if effect.per in (None, "game") else FIRINGS
            )
        worth += once / 2 if effect.conditions else once
    return worth


def bias(effects: Iterable[Effect], values: Mapping[str, int]) -> float:
    """What a style's `values` add to the price of a card's fixed bonuses."""
    return sum(
        WORTH[name]
        * (values[name] / 100 - 1)
        * _size(effect.value(ZONE.modifiers[name]), None, None)
        for effect in effects
        for name in effect.modifiers
        if effect.is_fixed and name in values
    )


def plays(view: PlayerView, seat: Seat) -> Iterator[Action]:
    """The cards that are worth playing now, each at most once a turn so that the turn ends."""
    for id, card in playable(view, seat).items():
        timely = [effect for effect in card.effects.by_trigger["use"] if _is_timely(view, effect)]
        if id not in view.turn.played and _worth(Cue(view, card, seat), timely, seat) > 0:
            yield Action("play", id)


def answers(view: PlayerView) -> Iterator[Action]:
    """The answers to the card that is asking, the best first."""
    choice, options = view.turn.choices[0], view.question().options
    seat, holder = view.seats[choice.who], view.find(choice.holder)
    card = holder and view.card(holder, choice.card)

    def appeal(option: str) -> float:
        if not (holder and card):
            return 0
        cue, effects = Cue(view, card, holder, choice.facts), options[option].effects
        cue.actor = seat
        aimed_at = view.find(option) if choice.left[0].word is None else None
        return _worth(cue, effects, seat, aimed_at)

    return (Action("choose", option) for option in sorted(options, key=appeal, reverse=True))


def _is_timely(view: PlayerView, effect: Effect) -> bool:
    """Whether a bonus that passes would be of use before it does."""
    if not effect.modifiers or effect.to not in (None, "self"):
        return True
    if _FOR_FIGHTS.isdisjoint(effect.modifiers):
        return view.turn.phase in ("start", "move")
    return view.turn.phase == "fight"


def _worth(
    cue: Cue[PlayerView], effects: Iterable[Effect], me: Seat, aimed_at: Bearer | None = None
) -> float:
    worth = 0.0
    for effect in effects:
        reached = [aimed_at] if aimed_at else cue.reached(effect)
        if reached:
            gains = [_gross(effect, cue, who) * _sympathy(cue.at, me, who) for who in reached]
            picks = effect.to is not None and ZONE.word("target", effect.to).one
            worth += (max if picks else sum)(gains) - _price(effect)
        elif effect.otherwise:
            worth += _worth(cue, effect.otherwise, me)
    return worth


def _sympathy(view: PlayerView, me: Seat, who: Bearer) -> float:
    if isinstance(who, Seat) and who is not me:
        return -SPITE * (1 + view.stats(who).elements / 10)
    return 1 if who is me else -1


def _gross(effect: Effect, cue: Cue[PlayerView] | None, who: Bearer | None) -> float:
    """What an effect is worth to the one it acts on: `who`, if this is in a game."""
    share = 1 if effect.stands else SPELL
    worth = sum(
        WORTH[name] * share * _size(effect.value(ZONE.modifiers[name]), cue, who)
        for name in effect.modifiers
    )
    for name in effect.verbs:
        value = effect.value(ZONE.word("verb", name))
        size = _size(value, cue, who)
        if cue and isinstance(who, Seat | Fight):
            size = _in_the_game(cue.at, who, name, size)
            if name == "state":
                worth += SPELL * FIRINGS * price_of(cue.at.content[STATES][value].effects)
        # Taking is the taker's gain, and so the target's loss.
        worth += DEEDS.get(name, 0) * size * (-1 / SPITE if name in ("take", "give") else 1)
    rows = [
        sum(_gross(e, cue, who) - _price(e) for e in row)
        for key, row in effect.branches.items()
        if key != ("else",)
    ]
    return worth + (
        0 if not rows else max(rows) if "choose" in effect.verbs else sum(rows) / len(rows)
    )


def _in_the_game(view: PlayerView, who: Seat | Fight, verb: str, size: float) -> float:
    """Healing counts only for wounds, and dying or living for far more than a wound."""
    wounds = view.stats(who).max_health - who.health
    if verb == "heal":
        return 100 if not who.health else size if size <= wounds else 0
    if verb == "damage" and size >= who.health:
        return 100
    if verb == "reroll" and (roll := view.turn.roll):
        return average(roll.expression) - roll.total
    return size if verb != "cure" or who.states else 0


def _size(value: object, cue: Cue[PlayerView] | None, who: Bearer | None) -> float:
    if isinstance(value, int | Expr):
        return average(value) if isinstance(value, Expr) else value
    if isinstance(value, Scaled):
        return cue.number(value, who) if cue and who else value.worth(2 * value.every)
    return 1


def _price(effect: Effect) -> float:
    amounts = ((name, n) for name, n in effect.cost.items() if name in PRICES)
    return sum(PRICES[name] * (n if isinstance(n, int) else 1) for name, n in amounts)
