"""The journal as a history: its order, its heads, and which steps stand."""

from collections.abc import Iterable, Sequence
from functools import reduce
from heapq import heapify, heappop, heappush
from operator import and_, or_
from typing import NamedTuple, TypeAlias

from tablekeep.store.journal import Line

Step: TypeAlias = list[Line]
"""What one undo takes back: a command's line, or all the lines of a script."""


def in_order(lines: Iterable[Line]) -> list[Line]:
    """Each line once and after its parents, whatever order git left them in."""
    by_id = {line.id: line for line in lines}
    orphans = [
        line for line in by_id.values() if line.parents and by_id.keys().isdisjoint(line.parents)
    ]
    waiting = {line.id for line in orphans}
    for orphan in sorted(orphans, key=lambda line: (line.time, line.offset)):
        earlier = [line for line in _sorted(by_id, waiting) if line.time <= orphan.time]
        by_id[orphan.id] = orphan.replace(parents=(*orphan.parents, *_fork(earlier)))
        waiting.remove(orphan.id)
    return _sorted(by_id, waiting)


def _sorted(by_id: dict[str, Line], left_out: set[str]) -> list[Line]:
    waiting = {id: by_id.keys() & line.parents for id, line in by_id.items() if id not in left_out}
    children: dict[str, list[str]] = {}
    for id, parents in waiting.items():
        for parent in parents:
            children.setdefault(parent, []).append(id)
    ready = [(by_id[id].time, id) for id, parents in waiting.items() if not parents]
    heapify(ready)
    ordered = []
    while ready:
        _, id = heappop(ready)
        ordered.append(by_id[id])
        for child in children.get(id, ()):
            waiting[child].remove(id)
            if not waiting[child]:
                heappush(ready, (by_id[child].time, child))
    return ordered


def _fork(lines: Sequence[Line]) -> list[str]:
    """The last line that all branches share: all that can be assumed of a parent that is lost.

    A line loses its parent when that is torn or deleted, or when a rebase drops a merge commit.
    """
    known = ancestry(lines)
    shared = reduce(and_, (known[head.id] for head in heads(lines)), -1)
    return [lines[shared.bit_length() - 1].id] if shared > 0 else []


def ancestry(lines: Sequence[Line]) -> dict[str, int]:
    """For each line, a bit for its own position and for that of every line that it follows."""
    known: dict[str, int] = {}
    for index, line in enumerate(lines):
        known[line.id] = reduce(or_, (known.get(parent, 0) for parent in line.parents), 1 << index)
    return known


def heads(lines: Sequence[Line]) -> list[Line]:
    parents = {parent for line in lines for parent in line.parents}
    return [line for line in lines if line.id not in parents]


def step_id(line: Line) -> str:
    return line.batch or line.id


class Stacks(NamedTuple):
    """The steps that undo can take back and the undos that redo can, the latest last."""

    done: list[Step]
    undone: list[Step]
    cancelled: set[str]
    """The ids of the steps that are undone now."""


def stacks(lines: Sequence[Line]) -> Stacks:
    steps: dict[str, Step] = {}
    for line in lines:
        steps.setdefault(step_id(line), []).append(line)
    done: dict[str, Step] = {}
    undone: dict[str, Step] = {}
    original: dict[str, str] = {}
    cancelled: set[str] = set()
    for id, step in steps.items():
        first = step[0]
        target = first.undoes or first.redoes
        original[id] = original.get(target, id)
        if first.undoes:
            done.pop(target, None)
            undone[id] = step
            cancelled.add(original[id])
        elif first.redoes:
            undone.pop(target, None)
            done[id] = step
            cancelled.discard(original[id])
        elif first.parents and not first.reconciles:
            done[id] = step
            undone.clear()
    return Stacks(list(done.values()), list(undone.values()), cancelled)
