"""How an import's time grows, and its worst over damaged files.

Run it as `python -m tests.bench.imports [FILES]`. Times are CPU time within one process.
"""

import contextlib
import resource
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.cli import invoke
from tests.imports import samples


def timed(name, raw):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path(name).write_bytes(raw)
        start = time.process_time()
        result = invoke(["tablekeep", "import", name])
        return time.process_time() - start, result


def main(count):
    codes, slowest = Counter(), 0
    for name, raw in samples.damaged(seed=2, count=count):
        seconds, result = timed(name, raw)
        codes[result.code] += 1
        slowest = max(slowest, seconds)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{count:,} damaged files: exits {dict(codes)}, at most {slowest:.2f} s, {megabytes} MB")
    small, large = samples.files(1000), samples.files(10_000)
    for name in small:
        (one, _), (ten, result) = timed(name, small[name]), timed(name, large[name])
        assert result.code == 0, result.err
        print(f"{name}: 1,000 rows {one:.2f} s, 10,000 rows {ten:.2f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
