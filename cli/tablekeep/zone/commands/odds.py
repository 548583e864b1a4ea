"""`zone odds` and `zone duel`: one fight, weighed or played out, with or without a game."""

from math import ceil
from typing import Any, NamedTuple, TypeVar

import click

from tablekeep.commands.declare import Name, action, query, with_options
from tablekeep.commands.running.request import Request
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.zone.commands.foe import DICE, foe_options
from tablekeep.zone.commands.naming import as_option, find_seat, number_option
from tablekeep.zone.commands.verbs import COLOUR
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box
from tablekeep.zone.rules.cards import (
    ARTIFACTS,
    GEAR,
    MONSTERS,
    STALKERS,
    Artifact,
    Gear,
    Monster,
    MonsterSide,
)
from tablekeep.zone.rules.combat import Fighter, fighter
from tablekeep.zone.rules.exchanges import at_hand, fighters, is_plain
from tablekeep.zone.rules.fights import flee_chance
from tablekeep.zone.rules.game import ZoneGame
from tablekeep.zone.rules.kit import consumables
from tablekeep.zone.rules.referee import allowed
from tablekeep.zone.rules.sampling import bare_game, stage
from tablekeep.zone.rules.state import Fight
from tablekeep.zone.rules.table import check_alive
from tablekeep.zone.rules.values import COLOURS, Colour
from tablekeep.zone.views.odds import (
    CLOSE_LOOK,
    WHOLE_TABLE,
    Duel,
    FightOdds,
    duel_of,
    odds_at_hand,
)
from tablekeep.zone.views.odds_table import OddsTable, matchup

Card = TypeVar("Card", Gear, Artifact)


class FightFlags(Record):
    """Who fights whom, as given."""

    who: str | None
    stalker: str | None
    gear: tuple[str, ...]
    artifact: tuple[str, ...]
    health: int | None
    attack: Expr | None
    defence: int | None
    monster: str | None
    colour: Colour | None
    ambush: bool
    foe: MonsterSide | None


_fight_options = with_options(
    as_option,
    click.option("--stalker", type=Name(STALKERS), help="A fresh stalker, such as rhino."),
    click.option("--gear", type=Name(GEAR), multiple=True, help="An item in use. May be repeated."),
    click.option(
        "--artifact", type=Name(ARTIFACTS), multiple=True, help="One carried. May be repeated."
    ),
    number_option("--health", 1, 1000, "The stalker's health."),
    click.option("--attack", type=DICE, help="The stalker's whole attack, such as 1d6+1."),
    number_option("--defence", 0, 1000, "The stalker's whole defence."),
    click.option("--monster", type=Name(MONSTERS), help="A monster card."),
    click.option("--colour", type=COLOUR, help="Its side; green by default."),
    click.option("--ambush", is_flag=True, help="The monster strikes first."),
    foe_options,
)


class Arena(NamedTuple):
    """A fight in a game that is only for trying it. A `fresh` one has yet to start."""

    game: ZoneGame
    fresh: bool

    def fighters(self) -> tuple[Fighter, Fighter]:
        (stalker, foe), colour = fighters(self.game), at_hand(self.game).colour
        return stalker, foe.replace(
            name=f"{foe.name} ({colour})" if colour else foe.name, roller=""
        )

    def odds(self, samples: int, one_of: int = 1) -> FightOdds:
        odds = odds_at_hand(self.game, samples, fresh=self.fresh, one_of=one_of)
        return odds.replace(foe=self.fighters()[1])


class FightSetup:
    """The fighters that the flags describe. The game at hand, if any, fills in the rest."""

    def __init__(self, request: Request, flags: FightFlags) -> None:
        if flags.foe and (flags.monster or flags.colour):
            raise Usage(
                "The monster is given twice: as a card, and by its numbers.",
                "Use either --monster and --colour, or the --foe-* options.",
            )
        if flags.who and flags.stalker:
            raise Usage("The stalker is given twice.", "Use either --as or --stalker.")
        if "" in (flags.who, flags.stalker, flags.monster, *flags.gear):
            raise Usage("An option was given an empty name.", "Give a name, or leave it out.")
        self.flags = flags
        self.box = Box(request.world)
        self.game = ZoneGame(request.world, self.box) if request.campaign else None
        self.is_given_items = False
        self._ready = self._with_the_stalker()

    def arena(self, monster: Monster | None = None, colour: Colour | None = None) -> Arena | None:
        """The fight with this monster, or else with the one that the flags or the game give."""
        flags, current = self.flags, self.game and self.game.turn.fight
        monster = monster or (self.box.monsters.find(flags.monster) if flags.monster else None)
        if flags.foe:
            fight = Fight(card=flags.foe, health=flags.foe.health)
        elif monster:
            colour = colour or flags.colour or COLOURS[0]
            fight = Fight(monster=monster.id, colour=colour, health=monster.side(colour).health)
        elif current and current.health and not flags.colour:
            fight = current.copy()
        else:
            return None
        if flags.ambush:
            fight.ambush, fight.begun = True, False
        game = self._ready.copy()
        stage(game, game.seat, fight)
        return Arena(game, fresh=bool(flags.foe or monster))

    @property
    def stalker(self) -> Fighter:
        """The stalker's numbers against nobody in particular."""
        seat = self._ready.seat
        stats = self._ready.stats(seat)
        return fighter(seat.name, seat.health, stats, self.box.stats(""), roller=seat.name)

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(self.box.gear[id].name for id in consumables(self._ready))

    def flee(self) -> float | None:
        """The chance to flee, if no flag has changed the fight at hand."""
        game = self.game
        if game and not any(vars(self.flags).values()) and allowed(game, Action("flee")):
            return flee_chance(game, game.seat)
        return None

    def _with_the_stalker(self) -> ZoneGame:
        """A game to try fights in, where it is the turn of the stalker whom the flags describe."""
        box, flags = self.box, self.flags
        artifacts = [self._counted(box.artifacts.find(name)).id for name in flags.artifact]
        # A stalker given wholly by numbers is nobody's, and has no antidote from a seat's gear.
        by_numbers = None not in (flags.health, flags.attack, flags.defence) and not flags.who
        is_seated = self.game is not None and not (flags.stalker or by_numbers)
        if self.game and is_seated:
            game = self.game.copy()
            game.turn.seat, game.turn.fight = find_seat(game, flags.who).id, None
            if flags.health is None:
                check_alive(game.seat)
        elif flags.who:
            raise Refusal("There is no game here, and so no seats.", "Use --stalker, or -C DIR.")
        else:
            stalker = box.stalkers.find(flags.stalker) if flags.stalker else None
            game = bare_game(
                box, [stalker.name if stalker else "Stalker"], stalker.id if stalker else ""
            )
        seat, game.has_whiteboard = game.seat, True
        seat.gear = self._with_given_gear(seat.gear)
        if flags.gear or artifacts:
            seat.attack = seat.defence = None  # the cards decide, and not a table's whiteboard
        for id in artifacts:
            game.decks["artifacts"].give(seat.id, id)
        seat.attack = flags.attack or seat.attack
        seat.defence = seat.defence if flags.defence is None else flags.defence
        full = game.stats(seat).max_health
        seat.health = flags.health or (min(seat.health, full) if is_seated else full)
        return game

    def _counted(self, card: Card) -> Card:
        """`card`, unless the fight would leave out all that it does."""
        gives = {word for effect in card.effects for word in effect.data}
        if isinstance(card, Gear) and self.box.is_weapon(card):
            gives.add("attack")
        elif isinstance(card, Gear) and self.box.is_supply(card):
            if not (gives or card.attack or self.box.fights.medkits):
                raise Usage("The house rules allow no medkit in a fight.", "Leave it out.")
            self.is_given_items = True
            return card
        flags = self.flags
        totals = {"attack": flags.attack, "defence": flags.defence, "max_health": flags.health}
        if gives and gives <= {verb for verb, total in totals.items() if total is not None}:
            raise Usage(
                f"{card.name} adds only to a total that is also given as a number.",
                "--attack, --defence and --health are whole totals: leave out one of the two.",
            )
        return card

    def _with_given_gear(self, worn: list[str]) -> list[str]:
        """`worn`, with the items of --gear in place of those in their slots."""
        box = self.box
        words = [word.strip() for text in self.flags.gear for word in text.split(",")]
        given = [self._counted(box.gear.find(word)) for word in words if word]
        slots = [item.slot for item in given]
        for slot in slots:
            if slots.count(slot) > (holds := box.gear_rules.slots[slot].holds):
                raise Refusal(f"The {slot} slot holds only {holds}.", "Leave out a --gear.")
        return [id for id in worn if box.gear[id].slot not in slots] + [item.id for item in given]


@query(
    "zone odds",
    "zone odds --stalker rhino --gear berdan --gear helmet",
    "zone odds --gear ak-47 --monster slag-boar --colour red",
    "zone odds --health 30 --attack 1d6 --foe-health 4 --foe-attack 1d6-2",
    anywhere=True,
)
@_fight_options
@click.option("--all", "every", is_flag=True, help="Every monster, even with a fight at hand.")
def odds(request: Request, every: bool, **given: Any) -> Report:
    """Work out a fight's odds: exactly or, if effects take part in it, by sampling.

    With no monster given, this is the fight at hand or else a table over all monsters. The odds
    are for fighting to the end with no item and, beside that, with the grenades and medkits in
    the slots. Needs no game.
    """
    setup = FightSetup(request, FightFlags(**given))
    if every and (setup.flags.foe or setup.flags.monster):
        raise Usage("--all is for every monster, but one is given.", "Leave out one of the two.")
    if not every and (arena := setup.arena()):
        return arena.odds(CLOSE_LOOK).replace(flee=setup.flee())
    colours = [colour for colour in COLOURS if setup.flags.colour in (None, colour)]
    sides = [(card, colour) for card in setup.box.monsters for colour in colours]
    arenas = [(*side, arena) for side in sides if (arena := setup.arena(*side))]
    tangled = sum(not is_plain(arena.game, fresh=True) for _, _, arena in arenas)
    samples = min(CLOSE_LOOK, ceil(WHOLE_TABLE / max(1, tangled)))
    matchups = (
        matchup(card, colour, arena.odds(samples, one_of=len(sides)))
        for card, colour, arena in arenas
    )
    return OddsTable(stalker=setup.stalker, monsters=tuple(matchups), items=setup.items)


@action(
    "zone duel --stalker rhino --gear berdan --monster yellowbreast-chick",
    "zone duel --health 30 --attack 1d6 --foe-health 4 --foe-attack 1d6-2",
    anywhere=True,
    dice=True,
    aside=True,
)
@_fight_options
def duel(request: Request, **given: Any) -> Duel:
    """Play out one fight, apart from any game.

    It takes the same flags as `zone odds`, and spends grenades and medkits if --gear gives any.
    In a game it is journalled, and hurts nobody.
    """
    setup = FightSetup(request, FightFlags(**given))
    arena = setup.arena()
    if arena is None:
        raise Usage(
            "A duel needs a monster.", "Give --monster NAME, or --foe-health and --foe-attack."
        )
    stalker, foe = arena.fighters()
    foe = foe.replace(roller="a neighbour")
    return duel_of(
        arena.game, request.dice, stalker, foe, fresh=arena.fresh, items=setup.is_given_items
    )
