"""All that one stalker has, as data."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

from tablekeep.core.dice import Expr
from tablekeep.core.effects.situation import Cue
from tablekeep.core.record import SPARSE, Record
from tablekeep.core.world import Kind
from tablekeep.views.core.effects.carried import Marker, markers
from tablekeep.views.report import Named
from tablekeep.views.wording import uses_left
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import ARTIFACTS, EVENTS, GEAR, Gear
from tablekeep.zone.rules.holdings import in_slot
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import BotKind, HeldContract, Seat
from tablekeep.zone.rules.values import Colour
from tablekeep.zone.views.bonuses import bonuses, contract_does, gear_does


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
    does: Annotated[str, SPARSE] = ""
    """What must be handed over with it, and what it does while it is held, in words."""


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
    hand: Annotated[tuple[Carried, ...], SPARSE] = ()
    """The event cards that the stalker has kept."""
    markers: Annotated[tuple[Marker, ...], SPARSE] = ()
    """The stalker's counters, states and picks."""
    here: Annotated[str, SPARSE] = ""
    """What the place or the terrain does, in words."""


def standing(view: PlayerView, seat: Seat) -> StalkerStatus:
    box, stats = view.box, view.stats(seat)
    whiteboard = StalkerStatus(
        seat=seat.id,
        name=seat.name,
        stalker=box.stalkers[seat.stalker].name,
        perk=bonuses(box, box.stalkers[seat.stalker].effects),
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
        backpack=_cards(view, seat, GEAR, seat.backpack),
        trophies=tuple(_trophy(box, *trophy) for trophy in view.trophies(seat)),
        element_cards=_artifacts(view, seat, element=True),
        artifacts=_artifacts(view, seat, element=False),
        hand=_cards(view, seat, EVENTS, view.kept_events(seat) if view.has_effects else ()),
        markers=markers(view, seat),
        here=_here(view, seat),
        contract=job and contract_card(view, seat, job),
        track=track and TrackProgress(colour=track, cell=seat.cell, exit=box.sites.exits[track]),
    )


def _slot(view: PlayerView, seat: Seat, name: str) -> FilledSlot:
    slot = view.box.gear_rules.slots[name]
    items = _cards(view, seat, GEAR, in_slot(view, seat, name))
    return FilledSlot(slot=name, group=slot.group, holds=slot.holds, items=items)


def _cards(
    view: PlayerView, seat: Seat, kind: Kind[Any], ids: Iterable[str]
) -> tuple[Carried, ...]:
    return tuple(
        Carried(
            id=id, name=view.content[kind][id].name, count=count, does=_does(view, seat, kind, id)
        )
        for id, count in Counter(ids).items()
    )


def _does(view: PlayerView, seat: Seat, kind: Kind[Any], id: str) -> str:
    """A card's rule, and the uses that it has left."""
    card = view.box.cards(kind, id)[0]
    entry, cue = card.entry, Cue(view, card, seat)
    does = (
        gear_does(view.box, entry) if isinstance(entry, Gear) else bonuses(view.box, card.effects)
    )
    return "; ".join([does, *(uses_left(cue.uses_left(e)) for e in card.effects if e.uses)])


def _here(view: PlayerView, seat: Seat) -> str:
    ground = filter(None, (view.box.place_at.get(seat.hex), view.box.ground.get(seat.hex)))
    rules = (f"{it.name}: {bonuses(view.box, it.effects)}" for it in ground if it.effects)
    return ". ".join(rules) if view.has_effects else ""


def _artifacts(view: PlayerView, seat: Seat, *, element: bool) -> tuple[Carried, ...]:
    held = (id for id in view.artifacts(seat) if view.box.artifacts[id].element == element)
    return _cards(view, seat, ARTIFACTS, held)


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
        does=contract_does(box, box.contracts[id]),
    )
