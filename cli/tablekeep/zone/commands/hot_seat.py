"""The loop of `zone play`: show a menu, read a choice, and run it as a command of its own."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from tablekeep.commands.journal.undo import travel
from tablekeep.commands.running import garbage
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.effects.events import Asked
from tablekeep.core.errors import Ambiguous, Invalid, NotFound, Refusal
from tablekeep.core.events import Event
from tablekeep.store.journal.history import stacks
from tablekeep.views import terminal
from tablekeep.views.layout.blocks import Stacked
from tablekeep.views.layout.text import Drawing
from tablekeep.views.rows import plain
from tablekeep.views.story import Story
from tablekeep.views.wording import Line, Tone, describe, toned
from tablekeep.zone import ZONE
from tablekeep.zone.bots.players import play_bots
from tablekeep.zone.commands import whiteboard
from tablekeep.zone.commands.acting import buying_to_use
from tablekeep.zone.commands.barter import trade
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.fights import FightEnded
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.gear import Swapped, outclassed
from tablekeep.zone.rules.referee import apply
from tablekeep.zone.rules.table import check_on_the_map
from tablekeep.zone.rules.trade import Bought
from tablekeep.zone.rules.turns import BotsStopped, TurnBegan
from tablekeep.zone.views.choices import MenuOption
from tablekeep.zone.views.happenings import Happening, narrate
from tablekeep.zone.views.hint import hint_for
from tablekeep.zone.views.keys import KEYS, MORE, in_latin
from tablekeep.zone.views.prompt import Prompt
from tablekeep.zone.views.referee import NextDecision, as_command, next_decision
from tablekeep.zone.views.table_screen import SMALLEST, TableScreen

T = TypeVar("T")

_BOTS = "zone auto"
_STAY_OPEN = ("buy", "sell", "equip", "stow")
_PANELS = ("map", "status", "log")
_REMEMBERED = 40


class HotSeat:
    """One sitting at the keyboard. The game itself is only ever in its files."""

    def __init__(self, runner: Runner) -> None:
        self._options = runner.options
        self._commands = 0
        self._open_list = ""
        physical = runner.look(lambda request: request.saved.settings.dice == "physical")
        self._physical = physical or runner.options.faces == "ask"
        self._past = runner.look(_lately) if _has_screen() else []
        self._note: Line | None = None
        self._panel, self._page = "", 0

    def play(self) -> None:
        garbage.collect_often()
        try:
            while self._next():
                pass
        except (click.Abort, KeyboardInterrupt):
            click.echo()
            terminal.print_lines(
                [toned("The game is saved. `zone play` goes on from here.", "aside")]
            )

    def _next(self) -> bool:
        """Let whoever must decide do so. False once nobody can."""
        waiting = self._read(next_decision)
        if waiting.bot and waiting.at and waiting.phase != "over":
            return self._let_bots_play(waiting)
        prompt = self._prompt()
        if waiting.phase == "over":
            self._show(prompt, terminal.drawable(prompt.status))
            return False
        self._show(prompt, prompt.heading(), prompt.choices())
        while not self._answered(prompt):
            if _has_screen():
                self._show(prompt)
        return True

    def _prompt(self) -> Prompt:
        prompt = self._runner().look(lambda r: Prompt(ZoneGame(r.world), r.name, self._open_list))
        if not (prompt.inside or self._panel):
            self._page = 0
        self._open_list = prompt.inside
        return prompt

    def _show(self, prompt: Prompt, *printed: Drawing) -> None:
        """Draw the screen afresh or, where there is none, print this."""
        if _has_screen():
            screen = TableScreen(prompt, self._past, self._note, self._panel, self._page)
            terminal.draw(screen, afresh=True)
        elif printed:
            terminal.draw(Stacked("", *printed))
        self._note = None

    def _say(self, text: str, tone: Tone = "plain") -> None:
        self._note = toned(text, tone)
        if not _has_screen():
            terminal.print_lines([self._note])

    def _tell(self, events: Sequence[Event], *, by_bots: bool = False) -> None:
        self._past = [*self._past[-_REMEMBERED:], Happening(events, by_bots)]
        if not _has_screen():
            terminal.print_lines(narrate(events, briefly=by_bots))

    def _answered(self, prompt: Prompt) -> bool:
        """Ask once. True if the game must be read again."""
        try:
            return self._handle_answer(prompt, _ask(prompt.question()))
        except Refusal as refusal:
            self._say(refusal.message, "bad")
            return False

    def _handle_answer(self, prompt: Prompt, answer: str) -> bool:
        latin = in_latin(answer)
        word = KEYS.get(latin, latin)
        if self._panel and answer != MORE and word not in _PANELS:
            self._panel, self._page = "", 0
        if not answer and prompt.inside:
            self._open_list = ""
        elif answer == MORE:
            self._page += 1
            return False
        elif word in KEYS.values():
            return self._handle_key(word)
        elif "," in latin and latin[0].isdigit():
            self._act(Action("move", latin.replace(" ", "")), prompt.status.next.seat)
        elif chosen := prompt.find(answer or "1"):
            self._choose(chosen, prompt)
        else:
            hexes = ", or COL,ROW" * any(one.verb == "move" for one in prompt.top)
            raise Refusal(f"Type a number up to {len(prompt.options)}, a key or a word{hexes}.")
        return True

    def _handle_key(self, word: str) -> bool:
        if word == "quit":
            raise click.Abort
        if word in _PANELS:
            self._look_at(word)
            return True
        {"hint": self._hint, "undo": self._undo, "dice": self._swap_dice}[word]()
        return word == "undo"

    def _look_at(self, panel: str) -> None:
        if panel == "map":
            self._read(check_on_the_map)
        self._panel, self._page = "" if panel == self._panel else panel, 0
        if _has_screen():
            return
        if panel == "log":
            terminal.print_lines(line for one in self._past[-5:] for line in narrate(one.events))
        else:
            now = self._prompt()
            terminal.print_report(now.chart if now.chart and panel == "map" else now.status)

    def _choose(self, chosen: MenuOption, prompt: Prompt) -> None:
        seat = prompt.status.next.seat
        if chosen.entry:
            ask = self._trade if chosen.verb == "trade" else self._copy_from_the_table
            try:
                ask(chosen.entry, seat)
            except (Refusal, NotFound, Ambiguous, Invalid) as error:
                self._say(f"{error.message} {error.hint}".strip(), "bad")
        elif chosen.action is None:
            self._open_list, self._page = chosen.label, 0
        elif chosen.action.verb == "fight" and self._physical:
            # Strike by strike, so that each real roll is shown and saved before the next.
            while not any(
                isinstance(e, FightEnded | Asked) for e in self._act(Action("strike"), seat)
            ):
                if _has_screen():
                    self._show(self._prompt())
        else:
            self._act(chosen.action, seat)

    def _trade(self, partner: str, seat: str) -> None:
        terms = [
            f"--{side}={thing.strip()}"
            for side in ("give", "get")
            for thing in _ask(f"You {side} (things or greens, between commas)").split(",")
            if thing.strip()
        ]
        if terms:
            where = ["-C", str(self._options.directory)] if self._options.directory else []
            trade.main([partner, "--as", seat, *terms, *where], "zone trade", standalone_mode=False)
            self._past, self._open_list = self._runner().look(_lately), ""

    def _copy_from_the_table(self, entry: str, seat: str) -> None:
        if not (typed := _ask(whiteboard.question(entry))):
            return
        if self._read(next_decision).seat != seat:
            self._say("The turn has passed meanwhile, so nothing was written.", "bad")
        elif entry == "monster":
            self._runner("zone play").act(lambda request: whiteboard.meet(request, typed))
        else:
            edit = self._read(lambda game: whiteboard.written(game, entry, typed))
            runner = self._runner(f"zone set {' '.join(edit)}")
            self._tell(runner.act(lambda r: whiteboard.write(r, *edit), mends=True).events)

    def _act(self, action: Action, seat: str) -> Sequence[Event]:
        """Run one action. It names its seat, so it is refused if the turn has passed meanwhile."""
        own = action._replace(seat=seat)
        is_upgrade = own.verb == "buy" and self._read(
            lambda game: bool(outclassed(game, game.seats[seat], own.what))
        )

        def carry_out(request: Request) -> list[Event]:
            game = ZoneGame(request.world)
            steps = buying_to_use(game, own) if is_upgrade else [own]
            events = [event for step in steps for event in apply(game, step, request.dice)]
            return _as_one_purchase(events) if is_upgrade else events

        command = as_command(action) + " --equip" * is_upgrade
        done = self._runner(command, ask=self._physical).act(carry_out)
        self._tell(done.events)
        if action.verb not in _STAY_OPEN:
            self._open_list = ""
        return done.events

    def _let_bots_play(self, waiting: NextDecision) -> bool:
        played = self._runner(_BOTS).act(lambda r: play_bots(ZoneGame(r.world), r.dice))
        began = TurnBegan(seat=waiting.seat, name=waiting.name, round=waiting.round)
        self._tell([began, *played.events], by_bots=True)
        stopped = [event for event in played.events if isinstance(event, BotsStopped)]
        if stopped and _has_screen():
            terminal.print_lines(narrate(stopped))
        return not stopped

    def _hint(self) -> None:
        hint = self._read(lambda game: hint_for(game.view))
        self._say(f"The expert bot would choose: {hint.label}. {hint.reasons()}", "great")

    def _undo(self) -> None:
        count = self._runner().look(_steps_to_last_decision)
        undone = travel(self._runner(f"zone undo {count}"), count, redoing=False)
        self._past = self._runner().look(_lately)
        self._say(describe(undone.events[-1])[0].text)
        self._open_list = ""

    def _swap_dice(self) -> None:
        self._physical = not self._physical
        self._say(
            "People now roll real dice." if self._physical else "The program now rolls the dice."
        )

    def _read(self, function: Callable[[ZoneGame], T]) -> T:
        return self._runner().look(lambda request: function(ZoneGame(request.world)))

    def _runner(self, command: str = "", *, ask: bool = False) -> Runner:
        """A runner as if `command` had been typed, so that the journal names it."""
        given = self._options.replace(faces="ask" if ask else None)
        self._commands += bool(command)
        if given.seed is not None:
            given = given.replace(seed=given.seed * 1_000_000 + self._commands)
        return Runner(ZONE, given, command.split())


def _has_screen() -> bool:
    """Whether the output is a terminal that can be redrawn. Its size may change at any time."""
    canvas, (width, height) = terminal.canvas(), SMALLEST
    return terminal.can_redraw() and canvas.width >= width and canvas.height >= height


def _ask(question: str) -> str:
    answer: str = click.prompt(plain(question), default="", show_default=False)
    return answer.strip().lower()


def _as_one_purchase(events: list[Event]) -> list[Event]:
    """An upgrade's way through the backpack is not worth telling."""
    rest = [event for event in events if not (isinstance(event, Swapped) and event.equipped)]
    is_in_use = len(rest) < len(events)
    return [e.replace(equipped=is_in_use) if isinstance(e, Bought) else e for e in rest]


def _lately(request: Request) -> list[Happening]:
    """What the last commands that still stand did."""
    lines = request.saved.journal.lines()
    story = Story(request.saved, lines, players=False)
    played = (line for line in lines[-_REMEMBERED:] if not line.aside)
    past = (Happening(story.heard(line)[0], line.command.startswith(_BOTS)) for line in played)
    return [one for one in past if one.events]


def _steps_to_last_decision(request: Request) -> int:
    """How many steps to take back: the bots' turns, and then one of a person's."""
    history = stacks(request.saved.journal.lines())
    for count, step in enumerate(reversed(history.done), 1):
        if not history.original(step)[0].command.startswith(_BOTS):
            return count
    raise Refusal("Nobody has made a choice to take back yet.")
