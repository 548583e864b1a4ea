"""The words for setting up."""

from tablekeep.views.wording import counted, wording
from tablekeep.zone.rules.setup import GameBegan, Seated


@wording
def seated(event: Seated) -> str:
    who = event.name
    if event.bot:
        bot = "an expert bot" if event.bot == "expert" else f"a {event.bot} bot"
        who = bot.capitalize() if who == event.title else f"{who}, {bot},"
    has = ", ".join([f"{event.health} health", f"{event.money} greens", *event.gear])
    return f"{who} plays {event.title}: {has}."


@wording
def game_began(event: GameBegan) -> str:
    lot = ", by lot" if event.by_lot else ""
    goal = counted(event.elements, "different Element")
    return f"{event.name} goes first{lot}. The Epicentre takes {goal}."
