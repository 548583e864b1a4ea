"""The types of arguments that forgive spellings and complete in a shell, and how to quote one."""

import re
import sys
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tablekeep.core.errors import Candidate, NotFound
from tablekeep.core.names import fold, suggestion
from tablekeep.core.world import Kind

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

T = TypeVar("T", bound=str)


def as_typed(words: Sequence[str]) -> str:
    """A command line to paste into a shell. Unlike `shlex.join`, it leaves Cyrillic unquoted."""
    return " ".join(
        word if word and all(c.isalnum() or c in "@%+=:,./-_" for c in word) else _quoted(word)
        for word in words
    )


def _quoted(word: str) -> str:
    # cmd knows only double quotes. Without these signs, they mean the same to other shells.
    if sys.platform == "win32" and not re.search(r'["$`]|\\$', word):
        return f'"{word}"'
    return "'" + word.replace("'", "'\\''") + "'"


def is_option(word: str) -> bool:
    """Whether `word` is an option, unlike `-`, `-2` and text such as `- a list item`."""
    return word.startswith("-") and len(word) > 1 and not word[1].isdigit() and " " not in word[:3]


def wants_json(words: Sequence[str]) -> bool:
    """Whether a command line has --json. It need not be one that parses."""
    return "--json" in takewhile(lambda word: word != "--", words)


class NoSuchChoice(click.BadParameter):
    """A word that is none of a `Choice`'s."""

    def __init__(self, word: str, choice: "Choice[Any]") -> None:
        super().__init__(f"there is no {word}. {suggestion(word, choice.choices)}")
        self.word = word
        self.candidates = [
            Candidate(one, tuple(name for name, meant in choice.spellings.items() if meant == one))
            for one in choice.choices
        ]


class Choice(click.ParamType[T]):
    """One of a few words, in any letter case or by an alias."""

    name = "choice"

    def __init__(self, choices: Sequence[T], aliases: Mapping[str, T] | None = None) -> None:
        self.choices = choices
        self.spellings: dict[str, T] = {**{word: word for word in choices}, **(aliases or {})}

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{'|'.join(self.choices)}]"

    def match(self, typed: str) -> T | None:
        return next((c for word, c in self.spellings.items() if fold(word) == fold(typed)), None)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> T:
        if (choice := self.match(value)) is not None:
            return choice
        raise NoSuchChoice(value, self)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        return completions(self.choices, incomplete)


class Name(click.ParamType[str]):
    """The name of something in the campaign or its packs. Shells complete it."""

    name = "name"

    def __init__(self, *kinds: Kind[Any]) -> None:
        self.kinds = kinds

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        from tablekeep.commands.parsing.completion import known_ids

        return completions(known_ids(ctx, self.kinds), incomplete)


def expand_patterns(
    ctx: click.Context, param: click.Parameter, paths: tuple[str, ...]
) -> tuple[str, ...]:
    """A callback that expands `*.csv` on Windows, where the shell leaves that to the program."""
    if sys.platform != "win32" or ctx.obj:  # a script means the same on every system
        return paths
    from glob import glob

    expanded: list[str] = []
    for path in paths:
        matches = glob(path.replace("[", "[[]")) if "*" in path or "?" in path else [path]
        if not matches:
            raise NotFound(f"No file matches {path}.", "Check the path.")
        expanded += sorted(matches)
    return tuple(expanded)


def completions(options: Sequence[str], incomplete: str) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    return [CompletionItem(word) for word in options if fold(word).startswith(fold(incomplete))]
