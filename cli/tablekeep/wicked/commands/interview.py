"""Making a character by answering questions. Each answer is checked by the rules as it is given."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

import click

from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Ambiguous, NotFound, Refusal, Usage
from tablekeep.core.names import fold, slug
from tablekeep.core.world import Entry, Kind, World
from tablekeep.views.rows import plain
from tablekeep.views.terminal import print_lines
from tablekeep.views.wording import Line, aside, counted, toned
from tablekeep.wicked.rules.characters import advances, content, creation, powers
from tablekeep.wicked.rules.characters.character import CHARACTERS, Character
from tablekeep.wicked.rules.characters.creation import Choices

T = TypeVar("T")


class Interview:
    def __init__(self, runner: Runner, choices: Choices) -> None:
        self.runner = runner
        self.choices = choices

    def look(self, function: Callable[[World, Character], T]) -> T:
        """Something about the character so far."""
        return self.runner.look(lambda r: function(r.world, creation.build(r.world, self.choices)))

    def entries(self, kind: Kind[Any]) -> list[Entry]:
        return self.runner.look(lambda request: list(request.world[kind]))

    def paths(self, school: str) -> Sequence[Entry]:
        return self.runner.look(lambda request: content.paths_of(request.world, school))

    def ask(
        self,
        question: str,
        answered: Callable[[str], Choices],
        options: Sequence[Entry] = (),
        *,
        needed: bool = False,
    ) -> bool:
        """Ask until the rules accept the answer. False if it is left open."""
        before = self.choices
        numbered = {str(number): entry.id for number, entry in enumerate(options, 1)}
        while True:
            answer = click.prompt(
                plain(question), default=None if needed else "", show_default=False, err=True
            ).strip()
            if not answer and not needed:
                return False
            try:
                self.choices = answered(numbered.get(answer, answer))
                self.look(lambda world, character: None)
            except (Refusal, NotFound, Ambiguous, Usage) as error:
                self.choices = before
                _say([toned(f"{error.message} {error.hint}", "bad")])
            else:
                return True

    def choose(
        self, key: str, question: str, options: Sequence[Entry], needed: bool = False
    ) -> None:
        if not getattr(self.choices, key) and _offer(options):
            self.ask(
                question, lambda text: self.choices.replace(**{key: text}), options, needed=needed
            )

    def add(self, key: str, question: str, options: Sequence[Entry] = ()) -> bool:
        """Ask for one more of a list."""
        _offer(options)
        held = getattr(self.choices, key)
        return self.ask(
            question, lambda text: self.choices.replace(**{key: (*held, text)}), options
        )

    def rate(self, dots: int, options: Sequence[Entry]) -> bool:
        def rated(action: str) -> Choices:
            if action in self.choices.actions:
                raise Usage(f"{action} has its dots already.", "Choose another action.")
            return self.choices.replace(actions={**self.choices.actions, action: dots})

        return self.ask(f"The action with {counted(dots, 'dot')}", rated, options)


def interview(runner: Runner, choices: Choices) -> Choices:
    """`choices`, with whatever more the player decides. No lock is held while they think."""
    talk = Interview(runner, choices)
    callings = runner.look(lambda request: content.all_callings(request.world))
    # A mistake in the flags would otherwise lose the name, and be blamed on every answer.
    if choices.calling:
        runner.look(lambda request: creation.build(request.world, choices.replace(name="Unnamed")))
    _say([toned("Answer with a name or a number. Enter alone leaves it open.", "aside")])
    talk.choices = choices.replace(name=_free_name(runner, choices.name))
    talk.choose("calling", "Calling", callings, needed=True)
    natures = talk.look(lambda w, made: creation.open_natures(w, w[content.CALLINGS][made.calling]))
    for key, kind in natures.items():
        talk.choose(key, "Dark impulse" if key == "impulse" else key.title(), talk.entries(kind))
    if not choices.vile_friend:
        talk.ask("Vile friend", lambda text: talk.choices.replace(vile_friend=text))
    _skills(talk)
    _belongings(talk)
    return talk.choices


def _free_name(runner: Runner, name: str) -> str:
    """Settled first, so that no answers are lost to a name that is taken."""
    taken = runner.look(lambda request: set(map(fold, request.world[CHARACTERS].ids())))
    while not name.strip() or fold(slug(name, CHARACTERS.noun)) in taken:
        if name.strip():
            _say([toned(f"There is already a character called {name}.", "bad")])
        name = click.prompt("Name", err=True)
    return name


def _skills(talk: Interview) -> None:
    held = talk.look(lambda world, character: content.actions_of(world, character.calling))
    for own in (False, True):
        if ratings := talk.look(partial(advances.open_dots, own=own)):
            actions = [action for action in held if bool(action.calling) == own]
            _offer(actions)
            for dots in ratings:
                talk.rate(dots, actions)
    for _ in range(talk.look(advances.open_abilities)):
        talk.add("abilities", "Another ability", talk.look(advances.learnable))
    for school in talk.look(powers.open_schools):
        talk.add("paths", "Magic path", talk.paths(school))


def _belongings(talk: Interview) -> None:
    limits = {
        "gear": talk.look(powers.gear_slots),
        "supply": talk.look(powers.supply_items),
    }
    for key, most in limits.items():
        for number in range(len(getattr(talk.choices, key)) + 1, most + 1):
            if not talk.add(key, f"{key.capitalize()} {number} of {most}"):
                break
    if not talk.choices.valuables:
        talk.add("valuables", "A valuable item, in place of gold")


def _offer(options: Sequence[Entry]) -> bool:
    if options:
        _say([Line(text="")])
    for number, entry in enumerate(options, 1):
        label = f"{number}. "
        text = f"{label}{entry.name}{entry.text and ': '}{entry.text}"
        _say([aside(text).replace(hang=len(label))])
    return bool(options)


def _say(lines: Iterable[Line]) -> None:
    print_lines(lines, stderr=True)
