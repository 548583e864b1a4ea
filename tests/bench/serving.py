"""How soon `serve` shows a change, and what twenty open pages cost a command."""

import statistics
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException
from pathlib import Path

from tests.bench import campaigns
from tests.bench.timing import Bench, row
from tests.browser import PHONE, browser
from tests.serving import serving

ROUNDS, PAGES = 21, 20
BETWEEN_COMMANDS = {"a second apart": 1, "back to back": 0}


def keep_reading(site):
    with suppress(OSError, HTTPException):
        page = site.ask()
        while True:
            page = site.after(page)


def serve(stack, folder, pages):
    site = stack.enter_context(serving(f"wo serve -C {folder}"))
    for _ in range(pages):
        threading.Thread(target=keep_reading, args=[site], daemon=True).start()
    return site


def latency(bench, folder, name, rounds):
    """From a command's exit until Chromium has drawn its note, with twenty pages open."""
    with ExitStack() as stack:
        chromium = stack.enter_context(browser(bench.scratch / "profile"))
        tab = chromium.open(serve(stack, folder, PAGES - 1).url, PHONE)
        waits = []
        for number in range(rounds):
            time.sleep(0.5)
            bench.run(f"wo roll 2 -m '{name} {number}.'", folder)
            start = time.perf_counter()
            tab.wait_for(f"document.querySelector('#now').textContent.includes('{name} {number}.')")
            tab("new Promise(requestAnimationFrame)")
            waits.append(time.perf_counter() - start)
    row(name, f"{statistics.median(waits):.2f} s", f"at worst {max(waits):.2f} s")


def commands(bench, folder, name, pause):
    """The three take turns, so that a busy moment slows them alike."""
    times = {None: [], 0: [], PAGES: []}
    for _ in range(3):
        for pages, taken in times.items():
            with ExitStack() as stack:
                if pages is not None:
                    serve(stack, folder, pages)
                for _ in range(ROUNDS // 3):
                    time.sleep(pause)
                    taken.append(bench.run("wo roll 2", folder)[0].seconds)
    row(name, *(f"{1000 * statistics.median(taken):.0f} ms" for taken in times.values()))


def main():
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        folder = campaigns.saga(bench)
        latency(bench, folder, "sixteen sessions", ROUNDS)
        row("`wo roll`", "No server", "No pages", f"{PAGES} pages")
        for name, pause in BETWEEN_COMMANDS.items():
            commands(bench, folder, name, pause)
        bench.run(f"wo run {campaigns.mixed(bench, 3000)}", folder)
        latency(bench, folder, "3,000 commands more", 5)


if __name__ == "__main__":
    main()
