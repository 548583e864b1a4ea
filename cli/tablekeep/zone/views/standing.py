"""All that one stalker has, as data."""

from collections import Counter
from collections.abc import Iterable

from tablekeep.core.dice import Expr
from tablekeep.core.record import Record
from tablekeep.views.report import Named
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.effects import Colour
from tablekeep.zone.rules.holdings import in_slot
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import BotKind, HeldContract, Seat
from tablekeep.zone.views.bonuses import bonuses, gear_does


class Carried(Named):
    """An item or an artifact that a stalker has."""

    count: int
    """How many copies the stalker has."""
    does: str
    """What the card does, in words."""


class FilledSlot(Record):
    """One of a stalker's slots."""

    slot: str
    """The slot's name."""
    group: str
    """The heading that the slot goes under, if any."""
    holds: int
    """How many items fit."""
    items: tuple[Carried, ...]
    """What is in the slot."""


class Trophy(Named):
    """A monster that was killed and is not yet sold."""

    colour: Colour
    """The monster's side."""
    price: int
    """The price on the monster's card."""


class ContractPlace(Named):
    """One place that a contract names."""

    colour: Colour | None
    """A site's easiest track."""
    done: bool
    """Whether the place is done."""


class ContractCard(Named):
    """A contract that is held or on offer."""

    places: tuple[ContractPlace, ...]
    """The contract's places."""
    base: str
    """The name of the base that pays."""
    fee: int
    """What the contract pays."""


class TrackProgress(Record):
    """How far a stalker is along a site's track."""

    colour: Colour
    """The track's colour."""
    cell: int
    """The cell reached."""
    exit: int
    """The cell that is the exit."""


class StalkerStatus(Record):
    """One seat. In table mode it has only the whiteboard's numbers."""

    seat: str
    """The seat's id."""
    name: str
    """The player's name."""
    stalker: str
    """The name on the stalker's card."""
    perk: str
    """The stalker's bonuses, in words."""
    bot: BotKind | None
    """The bot that plays the stalker."""
    health: int
    """The health left."""
    max_health: int
    """The stalker's full health."""
    money: int
    """The stalker's greens."""
    attack: Expr
    """The stalker's attack roll."""
    defence: int
    """The stalker's defence."""
    steps: int
    """The stalker's steps a turn."""
    reputation: int
    """The stalker's reputation."""
    elements: int
    """How many different Elements the stalker has."""
    lost_turns: int
    """How many turns the stalker has still to miss."""
    hex: str | None = None
    """Where the stalker stands."""
    at: str | None = None
    """The name of that place, or else the hex."""
    slots: tuple[FilledSlot, ...] = ()
    """The stalker's slots, empty ones too."""
    backpack: tuple[Carried, ...] = ()
    """The items that the stalker only carries."""
    trophies: tuple[Trophy, ...] = ()
    """The stalker's trophies."""
    element_cards: tuple[Carried, ...] = ()
    """The stalker's Elements."""
    artifacts: tuple[Carried, ...] = ()
    """The stalker's other artifacts."""
    contract: ContractCard | None = None
    """The stalker's contract."""
    track: TrackProgress | None = None
    """Where the stalker is inside a site."""


def standing(view: PlayerView, seat: Seat) -> StalkerStatus:
    box, stats = view.box, view.stats(seat)
    whiteboard = StalkerStatus(
        seat=seat.id,
        name=seat.name,
        stalker=box.stalkers[seat.stalker].name,
        perk=", ".join(bonuses(box.stalkers[seat.stalker].effects)),
        bot=seat.bot,
        health=seat.health,
        max_health=stats.max_health,
        money=seat.money,
        attack=stats.attack,
        defence=stats.defence,
        steps=stats.steps,
        reputation=seat.reputation,
        elements=stats.elements,
        lost_turns=seat.lost_turns,
    )
    if view.turn.table:
        return whiteboard
    job, track = seat.contract, seat.track
    return whiteboard.replace(
        hex=seat.hex,
        at=box.label(seat.hex),
        slots=tuple(_slot(view, seat, slot) for slot in box.gear_rules.slots),
        backpack=_items(box, seat.backpack),
        trophies=tuple(_trophy(box, *trophy) for trophy in view.trophies(seat)),
        element_cards=_artifacts(view, seat, element=True),
        artifacts=_artifacts(view, seat, element=False),
        contract=job and contract_card(view, seat, job),
        track=track and TrackProgress(colour=track, cell=seat.cell, exit=box.sites.exits[track]),
    )


def _slot(view: PlayerView, seat: Seat, name: str) -> FilledSlot:
    slot = view.box.gear_rules.slots[name]
    items = _items(view.box, in_slot(view, seat, name))
    return FilledSlot(slot=name, group=slot.group, holds=slot.holds, items=items)


def _items(box: Box, ids: Iterable[str]) -> tuple[Carried, ...]:
    return tuple(
        Carried(id=id, name=box.gear[id].name, count=count, does=gear_does(box, box.gear[id]))
        for id, count in Counter(ids).items()
    )


def _artifacts(view: PlayerView, seat: Seat, *, element: bool) -> tuple[Carried, ...]:
    held = ((view.box.artifacts[id], n) for id, n in Counter(view.artifacts(seat)).items())
    return tuple(
        Carried(id=card.id, name=card.name, count=count, does=", ".join(bonuses(card.effects)))
        for card, count in held
        if card.element == element
    )


def _trophy(box: Box, id: str, colour: Colour) -> Trophy:
    monster = box.monsters[id]
    return Trophy(id=id, name=monster.name, colour=colour, price=monster.side(colour).trophy)


def contract_card(view: PlayerView, seat: Seat, job: HeldContract) -> ContractCard:
    box, id = view.box, job.card
    places = (
        ContractPlace.copied_from(
            place, colour=place.colour if place.type == "site" else None, done=place.id in job.done
        )
        for place in (box.places[place] for place in box.contracts[id].places)
    )
    return ContractCard(
        id=id,
        name=box.contracts[id].name,
        places=tuple(places),
        base=box.places[job.base].name,
        fee=view.fee(seat, id, job.base),
    )
