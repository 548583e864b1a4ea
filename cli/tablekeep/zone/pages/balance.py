"""The findings on cards as a page, with a plot of the intervals for each kind."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from tablekeep.views.pages import document as doc
from tablekeep.views.pages.markup import Markup, svg, tag
from tablekeep.views.wording import counted
from tablekeep.zone.views.simulation.cards import HEADINGS, by_kind, cells, edge, legend, remarks
from tablekeep.zone.views.simulation.findings import CardFinding, CardFindings

_WIDTH, _LEFT, _RIGHT, _ROW, _TOP = 760, 190, 650, 22, 30
_LONGEST_NAME = 26
_HUES = {"too strong": "red", "never worth it": "yellow", "never fires": "violet", None: "ink"}


def balance_page(found: CardFindings, players: int, seed: int) -> doc.Document:
    totals = {
        "Cards": len(found.cards),
        "Games": found.games,
        "Verdicts": sum(bool(card.verdict) for card in found.cards),
    }
    said = [doc.Item(f"{card.name}: {why}", card.id) for card, why in remarks(found)]
    verdicts: list[doc.Block] = [doc.Items(said) if said else doc.Paragraph("No card has one.")]
    sections = [
        doc.Section("verdicts", "Verdicts", [*verdicts, *map(doc.Paragraph, legend(found))])
    ]
    for kind, cards in by_kind(found).items():
        is_priced = any(card.over_price for card in cards)
        caption = (
            "Points of the chance of winning" + ", over the card's price if it has one" * is_priced
        )
        plot = doc.Figure("intervals", kind, _plot(cards, found), f"{caption}.")
        columns = len(HEADINGS) - (not is_priced)
        table = doc.Table(HEADINGS[:columns], [cells(card)[:columns] for card in cards])
        sections.append(doc.Section(f"kind-{kind}", kind.capitalize(), [plot, table]))
    return doc.Document(
        "Balance, card by card",
        f"Zone, {counted(players, 'bot')}, seed {seed}",
        [doc.Totals([doc.Fact(label, f"{n:,}") for label, n in totals.items()])],
        sections,
    )


def _plot(cards: Sequence[CardFinding], found: CardFindings) -> Markup:
    """A dot and a bar for each card. All the plots of a page have one scale."""
    ends = [e or 0 for c in map(edge, found.cards) for e in (c.low, c.change, c.high)]
    ends += [-found.tolerance, found.tolerance]
    least, most = floor(10 * min(ends)), ceil(10 * max(ends))
    bottom = _TOP + _ROW * len(cards)

    def x(change: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (10 * change - least) / (most - least)

    def upright(change: float, style: str) -> Markup:
        return tag(f"line.{style}", x1=x(change), x2=x(change), y1=_TOP - 6, y2=bottom)

    def grid() -> Iterator[Markup]:
        for tenth in range(least, most + 1):
            yield upright(tenth / 10, "grid" if tenth else "zero")
            label = f"{10 * tenth:+d}" if tenth else "0"
            yield tag("text.tick", label, x=x(tenth / 10), y=_TOP - 12)
        yield upright(found.tolerance, "limit")
        yield tag("text.tick", "too strong →", x=x(found.tolerance) + 36, y=bottom + 14)

    def row(index: int, card: CardFinding) -> Markup:
        y, it = _TOP + _ROW * (index + 0.5), edge(card)
        name = (
            card.name if len(card.name) <= _LONGEST_NAME else f"{card.name[: _LONGEST_NAME - 1]}…"
        )
        bar = None
        if it.low is not None and it.high is not None:
            bar = tag("line", x1=x(it.low), x2=x(it.high), y1=y, y2=y)
        return tag(
            f"g.{_HUES[card.verdict]}",
            tag("text", name, x=_LEFT - 10, y=y + 4, text_anchor="end"),
            bar,
            tag("circle", cx=x(it.change), cy=y, r=4),
            tag("text", card.verdict, x=_RIGHT + 10, y=y + 4) if card.verdict else None,
        )

    rows = (row(index, card) for index, card in enumerate(cards))
    label = "The change that each card makes; the table below has the figures"
    return svg((0, 0, _WIDTH, bottom + 22), grid(), rows, role="img", aria_label=label)
