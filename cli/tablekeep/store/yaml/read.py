"""Reading YAML files, and values typed on the command line."""

from tablekeep.core.data import Data
from tablekeep.core.errors import Invalid, Problem
from tablekeep.store.yaml import limits, quick
from tablekeep.store.yaml.document import YamlDocument
from tablekeep.store.yaml.encoding import decode
from tablekeep.store.yaml.limits import OverLimit
from tablekeep.store.yaml.nodes import FLOWS, Node, line_number
from tablekeep.store.yaml.scalars import NO_BREAK, resolve

_MARKERS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")
_MOST_LINES = 100  # of one kind of fault


def parse(raw: bytes, file: str) -> YamlDocument:
    """Reads the bytes of a file, or raises `Invalid` with every problem that can be found."""
    if len(raw) > limits.MOST_BYTES:
        raise Invalid.of([Problem(file, 1, limits.TOO_LARGE)])
    text, encoding = decode(raw, file)
    _refuse_conflicts(text, file)
    _refuse_pasted_indents(text, file)
    try:
        if any(space in text for space in NO_BREAK):
            from tablekeep.store.yaml.pasted import respaced

            text = respaced(text, lambda spaced: tree(spaced, file))
        return YamlDocument(file, raw, text, encoding, tree(text, file))
    except OverLimit as over:
        raise Invalid.of([Problem(file, line_number(text, over.position), over.message)]) from None


def parse_value(text: str) -> Data:
    """A number, bool, null, quoted text or flow collection; anything else is the text itself."""
    source = text.strip(" ")
    try:
        if source.startswith(("[", "{", "'", '"')):
            root = tree(source, "")
            is_whole = root.end == len(source) and root.style in (*FLOWS, "'", '"')
            return root.data if is_whole else text
        value = resolve(source)
    except (Invalid, OverLimit):
        return text
    return text if isinstance(value, str) or not source else value


def tree(text: str, file: str) -> Node:
    if isinstance(found := quick.read(text), Node):
        return found
    from tablekeep.store.yaml import full

    return full.read(text, file, doubt=found)


def _refuse_conflicts(text: str, file: str) -> None:
    if not any(marker in text for marker in _MARKERS):
        return
    cure = "run `tablekeep reconcile`, or keep one side and delete the markers"
    problems = [
        Problem(file, number, f"`{line[:7]}` is a git conflict marker; {cure}")
        for number, line in enumerate(text.split("\n"), 1)
        if line.startswith(_MARKERS) and line.lstrip(line[0])[:1] in " \r"
    ]
    if problems:
        error = Invalid.of(problems[:_MOST_LINES])
        error.hint = "Run `tablekeep reconcile` to settle the merge."
        raise error


def _refuse_pasted_indents(text: str, file: str) -> None:
    """Text copied from a web page looks indented, but YAML takes those spaces as part of a key."""
    if "\n\xa0" in text:
        message = "the line is indented with no-break spaces; type the indent again"
        numbers = [n for n, line in enumerate(text.split("\n"), 1) if line.startswith("\xa0")]
        raise Invalid.of(Problem(file, number, message) for number in numbers[:_MOST_LINES])
