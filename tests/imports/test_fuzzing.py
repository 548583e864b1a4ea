"""Any file gives a result or a clear refusal. `python -m tests.bench.imports` tries many more."""

from tests.imports import samples


def test_each_sample_is_read(cli):
    for name, raw in samples.files(3).items():
        cli.write(name, raw)
        events = cli.events(f"tablekeep import {name} --dry-run")
        assert [event["parts"] for event in events if event["type"] == "import"] == [3], name


def test_damaged_files(cli):
    codes = set()
    for name, raw in samples.damaged(seed=1, count=150):
        cli.write(name, raw)
        result = cli(f"tablekeep import {name} --dry-run", exit=None)
        assert result.code == 0 or name in result.err, raw
        codes.add(result.code)
    assert {0, 3} <= codes <= {0, 1, 3}
