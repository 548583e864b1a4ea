"""No-break spaces in text that was pasted from a web page or a word processor.

YAML takes them for letters, so that `name:` and its value run together. Those that stand where
YAML wants a space are read as spaces; those inside a value are the writer's own, and stay.
"""

import re
from collections.abc import Callable, Iterator

from tablekeep.core.errors import Invalid
from tablekeep.store.yaml.nodes import BLOCK_SCALARS, BLOCKS, FLOWS, Node
from tablekeep.store.yaml.scalars import NO_BREAK

_GAP = f"[ {NO_BREAK}]"
_KEY = r"""(?:"(?:[^"\\\n]|\\.){0,999}"|'(?:[^'\n]|''){0,999}'|[^\s:#"'\[{][^:\n]*):"""
_LINE_START = re.compile(rf"^ *(?:-{_GAP}+){{0,99}}(?:{_KEY}(?:{_GAP}+|(?=\r?$)))?", re.MULTILINE)
_AFTER_MARK = re.compile(rf"(?<=[:,\[{{]){_GAP}+")
_NOT_SPACE = re.compile(r"\S")
_NO_BREAK = re.compile(f"[{NO_BREAK}]")


def respaced(text: str, read: Callable[[str], Node]) -> str:
    """`text`, at the same length, with plain spaces between its keys, values and marks."""
    gaps = [span for span in _gaps(text) if _NO_BREAK.search(text, *span)]
    if not gaps:
        return text
    spaced = _with_spaces(text, gaps)
    try:
        root = read(spaced)
    except Invalid:
        return text if _is_readable(text, read) else spaced
    in_text = bytearray(len(text))
    for start, end in _texts(root, text, is_root=True):
        in_text[start:end] = b"\1" * (end - start)
    own = (found.start() for found in _NO_BREAK.finditer(text) if in_text[found.start()])
    letters = list(spaced)
    for position in own:
        letters[position] = text[position]
    return "".join(letters)


def _gaps(text: str) -> Iterator[tuple[int, int]]:
    """The stretches of each line in which a no-break space may stand for a space."""
    for found in _LINE_START.finditer(text):
        start, value = found.span()
        end = len(text) if (end := text.find("\n", value)) < 0 else end
        lead = len(found[0]) - len(found[0].lstrip(f" -{NO_BREAK}"))
        yield start, start + lead
        yield start + len(found[0].rstrip()), value
        yield start + len(text[start:end].rstrip()), end
        if text.startswith(("[", "{"), value):
            yield from (gap.span() for gap in _AFTER_MARK.finditer(text, value, end))


def _with_spaces(text: str, gaps: list[tuple[int, int]]) -> str:
    letters = list(text)
    for start, end in gaps:
        letters[start:end] = _NO_BREAK.sub(" ", text[start:end])
    return "".join(letters)


def _texts(node: Node, text: str, *, is_root: bool = False) -> Iterator[tuple[int, int]]:
    """Where the scalars are. A lone `Beware: wolves`, joined by such a space, is one too."""
    if node.style in BLOCK_SCALARS:  # its last spaces are part of it
        following = _NOT_SPACE.search(text, node.end)
        yield node.start, following.start() if following else len(text)
    elif node.style not in (*BLOCKS, *FLOWS):
        yield node.start, node.end
    for item in node.items:
        is_lone = len(node.items) == 1 and not is_root and text[node.start] != "{"
        is_phrase = item.key and not re.fullmatch("[a-z0-9_-]+", item.key)
        if is_lone and is_phrase and isinstance(item.data, str) and text[item.gap] in NO_BREAK:
            yield item.head, item.end
        else:
            yield from _texts(item, text)


def _is_readable(text: str, read: Callable[[str], Node]) -> bool:
    try:
        read(text)
    except Invalid:
        return False
    return True
