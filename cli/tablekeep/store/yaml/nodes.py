"""The tree that both readers build: each value, and where it stands in the text."""

from collections.abc import Sequence

from tablekeep.core.data import Data

# A node's style is one of these, or the character that opens a quoted or block scalar.
PLAIN = "plain"
ALIAS = "*"
BLOCK_MAP = ":"
BLOCK_LIST = "-"
FLOW_MAP = "{"
FLOW_LIST = "["

BLOCKS = (BLOCK_MAP, BLOCK_LIST)
FLOWS = (FLOW_MAP, FLOW_LIST)
BLOCK_SCALARS = ("|", ">")


class Node:
    """A value that spans `start:end` of the text, with its anchor and tag.

    Inside a collection, `head` is where its key or dash begins and `gap` is just after the colon
    or dash. `text` is a scalar before it is given a type, or the name that an alias refers to.
    """

    items: "Sequence[Node]" = ()
    anchor: str | None = None
    target: "Node | None" = None
    merges = False

    def __init__(self, style: str, start: int, end: int, data: Data, text: str = "") -> None:
        self.style = style
        self.start = self.head = self.gap = start
        self.end = end
        self.data = data
        self.text = text
        self.key = ""

    def merged(self) -> "Sequence[Node]":
        """The mappings that this value of a `<<` key brings in, strongest first."""
        node = self.target or self
        return node.items if isinstance(node.data, list) else [self]

    def members(self) -> "dict[str, Node]":
        """A mapping's values by key, with those that it takes through `<<`."""
        found: dict[str, Node] = {}
        for item in (self.target or self).items:
            if item.merges:
                for source in item.merged():
                    for key, member in source.members().items():
                        found.setdefault(key, member)
            else:
                found[item.key] = item
        return found


def line_number(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
