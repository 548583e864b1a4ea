import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_works_with_nothing_of_the_checkout(cli):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [*pip, "install", "--no-deps", "--no-compile", "--target", "site", ROOT], check=True
    )
    site = cli.cwd / "site"
    env = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(cli.cwd / "cache")}

    def run(*words):
        return subprocess.run(words, env=env, check=True, capture_output=True, text=True).stdout

    found = "from tablekeep.store.disk.resources import resource as r\n"
    found += "print(r('content'), r('schemas'))"
    assert all(Path(p).is_relative_to(site) for p in run(sys.executable, "-c", found).split())
    for line in (
        "wo init lair",
        "deck new fate --from tarot -C lair",
        "tablekeep pack new mine -C lair",
        "tablekeep export html page -C lair",
        "zone init trip --bots 2",
    ):
        program, *words = line.split()
        run(site / "bin" / program, *words)
    assert "No problems" in run(site / "bin" / "tablekeep", "check", "-C", "lair")
