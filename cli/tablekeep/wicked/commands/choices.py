"""`wo choose`: answering a card's question."""

from collections.abc import Sequence

import click

from tablekeep.commands.declare import action
from tablekeep.commands.parsing.menu import Menu
from tablekeep.commands.running.request import Request
from tablekeep.core.effects.bearers import PendingChoice
from tablekeep.core.effects.chain import Chain
from tablekeep.core.effects.choices import question
from tablekeep.core.effects.events import Answered, Asked
from tablekeep.core.errors import Ambiguous, NotFound, Refusal, Usage
from tablekeep.core.events import Event
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import World
from tablekeep.wicked.commands import holding, rolling
from tablekeep.wicked.commands.menu import program
from tablekeep.wicked.rules.effects.situation import WickedSituation
from tablekeep.wicked.rules.effects.waiting import (
    ANY_WORDS,
    CHOICES,
    GivenAnswer,
    HeldRoll,
    open_choices,
    singled_out,
)


@action("wo choose yes", "wo choose ranged grappling", "wo choose no --for grok", dice=True)
@click.argument("options", nargs=-1, metavar="OPTION...")
@click.option(
    "--for",
    "whose",
    metavar="WHO|CARD",
    multiple=True,
    help="Which question, if several are open. May be repeated.",
)
@click.option("--drop", is_flag=True, help="Leave it unanswered. A roll that waits is not made.")
def choose(
    request: Request, options: tuple[str, ...], whose: tuple[str, ...], drop: bool
) -> list[Event]:
    """Answer the question that a card has asked, and any that follow.

    `wo status` lists the open questions with their answers.
    """
    if bool(options) == drop:
        raise Usage("Give an answer, or --drop.", "`wo status` lists the answers.")
    world, events = request.world, list[Event]()
    for typed in options or ("",):
        choice, asked, option = _find(world, typed, whose)
        waiting = world.one(CHOICES)
        held = waiting.roll if waiting.roll and waiting.roll.choice is choice else None
        if drop:
            waiting.roll = None if held else waiting.roll
            waiting.pending = [other for other in waiting.pending if other is not choice]
            events.append(Answered.copied_from(asked, option="nothing"))
        elif held:
            events += _make_again(request, held, option)
        else:
            events += Chain(WickedSituation(world), request.dice).answer(choice, option)
    if not open_choices(world):
        world[CHOICES].remove(CHOICES.name)
    # Of the questions asked on the way, only those that are still open are news.
    is_open = {(choice.who, choice.card) for choice in open_choices(world)}
    last = {
        (e.who, e.card): e for e in events if isinstance(e, Asked) and (e.who, e.card) in is_open
    }
    return [e for e in events if not isinstance(e, Asked) or last.get((e.who, e.card)) is e]


def _find(world: World, typed: str, whose: Sequence[str]) -> tuple[PendingChoice, Asked, str]:
    """The question that has this answer. One that a roll waits for comes before any other."""
    at = WickedSituation(world)
    asked = [(choice, question(at, choice)) for choice in open_choices(world)]
    names = [name for _, one in asked for name in _names(one)]
    for name in whose:
        asked = [pair for pair in asked if fold(name) in map(fold, _names(pair[1]))]
        if not asked:
            raise _none_open(f" from {' and '.join(whose)}").among(name, names)
    if not asked:
        raise _none_open("")
    found = [
        (choice, one, option)
        for choice, one in asked
        for option in (one.options if typed else ("",))
        if fold(option) == fold(typed) and option != ANY_WORDS
    ]
    if typed.strip() and not found and len(asked) == 1 and ANY_WORDS in asked[0][1].options:
        return (*asked[0], " ".join(typed.split()))
    if not found:
        if any(ANY_WORDS in one.options for _, one in asked) and typed.strip():
            raise Ambiguous("Several questions are open.", "Say which this answers with --for.")
        offered = dict.fromkeys(option for _, one in asked for option in one.options)
        missing = NotFound(f"No open question has the answer {typed}.", suggestion(typed, offered))
        raise missing.among(typed, offered)
    held = world.one(CHOICES).roll
    askers = dict.fromkeys((one.card, one.who) for _, one, _ in found)
    if len(askers) > 1 and not (held and found[0][0] is held.choice):
        titles = dict.fromkeys(f"{one.title} for {one.name}" for _, one, _ in found)
        raise Ambiguous(
            f"That would answer {' or '.join(titles)}.",
            f"Say which, as with `{singled_out(found[0][0])}`.",
        )
    return found[0]


def _none_open(whose: str) -> Refusal:
    return Refusal(
        f"No card is waiting for an answer{whose}.", "`wo status` lists the open questions."
    )


def _names(asked: Asked) -> list[str]:
    return [asked.name, asked.title, asked.who.rpartition("/")[2], asked.card.partition("/")[2]]


def _make_again(request: Request, held: HeldRoll, option: str) -> Sequence[Event]:
    declared: click.Command | None = program
    args = list(held.command)
    while isinstance(declared, Menu) and args:
        declared = declared.get_command(None, args.pop(0))
    if declared not in rolling.ROLLS or declared is None:
        raise Refusal(
            "The command in choices.yaml is not one that rolls.", "Run `wo choose --drop`."
        )
    roll = declared
    return holding.attempt(
        request,
        lambda request: rolling.again(request, roll, args),
        held.command,
        held.dice,
        [*held.answers, GivenAnswer.copied_from(held.choice, option=option)],
    ).events
