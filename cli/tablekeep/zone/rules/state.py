"""A game's files: one for each seat, and one for the turn. The cards are in four core decks."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from tablekeep.core.decks import DECKS
from tablekeep.core.dice import Expr
from tablekeep.core.effects.bearers import Bearer, Mention, PendingChoice
from tablekeep.core.effects.situation import VARIES
from tablekeep.core.errors import Flaw
from tablekeep.core.record import SPARSE, Between, Count, OneOf, Record, Ref, State, fresh
from tablekeep.core.world import Kind, Merging, Thing, World
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import MONSTERS, MonsterSide
from tablekeep.zone.rules.effects.language import STATES, ZONE
from tablekeep.zone.rules.values import COLOURS, Colour

DECK_IDS = ("contracts", "monsters", "artifacts", "events")
MOST_LOST_TURNS = 1000

BotKind: TypeAlias = Literal["sensible", "random", "expert"]
Phase: TypeAlias = Literal["shopping", "start", "offer", "move", "fight", "business", "over"]
StepName: TypeAlias = Literal[
    "meet", "encounter", "second-encounter", "finish", "pass", "next", "begin", "open",
    "offer", "advance", "flee", "exchange", "again", "opening", "throw", "medkit", "attack",
    "aim", "roll", "land", "rally", "close", "end-fight", "leave", "fall", "die",
]  # fmt: skip


class HeldContract(Record):
    """A contract in hand."""

    card: Annotated[str, Ref("contracts")]
    """The contract's id."""
    base: Annotated[str, Ref("places")]
    """Where the contract was taken, and so where it is handed in."""
    done: tuple[Annotated[str, Ref("places")], ...] = ()
    """Those of the contract's places that are done."""


class CalledMonster(Record):
    """A monster that a card calls for by name."""

    monster: Annotated[str, Ref("monsters")]
    """The monster's card."""
    colour: Colour = "green"
    """The monster's side."""


class Seat(Bearer, Thing):
    """A player's stalker. Its artifacts are its hand in decks/artifacts.yaml."""

    sort = "stalker"

    stalker: Annotated[str, Ref("stalkers")]
    """The id of the seat's stalker card."""
    bot: BotKind | None = None
    """The bot that plays the stalker, if no person does."""
    style: Annotated[str, Ref("styles")] | None = None
    """The habits that the sensible bot has when it plays the stalker."""
    health: Count
    """The health left. It is 0 only while a death waits for a choice, or for `zone end`."""
    money: Count
    """The stalker's greens."""
    hex: str = ""
    """Where the stalker stands, as COL,ROW. Empty in table mode."""
    reputation: Count = 0
    """How many contracts the stalker has handed in."""
    gear: list[Annotated[str, Ref("gear")]] = fresh(list)
    """The items in the stalker's slots."""
    backpack: list[Annotated[str, Ref("gear")]] = fresh(list)
    """The items that the stalker only carries."""
    trophies: dict[
        Annotated[str, OneOf(COLOURS, open=True)], list[Annotated[str, Ref("monsters")]]
    ] = fresh(dict)
    """The monsters that the stalker has killed and not sold, under their colours."""
    contract: HeldContract | None = None
    """The stalker's contract."""
    track: Colour | None = None
    """The track that the stalker is on, inside a site."""
    cell: Count = 0
    """How far along that track the stalker is."""
    lost_turns: Annotated[int, Between(0, MOST_LOST_TURNS)] = 0
    """How many turns the stalker has still to miss."""
    hunted_by: Annotated[list[Colour | CalledMonster], SPARSE] = fresh(list)
    """The monsters that cards have called for, and that the stalker has yet to meet."""
    ambushed: Annotated[bool, SPARSE] = False
    """Whether those monsters strike first."""
    attack: Expr | None = None
    """Table mode: the stalker's attack, totalled from the cards on the table."""
    defence: Count | None = None
    """Table mode: the stalker's defence."""
    elements: Count | None = None
    """Table mode: how many different Elements the stalker has."""

    def whiteboard(self) -> dict[str, Expr | int]:
        """The totals that are written down, where the cards are on a real table."""
        totals = {"attack": self.attack, "defence": self.defence, "elements": self.elements}
        return {key: total for key, total in totals.items() if total is not None}


class Fight(Bearer):
    """A fight that waits for the stalker's decision, and the monster in it."""

    sort = "monster"

    monster: Annotated[str, Ref("monsters")] | None = None
    """The monster's card."""
    colour: Colour | None = None
    """The monster's side."""
    card: MonsterSide | None = None
    """Table mode: the numbers on the card, in place of `monster` and `colour`."""
    health: Count
    """The health that the monster has left."""
    ambush: bool = False
    """Whether the situation lets monsters strike first."""
    begun: bool = False
    """Whether a blow has been struck."""
    then: tuple[Colour | CalledMonster, ...] = ()
    """The monsters that wait behind it."""
    exchanges: Annotated[Count, SPARSE] = 0
    """How many exchanges of strikes are over, if any card could ask."""


class OpenRoll(Record):
    """Dice that have fallen, and wait for a choice before they count."""

    name: str
    """Whose roll it is."""
    expression: Expr
    """What was rolled."""
    dice: tuple[int, ...]
    """Each die as it fell."""
    total: int
    """What the roll comes to."""


class TurnStep(Record):
    """Something that the referee has yet to do without anyone's decision."""

    do: StepName
    """The step."""
    who: Annotated[str, SPARSE] = ""
    """Whom it is for, if that is not the stalker whose turn it is."""
    what: Annotated[Mention, SPARSE] = ""
    """The item, hex, track or result that it is about."""


@lru_cache(maxsize=4096)
def step_of(do: StepName, what: str = "", who: str = "") -> TurnStep:
    """A step. The same few come up all game, and finding one is quicker than making it."""
    return TurnStep(do=do, who=who, what=what)


class Turn(State):
    """Whose turn it is, and what they are deciding."""

    seats: list[str]
    """The seats in order of play. Each round starts with the first."""
    round: Annotated[int, Between(1)] = 1
    """The number of the round."""
    seat: str
    """Whose turn it is; once the game is over, the winner."""
    phase: Phase = "shopping"
    """What is being decided: `shopping` before the first turn, `start` of a turn, an `offer` of
    a contract, the `move` after accepting, a `fight`, `business` on reaching a base, or `over`."""
    offer: Annotated[str, Ref("contracts")] | None = None
    """The contract that was drawn and awaits an answer."""
    arrived: bool | None = None
    """Whether that contract was drawn on reaching the base, so that no move follows."""
    declined: Annotated[Count, SPARSE] = 0
    """How many contracts in a row have been declined."""
    fight: Fight | None = None
    """The fight at hand."""
    table: bool = False
    """Whether the map and cards are on a real table, and only the whiteboard is kept here."""
    choices: Annotated[list[PendingChoice], SPARSE] = fresh(list)
    """The questions that cards have asked. Nothing else can be done until they are answered."""
    agenda: Annotated[list[TurnStep], SPARSE] = fresh(list)
    """What the referee will do once they are."""
    roll: OpenRoll | None = None
    """The roll that waits for them."""
    played: Annotated[list[Mention], SPARSE] = fresh(list)
    """The cards that `zone use` has played in this turn."""
    extra: Literal["due", "taken"] | None = None
    """Whether an extra turn follows this one, or this is it."""


def _hand(world: World, deck: str, seat: str) -> list[str]:
    decks = world[DECKS]
    return decks[deck].hands.get(seat, []) if deck in decks else []


def _check_seat(seat: Seat, world: World) -> Iterator[Flaw]:
    box = Box(world)
    most = box.stats(seat.stalker, seat.gear, _hand(world, "artifacts", seat.id)).max_health
    if seat.states or f"{VARIES}:max_health" in world.index:
        most = max(most, seat.health)  # it depends on the whole game, and play keeps to it
    turn = world.one(TURN) if TURN.name in world[TURN] else None
    table = bool(turn and turn.table)
    if not (least := 0 if turn and (table or turn.choices) else 1) <= seat.health <= most:
        yield Flaw(("health",), f"health is {seat.health}, but must be from {least} to {most}")
    yield from _check_bearer(seat, world)
    for slot, count in Counter(box.gear[id].slot for id in seat.gear).items():
        if count > (holds := box.gear_rules.slots[slot].holds):
            yield Flaw(("gear",), f"the {slot} slot holds {holds}; put the rest in the backpack")
    for colour in sorted(seat.trophies.keys() - set(COLOURS)):
        yield Flaw(("trophies", colour), f"{colour} is not one of: {', '.join(COLOURS)}")
    if seat.contract:
        yield from _check_job(seat, seat.contract, box, _hand(world, "contracts", seat.id))
    if not table:
        yield from _check_position(seat, box)


def _check_bearer(bearer: Bearer, world: World, *path: str) -> Iterator[Flaw]:
    if bearer.states or bearer.counters:
        from tablekeep.core.effects.lasting import check_bearer

        yield from check_bearer(bearer, world, ZONE, STATES, path)


def _check_job(seat: Seat, job: HeldContract, box: Box, hand: list[str]) -> Iterator[Flaw]:
    if job.card not in hand:
        yield Flaw(("contract", "card"), _not_held(job.card, seat.id, "contracts"))
    if box.places[job.base].type != "base":
        yield Flaw(("contract", "base"), f"{job.base} is not a base")
    for place in (job.base, *box.contracts[job.card].places):
        if place not in box.hex_of:
            yield Flaw(("contract",), f"{place} is not on this map; delete the contract")
    for index, place in enumerate(job.done):
        if place not in box.contracts[job.card].places:
            yield Flaw(("contract", "done", index), f"{job.card} does not name {place}")


def _check_position(seat: Seat, box: Box) -> Iterator[Flaw]:
    for key in seat.whiteboard():
        yield Flaw((key,), f"{key} is only for table mode; in this game the cards held decide it")
    if not box.can_stand(seat.hex):
        place = box.places.match(seat.hex)
        mend = f"write {box.hex_of[place]}" if place in box.hex_of else "`zone map` has them"
        yield Flaw(("hex",), f"{seat.hex or 'this'} is not a hex to stand on; {mend}")
    elif seat.track:
        site = box.place_at.get(seat.hex)
        if not site or seat.track not in site.tracks():
            yield Flaw(("track",), f"there is no {seat.track} track at {box.label(seat.hex)}")
        elif seat.cell >= (exit := box.sites.exits[seat.track]):
            yield Flaw(("cell",), f"cell is {seat.cell}, but must be from 0 to {exit - 1}")


def _check_turn(turn: Turn, world: World) -> Iterator[Flaw]:
    seats = world[SEATS].ids()
    if sorted(turn.seats) != sorted(seats):
        yield Flaw(("seats",), f"seats must list each file in stalkers/ once: {', '.join(seats)}")
    elif turn.seat not in seats:
        yield Flaw(("seat",), f"seat must be one of: {', '.join(seats)}")
    for phase, value in (("offer", turn.offer), ("fight", turn.fight)):
        if (turn.phase == phase) != (value is not None):
            yield Flaw(("phase",), f"`phase: {phase}` and the key `{phase}` go together")
    if turn.table and turn.phase not in ("start", "fight", "over"):
        yield Flaw(("phase",), "in table mode the phase is start, fight or over")
    if turn.offer and turn.offer not in _hand(world, "contracts", turn.seat):
        yield Flaw(("offer",), _not_held(turn.offer, turn.seat, "contracts"))
    if turn.fight:
        yield from _check_fight(turn.fight, turn, world)
    yield from _check_choices(turn, seats)
    for deck in () if turn.table else DECK_IDS:
        if deck not in world[DECKS]:
            yield Flaw((), f"decks/{deck}.yaml is missing; bring it back from git")


_STEPS_THAT_NEED = {
    "roll": ("advance", "flee", "land"),
    "fight": (
        "flee", "exchange", "again", "opening", "throw", "attack", "aim", "roll", "land", "rally",
        "close", "leave",
    ),
}  # fmt: skip


def _check_choices(turn: Turn, seats: list[str]) -> Iterator[Flaw]:
    if not turn.choices and (turn.agenda or turn.roll):
        yield Flaw(("agenda",), "`agenda` and `roll` only wait for `choices`; delete them too")
    for index, step in enumerate(turn.agenda):
        for key, steps in _STEPS_THAT_NEED.items():
            if step.do in steps and not getattr(turn, key):
                message = f"the step {step.do} needs `{key}`; put that back, or delete the step"
                yield Flaw(("agenda", index), message)
    for index, choice in enumerate(turn.choices):
        if choice.who not in seats:
            yield Flaw(("choices", index, "who"), f"who must be one of: {', '.join(seats)}")


def _check_fight(fight: Fight, turn: Turn, world: World) -> Iterator[Flaw]:
    table = turn.table
    yield from _check_bearer(fight, world, "fight")
    if table and fight.card and not (fight.monster or fight.then):
        side = fight.card
    elif not table and fight.monster and fight.colour:
        side = world[MONSTERS][fight.monster].side(fight.colour)
    else:
        needs = "`card`, and no `monster` or `then`" if table else "`monster` and `colour`"
        yield Flaw(("fight",), f"a fight in this game needs {needs}")
        return
    if fight.health > side.health or not (fight.health or turn.choices):
        yield Flaw(("fight", "health"), f"health must be from 1 to {side.health}")


def _not_held(card: str, seat: str, deck: str) -> str:
    return f"{card} must also be under hands.{seat} in decks/{deck}.yaml"


SEATS = Kind("folder", "stalkers", Seat, "stalker", _check_seat)
_ONE_AT_A_TIME = Merging(whole=True, clash="both branches played the same turn")
TURN = Kind("file", "turn", Turn, check=_check_turn, merging=_ONE_AT_A_TIME)
