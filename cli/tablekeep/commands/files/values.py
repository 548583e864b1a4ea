"""Reading and changing single values, for scripts and for overruling a rule."""

import json
from typing import TYPE_CHECKING

import click

from tablekeep.commands.declare import action, query
from tablekeep.commands.parsing.arguments import completions
from tablekeep.commands.running.request import Request
from tablekeep.core.data import ABSENT, dotted, merged
from tablekeep.core.errors import Refusal, Usage
from tablekeep.core.events import Event
from tablekeep.store import values
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.yaml.read import parse_value
from tablekeep.views.report import Report

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Value(Report):
    """One value of a campaign's file."""

    file: str
    """The file that holds it."""
    key: str
    """Its key, with dots between levels."""
    value: object
    """The value."""

    def show(self) -> str:
        value = self.value
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _files(ctx: click.Context, param: click.Parameter, typed: str) -> "list[CompletionItem]":
    from tablekeep.commands.parsing.completion import known_files

    return completions(known_files(ctx), typed)


@query("wo get characters/grok stress", "wo get grok actions.smash", "wo get campaign rules.stress")
@click.argument("file", shell_complete=_files)
@click.argument("key", default=".")
def get(request: Request, file: str, key: str) -> Value:
    """Print one value bare, or a list or a whole file as JSON.

    The `rules` of `campaign` are those in force, the packs' values included.
    """
    campaign = request.saved
    file = values.find_file(campaign, file)
    data = campaign.load(file).require_valid().data
    if file == campaign.settings_path and key.startswith("rules"):
        data = merged(data, {"rules": campaign.content.entries("rules")})
    path = values.find_key(campaign, data, key)
    return Value(file=file, key=dotted(path), value=values.value_at(data, path, file))


@action(
    "wo set characters/grok stress 2", "wo set campaign rules.stress.max 8", name="set", mends=True
)
@click.argument("file", shell_complete=_files)
@click.argument("key")
@click.argument("value", required=False)
@click.option("--remove", is_flag=True, help="Remove the key instead.")
def set_value(
    request: Request, file: str, key: str, value: str | None, remove: bool
) -> list[Event]:
    """Change one value. VALUE is read as YAML: 3, true, some text, or [a, list]."""
    if remove == (value is not None) or key == ".":
        raise Usage("Give a key and either a value or --remove.", "See `tablekeep set --help`.")
    campaign = request.saved
    file = values.find_file(campaign, file)
    path = values.find_key(campaign, campaign.load(file).data, key)
    new = ABSENT if value is None else parse_value(value)
    if value and path[-1:] == ("name",):
        from tablekeep.store.links import keep_links

        keep_links(campaign, "/".join([without_suffix(file), *map(str, path[:-1])]), str(new))
    return [values.set_value(campaign, file, path, new, value or "")]


@action('wo rename old-marta "Marta the Hedge-witch"')
@click.argument("thing", shell_complete=_files)
@click.argument("name")
def rename(request: Request, thing: str, name: str) -> list[Event]:
    """Give anything a new name. Its id stays, and the links to it are kept."""
    from tablekeep.store import links

    if not (name := " ".join(name.split())):
        raise Usage("A name cannot be blank.", "See `tablekeep rename --help`.")
    return [links.rename(request.saved, thing, name)]


@action("wo adjust grok gold +1", "zone adjust ann health -4", mends=True)
@click.argument("who", shell_complete=_files)
@click.argument("key")
@click.argument("amount", metavar="±N", type=int)
def adjust(request: Request, who: str, key: str, amount: int) -> list[Event]:
    """Add to a number or take from it, with no rule applied."""
    campaign = request.saved
    file = values.find_file(campaign, who)
    data = campaign.load(file).require_valid().data
    path = values.find_key(campaign, data, key)
    old = values.value_at(data, path, file)
    if type(old) is not int:
        raise Refusal(f"{dotted(path)} in {file} is not a number.", "Change it with `set`.")
    return [values.set_value(campaign, file, path, old + amount, "")]
