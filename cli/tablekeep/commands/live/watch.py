"""`--watch`: showing a report again whenever the campaign's files change."""

import sys
import time
from collections.abc import Callable
from itertools import groupby
from typing import NoReturn

from rich.console import Console
from rich.segment import Segment, SegmentLines
from rich.style import Style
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
    return rows if len(rows) <= console.height else _fitted(rows, console.height)


def _fitted(rows: list[Row], height: int) -> list[Row]:
    """The longest sections give way first. The last says what to do next, so it gives way late."""
    sections = [list(section) for has_text, section in groupby(rows, _has_text) if has_text]
    room = [len(section) for section in sections]
    while sum(room) > height:
        claims = [*room[:-1], room[-1] / 2]
        room[claims.index(max(claims))] -= 1
    fitted: list[Row] = []
    for section, size in zip(sections, room, strict=True):
        if size == len(section):
            fitted += section
        elif size:
            more = f"  … {len(section) - size + 1} more lines: make this window taller."
            fitted += [*section[: size - 1], [Segment(more, Style(dim=True))]]
    return fitted


def _has_text(row: Row) -> bool:
    return any(piece.text.strip() for piece in row)
