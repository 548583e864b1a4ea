"""The verbs and costs that take cards and greens away, pass them on, or look into a deck."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal

from tablekeep.core.effects.amounts import Amount, Few, KnownAmount
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.effect import HELD
from tablekeep.core.effects.events import RuleText
from tablekeep.core.effects.firing import Options
from tablekeep.core.effects.lasting import end_states
from tablekeep.core.effects.situation import Cue
from tablekeep.core.events import Event
from tablekeep.core.record import Between, Record, Ref
from tablekeep.core.world import World
from tablekeep.zone.rules import holdings
from tablekeep.zone.rules.cards import check_slot
from tablekeep.zone.rules.contracts import give_up
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.effects.verbs import ZoneFiring
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.holdings import Discarded, Goods, GoodsGained, GoodsLost
from tablekeep.zone.rules.position import PlayerView, ZoneLabel
from tablekeep.zone.rules.state import Seat
from tablekeep.zone.rules.values import COLOURS, Colour, SlotName


def _cheapest_artifacts(view: PlayerView, seat: Seat) -> list[str]:
    """Elements are safe, and so is what is `bound`."""
    held = (view.box.artifacts[id] for id in view.artifacts(seat))
    loose = (c for c in held if not (c.element or view.is_bound(seat, f"artifacts/{c.id}")))
    return [card.id for card in sorted(loose, key=lambda card: card.price)]


def _cheapest_trophies(view: PlayerView, seat: Seat) -> list[tuple[str, Colour]]:
    return sorted(view.trophies(seat), key=lambda it: view.box.monsters[it[0]].side(it[1]).trophy)


def _lost(view: PlayerView, seat: Seat, goods: Goods, id: str) -> GoodsLost:
    title = holdings.title_of(view, goods, id)
    return GoodsLost(seat=seat.id, name=seat.name, goods=goods, item=id, title=title)


@ZONE.verb("{lose_artifact: 1}")
def lose_artifact(firing: ZoneFiring, seat: Seat, count: Few) -> Iterator[Event]:
    """Lose this many artifacts, the cheapest first. Elements are safe."""
    for id in _cheapest_artifacts(firing.at, seat)[: max(0, firing.amount(count, seat))]:
        holdings.drop_artifact(firing.at, seat, id, firing.dice)
        yield _lost(firing.at, seat, "artifact", id)


@ZONE.verb("{lose_trophy: 1}")
def lose_trophy(firing: ZoneFiring, seat: Seat, count: Few) -> Iterator[Event]:
    """Lose this many trophies, the cheapest first."""
    lost = _cheapest_trophies(firing.at, seat)[: max(0, firing.amount(count, seat))]
    return _drop_trophies(firing, seat, lost)


def _drop_trophies(
    firing: ZoneFiring, seat: Seat, trophies: Sequence[tuple[str, Colour]]
) -> Iterator[Event]:
    for id, colour in trophies:
        holdings.drop_trophy(firing.at, seat, id, colour, firing.dice)
        yield _lost(firing.at, seat, "trophy", id)


@ZONE.verb("{lose_gear: helmet}", check=check_slot)
def lose_gear(firing: ZoneFiring, seat: Seat, slot: SlotName) -> Iterator[Event]:
    """Lose one item from this slot."""
    for id in holdings.in_slot(firing.at, seat, slot)[:1]:
        holdings.drop_gear(firing.at, seat, id, in_use=True)
        yield _lost(firing.at, seat, "gear", id)


@ZONE.verb("{trigger: kill, money: +300, discard: true}", needs=HELD)
def discard(firing: ZoneFiring, who: Bearer, wanted: bool) -> list[Event]:
    """This card is gone: the item breaks, the contract is lost, the state ends."""
    game, seat, id = firing.at, firing.holder, firing.card.entry.id
    kind = firing.card.ref.partition("/")[0]
    if wanted and kind == "states" and id in seat.states:
        return end_states(game, seat, [id])
    if not (wanted and isinstance(seat, Seat) and game.copies(firing.card, seat)):
        return []
    if kind == "gear":
        holdings.drop_gear(game, seat, id, in_use=id in seat.gear)
    elif kind == "contracts":
        give_up(game, seat, firing.dice)
    elif kind == "artifacts":
        holdings.drop_artifact(game, seat, id, firing.dice)
    else:
        holdings.drop_event(game, seat, id, firing.dice)
    return [Discarded(seat=seat.id, name=seat.name, card=firing.card.ref, title=firing.title)]


class Bundle(Record):
    """What passes from one stalker to another, as far as they have it."""

    money: Amount = 0
    """Greens."""
    trophies: Few | None = None
    """Trophies, the cheapest first."""
    artifacts: Few | None = None
    """Artifacts, the cheapest first. Elements are safe."""
    gear: SlotName | None = None
    """One item from this slot."""


def _check_bundle(bundle: Bundle, world: World) -> str:
    return check_slot(bundle.gear, world) if bundle.gear else ""


@ZONE.verb("{to: others, give: {money: 100}}", check=_check_bundle)
def give(firing: ZoneFiring, seat: Seat, bundle: Bundle) -> Iterator[Event]:
    """`self` gives this to the target."""
    return _pass_on(firing, firing.actor, seat, bundle)


@ZONE.verb("{to: rival, take: {trophies: 1}}", check=_check_bundle)
def take(firing: ZoneFiring, seat: Seat, bundle: Bundle) -> Iterator[Event]:
    """`self` takes this from the target. What a monster takes is gone."""
    return _pass_on(firing, seat, firing.actor, bundle)


def _pass_on(firing: ZoneFiring, giver: Bearer, taker: Bearer, bundle: Bundle) -> Iterator[Event]:
    if giver is taker or not isinstance(giver, Seat):
        return
    game, keeper = firing.at, taker if isinstance(taker, Seat) else None
    if greens := max(0, min(giver.money, firing.amount(bundle.money, giver))):
        yield holdings.change_money(giver, -greens)
        yield from [holdings.change_money(keeper, greens)] if keeper else ()
    counts = [max(0, firing.amount(n or 0, giver)) for n in (bundle.trophies, bundle.artifacts)]
    cards: list[holdings.HeldCard] = [
        *(("trophy", id, colour) for id, colour in _cheapest_trophies(game, giver)[: counts[0]]),
        *(("artifact", id, None) for id in _cheapest_artifacts(game, giver)[: counts[1]]),
        *(("gear", id, None) for id in holdings.in_slot(game, giver, bundle.gear or "")[:1]),
    ]
    for goods, id, colour in cards:
        holdings.hand_over(game, giver, keeper, (goods, id, colour), firing.dice)
        lost = _lost(game, giver, goods, id)
        yield lost
        if keeper:
            yield GoodsGained.copied_from(lost, seat=keeper.id, name=keeper.name)


_LEAVE = "leave"


class Look(Record):
    """A look at the top of a deck."""

    deck: Literal["events", "contracts", "artifacts", "monsters"]
    """The deck."""
    cards: Annotated[int, Between(1, 10)]
    """How many cards are seen."""
    put: Literal["bottom", "top"] = "bottom"
    """Where the one that is picked goes. With `top`, the others go to the bottom."""


def _top_cards(cue: Cue[ZoneGame], seat: Seat, look: Look) -> Options:
    deck = cue.at.decks[look.deck]
    cards = deck.cards(cue.at.content)
    seen = {id: RuleText.parse(cards[id].name) for id in deck.draw[: look.cards]}
    return seen | {_LEAVE: RuleText.of(cue.at, [])} if seen and look.cards == 1 else seen


@ZONE.verb("{look: {deck: events, cards: 3}}", options=_top_cards, private=True)
def look(firing: ZoneFiring, seat: Seat, look: Look) -> list[Event]:
    """Look at the top cards of a deck, and pick one to put at the bottom, or to leave on top.
    A single card may be left as it is."""
    if firing.answer == _LEAVE:
        return []
    deck, picked = firing.at.decks[look.deck], [firing.answer]
    seen, rest = deck.draw[: look.cards], deck.draw[look.cards :]
    seen.remove(firing.answer)
    is_buried = look.put == "bottom" or look.cards == 1
    deck.draw = seen + rest + picked if is_buried else picked + rest + seen
    return []


def _can_spare(name: str, keep: int = 0) -> object:
    return lambda cue, seat, price: cue.count(name, seat) - cue.number(price, seat) >= keep


@ZONE.cost("{cost: {money: 300}, artifact: 1}", affords=_can_spare("money"))
def cost_money(firing: ZoneFiring, seat: Seat, price: KnownAmount) -> list[Event]:
    """Pay greens."""
    greens = max(0, firing.number(price, seat))
    return [holdings.change_money(seat, -greens)] if greens else []


@ZONE.cost("{cost: {health: 5}, steps: +3, lasts: turn}", affords=_can_spare("health", keep=1))
def cost_health(firing: ZoneFiring, seat: Seat, price: KnownAmount) -> list[Event]:
    """Give up health, but never the last point. It is not being `hurt`."""
    lost, source = max(0, firing.number(price, seat)), ZoneLabel.parse(firing.title)
    return [holdings.change_health(firing.at, seat, -lost, source).replace(paid=True)]


@ZONE.cost("{cost: {reputation: 1}, money: +800}", affords=_can_spare("reputation"))
def cost_reputation(firing: ZoneFiring, seat: Seat, price: KnownAmount) -> list[Event]:
    """Give up reputation."""
    return [holdings.change_reputation(seat, -max(0, firing.number(price, seat)))]


TrophyPrice = Annotated[int, Between(1, 100)] | Mapping[Colour, Annotated[int, Between(1, 100)]]


def _trophies_due(view: PlayerView, seat: Seat, price: TrophyPrice) -> list[tuple[str, Colour]]:
    held = _cheapest_trophies(view, seat)
    if isinstance(price, int):
        return held[:price]
    return [t for c in COLOURS for t in [t for t in held if t[1] == c][: price.get(c, 0)]]


def _has_trophies(cue: Cue[PlayerView], seat: Seat, price: TrophyPrice) -> bool:
    wanted = price if isinstance(price, int) else sum(price.values())
    return len(_trophies_due(cue.at, seat, price)) == wanted


@ZONE.cost("{cost: {trophies: {yellow: 2}}, artifact: 1}", affords=_has_trophies)
def cost_trophies(firing: ZoneFiring, seat: Seat, price: TrophyPrice) -> Iterator[Event]:
    """Hand over so many trophies, or so many of each colour, the cheapest first."""
    return _drop_trophies(firing, seat, _trophies_due(firing.at, seat, price))


def _has_artifacts(cue: Cue[PlayerView], seat: Seat, count: int) -> bool:
    return len(_cheapest_artifacts(cue.at, seat)) >= count


@ZONE.cost("{cost: {artifacts: 1}, reputation: +1}", affords=_has_artifacts)
def cost_artifacts(
    firing: ZoneFiring, seat: Seat, count: Annotated[int, Between(1, 20)]
) -> Iterator[Event]:
    """Hand over so many artifacts, the cheapest first. Elements do not count."""
    return lose_artifact(firing, seat, count)


def _has_gear(cue: Cue[PlayerView], seat: Seat, id: str) -> bool:
    return id in seat.gear or id in seat.backpack


@ZONE.cost("{cost: {gear: medkit}, reputation: +1}", affords=_has_gear)
def cost_gear(firing: ZoneFiring, seat: Seat, id: Annotated[str, Ref("gear")]) -> list[Event]:
    """Hand over this item."""
    holdings.drop_gear(firing.at, seat, id)
    return [_lost(firing.at, seat, "gear", id)]
