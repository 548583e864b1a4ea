"""What the GM has to see to now, each with the command for it."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Happened
from tablekeep.views.wording import Line, advice, counted, listed, quoted
from tablekeep.wicked.rules.characters.character import (
    CHARACTERS,
    active_characters,
    living_characters,
)
from tablekeep.wicked.rules.characters.rules import XP
from tablekeep.wicked.rules.characters.tracks import is_feral
from tablekeep.wicked.rules.cycle.content import ACTIVITIES, RAID_PLANS
from tablekeep.wicked.rules.cycle.factions import FACTIONS, clocks_of
from tablekeep.wicked.rules.cycle.fortune import GM_ROLLS
from tablekeep.wicked.rules.cycle.plan import PLAN
from tablekeep.wicked.rules.cycle.projects import PROJECTS
from tablekeep.wicked.rules.cycle.state import CYCLE, Cycle, Step
from tablekeep.wicked.rules.cycle.workers import free_ticks
from tablekeep.wicked.rules.dungeon.building import still_to_choose
from tablekeep.wicked.rules.dungeon.invasion.state import under_way
from tablekeep.wicked.rules.dungeon.minions import active_packs
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.effects.waiting import open_choices, singled_out
from tablekeep.wicked.views.cycle.projects import available_workers

STEP_NAMES: dict[Step, str] = {
    "recovery": "recovery",
    "loot": "loot",
    "tier": "tier increase",
    "factions": "the factions move",
    "downtime": "downtime",
    "imps": "the imps' turn",
    "calamity": "dungeon logic",
    "target": "goal, target and plan",
    "engagement": "engagement",
    "raid": "the raid",
    "blowback": "review of the plan",
}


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
        return [*super().show(), *(line for each in self.due for line in each.lines())]


def due(what: str, command: str, *details: str) -> Due:
    return Due(what=what, command=command, details=details)


def cycle_progress(world: World, events: Iterable[Event]) -> CycleProgress:
    return CycleProgress(events=tuple(events), due=tuple(of_the_step(world)))


def everything(world: World) -> Iterator[Due]:
    yield from questions(world)
    yield from preparation(world)
    yield from _of_the_characters(world)
    yield from _left_open(world, world.one(CYCLE))
    if living_characters(world):
        yield from of_the_step(world)


def questions(world: World) -> Iterator[Due]:
    """What cards have asked, and nobody has answered."""
    choices = open_choices(world)
    for choice in choices:
        from tablekeep.core.effects.choices import question

        asked = question(WickedSituation(world), choice)
        options = (f"{name}: {does}" if does else name for name, does in asked.options.items())
        command = "wo choose OPTION" + f" {singled_out(choice)}" * (len(choices) > 1)
        yield due(f"{asked.name} must choose for {asked.title}", command, *options)


def preparation(world: World) -> Iterator[Due]:
    cycle = world.one(CYCLE)
    if not living_characters(world):
        yield due("Make the wicked ones", "wo character new NAME", _or_draw("character"))
    if not cycle.session:
        if lacking := list(map(str, still_to_choose(world))):
            themed = world.one(DUNGEON).theme is not None
            yield due(
                "Dig the dungeon",
                "wo dungeon add KIND NAME" if themed else "wo dungeon theme THEME",
                f"It lacks {listed(lacking)}.",
                _or_draw("dungeon"),
            )
        if not len(world[FACTIONS]):
            yield due("Build the sandbox", "wo faction new NAME", _or_draw("sandbox"))
        if not world.one(PLAN).goal:
            yield due("Lay the master plan", "wo plan new GOAL --step TEXT")
    if not cycle.in_session:
        yield due(f"Start session {cycle.session + 1}", "wo session start")


def of_the_step(world: World) -> Iterator[Due]:
    cycle = world.one(CYCLE)
    if under_way(world):
        yield from _invasion(world)
        return
    if cycle.step not in cycle.rolled and cycle.step in _STEPS:
        yield from _STEPS[cycle.step](world, cycle)
    if cycle.raiding and cycle.step != "engagement":
        yield due("Play the raid out, then", "wo raid end won|lost --loot SOURCE")
    elif not cycle.raiding and (cycle.step != "target" or cycle.raid):
        yield due("Move on", "wo next")


def _or_draw(what: str) -> str:
    return f"Or draw by lot: `wo gen {what} --save`"


def _invasion(world: World) -> Iterator[Due]:
    from tablekeep.wicked.views.dungeon.invasion.screen import describe_next_step

    if step := describe_next_step(world):
        details = (f"Next: {step.text}.", *step.remarks)
        yield due("The invasion goes on", step.command, *details)


def _of_the_characters(world: World) -> Iterator[Due]:
    rules = world.one(XP)
    for each in world[CHARACTERS]:
        path = f"characters/{each.id}"
        if each.dead and each.dark_hearts:
            forgo = f"Or forgo it: `wo set {path} dark_hearts 0`"
            yield due(f"{each.name}'s death knell", f"wo character knell {each.id} ACTION", forgo)
        elif each.death_due and not each.dead:
            yield due(
                f"{each.name} still faces death",
                f"wo resist {each.id} ACTION --death",
                f"Or take it: `wo suffer {each.id} death`",
                f"Or waive it: `wo set {path} death_due --remove`",
            )
    for each in active_characters(world):
        if risk := each.consequence:
            what = f"{each.name} faces a consequence ({risk.barred_by or risk.position})"
            resist = "" if risk.barred_by else f"wo resist {each.id} ACTION"
            details = (f"Or take it: `wo suffer {each.id}`",) if resist else ()
            yield due(what, resist or f"wo suffer {each.id}", *details)
        if is_feral(world, each):
            yield due(f"{each.name} has gone feral", f"wo feral {each.id} ACTION")
        advance = f"wo character advance {each.id}"
        if each.wicked_xp >= rules.wicked:
            yield due(f"{each.name} has earned an ability", f"{advance} ABILITY")
        if each.reckless_xp >= rules.reckless:
            yield due(f"{each.name} has earned a dot", f"{advance} ACTION")


def _left_open(world: World, cycle: Cycle) -> Iterator[Due]:
    if cycle.step != "loot":
        home = cycle.phase == "lurking" or (cycle.set_up and cycle.phase == "blowback")
        yield from _loot(world, cycle, main=home)
    for kind in cycle.discoveries:
        yield due(f"A {kind} discovery", "wo discovery place NAME")
    for trouble in cycle.trouble.values():
        if not trouble.pocketed:
            yield due(
                f"Play the {trouble.severity} {trouble.kind}",
                f"wo {trouble.kind} play TEXT",
                f"Or save it: `wo {trouble.kind} pocket`",
            )
    for project in world[PROJECTS]:
        if project.filled >= project.size:
            yield due(f"Finish {project.name}", f"wo downtime tick {project.id} 0")
    for faction in world[FACTIONS]:
        for clock in clocks_of(world, faction):
            if clock.is_full:
                yield due(
                    f"{faction.name} reached a goal",
                    f"wo clock remove {clock.id}",
                    f"Tell what comes of it first: {clock.name}.",
                )


def _loot(world: World, cycle: Cycle, *, main: bool = True) -> Iterator[Due]:
    if cycle.loot and main:
        yield due(f"Roll {sum(cycle.loot.values())}d of loot", "wo loot roll")
    if cycle.loot_apart:
        what = f"Roll {sum(cycle.loot_apart.values())}d of loot from the invasion"
        yield due(what, "wo loot roll --apart")
    if cycle.shares:
        from tablekeep.wicked.views.cycle.loot import haul

        what = f"Share out {haul(world).worth}"
        yield due(what, "wo loot take WHO DIE...", "Or deal it: `wo loot deal`")


def _downtime(world: World, cycle: Cycle) -> Iterator[Due]:
    if left := available_workers(world, [*active_characters(world)]):
        details = [f"Yet to act: {', '.join(map(str, left))}."]
        if packs := available_workers(world, [*active_packs(world)]):
            details.append(f"For pay: {', '.join(map(str, packs))}.")
        details.append(f"Activities: {', '.join(world[ACTIVITIES].ids())}.")
        yield due("Downtime actions", "wo downtime WHO ACTIVITY NAME", *details)
    for spare in free_ticks(world) if len(world[PROJECTS]) else ():
        what = f"{counted(spare.ticks, 'free tick')} from {spare.name}"
        yield due(what, f"wo downtime tick PROJECT --from {spare.power}")


def _imps(world: World, cycle: Cycle) -> Iterator[Due]:
    if available_workers(world, [None]):
        what = f"The imps work with {world.one(DUNGEON).tier}d"
        yield due(what, "wo downtime imps ACTIVITY NAME")


def _calamity(world: World, cycle: Cycle) -> Iterator[Due]:
    yield due(
        "Roll calamity", "wo calamity bad|even|good", _weigh(world.one(GM_ROLLS).calamity.consider)
    )


def _target(world: World, cycle: Cycle) -> Iterator[Due]:
    details = [f"Plans: {', '.join(world[RAID_PLANS].ids())}."]
    if cycle.set_up:
        details.append("The setup is done: `--pillage` a faction of a higher tier.")
    command = "wo raid start GOAL --plan PLAN --faction FACTION"
    yield due("Choose a raid", command, *details)


def _engagement(world: World, cycle: Cycle) -> Iterator[Due]:
    details = [_weigh(world.one(GM_ROLLS).engagement.consider)]
    if raid := cycle.raiding:
        details.append(f"By the tiers alone the odds are {raid.odds(world.one(DUNGEON).tier)}.")
    yield due("Roll engagement", "wo engagement bad|even|good", *details)


def _blowback(world: World, cycle: Cycle) -> Iterator[Due]:
    review = world[RAID_PLANS][cycle.raid.plan].review if cycle.raid else {}
    details = [f"{odds}: {text}." for odds, text in review.items()]
    details = details or [_weigh(world.one(GM_ROLLS).blowback.consider)]
    yield due("Roll blowback", "wo blowback bad|even|good", *details)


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
