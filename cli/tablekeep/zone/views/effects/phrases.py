"""The phrase for each word of Zone's effects. `views/core/effects/sentences.py` has their form."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tablekeep.core.effects.amounts import Amount, as_tuple
from tablekeep.views.core.effects.sentences import Phrase, Phrases, Teller
from tablekeep.views.wording import counted, listed
from tablekeep.zone.rules.state import CalledMonster

if TYPE_CHECKING:
    from tablekeep.zone.rules.effects.goods import Bundle, Look

_WHEREABOUTS = {
    "base": "at a base",
    "site": "at a site",
    "landmark": "at a landmark",
    "track": "inside a site",
    "fight": "in a fight",
    "epicentre": "in the Epicentre",
}


def _whereabouts(teller: Teller, names: str | tuple[str, ...]) -> str:
    places = [_WHEREABOUTS.get(id) or f"in {teller.name('', id)}" for id in as_tuple(names)]
    return teller.fill("{who} (is|are) {}", listed(places, "or"))


def _fight(ending: str) -> Phrase:
    def words(teller: Teller, called: str | CalledMonster) -> str:
        if isinstance(called, str):
            return f"fight a {called} monster{ending}"
        return f"fight a {called.colour} {teller.name('monsters', called.monster)}{ending}"

    return words


def _move(teller: Teller, hexes: Amount) -> str:
    ways = "go {} hex(|es) on, if you have not arrived", "go {} hex(|es) back"
    return teller.amount(ways, hexes)


def _bundle(template: str) -> Phrase:
    def words(teller: Teller, bundle: "Bundle") -> str:
        amounts = {
            "{} greens": bundle.money,
            "{} troph(y|ies)": bundle.trophies,
            "{} artifact(|s)": bundle.artifacts,
        }
        parts = [teller.amount(phrase, amount) for phrase, amount in amounts.items() if amount]
        return template.format(listed(parts + [f"one {bundle.gear} item"] * bool(bundle.gear)))

    return words


def _look(teller: Teller, look: "Look") -> str:
    if look.cards == 1:
        return f"look at the top card of the {look.deck}, and bury it if you wish"
    top = f"look at the top {counted(look.cards, look.deck.removesuffix('s'))}"
    if look.put == "bottom":
        return f"{top} and put one at the bottom"
    return f"{top}, keep one on top and put the rest at the bottom"


def _trophies(teller: Teller, price: int | Mapping[str, int]) -> str:
    counts = {"": price} if isinstance(price, int) else {f"{c} ": n for c, n in price.items()}
    return listed([counted(n, f"{c}trophy", f"{c}trophies") for c, n in counts.items()])


PHRASES: Phrases = {
    "moment": {
        "use": "when used",
        "round-start": "when a round begins",
        "turn-start": "when {who} begin(s|) a turn",
        "turn-end": "when {who} end(s|) a turn",
        "contract-draw": "when {who} (is|are) about to draw a contract",
        "hand-in": "when {who} hand(s|) in a contract",
        "fight-start": "when {who} begin(s|) a fight",
        "strike": "when {who} strike(s|)",
        "defend": "when {who} (is|are) struck at",
        "strike-roll": "when {who} (has|have) rolled a strike",
        "flee-roll": "when {who} (has|have) rolled to flee",
        "explore-roll": "when {who} (has|have) rolled in a site",
        "death": "when {who} fall(s|) to 0 health",
        "kill": "when {who} kill(s|)",
        "fight-end": "when {who} end(s|) a fight",
        "hit": "when {who} hit(s|)",
        "miss": "when {who} miss(es|)",
        "block": "when {who} block(s|) damage",
        "hurt": "when {who} (is|are) hurt",
        "healed": "when {who} (is|are) healed",
        "medkit": "when {who} use(s|) a medkit",
        "throw": "when {who} throw(s|) a grenade",
        "flee": "when {who} tr(ies|y) to flee",
        "escape": "when {who} get(s|) away",
        "respawn": "when {who} start(s|) again after a death",
        "enter": "when {who} enter(s|) a hex",
        "event-draw": "before {who} draw(s|) an event",
        "arrive": "when {who} end(s|) a move",
        "stay": "when {who} stay(s|) put",
        "event": "when {who} draw(s|) an event",
        "rest": "when {who} rest(s|)",
        "exit": "when {who} get(s|) through a site",
        "find": "when {who} find(s|) an artifact",
        "buy": "when {who} buy(s|)",
        "sell": "when {who} sell(s|)",
        "gain": "when {who} gain(s|) this card",
    },
    "period": {
        "fight": ("for the fight", "a fight"),
        "turn": ("for the turn", "a turn"),
        "round": ("for the round", "a round"),
        "life": ("until death", "a life"),
        "game": ("for the rest of the game", "a game"),
    },
    "target": {
        "foe": ("the foe", "the stalker"),
        "all": "every stalker",
        "others": "each other stalker",
        "rival": "a rival of your choice",
        "anyone": "a stalker of your choice",
        "leader": "the leader",
        "last": "the stalker furthest behind",
    },
    "condition": {
        "in": _whereabouts,
        "colour": "{who} (is|are) {}",
        "tag": "{who} count(s|) as {}",
        "card": "that card is {}",
        "contract": ("{who} (has|have) a contract", "{who} (has|have) no contract"),
    },
    "count": {
        "health": ("{who} (has|have) {} health", "point(|s) of health"),
        "wounds": ("{who} (has|have) lost {} health", "point(|s) of health lost"),
        "health_percent": ("{who} (has|have) {}% health", "per cent of health"),
        "money": ("{who} (has|have) {} greens", "green(|s)"),
        "reputation": ("{who} (has|have) {} reputation", "point(|s) of reputation"),
        "trophies": ("{who} (has|have) {} trophies", "troph(y|ies)"),
        "elements": ("{who} (has|have) {} Elements", "Element(|s)"),
        "artifacts": ("{who} (has|have) {} artifacts", "artifact(|s)"),
        "items": ("{who} (has|have) {} items", "item(|s)"),
        "distance": ("{who} (is|are) {} hexes away", "hex(|es) away"),
        "round": ("the round is {}", "round(|s) so far"),
        "exchange": ("the exchange is {}", "exchange(|s) so far"),
        "die": ("the die shows {}", "pip(|s) on the die"),
        "total": ("the roll comes to {}", "point(|s) rolled"),
    },
    "cost": {
        "money": "{} greens",
        "health": "{} health",
        "reputation": "{} reputation",
        "trophies": _trophies,
        "artifacts": "{} artifact(|s)",
        "gear": "one {}",
    },
    "verb": {
        "money": ("gain {} green(|s)", "lose {} green(|s)"),
        "reputation": ("gain {} reputation", "lose {} reputation"),
        "damage": "lose {} health, whatever the defence",
        "heal": "regain {} health",
        "fight": _fight(""),
        "ambush": _fight(", which strikes first"),
        "escape": "leave the fight",
        "cancel": "the move ends",
        "reroll": "roll again",
        "lose_turns": "miss {} turn(|s)",
        "extra_turn": "take another turn",
        "move": _move,
        "teleport": "go straight to {}",
        "swap": "change places with them",
        "artifact": "draw {} artifact(|s)",
        "gear": "gain an item: {}",
        "lose_artifact": "lose {} artifact(|s), the cheapest first; Elements are safe",
        "lose_trophy": "lose {} troph(y|ies), the cheapest first",
        "lose_gear": "lose one item from the {} slot",
        "discard": "this card is gone",
        "give": _bundle("give {} to them"),
        "take": _bundle("take {} from them"),
        "look": _look,
    },
    "modifier": {
        "attack": "attack {:+}",
        "defence": "defence {:+}",
        "poison": "poison {:+}",
        "strikes": "strikes {:+} in each exchange",
        "protection": "protection {:+} from hazards",
        "pierce": "ignores defence",
        "miss": "the strike misses",
        "first": "strikes first",
        "antidote": "antidote {:+}",
        "max_health": "health {:+}",
        "healing": "medkits {:+}",
        "regenerate": "health {:+} a turn",
        "steps": "steps {:+}",
        "explore": "exploring {:+}",
        "flee": "fleeing {:+}",
        "discount": "gear {}% off",
        "fees": "fees {:+}%",
        "trophies": "trophies {:+}%",
        "immune": "safe from {}",
        "terrain_cost": lambda teller, costs: listed(
            [f"{teller.name('terrains', id)} costs {cost}" for id, cost in costs.items()]
        ),
        "forbid": "cannot {}",
        "bound": "cannot be parted with",
    },
}
