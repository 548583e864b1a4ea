"""A campaign on disk: its settings, packs, files and journal, under one transaction."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from tablekeep.core.codec import decode
from tablekeep.core.data import ABSENT, Data, changes
from tablekeep.core.errors import Error, Invalid, NoCampaign
from tablekeep.core.game import Game
from tablekeep.games import GAMES, PROGRAMS
from tablekeep.store.disk.cache import digest
from tablekeep.store.disk.files import YAML_SUFFIXES, Files, is_yaml, joined, stem
from tablekeep.store.disk.lock import locked
from tablekeep.store.disk.resources import schema_line
from tablekeep.store.disk.transaction import commit, recover
from tablekeep.store.journal.journal import Journal
from tablekeep.store.journal.lines import KEPT, Edit
from tablekeep.store.packs.content import Content
from tablekeep.store.packs.finding import Pack, PackFile, campaign_packs, default_ids
from tablekeep.store.packs.load import load_content
from tablekeep.store.schema.formats import Settings, refuse_newer
from tablekeep.store.schema.loading import SETTINGS, LoadedFile, apply_schema, schema_of
from tablekeep.store.schema.shape import with_keys_renamed
from tablekeep.store.yaml.document import YamlDocument
from tablekeep.store.yaml.read import parse

CAMPAIGN_VARIABLE = "TABLEKEEP_CAMPAIGN"


def is_campaign(folder: str) -> bool:
    return any(os.path.lexists(os.path.join(folder, SETTINGS + end)) for end in YAML_SUFFIXES)


def init_commands(game: str | None = None) -> str:
    """The command that starts a campaign of `game`, or those of every game, for a hint."""
    *others, last = (f"`{name} init`" for name, each in PROGRAMS.items() if game in (None, each.id))
    return f"{', '.join(others)} or {last}" if others else last


def find_campaign(directory: str | None) -> str | None:
    """The folder given, else the one in TABLEKEEP_CAMPAIGN, else the nearest upwards."""
    if named := directory or os.environ.get(CAMPAIGN_VARIABLE):
        if is_campaign(named):
            return named
        given = "-C" if directory else CAMPAIGN_VARIABLE
        raise NoCampaign(
            f"{named} has no campaign.yaml.",
            f"Point {given} at a campaign's folder, or start one with {init_commands()}.",
        )
    folder = os.getcwd()
    while not is_campaign(folder):
        if folder == (folder := os.path.dirname(folder)):
            return None
    return folder


class Campaign:
    """Reads see staged changes; nothing reaches the disk until the transaction ends well."""

    def __init__(self, root: str, extra: Sequence[Pack] = ()) -> None:
        self.root = os.path.realpath(root)
        self.extra = extra
        self._open = False
        self._forget()

    def _forget(self) -> None:
        self.files = Files(self.root)
        self.journal = Journal(self.files)
        self.edits: list[Edit] = []
        """What the current command has changed, for its journal line."""
        self._loaded: dict[str, LoadedFile | Invalid] = {}
        self._settings: Settings | None = None
        self._content: Content | None = None

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        """Hold the lock and, if `write`, commit at the end. Inside another, join that one."""
        if self._open:
            yield
            return
        with locked(self.root, create=write):
            recover(self.root)
            self._open = True
            try:
                yield
                if write:
                    commit(self.files, self.journal.file, self.journal.pending())
            finally:
                self._open = False
                self._forget()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """For a long look, in which no command should wait: the lock is held only while the state's
        bytes are read. A transaction inside joins it, and writes nothing."""
        try:
            with locked(self.root, create=False):
                recover(self.root)
                self._read_ahead()
            self._open = True
            yield
        finally:
            self._open = False
            self._forget()

    def _read_ahead(self) -> None:
        """What cannot be read is reported by whatever then needs it."""
        with suppress(Error, OSError):
            _ = self.journal.sizes  # it only grows, so its sizes fix what will be read of it
            for folder in ("", *(kind.name for kind in self.game.kinds if kind.home == "folder")):
                for path in self.files.yaml_files(folder):
                    self.files.read(path)

    @property
    def settings(self) -> Settings:
        if self._settings is None:
            self._settings = decode(Settings, self.load(self.settings_path).require_valid().data)
        return self._settings

    @property
    def game(self) -> Game:
        return GAMES[self.settings.game]

    @property
    def settings_path(self) -> str:
        return self.files.by_id("").get(SETTINGS, f"{SETTINGS}.yaml")

    def packs(self) -> list[Pack]:
        settings = self.settings
        listed = default_ids(settings.game) if settings.packs is None else settings.packs
        own = campaign_packs(self.files, listed, self.load(self.settings_path).document)
        return [*own, *(pack for pack in self.extra if pack.place not in [p.place for p in own])]

    def house_rules(self) -> PackFile:
        document = self.load(self.settings_path).document
        file = PackFile(document.file, document.raw)
        file.document = document
        return file

    @property
    def content(self) -> Content:
        if self._content is None:
            game = self.settings.game
            self._content = load_content(game, self.packs(), self.house_rules())
        return self._content

    def path(self, folder: str, id: str) -> str:
        return self.files.by_id(folder).get(id) or joined(folder, f"{id}.yaml")

    def schema_of(self, path: str) -> str | None:
        return SETTINGS if path == self.settings_path else schema_of(path, self.settings.game)

    def load(self, path: str) -> LoadedFile:
        if path not in self._loaded:
            try:
                self._loaded[path] = self.read(parse(self.files.read(path) or b"", path))
            except Invalid as invalid:  # finding the fault can be slow, so it is done once
                self._loaded[path] = invalid
        if isinstance(loaded := self._loaded[path], Invalid):
            raise loaded
        return loaded

    def read(self, document: YamlDocument) -> LoadedFile:
        name = self.schema_of(document.file)
        if name == SETTINGS:
            refuse_newer(document)
        return apply_schema(document, name, self._resolve)

    def _resolve(self, among: str, text: str, loosely: bool) -> str:
        return self.content.resolve(among, text, loosely)  # the packs load only if they are needed

    def data(self, path: str) -> Data:
        return ABSENT if self.files.read(path) is None else self.load(path).data

    def change(self, path: str, before: Data, after: Data) -> None:
        """Stage the step from `before` to `after`, where ABSENT means that there is no file."""
        if before == after:
            return
        document = None
        if before is ABSENT:
            from tablekeep.store.yaml.write import dump

            name = self.schema_of(path)
            document = parse(dump(after, schema_line(name, path) if name else "").encode(), path)
        elif after is not ABSENT:
            from tablekeep.store.yaml.edit import edit

            document = self.load(path).document
            if renamed := self.load(path).renamed:  # an edit finds its place by the keys of today
                keyed = with_keys_renamed(document.data, renamed)
                document = edit(document, document.data, keyed)
            document = edit(document, before, after)
        self.write(path, document.raw if document else None, before, after)
        if document:
            self._loaded[path] = self.read(document)

    def write(
        self, path: str, content: bytes | None, before: Data = ABSENT, after: Data = ABSENT
    ) -> None:
        """Stage a file's bytes, and note for the journal how they and its values differ."""
        old = self.files.read(path)
        self.files.stage(path, content)
        if old is None or is_yaml(path):
            self.edits.append(Edit.of(path, old, content, changes(before, after)))
        else:  # a picture would swell the line, and git stores a copy of one at no cost
            self.files.stage(joined(KEPT, kept := digest(old)), old)
            self.edits.append(Edit.of(path, None, content, ()).replace(replaced=kept))
        self._loaded.pop(path, None)
        if stem(path) == SETTINGS or self.schema_of(path) is None:
            # The settings or a pack: all that was read may now mean something else.
            self._loaded.clear()
            self._settings = self._content = None

    def write_in_pack(self, path: str, content: bytes | None) -> None:
        """As `write`, for a file that may be a picture, or YAML that cannot be read."""
        self.write(path, content, *(_data(path, raw) for raw in (self.files.read(path), content)))


def _data(path: str, raw: bytes | None) -> Data:
    with suppress(Invalid):  # loading the packs reports it, with every other problem
        if raw is not None and is_yaml(path):
            return PackFile(path, raw).data
    return ABSENT
