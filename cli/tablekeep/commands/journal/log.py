"""Reading the journal."""

from collections.abc import Callable

import click

from tablekeep.commands.declare import query
from tablekeep.commands.running.request import Request
from tablekeep.core.errors import Ambiguous, NotFound
from tablekeep.core.names import fold, slug, suggestion
from tablekeep.store import values
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import without_suffix
from tablekeep.store.git import repository
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.journal.reading import line_ids
from tablekeep.views import terminal
from tablekeep.views.story import Log, Story


@query(
    "wo log -n 10",
    "wo log --character grok --session 3",
    "wo log --since HEAD~1 --players",
    players=True,
)
@click.option("-n", "--last", type=click.IntRange(1), metavar="N", help="Only the last N.")
@click.option("--character", metavar="NAME", help="Only what concerns this character.")
@click.option("--clock", metavar="NAME", help="Only what concerns this clock.")
@click.option("--about", metavar="NAME", help="Only what concerns this thing, of any kind.")
@click.option("--session", type=click.IntRange(0), metavar="N", help="Only this game session.")
@click.option("--since", metavar="REV", help="Only what this git revision does not have.")
def log(
    request: Request,
    last: int | None,
    character: str | None,
    clock: str | None,
    about: str | None,
    session: int | None,
    since: str | None,
) -> Log:
    """Tell what has happened, oldest first."""
    campaign = request.saved
    takes_all = request.players or character or clock or about or since or session is not None
    lines = campaign.journal.lines(lambda latest: last and not takes_all and len(latest) >= last)
    for problem in () if request.players else campaign.journal.damage():
        terminal.write(str(problem), stderr=True)
    story = Story(campaign, lines, players=request.players)
    people = campaign.game.cast or "characters"
    subjects = [character and f"{people}/{character}", clock and f"clocks/{clock}", about]
    filters = [_concerns(request, story, name) for name in subjects if name]
    if session is not None:
        filters.append(lambda line: story.sessions[line.id] == session)
    if since:
        old = _ids_at(campaign, since)
        filters.append(lambda line: line.id not in old)
    lines = [line for line in story.lines if all(passes(line) for passes in filters)]
    return Log(entries=story.tell(lines, last))


def _concerns(request: Request, story: Story, name: str) -> Callable[[JournalLine], bool]:
    try:
        things = {without_suffix(values.find_file(request.saved, name))}
    except (NotFound, Ambiguous) as error:
        if isinstance(error, Ambiguous) and not request.players:
            raise
        things = set()
    # What has been removed has no file, but still has a past.
    folder, _, id = name.rpartition("/")
    past = {thing for line in story.lines for thing in line.about if thing.startswith(folder)}
    things = things or {t for t in past if fold(t.rpartition("/")[2]) == fold(slug(id, ""))}
    # To players, a secret thing is one that never was.
    things = {thing for thing in things if not (story.players and story.secrets.hides([thing]))}
    if not things:
        known = sorted(thing.rpartition("/")[2] for thing in past if story.may_name(thing))
        raise NotFound(f"The journal knows no {id}.", suggestion(id, known)).among(id, known)
    return lambda line: any(map(line.concerns, things))


def _ids_at(campaign: Campaign, revision: str) -> set[str]:
    commit = repository.commit_of(campaign.root, revision)
    texts = (repository.show(campaign.root, commit, path) or b"" for path in campaign.journal.sizes)
    return {id for text in texts for id in line_ids(text)}
