"""Editing a YAML file so that only the lines that must change do."""

from collections.abc import Iterator

from tablekeep.core.data import Data, changes, replaced
from tablekeep.core.errors import FileError, Invalid, KeyPath, Refusal
from tablekeep.store.yaml import limits
from tablekeep.store.yaml.align import same
from tablekeep.store.yaml.document import YamlDocument
from tablekeep.store.yaml.intent import intended
from tablekeep.store.yaml.layout import newline
from tablekeep.store.yaml.limits import OverLimit
from tablekeep.store.yaml.nodes import Node
from tablekeep.store.yaml.read import tree
from tablekeep.store.yaml.splice import Splicer


def edit(document: YamlDocument, before: Data, after: Data) -> YamlDocument:
    """`document` with the differences between `before` and `after`, checked by reading it back.

    `before` is the program's reading of the file, which may have defaults filled in, values
    tidied and users' own keys left out. What is the same in `after` is not touched.
    """
    try:
        wanted = intended(document.data, before, after)
        if same(document.data, wanted):
            return document
        return _spliced(document, wanted) or _piecemeal(document, wanted)
    except (OverLimit, RecursionError) as error:
        limit = error.message if isinstance(error, OverLimit) else limits.TOO_DEEP
        raise Refusal(
            f"The change would make {document.file} unreadable: {limit}.",
            "Nothing was written. Make a smaller change.",
        ) from None


def _spliced(
    document: YamlDocument, wanted: Data, rewrite: Node | None = None
) -> YamlDocument | None:
    for text in _attempts(document, wanted, rewrite):
        raw = document.encoding.encode(text)
        if len(raw) > limits.MOST_BYTES:
            raise OverLimit(limits.TOO_LARGE)
        try:
            root = tree(text, document.file)
        except Invalid:
            continue
        if same(root.data, wanted):
            return YamlDocument(document.file, raw, text, document.encoding, root)
    return None


def _attempts(document: YamlDocument, wanted: Data, rewrite: Node | None) -> Iterator[str]:
    text = document.text
    ending = newline(text) if text and not text.endswith("\n") else ""
    for root in _roots(document, ending):
        for blocks in (True, False):
            spliced = Splicer(text + ending, root, rewrite, blocks).document(wanted)
            yield spliced.removesuffix("\n").removesuffix("\r") if ending else spliced


def _roots(document: YamlDocument, ending: str) -> Iterator[Node]:
    yield document.root
    if ending:  # a `|` block at the very end reads differently once a line follows it
        yield tree(document.text + ending, document.file)


def _piecemeal(document: YamlDocument, wanted: Data) -> YamlDocument:
    """Makes one change at a time, rewriting as little around each as will read back right."""
    for path, _, value in changes(document.data, wanted):
        document = _forced(document, path, replaced(document.data, path, value))
    return document if same(document.data, wanted) else _forced(document, (), wanted)


def _forced(document: YamlDocument, path: KeyPath, wanted: Data) -> YamlDocument:
    for node in [None, *_enclosing(document, path)]:
        if edited := _spliced(document, wanted, node):
            return edited
    raise FileError(
        f"{document.file}:{document.line(path)}: this cannot be edited without harm to the file.",
        "Nothing was written. Make the change by hand, or write this part as `key: value` lines.",
    )


def _enclosing(document: YamlDocument, path: KeyPath) -> list[Node]:
    """The values around `path`, smallest first; the whole file only if no comment is at stake."""
    root = node = document.root
    found = [] if "#" in document.text[root.start : root.end] else [root]
    for key in path:
        inner = next((item for item in node.items if item.key == key), None)
        if inner is None:
            break
        found.append(node := inner)
    return found[::-1]
