"""`zone odds` and `zone duel`: one fight, weighed or played out, with or without a game."""

from typing import Any, TypeVar

import click

from tablekeep.commands.declare import Name, action, query, with_options
from tablekeep.commands.running.request import Request
from tablekeep.core.dice import Expr
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.record import Record
from tablekeep.views.report import Report
from tablekeep.zone.commands.acting import as_option, find_seat, number_option
from tablekeep.zone.commands.foe import DICE, foe_options
from tablekeep.zone.commands.verbs import COLOUR
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box, Stats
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
from tablekeep.zone.rules.combat import Bout, Fighter, monster_fighter, stalker_fighter
from tablekeep.zone.rules.effects import COLOURS, Colour
from tablekeep.zone.rules.fights import fighters, flee_chance
from tablekeep.zone.rules.position import NAMELESS, ZoneGame
from tablekeep.zone.rules.referee import allowed
from tablekeep.zone.rules.table import check_alive
from tablekeep.zone.views.odds import Duel, duel_of, fight_odds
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
        name, health, self._stats = self._stalker_totals()
        given = {"health": flags.health, "attack": flags.attack, "defence": flags.defence}
        self.stalker = stalker_fighter(name, health, self._stats).replace(
            **{key: value for key, value in given.items() if value is not None}
        )

    def foe(self) -> Fighter | None:
        flags, fight = self.flags, self.game and self.game.turn.fight
        if flags.foe:
            return self._monster(NAMELESS, flags.foe)
        if flags.monster:
            return self.card(self.box.monsters.find(flags.monster), flags.colour or COLOURS[0])
        if self.game and fight and not flags.colour:
            at_hand, (name, side) = fighters(self.game)[1], self.game.foe(fight)
            fresh = self._monster(f"{name} ({fight.colour})" if fight.colour else name, side)
            return fresh.replace(health=at_hand.health, first=at_hand.first or flags.ambush)
        return None

    def card(self, monster: Monster, colour: Colour) -> Fighter:
        return self._monster(f"{monster.name} ({colour})", monster.side(colour))

    def flee(self) -> float | None:
        """The chance to flee, if no flag has changed the fight at hand."""
        game = self.game
        if game and not any(vars(self.flags).values()) and allowed(game, Action("flee")):
            return flee_chance(game, game.seat)
        return None

    def _monster(self, name: str, side: MonsterSide) -> Fighter:
        foe = monster_fighter(name, side, self._stats.antidote)
        return foe.replace(first=True) if self.flags.ambush else foe

    def _stalker_totals(self) -> tuple[str, int, Stats]:
        box, flags, game = self.box, self.flags, self.game
        artifacts = [self._counted(box.artifacts.find(name)).id for name in flags.artifact]
        # A stalker given wholly by numbers is nobody's, and has no antidote from a seat's gear.
        by_numbers = None not in (flags.health, flags.attack, flags.defence) and not flags.who
        if game and not (flags.stalker or by_numbers):
            seat = find_seat(game, flags.who)
            if flags.health is None:
                check_alive(seat)
            if not (flags.gear or artifacts):
                return seat.name, seat.health, game.stats(seat)
            artifacts += game.artifacts(seat)
            stats = box.stats(seat.stalker, self._with_given_gear(seat.gear), artifacts)
            return seat.name, min(seat.health, stats.max_health), stats
        if flags.who:
            raise Refusal("There is no game here, and so no seats.", "Use --stalker, or -C DIR.")
        stalker = box.stalkers.find(flags.stalker) if flags.stalker else None
        stats = box.stats(stalker.id if stalker else "", self._with_given_gear([]), artifacts)
        return stalker.name if stalker else "Stalker", stats.max_health, stats

    def _counted(self, card: Card) -> Card:
        """`card`, unless the fight would leave out all that it does."""
        gives = {verb for effect in card.effects for verb in vars(effect)}
        if isinstance(card, Gear) and self.box.is_weapon(card):
            gives.add("attack")
        elif isinstance(card, Gear) and (card.attack or card.heals) and not gives:
            raise Usage("Odds and duels use no grenade or medkit.", f"Leave out {card.name}.")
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
    """Work out a fight's exact odds.

    With no monster given, this is the fight at hand or else a table over all monsters. The odds
    are for fighting to the end with no grenade or medkit. Needs no game.
    """
    setup = FightSetup(request, FightFlags(**given))
    if every and (setup.flags.foe or setup.flags.monster):
        raise Usage("--all is for every monster, but one is given.", "Leave out one of the two.")
    if not every and (foe := setup.foe()):
        return fight_odds(setup.stalker, foe, setup.flee())
    colours = [colour for colour in COLOURS if setup.flags.colour in (None, colour)]
    cards = [(card, colour) for card in setup.box.monsters for colour in colours]
    matchups = (
        matchup(
            card, colour, fight_odds(setup.stalker, setup.card(card, colour), one_of=len(cards))
        )
        for card, colour in cards
    )
    return OddsTable(stalker=setup.stalker, monsters=tuple(matchups))


@action(
    "zone duel --stalker rhino --gear berdan --monster yellowbreast-chick",
    "zone duel --health 30 --attack 1d6 --foe-health 4 --foe-attack 1d6-2",
    anywhere=True,
    dice=True,
)
@_fight_options
def duel(request: Request, **given: Any) -> Duel:
    """Play out one fight, apart from any game.

    It takes the same flags as `zone odds`. In a game it is journalled, and hurts nobody.
    """
    setup = FightSetup(request, FightFlags(**given))
    foe = setup.foe()
    if foe is None:
        raise Usage(
            "A duel needs a monster.", "Give --monster NAME, or --foe-health and --foe-attack."
        )
    return duel_of(Bout(setup.stalker, foe.replace(roller="a neighbour"), request.dice).finish())
