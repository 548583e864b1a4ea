"""Reading a file's habits from its text: lines, indents, quotes and comments."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tablekeep.core.data import Data
from tablekeep.store.yaml.align import align, same
from tablekeep.store.yaml.nodes import BLOCK_LIST, BLOCK_MAP, BLOCKS, PLAIN, Node
from tablekeep.store.yaml.scalars import (
    Verbatim,
    double_quoted,
    format_scalar,
    is_printable,
    resolve,
)
from tablekeep.store.yaml.write import Style, inline


class Layout:
    """Lines, columns and comments in a text that ends in a line break."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = newline(text)

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def next_line(self, position: int) -> int:
        return self.text.find("\n", position) + 1 or len(self.text)

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def opens_line(self, position: int) -> bool:
        return not self.text[self.line_start(position) : position].strip(" ")

    def joined(self, lines: Sequence[str]) -> str:
        return "".join(line + self.newline for line in lines)

    def between(self, node: Node) -> list[str]:
        """The comments and blank lines before each entry, which is none for the first."""
        text = self.text
        return [""] + [
            text[text.find("\n", one.end) + 1 : text.rfind("\n", 0, other.head) + 1]
            for one, other in pairwise(node.items)
        ]

    def comments_within(self, node: Node) -> str:
        return "".join(lines for lines in self.between(node) if "#" in lines)

    def top(self, node: Node) -> int:
        """Where the lines of a collection's entries begin.

        A comment above a list heads the whole of it, unless the other items have comments above
        them too: then it is the first item's.
        """
        top = self.line_start(node.items[0].head)
        if node.style != BLOCK_LIST or node.gap >= top:
            return top
        _, comments = split_comments(self.text[self.next_line(node.gap) : top])
        is_own = "#" in comments and self.comments_within(node)
        return top - len(comments) if is_own else top

    def style(self, root: Node, blocks: bool) -> Style:
        """The indents of the first mapping and the first list that stand under a key."""
        indents: dict[str, int] = {}
        for node in _nested_blocks(root):
            indent = self.column(node.items[0].head) - self.column(node.head)
            indents.setdefault(node.style, indent)
        indent = indents.get(BLOCK_MAP) or indents.get(BLOCK_LIST) or Style().indent
        return Style(indent=indent, list_indent=indents.get(BLOCK_LIST, indent), blocks=blocks)

    def value_column(self, items: Sequence[Node]) -> int:
        """The column where the values of `items` are lined up by extra spaces, or 0."""
        beside = [item for item in items if item.gap < item.start < self.next_line(item.gap)]
        if len(beside) < 2 or all(item.start == item.gap + 1 for item in beside):
            return 0
        columns = {self.column(item.start) for item in beside}
        return columns.pop() if len(columns) == 1 else 0

    def tail(self, position: int, column: int) -> str:
        """The line from `position` on, to follow text that ends at `column`.

        A comment stays in its column if it was lined up, and else keeps its distance.
        """
        tail = self.text[position : self.next_line(position)]
        comment = tail.lstrip(" ")
        if not comment.startswith("#"):
            return tail
        spaces = len(tail) - len(comment)
        place = self.column(position) + spaces
        start = self.line_start(position)
        neighbours = self.line_start(max(start - 1, 0)), self.next_line(position)
        lined_up = spaces > 2 or any(
            other != start and self.text.find("#", other, self.next_line(other)) == other + place
            for other in neighbours
        )
        return " " * max(place - column if lined_up else spaces, 1) + comment

    def respelled(self, node: Node, value: Data, flow: bool) -> str:
        """`value` on one line, in the quotes or with the sign that `node` has by choice."""
        source = self.text[node.start : node.end]
        if isinstance(value, str) and isinstance(node.data, str):
            if node.style == "'" and is_printable(value):
                return "'" + value.replace("'", "''") + "'"
            if node.style in ("'", '"') and source != format_scalar(node.data, flow):
                return double_quoted(value)
        is_signed = node.style == PLAIN and node.text.startswith("+")
        if is_signed and type(node.data) in (int, float) and type(value) in (int, float):
            return "+" + format_scalar(abs(value)) if value >= 0 else format_scalar(value)
        return inline(value, flow)


def as_written(node: Node | None, value: Data) -> Data:
    """`value` with the numbers that it shares with `node` spelled as there: `007` may be a name."""
    if node is None:
        return value
    node = node.target or node
    if isinstance(value, dict) and isinstance(node.data, dict):
        members = node.members()
        return {key: as_written(members.get(key), item) for key, item in value.items()}
    if isinstance(value, list) and isinstance(node.data, list):
        sources = (
            None if index is None else node.items[index] for index in align(node.data, value)[0]
        )
        return list(map(as_written, sources, value))
    is_shared = isinstance(value, int | float) and same(node.data, value)
    return Verbatim(node.text) if is_shared and same(resolve(node.text), value) else value


def newline(text: str) -> str:
    """The line break that most of `text` uses."""
    return "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"


def split_comments(between: str) -> tuple[str, str]:
    """The lines between two entries, split before the comments that touch the second."""
    lines = between.splitlines(keepends=True)
    cut = len(lines)
    while cut and lines[cut - 1].lstrip(" ").startswith("#"):
        cut -= 1
    return "".join(lines[:cut]), "".join(lines[cut:])


def _nested_blocks(node: Node) -> Iterator[Node]:
    for item in node.items:
        if item.style in BLOCKS:
            if node.style == BLOCK_MAP:
                yield item
            yield from _nested_blocks(item)
