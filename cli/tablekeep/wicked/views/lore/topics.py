"""A rule in a few lines."""

from collections.abc import Iterator

from tablekeep.views.report import Named, Report
from tablekeep.views.wording import Line, advice, aligned, prose, toned, under


class RuleTold(Named):
    """A rule, with the campaign's numbers in it."""

    aliases: tuple[str, ...]
    """Its other names, and the rule numbers that errors cite for it."""
    text: str
    """The rule."""
    commands: tuple[str, ...]
    """Examples of the commands that play it."""
    ideas: tuple[str, ...]
    """A few ideas to go with it, drawn by lot."""


class RulesTold(Report):
    """The rules that answer a question. More than two are only listed."""

    topics: tuple[RuleTold, ...]
    """Each rule."""

    def show(self) -> Iterator[str | Line]:
        if len(self.topics) > 2:
            yield from aligned(sorted((topic.id, topic.name) for topic in self.topics))
            yield advice("Read one", "wo rules TOPIC")
            return
        for topic in self.topics:
            yield toned(topic.name, "great")
            yield prose(topic.text)
            yield from (under(f"- {idea}", "mixed").replace(hang=2) for idea in topic.ideas)
            yield from (advice("", command) for command in topic.commands)
