"""What a Zone command did, what comes next, and what is legal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated

from tablekeep.core.events import Event
from tablekeep.core.record import EMPTY, SPARSE
from tablekeep.views.report import Happened, Report
from tablekeep.views.wording import Line, advice, describe, dotted, lines, quoted, under
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.holdings import FaceDown
from tablekeep.zone.rules.position import PlayerView, ZoneLabel
from tablekeep.zone.rules.referee import VERBS, legal_by_verb
from tablekeep.zone.rules.state import BotKind, Phase
from tablekeep.zone.rules.turns import TurnBegan

_LIKELIEST = (
    "choose", "hand-in", "accept", "decline", "fight", "strike", "flee", "throw",
    "draw", "explore", "move", "use", "play", "rest", "buy", "sell", "equip", "stow",
)  # fmt: skip
SHOWN_ORDER = tuple(dict.fromkeys([*_LIKELIEST, *VERBS]))
"""Every verb, in the order of `zone actions` and of the menus of `zone play`."""

_SPELLINGS = {"strike": "fight --once", "throw": "use", "play": "use"} | {
    verb: f"contract {verb}" for verb in ("draw", "accept", "decline", "abandon", "hand-in")
}
"""The commands that are not simply called after their verb."""
_PLACEHOLDERS = {"move": "PLACE", "explore": "COLOUR", "play": "CARD"}
_DRAWS = frozenset({"event", "monster", "artifact", "contract_draw"})
"""The events that turn a card over."""
_TABLE_FIGHT = "zone fight --foe-health N --foe-attack DICE"

_DECISIONS = {
    "shopping": "Next: {name} takes the first turn. Before it, anyone may shop with `--as SEAT`.",
    "start": "Next: {name}'s turn in round {round}{at}.",
    "offer": "Next: {name} accepts the contract, or declines it and loses the turn.",
    "move": "Next: {name} moves.",
    "fight": "Next: {name} ({health} health) faces {monster} ({foe_health} health).",
    "business": "Next: {name} does business{at}, then ends the turn.",
    "over": "The game is over: {name} won in round {round}.",
}


class NextDecision(Report):
    """The decision that the game waits for."""

    seat: str
    """Who decides; once the game is over, the winner."""
    name: str
    """That player's name."""
    bot: BotKind | None = None
    """The bot that plays the seat."""
    round: int
    """The number of the round."""
    phase: Phase
    """What is being decided."""
    at: str | None = None
    """The name of the place where the stalker is, or else the hex."""
    health: int
    """The stalker's health."""
    monster: str | None = None
    """The name of the monster at hand."""
    foe_health: int | None = None
    """The health that the monster has left."""
    asks: Annotated[str, SPARSE] = ""
    """The name of the card whose question must be answered first."""
    options: Annotated[Mapping[str, str], SPARSE] = EMPTY
    """Each answer to it, and what it would do."""
    commands: tuple[str, ...]
    """The main commands that are legal, one of a kind. A word in capitals stands for a choice."""

    def awaits_a_card(self) -> bool:
        """Whether this is table mode, and a fight with a monster's card could begin."""
        return self.at is None and self.monster is None and self.health > 0

    def headline(self) -> Line:
        if self.asks:
            return Line(text=f"Next: {self.name} answers {self.asks}.")
        if not self.health:
            return Line(text=f"Next: {self.name} is down, and ending the turn applies the death.")
        fields = vars(self) | {"at": f", at {self.at}" if self.at else ""}
        return Line(text=_DECISIONS[self.phase].format_map(fields))

    def task(self) -> str:
        return self.headline().text.removeprefix("Next: ")

    def show(self) -> list[Line]:
        options = (
            under(f"{name}: {does}" if does else name) for name, does in self.options.items()
        )
        return [self.headline(), *options, *lines(advice("", *dict.fromkeys(self.commands)))]


class Played(Happened):
    """What a command did in a game of Zone."""

    next: NextDecision
    """What comes next."""

    def told(self) -> Iterator[Line]:
        return (line for event in without_next_turn(self.events) for line in describe(event))

    def show(self) -> list[Line]:
        return [*self.told(), *self.next.show()]


class Purchased(Played):
    """What was bought."""

    upgrades: Annotated[Mapping[str, str], SPARSE] = EMPTY
    """The command that equips each upgrade that went into the backpack, under the item's name."""

    def show(self) -> list[Line]:
        idle = (
            advice(f"{name} does nothing until it is in use", command)
            for name, command in self.upgrades.items()
        )
        return [*self.told(), *idle, *self.next.show()]


class LegalActions(Report):
    """What may be done now."""

    next: NextDecision
    """The decision that the game waits for."""
    seat: str
    """The seat that the actions are for."""
    actions: tuple[ZoneLabel, ...]
    """Each legal action, as a command to type."""
    partners: Annotated[tuple[str, ...], SPARSE] = ()
    """The seats that this one could trade with."""

    def show(self) -> Iterator[str | Line]:
        yield self.next.headline()
        does = {
            as_command(Action("choose", name)): text for name, text in self.next.options.items()
        }
        yield from (under(dotted(str(each), does.get(str(each)))) for each in self.actions)
        if self.partners:
            deals = (f"zone trade {seat} --give THING --get THING" for seat in self.partners)
            yield advice("Strike a deal", *deals)
        if any(command.values["verb"] == "move" for command in self.actions):
            yield advice(
                "Or make for any hex, or the next target", "zone move COL,ROW", "zone move"
            )
        elif self.seat == self.next.seat and self.next.awaits_a_card():
            yield advice("Fight a monster's card", _TABLE_FIGHT)
        elif not self.actions and self.next.phase != "over":
            yield f"There is nothing for {self.seat} to do just now."


def without_next_turn(events: Sequence[Event]) -> Sequence[Event]:
    """Leave out a closing turn and any questions, since the next decision is shown anyway."""
    events = [event for event in events if event.tag != "asked"]
    return events[:-1] if events and isinstance(events[-1], TurnBegan) else events


def as_command(action: Action) -> str:
    """An action as a person types it."""
    what = action.what
    if action.verb == "choose":  # a pack may call an option anything
        from shlex import quote

        what = what if what.replace("-", "").isalnum() else quote(what)
    command = f"zone {_SPELLINGS.get(action.verb, action.verb)} {what}".rstrip()
    return f"{command} --as {action.seat}" if action.seat else command


def in_order(view: PlayerView, seat: str = "") -> Iterator[Iterator[Action]]:
    """Each verb's legal actions, the likeliest verb first."""
    legal = legal_by_verb(view, seat)
    return (legal[verb] for verb in SHOWN_ORDER if verb in legal)


def legal_hint(view: PlayerView, seat: str) -> str:
    """What to do in place of an action of `seat` that was refused."""
    if view.winner:
        return "`zone undo` takes the last action back, and `zone init` starts a new game."
    seat = seat if view.turn.phase == "shopping" and not view.turn.choices else ""
    auto = ["zone auto"] if _bot_plays(view) else []
    legal = quoted(*dict.fromkeys([*auto, *_outline(view, seat)]))
    return f"Legal now: {legal}.\nIn full: `zone actions`"


def next_decision(view: PlayerView) -> NextDecision:
    turn, seat = view.turn, view.seats[view.deciding]
    asked = view.question() if turn.choices else None
    return NextDecision(
        asks=asked.title if asked else "",
        options={name: str(does) for name, does in asked.options.items()} if asked else {},
        seat=seat.id,
        name=seat.name,
        bot=seat.bot,
        round=turn.round,
        phase=turn.phase,
        at=None if turn.table else view.box.label(seat.hex),
        health=seat.health,
        monster=view.foe(turn.fight)[0] if turn.fight else None,
        foe_health=turn.fight.health if turn.fight else None,
        commands=("zone auto",) if _bot_plays(view) else tuple(_outline(view)),
    )


def played(view: PlayerView, events: Iterable[Event]) -> Played:
    return Played(events=tuple(events), next=next_decision(view))


def face_down(view: PlayerView, events: Sequence[Event], before: NextDecision) -> Played:
    """A dry run, cut short where it would first show a card that is face down."""
    index = first_face_down(events)
    if index is None:
        return played(view, events)
    return Played(events=(*events[:index], FaceDown()), next=before)


def first_face_down(events: Sequence[Event]) -> int | None:
    """Which event is the first to show a card that was face down."""
    for index, event in enumerate(events):
        if event.tag in _DRAWS or (event.tag == "asked" and event.secret):
            return index
    return None


def _bot_plays(view: PlayerView) -> bool:
    return view.seats[view.deciding].bot is not None and not (view.winner or view.turn.table)


def _outline(view: PlayerView, seat: str = "") -> Iterator[str]:
    """One command for each legal verb, with a placeholder where there is a choice."""
    if view.turn.table and not view.turn.fight and view.seat.health:
        yield _TABLE_FIGHT
    for actions in in_order(view, seat):
        if view.turn.choices:
            yield from map(as_command, actions)
        # Stowing is nearly always legal and hardly ever wanted.
        if (first := next(actions, None)) and first.verb != "stow":
            choice = first._replace(what=_PLACEHOLDERS.get(first.verb, "ITEM"))
            # The one thing that there is to sell may well be an Element.
            yield as_command(choice if first.verb == "sell" or next(actions, None) else first)
