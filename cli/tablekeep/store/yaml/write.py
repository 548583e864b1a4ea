"""Writing data as YAML that people can read, diff and edit."""

from tablekeep.core.data import Data
from tablekeep.core.record import Record
from tablekeep.store.yaml.scalars import LONGEST_KEY, format_scalar, is_printable


class Style(Record):
    """How far a mapping and a list stand in from their key, and whether `|` may be used."""

    indent: int = 2
    list_indent: int = 2
    blocks: bool = True


def dump(data: Data, header: str = "") -> str:
    """The text of a new file. Lines of `header` that are not comments are made so."""
    comments = [
        line if not line or line.startswith("#") else f"# {line}" for line in header.splitlines()
    ]
    body = block_lines(data, 0, Style()) if is_filled(data) else [inline(data)]
    return "\n".join([*comments, *body, ""])


def is_filled(data: Data) -> bool:
    """Whether `data` is a collection with something in it."""
    return isinstance(data, list | dict) and bool(data)


def inline(data: Data, flow: bool = False) -> str:
    """Any value on one line."""
    if isinstance(data, list):
        return "[" + ", ".join(inline(item, True) for item in data) + "]"
    if isinstance(data, dict):
        pairs = (
            f"{format_scalar(key, True)}: {inline(value, True)}" for key, value in data.items()
        )
        return "{" + ", ".join(pairs) + "}"
    return format_scalar(data, flow)


def block_lines(data: Data, column: int, style: Style) -> list[str]:
    entries = data.items() if isinstance(data, dict) else ((None, item) for item in data)
    return [line for key, value in entries for line in entry_lines(key, value, column, style)]


def entry_lines(key: str | None, data: Data, column: int, style: Style) -> list[str]:
    """A key with its value or, when `key` is None, a list item."""
    margin = " " * column
    head = "-" if key is None else f"{format_scalar(key)}:"
    above = []
    if len(head) > LONGEST_KEY:
        above, head = [f"{margin}? {head[:-1]}"], ":"
    first, *rest = value_lines(data, column, key is None, style)
    return [*above, f"{margin}{head} {first}" if first else margin + head, *rest]


def value_lines(data: Data, column: int, in_list: bool, style: Style) -> list[str]:
    """What follows a colon or dash on its line, then the lines below it."""
    if is_filled(data):
        if in_list:
            first, *rest = block_lines(data, column + 2, style)
            return [first[column + 2 :], *rest]
        indent = style.indent if isinstance(data, dict) else style.list_indent
        return ["", *block_lines(data, column + indent, style)]
    if style.blocks and isinstance(data, str) and "\n" in data and fits_block(data):
        return text_lines(data, column + (2 if in_list else style.indent))
    return [inline(data)]


def fits_block(text: str) -> bool:
    """Whether a block holds `text` exactly, even after an editor trims the ends of lines."""
    lines = text.removesuffix("\n").split("\n")
    if not lines[0] or lines[0][0] == " " or not lines[-1]:
        return False
    return all(is_printable(line) and not line.endswith(" ") for line in lines)


def text_lines(text: str, column: int, indicator: str = "|") -> list[str]:
    header = indicator if text.endswith("\n") else indicator + "-"
    lines = text.removesuffix("\n").split("\n")
    return [header, *(" " * column + line if line else "" for line in lines)]
