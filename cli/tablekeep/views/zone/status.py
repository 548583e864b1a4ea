"""The state of a game as data: the whiteboard, what each stalker has, and what comes next."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal
from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.zone.bonuses import bonuses, gear_does
from tablekeep.views.zone.referee import Next, upcoming
from tablekeep.zone.actions import Action
from tablekeep.zone.box import Box
from tablekeep.zone.combat import Fighter
from tablekeep.zone.effects import Colour
from tablekeep.zone.fights import fighters, flee_chance
from tablekeep.zone.position import View
from tablekeep.zone.referee import allowed
from tablekeep.zone.state import BotKind, Seat

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable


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


class Errand(Record):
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
    places: tuple[Errand, ...]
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


class FightAtHand(Record):
    """The fight that waits for a decision."""

    monster: Fighter
    """The monster, with the health that it has left."""
    colour: Colour
    """Its side."""
    max_health: int
    """Its full health."""
    waiting: tuple[Colour, ...]
    """The monsters behind it."""
    win: float | None
    """The chance to win by fighting to the end; null if the fight is too big to work out."""
    odds: str
    """The odds of fighting and of fleeing, in words."""
    flee: float | None
    """The chance that one try to flee works; null where nobody may."""


class Status(Report):
    """A game as it stands. Nothing in it is hidden from the players."""

    name: str
    """The game's name."""
    round: int
    """The round."""
    table: bool
    """Whether this is only the whiteboard, beside the boxed game."""
    elements_needed: int
    """How many different Elements open the Epicentre."""
    seat: str
    """The seat that the text shows in full."""
    stalkers: tuple[Standing, ...]
    """Every seat, in order of play."""
    offer: ContractCard | None
    """The contract that awaits an answer."""
    fight: FightAtHand | None
    """The fight in progress."""
    next: Next
    """What comes next."""

    def show(self) -> "ConsoleRenderable":
        from tablekeep.views.zone.status_sheet import sheet

        return sheet(self)


def status_of(view: View, seat: Seat, name: str) -> Status:
    turn = view.turn
    return Status(
        name=name,
        round=turn.round,
        table=turn.table,
        elements_needed=view.box.elements,
        seat=seat.id,
        stalkers=tuple(standing(view, view.seats[id]) for id in turn.seats),
        offer=_offer(view),
        fight=_fight(view),
        next=upcoming(view),
    )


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
        slots=tuple(_slot(box, seat, slot) for slot in box.equipment.slots),
        backpack=_items(box, seat.backpack),
        trophies=tuple(_trophy(box, *trophy) for trophy in view.trophies(seat)),
        element_cards=_artifacts(view, seat, element=True),
        artifacts=_artifacts(view, seat, element=False),
        contract=job and _contract(view, seat, job.card, job.base, job.done),
        track=track and Progress(colour=track, cell=seat.cell, exit=box.sites.exits[track]),
    )


def _slot(box: Box, seat: Seat, name: str) -> FilledSlot:
    slot = box.equipment.slots[name]
    items = _items(box, (id for id in seat.gear if box.gear[id].slot == name))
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


def _contract(view: View, seat: Seat, id: str, base: str, done: tuple[str, ...]) -> ContractCard:
    box = view.box
    errands = (
        Errand(
            id=place.id,
            name=place.name,
            colour=place.colour if place.type == "site" else None,
            done=place.id in done,
        )
        for place in (box.places[place] for place in box.contracts[id].places)
    )
    return ContractCard(
        id=id,
        name=box.contracts[id].name,
        places=tuple(errands),
        base=box.places[base].name,
        fee=view.fee(seat, id, base),
    )


def _offer(view: View) -> ContractCard | None:
    base = view.turn.offer and view.box.base_at.get(view.seat.hex)
    return _contract(view, view.seat, view.turn.offer or "", base.id, ()) if base else None


def _fight(view: View) -> FightAtHand | None:
    fight = view.turn.fight
    if fight is None:
        return None
    from tablekeep.views.zone.odds import fight_odds, percent

    stalker, monster = fighters(view)
    flee = flee_chance(view, view.seat) if allowed(view, Action("flee")) else None
    try:
        odds = fight_odds(stalker, monster)
        win, words = odds.win, odds.summary()
    except Refusal as refusal:
        win, words = None, refusal.message
    return FightAtHand(
        monster=monster,
        colour=fight.colour,
        max_health=view.box.monsters[fight.monster].side(fight.colour).health,
        waiting=fight.then,
        win=win,
        odds=f"{words} " + ("No fleeing." if flee is None else f"Fleeing: {percent(flee)} a try."),
        flee=flee,
    )
