"""The menu's lines for playing a card and for answering one."""

from tablekeep.zone.rules.playing import playable
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.views.bonuses import teller


def _play(view: PlayerView, id: str) -> tuple[str, str]:
    card = playable(view, view.seat)[id]
    return f"Use {card.entry.name}", teller(view.box).offer(card.effects.by_trigger["use"])


def _choose(view: PlayerView, option: str) -> tuple[str, str]:
    asked = view.question()
    return f"{asked.title}: {option}", str(asked.options[option])


MENU = {"play": _play, "choose": _choose}
