"""The campaigns and scripts that the benchmark works on."""

import itertools
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDERS = ("characters", "clocks", "decks", "facts", "factions", "minions", "parties")
MIXED = (
    "wo roll vex skulk --clock gate",
    "wo clock tick gate -1",
    "deck draw fate",
    "wo get characters/vex stress",
    "wo adjust dungeon hoard +1",
    "tablekeep dice 2d6+3",
    "wo note 'The torches gutter'",
    "wo table calamity-minor",
)


def script(bench, name, lines):
    path = bench.scratch / name
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def mixed(bench, count):
    return script(bench, f"mixed-{count}.tk", itertools.islice(itertools.cycle(MIXED), count))


def saga(bench):
    """The sixteen-session campaign, with a clock and a deck to play with."""
    folder = bench.scratch / "saga"
    bench.run("wo init saga --seed 16", bench.scratch)
    bench.run(f"wo run {ROOT / 'campaigns' / 'sixteen-sessions.tk'}", folder)
    extra = ["clock new Gate --size 8 --filled 2", "deck new fate --from standard-52"]
    bench.run(f"wo run {script(bench, 'extra.tk', extra)}", folder)
    return folder


def trip(bench, name, *lines):
    """A game of Zone for four, with `lines` played in its first turn."""
    folder = bench.scratch / name
    bench.run(f"zone init {name} --seed 7 --player ann=rhino --bots 3 --first ann", bench.scratch)
    opening = ["buy berdan helmet", "deck stack events rustle", *lines]
    bench.run(f"zone run {script(bench, 'opening.tk', opening)}", folder)
    return folder


def tenfold(bench, folder, journal_of):
    """A copy with ten times the things of `folder` and ten times the journal of `journal_of`."""
    large = folder.with_name(f"{folder.name}-tenfold")
    shutil.copytree(folder, large)
    is_zone = (large / "stalkers").exists()
    for path in [] if is_zone else [p for name in FOLDERS for p in large.glob(f"{name}/*.yaml")]:
        for number in range(9):
            shutil.copy(path, path.with_stem(f"{path.stem}-{number}"))
    wanted = 10 * (journal_of / "journal" / "log.jsonl").stat().st_size
    notes = script(bench, "notes.tk", [f"note '{'The story goes on. ' * 50}'"] * 500)
    while (large / "journal" / "log.jsonl").stat().st_size < wanted:
        bench.run(f"tablekeep run {notes}", large)
    return large
