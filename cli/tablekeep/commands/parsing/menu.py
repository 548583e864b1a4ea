"""Groups of commands that load only the one that runs."""

from collections.abc import Mapping, Sequence

import click

from tablekeep.commands.parsing.arguments import is_option
from tablekeep.commands.parsing.command import CommandWithExamples
from tablekeep.core.game import load
from tablekeep.core.names import fold, respelled, suggestion
from tablekeep.games import PROGRAMS

WHOLE_MENU = "tablekeep.whole_menu"
"""The key in `Context.meta` that has help list every command."""
_EARLY_FLAGS = ("--json", "--dry-run")


class Menu(CommandWithExamples, click.Group):
    """A group of commands, listed under headings.

    In `sections`, a command may be given by where to import it from `package`: `".clocks:clock"`.
    If `everyday` names some commands, `--help` lists only those, and `help` lists the sections.
    """

    def __init__(
        self,
        name: str,
        help: str,
        *,
        examples: Sequence[str],
        sections: Mapping[str, Mapping[str, str | click.Command]],
        everyday: str = "",
        package: str | None = None,
    ) -> None:
        settings = {"token_normalize_func": respelled, "help_option_names": ["-h", "--help"]}
        super().__init__(name, help=help, context_settings=settings)
        self.examples = examples
        self.sections = sections
        self.everyday = everyday.split()
        self._package = package
        self._places = {name: at for section in sections.values() for name, at in section.items()}

    def add(self, name: str, place: str) -> None:
        """One more command, at the end of the last section."""
        *_, last = self.sections
        self.sections = {**self.sections, last: {**self.sections[last], name: place}}
        self._places[name] = place

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._places)

    def get_command(self, ctx: click.Context | None, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._places:
            cmd_name = next((name for name in self._places if fold(name) == fold(cmd_name)), "")
        place = self._places.get(cmd_name)
        if isinstance(place, str):
            place = self._places[cmd_name] = load(place, self._package)
        assert not isinstance(place, str)
        return place

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        command = self.get_command(ctx, args[0])
        if command is None and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {args[0]}. {self._suggestion(args[0])}")
        return args[0], command, args[1:]

    def _suggestion(self, word: str) -> str:
        """A word that belongs to another program or to a group is no typo: `wo tick`."""
        if word in PROGRAMS:
            return f"`{word}` is a program of its own, so start the line with it."
        groups = (self.get_command(None, name) for name in self._places)
        paths = [f"{g.name} {word}" for g in groups if isinstance(g, Menu) and word in g._places]
        if paths:
            return f"Did you mean {' or '.join(paths[:3])}?"
        return suggestion(word, self._places, most=8)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, command_first(args))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """A menu's only option is `--help`, so the room goes to its commands."""
        is_short = self.everyday and not ctx.meta.get(WHOLE_MENU)
        sections = {"Everyday commands": self.everyday} if is_short else self.sections
        width = max(len(name) for names in sections.values() for name in names)
        for heading, names in sections.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [
                        (name.ljust(width), command.get_short_help_str(200))
                        for name in names
                        if (command := self.get_command(ctx, name))
                    ]
                )
        if is_short:
            formatter.write_paragraph()
            formatter.write_text(
                f"`{self.name} help` lists all {len(self._places)} commands. "
                "Add a command's name for its options."
            )


def command_first(args: list[str]) -> list[str]:
    """Move `-C DIR` and the like after the subcommand, so that they may come first, as in git."""
    index = 0
    while index < len(args) and args[index] in ("-C", *_EARLY_FLAGS):
        index += 2 if args[index] == "-C" else 1
    if index >= len(args) or is_option(args[index]):
        return args
    return [args[index], *args[:index], *args[index + 1 :]]
