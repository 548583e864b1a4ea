"""The questions that cards have asked, as `choices.yaml` holds them."""

from typing import Annotated

from tablekeep.core.effects.bearers import Mention, PendingChoice
from tablekeep.core.record import SPARSE, Record, State, fresh
from tablekeep.core.world import Kind, Merging, World

ANY_WORDS = "TEXT"
"""The one option of a question that the player answers in their own words."""


class GivenAnswer(Record):
    """What a card was answered about a roll that still waits."""

    card: Mention
    """The card, as KIND/ID."""
    holder: str
    """Who has the card."""
    option: str
    """The answer."""


class HeldRoll(State):
    """A roll whose dice have fallen, and that does not count until a question is answered."""

    command: list[str]
    """The words of the command that makes it. It is run again with the same dice."""
    dice: list[list[int]]
    """The faces of each roll that it has made so far."""
    answers: list[GivenAnswer] = fresh(list)
    """What its earlier questions were answered."""
    choice: PendingChoice
    """The question."""


class OpenChoices(State):
    """The questions that cards have asked, which `wo choose` answers."""

    pending: Annotated[list[PendingChoice], SPARSE] = fresh(list)
    """Those that can wait, the oldest first."""
    roll: HeldRoll | None = None
    """One that a roll waits for."""


CHOICES = Kind(
    "file",
    "choices",
    OpenChoices,
    merging=Merging(whole=True, clash="both branches asked or answered a card's question"),
)


def open_choices(world: World) -> list[PendingChoice]:
    """Every question, the one that a roll waits for first."""
    if CHOICES.name not in world[CHOICES]:
        return []
    waiting = world.one(CHOICES)
    return [waiting.roll.choice, *waiting.pending] if waiting.roll else list(waiting.pending)


def singled_out(choice: PendingChoice) -> str:
    """The options with which `wo choose` tells a question from the others."""
    return f"--for {choice.who.rpartition('/')[2]} --for {choice.card.partition('/')[2]}"
