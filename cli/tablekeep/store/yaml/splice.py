"""Making a file's text hold new data, with every line that need not change left as it is."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

from tablekeep.core.data import Data
from tablekeep.store.yaml import write
from tablekeep.store.yaml.layout import Layout, as_written, split_comments
from tablekeep.store.yaml.nodes import BLOCK_SCALARS, BLOCKS, FLOWS, Node
from tablekeep.store.yaml.plan import Planner, Step
from tablekeep.store.yaml.scalars import format_scalar
from tablekeep.store.yaml.write import Style, inline, is_filled


class Splicer(Layout):
    """One attempt at an edit, which the caller must verify.

    `rewrite` is a node to write afresh and not patch; `blocks` allows new `|` text, which can
    swallow an indented comment below it.
    """

    def __init__(self, text: str, root: Node, rewrite: Node | None, blocks: bool) -> None:
        super().__init__(text)
        self.root = root
        self.rewrite = rewrite
        self.blocks = blocks
        self.planner = Planner("&" in text and "*" in text)

    @cached_property
    def habits(self) -> Style:
        return self.style(self.root, self.blocks)

    def document(self, value: Data) -> str:
        root, text = self.root, self.text
        if self.patchable(root, value, BLOCKS):
            above = text[: self.top(root)]
            return above + self.block(root, value) + text[self.next_line(root.end) :]
        if root.start == root.end:
            return text + self.joined(self.top_lines(value))
        above = text[: root.start]
        if self.patchable(root, value, FLOWS):
            return above + self.flow(root, value) + text[root.end :]
        if is_filled(value) and self.column(root.start):
            above = above.rstrip(" ") + ("" if self.opens_line(root.start) else self.newline)
        lines = self.newline.join(self.top_lines(as_written(root, value)))
        if root.style in BLOCKS:
            below = self.comments_within(root) + text[self.next_line(root.end) :]
            return above + lines + self.newline + below
        return above + lines + text[root.end :]

    def top_lines(self, value: Data) -> list[str]:
        return write.block_lines(value, 0, self.habits) if is_filled(value) else [inline(value)]

    def patchable(self, node: Node, value: Data, styles: tuple[str, str]) -> bool:
        """Whether `node` is a collection of these styles that can be edited entry by entry."""
        if node.style not in styles or node is self.rewrite or not node.items:
            return False
        if node.style in FLOWS and node.start == node.items[0].head:
            return False  # the pair in `[a: 1]` has no braces to hold a second one
        return is_filled(value) and isinstance(value, dict) == isinstance(node.data, dict)

    # Block style

    def block(self, node: Node, value: Data) -> str:
        """The whole lines of a block collection, with spaces for any dash before the first."""
        column = self.column(node.items[0].head)

        def entry(step: Step, _is_last: bool) -> str:
            if step.source is None:
                return self.new_entry(node, step, column)
            item = node.items[step.source]
            return " " * column + self.block_entry(item, step.value, column, step.key is None)

        return self.arranged(node, self.planner.steps(node, value), entry)

    def arranged(self, node: Node, steps: list[Step], entry: Callable[[Step, bool], str]) -> str:
        """Entries on lines of their own. Comment lines stay, unless their entry has moved."""
        between = self.between(node)
        between[0] = self.text[self.top(node) : self.line_start(node.items[0].head)]
        carried = {}
        for step in steps:
            if step.moved and step.source is not None:
                between[step.source], carried[step.source] = split_comments(between[step.source])
        parts, done = [], 0
        for step in steps:
            if step.source in carried:
                parts.append(carried[step.source])
            elif step.source is not None:
                parts += between[done : step.source + 1]
                done = step.source + 1
            parts.append(entry(step, step is steps[-1]))
        return "".join(parts + between[done:])

    def new_entry(self, node: Node, step: Step, column: int) -> str:
        lines = write.entry_lines(step.key, step.value, column, self.habits)
        if len(lines) == 1 and (aligned := self.value_column(node.items)):
            head = " " * column + ("-" if step.key is None else f"{format_scalar(step.key)}:")
            lines = [f"{head} ".ljust(aligned) + lines[0][len(head) + 1 :]]
        return self.joined(lines)

    def block_entry(self, node: Node, value: Data, column: int, in_list: bool) -> str:
        """An entry from its key or dash to the end of its last line."""
        text = self.text
        if self.planner.can_keep(node, value) and node is not self.rewrite:
            return text[node.head : self.next_line(node.end)]
        if self.patchable(node, value, BLOCKS):
            first, lines = node.items[0].head, self.block(node, value)
            if self.opens_line(first):
                return text[node.head : self.top(node)] + lines
            if lines.lstrip(" ")[0] in "#\r\n":
                return text[node.head : node.gap] + self.newline + lines
            return text[node.head : first] + lines[self.column(first) :]
        if self.patchable(node, value, FLOWS):
            return self.with_tail(
                text[node.head : node.start] + self.flow(node, value), node.end, column
            )
        fresh = self.fresh(node, as_written(node, value), column, in_list)
        return self.replaced(node, fresh, column, is_nested=in_list and is_filled(value))

    def with_tail(self, entry: str, position: int, column: int) -> str:
        _, broken, last = entry.rpartition("\n")
        return entry + self.tail(position, len(last) + (0 if broken else column))

    def fresh(self, node: Node, value: Data, column: int, in_list: bool) -> list[str]:
        """The lines of a value that takes the place of `node`, in its style where that fits."""
        if self.blocks and node.style in BLOCK_SCALARS and (kept := self.same_block(node, value)):
            lines = kept
        elif isinstance(value, int):  # the usual edit, for which the file's habits need no study
            lines = [self.respelled(node, value, flow=False)]
        else:
            lines = write.value_lines(value, column, in_list, self.habits)
            if len(lines) == 1 and not is_filled(value):
                lines = [self.respelled(node, value, flow=False)]
        if not node.anchor:
            return lines
        if in_list and is_filled(value):
            return [f"&{node.anchor}", " " * (column + 2) + lines[0], *lines[1:]]
        return [f"&{node.anchor} {lines[0]}".rstrip(" "), *lines[1:]]

    def same_block(self, node: Node, value: Data) -> list[str]:
        """`value` in the block style and indent that `node` has by choice, if it can be."""
        if not (isinstance(value, str) and write.fits_block(value) and str(node.data).strip()):
            return []
        if "\n" not in value and node.style == "|" and "\n" in node.data:
            return []
        body = self.text[self.next_line(node.start) : node.end].lstrip("\r\n")
        indicator = "|" if "\n" in value[:-1] else node.style
        return write.text_lines(value, len(body) - len(body.lstrip(" ")), indicator)

    def replaced(self, node: Node, lines: list[str], column: int, is_nested: bool) -> str:
        """An entry with `lines` for its value, and the comments that it had around the old one.

        A collection nested in a list item starts one space after the dash, above its other lines.
        """
        text, (first, *rest) = self.text, lines
        below_head = self.next_line(node.gap)
        is_beside = node.start < below_head
        is_inline = node.style not in BLOCKS + BLOCK_SCALARS
        head = text[node.head : node.gap]
        if first:
            head += (text[node.gap : node.start] if is_beside and not is_nested else "") or " "
        if is_inline and first and not rest and not is_beside:
            head, is_beside = text[node.head : node.start], True
        if is_inline and is_beside:
            return self.with_tail(head + first, node.end, column) + self.joined(rest)
        inner = node.items[0].head if node.style in BLOCKS else node.start
        stop = inner if inner < below_head and node.style in BLOCKS else below_head
        before, comment, _ = text[node.gap : stop].partition(" #")
        if comment:
            entry = self.with_tail(head + first, node.gap + len(before.rstrip(" ")), column)
        else:
            entry = head + first + self.newline
        comments = text[below_head : self.line_start(inner)]
        if node.style in BLOCKS:
            comments += self.comments_within(node)
        return entry + self.joined(rest) + comments

    # Flow style

    def flow(self, node: Node, value: Data) -> str:
        text, items = self.text, node.items
        steps = self.planner.steps(node, value)
        if all(self.opens_line(place) for place in (node.end - 1, *(i.head for i in items))):
            return self.flow_by_lines(node, steps)
        opening = text[node.start : items[0].head]
        closing = text[self.flow_end(items[-1]) : node.end]
        commas = [text[self.flow_end(one) : other.head] for one, other in pairwise(items)]
        usual = min((comma for comma in commas if "#" not in comma), key=len, default=", ")
        parts, done = [], 0
        for step in steps:
            comma = usual
            if step.source is not None and not step.moved:
                # Of the separators around dropped entries, keep one that ends a line.
                passed = commas[done : step.source]
                comma = max(passed, key=lambda c: ("#" in c, "\n" in c), default=usual)
                done = step.source
            parts += [comma, self.flow_entry(node, step)]
        return opening + "".join(parts[1:]) + closing

    def flow_by_lines(self, node: Node, steps: list[Step]) -> str:
        """A flow collection that has each entry, and its closing bracket, on a line of its own."""
        text, first, last = self.text, node.items[0], node.items[-1]
        ends_in_comma = text[last.end : node.end].lstrip(" ").startswith(",")

        def entry(step: Step, is_last: bool) -> str:
            item = first if step.source is None else node.items[step.source]
            line = " " * self.column(item.head) + self.flow_entry(node, step)
            line += "," if ends_in_comma or not is_last else ""
            if step.source is None:
                return line + self.newline
            before, comma, _ = text[item.end : self.next_line(item.end)].partition(",")
            after = item.end + len(before) + 1 if comma and not before.strip() else item.end
            return self.with_tail(line, after, 0)

        opening = text[node.start : self.line_start(first.head)]
        return (
            opening + self.arranged(node, steps, entry) + text[self.next_line(last.end) : node.end]
        )

    def flow_end(self, node: Node) -> int:
        """Where an entry ends. A key with no value needs the space after its colon."""
        is_bare = node.start == node.end and self.text[node.end - 1 : node.end + 1] == ": "
        return node.end + is_bare

    def flow_entry(self, parent: Node, step: Step) -> str:
        text, value = self.text, step.value
        if step.source is None:
            return ("" if step.key is None else f"{format_scalar(step.key, True)}: ") + inline(
                value, True
            )
        node = parent.items[step.source]
        if self.planner.can_keep(node, value) and node is not self.rewrite:
            return text[node.head : self.flow_end(node)]
        head = text[node.head : node.start]
        if self.patchable(node, value, FLOWS):
            return head + self.flow(node, value)
        if step.key is not None and not head.endswith(" "):
            head = head.removesuffix(":") + ": "
        anchor = f"&{node.anchor} " if node.anchor else ""
        return head + anchor + self.respelled(node, as_written(node, value), flow=True)
