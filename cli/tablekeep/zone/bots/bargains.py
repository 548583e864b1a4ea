"""How a bot answers a deal: it asks a buyer's price for its own things, and pays a seller's."""

from tablekeep.zone.bots.cards import price_of
from tablekeep.zone.rules.barter import Stake, cards_in
from tablekeep.zone.rules.holdings import HeldCard
from tablekeep.zone.rules.position import PlayerView

ELEMENT = 4000
"""What one more different Element is worth, in greens. A rival's costs the bot half as much."""
WINNING = 100_000
"""What the bot wants for the Element that opens the Epicentre to a rival."""


def shortfall(view: PlayerView, gives: Stake, gets: Stake) -> int:
    """The greens by which a deal is too poor for the bot that `gives`, or 0 if it agrees."""
    asked = gives.money + sum(_prices(view, card)[1] for card in cards_in(view, gives))
    offered = gets.money + sum(_prices(view, card)[0] for card in cards_in(view, gets))
    own, rivals = _elements_after(view, gives, gets), _elements_after(view, gets, gives)
    own_gain = own - view.stats(gives.seat).elements
    rivals_gain = max(0, rivals - view.stats(gets.seat).elements)
    if rivals_gain and rivals >= view.box.elements > own:
        asked += WINNING
    return max(0, asked + ELEMENT * rivals_gain // 2 - offered - ELEMENT * own_gain)


def _prices(view: PlayerView, card: HeldCard) -> tuple[int, int]:
    """What the bot would give for a thing, and what it wants for one."""
    box, (goods, id, colour) = view.box, card
    if colour:
        return box.monsters[id].side(colour).trophy * 3 // 4, box.monsters[id].side(colour).trophy
    if goods == "artifact":
        find = box.artifacts[id]
        return find.price // 2, max(find.price, round(price_of(find.effects)))
    return box.resale_price(box.gear[id]), box.gear[id].price * 3 // 2


def _elements_after(view: PlayerView, gives: Stake, gets: Stake) -> int:
    held = list(view.artifacts(gives.seat))
    for id in filter(held.__contains__, gives.goods):
        held.remove(id)
    held += filter(view.artifacts(gets.seat).__contains__, gets.goods)
    return len({id for id in held if view.box.artifacts[id].element})
