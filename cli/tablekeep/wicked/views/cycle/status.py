"""The GM's screen. Each field is copied by name, so that nothing reaches players by default."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.content import ATTRIBUTES, CALLINGS
from tablekeep.wicked.rules.characters.rules import STRESS
from tablekeep.wicked.rules.characters.tracks import is_feral
from tablekeep.wicked.rules.clocks import CLOCKS
from tablekeep.wicked.rules.cycle.factions import FACTIONS
from tablekeep.wicked.rules.cycle.raid_plans import RAID_PLANS
from tablekeep.wicked.rules.cycle.state import (
    CYCLE,
    Cycle,
    Phase,
    Purpose,
    Severity,
    Step,
    TroubleKind,
)
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.views.cycle.due import Due, everything
from tablekeep.wicked.views.cycle.factions import FactionRow, faction_list
from tablekeep.wicked.views.cycle.gauges import ClockRow, clock_row
from tablekeep.wicked.views.cycle.plan import MasterPlan, master_plan
from tablekeep.wicked.views.cycle.projects import project_rows

if TYPE_CHECKING:
    from rich.console import ConsoleRenderable


class CharacterSummary(Record):
    """A character at a glance."""

    id: str
    """Their id."""
    name: str
    """Their name."""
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
    conditions: tuple[str, ...]
    """What ails them, in words."""


class RaidSummary(Record):
    """The raid that is under way."""

    goal: str
    """What the wicked ones are after."""
    target: str
    """What they go for."""
    tier: int
    """The target's tier."""
    plan: str
    """The name of their plan."""
    purpose: Purpose
    """Whether it is an ordinary raid, a setup or pillaging."""


class PocketedTrouble(Record):
    """Trouble that the GM is saving for later."""

    id: str
    """Its id."""
    kind: TroubleKind
    """Whether it is calamity or blowback."""
    severity: Severity
    """How bad it is."""
    cycle: int
    """The cycle in which it was rolled."""
    text: str
    """What the GM has in mind."""


class Status(Report):
    """Where a campaign of Wicked Ones stands."""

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
    loot: int
    """The dice counted for the next loot roll."""
    raid: RaidSummary | None
    """The raid that is under way."""
    characters: tuple[CharacterSummary, ...]
    """The living characters."""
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

    def show(self) -> "ConsoleRenderable":
        from tablekeep.wicked.views.cycle.screen import draw

        return draw(self)


def status(world: World, name: str, *, players: bool) -> Status:
    cycle, dungeon = world.one(CYCLE), world.one(DUNGEON)
    owned = {id for faction in world[FACTIONS] for id in faction.clocks}
    loose = [world[CLOCKS][id] for id in world[CLOCKS].ids() if id not in owned]
    open = Status(
        name=name,
        session=cycle.session,
        in_session=cycle.in_session,
        cycle=cycle.number,
        phase=cycle.phase,
        step=cycle.step,
        scene=cycle.scene,
        dungeon=dungeon.name,
        tier=dungeon.tier,
        tier_increases=cycle.tier_increases,
        set_up=cycle.set_up,
        hoard=dungeon.hoard,
        loot=sum(cycle.loot.values()),
        raid=_raid(world, cycle),
        characters=tuple(
            _summary(world, each)
            for each in world[CHARACTERS]
            if not (each.dead or (players and each.secret))
        ),
        clocks=tuple(clock_row(clock) for clock in loose if not (players and clock.secret)),
        projects=project_rows(world, players=players),
        factions=faction_list(world, players=players).factions,
        plan=master_plan(world, players=players),
    )
    if players:
        return open
    return open.replace(pocketed=tuple(_pocketed(cycle)), due=tuple(everything(world)))


def _summary(world: World, character: Character) -> CharacterSummary:
    shocked = [world[ATTRIBUTES][id].name for id in character.shock]
    conditions = {
        "bloodied": character.bloodied,
        f"shock: {', '.join(shocked)}": bool(shocked),
        "feral": is_feral(world, character),
        "open consequence": character.consequence is not None,
        "secret": character.secret,
    }
    return CharacterSummary(
        id=character.id,
        name=character.name,
        calling=world[CALLINGS][character.calling].name,
        stress=character.stress,
        max_stress=world.one(STRESS).max,
        dark_hearts=character.dark_hearts,
        gold=character.gold,
        conditions=tuple(text for text, holds in conditions.items() if holds),
    )


def _raid(world: World, cycle: Cycle) -> RaidSummary | None:
    raid = cycle.raiding
    if raid is None:
        return None
    return RaidSummary(
        goal=raid.goal,
        target=raid.target,
        tier=raid.tier,
        plan=world[RAID_PLANS][raid.plan].name,
        purpose=raid.purpose,
    )


def _pocketed(cycle: Cycle) -> Iterator[PocketedTrouble]:
    for id, held in cycle.trouble.items():
        if held.pocketed:
            yield PocketedTrouble(
                id=id, kind=held.kind, severity=held.severity, cycle=held.cycle, text=held.text
            )
