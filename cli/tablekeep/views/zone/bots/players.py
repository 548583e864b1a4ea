"""The words for bots that stop short of a winner."""

from tablekeep.views.wording import Line, counted, wording
from tablekeep.zone.bots.players import BotsStopped


@wording
def bots_stopped(event: BotsStopped) -> Line:
    if event.stuck:
        return Line(text="The bots stop: this round will not end. Play it by hand.", tone="bad")
    rounds = counted(event.rounds, "round")
    return Line(text=f"The bots stop after {rounds}, with no winner yet.", tone="mixed")
