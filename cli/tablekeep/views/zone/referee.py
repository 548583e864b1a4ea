"""What a Zone command did, what comes next, and what is legal."""

from collections.abc import Iterable, Iterator

from tablekeep.core.events import Event
from tablekeep.views.report import Happened, Report
from tablekeep.views.wording import Line, describe
from tablekeep.zone.position import View
from tablekeep.zone.referee import in_rows, outline
from tablekeep.zone.state import BotKind, Phase
from tablekeep.zone.turns import TurnBegan

_DECISIONS = {
    "shopping": "Next: {name} opens round {round}. Until then every seat may shop, with --as SEAT.",
    "start": "Next: {name}'s turn in round {round}{at}.",
    "offer": "Next: {name} accepts the contract, or declines it and loses the turn.",
    "move": "Next: {name} moves.",
    "fight": "Next: {name} ({health} health) faces {monster} ({foe_health} health).",
    "business": "Next: {name} does business{at}, then ends the turn.",
    "over": "The game is over: {name} won in round {round}.",
}


class Next(Report):
    """The decision that the game waits for."""

    seat: str
    """Who decides; once the game is over, the winner."""
    name: str
    """That player's name."""
    bot: BotKind | None = None
    """The bot that plays the seat."""
    round: int
    """The round."""
    phase: Phase
    """What is being decided."""
    at: str | None = None
    """The name of the place where the stalker is, or else the hex."""
    health: int
    """The stalker's health."""
    monster: str | None = None
    """The name of the monster at hand."""
    foe_health: int | None = None
    """The health that it has left."""
    commands: tuple[str, ...]
    """One command for each thing that can be done. A word in capitals stands for a choice."""

    def headline(self) -> Line:
        fields = vars(self) | {"at": f", at {self.at}" if self.at else ""}
        return Line(text=_DECISIONS[self.phase].format_map(fields))

    def show(self) -> list[Line]:
        return [self.headline(), *(Line(text=row, tone="aside") for row in in_rows(self.commands))]


class Played(Happened):
    """What a command did in a game of Zone."""

    next: Next
    """What comes next."""

    def show(self) -> list[Line]:
        # `next` says whose turn has begun.
        told = self.events[:-1] if self._ends_on_a_turn() else self.events
        return [*(line for event in told for line in describe(event)), *self.next.show()]

    def _ends_on_a_turn(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], TurnBegan)


class Legal(Report):
    """What may be done now."""

    next: Next
    """The decision that the game waits for."""
    seat: str
    """The seat that the actions are for."""
    actions: tuple[str, ...]
    """Each legal action, as a command to type."""

    def show(self) -> Iterator[str | Line]:
        yield self.next.headline()
        yield from (f"  {command}" for command in self.actions)
        if any(command.startswith("zone move") for command in self.actions):
            note = "A move may also make for any COL,ROW or, left bare, for the next target."
            yield Line(text=note, tone="aside")
        elif not self.actions and self.next.phase != "over":
            yield f"There is nothing for {self.seat} to do just now."


def upcoming(view: View) -> Next:
    turn, seat = view.turn, view.seat
    commands = outline(view)
    if turn.table:
        commands = ["zone fight --foe-health N --foe-attack DICE", *commands]
    elif seat.bot and commands:
        commands = ["zone auto"]
    return Next(
        seat=seat.id,
        name=seat.name,
        bot=seat.bot,
        round=turn.round,
        phase=turn.phase,
        at=None if turn.table else view.box.label(seat.hex),
        health=seat.health,
        monster=view.box.monsters[turn.fight.monster].name if turn.fight else None,
        foe_health=turn.fight.health if turn.fight else None,
        commands=tuple(commands),
    )


def played(view: View, events: Iterable[Event]) -> Played:
    return Played(events=tuple(events), next=upcoming(view))
