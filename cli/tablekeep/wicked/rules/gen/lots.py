"""The tables that generators draw from, and how they draw."""

from collections.abc import Container, Iterator, Mapping
from itertools import count
from typing import Annotated, TypeVar

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.names import slug
from tablekeep.core.record import Between, Count, Record
from tablekeep.core.table_rolls import pick
from tablekeep.core.tables import TableId
from tablekeep.core.world import Kind, World
from tablekeep.wicked.rules.clocks import Size
from tablekeep.wicked.rules.cycle.factions import Alignment

T = TypeVar("T")


class SandboxTier(Record):
    """The factions of one tier in a sandbox."""

    tier: Count
    """The factions' tier."""
    number: Annotated[tuple[Annotated[int, Between(0, 100)], ...], Between(1)]
    """How many there are: one of these numbers, by lot."""


class FactionNames(Record):
    """The table of names for each alignment."""

    light: TableId
    """For light factions."""
    neutral: TableId
    """For neutral factions."""
    dark: TableId
    """For dark factions."""


class Generators(Record):
    """What `wo gen` draws from."""

    party_names: TableId
    """Names for parties."""
    adventurer_names: TableId
    """Names for adventurers and hirelings."""
    adventurer_traits: tuple[TableId, ...]
    """An adventurer has one trait from each of these."""
    motivations: TableId
    """What adventurers are after."""
    hirelings: TableId
    """Hirelings' trades."""
    hireling_moves: TableId
    """Hirelings' moves."""
    minion_names: TableId
    """Names for minion packs."""
    faction_names: FactionNames
    """Names for factions."""
    faction_goals: TableId
    """Goals for factions' clocks."""
    faction_clocks: tuple[Size, ...] = ()
    """The sizes that those clocks are drawn from. With none, they have the usual size."""
    places: TableId
    """The places that factions hold."""
    alignments: Annotated[tuple[Alignment, ...], Between(1)]
    """The alignments that are dealt to factions, in these proportions."""
    sandbox: Annotated[tuple[SandboxTier, ...], Between(1)]
    """The factions of a sandbox (W31)."""
    dungeon_names: TableId
    """Names for dungeons."""
    dungeon_looks: Mapping[str, TableId]
    """The headings of a dungeon's description, each with its table."""
    room_traits: tuple[TableId, ...]
    """A room has one trait from each of these."""
    door_materials: TableId
    """What a lock's door is made of."""
    lock_mechanisms: TableId
    """How it is fastened."""
    trap_mechanisms: TableId
    """What a trap does."""
    trap_triggers: TableId
    """What sets it off."""
    tricks: TableId
    """Tricks."""


GENERATORS = Kind("rules", "generators", Generators)


def draw(world: World, table: str, dice: Dice) -> str:
    return next(draws(world, table, dice))


def draws(world: World, table: str, dice: Dice) -> Iterator[str]:
    """A table's results by lot, without end, and with no repeat until it has run through."""
    while results := pick(world, table, dice, count=None):
        yield from results
    raise Refusal(f"The table {table} has no results to draw.", "Give its rows some text.")


def unused_name(world: World, table: str, dice: Dice, noun: str, taken: Container[str]) -> str:
    """A name whose id is not `taken`. When the table runs out, its names are numbered."""
    names = pick(world, table, dice, count=None) or [noun.capitalize()]
    numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in names)
    return next(name for name in numbered if slug(name, noun) not in taken)


def one_of(options: list[T], noun: str, dice: Dice) -> T:
    if not options:
        raise Refusal(f"The packs have no {noun} to draw from.", "Add one to a pack.")
    return dice.pick(options)
