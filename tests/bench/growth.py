"""How long scripts grow, and how soon work past a limit is refused: rows for docs/speed.md."""

import shutil

from tests.bench import campaigns
from tests.bench.timing import Job, restorer, row
from tests.git import git

FILLER = ["roll vex skulk --result 6", "clock tick gate", "clock tick gate -1", "note Meanwhile"]
FEW, MANY = 250, 1000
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


def new_things(bench):
    def each(line, count):
        # With --if-missing, the second half of the script finds its things there.
        different = count // 2 if "--if-missing" in line else count
        lines = [line.replace("{}", str(number % different)) for number in range(count)]
        command = f"wo run {campaigns.script(bench, 'new.tk', lines)}"
        return bench.run(command, lair(bench))[0].seconds * 1000 / count

    few, many = max(((each(line, FEW), each(line, MANY)) for line in NEW), key=lambda ms: ms[1])
    row(f"making {MANY:,} things", f"{many:.1f} ms each; of {FEW}, {few:.1f}")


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
    timings = [
        bench.run(command, folder, code=code)[0]
        for command, code in [
            ("wo table tree -n 1000", 1),
            ("tablekeep dice 1000d1000 -n 1000", 1),
            ("wo import ../wide.csv", 3),
            ("wo check -C ../long-line", 3),
        ]
    ]
    seconds, megabytes = map(max, zip(*timings, strict=True))
    row("refusing oversized input", f"{seconds:.1f} s, {megabytes:.0f} MB")


def lengthened(bench, saga, times):
    folder = shutil.copytree(saga, bench.scratch / f"journal-{times}")
    journal = folder / "journal" / "log.jsonl"
    wanted = times * journal.stat().st_size
    while journal.stat().st_size < wanted:
        bench.run(f"wo run {campaigns.script(bench, 'more.tk', FILLER * 250)}", folder)
    return folder


def in_git(bench, campaign, *, merged):
    """A copy in git, maybe with a branch just merged, and what puts it back."""
    folder = shutil.copytree(campaign, campaign.with_name(f"{campaign.name}-{merged}"))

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
    sizes = [lengthened(bench, saga, times) for times in (1, 30)]
    cases = [[in_git(bench, one, merged=merged) for one in sizes] for merged in (False, True)]
    pairs = [
        [Job(command, command, *each) for each in folders]
        for folders in cases
        for command in ("wo log -n 5", "wo undo")
    ]
    slowest = max(result.ratio for result in bench.compare(pairs, rounds))
    row("`log -n 5`, `undo`: thirtyfold journal", f"{slowest - 1:+.0%}")


def growth(bench, saga, rounds):
    """Each row is the worst of its cases."""
    long_journals(bench, saga, rounds)
    new_things(bench)
    refusals(bench)
