"""Putting reports and errors on a terminal or into a pipe, as text or as JSON."""

import errno
import json
import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

import click

from tablekeep.core.codec import encode
from tablekeep.core.data import Data
from tablekeep.core.errors import Error
from tablekeep.views.report import Report
from tablekeep.views.rows import COLOURS, CONTROLS, WIDTH, plain, rows
from tablekeep.views.wording import Line, Tone, lines, toned

if TYPE_CHECKING:
    from rich.console import Console, ConsoleRenderable

_ESCAPED = {code: f"\\u{code:04x}" for code in CONTROLS}


def is_terminal(stream: TextIO) -> bool:
    """Like `isatty`, but not fooled by Windows, which says yes for NUL too."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return stream.isatty()


def is_attended() -> bool:
    """Whether a person both types the input and reads the output."""
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def wants_colour(stream: TextIO) -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(stream) and not refused


def write(text: str, *, stderr: bool = False) -> None:
    """Print `text` as it is. A closed pipe raises BrokenPipeError on every system."""
    try:
        click.echo(text, err=stderr, color=True)
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    return Console(
        file=stream,
        color_system="auto" if wants_colour(stream) else None,
        force_terminal=is_terminal(stream),
        width=None if is_terminal(stream) else WIDTH,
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


def drawable(report: Report) -> "ConsoleRenderable":
    """A report for rich to draw, even if it is plain lines."""
    from rich.text import Text

    body = report.show()
    if isinstance(body, str | Line | Iterable) and not hasattr(body, "__rich_console__"):
        return Text("\n".join(row for line in lines(body) for row in rows(line)))
    return body  # type: ignore[return-value]


def print_lines(shown: Iterable[Line], *, stderr: bool = False) -> None:
    coloured = wants_colour(sys.stderr if stderr else sys.stdout)
    texts = [_styled(row, line.tone) if coloured else row for line in shown for row in rows(line)]
    if texts:
        write("\n".join(texts), stderr=stderr)


def print_json(data: Data) -> None:
    write(json.dumps(data, ensure_ascii=False).translate(_ESCAPED))


def report_json(report: Report) -> Data:
    return {"ok": True, **encode(report)}


def print_error(error: Error, *, as_json: bool) -> None:
    if as_json:
        problems = [problem._asdict() for problem in error.problems]
        fields = {"code": error.code, "message": error.message, "hint": error.hint}
        print_json({"ok": False, "error": fields | {"problems": problems}})
        return
    shown = [*lines(map(str, error.problems)), toned(error.message, "bad")]
    print_lines([*shown, Line(text=error.hint)] if error.hint else shown, stderr=True)


def _styled(text: str, tone: Tone) -> str:
    if tone == "plain":
        return text
    return click.style(text, fg=COLOURS.get(tone), dim=tone == "aside" or None)


def draw(body: "ConsoleRenderable", *, afresh: bool = False) -> None:
    """`afresh` clears the screen first."""
    from rich.segment import Segment, Segments

    screen = console()
    drawn = [Segment(plain(part.text), part.style) for part in screen.render(body)]
    with screen.capture() as captured:
        screen.print(Segments(drawn), crop=False, end="")
    printed = captured.get().removesuffix("\n").split("\n")
    if afresh:
        screen.clear()
    write("\n".join(row.rstrip(" ") for row in printed))
