"""The action roll, for characters, minions and bare pools alike (W5-W8)."""

from collections.abc import Sequence

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event, concerning
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules import clocks, pool
from tablekeep.wicked.rules.characters import harm, rollers, tracks
from tablekeep.wicked.rules.characters.character import (
    CHARACTERS,
    Character,
    Consequence,
    OfCharacter,
)
from tablekeep.wicked.rules.characters.modifiers import Modifiers, RollResult, gather
from tablekeep.wicked.rules.characters.powers import in_force
from tablekeep.wicked.rules.characters.rollers import Actor, PreparedPool, RollOptions
from tablekeep.wicked.rules.characters.rules import ACTION_RULES, HEARTS
from tablekeep.wicked.rules.effects import language
from tablekeep.wicked.rules.effects.situation import Mark, RollContext
from tablekeep.wicked.rules.labels import UNSAID, Why


class Teammate(Record):
    """An ally who rolls too."""

    character: Character
    action: str | None = None
    """The id of their action, if it is not the leader's."""
    heart: bool = False


class Intent(RollOptions):
    """Everything that the table decides before an action roll."""

    position: pool.Position = "default"
    effect: pool.Level = "default"
    bargain: str | None = None
    """The price of a dark bargain; empty if it is left unsaid."""
    go_hard: bool = False
    assists: tuple[Character, ...] = ()
    team: tuple[Teammate, ...] = ()
    marks: tuple[Mark, ...] = ()
    downtime: str = ""
    foe: str = ""
    """The `ref` of the adventurer or faction that it is against."""
    clock: clocks.Tickable | None = None
    """The clock that the action fills."""
    danger: clocks.Tickable | None = None
    """The clock that its consequence fills."""
    consequences: bool = True
    """Whether a failure or a mixed result leaves a consequence open."""
    stress: int = 0
    """What the roll itself costs the character, as a spell does."""
    stress_for: Why = UNSAID
    dying: bool = False
    """Whether it is a death knell, which the dead may roll."""


class PreparedAction(Record):
    """An action roll with all of its changes made, before any die is rolled."""

    pools: Sequence[PreparedPool]
    """The leader's first."""
    helpers: Sequence[tuple[Character, Modifiers]]
    position: pool.Position
    effect: pool.Level

    @property
    def teamwork(self) -> bool:
        return any(roller.modifiers.card_with(language.TEAMWORK) for roller in self.pools)


class ActionResult(RollResult):
    """An action roll, with all that followed from it."""

    position: pool.Position
    effect: pool.Level
    ticks: int
    """What it is worth on a clock, or in slashes."""


class Bargained(Event, tag="bargain", public=True):
    """A dark bargain was taken, and its price is due whatever the dice say."""

    price: str
    """The price, if it was written down."""


class WentHard(Event, tag="go_hard", public=True):
    """Position was traded for effect."""


class Assisted(OfCharacter, Event, tag="assist", public=True):
    """An ally added to the effect, and shares the risk."""


class TeamedUp(Event, tag="team_up", public=True):
    """Several rolled, and the best result counts."""

    outcome: pool.Outcome
    """The result that counts."""


def prepare(world: World, actor: Actor, intent: Intent) -> PreparedAction:
    """Check an action roll and work out its pools, position and effect, changing nothing."""
    _check(world, actor, intent)
    marks: tuple[Mark, ...] = (*intent.marks, "team-up") if intent.team else intent.marks
    terms = {"position": intent.position, "effect": intent.effect, "foe": intent.foe}
    context = RollContext(kind="action", marks=marks, downtime=intent.downtime).replace(**terms)
    lead = rollers.prepare_pool(world, actor, intent, context.replace(going_hard=intent.go_hard))
    team = []
    for mate in intent.team:
        options = RollOptions(action=mate.action or intent.action, heart=mate.heart)
        team.append(rollers.prepare_pool(world, mate.character, options, context))
    for helper in intent.assists if world.one(ACTION_RULES).assist_stress else ():
        if not _has_assisted(lead, helper):
            tracks.must_have_stress(world, helper, "assist")
    assisting = RollContext(kind=None, marks=("assist",)).replace(**terms)
    helpers = [(c, gather(world, assisting, in_force(world, c), c)) for c in intent.assists]
    parts = [*lead.pool.parts, *(part for _, given in helpers for part in given.parts)]
    if intent.bargain is not None:
        parts.append(pool.Part(reason=Why("bargain"), dice=world.one(ACTION_RULES).bargain_dice))
    lead = lead.replace(pool=lead.pool.replace(parts=tuple(parts)))
    position, effect = _stakes(world, intent, [lead.modifiers, *(given for _, given in helpers)])
    stakes = {"position": position, "effect": effect, "teamed": bool(team)}
    ready = [roller.replace(pool=roller.pool.replace(**stakes)) for roller in (lead, *team)]
    return PreparedAction(pools=ready, helpers=helpers, position=position, effect=effect)


def attempt(
    world: World, actor: Actor, intent: Intent, dice: Dice, ready: PreparedAction | None = None
) -> ActionResult:
    """Make an action roll and apply all that follows, short of the consequence itself."""
    ready = ready or prepare(world, actor, intent)
    rolling = [roller.character for roller in ready.pools if roller.character]
    feral = [character for character in rolling if tracks.is_feral(world, character)]
    outcome, events = _roll(world, ready, dice)
    events += _extras_paid(world, intent, ready, outcome, dice)
    lead = ready.pools[0]
    if intent.stress and isinstance(actor, Character) and not lead.failed:
        events += tracks.give_stress(world, actor, intent.stress, intent.stress_for)
    for character in feral:
        character.feral = "done"
        hearts = world.one(HEARTS).feral
        events.append(tracks.give_hearts(world, character, hearts, Why("feral_act")))
    for id in lead.failed.exposed if lead.failed else ():
        # What they shared goes with the failure, or is faced afresh if they take part again.
        ally = world[CHARACTERS].get(id)
        if ally and (pool.succeeded(outcome) or ally in (*intent.assists, *rolling)):
            ally.consequence = None
    for roller in ready.pools:
        if roller.character:
            rerolled = roller.modifiers.card_with(language.REROLL)
            events += harm.drop_consequence(world, roller.character, rerolled=bool(rerolled))
    ticks = world.one(clocks.CLOCK_RULES).ticks[ready.effect][outcome]
    ticks = ticks and max(0, ticks + ready.pools[0].modifiers.total(language.TICKS))
    if intent.clock:
        why = Why("effect", outcome=outcome, effect=ready.effect)
        events.append(clocks.tick(intent.clock, ticks, why))
    events += _risk(world, intent, ready, outcome)
    return ActionResult(
        events=concerning(events, *actor.subjects),
        outcome=outcome,
        modifiers=ready.pools[0].modifiers,
        position=ready.position,
        effect=ready.effect,
        ticks=ticks,
    )


def _check(world: World, actor: Actor, intent: Intent) -> None:
    rules = world.one(ACTION_RULES)
    involved = [*intent.assists, *(mate.character for mate in intent.team)]
    if isinstance(actor, Character) and not intent.dying:
        involved.append(actor)
    for character in involved:
        character.must_be_alive()
        if involved.count(character) > 1:
            raise Refusal(
                f"{character.name} can take only one part in a roll (W7).",
                "Name each character once: as the roller, with --assist or with --team.",
            )
    if len(intent.assists) > rules.max_assists:
        raise Refusal(
            f"At most {rules.max_assists} can assist one roll (W7).",
            "Let the others roll too with --team, or raise rules.action.max_assists.",
        )
    if intent.go_hard and intent.position == "deadly" and not rules.go_hard_at_deadly:
        raise Refusal(
            "There is no going hard in a deadly position (W7).",
            "Leave out --go-hard, or raise the effect yourself with --effect.",
        )


def _has_assisted(lead: PreparedPool, helper: Character) -> bool:
    """Whether they have paid already, for the roll that this one replaces."""
    return bool(lead.failed and helper.id in lead.failed.values("assist", "character"))


def _stakes(
    world: World, intent: Intent, bearing: list[Modifiers]
) -> tuple[pool.Position, pool.Level]:
    """The position and the effect that the GM set, as pushes and powers change them."""
    rules = world.one(ACTION_RULES)
    safer = (
        sum(m.total(language.POSITION) for m in bearing) + intent.go_hard * rules.go_hard_position
    )
    stronger = (
        sum(m.total(language.EFFECT) for m in bearing) + intent.go_hard * rules.go_hard_effect
    )
    stronger += len(intent.assists) * rules.assist_effect
    floors = [floor for m in bearing for floor in m.values(language.LEAST_EFFECT)]
    start = min((intent.effect, *floors), key=pool.LEVELS.index)
    position = pool.shifted(pool.POSITIONS, intent.position, safer)
    return position, pool.shifted(pool.LEVELS, start, stronger)


def _roll(world: World, ready: PreparedAction, dice: Dice) -> tuple[pool.Outcome, list[Event]]:
    rolls = pool.roll_pools(world, [roller.pool for roller in ready.pools], dice)
    pairs = zip(ready.pools, rolls, strict=True)
    results = [rollers.settle(world, roller, roll, dice) for roller, roll in pairs]
    events = [event for _, rolled in results for event in rolled]
    outcome = pool.best(own for own, _ in results)
    team = len(rolls) > 1
    if team:
        successes = sum(pool.succeeded(roll.outcome) for roll in rolls)
        if ready.teamwork and successes >= world.one(pool.POOL).critical:
            outcome = "critical"
        events.append(TeamedUp(outcome=outcome))
    for roller, (own, _) in zip(ready.pools, results, strict=True):
        events += rollers.apply_outcome(world, roller, own, dice)
        spared = not team or (ready.teamwork and own != "failure")
        if failed := ready.pools[0].failed:
            spared |= roller.pool.character in failed.values("roll", "character")
        if roller.character and not spared and (cost := world.one(ACTION_RULES).team_stress[own]):
            cost = roller.modifiers.stress_for("team-up", cost)[0] if cost > 0 else cost
            events += tracks.give_stress(world, roller.character, cost, Why("team_up", outcome=own))
    return outcome, events


def _extras_paid(
    world: World, intent: Intent, ready: PreparedAction, outcome: pool.Outcome, dice: Dice
) -> list[Event]:
    events: list[Event] = [WentHard()] if intent.go_hard else []
    lead = ready.pools[0]
    if intent.bargain is not None and not (lead.failed and lead.failed.had(Why("bargain"))):
        events.append(Bargained(price=intent.bargain))
    for helper, modifiers in ready.helpers:
        events.append(Assisted(**helper.about))
        if _has_assisted(lead, helper):
            continue
        cost, _ = modifiers.stress_for("assist", world.one(ACTION_RULES).assist_stress)
        events += tracks.spend_stress(world, helper, cost, Why("assist"))
        events += modifiers.pay_and_trigger(outcome, dice, rolled=False)
    return events


def _risk(
    world: World, intent: Intent, ready: PreparedAction, outcome: pool.Outcome
) -> list[Event]:
    """Tick the danger clock, and leave the consequence open on everyone who is exposed to it."""
    if pool.succeeded(outcome):
        return []
    events: list[Event] = []
    shared = risk = Consequence(position=ready.position, action=intent.action)
    if intent.danger:
        amount = world.one(clocks.CLOCK_RULES).danger[ready.position]
        why = Why("position", outcome=outcome, position=ready.position)
        ticked = clocks.tick(intent.danger, amount, why)
        events.append(ticked)
        risk = shared.replace(clock=ticked.clock, ticks=ticked.amount)
    if not intent.consequences:
        return events
    for roller in ready.pools:
        # Only the leader holds the ticks, so that they cannot be resisted away twice.
        leads = roller is ready.pools[0]
        own = risk if leads else shared
        bar = roller.modifiers.card_with(language.NO_RESISTING)
        action = roller.action and roller.action.id
        own = own.replace(action=action, barred_by=bar and bar.entry.name)
        faced = harm.face(world, roller.character, own, roller.modifiers.cards, shared=not leads)
        events.append(faced.concerning(*bar.subjects) if bar else faced)
    for helper, modifiers in ready.helpers:
        if outcome == "failure" or not modifiers.card_with(language.HIDDEN_HELP):
            events += harm.set_aside(helper)
            events.append(
                harm.face(world, helper, shared.replace(rolled=False), modifiers.cards, shared=True)
            )
    return events
