"""A card's question as it waits in the files, and taking the card up again from there."""

from collections.abc import Container
from functools import cache
from typing import Any

from tablekeep.core.chance import Dice
from tablekeep.core.effects.bearers import Bearer, PendingChoice, Remainder
from tablekeep.core.effects.events import Answered, Asked, RuleText
from tablekeep.core.effects.firing import AIM, KEEP, NO, Firing, Options, Task
from tablekeep.core.effects.lasting import about
from tablekeep.core.effects.situation import Situation
from tablekeep.core.events import Event, Subject


def saved(firing: Firing[Any]) -> PendingChoice:
    """A card's remaining tasks, of which the next asks a question."""
    at = firing.at
    left = (
        Remainder(effect=effect.number, word=word, by=at.ref(actor), to=at.ref(to) if to else None)
        for effect, actor, word, to in reversed(firing.tasks)
    )
    return PendingChoice(
        card=firing.card.ref,
        holder=at.ref(firing.holder),
        who=at.ref(_decider(firing)),
        facts=dict(firing.facts),
        left=tuple(left),
    )


def asked(firing: Firing[Any], options: Options) -> Asked:
    who = about(firing.at, _decider(firing))
    event = Asked(
        **who,
        card=firing.card.ref,
        title=firing.title,
        options=options,
        command=_command(firing.at),
        secret=_is_private(firing),
    )
    return event.concerning(*_named(firing, options))


def answered(firing: Firing[Any], option: str) -> Event:
    who = about(firing.at, _decider(firing))
    event = Answered(**who, card=firing.card.ref, title=firing.title, option=option)
    return event.replace(secret=_is_private(firing)).concerning(*_named(firing, [option]))


def _is_private(firing: Firing[Any]) -> bool:
    word = firing.at.language.find("verb", firing.tasks[-1].word or "")
    return bool(word and word.private)


def _named(firing: Firing[Any], options: Container[str]) -> list[Subject]:
    """The card, its holder, and the targets that these answers stand for."""
    at, to = firing.at, firing.tasks[-1].effect.to
    offered = (who for who in firing.targets(to) if at.option(who) in options)
    return [*firing.subjects, *(subject for who in offered for subject in at.subjects(who))]


def suspend(firing: Firing[Any], options: Options) -> Event:
    firing.at.choices.append(saved(firing))
    return asked(firing, options)


def resumed(at: Situation, dice: Dice, choice: PendingChoice) -> Firing[Any] | None:
    """The card that asked, unless it or someone that it names has gone since."""
    holder = at.find(choice.holder)
    card = holder and at.card(holder, choice.card)
    if not (holder and card):
        return None
    firing = Firing(at, dice, card, holder, choice.facts)
    effects = card.effects.by_number
    for left in reversed(choice.left):
        effect, actor, to = effects.get(left.effect), at.find(left.by), at.find(left.to or left.by)
        if effect and actor and to and left.word in (None, AIM, KEEP, *effect.verbs):
            firing.tasks.append(Task(effect, actor, left.word, to if left.word else None))
        elif left is choice.left[0]:
            return None
    return firing


def question(at: Situation, choice: PendingChoice) -> Asked:
    """A pending question as things stand now. If nothing is left to ask, its one answer is no."""
    firing, nothing = resumed(at, _idle_dice(), choice), {NO: RuleText.of(at, ())}
    if firing is None:
        return Asked(
            who=choice.who,
            name=choice.who,
            card=choice.card,
            title=choice.card,
            options=nothing,
            command=_command(at),
        )
    return asked(firing, firing.options(firing.tasks[-1]) or nothing)


def options(at: Situation, choice: PendingChoice) -> Options | None:
    firing = resumed(at, _idle_dice(), choice)
    return firing.options(firing.tasks[-1]) if firing else None


@cache
def _idle_dice() -> Dice:
    """For a card that is only asked what it offers, which rolls nothing."""
    return Dice("")


def _command(at: Situation) -> str:
    return f"{at.language.game.program} choose"


def _decider(firing: Firing[Any]) -> Bearer:
    task = firing.tasks[-1]
    decider: Bearer = firing.at.decider(task.target or task.actor)
    return decider
