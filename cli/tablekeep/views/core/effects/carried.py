"""What effects have left on someone, for a sheet: counters, states and picks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from tablekeep.core.effects.bearers import COUNTERS, Bearer
from tablekeep.core.effects.situation import Situation
from tablekeep.core.record import SPARSE
from tablekeep.views.report import Named
from tablekeep.views.wording import quoted

if TYPE_CHECKING:
    from tablekeep.views.sheets.parts import Field

_MOST_BOXES = 12


class Marker(Named):
    """A counter, a state or a pick that effects have left on someone."""

    kind: Literal["counter", "state", "pick"]
    """Which of those it is."""
    text: str
    """Its count, what it does and for how long, or what was picked, in words."""
    value: int | None = None
    """A counter's count."""
    most: int | None = None
    """A counter's limit, if it has one."""
    command: Annotated[str, SPARSE] = ""
    """What to type to make a pick that is still open."""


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
        yield Marker(
            id=id, name=counter.name, kind="counter", text=text, value=count, most=counter.max
        )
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
    from tablekeep.views.sheets.parts import Field, Pencil, hint  # `status` has no use for them

    def pencil(marker: Marker) -> Pencil:
        if marker.value is None:
            return Pencil(lines=int(bool(marker.command)))
        if marker.most and marker.most <= _MOST_BOXES:
            return Pencil(boxes=marker.most, ticked=marker.value, words="")
        return Pencil(lines=1, items=[marker.text] * bool(marker.value), words="")

    return [
        Field(
            each.name,
            [each.text or "yes", hint(each.command and f": {quoted(each.command)}", "ink")],
            pencil=pencil(each),
        )
        for each in markers
    ]


def brief_markers(at: Situation, who: Bearer, *, players: bool) -> tuple[str, ...]:
    """The states and the counters that are above 0, each in a few words."""
    shown = markers(at, who, players=players) if who.states or who.counters else ()
    return tuple(
        f"{each.name} {each.value}" if each.value else f"{each.name} ({each.text})"
        for each in shown
        if each.value or each.kind == "state"
    )
