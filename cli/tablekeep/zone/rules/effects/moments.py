"""The moments at which Zone's effects act.

A moment that comes before something is announced by its rule. One that comes after is a function
of the event that tells of it.
"""

from typing import Any

from tablekeep.core.effects.effect import AT_ONCE
from tablekeep.core.effects.situation import Occasion
from tablekeep.core.events import Event
from tablekeep.zone.rules import holdings, offers, trade
from tablekeep.zone.rules.combat import Struck
from tablekeep.zone.rules.effects.language import MONSTER, STALKER, ZONE
from tablekeep.zone.rules.encounters import CardKept, EventDrawn
from tablekeep.zone.rules.exchanges import Thrown
from tablekeep.zone.rules.fights import FleeRolled
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.sites import Explored
from tablekeep.zone.rules.state import Fight, Seat
from tablekeep.zone.rules.travel import StalkerMoved, Stayed
from tablekeep.zone.rules.turns import Rested, StalkerDied

_STRIKING = ("attack", "poison", "pierce", "miss")


def _announced(
    name: str, doc: str, effect: str, on: frozenset[str] = STALKER | MONSTER, **traits: Any
) -> None:
    ZONE.add("moment", name, doc, f"{{trigger: {name}, {effect}}}", on=on, **traits)


def _is_dying(who: Seat | Fight | None) -> bool:
    return who is not None and not who.health


_announced(
    "use",
    "Its owner types `zone use`. It takes no time.",
    "uses: 1, heal: 2d6",
    STALKER,
    needs="a card that a stalker has",
)
_announced("round-start", "A round begins.", "money: +10", STALKER, common=True)
_announced(
    "turn-start", "Your turn begins. A monster's turn is its part of an exchange.", "heal: 1"
)
_announced("turn-end", "Your turn ends.", "if: {in: marsh}, damage: 1")
_announced(
    "contract-draw",
    "You are about to draw a contract.",
    "look: {deck: contracts, cards: 2, put: top}",
    STALKER,
)
_announced(
    "event-draw",
    "You are about to draw an event.",
    "uses: 1, per: turn, look: {deck: events, cards: 1}",
    STALKER,
)
_announced(
    "enter",
    "Your move takes you into a hex, whether or not it ends there.",
    "if: {in: marsh}, damage: 1",
    STALKER,
    facts=("cancel", AT_ONCE),
)
_announced("hand-in", "You have handed in a contract.", "money: +100", STALKER)
_announced("fight-start", "A fight begins.", "to: foe, damage: 2")
_announced("strike", "You are about to strike.", "uses: 3, attack: +4", reads=_STRIKING)
_announced(
    "defend",
    "You are about to be struck.",
    "uses: 1, per: fight, defence: +3",
    reads=("defence", "antidote"),
)
_announced(
    "strike-roll",
    "The dice of your strike have fallen, and do not count yet.",
    "may: true, uses: 1, per: fight, reroll: true",
    facts=("die",),
    reads=_STRIKING,
)
_announced(
    "flee-roll",
    "The die to flee has fallen.",
    "uses: 1, flee: +3",
    STALKER,
    facts=("die",),
    reads=("flee",),
)
_announced(
    "explore-roll",
    "The die inside a site has fallen.",
    "if: {die: 1}, reroll: true",
    STALKER,
    facts=("die",),
    reads=("explore",),
)
_announced(
    "death",
    "Your health has reached 0. Healing averts the death.",
    "uses: 1, heal: 10",
    still=_is_dying,
)
_announced("kill", "Your foe has died.", "heal: 1d6")
_announced("fight-end", "A fight is ending, whichever way.", "cure: bleeding")


def _side(game: ZoneGame, side: str) -> Seat | Fight | None:
    return game.seat if side == "stalker" else game.turn.fight


def _to(who: Seat | Fight | None, when: object = True, **facts: int | str) -> Occasion | None:
    return Occasion(who, facts) if who and when else None


def _struck(game: ZoneGame, event: Struck) -> Seat | Fight | None:
    return _side(game, "monster" if event.by == "stalker" else "stalker")


@ZONE.moment("{trigger: hit, to: foe, state: bleeding}", facts=("amount",))
def hit(game: ZoneGame, event: Struck) -> Occasion | None:
    """Your strike did damage, which is the `amount`."""
    return _to(_side(game, event.by), event.damage, amount=event.damage)


@ZONE.moment("{trigger: miss, attack: +1, lasts: fight}")
def miss(game: ZoneGame, event: Struck) -> Occasion | None:
    """Your strike did no damage."""
    return _to(_side(game, event.by), not event.damage)


@ZONE.moment("{trigger: block, to: foe, damage: {each: amount}}", facts=("amount",))
def block(game: ZoneGame, event: Struck) -> Occasion | None:
    """Your defence stopped some of a strike, which is the `amount`."""
    stopped = min(event.attack, event.defence)
    return _to(_struck(game, event), stopped > 0, amount=stopped)


@ZONE.moment("{trigger: hurt, heal: 1}", facts=("amount",))
def hurt(
    game: ZoneGame, event: Struck | holdings.HealthChanged | holdings.MonsterHealthChanged
) -> Occasion | None:
    """You took damage, which is the `amount`, and live."""
    if isinstance(event, Struck):
        return _to(_struck(game, event), event.damage and event.health, amount=event.damage)
    lives = event.change < 0 and event.health and not getattr(event, "paid", False)
    return _to(_patient(game, event), lives, amount=-event.change)


@ZONE.moment("{trigger: healed, counter: {fury: -1}}", facts=("amount",))
def healed(
    game: ZoneGame, event: holdings.HealthChanged | holdings.MonsterHealthChanged
) -> Occasion | None:
    """You regained health, which is the `amount`, other than by resting."""
    return _to(_patient(game, event), event.change > 0, amount=event.change)


def _patient(game: ZoneGame, event: Event) -> Seat | Fight | None:
    return game.seats[event.seat] if isinstance(event, holdings.HealthChanged) else game.turn.fight


@ZONE.moment("{trigger: medkit, cure: bleeding}", on=STALKER, facts=("card",))
def medkit(game: ZoneGame, event: holdings.HealthChanged) -> Occasion | None:
    """You used a medkit."""
    return _to(game.seats[event.seat], event.medkit, card=f"gear/{event.medkit}")


@ZONE.moment("{trigger: throw, to: foe, damage: 2}", on=STALKER, facts=("card",))
def throw(game: ZoneGame, event: Thrown) -> Occasion | None:
    """You threw a grenade."""
    return _to(game.seats[event.seat], card=f"gear/{event.item}")


@ZONE.moment("{trigger: flee, counter: {fury: +1}}", on=STALKER)
def flee(game: ZoneGame, event: FleeRolled) -> Occasion | None:
    """You tried to flee, whether or not you got away."""
    return _to(game.seats[event.seat])


@ZONE.moment("{trigger: escape, money: -50}", on=STALKER)
def escape(game: ZoneGame, event: FleeRolled) -> Occasion | None:
    """You fled, and got away."""
    return _to(game.seats[event.seat], event.escaped)


@ZONE.moment("{trigger: respawn, gear: medkit}", on=STALKER)
def respawn(game: ZoneGame, event: StalkerDied) -> Occasion | None:
    """You died, and are back at the start."""
    return _to(game.seats[event.seat])


@ZONE.moment("{trigger: arrive, if: {in: base}, heal: 3}", on=STALKER, facts=("amount",))
def arrive(game: ZoneGame, event: StalkerMoved) -> Occasion | None:
    """Your move has ended, and no event is drawn yet. The `amount` is the hexes that it entered."""
    return _to(game.seats[event.seat], not game.winner, amount=len(event.path))


@ZONE.moment("{trigger: stay, heal: 2}", on=STALKER)
def stay(game: ZoneGame, event: Stayed) -> Occasion | None:
    """You chose not to move."""
    return _to(game.seats[event.seat])


@ZONE.moment("{trigger: event, money: +10}", on=STALKER, facts=("card",))
def moment_event(game: ZoneGame, event: EventDrawn) -> Occasion | None:
    """You drew an event, and it has been carried out."""
    return _to(game.seats[event.seat], not event.void, card=f"events/{event.card}")


@ZONE.moment("{trigger: rest, counter: {fury: -1}}", on=STALKER)
def rest(game: ZoneGame, event: Rested) -> Occasion | None:
    """You rested at a base."""
    return _to(game.seats[event.seat])


@ZONE.moment("{trigger: exit, money: +100}", on=STALKER)
def moment_exit(game: ZoneGame, event: Explored) -> Occasion | None:
    """You came out at the far end of a site."""
    return _to(game.seats[event.seat], event.cell == event.exit)


@ZONE.moment("{trigger: find, heal: 3}", on=STALKER, facts=("card",))
def find(game: ZoneGame, event: holdings.ArtifactFound) -> Occasion | None:
    """You drew an artifact."""
    return _to(game.seats[event.seat], card=f"artifacts/{event.artifact}")


@ZONE.moment(
    "{trigger: buy, money: {each: amount, every: 10}}", on=STALKER, facts=("amount", "card")
)
def buy(game: ZoneGame, event: trade.Bought) -> Occasion | None:
    """You bought an item. Its price is the `amount`."""
    return _to(game.seats[event.seat], amount=event.price, card=f"gear/{event.item}")


@ZONE.moment("{trigger: sell, money: +25}", on=STALKER, facts=("amount", "card"))
def sell(game: ZoneGame, event: trade.Sold) -> Occasion | None:
    """You sold an item, an artifact or a trophy. Its price is the `amount`."""
    card = f"{holdings.KIND_OF[event.goods]}/{event.item}"
    return _to(game.seats[event.seat], amount=event.price, card=card)


@ZONE.moment("{trigger: gain, money: +100}", on=STALKER, needs="a card that a stalker can come by")
def gain(
    game: ZoneGame,
    event: holdings.ArtifactFound
    | holdings.GearFound
    | holdings.GoodsGained
    | trade.Bought
    | offers.Accepted
    | CardKept,
) -> Occasion | None:
    """You came by this card."""
    match event:
        case holdings.ArtifactFound():
            card = f"artifacts/{event.artifact}"
        case holdings.GoodsGained():
            card = f"{holdings.KIND_OF[event.goods]}/{event.item}"
        case offers.Accepted():
            card = f"contracts/{event.contract}"
        case CardKept():
            card = f"events/{event.card}"
        case _:
            card = f"gear/{event.item}"
    return Occasion(game.seats[event.seat], card=card)
