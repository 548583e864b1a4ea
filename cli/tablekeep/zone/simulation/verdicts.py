"""Judging cards: which games to play for each, and what their results prove."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import isfinite, sqrt
from typing import Literal, NamedTuple, TypeAlias

from tablekeep.core.effects.effect import Ruled
from tablekeep.zone.rules.cards import Contract, Gear, Stalker
from tablekeep.zone.simulation.statistics import FEWEST, paired_margin, sample, trials_to_rule_out
from tablekeep.zone.simulation.trials import Batch, CardTally, price_of_card
from tablekeep.zone.simulation.watching import can_fire

Verdict: TypeAlias = Literal["too strong", "never worth it", "never fires"]
Play: TypeAlias = Callable[[list[Batch]], Iterable[tuple[str, CardTally]]]

SEEDS = 300
"""The most seeds that a card gets, unless more are asked for."""
TOLERANCE = 0.3
"""By how much of a fair share of the wins a card may help: what the core's stalkers are held to."""
RARE = 0.02
"""A card never fires if it does so for fewer than this share of those who hold it."""
_BATCH = 2


class Estimate(NamedTuple):
    """A change in the chance of winning, give or take `margin`."""

    change: float
    margin: float


class Judgement(NamedTuple):
    card: Ruled
    tally: CardTally
    gain: Estimate
    over_price: Estimate | None
    verdict: Verdict | None
    is_shunned: bool
    """Whether it could have fired, but no bot ever chose that."""


class Bench:
    """The trial of some cards, by KIND/ID, in games of so many `seats`.

    To `screen` is to stop early for a card whose verdict is in, or out of reach. Every interval
    allows for each time that any card is looked at, so stopping makes no verdict likelier.
    """

    def __init__(self, cards: Mapping[str, Ruled], seats: int, seeds: range, *, screen: bool):
        self._cards, self._seats, self._seeds = cards, seats, seeds
        self._looks = [len(seeds)]
        while screen and self._looks[0] > FEWEST:
            self._looks.insert(0, max(FEWEST, self._looks[0] // 3 // FEWEST * FEWEST))
        intervals = sum(1 + bool(price_of_card(card)) for card in cards.values())
        self._comparisons = max(1, intervals * len(self._looks))
        self._holders = trials_to_rule_out(RARE, max(1, sum(map(can_fire, cards.values()))))
        self.tolerance = TOLERANCE / seats
        self.tallies = {ref: CardTally() for ref in ("", *cards)}
        """Each card's games; under no name, the ordinary ones that were watched."""

    def run(self, play: Play) -> dict[str, Judgement]:
        def add(batches: Iterable[Batch]) -> None:
            for ref, tally in play(list(batches)):
                self.tallies[ref].add(tally)

        add(Batch("watch", "", seeds) for seeds in _split(self._seeds))
        # Twice the games that it takes if every seat gets to hold the card.
        start, games = self._seeds.start, 2 * -(-self._holders // self._seats)
        add(
            Batch("press", ref, range(start, start + games), self._holders)
            for ref, card in self._cards.items()
            if can_fire(card) and not self.tallies[""].used[ref]
        )
        open, done = list(self._cards), 0
        for look in self._looks:
            parts = list(_split(self._seeds[done:look]))
            add(Batch("pair", ref, seeds) for ref in open for seeds in parts)
            open, done = list(filter(self._is_open, open)), look
        return {ref: self._judge(ref) for ref in self._cards}

    def _estimate(self, differences: Counter[int]) -> Estimate:
        found = sample(differences)
        margin = paired_margin(found, self._seats, self._comparisons)
        return Estimate(found.mean / self._seats, margin)

    def _judge(self, ref: str) -> Judgement:
        card, tally, watched = self._cards[ref], self.tallies[ref], self.tallies[""]
        gain = self._estimate(tally.gain)
        over_price = self._estimate(tally.over_price) if tally.over_price else None
        is_idle = can_fire(card) and not (watched.used[ref] or tally.used[ref])
        is_shunned = is_idle and bool(watched.offered[ref] or tally.offered[ref])
        verdict = self._verdict(card, over_price or gain)
        if is_idle and not is_shunned and tally.holders >= self._holders:
            verdict = verdict if verdict == "too strong" else "never fires"
        elif is_shunned and verdict == "never worth it":
            verdict = None  # that would judge the bots
        return Judgement(card, tally, gain, over_price, verdict, is_shunned)

    def _verdict(self, card: Ruled, edge: Estimate) -> Verdict | None:
        if edge.change - edge.margin > self.tolerance and not getattr(card, "element", False):
            return "too strong"
        # Only what a player chooses can be a poor choice: a hazard is meant to hurt.
        is_bought = isinstance(card, Gear) and price_of_card(card) is not None
        least = 0 if is_bought else -self.tolerance
        is_chosen = is_bought or isinstance(card, Stalker | Contract)
        return "never worth it" if is_chosen and edge.change + edge.margin < least else None

    def _is_open(self, ref: str) -> bool:
        """Whether all the seeds might yet bring a verdict, if the card has been a bit unlucky."""
        found = self._judge(ref)
        edge = found.over_price or found.gain
        if found.verdict or not isfinite(edge.margin):
            return not found.verdict
        so_far = sample(found.tally.over_price or found.tally.gain)
        luck = sqrt(so_far.variance / so_far.size) / self._seats
        at_last = paired_margin(
            so_far._replace(size=len(self._seeds)), self._seats, self._comparisons
        )
        return bool(self._verdict(found.card, Estimate(edge.change, at_last - luck)))


def _split(seeds: range) -> Iterator[range]:
    return (seeds[start : start + _BATCH] for start in range(0, len(seeds), _BATCH))
