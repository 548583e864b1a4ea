"""The reader for all of YAML: ruamel's events, made into a tree. Import it only when needed."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from copy import deepcopy
from functools import cached_property
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, StreamMark
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scanner import Scanner

from tablekeep.core.data import Data
from tablekeep.core.errors import Invalid, Problem
from tablekeep.store.yaml import advice, limits, nodes
from tablekeep.store.yaml.limits import OverLimit
from tablekeep.store.yaml.nodes import Node
from tablekeep.store.yaml.scalars import resolve

_BLANK = re.compile(r"[ \t\r\n\x85\u2028\u2029,]+|#[^\r\n]*")
_PROPERTIES = re.compile(r"\s+|#[^\r\n]*|[&!]\S*")
_STANDARD = "tag:yaml.org,2002:"
_TAGS = {
    "str": str,
    "int": int,
    "float": float,
    "bool": bool,
    "null": type(None),
    "seq": list,
    "map": dict,
}
_REREADING = 100_000  # characters that may be read again in search of more syntax errors


def read(text: str, file: str, doubt: int = 0) -> Node:
    """The tree of `text`. After a syntax error with a plain cure, it reads on to find more.

    `doubt` is the position at which the quick reader gave up.
    """
    if len(text) > limits.MOST_FULL_CHARACTERS:
        raise OverLimit(limits.TOO_INTRICATE, doubt)
    faults: set[tuple[int, str]] = set()
    for _ in range(min(20, 1 + _REREADING // (len(text) + 1))):
        builder = _Builder(text, doubt)
        try:
            root = builder.document()
        except MarkedYAMLError as error:
            found, mended = advice.explain(text, error, _is_valid)
        except ReaderError as error:
            found, mended = advice.control_character(text, error.position)
        else:
            if not faults and not builder.faults:
                return root
            found, mended = {}, None
        faults.update(found.items(), (f for f in builder.faults if f[0] not in found))
        if mended is None:
            break
        text = mended
    raise Invalid.of(Problem(file, line, message) for line, message in faults)


def _is_valid(text: str) -> bool:
    try:
        _Builder(text).document()
    except (MarkedYAMLError, ReaderError):
        return False
    return True


class _Scanner(Scanner):
    """Looks ahead no deeper than the limit: its work grows with the square of the nesting."""

    scanner_processing_version = (1, 2)

    def fetch_flow_collection_start(self, TokenClass: Any, to_push: str) -> None:  # noqa: N803
        if self.flow_level >= limits.MOST_LEVELS:
            raise OverLimit(limits.TOO_DEEP, self.reader.index)
        super().fetch_flow_collection_start(TokenClass, to_push)


def _events(text: str) -> Iterator[Any]:
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner = _Scanner
    stream = yaml.parse(text)
    position = 0
    try:
        for event in stream:
            position = event.end_mark.index
            yield event
    except (AssertionError, ValueError, OverflowError) as error:
        # ruamel lets these out for `%YAML 1.3` and for an escape beyond the last code point.
        problem = "unknown version" if isinstance(error, AssertionError) else "unknown escape"
        mark = StreamMark("", _skip(text, position), 0, 0)
        raise MarkedYAMLError(problem=problem, problem_mark=mark) from None


def _skip(text: str, position: int, pattern: re.Pattern[str] = _BLANK) -> int:
    while found := pattern.match(text, position):
        position = found.end()
    return position


class _Anchored(NamedTuple):
    """A node that has an anchor, and what each alias of it adds to the file's size."""

    node: Node
    values: int
    characters: int
    levels: int


class _Builder:
    def __init__(self, text: str, doubt: int = 0) -> None:
        self.text = text
        self.doubt = doubt
        self.events = _events(text)
        self.faults: list[tuple[int, str]] = []
        self.anchors: dict[str, _Anchored] = {}
        self.written = self.values = self.characters = self.deepest = 0

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line(self, position: int) -> int:
        return bisect_right(self.line_starts, position)

    def fault(self, position: int, message: str) -> None:
        self.faults.append((self.line(position), message))

    def document(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, events.DocumentStartEvent):
                node = self.node(next(self.events), len(self.text), 1)
                if root is None or root.start == root.end:
                    root = node
                elif node.start < node.end:
                    self.fault(event.start_mark.index, advice.SECOND_DOCUMENT)
                    break
        return root or Node(nodes.PLAIN, len(self.text), len(self.text), None)

    def node(self, event: Any, gap: int, level: int) -> Node:
        """The value that starts with `event`; `gap` is its place if nothing is written."""
        if isinstance(event, events.AliasEvent):
            return self.alias(event, level)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = level - 1
        self.anchors.pop(event.anchor, None)
        is_scalar = isinstance(event, events.ScalarEvent)
        node = self.scalar(event, gap) if is_scalar else self.collection(event, level)
        if event.tag is not None:
            self.apply_tag(node, str(event.tag))
        elif node.style == nodes.PLAIN:
            node.data = resolve(node.text, node.start)
        if event.anchor is not None:
            node.anchor = event.anchor
            self.anchors[event.anchor] = _Anchored(
                node, self.values - values, self.characters - characters, self.deepest - level + 1
            )
        self.deepest = max(self.deepest, deepest)
        return node

    def scalar(self, event: Any, gap: int) -> Node:
        start, end, text = event.start_mark.index, event.end_mark.index, event.value
        if not (text or event.style or event.anchor or event.tag):
            start = end = gap
        elif event.style in nodes.BLOCK_SCALARS:
            source = self.text[start:end]
            if text.endswith("\n\n"):
                end = start + len(source.removesuffix("\n").removesuffix("\r"))
            else:
                end = start + len(source.rstrip(" \r\n"))
        elif event.style == '"':
            try:  # JSON writes a character beyond the first 65,536 as two escapes
                text = text.encode("utf-16", "surrogatepass").decode("utf-16")
            except UnicodeDecodeError:
                self.fault(start, "a `\\u` escape is only half of a character; remove it")
        self.characters += len(text)
        return Node(event.style or nodes.PLAIN, start, end, text, text)

    def alias(self, event: Any, level: int) -> Node:
        node = Node(nodes.ALIAS, event.start_mark.index, event.end_mark.index, None, event.anchor)
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            self.fault(node.start, advice.unknown_alias(event.anchor))
            return node
        self.values += anchored.values
        self.characters += anchored.characters
        if self.values > limits.MOST_VALUES or self.characters > limits.MOST_BYTES:
            raise OverLimit(limits.TOO_ALIASED, node.start)
        self.descend(level - 1 + anchored.levels, node.start)
        node.target, node.data = anchored.node, deepcopy(anchored.node.data)
        return node

    def descend(self, level: int, position: int) -> None:
        self.deepest = max(self.deepest, level)
        if level > limits.MOST_LEVELS:
            raise OverLimit(limits.TOO_DEEP, position)

    def collection(self, opening: Any, level: int) -> Node:
        start, at = opening.start_mark.index, opening.end_mark.index
        self.descend(level, start)
        is_list, flow = isinstance(opening, events.SequenceStartEvent), opening.flow_style
        if is_list and not flow:
            at = _skip(self.text, start, _PROPERTIES)
        items: list[Node] = []
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            head = _skip(self.text, at)
            self.written += 1
            self.values += 1
            if self.written > limits.MOST_FULL_VALUES:
                raise OverLimit(limits.TOO_INTRICATE, self.doubt)
            if self.values > limits.MOST_VALUES:
                raise OverLimit(limits.TOO_MANY, head)
            if is_list:
                gap = head if flow else head + 1
                item = self.node(event, gap, level + 1)
                item.gap = gap
            else:
                item = self.pair(event, head, level + 1)
            item.head, at = head, item.end
            items.append(item)
        style = (nodes.FLOWS if flow else nodes.BLOCKS)[is_list]
        closed = flow and event.start_mark.index < event.end_mark.index  # `[a: 1]` has no `}`
        node = Node(style, start, event.end_mark.index if closed else at, None)
        node.items = items
        node.data = [item.data for item in items] if is_list else self.mapping(node)
        return node

    def pair(self, event: Any, head: int, level: int) -> Node:
        if isinstance(event, events.ScalarEvent) and not (event.anchor or event.tag):
            key = self.scalar(event, head)
        else:
            key = self.node(event, head, level)
        if isinstance(key.data, list | dict):
            self.fault(head, advice.COMPLEX_KEY)
        colon = _skip(self.text, key.end)
        gap = colon + 1 if self.text.startswith(":", colon) else key.end
        item = self.node(next(self.events), gap, level)
        item.key, item.gap = (key.target or key).text, gap
        if item.key == "<<" and key.style == nodes.PLAIN:
            item.merges = all(isinstance(source.data, dict) for source in item.merged())
            if not item.merges:
                self.fault(head, "`<<` takes a mapping or a list of them, as in `<<: *base`")
        return item

    def mapping(self, node: Node) -> Data:
        first: dict[str, Node] = {}
        for item in node.items:
            earlier = first.setdefault(item.key, item)
            if earlier is not item:
                lines = self.line(earlier.head), self.line(item.head)
                self.fault(item.head, advice.repeated_key(item.key, *lines))
        data: dict[str, Data] = {}
        for item in node.items:
            if not item.merges:
                data[item.key] = item.data
                continue
            for source in item.data if isinstance(item.data, list) else [item.data]:
                data |= {key: value for key, value in source.items() if key not in data}
        return data

    def apply_tag(self, node: Node, tag: str) -> None:
        name = tag.removeprefix(_STANDARD)
        if name == tag or name not in _TAGS:
            self.fault(node.start, advice.unknown_tag(tag.replace(_STANDARD, "!!")))
            return
        if isinstance(node.data, str) and name != "str":
            node.data = resolve(node.text, node.start)
        if name == "float" and type(node.data) is int:
            node.data = float(node.data)
        if type(node.data) is not _TAGS[name]:
            self.fault(node.start, f"the value does not fit its tag `!!{name}`; remove the tag")
