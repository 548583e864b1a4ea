"""Syntax errors in the words of someone who has never read the YAML specification."""

import re
from collections.abc import Callable
from typing import TypeAlias

from ruamel.yaml.error import MarkedYAMLError

from tablekeep.store.yaml.nodes import line_number
from tablekeep.store.yaml.scalars import double_quoted, is_printable

Advice: TypeAlias = tuple[dict[int, str], str | None]
"""Messages by line, and the text with those lines mended if the cure is plain."""

SECOND_DOCUMENT = (
    "a second document starts here, and a file holds only one; "
    "remove the `---`, or move what follows it to a file of its own"
)
COMPLEX_KEY = "a key must be text, not a list or mapping; put text that has brackets in quotes"

_TAB_INDENT = "the line is indented with a tab; indent with spaces"
_TAB = "the line has a tab outside quotes; use spaces"
_FENCE = "this is a Markdown code fence; delete the line"
_BACKSLASH = "a backslash in double quotes starts an escape; double it, or use single quotes"
_BLANK_FIRST = "a block of text starts with a line of spaces; remove that line"
_OPEN_QUOTE = "the quote that opens here is never closed; add the closing quote"
_INDENT = "the indent does not fit the lines above; line it up with the keys or items beside it"
_ENTRY = re.compile(r"( *(?:- +)*(?:[^\s\"'\[{#][^:#]*: +)?)(\S.*?)(\r?)")
_NO_SPACE = re.compile(r"( *(?:- +)*[\w-]+:| *-)(?=[^ \r-])(?!.*: )")
_LONGEST_LINE = 2000


def unknown_alias(name: str) -> str:
    return (
        f"`*{_shown(name)}` is read as an alias, and no complete value above is marked "
        f"`&{_shown(name)}`; if it is text, put it in quotes"
    )


def unknown_tag(tag: str) -> str:
    return f"the tag `{_shown(tag)}` is not supported; remove it, or put the text in quotes"


def repeated_key(key: str, first: int, second: int) -> str:
    where = f"line {first}" if first == second else f"lines {first} and {second}"
    return f"the key `{_shown(key)}` is written twice, on {where}; remove or rename one"


def control_character(text: str, position: int) -> Advice:
    message = f"the line has the control character U+{ord(text[position]):04X}; delete it"
    return {line_number(text, position): message}, f"{text[:position]}_{text[position + 1 :]}"


def explain(text: str, error: MarkedYAMLError, is_valid: Callable[[str], bool]) -> Advice:
    lines = text.split("\n")
    last = line_number(text, len(text.rstrip()))
    if error.problem_mark is None:  # ruamel has one such error
        return {line_number(text, error.context_mark.index): _BLANK_FIRST}, None
    stopped = min(line_number(text, error.problem_mark.index), last)
    opened = line_number(text, error.context_mark.index) if error.context_mark else stopped
    problem, context = error.problem or "", error.context or ""
    if "'\\t'" in problem:
        return _tabs(lines, stopped)
    if lines[stopped - 1].startswith("```"):
        return {stopped: _FENCE}, _with(lines, stopped, "")
    if "escape" in problem + context:
        return {stopped: _BACKSLASH}, None
    if "quoted scalar" in context:
        return {opened: _OPEN_QUOTE}, None
    if "flow" in context and _unbalanced(lines[opened - 1] + "\n".join(lines[opened:stopped])):
        return {opened: "the bracket that opens here is never closed; add `]` or `}`"}, None
    if "simple key" in context:
        return _no_colon(lines, opened)
    return _entry(lines, stopped, problem, context, is_valid)


def _entry(
    lines: list[str], number: int, problem: str, context: str, is_valid: Callable[[str], bool]
) -> Advice:
    """Tells a fault within a line from a line that is valid but does not fit those above."""
    line = lines[number - 1]
    if "flow" in context:
        cure = "put a comma between items, and quotes around text that has `: , [ ] { }` in it"
        return {number: f"what is in the brackets cannot be read; {cure}"}, None
    if len(line) > _LONGEST_LINE:
        return {number: _general(problem)}, None
    if not is_valid(line):
        return _unquoted(lines, number, problem)
    above = next((n for n in range(number - 1, 0, -1) if lines[n - 1].split("#")[0].strip()), 0)
    if above and _NO_SPACE.match(lines[above - 1][:_LONGEST_LINE]):
        return _no_colon(lines, above)
    if above and len(lines[above - 1]) < _LONGEST_LINE and _open_quote(lines[above - 1]):
        return {above: _OPEN_QUOTE}, None
    return {number: _INDENT}, None


def _unquoted(lines: list[str], number: int, problem: str) -> Advice:
    entry = _ENTRY.fullmatch(lines[number - 1])
    if not entry or not entry[1].strip():
        return {number: _general(problem)}, None
    value = entry[2].partition(" #")[0].rstrip()
    cause = "has `: ` in it" if value[0].isalnum() else f"starts with `{_shown(value[0])}`"
    if value[0].isalnum() and ": " not in value + " ":
        return {number: _general(problem)}, None
    example = _shown(entry[1].lstrip()) + double_quoted(_shown(value))
    message = f"text that {cause} must be in quotes, as in `{example}`"
    return {number: message}, _with(lines, number, entry[1] + double_quoted(value) + entry[3])


def _no_colon(lines: list[str], number: int) -> Advice:
    line = lines[number - 1]
    if found := _NO_SPACE.match(line[:_LONGEST_LINE]):
        message = f"a space is missing; put one after `{_shown(found[1].strip())}`"
        return {number: message}, _with(lines, number, f"{found[1]} {line[found.end() :]}")
    cure = "write `key: value`, or indent the line if it continues the text above"
    return {number: f"the line has no key; {cure}"}, None


def _tabs(lines: list[str], stopped: int) -> Advice:
    indented = [n for n, line in enumerate(lines, 1) if line.lstrip(" ").startswith("\t")]
    if stopped not in indented:
        return {stopped: _TAB}, _with(lines, stopped, lines[stopped - 1].replace("\t", " "))
    # Further on, a tab after spaces may be part of a block of text.
    found = [n for n in indented if n == stopped or lines[n - 1][0] == "\t"]
    return dict.fromkeys(found[:100], _TAB_INDENT), None


def _general(problem: str) -> str:
    return f"this is not valid YAML ({_shown(problem, 100)}); check the indent and the quotes"


def _unbalanced(text: str) -> bool:
    return text.count("[") + text.count("{") > text.count("]") + text.count("}")


def _open_quote(line: str) -> bool:
    entry = _ENTRY.fullmatch(line)
    return bool(entry and entry[2][0] in "'\"" and entry[2].count(entry[2][0]) == 1)


def _with(lines: list[str], number: int, line: str) -> str:
    return "\n".join([*lines[: number - 1], line, *lines[number:]])


def _shown(text: str, most: int = 50) -> str:
    short = text if len(text) <= most else text[:most] + "…"
    return short if is_printable(short) else double_quoted(short)[1:-1]
