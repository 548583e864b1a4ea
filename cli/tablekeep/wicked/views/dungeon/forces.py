"""The words for minion packs and adventuring parties."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Tone, Words, advice, counted, toned, worded, wording
from tablekeep.wicked.rules.dungeon import battle, minions, orders, parties
from tablekeep.wicked.rules.pool import Outcome

worded(orders.UpgradeUsed, lambda e: f"{e.name}: used {e.upgrade_name}, {e.left} left this cycle.")
worded(parties.PartyFormed, lambda e: f"New party: {e.name}.")
worded(parties.MemberLeft, lambda e: f"{e.name} leaves the party.")
worded(parties.Disbanded, lambda e: f"Removed the party {e.name}.")


@wording
def morale_changed(event: minions.MoraleChanged) -> Words:
    if not event.amount:
        return toned(f"{event.name}: morale stays at {event.total}.", "aside")
    why = f" ({event.why})" if event.why else ""
    text = f"{event.name}: {event.amount:+} morale{why}, now {event.total}."
    return toned(text, "good" if event.amount > 0 else "plain")


_CONDITIONS: dict[orders.Condition, tuple[str, Tone]] = {
    "fit": ("back at full strength", "good"),
    "bloodied": ("bloodied until recovery", "bad"),
    "destroyed": ("wiped out", "bad"),
}


@wording
def condition_changed(event: orders.ConditionChanged) -> Words:
    if event.returns:
        return [
            toned(f"{event.name}: down. Their player says what becomes of them.", "bad"),
            advice("To have them back", f"wo downtime WHO recruit {event.minions}"),
        ]
    text, tone = _CONDITIONS[event.condition]
    return toned(f"{event.name}: {text}.", tone)


def rank(hireling: bool, tier: int) -> str:
    return "hireling" if hireling else f"tier {tier}"


@wording
def member_joined(event: parties.MemberJoined) -> Words:
    hearts = counted(event.hearts, "heart")
    about = f"{event.role}, {rank(event.hireling, event.tier)}, {hearts}"
    return f"{event.name} ({about}) joins {event.party_name}."


_MOVES: dict[battle.MoveKind, str] = {
    "offensive": "makes an offensive move",
    "defensive": "makes a defensive move",
    "free": "makes a free offensive move",
    "wasted": "wastes a move",
}
_DEFENCES: dict[Outcome, str] = {
    "failure": "resists none of it",
    "mixed": "resists part of it",
    "success": "resists all of it",
    "critical": "resists all of it",
}


def heart_track(hearts: int, slashes: int, per_heart: int) -> str:
    """Hearts that are whole (♥), slashed (/) and gone (x)."""
    gone, part = divmod(min(slashes, hearts * per_heart), per_heart)
    return "♥" * (hearts - gone - bool(part)) + "/" * bool(part) + "x" * gone


@wording
def slashed(event: battle.Slashed) -> Words:
    slashes = counted(abs(event.amount), "slash", "slashes")
    if event.down and event.amount:
        return toned(f"{event.name} takes {slashes} and is taken out.", "great")
    track = heart_track(event.hearts, event.slashes, event.per_heart)
    left = event.hearts * event.per_heart - event.slashes
    verb = "heals" if event.amount < 0 else "takes"
    why = f" with {event.why}" if event.why else ""
    text = f"{event.name} {verb} {slashes}{why}: {left} to go ({track})."
    return toned(text, "good" if event.amount > 0 else "mixed")


@wording
def move_made(event: battle.MoveMade) -> Iterator[str | Line]:
    move = f": {event.move}" if event.move else ""
    yield f"{event.name} {_MOVES[event.kind]}{move} ({event.left} left)."
    if event.kind in ("offensive", "free"):
        yield advice("Name the consequence, then", "wo resist", "wo suffer")


@wording
def defended(event: battle.Defended) -> Iterator[str | Line]:
    stopped = f", and stops {counted(event.stopped, 'slash', 'slashes')}" if event.stopped else ""
    yield f"{event.name} {_DEFENCES[event.outcome]}{stopped}."
    if event.outcome == "critical":
        yield toned(f"{event.name} strikes back, for free.", "bad")
        yield advice("Make the move", f"wo party attack {event.member}")
