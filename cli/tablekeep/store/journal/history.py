"""The journal as a history: its order, its heads, and which steps stand."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from tablekeep.core.record import Record
from tablekeep.store.journal.lines import JournalLine

Step: TypeAlias = list[JournalLine]
"""What one undo takes back: a command's line, or all the lines of a script."""


def in_order(lines: Sequence[JournalLine]) -> list[JournalLine]:
    """Each line once and after its parents, whatever order git left them in."""
    if len(lines) < 2:
        return list(lines)
    from heapq import heapify, heappop, heappush

    by_id = {line.id: line for line in lines}
    waiting = {id: by_id.keys() & line.parents for id, line in by_id.items()}
    children: dict[str, list[JournalLine]] = {}
    for id, parents in waiting.items():
        for parent in parents:
            children.setdefault(parent, []).append(by_id[id])
    ready = [(line.time, line.offset, id) for id, line in by_id.items() if not waiting[id]]
    heapify(ready)
    ordered = []
    while ready:
        *_, id = heappop(ready)
        ordered.append(by_id[id])
        for child in children.get(id, ()):
            waiting[child.id].remove(id)
            if not waiting[child.id]:
                heappush(ready, (child.time, child.offset, child.id))
    return ordered


class Ancestry:
    """Which lines follow which."""

    def __init__(self, lines: Sequence[JournalLine]) -> None:
        self.lines = in_order(lines)
        self._positions = {line.id: position for position, line in enumerate(self.lines)}
        # A bit for each earlier line that it does not follow: mostly none, so this stays small.
        self._missed: dict[str, int] = {}
        for position, line in enumerate(self.lines):
            known = 0
            for id in self._missed.keys() & line.parents:
                known |= ((2 << self._positions[id]) - 1) & ~self._missed[id]
            self._missed[line.id] = ((1 << position) - 1) & ~known

    def knew(self, line: JournalLine, other: JournalLine) -> bool:
        """Whether `other` is `line`, or came before it on its branch."""
        position = self._positions[other.id]
        return position <= self._positions[line.id] and not self._missed[line.id] >> position & 1

    def are_in_line(self, one: JournalLine, other: JournalLine) -> bool:
        return self.knew(one, other) or self.knew(other, one)


def heads(lines: Sequence[JournalLine]) -> list[JournalLine]:
    parents = {parent for line in lines for parent in line.parents}
    return [line for line in lines if line.id not in parents]


def step_id(line: JournalLine) -> str:
    return line.batch or line.id


def short_id(line: JournalLine) -> str:
    """What a person types for its step."""
    return step_id(line)[:6]


def reversal_of(line: JournalLine) -> str:
    """Alike for the undos, or the redos, that two branches made of one step. Else empty."""
    return line.reversal or (line.undoes and f"{line.undoes}/1")


class Stacks(Record):
    """The steps that undo can take back and the undos that redo can, the latest last."""

    done: list[Step]
    undone: list[Step]
    cancelled: set[str]
    """The ids of the steps that are undone now."""
    origins: dict[str, str]
    """For each step's id, that of the step that it undoes or redoes, or else its own."""
    reversals: Counter[str]
    """How often each command's step has been undone or redone."""
    steps: dict[str, Step]
    has_new_step: bool
    """Whether any step is a command, after which no earlier undo can be redone."""

    def origin(self, step: Step) -> str:
        return self.origins[step_id(step[0])]

    def original(self, step: Step) -> Step:
        """The commands that an undo or a redo is about, however many lie between."""
        return self.steps.get(self.origin(step), step)


def stacks(lines: Sequence[JournalLine]) -> Stacks:
    steps: dict[str, Step] = {}
    for line in lines:
        steps.setdefault(step_id(line), []).append(line)
    done: dict[str, Step] = {}
    undone: dict[str, Step] = {}
    origins: dict[str, str] = {}
    cancelled: set[str] = set()
    reversals: Counter[str] = Counter()
    twins: dict[str, str] = {}  # the first step that made each reversal, by it and by their ids
    has_new_step = False
    for id, step in steps.items():
        first = step[0]
        target = first.undoes or first.redoes
        origins[id] = origin = origins.get(target, target or id)
        if reversal := reversal_of(first):
            twins[id] = twins.setdefault(reversal, id)
            if twins[id] != id:
                continue
        if target:
            reversals[origin] += 1
            (cancelled.add if first.undoes else cancelled.discard)(origin)
        if first.reconciles:
            for dropped in (str(event["line"]) for event in first.events if "line" in event):
                done.pop(dropped, None)
                cancelled.add(dropped)
        elif target and not first.picked:
            done.pop(twins.get(target, target), None)
            undone.pop(twins.get(target, target), None)
            (undone if _goes_back(first) else done)[id] = step
        elif not _starts_the_campaign(first):
            done[id] = step
            undone.clear()
            has_new_step = True
    return Stacks(
        # What was picked out keeps its place, for the case that it is brought back.
        done=[s for id, s in done.items() if bool(s[0].undoes) == (origins[id] in cancelled)],
        undone=list(undone.values()),
        cancelled=cancelled,
        origins=origins,
        reversals=reversals,
        steps=steps,
        has_new_step=has_new_step,
    )


def _goes_back(line: JournalLine) -> bool:
    """Whether `undo` wrote it. To undo an `undo --entry` is to redo the command."""
    return line.events[0].get("type") == "undo" if line.events else bool(line.undoes)


def _starts_the_campaign(line: JournalLine) -> bool:
    return not line.parents and any(event.get("type") == "init" for event in line.events)
