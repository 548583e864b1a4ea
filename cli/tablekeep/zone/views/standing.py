"""All that one stalker has, as data."""

from collections import Counter
from collections.abc import Iterable

from tablekeep.core.dice import Expr
from tablekeep.core.record import Record
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.effects import Colour
from tablekeep.zone.rules.holdings import in_slot
from tablekeep.zone.rules.position import View
from tablekeep.zone.rules.state import BotKind, Job, Seat
from tablekeep.zone.views.bonuses import bonuses, gear_does


class Carried(Record):
    """An item or an artifact that a stalker has."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    count: int
    """How many."""
    does: str
    """What it does, in words."""


class FilledSlot(Record):
    """One of a stalker's slots."""

    slot: str
    """Its name."""
    group: str
    """The heading that it goes under, if any."""
    holds: int
    """How many items fit."""
    items: tuple[Carried, ...]
    """What is in it."""


class Trophy(Record):
    """A monster that was killed and is not yet sold."""

    id: str
    """The monster's id."""
    name: str
    """Its name."""
    colour: Colour
    """Its side."""
    price: int
    """The price on its card."""


class ContractPlace(Record):
    """One place that a contract names."""

    id: str
    """The place's id."""
    name: str
    """Its name."""
    colour: Colour | None
    """A site's easiest track."""
    done: bool
    """Whether it is done."""


class ContractCard(Record):
    """A contract that is held or on offer."""

    id: str
    """Its id."""
    name: str
    """Its name."""
    places: tuple[ContractPlace, ...]
    """Its places."""
    base: str
    """The name of the base that pays."""
    fee: int
    """What it pays."""


class Progress(Record):
    """How far a stalker is along a site's track."""

    colour: Colour
    """The track."""
    cell: int
    """The cell reached."""
    exit: int
    """The cell that is the exit."""


class Standing(Record):
    """One seat. In table mode it has only the whiteboard's numbers."""

    seat: str
    """The seat."""
    name: str
    """Its player's name."""
    stalker: str
    """Its stalker's name."""
    perk: str
    """The stalker's bonuses, in words."""
    bot: BotKind | None
    """The bot that plays it."""
    health: int
    """The health left."""
    max_health: int
    """Full health."""
    money: int
    """Greens."""
    attack: Expr
    """Its attack roll."""
    defence: int
    """Its defence."""
    steps: int
    """Its steps a turn."""
    reputation: int
    """Its reputation."""
    elements: int
    """How many different Elements it has."""
    lost_turns: int
    """How many turns it has still to miss."""
    hex: str | None = None
    """Where it stands."""
    at: str | None = None
    """The name of that place, or else the hex."""
    slots: tuple[FilledSlot, ...] = ()
    """Its slots, empty ones too."""
    backpack: tuple[Carried, ...] = ()
    """The items that it only carries."""
    trophies: tuple[Trophy, ...] = ()
    """Its trophies."""
    element_cards: tuple[Carried, ...] = ()
    """Its Elements."""
    artifacts: tuple[Carried, ...] = ()
    """Its other artifacts."""
    contract: ContractCard | None = None
    """Its contract."""
    track: Progress | None = None
    """Where it is inside a site."""


def standing(view: View, seat: Seat) -> Standing:
    box, stats = view.box, view.stats(seat)
    whiteboard = Standing(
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
        track=track and Progress(colour=track, cell=seat.cell, exit=box.sites.exits[track]),
    )


def _slot(view: View, seat: Seat, name: str) -> FilledSlot:
    slot = view.box.gear_rules.slots[name]
    items = _items(view.box, in_slot(view, seat, name))
    return FilledSlot(slot=name, group=slot.group, holds=slot.holds, items=items)


def _items(box: Box, ids: Iterable[str]) -> tuple[Carried, ...]:
    return tuple(
        Carried(id=id, name=box.gear[id].name, count=count, does=gear_does(box, box.gear[id]))
        for id, count in Counter(ids).items()
    )


def _artifacts(view: View, seat: Seat, *, element: bool) -> tuple[Carried, ...]:
    held = ((view.box.artifacts[id], n) for id, n in Counter(view.artifacts(seat)).items())
    return tuple(
        Carried(id=card.id, name=card.name, count=count, does=", ".join(bonuses(card.effects)))
        for card, count in held
        if card.element == element
    )


def _trophy(box: Box, id: str, colour: Colour) -> Trophy:
    monster = box.monsters[id]
    return Trophy(id=id, name=monster.name, colour=colour, price=monster.side(colour).trophy)


def contract_card(view: View, seat: Seat, job: Job) -> ContractCard:
    box, id = view.box, job.card
    places = (
        ContractPlace(
            id=place.id,
            name=place.name,
            colour=place.colour if place.type == "site" else None,
            done=place.id in job.done,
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
