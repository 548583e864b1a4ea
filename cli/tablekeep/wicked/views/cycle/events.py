"""The words for recovery, downtime, raids and secrets."""

from collections.abc import Iterator, Mapping

from tablekeep.views.wording import (
    Line,
    Words,
    advice,
    aside,
    counted,
    dotted,
    listed,
    toned,
    under,
    worded,
    wording,
)
from tablekeep.wicked.rules.cycle import downtime, raids, recovery, secrets, steps, works
from tablekeep.wicked.rules.cycle.state import Purpose

worded(steps.StepSkipped, lambda e: toned(f"Skipped: {e.step}.", "aside"))
worded(downtime.RiskedIt, lambda e: f"Risking it: the first roll on {e.name} no longer counts.")
worded(downtime.RiskOffered, lambda e: advice("Or risk a reroll", f"wo downtime risk {e.project}"))
worded(
    downtime.ActionKept, lambda e: toned(f"{e.why}: the downtime action is not used up.", "good")
)
worded(works.ProjectRemoved, lambda e: f"Removed the project {e.name}, at {e.filled}/{e.size}.")
worded(raids.RaidAbandoned, lambda e: f"Raid abandoned: {e.goal}")
worded(raids.MinionsJoined, lambda e: f"On the raid{', unpaid' if e.free else ''}: {e.name}.")
worded(secrets.Hidden, lambda e: f"Hidden from the players ({e.noun}): {e.name}")


@wording
def project_begun(event: works.ProjectBegun) -> Iterator[str | Line]:
    length = "a single roll" if event.size == 1 else f"a clock of {event.size}"
    yield f"New project: {event.activity.lower()} {event.name} (tier {event.tier}, {length})."
    if event.requirements:
        yield under(f"It has {counted(event.requirements, 'special requirement')}.")


@wording
def project_finished(event: works.ProjectFinished) -> Iterator[str | Line]:
    yield toned(f"Finished: {event.activity.lower()} {event.name}.", "good")
    yield from map(aside, event.notes)


PURPOSES: Mapping[Purpose, str] = {
    "plunder": "Raid",
    "setup": "Setup raid",
    "pillage": "Pillaging raid",
}


@wording
def raid_begun(event: raids.RaidBegun) -> Iterator[str | Line]:
    yield f"{PURPOSES[event.purpose]}: {event.goal}"
    yield f"Target: {', '.join(filter(None, [event.target, event.faction, f'tier {event.tier}']))}"
    yield f"{event.plan}: {event.text}"
    yield from map(aside, event.questions)


@wording
def minions_sent(event: raids.MinionsSent) -> Iterator[str | Line]:
    yield f"Raiding alone: {event.name}. {event.goal}"
    yield aside(dotted(event.target, event.plan, f"{event.left}d left for other targets"))


@wording
def raid_changed(event: raids.RaidChanged) -> str:
    terms = filter(None, [event.target, event.faction, f"tier {event.tier}", event.plan.lower()])
    return f"{PURPOSES[event.purpose]} changed: {event.goal} ({', '.join(terms)})"


@wording
def raid_ended(event: raids.RaidEnded) -> Iterator[str | Line]:
    text = f"{PURPOSES[event.purpose]} {'won' if event.won else 'lost'}: {event.goal}"
    yield toned(text, "good" if event.won else "bad")
    if event.won and event.purpose == "setup":
        yield "The way is open to pillage a faction of a higher tier."


@wording
def revealed(event: secrets.Revealed) -> Iterator[str | Line]:
    yield toned(f"Revealed ({event.noun}): {event.name}", "great")
    yield aside(event.how and f"Won by {event.how}.")
    yield aside(
        f"It stays hidden for as long as {event.hidden_with} is." if event.hidden_with else ""
    )
    if event.noun == "faction":
        yield advice("Any secret clock of its stays hidden", "wo fact list", "wo reveal CLOCK")


_REGAINED = {"supply_used": "supply", "defences_used": "defences", "used": "abilities"}
_ILLS = {"bloodied": "being bloodied"}


@wording
def recovered(event: recovery.Recovered) -> Words:
    ills = [f"{event.stress} stress"] if event.stress else []
    ills += [_ILLS.get(key, key) for key in event.cleared if key not in _REGAINED]
    regained = [_REGAINED[key] for key in event.cleared if key in _REGAINED]
    deeds = [f"recovers from {listed(ills)}"] * bool(ills)
    deeds += [f"regains {listed(regained)}"] * bool(regained)
    return f"{event.name} {', and '.join(deeds) or 'is rested'}."
