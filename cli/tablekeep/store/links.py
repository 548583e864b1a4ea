"""Following the links in a campaign's text, and keeping them through a rename."""

from collections.abc import Iterable

from tablekeep.core.data import Data
from tablekeep.core.errors import Ambiguous, Candidate, NotFound
from tablekeep.core.events import Subject
from tablekeep.core.links import Names, called, can_link, links_in, meant, relinked
from tablekeep.core.names import fold, suggestion
from tablekeep.store.campaign import Campaign
from tablekeep.store.check import state_paths
from tablekeep.store.disk.resources import schema
from tablekeep.store.events import Linked, Renamed
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.secrets import place_of, secret_names, things_now
from tablekeep.store.values import set_value


def names_now(campaign: Campaign) -> Names:
    return {thing.ref: thing.names for thing in things_now(campaign) if thing.names}


def follow(campaign: Campaign, line: JournalLine) -> tuple[JournalLine, list[Linked]]:
    """`line` made to be about what its text links to, and a word on any link that was a guess."""
    typed = _links([line.note, *(t for n in range(len(line.events)) for t in line.typed_texts(n))])
    names = names_now(campaign) if typed else {}
    found = {link: meant(link, names) for link in typed}
    guesses = [
        Linked(link=link, names=tuple(names[ref][0] for ref in refs))
        for link, refs in found.items()
        if [fold(names[ref][0]) for ref in refs] != [fold(link)]
    ]
    about = dict.fromkeys([*line.about, *(ref for refs in found.values() for ref in refs)])
    return line.replace(about=tuple(about)), guesses


def rename(campaign: Campaign, thing: str, name: str) -> Renamed:
    names = names_now(campaign)
    refs = called(thing, names)
    if not refs:
        known = (each[0] for each in names.values())
        missing = NotFound(f"Nothing in the campaign is called {thing}.", suggestion(thing, known))
        raise missing.among(thing, (Candidate(ref, tuple(each)) for ref, each in names.items()))
    if len(refs) > 1:
        raise Ambiguous(f"More than one thing is called {thing}.", f"Name one: {', '.join(refs)}.")
    file, keys = place_of(campaign, refs[0])
    files = keep_links(campaign, refs[0], name)
    set_value(campaign, file, (*keys, "name"), name, name)
    if not keys and "aliases" in schema(campaign.schema_of(file) or "campaign")["properties"]:
        # Another branch may be linking to the old name meanwhile.
        former = [each for each in names[refs[0]] if fold(each) != fold(name)]
        set_value(campaign, file, ("aliases",), former, "")
    renamed = Renamed(thing=refs[0], old=names[refs[0]][0], new=name, files=files)
    return renamed.concerning(Subject(refs[0], name, refs[0] in secret_names(campaign)))


def keep_links(campaign: Campaign, ref: str, name: str) -> tuple[str, ...]:
    """Rewrite the links to a thing that is about to be given `name`. Returns the files changed.

    The journal is left alone: each of its lines says what it was about.
    """
    paths = [path for path in state_paths(campaign) if b"[[" in (campaign.files.read(path) or b"")]
    names = names_now(campaign) if paths else {}
    is_its_own = can_link(name) and not set(called(name, names)) - {ref}
    shown = "" if is_its_own else " ".join(name.replace("[", "(").replace("]", ")").split())

    def rewritten(data: Data) -> Data:
        if isinstance(data, dict):
            return {key: rewritten(value) for key, value in data.items()}
        if isinstance(data, list):
            return list(map(rewritten, data))
        return relinked(data, target, shown) if isinstance(data, str) else data

    def target(link: str) -> str | None:
        if link == ref or meant(link, names) != [ref]:
            return None
        return name if is_its_own else ref

    changed = {
        p: after for p in paths if (after := rewritten(campaign.data(p))) != campaign.data(p)
    }
    for path, after in changed.items():
        campaign.change(path, campaign.data(path), after)
    return tuple(changed)


def _links(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(link for text in texts for link in links_in(text)))
