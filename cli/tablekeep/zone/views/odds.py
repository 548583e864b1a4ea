"""The odds of one fight, and the result of a duel."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import ceil, sqrt
from typing import Annotated

from tablekeep.core.chance import Dice
from tablekeep.core.record import SPARSE, Record
from tablekeep.views.chances import as_fraction, bar, is_readable, percent
from tablekeep.views.report import Happened, Report
from tablekeep.views.wording import Line, Tone, listed, toned
from tablekeep.zone.rules.combat import Bout, Fighter, Result
from tablekeep.zone.rules.exchanges import at_hand, fighters, is_plain
from tablekeep.zone.rules.fights import FightEnded
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.kit import Kit, consumables
from tablekeep.zone.rules.odds import Odds, odds
from tablekeep.zone.views.combat import fight_numbers
from tablekeep.zone.views.referee import Played

GLANCE, CLOSE_LOOK, WHOLE_TABLE = 200, 1000, 3000
"""How many fights are sampled: for a line, for one fight in full, and for all of a table's."""

_BARS = 10
_TALLEST = 40
_STALEMATE = "Stalemate: neither side can hurt the other."


class Ending(Record):
    """One health that a fight can leave the stalker on."""

    health: int
    """The health; 0 is death."""
    chance: float
    """The ending's chance, from 0 to 1."""


class FightOdds(Report):
    """The odds of a fight that is fought to the end. Only `win_with_items` spends any item."""

    stalker: Fighter
    """The stalker."""
    foe: Fighter
    """The monster."""
    win: float
    """The chance to win, from 0 to 1."""
    win_exact: str
    """The same as a fraction, `n/d`."""
    stalemate: bool
    """Whether neither side can hurt the other."""
    health_mean: float
    """The health left on average, with death counted as 0."""
    health_mean_exact: str
    """The same as a fraction, `n/d`."""
    health_deviation: float
    """The standard deviation of the health left."""
    health_low: int
    """The 5th percentile of the health left."""
    health_high: int
    """The 95th percentile of the health left."""
    endings: tuple[Ending, ...]
    """Each health that the fight can end on, the highest first."""
    flee: float | None = None
    """The chance that one try to flee works, in a fight at hand that may be fled."""
    samples: int | None = None
    """How many fights were played, if effects make this one too tangled to count exactly."""
    undecided: Annotated[float, SPARSE] = 0
    """The chance that effects part the two sides, or keep both alive until it is a stalemate."""
    win_with_items: float
    """The chance to win if grenades and medkits are spent; with none, the same as `win`."""
    items: Annotated[tuple[str, ...], SPARSE] = ()
    """The names of those grenades and medkits, one for each copy."""
    items_samples: Annotated[int, SPARSE] = 0
    """How many fights were played for `win_with_items`, if it was not counted."""

    def with_items(self) -> str:
        return "~" * bool(self.items_samples) + percent(self.win_with_items)

    def summary(self) -> str:
        items = f" With items: {self.with_items()}." if self.items else ""
        if self.stalemate:
            return _STALEMATE + items
        win = percent(Fraction(self.win_exact))
        odds = f"Odds: {win} to win, {self.health_mean:.1f} health left on average"
        return odds + (f", in {self.samples:,} sampled fights." if self.samples else ".") + items

    def show(self) -> Iterator[str | Line]:
        yield from (describe_fighter(self.stalker), describe_fighter(self.foe), "")
        if self.stalemate:
            yield _STALEMATE
        else:
            win = percent(Fraction(self.win_exact))
            tone: Tone = "good" if self.win >= 0.9 else "mixed" if self.win >= 0.5 else "bad"
            exactly = (lambda _: "") if self.samples else _exactly
            yield toned(f"Win: {win}{exactly(self.win_exact)}", tone)
            yield (
                f"Health left: {self.health_mean:.1f} on average{exactly(self.health_mean_exact)},"
                f" standard deviation {self.health_deviation:.1f}"
            )
        if self.items:
            copies = Counter(self.items).items()
            names = listed([name + f" ×{count}" * (count > 1) for name, count in copies])
            yield f"Win with {names}: {self.with_items()}"
        if self.undecided:
            yield f"Neither side falls: {percent(self.undecided)}"
        if samples := self.samples or self.items_samples:
            yield sampling_note(samples)
        if self.flee is not None:
            yield f"Fleeing: {percent(self.flee)} a try"
        if len(self.endings) > 1:
            yield ""
            yield from self._histogram()

    def _histogram(self) -> Iterator[str]:
        """Ranges of health, from the best down to where the chances become too small to see."""
        alive = [ending.health for ending in self.endings if ending.health]
        seen = [end.health for end in self.endings if end.health and end.chance >= 0.0005] or alive
        step = -(-(seen[0] - seen[-1] + 1) // _BARS)
        tops = [alive[0], *range(seen[0] - step, seen[-1] - 1, -step)]
        rows = []
        for top, below in zip(tops, [*tops[1:], alive[-1] - 1], strict=True):
            chance = sum(end.chance for end in self.endings if below < end.health <= top)
            rows.append((str(top) if top == below + 1 else f"{below + 1}-{top}", chance))
        rows += [("dead", ending.chance) for ending in self.endings if not ending.health]
        tallest = max(chance for _, chance in rows)
        for label, chance in rows:
            blocks = bar(chance / tallest, _TALLEST)
            yield f"{label:>8} {percent(min(chance, 0.9999)):>6} {blocks}".rstrip()


class PlayedWithOdds(Played):
    """The opening of a fight against a physical card."""

    odds: FightOdds
    """The odds of fighting to the end, before any die was rolled."""

    def show(self) -> list[Line]:
        return [toned(self.odds.summary(), "aside"), *super().show()]


class Duel(Happened):
    """A fight that was played out apart from any game."""

    stalker: Fighter
    """The stalker, as the fight began."""
    foe: Fighter
    """The monster, as the fight began."""
    result: Result
    """How the fight ended for the stalker."""
    health: int
    """The health that the stalker has left."""
    foe_health: int
    """The health that the monster has left."""

    def show(self) -> list[Line]:
        name, foe = self.stalker.name, self.foe.name
        endings = {
            "won": toned(f"{name} wins, with {self.health} health left.", "good"),
            "lost": toned(f"{name} falls. {foe} has {self.foe_health} health left.", "bad"),
            "stalemate": toned(
                "The fight ends, and neither side has fallen." if self.events else _STALEMATE,
                "mixed",
            ),
        }
        sides = [Line(text=describe_fighter(fighter)) for fighter in (self.stalker, self.foe)]
        return [*sides, *super().show(), endings[self.result]]


def sampling_note(samples: int) -> str:
    error = ceil(98 / sqrt(samples))  # two standard errors at even odds, in points
    return (
        f"Effects take part, so this is from {samples:,} sampled fights: ±{error} points at most."
    )


def odds_at_hand(
    game: ZoneGame, samples: int, *, fresh: bool = False, one_of: int = 1
) -> FightOdds:
    """Exact if no effect has a part in the fight. A `fresh` one has yet to start."""
    stalker, foe = fighters(game)
    is_exact = is_plain(game, fresh=fresh)
    ends = odds(stalker, foe, one_of=one_of) if is_exact else _sampled(game, samples, fresh)
    bare = fight_odds(stalker, foe, ends)
    names = tuple(game.box.gear[id].name for id in consumables(game))
    if not names or bare.win == 1:
        return bare.replace(items=names, items_samples=bool(names) * (bare.samples or 0))
    win, played = win_with_items(game, samples, fresh=fresh)
    # Nobody has to spend an item, so having one never lowers the odds.
    return bare.replace(items=names, win_with_items=max(win, bare.win), items_samples=played)


def win_with_items(
    game: ZoneGame, samples: int, *, fresh: bool = False, only: str = ""
) -> tuple[float, int]:
    """The chance with all of them or `only` one, and how many fights were played to find it."""
    if is_plain(game, fresh=fresh) and not _items_matter_to_effects(game):
        win = Kit(game).win(only)
        if win is not None:
            return win, 0
    ends = _sampled(game, samples, fresh, only or True)
    return float(ends.win), ends.samples or 0


def _items_matter_to_effects(game: ZoneGame) -> bool:
    """Whether a card forbids spending an item, or might act or lapse when one is spent."""
    if game.stats(game.seat).forbid or any(game.box.gear[id].effects for id in consumables(game)):
        return True
    cards = (card for who in game.everyone() for card in game.in_force(who))
    effects = (effect for card in cards for effect in card.effects)
    return bool(game.seat.states) or any(
        effect.trigger in ("throw", "medkit") or "has" in effect.asks_about for effect in effects
    )


def _sampled(game: ZoneGame, samples: int, fresh: bool, items: bool | str = False) -> Odds:
    from tablekeep.zone.bots.cards import answers
    from tablekeep.zone.rules.sampling import sampled_odds

    return sampled_odds(game, answers, samples, fresh=fresh, items=items)


def fight_odds(stalker: Fighter, foe: Fighter, exact: Odds) -> FightOdds:
    win, mean, total = exact.win, exact.mean, sum(exact.ways.values())
    return FightOdds(
        stalker=stalker,
        foe=foe,
        win=float(win),
        win_with_items=float(win),
        win_exact=as_fraction(win),
        stalemate=exact.stalemate,
        health_mean=float(mean),
        health_mean_exact=as_fraction(mean),
        health_deviation=exact.deviation,
        health_low=exact.percentile(5),
        health_high=exact.percentile(95),
        endings=tuple(
            Ending(health=health, chance=ways / total)
            for health, ways in sorted(exact.ways.items(), reverse=True)
        ),
        samples=exact.samples,
        undecided=exact.drawn / total,
    )


def duel_of(
    game: ZoneGame, dice: Dice, stalker: Fighter, foe: Fighter, *, fresh: bool, items: bool
) -> Duel:
    """Play out the fight at hand, in a game that is only for that."""
    if is_plain(game, fresh=fresh) and not items:
        bout = Bout(stalker, foe, dice)
        return Duel.copied_from(bout, events=tuple(bout.events), foe=foe)
    from tablekeep.zone.bots.cards import answers
    from tablekeep.zone.rules.sampling import fight_out

    monster = at_hand(game)
    *events, ended = fight_out(game, dice, answers, fresh=fresh, items=items)
    assert isinstance(ended, FightEnded)
    result: Result = ended.result if ended.result in ("won", "lost") else "stalemate"
    return Duel(
        events=tuple(events),
        stalker=stalker,
        foe=foe,
        result=result,
        health=ended.health,
        foe_health=monster.health,
    )


def describe_fighter(fighter: Fighter) -> str:
    return f"{fighter.name}: health {fighter.health}, {fight_numbers(fighter)}"


def _exactly(fraction: str) -> str:
    return f" ({fraction})" if is_readable(fraction) else ""
