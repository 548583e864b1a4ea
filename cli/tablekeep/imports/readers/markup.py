"""Markdown inside a line: its words, and the links and rolls among them."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tablekeep.imports.grids import mention
from tablekeep.imports.readers.html import without_tags
from tablekeep.imports.sentences import link_words, roller
from tablekeep.imports.source import Source

MOST_MARKS = 30_000
_MARK = re.compile(r"[*_`\[<&~\\]")
_EMPHASISED = re.compile(r"(\*{1,3})([^*_`\[<&~\\]+)\1")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]*))?\]\]")
_OBSIDIAN = re.compile(r"==(?=\S)([^=]+)==|%%[^%]*%%|\[\^[^\[\]]+\]| \^[-\w]+$")
"""A highlight, a comment, a footnote's mark or a block's id."""
_HOMEBREWERY = re.compile(r"\{\{[-\w,:#]+ ([^{}]*)\}\}")
_FIVE_TOOLS = re.compile(r"\{@\w+ ([^{}|]*)[^{}]*\}")
_SLOT = "\ufdd3"
"""Stands in for a wiki link, whose underscores and bars Markdown would misread."""


class InlineReader:
    """Reads the lines of one file. Parsing is slow, so a file has only so many marks."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._marks = 0
        self._parser = MarkdownIt("commonmark").enable("strikethrough")

    def cell(self, text: str, line: int) -> str:
        for pattern in (_OBSIDIAN, _HOMEBREWERY, _FIVE_TOOLS):
            text = pattern.sub(r"\1", text)
        if whole := _EMPHASISED.fullmatch(text):
            return whole[2].strip()
        if not (marks := len(_MARK.findall(text))):
            return " ".join(text.split())
        self._marks += marks
        if self._marks > MOST_MARKS:
            limit = f"{MOST_MARKS:,} marks of emphasis, links and code"
            self._source.fail(line, f"the file is past the limit of {limit}; split it")
        # Code spans are the odd parts, and the asterisk of `2d6*10` is no emphasis.
        parts = re.split(r"(`[^`]*`)", re.sub(r"(?<=\d)\*(?=\d)", r"\\*", text.replace(_SLOT, "")))
        links = [_wiki_link(found) for part in parts[::2] for found in _WIKI_LINK.finditer(part)]
        parts[::2] = [_WIKI_LINK.sub(_SLOT, part) for part in parts[::2]]
        (inline,) = self._parser.parseInline("".join(parts))
        links.reverse()
        words = "".join(map(_word, inline.children or []))
        return without_tags(re.sub(_SLOT, lambda _: links.pop() if links else "", words))


def _word(token: Token) -> str:
    if token.type == "code_inline":
        return roller(token.content) or token.content
    return {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)


def _wiki_link(found: re.Match[str]) -> str:
    embedded, target, words = found.groups()
    if re.match(r"/\w+ |\d*d\d+\b", target):  # a roll, as Roll20 and Foundry write one
        return found[0]
    if embedded and re.search(r"\.(png|jpe?g|webp|gif|svg)$", target, re.IGNORECASE):
        return ""
    words = words or link_words(target)
    return mention(target, words) if embedded else words
