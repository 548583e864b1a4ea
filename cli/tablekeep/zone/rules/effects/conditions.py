"""What Zone's effects can ask: whom they act on, what is so, and how many there are."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from tablekeep.core.effects.amounts import as_tuple
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.effects.common import Names, number_in
from tablekeep.core.effects.situation import Cue
from tablekeep.core.names import suggestion
from tablekeep.core.record import Like, OneOf
from tablekeep.core.world import World
from tablekeep.zone.rules.board import distance as hexes_between
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.rules.maps import PLACES, TERRAINS
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.state import Fight, Seat
from tablekeep.zone.rules.values import COLOURS, Colour

ZoneCue: TypeAlias = Cue[PlayerView]
Fighting: TypeAlias = Seat | Fight

_WHEREABOUTS = ("base", "site", "landmark", "epicentre", "track", "fight")


@ZONE.target(
    "{trigger: hurt, to: foe, damage: 1}", finds={"stalker": "monster", "monster": "stalker"}
)
def foe(cue: ZoneCue, who: Fighting) -> Iterable[Bearer]:
    """The other side in a fight."""
    return filter(None, [cue.at.opponent(who)])


@ZONE.target("{to: all, heal: 2}", finds="stalker")
def target_all(cue: ZoneCue, who: Bearer) -> Iterable[Seat]:
    """Every stalker, beginning with the one whose turn it is."""
    return cue.at.stalkers()


@ZONE.target("{to: others, money: -100}", finds="stalker")
def others(cue: ZoneCue, who: Bearer) -> Iterable[Seat]:
    """Every other stalker. On a monster, all but its foe."""
    own = who if isinstance(who, Seat) else cue.at.seat
    return [seat for seat in cue.at.stalkers() if seat is not own]


@ZONE.target("{to: rival, lose_turns: 1}", finds="stalker", one=True)
def rival(cue: ZoneCue, who: Bearer) -> Iterable[Seat]:
    """One other stalker, whom you pick."""
    return others(cue, who)


@ZONE.target("{to: anyone, heal: 1d6}", finds="stalker", one=True)
def anyone(cue: ZoneCue, who: Bearer) -> Iterable[Seat]:
    """One stalker, whom you pick. It may be you."""
    return cue.at.stalkers()


@ZONE.target("{to: leader, money: -200}", finds="stalker")
def leader(cue: ZoneCue, who: Bearer) -> Iterable[Seat]:
    """The stalker with the most Elements, then reputation, then greens; then the first to play."""
    return _ranked(cue.at)[:1]


@ZONE.target("{to: last, money: +200}", finds="stalker")
def last(cue: ZoneCue, who: Bearer) -> Iterable[Seat]:
    """The stalker who is furthest behind, by the same measure as `leader`."""
    return _ranked(cue.at)[-1:]


def _ranked(view: PlayerView) -> list[Seat]:
    seats = map(view.seats.__getitem__, view.turn.seats)
    return sorted(seats, key=view.score, reverse=True)


Where: TypeAlias = Annotated[
    str, OneOf(tuple(_WHEREABOUTS), open=True), Like("places", "terrains", "*.*.tags")
]


def _check_whereabouts(names: Names, world: World) -> str:
    known = [*_WHEREABOUTS, *world[TERRAINS].ids(), *world[PLACES].ids()]
    known += [tag for entry in (*world[TERRAINS], *world[PLACES]) for tag in entry.tags]
    unknown = next((name for name in as_tuple(names) if name not in known), None)
    return f"nobody can be in {unknown}. {suggestion(unknown, known)}" if unknown else ""


@ZONE.condition("{if: {in: [marsh, base]}, flee: +1}", check=_check_whereabouts)
def in_(cue: ZoneCue, who: Fighting, names: Where | tuple[Where, ...]) -> bool:
    """In a `base`, `site`, `landmark`, `track`, `fight` or the `epicentre`, or in a place or a
    terrain with this id or tag. With a list, any of them."""
    view = cue.at
    seat = who if isinstance(who, Seat) else view.seat
    place, terrain = view.box.place_at.get(seat.hex), view.box.ground.get(seat.hex)
    here = {
        *((place.id, place.type, *place.tags) if place else ()),
        *((terrain.id, *terrain.tags) if terrain else ()),
        view.in_epicentre(seat) and "epicentre",
        seat.track and "track",
        view.opponent(seat) and "fight",
    }
    return not here.isdisjoint(as_tuple(names))


@ZONE.condition("{if: {foe: {colour: red}}, attack: +2}")
def colour(cue: ZoneCue, who: Fighting, colours: Colour | tuple[Colour, ...]) -> bool:
    """A monster is of this colour, or a stalker is on a track of it."""
    return (who.colour if isinstance(who, Fight) else who.track) in as_tuple(colours)


@ZONE.condition("{if: {foe: {tag: insect}}, attack: +2}")
def tag(cue: ZoneCue, who: Fighting, names: Names) -> bool:
    """The monster's card, or the stalker's own, has this id or tag."""
    box = cue.at.box
    shelf, id = (
        (box.stalkers, who.stalker) if isinstance(who, Seat) else (box.monsters, who.monster)
    )
    return bool(id) and not {id, *shelf[id or ""].tags}.isdisjoint(as_tuple(names))


@ZONE.condition("{trigger: buy, if: {card: medkit}, money: +20}", needs="card")
def card(cue: ZoneCue, who: Bearer, names: Names) -> bool:
    """The card that the moment is about has this id or tag."""
    found = cue.at.card(who, str(cue.facts.get("card", "")))
    return bool(found and {found.entry.id, *found.entry.tags} & set(as_tuple(names)))


@ZONE.condition("{if: {contract: false}, steps: +1}")
def contract(cue: ZoneCue, who: Seat, wanted: bool) -> bool:
    """Whether the stalker holds a contract."""
    return (who.contract is not None) == wanted


@ZONE.count("{if: {health: {below: 10}}, attack: +3}")
def health(cue: ZoneCue, who: Fighting) -> int:
    """The health left."""
    return who.health


@ZONE.count("{attack: {each: wounds, every: 10}}")
def wounds(cue: ZoneCue, who: Fighting) -> int:
    """The health lost."""
    return max(0, cue.at.stats(who).max_health - who.health)


@ZONE.count("{if: {health_percent: {below: 50}}, attack: +2}")
def health_percent(cue: ZoneCue, who: Fighting) -> int:
    """The health left, in per cent of full health and rounded down."""
    return 100 * who.health // cue.at.stats(who).max_health


@ZONE.count("{money: {each: money, every: 10, gives: -1}}")
def money(cue: ZoneCue, who: Seat) -> int:
    """Greens."""
    return who.money


@ZONE.count("{defence: {each: reputation, most: 3}}")
def reputation(cue: ZoneCue, who: Seat) -> int:
    """Points of reputation."""
    return who.reputation


@ZONE.count("{money: {each: trophies, gives: 50}}")
def trophies(cue: ZoneCue, who: Seat) -> int:
    """Trophies carried."""
    return sum(len(who.trophies.get(colour, ())) for colour in COLOURS)


@ZONE.count("{if: {elements: {at_least: 3}}, steps: -1}")
def elements(cue: ZoneCue, who: Seat) -> int:
    """Different Elements carried."""
    return cue.at.stats(who).elements


@ZONE.count("{damage: {each: artifacts}}")
def artifacts(cue: ZoneCue, who: Seat) -> int:
    """Artifacts carried, Elements too."""
    return len(cue.at.artifacts(who))


@ZONE.count("{if: {items: {at_least: 6}}, steps: -1}")
def items(cue: ZoneCue, who: Seat) -> int:
    """Items of gear, in the slots and the backpack."""
    return len(who.gear) + len(who.backpack)


@ZONE.count("{to: rival, if: {distance: 0}, take: {trophies: 1}}")
def distance(cue: ZoneCue, who: Seat) -> int:
    """The hexes between them and `self`, as the crow flies."""
    own = cue.actor if isinstance(cue.actor, Seat) else cue.at.seat
    return hexes_between(own.hex, who.hex)


@ZONE.count("{if: {round: {at_least: 20}}, steps: +1}")
def count_round(cue: ZoneCue, who: Bearer) -> int:
    """The number of the round."""
    return cue.at.turn.round


@ZONE.count("{if: {exchange: 1}, attack: +4}")
def exchange(cue: ZoneCue, who: Fighting) -> int:
    """Which exchange of strikes this is, from 1. Outside a fight, 0."""
    fight = cue.at.turn.fight
    return fight.exchanges + 1 if fight and cue.at.opponent(who) else 0


@ZONE.count("{trigger: strike-roll, if: {die: 1}, miss: true}", needs="die")
def die(cue: ZoneCue, who: Bearer) -> int:
    """The highest die of the roll, as it fell."""
    return max(cue.at.turn.roll.dice, default=0) if cue.at.turn.roll else number_in(cue, "die")


@ZONE.count("{trigger: flee-roll, if: {total: {below: 3}}, reroll: true}", needs="die")
def total(cue: ZoneCue, who: Bearer) -> int:
    """What the roll came to."""
    return cue.at.turn.roll.total if cue.at.turn.roll else number_in(cue, "die")
