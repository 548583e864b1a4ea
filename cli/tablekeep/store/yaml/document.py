"""A YAML file that has been read: its data, and where each value came from."""

from collections.abc import Collection

from tablekeep.core.data import Data
from tablekeep.core.errors import KeyPath, Problem
from tablekeep.core.names import fold
from tablekeep.store.yaml.encoding import Encoding
from tablekeep.store.yaml.nodes import Node, line_number


class YamlDocument:
    """Immutable, `data` included: an edit gives a new document."""

    def __init__(self, file: str, raw: bytes, text: str, encoding: Encoding, root: Node) -> None:
        self.file = file
        self.raw = raw
        self.text = text
        self.encoding = encoding
        self.root = root
        self.data: Data = root.data
        self._members: dict[Node, dict[str, Node]] = {}

    def line(self, path: KeyPath) -> int:
        """The line of the key or list item at `path`, or else of its deepest ancestor."""
        node, _ = self._descend(path)
        if node is self.root and node.start == node.end:
            return 1
        return line_number(self.text, node.head)

    def problem(self, path: KeyPath, message: str) -> Problem:
        return Problem(self.file, self.line(path), message)

    def source(self, path: KeyPath) -> str | None:
        """The scalar at `path` as text, without its quotes: `007` stays `007`."""
        node, arrived = self._descend(path)
        if not arrived or isinstance(node.data, list | dict):
            return None
        return (node.target or node).text

    def _descend(self, path: KeyPath) -> tuple[Node, bool]:
        node = self.root
        for step in path:
            child = self._child(node.target or node, step)
            if child is None:
                return node, False
            node = child
        return node, True

    def _child(self, node: Node, step: str | int) -> Node | None:
        if isinstance(node.data, dict):
            if node not in self._members:
                self._members[node] = node.members()
            key = matching_key(str(step), node.data)
            return None if key is None else self._members[node][key]
        if isinstance(step, int) and 0 <= step < len(node.items):
            return node.items[step]
        return None


def matching_key(key: str, keys: Collection[str]) -> str | None:
    """`key` as it is spelled among `keys`."""
    if key in keys:
        return key
    folded = fold(key)
    return next((known for known in keys if fold(known) == folded), None)
