"""Sharing a simulation's games among processes."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from tablekeep.commands.running import garbage
from tablekeep.store.packs.content import Content
from tablekeep.views import terminal
from tablekeep.zone.rules.settings import EXPRESS
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.simulation.games import GameTally, Simulator

BATCH = 5
"""The games that a process plays between reports: about a tenth of a second."""

J = TypeVar("J")
R = TypeVar("R")

_work: Callable[[Any], Any]


class SimulationPlan(NamedTuple):
    """All that a process needs to play its share, as plain data that `spawn` can send it."""

    kinds: Mapping[str, bytes]
    effects: frozenset[str]
    """The packs' index."""
    players: tuple[Player, ...]
    rounds: int
    express: bool

    def content(self) -> Content:
        content = Content(self.kinds, self.effects)
        if self.express:
            content.put(EXPRESS, content.one(EXPRESS).replace(enabled=True))
        return content

    def simulator(self) -> Simulator:
        return Simulator(self.content(), self.players, self.rounds)

    def playing(self) -> Callable[[range], GameTally]:
        return self.simulator().run


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def tallies(plan: SimulationPlan, seeds: range, jobs: int) -> Iterator[GameTally]:
    """A tally for each batch of `seeds`, in the order in which they finish."""
    starts = range(0, len(seeds), BATCH)
    batches = (seeds[start : start + BATCH] for start in starts)
    return shared_out(plan.playing, batches, min(jobs, len(starts)))


def shared_out(
    prepare: Callable[[], Callable[[J], R]], batches: Iterable[J], jobs: int
) -> Iterator[R]:
    """Each batch's result as it finishes. `prepare` gives each process what works one out."""
    garbage.collect_often()
    if jobs <= 1:
        yield from map(prepare(), batches)
        return
    with ProcessPoolExecutor(jobs, initializer=_start, initargs=(prepare,)) as pool:
        running: set[Future[R]] = set()
        for batch in batches:
            # A short queue keeps memory flat, and lets Ctrl-C end the run at once.
            if len(running) >= 2 * jobs:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
            running.add(pool.submit(_run, batch))
        yield from (future.result() for future in as_completed(running))


@contextmanager
def progress(steps: int, title: str = "Playing") -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refreshing thread: a process that forks must not have one.
    screen = terminal.console(stderr=True)
    with Progress(*columns, console=screen, transient=True, auto_refresh=False) as bar:
        task = bar.add_task(title, total=steps)
        yield lambda played: bar.update(task, advance=played, refresh=True)


def _start(prepare: Callable[[], Callable[[Any], Any]]) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    garbage.collect_often()
    _work = prepare()


def _run(batch: object) -> Any:
    return _work(batch)
