"""An answer that is kept up to date with a campaign's files."""

from collections.abc import Callable
from typing import Generic, TypeVar

from tablekeep.commands.running import garbage
from tablekeep.commands.running.dispatch import file_error
from tablekeep.commands.running.request import Request, no_campaign
from tablekeep.commands.running.runner import UNRECONCILED, Runner
from tablekeep.core.errors import Error, Unreconciled, Usage
from tablekeep.store.disk.watcher import Watcher
from tablekeep.store.merging.guard import require_reconciled

T = TypeVar("T")


class Following(Generic[T]):
    """The last good `answer` of a query, and the `error` that has stopped a newer one."""

    def __init__(self, runner: Runner, query: Callable[[Request], T]) -> None:
        if runner.script:
            raise Usage("A script cannot wait for input or for changes.", "Run that on its own.")
        if runner.campaign is None:
            raise no_campaign(runner.game)
        garbage.collect_often()
        self.campaign = runner.campaign
        self.answer: T | None = None
        self.error: Error | None = None
        self.is_unreconciled = False
        self._runner = runner
        self._query = query
        self._watcher = Watcher(self.campaign.root)

    def refresh(self) -> bool:
        """Ask again if the files have changed, and say whether they had."""
        if not self._watcher.has_news():
            return False
        self._runner.is_warned = True  # or it would print into the middle of the screen
        try:
            with self.campaign.snapshot():
                self.answer, self.error = self._runner.look(self._ask), None
        except Error as error:
            self.error = error
        except OSError as error:
            self.error = file_error(error)
        self._runner.is_warned = self.is_unreconciled
        return True

    def trouble(self) -> list[str]:
        """Why the answer is not to be trusted, in a line or two."""
        if self.error is None:
            return [UNRECONCILED] * self.is_unreconciled
        return [f"Not up to date: {self.error.message}", *map(str, self.error.problems[:1])]

    def _ask(self, request: Request) -> T:
        self.is_unreconciled = False
        try:
            require_reconciled(request.saved)
        except Unreconciled:
            self.is_unreconciled = True
        return self._query(request)
