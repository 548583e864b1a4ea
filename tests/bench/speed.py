"""Speed and memory beside the peers, as the tables of docs/speed.md: `make bench`.

`python -m tests.bench.speed PART...` measures only some of it.
"""

import argparse
import itertools
import platform
import statistics
import tempfile
from pathlib import Path

from tests.bench import campaigns
from tests.bench.growth import growth
from tests.bench.timing import BIN, Bench, Job, heading, restorer, row

BASE = 'python -c "import click"'
ROLL = "wo roll vex skulk --use dead-quiet --clock gate"


def playing(bench, saga):
    """Each playing command's row, its words and its campaign."""
    for command in (ROLL, "wo clock tick gate", "wo get characters/vex stress", "deck draw fate"):
        yield f"`{' '.join(command.split()[:2])}`", command, saga
    for expansion in (False, True):
        more = ", expansion" * expansion
        yield f"`zone move`{more}", "zone move tower", campaigns.trip(bench, expansion=expansion)
        fighting = campaigns.trip(bench, "move tower", expansion=expansion)
        yield f"`zone fight`{more}", "zone fight", fighting


def edited(path, restore):
    numbers = itertools.count()

    def edit():
        restore()
        path.write_bytes(path.read_bytes() + b"# Edit %d\n" % next(numbers))

    return edit


def commands(bench, saga, rounds):
    played = list(playing(bench, saga))
    folders = list(dict.fromkeys(folder for *_, folder in played))
    large = {folder: campaigns.tenfold(bench, folder, saga) for folder in folders}
    restore = {folder: restorer(folder) for folder in (*folders, *large.values())}

    def job(name, command, folder):
        return Job(name, command, folder, restore[folder])

    trip = played[-2][2]
    pack_file = max(saga.glob("packs/*/*.yaml"), key=lambda path: path.stat().st_size)
    files = " ".join(map(str, (campaigns.ROOT / "content/wicked-ones").glob("*/**/*.yaml")))
    schema = campaigns.ROOT / "schemas/wicked-ones-pack.json"
    jobs = [
        *(job(*each) for each in played),
        job("`wo status`", "wo status", saga),
        job("a sheet", "wo character show vex", saga),
        job("`zone status`", "zone status", trip),
        job("`zone map`", "zone map", trip),
        job("`wo show`", "wo show miller 1", saga),
        job("`wo find`", "wo find bell", saga),
        job("`wo recap`", "wo recap", saga),
        Job("a roll after editing a pack", ROLL, saga, edited(pack_file, restore[saga])),
        job("`check`", "wo check", saga),
        Job("`check`, empty cache", "wo check", saga, lambda: bench.clear("cold"), "cold"),
        Job("peer: `dice`", "roll 2d6", saga),
        Job("peer: `d20`", "python -c \"import d20; print(d20.roll('2d6'))\"", saga),
        Job("peer: check-jsonschema", f"check-jsonschema --schemafile {schema} {files}", saga),
    ]
    results = bench.compare([(Job(BASE, BASE, saga), one) for one in jobs], rounds)
    pairs = [(job(n, c, folder), job(n, c, large[folder])) for n, c, folder in played]
    growths = [f"{result.ratio - 1:+.0%}" for result in bench.compare(pairs, rounds)]
    base = statistics.median(result.base_seconds for result in results)
    print(f"\n`{BASE}` takes {base * 1000:.0f} ms.")
    heading("Work", "×", "MB", "Tenfold")
    for one, result, more in itertools.zip_longest(jobs, results, growths):
        row(one.name, f"{result.ratio:.2f}", f"{result.megabytes:.0f}", *filter(None, [more]))
    restore[saga]()


def scripts(bench, saga, rounds):
    restore = restorer(saga)

    def measure(name, command, count):
        timings = [
            bench.time(Job(name, command, saga, restore)) for _ in range(max(1, rounds // 5))
        ]
        each = statistics.median(timing.seconds for timing in timings) * 1000 / count
        row(name, f"{each:.2f} ms each, {max(timing.megabytes for timing in timings):.0f} MB")

    for count in (1000, 10_000):
        measure(f"`run`, {count:,} commands", f"wo run {campaigns.mixed(bench, count)}", count)
    rolls = campaigns.script(bench, "rolls.tk", ["roll vex skulk dire"] * 200)
    measure("`shell`, 200 rolls", f"/bin/sh -c '{BIN}/wo shell < {rolls}'", 200)
    restore()


def simulations(bench, saga, rounds):
    def printed(module):
        return map(float, bench.run(f"python -m tests.bench.{module}", campaigns.ROOT)[1].split())

    ours, theirs = printed("odds")
    row("`zone odds`", f"{ours:.1f} ms; icepool {theirs:.0f} ms")
    core, expanded, theirs = printed("simulation")
    row("a simulation of Zone", f"{core:,.0f} actions a second")
    row("with the expansion", f"{expanded:,.0f}")
    row("peer: Catanatron", f"{theirs:,.0f}")
    command = "zone simulate --games 200 --bots 4 --seed 1 --jobs"
    one, two = (Job(command, f"{command} {jobs}", bench.scratch) for jobs in (1, 2))
    (result,) = bench.compare([(two, one)], max(1, rounds // 5))
    row("`simulate` on two cores", f"{result.ratio:.1f} times as fast")


def page(bench, saga, rounds):
    # Loaded last: a process that we start reports our own size, if that is more than its peak.
    from tests.bench.serving import live_page

    live_page(bench, saga, rounds)


PARTS = {
    "commands": commands,
    "scripts": scripts,
    "simulations": simulations,
    "growth": growth,
    "page": page,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=11, help="runs of each command")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    parts = [part for name, part in PARTS.items() if name in (options.parts or PARTS)]
    first_in_bulk = next((part for part in parts if part is not commands), None)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        saga = campaigns.saga(bench)
        for part in parts:
            if part is first_in_bulk:
                heading("Work", "Measured")
            part(bench, saga, options.rounds)


if __name__ == "__main__":
    main()
