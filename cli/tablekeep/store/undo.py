"""Taking a step back, from what its journal lines recorded. No rule is run again."""

import json

from tablekeep.core.data import ABSENT, Data, dotted, lookup, replaced
from tablekeep.core.errors import Invalid, Problem, Refusal
from tablekeep.store.campaign import Campaign
from tablekeep.store.events import Redone, Undone
from tablekeep.store.files import is_yaml
from tablekeep.store.history import Step, stacks, step_id
from tablekeep.store.journal import Edit, Line, Value
from tablekeep.store.merging.branches import Place
from tablekeep.store.merging.disputes import is_counter
from tablekeep.store.merging.markers import comments
from tablekeep.store.yaml.read import parse


def undo(campaign: Campaign, line: Line) -> tuple[Line, Undone]:
    """Stage the undoing of the last step that stands. Returns `line` filled in, and the event."""
    lines = campaign.journal.lines()
    done = stacks(lines).done
    if not done:
        raise Refusal("There is nothing to undo.", "`log` shows what has happened.")
    step = done[-1]
    event = Undone(**_revert(campaign, step, lines))
    return line.replace(undoes=step_id(step[0]), step=_step_before(step, lines)), event


def redo(campaign: Campaign, line: Line) -> tuple[Line, Undone]:
    lines = campaign.journal.lines()
    undone = stacks(lines).undone
    if not undone:
        raise Refusal("There is nothing to redo.", "`redo` works only straight after `undo`.")
    step = undone[-1]
    event = Redone(**_revert(campaign, step, lines))
    return line.replace(redoes=step_id(step[0]), step=_step_before(step, lines)), event


def _step_before(step: Step, lines: list[Line]) -> int:
    return max((line.step for line in lines if line.id in step[0].parents), default=0)


def _revert(campaign: Campaign, step: Step, lines: list[Line]) -> dict[str, Data]:
    merged = _merged_since(step, lines)
    edits = [edit for line in step for edit in line.changes]
    for edit in reversed(edits):
        if not is_yaml(edit.file.rpartition("/")[2]) or f"/{edit.file}".count("/."):
            message = f"a line names {edit.file}, which is not a file of the campaign"
            raise Invalid.of([Problem("journal/log.jsonl", 1, message)])
        content = campaign.files.read(edit.file)
        # After a merge the same bytes may hold the other branch's change too.
        if edit.left(content) and not any(file == edit.file for file, _ in merged):
            _restore_bytes(campaign, edit, content or b"")
        else:
            _restore_values(campaign, edit, merged)
    first = original(step, lines)
    return {
        "command": first[0].command,
        "commands": len(first),
        "files": tuple(dict.fromkeys(edit.file for edit in edits)),
    }


def original(step: Step, lines: list[Line]) -> Step:
    """The commands that an undo or a redo is about, however many lie between."""
    seen = set()
    while (target := step[0].undoes or step[0].redoes) and target not in seen:
        seen.add(target)
        step = [line for line in lines if step_id(line) == target] or step
    return step


def _merged_since(step: Step, lines: list[Line]) -> dict[Place, Data]:
    """The values that `reconcile` has settled since `step`, each as the journal last left it."""
    latest: dict[Place, Data] = {}
    for line in lines[lines.index(step[-1]) + 1 :]:
        for edit in line.changes:
            for value in edit.values:
                place = Place(edit.file, value.key)
                if line.reconciles or place in latest:
                    latest[place] = value.new
    return latest


def _restore_bytes(campaign: Campaign, edit: Edit, content: bytes) -> None:
    old = edit.reversed(content)
    before = campaign.data(edit.file)
    after = ABSENT if old is None else campaign.read(parse(old, edit.file)).data
    campaign.write(edit.file, old, before, after)


def _restore_values(campaign: Campaign, edit: Edit, merged: dict[Place, Data]) -> None:
    before = after = campaign.data(edit.file)
    for value in edit.values:
        now = lookup(before, value.key)
        place = Place(edit.file, value.key)
        shared = place in merged or Place(edit.file, ()) in merged
        delta = _delta(value)
        if merged.get(place) == now and type(now) is int and delta and is_counter(campaign, place):
            merged[place] = now - delta
            after = replaced(after, value.key, now - delta)
        elif shared or now != value.new:
            raise _edited_since(edit, value, now, merged=shared)
        else:
            after = replaced(after, value.key, value.old)
    if after is ABSENT and _has_comments(campaign, edit.file):
        raise _edited_since(edit, Value(key=()), before, merged=False)
    campaign.change(edit.file, before, after)


def _has_comments(campaign: Campaign, file: str) -> bool:
    text = campaign.page(file).document.text
    return any("$schema=" not in comment for comment in comments(text))


def _delta(value: Value) -> int:
    old, new = (0 if number is ABSENT else number for number in (value.old, value.new))
    return new - old if isinstance(old, int) and isinstance(new, int) else 0


def _edited_since(edit: Edit, value: Value, now: Data, *, merged: bool) -> Refusal:
    how = "by another branch" if merged else "since"
    if not value.key or isinstance(now, dict | list) or now is ABSENT:
        what = f"{dotted(value.key)} in {edit.file}" if value.key else edit.file
        cause = f"{what} has been edited {how}"
    else:
        left, there = (json.dumps(v, ensure_ascii=False, default=str) for v in (value.new, now))
        cause = f"{dotted(value.key)} in {edit.file} has been edited {how}, from {left} to {there}"
    return Refusal(
        f"That step cannot be taken back: {cause}.",
        "Put the edit back and try again, or give the value that you want with `set`.",
    )
