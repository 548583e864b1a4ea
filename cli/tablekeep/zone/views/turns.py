"""The words for turns, rests and deaths."""

from tablekeep.views.wording import Line, counted, heading, listed, wording
from tablekeep.zone.rules.turns import BotsStopped, Rested, StalkerDied, TurnBegan, TurnMissed


@wording
def turn_began(event: TurnBegan) -> Line:
    return heading(f"Round {event.round}: {event.name}'s turn", "aside")


@wording
def turn_missed(event: TurnMissed) -> Line:
    more = f", and will miss {event.left} more" if event.left else ""
    return Line(text=f"Round {event.round}: {event.name} misses the turn{more}.", tone="mixed")


@wording
def rested(event: Rested) -> Line:
    return Line(text=f"{event.name} rests for the turn. Health: {event.health}.", tone="good")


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
        Line(text=f"{event.name} is down, and loses {listed(losses) or 'nothing'}.", tone="bad"),
        Line(text=f"{event.name} starts again at {event.base}, at full health."),
    ]


@wording
def bots_stopped(event: BotsStopped) -> Line:
    if event.stuck:
        return Line(text="The bots stop: this round will not end. Play it by hand.", tone="bad")
    rounds = counted(event.rounds, "round")
    return Line(text=f"The bots stop after {rounds}, with no winner yet.", tone="mixed")


MENU = {"rest": ("Rest", "heals, and takes the turn")}
