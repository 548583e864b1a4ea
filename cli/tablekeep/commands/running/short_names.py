"""At a terminal, a word or the start of a name stands for the name.

No rule knows of this. A command runs with its words as typed; if it fails for a name, the word is
spelled out and it runs again. So an exact match of any kind wins, nothing that is new or read from
a file is touched, and the journal and a held roll keep the whole command.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TypeAlias

from tablekeep.core.errors import Ambiguous, Candidate, Error
from tablekeep.core.names import as_words, fold
from tablekeep.views import terminal
from tablekeep.views.wording import listed, toned

MOST_LISTED = 12

Run: TypeAlias = Callable[[Sequence[str]], None]
Respelling: TypeAlias = Callable[[str], list[str]]
"""A command line with the given text at one place in it."""


def run_spelled_out(run: Run, words: Sequence[str], error: Error) -> None:
    """Carry on with `words`, which failed with `error`, and say what each short name meant."""
    meant: dict[str, None] = {}
    tried = {tuple(words)}
    try:
        while (found := _meaning(error, players="--players" in words)) and (
            respell := _place(run, words, error)
        ):
            if tuple(words := respell(found.key)) in tried:
                break
            tried.add(tuple(words))
            meant[f"{error.sought} = {found.names[0]}"] = None
            try:
                run(words)
            except Error as next_error:
                error = next_error
            else:
                return _echo(meant)
    except Ambiguous as ambiguous:
        error = ambiguous
    _echo(meant)
    raise error


def _echo(meant: Collection[str]) -> None:
    if meant:
        terminal.print_lines([toned(f"({', '.join(meant)})", "aside")], stderr=True)


def _meaning(error: Error, *, players: bool) -> Candidate | None:
    """The one candidate with these words in a name, or else with words that start like them."""
    if not any(map(str.isalpha, error.sought)):  # a number is never short for anything
        return None
    by_key = {one.key: one for one in reversed(error.candidates) if not (players and one.secret)}
    whole = as_words(error.sought)
    for part in (whole, whole.rstrip()):
        found = [one for one in by_key.values() if any(part in as_words(n) for n in one.names)]
        if len(found) == 1:
            return found[0]
        if found:
            shown = sorted(_label(one, found) for one in found)
            if len(shown) > MOST_LISTED:
                shown[MOST_LISTED - 1 :] = [f"{len(shown) - MOST_LISTED + 1} more"]
            raise Ambiguous(f"{error.sought} could be {listed(shown, 'or')}.", "Type more of it.")
    return None


def _label(one: Candidate, found: Sequence[Candidate]) -> str:
    has_a_namesake = sum(fold(other.names[0]) == fold(one.names[0]) for other in found) > 1
    return one.key if has_a_namesake else one.names[0]


def _place(run: Run, words: Sequence[str], error: Error) -> Respelling | None:
    """Where the name that failed was typed.

    The same word may be there twice, perhaps as a note. Names match in any letter case, so the
    command fails alike when the case of one is changed, and the error then shows if it is that one.
    """
    places, marked = list(_places(words, error.sought)), error.sought.swapcase()
    if len(places) == 1:
        return places[0]
    for respell in places if marked != error.sought and fold(marked) == fold(error.sought) else ():
        try:
            run(respell(marked))
        except Error as again:
            if again.sought == marked:
                return respell
    return None


def _places(words: Sequence[str], name: str) -> Iterator[Respelling]:
    """Each place of `name`: a word, a part of one such as `vex=sm` or `-pdi`, or several words."""

    def at(start: int, end: int, before: str = "", after: str = "") -> Respelling:
        return lambda text: [*words[:start], before + text + after, *words[end:]]

    part = re.compile(rf"(?:^|[=,]|^-[^-])\s*({re.escape(name)})\s*(?=$|[=,])")
    for index, word in enumerate(words):
        for found in part.finditer(word):
            yield at(index, index + 1, word[: found.start(1)], word[found.end(1) :])
        for end in range(index + 2, min(len(words), index + name.count(" ") + 1) + 1):
            if " ".join(words[index:end]) == name:
                yield at(index, end)
