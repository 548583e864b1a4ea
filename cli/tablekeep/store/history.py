"""The journal as a history: its order, its heads, and which steps stand."""

from collections.abc import Iterable, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple, TypeAlias

from tablekeep.store.journal import Line

Step: TypeAlias = list[Line]
"""What one undo takes back: a command's line, or all the lines of a script."""


def in_order(lines: Iterable[Line]) -> list[Line]:
    """Each line once and after its parents, whatever order git left them in."""
    by_id = _bridged({line.id: line for line in lines})
    waiting = {id: set(line.parents) for id, line in by_id.items()}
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


def _bridged(by_id: dict[str, Line]) -> dict[str, Line]:
    """Where a parent is lost, torn or left behind by a cherry-pick, stand in the line before it.

    Otherwise the history would seem to have two branches that never shared a value.
    """
    for id, line in by_id.items():
        parents = tuple(parent for parent in line.parents if parent in by_id)
        if line.parents and not parents:
            earlier = (o for o in by_id.values() if o.offset < line.offset and o.time <= line.time)
            before = max(earlier, key=lambda other: other.offset, default=None)
            parents = (before.id,) if before else ()
        if parents != line.parents:
            by_id[id] = line.replace(parents=parents)
    return by_id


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
