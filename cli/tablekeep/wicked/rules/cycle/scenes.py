"""Scenes: those that the GM has prepared, and the one that is being played (W1)."""

from collections.abc import Iterator
from typing import Annotated

from tablekeep.core.errors import Flaw, Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fresh_id, slug
from tablekeep.core.record import SPARSE, TEMPLATE, Count, Record, fresh
from tablekeep.core.world import Kind, Merging, Thing, World
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.clocks import CLOCKS, Size
from tablekeep.wicked.rules.cycle.state import CYCLE, Cycle, Stage
from tablekeep.wicked.rules.dungeon import parties
from tablekeep.wicked.rules.dungeon.parties import PARTIES, Member, Party
from tablekeep.wicked.rules.pool import Position


class PreparedClock(Record):
    """A clock that is made when its scene starts."""

    name: str
    """The name that players see."""
    size: Size | None = None
    """How many segments it has, if not as many as a new clock has by the rules."""
    filled: Annotated[Count, SPARSE] = 0
    """How many of them are filled at the start."""
    then: Annotated[str, SPARSE] = ""
    """What happens when it fills. Never shown to players."""
    secret: Annotated[bool, SPARSE] = False
    """Whether it is hidden from the players."""


class Scene(Thing):
    """A prepared scene. Players see nothing of it until it starts."""

    text: str = ""
    """What to read aloud."""
    cast: Annotated[list[str], SPARSE] = fresh(list)
    """Who is there, and where that is: anything in the campaign, such as `world/mill`."""
    position: Position | None = None
    """The position of a roll that names none."""
    clocks: Annotated[dict[str, PreparedClock], SPARSE, TEMPLATE] = fresh(dict)
    """The clocks that it brings, by id. One that the campaign has, unfinished, goes on."""
    clock: str | None = None
    """The id of the clock that rolls fill: one of its own, or one of the campaign's."""
    danger: str | None = None
    """The id of the clock that their consequences fill."""
    foes: Annotated[dict[str, Member], SPARSE, TEMPLATE] = fresh(dict)
    """Who will stand against the wicked ones, by id. They become a party."""
    played: Annotated[bool, SPARSE] = False
    """Whether it has been started."""


def _check(scene: Scene, world: World) -> Iterator[Flaw]:
    for id, clock in scene.clocks.items():
        if clock.filled > (size := clock.size or clocks.usual_size(world)):
            yield Flaw(("clocks", id, "filled"), f"filled must be from 0 to {size}")
    yield from parties.check_members(scene.foes, world, "foes")


SCENES = Kind(
    "folder",
    "scenes",
    Scene,
    "prepared scene",
    _check,
    Merging(levels=("size", "filled", "tier", "hearts"), sets=("cast",)),
)


class Stakes(Record):
    """What the GM says of a scene's rolls. What is None stays as it is."""

    position: Position | None = None
    clock: PreparedClock | None = None
    danger: PreparedClock | None = None


class ScenePrepared(Event, tag="scene_new"):
    """A scene was prepared."""

    scene: str
    """Its id."""
    name: str
    """Its name."""


class SceneRemoved(ScenePrepared, tag="scene_remove"):
    """A prepared scene was thrown away."""


class SceneStarted(Event, tag="scene", public=True):
    """Play zoomed in on a scene."""

    title: str
    """What it is about."""


class StakesSet(Event, tag="scene_stakes"):
    """The scene was told what its rolls take unless they say otherwise."""

    position: Position
    """Their position."""
    clock: str | None
    """The name of the clock that they fill."""
    danger: str | None
    """The name of the clock that their consequences fill."""


class SceneEnded(Event, tag="scene_end", public=True):
    """Play zoomed out of a scene."""

    title: str
    """What it was about."""


def prepare(world: World, scene: Scene, stakes: Stakes) -> ScenePrepared:
    def listed(clock: PreparedClock | None) -> str | None:
        if clock is None:
            return None
        if not (id := world[CLOCKS].match(clock.name)):
            scene.clocks[id := slug(clock.name, CLOCKS.noun)] = clock
        return id

    scene.position = stakes.position
    scene.clock, scene.danger = listed(stakes.clock), listed(stakes.danger)
    world[SCENES].add(scene)
    return ScenePrepared(scene=scene.id, name=scene.name)


def remove(world: World, scene: Scene) -> SceneRemoved:
    world[SCENES].remove(scene.id)
    return SceneRemoved(scene=scene.id, name=scene.name)


def start(world: World, title: str, stakes: Stakes) -> list[Event]:
    """Zoom in on a scene that nobody prepared."""
    cycle = world.one(CYCLE)
    cycle.scene, cycle.stage = title, None
    return [SceneStarted(title=title), *(set_stakes(world, stakes) if stakes != Stakes() else ())]


def start_prepared(world: World, scene: Scene, stakes: Stakes) -> list[Event]:
    """Bring in a scene's clocks and foes. Those of an earlier visit go on as they were left."""
    events = start(world, scene.name, Stakes())
    ids: dict[str, str] = {}
    for id, clock in scene.clocks.items():
        ids[id], made = _clock(world, clock, id)
        events += made
    for id in filter(None, (scene.clock, scene.danger)):
        if not (found := ids.get(id) or world[CLOCKS].match(id)):
            raise Refusal(
                f"{scene.name} names the clock {id}, which neither it nor the campaign has.",
                f"Add it under `clocks` in {scene.subject.ref}.yaml.",
            )
        ids[id] = found
    if scene.foes and not (scene.played and scene.id in world[PARTIES]):
        members = {id: foe.copy() for id, foe in scene.foes.items()}
        id = fresh_id(scene.id, PARTIES.noun, world[PARTIES])
        events += parties.form(
            world, Party(id=id, name=scene.name, members=members, scene=scene.name)
        )
    scene.played = True
    world.one(CYCLE).stage = Stage(
        position=scene.position or "default",
        clock=ids.get(scene.clock or ""),
        danger=ids.get(scene.danger or ""),
        clocks=list(dict.fromkeys(ids.values())),
    )
    return [*events, *set_stakes(world, stakes)]


def set_stakes(world: World, stakes: Stakes, *, afresh: bool = False) -> list[Event]:
    """A clock that the campaign lacks is made. With `afresh`, what is not given is forgotten."""
    cycle = _in_a_scene(world)
    stage = cycle.stage = cycle.stage or Stage()
    if afresh:
        stage.position, stage.clock, stage.danger = "default", None, None
    stage.position = stakes.position or stage.position
    events: list[Event] = []
    for key, wanted in (("clock", stakes.clock), ("danger", stakes.danger)):
        if wanted:
            id, made = _clock(world, wanted, world[CLOCKS].match(wanted.name))
            setattr(stage, key, id)
            stage.clocks = list(dict.fromkeys([*stage.clocks, id]))
            events += made
    clock, danger = stage.names(world)
    return [*events, StakesSet(position=stage.position, clock=clock, danger=danger)]


def end(world: World) -> SceneEnded:
    cycle = _in_a_scene(world)
    ended = SceneEnded(title=str(cycle.scene))
    cycle.leave_scene()
    return ended


def _clock(world: World, wanted: PreparedClock, id: str | None) -> tuple[str, list[Event]]:
    """The clock with `id` if it is still running, or else a new one."""
    old = world[CLOCKS].get(id) if id else None
    if old and not old.is_full:
        if wanted.size not in (None, old.size):
            raise Refusal(
                f"The clock {old.name} is running already, with {old.size} segments.",
                f"Leave out the size to go on with it, or remove it: `wo clock remove {old.id}`.",
            )
        return old.id, []
    made = clocks.make(
        world,
        old.name if old else wanted.name,
        wanted.size or (old.size if old else None),
        wanted.filled,
        secret=wanted.secret or bool(old and old.secret),
        then=wanted.then,
        id=fresh_id(id or wanted.name, CLOCKS.noun, world[CLOCKS]),
    )
    return made.clock, [made]


def _in_a_scene(world: World) -> Cycle:
    cycle = world.one(CYCLE)
    if cycle.scene is None:
        raise Refusal("No scene is being played.", "Start one with `wo scene TITLE`.")
    return cycle
