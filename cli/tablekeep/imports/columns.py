"""The columns that each kind of sheet has, and the headers that people give them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tablekeep.core.errors import KeyPath
from tablekeep.core.names import fold
from tablekeep.store.disk.resources import Schema, schema

CARDS = "cards"
ROWS = "table"
"""The two kinds of sheet that are one entry each: a deck's cards, and a table's rows."""

_SYNONYMS = {
    "id": "key slug code ид код",
    "name": "title card card-name monster monster-name item creature имя название карта монстр",
    "text": "description desc effect rules rules-text card-text flavour flavor flavour-text "
    "flavor-text result outcome entry текст описание эффект результат",
    "aliases": "alias aka other-names синонимы",
    "copies": "qty quantity count amount number-of-copies of-copies copy x количество кол-во "
    "копии копий шт",
    "suit": "group масть",
    "image": "img art artwork picture illustration картинка",
    "rank": "value достоинство ранг",
    "price": "cost цена стоимость",
    "health": "hp hit-points life здоровье хп",
    "attack": "atk damage dmg атака урон",
    "defence": "def armour armor защита броня",
    "poison": "venom яд",
    "strikes-first": "first first-strike бьет-первым",
    "trophy": "reward bounty loot trophy-price трофей награда",
    "green": "зеленый зеленая",
    "yellow": "желтый желтая",
    "red": "красный красная",
    "side": "colour цвет сторона",
    "roll": "range die dice die-roll dice-roll total roll-range бросок кубик диапазон",
    "from": "min low floor roll-min min-roll от",
    "to": "max high ceiling roll-max max-roll до",
    "weight": "вес",
    "table": "tables next-table subtable таблица",
    "says": "",
    "reroll": "",
    "notes": "note gm-notes заметки",
}
_MEANINGS = {word: key for key, words in _SYNONYMS.items() for word in (key, *words.split())}
_DICE = re.compile(
    r"(?<![^\W_])\d{0,4}[dкдw](\d{1,7}|%)"
    r"(k[hl]?\d|d[hl]\d| ?[-+*] ?(\d{0,4}d)?\d{1,7}){0,9}(?![^\W_])",
    re.IGNORECASE,
)
_NO_TABLE = re.compile(
    r"((gm|dm|session|design)-)?notes?|to-?do|(table-of-)?contents|see-also|references|links|"
    r"sources?|credits|rules|changelog|features|usage|tags|related|summary|traits|actions|"
    r"read-?me|about|info|instructions|licen[cs]e|install(ation)?|requirements|contributing"
)
_TEXT: Schema = {"type": "string"}


class Column(NamedTuple):
    path: KeyPath
    shape: Schema
    required: bool = False

    @property
    def header(self) -> str:
        return " ".join(map(str, self.path))


ID = Column(("id",), _TEXT)
NOTES = Column(("notes",), {})
SIDE = Column(("side",), _TEXT)
ROLL, FROM, TO, WEIGHT = (Column((name,), _TEXT) for name in ("roll", "from", "to", "weight"))


def columns(game: str, kind: str) -> list[Column]:
    """The fields of a kind, from its schema. A record inside it has a column for each key."""
    definitions = schema(f"{game}-pack")["definitions"]
    shape = definitions[{CARDS: "PlainCard", ROWS: "Row"}.get(kind, f"pack.{kind}")]
    return list(_fields(shape, definitions, ()))


def _fields(shape: Schema, definitions: Schema, path: KeyPath) -> Iterator[Column]:
    for key, inner in shape["properties"].items():
        required = key in shape.get("required", ())
        if "$ref" in inner and not path:
            yield from _fields(definitions[inner["$ref"].rpartition("/")[2]], definitions, (key,))
        elif key not in ("replaces", "since"):
            yield Column((*path, key), inner, required)


@lru_cache(maxsize=4096)
def words(header: str) -> str:
    """A header without its case, its punctuation or the hump in `strikesFirst`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header)
    return fold(re.sub(r"[\W_]+", " ", spaced))


def all_dice_in(text: str) -> list[str]:
    """The first few dice that a text names, such as `2d6`, `d66` or the German `W6`."""
    found = (one[0].lower().replace("w", "d") for one in islice(_DICE.finditer(text[:2000]), 5))
    return [re.sub("^1?d00$", "d100", dice) for dice in found]


def dice_in(header: str) -> str:
    return "".join(all_dice_in(header)[:1])


def without_dice(title: str) -> str:
    """`Sounds` for `Sounds (d4)`, `d4 Sounds:` or `Table: Sounds`."""
    bare = _DICE.sub("", title, 1) if len(title) < 500 else title
    bare = re.sub(r"[(\[] ?(roll |dice: ?)?[)\]]|^table: |^roll on\b", "", bare, flags=re.I)
    bare = " ".join(bare.split()).strip(" -–—:,.…")
    return "" if bare.lower() == "roll" else bare


@lru_cache(maxsize=4096)
def meaning(header: str) -> str:
    """The key that a header stands for, such as `copies` for `Qty.`; else the header, tidied."""
    tidy = words(header := header[:200])
    if tidy in _MEANINGS:
        return _MEANINGS[tidy]
    if dice_in(header):
        return _MEANINGS.get(words(_DICE.sub("", header)) or "roll", tidy)
    parts = tidy.split("-")
    for side, rest in ((parts[0], parts[1:]), (parts[-1], parts[:-1])):
        if (stat := _MEANINGS.get("-".join(rest))) and side in _MEANINGS:
            colour = _MEANINGS[side]
            if colour in ("green", "yellow", "red"):
                return f"{colour}-{stat}"
    return _MEANINGS.get(words(re.sub(r"\(.*\)|\[.*\]", "", header)), tidy)


def is_no_table(title: str) -> bool:
    """Whether a list under this title is about something, and not to be rolled on."""
    return bool(_NO_TABLE.fullmatch(words(title[:200])))


def is_known(header: str) -> bool:
    key = meaning(header)
    return key in _SYNONYMS or key.partition("-")[2] in _SYNONYMS


def column_for(header: str, known: list[Column]) -> tuple[Column | None, bool]:
    """The column that a header means, and whether it is that column's own name."""
    by_name = {words(column.header): column for column in known}
    if exact := by_name.get(words(header)):
        return exact, True
    return by_name.get(meaning(header)), False
