"""Putting reports and errors on a terminal or into a pipe, as text or as JSON."""

import errno
import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

import click

from tablekeep.core.codec import encode
from tablekeep.core.data import Data
from tablekeep.core.errors import Error
from tablekeep.views.report import Report
from tablekeep.views.rows import COLOURS, CONTROLS, WIDTH, rows
from tablekeep.views.wording import Line, Tone, lines, toned

if TYPE_CHECKING:
    from rich.console import Console

    from tablekeep.views.layout.text import Canvas, Drawing

_ESCAPED = {code: f"\\u{code:04x}" for code in CONTROLS}
_CLEAR = "\x1b[2J\x1b[H"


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


def can_redraw() -> bool:
    return is_terminal(sys.stdout) and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def canvas() -> "Canvas":
    """The standard output as it is now: a window can change its size at any time."""
    from tablekeep.views.layout.text import Canvas

    usual = Canvas()
    if not can_redraw():
        return usual
    size = [0, 0]
    with suppress(OSError, ValueError):
        size = list(os.get_terminal_size(sys.stdout.fileno()))
    given = (os.environ.get(name, "") for name in ("COLUMNS", "LINES"))
    width, height = (int(n) if n.isdecimal() else own for n, own in zip(given, size, strict=True))
    return Canvas(width=width or usual.width, height=height or usual.height, colours=_colours())


def _colours() -> int:
    from tablekeep.views.layout.text import TRUE_COLOUR

    if not wants_colour(sys.stdout):
        return 0
    if sys.platform == "win32":  # its consoles do not say in the environment what they can do
        return {"truecolor": TRUE_COLOUR, "256": 256}.get(console().color_system or "", 16)
    if os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        return TRUE_COLOUR
    return 256 if os.environ.get("TERM", "").endswith(("256color", "kitty")) else 16


def console(*, stderr: bool = False) -> "Console":
    """Rich's console, for a progress bar or a screen of its own."""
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
    for text in report_texts(report):
        write(text)


def report_texts(report: Report) -> list[str]:
    """What to `write` for a report, which may be nothing."""
    body = report.show()
    if isinstance(body, str | Line | Iterable):
        return _texts(lines(body), sys.stdout)
    return [_drawn(body)]


def drawable(report: Report) -> "Drawing":
    """A report as a drawing, even if it is plain lines."""
    from tablekeep.views.layout.text import Text

    body = report.show()
    if isinstance(body, str | Line | Iterable):
        return Text("\n".join(row for line in lines(body) for row in rows(line)))
    return body


def print_lines(shown: Iterable[Line], *, stderr: bool = False) -> None:
    for text in _texts(shown, sys.stderr if stderr else sys.stdout):
        write(text, stderr=stderr)


def _texts(shown: Iterable[Line], stream: TextIO) -> list[str]:
    coloured = wants_colour(stream)
    texts = [_styled(row, line.tone) if coloured else row for line in shown for row in rows(line)]
    return ["\n".join(texts)] if texts else []


def json_text(data: Data) -> str:
    return json.dumps(data, ensure_ascii=False).translate(_ESCAPED)


def report_json(report: Report) -> Data:
    return {"ok": True, **encode(report)}


def print_error(error: Error, *, as_json: bool) -> None:
    if as_json:
        problems = [problem._asdict() for problem in error.problems]
        fields = {"code": error.code, "message": error.message, "hint": error.hint}
        write(json_text({"ok": False, "error": fields | {"problems": problems}}))
        return
    shown = [*lines(map(str, error.problems)), toned(error.message, "bad")]
    print_lines([*shown, Line(text=error.hint)] if error.hint else shown, stderr=True)


def _styled(text: str, tone: Tone) -> str:
    if tone == "plain":
        return text
    return click.style(text, fg=COLOURS.get(tone), dim=tone == "aside" or None)


def draw(body: "Drawing", *, afresh: bool = False) -> None:
    """`afresh` clears the screen first."""
    write(_CLEAR * afresh + _drawn(body))


def _drawn(body: "Drawing") -> str:
    from tablekeep.views.layout.escapes import escaped

    screen = canvas()
    return "\n".join(escaped(row, screen.colours) for row in body.rows(screen))
