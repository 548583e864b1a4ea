"""Random histories in git, against an oracle that reads neither the journal nor Tablekeep's code.

The oracle measures each commit's change to the counters when it is first made, and keeps the set of
those changes that each branch holds. A counter is right if it is the sum of that set, in which a
step that is undone twice, or undone and reverted, is taken back once, and the session ends once.

`python -m tests.store.merging.histories 2000` plays that many and prints how they ended.
"""

import itertools
import os
import random
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unittest import mock

from tests.cli import Cli
from tests.git import commit, git, start

BRANCHES = ("main", "ann", "bob")
COUNTERS = {
    "Alarm": ("clocks", "filled"),
    "Gate": ("clocks", "filled"),
    "Grok": ("characters", "gold"),
    "Vex": ("characters", "wicked_xp"),
}
# Every counter starts far from its limits, so that the right sum is the plain one.
PREP = """
set campaign rules.clock.sizes [4,48]
set campaign rules.gold.max 48
clock new Alarm --size 48 --filled 18
clock new Gate --size 48 --filled 18
character new Grok --calling brute --actions smash=3,threaten=2,finesse=2,scan=1,skulk=1
character new Vex --calling shadow
set grok gold 18
set vex wicked_xp 18
session start
"""
STEPS = 12
WEIGHTS = {
    "play": 10, "undo": 1, "edit": 2, "set": 0.5, "discard": 1, "rename": 0.5, "amend": 1,
    "revert": 1, "pick": 1.5, "merge": 3, "rebase": 1.5, "squash": 1, "end_session": 0.3,
}  # fmt: skip
WITH_ENTRIES = 10_000
"""Histories from this seed on also take back older commands, with `undo --entry`."""


class Wrong(AssertionError):
    """`reconcile` and `check` passed, and a counter is not what the oracle says."""


class Stopped(Exception):
    """A person was asked."""


def file_of(name):
    folder, _ = COUNTERS[name]
    return next(p for p in Path(folder).iterdir() if f"name: {name}\n" in p.read_text())


def read():
    return {
        name: int(re.search(rf"(?m)^{key}: (\d+)", file_of(name).read_text())[1])
        for name, (_, key) in COUNTERS.items()
    }


class History:
    def __init__(self, seed):
        self.cli, self.chance = Cli(), random.Random(seed)
        # One history in four is as a script makes it, where git's dates tell no two commits apart.
        self.dates = itertools.count(int(time.time()), 60 if seed % 4 else 0)
        self.weights = WEIGHTS | {"undo_entry": 4 * (seed >= WITH_ENTRIES)}
        self.branch, self.start = "main", read()
        self.held = {branch: set() for branch in BRANCHES}
        self.amounts = {}
        self.sets = {}
        """The changes that gave a counter a value outright."""
        self.undos = {}
        """Each change that was an `undo`, with the one that it took back."""
        self.entries = {}
        """The id in the journal of each change that was one command."""
        self.ends = set()
        self.story = []

    @mock.patch.dict(os.environ)
    def run(self):
        for branch in BRANCHES[1:]:
            git("branch", branch)
        for _ in range(STEPS):
            self.switch(self.chance.choice(BRANCHES))
            (step,) = self.chance.choices(list(self.weights), list(self.weights.values()))
            self.story.append(f"{self.branch}: {step}")
            getattr(self, step)()
        self.switch("main")
        for branch in BRANCHES[1:]:
            self.merge(branch)
        # A new clone has no reflog and no other branch, and must still agree.
        git("clone", "-q", "--no-local", "--single-branch", ".", "../clone")
        os.chdir("../clone")
        self.verify()

    def switch(self, branch):
        date = f"{next(self.dates)} +0000"
        os.environ.update(GIT_AUTHOR_DATE=date, GIT_COMMITTER_DATE=date)
        if branch != self.branch:
            git("checkout", "-q", branch)
        self.branch = branch

    def other(self):
        return self.chance.choice([branch for branch in BRANCHES if branch != self.branch])

    def record(self, before, change=None, *, amend=False):
        """Commit. The subjects are all alike; only the oracle reads which change a commit holds."""
        change = change or f"c{len(self.amounts)}"
        self.amounts.setdefault(change, {name: n - before[name] for name, n in read().items()})
        self.held[self.branch].add(change)
        self.story[-1] += f" {change} { ({k: v for k, v in self.amounts[change].items() if v}) }"
        git("add", "-A")
        earlier = git("log", "-1", "--format=%b").stdout if amend else ""
        flags = ["--amend"] * amend
        git("commit", "-q", "--allow-empty", *flags, "-m", "Play", "-m", f"{earlier} [{change}]")
        return change

    def command(self):
        name = self.chance.choice(list(COUNTERS))
        (folder, key), id = COUNTERS[name], file_of(name).stem
        amount = self.chance.choice([1, 1, 1, 2, 3, -1, -2])
        if folder != "clocks":
            self.cli(f"wo adjust {id} {key} {amount}")
        elif self.chance.random() < 0.3:
            self.cli(f"wo roll grok smash --clock {id} --result 6")
        else:
            self.cli(f"wo clock tick {id} {amount}")
        return name

    def by_hand(self, name):
        path, key = file_of(name), COUNTERS[name][1]
        value = read()[name] + self.chance.choice([1, 2, 3, -1, -2, 5])
        path.write_text(re.sub(rf"(?m)^{key}: \d+", f"{key}: {value}", path.read_text()))

    def play(self):
        before = read()
        for _ in range(count := self.chance.choice([1, 1, 2])):
            self.command()
        (last,) = self.cli.json("wo log -n 1")["entries"]
        if self.chance.random() < 0.15:
            self.cli(f"wo clock new Spare{len(self.amounts)} --size 4")
        change = self.record(before)
        self.entries |= {change: last["id"]} if count == 1 else {}

    def undo(self):
        before = read()
        self.command()
        step, before = self.record(before), read()
        self.cli("wo undo")
        self.undos[self.record(before)] = step

    def undo_entry(self):
        """Take back a command of any branch's making, which another branch may take back too."""
        held = self.held[self.branch]
        if standing := [c for c in self.entries if c in held and f"-{c}" not in held]:
            step, before = self.chance.choice(standing), read()
            if self.cli(f"wo undo --entry {self.entries[step]}", exit=None).code == 0:
                self.undos[change := self.record(before)] = step
                assert self.amounts[change] == {k: -n for k, n in self.amounts[step].items()}

    def edit(self):
        before = read()
        with_play = self.chance.random() < 0.3
        self.by_hand(self.command() if with_play else self.chance.choice(list(COUNTERS)))
        self.record(before)

    def set(self):
        before, name = read(), self.chance.choice(list(COUNTERS))
        self.cli(f"wo set {file_of(name)} {COUNTERS[name][1]} {before[name] + 7}")
        self.sets[self.record(before)] = name

    def end_session(self):
        before = read()
        if self.cli("wo session end vex=1,2", exit=None).code == 0:
            self.ends.add(self.record(before))

    def discard(self):
        before = read()
        git("checkout", "--", str(file_of(self.command())))
        self.record(before)

    def rename(self):
        # Two new names for one file are a true conflict, so each file has just one to take.
        before, path = read(), file_of(self.chance.choice(["Alarm", "Gate"]))
        if not path.stem.endswith("-two"):
            git("mv", str(path), str(path.with_stem(f"{path.stem}-two")))
            self.record(before)

    def amend(self):
        self.play()
        before = read()
        if self.chance.random() < 0.5:
            self.command()
        else:
            git("checkout", "HEAD~1", "--", str(file_of(self.chance.choice(list(COUNTERS)))))
        self.record(before, amend=True)

    def commits(self, branch):
        """The commits of a branch that hold changes of their own, each with those changes."""
        log = git("log", "--no-merges", "--format=%H %b%x00", branch).stdout.split("\0")
        found = (
            (row.split()[0], set(re.findall(r"\[(c\d+)\]", row))) for row in log if row.strip()
        )
        return [(id, changes) for id, changes in found if changes and "reverts" not in changes]

    def revert(self):
        held = self.held[self.branch]
        standing = [c for c in self.commits("HEAD") if held.isdisjoint(f"-{x}" for x in c[1])]
        if standing:
            id, changes = self.chance.choice(standing)
            done = git("revert", "--no-edit", id, check=False)
            if done.returncode == 0 or "CONFLICT" in done.stdout:
                for change in changes:
                    self.amounts[f"-{change}"] = {k: -n for k, n in self.amounts[change].items()}
                self.bring({f"-{change}" for change in changes}, "revert")

    def pick(self):
        held = self.held[self.branch]
        if fresh := [c for c in self.commits(self.other()) if held.isdisjoint(c[1])]:
            id, changes = self.chance.choice(fresh)
            git("cherry-pick", id, check=False)
            self.bring(changes, "cherry-pick")

    def merge(self, other=None):
        other = other or self.other()
        git("merge", "--no-edit", other, check=False)
        self.bring(self.held[other], f"merge {other}")

    def squash(self):
        other = self.other()
        git("merge", "--squash", other, check=False)
        self.bring(self.held[other], f"squash {other}")

    def rebase(self):
        other = self.other()
        done = git("rebase", other, check=False)
        while done.returncode:
            self.reconcile()
            git("add", "-A")
            done = git("rebase", "--continue", check=False)
            assert done.returncode == 0 or "CONFLICT" in done.stdout, done.stdout + done.stderr
        self.bring(self.held[other], f"rebase {other}")

    def bring(self, changes, how):
        self.story.append(f"  {how} {sorted(changes - self.held[self.branch])}")
        self.held[self.branch] |= changes
        self.verify()
        if git("status", "--porcelain").stdout or any(Path(".git").glob("[CMR]*[EKT]_HEAD")):
            picked = Path(".git/CHERRY_PICK_HEAD").exists()
            commit(" ".join(["Play\n\n", *(f"[{change}]" for change in changes if picked)]))
        Path(".git/SQUASH_MSG").unlink(missing_ok=True)

    def reconcile(self):
        result = self.cli("wo reconcile", exit=None)
        if result.code:
            assert result.code == 3, result.err
            raise Stopped(result.err)

    def verify(self):
        self.reconcile()
        self.cli("wo check")
        held = self.held[self.branch]
        held = held - {u for u, c in self.undos.items() if f"-{c}" in held and f"-{u}" not in held}
        undos = sorted(u for u in held & self.undos.keys() if f"-{u}" not in held)
        held -= set(undos) - set({self.undos[u]: u for u in undos}.values())
        held -= set(sorted(c for c in held & self.ends if f"-{c}" not in held)[1:])
        right = {k: n + sum(self.amounts[c][k] for c in held) for k, n in self.start.items()}
        # If both sides set a counter to one value, that is one change.
        twice = [
            name
            for name, n in Counter(self.sets[c] for c in held & self.sets.keys()).items()
            if n > 1
        ]
        for name in twice:
            if read()[name] == right[name] - 7:
                raise Stopped(None)
        if read() != right:
            raise Wrong("\n".join([*self.story, f"found {read()}", f"right {right}"]))


def prepare(folder):
    cli = Cli()
    cli(["wo", "init", str(folder), "--seed", "7"])
    cli.cd(folder)
    cli("wo run -", stdin=PREP)
    shutil.rmtree("schemas")
    start()


def play(seed, prepared, folder):
    """Returns what was said if a person was asked, and else None."""
    shutil.copytree(prepared, folder / "lair")
    os.chdir(folder / "lair")
    history = History(seed)
    try:
        history.run()
    except Stopped as stop:
        return stop.args[0] and "\n".join([stop.args[0].splitlines()[0], *history.story])
    return None


def _outcome(job):
    seed, prepared = job
    os.fsync = lambda handle: None
    with tempfile.TemporaryDirectory() as folder:
        try:
            stop = play(seed, prepared, Path(folder))
        except Exception as failure:
            return seed, "wrong" if isinstance(failure, Wrong) else "failed", str(failure)
        finally:
            os.chdir(prepared)
    return seed, "stopped" if stop else "right", stop


def main(count, first=0, jobs=None):
    ends = Counter()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
        prepare(Path(folder, "lair"))
        with ProcessPoolExecutor(jobs) as pool:
            work = [(seed, Path(folder, "lair")) for seed in range(first, first + count)]
            for seed, end, said in pool.map(_outcome, work):
                ends[end] += 1
                if end != "right":
                    print(f"{seed} {end}: {said}", flush=True)
        os.chdir("/")
    print(", ".join(f"{ends[end]} {end}" for end in ("right", "stopped", "wrong", "failed")))
    return int(bool(ends["wrong"] or ends["failed"] or 10 * ends["stopped"] > count))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
