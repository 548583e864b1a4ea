"""What the GM has to see to now, each with the command for it."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Happened
from tablekeep.views.wording import Line, advice, counted, listed, quoted
from tablekeep.wicked.rules.characters.character import active_characters
from tablekeep.wicked.rules.characters.rules import XP
from tablekeep.wicked.rules.characters.tracks import is_feral
from tablekeep.wicked.rules.cycle.activities import ACTIVITIES
from tablekeep.wicked.rules.cycle.factions import FACTIONS, clocks_of
from tablekeep.wicked.rules.cycle.fortune import GM_ROLLS
from tablekeep.wicked.rules.cycle.plan import PLAN
from tablekeep.wicked.rules.cycle.projects import PROJECTS
from tablekeep.wicked.rules.cycle.raid_plans import RAID_PLANS
from tablekeep.wicked.rules.cycle.state import CYCLE, Cycle, Step
from tablekeep.wicked.rules.cycle.workers import free_ticks
from tablekeep.wicked.rules.dungeon.building import still_to_choose
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.minions import active_packs
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.views.cycle.projects import available_workers


class Due(Record):
    """Something for the GM to see to."""

    what: str
    """What it is, in words."""
    command: str
    """The command for it. Words in capitals are for the GM to fill in."""
    details: tuple[str, ...] = ()
    """What to weigh, or the options."""

    def lines(self) -> Iterator[Line]:
        yield Line(text=f"{self.what}: {quoted(self.command)}", role="advice")
        yield from map(advice, self.details)


class CycleProgress(Happened):
    """What a command did, and what the step that play has reached calls for."""

    due: tuple[Due, ...]
    """What to do next."""

    def show(self) -> list[Line]:
        return [*super().show(), *(line for due in self.due for line in due.lines())]


def cycle_progress(world: World, events: Iterable[Event]) -> CycleProgress:
    return CycleProgress(events=tuple(events), due=tuple(of_the_step(world)))


def everything(world: World) -> Iterator[Due]:
    yield from preparation(world)
    yield from _of_the_characters(world)
    yield from _left_open(world, world.one(CYCLE))
    if active_characters(world):
        yield from of_the_step(world)


def preparation(world: World) -> Iterator[Due]:
    cycle = world.one(CYCLE)
    if not active_characters(world):
        details = (_or_draw("character"),)
        yield Due(what="Make the wicked ones", command="wo character new NAME", details=details)
    if not cycle.session:
        if lacking := list(still_to_choose(world)):
            themed = world.one(DUNGEON).theme is not None
            yield Due(
                what="Dig the dungeon",
                command="wo dungeon add KIND NAME" if themed else "wo dungeon theme THEME",
                details=(f"It lacks {listed(lacking)}.", _or_draw("dungeon")),
            )
        if not len(world[FACTIONS]):
            details = (_or_draw("sandbox"),)
            yield Due(what="Build the sandbox", command="wo faction new NAME", details=details)
        if not world.one(PLAN).goal:
            yield Due(what="Lay the master plan", command="wo plan new GOAL --step TEXT")
    if not cycle.in_session:
        yield Due(what=f"Start session {cycle.session + 1}", command="wo session start")


def of_the_step(world: World) -> Iterator[Due]:
    cycle = world.one(CYCLE)
    if under_way(world):
        yield from _invasion(world)
        return
    if cycle.step not in cycle.rolled and cycle.step in _STEPS:
        yield from _STEPS[cycle.step](world, cycle)
    if cycle.raiding and cycle.step != "engagement":
        yield Due(what="Play the raid out, then", command="wo raid end won|lost --loot SOURCE")
    elif not cycle.raiding and (cycle.step != "target" or cycle.raid):
        yield Due(what="Move on", command="wo next")


def _or_draw(what: str) -> str:
    return f"Or draw by lot: `wo gen {what} --save`"


def _invasion(world: World) -> Iterator[Due]:
    from tablekeep.wicked.views.dungeon.invasion.screen import describe_next_step

    if step := describe_next_step(world):
        details = (f"Next: {step.text}.", *step.remarks)
        yield Due(what="The invasion goes on", command=step.command, details=details)


def _of_the_characters(world: World) -> Iterator[Due]:
    rules = world.one(XP)
    for each in active_characters(world):
        if risk := each.consequence:
            what = f"{each.name} faces a consequence ({risk.barred_by or risk.position})"
            resist = "" if risk.barred_by else f"wo resist {each.id} ACTION"
            details = (f"Or take it: `wo suffer {each.id}`",) if resist else ()
            yield Due(what=what, command=resist or f"wo suffer {each.id}", details=details)
        if is_feral(world, each):
            yield Due(what=f"{each.name} has gone feral", command=f"wo feral {each.id} ACTION")
        advance = f"wo character advance {each.id}"
        if each.wicked_xp >= rules.wicked:
            yield Due(what=f"{each.name} has earned an ability", command=f"{advance} ABILITY")
        if each.reckless_xp >= rules.reckless:
            yield Due(what=f"{each.name} has earned a dot", command=f"{advance} ACTION")


def _left_open(world: World, cycle: Cycle) -> Iterator[Due]:
    if cycle.step != "loot":
        home = cycle.phase == "lurking" or (cycle.set_up and cycle.phase == "blowback")
        yield from _loot(world, cycle, main=home)
    for kind in cycle.discoveries:
        yield Due(what=f"A {kind} discovery", command="wo discovery place NAME")
    for trouble in cycle.trouble.values():
        if not trouble.pocketed:
            yield Due(
                what=f"Play the {trouble.severity} {trouble.kind}",
                command=f"wo {trouble.kind} play TEXT",
                details=(f"Or save it: `wo {trouble.kind} pocket`",),
            )
    for project in world[PROJECTS]:
        if project.filled >= project.size:
            yield Due(what=f"Finish {project.name}", command=f"wo downtime tick {project.id} 0")
    for faction in world[FACTIONS]:
        for clock in clocks_of(world, faction):
            if clock.filled >= clock.size:
                yield Due(
                    what=f"{faction.name} reached a goal",
                    command=f"wo clock remove {clock.id}",
                    details=(f"Tell what comes of it first: {clock.name}.",),
                )


def _loot(world: World, cycle: Cycle, *, main: bool = True) -> Iterator[Due]:
    if cycle.loot and main:
        yield Due(what=f"Roll {sum(cycle.loot.values())}d of loot", command="wo loot roll")
    if cycle.loot_apart:
        what = f"Roll {sum(cycle.loot_apart.values())}d of loot from the invasion"
        yield Due(what=what, command="wo loot roll --apart")
    if cycle.shares:
        from tablekeep.wicked.views.cycle.loot import haul

        what = f"Share out {haul(world).worth}"
        yield Due(
            what=what, command="wo loot take WHO DIE...", details=("Or deal it: `wo loot deal`",)
        )


def _downtime(world: World, cycle: Cycle) -> Iterator[Due]:
    if left := available_workers(world, [*active_characters(world)]):
        details = [f"Yet to act: {', '.join(map(str, left))}."]
        if packs := available_workers(world, [*active_packs(world)]):
            details.append(f"For pay: {', '.join(map(str, packs))}.")
        details.append(f"Activities: {', '.join(world[ACTIVITIES].ids())}.")
        yield Due(
            what="Downtime actions", command="wo downtime WHO ACTIVITY NAME", details=tuple(details)
        )
    for spare in free_ticks(world) if len(world[PROJECTS]) else ():
        what = f"{counted(spare.ticks, 'free tick')} from {spare.name}"
        yield Due(what=what, command=f"wo downtime tick PROJECT --from {spare.power}")


def _imps(world: World, cycle: Cycle) -> Iterator[Due]:
    if available_workers(world, [None]):
        what = f"The imps work with {world.one(DUNGEON).tier}d"
        yield Due(what=what, command="wo downtime imps ACTIVITY NAME")


def _calamity(world: World, cycle: Cycle) -> Iterator[Due]:
    details = (_weigh(world.one(GM_ROLLS).calamity.consider),)
    yield Due(what="Roll calamity", command="wo calamity bad|even|good", details=details)


def _target(world: World, cycle: Cycle) -> Iterator[Due]:
    details = [f"Plans: {', '.join(world[RAID_PLANS].ids())}."]
    if cycle.set_up:
        details.append("The setup is done: `--pillage` a faction of a higher tier.")
    command = "wo raid start GOAL --plan PLAN --faction FACTION"
    yield Due(what="Choose a raid", command=command, details=tuple(details))


def _engagement(world: World, cycle: Cycle) -> Iterator[Due]:
    details = [_weigh(world.one(GM_ROLLS).engagement.consider)]
    if raid := cycle.raiding:
        details.append(f"By the tiers alone the odds are {raid.odds(world.one(DUNGEON).tier)}.")
    yield Due(what="Roll engagement", command="wo engagement bad|even|good", details=tuple(details))


def _blowback(world: World, cycle: Cycle) -> Iterator[Due]:
    review = world[RAID_PLANS][cycle.raid.plan].review if cycle.raid else {}
    details = [f"{odds}: {text}." for odds, text in review.items()]
    details = details or [_weigh(world.one(GM_ROLLS).blowback.consider)]
    yield Due(what="Roll blowback", command="wo blowback bad|even|good", details=tuple(details))


def _weigh(points: tuple[str, ...]) -> str:
    return f"Weigh: {'; '.join(points)}."


_STEPS: Mapping[Step, Callable[[World, Cycle], Iterator[Due]]] = {
    "loot": _loot,
    "downtime": _downtime,
    "imps": _imps,
    "calamity": _calamity,
    "target": _target,
    "engagement": _engagement,
    "blowback": _blowback,
}
