"""Reports on packs: what is loaded, what they hold, and where each value came from."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from textwrap import shorten

from tablekeep.core.effects.effect import Ruled
from tablekeep.core.errors import Problem
from tablekeep.core.record import Record
from tablekeep.games import GAMES
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.homebrew.library import Library, PackEntry, SourcedValue
from tablekeep.store.yaml.write import inline
from tablekeep.views.core.effects.trying import rule_lines
from tablekeep.views.report import Named, Report
from tablekeep.views.warnings import Warned, warnings_of
from tablekeep.views.wording import Line, advice, aligned, counted, listed, toned, under

_KINDS_ACROSS = 4


class PackSummary(Named):
    """A pack that is loaded."""

    version: str
    """The pack's version."""
    folder: str
    """The pack's folder."""
    built_in: bool
    """Whether it comes with Tablekeep."""
    entries: int
    """How many entries and sections of the rules it defines or overrides."""


class PackOverview(Report):
    """The packs that are loaded, and how much there is of each kind."""

    game: str
    """The game that the packs are for."""
    packs: tuple[PackSummary, ...]
    """The packs, in the order in which they are laid over one another."""
    kinds: Mapping[str, int]
    """How many entries each kind has."""

    def show(self) -> Iterator[str | Line]:
        rows = [
            (p.id, p.version, _entries(p.entries), "built in" if p.built_in else f"{p.folder}/")
            for p in self.packs
        ]
        yield from aligned(rows)
        yield ""
        counts = [f"{kind} {number}" for kind, number in self.kinds.items()]
        yield from aligned(list(zip_longest(*[iter(counts)] * _KINDS_ACROSS, fillvalue="")))
        yield advice("List a kind's entries", "pack list KIND [--game GAME]")


class EntrySummary(Record):
    """An entry or a section of the rules."""

    kind: str
    """The entry's kind, or `rules`."""
    id: str
    """The entry's id."""
    name: str
    """The entry's name; empty for a section of the rules."""
    text: str
    """What the entry is or does."""
    packs: tuple[str, ...]
    """The pack that defines it, then those that patch it; `campaign.yaml` for a house rule."""


class EntryListing(Report):
    """Entries of the packs."""

    entries: tuple[EntrySummary, ...]
    """The entries, kind by kind, in the packs' order."""

    def show(self) -> list[str]:
        mixed = len({entry.kind for entry in self.entries}) > 1
        rows = [
            (
                f"{entry.kind}/{entry.id}" if mixed else entry.id,
                shorten(entry.name, 30, placeholder="…"),
                " + ".join(entry.packs),
            )
            for entry in self.entries
        ]
        return aligned(rows) or ["Nothing matches."]


class EntryDetail(Report):
    """An entry, a card or a section of the rules, with all overrides applied."""

    kind: str
    """The entry's kind, or `rules`."""
    id: str
    """The entry's id; for a card, the deck's id and the card's with `/` between."""
    data: object
    """The entry's keys and values."""
    values: tuple[SourcedValue, ...]
    """Each value with the file and line that it came from."""
    rule: tuple[str, ...] = ()
    """What the entry's effects do, in words."""

    def show(self) -> Iterator[str | Line]:
        yield f"{self.kind}/{self.id}"
        files = list(dict.fromkeys(value.file for value in self.values))
        ordered = sorted(self.values, key=lambda value: files.index(value.file))
        for file, values in groupby(ordered, lambda value: value.file):
            yield toned(f"from {file}", "aside")
            for value in values:
                text = value.value if isinstance(value.value, str) else inline(value.value)
                yield Line(text=f"{value.line:5}  {value.key}: {text}", hang=7)
        if self.rule:
            yield toned("Its rule", "aside")
            yield from map(under, self.rule)


class PacksChecked(Warned, Report):
    """Packs in which nothing is wrong."""

    packs: tuple[PackSummary, ...]
    """The packs that were checked."""
    campaign: bool
    """Whether a campaign's files were checked against them."""

    def show(self) -> Iterator[Line]:
        yield from self.warning_lines()
        own = [pack for pack in self.packs if not pack.built_in] or self.packs
        for pack in own:
            text = f"No problems in {pack.id} {pack.version} ({_entries(pack.entries)})."
            yield toned(text, "good")
        if self.campaign:
            yield toned("The campaign's files fit.", "good")


def overview(library: Library) -> PackOverview:
    kinds = {kind: len(library.content.entries(kind)) for kind in library.kinds}
    return PackOverview(game=library.game, packs=_summaries(library), kinds=kinds)


def listing(library: Library, entries: Sequence[PackEntry]) -> EntryListing:
    owners = {file: m.id for pack, m in library.layered.manifests for file in pack.files.values()}
    summaries = [
        EntrySummary.copied_from(
            entry,
            text=str(entry.data.get("text", "")),
            packs=tuple({owners.get(one.file, one.file.label): 0 for one in entry.stack.layers}),
        )
        for entry in entries
    ]
    return EntryListing(entries=tuple(summaries))


def detail(library: Library, found: PackEntry) -> EntryDetail:
    id, game = found.title.partition("/")[2], GAMES[library.game]
    kinds = (k for k in game.kinds if k.name == found.kind and issubclass(k.type, Ruled))
    rule = next((rule_lines(game, library.content, library.content[k][id]) for k in kinds), ())
    return EntryDetail(
        kind=found.kind, id=id, data=found.data, values=tuple(found.values()), rule=rule
    )


def checked(library: Library) -> PacksChecked:
    return PacksChecked(
        warnings=warnings_of(library.content),
        packs=_summaries(library),
        campaign=library.campaign is not None,
    )


def misfit_error_text(problems: Sequence[Problem]) -> tuple[str, str]:
    """The message and the hint for valid packs that a campaign's files do not fit."""
    things = list(dict.fromkeys(without_suffix(problem.file) for problem in problems))
    return (
        f"The packs are sound, but {listed(things)} {'do' if things[1:] else 'does'} not fit them.",
        "Put back what the pack lost, or mend the lines above.",
    )


def _summaries(library: Library) -> tuple[PackSummary, ...]:
    return tuple(
        PackSummary.copied_from(
            manifest,
            folder=pack.label,
            built_in=pack.built_in,
            entries=len(library.entries(pack=pack)),
        )
        for pack, manifest in library.layered.manifests
    )


def _entries(number: int) -> str:
    return counted(number, "entry", "entries")
