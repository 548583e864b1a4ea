"""A game in memory, which a test arranges and plays with dice that fall as told."""

import pytest

from tablekeep.core.chance import Dice
from tablekeep.core.codec import decode, encode
from tablekeep.core.errors import Refusal
from tablekeep.core.world import Shelf, World
from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.cards import ARTIFACTS, CONTRACTS, EVENTS, GEAR, MONSTERS
from tablekeep.zone.rules.referee import apply, legal_actions
from tablekeep.zone.rules.setup import Player, set_up
from tablekeep.zone.rules.state import HeldContract
from tests.helpers import content, faces

FEES = {"village": 100, "military-base": 200, "laboratory": 300}


def _monster(**side):
    return {colour: {"trophy": 100, **side} for colour in ("green", "yellow", "red")}


# Cards of the tests' own, so that balancing the core pack changes no test of a rule.
CARDS = {
    EVENTS: {
        "calm": {},
        "growl": {"effects": [{"fight": "green"}]},
        "outdoors": {"epicentre": False, "effects": [{"money": 5}]},
    },
    MONSTERS: {
        "mouse": _monster(health=1, attack="1d6"),
        "ox": _monster(health=20, attack="1d6"),
        "adder": _monster(health=20, attack="1d6", poison=2, strikes_first=True),
        "stone": _monster(health=5, attack="0", defence=9),
    },
    CONTRACTS: {
        "climb": {"places": ["tower"], "fees": FEES},
        "errand": {"places": ["tower", "military-base"], "fees": FEES},
    },
    ARTIFACTS: {
        "pebble": {"price": 400},
        "heart": {"price": 600, "effects": [{"max_health": 5}, {"steps": 1}]},
        "shard": {"price": 1000, "element": True, "copies": 2},
    },
    GEAR: {
        "cannon": {"slot": "weapon", "price": 10, "attack": "30", "sold_at": ["laboratory"]},
        "lure": {"slot": "decoy", "price": 10, "effects": [{"flee": 2}]},
        "mask": {"slot": "suit", "price": 10, "effects": [{"immune": "gas"}, {"antidote": 1}]},
    },
}


class Scene:
    def __init__(self, *stalkers, rules=None, table=False, packs=None):
        packs = packs or content("zone", rules)
        self.world = World(packs)
        for kind, cards in CARDS.items():
            self.world.shelves[kind] = Shelf(kind, packs[kind].ids(), packs[kind].__getitem__)
            for id, fields in cards.items():
                self.define(kind, id, **fields)
        names = ["ann", "bob", "cy"]
        players = list(map(Player, names, stalkers or ("doctor", "rhino")))
        self.game, _ = set_up(self.world, players, Dice("1"), "ann", table)
        self.box, self.turn = self.game.box, self.game.turn
        self.ann, self.bob, self.cy = (self.game.seats.loaded.get(name) for name in names)

    def define(self, kind, id, **fields):
        self.world[kind].put(id, decode(kind.type, {"name": id, **fields}, id))
        if hasattr(self, "box"):
            self.box.cards.cache_clear()
            self.box.cards_of.cache_clear()
            self.game._loadouts.clear()

    def deck(self, id):
        return self.game.decks[id]

    def stack(self, deck, *cards):
        pile = self.deck(deck).draw
        for card in reversed(cards):
            if card in pile:
                pile.remove(card)
            pile.insert(0, card)

    def hold(self, deck, *cards):
        for card in cards:
            self.stack(deck, card)
            self.game.draw(deck, self.ann, Dice("1"))

    def put(self, place):
        self.ann.hex = self.box.places[place].hex if place in self.box.places else place
        self.turn.phase = "start"

    def hire(self, card="climb", base="village", done=()):
        self.hold("contracts", card)
        self.ann.contract = HeldContract(card=card, base=base, done=done)

    def elements(self, count):
        self.hold("artifacts", *[card.id for card in self.box.artifacts if card.element][:count])

    def play(self, words, *rolled):
        dice = faces(*rolled)
        events = apply(self.game, Action(*words.split()), dice)
        dice.finish()
        return {event.tag: event for event in events}

    def happen(self, *effects, dice=(), at="5,10", **fields):
        """Ann stays put on the road, and draws a card with these effects."""
        self.define(EVENTS, "card", effects=list(effects), **fields)
        self.stack("events", "card")
        self.put(at)
        return self.play("end", *dice)

    def face(self, monster, colour="green", at="5,10"):
        self.stack("monsters", monster)
        return self.happen({"fight": colour}, at=at)

    def again(self):
        """Give the turn back to Ann."""
        self.turn.seat = "ann"

    def legal(self, verb):
        return [action.what for action in legal_actions(self.game) if action.verb == verb]

    def refuses(self, words, rule):
        before = state(self.world)
        with pytest.raises(Refusal, match=rf"\(rule {rule}\)") as refusal:
            self.play(words)
        assert state(self.world) == before
        return refusal.value


def state(world):
    """All that a game's files would hold."""
    shelves = [(kind, shelf) for kind, shelf in world.shelves.items() if kind.in_campaign]
    return {
        kind: {id: encode(shelf[id], stored=True) for id in shelf.ids()} for kind, shelf in shelves
    }
