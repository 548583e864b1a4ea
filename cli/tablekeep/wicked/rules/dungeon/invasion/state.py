"""An invasion as `invasion.yaml` holds it, and the numbers that it runs on."""

from typing import Annotated, Literal, TypeAlias

from tablekeep.core.errors import Refusal
from tablekeep.core.record import SPARSE, Count, Record, State, fresh
from tablekeep.core.world import Kind, Merging, World
from tablekeep.wicked.rules.dungeon.state import ENTRANCE, DefenceKind
from tablekeep.wicked.rules.pool import Outcome, PerOutcome

Chooser: TypeAlias = Literal["gm", "players"]


class DefenceResult(Record):
    """What one outcome of a defence's roll does."""

    text: str
    """What happens, in words that follow the defence's name and a colon."""
    hits: Count = 0
    """How many invaders are hit."""
    wastes: Literal["one", "all"] | None = None
    """Whether one adventurer loses a move, or all of them."""
    chooser: Chooser = "gm"
    """Who picks the victims."""
    again: bool = False
    """Whether it rolls again."""
    spent: bool = False
    """Whether it is out of action for the rest of the invasion. A spent lock has been passed."""
    slain: bool = False
    """Whether its lair is left empty."""


class DefenceResults(PerOutcome[DefenceResult]):
    """What each outcome of a defence's roll does."""


class InvasionRules(Record):
    """How the dungeon is defended (W34)."""

    starting_dice: int
    """The dice of a minion pack's starting roll."""
    pathing_dice: int
    """The dice of a pathing roll. Anything but a failure takes the players' route."""
    slashes: Count
    """The slashes of one hit."""
    repeat_dice: int
    """The dice added to a defence of a kind and name that the invaders have met before."""
    rerolls_repeat: bool
    """Whether a defence that rolls again at once counts as repeated."""
    same_target_twice: bool
    """Whether a defence may hit one invader twice running while others stand."""
    resting_tier: Count
    """Invaders heal when they first leave a room of this tier or more."""
    healing: Count
    """The slashes that each adventurer then heals."""
    lock: DefenceResults
    """What a lock does."""
    trick: DefenceResults
    """What a trick does."""
    trap: DefenceResults
    """What a trap does."""
    creature: DefenceResults
    """What a creature does."""

    def result(self, kind: DefenceKind, outcome: Outcome) -> DefenceResult:
        results: DefenceResults = getattr(self, kind)
        return results[outcome]


class PendingHarm(Record):
    """Harm that is waiting for someone to pick its victims."""

    harm: Literal["hit", "move"]
    """Whether each victim is hit or loses a move."""
    victims: Count
    """How many are still to be picked."""
    chooser: Chooser
    """Who picks them."""
    extra: Annotated[int, SPARSE] = 0
    """The slashes that effects add to each hit."""


class Invasion(State):
    """The invasion that is under way, if there is one."""

    party: str | None = None
    """The id of the invading party; left out when all is quiet."""
    way_in: str = ENTRANCE
    """The id of the room that they come in by."""
    room: str | None = None
    """The id of the room that they are in; left out until they are inside."""
    visited: list[str] = fresh(list)
    """The rooms that they have entered."""
    rested: list[str] = fresh(list)
    """The rooms that they have already healed on leaving."""
    heading: str | None = None
    """The room whose lock they are trying."""
    barred: list[str] = fresh(list)
    """The rooms whose locks have turned them away."""
    shunned: str | None = None
    """The players' route that they refused, while the GM picks another."""
    waiting: list[str] = fresh(list)
    """What has yet to be rolled in their room."""
    rolling_again: bool = False
    """Whether the first of those has been rolled, and rolls again."""
    blow: PendingHarm | None = None
    """Harm whose victims have yet to be picked."""
    last_hit: str | None = None
    """The id of whom the present defence hit last."""
    met: list[str] = fresh(list)
    """The kind and name of each defence that they have met."""
    spent: list[str] = fresh(list)
    """The defences that are out of action, and the locks that they have passed."""
    starts: dict[str, Outcome] = fresh(dict)
    """How each minion pack's starting roll went."""
    posts: dict[str, str] = fresh(dict)
    """The room that each minion pack is in."""
    aware: list[str] = fresh(list)
    """The minion packs that know of the invaders."""
    engaged: bool = False
    """Whether the engagement at the sanctum has been rolled."""
    notes: object = None
    """Your own notes. Never shown to players."""


INVASION_RULES = Kind("rules", "invasion", InvasionRules)
INVASION = Kind(
    "file",
    "invasion",
    Invasion,
    merging=Merging(whole=True, clash="both branches played the invasion"),
)


def under_way(world: World) -> Invasion | None:
    if INVASION.name in world[INVASION] and world.one(INVASION).party:
        return world.one(INVASION)
    return None


def current(world: World) -> Invasion:
    if invasion := under_way(world):
        return invasion
    raise Refusal("No invasion is under way.", "Begin one with `wo invasion start PARTY`.")


def add_once(items: list[str], item: str) -> None:
    if item not in items:
        items.append(item)
