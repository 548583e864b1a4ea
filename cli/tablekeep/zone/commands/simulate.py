"""`zone simulate`: many games of bots, to see how the packs are balanced."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest

import click

from tablekeep.commands.declare import Name, command
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.commands.running.starting import start
from tablekeep.core.data import merged
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.store.packs.finding import Pack, PackFile, default_packs, named_pack
from tablekeep.store.packs.layers import read_manifest
from tablekeep.store.packs.load import load_content
from tablekeep.views.report import Report
from tablekeep.zone import ZONE
from tablekeep.zone.commands import card_bench
from tablekeep.zone.commands.auto import rounds_option
from tablekeep.zone.commands.naming import expand, expansion_option, number_option
from tablekeep.zone.commands.workers import SimulationPlan, cores, progress, tallies
from tablekeep.zone.rules.cards import STALKERS
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.rules.state import BotKind
from tablekeep.zone.rules.styles import STYLES
from tablekeep.zone.simulation.games import MOST_GAMES, GameTally, game_seeds
from tablekeep.zone.simulation.verdicts import SEEDS
from tablekeep.zone.views.simulation.findings import SavedGame
from tablekeep.zone.views.simulation.report import compare, report_of
from tablekeep.zone.views.simulation.spreadsheet import CardsCsv, SimulationCsv

MOST_JOBS = 61
"""As many processes as Windows lets one pool have."""


@command(
    "zone simulate --games 1000 --bots 4 --seed 1",
    "zone simulate --games 100 --expert 1",
    "zone simulate --compare packs/swamp",
    "zone simulate --cards --compare packs/swamp --html balance.html",
    "zone simulate --card carbine",
    "zone simulate --game 1000017 --save odd-one",
    anywhere=True,
    seed=True,
)
@number_option(
    "--games", 1, MOST_GAMES, "How many to play; 1000 by default. For cards, the most seeds; 300."
)
@number_option("--bots", 1, 100, "The seats; 4 by default.", default=4)
@number_option(
    "--random", 0, None, "How many of them are random bots, not sensible ones.", default=0
)
@number_option("--expert", 0, None, "How many of them are expert bots.", default=0)
@click.option(
    "--stalker",
    "stalkers",
    type=Name(STALKERS),
    multiple=True,
    help="One who is in every game; the rest are drawn by lot. May be repeated.",
)
@click.option(
    "--style",
    "styles",
    type=Name(STYLES),
    multiple=True,
    help="Give one sensible bot this style, such as hunter. May be repeated.",
)
@click.option("--express", is_flag=True, help="Play express games.")
@expansion_option
@rounds_option
@number_option("--jobs", 1, MOST_JOBS, "How many processes; one for each core by default.")
@click.option(
    "--compare",
    "trial",
    type=click.Path(readable=False),
    metavar="PACK",
    help="Play the same seeds without and with the pack in this folder.",
)
@click.option("--cards", is_flag=True, help="Judge every card, or with --compare the pack's.")
@click.option(
    "--card",
    "named",
    multiple=True,
    metavar="ID",
    help="Judge this card, or every card of a kind such as gear. May be repeated.",
)
@click.option(
    "--html",
    "page",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Write the report on cards as a page with plots.",
)
@click.option("--game", type=int, metavar="SEED", help="Play only the game with this seed.")
@click.option(
    "--save",
    type=click.Path(file_okay=False),
    metavar="DIR",
    help="Save that game, or else the first, as a campaign.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, not tables.")
def simulate(
    runner: Runner,
    *,
    games: int | None,
    bots: int,
    random: int,
    expert: int,
    stalkers: tuple[str, ...],
    styles: tuple[str, ...],
    express: bool,
    expansion: bool,
    rounds: int,
    jobs: int | None,
    trial: str | None,
    cards: bool,
    named: tuple[str, ...],
    page: str | None,
    game: int | None,
    save: str | None,
    as_csv: bool,
) -> Report:
    """Play many games of bots, and report on the balance.

    In a campaign it uses that campaign's packs and house rules, and changes nothing; it also
    needs no campaign. A seed gives the same results whatever --jobs is. The games of --seed 7
    have the seeds 7000000, 7000001 and so on.
    """
    if as_csv and runner.options.as_json:
        raise Usage("--csv and --json are two forms of the same report.", "Choose one.")
    if "" in (trial, save, page, *named, *stalkers, *styles):
        raise Usage("An option was given an empty name.", "Give a name, or leave it out.")
    cards = cards or bool(named)
    if page and not cards:
        raise Usage("--html writes the report on cards.", "Add --cards or --card ID.")
    if cards and (save or game is not None):
        raise Usage("The games that judge a card cannot be kept.", "Leave out --game and --save.")
    expand(runner, expansion)
    players = _line_up(bots, random, expert, stalkers, styles)
    packs, house, seed = runner.look(lambda request: _packs_rules_and_seed(runner, request))
    seeds = game_seeds(seed, games or 1000) if game is None else _one_of(runner, games, game)
    variants = _without_and_with(packs, trial) if trial else [packs]
    plans = [
        SimulationPlan(content.kinds, content.index, players, rounds, express)
        for content in (load_content(ZONE, variant, house) for variant in variants)
    ]
    for plan in plans:  # refuse a bad line-up here, and not in every process
        simulator = plan.simulator()
        simulator.begin(World(simulator.box.world), seeds[0])
    jobs = jobs or min(cores(), MOST_JOBS)
    if cards:
        seeds = seeds[: games or SEEDS]
        judged = card_bench.judge(runner, plans, named, seeds, jobs, page)
        return CardsCsv(**vars(judged)) if as_csv else judged
    saved = _save(runner, variants[-1], house, plans[-1], seeds[0], save) if save else None

    with progress(len(seeds) * len(plans)) as advance:
        totals = [_play(plan, seeds, jobs, advance) for plan in plans]
    report = report_of(totals[-1], simulator.box, bots, seed if game is None else None).replace(
        comparison=compare(trial, totals[0], totals[1], simulator.box) if trial else None,
        saved=saved,
    )
    if trial:
        report = card_bench.with_best_sellers(report, plans, seeds, jobs)
    return SimulationCsv(**vars(report)) if as_csv else report


def _one_of(runner: Runner, games: int | None, game: int) -> range:
    """The seed of --game, which must be one of the run that --seed and --games describe."""
    seed, number = divmod(game, MOST_GAMES)
    if runner.options.seed not in (None, seed) or number >= (games or MOST_GAMES):
        raise Usage(
            f"Game {game} is not among the games of this --seed and --games.",
            "Leave those two out to play it.",
        )
    return range(game, game + 1)


def _line_up(
    bots: int, random: int, expert: int, stalkers: Sequence[str], styles: Sequence[str]
) -> tuple[Player, ...]:
    for flag, seats in (
        ("--random", random),
        ("--expert", expert + random),
        ("--stalker", len(stalkers)),
        ("--style", len(styles) + expert + random),
    ):
        if seats > bots:
            raise Usage(f"{flag} asks for {seats} seats of {bots}.", f"Add --bots {seats}.")
    kinds: dict[BotKind, int] = {
        "sensible": bots - expert - random,
        "expert": expert,
        "random": random,
    }
    return tuple(
        Player("", stalker or "", kind, style)
        for kind, stalker, style in zip_longest(Counter(kinds).elements(), stalkers, styles)
    )


def _packs_rules_and_seed(
    runner: Runner, request: Request
) -> tuple[Sequence[Pack], PackFile | None, int]:
    given = runner.options.seed
    seed = request.dice.pick(range(10_000)) if given is None else given
    if campaign := request.campaign:
        return campaign.packs(), campaign.house_rules(), seed
    return [*default_packs(ZONE), *runner.extra_packs], None, seed


def _without_and_with(packs: Sequence[Pack], folder: str) -> list[Sequence[Pack]]:
    """The packs without and with one on trial. If the campaign has it, it keeps its position."""
    trial = named_pack(folder)
    others = [pack for pack in packs if pack.place != trial.place]
    return [others, [*others, trial] if len(others) == len(packs) else packs]


def _play(
    plan: SimulationPlan, seeds: range, jobs: int, advance: Callable[[int], None]
) -> GameTally:
    total = GameTally()
    for tally in tallies(plan, seeds, jobs):
        total.add(tally)
        advance(tally.games)
    return total


def _save(
    runner: Runner,
    packs: Sequence[Pack],
    house: PackFile | None,
    plan: SimulationPlan,
    seed: int,
    folder: str,
) -> SavedGame:
    """Play one game in a new campaign that has the same packs and house rules."""

    def play(request: Request) -> list[Event]:
        _, opening, steps = plan.simulator().begin(request.world, seed)
        return [*opening, *(event for step in steps for event in step)]

    usual = default_packs(ZONE)
    added = tuple(read_manifest(p).id if p.built_in else p.place for p in packs if p not in usual)
    options = runner.options.replace(directory=None, packs=added, seed=seed)
    rules = house and house.document.data.get("rules")
    if plan.express:
        rules = merged(rules, {"express": {"enabled": True}})
    start(Runner(ZONE, options, runner.words, runner.script), ZONE, folder, rules=rules, setup=play)
    return SavedGame(seed=seed, folder=folder)
