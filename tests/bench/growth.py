"""How long scripts grow, and how soon work past a limit is refused: rows for docs/speed.md."""

import shutil
import statistics

from tests.bench import campaigns
from tests.bench.timing import Job, restorer, row, verdict
from tests.git import git

FILLER = ["roll vex skulk --result 6", "clock tick gate", "clock tick gate -1", "note Meanwhile"]
COUNTS = (250, 1000, 4000)
NEW = (
    "clock new Clock{}",
    "clock new Clock{} --if-missing",
    "character new Imp{} --calling brute",
    "minions new Mob{} --job grunts --force",  # Grok has one slot
    "faction new Guild{} --goal Scheme{}",
    "party new Band{} -m 'They set out'",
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
    shutil.copytree(folder, bench.scratch / "long-line")
    with (bench.scratch / "long-line/journal/log.jsonl").open("a") as journal:
        journal.writelines(['{"id":"a","note":"', *["x" * 1_000_000] * 50, '"}\n'])
    for name, command, code in [
        ("`table -n 1000` on nested tables", "wo table tree -n 1000", 1),
        ("`dice 1000d1000 -n 1000`", "tablekeep dice 1000d1000 -n 1000", 1),
        ("a CSV of 20,000 columns", "wo import ../wide.csv", 3),
        ("a journal line of 50 MB", "wo check -C ../long-line", 3),
    ]:
        seconds, megabytes = bench.run(command, folder, code=code)[0]
        target = f"2 s and 256 MB: {verdict(seconds <= 2 and megabytes <= 256)}"
        row(f"refusing {name}", f"{seconds:.2f} s, {megabytes:.0f} MB", target)


def journal_of(bench, saga, times, *, merged):
    """The sample campaign in git, with `times` its journal, and maybe with a branch just merged."""
    folder = bench.scratch / f"journal-{times}-{merged}"
    shutil.copytree(saga, folder)
    journal = folder / "journal" / "log.jsonl"
    wanted = times * journal.stat().st_size
    while journal.stat().st_size < wanted:
        bench.run(f"wo run {campaigns.script(bench, 'more.tk', FILLER * 250)}", folder)

    def save(*commands):
        for command in commands:
            bench.run(command, folder)
        git("-C", folder, "add", "-A")
        git("-C", folder, "commit", "-qm", "Play")

    git("init", "-qb", "main", folder)
    save(*["wo dice d6"] * 8)
    if merged:
        git("-C", folder, "checkout", "-qb", "side")
        save("wo adjust dungeon hoard +1", "wo note Elsewhere")
        git("-C", folder, "checkout", "-q", "main")
        save("wo clock tick gate")
        git("-C", folder, "merge", "-q", "--no-edit", "side")
    restore, files = restorer(folder), set(folder.glob("journal/*"))

    def as_git_left_it():
        restore()
        for file in set(folder.glob("journal/*")) - files:
            file.unlink()
        (folder / ".git" / "HEAD").touch()  # so that each run has to ask git afresh

    return folder, as_git_left_it


def long_journals(bench, saga, rounds):
    for merged in (False, True):
        folders = [journal_of(bench, saga, times, merged=merged) for times in (1, 30)]
        for command in ("wo log -n 5", "wo undo"):
            small, large = (Job(command, command, *each) for each in folders)
            (result,) = bench.compare([(small, large)], rounds)
            memory = result.megabytes / bench.time(small).megabytes
            row(
                f"`{command}` with 30 times the journal{', after a merge' * merged}",
                f"{result.ratio:.2f} times as long, {memory:.2f} times the memory",
                f"1.3 times: {verdict(max(result.ratio, memory) <= 1.3)}",
            )


def growth(bench, saga, rounds):
    """Rows of the table with the columns Work, Measured and Target."""
    long_journals(bench, saga, rounds)
    new_things(bench, max(1, rounds // 21))
    refusals(bench)
