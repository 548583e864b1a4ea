"""How long scripts grow, and how soon work past a limit is refused: rows for docs/speed.md."""

import shutil
import statistics

from tests.bench import campaigns
from tests.bench.timing import row, verdict

COUNTS = (250, 1000, 4000)
NEW = (
    "clock new Clock{}",
    "clock new Clock{} --if-missing",
    "character new Imp{} --calling brute",
    "minions new Mob{} --job grunts --force",  # else the rule on slots reads every pack
    "faction new Guild{} --goal Scheme{}",
    "party new Band{}",
    "fact new Rumour{}",
    "downtime new craft Gadget{} --tier 1 --for grok",
    "deck new pile{} --from standard-52",
)
NESTED = "tables:\n  leaf: {name: Leaf, rows: [a, b]}\n" + "".join(
    f"  {id}: {{name: {id}, rows: [{{table: [{', '.join([below] * 30)}]}}]}}\n"
    for id, below in (("branch", "leaf"), ("tree", "branch"))
)


def lair(bench):
    """A fresh campaign with one character."""
    folder = bench.scratch / "growing"
    shutil.rmtree(folder, ignore_errors=True)
    bench.run("wo init growing --seed 1", bench.scratch)
    bench.run("wo character new Grok --calling brute", folder)
    return folder


def new_things(bench, rounds):
    for line in NEW:
        each = []
        for count in COUNTS:
            # With --if-missing, the second half of the script finds its things there.
            different = count // 2 if "--if-missing" in line else count
            lines = [line.replace("{}", str(number % different)) for number in range(count)]
            command = f"wo run {campaigns.script(bench, 'new.tk', lines)}"
            timings = [bench.run(command, lair(bench))[0] for _ in range(rounds)]
            each.append(statistics.median(timing.seconds for timing in timings) * 1000 / count)
        row(
            f"`run` of {', '.join(f'{n:,}' for n in COUNTS)} × `{line.replace('{}', 'N')}`",
            f"{', '.join(f'{ms:.2f}' for ms in each)} ms each",
            f"linear: {verdict(each[-1] <= 1.3 * each[-2])}",
        )


def refusals(bench):
    folder = lair(bench)
    bench.run("wo pack new deep --empty", folder)
    (folder / "packs/deep/tables.yaml").write_text(NESTED)
    bench.run("wo check", folder)
    header = ",".join(["name", *(f"c{number}" for number in range(20_000))])
    campaigns.script(bench, "wide.csv", [header, header.upper()])
    for name, command, code in [
        ("`table -n 1000` on nested tables", "wo table tree -n 1000", 1),
        ("`dice 1000d1000 -n 1000`", "tablekeep dice 1000d1000 -n 1000", 1),
        ("a CSV of 20,000 columns", "wo import ../wide.csv", 3),
    ]:
        seconds, megabytes = bench.run(command, folder, code=code)[0]
        target = f"2 s and 256 MB: {verdict(seconds <= 2 and megabytes <= 256)}"
        row(f"refusing {name}", f"{seconds:.2f} s, {megabytes:.0f} MB", target)


def growth(bench, rounds):
    """Rows of the table with the columns Work, Measured and Target."""
    new_things(bench, rounds)
    refusals(bench)
