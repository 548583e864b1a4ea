"""A minion pack as its file holds it, what packs offer for one, and morale (W30)."""

from collections.abc import Container, Iterator
from typing import Annotated, Literal, TypedDict

from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.errors import Flaw, Refusal
from tablekeep.core.events import Event, Subject
from tablekeep.core.names import suggestion
from tablekeep.core.record import Between, Count, Record, Ref, fresh
from tablekeep.core.world import Entry, Kind, Merging, Thing, World
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character, CountChange
from tablekeep.wicked.rules.cycle.content import ACTIVITIES
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import ON_UPGRADE, ActionId, Power, check_bearer
from tablekeep.wicked.rules.labels import UNSAID, Why


class Summoning(Record):
    """What a summoning spell of one tier calls up (W25)."""

    lasts: Literal["roll", "scene"]
    """Whether they go after one action roll, or only with the scene."""
    members: Annotated[int, Between(1)] | None = None
    """How many come, if they are not a whole pack."""
    extra: Count = 0
    """The dots of one more action, which they may have or else an upgrade."""


class MinionRules(Record):
    """What a minion pack is made of, and what helps and hurts it (W30)."""

    fewest: Annotated[int, Between(1)]
    """The fewest members of a new pack."""
    most: Annotated[int, Between(1)]
    """The most members of a new pack."""
    actions: Annotated[tuple[Count, ...], Between(1)]
    """The dots of a new pack's actions, best first."""
    per_master: Count
    """How many packs each wicked one can keep."""
    upgrade_price: Count
    """The gold that an upgrade costs."""
    max_morale: Count
    """How much morale a pack can hold."""
    starting_morale: Count
    """The morale of new recruits."""
    morale_dice: int
    """The dice that spending morale adds."""
    bloodied_dice: int
    """The dice that being bloodied adds."""
    bloodied_twice_destroys: bool
    """Whether a bloodied pack is destroyed when it is bloodied again."""
    summons: tuple[Summoning, ...] = ()
    """What summoning calls up, from tier 1 up."""


class Job(Entry):
    """What a minion pack is for. Its text says what they carry."""

    actions: tuple[ActionId, ...] = ()
    """The actions that such a pack has unless the player chooses others, best first."""


class MinionImpulse(Entry):
    """A pack's failing, which suggests the consequences of its rolls."""


class Upgrade(Power):
    """Something that makes a minion pack better."""

    placement = ON_UPGRADE

    one_activity: bool = False
    """Whether its effects are for one downtime activity, which the player names."""
    actions: tuple[Count, ...] = ()
    """The dots of the extra actions that it gives."""
    replaced: bool = False
    """Whether a destroyed pack is back after the next recovery."""
    for_sale: bool = True
    """Whether gold can buy it; otherwise only an ability, a room or a theme gives it."""
    raids_free: bool = False
    """Whether a pack that has it joins raids without pay."""
    takes_slot: bool = True
    """Whether a pack that has it counts towards its master's limit."""
    only_with: tuple[Annotated[str, Ref("minion_upgrades")], ...] | None = None
    """If given, any upgrade but these on the same pack brings a warning."""
    returns: bool = False
    """Whether the pack's player says what becomes of it when it falls, and can recruit it again."""


class AboutMinions(TypedDict):
    minions: str
    name: str
    subjects: tuple[Subject, ...]


class OfMinions(Record):
    """What every event about a minion pack says. `**minions.about` fills it in."""

    minions: str
    """The pack's id."""
    name: str
    """The pack's name."""


class Minions(Thing, Bearer):
    """A minion pack."""

    sort = "minions"

    job: Annotated[str, Ref("minion_jobs")] | None = None
    """What they are for."""
    race: str | None = None
    """What kind of monsters they are."""
    impulse: Annotated[str, Ref("minion_impulses")] | None = None
    """Their failing."""
    master: str | None = None
    """The id of the wicked one whom they serve. With none, they serve the whole dungeon."""
    room: str | None = None
    """The id of the room that they are assigned to."""
    members: Annotated[int, Between(1)] | None = None
    """How many of them there are."""
    actions: dict[ActionId, Count] = fresh(dict)
    """The dots in each action. One that is left out has none."""
    upgrades: dict[Annotated[str, Ref("minion_upgrades")], str] = fresh(dict)
    """Their upgrades, each with what was chosen for it, if anything."""
    morale: Count = 0
    """The morale that they can spend."""
    bloodied: bool = False
    """Whether they are bloodied."""
    destroyed: bool = False
    """Whether they have been wiped out."""
    summoned: Literal["roll", "scene"] | None = None
    """How long they stay, if a spell called them up."""
    used: dict[str, Count] = fresh(dict)
    """How often each limited upgrade has been used since its uses last started afresh."""
    secret: bool = False
    """Whether they are hidden from the players."""

    @property
    def about(self) -> AboutMinions:
        return {"minions": self.id, "name": self.name, "subjects": self.subjects}

    def must_be_alive(self) -> None:
        if self.destroyed:
            raise Refusal(
                f"{self.name}: the pack has been destroyed.",
                f"Recruit another, or overrule it with `wo minions heal {self.id}`.",
            )


class MoraleChanged(OfMinions, CountChange, Event, tag="morale", public=True):
    """A minion pack gained or spent morale."""


def _check(minions: Minions, world: World) -> Iterator[Flaw]:
    yield from check_bearer(minions, world)
    most = world.one(MINION_RULES).max_morale
    if minions.morale > most:
        yield Flaw(("morale",), f"morale must be from 0 to {most}, not {minions.morale}")
    for id, choice in minions.upgrades.items():
        if world[UPGRADES][id].one_activity and choice not in world[ACTIVITIES]:
            hint = suggestion(choice, world[ACTIVITIES].ids())
            yield Flaw(("upgrades", id), f"{id} needs a downtime activity. {hint}")
    if minions.master and minions.master not in world[CHARACTERS]:
        hint = suggestion(minions.master, world[CHARACTERS].ids())
        yield Flaw(("master",), f"there is no character {minions.master}. {hint}")
    if minions.room and minions.room not in (rooms := world.one(DUNGEON).rooms):
        yield Flaw(("room",), f"there is no room {minions.room}. {suggestion(minions.room, rooms)}")


def _check_rules(rules: MinionRules, world: World) -> Iterator[Flaw]:
    if rules.most < rules.fewest:
        yield Flaw(("most",), f"most cannot be less than fewest, which is {rules.fewest}")


MINION_RULES = Kind("rules", "minions", MinionRules, check=_check_rules)
JOBS = Kind("pack", "minion_jobs", Job, "minion job")
MINION_IMPULSES = Kind("pack", "minion_impulses", MinionImpulse, "minion impulse")
UPGRADES = Kind("pack", "minion_upgrades", Upgrade, "minion upgrade")
MINIONS = Kind(
    "folder",
    "minions",
    Minions,
    "minion pack",
    _check,
    merging=Merging(levels=("members", "actions", "morale", "states")),
)


def active_packs(world: World) -> list[Minions]:
    """The packs in play: not destroyed, and known to the players."""
    return [pack for pack in world[MINIONS] if not pack.destroyed and not pack.secret]


def master_of(world: World, pack: Minions) -> Character | None:
    characters = world[CHARACTERS]
    return characters[pack.master] if pack.master and pack.master in characters else None


def evict(world: World, rooms: Container[str]) -> None:
    """Take every pack out of `rooms`, which are about to go."""
    for pack in world[MINIONS]:
        if pack.room and pack.room in rooms:
            pack.room = None


def give_morale(world: World, pack: Minions, amount: int = 1, why: Why = UNSAID) -> MoraleChanged:
    before = pack.morale
    pack.morale = max(0, min(world.one(MINION_RULES).max_morale, before + amount))
    return MoraleChanged(**pack.about, amount=pack.morale - before, total=pack.morale, why=why)


def raise_morale(world: World, why: Why) -> list[Event]:
    """Give morale to every pack that has room for it."""
    changes = [give_morale(world, pack, why=why) for pack in active_packs(world)]
    return [change for change in changes if change.amount]
