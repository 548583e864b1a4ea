"""What drives a wicked one: the knell, going feral, compels, flashbacks and struggles (W13-W17)."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.events import Event, concerning
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters import invoking, rollers, tracks
from tablekeep.wicked.rules.characters.actions import ActionResult, Intent, attempt
from tablekeep.wicked.rules.characters.character import Character, OfCharacter
from tablekeep.wicked.rules.characters.content import CALLINGS, IMPULSES
from tablekeep.wicked.rules.characters.modifiers import gather
from tablekeep.wicked.rules.characters.powers import in_force
from tablekeep.wicked.rules.characters.rules import HEARTS, STRESS
from tablekeep.wicked.rules.effects.language import COMPELS
from tablekeep.wicked.rules.effects.situation import RollContext
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.pool import Part, best, roll_pools

Answer: TypeAlias = Literal["follow", "resist"]


class Compelled(OfCharacter, Event, tag="compel", public=True):
    """A dark impulse was compelled."""

    impulse: str | None = None
    """The impulse's name."""
    text: str = ""
    """What the impulse is like."""
    answer: Answer | None = None
    """What the player chose; left out if they have yet to."""


class FlashedBack(OfCharacter, Event, tag="flashback", public=True):
    """The story went back to something that a character did earlier."""

    text: str
    """What they did."""
    suits: str
    """What their calling's flashbacks can be about."""
    downtime: bool
    """Whether it is a downtime action, for which they also pay a cost."""


class KnellRolled(OfCharacter, Event, tag="knell", public=True):
    """A dying character took one last action."""


def compel(
    world: World,
    character: Character,
    answer: Answer | None,
    dice: Dice,
    by: Character | None = None,
    use: Sequence[str] = (),
) -> list[Event]:
    """Follow the impulse for a dark heart, or hold it back for stress. `by` fares the same."""
    character.must_be_alive()
    if by and (by is character or not by.granted(world, COMPELS)):
        raise Refusal(
            f"{by.name} has no ability that compels {character.name}.",
            "Anyone may suggest a compel for the GM to make: leave out --by.",
        )
    event = Compelled(**character.about, answer=answer)
    if character.impulse:
        impulse = world[IMPULSES][character.impulse]
        event = event.replace(impulse=impulse.name, text=impulse.text)
    events: list[Event] = [event]
    if answer == "follow":
        hearts = world.one(HEARTS).compel
        events += [
            tracks.give_hearts(world, c, hearts, Why("compel")) for c in (character, by) if c
        ]
    elif answer == "resist":
        cost, context = world.one(STRESS).compel, RollContext(kind=None, marks=("compel",))
        bearing = gather(world, context, in_force(world, character), character, use)
        own, cause = bearing.stress_for("compel", cost)
        why = Why("holding_back_with", power=cause.entry.name) if cause else Why("holding_back")
        paid = tracks.spend_stress(world, character, own, why)
        events += concerning(paid, *(cause.subjects if cause else ()))
        for invoked in (each for each in bearing.applied if each.stress is not None):
            events += invoking.invoke(invoked, dice)
        events += tracks.give_stress(world, by, cost, Why("refused_compel")) if by else []
    return events


def flash_back(
    world: World, character: Character, text: str = "", *, downtime: bool = False
) -> list[Event]:
    character.must_be_alive()
    paid = tracks.spend_stress(world, character, world.one(STRESS).flashback, Why("flashback"))
    suits = world[CALLINGS][character.calling].flashbacks
    return [FlashedBack(**character.about, text=text, suits=suits, downtime=downtime), *paid]


def turn_feral(world: World, character: Character) -> list[Event]:
    """Go feral on the GM's word, or after a hand edit filled the track."""
    character.must_be_alive()
    if not tracks.stressed_out(world, character):
        missing = world.one(STRESS).max - character.stress
        return tracks.give_stress(world, character, missing, Why("on_gms_word"))
    if character.feral == "done":
        raise Refusal(
            f"{character.name} has already acted out their impulse (W14).",
            "The track stays full until recovery.",
        )
    if character.feral == "due":
        return [tracks.feral_notice(world, character)]
    return tracks.go_feral(world, character)


def act_feral(world: World, character: Character, intent: Intent, dice: Dice) -> ActionResult:
    if not tracks.stressed_out(world, character):
        raise Refusal(
            f"{character.name} is not feral: their stress track is not full (W14).",
            f"Use `wo roll`, or overrule with a bare `wo feral {character.id}` first.",
        )
    turned = [] if tracks.is_feral(world, character) else turn_feral(world, character)
    act = attempt(world, character, intent, dice)
    return act.replace(events=turned + act.events)


def knell(
    world: World, character: Character, intent: Intent, watching: Sequence[Character], dice: Dice
) -> ActionResult:
    if not character.dead or not character.dark_hearts:
        state = "has no dark hearts left" if character.dead else "is alive"
        raise Refusal(
            f"{character.name} {state}, and a death knell is for those who die with some (W13).",
            f"Death is `wo suffer {character.id} death`; `wo adjust` changes dark_hearts.",
        )
    if intent.heart:
        raise Usage("A death knell spends every dark heart already.", "Leave out --heart.")
    for ally in watching:
        ally.must_be_alive()
    rules, hearts = world.one(HEARTS), character.dark_hearts
    last = intent.replace(
        parts=(*intent.parts, Part(reason=Why("hearts"), dice=hearts * rules.dice)),
        dying=True,
        consequences=False,
    )
    act = attempt(world, character, last, dice)
    events = [KnellRolled(**character.about), *act.events]
    events.append(tracks.give_hearts(world, character, -character.dark_hearts, Why("knell")))
    why = Why("watching", name=character.name)
    for ally in dict.fromkeys(watching):
        gained = tracks.give_hearts(world, ally, rules.knell, why)
        events.append(gained.concerning(character.subject))
    return act.replace(events=events)


class Rival(Record):
    """One character in a struggle."""

    character: Character
    actions: tuple[str, ...]
    """The id of the action that they roll, then of those that they fall back on after ties."""
    heart: bool = False


class Struggled(Event, tag="struggle", public=True):
    """A round of a power struggle was decided, or tied."""

    leaders: tuple[str, ...]
    """The names of those with the best result."""
    winner: str | None = None
    """The id of the character who prevails; left out on a tie."""
    goes_on: bool = False
    """Whether those who tied have named other actions, and roll them now."""


def struggle(world: World, sides: Sequence[Rival], dice: Dice) -> list[Event]:
    """Roll until one prevails, or until someone in a tie has named no other action."""
    _check_rivals(sides)
    events: list[Event] = []
    while True:
        ready = []
        for side in sides:
            options = rollers.RollOptions(action=side.actions[0], heart=side.heart)
            context = RollContext(kind="struggle")
            ready.append(rollers.prepare_pool(world, side.character, options, context))
        rolls = roll_pools(world, [roller.pool for roller in ready], dice)
        events += rolls
        outcomes = []
        for roller, roll in zip(ready, rolls, strict=True):
            outcome, changes = roller.modifiers.settle(roll, dice)
            events += [*changes, *rollers.apply_outcome(world, roller, outcome, dice)]
            outcomes.append(outcome)
        top = best(outcomes)
        sides = [
            side.replace(actions=side.actions[1:], heart=False)
            for side, outcome in zip(sides, outcomes, strict=True)
            if outcome == top
        ]
        winner = sides[0].character.id if len(sides) == 1 else None
        goes_on = not winner and all(side.actions for side in sides)
        names = tuple(side.character.name for side in sides)
        ended = Struggled(leaders=names, winner=winner, goes_on=goes_on)
        events.append(ended.concerning(*(side.character.subject for side in sides)))
        if not goes_on:
            return events


def _check_rivals(sides: Sequence[Rival]) -> None:
    if len({side.character.id for side in sides}) < max(2, len(sides)):
        raise Refusal(
            "A power struggle is between two or more different characters (W17).",
            "Name each once, with their action: wo struggle grok smash vex trick.",
        )
    for side in sides:
        side.character.must_be_alive()
        if len(set(side.actions)) < len(side.actions):
            raise Refusal(
                f"After a tie, {side.character.name} must roll a different action (W17).",
                "Name each action once.",
            )
