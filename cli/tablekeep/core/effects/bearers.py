"""What effects leave in a campaign's files: uses, counters, states and pending choices."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, TypeAlias

from tablekeep.core.effects.effect import Ruled
from tablekeep.core.effects.words import Among
from tablekeep.core.record import (
    EMPTY,
    KIND_NAMES,
    RENAMED,
    SPARSE,
    Between,
    Count,
    Like,
    Record,
    Ref,
    State,
    fresh,
)
from tablekeep.core.world import Entry, Kind

CounterId: TypeAlias = Annotated[str, Ref("counters")]
StateId: TypeAlias = Annotated[str, Ref("states")]
Mention: TypeAlias = Annotated[str, Like(RENAMED)]
"""Text in a game's file that may start with an entry's id, and so follows a rename."""
Period: TypeAlias = Annotated[str, Among("period")]
Moment: TypeAlias = Annotated[str, Among("moment")]
Duration: TypeAlias = Annotated[int, Between(1, 1000)] | Period
Facts: TypeAlias = Mapping[str, int | str | bool | tuple[str, ...]]

THIS_MOMENT = "moment"
"""How long a modifier lasts that changes only what set it off."""


class CounterType(Entry):
    """A number that cards keep on whoever has them, such as fury or wear. It starts at 0."""

    max: Annotated[int, Between(1, 1_000_000)] | None = None
    """The most that it can hold."""
    per: Period | None = None
    """The period at whose end it goes back to 0."""


COUNTERS = Kind("pack", "counters", CounterType, "counter")


class StateType(Ruled):
    """A state that an effect can leave on someone, such as bleeding."""

    lasts: Duration | None = None
    """How long it lasts, unless the effect that gives it says otherwise."""
    until: Moment | None = None
    """A moment that ends it sooner."""


class CarriedState(State):
    """A state that someone is in: a pack's, by its id, or else some modifiers from a card."""

    name: str | None = None
    """The name of the card that gave the modifiers."""
    gives: Mapping[str, object] | None = None
    """The modifiers, such as `{steps: 3}`. Left out for a state of a pack."""
    lasts: (
        Annotated[int, Between(1, 1000)] | Annotated[str, Among("period", (THIS_MOMENT,))] | None
    ) = None
    """The period at whose end it goes, or the turns that it has left."""
    until: Moment | None = None
    """A moment that ends it sooner."""
    secret: bool | None = None
    """Whether it came from something that is hidden from the players."""


class Bearer(State):
    """Someone or something that can have cards, and that effects can act on."""

    sort: ClassVar[str] = ""
    """What the words of the language call its kind: `stalker`, `monster`."""

    used: Annotated[dict[Mention, Count], SPARSE] = fresh(dict)
    """How often each card with limited uses has been used."""
    counters: Annotated[dict[CounterId, Count], SPARSE] = fresh(dict)
    """The counters that are above 0."""
    states: Annotated[dict[Annotated[str, Like("states")], CarriedState], SPARSE] = fresh(dict)
    """The states that last, by id."""
    picked: Annotated[dict[Mention, list[Mention]], SPARSE] = fresh(dict)
    """What has been picked for good, under the name that its card gives."""

    def renew_uses(self, period: str) -> None:
        """Start afresh the uses of a period other than the usual one."""
        self.used = {key: n for key, n in self.used.items() if not key.endswith(f"/{period}")}

    def count_down(self, last: str) -> None:
        """Begin one of the turns that states last for. In its last, a state lasts for `last`."""
        for state in self.states.values():
            if isinstance(state.lasts, int):
                state.lasts = state.lasts - 1 or last


class Pick(Record):
    """A choice that is made once and kept."""

    name: str
    """What the choice is called, such as `edges`."""
    options: Annotated[tuple[str, ...], Between(1, 100)] = ()
    """What there is to pick from. With neither this nor `among`, any words will do."""
    among: Annotated[str, Like(KIND_NAMES)] | None = None
    """A kind of entry, such as `actions`, whose ids are options too."""
    count: Annotated[int, Between(1, 100)] = 1
    """How many are picked."""


class Remainder(Record):
    """An effect, or one word of it, that has yet to be carried out."""

    effect: Count
    """Which of the card's effects it is, counting from 0 and through the branches."""
    word: str | None = None
    """The verb. Left out, the effect has not begun."""
    by: str
    """Whom `self` stands for."""
    to: str | None = None
    """Whom the verb acts on."""


class PendingChoice(Record):
    """A question that a card has asked."""

    card: Mention
    """The card, as KIND/ID."""
    holder: str
    """Who has the card."""
    who: str
    """Who must answer."""
    facts: Annotated[Facts, SPARSE] = EMPTY
    """What the card knows of the moment that set it off."""
    left: Annotated[tuple[Remainder, ...], Between(1)]
    """What asks the question, and then the rest of the card."""
