"""`wo find`: some words, wherever they stand in the campaign, its journal or its packs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal

from tablekeep.core.codec import encode
from tablekeep.core.data import Data
from tablekeep.core.links import links_in, unlinked
from tablekeep.core.names import as_words, word_starts
from tablekeep.core.record import Record
from tablekeep.store.packs.content import Content
from tablekeep.views.report import Report
from tablekeep.views.story import Passage, Story
from tablekeep.views.wording import Line, advice, dotted, field, toned, under
from tablekeep.wicked.rules.lore.index import OPEN_TEXT, Index
from tablekeep.wicked.views.cycle.sessions import session_label

_HEADINGS = {"campaign": "In the campaign", "journal": "In the journal", "packs": "In the packs"}
_EXCERPT = 150
_INSIDE = ("rooms", "members", "defences", "held", "secret_items", "id", "kind")


class Hit(Record):
    """A place that has all the words."""

    where: Literal["campaign", "journal", "packs"]
    """Which of the three it is in."""
    id: str
    """A thing's or an entry's kind and id, or the id of a line of the journal."""
    name: str
    """Its name, or for the journal its session."""
    noun: str = ""
    """What sort of thing it is."""
    secret: bool = False
    """Whether it is hidden from the players."""
    excerpt: str
    """The words where they stand; empty if they are all in its name."""


class Hits(Report):
    """What a search found. The journal's lines come latest first."""

    hits: tuple[Hit, ...]
    """The first few in each of the three places."""
    more: int
    """How many were left out."""

    def show(self) -> Iterator[str | Line]:
        for where, hits in groupby(self.hits, lambda hit: hit.where):
            yield toned(f"{_HEADINGS[where]}:", "great")
            for hit in hits:
                if where == "journal":
                    yield field(hit.name, hit.excerpt)
                    continue
                yield under(dotted(unlinked(hit.name), hit.noun, "secret" * hit.secret))
                yield Line(text=hit.excerpt, tone="aside", depth=2)
        if self.more:
            yield advice(f"{self.more} more. To see them, add", "--all")


class Search:
    """A word is found at the start of any word, in any letter case.

    A link counts as the whole name of what it leads to, so "Tanner" finds `[[Hob]]`.
    """

    def __init__(self, words: str, index: Index) -> None:
        self._wanted = word_starts(words)
        self._index = index

    def in_campaign(self) -> list[Hit]:
        """Players' searches read only names, open text and tags."""
        index, hits = self._index, []
        for each in index.things.values():
            texts = [index.fit_to_read(each.read(OPEN_TEXT)), each.read("tags")]
            texts += [] if index.players else _texts(encode(each.thing), shallow=True)
            if (excerpt := self._excerpt(each.name, texts)) is not None:
                hits.append(Hit.copied_from(each, where="campaign", id=each.ref, excerpt=excerpt))
        return sorted(hits, key=lambda hit: bool(hit.excerpt))

    def in_journal(self, story: Story) -> list[Hit]:
        """Only lines whose data has the words are put into words, which is slow."""
        played = [line for line in story.lines if not (line.undoes or story.is_undone(line))]
        likely = [n for n in played if self._is_in([n.note, *_texts(list(map(dict, n.events)))])]
        return [
            Hit(
                where="journal",
                id=passage.id,
                name=session_label(passage.session),
                excerpt=excerpt,
            )
            for passage in reversed(story.tell(likely))
            if (excerpt := self._in_passage(passage))
        ]

    def in_packs(self, content: Content) -> list[Hit]:
        hits = [
            Hit(
                where="packs",
                id=f"{kind}/{id}",
                name=name,
                noun=content.names(kind).kind.noun,
                excerpt=excerpt,
            )
            for kind in content.kind_names
            for id, data in content.entries(kind).items()
            if kind != "rules" and (name := str(data.get("name", id)))
            if (excerpt := self._excerpt(name, _texts(data))) is not None
        ]
        return sorted(hits, key=lambda hit: bool(hit.excerpt))

    def _in_passage(self, passage: Passage) -> str | None:
        linked = self._linked(" ".join(_texts(list(map(dict, passage.events)))))
        return self._excerpt("", [passage.note, *(line.text for line in passage.text)], linked)

    def _linked(self, text: str) -> list[str]:
        """The names of what `text` links to, as far as this audience knows of it."""
        found = (each for link in links_in(text) for each in self._index.linked(link))
        return [each.name for each in found if each.ref in self._index.things]

    def _is_in(self, texts: Iterable[str]) -> bool:
        joined = " ".join(texts)
        joined = " ".join([joined, *self._linked(joined)])
        # Splitting text into words is slow, and most text fails a simpler test.
        if joined.isascii() and not all(w[1:4] in joined.lower() for w in self._wanted):
            return False
        words = as_words(joined)
        return all(word in words for word in self._wanted)

    def _count(self, row: str) -> int:
        words = as_words(" ".join([row, *self._linked(row)]))
        return sum(word in words for word in self._wanted)

    def _excerpt(self, name: str, texts: Sequence[str], linked: Sequence[str] = ()) -> str | None:
        """The line that has most of the words, or None unless all are there."""
        if not self._is_in([name, *texts, *linked]):
            return None
        if self._is_in([name]):
            return ""
        rows = [row for text in texts for row in text.splitlines() if row != name]
        best = unlinked(max(rows, key=self._count))
        start = max(0, best.lower().find(self._wanted[0][1:]) - _EXCERPT // 2)
        start = best.rfind(" ", 0, start) + 1 if len(best) > _EXCERPT else 0
        cut = best[start : start + _EXCERPT]
        return "…" * bool(start) + cut + "…" * (start + _EXCERPT < len(best))


def _texts(data: Data, *, shallow: bool = False) -> list[str]:
    """With `shallow`, not those of the things inside it that are found by themselves."""
    if shallow and isinstance(data, dict):
        data = [value for key, value in data.items() if key not in _INSIDE]
    texts, waiting = [], [data]
    while waiting:  # quicker than recursion, and the packs are large
        if type(item := waiting.pop()) is str:
            texts.append(item)
        elif type(item) in (dict, list):
            waiting += item.values() if type(item) is dict else item
    return texts[::-1]
