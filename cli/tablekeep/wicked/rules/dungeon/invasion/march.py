"""The invaders' way through the dungeon, and the minions who hear them coming."""

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.world import World
from tablekeep.wicked.rules.dungeon.battle import slash
from tablekeep.wicked.rules.dungeon.building import routes
from tablekeep.wicked.rules.dungeon.invasion import course, state
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions, OfMinions
from tablekeep.wicked.rules.dungeon.parties import standing
from tablekeep.wicked.rules.dungeon.powers import type_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON, InRoom
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.pool import Outcome, Part, Pool, gm_dice, roll_pool


class MinionsStarted(OfMinions, Event, tag="invasion_pack_start", public=True):
    """A minion pack rolled for where the invasion finds it."""

    outcome: Outcome
    """How good its situation is."""
    room_name: str | None
    """The name of the room that it is in, if its assignment settles that."""


class MinionsPlaced(OfMinions, InRoom, Event, tag="invasion_pack_placed", public=True):
    """A minion pack was put in a room."""


class MinionsAlerted(OfMinions, Event, tag="invasion_pack_aware", public=True):
    """A minion pack learned of the invaders."""


class Marched(Event, tag="invasion_moved", public=True):
    """The invaders entered a room, or went back to one."""

    room: str
    """The room's id."""
    name: str
    """The room's name."""
    back: bool
    """Whether they were only retracing their steps."""


class PathChosen(Event, tag="invasion_path", public=True):
    """A pathing roll said whether the invaders go where the players want."""

    room: str
    """The id of the room that the players wanted."""
    name: str
    """That room's name."""
    followed: bool
    """Whether they go that way."""


def start_pack(world: World, pack: Minions, dice: Dice, bonus: int = 0) -> list[Event]:
    """Make a pack's starting roll. Its own room is where it starts, if all goes well."""
    invasion, rooms = state.current(world), world.one(DUNGEON).rooms
    parts = (
        Part(reason=Why("pool"), dice=world.one(state.INVASION_RULES).starting_dice),
        *gm_dice(bonus),
    )
    pool = Pool(kind="location", parts=parts, who=named(pack.name), what=Why("starting_place"))
    roll = roll_pool(world, pool, dice)
    invasion.starts[pack.id] = roll.outcome
    if pack.room and pack.room in rooms:
        type = type_of(world, pack.room)
        if roll.outcome in ("success", "critical") or (type and type.post):
            invasion.posts.setdefault(pack.id, pack.room)
    post = rooms.get(invasion.posts.get(pack.id, ""))
    started = MinionsStarted(**pack.about, outcome=roll.outcome, room_name=None)
    if post and not post.secret:
        there = world.one(DUNGEON).subject(invasion.posts[pack.id])
        started = started.replace(room_name=there.name).concerning(there)
    return concerning([roll, started], pack.subject)


def place(world: World, pack: Minions, room: str) -> list[Event]:
    invasion, there = state.current(world), world.one(DUNGEON).subject(room)
    pack.must_be_alive()
    invasion.posts[pack.id] = room
    placed = MinionsPlaced(**pack.about, room=room, room_name=there.name)
    return [placed.concerning(there), *_overhear(world, invasion)]


def alarm(world: World, packs: list[Minions]) -> list[Event]:
    invasion = state.current(world)
    unaware = [pack for pack in packs if pack.id not in invasion.aware and not pack.destroyed]
    invasion.aware += dict.fromkeys(pack.id for pack in unaware)
    return [MinionsAlerted(**pack.about) for pack in unaware]


def choose_path(world: World, wanted: str, dice: Dice, bonus: int = 0) -> list[Event]:
    """Roll whether the invaders take the players' route. If not, they go another way."""
    invasion, ways = state.current(world), course.expect(world, "path").options
    room = world.one(DUNGEON).subject(wanted)
    if wanted not in ways:
        raise Refusal(
            f"{room.name} is not one of the ways on.",
            f"Choose from {', '.join(ways)}, or overrule with `wo invasion move {wanted}`.",
        )
    parts = (
        Part(reason=Why("pool"), dice=world.one(state.INVASION_RULES).pathing_dice),
        *gm_dice(bonus),
    )
    roll = roll_pool(world, Pool(kind="pathing", parts=parts, what=Why("invaders_way")), dice)
    followed = roll.outcome != "failure"
    chosen = PathChosen(room=wanted, name=room.name, followed=followed, subjects=(room,))
    others = [way for way in ways if way != wanted]
    if followed or len(others) == 1:
        return [roll, chosen, *approach(world, wanted if followed else others[0])]
    invasion.shunned = wanted
    return [roll, chosen]


def move(world: World, room: str, *, force: bool = False) -> list[Event]:
    """Send the invaders to any room, as the GM may."""
    invasion = state.current(world)
    if not force or course.due(world).step == "over":
        course.expect(world, "advance", "path", "turn", "lost", "engage", "fight")
    invasion.blow, invasion.waiting, invasion.rolling_again = None, [], False
    return approach(world, room)


def approach(world: World, room: str) -> list[Event]:
    """Walk to the door of `room`, and through it unless it is locked."""
    invasion, dungeon = state.current(world), world.one(DUNGEON)
    invasion.shunned = invasion.heading = None
    events: list[Event] = []
    if invasion.room and invasion.room in dungeon.rooms:
        way = routes(dungeon, invasion.room, within=[*invasion.visited, room]).get(room, [])
        if len(way) > 2:
            events += _step(world, invasion, way[-2], back=True)
    if course.locks_on(world, invasion, room):
        invasion.heading = room
        return events
    first_time = room not in invasion.visited
    events += _step(world, invasion, room, back=False)
    invasion.waiting = list(course.defences_in(world, invasion, room))
    if dungeon.rooms[room].prisoners and first_time:
        invasion.waiting.append(course.PRISONERS)
    return events


def _step(world: World, invasion: state.Invasion, room: str, *, back: bool) -> list[Event]:
    healed = _rest(world, invasion) if invasion.room != room else []
    invasion.room = room
    state.add_once(invasion.visited, room)
    there = world.one(DUNGEON).subject(room)
    marched = Marched(room=room, name=there.name, back=back, subjects=(there,))
    return [*healed, marched, *_overhear(world, invasion)]


def _rest(world: World, invasion: state.Invasion) -> list[Event]:
    """Heal the adventurers, if they are leaving a great room for the first time."""
    rules, room = world.one(state.INVASION_RULES), invasion.room
    if room is None or room in invasion.rested or room not in world.one(DUNGEON).rooms:
        return []
    type = type_of(world, room)
    if type is None or type.tier < rules.resting_tier:
        return []
    invasion.rested.append(room)
    hurt = [foe for foe in standing(world, course.invaders(world)) if foe.member.slashes]
    adventurers = [foe for foe in hurt if not foe.member.hireling and rules.healing]
    return [
        event for foe in adventurers for event in slash(world, foe, -rules.healing, Why("rest"))
    ]


def _overhear(world: World, invasion: state.Invasion) -> list[Event]:
    dungeon = world.one(DUNGEON)
    if invasion.room is None or invasion.room not in dungeon.rooms:
        return []
    near = {invasion.room, *dungeon.exits(invasion.room)}
    return alarm(world, [pack for pack in world[MINIONS] if invasion.posts.get(pack.id) in near])
