"""Resisting a consequence, with a roll or with a defence (W12, W13)."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.names import fold, suggestion
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules import clocks
from tablekeep.wicked.rules.characters import harm, powers, rollers, tracks
from tablekeep.wicked.rules.characters.character import Character, Consequence, OfCharacter
from tablekeep.wicked.rules.characters.content import ACTIONS
from tablekeep.wicked.rules.characters.modifiers import gather
from tablekeep.wicked.rules.characters.rollers import PreparedPool, RollOptions
from tablekeep.wicked.rules.characters.rules import RESISTANCE, STRESS
from tablekeep.wicked.rules.effects.situation import RollContext
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.pool import Outcome, roll_pool, succeeded
from tablekeep.wicked.rules.warning import RuleBent

_RESISTING = RollContext(kind="resistance")


class Threat(Record):
    """What is being resisted, and by whom."""

    resister: Character
    victim: Character
    lethal: bool = False
    """Whether the GM says that it is death, whatever the position was."""
    unrelated: bool = False
    """Whether it is something other than the victim's open consequence."""

    @property
    def risk(self) -> Consequence | None:
        return None if self.unrelated or self.is_overdue else self.victim.consequence

    @property
    def is_overdue(self) -> bool:
        """Whether it is a death that play went past, and not one that the last roll threatens."""
        risk = None if self.unrelated else self.victim.consequence
        is_fresh = risk and (risk.position == "deadly" or self.victim.bloodied)
        return self.lethal and self.victim.death_due and not is_fresh

    @property
    def death(self) -> bool:
        return self.lethal or (self.risk is not None and self.risk.position == "deadly")


class Resisted(OfCharacter, Event, tag="resisted", public=True):
    """A consequence was resisted."""

    outcome: Outcome
    """How it went. A success or a critical avoids all of it, and the others only part."""
    victim: str
    """The id of the character who faced it."""
    victim_name: str
    """That character's name."""
    death: bool
    """Whether the consequence was death."""
    defence: str | None = None
    """The defence that was spent in place of a roll."""


class ClockDisputed(Event, tag="clock_disputed", public=True):
    """A consequence that ticked a clock was partly resisted. The GM says how many ticks stand."""

    clock: str
    """The clock's id."""
    name: str
    """The clock's name."""
    ticks: int
    """The ticks that it took."""


def prepare(world: World, threat: Threat, options: RollOptions) -> PreparedPool:
    """Check a resistance roll and work out its pool, changing nothing."""
    character = _check(world, threat)
    tracks.must_have_stress(world, character, "resist")
    if risk := threat.risk:
        own = character.consequence
        rolled = own is not None and own.rolled and own.action == risk.action
        if options.action and options.action == harm.barred_action(world, risk, rolled=rolled):
            raise Refusal(
                f"{world[ACTIONS][options.action].name} caused this consequence, "
                f"so {character.name} cannot resist with it (W12).",
                "Choose another action, or add --other if this is a different consequence.",
            )
    return rollers.prepare_pool(world, character, options, _RESISTING)


def resist(world: World, threat: Threat, options: RollOptions, dice: Dice) -> list[Event]:
    character, roller = threat.resister, prepare(world, threat, options)
    roll = roll_pool(world, roller.pool, dice)
    outcome, events = rollers.settle(world, roller, roll, dice)
    events += _close_consequence(world, threat, outcome, again=bool(roller.failed))
    if roller.failed:
        paid = [
            n for n in roller.failed.values("stress", "amount", character=character.id) if n > 0
        ]
        events += tracks.give_stress(world, character, -paid[0], Why("rerolled")) if paid else []
    cost, why = world.one(RESISTANCE).stress[outcome], Why("resisting")
    cost, relief = roller.modifiers.stress_for("resistance", cost) if cost > 0 else (cost, None)
    if relief:
        why = Why("resisting_with", power=relief.entry.name)
    stressed = tracks.give_stress(world, character, cost, why)
    events += concerning(stressed, *(relief.subjects if relief else ()))
    events += rollers.apply_outcome(world, roller, outcome, dice)
    return sorted(events, key=lambda event: isinstance(event, harm.Died))  # Death is told last.


def defend(
    world: World, threat: Threat, name: str, dice: Dice, use: Sequence[str] = ()
) -> list[Event]:
    """Spend a defence: a success, with no roll and no stress. With no name, the first unspent."""
    character = _check(world, threat)
    if not world.one(STRESS).defences_when_full:
        tracks.must_have_stress(world, character, "use a defence")
    sources = powers.in_force(world, character)
    owned = powers.defences(world, character, sources)
    ready = powers.ready_defences(world, character, sources)
    source = powers.match_power(sources, name)
    id = source.entry.id if source else fold(name) or next(iter(ready), "")
    if id and id not in owned:
        unknown = Refusal(
            f"{character.name} has no defence called {name}.", suggestion(name, owned)
        )
        raise unknown.among(name, [c for c in powers.candidates(sources) if c.key in owned], owned)
    if id not in ready:
        raise Refusal(
            f"{character.name} has spent {'that defence' if ready else 'every defence'} (W12).",
            f"Still ready: {', '.join(ready)}." if ready else "Defences come back at recovery.",
        )
    modifiers = gather(world, _RESISTING, sources, character, use)
    character.defences_used.append(id)
    resisted, *events = _close_consequence(world, threat, "success", id)
    resisted = resisted.concerning(*powers.subjects_of(sources, [id]))
    return [resisted, *events, *modifiers.pay_and_trigger("success", dice, rolled=False)]


def _check(world: World, threat: Threat) -> Character:
    """The resister, if this may be resisted."""
    threat.resister.must_be_alive()
    threat.victim.must_be_alive()
    if harm.resistance_bar(world, threat.risk, death=threat.death):
        reason = (threat.risk and threat.risk.barred_by) or "a house rule"
        raise Refusal(
            f"This consequence cannot be resisted: {reason} forbids it.",
            f"Settle it with `wo suffer {threat.victim.id}`, "
            "or add --other if this is a different consequence.",
        )
    return threat.resister


def _close_consequence(
    world: World,
    threat: Threat,
    outcome: Outcome,
    defence: str | None = None,
    *,
    again: bool = False,
) -> list[Event]:
    victim, risk, death = threat.victim, threat.risk, threat.death
    resisted = Resisted(
        **threat.resister.about,
        outcome=outcome,
        victim=victim.id,
        victim_name=victim.name,
        death=death,
        defence=defence,
    )
    events: list[Event] = [resisted.concerning(victim.subject)]
    if risk:
        victim.consequence = None
        events += take_back(world, risk, outcome)
    elif threat.is_overdue:
        victim.death_due = False
    elif not (threat.unrelated or death):
        events += _come_late(world, victim, outcome, improves=again or bool(defence))
    if death and outcome == "failure":
        events.append(harm.die(victim, Why("failed_resistance")))
    return events


def _come_late(world: World, victim: Character, outcome: Outcome, *, improves: bool) -> list[Event]:
    """With no consequence open, this may be for the one that the last command settled.

    A defence or a reroll `improves` on a partial resistance. Else it can only be for a new one.
    """
    last = next((es for es in world.lately() if any(e["type"] != "used" for e in es)), ())
    resisted = [e for e in last if e["type"] == Resisted.tag and e["victim"] == victim.id]
    if resisted and improves and not succeeded(resisted[0]["outcome"]):
        disputed = [e for e in last if e["type"] == ClockDisputed.tag]
        risks = (
            Consequence(position="default", clock=e["clock"], ticks=e["ticks"]) for e in disputed
        )
        return [event for risk in risks for event in take_back(world, risk, outcome)]
    harms = (harm.Suffered.tag, harm.Shocked.tag, harm.Bloodied.tag)
    is_taken = any(e["type"] in harms and e["character"] == victim.id for e in last)
    if is_taken or (resisted and improves):
        return [
            RuleBent(why=Why("settled", name=victim.name), rule="W12", subjects=victim.subjects)
        ]
    return []


def take_back(world: World, risk: Consequence, outcome: Outcome) -> list[Event]:
    """Undo the danger clock's ticks, if the consequence was wholly avoided."""
    clock = harm.ticked_by(world, risk)
    if not clock or not risk.ticks:
        return []
    if succeeded(outcome):
        return [clocks.tick(clock, -risk.ticks, Why("resisted"))]
    return [ClockDisputed.copied_from(clock, clock=clock.id, ticks=risk.ticks)]
