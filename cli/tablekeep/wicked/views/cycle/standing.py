"""Where a campaign stands, as data. It has a field only for what may be shown."""

from typing import Annotated

from tablekeep.core.record import SPARSE, Record
from tablekeep.views.report import Named
from tablekeep.wicked.rules.cycle.state import OfTrouble, Phase, RaidSummary, Step
from tablekeep.wicked.views.cycle.clock_lists import ClockRow
from tablekeep.wicked.views.cycle.due import Due
from tablekeep.wicked.views.cycle.factions import FactionRow
from tablekeep.wicked.views.cycle.plan import MasterPlan


class CharacterSummary(Named):
    """A character at a glance."""

    calling: str
    """The name of their calling."""
    stress: int
    """The stress that is marked."""
    max_stress: int
    """The length of the stress track."""
    dark_hearts: int
    """The dark hearts that they hold."""
    gold: int
    """The gold that they hold."""
    away: Annotated[bool, SPARSE] = False
    """Whether they are sitting out."""
    conditions: tuple[str, ...]
    """What ails them, in words."""


class FoeSummary(Named):
    """An adventurer or a hireling who is in the fight."""

    hearts: int
    """How many hearts they have in all."""
    slashes: int
    """The slashes that are marked."""
    per_heart: int
    """The slashes that take out one heart."""
    moves: int
    """How many moves they have left."""
    secret: bool
    """Whether they are hidden from the players."""


class PocketedTrouble(OfTrouble):
    """Trouble that the GM is saving for later."""

    id: str
    """The trouble's id."""
    cycle: int
    """The cycle in which it was rolled."""
    text: str
    """What the GM has in mind."""


class Standing(Record):
    """Everything on the GM's screen."""

    name: str
    """The campaign's name."""
    session: int
    """The number of the latest game session; 0 before the first."""
    in_session: bool
    """Whether that session is still being played."""
    cycle: int
    """The number of the cycle."""
    phase: Phase
    """The phase."""
    step: Step
    """The step."""
    stakes: Annotated[str, SPARSE] = ""
    """What the scene's rolls take unless they say otherwise, in words. Left out for players."""
    scene: str | None
    """The scene that play has zoomed in on."""
    dungeon: str
    """The dungeon's name."""
    tier: int
    """The dungeon's tier."""
    tier_increases: int
    """The tiers that pillaging has earned, which come in the next lurking phase."""
    set_up: bool
    """Whether a setup raid has opened the way for pillaging."""
    hoard: int
    """The gold in its hoard."""
    effects: Annotated[tuple[str, ...], SPARSE] = ()
    """Its counters and states, in words."""
    loot: int
    """The dice counted for the next loot roll."""
    raid: RaidSummary | None
    """The raid that is under way."""
    characters: tuple[CharacterSummary, ...]
    """The living characters."""
    foes: Annotated[tuple[FoeSummary, ...], SPARSE] = ()
    """The enemies who are in the fight."""
    clocks: tuple[ClockRow, ...]
    """The clocks that are no faction's."""
    projects: tuple[ClockRow, ...]
    """The unfinished downtime projects."""
    factions: tuple[FactionRow, ...]
    """The factions, strongest first."""
    plan: MasterPlan
    """The master plan."""
    pocketed: tuple[PocketedTrouble, ...] = ()
    """The trouble that the GM is saving. Empty for players."""
    due: tuple[Due, ...] = ()
    """What the GM has to see to. Empty for players."""
