"""A fast reader for everyday YAML, which gives up on anything that it is not sure of.

Importing ruamel takes longer than most commands do. This builds the same tree as `full` does for
block and flow collections, one-line scalars and simple `|` and `>` blocks. It reports no syntax
errors: `full` is the authority on those.
"""

import re
from functools import cache
from itertools import takewhile

from tablekeep.store.yaml import limits
from tablekeep.store.yaml.limits import OverLimit
from tablekeep.store.yaml.nodes import BLOCK_LIST, BLOCK_MAP, FLOW_LIST, FLOW_MAP, PLAIN, Node
from tablekeep.store.yaml.scalars import INDICATORS, LONGEST_KEY, resolve

_MANY = "{0,999}"  # a repeated group with no bound takes memory for each repeat
_QUOTED = rf""""[^"\\\r\n]*(?:\\[\\"nt][^"\\\r\n]*){_MANY}"|'[^'\r\n]*(?:''[^'\r\n]*){_MANY}'"""
_FLOW_SCALAR = rf"""(?:[^-?:,[\]{{}}#&*!|>'"%@` \r\n]|-\w)[^:,[\]{{}}#\r\n]*(?<! )|{_QUOTED}"""
_BLANK = rf"[ \r\n]*(?:(?<=[ \n])#.*\n[ \r\n]*){_MANY}"
_FLOW_ENTRY = rf"{_BLANK}(?:({_FLOW_SCALAR}): +)?(?:({_FLOW_SCALAR})(,?)|([][{{}},]))"
_UNESCAPED = {"n": "\n", "t": "\t"}
_END = (-1, -1, "")

_pattern = cache(re.compile)  # compiled on first use: most files need none of them


class _Unsure(Exception):
    """The text is outside the everyday subset, or is wrong."""


def read(text: str) -> Node | int:
    """The tree of `text` or, if the full reader must decide, about where the doubt arose."""
    if not _is_ordinary(text):
        lines = (f"{line}\n" for line in text.split("\n"))
        return sum(map(len, takewhile(_is_ordinary, lines)))
    reader = _Reader(text)
    try:
        return reader.document()
    except _Unsure:
        return len(text) if reader.row is _END else reader.row[1]


def _is_ordinary(text: str) -> bool:
    printable = text.replace("\r\n", "").replace("\n", "").replace("\xa0", "").isprintable()
    return printable and not text.startswith("...") and "\n..." not in text


class _Reader:
    """Walks the rows of a text: its lines that are not blank or comments."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = iter(text.split("\n"))
        self.next_line = 0
        self.values = 0
        self.row = _END  # the column, the position and the text of what is to be read next
        self.advance()

    def advance(self, past: int = 0) -> None:
        for line in self.lines:
            start = self.next_line
            self.next_line += len(line) + 1
            rest = line.lstrip(" ")
            if rest and rest[0] not in "#\r" and start >= past:
                column = len(line) - len(rest)
                self.row = column, start + column, rest.rstrip(" \r")
                return
        self.row = _END

    def document(self) -> Node:
        if self.row[0] == 0 and self.row[2].partition(" #")[0].rstrip(" ") == "---":
            self.advance()
        _, at, rest = self.row
        if not rest:
            return Node(PLAIN, len(self.text), len(self.text), None)
        if rest[0] in "|>":
            raise _Unsure
        root = self.block(1) if _opens_block(rest) else self.inline(rest, at, -1, 1)
        if self.row is not _END:
            raise _Unsure
        return root

    def block(self, level: int) -> Node:
        column, start, rest = self.row
        _check_level(level, start)
        is_list = rest[:2] in ("- ", "-")
        items: list[Node] = []
        while self.row[0] == column:
            _, head, rest = self.row
            if is_list and rest[:2] not in ("- ", "-"):
                break
            self.count(head)
            key, width = ("", 1) if is_list else _key(rest)
            if not width:
                raise _Unsure
            value = rest[width:].lstrip(" ")
            at = head + len(rest) - len(value)
            if not value or value[0] == "#":
                item = self.below(head + width, column, is_list, level + 1)
            elif is_list and _opens_block(value):
                self.row = column + at - head, at, value
                item = self.block(level + 1)
            else:
                item = self.inline(value, at, column, level + 1)
            item.head, item.gap, item.key = head, head + width, key
            items.append(item)
        return _collection(BLOCK_LIST if is_list else BLOCK_MAP, start, items[-1].end, items)

    def count(self, position: int) -> None:
        self.values += 1
        if self.values > limits.MOST_VALUES:
            raise OverLimit(limits.TOO_MANY, position)

    def below(self, gap: int, column: int, in_list: bool, level: int) -> Node:
        """The value of a key or dash that has nothing after it on its own line."""
        self.advance()
        inner, _, rest = self.row
        if inner > column or (inner == column and not in_list and rest[:2] in ("- ", "-")):
            return self.block(level)
        return Node(PLAIN, gap, gap, None)

    def inline(self, value: str, at: int, column: int, level: int) -> Node:
        first = value[0]
        if first not in INDICATORS or (first == "-" and value[1:2].isalnum()):
            if " #" in value:
                value = value.partition(" #")[0].rstrip(" ")
            if ": " in value or value[-1] == ":":
                raise _Unsure
            self.advance()
            return Node(PLAIN, at, at + len(value), resolve(value, at), value)
        if first in "|>":
            node = self.block_scalar(value.partition(" #")[0].rstrip(" "), at, column)
        elif value in ("[]", "{}"):
            node = _collection(first, at, at + 2, [])
            _check_level(level, at)
        elif first in "[{":
            node = self.flow(at, level)
        elif quoted := _pattern(_QUOTED).match(value):
            node = _scalar(quoted[0], at)
        else:
            raise _Unsure
        tail = self.text[node.end : self.line_end(node.end)].rstrip(" \r")
        if tail and not (tail[0] == " " and tail.lstrip(" ")[0] == "#"):
            raise _Unsure
        self.advance(node.end)
        return node

    def line_end(self, position: int) -> int:
        end = self.text.find("\n", position)
        return len(self.text) if end < 0 else end

    def flow(self, start: int, level: int) -> Node:
        _check_level(level, start)
        style, at = self.text[start], start + 1
        closer = "]" if style == FLOW_LIST else "}"
        match, separated = _pattern(_FLOW_ENTRY).match, True
        items: list[Node] = []
        while found := match(self.text, at):
            key, scalar, comma, mark = found.groups()
            at = found.end()
            if mark == closer and not key:
                return _collection(style, start, at, items)
            if mark == "," and not (key or separated):
                separated = True
                continue
            if not separated or bool(key) != (style == FLOW_MAP) or mark in ("]", "}", ","):
                break
            self.count(at)
            if scalar:
                item = _scalar(scalar, found.start(2))
            else:
                item = self.flow(at - 1, level + 1)
                at = item.end
            if key:
                if key == "<<" or len(key) > LONGEST_KEY:
                    break
                item.key = _unquoted(key) if key[0] in "'\"" else key
                item.head, item.gap = found.start(1), found.end(1) + 1
            items.append(item)
            separated = bool(comma)
        raise _Unsure

    def block_scalar(self, header: str, start: int, column: int) -> Node:
        lines: list[str] = []
        margin, at, end = 0, self.next_line, 0
        while at < len(self.text):
            stop = self.line_end(at)
            line = self.text[at:stop].removesuffix("\r")
            indent = len(line) - len(line.lstrip(" "))
            margin = margin or indent
            if line and indent == len(line):
                raise _Unsure
            if line and indent < margin:
                break
            if margin <= column or stop == len(self.text):
                raise _Unsure
            lines.append(line[margin:])
            end = at + len(line.rstrip(" ")) if line else end
            at = stop + 1
        text = "\n".join(lines).rstrip("\n")
        if header[1:] not in ("", "-") or not lines or not lines[0] or not margin:
            raise _Unsure
        if header[0] == ">":
            text = _folded(text)
        text += "" if header[1:] else "\n"
        return Node(header[0], start, end, text, text)


def _check_level(level: int, position: int) -> None:
    if level > limits.MOST_LEVELS:
        raise OverLimit(limits.TOO_DEEP, position)


def _opens_block(rest: str) -> bool:
    return rest[:2] in ("- ", "-") or (":" in rest and _key(rest)[1] > 0)


def _key(rest: str) -> tuple[str, int]:
    """The key that `rest` starts with and its width with the colon, which is 0 if it has none."""
    if rest[0] in INDICATORS and not (rest[0] == "-" and rest[1:2].isalnum()):
        quoted = rest[0] in "'\"" and _pattern(_QUOTED).match(rest, 0, LONGEST_KEY)
        if quoted and rest[quoted.end() : quoted.end() + 2] in (": ", ":"):
            return _unquoted(quoted[0]), quoted.end() + 1
        return "", 0
    key, colon, _ = (rest + " ").partition(": ")
    if not colon or " #" in key or key[-1] == " " or key == "<<" or len(key) > LONGEST_KEY:
        return "", 0
    return key, len(key) + 1


def _scalar(source: str, at: int) -> Node:
    if source[0] in "'\"":
        text = _unquoted(source)
        return Node(source[0], at, at + len(source), text, text)
    return Node(PLAIN, at, at + len(source), resolve(source, at), source)


def _unquoted(source: str) -> str:
    text = source[1:-1]
    if source[0] == "'":
        return text.replace("''", "'")
    if "\\" in text:
        return re.sub(r"\\(.)", lambda found: _UNESCAPED.get(found[1], found[1]), text)
    return text


def _folded(text: str) -> str:
    if "\n " in text or "\n\n\n" in text:
        raise _Unsure
    return "\n".join(paragraph.replace("\n", " ") for paragraph in text.split("\n\n"))


def _collection(style: str, start: int, end: int, items: list[Node]) -> Node:
    is_list = style in (BLOCK_LIST, FLOW_LIST)
    data = [item.data for item in items] if is_list else {item.key: item.data for item in items}
    if len(data) < len(items):
        raise _Unsure
    node = Node(style, start, end, data)
    node.items = items
    return node
