"""Playing a card that has a `use`, and answering a card's question."""

from collections.abc import Iterable

from tablekeep.core.chance import Dice
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import CardInForce, Cue
from tablekeep.core.events import Event
from tablekeep.core.names import suggestion
from tablekeep.zone.rules.actions import BEFORE_MOVING, Verb
from tablekeep.zone.rules.cards import GEAR, EventCard
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import drop_event
from tablekeep.zone.rules.position import Illegal, PlayerView
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.turns import MEET


def playable(view: PlayerView, seat: Seat) -> dict[str, CardInForce]:
    """The cards at hand that have a `use`, by id. In a fight, the backpack is out of reach."""
    if "use" not in view.content.index:
        return {}
    cards = {card.entry.id: card for card in view.waiting_for("use", seat)}
    for id in () if view.turn.fight else seat.backpack:
        if "use" in (card := view.box.cards(GEAR, id)[0]).effects.by_trigger:
            cards[id] = card
    return cards


def live_uses(view: PlayerView, seat: Seat, card: CardInForce) -> list[Effect]:
    """Those of a card's `use` effects that would do something now."""
    cue = Cue(view, card, seat)
    return [e for e in card.effects.by_trigger["use"] if e.otherwise or cue.reached(e)]


def _check_play(view: PlayerView, seat: Seat, id: str) -> None:
    card = playable(view, seat).get(id)
    if card is None:
        raise Illegal(f"{seat.name} has no {id} to use")
    if not live_uses(view, seat, card):
        cue, effect = Cue(view, card, seat), card.effects.by_trigger["use"][0]
        why = "has nothing to act on now"
        if cue.uses_left(effect) == 0:
            why = "has no uses left"
        elif not cue.affords(effect.cost):
            why = f"costs more than {seat.name} has"
        raise Illegal(f"{card.entry.name} {why}", hint=f"`zone pack show {card.ref}` has its rule.")


def _play(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> list[Event]:
    """An event goes back to its deck once it is played, or once its last use is spent."""
    card, turn = playable(game, seat)[id], game.turn
    effects = card.effects.by_trigger["use"]
    turn.played.append(id)
    game.then(*[MEET] * (turn.phase in BEFORE_MOVING))
    events = game.chain(dice).run(card, seat, effects, {"moment": "use", "them": seat.id})
    cue = Cue(game, card, seat)
    if isinstance(card.entry, EventCard) and not any(e.per or cue.uses_left(e) for e in effects):
        drop_event(game, seat, id, dice)
    return events


def _answers(view: PlayerView, seat: Seat) -> Iterable[str]:
    return view.question().options if view.turn.choices else ()


def _check_answer(view: PlayerView, seat: Seat, option: str) -> None:
    if not view.turn.choices:
        raise Illegal("No card is waiting for an answer")
    if option not in (asked := view.question()).options:
        hint = suggestion(option, asked.options)
        refusal = Illegal(f"{asked.title} offers {seat.name} no {option} now", hint=hint)
        raise refusal.among(option, asked.options)


def _answer(game: ZoneGame, seat: Seat, option: str, dice: Dice) -> list[Event]:
    return game.chain(dice).answer(game.turn.choices[0], option)


_ANY_TIME = (*BEFORE_MOVING, "business", "fight")
VERBS = {
    "play": Verb(phases=_ANY_TIME, options=playable, check=_check_play, do=_play),
    "choose": Verb(phases=(), options=_answers, check=_check_answer, do=_answer),
}
