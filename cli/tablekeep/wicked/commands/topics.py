"""`wo rules`."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import Name, query
from tablekeep.commands.running.request import Request
from tablekeep.core.table_rolls import pick
from tablekeep.wicked.rules.lore.topics import TOPICS, about, told
from tablekeep.wicked.views.lore.topics import RulesTold, RuleTold


@query("wo rules stress", "wo rules W8", "wo rules dire", "wo rules", anywhere=True, seed=True)
@click.argument("words", type=Name(TOPICS), metavar="[TOPIC]", nargs=-1)
def rules(request: Request, words: Sequence[str]) -> RulesTold:
    """Tell a rule, with this campaign's numbers and its commands.

    TOPIC is a word, or a rule's number as an error cites it. A position brings ideas for
    consequences. With no TOPIC, list them.
    """
    world = request.world
    topics = about(world, " ".join(words)) if words else world[TOPICS]
    return RulesTold(
        topics=tuple(
            RuleTold.copied_from(
                topic,
                text=told(world, topic),
                ideas=tuple(pick(world, topic.suggests, request.dice, 3) if topic.suggests else ()),
            )
            for topic in topics
        )
    )
