"""Adding, updating and removing the packs that other people share."""

from collections.abc import Callable, Iterable, Mapping

import click

from tablekeep.commands.declare import Choice, command
from tablekeep.commands.running.request import Request, no_campaign
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Invalid, NotFound, Problem, Refusal, Usage
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import joined
from tablekeep.store.packs.finding import Pack, built_in, is_built_in
from tablekeep.store.saved_world import SavedWorld
from tablekeep.store.sharing import installing
from tablekeep.store.sharing.address import Address, parse_address, without_secrets
from tablekeep.store.sharing.contents import Contents
from tablekeep.store.sharing.events import PackMoved
from tablekeep.store.sharing.fitting import Before, fit
from tablekeep.store.sharing.origin import ORIGIN, origin_of
from tablekeep.views.report import Happened

path_option = click.option(
    "--path", metavar="DIR", help="The pack's folder, in a source that has several."
)
force_option = click.option(
    "--force", is_flag=True, help="Take cards that no pack has any more out of hands too."
)


@command(
    "tablekeep pack add ../swamp",
    "tablekeep pack add https://example.org/ann/swamp.git@v1.2",
    "tablekeep pack add shelf.zip --path swamp",
    writes=True,
    creates=True,
)
@click.argument("source", metavar="SOURCE[@TAG]", type=click.Path(readable=False))
@path_option
@force_option
def add(runner: Runner, source: str, path: str | None, force: bool) -> Happened:
    """Check a pack and copy it into the campaign, so that every clone has it.

    SOURCE is a git URL, a folder, a zip file or the id of a built-in pack. TAG is a tag, a branch
    or a commit. New cards are shuffled into the decks in play.
    """
    if runner.campaign is None:
        raise no_campaign(None)
    if is_built_in(source):
        return _change(runner, lambda c: [installing.add_built_in(c, built_in(source))], force)
    address = parse_address(source, path or "")
    found = _read(runner, address)
    return _change(runner, lambda campaign: [installing.add(campaign, address, found)], force)


@command(
    "tablekeep pack update --dry-run",
    "tablekeep pack update swamp@v2",
    "tablekeep pack update swamp --from swamp-2.zip",
    writes=True,
)
@click.argument("names", metavar="[PACK[@TAG]]...", nargs=-1)
@click.option("--from", "source", metavar="SOURCE[@TAG]", help="Take it from here from now on.")
@path_option
@click.option(
    "--edits",
    type=Choice(("keep", "drop")),
    help="What to do with your version of a file that the source has changed too.",
)
@force_option
def update(
    runner: Runner,
    names: tuple[str, ...],
    source: str | None,
    path: str | None,
    edits: installing.Edits | None,
    force: bool,
) -> Happened:
    """Bring added packs up to date, and say what changes in their entries and in the game.

    A pack stays at its TAG until you give another; @HEAD follows the newest commit. Files that
    only you have changed are kept. With --dry-run, it only says what would change.
    """
    if (source or path) and len(names) != 1:
        raise Usage("--from and --path are for one pack.", "Name that pack.")
    addresses = runner.look(lambda request: _addresses(request.saved, names, source, path))
    found = {name: _read(runner, address) for name, address in addresses.items()}

    def stage(campaign: Campaign) -> Iterable[PackMoved]:
        packs = {name: installing.find_installed(campaign, name) for name in addresses}
        for name, pack in packs.items():
            yield installing.update(campaign, pack, addresses[name], found[name], edits)

    return _change(runner, stage, force)


@command("tablekeep pack remove swamp", "tablekeep pack remove swamp --dry-run", writes=True)
@click.argument("name", metavar="PACK")
@force_option
def remove(runner: Runner, name: str, force: bool) -> Happened:
    """Take a pack out of the campaign, or say what still uses it. `undo` brings it back."""

    def stage(campaign: Campaign) -> list[PackMoved]:
        event = installing.remove(campaign, installing.find_installed(campaign, name))
        try:
            campaign.content  # noqa: B018  (loading it is the check)
        except Invalid as invalid:
            raise Refusal(
                f"Nothing was changed: other packs or house rules need {event.pack}.",
                "Remove or mend those first.",
                invalid.problems,
            ) from None
        return [event]

    return _change(runner, stage, force)


def _addresses(
    campaign: Campaign, names: tuple[str, ...], source: str | None, path: str | None
) -> dict[str, Address]:
    """Where to fetch each pack from, by its folder."""
    added = [pack.label for pack in campaign.packs() if not pack.built_in and ORIGIN in pack.files]
    if not (names or added):
        raise NotFound(
            "No pack here came from `pack add`.", "Name one, and its source with --from."
        )
    addresses = {}
    for name, _, tag in (typed.partition("@") for typed in names or added):
        pack = installing.find_installed(campaign, name)
        address = parse_address(source) if source else _noted_address(campaign, pack)
        addresses[pack.label] = address.replace(
            tag=tag or address.tag, folder=address.folder if path is None else path
        )
    return addresses


def _noted_address(campaign: Campaign, pack: Pack) -> Address:
    if pack.built_in:
        raise Refusal(f"{pack.label} is built in.", "It is updated with Tablekeep itself.")
    if (origin := origin_of(pack)) is None:
        raise NotFound(f"{pack.label} does not say where it came from.", "Say so with --from.")
    return origin.address(campaign.root)


def _read(runner: Runner, address: Address) -> Contents:
    """This may take long, so it is done while the campaign is not locked."""
    from tablekeep.store.sharing.sources import read_source

    return read_source(address, may_ask=runner.interactive)


def _change(
    runner: Runner, stage: Callable[[Campaign], Iterable[PackMoved]], force: bool
) -> Happened:
    """Let `stage` change the packs, and fit the game to them, as one step."""
    runner.words = list(map(without_secrets, runner.words))  # the journal keeps the command
    moved: list[PackMoved] = []

    def act(request: Request) -> Happened:
        campaign = request.saved
        before = Before(campaign)
        moved[:] = stage(campaign)
        if not campaign.edits:
            return Happened(events=())
        assert isinstance(request.world, SavedWorld)
        return Happened(events=(*moved, *fit(request.world, before, request.dice, force=force)))

    try:
        happened = runner.act(act, mends=True)
    except Invalid as invalid:
        sources = {f"{p.folder}/": joined(p.source, joined(p.path, "")) for p in moved if p.source}
        raise Invalid(
            f"Nothing was changed: {invalid.message}",
            "Have the lines above mended, then run the command again.",
            [_at_source(problem, sources) for problem in invalid.problems],
        ) from None
    return happened if happened.events else Happened(events=tuple(moved))


def _at_source(problem: Problem, sources: Mapping[str, str]) -> Problem:
    """The copy was never written, so the line is to be found where it came from."""
    for folder, source in sources.items():
        if problem.file.startswith(folder):
            return problem._replace(file=source + problem.file.removeprefix(folder))
    return problem
