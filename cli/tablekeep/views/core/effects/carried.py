"""What effects have left on someone, for a sheet: counters, states and picks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from tablekeep.core.effects.bearers import COUNTERS, Bearer
from tablekeep.core.effects.situation import Situation
from tablekeep.views.report import Named

if TYPE_CHECKING:
    from tablekeep.views.sheets.parts import Field


class Marker(Named):
    """A counter, a state or a pick that effects have left on someone."""

    kind: Literal["counter", "state", "pick"]
    """Which of those it is."""
    text: str
    """Its count, what it does and for how long, or what was picked, in words."""
    value: int | None = None
    """A counter's count."""


def markers(at: Situation, who: Bearer, *, players: bool = False) -> tuple[Marker, ...]:
    """A counter is shown, even at 0, for as long as one of their cards changes it."""
    changing = (e for card in at.cards(who) for e in card.effects.walk())
    counts = any("counter" in e.cost or e.verbs.keys() & {"counter", "set"} for e in changing)
    if not (who.states or who.counters or who.picked or counts):
        return ()
    return tuple(_markers(at, who, players))


def _markers(at: Situation, who: Bearer, players: bool) -> Iterator[Marker]:
    from tablekeep.core.effects.lasting import counters_of
    from tablekeep.views.core.effects.events import gauge
    from tablekeep.views.core.effects.sentences import Teller

    for id in dict.fromkeys([*counters_of(at.in_force(who)), *who.counters]):
        counter, count = at.content[COUNTERS][id], who.counters.get(id, 0)
        text = gauge(count, counter.max)
        yield Marker(id=id, name=counter.name, kind="counter", text=text, value=count)
    teller = Teller(at.language, at.content)
    for card in at.carried(who):
        state = who.states[card.entry.id]
        if not (players and state.secret):
            does = "; ".join(teller.briefly(card.effects)) or card.entry.text
            text = ", ".join(filter(None, (does, teller.span(state.lasts, state.until))))
            yield Marker(id=card.entry.id, name=card.entry.name, kind="state", text=text)
    for name, options in who.picked.items():
        yield Marker(id=name, name=name.capitalize(), kind="pick", text=", ".join(options))


def marker_fields(markers: tuple[Marker, ...]) -> list["Field"]:
    from tablekeep.views.sheets.parts import Field  # which `status` has no use for

    return [Field(marker.name, marker.text or "yes") for marker in markers]


def brief_markers(at: Situation, who: Bearer, *, players: bool) -> tuple[str, ...]:
    """The states and the counters that are above 0, each in a few words."""
    shown = markers(at, who, players=players) if who.states or who.counters else ()
    return tuple(
        f"{each.name} {each.value}" if each.value else f"{each.name} ({each.text})"
        for each in shown
        if each.value or each.kind == "state"
    )
