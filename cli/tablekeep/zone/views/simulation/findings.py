"""A simulation's findings as data."""

from tablekeep.core.record import Record
from tablekeep.views.report import Named
from tablekeep.zone.simulation.verdicts import Verdict


class Bar(Record):
    """The games whose length is in one range."""

    low: int
    """The fewest rounds."""
    high: int
    """The most rounds."""
    games: int
    """How many games."""


class Rounds(Record):
    """The length of the finished games. With none, the figures are absent."""

    median: float | None = None
    """The median number of rounds."""
    mean: float | None = None
    """The mean number of rounds."""
    shortest: int | None = None
    """The shortest game."""
    longest: int | None = None
    """The longest game."""
    histogram: tuple[Bar, ...] = ()
    """The games by length."""


class Rate(Record):
    """How often something came about."""

    id: str
    """What the rate is of: a stalker, a place in the order of play, a bot or a monster."""
    name: str
    """The name of that stalker, place in the order, bot or monster."""
    count: int
    """The wins or, for a monster, the kills."""
    out_of: int
    """The seats played or, for a monster, the times met."""
    rate: float
    """The one divided by the other."""
    low: float
    """The lower end of the 95% confidence interval."""
    high: float
    """The upper end."""


class Sales(Named):
    """How well one item sold."""

    bought: int
    """How many were bought in all the games."""


class Difference(Record):
    """One figure without and with a pack."""

    id: str
    """The figure: `finished`, `rounds`, `deaths`, or a win rate such as `stalker.rhino`."""
    name: str
    """What the figure is, in words."""
    is_rate: bool
    """Whether the figure is a share from 0 to 1, and not a mean."""
    without_pack: float
    """The figure's value without the pack."""
    with_pack: float
    """The figure's value with the pack."""
    noise: float | None = None
    """The difference that chance explains. Absent if there are too few games to tell."""
    significant: bool
    """Whether the difference exceeds that."""


class Comparison(Record):
    """The same seeds, played without and with a pack."""

    pack: str
    """The pack's folder."""
    differences: tuple[Difference, ...]
    """Each figure that both runs have."""


class WinChange(Record):
    """A change in one seat's chance of winning."""

    change: float
    """The estimate, from -1 to 1."""
    low: float | None = None
    """The lower end of its interval. All of a report's hold at once with 95% confidence. Absent
    if there are too few seeds to tell."""
    high: float | None = None
    """The upper end."""


class CardFinding(Record):
    """What is known of one card."""

    id: str
    """The card, as KIND/ID."""
    name: str
    """The card's name."""
    price: int | None = None
    """What a shop asks for the item, or gives for the artifact."""
    seen: float
    """The share of ordinary games in which it was drawn, met or on sale to someone."""
    taken: float
    """The share in which someone came to have it, or killed the monster."""
    used: float
    """The share in which it fired or, if nothing on it waits, was in force, spent or handed in."""
    seeds: int
    """The seeds on which it was given to each seat in turn."""
    wins: WinChange
    """What being given the card does."""
    over_price: WinChange | None = None
    """The same, against being given its price."""
    held_in_vain: int
    """If it never fired, how many stalkers were made to have it to see whether it would."""
    shunned: bool
    """Whether it could have been used, but no bot ever chose to."""
    verdict: Verdict | None = None
    """What the figures prove, if anything."""


class CardFindings(Record):
    """Cards that were tried one by one."""

    watched: int
    """The ordinary games in which they were counted."""
    games: int
    """All the games that were played for them."""
    tolerance: float
    """The change in the chance of winning beyond which a card is too strong."""
    cards: tuple[CardFinding, ...]
    """The cards, the strongest for its price first."""


class SavedGame(Record):
    """A simulated game that was saved as a campaign."""

    seed: int
    """The game's seed."""
    folder: str
    """The campaign's folder."""


class Findings(Record):
    """What happened in many games of bots. In a comparison, these are the games with the pack."""

    seed: int | None = None
    """The seed that plays this run again; absent for one game chosen with `--game`."""
    players: int
    """The seats in each game."""
    games: int
    """How many were played."""
    finished: int
    """How many ended with a winner."""
    unfinished_seeds: tuple[int, ...]
    """The seeds of the others, up to 100, for `--game`."""
    actions: int
    """How many actions the bots took in all."""
    rounds: Rounds
    """How long the games were."""
    stalkers: tuple[Rate, ...]
    """Wins by stalker, the best first."""
    seats: tuple[Rate, ...]
    """Wins by place in the order of play."""
    bots: tuple[Rate, ...]
    """Wins by kind of bot."""
    deaths: int
    """How many times a stalker died."""
    monsters: tuple[Rate, ...]
    """Kills by monster, the deadliest first."""
    gear: tuple[Sales, ...]
    """The sales of every item that some base stocks."""
    never_bought: tuple[str, ...]
    """The ids of those that nobody bought."""
    comparison: Comparison | None = None
    """What `--compare` found."""
    best_sellers: tuple[Sales, ...] | None = None
    """The items of the compared pack that most seats buy, if any."""
    trial: CardFindings | None = None
    """What they do for one seat alone. Absent with fewer than 100 games."""
    saved: SavedGame | None = None
    """What `--save` wrote."""
