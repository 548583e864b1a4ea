"""The keys of `zone play`. Each keeps its meaning in every menu, and on a Russian keyboard."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from string import ascii_lowercase

from tablekeep.zone.rules.actions import Action
from tablekeep.zone.rules.box import Box

KEYS = {
    "m": "map", "s": "status", "l": "log", "h": "hint", "u": "undo", "d": "dice", "q": "quit",
}  # fmt: skip
"""The keys that are no move in the game."""
MORE = "+"
VERB_KEYS = {
    "fight": "f", "strike": "o", "flee": "r", "throw": "t", "use": "k", "explore": "x",
    "move": "g", "end": "e", "rest": "z", "draw": "c", "accept": "y", "decline": "n",
    "abandon": "a", "hand-in": "p",
}  # fmt: skip
LIST_KEYS = {"move": "w", "buy": "b", "sell": "v", "equip": "i", "stow": "i"}

_ANSWERS = {"yes": "y", "no": "n"}
_TAKEN = ("xg", "xy", "xr", "no")
_LATIN = str.maketrans("йцукенгшщзфывапролдячсмитьбі", "qwertyuiopasdfghjklzxcvbnm,s")


def in_latin(typed: str) -> str:
    """What the same keys would have typed with the keyboard set to English."""
    return typed.translate(_LATIN)


def key_of(box: Box, action: Action) -> str:
    """A verb has a letter, and a place or a card has two. Anything else has only its number."""
    verb, what = action.verb, action.what
    if verb == "choose":
        return _ANSWERS.get(what, "")
    if verb == "explore" or not what:
        return VERB_KEYS.get(verb, "") + what[:1]
    if verb in ("throw", "use"):
        kind = [it.id for it in box.gear if (it.heals if verb == "use" else box.is_grenade(it))]
        return f"{VERB_KEYS[verb]}{kind.index(what) + 1}"
    if verb not in (*LIST_KEYS, "play"):
        return ""
    code = _codes(box).get((verb == "move", what), "")
    return f"-{code}" if code and verb == "stow" else code


@lru_cache(maxsize=1)
def _codes(box: Box) -> dict[tuple[bool, str], str]:
    """By whether it is a place, and the id. A place has the letters that the board gives it."""
    places = sorted(box.places, key=lambda place: len(place.sign) != 2)
    names = {(True, place.id): (place.symbol or "") + place.name for place in places}
    for shelf in (box.gear, box.monsters, box.artifacts, box.events):
        names |= {(False, card.id): card.name for card in shelf if (False, card.id) not in names}
    codes, taken = {}, set(_TAKEN)
    for thing, name in names.items():
        codes[thing] = next((code for code in _pairs(name) if code not in taken), "")
        taken.add(codes[thing])
    return codes


def _pairs(name: str) -> Iterator[str]:
    letters = [letter for letter in in_latin(name.lower()) if letter in ascii_lowercase]
    yield from (a + b for a, b in combinations(letters, 2) if a != b)
    yield from map("".join, product(ascii_lowercase, repeat=2))
