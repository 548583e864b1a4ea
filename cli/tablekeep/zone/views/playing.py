"""The menu's lines for playing a card and for answering one."""

from collections.abc import Iterator, Sequence

from tablekeep.core.effects.effect import Effect
from tablekeep.zone.rules.effects.language import STATES, ZONE
from tablekeep.zone.rules.playing import playable
from tablekeep.zone.rules.position import PlayerView
from tablekeep.zone.views.bonuses import bonuses, teller


def _play(view: PlayerView, id: str) -> tuple[str, str]:
    card = playable(view, view.seat)[id]
    return f"Use {card.entry.name}", _offer(view, card.effects.by_trigger["use"])


def _choose(view: PlayerView, option: str) -> tuple[str, str]:
    asked = view.question()
    does = asked.options[option]
    is_held = option in view.artifacts(view.seats[view.deciding]) and not does.effects
    notes = ["(you have one)"] if is_held else _states(view, does.effects)
    return f"{asked.title}: {option}", " ".join([str(does), *notes])


def _offer(view: PlayerView, effects: Sequence[Effect]) -> str:
    return " ".join([teller(view.box).offer(effects), *_states(view, effects)])


def _states(view: PlayerView, effects: Sequence[Effect]) -> Iterator[str]:
    """What the states that these give would do, since a name alone is nothing to choose by."""
    parts = (part for effect in effects for part in effect.walk() if "state" in part.verbs)
    given = dict.fromkeys(part.value(ZONE.word("verb", "state")) for part in parts)
    for state in (view.content[STATES][id] for id in given):
        if does := bonuses(view.box, state.effects):
            span = teller(view.box).span(state.lasts, state.until)
            yield f"({', '.join(filter(None, (f'{state.name}: {does}', span)))})"


MENU = {"play": _play, "choose": _choose}
