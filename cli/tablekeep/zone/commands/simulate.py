"""`zone simulate`: many games of bots, to see how the packs are balanced."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from tablekeep.commands.declare import Name, command
from tablekeep.commands.running.request import Request
from tablekeep.commands.running.runner import Runner
from tablekeep.core.data import Data, merged
from tablekeep.core.errors import Usage
from tablekeep.core.events import Event
from tablekeep.core.record import Record
from tablekeep.core.world import World
from tablekeep.store.packs.content import load_content
from tablekeep.store.packs.finding import Pack, PackFile, outside, standard
from tablekeep.views import terminal
from tablekeep.views.report import Report
from tablekeep.zone import ZONE
from tablekeep.zone.commands.auto import rounds_option
from tablekeep.zone.commands.workers import SimulationPlan, cores, tallies
from tablekeep.zone.rules.cards import STALKERS
from tablekeep.zone.rules.setup import Player
from tablekeep.zone.simulation.games import MOST_GAMES, GameTally, game_seeds
from tablekeep.zone.views.simulation.findings import SavedGame
from tablekeep.zone.views.simulation.report import compare, report_of

MOST_JOBS = 61
"""As many processes as Windows lets one pool have."""


class Ruleset(Record):
    """The packs and house rules that games are played with."""

    packs: Sequence[Pack]
    house: PackFile | None

    def plan(self, players: tuple[Player, ...], rounds: int, express: bool) -> SimulationPlan:
        content = load_content(ZONE, self.packs, self.house)
        return SimulationPlan(content.kinds, players, rounds, express)

    def rules(self) -> Data:
        return self.house and self.house.document.data.get("rules")


@command(
    ZONE,
    packs=True,
    seed=True,
    examples=[
        "zone simulate --games 1000 --bots 4 --seed 1",
        "zone simulate --compare packs/swamp",
        "zone simulate --game 1000017 --save odd-one",
    ],
)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    metavar="N",
    help="How many to play; 1000 by default.",
)
@click.option(
    "--bots", type=click.IntRange(1, 100), default=4, metavar="N", help="The seats; 4 by default."
)
@click.option(
    "--random",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="How many of them are random bots, not sensible ones.",
)
@click.option(
    "--stalker",
    "stalkers",
    type=Name(STALKERS),
    multiple=True,
    help="One who is in every game; the rest are drawn by lot. May be repeated.",
)
@click.option("--express", is_flag=True, help="Play express games.")
@rounds_option
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="N",
    help="How many processes; one for each core by default.",
)
@click.option(
    "--compare",
    "trial",
    type=click.Path(readable=False),
    metavar="PACK",
    help="Play the same seeds without and with the pack in this folder.",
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
    stalkers: tuple[str, ...],
    express: bool,
    rounds: int,
    jobs: int | None,
    trial: str | None,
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
    if "" in (trial, save, *stalkers):
        raise Usage("An option was given an empty name.", "Give a name, or leave it out.")
    players = _line_up(bots, random, stalkers)
    ruleset, seed = runner.look(lambda request: (_ruleset(runner, request), _seed(runner, request)))
    seeds = game_seeds(seed, games or 1000) if game is None else _one_of(runner, games, game)
    variants = _without_and_with(ruleset, trial) if trial else [ruleset]
    plans = [variant.plan(players, rounds, express) for variant in variants]
    for plan in plans:  # refuse a bad line-up here, and not in every process
        simulator = plan.simulator()
        simulator.begin(World(simulator.box.world), seeds[0])
    saved = _save(runner, variants[-1], plans[-1], seeds[0], save) if save else None

    with _progress(len(seeds) * len(plans)) as advance:
        totals = [_play(plan, seeds, jobs or min(cores(), MOST_JOBS), advance) for plan in plans]
    report = report_of(totals[-1], simulator.box, bots, seed if game is None else None).replace(
        comparison=compare(trial, totals[0], totals[1], simulator.box) if trial else None,
        saved=saved,
    )
    if as_csv:
        from tablekeep.zone.views.simulation.spreadsheet import SimulationCsv

        return SimulationCsv(**vars(report))
    return report


def _one_of(runner: Runner, games: int | None, game: int) -> range:
    """The seed of --game, which must be one of the run that --seed and --games describe."""
    seed, number = divmod(game, MOST_GAMES)
    if runner.options.seed not in (None, seed) or number >= (games or MOST_GAMES):
        raise Usage(
            f"Game {game} is not among the games of this --seed and --games.",
            "Leave those two out to play it.",
        )
    return range(game, game + 1)


def _line_up(bots: int, random: int, stalkers: Sequence[str]) -> tuple[Player, ...]:
    for flag, seats in (("--random", random), ("--stalker", len(stalkers))):
        if seats > bots:
            raise Usage(f"{flag} asks for {seats} seats of {bots}.", f"Add --bots {seats}.")
    named = [*stalkers, *[""] * (bots - len(stalkers))]
    return tuple(
        Player(stalker=stalker, bot="sensible" if seat < bots - random else "random")
        for seat, stalker in enumerate(named)
    )


def _ruleset(runner: Runner, request: Request) -> Ruleset:
    if campaign := request.campaign:
        return Ruleset(packs=campaign.packs(), house=campaign.house_rules())
    return Ruleset(packs=[*standard(ZONE), *runner.extra_packs], house=None)


def _seed(runner: Runner, request: Request) -> int:
    given = runner.options.seed
    return request.dice.pick(range(10_000)) if given is None else given


def _without_and_with(ruleset: Ruleset, folder: str) -> list[Ruleset]:
    """The ruleset without and with a pack. One that the campaign has keeps its position."""
    trial = outside(folder)
    others = [pack for pack in ruleset.packs if pack.place != trial.place]
    every = [*others, trial] if len(others) == len(ruleset.packs) else ruleset.packs
    return [ruleset.replace(packs=others), ruleset.replace(packs=every)]


def _play(
    plan: SimulationPlan, seeds: range, jobs: int, advance: Callable[[int], None]
) -> GameTally:
    total = GameTally()
    for tally in tallies(plan, seeds, jobs):
        total.add(tally)
        advance(tally.games)
    return total


def _save(
    runner: Runner, ruleset: Ruleset, plan: SimulationPlan, seed: int, folder: str
) -> SavedGame:
    """Play one game in a new campaign that has the same packs and house rules."""

    def play(request: Request) -> list[Event]:
        _, opening, steps = plan.simulator().begin(request.world, seed)
        return [*opening, *(event for step in steps for event in step)]

    homebrew = tuple(pack.place for pack in ruleset.packs if not pack.built_in)
    options = runner.options.replace(directory=None, packs=homebrew, seed=seed)
    rules = ruleset.rules()
    if plan.express:
        rules = merged(rules, {"express": {"enabled": True}})
    Runner(ZONE, options, runner.words, runner.script).start(ZONE, folder, rules=rules, setup=play)
    return SavedGame(seed=seed, folder=folder)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refreshing thread: a process that forks must not have one.
    screen = terminal.console(stderr=True)
    with Progress(*columns, console=screen, transient=True, auto_refresh=False) as progress:
        task = progress.add_task("Playing", total=games)
        yield lambda played: progress.update(task, advance=played, refresh=True)
