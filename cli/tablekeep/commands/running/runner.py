"""Running a command: find the campaign, hold its lock, hand out dice, commit, and show."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TypeVar

import click

from tablekeep.commands.parsing import options as shared
from tablekeep.commands.parsing.arguments import as_typed
from tablekeep.commands.parsing.options import Options
from tablekeep.commands.running.request import Act, Request, happened_of, no_campaign
from tablekeep.commands.running.rolling import Rolling
from tablekeep.core.budget import SCRIPT_LIMIT, Budget
from tablekeep.core.errors import AlreadyExists, FileError, Invalid, NoCampaign, Unreconciled, Usage
from tablekeep.core.world import World
from tablekeep.games import CARDS, DEFAULT_GAME, GAMES, PROGRAMS
from tablekeep.store import play
from tablekeep.store.campaign import Campaign, find_campaign
from tablekeep.store.journal.lines import JournalLine, new_id
from tablekeep.store.merging.guard import require_reconciled
from tablekeep.store.packs import finding as packs
from tablekeep.store.packs.content import Content
from tablekeep.store.packs.load import load_content
from tablekeep.store.saved_world import SavedWorld
from tablekeep.views import terminal
from tablekeep.views.report import Happened, Report
from tablekeep.views.wording import Line

T = TypeVar("T")

UNRECONCILED = "Values may be wrong after a merge: run `tablekeep reconcile`."


class Script:
    """What the commands of one `run` share: a transaction, a step for undo, and their output."""

    def __init__(self, campaign: Campaign | None, seed: int | None, *, as_json: bool) -> None:
        self.campaign = campaign
        self.seed = seed
        self.id = new_id()
        self.as_json = as_json
        self.reports = 0
        self.output: list[str] = []
        """As text, which takes far less room than the reports."""
        self.is_warned = False
        self.budget = Budget(SCRIPT_LIMIT)


class Runner:
    """One command as typed. `accepts` holds the shared options that it was declared with."""

    def __init__(
        self,
        game: str | None,
        options: Options,
        words: Sequence[str],
        script: Script | None = None,
        accepts: Sequence[click.Option] = (),
    ) -> None:
        self.game = game
        self.options = options
        self.words = words
        self.script = script
        self._anywhere = shared.PACKS in accepts
        self._takes_dice = shared.DICE in accepts
        self._runs = 0
        self.is_warned = False
        self.journaled = False
        self.is_aside = False

    @property
    def interactive(self) -> bool:
        return not (self.script or self.options.as_json) and terminal.is_terminal(sys.stdin)

    @cached_property
    def extra_packs(self) -> list[packs.Pack]:
        return [packs.named_pack(name) for name in dict.fromkeys(self.options.packs)]

    @cached_property
    def campaign(self) -> Campaign | None:
        if self.script is None:
            root = find_campaign(self.options.directory)
            return Campaign(root, self.extra_packs) if root else None
        if self.options.directory or self.options.dry_run or self.options.packs:
            raise Usage(
                "A script's commands cannot take -C, --pack or --dry-run.",
                "Give -C or --dry-run to `run` itself, and put the pack in the campaign.",
            )
        return self.script.campaign

    def look(self, function: Callable[[Request], T]) -> T:
        """Call `function` with the campaign locked, and keep none of what it changes."""

        def attempt(rolling: Rolling, campaign: Campaign | None) -> T:
            world = SavedWorld(campaign) if campaign else World(self.content())
            if campaign:
                self._warn_if_unreconciled(campaign)
            result = function(self._request(world, rolling))
            rolling.finish()
            return result

        return self._attempts(attempt, write=False)

    def act(self, function: Act, *, mends: bool = False) -> Happened:
        """Call `function`, and commit what it changes with a line in the journal."""

        def attempt(rolling: Rolling, campaign: Campaign | None) -> Happened:
            if campaign:
                return self.play(play.begin(campaign, lenient=mends), function, rolling)
            happened = happened_of(function(self._request(World(self.content()), rolling)))
            rolling.finish()
            return happened

        try:
            return self._attempts(attempt, write=not self.options.dry_run)
        except AlreadyExists as existing:
            return self.kept(existing)

    @contextmanager
    def transaction(self) -> Iterator[Campaign]:
        """The campaign, for a command that writes its journal lines itself."""
        if self.campaign is None:
            raise no_campaign(self.game)
        with self.campaign.transaction(write=not self.options.dry_run):
            yield self.campaign

    def show(self, *reports: Report) -> None:
        if script := self.script:
            script.reports += len(reports)
            script.output += self._texts(script.budget.charge(reports))
        else:
            self.write(self._texts(reports))

    def write(self, texts: Iterable[str]) -> None:
        try:
            for text in texts:
                terminal.write(text)
            if self.options.dry_run and not self.options.as_json:
                terminal.print_lines([Line(text="Dry run: nothing was written.")], stderr=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise FileError(
                f"The output could not be written: {error.strerror}.",
                "Whatever the command changed is saved, so see `log` before you run it again.",
            ) from None

    def _texts(self, reports: Iterable[Report]) -> Iterator[str]:
        warning = {"warning": UNRECONCILED} if self.is_warned else {}
        for report in reports:
            if self.options.as_json or (self.script and self.script.as_json):
                yield terminal.json_text(terminal.report_json(report) | warning)
            else:
                yield from terminal.report_texts(report)

    def content(self) -> Content:
        """The built-in packs and those given with --pack, for a command outside a campaign."""
        game = self.game or self.guess_game()
        return load_content(game, [*packs.default_packs(game), *self.extra_packs])

    def guess_game(self, otherwise: str = DEFAULT_GAME) -> str:
        """The game that a shared command means outside a campaign: its packs' or its program's."""
        from tablekeep.store.packs.layers import read_manifest

        games = [read_manifest(pack).game for pack in self.extra_packs]
        typed = [PROGRAMS[word].id for word in self.words[:2] if word in PROGRAMS]
        return next((game for game in (*games, *typed) if game != CARDS), otherwise)

    def line(self, step: int) -> JournalLine:
        """This command's journal line, before anything has happened."""
        self.journaled = True
        words = self.words[1:] if self.words[1] in PROGRAMS else self.words
        return JournalLine(
            id=new_id(),
            step=step,
            command=as_typed(words),
            note=self.options.message or "",
            aside=self.is_aside,
            batch=self.script.id if self.script else "",
        )

    def rolling(self, *, may_ask: bool) -> Rolling:
        """The dice for one transaction. A command such as `zone play` has several."""
        self._runs += 1
        seed, script = None, self.script
        if self.options.seed is not None:
            seed = f"{self.options.seed}" + (f"#{self._runs}" if self._runs > 1 else "")
        elif script and script.seed is not None:
            seed = f"{script.seed}#{script.reports}"
        return Rolling(self.options.faces, seed, interactive=self.interactive, may_ask=may_ask)

    def play(self, world: SavedWorld, function: Act, rolling: Rolling) -> Happened:
        happened = happened_of(function(self._request(world, rolling)))
        if (game := world.campaign.game).react and happened.events:
            caused = game.load(game.react)(world, happened.events, rolling.dice)
            happened = happened.replace(events=(*happened.events, *caused)) if caused else happened
        rolled = rolling.finish()
        play.save(world)
        campaign, events = world.campaign, happened.events
        if not (events or campaign.edits):
            return happened
        line = self.line(campaign.journal.tip().step + 1).replace(dice=rolled)
        line = play.completed(world, line, events)
        if "[[" in line.command:
            from tablekeep.store.links import follow

            line, guesses = follow(campaign, line)
            happened = happened.replace(events=(*events, *guesses))
        shown = (index for index, event in enumerate(events) if event.public and not event.secret)
        texts = [line.note, *(text for index in shown for text in line.typed_texts(index))]
        if any(texts):
            from tablekeep.commands.running.held_notes import hold_notes

            line, held = hold_notes(campaign, line, events, texts)
            happened = happened.replace(events=(*happened.events, *held))
        campaign.journal.add(line)
        return happened

    def _warn_if_unreconciled(self, campaign: Campaign) -> None:
        """A view still answers, since the GM may need it to settle the conflict."""
        try:
            require_reconciled(campaign)
        except Unreconciled:
            if not (self.script or self).is_warned:
                terminal.print_lines([Line(text=UNRECONCILED, tone="mixed")], stderr=True)
            (self.script or self).is_warned = True

    def _request(self, world: World, rolling: Rolling) -> Request:
        return Request(
            self.game,
            world,
            rolling.dice,
            players=self.options.players,
            dry_run=self.options.dry_run,
        )

    def _attempts(self, attempt: Callable[[Rolling, Campaign | None], T], *, write: bool) -> T:
        """Try until the table has given enough dice. The lock is free while it is asked."""
        rolling = self.rolling(may_ask=self._takes_dice)
        while True:
            with rolling.asking():
                campaign = self.campaign
                if campaign is None:
                    if not self._anywhere:
                        raise no_campaign(self.game)
                    return attempt(rolling.restart(None), None)
                with campaign.transaction(write=write):
                    try:
                        here = self._if_its_game(campaign)
                        return attempt(rolling.restart(here), here)
                    except Invalid as invalid:
                        if self.options.players:  # the problems may be in a secret's file
                            hint = "The GM can see which with `tablekeep check`."
                            raise Invalid("A file of the campaign is invalid.", hint) from None
                        raise _in_full(invalid, campaign) from None

    def _if_its_game(self, campaign: Campaign) -> Campaign | None:
        game = campaign.settings.game
        if self.game in (None, game):
            return campaign
        if self._anywhere:
            return None
        raise NoCampaign(
            f"This is a campaign of {game}, and the command is for {self.game}.",
            f"Use `{GAMES[game].program}` here, or name another campaign with -C.",
        )

    def kept(self, existing: AlreadyExists) -> Happened:
        """With --if-missing it is no error that something is there already."""
        from tablekeep.store.events import Kept

        if not self.options.if_missing:
            raise existing
        return Happened(events=(Kept(reason=existing.message),))


def _in_full(invalid: Invalid, campaign: Campaign) -> Invalid:
    """A command stops at the first broken file; the user wants to hear of all of them."""
    from tablekeep.store.check import check_campaign

    with suppress(Invalid):
        return Invalid.of([*invalid.problems, *check_campaign(campaign)])
    return invalid
