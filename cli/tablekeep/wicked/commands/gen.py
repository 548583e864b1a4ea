"""`wo gen`: prep drawn by lot, to look at or to keep."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeAlias

import click

from tablekeep.commands.declare import Choice, Lookup, Name, command, group, looking_up
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.chance import Dice
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.views.report import Report
from tablekeep.wicked.commands.flags import NAME, PARTY, TIER, force_option
from tablekeep.wicked.commands.lore import amendment, relation_options
from tablekeep.wicked.commands.options import CHARACTER
from tablekeep.wicked.rules.characters import creation
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import CALLINGS
from tablekeep.wicked.rules.cycle.factions import ALIGNMENTS, FactionAdded
from tablekeep.wicked.rules.dungeon import parties, recruiting
from tablekeep.wicked.rules.dungeon.minions import JOBS, Job
from tablekeep.wicked.rules.dungeon.parties import Party
from tablekeep.wicked.rules.dungeon.powers import THEMES, Theme
from tablekeep.wicked.rules.dungeon.state import DUNGEON
from tablekeep.wicked.rules.gen import dungeons, people
from tablekeep.wicked.rules.lore import things
from tablekeep.wicked.rules.lore.index import Index
from tablekeep.wicked.views.characters.sheet import sheet
from tablekeep.wicked.views.cycle.factions import faction_list
from tablekeep.wicked.views.dungeon.minion_sheets import minion_sheet
from tablekeep.wicked.views.dungeon.party_sheets import party_sheet
from tablekeep.wicked.views.dungeon.sheet import dungeon_sheet
from tablekeep.wicked.views.generated import Generated
from tablekeep.wicked.views.lore.things import lore_sheet

_SEEDS = range(1, 100_000)
"""Short enough to type again."""


class GeneratorRun(Record):
    """What a generator works with. It adds to the world, which is kept only if `saving`."""

    world: World
    dice: Dice
    saving: bool
    secret: bool


Generator: TypeAlias = Callable[..., Generated]

_name_option = click.option("--name", type=NAME, help="Its name; by default one is drawn.")
_SAVE = click.Option(["--save"], is_flag=True, help="Put it into the campaign.")
_SECRET = click.Option(["--secret"], is_flag=True, help="Save it hidden from the players.")


def generator(*examples: str) -> Callable[[Generator], click.Command]:
    """A command that prints what it draws, and with --save keeps exactly that."""

    def declare(function: Generator) -> click.Command:
        @wraps(function)
        def run(runner: Runner, save: bool, secret: bool, **params: Any) -> Report:
            if secret and not save:
                raise Usage("--secret hides what is saved, and nothing is.", "Add --save.")
            results: list[Generated] = []

            def draw(request: Request) -> Iterable[Event]:
                if save:
                    _ = request.saved
                given = runner.options.seed
                seed = request.dice.pick(_SEEDS) if given is None else given
                dice = Dice(f"gen/{seed}")
                job = GeneratorRun(world=request.world, dice=dice, saving=save, secret=secret)
                results.append(looking_up(function)(job, **params).replace(seed=seed))
                return results[-1].events

            if not save:
                runner.look(draw)
                return results[-1].replace(events=())
            happened = runner.act(draw)
            # With --if-missing nothing may have been drawn.
            return results[-1].replace(saved=not runner.options.dry_run) if results else happened

        own = getattr(function, "__click_params__", [])
        vars(run)["__click_params__"] = [_SECRET, _SAVE, *own]
        return command(*examples, writes=True, creates=True, anywhere=True)(run)

    return declare


@generator("wo gen character", "wo gen character --calling shaman --save")
@_name_option
@click.option("--calling", type=Name(CALLINGS), help="Their calling.")
def character(job: GeneratorRun, name: str | None, calling: str | None) -> Generated:
    """Draw a wicked one who is ready to play."""
    choices = creation.Choices(name=name or "", calling=calling, secret=job.secret)
    drawn = creation.draw(job.world, choices, job.dice)
    enrolled = creation.add(job.world, drawn)
    return Generated(events=(enrolled,), character=sheet(job.world, drawn))


@generator("wo gen party --tier 2", "wo gen party --strength weak --save --secret")
@_name_option
@click.option("--tier", type=TIER, help="The dungeon tier to match; by default the dungeon's.")
@click.option(
    "--strength",
    default="normal",
    metavar="weak|normal|strong",
    help="How it compares with the usual party for that tier.",
)
@click.option("--outdo", type=PARTY, metavar="PARTY", help="Make it stronger than this one.")
def party(
    job: GeneratorRun, name: str | None, tier: int | None, strength: str, outdo: Party | None
) -> Generated:
    """Draw an invading party: adventurers with classes, traits and motives, and hirelings."""
    world = job.world
    force = people.makeup_for(world, world.one(DUNGEON).tier if tier is None else tier, strength)
    if outdo:
        force = people.outdoing(world, force, outdo)
    drawn = people.draw_party(world, job.dice, force, name or "")
    drawn.secret = job.secret
    events = tuple(parties.form(world, drawn))
    return Generated(events=events, party=party_sheet(world, drawn, players=False))


@generator("wo gen minions", "wo gen minions --job scouts --master grok --save")
@_name_option
@click.option("--job", "trade", type=Lookup(JOBS), help="What they are for.")
@click.option("--master", type=CHARACTER, help="Whom they serve.")
@force_option
def minions(
    job: GeneratorRun, name: str | None, trade: Job | None, master: Character | None, force: bool
) -> Generated:
    """Draw a minion pack."""
    world = job.world
    pack = people.draw_minions(world, job.dice, name or "", trade.id if trade else None)
    pack.master, pack.secret = master.id if master else None, job.secret
    events = tuple(recruiting.recruit(world, pack, force=force or not job.saving))
    return Generated(events=events, minions=minion_sheet(world, pack, players=False))


@generator("wo gen faction", "wo gen faction --tier 3 --alignment dark --save --secret")
@_name_option
@click.option("--tier", type=TIER, help="Its tier.")
@click.option("--alignment", type=Choice(ALIGNMENTS), help="Whose side it is on.")
def faction(job: GeneratorRun, name: str | None, **given: Any) -> Generated:
    """Draw a faction, with a place that it holds and clocks for its goals."""
    events = people.add_faction(job.world, job.dice, name or "", secret=job.secret, **given)
    return _new_factions(job.world, events)


@generator("wo gen sandbox", "wo gen sandbox --seed 7 --save")
def sandbox(job: GeneratorRun) -> Generated:
    """Draw the factions that the sandbox lacks at each tier, with places and goals."""
    return _new_factions(job.world, people.add_sandbox(job.world, job.dice, secret=job.secret))


@generator("wo gen dungeon", "wo gen dungeon --theme forge --save")
@_name_option
@click.option("--theme", type=Lookup(THEMES), help="Its theme; by default the dungeon's, if any.")
@click.option("--replace", is_flag=True, help="Throw away the rooms that are there.")
def dungeon(job: GeneratorRun, name: str | None, theme: Theme | None, replace: bool) -> Generated:
    """Draw a starting dungeon: a theme, three rooms, a lair, a lock, a trick and a trap."""
    world = job.world
    if job.saving and not replace:
        dungeons.must_be_bare(world)
    events = tuple(dungeons.dig(world, job.dice, name or "", theme, secret=job.secret))
    return Generated(events=events, dungeon=dungeon_sheet(world, players=False))


def _lore_generator(word: str, of: str | None, help: str) -> click.Command:
    """The generator for the kind `of`, or with None for any kind."""

    @_name_option
    @click.option(
        "--kind",
        type=Lookup(things.LORE_KINDS),
        required=not of,
        default=of,
        hidden=bool(of),
        help="Its kind: npc, place, rumour, or one from a pack.",
    )
    @relation_options
    def draw(job: GeneratorRun, name: str | None, kind: things.LoreKind, **given: Any) -> Generated:
        world = job.world
        thing = things.drawn(world, job.dice, kind, name or "")
        thing.secret = job.secret
        things.amend(thing, amendment(world, **given))
        added = things.add(world, thing)
        return Generated(events=(added,), thing=lore_sheet(world, Index(world), thing))

    draw.__name__, draw.__doc__ = word, help
    example = f"wo gen {word}{'' if of else ' --kind npc'}"
    return generator(example, f"{example} --faction abbey --save")(draw)


def _new_factions(world: World, events: Sequence[Event]) -> Generated:
    new = {event.faction for event in events if isinstance(event, FactionAdded)}
    rows = tuple(row for row in faction_list(world, players=False).factions if row.id in new)
    return Generated(events=tuple(events), factions=rows)


gen = group(
    "gen", "Draw a character, a person, a place, a party, factions and more by lot.",
    character, party, minions, faction, sandbox, dungeon,
    _lore_generator("npc", "npc", "Draw a person, with a trade, a want and a secret."),
    _lore_generator("place", "place", "Draw a place, with a prize and a danger."),
    _lore_generator("rumour", "rumour", "Draw a rumour, and how true it is."),
    _lore_generator("world", None, "Draw a thing of any kind that a pack gives tables for."),
)  # fmt: skip
