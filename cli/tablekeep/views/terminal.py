"""Putting reports and errors on a terminal or into a pipe, as text or as JSON."""

import json
import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

import click

from tablekeep.core.data import Data
from tablekeep.core.errors import Error
from tablekeep.store.codec import encode
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, Tone, lines

if TYPE_CHECKING:
    from rich.console import Console, ConsoleRenderable

COLOURS: dict[Tone, str] = {"good": "green", "mixed": "yellow", "bad": "red", "great": "cyan"}

# What could move the cursor, recolour the screen or reverse the text around it.
_CONTROLS = [*range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x2028, 0x2029]
_DROPPED = dict.fromkeys([*range(9), *range(11, 32), *_CONTROLS])
_ESCAPED = {code: f"\\u{code:04x}" for code in _CONTROLS}


def plain(text: str) -> str:
    return text if text.isprintable() else text.translate(_DROPPED)


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    return Console(
        file=stream,
        color_system="auto" if wants_colour(stream) else None,
        force_terminal=stream.isatty(),
        width=None if stream.isatty() else 80,
        markup=False,
        emoji=False,
        highlight=False,
    )


def print_report(report: Report) -> None:
    body = report.show()
    if isinstance(body, str | Line | Iterable) and not hasattr(body, "__rich_console__"):
        print_lines(lines(body))
    else:
        draw(body)  # type: ignore[arg-type]  # mypy cannot narrow by a missing attribute


def print_lines(shown: Iterable[Line], *, stderr: bool = False) -> None:
    coloured = wants_colour(sys.stderr if stderr else sys.stdout)
    texts = [_styled(line) if coloured else plain(line.text) for line in shown]
    if texts:
        click.echo("\n".join(texts), err=stderr, color=True)


def print_json(data: Data) -> None:
    click.echo(json.dumps(data, ensure_ascii=False).translate(_ESCAPED), color=True)


def report_json(report: Report) -> Data:
    return {"ok": True, **encode(report)}


def print_error(error: Error, *, as_json: bool) -> None:
    if as_json:
        problems = [problem._asdict() for problem in error.problems]
        fields = {"code": error.code, "message": error.message, "hint": error.hint}
        print_json({"ok": False, "error": fields | {"problems": problems}})
        return
    shown = [*lines(map(str, error.problems)), Line(text=error.message, tone="bad")]
    print_lines([*shown, Line(text=error.hint)] if error.hint else shown, stderr=True)


def _styled(line: Line) -> str:
    text = plain(line.text)
    if line.tone == "plain":
        return text
    return click.style(text, fg=COLOURS.get(line.tone), dim=line.tone == "aside" or None)


def draw(body: "ConsoleRenderable") -> None:
    from rich.segment import Segment, Segments

    screen = console()
    drawn = [Segment(plain(part.text), part.style) for part in screen.render(body)]
    with screen.capture() as captured:
        screen.print(Segments(drawn), crop=False, end="")
    rows = captured.get().removesuffix("\n").split("\n")
    click.echo("\n".join(row.rstrip(" ") for row in rows), color=True)
