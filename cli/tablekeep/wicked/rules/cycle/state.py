"""Where the campaign stands: the session, the cycle of play and what it has left open (W1)."""

from typing import Annotated, Literal, TypeAlias

from tablekeep.core.effects.bearers import Mention
from tablekeep.core.events import Event
from tablekeep.core.record import Between, Count, Record, Ref, State, fresh
from tablekeep.core.world import Kind, Merging, World
from tablekeep.wicked.rules.clocks import CLOCKS, Clock
from tablekeep.wicked.rules.pool import Position

Phase: TypeAlias = Literal["lurking", "calamity", "raiding", "blowback"]
Step: TypeAlias = Literal[
    "recovery",
    "loot",
    "tier",
    "factions",
    "downtime",
    "imps",
    "calamity",
    "target",
    "engagement",
    "raid",
    "blowback",
]
Odds: TypeAlias = Literal["bad", "even", "good"]
Purpose: TypeAlias = Literal["plunder", "setup", "pillage"]
TroubleKind: TypeAlias = Literal["calamity", "blowback"]
Severity: TypeAlias = Literal["minor", "major"]

PHASE_OF: dict[Step, Phase] = {
    "recovery": "lurking",
    "loot": "lurking",
    "tier": "lurking",
    "factions": "lurking",
    "downtime": "lurking",
    "imps": "lurking",
    "calamity": "calamity",
    "target": "raiding",
    "engagement": "raiding",
    "raid": "raiding",
    "blowback": "blowback",
}
"""Every step of the cycle, in order, with its phase."""


class StepReached(Event, tag="step", public=True):
    """Play reached a step of the cycle."""

    cycle: int
    """The number of the cycle."""
    phase: Phase
    """The phase."""
    step: Step
    """The step."""


class Raid(State):
    """A raid, from the choice of its goal until the next recovery."""

    goal: str
    """What the wicked ones are after."""
    target: str = ""
    """The place or person that they go for."""
    faction: str | None = None
    """The id of the faction that the target belongs to."""
    tier: Count = 0
    """The target's tier when the raid began."""
    plan: Annotated[str, Ref("raid_plans")]
    """How they go about it."""
    purpose: Purpose = "plunder"
    """Whether it is an ordinary raid, the setup for a pillaging raid, or the pillaging itself."""
    minions: list[str] = fresh(list)
    """The ids of the minion packs that came along."""
    won: bool | None = None
    """Whether it met its goal; left out while it is under way."""

    def odds(self, tier: int) -> Odds:
        """How things stand for a dungeon of `tier`, by the two tiers alone."""
        return "good" if tier > self.tier else "even" if tier == self.tier else "bad"


class RaidSummary(Record):
    """What a raid is for, and how it is to be made."""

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


class Trouble(State):
    """A calamity or some blowback that has been rolled."""

    kind: TroubleKind
    """Which of the two it is."""
    severity: Severity
    """How bad it is."""
    cycle: Count = 0
    """The cycle in which it was rolled."""
    pocketed: bool = False
    """Whether the GM is saving it for later."""
    text: str = ""
    """What the GM has in mind. Never shown to players."""


class OfTrouble(Record):
    """What every event or row about calamity or blowback says."""

    kind: TroubleKind
    """Which of the two it is."""
    severity: Severity
    """How bad it is."""


class Stage(State):
    """What the rolls of a scene take unless they say otherwise."""

    position: Position = "default"
    """Their position."""
    clock: str | None = None
    """The id of the clock that they fill."""
    danger: str | None = None
    """The id of the clock that their consequences fill."""
    clocks: list[str] = fresh(list)
    """The ids of all the scene's clocks."""

    def names(self, world: World) -> list[str | None]:
        """What its clock and its danger clock are called, while they run."""
        running = (self.running(world, id) for id in (self.clock, self.danger))
        return [clock.name if clock else None for clock in running]

    @staticmethod
    def running(world: World, id: str | None) -> Clock | None:
        """A scene lets go of a clock that has filled, or has been removed."""
        clock = world[CLOCKS].get(id) if id else None
        return None if clock is None or clock.is_full else clock


class Cycle(State):
    """The session, the phase and step, and what is waiting to be settled."""

    session: Count = 0
    """The number of the latest game session; 0 before the first."""
    in_session: bool = False
    """Whether that session is still being played."""
    scene: str | None = None
    """The scene that play has zoomed in on."""
    stage: Stage | None = None
    """What that scene remembers."""
    number: Annotated[int, Between(1)] = 1
    """The number of this cycle. Each recovery begins a new one."""
    step: Step = "downtime"
    """The step of the cycle that play has reached."""
    rolled: list[Step] = fresh(list)
    """The steps whose roll has been made in this cycle."""
    loot: dict[str, Count] = fresh(dict)
    """The dice of the next loot roll, by where they came from."""
    loot_apart: dict[str, Count] = fresh(dict)
    """The dice from invasions that calamity brought, which get a loot roll of their own."""
    shares: list[Annotated[int, Between(1, 6)]] = fresh(list)
    """The loot dice that have been rolled and that nobody has taken yet."""
    downtime: dict[str, list[Mention]] = fresh(dict)
    """The activities that each worker has spent a downtime action on in this cycle."""
    ticks_given: dict[str, Count] = fresh(dict)
    """The free project ticks that each room or ability has given in this cycle."""
    new_rooms: list[Annotated[str, Ref("rooms")]] = fresh(list)
    """The types of room, finished since the last calamity roll, that add dice to the next."""
    minions_raid_free: bool = False
    """Whether minions join the next raid without pay."""
    raid: Raid | None = None
    """The raid of this cycle."""
    set_up: bool = False
    """Whether a setup raid has opened the way for pillaging."""
    tier_increases: Count = 0
    """How many tiers pillaging has earned that the dungeon has yet to gain."""
    discoveries: list[str] = fresh(list)
    """The discoveries that have been rolled and are yet to be placed, such as `helpful`."""
    trouble: dict[str, Trouble] = fresh(dict)
    """Calamity and blowback: what was just rolled, and what the GM has pocketed."""
    struck: TroubleKind | None = None
    """Which of the two struck last in this step. An invasion is put down to it."""
    notes: object = None
    """Your own notes. Never shown to players."""

    @property
    def phase(self) -> Phase:
        return PHASE_OF[self.step]

    @property
    def raiding(self) -> Raid | None:
        """The raid, while it is under way."""
        return self.raid if self.raid and self.raid.won is None else None

    @property
    def raid_at_hand(self) -> Raid | None:
        """The raid, while it is under way and through its blowback."""
        return self.raid if self.raiding or self.phase == "blowback" else None

    @property
    def scene_stage(self) -> Stage | None:
        """An edit by hand may end a scene and leave its `stage` behind."""
        return self.stage if self.scene else None

    @property
    def scene_clocks(self) -> list[str]:
        return (self.scene_stage or Stage()).clocks

    def leave_scene(self) -> None:
        self.scene = self.stage = None

    def enter(self, step: Step) -> StepReached:
        """Move to `step`. A scene does not outlast its phase."""
        if PHASE_OF[step] != self.phase:
            self.leave_scene()
        self.step = step
        return StepReached(cycle=self.number, phase=self.phase, step=step)

    def mark_rolled(self, step: Step) -> None:
        if step not in self.rolled:
            self.rolled.append(step)


CYCLE = Kind(
    "file",
    "cycle",
    Cycle,
    merging=Merging(
        levels=("session", "tier", "cycle", "tier_increases"),
        sets=("new_rooms",),
        fleeting=("scene", "stage", "struck"),
        once=("number", "step"),
        clash="both branches played the same part of the cycle",
    ),
)
