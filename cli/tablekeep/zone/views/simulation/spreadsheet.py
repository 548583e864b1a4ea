"""A simulation's findings as CSV: one figure a row, ready for a pivot table."""

import csv
import io
from collections.abc import Iterable, Iterator

from tablekeep.core.record import Record
from tablekeep.imports.csv_text import escape_cell
from tablekeep.views.rows import plain
from tablekeep.zone.views.simulation.findings import CardFindings
from tablekeep.zone.views.simulation.report import CardReport, Simulation


class SimulationCsv(Simulation):
    """A simulation that is shown as CSV."""

    def show(self) -> str:
        return _as_csv(_rows(self))


class CardsCsv(CardReport):
    """A report on cards that is shown as CSV."""

    def show(self) -> str:
        return _as_csv([*_figures("summary", self), *_card_rows(self)])


def _as_csv(rows: Iterable[tuple[object, ...]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("table", "id", "name", "figure", "value"))
    writer.writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().removesuffix("\n")


def _card_rows(found: CardFindings) -> Iterator[tuple[object, ...]]:
    for card in found.cards:
        yield from _figures("cards", card)
        for table, change in (("wins", card.wins), ("over_price", card.over_price)):
            for row in _figures(table, change) if change else ():
                yield table, card.id, card.name, *row[3:]
        if card.verdict:
            yield "cards", card.id, card.name, "verdict", card.verdict


def _rows(report: Simulation) -> Iterator[tuple[object, ...]]:
    yield from _figures("summary", report)
    yield from (("unfinished", "", "", "seed", seed) for seed in report.unfinished_seeds)
    yield from _figures("rounds", report.rounds)
    for bar in report.rounds.histogram:
        yield "histogram", bar.low, f"{bar.low} to {bar.high}", "games", bar.games
    for table in ("stalkers", "seats", "bots", "monsters", "gear"):
        for record in getattr(report, table):
            yield from _figures(table, record)
    for difference in report.comparison.differences if report.comparison else ():
        yield from _figures("comparison", difference)
    yield from _card_rows(report.trial) if report.trial else ()


def _figures(table: str, record: Record) -> Iterator[tuple[object, ...]]:
    fields = vars(record)
    for figure, value in fields.items():
        if isinstance(value, int | float):
            yield table, fields.get("id", ""), fields.get("name", ""), figure, round(value, 6)


def _cell(value: object) -> object:
    return escape_cell(plain(value)) if isinstance(value, str) else value
