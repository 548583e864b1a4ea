"""The words for a pool and for what it rolled."""

from collections.abc import Iterator, Sequence

from tablekeep.views.report import Report
from tablekeep.views.wording import Line, Tone, advice, aside, counted, faces, toned, under, wording
from tablekeep.wicked.rules.labels import Why
from tablekeep.wicked.rules.pool import Outcome, Part, Pool, PoolRolled, RollTerms

TONES: dict[Outcome, Tone] = {
    "failure": "bad",
    "mixed": "mixed",
    "success": "good",
    "critical": "great",
}
MEANINGS: dict[Outcome, str] = {
    "failure": "it goes wrong",
    "mixed": "done, at a price",
    "success": "done",
    "critical": "done, with more effect or a bonus",
}


class DiceToRoll(Report):
    """How many dice to pick up, and why."""

    pool: int
    """The size of the first pool."""
    count: int
    """The dice to pick up for it."""
    keep_lowest: bool
    """Whether the lowest of them counts, because the pool is empty."""
    pools: tuple[Pool, ...]
    """Every pool that is rolled at once, with the reasons for its dice."""
    empty: int
    """The dice that an empty pool rolls."""

    @classmethod
    def of(cls, pools: Sequence[Pool], empty: int) -> "DiceToRoll":
        size = pools[0].size
        count = size if size > 0 else empty
        return cls(pool=size, count=count, keep_lowest=size <= 0, pools=tuple(pools), empty=empty)

    def show(self) -> Iterator[str | Line]:
        for pool in self.pools:
            dice = counted(pool.size if pool.size > 0 else self.empty, "die", "dice")
            yield f"{_subject(pool, 'picks up', 'Pick up')} {dice}{purpose(pool)}."
            yield from (under(f"{part.dice:+}d {part.reason}") for part in pool.parts)
            if pool.size <= 0:
                yield under("The pool is empty, so the lowest die counts.")
            for offer in pool.offers:
                cost = f" ({offer.cost} stress)" if offer.cost else ""
                when = offer.when and f": {offer.when}"
                yield advice(f"Could add `--use {offer.id}`{cost}{when}")
        example = ",".join("5" for _ in self.pools)
        yield advice("Then swap `--pool` for the die that counts, or crit", f"--result {example}")


def reasons(parts: Sequence[Part]) -> str:
    """Such as `Smash 3, dark heart +1`."""
    return ", ".join(
        f"{part.reason} {part.dice:{'+' if index else ''}}" for index, part in enumerate(parts)
    )


@wording
def rolled(event: PoolRolled) -> Iterator[str | Line]:
    dice = f"{faces(event.dice)} " if event.dice else ""
    lowest = " (the lowest counts)" if event.pool <= 0 and not event.called else ""
    meaning = f": {MEANINGS[event.outcome]}" if event.kind == "action" and not event.teamed else ""
    result = f"{dice}{event.outcome.capitalize()}{lowest}{meaning}."
    if event.kind == "faction":  # A whole sandbox rolls at once, so each gets one line.
        yield toned(f"{event.who}: {result}", TONES[event.outcome])
        return
    first, *others = event.parts or [Part(reason=Why("pool"), dice=0)]
    sole = "" if others or first.reason in (event.what, Why("pool")) else str(first.reason)
    yield f"{_subject(event, 'rolls', 'Rolled')} {max(0, event.pool)}d{purpose(event, sole)}."
    if others:
        yield aside(reasons(event.parts))
    if event.kind == "loot":  # Every die counts, so there is no one outcome.
        yield faces(event.dice)
    else:
        yield toned(result, TONES[event.outcome])


def _subject(roll: RollTerms, verb: str, unnamed: str) -> str:
    """Only a character takes the verb, since other names may be plural."""
    if roll.character:
        return f"{roll.who} {verb}"
    return f"{roll.who}:" if roll.who else unnamed


def purpose(roll: RollTerms, source: str = "") -> str:
    """Such as ` for Smash (dire position)`. A default position or effect goes unsaid."""
    levels = {"position": roll.position, "effect": roll.effect}
    stakes = [f"{v} {k}" for k, v in levels.items() if v not in (None, "default")]
    what = str(roll.what) or ("" if roll.kind == "action" else roll.kind)
    word = "to resist with" if roll.kind == "resistance" and roll.what else "for"
    terms = ", ".join(filter(None, (source, *stakes)))
    return (what and f" {word} {what}") + (terms and f" ({terms})")
