"""Try a random sample of mutants in a scratch copy of the project: `make mutants`."""

import argparse
import ast
import json
import os
import shutil
import stat
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.mutants.changes import Change, changes, with_switches

ROOT = Path(__file__).parents[2]
PACKAGE = Path("cli/tablekeep")
AREAS = [PACKAGE / "core", PACKAGE / "store", *sorted(PACKAGE.glob("*/rules"))]
VERDICTS = ["killed", "survived", "timed out", "unsure"]
NOBODY = 65534


class Mutant(NamedTuple):
    path: Path
    module: ast.Module
    change: Change

    @property
    def area(self) -> str:
        return self.path.relative_to(PACKAGE).parts[0]

    def __str__(self) -> str:
        return f"{self.path}:{self.change.old.lineno}: {self.change}"


def all_mutants(paths: list[Path]) -> Iterator[Mutant]:
    files = {file for each in paths for file in (each.rglob("*.py") if each.is_dir() else [each])}
    for path in sorted(files):
        module = ast.parse(path.read_bytes())
        yield from (Mutant(path, module, change) for change in changes(module))


def sample(mutants: list[Mutant], size: int | None, seed: int) -> list[Mutant]:
    """Each mutant draws its own lot, so a seed picks much the same ones after an edit."""
    seen: Counter[str] = Counter()
    lots = []
    for mutant in mutants:
        name = f"{seed} {mutant.path} {mutant.change}"
        seen[name] += 1
        lots.append(Random(f"{name} {seen[name]}").random())
    drawn = sorted(range(len(mutants)), key=lots.__getitem__)[:size]
    return [mutants[index] for index in sorted(drawn)]


def copy_project(mutants: list[Mutant], copy: Path) -> None:
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".venv*", ".git", "*_cache", "*.pyc"))
    shutil.copy(Path(__file__).with_name("switch.py"), copy / PACKAGE)
    for path, module in {mutant.path: mutant.module for mutant in mutants}.items():
        numbered = {n: mutant.change for n, mutant in enumerate(mutants) if mutant.path == path}
        (copy / path).write_text(with_switches(module, numbered), encoding="utf-8")


def verdicts(copy: Path, job: dict[str, object]) -> Iterator[tuple[str, str]]:
    """A faulty store deletes and moves files, so it has its own home and never runs as root."""
    (copy / "job.json").write_text(json.dumps(job))
    (copy / "tmp").mkdir()
    env = dict.fromkeys(("HOME", "TMPDIR", "XDG_CACHE_HOME"), str(copy / "tmp"))
    env |= {"PATH": os.environ["PATH"], "PYTHONPATH": str(copy / "cli"), "LC_ALL": "C.UTF-8"}
    env |= {"PYTHONHASHSEED": "0"}
    user = NOBODY if os.geteuid() == 0 else None
    if user:
        python = Path(sys.executable)
        for folder in (*python.parents, *python.resolve().parents):
            if not folder.stat().st_mode & stat.S_IXOTH:
                sys.exit(f"Mutants never run as root, so use a Python that is outside {folder}.")
        for path in (copy.parent, copy, *copy.rglob("*")):
            os.chown(path, user, user)
    with subprocess.Popen(
        [sys.executable, "-m", "tools.mutants.trials"],
        cwd=copy,
        env=env,
        user=user,
        group=user,
        extra_groups=[] if user else None,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
    ) as trials:
        yield from map(json.loads, trials.stdout or ())
    if trials.returncode:
        sys.exit(trials.returncode)


def print_shares(tallies: dict[str, Counter[str]]) -> None:
    print(f"\n{'':8}", *(f"{title:>10}" for title in ("mutants", *VERDICTS, "share")))
    for area, tally in (*tallies.items(), ("all", sum(tallies.values(), Counter[str]()))):
        counts = (tally.total(), *(tally[verdict] for verdict in VERDICTS))
        share = tally["killed"] / tally.total()
        print(f"{area:8}", *(f"{count:10}" for count in counts), f"{share:10.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.mutants", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=AREAS, help="what to mutate")
    parser.add_argument("--sample", default="600", help="how many mutants, or `all`")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--budget", type=float, default=3, help="seconds of tests for a mutant")
    parser.add_argument("--tests", nargs="+", default=["tests"], help="run only these tests")
    args = parser.parse_args()

    if not all(path.exists() and path.is_relative_to(PACKAGE) for path in args.paths):
        parser.error(f"give files or folders that start with {PACKAGE}")
    if not (possible := list(all_mutants(args.paths))):
        parser.error("there is no function to mutate there")
    mutants = sample(possible, None if args.sample == "all" else int(args.sample), args.seed)
    print(f"Trying {len(mutants)} of {len(possible)} mutants, after one plain run.", flush=True)
    job = {"mutants": [str(m.path) for m in mutants], "budget": args.budget, "tests": args.tests}
    names = [str(mutant) for mutant in mutants]  # before the switches are wired in
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    with TemporaryDirectory(prefix="mutants-") as scratch:
        copy = Path(scratch, "project")
        copy_project(mutants, copy)
        for mutant, name, (verdict, remark) in zip(
            mutants, names, verdicts(copy, job), strict=True
        ):
            tallies[mutant.area][verdict] += 1
            if verdict != "killed":
                print(f"{name}  [{verdict}: {remark}]", flush=True)
    print_shares(tallies)


if __name__ == "__main__":
    main()
