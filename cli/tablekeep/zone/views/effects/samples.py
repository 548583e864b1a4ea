"""The sample situations in which `pack try` plays a Zone card."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product

from tablekeep.core.chance import Dice
from tablekeep.core.dice import Expr
from tablekeep.core.effects.bearers import CarriedState, Facts
from tablekeep.core.effects.effect import Effect, Ruled
from tablekeep.core.effects.situation import CardInForce
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.views.core.effects.trying import SampleGame, endow, named_in
from tablekeep.views.wording import listed
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.referee import carry_on
from tablekeep.zone.rules.sampling import bare_game
from tablekeep.zone.rules.state import Fight, HeldContract, OpenRoll, Seat
from tablekeep.zone.rules.turns import MEET
from tablekeep.zone.rules.values import COLOURS, Colour

_IN_A_FIGHT = frozenset({
    "fight-start", "strike", "defend", "strike-roll", "flee-roll", "kill", "fight-end", "hit",
    "miss", "block", "throw", "flee", "foe", "exchange", "escape",
})  # fmt: skip
_AMOUNT = 4
_DICE = (3, 1, 6, 2, 4, 5)


def samples(world: World, card: CardInForce, effect: Effect) -> Iterator[Callable[[], SampleGame]]:
    box, names = Box(world), {*named_in(effect.data), card.entry.id}
    game, kind = _table(box), card.ref.partition("/")[0]
    fights = kind == "monsters" or not names.isdisjoint(_IN_A_FIGHT)
    side = card.ref.rpartition("/")[2]
    colours: list[Colour | None] = [c for c in COLOURS if side not in COLOURS or c == side]
    colours[:0] = [] if fights else [None]
    has_die = effect.trigger and "die" in ZONE.word("moment", effect.trigger).facts
    ground = (*box.place_at.items(), *box.ground.items())
    named = [h for h, it in ground if names & {it.id, *it.tags, getattr(it, "type", "")}]
    named = [
        h for h, it in ground if (it.id, type(it)) == (card.entry.id, type(card.entry))
    ] or named
    wanted = [*named[:1], *box.map.epicentre[: "epicentre" in names]]
    hexes = wanted if kind in ("places", "terrains") and wanted else [game.seat.hex, *wanted]
    ways = product(hexes, colours, (False, True), (False, True), _DICE if has_die else (0,))
    return (partial(_sample, game, card, effect, names, *way) for way in ways)


def _table(box: Box) -> ZoneGame:
    """Three stalkers with a little of everything. Bob leads, and stands beside Ann."""
    game, dice = bare_game(box, ["Ann", "Bob", "Cy"]), Dice("sample")
    ann, bob, cy = game.stalkers()
    ann.reputation, bob.reputation, cy.hex, cy.money = 2, 4, box.start.hex, 200
    weapons = sorted(filter(box.is_weapon, box.gear), key=lambda gear: gear.price)
    trinkets = [card.id for card in box.artifacts if not (card.element or card.effects)]
    for seat, trinket in zip((ann, bob), trinkets, strict=False):
        seat.gear = [weapon.id for weapon in weapons[:1]]
        game.draw("artifacts", seat, dice, trinket)
        for colour in ("green", "yellow", "yellow"):
            if id := game.draw("monsters", seat, dice):
                seat.trophies.setdefault(colour, []).append(id)
    return game


def _sample(
    table: ZoneGame,
    card: CardInForce,
    effect: Effect,
    names: set[str],
    hex: str,
    colour: Colour | None,
    is_endowed: bool,
    is_low: bool,
    die: int,
) -> SampleGame:
    game = table.copy()
    ann, turn, box = game.seat, game.turn, game.box
    ann.hex = hex
    if colour:
        wanted = (m for m in box.monsters if names & {m.id, *m.tags})
        monster = next(wanted, None) or next(iter(box.monsters))
        full = monster.side(colour).health
        turn.phase = "fight"
        turn.fight = Fight(
            monster=monster.id, colour=colour, health=max(1, full // 3 if is_low else full - 2)
        )
    holder = turn.fight if turn.fight and card.ref.startswith("monsters/") else ann
    _give(game, ann, card.ref)
    had = (
        endow(game, holder, effect) + _others(game, ann, names - {card.entry.id})
        if is_endowed
        else []
    )
    ann.health = max(
        1, game.stats(ann).max_health // 5 if is_low else game.stats(ann).max_health - 8
    )
    if effect.trigger == "death" and effect.whose == "own":
        holder.health = 0
    if die:
        turn.roll = OpenRoll(
            name=game.name(holder), expression=Expr.parse("1d6"), dice=(die,), total=die
        )
    facts: Facts = {
        "amount": _AMOUNT,
        "card": next((f"gear/{id}" for id in box.gear.ids() if id in names), card.ref),
    }
    return SampleGame(
        _described(game, effect, had, die), game, holder, facts, partial(_carry_on, game)
    )


def _give(game: ZoneGame, seat: Seat, ref: str) -> None:
    kind, _, id = ref.partition("/")
    if kind == "gear":
        slot = game.box.slot_of(id)
        seat.gear = [other for other in seat.gear if game.box.slot_of(other) != slot] + [id]
    elif kind == "stalkers":
        seat.stalker = id
    elif kind == "states":
        seat.states[id] = CarriedState()
    elif kind in ("artifacts", "events", "contracts"):
        game.decks[kind].give(seat.id, id)
        seat.contract = (
            HeldContract(card=id, base=game.box.start.id) if kind == "contracts" else seat.contract
        )


def _others(game: ZoneGame, seat: Seat, names: set[str]) -> list[str]:
    """Give a stalker the other cards that an effect names."""
    shelves: dict[str, Iterable[Ruled]] = {"gear": game.box.gear, "artifacts": game.box.artifacts}
    found = [
        (k, card) for k, shelf in shelves.items() for card in shelf if names & {card.id, *card.tags}
    ]
    for kind, card in found[:3]:
        _give(game, seat, f"{kind}/{card.id}")
    return [card.name for _, card in found[:3]]


def _described(game: ZoneGame, effect: Effect, had: list[str], die: int) -> str:
    ann, fight, box = game.seat, game.turn.fight, game.box
    where = (
        f"at {box.label(ann.hex)}"
        if ann.hex in box.place_at
        else f"on {box.ground[ann.hex].name.lower()}"
    )
    owns = listed(
        [f"{ann.health} health", f"{ann.money} greens", f"reputation {ann.reputation}", *had]
    )
    foe = (
        f" She fights a {fight.colour} {game.name(fight)} with {fight.health} health."
        if fight
        else ""
    )
    amount = f" The amount is {_AMOUNT}." * ("amount" in named_in(effect.data))
    return f"Ann is {where}, with {owns}.{foe}{amount}" + f" The die shows {die}." * bool(die)


def _carry_on(game: ZoneGame, events: list[Event], dice: Dice) -> list[Event]:
    """See to deaths and to monsters that were called, but do not go on with the turn."""
    game.stop_before = ("finish", "next")
    game.turn.agenda += [MEET] if game.seat.hunted_by else []
    return carry_on(game, events, dice)
