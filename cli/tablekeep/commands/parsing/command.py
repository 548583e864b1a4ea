"""What every command does with its words: help, negative numbers, options given twice."""

import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

import click

from tablekeep.commands.parsing.arguments import as_typed, is_option
from tablekeep.commands.parsing.options import PREFIX
from tablekeep.core.errors import Usage
from tablekeep.core.names import respelled
from tablekeep.views import terminal

TYPED_WORDS = "tablekeep.typed_words"
"""The key in `Context.meta` of a command's words, as the journal keeps them."""
_HAS_NO_OPTIONS = "tablekeep.has_no_options"


def _show_help(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        terminal.write(ctx.get_help())
        ctx.exit()


_HELP = click.Option(
    ["-h", "--help"],
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_help,
    help="Show this help.",
)


class CommandWithExamples(click.Command):
    """A command or group whose help opens with examples."""

    examples: Sequence[str] = ()
    _all_params: list[click.Parameter] | None = None

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        if self._all_params is None:  # click searches them for duplicates whenever it is asked
            self._all_params = super().get_params(ctx)
        return self._all_params

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return _HELP  # click's own looks for translations, which takes longer than a roll

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples" if len(self.examples) > 1 else "Example"):
            for example in self.examples:
                quoted = example.replace("'", '"') if sys.platform == "win32" else example
                formatter.write(f"  {quoted}\n")
        formatter.write_paragraph()
        super().format_help(ctx, formatter)


class Command(CommandWithExamples):
    """A command that does something, for `game` or, if that is None, for every game."""

    game: str | None = None

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        # `Options` has the defaults, which click is slow to give. `help` shares its `meta`.
        if ctx.meta.get(_HAS_NO_OPTIONS) is ctx:
            return [param for param in self.params if not param.name.startswith(PREFIX)]
        return super().get_params(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        options: list[list[str]] = []
        arguments: list[str] = []
        ctx.meta[TYPED_WORDS] = []
        for words in self._phrases(args):
            if words[0] == "--":
                arguments += words[1:]
            elif is_option(words[0]):
                options.append(words)
            else:
                arguments += words
            if not words[0].startswith("-C"):  # a place on this machine means nothing in a clone
                ctx.meta[TYPED_WORDS] += words
        ctx.meta[_HAS_NO_OPTIONS] = None if options else ctx
        # The arguments go after `--`, so that click does not take `-2` for an option.
        rest = super().parse_args(ctx, [*chain(*options), "--", *arguments])
        if len(options) > 1 and len(options) > len(self._given_options(ctx)):
            self._refuse_contradictions(ctx, options)
        return rest

    @cached_property
    def _value_counts(self) -> dict[str, int]:
        return {
            respelled(name): param.nargs
            for param in self.params
            if isinstance(param, click.Option) and not (param.is_flag or param.count)
            for name in param.opts
        }

    def _phrases(self, args: list[str]) -> Iterator[list[str]]:
        """The words in groups: an argument, an option with its values, or `--` with the rest."""
        rest = iter(args)
        for word in rest:
            count = self._value_counts.get(respelled(word), 0)
            values = list(rest if word == "--" else islice(rest, count))
            if len(values) < count:
                raise click.BadOptionUsage(word, f"{word} needs a value.")
            yield [word, *values]

    def _given_options(self, ctx: click.Context) -> set[str]:
        return {
            param.name
            for param in self.params
            if isinstance(param, click.Option)
            and ctx.get_parameter_source(param.name) is click.ParameterSource.COMMANDLINE
        }

    def _refuse_contradictions(self, ctx: click.Context, options: list[list[str]]) -> None:
        """Refuse two values for an option that takes one. Click would keep the last in silence."""
        parser = self.make_parser(ctx)
        earlier: dict[str, tuple[list[str], object]] = {}
        for words in options:
            values, _, (option, *_) = parser.parse_args(list(words))
            assert isinstance(option, click.Option)
            if option.multiple or option.count:
                continue
            value = option.type_cast_value(ctx, values[option.name])
            first_words, first_value = earlier.setdefault(option.name, (words, value))
            if value != first_value:
                raise Usage(
                    f"`{as_typed(first_words)}` and `{as_typed(words)}` cannot both be given: "
                    "the option takes one value.",
                    "Keep the one that you mean, and leave the other out.",
                )
