"""`zone hint`: the expert's choice, and its reasons in words."""

from collections.abc import Iterator

from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.views.wording import Line, advice, prose, toned
from tablekeep.zone.bots.expert.advice import Advice, Motive
from tablekeep.zone.bots.expert.bot import ExpertBot
from tablekeep.zone.rules.exchanges import is_plain
from tablekeep.zone.rules.position import Illegal, PlayerView
from tablekeep.zone.rules.referee import allowed
from tablekeep.zone.rules.table import check_on_the_map
from tablekeep.zone.views.choices import option
from tablekeep.zone.views.referee import as_command

MOST_OTHERS = 2

MOTIVES = {
    "draw": "A contract pays a fee, and each of its sites holds an artifact.",
    "accept": "It takes about {turns:.0f} turns, and a better one is not worth waiting for.",
    "decline": "The next one is likely to be better by more than the turn that this loses.",
    "abandon": "The contract would cost more turns than a new one.",
    "hand-in": "The contract is done.",
    "contract": "The contract leads to {place}.",
    "bounty": "The contract asks for trophies, and {place} is the nearest site that has them.",
    "fee": "The contract is done, and {base} pays for it.",
    "work": "{base} is the nearest base that has contracts for you.",
    "shop": "{base} sells gear that is worth the longer walk.",
    "refit": "Healing and buying supplies at {base} is worth the detour.",
    "rest": "A rest brings back {health} health.",
    "hunt": "{site} is not in a contract of yours, but you can hunt there.",
    "track": "Its {track} track brings {fights:.1f} fights on average, and you win about"
    " {win:.0%} of those.",
    "guarded": "Each {track} monster that you kill brings an artifact.",
    "onward": "Inside a site, the only way is on.",
    "centre": "You have the Elements, and nothing is left to do but reach the centre.",
    "odds": "You win about {win:.0%} of such fights, for about {wounds:.0f} health.",
    "armed": "With grenades you win about {win:.0%} of such fights, for about {wounds:.0f} health.",
    "unarmed": "With none it is {win:.0%}, for {wounds:.0f}.",
    "patch": "Healing first raises your chance to about {win:.0%}.",
    "flee": "Fleeing works {escape:.0%} of the time. Staying wins {win:.0%} at best, for about"
    " {wounds:.0f} health.",
    "way out": "You have the Elements, and fleeing is the quickest way out of the site.",
    "powers": "Such figures leave out what cards will do in this fight; `zone odds` counts that.",
    "trophy": "The trophy sells for {trophy} greens.",
    "prize": "The kill brings an artifact, and a trophy of {trophy} greens.",
    "gear": "What does most for your money here is: {names}.",
    "trade in": "That makes the money for {name}, which replaces it.",
    "supplies": "With grenades and medkits you can hunt red monsters, for their artifacts.",
    "guardians": "The monsters in the Epicentre are the worst there are.",
    "spare": "Health does not come back by itself, and a medkit saves a turn of rest.",
    "sell trophy": "A trophy does nothing for you, and is lost if you die.",
    "sell spare": "You have better gear in use.",
    "sell artifact": "It brings you no nearer to the centre, and {greens} greens do more for you.",
    "equip": "It does nothing in the backpack.",
    "stow": "That makes room for something better from the backpack.",
    "dress": "You are {wounds} health short, and healing takes no turn.",
    "keep": "Of the cards that you see, it is the best to draw next.",
    "bury": "It makes the next draw as good as it can be.",
    "play": "Over {tries} tries on copies of the game, playing it now beat keeping it.",
    "sure play": "On a copy of the game, playing it now beat keeping it.",
    "closer": "It is a close choice, and this did better over {tries} tries on copies of the game.",
    "sure closer": "It is a close choice, and this did better on a copy of the game.",
    "answer": "Each answer was tried {tries} times on copies of the game, and this did best.",
    "sure answer": "Each answer was tried on a copy of the game, and this did best.",
    "done": "Nothing more is worth doing in this turn.",
    "forced": "There is nothing better to do.",
}


class Suggestion(Record):
    """Something to do."""

    command: str
    """The command that does it."""
    label: str
    """Its line in the menu of `zone play`."""


class Alternative(Suggestion):
    """Something that the expert weighed, and liked less."""

    turns_worse: float
    """How many turns it would lose, by the expert's reckoning."""

    def line(self) -> str:
        loss = f"{self.turns_worse:.1f} turns worse" if self.turns_worse else "as good"
        return f"About {loss}: {self.label}."


class Hint(Suggestion, Report):
    """What the expert bot would do in the place of whoever must decide."""

    seat: str
    """Who must decide."""
    name: str
    """That player's name."""
    does: str
    """What it does, if it is playing a card or answering one."""
    why: tuple[Motive, ...]
    """The reasons, a sentence each."""
    others: tuple[Alternative, ...]
    """The next best choices, if this one was weighed against any."""

    def show(self) -> Iterator[Line]:
        yield toned(f"The expert's choice for {self.name}: {self.label}.", "great")
        yield prose(self.does, "aside")
        yield prose(self.reasons())
        yield from (prose(other.line(), "aside") for other in self.others)
        yield advice("", self.command)

    def reasons(self) -> str:
        return " ".join(map(str, self.why))


def hint_for(view: PlayerView) -> Hint:
    check_on_the_map(view)
    if view.winner:
        raise Illegal(f"The game is over: {view.seat.name} has won", "Z27")
    legal = (each for each in ExpertBot(view.box).advice(view) if allowed(view, each.action))
    best, seat = next(legal), view.seats[view.deciding]
    line = option(view, best.action)
    return Hint(
        seat=seat.id,
        name=seat.name,
        command=as_command(best.action),
        label=line.label,
        does=line.detail if best.action.verb in ("play", "choose") else "",
        why=(*best.motives, *[Motive("powers")] * bool(view.turn.fight and not is_plain(view))),
        others=tuple(_others(view, best, legal))[:MOST_OTHERS],
    )


def _others(view: PlayerView, best: Advice, rest: Iterator[Advice]) -> Iterator[Alternative]:
    seen = {best.action}
    for action, _, worth in () if best.worth is None else rest:
        if best.worth is not None and worth is not None and action not in seen:
            seen.add(action)
            yield Alternative(
                command=as_command(action),
                label=option(view, action).label,
                turns_worse=round(max(0.0, best.worth - worth), 1),
            )
