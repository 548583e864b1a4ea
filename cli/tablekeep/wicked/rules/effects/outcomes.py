"""Changing a roll whose dice have fallen, and holding it while a player decides whether to."""

from collections.abc import Sequence
from typing import Any, cast

from tablekeep.core.chance import Dice
from tablekeep.core.effects import choices
from tablekeep.core.effects.amounts import Few
from tablekeep.core.effects.bearers import Bearer, PendingChoice
from tablekeep.core.effects.chain import Chain
from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.firing import NO, YES, Firing, Options
from tablekeep.core.effects.situation import Cue, Occasion
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.core.names import fold
from tablekeep.core.spans import Span
from tablekeep.wicked.rules.effects.language import WICKED
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.effects.verbs import WickedFiring
from tablekeep.wicked.rules.effects.waiting import CHOICES
from tablekeep.wicked.rules.labels import Why, named
from tablekeep.wicked.rules.pool import POOL, SIDES, CalledDice, Outcome, PoolRolled, best


class OutcomeChanged(Event, tag="outcome", public=True):
    """An effect changed how a roll came out."""

    outcome: Outcome
    """The result that counts."""
    dice: tuple[int, ...] = ()
    """Any dice that were rolled for it."""
    why: Why
    """The cause."""


class RollWaits(Event, tag="roll_held", public=True):
    """Dice have fallen, and do not count until a question is answered."""

    who: Why
    """The name of whoever rolls."""
    dice: tuple[int, ...]
    """Each die as it fell."""
    outcome: Outcome
    """How it would go."""


class RecordedDice(Dice):
    """Dice that remember each roll, and that first repeat the `earlier` ones of a held roll."""

    def __init__(self, dice: Dice, earlier: Sequence[list[int]] = ()) -> None:
        self.seed, self.rolled, self._random = dice.seed, dice.rolled, dice._random
        self.rolls: list[list[int]] = []
        self._dice = dice
        self._earlier = list(earlier)

    def roll(
        self, count: int, sides: int = 6, *, who: str = "", what: str = "", first: int = 1
    ) -> list[int]:
        faces = (
            self._earlier.pop(0)
            if self._earlier
            else self._dice.roll(count, sides, who=who, what=what, first=first)
        )
        if len(faces) != count or not all(0 <= face - first < sides for face in faces):
            raise Refusal(
                "The roll that waits has changed since its dice fell.",
                "Take that change back, or drop the roll with `wo choose --drop`.",
            )
        self.rolls.append(list(faces))
        return faces


class RollHeld(Exception):
    """A rule has reached a question about its dice, and must be run again with the answer."""

    def __init__(self, choice: PendingChoice, events: list[Event]) -> None:
        self.choice = choice
        self.events = events


class _BeforeItCounts(Chain):
    """The effects of the moment `dice`, whose questions cannot be left for later."""

    def __init__(
        self, at: WickedSituation, dice: Dice, roll: PoolRolled, use: Sequence[str]
    ) -> None:
        super().__init__(at, dice)
        self.world = at.world
        self.roll = roll
        self.use = set(map(fold, use))
        self.result: dict[str, Any] = {
            "outcome": roll.outcome,
            "faces": roll.dice,
            "pool": roll.pool,
        }

    def firing(self, card: Any, holder: Bearer, facts: Any = None) -> Firing[Any]:
        """Each card sees the roll as the last one left it."""
        self.result = {**facts, **{key: self.result[key] for key in ("outcome", "faces", "pool")}}
        return super().firing(card, holder, self.result)

    def ask(self, firing: Firing[Any], options: Options) -> tuple[str, list[Event]]:
        entry = firing.card.entry
        inner = self.dice.inner if isinstance(self.dice, CalledDice) else self.dice
        names = map(fold, (entry.id, entry.name, *entry.aliases))
        if YES in options and not self.use.isdisjoint(names):
            return YES, []
        held = self.world.one(CHOICES).roll
        answers, asker = held.answers if held else [], (firing.card.ref, self.at.ref(firing.holder))
        for given in answers:  # a card that has since stopped asking must not answer for another
            if (given.card, given.holder) == asker and given.option in options:
                answers.remove(given)
                return given.option, [choices.answered(firing, given.option)]
        asked = choices.asked(firing, options)
        if isinstance(inner, RecordedDice):
            waits = RollWaits.copied_from(self.roll, outcome=self.result["outcome"])
            facts = {key: value for key, value in firing.facts.items() if key != "faces"}
            raise RollHeld(choices.saved(firing).replace(facts=facts), [waits, asked])
        answer = NO if NO in options else next(iter(options))  # no player makes this roll
        return answer, [asked, choices.answered(firing, answer)]


def settle(
    at: WickedSituation,
    roll: PoolRolled,
    occasion: Occasion,
    dice: Dice,
    use: Sequence[str],
    own: Sequence[tuple[Cue[WickedSituation], Sequence[Effect]]] = (),
) -> tuple[Outcome, list[Event]]:
    """The outcome that counts, once effects have had their say: first the roll's `own`."""
    chain = _BeforeItCounts(at, dice, roll, use)
    events = [e for cue, each in own for e in chain.run(cue.card, cue.holder, each, occasion.facts)]
    events += chain.fire("dice", occasion)
    return cast(Outcome, chain.result["outcome"]), events


def _change(firing: WickedFiring, outcome: Outcome, dice: Sequence[int] = ()) -> list[Event]:
    cast(dict[str, Any], firing.facts)["outcome"] = outcome
    return [OutcomeChanged(outcome=outcome, dice=tuple(dice), why=named(firing.title))]


@WICKED.verb(
    "{trigger: dice, if: {outcome: mixed}, may: true, cost: {dark_hearts: 1}, outcome: success}",
    needs="faces",
)
def outcome(firing: WickedFiring, who: Bearer, result: Outcome) -> list[Event]:
    """The roll counts as this."""
    return _change(firing, result)


@WICKED.verb(
    "{trigger: dice, whose: ally, may: true, cost: {dark_hearts: 1}, add_dice: 1}", needs="faces"
)
def add_dice(firing: WickedFiring, who: Bearer, amount: Few) -> list[Event]:
    """Roll this many more dice, which join the pool."""
    facts, count = cast(dict[str, Any], firing.facts), firing.amount(amount, who)
    if count <= 0:
        return []
    rolled = firing.dice.roll(count, SIDES, who=firing.at.name(who), what=firing.title)
    # Of an empty pool's dice only the lowest counts, and a called result may have none.
    old = [min(facts["faces"])] if facts["pool"] <= 0 and facts["faces"] else facts["faces"]
    facts["faces"], facts["pool"] = (*old, *rolled), max(1, facts["pool"]) + count
    read = firing.at.world.one(POOL).read(facts["faces"])
    return _change(firing, best((read, facts["outcome"])), rolled)


@WICKED.verb(
    "{trigger: dice, if: {outcome: failure}, may: true, uses: 1, roll_again: true}", needs="faces"
)
def roll_again(firing: WickedFiring, who: Bearer, wanted: bool | Span) -> list[Event]:
    """Roll the whole pool again, or the dice that show these faces, and keep the second result."""
    facts, rules = cast(dict[str, Any], firing.facts), firing.at.world.one(POOL)
    if isinstance(wanted, Span):
        kept = [face for face in facts["faces"] if face not in wanted]
        if not (count := len(facts["faces"]) - len(kept)):
            return []
        rolled = firing.dice.roll(count, SIDES, who=firing.at.name(who), what=firing.title)
        facts["faces"] = (*kept, *rolled)
        return _change(firing, rules.read(facts["faces"], lowest=facts["pool"] <= 0), rolled)
    if not wanted:
        return []
    count = facts["pool"] if facts["pool"] > 0 else rules.empty
    facts["faces"] = firing.dice.roll(count, SIDES, who=firing.at.name(who), what=firing.title)
    return _change(firing, rules.read(facts["faces"], lowest=facts["pool"] <= 0), facts["faces"])
