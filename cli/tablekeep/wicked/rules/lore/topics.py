"""The rules in a few lines each, with the numbers that the campaign plays by."""

import re

from tablekeep.core.data import ABSENT, Data, lookup
from tablekeep.core.errors import NotFound
from tablekeep.core.links import meant
from tablekeep.core.names import as_words, nearest, word_starts
from tablekeep.core.tables import TableId
from tablekeep.core.world import Entry, Kind, World


class Topic(Entry):
    """A rule as `wo rules` tells it. In its text, `{stress.max}` is that value of the rules."""

    commands: tuple[str, ...] = ()
    """Examples of the commands that play it."""
    suggests: TableId | None = None
    """A table from which a few ideas are drawn to go with it."""


TOPICS = Kind("pack", "topics", Topic, "topic")


def about(world: World, words: str) -> list[Topic]:
    """The topic called `words`, or else those that mention them all."""
    topics = world[TOPICS]
    names = {topic.id: (topic.name, *topic.aliases) for topic in topics}
    wanted = word_starts(words)
    found = meant(words, names) or [
        topic.id
        for topic in topics
        if all(word in as_words(" ".join([*names[topic.id], topic.text])) for word in wanted)
    ]
    if not found:
        guess = nearest(words, names)
        hint = f"Did you mean {guess}?" if guess else "`wo rules` lists the topics."
        raise NotFound(f"No rule is about {words}.", hint)
    return [topics[id] for id in found]


def told(world: World, topic: Topic) -> str:
    def value(found: re.Match[str]) -> str:
        data = lookup(
            world.rules, tuple(int(k) if k.isdecimal() else k for k in found[1].split("."))
        )
        return found[0] if data is ABSENT else _plain(data)

    return re.sub(r"\{([\w.-]+)\}", value, topic.text)


def _plain(data: Data) -> str:
    if isinstance(data, dict):
        return ", ".join(f"{key} {_plain(value)}" for key, value in data.items())
    if isinstance(data, list):
        return ", ".join(map(_plain, data))
    return {True: "yes", False: "no"}[data] if isinstance(data, bool) else str(data)
