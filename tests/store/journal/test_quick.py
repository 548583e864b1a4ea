"""The quick reader of journal lines is held to the schema's."""

import json

from tablekeep.core.data import ABSENT, replaced
from tablekeep.store.journal import quick
from tablekeep.store.journal.reading import as_meant

ODD = [ABSENT, None, True, -1, 3, 2**60, 1.5, "3", "yes", [], [1], ["a"], [{}], {}, {"a": 1}]


def paths(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from paths(data[key], (*path, key))


def test_it_reads_what_is_written_and_never_differs_from_the_schema(cli, tmp_path):
    cli("wo init lair")
    cli("wo clock new Gate --secret -C lair")
    cli("wo roll 2 --clock gate -m Hush -C lair")
    (journal,) = tmp_path.rglob("log.jsonl")
    lines = list(map(json.loads, journal.read_bytes().splitlines()))
    assert [quick.read(line) for line in lines] == list(map(as_meant, lines))
    assert None not in map(quick.read, lines)
    last = lines[-1]
    changed = [replaced(last, path, odd) for path in list(paths(last))[1:] for odd in ODD]
    for data in [*changed, *ODD[1:], last | {"later": 1}]:
        assert quick.read(data) in (None, as_meant(data)), data
