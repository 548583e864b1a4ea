"""Timing whole processes in turn, so that a busy moment slows all of them alike."""

import os
import random
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|-" * len(cells) + "|")


class Job(NamedTuple):
    name: str
    command: str
    folder: Path
    prepare: Callable[[], object] = lambda: None
    cache: str = "cache"


class Timing(NamedTuple):
    seconds: float
    megabytes: float


class Comparison(NamedTuple):
    ratio: float
    base_seconds: float
    megabytes: float


class Bench:
    def __init__(self, scratch):
        self.scratch = scratch
        unset = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "TABLEKEEP_CAMPAIGN")
        self.env = {name: value for name, value in os.environ.items() if name not in unset}

    def run(self, command, folder, cache="cache", code=0):
        """One process's wall time, its peak memory, and what it printed. It must exit `code`."""
        program, *words = shlex.split(command)
        env = self.env | {"XDG_CACHE_HOME": str(self.scratch / cache)}
        with (self.scratch / "output").open("w+b") as output:
            start = time.perf_counter()
            process = subprocess.Popen(
                [BIN / program, *words],
                cwd=folder,
                env=env,
                stdout=output,
                stderr=output if code else None,  # a refusal would break into the tables
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode != code:
                raise SystemExit(f"`{command}` failed in {folder}")
            output.seek(0)
            unit = 2**20 if sys.platform == "darwin" else 2**10
            return Timing(seconds, usage.ru_maxrss / unit), output.read().decode()

    def time(self, job):
        job.prepare()
        return self.run(job.command, job.folder, job.cache)[0]

    def compare(self, pairs, rounds):
        """For each pair of jobs, how the second's time compares with the first's.

        A shared machine changes speed from one second to the next, so the two run back to back,
        in either order, and the median is of their ratios. The first round only warms the caches.
        """
        runs = [[] for _ in pairs]
        for _ in range(rounds + 1):
            for pair, timings in zip(pairs, runs, strict=True):
                order = random.choice((1, -1))
                timings.append([self.time(job) for job in pair[::order]][::order])
        return [
            Comparison(
                statistics.median(second.seconds / first.seconds for first, second in timings[1:]),
                statistics.median(first.seconds for first, _ in timings[1:]),
                max(second.megabytes for _, second in timings[1:]),
            )
            for timings in runs
        ]

    def clear(self, cache):
        shutil.rmtree(self.scratch / cache, ignore_errors=True)


def restorer(folder):
    """A function that puts a campaign back as it is now, so that every run does the same work."""
    files = {path: path.read_bytes() for path in folder.rglob("*.yaml")}
    journal = folder / "journal" / "log.jsonl"
    size = journal.stat().st_size

    def restore():
        os.truncate(journal, size)
        for path, content in files.items():
            if path.read_bytes() != content:
                path.write_bytes(content)

    return restore
