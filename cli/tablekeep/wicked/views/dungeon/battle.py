"""The words for fighting adventurers."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, advice, counted, wording
from tablekeep.wicked.rules.dungeon.battle import Defended, MoveKind, MoveMade, Slashed
from tablekeep.wicked.rules.pool import Outcome

_MOVES: dict[MoveKind, str] = {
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
def slashed(event: Slashed) -> Words:
    slashes = counted(abs(event.amount), "slash", "slashes")
    if event.down and event.amount:
        return Line(text=f"{event.name} takes {slashes} and is taken out.", tone="great")
    track = heart_track(event.hearts, event.slashes, event.per_heart)
    left = event.hearts * event.per_heart - event.slashes
    verb = "heals" if event.amount < 0 else "takes"
    why = f" with {event.why}" if event.why else ""
    text = f"{event.name} {verb} {slashes}{why}: {left} to go ({track})."
    return Line(text=text, tone="good" if event.amount > 0 else "mixed")


@wording
def moved(event: MoveMade) -> Iterator[str | Line]:
    move = f": {event.move}" if event.move else ""
    yield f"{event.name} {_MOVES[event.kind]}{move} ({event.left} left)."
    if event.kind in ("offensive", "free"):
        yield advice("Name the consequence, then", "wo resist", "wo suffer")


@wording
def defended(event: Defended) -> Iterator[str | Line]:
    stopped = f", and stops {counted(event.stopped, 'slash', 'slashes')}" if event.stopped else ""
    yield f"{event.name} {_DEFENCES[event.outcome]}{stopped}."
    if event.outcome == "critical":
        yield Line(text=f"{event.name} strikes back, for free.", tone="bad")
        yield advice("Make the move", f"wo party attack {event.member}")
