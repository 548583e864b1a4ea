"""`--watch`: showing a report again whenever the campaign's files change."""

import time
from collections.abc import Callable
from itertools import chain, groupby
from typing import NoReturn

from rich.text import Text as RichText

from tablekeep.commands.live.following import Following
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.store.disk.watcher import PAUSE
from tablekeep.views import terminal
from tablekeep.views.layout.blocks import Stacked
from tablekeep.views.layout.escapes import escaped
from tablekeep.views.layout.text import Canvas, Text
from tablekeep.views.report import Report


def watch(runner: Runner, query: Callable[[Request], Report]) -> NoReturn:
    """Until Ctrl-C. A terminal is redrawn; a pipe, or --json, gets one answer after another."""
    following = Following(runner, query)
    following.refresh()
    if following.error and following.error.exit_code != 3:  # only a bad file is worth waiting for
        raise following.error
    if runner.options.as_json or not terminal.can_redraw():
        _stream(runner, following)
    with terminal.console().screen() as screen:
        while True:
            canvas = terminal.canvas()
            text = "\n".join(escaped(row, canvas.colours) for row in _rows(canvas, following))
            screen.update(RichText.from_ansi(text, no_wrap=True))
            while not following.refresh() and terminal.canvas() == canvas:
                time.sleep(PAUSE)


def _stream(runner: Runner, following: Following[Report]) -> NoReturn:
    shown: object = None
    while True:
        if (now := (following.answer, following.trouble())) != shown:
            shown = now
            if following.error:
                terminal.print_error(following.error, as_json=runner.options.as_json)
            elif following.answer:
                runner.show(following.answer)
                if following.is_unreconciled and not runner.options.as_json:
                    terminal.write(*following.trouble(), stderr=True)
        while not following.refresh():
            time.sleep(PAUSE)


def _rows(canvas: Canvas, following: Following[Report]) -> list[Text]:
    """The screen: any trouble, and then as much of the last good report as fits."""
    parts = [Text(line, "bold red") for line in following.trouble()]
    body = [terminal.drawable(following.answer)] if following.answer else []
    rows = Stacked(*parts, *body).rows(canvas)
    return rows if len(rows) <= canvas.height else _fitted(rows, canvas.height)


def _fitted(rows: list[Text], height: int) -> list[Text]:
    """The longest sections give way first. The last says what to do next, so it gives way late."""
    whole = [list(section) for has_text, section in groupby(rows, _has_text) if has_text]
    kept = [list(section) for section in whole]
    over = sum(map(len, whole)) - height
    if over <= 0:
        return list(chain(*whole))
    for _ in range(over + 1):  # one more, for the line that says so
        claims = [*map(len, kept[:-1]), len(kept[-1]) / 2]
        _shorten(kept[claims.index(max(claims))])
    for section, original in zip(kept, whole, strict=True):
        if 0 < len(section) < len(original):
            section[0] = Text.assemble(section[0].stripped(), (" …", "dim"))
    return [*chain(*kept), Text(f"… {over + 1} more lines: make this window taller.", "dim")]


def _shorten(section: list[Text]) -> None:
    """Drop the last row of detail, which is indented twice, or else the last row."""
    details = [index for index, row in enumerate(section) if row.plain.startswith("    ")]
    del section[details[-1] if details else -1]


def _has_text(row: Text) -> bool:
    return bool(row.plain.strip())
