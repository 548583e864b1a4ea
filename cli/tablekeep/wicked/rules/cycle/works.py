"""Beginning a downtime project, and what a finished one gives (W25)."""

from collections.abc import Callable, Mapping, Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.errors import NotFound, Refusal, Usage
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import fresh_id, slug
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.characters import belongings
from tablekeep.wicked.rules.characters.belongings import Payment
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.modifiers import gather
from tablekeep.wicked.rules.characters.powers import in_force, match_power
from tablekeep.wicked.rules.cycle.content import ACTIVITIES, DOWNTIME, Activity, Yield
from tablekeep.wicked.rules.cycle.fortune import ideas
from tablekeep.wicked.rules.cycle.projects import PROJECTS, Makes, Project
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.dungeon import building, orders, recruiting, stocking
from tablekeep.wicked.rules.dungeon.minions import JOBS, MINIONS, Minions
from tablekeep.wicked.rules.dungeon.powers import ROOMS, dungeon_cards
from tablekeep.wicked.rules.dungeon.state import DUNGEON, Defence, Room
from tablekeep.wicked.rules.effects.language import REQUIREMENTS
from tablekeep.wicked.rules.effects.situation import RollContext
from tablekeep.wicked.rules.labels import Why, named

MAKES: Mapping[Yield, tuple[Makes | None, ...]] = {
    "structure": ("room", "lock", "trick", "trap"),
    "denizens": ("minions", "creature"),
    "secrets": (None, "broken"),
    "item": (None, "contraption"),
}
"""What the activities that have a choice can make, the usual thing first."""


class ProjectRequest(Record):
    """What the players want of a new project."""

    activity: Activity
    name: str
    owner: Character | None = None
    tier: int | None = None
    makes: Makes | None = None
    job: str | None = None
    room: str | None = None
    text: str = ""
    materials: bool = False
    secret: bool = False
    force: bool = False
    """Whether to overrule the limits on what the dungeon may have."""


class ProjectBegun(clocks.ClockEvent, Event, tag="project_new", public=True):
    """A downtime project was begun."""

    activity: str
    """The name of the activity."""
    tier: int
    """The tier of what is being made."""
    requirements: int
    """How many special requirements must be met."""


class ProjectFinished(Event, tag="project_done", public=True):
    """A downtime project was finished."""

    project: str
    """The project's id."""
    name: str
    """The project's name."""
    activity: str
    """The name of the activity."""
    notes: tuple[str, ...]
    """What the roll adds to it, and what the table is to decide."""


class ProjectRemoved(clocks.ClockEvent, Event, tag="project_remove", public=True):
    """A downtime project was given up."""


def begin(
    world: World, dice: Dice, wanted: ProjectRequest, pay: Payment, use: Sequence[str] = ()
) -> tuple[Project, list[Event]]:
    activity, owner, project = wanted.activity, wanted.owner, _draft(world, wanted)
    sizes = world.one(DOWNTIME).clocks
    if wanted.tier is not None and not 1 <= wanted.tier <= len(sizes) and not wanted.force:
        raise Refusal(
            f"A project has a tier from 1 to {len(sizes)} (W25).",
            f"Choose one of those, or {building.OVERRULE}.",
        )
    project.size = sizes[max(1, min(activity.tier or project.tier, len(sizes))) - 1]
    world[PROJECTS].add(project)
    if not wanted.force:
        _check_limits(world, project, owner, materials=wanted.materials)
    paid = pay.charge(world, owner, activity.gold, named(project.name))
    needs = _requirements(world, activity, project.tier, owner, use)
    begun = ProjectBegun.copied_from(
        project, clock=project.id, activity=activity.name, requirements=needs
    )
    events: list[Event] = [begun, *ideas(world, dice, activity.requirements, needs), *paid]
    return project, concerning(events, project.subject)


def finish(
    world: World, dice: Dice, project: Project, note: str = "", *, mixed: bool = False
) -> list[Event]:
    """Hand over what a full project has made. `note` is what the last roll adds to it."""
    activity = world[ACTIVITIES][project.activity]
    world[PROJECTS].remove(project.id)
    to_decide = "" if project.makes == "broken" else activity.done
    notes = tuple(filter(None, (note, to_decide)))
    finished = ProjectFinished.copied_from(
        project, project=project.id, activity=activity.name, notes=notes
    )
    if project.makes == "contraption":
        key = "twice_volatile" if mixed and project.tier == 1 else "volatile"
        return [finished, *hand_over(world, project, str(Why(key, name=project.name)))]
    delivery = _DELIVERIES.get(activity.yields)
    return [finished, *(delivery(world, dice, project) if delivery else ())]


def remove(world: World, project: Project) -> ProjectRemoved:
    world[PROJECTS].remove(project.id)
    return ProjectRemoved.copied_from(project, clock=project.id)


def hand_over(world: World, project: Project, item: str) -> list[Event]:
    """Put what was made on its owner's sheet. What the imps make is anyone's."""
    if project.owner is None or project.owner not in world[CHARACTERS]:
        return []
    owner = world[CHARACTERS][project.owner]
    if project.secret:
        return [belongings.take_in_secret(world, owner, item, project.name)]
    return [belongings.take(world, owner, item, "valuables")]


def _draft(world: World, wanted: ProjectRequest) -> Project:
    activity = wanted.activity
    choices = MAKES.get(activity.yields, (None,))
    if wanted.makes and wanted.makes not in choices:
        known = ", ".join(filter(None, choices))
        raise Usage(
            f"{activity.name} cannot end in --as {wanted.makes}.",
            f"Choose from: {known}." if known else "Leave out --as.",
        )
    project = Project(
        id=slug(wanted.name, "project"),
        name=wanted.name,
        activity=activity.id,
        tier=wanted.tier or 1,
        makes=wanted.makes or choices[0],
        job=wanted.job and world[JOBS].find(wanted.job).id,
        room=wanted.room and building.find_room(world, wanted.room),
        owner=wanted.owner.id if wanted.owner else None,
        text=wanted.text,
        secret=wanted.secret or bool(wanted.owner and wanted.owner.secret),
    )
    if project.job and project.makes != "minions":
        raise Usage("Only minions who are recruited have a job.", "Leave out --job.")
    if project.room and activity.yields != "structure":
        raise Usage("Only a room, a lock, a trick or a trap is given a place.", "Leave out --in.")
    if project.makes == "room":
        _choose_room(world, project, wanted)
    if activity.yields == "secrets":
        prisoner = stocking.find_prisoner(world, wanted.name)
        project.name, project.secret = prisoner.name, project.secret or bool(prisoner.secret)
        if project.makes == "broken" and wanted.tier is None:
            project.tier = prisoner.tier
    return project


def _choose_room(world: World, project: Project, wanted: ProjectRequest) -> None:
    """A room of a known type has that type's tier; any other needs `--as room`."""
    if wanted.makes and not world[ROOMS].match(wanted.name):
        return
    try:
        type = world[ROOMS].find(wanted.name)
    except NotFound as missing:
        other = "For anything else, add --as room, lock, trick or trap."
        missing.hint += f" {other}"
        raise
    project.id, project.name, project.type = type.id, type.name, type.id
    project.tier = wanted.tier or type.tier


def _check_limits(
    world: World, project: Project, owner: Character | None, *, materials: bool
) -> None:
    if project.type:
        building.check_room(world, world[ROOMS][project.type], materials=materials)
    elif project.makes in ("lock", "trick", "trap"):
        stocking.check_defence(world, project.makes, project.tier)
    elif project.makes == "minions" and not recruiting.fallen_companion(world, project.name):
        recruiting.check_slot(world, owner)
    elif project.makes == "creature" and not stocking.empty_lairs(world.one(DUNGEON)):
        raise Refusal(
            "No lair is empty, so no creature will come (W25).",
            "To overrule, run `wo dungeon add creature NAME --force`.",
        )


def _requirements(
    world: World, activity: Activity, tier: int, owner: Character | None, use: Sequence[str]
) -> int:
    if activity.requirements is None:
        return 0
    powers = in_force(world, owner) if owner else dungeon_cards(world, world.one(DUNGEON))
    context = RollContext(kind="action", marks=("downtime",), downtime=activity.id)
    invoked = [name for name in use if match_power(powers, name)]
    modifiers = gather(world, context, powers, owner, invoked)
    return max(0, tier + modifiers.total(REQUIREMENTS))


def _deliver_structure(world: World, dice: Dice, project: Project) -> list[Event]:
    # The room that it was meant for may have been filled in since.
    room = project.room if project.room in world.one(DUNGEON).rooms else None
    off, text, secret = [room] if room else [], project.text, project.secret
    if project.makes in ("lock", "trick", "trap"):
        defence = Defence.copied_from(project, kind=project.makes, duty=project.owner)
        return [stocking.add_defence(world, defence, room)]
    built = Room(name=project.name, type=project.type, passages=off, text=text, secret=secret)
    built.duty = project.owner
    if project.type:
        type = world[ROOMS][project.type]
        built.name = type.name
        new_rooms = world.one(CYCLE).new_rooms
        if type.calamity_dice and not secret and type.id not in new_rooms:
            new_rooms.append(type.id)
    return stocking.build_room(world, built, dice)


def _deliver_denizens(world: World, dice: Dice, project: Project) -> list[Event]:
    if project.makes == "creature":
        creature = Defence.copied_from(project, kind="creature", duty=project.owner)
        return [*stocking.attract(world, dice, creature)]
    if fallen := recruiting.fallen_companion(world, project.name):
        return [orders.heal(fallen)]
    id = fresh_id(project.name, "minions", world[MINIONS])
    pack = Minions(id=id, name=project.name, job=project.job, master=project.owner)
    pack.secret = project.secret
    return recruiting.recruit(world, pack, force=True)


_DELIVERIES: Mapping[Yield, Callable[[World, Dice, Project], list[Event]]] = {
    "item": lambda world, dice, project: hand_over(world, project, project.name),
    "structure": _deliver_structure,
    "secrets": lambda world, dice, project: (
        [] if project.makes else stocking.interrogate(world, project.name)
    ),
    "denizens": _deliver_denizens,
}
