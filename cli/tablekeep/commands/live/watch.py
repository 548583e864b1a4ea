"""`--watch`: showing a report again whenever the campaign's files change."""

import sys
import time
from collections.abc import Callable
from typing import NoReturn

from rich.console import Console
from rich.segment import Segment, SegmentLines
from rich.text import Text

from tablekeep.commands.live.following import Following
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.store.disk.watcher import PAUSE
from tablekeep.views import terminal
from tablekeep.views.report import Report
from tablekeep.views.rows import plain

Row = list[Segment]


def watch(runner: Runner, query: Callable[[Request], Report]) -> NoReturn:
    """Until Ctrl-C. A terminal is redrawn; a pipe, or --json, gets one answer after another."""
    following = Following(runner, query)
    following.refresh()
    if following.error and following.error.exit_code != 3:  # only a bad file is worth waiting for
        raise following.error
    console = terminal.console()
    if runner.options.as_json or not terminal.is_terminal(sys.stdout) or console.is_dumb_terminal:
        _stream(runner, following)
    with console.screen() as screen:
        while True:
            size = console.size
            screen.update(SegmentLines(_rows(console, following), new_lines=True))
            while not following.refresh() and console.size == size:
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


def _rows(console: Console, following: Following[Report]) -> list[Row]:
    """The screen: any trouble, and then as much of the last good report as fits."""
    parts = [Text(line, "bold red") for line in following.trouble()]
    body = [terminal.drawable(following.answer)] if following.answer else []
    rows = [
        [Segment(plain(piece.text), piece.style) for piece in row]
        for part in (*parts, *body)
        for row in console.render_lines(part, pad=False)
    ]
    if len(rows) > console.height:
        rows = [row for row in rows if any(piece.text.strip() for piece in row)]
    if (over := len(rows) - console.height) > 0:
        more = f"… {over + 1} more lines: make this window taller."
        rows[console.height - 1 :] = [[Segment(more, console.get_style("dim"))]]
    return rows
