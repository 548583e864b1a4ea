"""The screen of `zone play`: the board, the scores and the last events, above the menu."""

from collections.abc import Sequence
from itertools import zip_longest

from tablekeep.views.layout.blocks import as_text
from tablekeep.views.layout.text import Canvas, Drawing, Text, joined
from tablekeep.views.sheets.drawing import draw
from tablekeep.views.sheets.parts import Screen
from tablekeep.views.wording import Line
from tablekeep.zone.views.chart_drawing import ChartDrawing
from tablekeep.zone.views.happenings import Happening, recent
from tablekeep.zone.views.keys import MORE
from tablekeep.zone.views.prompt import Prompt

SMALLEST = (60, 20)
"""The columns and rows below which the game is printed line by line instead."""

_BESIDE = 38
"""The columns that are kept beside the board."""
_ROOMY = 30
"""The height from which a long menu is paged rather than the board cut."""
_LEAST_TOP, _MOST_TOP, _LEAST_MENU, _LEAST_EVENTS = 9, 16, 9, 3


class TableScreen(Drawing):
    """One screenful. A `panel`, which is the map, status or log, takes the top part's place."""

    def __init__(
        self, prompt: Prompt, past: Sequence[Happening], note: Line | None, panel: str, page: int
    ) -> None:
        self.prompt, self.past, self.note, self.panel, self.page = prompt, past, note, panel, page

    def rows(self, canvas: Canvas) -> list[Text]:
        self.canvas, self.width = canvas, canvas.width
        prompt = self.prompt
        foot = self._rows(as_text([self.note])) if self.note else []
        foot += self._rows(prompt.keys()) if prompt.options else []
        room = canvas.height - 1 - len(foot)  # the last row is for the answer
        rows = self._panel(room) if self.panel else self._usual(room)
        return [*rows, *foot]

    def _usual(self, room: int) -> list[Text]:
        prompt, chart = self.prompt, self.prompt.chart
        if not prompt.options:
            ending = self._rows(as_text([prompt.status.next.headline()]))
            return [*self._top(room - len(ending)), *ending]
        least = max(_LEAST_TOP, len(prompt.status.stalkers) + 1 + _LEAST_EVENTS)
        if chart and self.canvas.height >= _ROOMY:
            least = max(least, min(_MOST_TOP, max(cell.row for cell in chart.hexes) + 2))
        # In a list such as the shop, only the title and the stalker's numbers.
        heading = self._rows(prompt.heading(odds=False))[: 2 if prompt.inside else None]
        lines = [self._rows(prompt.listed([index])) for index in range(len(prompt.options))]
        short = [
            self._cut(rows) if one.verb == "play" else rows
            for one, rows in zip(prompt.options, lines, strict=True)
        ]
        needed = sum(map(len, short))
        most = max(2, room - least - min(_LEAST_MENU, needed))
        if len(heading) > most:
            heading = [*heading[: most - 1], *self._rows(Text("… s shows the rest", "dim"))]
        left = room - least - len(heading)
        below = [*heading, *self._paged(short if sum(map(len, lines)) > left else lines, left)]
        return [*self._top(room - len(below)), *below]

    def _top(self, height: int) -> list[Text]:
        board = self._board(height)
        width = self.width - (board[0].width if board else 0)
        scores = self._rows(draw(Screen([self.prompt.status.scoreboard(width)])), width)
        gap = [Text()] * (height - len(scores) > 3 * _LEAST_EVENTS)
        events = recent(self.past, width, height - len(scores) - len(gap))
        beside = [*scores, *gap, *(row for text in events for row in self._rows(text, width))]
        rows = _side_by_side(board, beside)
        return [*rows, *[Text()] * height][:height]

    def _board(self, height: int) -> list[Text]:
        if not self.prompt.chart:
            return []
        room = self.canvas.replace(width=self.width - _BESIDE - 1, height=height)
        rows = ChartDrawing(self.prompt.chart).small(room)
        width = max(row.width for row in rows) + 1
        return [row.padded(width) for row in rows]

    def _panel(self, room: int) -> list[Text]:
        """Over the menu's keys alone, so that an answer is never given blind."""
        prompt = self.prompt
        keys = (
            Text.assemble(
                (one.key or str(number), "bold cyan"), f" {one.title}".replace(" ", "\xa0")
            )
            for number, one in enumerate(prompt.options, 1)
        )
        back = Text(f"{self.panel[0]} again goes back to the table", "dim")
        below = [*self._rows(prompt.heading())[:1], *self._rows(joined([*keys, back], "  "))[:4]]
        room -= len(below)
        if self.panel == "log":
            story = recent(self.past, self.width, 10 * room, whole=True)
            rows = [row for text in story for row in self._rows(text)]
            # The newest page comes first.
            pages = [rows[max(0, end - room + 1) : end] for end in range(len(rows), 0, 1 - room)]
            return [*self._turned(pages or [[]]), *below]
        if self.panel == "map" and prompt.chart:
            board = self._board(room - 1)
            width = self.width - board[0].width
            rows = ChartDrawing(prompt.chart).legend(self.canvas.replace(width=width), small=True)
            return [*_side_by_side(board, self._paged([[row] for row in rows], room)), *below]
        rows = self._rows(draw(Screen(prompt.status.screen().parts[:-1])))
        return [*self._paged([[row] for row in rows], room), *below]

    def _cut(self, rows: list[Text]) -> list[Text]:
        """The start of a card's long rule, so that it pushes no choice off the page."""
        if len(rows) <= 2:
            return rows
        return [rows[0], Text.assemble(rows[1].cut(self.width - 1), "…")]

    def _paged(self, entries: list[list[Text]], room: int) -> list[Text]:
        if sum(map(len, entries)) <= room:
            return [row for entry in entries for row in entry]
        pages: list[list[Text]] = [[]]
        for entry in entries:
            if pages[-1] and len(pages[-1]) + len(entry) >= room:
                pages.append([])
            pages[-1] += entry[: max(1, room - 1)]
        return self._turned([[*page, *[Text()] * (room - 1 - len(page))] for page in pages])

    def _turned(self, pages: list[list[Text]]) -> list[Text]:
        page = self.page % len(pages)
        more = Text.assemble(
            "    ", (MORE, "bold cyan"), f" more (page {page + 1} of {len(pages)})"
        )
        return [*pages[page], *(self._rows(more) if len(pages) > 1 else ())]

    def _rows(self, what: Drawing, width: int | None = None) -> list[Text]:
        return what.rows(self.canvas.replace(width=width or self.width))


def _side_by_side(left: list[Text], right: list[Text]) -> list[Text]:
    width = left[0].width if left else 0
    pairs = zip_longest(left, right, fillvalue=Text())
    return [Text.assemble(one.padded(width), other) for one, other in pairs]
