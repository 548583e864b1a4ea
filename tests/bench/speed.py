"""Speed and memory beside the peers, as the tables of docs/speed.md: `make bench`."""

import argparse
import itertools
import json
import platform
import shutil
import statistics
import tempfile
from pathlib import Path

from tests.bench import campaigns
from tests.bench.growth import growth
from tests.bench.timing import BIN, Bench, Job, restorer, row, verdict

BASE = 'python -c "import click"'
CATANATRON = """
import time
from catanatron import Color, Game, RandomPlayer
start, actions = time.perf_counter(), 0
for seed in range(30):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    actions += len(game.state.actions)
print(actions / (time.perf_counter() - start))
"""


def playing(saga, moving, fighting):
    """Each playing command with its target; those that change a list have the wider one."""
    return [
        ("wo roll vex skulk --clock gate", saga, 1.7),
        ("wo clock tick gate", saga, 1.7),
        ("wo get characters/vex stress", saga, 1.7),
        ("deck draw fate", saga, 2.1),
        ("zone move tower", moving, 2.1),
        ("zone fight", fighting, 2.1),
    ]


def edited(path, restore):
    numbers = itertools.count()

    def edit():
        restore()
        path.write_bytes(path.read_bytes() + b"# Edit %d\n" % next(numbers))

    return edit


def commands(bench, saga, rounds):
    moving = campaigns.trip(bench, "moving")
    fighting = campaigns.trip(bench, "fighting", "move tower")
    large = [campaigns.tenfold(bench, folder, saga) for folder in (saga, moving, fighting)]
    brewed = bench.scratch / "brewed"
    shutil.copytree(saga, brewed)
    shutil.copytree(campaigns.ROOT / "examples/packs/grave-matters", brewed / "packs/grave-matters")
    restore = {folder: restorer(folder) for folder in (saga, moving, fighting, brewed, *large)}
    pack_file = max(brewed.glob("packs/*/*.yaml"), key=lambda path: path.stat().st_size)
    roll = "wo roll vex skulk --clock gate"

    def job(name, command, folder):
        return Job(name, command, folder, restore[folder])

    targets = [
        (job(f"`{c}`", c, folder), most) for c, folder, most in playing(saga, moving, fighting)
    ]
    for command, folder in [
        ("wo status", saga),
        ("wo character show vex", saga),
        ("zone status", moving),
        ("zone map", moving),
    ]:
        targets.append((job(f"`{command}`", command, folder), 2.8))
    sheet = edited(saga / "characters/vex.yaml", restore[saga])
    pack = edited(pack_file, restore[brewed])
    cold = Job("`check`, empty cache", "wo check", saga, lambda: bench.clear("cold"), "cold")
    targets += [
        (Job("a roll after a hand edit of a sheet", roll, saga, sheet), 4),
        (Job("a roll after a hand edit of a pack", roll, brewed, pack), 7),
        (job("`check`, warm", "wo check", saga), 3),
        (cold, 20),
    ]
    tenfold = [job(command, command, folder) for command, folder, _ in playing(*large)]
    files = " ".join(map(str, (campaigns.ROOT / "content/wicked-ones").glob("*/**/*.yaml")))
    schema = campaigns.ROOT / "schemas/wicked-ones-pack.json"
    peers = [
        Job("`dice`, a roll that saves nothing", "roll 2d6", saga),
        Job("`d20`, the same", "python -c \"import d20; print(d20.roll('2d6'))\"", saga),
        Job("check-jsonschema, one pack", f"check-jsonschema --schemafile {schema} {files}", saga),
    ]
    targets += [(peer, None) for peer in peers]
    pairs = [(Job(BASE, BASE, saga), one) for one, _ in targets]
    pairs += [(one, more) for (one, _), more in zip(targets, tenfold, strict=False)]
    results = bench.compare(pairs, rounds)
    base = statistics.median(result.base_seconds for result in results[: len(targets)])
    print(f"\n`{BASE}` takes {base * 1000:.0f} ms.\n")
    row("Work", "×", "Target", "MB", "In a campaign ten times as large")
    row(*"-----")
    growths = [f"{r.ratio - 1:+.0%}: {verdict(r.ratio <= 1.1)}" for r in results[len(targets) :]]
    for (one, most), result in zip(targets, results, strict=False):
        target = f"{most}×: {verdict(result.ratio <= most)}" if most else "peer"
        growth = growths.pop(0) if growths else ""
        row(one.name, f"{result.ratio:.2f}", target, f"{result.megabytes:.0f}", growth)
    restore[saga]()


def scripts(bench, saga, rounds):
    restore = restorer(saga)
    for count in (1000, 10_000):
        job = Job("run", f"wo run {campaigns.mixed(bench, count)}", saga, restore)
        timings = [bench.time(job) for _ in range(rounds)]
        each = statistics.median(timing.seconds for timing in timings) * 1000 / count
        megabytes = max(timing.megabytes for timing in timings)
        row(
            f"`run` of {count:,} mixed commands",
            f"{each:.2f} ms each, {megabytes:.0f} MB",
            f"2 ms each: {verdict(each <= 2)}; 50 MB: {verdict(megabytes <= 50)}",
        )
    rolls = saga.parent / "rolls.tk"
    rolls.write_text("roll vex skulk dire\n" * 200)
    job = Job("shell", f"/bin/sh -c '{BIN}/wo shell < {rolls}'", saga, restore)
    each = statistics.median(bench.time(job).seconds for _ in range(rounds)) * 1000 / 200
    row(
        "`shell`, 200 rolls saved one by one",
        f"{each:.1f} ms each",
        f"20 ms: {verdict(each <= 20)}",
    )


def exact_odds(bench):
    output = bench.run("python -m tests.bench.odds", campaigns.ROOT)[1]
    ours, theirs = map(float, output.split())
    measured = f"{ours:.1f} ms; icepool {theirs:.0f} ms, {theirs / ours:.0f} times as long"
    row("`zone odds`, 35 against 60 health", measured, f"50 times: {verdict(theirs >= 50 * ours)}")


def simulations(bench, rounds):
    def simulate(games, jobs, more=""):
        command = f"zone simulate --games {games} --bots 4 --jobs {jobs} --seed 1 --json {more}"
        timing, output = bench.run(command, bench.scratch)
        return json.loads(output)["actions"] / timing.seconds, timing.megabytes

    peer = campaigns.script(bench, "peer.py", [CATANATRON])
    runs = [
        (
            simulate(800, 1)[0],
            simulate(800, 2)[0],
            simulate(200, 1, "--expansion")[0],
            float(bench.run(f"python {peer}", bench.scratch)[1]),
        )
        for _ in range(rounds)
    ]
    one, two, expanded, theirs = map(statistics.median, zip(*runs, strict=True))
    measured = f"{one:,.0f} actions a second; Catanatron {theirs:,.0f}"
    row("`zone simulate`, one core", measured, f"twice Catanatron's: {verdict(one >= 2 * theirs)}")
    row(
        "the same on two cores", f"{two / one:.2f} times", f"1.7 times: {verdict(two >= 1.7 * one)}"
    )
    measured = f"{expanded:,.0f} actions a second"
    row("one core, with the expansion", measured, f"Catanatron's: {verdict(expanded >= theirs)}")
    few, many = simulate(200, 1)[1], simulate(2000, 1)[1]
    measured = f"{few:.0f} MB for 200 games, {many:.0f} MB for 2,000"
    row("a simulation's memory", measured, f"flat: {verdict(many <= 1.1 * few)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21, help="runs of each command")
    parser.add_argument("--only", choices=["commands", "bulk"], help="just one of the two tables")
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        saga = campaigns.saga(bench)
        if options.only != "bulk":
            commands(bench, saga, options.rounds)
        if options.only != "commands":
            print()
            row("Work", "Measured", "Target")
            row(*"---")
            few = max(1, options.rounds // 7)
            growth(bench, saga, options.rounds)  # first, since the scripts lengthen the journal
            scripts(bench, saga, few)
            exact_odds(bench)
            simulations(bench, few + 2)


if __name__ == "__main__":
    main()
