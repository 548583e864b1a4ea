"""What comes next in an invasion. It is worked out from the files, so any of them can be edited."""

from typing import Literal, TypeAlias

from tablekeep.core.errors import Refusal
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.dungeon.building import routes
from tablekeep.wicked.rules.dungeon.invasion.state import INVASION_RULES, Invasion, current
from tablekeep.wicked.rules.dungeon.minions import MINIONS, Minions
from tablekeep.wicked.rules.dungeon.parties import PARTIES, Foe, Party, standing
from tablekeep.wicked.rules.dungeon.powers import THEMES, type_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON, SANCTUM, Defence
from tablekeep.wicked.rules.effects.language import ACTS_AS, Power

InvasionStep: TypeAlias = Literal[
    "start", "advance", "path", "turn", "lost", "defence", "prison", "pick", "engage", "fight",
    "over",
]  # fmt: skip

PRISONERS = "/prisoners"
"""Stands among a room's waiting defences for the roll that its prisoners need."""

_ORDER = ("lock", "trick", "trap", "creature")

COMMANDS: dict[InvasionStep, str] = {
    "start": "wo invasion next",
    "advance": "wo invasion next",
    "path": "wo invasion path ROOM",
    "turn": "wo invasion move ROOM",
    "lost": "wo invasion move ROOM",
    "defence": "wo invasion next",
    "prison": "wo invasion next",
    "pick": "wo invasion hit WHO",
    "engage": "wo engagement bad|even|good",
    "fight": "wo invasion end",
    "over": "wo invasion end",
}


class DueStep(Record):
    """The next step."""

    step: InvasionStep
    options: tuple[str, ...] = ()
    """The ids of the pack or defence to roll for, or of the rooms or victims to choose from."""
    defence: Defence | None = None


def invaders(world: World) -> Party:
    id = current(world).party
    if id is None or id not in world[PARTIES]:
        raise Refusal(f"The invading party, {id}, is gone.", "Run `wo invasion end`.")
    return world[PARTIES][id]


def due(world: World) -> DueStep:
    invasion = current(world)
    if invasion.party not in world[PARTIES] or not standing(world, invaders(world)):
        return DueStep(step="over")
    unrolled = [p.id for p in world[MINIONS] if not p.destroyed and p.id not in invasion.starts]
    if unrolled and not invasion.visited:
        return DueStep(step="start", options=(unrolled[0],))
    if victims := candidates(world, invasion):
        return DueStep(step="pick", options=tuple(foe.id for foe in victims))
    return _in_the_way(world, invasion) or _onward(world, invasion)


def expect(world: World, *steps: InvasionStep) -> DueStep:
    """What is due, which must be one of `steps`."""
    now = due(world)
    if now.step not in steps:
        choices = f" with one of {', '.join(now.options)}" if now.options[1:] else ""
        raise Refusal(
            "That is not what the invasion is waiting for.", f"Run `{COMMANDS[now.step]}`{choices}."
        )
    return now


def defences_in(world: World, invasion: Invasion, room: str) -> dict[str, Defence]:
    """What is still in action at `room`, by id, in the order that invaders meet it."""
    dungeon = world.one(DUNGEON)
    found: dict[str, Defence] = {}
    if room == invasion.way_in and dungeon.theme and not invasion.visited[1:]:
        theme = world[THEMES][dungeon.theme]
        found |= _acting_as_defences(theme, theme.id, theme.feature, dungeon.tier)
    inside = dict(dungeon.rooms[room].defences)
    if type := type_of(world, room):
        acting = _acting_as_defences(type, room, dungeon.rooms[room].name, dungeon.tier)
        inside |= {id: each.replace(duty=dungeon.rooms[room].duty) for id, each in acting.items()}
    found |= sorted(inside.items(), key=lambda item: _ORDER.index(item[1].kind))
    return {id: each for id, each in found.items() if not each.empty and id not in invasion.spent}


def locks_on(world: World, invasion: Invasion, room: str) -> dict[str, Defence]:
    found = defences_in(world, invasion, room)
    return {id: defence for id, defence in found.items() if defence.kind == "lock"}


def candidates(world: World, invasion: Invasion) -> list[Foe]:
    """Whom the waiting blow can fall on."""
    if invasion.blow is None:
        return []
    everyone = standing(world, invaders(world))
    if invasion.blow.harm == "move":
        return with_moves(everyone)
    if world.one(INVASION_RULES).same_target_twice:
        return everyone
    return [foe for foe in everyone if foe.id != invasion.last_hit] or everyone


def with_moves(foes: list[Foe]) -> list[Foe]:
    return [foe for foe in foes if foe.moves_left and not foe.member.hireling]


def defenders(world: World, invasion: Invasion) -> list[Minions]:
    """The packs that are in the same room as the invaders."""
    here = {id for id, post in invasion.posts.items() if post == invasion.room}
    return [pack for pack in world[MINIONS] if pack.id in here and not pack.destroyed]


def unplaced(world: World, invasion: Invasion) -> list[Minions]:
    """The packs that have made their starting roll, and wait to be told where they are."""
    adrift = invasion.starts.keys() - invasion.posts
    return [pack for pack in world[MINIONS] if pack.id in adrift and not pack.destroyed]


def ways_on(world: World, invasion: Invasion) -> list[str]:
    """The new rooms off the nearest explored room that has any.

    Invaders prefer an open way to a lock that has beaten them, and that to an overlooked room.
    """
    dungeon = world.one(DUNGEON)
    if invasion.room is None:
        return [invasion.way_in] if invasion.way_in in dungeon.rooms else []
    if invasion.room not in dungeon.rooms:
        return []

    def reluctance(room: str) -> tuple[bool, bool]:
        type = type_of(world, room)
        return bool(type and type.overlooked), room in invasion.barred

    forks = [
        [room for room in dungeon.exits(fork) if room not in invasion.visited]
        for fork in routes(dungeon, invasion.room, within=invasion.visited)
    ]
    least = min((reluctance(room) for fork in forks for room in fork), default=None)
    open = ([room for room in fork if reluctance(room) == least] for fork in forks)
    return next(filter(None, open), [])


def _acting_as_defences(power: Power, key: str, name: str, tier: int) -> dict[str, Defence]:
    acts = (effect.get(ACTS_AS) or () for effect in power.effects)
    kinds = [kind for each in acts for kind in (each if isinstance(each, tuple) else (each,))]
    return {f"{key}/{kind}": Defence(kind=kind, name=name, tier=tier) for kind in kinds}


def _in_the_way(world: World, invasion: Invasion) -> DueStep | None:
    rooms = world.one(DUNGEON).rooms
    if invasion.heading and invasion.heading in rooms:
        for id, lock in locks_on(world, invasion, invasion.heading).items():
            return DueStep(step="defence", options=(id,), defence=lock)
        return DueStep(step="advance", options=(invasion.heading,))
    if invasion.room and invasion.room in rooms:
        defences = defences_in(world, invasion, invasion.room)
        for id in invasion.waiting:
            if id in defences:
                return DueStep(step="defence", options=(id,), defence=defences[id])
            if id == PRISONERS and rooms[invasion.room].prisoners:
                return DueStep(step="prison", options=(id,))
    return None


def _onward(world: World, invasion: Invasion) -> DueStep:
    if invasion.room == SANCTUM:
        return DueStep(step="fight" if invasion.engaged else "engage")
    ways = ways_on(world, invasion)
    others = [room for room in ways if room != invasion.shunned]
    if len(others) > 1:
        return DueStep(step="turn" if invasion.shunned else "path", options=tuple(others))
    return DueStep(step="advance", options=tuple(others or ways)) if ways else DueStep(step="lost")
