"""The dice pool that every roll in the game is made with (W4)."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar, cast, get_args

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Mention
from tablekeep.core.errors import DiceMismatch
from tablekeep.core.events import Event, HasSubjects
from tablekeep.core.record import SPARSE, Between, Record
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.labels import UNSAID, Why

T = TypeVar("T")

SIDES = 6

Outcome: TypeAlias = Literal["failure", "mixed", "success", "critical"]
Position: TypeAlias = Literal["dominant", "default", "dire", "deadly"]
Level: TypeAlias = Literal["strong", "default", "weak", "zero"]
"""How much effect an action has."""
RollKind: TypeAlias = Literal[
    "action", "resistance", "struggle", "loot", "engagement", "calamity", "blowback", "fortune",
    "discovery", "faction", "adventurer", "defence", "pathing", "location",
]  # fmt: skip
Call: TypeAlias = int | Outcome
"""What a player with real dice calls out: the die that counts, or the outcome."""

OUTCOMES: tuple[Outcome, ...] = ("failure", "mixed", "success", "critical")
POSITIONS: tuple[Position, ...] = ("dominant", "default", "dire", "deadly")
LEVELS: tuple[Level, ...] = ("strong", "default", "weak", "zero")


class PoolRules(Record):
    """How a pool of dice is read (W4)."""

    mixed: Annotated[int, Between(1, SIDES)]
    """The lowest face that is a mixed result."""
    success: Annotated[int, Between(1, SIDES)]
    """The lowest face that is a success."""
    critical: Annotated[int, Between(1)]
    """How many successes make a critical."""
    empty: Annotated[int, Between(1, 10)]
    """How many dice an empty pool rolls, of which the lowest counts."""

    def read(self, faces: Sequence[int], *, lowest: bool = False) -> Outcome:
        if not lowest and sum(face >= self.success for face in faces) >= self.critical:
            return "critical"
        face = min(faces) if lowest else max(faces)
        return "success" if face >= self.success else "mixed" if face >= self.mixed else "failure"


POOL = Kind("rules", "pool", PoolRules)


class PerOutcome(Record, Generic[T]):
    """Something for each outcome of a roll. A subclass says what: `PerOutcome[int]`."""

    failure: T
    """On a failure."""
    mixed: T
    """On a mixed result."""
    success: T
    """On a success."""
    critical: T
    """On a critical."""

    def __init_subclass__(cls) -> None:
        # Files and schemas go by annotations, which must name the type that stands for T.
        (kind,) = get_args(vars(cls)["__orig_bases__"][0])
        cls.__annotations__ = cls.__annotations__ | dict.fromkeys(OUTCOMES, kind)

    def __getitem__(self, outcome: Outcome) -> T:
        return cast(T, getattr(self, outcome))


class ByOutcome(PerOutcome[int]):
    """A number for each outcome of a roll."""


class Part(Record):
    """Dice in a pool, and why they are there."""

    reason: Why
    """Where they come from."""
    dice: int
    """How many; a penalty is negative."""
    card: Annotated[Mention, SPARSE] = ""
    """The ability, room or state that gives them, as KIND/ID."""


class Offer(Record):
    """Something that would change a roll if the player invoked it."""

    id: str
    """The id of the ability or room."""
    name: str
    """The name of the ability or room."""
    when: str
    """When it may be invoked."""
    cost: int
    """The stress that it costs."""


class RollTerms(Record):
    """What is known of a roll before its dice fall."""

    kind: RollKind
    """The kind of roll."""
    parts: tuple[Part, ...]
    """The dice, with the reason for each."""
    who: Why = UNSAID
    """The name of whoever rolls."""
    what: Why = UNSAID
    """What is rolled: an action's name, or a few words."""
    character: str | None = None
    """The id of the character who rolls."""
    position: Position | None = None
    """The position, after all changes."""
    effect: Level | None = None
    """The effect, after all changes."""
    teamed: bool = False
    """Whether it is one of a team's rolls, of which only the best counts."""


class Pool(RollTerms, HasSubjects):
    """A roll that is about to be made."""

    offers: tuple[Offer, ...] = ()
    """What else could be invoked."""

    @property
    def size(self) -> int:
        return sum(part.dice for part in self.parts)


class PoolRolled(RollTerms, Event, tag="roll", public=True):
    """A pool of dice was rolled."""

    dice: tuple[int, ...]
    """Each die as it fell. A called result has only the die that counted, or none."""
    outcome: Outcome
    """How it went."""
    pool: int
    """The size of the pool. At 0 or less the lowest die counts."""
    called: bool = False
    """Whether the result was called out from real dice."""


class CalledDice(Dice):
    """Dice whose pools were rolled on a real table. Every other roll goes to `dice`."""

    def __init__(self, dice: Dice, calls: Iterable[Call]) -> None:
        super().__init__(dice.seed)
        self.calls = list(calls)
        self.inner = dice

    def roll(
        self, count: int, sides: int = 6, *, who: str = "", what: str = "", first: int = 1
    ) -> list[int]:
        return self.inner.roll(count, sides, who=who, what=what, first=first)

    def finish(self) -> None:
        if self.calls:
            raise DiceMismatch(
                "--result gives more results than there are pools to roll.",
                f"Leave out the last {len(self.calls)}.",
            )


class CountingDice(Dice):
    """Dice that stop a rule at its first pool, so that people can be told what to pick up."""


class PoolsWanted(Exception):
    """A rule was given `CountingDice` dice, and has reached these pools."""

    def __init__(self, pools: Sequence[Pool], empty: int) -> None:
        self.pools = tuple(pools)
        self.empty = empty


def roll_pool(world: World, pool: Pool, dice: Dice) -> PoolRolled:
    return roll_pools(world, [pool], dice)[0]


def roll_pools(world: World, pools: Sequence[Pool], dice: Dice) -> list[PoolRolled]:
    """Roll pools that are picked up at the same time."""
    rules = world.one(POOL)
    if isinstance(dice, CountingDice):
        raise PoolsWanted(pools, rules.empty)
    return [_roll(rules, pool, dice) for pool in pools]


def gm_dice(bonus: int) -> tuple[Part, ...]:
    return (Part(reason=Why("gm"), dice=bonus),) if bonus else ()


def succeeded(outcome: Outcome) -> bool:
    return outcome in ("success", "critical")


def best(outcomes: Iterable[Outcome]) -> Outcome:
    return max(outcomes, key=OUTCOMES.index)


def shifted(scale: Sequence[T], start: T, steps: int) -> T:
    """A position or an effect, `steps` better. Both scales stop at their ends (W7)."""
    return scale[max(0, min(len(scale) - 1, scale.index(start) - steps))]


def _roll(rules: PoolRules, pool: Pool, dice: Dice) -> PoolRolled:
    size = pool.size
    if isinstance(dice, CalledDice):
        faces, outcome = _called(rules, pool, dice)
    else:
        count = size if size > 0 else rules.empty
        faces = dice.roll(count, SIDES, who=str(pool.who), what=str(pool.what))
        outcome = rules.read(faces, lowest=size <= 0)
    called = isinstance(dice, CalledDice)
    return PoolRolled.copied_from(
        pool, dice=tuple(faces), outcome=outcome, pool=size, called=called
    )


def _called(rules: PoolRules, pool: Pool, dice: CalledDice) -> tuple[list[int], Outcome]:
    if not dice.calls:
        raise DiceMismatch(
            f"The rules need another result: {pool.who or 'the GM'} rolls {pool.size}d "
            f"for {pool.what or pool.kind}.",
            "Add it to --result after a comma, such as --result 5,6.",
        )
    call = dice.calls.pop(0)
    if isinstance(call, int):
        return [call], rules.read([call], lowest=pool.size <= 0)
    if call == "critical" and pool.size < rules.critical:
        raise DiceMismatch(
            f"A pool of {pool.size}d cannot be a critical.",
            "See what is in the pool with --pool, and add any dice that it lacks.",
        )
    return [], call
