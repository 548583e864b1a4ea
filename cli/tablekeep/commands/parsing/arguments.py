"""What every command's arguments have in common: negative numbers, spellings, typos, help."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tablekeep.core.names import fold, respelled, suggestion
from tablekeep.core.world import Kind

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

T = TypeVar("T", bound=str)
WORDS = "tablekeep.words"


def _show_help(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        click.echo(ctx.get_help())
        ctx.exit()


_HELP = click.Option(
    ["-h", "--help"],
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_help,
    help="Show this help.",
)


class Helpful(click.Command):
    """A command or group whose help opens with examples."""

    examples: Sequence[str] = ()

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return _HELP  # click's own looks for translations, which takes longer than a roll

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples" if len(self.examples) > 1 else "Example"):
            for example in self.examples:
                formatter.write(f"  {example}\n")
        formatter.write_paragraph()
        super().format_help(ctx, formatter)


class Command(Helpful):
    """A command that does something, for `game` or, if that is None, for every game."""

    game: str | None = None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        options, arguments, typed = self._sorted(args)
        ctx.meta[WORDS] = typed
        return super().parse_args(ctx, [*options, "--", *arguments] if arguments else options)

    def _sorted(self, args: list[str]) -> tuple[list[str], list[str], list[str]]:
        """Options apart from arguments, so that click does not take `-2` for an option.

        The third list is what the journal keeps: all but the campaign's place on this machine.
        """
        valued = {
            respelled(name): param.nargs
            for param in self.params
            if isinstance(param, click.Option) and not (param.is_flag or param.count)
            for name in param.opts
        }
        options: list[str] = []
        arguments: list[str] = []
        typed: list[str] = []
        rest = iter(args)
        for word in rest:
            words = [word]
            if word == "--":
                words += rest
                arguments += words[1:]
            elif not is_option(word):
                arguments.append(word)
            else:
                for _ in range(valued.get(respelled(word), 0)):
                    value = next(rest, None)
                    if value is None:
                        raise click.BadOptionUsage(word, f"{word} needs a value.")
                    words.append(value)
                options += words
            if not word.startswith("-C"):
                typed += words
        return options, arguments, typed


def as_typed(words: Sequence[str]) -> str:
    """A command line for a shell. Unlike `shlex.join`, it does not quote a word for its script."""
    return " ".join(
        word if word and all(c.isalnum() or c in "@%+=:,./-_" for c in word) else _quoted(word)
        for word in words
    )


def _quoted(word: str) -> str:
    return "'" + word.replace("'", "'\\''") + "'"


def is_option(word: str) -> bool:
    return word.startswith("-") and len(word) > 1 and not word[1].isdigit() and " " not in word[:3]


class Choice(click.ParamType[T]):
    """One of a few words, in any letter case or by an alias."""

    name = "choice"

    def __init__(self, choices: Sequence[T], aliases: Mapping[str, T] | None = None) -> None:
        self.choices = choices
        self._aliases = aliases or {}

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{'|'.join(self.choices)}]"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> T:
        spellings: dict[str, T] = {**{word: word for word in self.choices}, **self._aliases}
        for spelling, choice in spellings.items():
            if fold(spelling) == fold(value):
                return choice
        raise click.BadParameter(f"there is no {value}. {suggestion(value, self.choices)}")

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


class Folder(click.ParamType[str]):
    """A folder's path, which shells complete. Whoever uses it says what is wrong with it."""

    name = "folder"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> "list[CompletionItem]":
        return click.Path(file_okay=False).shell_complete(ctx, param, incomplete)


def completions(options: Sequence[str], incomplete: str) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    return [CompletionItem(word) for word in options if fold(word).startswith(fold(incomplete))]
