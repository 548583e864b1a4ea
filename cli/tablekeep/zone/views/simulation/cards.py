"""The report of `zone simulate --cards`, and the words that its terminal and page share."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite

from tablekeep.views.wording import counted
from tablekeep.zone.simulation.statistics import FEWEST
from tablekeep.zone.simulation.trials import price_of_card
from tablekeep.zone.simulation.verdicts import Bench, Estimate, Judgement
from tablekeep.zone.views.simulation.findings import CardFinding, CardFindings, WinChange

HEADINGS = ("Card", "Seen", "Taken", "Used", "Seeds", "Wins", "Over price")


def card_findings(bench: Bench, judged: Mapping[str, Judgement]) -> CardFindings:
    watched = bench.tallies[""]
    rows = [
        CardFinding(
            id=ref,
            name=found.card.name,
            price=price_of_card(found.card),
            seen=watched.seen[ref] / watched.games,
            taken=watched.taken[ref] / watched.games,
            used=watched.used[ref] / watched.games,
            seeds=found.tally.gain.total(),
            wins=_change(found.gain),
            over_price=_change(found.over_price) if found.over_price else None,
            held_in_vain=0 if found.tally.used else found.tally.holders,
            shunned=found.is_shunned,
            verdict=found.verdict,
        )
        for ref, found in judged.items()
    ]
    return CardFindings(
        watched=watched.games,
        games=sum(tally.games for tally in bench.tallies.values()),
        tolerance=bench.tolerance,
        cards=tuple(sorted(rows, key=lambda row: -edge(row).change)),
    )


def _change(estimate: Estimate) -> WinChange:
    change, margin = estimate
    if not isfinite(margin):
        return WinChange(change=change)
    return WinChange(change=change, low=max(-1, change - margin), high=min(1, change + margin))


def edge(card: CardFinding) -> WinChange:
    """The change that a card's verdict rests on."""
    return card.over_price or card.wins


def by_kind(found: CardFindings) -> dict[str, list[CardFinding]]:
    kinds: dict[str, list[CardFinding]] = {}
    for card in found.cards:
        kinds.setdefault(card.id.partition("/")[0], []).append(card)
    return dict(sorted(kinds.items()))


def points(change: WinChange | None) -> str:
    if change is None:
        return ""
    if change.low is None or change.high is None:
        return _signed(change.change)
    return f"{_signed(change.change)} ({_signed(change.low)} to {_signed(change.high)})"


def _signed(share: float) -> str:
    return f"{round(100 * share):+d}"


def cells(card: CardFinding) -> Sequence[str]:
    shares = [_percent(share) for share in (card.seen, card.taken, card.used)]
    return [card.name, *shares, str(card.seeds), points(card.wins), points(card.over_price)]


def _percent(share: float) -> str:
    return "<1%" if 0 < share < 0.01 else f"{share:.0%}"


def remarks(found: CardFindings) -> Iterator[tuple[CardFinding, str]]:
    """Each card that has a verdict or that no bot would use, with the reason."""
    for card in found.cards:
        than = "" if card.price is None else f" against having {card.price} greens"
        if card.verdict == "never fires":
            yield card, f"never fires, not for any of {card.held_in_vain} stalkers who had it"
        elif card.verdict:
            yield card, f"{card.verdict}, at {points(edge(card))} points{than}"
        elif card.shunned:
            yield card, "can be used, but no bot chose to: try it by hand"


def legend(found: CardFindings) -> Iterator[str]:
    yield (
        f"Seen, taken and used are shares of {counted(found.watched, 'ordinary game')}. Wins is "
        "the change in a seat's chance of winning when it alone is given the card, in points; "
        "over price is the same against a seat that is given the card's price."
    )
    if found.watched < FEWEST:
        yield f"An interval, and so a verdict on strength, takes --games {FEWEST} or more."
    else:
        yield (
            "The intervals all hold at once in 19 runs of 20. Too strong is a whole interval "
            f"above {100 * found.tolerance:+.3g}. A card with no verdict is not proved fair."
        )
