"""Fighting adventurers: slashes on their hearts, and their moves (W32)."""

from typing import Annotated, Any, Literal, TypeAlias

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Bearer
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.record import SPARSE
from tablekeep.core.world import World
from tablekeep.wicked.rules.characters.actions import ActionResult
from tablekeep.wicked.rules.characters.modifiers import roll_with
from tablekeep.wicked.rules.cycle import loot
from tablekeep.wicked.rules.dungeon.parties import Foe, OfFoe
from tablekeep.wicked.rules.effects.language import FOE_DICE
from tablekeep.wicked.rules.effects.situation import RollContext, WickedSituation
from tablekeep.wicked.rules.labels import UNSAID, Why, named
from tablekeep.wicked.rules.pool import Outcome, Part, Pool, gm_dice, succeeded
from tablekeep.wicked.rules.warning import RuleBent

MoveKind: TypeAlias = Literal["offensive", "defensive", "free", "wasted"]


class Slashed(OfFoe, Event, tag="slashed", public=True):
    """An adventurer's or a hireling's hearts were slashed, or healed."""

    amount: int
    """The slashes marked; negative if they were healed."""
    slashes: int
    """The slashes that are marked now."""
    hearts: int
    """How many hearts they have in all."""
    per_heart: int
    """The slashes that take out one heart."""
    down: bool
    """Whether they are out of the fight."""
    why: Why = UNSAID
    """The cause, if it is not the roll before."""
    by: Annotated[str, SPARSE] = ""
    """Who dealt them, such as `characters/grok`, if any card could ask."""


class MoveMade(OfFoe, Event, tag="adventurer_move", public=True):
    """An adventurer or a hireling used up a move."""

    kind: MoveKind
    """How: to attack, to defend, to attack with a move that a critical earned, or on a lock."""
    move: str
    """What they did."""
    left: int
    """How many moves they have left."""


class Defended(OfFoe, Event, tag="adventurer_defended", public=True):
    """A defensive move was rolled."""

    outcome: Outcome
    """How it went."""
    stopped: int
    """How many slashes it stopped."""


def slash(world: World, foe: Foe, amount: int, why: Why = UNSAID) -> list[Event]:
    """Mark slashes, or heal them if `amount` is negative. Whoever is taken out adds to the loot."""
    member, rules = foe.member, foe.rules
    if amount > 0:
        _must_stand(foe)
    most = foe.hearts * rules.slashes
    before = min(most, member.slashes)
    member.slashes = max(0, min(most, before + amount))
    events: list[Event] = [
        Slashed(
            **foe.about,
            amount=member.slashes - before,
            slashes=member.slashes,
            hearts=foe.hearts,
            per_heart=rules.slashes,
            down=not foe.slashes_left,
            why=why,
        )
    ]
    reward = rules.hireling_loot if member.hireling else world.one(loot.LOOT).per_adventurer
    if not foe.slashes_left and not member.looted and reward:
        member.looted = True
        events.append(loot.gain(world, reward, Why("downed"), apart=foe.party.loot_apart))
    return events


def strike(
    world: World, foe: Foe, blow: ActionResult, dice: Dice, *, defends: bool = False
) -> list[Event]:
    """Mark what an action roll is worth (W8), after a defensive move if one is meant and works."""
    _must_stand(foe)
    if not blow.ticks:
        return []
    if defends and blow.outcome != "critical":
        given = blow.modifiers.parts_of(FOE_DICE)
        events = defend(world, foe, dice, slashes=blow.ticks, given=given)
        return credited(world, events, blow.modifiers.who)
    return credited(world, slash(world, foe, blow.ticks), blow.modifiers.who)


def credited(world: World, events: list[Event], who: Bearer | None) -> list[Event]:
    """`events`, with their slashes put down to a character or a minion pack."""
    if not (who and who.sort in ("character", "minions") and "event:slashed" in world.index):
        return events
    (by,) = WickedSituation(world).subjects(who)
    return [e.replace(by=by.ref).concerning(by) if isinstance(e, Slashed) else e for e in events]


def attack(foe: Foe, move: str = "", *, force: bool = False) -> MoveMade:
    """Make an offensive move. What it inflicts is the GM's to say."""
    _must_stand(foe)
    if foe.member.free_moves:
        foe.member.free_moves -= 1
        return MoveMade(**foe.about, kind="free", move=move, left=foe.moves_left)
    return spend_move(foe, "offensive", move, force=force)


def defend(
    world: World,
    foe: Foe,
    dice: Dice,
    *,
    slashes: int = 0,
    move: str = "",
    bonus: int = 0,
    critical: bool = False,
    force: bool = False,
    given: tuple[Part, ...] = (),
    is_marked: bool = False,
) -> list[Event]:
    """Resist an action with a defensive move, and mark those of its `slashes` that get through."""
    _must_stand(foe)
    if critical and not force:
        raise Refusal(
            "No defensive move works against a critical (W32).",
            f"Mark the blow with `wo party slash {foe.id} {slashes}`, or add --force to overrule.",
        )
    made = spend_move(foe, "defensive", move, force=force)
    parts = (Part(reason=Why("their_tier"), dice=foe.member.tier), *given, *gm_dice(bonus))
    who = named(made.name)
    pool = Pool(
        kind="adventurer", parts=parts, who=who, what=Why("defensive_move"), subjects=made.subjects
    )
    roll = roll_with(world, pool, RollContext(kind="adventurer", by=None), dice, who=foe.member)
    partial = min(slashes, foe.rules.partial) if roll.outcome == "mixed" else 0
    stopped = slashes if succeeded(roll.outcome) else partial
    foe.member.free_moves += roll.outcome == "critical"
    events: list[Event] = [
        made,
        *roll.events,
        Defended(**foe.about, outcome=roll.outcome, stopped=stopped),
    ]
    change = -stopped if is_marked else slashes - stopped
    return events + (slash(world, foe, change) if change else [])


def defend_late(world: World, foe: Foe, dice: Dice, *, slashes: int, **terms: Any) -> list[Event]:
    """`defend`, as a command of its own. With no `slashes` it answers a blow just marked."""
    last = next(iter(world.lately()), ())
    own = [e for e in last if (e.get("party"), e.get("member")) == (foe.party.id, foe.id)]
    marked = sum(event["amount"] for event in own if event["type"] == Slashed.tag)
    if marked <= 0 or any(event["type"] == Defended.tag for event in own):
        return defend(world, foe, dice, slashes=slashes, **terms)
    outcomes = [event["outcome"] for event in last if event["type"] in ("roll", "team_up")]
    if not slashes and ("critical" not in outcomes or terms["force"]):
        return defend(world, foe, dice, slashes=marked, is_marked=True, **terms)
    late = RuleBent(why=Why("marked", name=foe.member.name), subjects=foe.about["subjects"])
    return [*defend(world, foe, dice, slashes=slashes, **terms), *[late] * bool(outcomes)]


def spend_move(foe: Foe, kind: MoveKind, move: str = "", *, force: bool = False) -> MoveMade:
    if foe.moves_left:
        foe.member.moves_made += 1
    elif not force:
        raise Refusal(f"{foe.member.name} has no moves left (W32).", "To overrule, add --force.")
    return MoveMade(**foe.about, kind=kind, move=move, left=foe.moves_left)


def _must_stand(foe: Foe) -> None:
    if not foe.slashes_left:
        raise Refusal(
            f"{foe.member.name} is already out of the fight.",
            f"To bring them back, heal a slash: `wo party slash {foe.id} -1`.",
        )
