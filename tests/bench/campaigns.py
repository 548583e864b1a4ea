"""The campaigns and scripts that the benchmark works on."""

import itertools
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
FOLDERS = ("characters", "clocks", "decks", "facts", "factions", "minions", "parties", "world")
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
LORE = (
    "place new 'The mill {n}' --tag loot --text 'It grinds for [[Millbrook]].'",
    "npc new 'Miller {n}' --faction abbey --at the-mill-{n} --text 'Owes [[Vex]] a favour.'",
    "rumour new 'The cellar {n}' --secret --about miller-{n}",
    "note '[[Miller {n}]] heard the bell, and sent word to [[Grok]].'",
)


def script(bench, name, lines):
    path = bench.scratch / name
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def mixed(bench, count):
    return script(bench, f"mixed-{count}.tk", itertools.islice(itertools.cycle(MIXED), count))


def saga(bench):
    """The sixteen sessions, with linked lore, a homebrew card in hand, a clock and a deck."""
    folder = bench.scratch / "saga"
    bench.run("wo init saga --seed 16", bench.scratch)
    bench.run(f"wo run {ROOT / 'campaigns' / 'sixteen-sessions.tk'}", folder)
    shutil.copytree(ROOT / "examples/packs/grave-matters", folder / "packs/grave-matters")
    extra = [
        *(line.format(n=number) for number in range(5) for line in LORE),
        "set characters/vex abilities '[prowler, sticky-fingers, pounce, poisoner, dead-quiet]'",
        "clock new Gate --size 8 --filled 2",
        "deck new fate --from standard-52",
    ]
    bench.run(f"wo run {script(bench, 'extra.tk', extra)}", folder)
    return folder


def trip(bench, *lines, expansion=False):
    """A game of Zone for four, with `lines` played in its first turn."""
    folder = bench.scratch / f"trip-{len(lines)}-{expansion}"
    seats = "--player ann=rhino --bots 3 --first ann"
    bench.run(f"zone init {folder} --seed 7 {seats} {'--expansion' * expansion}", bench.scratch)
    kit = "pipe-gun hard-hat" if expansion else "berdan helmet"  # the gun has an effect
    opening = [f"buy {kit}", "deck stack events rustle", *lines]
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
