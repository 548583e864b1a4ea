"""Runs the tests against each mutant, inside the scratch copy, and prints a verdict for each.

The tests are collected once and every run is a fork, so that most mutants cost a fraction of a
second. A survey with no mutant on finds out which tests pass, and which mutants each one reaches.
"""

import gc
import json
import os
import pkgutil
import re
import resource
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TextIO

import hypothesis
import pytest

import tablekeep

_MOST_BYTES = 2 << 30
_SURVEY_SECONDS = 120.0
_RUNS, _REACHED = Path("runs.jsonl").absolute(), Path("reached.txt").absolute()
_OPTIONS = ["--assert=plain", "--tb=no", "--basetemp=tmp/tests", "-p", "no:cacheprovider"]
# These need a browser and a package index, and test no rule.
_OPTIONS += ["--ignore=tests/views/pages/test_browser.py", "--ignore=tests/test_install.py"]

switch: Any = import_module("tablekeep.switch")


class Run(NamedTuple):
    """How one test went."""

    test: str
    passed: bool
    seconds: float
    reached: list[int]


class Tests:
    """A pytest plug-in that hands the collected tests to `use`, instead of running them."""

    def __init__(self, use: Callable[["Tests"], None], paths: Sequence[str]) -> None:
        self._use = use
        # Shrinking a failed example would tell us nothing more.
        phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
        hypothesis.settings.register_profile("mutants", phases=phases, deadline=None, database=None)
        hypothesis.settings.load_profile("mutants")
        if pytest.main([*_OPTIONS, *paths], plugins=[self]):
            sys.exit("The tests could not be collected.")

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.items = {item.nodeid: item for item in session.items}
        for module in pkgutil.walk_packages(tablekeep.__path__, "tablekeep."):
            import_module(module.name)  # once, and not in every fork
        gc.freeze()
        self.reached_on_import = set(switch.reached)
        if not session.testsfailed:
            self._use(self)
        return True

    def run(self, limits: dict[str, float]) -> None:
        """Run these tests up to the first failure. Overrunning a limit ends the process."""
        items = [self.items[test] for test in limits]
        for item, following in zip(items, [*items[1:], None], strict=True):
            switch.reached.clear()
            _REACHED.write_text("")
            signal.setitimer(signal.ITIMER_REAL, limits[item.nodeid])
            start = time.monotonic()
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
            reached = [*switch.reached, *map(int, _REACHED.read_text().split())]
            run = Run(item.nodeid, not item.session.testsfailed, time.monotonic() - start, reached)
            with _RUNS.open("a") as file:
                print(json.dumps(run), file=file)
            if not run.passed:
                return

    def fork(self, limits: dict[str, float], mutant: int = -1, *, anew: bool = False) -> list[Run]:
        """Run tests in a child process. Those that it did not finish are missing from the list."""
        _RUNS.write_text("")
        if not (child := os.fork()):
            self._be_child(limits, mutant, anew=anew)
        os.waitpid(child, 0)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child, signal.SIGKILL)  # whatever a test has left running
        return [Run(*json.loads(line)) for line in _RUNS.read_text().splitlines()]

    def _be_child(self, limits: dict[str, float], mutant: int, *, anew: bool) -> NoReturn:
        try:
            os.setpgid(0, 0)
            os.environ.update(MUTANT=str(mutant), MUTANTS_REACHED=str(_REACHED))
            switch.active = mutant
            if anew:
                signal.alarm(60)
                Path("job.json").write_text(json.dumps({"limits": limits}))
                os.execv(sys.executable, sys.orig_argv)
            self.run(limits)
        finally:
            os._exit(0)


def survey(tests: Tests) -> Iterator[Run]:
    """A fork for each file, or only the suite's first test would reach what is cached."""
    for _, in_file in groupby(tests.items, key=_file):
        waiting = list(in_file)
        while waiting:
            passed = _passed(tests.fork(dict.fromkeys(waiting, _SURVEY_SECONDS)))
            yield from passed
            if failed := waiting[len(passed) :]:
                print(f"Left out, as it fails with no mutant: {failed[0]}", file=sys.stderr)
            waiting = failed[1:]


def _passed(runs: list[Run]) -> list[Run]:
    return [run for run in runs if run.passed]


def judge(tests: Tests, mutant: int, candidates: list[Run], budget: float) -> tuple[str, str]:
    """The verdict on a mutant, and a remark."""
    if not candidates:
        return "survived", "no test gets here"
    spent = accumulate((run.seconds for run in candidates), initial=0.0)
    chosen = [run for run, before in zip(candidates, spent, strict=False) if before < budget]
    limits = {run.test: 5 + 5 * run.seconds for run in chosen}
    anew = mutant in tests.reached_on_import
    runs = tests.fork(limits, mutant, anew=anew)
    passes = len(_passed(runs))
    if passes == len(chosen):
        return "survived", f"{len(chosen)} of {len(candidates)} tests"
    tried = dict(list(limits.items())[: passes + 1])
    if len(_passed(tests.fork(tried, anew=anew))) < len(tried):
        return "unsure", f"{chosen[passes].test} fails without it too"
    return "killed" if len(runs) > passes else "timed out", chosen[passes].test


def likeliest_first(runs: list[Run], mutant: int, path: str, *, on_import: bool) -> list[Run]:
    """The tests that could notice a mutant, with those that are quick and named like it first."""
    words = set(re.findall("[a-z]+", path)) - {"py"}
    cases: Counter[str] = Counter()

    def likeness(run: Run) -> int:
        return len(words.intersection(re.findall("[a-z]+", _file(run.test))))

    def cost(run: Run) -> tuple[bool, float]:
        function = run.test.partition("[")[0]
        cases[function] += 1  # another case of the same test is less likely to tell anything new
        return mutant not in run.reached, run.seconds * cases[function] / 4 ** likeness(run)

    # What was worked out on import may show in any test.
    able = [run for run in runs if mutant in run.reached or (on_import and likeness(run))]
    return sorted(able, key=cost)


def _file(test: str) -> str:
    return test.partition("::")[0]


def main(job: dict[str, Any], out: TextIO) -> None:
    def judge_all(tests: Tests) -> None:
        runs = list(survey(tests))
        for mutant, path in enumerate(job["mutants"]):
            on_import = mutant in tests.reached_on_import
            candidates = likeliest_first(runs, mutant, path, on_import=on_import)
            print(json.dumps(judge(tests, mutant, candidates, job["budget"])), file=out, flush=True)

    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    if "limits" not in job:
        Tests(judge_all, job["tests"])
        return
    try:
        Tests(lambda tests: tests.run(job["limits"]), sorted(set(map(_file, job["limits"]))))
    except (SystemExit, KeyError):  # the mutant broke an import, or the list of a test's cases
        _RUNS.write_text(json.dumps(Run("", False, 0, [])))


if __name__ == "__main__":
    verdicts = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for pytest's own report
    main(json.loads(Path("job.json").read_text()), verdicts)
