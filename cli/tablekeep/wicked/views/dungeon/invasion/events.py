"""The words for what happens in an invasion."""

from collections.abc import Iterator

from tablekeep.views.wording import Line, Words, advice, aside, toned, worded, wording
from tablekeep.wicked.rules.dungeon.invasion import defences, march, run
from tablekeep.wicked.rules.pool import Outcome

worded(march.MinionsPlaced, lambda e: f"{e.name}: now at {e.room_name}.")
worded(march.Marched, lambda e: f"The invaders {'go back to' if e.back else 'enter'} {e.name}.")
worded(defences.DefenceRolled, lambda e: f"{e.name}: {e.text}")
worded(defences.DefenceSkipped, lambda e: f"{e.name} is passed over.")


@wording
def invasion_began(event: run.InvasionBegan) -> Iterator[str | Line]:
    yield toned(f"Invasion: {event.name}.", "bad")
    yield aside("The wicked ones wait in the sanctum, and may not leave it.")
    if event.secret:
        yield advice("It is hidden from the players. Show it", f"wo reveal {event.party}")


@wording
def invasion_ended(event: run.InvasionEnded) -> Words:
    return f"The invasion is over. {event.name}: {event.down} out, {event.standing} standing."


SITUATIONS: dict[Outcome, str] = {
    "failure": "terrible",
    "mixed": "poor",
    "success": "good",
    "critical": "good",
}


@wording
def minions_started(event: march.MinionsStarted) -> Words:
    where = f", at {event.room_name}" if event.room_name else ""
    return f"{event.name}: a {SITUATIONS[event.outcome]} start{where}."


@wording
def minions_alerted(event: march.MinionsAlerted) -> Words:
    return toned(f"{event.name}: aware of the invaders, and free to act.", "good")


@wording
def path_chosen(event: march.PathChosen) -> Words:
    if event.followed:
        return toned(f"They head for {event.name}, as the players hoped.", "good")
    return toned(f"They turn away from {event.name}.", "bad")


@wording
def prison_found(event: defences.PrisonFound) -> Iterator[str | Line]:
    yield "The GM says whether the prisoners get out and join the invaders."
    if event.outcome in ("failure", "mixed"):
        yield advice("If so, free each", "wo dungeon remove NAME")
        yield advice("Then enlist them", "wo party add")
