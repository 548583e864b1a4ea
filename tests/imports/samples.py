"""A table of any size in each format, and seeded damage to it."""

import io
import json
import random
import zipfile

import openpyxl

from tablekeep.store.yaml.write import dump

_SCRAPS = [
    *"|,;\t\n\"'`*_[]{}<>#-+%^\\:&0123456789",
    *("\n\n", "d6", "2d6", "d66", "d0", "00", "1-", "[[", "]]", "[[/r 1d4]]", "`dice: ", "@UUID["),
    *("null", "[]", "{}", "-1", "1e9", "9" * 30, "3 or less", "10+", "1/2", "Jan-03", "x", "²"),
    *("name", "qty", "roll", "weight", "from", "to", "says", "table", "reroll", "suit", "id"),
    *("\n# ", "\n- ", "\n> ", "\n1. ", "|-|-|", "<td>", "<tr>", "\ufdd0", "\ufdd1", "\0", "🐟"),
]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def files(size):
    """The bytes of each file, by its name."""
    rows = [(2 * n - 1, 2 * n, f"Sight {n}") for n in range(1, size + 1)]
    dice = f"1d{2 * size}"

    def lines(head, pattern):
        return head + "".join(pattern.format(*row) + "\n" for row in rows)

    results = [{"type": 0, "range": [a, b], "weight": 2, "text": text} for a, b, text in rows]
    oracle = [{"min": a, "max": b, "text": text} for a, b, text in rows]
    oracles = {"datasworn_version": "0.1.0", "oracles": {"t": {"dice": dice, "rows": oracle}}}
    texts = {
        "table.csv": lines(f"{dice},Result\n", "{}-{},{}"),
        "weights.tsv": lines("Result\tChance\n", "{2}\t3"),
        "deck.csv": lines("name,text,qty\n", "{2},Look,1"),
        "list.txt": lines("", "{2}"),
        "table.md": lines(f"# Sights\n| {dice} | Sight |\n|-|-|\n", "| {}-{} | **{}** |"),
        "list.md": lines("# Sights\n", "- {2}"),
        "page.html": lines(f"<table><tr><th>{dice}<th>Sight\n", "<tr><td>{}-{}<td>{}"),
        "foundry.json": json.dumps({"name": "Sights", "formula": dice, "results": results}),
        "datasworn.json": json.dumps(oracles),
        "datasworn.yaml": dump(oracles),
    }
    book = workbook(Sights=[["from", "to", "Result"], *rows])
    return {name: text.encode() for name, text in texts.items()} | {"book.xlsx": book}


def damaged(seed, count):
    """Names and bytes. A workbook is damaged inside, where its zip would not notice."""
    rng = random.Random(seed)
    whole = [*files(3).items()]
    for _ in range(count):
        name, raw = rng.choice(whole)
        yield name, (_damaged_book if name.endswith(".xlsx") else _damaged)(rng, raw)


def _damaged(rng, raw):
    for _ in range(rng.choice([1, 1, 2, 4, 12])):
        start = rng.randrange(len(raw) + 1)
        end = start + rng.choice([0, 0, 1, 1, 3, 20])
        scrap = rng.choice([rng.choice(_SCRAPS).encode()] * 4 + [b"", raw[start:end] * 2])
        raw = raw[:start] + scrap * rng.choice([1] * 20 + [3, 2000]) + raw[end:]
    return raw


def _damaged_book(rng, raw):
    old = zipfile.ZipFile(io.BytesIO(raw))
    target = rng.choice([name for name in old.namelist() if name.startswith("xl/")])
    with zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, _damaged(rng, old.read(name)) if name == target else old.read(name))
    return out.getvalue()
