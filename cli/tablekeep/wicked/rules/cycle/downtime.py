"""Taking a downtime action, risking it, and the ticks that come free (W25)."""

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Candidate, NotFound, Refusal, Usage
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.characters import belongings
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, attempt, prepare
from tablekeep.wicked.rules.characters.belongings import Payment
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.powers import in_force, subjects_of
from tablekeep.wicked.rules.characters.rollers import Actor, NonCharacter, replaced_roll
from tablekeep.wicked.rules.cycle import workers, works
from tablekeep.wicked.rules.cycle.content import ACTIVITIES, DOWNTIME, Activity
from tablekeep.wicked.rules.cycle.projects import PROJECTS, LastRoll, Project
from tablekeep.wicked.rules.cycle.state import CYCLE
from tablekeep.wicked.rules.cycle.workers import IMPS, Worker
from tablekeep.wicked.rules.cycle.works import ProjectRequest
from tablekeep.wicked.rules.dungeon import orders
from tablekeep.wicked.rules.dungeon.building import find_room
from tablekeep.wicked.rules.dungeon.minions import JOBS, Minions, master_of
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.effects.language import DOSES, KEEPS_ACTION, UNPAID
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.labels import UNSAID, Why, named
from tablekeep.wicked.rules.pool import Part, succeeded


class DowntimeAction(Record):
    """One downtime action: who takes it, and on what terms."""

    worker: Worker
    intent: Intent
    pay: Payment = Payment()
    extra: bool = False
    """Whether it is on top of the worker's own actions, as in a flashback."""
    unpaid: bool = False
    """Whether minions work for no wage."""
    morale: bool = False
    ingredient: str | None = None
    """The valuable item that goes into it."""
    risk_it: bool = False
    """Whether to risk a second roll at once unless the first succeeds."""


class RiskedIt(Event, tag="risk_it", public=True):
    """A downtime roll was thrown away for another in a worse position."""

    name: str
    """The project's name."""


class RiskOffered(Event, tag="risk_offered", public=True):
    """A downtime roll fell short, and may be risked again."""

    project: str
    """The project's id."""


class ActionKept(Event, tag="downtime_kept", public=True):
    """A downtime action was not used up."""

    why: Why
    """The name of the ability that keeps it."""


def work(world: World, dice: Dice, wanted: ProjectRequest, action: DowntimeAction) -> list[Event]:
    """Work on the project that `wanted` names, beginning it if it is new."""
    worker, activity = action.worker, wanted.activity
    action = _waive_wage(world, action)
    is_again = _is_reroll(world, wanted, action)
    action = action.replace(extra=True) if is_again else action
    events = _check_and_pay(world, activity, action)
    master = master_of(world, worker) if isinstance(worker, Minions) else worker
    owner = master or action.pay.payer
    if id := world[PROJECTS].match(wanted.name):
        project = world[PROJECTS][id]
        _must_be_the_same(world, project, wanted)
        project.owner = project.owner or (owner.id if owner else None)
    else:
        wanted = wanted.replace(owner=owner)
        project, begun = works.begin(world, dice, wanted, action.pay, action.intent.use)
        events += begun
    actor, spent = _actor(world, worker, action.intent.action, morale=action.morale)
    intent = action.intent
    if action.ingredient is not None:
        events.append(_add_ingredient(activity, owner, action.ingredient))
        intent = intent.replace(
            parts=(Part(reason=Why("ingredient"), dice=activity.ingredient_dice),)
        )
    rolled = _roll(world, dice, project, worker, actor, intent)
    events += [*spent, *rolled.events]
    if action.risk_it and project.last:
        rolled = _reroll(world, dice, project, project.last)
        events += rolled.events
    keeper = rolled.modifiers.card_with(KEEPS_ACTION)
    if keeper and succeeded(rolled.outcome):
        events.append(ActionKept(why=named(keeper.entry.name), subjects=keeper.subjects))
        if is_again and (used := world.one(CYCLE).downtime.get(workers.key(worker))):
            used.pop()
    elif not action.extra:
        world.one(CYCLE).downtime.setdefault(workers.key(worker), []).append(activity.id)
    events += _finish_or_offer_risk(world, dice, project, rolled)
    return concerning(_reported(world, project, events), *(worker.subjects if worker else ()))


def risk(world: World, dice: Dice, project: Project | None = None) -> list[Event]:
    """Throw away the latest roll on a project, by default the only one that can be."""
    number = world.one(CYCLE).number
    among = [project] if project else world[PROJECTS]
    open = [(each, each.last) for each in among if each.last and each.last.cycle == number]
    if not open:
        raise Refusal(
            "No downtime roll can be risked again: it must have fallen short from a "
            f"{world.one(DOWNTIME).risk_from} position, and left its project unfinished (W25).",
            "To risk a roll that may finish its project, give it --risk-it beforehand.",
        )
    if len(open) > 1:
        ids = ", ".join(each.id for each, _ in open)
        raise Refusal("More than one roll can be risked again.", f"Name the project: {ids}.")
    project, last = open[0]
    rolled = _reroll(world, dice, project, last)
    return _reported(
        world, project, rolled.events + _finish_or_offer_risk(world, dice, project, rolled)
    )


def tick(
    world: World, dice: Dice, project: Project, amount: int | None, source: str | None = None
) -> list[Event]:
    """Tick a project with no roll: on the GM's word, or from a room or an ability."""
    why, givers = UNSAID, []
    if source:
        free = _free_ticks(world, project, source, amount or 1)
        amount = amount or min(free.ticks, project.size - project.filled)
        why, givers = named(free.name), subjects_of(in_force(world), [free.power])
        given = world.one(CYCLE).ticks_given
        given[free.power] = given.get(free.power, 0) + amount
    project.last = None
    ticked = clocks.tick(project, 1 if amount is None else amount, why).concerning(*givers)
    return _about(world, project, [ticked, *_finish_or_offer_risk(world, dice, project)])


def _is_reroll(world: World, wanted: ProjectRequest, action: DowntimeAction) -> bool:
    """Whether a card has a failure on this project rolled again, which takes no second action."""
    id, worker = world[PROJECTS].match(wanted.name), action.worker
    failed = isinstance(worker, Character) and replaced_roll(world, worker, "action", action.intent)
    return bool(
        id and failed and any(id in (e.get("clock"), e.get("project")) for e in failed.events)
    )


def _must_be_the_same(world: World, project: Project, wanted: ProjectRequest) -> None:
    alike = wanted.tier in (None, project.tier) and wanted.makes in (None, project.makes)
    if project.activity != wanted.activity.id or not alike:
        raise Refusal(
            f"{project.name} was begun as a different project: {project.activity}, "
            f"tier {project.tier}.",
            f"Work on it with `wo downtime WHO {project.activity} {project.id}`, "
            f"or give it up with `wo downtime remove {project.id}`.",
        )
    job = wanted.job and world[JOBS].find(wanted.job).id
    room = wanted.room and find_room(world, wanted.room)
    given = {"job": job, "room": room, "text": wanted.text, "secret": wanted.secret}
    for key, value in given.items():
        if value and value != getattr(project, key):
            raise Usage(
                f"{project.name} is begun already, so working on it does not set its {key}.",
                f"Leave the option out, or run `wo set projects/{project.id} {key} VALUE`.",
            )


def _add_ingredient(activity: Activity, owner: Character | None, name: str) -> Event:
    if not activity.ingredient_dice:
        raise Usage(f"{activity.name} takes no ingredient.", "Leave out --ingredient.")
    if owner is None:
        raise Usage("Say whose the ingredient is.", "Add --payer WHO.")
    if item := belongings.match_item(owner.valuables, name):
        return belongings.drop(owner, item, "valuables")
    hint = suggestion(name, owner.valuables)
    missing = NotFound(f"{owner.name} has no valuable item called {name}.", hint)
    raise missing.among(name, owner.valuables)


def _waive_wage(world: World, action: DowntimeAction) -> DowntimeAction:
    """Waive a pack's wage, if its master invokes an ability that trades an action for it."""
    master = master_of(world, action.worker) if isinstance(action.worker, Minions) else None
    for name in action.intent.use:
        if master and workers.give_up_action(world, master, name):
            others = tuple(other for other in action.intent.use if other != name)
            action = action.replace(unpaid=True, intent=action.intent.replace(use=others))
    return action


def _check_and_pay(world: World, activity: Activity, action: DowntimeAction) -> list[Event]:
    """Check that the worker has an action for `activity`, and pay minions for theirs."""
    worker = action.worker
    if worker:
        worker.must_be_alive()
    slot = workers.slot_for(workers.slots_left(world, worker), activity.id)
    if slot is None and not action.extra:
        raise Refusal(
            f"{worker.name if worker else 'Imps'}: no downtime action is left to {activity.id} "
            "with in this cycle (W25).",
            "`wo downtime list` shows who has one. For a flashback, or to overrule, add --extra.",
        )
    if not isinstance(worker, Minions) or slot or action.unpaid:
        return []
    cards = WickedSituation(world).in_force(worker)
    if any(effect.get(UNPAID) for card in cards for effect in card.effects.standing):
        return []
    wage, master = world.one(DOWNTIME).minion_pay, master_of(world, worker)
    if master and master.granted(world, UNPAID):
        return []
    return action.pay.charge(world, master, wage, Why("wage", name=worker.name))


def _actor(
    world: World, worker: Worker, action: str | None, *, morale: bool = False
) -> tuple[Actor, list[Event]]:
    if isinstance(worker, Minions):
        return orders.as_roller(world, worker, action, morale=morale)
    if morale:
        raise Refusal("Only a minion pack has morale to spend.", "Leave out --morale.")
    tier = Part(reason=Why("dungeon_tier"), dice=world.one(DUNGEON).tier)
    return worker or NonCharacter(name=Why("imps"), by=IMPS, parts=(tier,)), []


def _roll(
    world: World, dice: Dice, project: Project, worker: Worker, actor: Actor, intent: Intent
) -> ActionResult:
    intent = _for_project(world, project, intent)
    size, before = prepare(world, actor, intent).pools[0].pool.size, project.filled
    rolled = attempt(world, actor, intent, dice)
    project.last = None
    if rolled.position == world.one(DOWNTIME).risk_from and not succeeded(rolled.outcome):
        project.last = LastRoll(
            worker=worker.id if worker else IMPS,
            cycle=world.one(CYCLE).number,
            action=intent.action,
            dice=size,
            effect=intent.effect,
            ticks=project.filled - before,
        )
    return rolled


def _reroll(world: World, dice: Dice, project: Project, last: LastRoll) -> ActionResult:
    """Take the last roll's ticks back, and roll a pool of the same size again."""
    project.filled, project.last = max(0, project.filled - last.ticks), None
    actor, _ = _actor(world, workers.find_worker(world, last.worker), last.action)
    position = world.one(DOWNTIME).risk_position
    again = Intent(action=last.action, position=position, effect=last.effect)
    intent = _for_project(world, project, again)
    if short := last.dice - prepare(world, actor, intent).pools[0].pool.size:
        intent = intent.replace(parts=(*intent.parts, Part(reason=Why("first_roll"), dice=short)))
    rolled = attempt(world, actor, intent, dice)
    return rolled.replace(events=[RiskedIt(name=project.name), *rolled.events])


def _for_project(world: World, project: Project, intent: Intent) -> Intent:
    activity = world[ACTIVITIES][project.activity]
    harder = activity.dice_per_tier * max(0, project.tier - 1)
    return intent.replace(
        parts=(
            *[Part(reason=Why("tier", tier=project.tier), dice=harder)] * bool(harder),
            *intent.parts,
        ),
        marks=("downtime",),
        downtime=activity.id,
        clock=project,
        consequences=not activity.mixed or intent.position != activity.position,
    )


def _reported(world: World, project: Project, events: list[Event]) -> list[Event]:
    """`events` with the project as a subject, and with no ticks if it takes a single roll."""
    kept = [event for event in events if project.size > 1 or not isinstance(event, clocks.Ticked)]
    return _about(world, project, kept)


def _about(world: World, project: Project, events: list[Event]) -> list[Event]:
    """A project has the name of what it makes, or of the prisoner that it works on."""
    made = [each for event in events for each in event.subjects]
    dungeon = world.one(DUNGEON)
    held = [dungeon.subject(place, id) for place, room in dungeon.rooms.items() for id in room.held]
    namesakes = (each for each in (*made, *held) if each.name == project.name)
    return concerning(events, project.subject, *namesakes)


def _finish_or_offer_risk(
    world: World, dice: Dice, project: Project, rolled: ActionResult | None = None
) -> list[Event]:
    """Finish the project if it is full, or else offer any reroll. Extra doses come either way."""
    rules, activity = world.one(DOWNTIME), world[ACTIVITIES][project.activity]
    outcome, full = rolled.outcome if rolled else "", project.filled >= project.size
    notes = {"mixed": activity.mixed or rules.mixed, "critical": rules.critical}
    note = notes.get(outcome, "") if project.size == 1 else ""
    events = works.finish(world, dice, project, note, mixed=outcome == "mixed") if full else []
    extra = rolled.modifiers.total(DOSES) if rolled and activity.doses else 0
    if doses := activity.doses * full + extra:
        volatile = outcome == "mixed" and bool(activity.mixed)
        batch = belongings.doses(project.name, doses, volatile=volatile)
        events += works.hand_over(world, project, batch)
    if project.last and not full:
        events.append(RiskOffered(project=project.id))
    return events


def _free_ticks(world: World, project: Project, name: str, wanted: int) -> workers.FreeTicks:
    gifts = workers.free_ticks(world)
    free = next((s for s in gifts if fold(name) in (fold(s.power), fold(s.name))), None)
    if free is None:
        raise NotFound(
            f"No room or ability called {name} has project ticks left in this cycle.",
            suggestion(name, [free.power for free in gifts]),
        ).among(name, (Candidate.of(free.power, free) for free in gifts))
    if free.activities and project.activity not in free.activities:
        raise Refusal(
            f"{free.name} helps only to {' or '.join(free.activities)}.",
            "To overrule, leave out --from.",
        )
    if not 0 < wanted <= free.ticks:
        raise Refusal(
            f"{free.name} can give from 1 to {free.ticks} more in this cycle.",
            "To overrule, leave out --from.",
        )
    return free
