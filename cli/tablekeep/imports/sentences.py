"""The dice and the tables that a result rolls within its words."""

import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote

from tablekeep.core.dice import Expr
from tablekeep.imports.grids import MENTION, mention, unmarked

MOST_ROLLS = 100
"""In one result."""
_INLINE = re.compile(r"\[\[(/\w{1,20} )?((?:[^\[\]]|\[[^\[\]]*\]){1,200})\]\](?:\{([^{}]*)\})?")
_MODIFIED = re.compile(MENTION.pattern + r"( ?[+x×*] ?\d{1,5}|-\d{1,5})(?![\w,]|\.\d)")
_ROLLER = re.compile(r"dice[-+]?(?:-mod)?: ?(.+)", re.DOTALL)
_ROLLER_LINK = re.compile(r"\[\[([^\[\]|\\]+)|\]\(([^()]+)\)")
_ROLL_COMMANDS = ("/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/sr", "/pr")
_DICE = r"\d{0,3}[dк]\d{1,4}(?: ?[-+x×*] ?\d{1,5}(?![\d,]*[dк,]\d))*"
_RULE = re.compile(
    r" (?:\w+ )?(?:(?i:damage|dmg|hp|hit points?|points? of|healing|урона?|roll|rolls|dice|die|"
    r"bonus|penalty)\b|DMG)|\s*(?:to|on|per|for|vs|or|if|when|each)\b"
)
"""What follows dice that are a rule for the players, and no number of things."""
_COUNT = re.compile(
    rf"(?:^|(?<=, )|(?<= and )|(?<= with ))((?>{_DICE}))(?= [^\W\d])(?!{_RULE.pattern})"
)


def with_inline_rolls(text: str, *, foundry: bool = False) -> str:
    """`[[1d4]]` and `[[/r 1d4]]`, as Roll20 and Foundry write rolls, as mentions."""

    def rolled(found: re.Match[str]) -> str:
        command, formula, label = (found[1] or "").strip(), found[2].strip(), found[3] or ""
        if not (command or foundry or _dice(formula, False)):
            return found[0]
        formula = formula.partition("#")[0].strip()
        if command and (command not in _ROLL_COMMANDS or _RULE.match(text, found.end())):
            return label or formula
        roll = mention(_dice(formula, foundry) or formula, formula)
        if formula and formula in label:
            return label.replace(formula, roll, 1)
        return f"{roll} ({label})" if label and not _dice(label, foundry) else roll

    text = re.sub(r"`(dice[^`]*)`", lambda code: roller(code[1]) or code[0], text)
    return _INLINE.sub(rolled, text, MOST_ROLLS + 1)


def roller(code: str) -> str | None:
    """The mention for `dice: 1d4` or `dice: [[Note^block]]`, as Obsidian's Dice Roller has them."""
    if not (found := _ROLLER.fullmatch(code)):
        return None
    if link := _ROLLER_LINK.search(found[1]):
        target = unquote(link[1] or link[2])
        return mention(target, link_words(target))
    formula = found[1].partition("|")[0].replace("\\", "").strip()
    return mention(formula, formula)


def link_words(target: str) -> str:
    return re.split(r"[/#^]", target.rstrip("/#^"))[-1]


def with_counts_rolled(text: str) -> str:
    """The dice of `2d6 goblins and 1d4 wolves` as mentions. Only a count may begin such a text."""
    if not (_COUNT.match(text) or re.match(r"\d+ [^\W\d]", text)) or MENTION.search(text):
        return text

    def rolled(found: re.Match[str]) -> str:
        dice = _dice(found[1], False)
        return mention(dice, found[1]) if dice else found[1]

    return _COUNT.sub(rolled, text, MOST_ROLLS + 1)


def _with_modifiers(text: str) -> str:
    """A number that is added right after mentioned dice, as in `[[1d4]]+1`, is part of them."""

    def joined(found: re.Match[str]) -> str:
        dice = _dice(found[1], False) and _dice(f"({found[1]}){found[3]}", False)
        return mention(dice, found[2] + found[3]) if dice else found[0]

    return _MODIFIED.sub(joined, text)


def would_roll(text: str) -> bool:
    """Whether an import would take some of this text for dice to roll."""
    return bool(MENTION.search(with_counts_rolled(with_inline_rolls(text))))


def result_of(cell: str, table_for: Callable[[str, str], str | None]) -> dict[str, str]:
    """A row's `says` if the cell mentions dice or a table that is there; else its `text`."""
    pieces = MENTION.split(_with_modifiers(cell))
    says, is_rolled = [_escaped(pieces[0])], False
    for target, words, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        blank = _dice(target, False) or table_for(target, words)
        says += [f"{{{blank}}}" if blank else _escaped(words), _escaped(after)]
        is_rolled |= bool(blank)
    return {"says": "".join(says)} if is_rolled else {"text": unmarked(cell)}


def _escaped(text: str) -> str:
    """A backslash at the end would make text of the brace that follows it."""
    return re.sub(r"[{}]", r"\\\g<0>", unmarked(text)) + " " * text.endswith("\\")


@lru_cache(maxsize=1 << 14)
def _dice(formula: str, foundry: bool) -> str | None:
    try:
        dice = Expr.parse(formula, foundry=foundry)
    except ValueError:
        return None
    return str(dice) if re.search(r"[dк]\S", formula.lower()) else None
