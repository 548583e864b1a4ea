"""A fighter's cards, sorted once for the questions that the rules ask of them at every step."""

from collections.abc import Callable, Sequence
from typing import Any

from tablekeep.core.effects.effect import Effect
from tablekeep.core.effects.situation import CardInForce, Cue
from tablekeep.zone.rules.stats import Stats

_SUMMED = ("stalkers/", "gear/", "artifacts/")
"""The cards whose fixed bonuses the box adds up."""


class Loadout:
    """All that follows from which cards and states are in force, and from nothing else."""

    def __init__(
        self, cards: Sequence[CardInForce], sums: Stats, cue: Callable[[CardInForce], Cue[Any]]
    ) -> None:
        self.cards = cards
        self.sums = sums
        """The fighter's own numbers, and the fixed bonuses that the box has added to them."""
        self.varying: list[tuple[CardInForce, Effect]] = []
        """The standing effects that depend on how the game stands."""
        self.waiting: dict[str, list[CardInForce]] = {}
        """The cards that have an effect for each moment."""
        fixed: list[tuple[str, Any]] = []
        for card in cards:
            if not (effects := card.effects):
                continue
            for effect in effects.standing:
                if not effect.is_fixed:
                    self.varying.append((card, effect))
                elif not card.ref.startswith(_SUMMED):
                    own = cue(card)
                    fixed += own.modifiers(effect, own.holder)
            for moment in filter(None, effects.by_trigger):
                self.waiting.setdefault(moment, []).append(card)
        self._fixed = sums.plus(fixed) if fixed else sums
        self.steady = self._fixed.within_limits()
        """The totals, if nothing that varies bears on them."""
        self._latest: tuple[list[tuple[str, Any]], Stats] = [], self.steady

    def plus(self, modifiers: list[tuple[str, Any]]) -> Stats:
        """The totals with these modifiers too, which are mostly the same as the last time."""
        if self._latest[0] != modifiers:
            self._latest = modifiers, self._fixed.plus(modifiers).within_limits()
        return self._latest[1]
