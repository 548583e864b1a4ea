"""What stalkers gain and lose: health, money, gear, artifacts and trophies."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.effects.events import RuleText
from tablekeep.core.events import Event
from tablekeep.core.record import SPARSE
from tablekeep.core.world import Kind
from tablekeep.zone.rules.cards import ARTIFACTS, EVENTS, GEAR, Gear
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.position import Illegal, PlayerView, SeatEvent, ZoneLabel
from tablekeep.zone.rules.state import Fight, Seat
from tablekeep.zone.rules.values import Colour

Goods: TypeAlias = Literal["gear", "artifact", "trophy"]
HeldCard: TypeAlias = tuple[Goods, str, Colour | None]
"""What sort of thing it is, its id, and a trophy's colour."""
KIND_OF: dict[Goods, str] = {"gear": "gear", "artifact": "artifacts", "trophy": "monsters"}


class ItemEvent(SeatEvent):
    """What the events about one item of gear have in common."""

    item: str
    """The item's id."""
    title: str
    """The item's name."""


class GoodsEvent(SeatEvent):
    """What the events about parting with something have in common."""

    goods: Goods
    """Whether it was an item of gear, an artifact or a trophy."""
    item: str
    """The id of that item, artifact or monster."""
    title: str
    """The name of that item, artifact or monster."""


class HealthChanged(SeatEvent, Event, tag="health", public=True):
    """A stalker was healed, or hurt outside a fight."""

    source: ZoneLabel
    """What healed or hurt the stalker."""
    dice: tuple[int, ...] = ()
    """Each die as it fell."""
    change: int
    """The health gained or, if negative, lost."""
    health: int
    """The health now."""
    medkit: Annotated[str, SPARSE] = ""
    """The id of the medkit that was used, if any card could ask."""
    paid: Annotated[bool, SPARSE] = False
    """Whether the health was given up as a cost."""


class MonsterHealthChanged(Event, tag="monster_health", public=True):
    """An effect healed or hurt the monster at hand."""

    name: str
    """The monster's name."""
    source: ZoneLabel
    """What healed or hurt it."""
    dice: tuple[int, ...] = ()
    """Each die as it fell."""
    change: int
    """The health gained or, if negative, lost."""
    health: int
    """The health now."""


class ReputationChanged(SeatEvent, Event, tag="reputation", public=True):
    """A card gave or took reputation."""

    change: int
    """The reputation gained or, if negative, lost."""
    reputation: int
    """The reputation now."""


class MoneyChanged(SeatEvent, Event, tag="money", public=True):
    """A stalker found or lost money."""

    change: int
    """The greens gained or, if negative, lost."""
    money: int
    """The greens now."""


class ArtifactFound(SeatEvent, Event, tag="artifact", public=True):
    """A stalker drew an artifact."""

    artifact: str
    """The artifact's id."""
    title: str
    """The artifact's name."""
    element: bool
    """Whether the artifact is an Element."""
    duplicate: bool
    """Whether the artifact is an Element that the stalker already had."""
    elements: int
    """How many different Elements the stalker now has."""
    needed: int
    """How many open the Epicentre."""
    does: RuleText | None = None
    """What it does while it is carried."""


class GearFound(ItemEvent, Event, tag="gear_found", public=True):
    """A stalker gained an item for nothing."""

    equipped: bool
    """Whether the item went into its slot, not the backpack."""


class GoodsLost(GoodsEvent, Event, tag="lost", public=True):
    """A stalker lost an item, an artifact or a trophy."""


class GoodsGained(GoodsEvent, Event, tag="gained", public=True):
    """A stalker got an item, an artifact or a trophy from another."""


class Discarded(SeatEvent, Event, tag="discard", public=True):
    """A card's own effect did away with it."""

    card: str
    """The card, as KIND/ID."""
    title: str
    """The card's name."""


class FaceDown(Event, tag="face_down", public=True):
    """A dry run came to a card that is face down, and shows no more."""


class DeckEmpty(Event, tag="deck_empty", public=True):
    """A card was due, but the deck had none to give."""

    deck: str
    """The deck's id."""


def change_health(
    view: PlayerView, seat: Seat, amount: int, source: ZoneLabel, dice: tuple[int, ...] = ()
) -> Event:
    """Heal or hurt a stalker, keeping health between 0 and the maximum (Z10)."""
    before = seat.health
    seat.health = max(0, min(before + amount, view.stats(seat).max_health))
    change = seat.health - before
    return HealthChanged(
        seat=seat.id, name=seat.name, source=source, dice=dice, change=change, health=seat.health
    )


def change_monster_health(
    view: PlayerView, fight: Fight, amount: int, source: ZoneLabel, dice: tuple[int, ...]
) -> Event:
    (name, side), before = view.foe(fight), fight.health
    fight.health = max(0, min(before + amount, side.health))
    change = fight.health - before
    return MonsterHealthChanged(
        name=name, source=source, dice=dice, change=change, health=fight.health
    )


def change_reputation(seat: Seat, amount: int) -> Event:
    change = max(amount, -seat.reputation)
    seat.reputation += change
    return ReputationChanged(
        seat=seat.id, name=seat.name, change=change, reputation=seat.reputation
    )


def title_of(view: PlayerView, goods: Goods, id: str) -> str:
    box = view.box
    shelf = box.gear if goods == "gear" else box.monsters if goods == "trophy" else box.artifacts
    return shelf[id].name


def forget(view: PlayerView, seat: Seat, kind: Kind[Any], id: str) -> None:
    """Drop the uses and counters of a card, if the stalker has no copy of it left."""
    if seat.used or seat.counters:
        from tablekeep.core.effects import lasting

        card = view.box.cards(kind, id)[0]
        if not view.copies(card, seat):
            packed = (view.box.cards(GEAR, id)[0] for id in seat.backpack)
            lasting.forget(seat, card, (*view.in_force(seat), *packed))


def check_free(view: PlayerView, seat: Seat, kind: Kind[Any], id: str) -> None:
    if (view.has_effects or seat.states) and view.is_bound(seat, f"{kind.name}/{id}"):
        raise Illegal(f"{seat.name} cannot part with {view.content[kind][id].name}")


def check_wounded(view: PlayerView, seat: Seat) -> None:
    if seat.health >= view.stats(seat).max_health:
        raise Illegal(f"{seat.name} has no wounds to heal", "Z10")


def cap_health(view: PlayerView, seat: Seat) -> None:
    """Bring health down to a maximum that a card has just lowered."""
    seat.health = min(seat.health, view.stats(seat).max_health)


def change_money(seat: Seat, amount: int) -> Event:
    change = max(amount, -seat.money)
    seat.money += change
    return MoneyChanged(seat=seat.id, name=seat.name, change=change, money=seat.money)


def equipped_items(view: PlayerView, seat: Seat) -> Iterable[str]:
    """The items in the slots, each once."""
    return dict.fromkeys(seat.gear)


def in_slot(view: PlayerView, seat: Seat, slot: str) -> list[str]:
    slot_of = view.box.slot_of
    return [id for id in seat.gear if slot_of(id) == slot]


def has_room(view: PlayerView, seat: Seat, slot: str) -> bool:
    box = view.box
    return list(map(box.slot_of, seat.gear)).count(slot) < box.gear_rules.slots[slot].holds


def add_gear(view: PlayerView, seat: Seat, gear: Gear) -> bool:
    """Put an item in its slot if that is free, else in the backpack. True if it is in use."""
    fits = has_room(view, seat, gear.slot)
    (seat.gear if fits else seat.backpack).append(gear.id)
    if gear.effects:
        cap_health(view, seat)
    return fits


def find_gear(view: PlayerView, seat: Seat, id: str) -> Event:
    gear = view.box.gear[id]
    equipped = add_gear(view, seat, gear)
    return GearFound(seat=seat.id, name=seat.name, item=id, title=gear.name, equipped=equipped)


def drop_gear(view: PlayerView, seat: Seat, id: str, *, in_use: bool = False) -> None:
    """Part with an item: a spare from the backpack, unless it must be the one `in_use`."""
    (seat.gear if in_use or id not in seat.backpack else seat.backpack).remove(id)
    if view.box.gear[id].effects:
        forget(view, seat, GEAR, id)
        cap_health(view, seat)


def spend_medkit(
    view: PlayerView, seat: Seat, id: str, dice: Dice, *, in_use: bool = False
) -> Event:
    gear = view.box.gear[id]
    assert gear.heals
    roll = gear.heals.roll(dice, who=seat.name, what=gear.name)
    amount = max(0, roll.total + view.stats(seat).healing)
    drop_gear(view, seat, id, in_use=in_use)
    healed = change_health(view, seat, amount, ZoneLabel.parse(gear.name), roll.dice)
    return healed.replace(medkit=id) if view.has_effects else healed


def find_artifacts(game: ZoneGame, seat: Seat, count: int, dice: Dice) -> list[Event]:
    """Draw artifacts, while there are any (Z2, Z25)."""
    events: list[Event] = []
    for found in range(count):
        id = game.draw("artifacts", seat, dice)
        if id is None:
            greens = (count - found) * game.box.deck_rules.artifact_money
            events.append(DeckEmpty(deck="artifacts"))
            return [*events, change_money(seat, greens)] if greens else events
        artifact = game.box.artifacts[id]
        if artifact.effects:
            cap_health(game, seat)
        events.append(
            ArtifactFound(
                seat=seat.id,
                name=seat.name,
                artifact=id,
                title=artifact.name,
                element=artifact.element,
                duplicate=artifact.element and game.artifacts(seat).count(id) > 1,
                elements=game.stats(seat).elements,
                needed=game.box.elements,
                does=RuleText.on_card(game, artifact.effects),
            )
        )
    return events


def drop_artifact(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> None:
    game.put_back("artifacts", seat, id, dice)
    if game.box.artifacts[id].effects:
        forget(game, seat, ARTIFACTS, id)
        cap_health(game, seat)


def drop_event(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> None:
    game.put_back("events", seat, id, dice)
    forget(game, seat, EVENTS, id)


def hand_over(
    game: ZoneGame,
    giver: Seat,
    taker: Seat | None,
    card: HeldCard,
    dice: Dice,
    *,
    in_use: bool = True,
) -> None:
    """Pass a card from one stalker to another or, with no `taker`, back to its deck."""
    goods, id, colour = card
    if goods == "gear":
        drop_gear(game, giver, id, in_use=in_use)
        if taker:
            add_gear(game, taker, game.box.gear[id])
        return
    deck = game.decks[KIND_OF[goods]]
    held = deck.hands.get(giver.id, ()).count(id)
    if colour:
        drop_trophy(game, giver, id, colour, dice)
    else:
        drop_artifact(game, giver, id, dice)
    if taker and colour:
        taker.trophies.setdefault(colour, []).append(id)
    if taker and deck.hands.get(giver.id, ()).count(id) < held:
        game.draw(deck.id, taker, dice, id)
        cap_health(game, taker)


def drop_trophy(game: ZoneGame, seat: Seat, id: str, colour: Colour, dice: Dice) -> None:
    seat.trophies[colour].remove(id)
    if not seat.trophies[colour]:
        del seat.trophies[colour]
    release_monster(game, seat, id, dice)


def release_monster(game: ZoneGame, seat: Seat, id: str, dice: Dice) -> None:
    """Return a monster's card, unless it was a copy and the cards held are all trophies (Z2)."""
    held = game.decks["monsters"].hands.get(seat.id, ())
    if held.count(id) > sum(kept.count(id) for kept in seat.trophies.values()):
        game.put_back("monsters", seat, id, dice)
