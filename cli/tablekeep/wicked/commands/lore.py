"""`wo world`, and `wo npc`, `wo place` and `wo rumour`, which are the same for one kind."""

from collections.abc import Sequence
from typing import Any

import click

from tablekeep.commands.declare import Lookup, Name, action, query, with_options
from tablekeep.commands.parsing.menu import Menu
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import NotFound, Usage
from tablekeep.core.events import Event
from tablekeep.core.names import fold, fresh_id
from tablekeep.core.table_rolls import TableRolled
from tablekeep.core.world import World
from tablekeep.store.campaign import Campaign
from tablekeep.store.journal.history import stacks, step_id
from tablekeep.store.journal.lines import JournalLine
from tablekeep.wicked.commands.flags import NAME, notes_option, secret_option
from tablekeep.wicked.commands.usual import group_showing, with_show
from tablekeep.wicked.rules.cycle.factions import FACTIONS
from tablekeep.wicked.rules.lore import things
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.rules.lore.things import LORE, LORE_KINDS, Amendment, Lore
from tablekeep.wicked.views.lore.things import LoreList, lore_list

relation_options = with_options(
    click.option("--tag", "tags", type=NAME, multiple=True, help="A word to find it by."),
    click.option("--faction", type=Name(FACTIONS), help="The faction that it belongs to."),
    click.option("--at", type=Name(LORE), metavar="PLACE", help="Where it is."),
    click.option("--about", multiple=True, metavar="THING", help="Whom or what it concerns."),
    click.option(
        "--relation",
        "relations",
        multiple=True,
        metavar="LABEL=THING",
        help="Any other tie, such as owes=grok.",
    ),
)
"""Hand these on to `amendment`."""

_writing = with_options(
    click.option("--text", help="What the players may know. [[Name]] links to anything."),
    notes_option,
    relation_options,
)
_making = with_options(
    _writing, click.option("--id", default="", help="A short name for it."), secret_option
)


def amendment(
    world: World,
    *,
    faction: str | None,
    at: str | None,
    about: Sequence[str],
    relations: Sequence[str],
    **given: Any,
) -> Amendment:
    index = Index(world)
    ties = [("faction", world[FACTIONS].find(faction).subject.ref)] if faction else []
    ties += [("at", index.one(at, prefer=LORE.name).ref)] if at else []
    ties += [("about", index.one(name).ref) for name in about]
    for label, equals, name in (each.partition("=") for each in relations):
        if not (equals and label.strip() and name.strip()):
            raise Usage(f"{label}{equals}{name} is not a relation.", "Write it as owes=grok.")
        ties.append((label.strip(), index.one(name.strip()).ref))
    return Amendment(relations=ties, **given)


def _last_result(campaign: Campaign) -> tuple[str, ...]:
    """The results of the latest roll on a table, with those that it led to."""
    lines = campaign.journal.lines(lambda latest: any(map(_results, latest)))
    history = stacks(lines)
    for line in (line for line in reversed(lines) if step_id(line) not in history.cancelled):
        if found := _results(line):
            return found
        if any(event.get("type") == things.LoreAdded.tag for event in line.events):
            break
    raise NotFound(
        "No table has been rolled on since the last thing was written down.",
        "Roll with `wo table NAME`. What `wo gen` draws is kept with its --seed and --save.",
    )


def _results(line: JournalLine) -> tuple[str, ...]:
    rolls = [event for event in line.events if event.get("type") in (TableRolled.tag, "idea")]
    last = max((n for n, roll in enumerate(rolls) if not roll.get("depth")), default=0)
    return tuple(str(roll["text"]) for roll in rolls[last:] if roll.get("text"))


def _menu(word: str, help: str, example: str, of: str | None = None) -> Menu:
    """The commands for the kind `of`, or with None for any kind."""
    start, sample = f"wo {word}", example.split('"')[1]
    kind_option = click.option(
        "--kind",
        type=Name(LORE_KINDS),
        required=not of,
        default=of,
        hidden=bool(of),
        help="Its kind: npc, place, rumour, or one from a pack.",
    )

    def add(world: World, thing: Lore, secret: bool, given: dict[str, Any]) -> list[Event]:
        thing.secret = secret
        things.amend(thing, amendment(world, **given))
        return [things.add(world, thing)]

    @action(f"{start} new {example}", creates=True)
    @click.argument("name", type=NAME)
    @kind_option
    @_making
    def new(
        request: Request, name: str, kind: str, id: str, secret: bool, **given: Any
    ) -> list[Event]:
        """Write one down, as a file in world/. Repeat --tag and --relation."""
        world = request.world
        return add(world, things.named(world[LORE_KINDS].find(kind), name, id), secret, given)

    @action(f"{start} keep {example}", creates=True)
    @click.argument("name", type=NAME, required=False)
    @kind_option
    @_making
    def keep(
        request: Request, name: str, kind: str, id: str, secret: bool, **given: Any
    ) -> list[Event]:
        """Keep the result of the last roll on a table: as its text, or with no NAME as its name."""
        world, results = request.world, _last_result(request.saved)
        title, *text = [name, *results] if name else results
        id = id or ("" if name else fresh_id(" ".join(title.split()[:6]), kind, world[LORE]))
        thing = things.named(world[LORE_KINDS].find(kind), " ".join(title.split()), id)
        thing.text = "\n".join(text)
        return add(world, thing, secret, given)

    @action(f'{start} edit "{sample}" --notes "Owes [[Grok]] a favour"')
    @click.argument("thing", type=Lookup(LORE))
    @_writing
    @click.option("--overwrite", is_flag=True, help="Put --text or --notes in place of the old.")
    @click.option("--untag", multiple=True, metavar="TAG", help="Take a tag off.")
    @click.option("--unrelate", multiple=True, metavar="LABEL|THING", help="End a relation.")
    @click.option("--settled/--open", default=None, help="Whether a recap may forget about it.")
    def edit(request: Request, thing: Lore, unrelate: Sequence[str], **given: Any) -> list[Event]:
        """Add to what is written of one. --faction and --at take the place of the old ones."""
        world = request.world
        ended = [n if n in thing.relations else Index(world).one(n).ref for n in unrelate]
        ended += [label for label in ("faction", "at") if given[label]]
        return [things.edit(world, thing, amendment(world, unrelate=ended, **given))]

    @query(f"{start} list", f"{start} list --tag debtor --players", name="list", players=True)
    @click.option(
        "--kind", type=Name(LORE_KINDS), default=of, hidden=bool(of), help="Of this kind."
    )
    @click.option("--tag", help="Only those with this tag.")
    def list_things(request: Request, kind: str | None, tag: str | None) -> LoreList:
        """List them. `wo show NAME` tells all about one."""
        wanted = kind and request.world[LORE_KINDS].find(kind).id
        shown = [
            each
            for each in lore_list(request.world, players=request.players).things
            if wanted in (None, each.kind) and (not tag or fold(tag) in map(fold, each.tags))
        ]
        return LoreList(things=tuple(shown))

    @action(f'{start} remove "{sample}"')
    @click.argument("thing", type=Lookup(LORE))
    def remove(request: Request, thing: Lore) -> list[Event]:
        """Take one out of the world."""
        return [things.remove(request.world, thing)]

    return with_show(group_showing(word, help, new, keep, edit, list_things, remove))


npc = _menu("npc", "Keep the world's people.", '"Old Marta" --faction abbey --at mill', "npc")
place = _menu("place", "Keep the world's places.", '"The mill" --tag loot', "place")
rumour = _menu("rumour", "Keep what is being said.", '"The bell is cracked" --secret', "rumour")
world = _menu(
    "world", "Keep people, places, rumours, and a pack's own kinds.", '"Old Marta" --kind npc'
)
