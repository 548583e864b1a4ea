"""What effects report, in every game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import Situation
from tablekeep.core.events import Event
from tablekeep.core.game import load
from tablekeep.core.labels import Label
from tablekeep.core.record import Record


class RuleText(Label):
    """Some effects, or a price, which the game's views put into words when they are shown."""

    __slots__ = ()

    @classmethod
    def of(cls, at: Situation, effects: Sequence[Effect]) -> "RuleText":
        return cls("rule", at=at, effects=effects)

    @classmethod
    def on_card(
        cls, at: Situation, effects: Sequence[Effect], who: str = "you"
    ) -> "RuleText | None":
        """What a card does once it is in play, if anything."""
        lasting = [effect for effect in effects if effect.trigger or effect.stands]
        return cls("card", at=at, effects=lasting, who=who) if lasting else None

    @property
    def effects(self) -> Sequence[Effect]:
        """None once it is only words, as in the journal."""
        return cast(Sequence[Effect], self.values.get("effects", ()))

    def __str__(self) -> str:
        if not self.key:
            return super().__str__()
        at: Any = self.values["at"]
        teller = load("tablekeep.views.core.effects.sentences:Teller")(at.language, at.content)
        if self.key == "card":
            return str(teller.about(self.values["who"]).line(self.effects))
        return str(teller.offer(self.effects))


class OfBearer(Record):
    """What every event says that happens to someone."""

    who: str
    """The id of whoever it happened to."""
    name: str
    """Their name."""


class OfCard(OfBearer):
    """What every event about a card's effect says."""

    card: str
    """The card, as KIND/ID."""
    title: str
    """The card's name."""


class Fired(OfCard, Event, tag="fired", public=True):
    """A moment set off one of a card's effects."""

    trigger: str
    """The moment."""
    uses_left: int | None = None
    """The uses that the effect has left, if they are limited."""


class Asked(OfCard, Event, tag="asked", public=True):
    """A card asked a question, which `choose` answers."""

    options: Mapping[str, RuleText]
    """Each answer, and what it would do."""
    command: str
    """The command that answers it."""


class Answered(OfCard, Event, tag="answered", public=True):
    """A card's question was answered."""

    option: str
    """The answer."""


class EffectRolled(Event, tag="effect_roll", public=True):
    """A die decided between effects, or gave an amount."""

    source: str
    """The name of the card or ability."""
    dice: tuple[int, ...]
    """The die as it fell."""


class Said(Event, tag="said", public=True):
    """A card has something to tell the table."""

    source: str
    """The name of the card or ability."""
    text: str
    """What it says."""


class OfState(OfBearer):
    """What every event about a state says."""

    state: str
    """The state's id."""
    title: str
    """The state's name, or that of the card that gave it."""


class StateGained(OfState, Event, tag="state", public=True):
    """Someone came into a state, or was given modifiers for a time."""

    does: RuleText
    """What it does, and for how long."""


class StateEnded(OfState, Event, tag="state_end", public=True):
    """A state ended."""


class CounterChanged(OfBearer, Event, tag="counter", public=True):
    """A counter went up or down."""

    counter: str
    """The counter's id."""
    title: str
    """The counter's name."""
    amount: int
    """The change."""
    total: int
    """The count after it."""
    max: int | None = None
    """The most that it can hold."""


class Recharged(OfCard, Event, tag="recharged", public=True):
    """A card's uses started afresh."""


class Cancelled(Event, tag="cancelled", public=True):
    """An effect stopped something that was about to happen."""

    source: str
    """The name of its card."""


def is_cancelled(events: Iterable[Event]) -> bool:
    return any(isinstance(event, Cancelled) for event in events)
