"""The commands of `wo character` that make and change them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from tablekeep.commands.declare import Lookup, Name, action, command, query
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.views.report import Happened
from tablekeep.wicked.commands.flags import notes_option
from tablekeep.wicked.commands.intents import against_options, intent_options, roll_action
from tablekeep.wicked.commands.options import ACTION, CHARACTER, actions_option
from tablekeep.wicked.commands.rolling import rolling
from tablekeep.wicked.rules.characters import (
    advances,
    attendance,
    belongings,
    content,
    creation,
    drives,
)
from tablekeep.wicked.rules.characters.character import Character
from tablekeep.wicked.rules.characters.content import ABILITIES, ACTIONS, CALLINGS, PATHS, Calling
from tablekeep.wicked.rules.characters.tracks import give_xp
from tablekeep.wicked.views.characters.callings import CallingList, card

force_option = click.option("--force", is_flag=True, help="Overrule the limits and the cost.")


@command(
    "wo character new Grok --calling brute --actions smash=3,threaten=2,finesse=2",
    "wo character new Mora --calling warlock --path pyromancy --ability overload",
    "wo character new --random",
    "wo character new",
    writes=True,
    creates=True,
)
@click.argument("name", required=False, default="")
@click.option("--calling", type=Name(CALLINGS), help="See `wo character callings`.")
@actions_option("The dots 3, 2, 2, 1 and 1, shared out.")
@click.option("--race", type=Name(content.RACES), help="What kind of monster they are.")
@click.option("--impulse", type=Name(content.IMPULSES), help="Their dark impulse.")
@click.option("--revelry", type=Name(content.REVELRIES), help="How they enjoy loot.")
@click.option("--vile-friend", "--friend", metavar="TEXT", help="Their contact outside.")
@click.option(
    "--ability", "abilities", type=Name(ABILITIES), multiple=True, help="One besides the core."
)
@click.option("--path", "paths", type=Name(PATHS), multiple=True, help="A caster's magic path.")
@click.option("--gear", multiple=True, metavar="ITEM", help="An item of gear. May be repeated.")
@click.option("--supply", multiple=True, metavar="ITEM", help="A supply item. May be repeated.")
@click.option(
    "--valuable", "valuables", multiple=True, metavar="ITEM", help="An item in place of the gold."
)
@click.option("--player", metavar="NAME", help="Who plays them.")
@notes_option
@click.option("--secret", is_flag=True, help="Hide them from the players.")
@click.option("--random", is_flag=True, help="Draw lots for whatever is left out.")
@click.option("--guided", is_flag=True, help="Ask for whatever is left out, on a terminal.")
@force_option
def new(runner: Runner, random: bool, guided: bool, **given: Any) -> Happened:
    """Make a character: by flags, by answering questions, or at random.

    Only a name and a calling are needed; the rest stays open, and the sheet says so. On a
    terminal, leaving either out starts the questions.
    """
    choices = creation.Choices(**given)
    if guided and not runner.interactive:
        raise Usage("--guided needs a terminal.", "Give the choices as flags, or add --random.")
    if guided or (runner.interactive and not random and not (choices.name and choices.calling)):
        from tablekeep.wicked.commands.interview import interview

        choices = interview(runner, choices)

    def make(request: Request) -> list[Event]:
        world, dice = request.world, request.dice if random else None
        made = creation.draw(world, choices, dice) if dice else creation.build(world, choices)
        return [creation.add(world, made)]

    return runner.act(make)


@query("wo character callings", "wo character callings brute", anywhere=True)
@click.argument("calling", type=Lookup(CALLINGS), required=False)
def callings(request: Request, calling: Calling | None) -> CallingList:
    """List the callings, or read one calling's abilities."""
    wanted = [calling] if calling else content.all_callings(request.world)
    return CallingList(callings=tuple(card(request.world, each) for each in wanted))


@action(
    'wo character gear grok "Iron club" Chains',
    "wo character gear grok Rope --supply",
    "wo character gear grok Halberd --drop club",
)
@click.argument("who", type=CHARACTER)
@click.argument("items", nargs=-1, metavar="[ITEM]...")
@click.option("--supply", "place", flag_value="supply", help="Put them on the supply list.")
@click.option("--valuable", "place", flag_value="valuables", help="Put them among the valuables.")
@click.option("--drop", multiple=True, metavar="ITEM", help="Lose an item, from any list.")
@force_option
def gear(
    request: Request,
    who: Character,
    items: tuple[str, ...],
    drop: tuple[str, ...],
    force: bool,
    place: belongings.Place | None,
) -> list[Event]:
    """Add items to a character's gear, supply or valuables, or drop them."""
    if not (items or drop):
        raise Usage(
            "Name an item to add, or one to --drop.",
            f"What they carry is on the sheet: wo character show {who.id}.",
        )
    place = place or "gear"
    dropped = [belongings.drop(who, item, "gear" if items else place) for item in drop]
    return [*dropped, *(belongings.take(request.world, who, i, place, force=force) for i in items)]


@action("wo character xp grok 2", "wo character xp grok --reckless")
@click.argument("who", type=CHARACTER)
@click.argument("amount", type=click.IntRange(-99, 99), default=1, metavar="[AMOUNT]")
@click.option("--reckless", is_flag=True, help="Give reckless XP, not wicked XP.")
def xp(request: Request, who: Character, amount: int, reckless: bool) -> list[Event]:
    """Give XP on the GM's word.

    Reckless and practice XP come by themselves, and wicked XP with `wo session end`.
    """
    return [give_xp(request.world, who, amount, track="reckless" if reckless else "wicked")]


@action(
    "wo character advance grok fury",
    "wo character advance grok banter",
    "wo character advance mora necromancy",
)
@click.argument("who", type=CHARACTER)
@click.argument("what", type=Name(ABILITIES, ACTIONS, PATHS), metavar="ABILITY|ACTION|PATH")
@force_option
def advance(request: Request, who: Character, what: str, force: bool) -> list[Event]:
    """Spend wicked XP on an ability, or reckless XP on an action dot.

    What was left open at creation costs nothing: an ability, a magic path, or the best rating that
    is left, for an action with no dots.
    """
    return advances.advance(request.world, who, what, force=force)


@rolling("wo character knell grok smash --watching vex --watching mora")
@click.argument("who", type=CHARACTER)
@click.argument("action", type=ACTION)
@click.option(
    "--watching",
    type=CHARACTER,
    multiple=True,
    metavar="WHO",
    help="An ally who gains a dark heart.",
)
@intent_options
@against_options
def knell(
    request: Request, who: Character, watching: Sequence[Character], **flags: Any
) -> list[Event]:
    """Roll the last action of a character who died with dark hearts, at +1d for each."""
    rule = partial(drives.knell, request.world, who, watching=watching, dice=request.dice)
    return roll_action(request, rule, **flags)


@action("wo character away grok vex")
@click.argument("who", type=CHARACTER, nargs=-1, required=True)
def away(request: Request, who: Sequence[Character]) -> list[Event]:
    """Have characters sit out, until `wo character back`.

    They are left out of what everyone gets or is asked, and their abilities help nobody. They
    still recover, and a command that names them still works.
    """
    return [attendance.sit_out(each) for each in dict.fromkeys(who)]


@action("wo character back grok")
@click.argument("who", type=CHARACTER, nargs=-1, required=True)
def back(request: Request, who: Sequence[Character]) -> list[Event]:
    """Bring characters who sat out back into play."""
    return [attendance.come_back(each) for each in dict.fromkeys(who)]


@action("wo character remove grok")
@click.argument("who", type=CHARACTER)
def remove(request: Request, who: Character) -> list[Event]:
    """Remove a character's sheet from the campaign."""
    return [creation.remove(request.world, who)]
