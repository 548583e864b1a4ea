"""The words for turns, rests and deaths."""

from tablekeep.views.wording import Line, counted, heading, listed, toned, worded, wording
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.rules.turns import (
    BotsStopped,
    Rested,
    StalkerDied,
    TurnBegan,
    TurnMissed,
    rested_health,
)

worded(TurnBegan, lambda e: heading(f"Round {e.round}: {e.name}'s turn", "aside"))
worded(Rested, lambda e: toned(f"{e.name} rests for the turn. Health: {e.health}.", "good"))


@wording
def turn_missed(event: TurnMissed) -> Line:
    more = f", and will miss {event.left} more" if event.left else ""
    return toned(f"Round {event.round}: {event.name} misses the turn{more}.", "mixed")


@wording
def died(event: StalkerDied) -> list[Line]:
    amounts = {
        "the contract": event.contract_lost,
        counted(event.trophies_lost, "trophy", "trophies"): event.trophies_lost,
        counted(event.gear_lost, "item"): event.gear_lost,
        counted(event.artifacts_lost, "artifact"): event.artifacts_lost,
        f"{event.reputation_lost} reputation": event.reputation_lost,
        f"{event.money_lost} greens": event.money_lost,
    }
    losses = [words for words, amount in amounts.items() if amount]
    return [
        toned(f"{event.name} is down, and loses {listed(losses) or 'nothing'}.", "bad"),
        Line(text=f"{event.name} starts again at {event.base}, at full health."),
    ]


@wording
def bots_stopped(event: BotsStopped) -> Line:
    if event.stuck:
        return toned("The bots stop: this round will not end. Play it by hand.", "bad")
    rounds = counted(event.rounds, "round")
    return toned(f"The bots stop after {rounds}, with no winner yet.", "mixed")


def _rest(view: PlayerView, what: str) -> tuple[str, str]:
    return "Rest", f"heals to {rested_health(view, view.seat)}, and takes the turn"


MENU = {"rest": _rest}
