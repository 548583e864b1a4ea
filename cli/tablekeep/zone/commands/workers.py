"""Sharing a simulation's games among processes."""

import os
import signal
from collections.abc import Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from typing import NamedTuple

from tablekeep.store.packs.content import Content
from tablekeep.zone.rules.settings import EXPRESS
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.simulation.games import GameTally, Simulator

BATCH = 5
"""The games that a process plays between reports: about a tenth of a second."""

_simulator: Simulator


class SimulationPlan(NamedTuple):
    """All that a process needs to play its share, as plain data that `spawn` can send it."""

    kinds: Mapping[str, bytes]
    effects: frozenset[str]
    """The packs' index."""
    players: tuple[Player, ...]
    rounds: int
    express: bool

    def simulator(self) -> Simulator:
        content = Content(self.kinds, self.effects)
        if self.express:
            content.put(EXPRESS, content.one(EXPRESS).replace(enabled=True))
        return Simulator(content, self.players, self.rounds)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def tallies(plan: SimulationPlan, seeds: range, jobs: int) -> Iterator[GameTally]:
    """A tally for each batch of `seeds`, in the order in which they finish."""
    starts = range(0, len(seeds), BATCH)
    batches = (seeds[start : start + BATCH] for start in starts)
    jobs = min(jobs, len(starts))
    if jobs == 1:
        yield from map(plan.simulator().run, batches)
        return
    with ProcessPoolExecutor(jobs, initializer=_start, initargs=(plan,)) as pool:
        running: set[Future[GameTally]] = set()
        for batch in batches:
            # A short queue keeps memory flat, and lets Ctrl-C end the run at once.
            if len(running) >= 2 * jobs:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
            running.add(pool.submit(_run, batch))
        yield from (future.result() for future in as_completed(running))


def _start(plan: SimulationPlan) -> None:
    global _simulator
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    _simulator = plan.simulator()


def _run(seeds: range) -> GameTally:
    return _simulator.run(seeds)
