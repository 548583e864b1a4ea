"""Putting reports and errors on a terminal or into a pipe, as text or as JSON."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

import click

from tablekeep.core.data import Data
from tablekeep.core.errors import Error
from tablekeep.store.schema.codec import encode
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, Tone, lines

if TYPE_CHECKING:
    from rich.console import Console, ConsoleRenderable

WIDTH = 80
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
        width=None if stream.isatty() else WIDTH,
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
    texts = [_styled(row, line.tone) if coloured else row for line in shown for row in rows(line)]
    if texts:
        click.echo("\n".join(texts), err=stderr, color=True)


def rows(line: Line) -> list[str]:
    """A line as a terminal shows it.

    Asides and labelled lines are wrapped. The rest keep to one row, where grep can find them.
    """
    text, margin = plain(line.text), "  " * line.depth
    if line.role == "heading":
        text = f"== {text} =="
    if not (line.hang or (line.depth and line.tone == "aside")):
        return [margin + row for row in text.split("\n")]
    label, hanging = margin + text[: line.hang], margin + " " * line.hang
    paragraphs = text[line.hang :].split("\n")
    wrapped = [row for part in paragraphs for row in _wrapped(part, WIDTH - len(hanging))]
    return [((hanging if index else label) + row).rstrip() for index, row in enumerate(wrapped)]


def _wrapped(text: str, width: int) -> Iterator[str]:
    """Unlike textwrap this costs no import, and keeps a command in one piece, to be copied."""
    row, *words = _words(text)
    for word in words:
        if len(row) + len(word) < width:
            row += f" {word}"
        else:
            yield row
            row = word
    yield row


def _words(text: str) -> list[str]:
    words: list[str] = []
    paired = text.count("`") % 2 == 0
    for word in text.split(" "):
        if paired and words and words[-1].count("`") % 2:
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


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


def _styled(text: str, tone: Tone) -> str:
    if tone == "plain":
        return text
    return click.style(text, fg=COLOURS.get(tone), dim=tone == "aside" or None)


def draw(body: "ConsoleRenderable") -> None:
    from rich.segment import Segment, Segments

    screen = console()
    drawn = [Segment(plain(part.text), part.style) for part in screen.render(body)]
    with screen.capture() as captured:
        screen.print(Segments(drawn), crop=False, end="")
    printed = captured.get().removesuffix("\n").split("\n")
    click.echo("\n".join(row.rstrip(" ") for row in printed), color=True)
