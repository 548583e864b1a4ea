"""The loop of `zone play`: show a menu, read a choice, and run it as a command of its own."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from tablekeep.commands.journal.undo import travel
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.effects.events import Asked
from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.store.journal.history import stacks
from tablekeep.views import terminal
from tablekeep.views.rows import plain
from tablekeep.views.wording import Line, Tone, describe, toned
from tablekeep.zone import ZONE
from tablekeep.zone.bots.players import choose, make_bots, play_bots
from tablekeep.zone.commands.naming import game_on_the_map
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.fights import FightEnded
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.referee import apply
from tablekeep.zone.rules.turns import BotsStopped, TurnBegan
from tablekeep.zone.views.chart import chart
from tablekeep.zone.views.choices import MenuOption, option
from tablekeep.zone.views.prompt import KEYS, Prompt, narrate
from tablekeep.zone.views.referee import as_command, next_decision
from tablekeep.zone.views.status import ZoneStatus, status_of

T = TypeVar("T")

_BOTS = "zone auto"
_STAY_OPEN = ("buy", "sell", "equip", "stow")


class HotSeat:
    """One sitting at the keyboard. The game itself is only ever in its files."""

    def __init__(self, runner: Runner) -> None:
        self._options = runner.options
        self._commands = 0
        self._open_list = ""
        physical = runner.look(_has_physical_dice)
        self._physical = physical or runner.options.faces == "ask"

    def play(self) -> None:
        try:
            while self._next():
                pass
        except (click.Abort, KeyboardInterrupt):
            click.echo()
            _say("The game is saved. `zone play` goes on from here.", "aside")

    def _next(self) -> bool:
        """Let whoever must decide do so. False once nobody can."""
        waiting = self._read(next_decision)
        if waiting.phase == "over":
            click.echo()
            self._status()
            return False
        if waiting.bot:
            began = TurnBegan(seat=waiting.seat, name=waiting.name, round=waiting.round)
            terminal.print_lines([Line(text=""), *describe(began)])
            return self._let_bots_play()
        prompt = self._read(lambda view: Prompt(view, self._open_list))
        self._open_list = prompt.inside
        terminal.draw(prompt.heading())
        terminal.draw(prompt.choices())
        while not self._answered(prompt):
            pass
        return True

    def _answered(self, prompt: Prompt) -> bool:
        """Ask once. True if the menu must be shown again."""
        question = plain(prompt.question())
        answer = click.prompt(question, default="", show_default=False).strip().lower()
        try:
            return self._handle_answer(prompt, answer)
        except Refusal as refusal:
            _say(refusal.message, "bad")
            return False

    def _handle_answer(self, prompt: Prompt, answer: str) -> bool:
        word, seat = KEYS.get(answer, answer), prompt.status.next.seat
        if not answer and prompt.inside:
            self._open_list = ""
        elif word in KEYS.values():
            return self._handle_key(word, prompt)
        elif "," in answer:
            self._act(Action("move", answer.replace(" ", "")), seat)
        elif chosen := prompt.find(answer or "1"):
            self._choose(chosen, seat)
        else:
            last, keys = len(prompt.options), " ".join(KEYS)
            raise Refusal(f"Type a number up to {last}, a word of the menu, COL,ROW, or: {keys}.")
        return True

    def _handle_key(self, word: str, prompt: Prompt) -> bool:
        if word == "quit":
            raise click.Abort
        steps = {
            "map": self._map,
            "status": self._status,
            "hint": self._hint,
            "undo": self._undo,
            "dice": self._swap_dice,
        }
        steps[word]()
        if word in ("map", "status"):
            terminal.draw(prompt.choices())
        return word == "undo"

    def _choose(self, chosen: MenuOption, seat: str) -> None:
        if chosen.action is None:
            self._open_list = chosen.label
        elif chosen.action.verb == "fight" and self._physical:
            # Strike by strike, so that each real roll is shown and saved before the next.
            while not any(
                isinstance(e, FightEnded | Asked) for e in self._act(Action("strike"), seat)
            ):
                pass
        else:
            self._act(chosen.action, seat)

    def _act(self, action: Action, seat: str) -> Sequence[Event]:
        """Run one action. It names its seat, so it is refused if the turn has passed meanwhile."""
        own = action._replace(seat=seat)
        runner = self._runner(as_command(action), ask=self._physical)
        done = runner.act(lambda request: apply(ZoneGame(request.world), own, request.dice))
        terminal.print_lines(narrate(done.events))
        if action.verb not in _STAY_OPEN:
            self._open_list = ""
        return done.events

    def _let_bots_play(self) -> bool:
        played = self._runner(_BOTS).act(lambda r: play_bots(ZoneGame(r.world), r.dice))
        terminal.print_lines(narrate(played.events, briefly=True))
        return not any(isinstance(event, BotsStopped) for event in played.events)

    def _map(self) -> None:
        terminal.print_report(self._read(lambda view: chart(view, view.seat)))

    def _status(self) -> None:
        def look(request: Request) -> ZoneStatus:
            view = ZoneGame(request.world)
            return status_of(view, view.seat, request.name)

        terminal.print_report(self._runner().look(look))

    def _hint(self) -> None:
        def advise(request: Request) -> MenuOption:
            view = ZoneGame(request.world).view
            bot = make_bots(view.box)["sensible"]
            return option(view, choose(bot, view, request.dice.stream("bots")))

        _say(f"The sensible bot would choose: {self._runner().look(advise).label}.", "great")

    def _undo(self) -> None:
        count = self._runner().look(_steps_to_last_decision)
        undone = travel(self._runner(f"zone undo {count}"), count, redoing=False)
        terminal.print_lines(describe(undone.events[-1]))
        self._open_list = ""

    def _swap_dice(self) -> None:
        self._physical = not self._physical
        _say("People now roll real dice." if self._physical else "The program now rolls the dice.")

    def _read(self, function: Callable[[ZoneGame], T]) -> T:
        return self._runner().look(lambda request: function(ZoneGame(request.world)))

    def _runner(self, command: str = "", *, ask: bool = False) -> Runner:
        """A runner as if `command` had been typed, so that the journal names it."""
        given = self._options.replace(faces="ask" if ask else None)
        self._commands += bool(command)
        if given.seed is not None:
            given = given.replace(seed=given.seed * 1_000_000 + self._commands)
        return Runner(ZONE, given, command.split())


def _has_physical_dice(request: Request) -> bool:
    game_on_the_map(request)
    return request.saved.settings.dice == "physical"


def _steps_to_last_decision(request: Request) -> int:
    """How many steps to take back: the bots' turns, and then one of a person's."""
    history = stacks(request.saved.journal.lines())
    for count, step in enumerate(reversed(history.done), 1):
        if not history.original(step)[0].command.startswith(_BOTS):
            return count
    raise Refusal("Nobody has made a choice to take back yet.")


def _say(text: str, tone: Tone = "plain") -> None:
    terminal.print_lines([toned(text, tone)])
