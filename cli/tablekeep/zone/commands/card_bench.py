"""`zone simulate --cards`: choosing the cards to try, and sharing out their games."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from tablekeep.commands.exports import outputs
from tablekeep.commands.running.runner import Runner
from tablekeep.core.effects.effect import Ruled
from tablekeep.core.effects.situation import ruled_kinds
from tablekeep.core.errors import AlreadyExists, Ambiguous, NotFound, Usage
from tablekeep.core.names import suggestion
from tablekeep.core.world import World
from tablekeep.store.disk.outputs import stamped, write_outputs
from tablekeep.zone.commands.workers import SimulationPlan, progress, shared_out
from tablekeep.zone.rules.effects.language import ZONE
from tablekeep.zone.simulation.games import MOST_GAMES
from tablekeep.zone.simulation.trials import Batch, CardTally, Experimenter, cards_in
from tablekeep.zone.simulation.verdicts import SEEDS, Bench
from tablekeep.zone.views.simulation.cards import card_findings
from tablekeep.zone.views.simulation.findings import CardFindings
from tablekeep.zone.views.simulation.report import CardReport, Simulation

POPULAR = 0.5
"""The purchases for each seat from which `--compare` looks into an item."""
ENOUGH = 100
"""The games from which it does. With fewer, it only names the item."""
_STAGES = {"watch": "Watching games", "press": "Trying idle cards", "pair": "Giving cards"}


def judge(
    runner: Runner,
    plans: Sequence[SimulationPlan],
    names: Sequence[str],
    seeds: range,
    jobs: int,
    page: str | None,
) -> CardReport:
    """Try the last plan's cards. Cards that are named one by one get all the seeds."""
    cards, seats, seed = _chosen(plans, names), len(plans[-1].players), seeds[0] // MOST_GAMES
    if seats < 2:
        raise Usage("A lone bot wins with any card.", "Give --bots 2 or more.")
    if not cards:
        raise Usage("That pack adds or changes no card.", "Leave --cards out to compare it.")
    if page:
        _check_page(runner, page)
    found = _try(plans[-1], cards, seeds, jobs, screen=len(cards) > len(names))
    if page:
        _write_page(runner, page, found, seats, seed)
    return CardReport.copied_from(found, seed=seed, players=seats, page=page)


def _chosen(plans: Sequence[SimulationPlan], names: Sequence[str]) -> dict[str, Ruled]:
    """The cards that are named, or else all, or all that the last plan adds or changes."""
    world = plans[-1].content()
    cards = cards_in(world)
    if names:
        return {ref: cards[ref] for name in names for ref in _find(name, world, cards)}
    return _changed(plans, cards) if len(plans) > 1 else cards


def _changed(plans: Sequence[SimulationPlan], cards: Mapping[str, Ruled]) -> dict[str, Ruled]:
    before, after = plans[0].content(), plans[-1].content()

    def differs(ref: str) -> bool:
        kind, _, id = ref.partition("/")
        return bool(before.entries(kind).get(id) != after.entries(kind)[id])

    return {ref: card for ref, card in cards.items() if differs(ref)}


def _find(name: str, world: World, cards: Mapping[str, Ruled]) -> list[str]:
    """One card, by its KIND/ID or any of its names, or all the cards of a kind."""
    if name in cards:
        return [name]
    kinds = ruled_kinds(ZONE)
    refs = [f"{kind.name}/{id}" for kind in kinds if (id := world[kind].match(name))]
    found = [ref for ref in refs if ref in cards]
    if len(found) > 1:
        raise Ambiguous(f"More than one card is called {name}.", f"Use one of: {', '.join(found)}.")
    if found := found or [ref for ref in cards if ref.startswith(f"{name}/")]:
        return found
    if refs or any(kind.name == name for kind in kinds):
        raise NotFound(f"{name} has no effects to try on this map.", "Name another card.")
    known = [ref if "/" in name else ref.partition("/")[2] for ref in cards]
    raise NotFound(f"There is no card called {name}.", suggestion(name, known))


def _try(
    plan: SimulationPlan, cards: Mapping[str, Ruled], seeds: range, jobs: int, *, screen: bool
) -> CardFindings:
    def play(batches: list[Batch]) -> Iterator[tuple[str, CardTally]]:
        with progress(len(batches), _STAGES[batches[0].job] if batches else "") as advance:
            for result in shared_out(partial(_prepare, plan), batches, min(jobs, len(batches))):
                advance(1)
                yield result

    bench = Bench(cards, len(plan.players), seeds, screen=screen)
    return card_findings(bench, bench.run(play))


def _prepare(plan: SimulationPlan) -> Callable[[Batch], tuple[str, CardTally]]:
    return Experimenter(plan.content(), plan.players, plan.rounds).run


def with_best_sellers(
    report: Simulation, plans: Sequence[SimulationPlan], seeds: range, jobs: int
) -> Simulation:
    """Try the pack's items that most seats buy: what helps all alike moves no rate of winning."""
    least, changed = POPULAR * report.players * report.games, _chosen(plans, ())
    sold = [it for it in report.gear if it.bought >= least and f"gear/{it.id}" in changed]
    if not sold or report.players < 2:
        return report
    report = report.replace(best_sellers=tuple(sold))
    if report.games < ENOUGH:
        return report
    cards = {f"gear/{it.id}": changed[f"gear/{it.id}"] for it in sold}
    return report.replace(trial=_try(plans[-1], cards, seeds[:SEEDS], jobs, screen=True))


def _check_page(runner: Runner, path: str) -> None:
    """Refuse now, and not after the games, a page that could not be written."""
    if os.path.isdir(path):
        raise Usage(f"{path} is a folder.", "Name a file, such as balance.html.")
    outputs.write(runner, {}, force=False)
    try:
        write_outputs({path: b"?"}, force=False, dry_run=True)
    except AlreadyExists as there:
        raise AlreadyExists(
            f"{path} is there already, and is not an untouched page.", "Name another file."
        ) from there


def _write_page(runner: Runner, path: str, found: CardFindings, players: int, seed: int) -> None:
    from tablekeep.views.pages.html import as_html
    from tablekeep.zone.pages.balance import balance_page

    outputs.write(runner, {path: stamped(as_html(balance_page(found, players, seed)))}, force=False)
