"""Reading a die and what follows it: `d6`, `d6ro1kh3`, `d10!>=8`."""

from typing import cast

from tablekeep.core.chance import FATE
from tablekeep.core.formulas.die import Again, Die
from tablekeep.core.formulas.scanning import Scanner
from tablekeep.core.formulas.terms import Keep, LikeDice

MOST_SIDES = 1_000_000
_NO_END = 10**15
_OPERANDS = frozenset("0123456789d({")
_COMPARISONS = (">=", "<=", ">", "<", "=")


class PoolReader:
    """Typed dice that rollers read differently are refused. Foundry's own mean what it means."""

    def __init__(self, text: Scanner, *, foundry: bool) -> None:
        self._text = text
        self._foundry = foundry

    def pool(self, count: int) -> LikeDice:
        die = self.die()
        keep = self.keep(count, die)
        if die.digits == 1 and self._again(die) != die:
            raise ValueError(
                f"in {self._text.text}, say what is rolled again straight after the die"
            )
        return LikeDice(count=count, die=die, keep=keep, successes=self._successes(die))

    def die(self) -> Die:
        """What follows the `d`, up to what is kept."""
        die = self._size()
        if die.digits > 1:
            return die
        die = self._again(die)
        while not die.explodes and (word := self._text.take("min", "mi", "max", "ma")):
            if (limit := self._text.number(signed=True)) is None:
                raise self._text.not_dice()
            die = die.replace(least=limit) if word[1] == "i" else die.replace(most=limit)
            if die.least is not None and die.most is not None and die.least > die.most:
                raise ValueError(f"in {self._text.text}, a die's min is above its max")
        return die

    def keep(self, count: int, die: Die | None = None) -> Keep | None:
        text, start = self._text, self._text.at
        word = text.take("kh", "kl", "dh", "dl", "ph", "pl", "k", "d")
        if word is None:
            return None
        amount = 1 if (number := text.number()) is None else number
        if amount > count and self._foundry:
            amount = count
        elif amount > count and word == "d" and die:
            raise text.unclear(
                f"write ({count}{die})d{amount} for that many dice of {amount} sides",
                f"{text.rewritten(start, f'dl{count}')} to drop them all",
            )
        elif amount > count:
            raise ValueError(f"{text.text} keeps or drops more dice than it rolls")
        highest = word in ("k", "kh", "dh", "ph")
        if die and die.again == "!":  # there is no telling how many there will be
            return Keep(amount, highest, drops=word[0] != "k")
        keep = Keep(amount, highest) if word[0] == "k" else Keep(count - amount, not highest)
        return keep if keep.amount < count else None

    def _size(self) -> Die:
        text = self._text
        if text.take("f"):
            return Die(faces=FATE)
        low: int | None = 1
        if text.take("{"):
            low, dots, high = text.number(signed=True), text.take(".."), text.number(signed=True)
            if low is None or high is None or not (dots and text.take("}")):
                raise text.not_dice()
        elif (high := 100 if text.take("%") else text.number()) is None:
            high = 6
        elif high in (66, 666) and not self._foundry:
            return Die(faces=range(1, 7), digits=len(str(high)))
        assert low is not None
        if not 1 <= high - low + 1 <= MOST_SIDES or abs(low) > MOST_SIDES:
            raise ValueError(f"a die has from 1 to {MOST_SIDES:,} sides, not {high - low + 1}")
        return Die(faces=range(low, high + 1))

    def _again(self, die: Die) -> Die:
        text, start = self._text, self._text.at
        word = None if self._multiplies() else text.take("!!", "!", "x", "e", "ro", "rr", "r")
        if word is None:
            return die
        if word == "r" and not self._foundry:
            raise text.unclear(
                f"write {text.rewritten(start, 'ro')} to reroll once",
                f"{text.rewritten(start, 'rr')} to reroll until none is left",
            )
        again = cast(Again, {"x": "!", "e": "!", "r": "ro"}.get(word, word))
        faces, test = die.faces, self._test()
        if test is None:
            test = faces[:1] if again[0] == "r" else faces[-1:]
        on = range(max(test.start, faces.start), min(test.stop, faces.stop))
        if die.again or (again[0] == "!" and faces[0] < 1):
            raise ValueError(f"{text.text} is not supported: a die may reroll or else explode")
        if not on or on == faces:
            which = "every" if on else "no"
            raise ValueError(f"in {text.text}, {which} face of the die would be rolled again")
        return die.replace(again=again, on=on)

    def _multiplies(self) -> bool:
        """Books write `3d6x10`; only to Foundry is that an explosion on 10."""
        rest = self._text.rest
        return rest[:1] == "x" and rest[1:].lstrip()[:1] in _OPERANDS and not self._foundry

    def _successes(self, die: Die) -> range | None:
        text, start = self._text, self._text.at
        if text.take("cs"):
            bare = text.rewritten(start, "")
            test = self._test()
            if not self._foundry:
                raise text.unclear(
                    f"write {bare} to count successes", f"{text.rewritten(start, '')} for the sum"
                )
            test = test or die.faces[-1:]
        elif text.rest.lstrip().startswith(_COMPARISONS):
            test = self._test()
        else:
            return None
        assert test is not None
        passing = range(max(test.start, die.lowest), min(test.stop, die.highest + 1))
        if not passing:
            raise ValueError(f"{text.text} counts the dice that pass, and no one die can")
        if die.again == "!!":  # it has no highest value
            return range(passing.start, test.stop)
        return passing

    def _test(self) -> range | None:
        text, start = self._text, self._text.at
        sign = text.sign(*_COMPARISONS)
        number = text.number(signed=sign is not None)
        if number is None and sign:
            raise text.not_dice()
        if number is None:
            return None
        if sign in ("<", ">"):
            strict = number + (1 if sign == ">" else -1)
            if not self._foundry:
                raise text.unclear(
                    f"write {text.rewritten(start, f'{sign}={strict}')} to leave {number} out",
                    f"{text.rewritten(start, f'{sign}={number}')} to include it",
                )
            sign, number = f"{sign}=", strict
        return range(-_NO_END if sign == "<=" else number, _NO_END if sign == ">=" else number + 1)
