"""Taking a step back, from what its journal lines recorded. No rule is run again."""

import json
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import takewhile
from typing import TypeAlias

from tablekeep.core.data import ABSENT, Data, dotted, lookup, replaced
from tablekeep.core.errors import Invalid, Problem, Refusal
from tablekeep.store.campaign import Campaign
from tablekeep.store.disk.cache import digest
from tablekeep.store.disk.files import is_yaml
from tablekeep.store.disk.transaction import JOURNAL
from tablekeep.store.events import Redone, Undone
from tablekeep.store.journal.history import Ancestry, Stacks, Step, stacks, step_id
from tablekeep.store.journal.lines import KEPT, Edit, JournalLine, ValueChange
from tablekeep.store.merging.changes import (
    Place,
    amount,
    as_number,
    changes_of,
    is_number,
    touches,
)
from tablekeep.store.merging.kinds import rules_of, within_limit
from tablekeep.store.merging.markers import comments
from tablekeep.store.merging.values import Conflict, merge
from tablekeep.store.packs.finding import is_in_a_pack
from tablekeep.store.yaml.read import parse

Passing: TypeAlias = Callable[[JournalLine], bool]


def _is_aside(history: Stacks, passing: Passing, step: Step) -> bool:
    """Whether it only rolled dice or on a table, and so left nothing to take back."""
    return all(line.aside and not line.changes and passing(line) for line in history.original(step))


def latest_steps(
    campaign: Campaign, count: int, *, redoing: bool
) -> tuple[list[JournalLine], Stacks]:
    """The journal back to before the last `count` steps that can be undone, or redone."""

    def reaches(lines: list[JournalLine]) -> bool:
        history, ids = stacks(lines), {line.id for line in lines}
        steps = (history.undone if redoing else history.done)[-count:]
        origins = [history.steps.get(history.origin(step)) for step in steps]
        is_all = len(steps) == count or (redoing and history.has_new_step)
        return is_all and all(o and o[0] is not lines[0] and ids & {*o[0].parents} for o in origins)

    lines = campaign.journal.lines(reaches)
    campaign.journal.require_whole()  # or an older step would be taken for the last
    return lines, stacks(lines)


def travel(
    campaign: Campaign, line: JournalLine, *, redoing: bool, passing: Passing | None = None
) -> tuple[JournalLine, Undone]:
    """Stage one undo or redo. Returns `line` filled in, and the event.

    It goes past those rolls that changed nothing for which `passing` holds, and leaves them.
    """
    depth = 1
    while True:
        lines, history = latest_steps(campaign, depth, redoing=redoing)
        steps = (history.undone if redoing else history.done)[::-1][:depth]
        passed = list(takewhile(partial(_is_aside, history, passing), steps)) if passing else []
        if len(passed) < depth:
            break
        depth *= 4
    if redoing and not steps:
        raise Refusal("There is nothing to redo.", "`redo` works only straight after `undo`.")
    if not steps:
        raise Refusal("There is nothing to undo.", "`log` shows what has happened.")
    passed = passed if len(passed) < len(steps) else []
    step = steps[len(passed)]
    require_plain_files(step)
    restore(campaign, step, _restore_merged(campaign, lines, history, step))
    before = max((other.step for other in lines if other.id in step[0].parents), default=0)
    event = event_of(history, step, Redone if redoing else Undone)
    event = event.replace(passed_over=tuple(history.original(s)[0].command for s in passed[::-1]))
    return reversing(history, step, line).replace(step=before), event


def reversing(history: Stacks, step: Step, line: JournalLine) -> JournalLine:
    """`line`, saying what it takes back."""
    origin = history.origin(step)
    count = history.reversals[origin]
    line = line.replace(reversal=f"{origin}/{count + 1}" if count else "")
    return line.replace(**{"redoes" if step[0].undoes else "undoes": step_id(step[0])})


def event_of(history: Stacks, step: Step, kind: type[Undone]) -> Undone:
    commands = history.original(step)
    return kind(
        command=commands[0].command,
        commands=len(commands),
        files=tuple(dict.fromkeys(edit.file for line in step for edit in line.changes)),
        of_undo=bool(step[0].undoes) != (kind is Redone),
    )


def require_plain_files(step: Step) -> None:
    for file in (edit.file for line in step for edit in line.changes):
        is_of_a_pack = is_in_a_pack(file) and "/.git" not in file.lower()
        if not is_of_a_pack and (not is_yaml(file) or "/." in f"/{file}"):
            message = f"a line names {file}, which is not a file of the campaign"
            raise Invalid.of([Problem(JOURNAL, 1, message)])


def restore(campaign: Campaign, step: Step, shared: Collection[Place]) -> None:
    """Put back all that the step changed, but for the `shared` values, which others changed too."""
    for edit in reversed([edit for line in step for edit in line.changes]):
        content = campaign.files.read(edit.file)
        # The same bytes may hold another's change too.
        if edit.left(content) and not any(file == edit.file for file, _ in shared):
            _restore_bytes(campaign, edit, content or b"")
        elif is_in_a_pack(edit.file) and not edit.values:
            raise edited_since(Place(edit.file, ()), ABSENT, ABSENT)
        else:
            _restore_values(campaign, edit, shared)


def _restore_merged(
    campaign: Campaign, lines: Sequence[JournalLine], history: Stacks, step: Step
) -> Collection[Place]:
    """Take the step's part out of each value that another branch changed too, or put it back."""
    graph, commands, sign = Ancestry(lines), step, -1
    for _ in lines:  # back through undos and redos, to the step that they are about
        earlier = history.steps.get(commands[0].undoes or commands[0].redoes)
        if commands[0].picked or not earlier:
            break
        commands, sign = earlier, -sign
    others = [
        line
        for line in lines
        if not (graph.knew(commands[-1], line) or line.undoes or line.redoes)
        if step_id(line) not in history.cancelled
    ]
    places = {place: None for line in commands for place, _ in changes_of(line)} if others else {}
    kept = {e.get("file") for line in others for e in line.events if e.get("how") == "kept"}
    for file in kept & {place.file for place in places}:
        raise _chosen_since(str(file))
    shared = [place for place in places if any(touches(line, place) for line in others)]
    for place in shared:
        _restore_one(campaign, place, lines, commands, others, sign)
    return shared


def _restore_one(
    campaign: Campaign,
    place: Place,
    lines: Sequence[JournalLine],
    commands: Step,
    others: Sequence[JournalLine],
    sign: int,
) -> None:
    data, way = campaign.data(place.file), rules_of(campaign, place.file).way(place.key)
    now, excess = lookup(data, place.key), 0
    own = [value for line in commands for changed, value in changes_of(line) if changed == place]
    old, new = (own[0].old, own[-1].new)[::sign]
    rivals = [line for line in others if touches(line, place)]
    theirs = [v.new for n in rivals if not n.reconciles for p, v in changes_of(n) if p == place]
    value: Data = now
    if way == "count" and is_number(old, new, now) and any(line.reconciles for line in rivals):
        last = [v for line in lines for changed, v in changes_of(line) if changed == place][-1]
        if now != last.new:
            raise edited_since(place, last.new, now)
        total = as_number(now) + as_number(last.excess) + sign * amount(commands, place)
        summed = replaced(data, place.key, total)
        value = within_limit(campaign, place.file, summed, place.key, data)
        excess = total - value
    elif not (now == old and now in theirs) and not (way == "fleeting" and now != old):
        value = merge(way, old, now, new)  # otherwise the other branch's word stands
    if isinstance(value, Conflict):
        raise edited_since(place, old, now)
    campaign.change(place.file, data, replaced(data, place.key, value))
    # The next undo needs to know what did not fit, even where the value has stayed at its limit.
    raw = campaign.files.read(place.file)
    edit = campaign.edits.pop() if value != now else Edit.of(place.file, raw, raw, ())
    change = ValueChange(key=place.key, old=now, new=value, excess=excess or ABSENT)
    campaign.edits.append(edit.replace(values=(change,)))


def _restore_bytes(campaign: Campaign, edit: Edit, content: bytes) -> None:
    is_text = edit.replaced is None or is_yaml(edit.file)
    try:
        old = edit.reversed(content) if is_text else _kept_copy(campaign, edit)
    except UnicodeEncodeError:
        problem = Problem(JOURNAL, 1, f"the text that a line keeps of {edit.file} is damaged")
        raise Invalid.of([problem]) from None
    if is_in_a_pack(edit.file):
        campaign.write_in_pack(edit.file, old)
        return
    before = campaign.data(edit.file)
    after = ABSENT if old is None else campaign.read(parse(old, edit.file)).data
    campaign.write(edit.file, old, before, after)


def _kept_copy(campaign: Campaign, edit: Edit) -> bytes:
    raw = campaign.files.read(path := f"{KEPT}/{edit.replaced}")
    # git may have changed the line ends of a text.
    unix = (raw or b"").replace(b"\r\n", b"\n")
    for form in () if raw is None else (raw, unix, unix.replace(b"\n", b"\r\n")):
        if digest(form) == edit.replaced:
            return form
    message = f"this copy of {edit.file} is missing or damaged; restore it from git"
    raise Invalid.of([Problem(path, 1, message)])


def _restore_values(campaign: Campaign, edit: Edit, shared: Collection[Place]) -> None:
    before = after = campaign.data(edit.file)
    for value in edit.values:
        if Place(edit.file, value.key) not in shared:
            if (now := lookup(before, value.key)) != value.new:
                raise edited_since(Place(edit.file, value.key), value.new, now)
            after = replaced(after, value.key, value.old)
    notes = comments(campaign.files.read(edit.file), edit.file) if after is ABSENT else ()
    if any("$schema=" not in comment for comment in notes):
        raise edited_since(Place(edit.file, ()), ABSENT, before)
    campaign.change(edit.file, before, after)


def edited_since(place: Place, left: Data, now: Data) -> Refusal:
    what = f"{dotted(place.key)} in {place.file}" if place.key else place.file
    how = ""
    if left != now and not any(v is ABSENT or isinstance(v, dict | list) for v in (left, now)):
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
