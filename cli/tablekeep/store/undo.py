"""Taking a step back, from what its journal lines recorded. No rule is run again."""

import json
from collections.abc import Collection, Sequence

from tablekeep.core.data import ABSENT, Data, dotted, lookup, replaced
from tablekeep.core.errors import Invalid, Problem, Refusal
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.files import is_yaml
from tablekeep.store.disk.transaction import JOURNAL
from tablekeep.store.events import Redone, Undone
from tablekeep.store.journal.history import Stacks, Step, has_forked, stacks, step_id
from tablekeep.store.journal.lines import Edit, Line
from tablekeep.store.merging.branches import Branches, Place
from tablekeep.store.merging.markers import comments
from tablekeep.store.merging.places import put, rules_of, value_at
from tablekeep.store.merging.reverting import shared_values
from tablekeep.store.merging.values import Clash
from tablekeep.store.yaml.read import parse


def undo(campaign: Campaign, line: Line) -> tuple[Line, Undone]:
    """Stage the undoing of the last step that stands. Returns `line` filled in, and the event."""
    history = stacks(campaign.journal.lines())
    if not history.done:
        raise Refusal("There is nothing to undo.", "`log` shows what has happened.")
    step = history.done[-1]
    line, event = _revert(campaign, history, step, line, Undone)
    return line.replace(undoes=step_id(step[0])), event


def redo(campaign: Campaign, line: Line) -> tuple[Line, Undone]:
    history = stacks(campaign.journal.lines())
    if not history.undone:
        raise Refusal("There is nothing to redo.", "`redo` works only straight after `undo`.")
    step = history.undone[-1]
    line, event = _revert(campaign, history, step, line, Redone)
    return line.replace(redoes=step_id(step[0])), event


def _revert(
    campaign: Campaign, history: Stacks, step: Step, line: Line, event: type[Undone]
) -> tuple[Line, Undone]:
    lines = campaign.journal.lines()
    edits = [edit for taken in step for edit in taken.changes]
    files = tuple(dict.fromkeys(edit.file for edit in edits))
    for file in files:
        if not is_yaml(file.rpartition("/")[2]) or "/." in f"/{file}":
            message = f"a line names {file}, which is not a file of the campaign"
            raise Invalid.of([Problem(JOURNAL, 1, message)])
    shared = _restore_shared(campaign, history, step, files) if has_forked(lines) else ()
    for edit in reversed(edits):
        content = campaign.files.read(edit.file)
        # After a merge the same bytes may hold the other branch's change too.
        if edit.left(content) and not any(file == edit.file for file, _ in shared):
            _restore_bytes(campaign, edit, content or b"")
        else:
            _restore_values(campaign, edit, shared)
    commands = history.original(step)
    before = max((other.step for other in lines if other.id in step[0].parents), default=0)
    return line.replace(step=before), event(
        command=commands[0].command, commands=len(commands), files=files
    )


def _restore_shared(
    campaign: Campaign, history: Stacks, step: Step, files: Sequence[str]
) -> Collection[Place]:
    """Take the step's part out of each value that another branch changed too."""
    branches = Branches(campaign.journal.lines())
    for line in branches.lines:
        if line.reconciles and branches.knew(line, step[0]):
            for event in line.events:
                if event.get("how") == "kept" and event.get("file") in files:
                    raise _chosen_since(str(event["file"]))
    shared = shared_values(campaign, branches, history, step)
    for place, (left, value) in shared.items():
        if isinstance(value, Clash):
            raise _chosen_since(place.file)
        if (now := value_at(campaign, place)) != left:
            raise _edited_since(place, left, now)
    for place, (_, value) in shared.items():
        put(campaign, place, value)
    return shared


def _restore_bytes(campaign: Campaign, edit: Edit, content: bytes) -> None:
    try:
        old = edit.reversed(content)
    except UnicodeEncodeError:
        problem = Problem(JOURNAL, 1, f"the text that a line keeps of {edit.file} is damaged")
        raise Invalid.of([problem]) from None
    before = campaign.data(edit.file)
    after = ABSENT if old is None else campaign.read(parse(old, edit.file)).data
    campaign.write(edit.file, old, before, after)


def _restore_values(campaign: Campaign, edit: Edit, shared: Collection[Place]) -> None:
    before = after = campaign.data(edit.file)
    rules = rules_of(campaign, edit.file)
    for value in edit.values:
        if Place(edit.file, rules.unit(value.key)) not in shared:
            if (now := lookup(before, value.key)) != value.new:
                raise _edited_since(Place(edit.file, value.key), value.new, now)
            after = replaced(after, value.key, value.old)
    if after is ABSENT and _has_comments(campaign, edit.file):
        raise _edited_since(Place(edit.file, ()), ABSENT, before)
    campaign.change(edit.file, before, after)


def _has_comments(campaign: Campaign, file: str) -> bool:
    text = campaign.load(file).document.text
    return any("$schema=" not in comment for comment in comments(text))


def _edited_since(place: Place, left: Data, now: Data) -> Refusal:
    what = f"{dotted(place.key)} in {place.file}" if place.key else place.file
    how = ""
    if place.key and not any(v is ABSENT or isinstance(v, dict | list) for v in (left, now)):
        how = ", from {} to {}".format(*(json.dumps(v, ensure_ascii=False) for v in (left, now)))
    return Refusal(
        f"That step cannot be taken back: {what} has been edited since{how}.",
        "Put the edit back and try again, or give the value that you want with `set`.",
    )


def _chosen_since(file: str) -> Refusal:
    return Refusal(
        f"That step cannot be taken back: a conflict between branches in {file} was settled since.",
        "Give the value that you want with `set`, or go back to before the merge with git.",
    )
