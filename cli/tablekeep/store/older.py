"""Taking back a step that is not the last, and leaving those after it."""

from collections.abc import Sequence

from tablekeep.core.data import lookup, replaced
from tablekeep.core.errors import Ambiguous, NotFound, Refusal
from tablekeep.store import undo
from tablekeep.store.campaign import Campaign
from tablekeep.store.dependents import dependents, is_sum, net_changes
from tablekeep.store.events import Undone
from tablekeep.store.journal.history import Ancestry, Stacks, Step, short_id, stacks, step_id
from tablekeep.store.journal.lines import JournalLine
from tablekeep.store.merging.changes import Place, amount, as_number, identity, touches

_MOST_NAMED = 8
_SEE_LOG = "`log` shows each command's id."


def take_back(campaign: Campaign, line: JournalLine, id: str) -> tuple[JournalLine, Undone]:
    """Stage it, as a step of its own. Returns `line` filled in, and the event."""
    lines = campaign.journal.lines()
    campaign.journal.require_whole()
    history, graph = stacks(lines), Ancestry(lines)
    step = _standing(history, _find(history, id.strip().lower()))
    since = list({identity(n): n for n in lines if not graph.knew(step[-1], n)}.values())
    if found := dependents(campaign, step, _in_force(history, since)):
        raise _depended_on(step, found)
    undo.require_plain_files(step)
    sums = [place for place in net_changes(step) if is_sum(campaign, step, place)]
    shared = [place for place in sums if any(touches(n, place) for n in since)]
    for place in shared:
        _subtract(campaign, place, step, since)
    undo.restore(campaign, step, shared)
    line = undo.reversing(history, step, line)
    event = undo.event_of(history, step, Undone)
    return line.replace(step=campaign.journal.tip().step, picked=True), event


def _find(history: Stacks, id: str) -> Step:
    found = [step for key, step in history.steps.items() if id and key.startswith(id)]
    if len(found) > 1:
        ids = ", ".join(step_id(step[0])[:10] for step in found[-_MOST_NAMED:])
        raise Ambiguous(f"More than one entry begins with {id}.", f"Give more of it: {ids}.")
    if found:
        return found[0]
    for step in history.steps.values():
        if id and any(line.id.startswith(id) for line in step):
            raise Refusal(
                f"{id} is a command of a script, which is one step.",
                f"To take back the whole script, give its id: {short_id(step[0])}.",
            )
    raise NotFound(f"The journal has no entry {id}.", _SEE_LOG)


def _standing(history: Stacks, asked: Step) -> Step:
    """The step that holds the effect of `asked` now: itself, or a redo of it."""
    first, origin = asked[0], history.origin(asked)
    if first.undoes and not first.picked:
        raise Refusal("That entry is a plain `undo`.", "`redo` takes it back, straight after it.")
    if bool(first.undoes) != (origin in history.cancelled):
        raise Refusal(f"`{first.command}` has been taken back already.", _SEE_LOG)
    for step in reversed(history.done):
        if history.origin(step) == origin:
            return step
    raise Refusal(f"`{first.command}` cannot be taken back.", "Go back to before it with git.")


def _in_force(history: Stacks, lines: Sequence[JournalLine]) -> list[JournalLine]:
    """Without what has been done and undone among them, which leaves nothing to depend."""
    ids = {step_id(line) for line in lines}
    reversals: dict[str, JournalLine] = {}
    for line in lines:
        if (origin := history.origin([line])) not in ids and not reversals.pop(origin, None):
            reversals[origin] = line
    return [
        line
        for line in lines
        if reversals.get(origin := history.origin([line])) is line
        or (origin == step_id(line) and origin not in history.cancelled and not line.reconciles)
    ]


def _subtract(campaign: Campaign, place: Place, step: Step, since: Sequence[JournalLine]) -> None:
    data = campaign.data(place.file)
    now = lookup(data, place.key)
    if now != (left := as_number(net_changes(step)[place].new) + amount(since, place)):
        raise undo.edited_since(place, left, now)
    campaign.change(place.file, data, replaced(data, place.key, now - amount(step, place)))


def _depended_on(step: Step, lines: Sequence[JournalLine]) -> Refusal:
    named = [f"\n  {short_id(line)}  {' '.join(line.command.split())}" for line in lines]
    more = f"\n  and {len(named) - _MOST_NAMED} more" * (len(named) > _MOST_NAMED)
    return Refusal(
        f"`{step[0].command}` cannot be taken back alone. What came later may depend on it:"
        f"{''.join(named[:_MOST_NAMED])}{more}",
        "Take that back first, latest first, or give the value that you want with `set`.",
    )
