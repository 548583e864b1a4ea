"""How soon `serve` shows a change, and what twenty open pages cost a command."""

import statistics
import threading
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException

from tests.bench import campaigns
from tests.bench.timing import row
from tests.browser import PHONE, browser
from tests.serving import serving

PAGES = 20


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
    row(name, f"{statistics.median(waits):.2f} s")


def commands(bench, folder, rounds):
    """Rolls back to back. The two cases take turns, so that a busy moment slows them alike."""
    times = {False: [], True: []}
    for _ in range(3):
        for is_served, taken in times.items():
            with ExitStack() as stack:
                if is_served:
                    serve(stack, folder, PAGES)
                taken += [bench.run("wo roll 2", folder)[0].seconds for _ in range(rounds // 3 + 1)]
    alone, served = (1000 * statistics.median(taken) for taken in times.values())
    row("a roll while serving", f"{served:.0f} ms; otherwise {alone:.0f}")


def live_page(bench, saga, rounds):
    latency(bench, saga, "the served page follows in", rounds)
    commands(bench, saga, rounds)
    bench.run(f"wo run {campaigns.mixed(bench, 3000)}", saga)
    latency(bench, saga, "after 3,000 more commands", rounds // 3 + 1)
