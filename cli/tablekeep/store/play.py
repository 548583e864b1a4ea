"""One command's change to a campaign: run the rule, save, check, and journal it."""

from collections.abc import Iterable, Sequence

from tablekeep.core.codec import encode
from tablekeep.core.data import lookup
from tablekeep.core.errors import Problem, Refusal
from tablekeep.core.events import Event
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import is_yaml, stem, without_suffix
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.guard import require_reconciled
from tablekeep.store.saved_world import SavedWorld


def begin(campaign: Campaign, *, lenient: bool) -> SavedWorld:
    """The world to play in, unless branches have met that `reconcile` must settle first."""
    campaign.edits = []
    require_reconciled(campaign)
    return SavedWorld(campaign, lenient=lenient)


def save(world: SavedWorld) -> None:
    """Stage what the rules changed, and refuse it if `check` would."""
    campaign = world.campaign
    direct = [edit.file for edit in campaign.edits]
    problems = world.save()
    if any(edit.digest is None for edit in campaign.edits) or any(
        campaign.schema_of(path) in (None, "campaign") for path in direct
    ):
        problems += new_problems(campaign)
    elif direct:
        problems += _problems_in(campaign, direct)
    if problems:
        found = sorted(set(problems))
        raise Refusal(
            f"Nothing was changed: it would leave {found[0].file} invalid.",
            "Choose a value that the rules allow, or change the rule in campaign.yaml.",
            found,
        )


def completed(world: SavedWorld, line: JournalLine, events: Sequence[Event]) -> JournalLine:
    """The command's line for the journal, with its events and all that it changed."""
    campaign = world.campaign
    edited = [without_suffix(edit.file) for edit in campaign.edits if is_yaml(edit.file)]
    about = tuple(dict.fromkeys([*world.named(), *edited]))
    # What one command both makes and removes cannot be hidden later, and needs no reference.
    subjects = [
        [each for each in event.subjects if _has_a_file(campaign, each.ref, edited)]
        for event in events
    ]
    secrets = {ref: name for ref in about if (name := _name_if_secret(campaign, ref))}
    return line.replace(
        events=tuple(map(encode, events)),
        subjects=tuple(tuple(each.ref for each in listed) for listed in subjects),
        about=about,
        secret=bool(secrets),
        secrets=secrets | {s.ref: s.name for listed in subjects for s in listed if s.secret},
        changes=tuple(campaign.edits),
    )


def _has_a_file(campaign: Campaign, ref: str, edited: Sequence[str]) -> bool:
    folder, _, id = ref.partition("/")
    return "/" in id or not id or ref in edited or id in campaign.files.by_id(folder)


def _name_if_secret(campaign: Campaign, ref: str) -> str | None:
    folder, _, id = ref.rpartition("/")
    data = campaign.data(campaign.path(folder, id))
    return str(data.get("name") or id) if lookup(data, ("secret",)) is True else None


def _problems_in(campaign: Campaign, paths: Iterable[str]) -> list[Problem]:
    from tablekeep.store.check import check_thing

    kinds = {k.name: k for k in campaign.game.kinds if k.in_campaign}
    world = SavedWorld(campaign, lenient=True)
    return [
        problem
        for path in paths
        for problem in check_thing(world, kinds[campaign.schema_of(path) or ""], stem(path))
    ]


def new_problems(campaign: Campaign) -> list[Problem]:
    """A removal, a house rule or a pack can break any file; old problems are not its doing."""
    from tablekeep.store.check import check_campaign

    problems = check_campaign(campaign)
    if not problems:
        return []
    old = {(p.file, p.message) for p in check_campaign(Campaign(campaign.root))}
    return [problem for problem in problems if (problem.file, problem.message) not in old]
