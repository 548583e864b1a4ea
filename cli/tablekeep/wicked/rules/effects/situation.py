"""A campaign as effects see it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, Literal, Self, TypeAlias, TypeVar

from tablekeep.core.effects.bearers import Bearer, Facts, PendingChoice
from tablekeep.core.effects.clauses import Clauses
from tablekeep.core.effects.effect import Effect, words_in
from tablekeep.core.effects.situation import CardInForce, Cue, Situation
from tablekeep.core.effects.words import Modifier
from tablekeep.core.events import Subject
from tablekeep.core.game import load
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.wicked.rules.effects.language import STATES, WICKED, Roller, WickedEffects
from tablekeep.wicked.rules.effects.shorthand import OLD_VERBS, ROLL_TERMS
from tablekeep.wicked.rules.pool import Level, Position, RollKind

Mark: TypeAlias = Literal[
    "spell", "downtime", "flashback", "team-up", "assist", "sanctum", "compel"
]
"""Something more that a roll is: a spell is also an action roll."""

T = TypeVar("T")

_CARDS = {
    "character": "characters.character:cards_of",
    "dungeon": "dungeon.powers:dungeon_cards",
    "minions": "dungeon.orders:cards_of",
    **dict.fromkeys(("adventurer", "party", "faction"), "dungeon.parties:traits_of"),
}
"""Where the function is that gives each sort's cards. A roll loads only those that it needs."""
_ABOUT_THE_ROLL = frozenset(
    {*ROLL_TERMS, "position", "effect", "outcome", "dots", "action_picked", "foe"}
)
_OF_THEIR_OWN = ("states/", "traits/", "classes/")
"""The cards that bear on every roll of their bearer, unless they say which."""


class RollContext(Record):
    """All that an effect's conditions can ask about a roll."""

    kind: RollKind | None
    """None for someone who helps with a roll without making it."""
    by: Roller | None = "character"
    marks: tuple[Mark, ...] = ()
    action: str = ""
    attribute: str = ""
    plan: str = ""
    downtime: str = ""
    going_hard: bool = False
    position: Position | None = None
    effect: Level | None = None
    foe: str = ""
    """The `ref` of whoever it is against."""

    def facts(self, roller: str) -> Facts:
        given = {name: value for name, value in vars(self).items() if value}
        rolls = tuple(filter(None, (self.kind, *self.marks)))
        known = {name: value for name, value in given.items() if name not in ("kind", "marks")}
        return {"by": self.by or "", **known, "rolls": rolls, "them": roller}


class WickedSituation(Situation):
    """Characters, the dungeon and their cards are at hand. The rest of the cast loads if needed."""

    effects = WickedEffects
    language = WICKED
    states = STATES

    def __init__(self, world: World) -> None:
        self.content = self.world = world

    def everyone(self) -> Iterable[Bearer]:
        return list(_loaded("effects.cast:in_play")(self.world))

    def cards(self, bearer: Bearer) -> Sequence[CardInForce]:
        cards: Sequence[CardInForce] = _loaded(_CARDS[bearer.sort])(self.world, bearer)
        return cards

    def shared(self, bearer: Bearer) -> Sequence[CardInForce]:
        """The dungeon serves its characters and minions, and a party its members."""
        home = _loaded("effects.cast:home_of")(self.world, bearer)
        return self.in_force(home) if home else ()

    def subjects(self, bearer: Bearer) -> tuple[Subject, ...]:
        if bearer.sort == "adventurer":
            return tuple(_loaded("effects.cast:as_foe")(self.world, bearer).about["subjects"])
        return getattr(bearer, "subjects", ())

    def ref(self, bearer: Bearer) -> str:
        return next((subject.ref for subject in self.subjects(bearer)), "dungeon")

    def option(self, bearer: Bearer) -> str:
        return self.ref(bearer).rpartition("/")[2]

    def find(self, ref: str) -> Bearer | None:
        found: Bearer | None = _loaded("effects.cast:find")(self.world, ref)
        return found

    def name(self, bearer: Bearer) -> str:
        return str(getattr(bearer, "name", ""))

    @property
    def choices(self) -> list[PendingChoice]:
        pending: list[PendingChoice] = self.world.one(_loaded("effects.waiting:CHOICES")).pending
        return pending

    def always(
        self, modifier: Modifier[T], who: Bearer, cards: Iterable[CardInForce]
    ) -> Iterator[tuple[Cue[Self], Effect, T]]:
        """Where `cards` give a modifier that is no part of a roll, such as a supply slot."""
        for card in cards:
            for effect in card.effects.standing:
                if value := effect.get(modifier):
                    cue = Cue(self, card, self.holder(card, who))
                    if holds_apart_from_a_roll(cue, effect, cue.holder):
                        yield cue, effect, value

    def holder(self, card: CardInForce, served: Bearer) -> Bearer:
        """An ability is its owner's, whoever it helps. Anything else is for whoever it serves."""
        return card.keeper if card.keeper and card.keeper.sort == "character" else served

    def is_among(self, cue: Cue[Situation], who: Bearer, target: str) -> bool:
        """A party stands for its members, and the fallen for what they were."""
        found = cue.targets(target)
        parties = (getattr(each, "members", {}) for each in found if each.sort == "party")
        if who in found or any(who in members.values() for members in parties):
            return True
        has_fallen = cue.facts.get("moment") == "death"
        return has_fallen and _loaded("effects.cast:was_among")(self.world, who, cue.actor, target)

    def heeds(self, cue: Cue[Situation], effect: Effect) -> bool:
        """Unless it says otherwise, an effect is about the action rolls of characters."""
        if self._is_off_stage(cue):
            return False
        rolls = cue.facts.get("rolls")
        if not isinstance(rolls, tuple) or self._is_for_any_roll(cue, effect, rolls):
            return True
        asked = effect.asks_about if effect.conditions else ()
        is_right_roll = "rolls" in asked or "action" in rolls
        has_a_roller = "action" in rolls or "resistance" in rolls
        # A target, or a trigger on a pack's own card, says whose roll it is as well as `by` does.
        says_whose = "by" in asked or effect.to or (effect.trigger and cue.keeper.sort == "minions")
        return is_right_roll and bool(
            says_whose or not has_a_roller or cue.facts["by"] == "character"
        )

    def _is_off_stage(self, cue: Cue[Situation]) -> bool:
        """Adventurers whom the GM keeps in the wings do nothing until they come on."""
        keeper = cue.keeper
        if keeper.sort not in ("adventurer", "party"):
            return False
        is_hidden = any(subject.secret for subject in self.subjects(keeper))
        return is_hidden and not _loaded("effects.cast:takes_part")(self.world, keeper, cue.facts)

    def _is_for_any_roll(self, cue: Cue[Situation], effect: Effect, rolls: tuple[str, ...]) -> bool:
        """A trap's are, and those of a state or a trait that the roller or their party has."""
        if effect.trigger == "sanctum" or cue.card.ref.startswith("traps/"):
            return True
        if effect.to or "assist" in rolls or not cue.card.ref.startswith(_OF_THEIR_OWN):
            return False
        keeper = cue.keeper
        is_rolling = keeper.sort != "dungeon" and self.ref(keeper) == cue.facts["them"]
        return is_rolling or keeper.sort == "party"

    def announces(self, effect: Effect) -> bool:
        """What comes with recovery or building names its card in its own events."""
        verbs = {verb for each in effect.walk() for verb in each.verbs}
        has_newer_verbs = bool(verbs - OLD_VERBS - {"then"})
        return has_newer_verbs or effect.trigger not in ("recovery", "built", "sanctum")


def holds_apart_from_a_roll(cue: Cue[Situation], effect: Effect, who: Bearer) -> bool:
    """Whether those of an effect's conditions hold that do not ask about a roll."""
    return all(
        cue.holds(Clauses({name: value}), who)
        for name, value in effect.conditions.items()
        if _ABOUT_THE_ROLL.isdisjoint(words_in({name: value}))
    )


@cache
def _loaded(place: str) -> Any:
    return load(f"tablekeep.wicked.rules.{place}")
